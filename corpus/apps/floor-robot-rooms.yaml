language: en
tools:
  - name: vacuum
    description: Start dry vacuuming. All arguments are optional.
    parameters:
      rooms: &r {type: array, items: {enum: &e [hall, kitchen, ensuite, bedroom 1, bedroom 2]}, description: "Rooms to do, if any are picked or left out."}
      suction: {enum: [quiet, standard, max]}
      passes: {type: integer, minimum: 1, maximum: 3}
  - name: mop
    description: Start wet mopping.
    parameters:
      rooms: *r
      waterMl: {type: integer, minimum: 50, maximum: 800}
  - name: pauseJob
    description: Pause cleaning.
    parameters:
      minutes: {type: integer}
  - name: resumeJob
    description: Carry on after a pause.
    parameters: {}
  - name: dock
    description: Return to the charging base.
    parameters: {}
  - name: banRoom
    description: Make one room a permanent no-go zone.
    parameters: &o
      room: {enum: *e, required: true}
  - name: unbanRoom
    description: Lift a room's no-go zone.
    parameters: *o
  - name: orderSpare
    description: Buy a spare part.
    parameters:
      part: {type: string, required: true}
      quantity: {type: integer}
  - name: rename
    description: Give the robot a new name.
    parameters:
      newName: {type: string, required: true}
  - name: locate
    description: Make the robot beep so that it can be found.
    parameters: {}
requests:
  plain: |
    Vacuum the hall => vacuum(rooms=["hall"])
    I spilt juice in the kitchen earlier, mop it => mop(rooms=["kitchen"])
    go back to your base => dock()
    can't find the robot anywhere => locate()
    never go in the ensuite again, make it off limits => banRoom(room="ensuite")
    the ensuite isn't a no-go zone any more => unbanRoom(room="ensuite")
    your name is now Dustin => rename(newName="Dustin")
    hoover, but quietly => vacuum(suction="quiet")
  negated: |
    don't start vacuuming => none
    No need to mop today => none
    order a filter, oh there's one in the cupboard, forget it => none
    don't dock yet => none
    pause, no, it's fine, ignore that => none
  mention: |
    I vacuumed the hall by hand on Sunday => none
    Sunita named hers Sir Sweeps => none
    our old one got lost under the sofa constantly => none
    the cleaner mops on Fridays => none
    we might carpet bedroom 2 next year => none
  correction: |
    vacuum the kitchen, no, mop it => mop(rooms=["kitchen"])
    hoover bedroom 1, sorry, bedroom 2 => vacuum(rooms=["bedroom 2"])
    pause for ten minutes, make it five => pauseJob(minutes=5)
    don't just pause, go home to charge => dock()
    order a side brush, I mean a main roller => orderSpare(part="main roller")
    call it Bert. No, Ernie => rename(newName="Ernie")
  several: |
    make every room a no-go zone except the hall and kitchen => banRoom(room="ensuite"); banRoom(room="bedroom 1"); banRoom(room="bedroom 2")
    lift the ban on all rooms but the ensuite => unbanRoom(room="hall"); unbanRoom(room="kitchen"); unbanRoom(room="bedroom 1"); unbanRoom(room="bedroom 2")
    buy filters, mop pads and dust bags => orderSpare(part="filters"); orderSpare(part="mop pads"); orderSpare(part="dust bags")
    vacuum the hall but don't mop it => vacuum(rooms=["hall"])
    vacuum then mop the kitchen => vacuum(rooms=["kitchen"]); mop(rooms=["kitchen"])
    pause and then resume straight away => pauseJob(); resumeJob()
    hall on max and bedroom 1 on quiet => vacuum(rooms=["hall"], suction="max"); vacuum(rooms=["bedroom 1"], suction="quiet")
    beep for me and head to the dock => locate(); dock()
    keep the kitchen banned, unban the hall => unbanRoom(room="hall")
  list: |
    vacuum everywhere except the ensuite => vacuum(rooms=["hall", "kitchen", "bedroom 1", "bedroom 2"])
    mop the ensuite and hall => mop(rooms=["ensuite", "hall"])
    hoover both bedrooms twice => vacuum(rooms=["bedroom 1", "bedroom 2"], passes=2)
    wash all the floors apart from the bedrooms => mop(rooms=["hall", "kitchen", "ensuite"])
    kitchen, hall, bedroom 2, vacuum those => vacuum(rooms=["kitchen", "hall", "bedroom 2"])
  numbers: |
    mop with half a litre => mop(waterMl=500)
    take a break for an hour and ten => pauseJob(minutes=70)
    order half a dozen dust bags => orderSpare(part="dust bags", quantity=6)
    guests arrive in 40 minutes, vacuum the hall => vacuum(rooms=["hall"])
    mop the kitchen using three hundred and fifty mil => mop(rooms=["kitchen"], waterMl=350)
    my call lasts till 3, pause for half an hour => pauseJob(minutes=30)
  heard: |
    mop the on sweet => mop(rooms=["ensuite"])
    vacuum bedroom to => vacuum(rooms=["bedroom 2"])
    uh hoover the haul three times => vacuum(rooms=["hall"], passes=3)
    make bedroom won a no go zone => banRoom(room="bedroom 1")
  absent: |
    vacuum bedroom 4 => none
    mop the balcony => none
    make the study a no-go zone => none
    hoover the lounge => none
  out_of_range: |
    vacuum the hall six times over => none
    mop with two litres of water => none
  missing: |
    I want to rename you => rename(newName=...) || Crumbs => rename(newName="Crumbs")
    order two spares => orderSpare(part=..., quantity=2)
    set up a no-go zone => banRoom(room=...) || the kitchen => banRoom(room="kitchen")
  follow_up: |
    mop the hall => mop(rooms=["hall"]) || do it again => mop(rooms=["hall"])
    bedroom 1 at max suction => vacuum(rooms=["bedroom 1"], suction="max") || same for the other bedroom => vacuum(rooms=["bedroom 2"], suction="max")
    ban the hall => banRoom(room="hall") || undo that => unbanRoom(room="hall")
    hold on a sec, pause => pauseJob() || right, keep going => resumeJob()
    vacuum the ensuite => vacuum(rooms=["ensuite"]) || now mop it => mop(rooms=["ensuite"])
  context: |
    vacuum where I am @{user_room: bedroom 2} => vacuum(rooms=["bedroom 2"])
    buy a new one @{worn_part: front wheel} => orderSpare(part="front wheel")
  near_miss: |
    how full is the dust bin => none
    clean the windows => none
