language: en
tools:
  - name: lock_door
    description: Lock one door.
    parameters:
      door: &d {enum: [front, back, cellar, shed], required: true}
  - name: unlock_door
    description: Unlock one door, optionally locking it again after a while.
    parameters:
      door: *d
      relock_after_s: {type: integer, minimum: 10, maximum: 900, description: "Seconds until it locks itself."}
  - name: lamp_on
    description: Switch a lamp on.
    parameters:
      lamp: &l {enum: [porch, pantry, loft, hearth], required: true}
      percent: {type: integer, minimum: 1, maximum: 100, description: "Brightness."}
  - name: lamp_off
    description: Switch a lamp off.
    parameters:
      lamp: *l
  - name: set_heat
    description: Set the heating to a temperature.
    parameters:
      celsius: {type: number, minimum: 5, maximum: 28, required: true}
      minutes: {type: integer, description: "How long to hold it."}
  - name: nudge_heat
    description: Move the heating up or down from where it is.
    parameters:
      direction: {enum: [up, down], required: true}
      degrees: {type: number}
  - name: issue_code
    description: Make a keypad code for a visitor.
    parameters:
      guest: {type: string, required: true}
      doors: {type: array, items: {enum: [front, back, cellar, shed]}, description: "Doors the code opens."}
      until: {type: string, description: "When it expires."}
  - name: revoke_code
    description: Cancel a visitor's keypad code.
    parameters:
      guest: {type: string, required: true}
  - name: door_state
    description: Tell whether a door is locked.
    parameters:
      door: *d
requests:
  plain: |
    Lock the cellar. => lock_door(door="cellar")
    unlock the cellar for me => unlock_door(door="cellar")
    Don't forget to lock the shed => lock_door(door="shed")
    did I lock the back door? => door_state(door="back")
    I left the loft lamp burning last night, kill it => lamp_off(lamp="loft")
    no light in the pantry, can I have some => lamp_on(lamp="pantry")
    Ngozi went home yesterday so her code can go => revoke_code(guest="Ngozi")
    Tomasz needs a code until Sunday noon => issue_code(guest="Tomasz", until="Sunday noon")
  negated: |
    Don't lock the cellar. => none
    there's no need to put the porch lamp on => none
    unlock the shed, actually no, forget it => none
    please do not cancel Ngozi's code => none
    heating to 24... nah, leave it as it is => none
  mention: |
    I locked the cellar before lunch => none
    My sister keeps her heating at 23 all winter => none
    we might give Tomasz a code one day => none
    the porch lamp looked lovely in the snow => none
    Dad said "unlock the shed" and then wandered off => none
  correction: |
    lock the front, sorry, the back door => lock_door(door="back")
    Unlock the shed. No, lock it, I mean => lock_door(door="shed")
    not the loft lamp, the hearth one, switch it on => lamp_on(lamp="hearth")
    heat to 19, make that 21 => set_heat(celsius=21)
    a code for Aoife, no wait, it's Declan who's coming => issue_code(guest="Declan")
    don't lock the front, just tell me if it's locked => door_state(door="front")
  several: |
    lock every door but the back => lock_door(door="front"); lock_door(door="cellar"); lock_door(door="shed")
    all lamps off except the porch => lamp_off(lamp="pantry"); lamp_off(lamp="loft"); lamp_off(lamp="hearth")
    Make codes for Ines, Kwame and the plumber => issue_code(guest="Ines"); issue_code(guest="Kwame"); issue_code(guest="plumber")
    unlock the front but don't touch the lamps => unlock_door(door="front")
    flick the porch lamp on and then off again => lamp_on(lamp="porch"); lamp_off(lamp="porch")
    loft and pantry lamps at 40 percent => lamp_on(lamp="loft", percent=40); lamp_on(lamp="pantry", percent=40)
    Lock the shed, unlock the back and set the heat to 20 => lock_door(door="shed"); unlock_door(door="back"); set_heat(celsius=20)
    leave Ines's code alone and revoke Kwame's => revoke_code(guest="Kwame")
    are the cellar and shed locked => door_state(door="cellar"); door_state(door="shed")
  list: |
    give Marek a code for the front and the shed => issue_code(guest="Marek", doors=["front", "shed"])
    Priya's new code should open everything except the cellar => issue_code(guest="Priya", doors=["front", "back", "shed"])
    code for the gardener, shed only => issue_code(guest="gardener", doors=["shed"])
    Let Hamid have a code to all four doors until Friday => issue_code(guest="Hamid", doors=["front", "back", "cellar", "shed"], until="Friday")
    cellar and back door code for Lotte, not the front => issue_code(guest="Lotte", doors=["cellar", "back"])
  numbers: |
    unlock the front for two and a half minutes => unlock_door(door="front", relock_after_s=150)
    hold 22 degrees for an hour and a quarter => set_heat(celsius=22, minutes=75)
    hearth lamp at three quarters brightness => lamp_on(lamp="hearth", percent=75)
    half a degree cooler please => nudge_heat(direction="down", degrees=0.5)
    I've got 6 bags in my arms, unlock the back => unlock_door(door="back")
    it's 3 degrees outside, put the heating on twenty and a half => set_heat(celsius=20.5)
  heard: |
    um lock the seller door => lock_door(door="cellar")
    turn the harth lamp off => lamp_off(lamp="hearth")
    pan tree light on at sixty percent => lamp_on(lamp="pantry", percent=60)
    is the is the shedd locked => door_state(door="shed")
  absent: |
    lock the garage => none
    turn on the patio lamp => none
    unlock the side door => none
    laundry lamp off => none
  out_of_range: |
    set the heating to 35 degrees => none
    unlock the shed and have it relock after two hours => none
  missing: |
    make a visitor code => issue_code(guest=...) || it's for Mrs Okafor => issue_code(guest="Mrs Okafor")
    unlock it for 30 seconds => unlock_door(door=..., relock_after_s=30)
    switch a lamp off => lamp_off(lamp=...) || the one in the loft => lamp_off(lamp="loft")
  follow_up: |
    lock the front => lock_door(door="front") || undo that => unlock_door(door="front")
    porch lamp to 30 => lamp_on(lamp="porch", percent=30) || same for the loft => lamp_on(lamp="loft", percent=30)
    two degrees warmer => nudge_heat(direction="up", degrees=2) || again => nudge_heat(direction="up", degrees=2)
    heating at 18 => set_heat(celsius=18) || warmer => nudge_heat(direction="up")
    is the shed secure => door_state(door="shed") || well lock it then => lock_door(door="shed")
  context: |
    lamp off in here @{room: pantry} => lamp_off(lamp="pantry")
    bolt the back door @{nearest_door: front} => lock_door(door="back")
  near_miss: |
    what's the temperature in the house right now => none
    lock my phone => none
