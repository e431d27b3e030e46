language: en
tools:
  - name: switch_lights
    description: Turn the lights of a room on or off.
    parameters:
      state: {enum: ["on", "off"], required: true}
      room: &r {enum: [lounge, kitchen, hall, landing, main bedroom, box room, bathroom], x-aliases: {lounge: [living room, front room]}, description: "Leave out if no room is named."}
  - name: dim_lights
    description: Set how bright the lights are.
    parameters:
      percent: {type: integer, minimum: 1, maximum: 100, required: true}
      room: *r
  - name: set_radiator
    description: Set the target of a radiator valve.
    parameters:
      celsius: {type: number, minimum: 5, maximum: 28, required: true}
      room: *r
  - name: read_temperature
    description: Tell how warm it is indoors.
    parameters:
      room: *r
  - name: boost_hot_water
    description: Heat the water tank now.
    parameters:
      minutes: {type: integer, minimum: 10, maximum: 120, default: 30}
  - name: move_curtains
    description: Open or close curtains.
    parameters:
      action: {enum: [open, close], required: true}
      room: *r
  - name: start_timer
    description: Start a countdown.
    parameters:
      minutes: {type: number, required: true}
      label: {type: string, description: "What it is for, if said."}
  - name: cancel_timer
    description: Stop a running countdown.
    parameters:
      label: {type: string}
  - name: add_shopping
    description: Put things on the shopping list.
    parameters:
      items: {type: array, items: {type: string}, required: true}
requests:
  plain: |
    Put the landing light on => switch_lights(state="on", room="landing")
    Can we have the front room at 35 percent brightness? => dim_lights(percent=35, room="lounge")
    box room radiator to 17 please => set_radiator(celsius=17, room="box room")
    How cold has the bathroom got? => read_temperature(room="bathroom")
    Give the hot water 45 minutes => boost_hot_water(minutes=45)
    Shut the main bedroom curtains. => move_curtains(action="close", room="main bedroom")
    Time the crumble for 25 minutes => start_timer(minutes=25, label="crumble")
    scrap the rice timer => cancel_timer(label="rice")
    Don't let me forget to buy bin bags => add_shopping(items=["bin bags"])
    I left the bathroom light on, switch it off => switch_lights(state="off", room="bathroom")
    open up the curtians in the lounge => move_curtains(action="open", room="lounge")
    I'd like it 21 degrees in the kitchen => set_radiator(celsius=21, room="kitchen")
  bare: |
    lights out => switch_lights(state="off")
    Boost the water => boost_hot_water()
    what's it like in here, temperature wise => read_temperature()
    stop the countdown => cancel_timer()
  long: |
    My sister's sleeping in the box room tonight and she feels the cold, so put that radiator up to 22. => set_radiator(celsius=22, room="box room")
    The kids are back from rugby caked in mud and all three need baths. Get the tank heating, would you? => boost_hot_water()
    Number 14 can see straight in now they've cut the hedge, close the lounge curtains please => move_curtains(action="close", room="lounge")
    I've got two bags and a pushchair and can't reach the switch, could you do the hall light on for me => switch_lights(state="on", room="hall")
  fragment: |
    box room light on => switch_lights(state="on", room="box room")
    hall 18 degrees => set_radiator(celsius=18, room="hall")
    kitchen curtains shut => move_curtains(action="close", room="kitchen")
    hot water 20 mins => boost_hot_water(minutes=20)
    buy teabags => add_shopping(items=["teabags"])
    3 minute timer => start_timer(minutes=3)
    kitchen off => switch_lights(state="off", room="kitchen")
    hall 10% => dim_lights(percent=10, room="hall")
    landing temp => read_temperature(room="landing")
    eggs 6 min => start_timer(minutes=6, label="eggs")
    curtains open => move_curtains(action="open")
  heard: |
    erm whole light on => switch_lights(state="on", room="hall")
    set the books room radiator to nineteen => set_radiator(celsius=19, room="box room")
    timer for uh twelve minutes => start_timer(minutes=12)
    stick crumpets on the. shopping list => add_shopping(items=["crumpets"])
    dim the kitchen to sixty five per cent => dim_lights(percent=65, room="kitchen")
  implied: |
    It's pitch black on the landing => switch_lights(state="on", room="landing")
    we've run out of marmalade => add_shopping(items=["marmalade"])
    bathroom lights as bright as they go => dim_lights(percent=100, room="bathroom")
  numbers: |
    hot water for an hour and a half => boost_hot_water(minutes=90)
    make the lounge twenty and a half degrees => set_radiator(celsius=20.5, room="lounge")
    count down ninety seconds => start_timer(minutes=1.5)
  list: |
    We need leeks, oat milk and tin foil => add_shopping(items=["leeks", "oat milk", "tin foil"])
    shopping list: plasters, bleach => add_shopping(items=["plasters", "bleach"])
  several: |
    hall and landing lights off => switch_lights(state="off", room="hall"); switch_lights(state="off", room="landing")
    Close the lounge curtains and take the lights in there down to 20 => move_curtains(action="close", room="lounge"); dim_lights(percent=20, room="lounge")
    bathroom to 23 degrees and boost the water => set_radiator(celsius=23, room="bathroom"); boost_hot_water()
    cancel the pasta timer and start one for garlic bread, 8 minutes => cancel_timer(label="pasta"); start_timer(minutes=8, label="garlic bread")
  correction: |
    kitchen light on, no sorry, the bathroom => switch_lights(state="on", room="bathroom")
  missing: |
    set a timer for the scones => start_timer(minutes=..., label="scones") || fourteen minutes => start_timer(minutes=14, label="scones")
    change the hall radiator setting => set_radiator(celsius=..., room="hall")
  follow_up: |
    how warm is the kitchen => read_temperature(room="kitchen") || and the box room? => read_temperature(room="box room")
    landing lights to 50 => dim_lights(percent=50, room="landing") || just turn them off => switch_lights(state="off", room="landing")
  near_miss: |
    is the landing light still on? => none
    take the leeks off the shopping list => none
    how long's left on the timer => none
    open the kitchen window => none
    make the lounge lights purple => none
  off_topic: |
    when's the next train to Leeds => none
  absent: |
    conservatory lights on => none
    what's the temperature in the loft => none
  negated: |
    don't close the curtains yet => none
  mention: |
    Dad always kept the radiators at 16 => none
  out_of_range: |
    bathroom radiator to 40 degrees => none
