language: en
tools:
  - {name: vacuumRooms, description: "Dry clean floors by suction. No rooms means the whole home.", parameters: {rooms: &r {type: array, items: {enum: [entry, kitchen, dining, lounge, bath, bedroom, nursery]}}, suction: {enum: [quiet, standard, turbo]}, passes: {type: integer, minimum: 1, maximum: 3}}}
  - {name: mopRooms, description: "Wet clean floors.", parameters: {rooms: *r, water: {enum: [low, medium, high]}}}
  - {name: mowLawn, description: "Send the mower out.", parameters: {lawn: {enum: [front, back, orchard]}, heightMm: {type: integer, minimum: 20, maximum: 80}}}
  - {name: haltRobot, description: "Stop a robot where it stands.", parameters: {robot: &b {enum: [vacuum, mop, mower]}}}
  - {name: recallRobot, description: "Send a robot back to charge.", parameters: {robot: *b}}
  - {name: locateRobot, description: "Make a lost robot beep.", parameters: {robot: *b}}
  - {name: robotBattery, description: "Charge level of a robot.", parameters: {robot: *b}}
  - {name: emptyDustbin, description: "Have the base suck out the vacuum's bin.", parameters: {}}
  - {name: quietHours, description: "Period in which no robot may run.", parameters: {start: {type: string, required: true}, end: {type: string, required: true}}}
  - {name: purifierMode, description: "Set the air purifier.", parameters: {mode: {enum: [auto, sleep, pollen, "off"], required: true}}}
requests:
  plain: |
    Vacuum the nursery on quiet => vacuumRooms(rooms=["nursery"], suction="quiet")
    The bath needs mopping => mopRooms(rooms=["bath"])
    Cut the back lawn => mowLawn(lawn="back")
    Stop the mower right there => haltRobot(robot="mower")
    Mop can go back to its dock => recallRobot(robot="mop")
    I can't find the vacuum => locateRobot(robot="vacuum")
    How much charge has the mower got? => robotBattery(robot="mower")
    Empty the dust bin => emptyDustbin()
    Put the purifier in sleep mode => purifierMode(mode="sleep")
    mow the orchard to 60 mm => mowLawn(lawn="orchard", heightMm=60)
    mop the entry with low water => mopRooms(rooms=["entry"], water="low")
    purifier is not needed, switch off => purifierMode(mode="off")
  bare: |
    do the hoovering => vacuumRooms()
    time to mop => mopRooms()
    grass wants cutting => mowLawn()
    back to base => recallRobot()
  long: |
    Joon dropped a whole bag of rice and it's gone everywhere. Vacuum the kitchen, turbo. => vacuumRooms(rooms=["kitchen"], suction="turbo")
    There's a hedgehog on the grass about a metre ahead of it, halt the mower now! => haltRobot(robot="mower")
    It went off somewhere this morning and never came back, could you make the mop beep => locateRobot(robot="mop")
    The birches are flowering and my eyes won't stop streaming, so pollen mode please => purifierMode(mode="pollen")
    We had the dog to stay all weekend and the vacuum's bin is packed with hair, clear it out => emptyDustbin()
  fragment: |
    mop battery => robotBattery(robot="mop")
    vacuum home => recallRobot(robot="vacuum")
    purifier auto => purifierMode(mode="auto")
    stop! => haltRobot()
  heard: |
    vacuum the dinning room => vacuumRooms(rooms=["dining"])
    moe the front lawn => mowLawn(lawn="front")
    uh wheres the the mower => locateRobot(robot="mower")
    mop the kitchen hi water => mopRooms(rooms=["kitchen"], water="high")
    no robots from one till three => quietHours(start="one", end="three")
  implied: |
    wash the dining floor => mopRooms(rooms=["dining"])
    vacuum as hard as you can => vacuumRooms(suction="turbo")
    is the vacuum nearly flat => robotBattery(robot="vacuum")
  numbers: |
    vacuum the lounge twice over => vacuumRooms(rooms=["lounge"], passes=2)
    mow at four and a half centimetres => mowLawn(heightMm=45)
  time: |
    Quiet hours 9pm to 7am => quietHours(start="9pm", end="7am")
    keep the robots still until 16:00, starting at noon => quietHours(start="noon", end="16:00")
  list: |
    vacuum bedroom, nursery and entry => vacuumRooms(rooms=["bedroom", "nursery", "entry"])
    Mop both the kitchen and the bath => mopRooms(rooms=["kitchen", "bath"])
  several: |
    vacuum the entry then mop it => vacuumRooms(rooms=["entry"]); mopRooms(rooms=["entry"])
    mow front and back => mowLawn(lawn="front"); mowLawn(lawn="back")
    dock the vacuum and empty its bin => recallRobot(robot="vacuum"); emptyDustbin()
    stop every robot except the mower => haltRobot(robot="vacuum"); haltRobot(robot="mop")
    battery for the mop and the mower => robotBattery(robot="mop"); robotBattery(robot="mower")
  correction: |
    don't mop the lounge, only vacuum it => vacuumRooms(rooms=["lounge"])
  missing: |
    quiet hours from 22:00 => quietHours(start="22:00", end=...) || till 6:30 => quietHours(start="22:00", end="6:30")
    change the purifier's mode => purifierMode(mode=...)
  follow_up: |
    mower battery? => robotBattery(robot="mower") || send it to charge => recallRobot(robot="mower")
    mop the nursery => mopRooms(rooms=["nursery"]) || bedroom after that => mopRooms(rooms=["bedroom"])
  context: |
    where's this one got to @{robot: mop} => locateRobot(robot="mop")
  near_miss: |
    trim the front hedge => none
    show me the vacuum's map => none
    refill the mop's water tank => none
    what's the air quality like => none
    water the back lawn => none
    order new mower blades => none
    when was the kitchen last mopped => none
    how old is the purifier's filter => none
  off_topic: |
    put the news on => none
  absent: |
    vacuum the garage => none
    dock the window cleaning robot => none
  negated: |
    don't mow today => none
  mention: |
    our old vacuum fell down the stairs once => none
  out_of_range: |
    mow down to 5 mm => none
