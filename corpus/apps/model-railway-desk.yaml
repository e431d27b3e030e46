language: en
tools:
  - name: loco.run
    description: Set a locomotive moving.
    parameters:
      loco: &l {enum: [Mallard, Class 37, Class 66, Big Boy], required: true}
      speed: {type: integer, minimum: 1, maximum: 128, description: "Speed step."}
      reverse: {type: boolean}
  - name: loco.stop
    description: Bring one locomotive to a stand.
    parameters:
      loco: *l
      waitSeconds: {type: integer, description: "Set off again after this long."}
  - name: loco.whistle
    description: Sound a locomotive's whistle or horn.
    parameters:
      loco: *l
  - name: loco.send
    description: Route a locomotive to a station.
    parameters:
      loco: *l
      destination: {enum: &s [Harbour, Quarry, Castle, Junction], required: true}
      origin: {enum: *s}
  - name: points.set
    description: Change a set of points (a turnout).
    parameters:
      number: {type: integer, minimum: 1, maximum: 24, required: true}
      position: {enum: [straight, diverging], required: true}
  - name: stations.light
    description: Choose which stations have their lamps lit.
    parameters:
      lit: {type: array, items: {enum: *s}, required: true}
  - name: crossing.lift
    description: Lift the level crossing barriers.
    parameters: {}
  - name: crossing.lower
    description: Drop the level crossing barriers.
    parameters: {}
  - name: wishlist.add
    description: Note a model or part to buy.
    parameters:
      item: {type: string, required: true}
      maxPrice: {type: number}
requests:
  plain: |
    Run Mallard at 40 => loco.run(loco="Mallard", speed=40)
    don't let Big Boy go any further => loco.stop(loco="Big Boy")
    let's hear the horn on the Class 66 => loco.whistle(loco="Class 66")
    take the Class 37 to the Quarry from the Harbour => loco.send(loco="Class 37", destination="Quarry", origin="Harbour")
    the train's gone past, barriers up => crossing.lift()
    barriers down => crossing.lower()
    I snapped a coupling last night, put spare couplings on the wishlist => wishlist.add(item="spare couplings")
    points 7 straight => points.set(number=7, position="straight")
  negated: |
    don't run Mallard => none
    no whistling, it's late => none
    lower the barriers, no, as you were => none
    do not change points 7 => none
    send Big Boy to the Castle, ah, scrub that => none
  mention: |
    Mallard did 126 miles an hour in 1938 => none
    my grandson sent the Class 37 off the table => none
    the club layout has working barriers => none
    points 4 gave me trouble all last winter => none
    Grandad drove a real Class 66 => none
  correction: |
    stop the Class 37, no, the 66 => loco.stop(loco="Class 66")
    Big Boy at 60, too fast, 30 => loco.run(loco="Big Boy", speed=30)
    Mallard to the Castle, I mean the Junction => loco.send(loco="Mallard", destination="Junction")
    raise the crossing, sorry, lower it => crossing.lower()
    not points 3, points 13, diverging => points.set(number=13, position="diverging")
    don't stop Mallard, only blow the whistle => loco.whistle(loco="Mallard")
  several: |
    stop every loco except Mallard => loco.stop(loco="Class 37"); loco.stop(loco="Class 66"); loco.stop(loco="Big Boy")
    send Mallard from the Harbour to the Castle and back => loco.send(loco="Mallard", origin="Harbour", destination="Castle"); loco.send(loco="Mallard", origin="Castle", destination="Harbour")
    wishlist: ballast, signal box and track rubber => wishlist.add(item="ballast"); wishlist.add(item="signal box"); wishlist.add(item="track rubber")
    points 2, 5 and 9 to diverging => points.set(number=2, position="diverging"); points.set(number=5, position="diverging"); points.set(number=9, position="diverging")
    barriers down and up again => crossing.lower(); crossing.lift()
    start Big Boy without sounding the whistle => loco.run(loco="Big Boy")
    run them all at 20 apart from Big Boy => loco.run(loco="Mallard", speed=20); loco.run(loco="Class 37", speed=20); loco.run(loco="Class 66", speed=20)
    drop the barriers and back the Class 37 up => crossing.lower(); loco.run(loco="Class 37", reverse=True)
    halt the 66, leave the 37 alone => loco.stop(loco="Class 66")
  list: |
    light up the Harbour and the Castle => stations.light(lit=["Harbour", "Castle"])
    all stations lit except the Quarry => stations.light(lit=["Harbour", "Castle", "Junction"])
    lamps at the Junction only => stations.light(lit=["Junction"])
    illuminate every station => stations.light(lit=["Harbour", "Quarry", "Castle", "Junction"])
    station lamps on everywhere but Castle and Junction => stations.light(lit=["Harbour", "Quarry"])
  numbers: |
    hold Mallard for a minute and twenty => loco.stop(loco="Mallard", waitSeconds=80)
    Class 66 at speed a hundred and five => loco.run(loco="Class 66", speed=105)
    add brass turntable to the wishlist, up to twelve hundred => wishlist.add(item="brass turntable", maxPrice=1200)
    Big Boy's got 18 wagons on, set it going => loco.run(loco="Big Boy")
    pause the Class 37 for three quarters of a minute => loco.stop(loco="Class 37", waitSeconds=45)
    set points twenty two straight => points.set(number=22, position="straight")
  heard: |
    run class thirty seven at fifty => loco.run(loco="Class 37", speed=50)
    whistle on the mal lard => loco.whistle(loco="Mallard")
    send class sixty six to the kworry => loco.send(loco="Class 66", destination="Quarry")
    er stop big buoy => loco.stop(loco="Big Boy")
  absent: |
    run the Class 47 => none
    send Mallard to the Colliery => none
    blow Big Bertha's whistle => none
    stop the Class 68 => none
  out_of_range: |
    Mallard at speed 200 => none
    set points 31 to diverging => none
  missing: |
    put something on my wishlist => wishlist.add(item=...) || cattle wagon => wishlist.add(item="cattle wagon")
    send a train to the Harbour => loco.send(loco=..., destination="Harbour") || Big Boy => loco.send(loco="Big Boy", destination="Harbour")
    make the points straight => points.set(number=..., position="straight")
  follow_up: |
    toot Big Boy => loco.whistle(loco="Big Boy") || again! => loco.whistle(loco="Big Boy")
    Class 37, speed 35 => loco.run(loco="Class 37", speed=35) || same for the other Class => loco.run(loco="Class 66", speed=35)
    points 6 diverging => points.set(number=6, position="diverging") || put them back => points.set(number=6, position="straight")
    Class 66 from Quarry to Junction => loco.send(loco="Class 66", origin="Quarry", destination="Junction") || now the return trip => loco.send(loco="Class 66", origin="Junction", destination="Quarry")
    close the crossing barriers => crossing.lower() || undo => crossing.lift()
  context: |
    stop this one @{selected_loco: Class 37} => loco.stop(loco="Class 37")
    bring Mallard here @{viewing_station: Castle} => loco.send(loco="Mallard", destination="Castle")
  near_miss: |
    uncouple the last wagon => none
    when's the next train to York => none
