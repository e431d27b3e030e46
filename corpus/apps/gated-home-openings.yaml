language: en
tools:
  - {name: raise_shutter, description: "Roll a shutter fully up.", parameters: {room: &r {enum: [majlis, kitchen, master, kids, prayer room, terrace]}}}
  - {name: lower_shutter, description: "Roll a shutter fully down.", parameters: {room: *r}}
  - {name: stop_shutter, description: "Halt a moving shutter.", parameters: {room: *r}}
  - {name: tilt_slats, description: "Angle the slats.", parameters: {angle: {type: integer, minimum: 0, maximum: 90, required: true}, room: *r}}
  - {name: open_gate, description: "Open the driveway gate.", parameters: {pedestrian: {type: boolean, description: "just wide enough to walk through"}, close_after_s: {type: integer}}}
  - {name: close_gate, description: "Close the driveway gate.", parameters: {}}
  - {name: lock, description: "Bolt a door.", parameters: {door: &d {enum: [main, side, roof, store], required: true}}}
  - {name: unlock, description: "Unbolt a door.", parameters: {door: *d}}
  - {name: awning, description: "Move the courtyard awning.", parameters: {extended: {type: boolean, required: true}}}
  - {name: issue_code, description: "Make a keypad code for a visitor.", parameters: {visitor: {type: string, required: true}, valid_from: {type: string}, valid_to: {type: string}, single_use: {type: boolean}}}
  - {name: revoke_code, description: "Withdraw a visitor's keypad code.", parameters: {visitor: {type: string, required: true}}}
requests:
  plain: |
    Roll up the kitchen shutter => raise_shutter(room="kitchen")
    Kindly close the shutters in the majlis => lower_shutter(room="majlis")
    stop the terrace shutter there => stop_shutter(room="terrace")
    Slats to 30 degrees in the prayer room => tilt_slats(angle=30, room="prayer room")
    Shut the gate behind me => close_gate()
    Bolt the roof door => lock(door="roof")
    I need to get into the store, unlock it => unlock(door="store")
    Put the awning out => awning(extended=True)
    Make a door code for Yusuf => issue_code(visitor="Yusuf")
    Marites's code should not work any more => revoke_code(visitor="Marites")
    open the gate and have it shut itself after 40 seconds => open_gate(close_after_s=40)
    one-time code for the electrician pls => issue_code(visitor="electrician", single_use=True)
  bare: |
    open the gate => open_gate()
    shutters up => raise_shutter()
    bring the shutters down => lower_shutter()
    stop the shutter => stop_shutter()
  long: |
    A sandstorm warning just came on my phone, please pull the awning in before it tears. => awning(extended=False)
    We changed gardening company last month and I forgot about it. Cancel the code for Bashir. => revoke_code(visitor="Bashir")
    The twins need their nap and the sun is right on their beds, lower the kids shutter => lower_shutter(room="kids")
    My brother is outside with the trailer and he's blocking the street, open the gate for him => open_gate()
    I don't think anybody locked the side door after the groceries came, do it now => lock(door="side")
  fragment: |
    master up => raise_shutter(room="master")
    gate shut => close_gate()
    awning in => awning(extended=False)
    slats 15 => tilt_slats(angle=15)
  heard: |
    unlock the mane door => unlock(door="main")
    uh terrace shudder down => lower_shutter(room="terrace")
    tilt kitchen slats to seventy => tilt_slats(angle=70, room="kitchen")
    new code for. dina => issue_code(visitor="dina")
    extend the the yawning => awning(extended=True)
  implied: |
    open the gate just enough for someone on foot => open_gate(pedestrian=True)
    let some daylight into the majlis => raise_shutter(room="majlis")
    we could use shade in the courtyard => awning(extended=True)
  numbers: |
    gate open for two minutes => open_gate(close_after_s=120)
    angle the master slats forty-five degrees => tilt_slats(angle=45, room="master")
  time: |
    code for Aunt Huda from Thursday to Sunday => issue_code(visitor="Aunt Huda", valid_from="Thursday", valid_to="Sunday")
    give Imran a code that expires 5 June => issue_code(visitor="Imran", valid_to="5 June")
  several: |
    lock all the doors except main => lock(door="side"); lock(door="roof"); lock(door="store")
    open the gate and unlock the main door => open_gate(); unlock(door="main")
    kitchen shutter up, master down => raise_shutter(room="kitchen"); lower_shutter(room="master")
    revoke Tariq's code and make one for Salma => revoke_code(visitor="Tariq"); issue_code(visitor="Salma")
    close gate, retract awning => close_gate(); awning(extended=False)
  correction: |
    unlock the side, sorry, the roof door => unlock(door="roof")
  missing: |
    unlock the door => unlock(door=...) || side => unlock(door="side")
    I need a single use code => issue_code(visitor=..., single_use=True)
  follow_up: |
    lower the terrace shutter => lower_shutter(room="terrace") || okay stop => stop_shutter(room="terrace")
    unlock the roof => unlock(door="roof") || lock it again => lock(door="roof")
  context: |
    raise this shutter @{room: prayer room} => raise_shutter(room="prayer room")
    delete her code @{visitor: Noor Haddad} => revoke_code(visitor="Noor Haddad")
  near_miss: |
    is the roof door locked => none
    list everyone who has a code => none
    terrace lights on => none
    call someone to repair the gate motor => none
    is the gate closed? => none
    who used the keypad yesterday => none
    show the camera at the gate => none
    open the kitchen window => none
  off_topic: |
    AC to 22 => none
  absent: |
    lower the laundry room shutter => none
    unlock the basement door => none
  negated: |
    do not open the gate for him => none
  mention: |
    the neighbour's awning blew away last winter => none
  out_of_range: |
    tilt the slats to 140 degrees => none
