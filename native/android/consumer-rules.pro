# Python calls it by name.
-keep class dev.hammeredge.Handlers { public *; }
