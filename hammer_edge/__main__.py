from hammer_edge.cli import main

raise SystemExit(main())
