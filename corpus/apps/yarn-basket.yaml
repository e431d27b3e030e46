language: en
tools:
  - name: rows_add
    description: Count rows just knitted.
    parameters: &rows
      n: {type: integer, minimum: 1, maximum: 200}
      project: {type: string}
  - name: rows_subtract
    description: Take rows off the counter after unpicking.
    parameters: *rows
  - name: rows_show
    description: Which row the counter is on.
    parameters:
      project: {type: string}
  - name: project_new
    description: Begin a new project.
    parameters:
      title: {type: string, required: true}
      recipient: {type: string, description: "Who it is for"}
      needle_mm: {type: number}
      stitches: {type: integer, description: "Stitches cast on"}
  - name: project_archive
    description: Put a project away in the archive.
    parameters: &t
      title: {type: string, required: true}
  - name: project_restore
    description: Bring a project back out of the archive.
    parameters: *t
  - name: stash_add
    description: Record yarn you have got.
    parameters:
      fibre: {enum: &f [merino, alpaca, mohair, cotton, linen], required: true}
      colour: {type: string}
      grams: {type: integer}
      metres: {type: integer}
  - name: stash_search
    description: Look through the yarn you own.
    parameters:
      fibres: {type: array, items: {enum: *f}}
      colour: {type: string}
      ply: {enum: ["2", "4", "8", "10"]}
requests:
  plain: |
    count a row => rows_add(n=1)
    I just unpicked 3 rows, take them off => rows_subtract(n=3)
    no idea where I am on the cardigan, what row? => rows_show(project="cardigan")
    Start a project called Moss Cowl for Auntie Pat => project_new(title="Moss Cowl", recipient="Auntie Pat")
    archive Moss Cowl => project_archive(title="Moss Cowl")
    unarchive Moss Cowl please => project_restore(title="Moss Cowl")
    bought rust mohair at the fair yesterday, put it in my stash => stash_add(fibre="mohair", colour="rust")
    haven't I got something in teal? => stash_search(colour="teal")
  negated: |
    don't count that row => none
    Don't archive Moss Cowl, I'm not done => none
    add the alpaca to my stash, no, leave it, it's going back to the shop => none
    I must not start another project => none
    take off two rows... no they're fine, forget it => none
  mention: |
    Oma could knit forty rows in an evening => none
    mohair always made my mother sneeze => none
    Freya archived all her old projects => none
    someday I might attempt a Fair Isle vest => none
    that shop used to sell lovely linen => none
  correction: |
    add four rows, no, five => rows_add(n=5)
    add two rows, sorry, subtract two => rows_subtract(n=2)
    stash some cotton, well it's linen really, 200 grams => stash_add(fibre="linen", grams=200)
    new project Bobble Hat for Theo, no, for Isla => project_new(title="Bobble Hat", recipient="Isla")
    row count for the sock, not the shawl => rows_show(project="sock")
    archive Blue Mitts, I mean Grey Mitts => project_archive(title="Grey Mitts")
  several: |
    archive Tea Cosy, Baby Blanket and Beret => project_archive(title="Tea Cosy"); project_archive(title="Baby Blanket"); project_archive(title="Beret")
    add 100 grams of each fibre except mohair to the stash => stash_add(fibre="merino", grams=100); stash_add(fibre="alpaca", grams=100); stash_add(fibre="cotton", grams=100); stash_add(fibre="linen", grams=100)
    six rows on the scarf and two on the jumper => rows_add(n=6, project="scarf"); rows_add(n=2, project="jumper")
    count 3 rows on the poncho but don't archive it => rows_add(n=3, project="poncho")
    take ten rows off then put them back on => rows_subtract(n=10); rows_add(n=10)
    start projects named Leg Warmers and Snood => project_new(title="Leg Warmers"); project_new(title="Snood")
    plus one row, and tell me the total => rows_add(n=1); rows_show()
    record cream merino and black alpaca => stash_add(fibre="merino", colour="cream"); stash_add(fibre="alpaca", colour="black")
    restore Aran Vest, leave Beret where it is => project_restore(title="Aran Vest")
  list: |
    what merino or alpaca do I own => stash_search(fibres=["merino", "alpaca"])
    show my yarn, any fibre but mohair => stash_search(fibres=["merino", "alpaca", "cotton", "linen"])
    got any white cotton or linen? => stash_search(fibres=["cotton", "linen"], colour="white")
    search all fibres except cotton and linen in 8 ply => stash_search(fibres=["merino", "alpaca", "mohair"], ply="8")
    look for mohair, linen, merino => stash_search(fibres=["mohair", "linen", "merino"])
  numbers: |
    count a dozen rows => rows_add(n=12)
    stash half a kilo of merino => stash_add(fibre="merino", grams=500)
    add a cone of cotton, one point two kilometres => stash_add(fibre="cotton", metres=1200)
    new project Yoke on three and three quarter millimetre needles => project_new(title="Yoke", needle_mm=3.75)
    begin Picnic Rug with two hundred and forty stitches => project_new(title="Picnic Rug", stitches=240)
    took me 45 minutes but that's eight rows to add => rows_add(n=8)
  heard: |
    do i have any marino => stash_search(fibres=["merino"])
    stash fifty grams of mo hair => stash_add(fibre="mohair", grams=50)
    find al packer in for ply => stash_search(fibres=["alpaca"], ply="4")
    um add ate rows to the sleeve => rows_add(n=8, project="sleeve")
  absent: |
    add 100 grams of angora to the stash => none
    do I have any cashmere => none
    show my 12 ply yarn => none
    record some green nylon => none
  out_of_range: |
    add five hundred rows => none
    take 1,000 rows off the blanket => none
  missing: |
    start a new project for Dad => project_new(title=..., recipient="Dad") || call it Golf Socks => project_new(title="Golf Socks", recipient="Dad")
    archive a project => project_archive(title=...)
    add 150 grams of mustard yarn => stash_add(fibre=..., colour="mustard", grams=150) || it's alpaca => stash_add(fibre="alpaca", colour="mustard", grams=150)
  follow_up: |
    two more rows => rows_add(n=2) || again => rows_add(n=2)
    7 rows done on the hood => rows_add(n=7, project="hood") || undo that => rows_subtract(n=7, project="hood")
    what row is the left mitten on => rows_show(project="left mitten") || and the right mitten => rows_show(project="right mitten")
    put Lace Stole away => project_archive(title="Lace Stole") || no, I want it back => project_restore(title="Lace Stole")
    any navy merino? => stash_search(fibres=["merino"], colour="navy") || how about in plum => stash_search(fibres=["merino"], colour="plum")
  context: |
    archive this one @{open_project: Gansey} => project_archive(title="Gansey")
    4 rows on the balaclava @{open_project: Gansey} => rows_add(n=4, project="balaclava")
  near_miss: |
    how do I cast off in rib => none
    order me more merino => none
