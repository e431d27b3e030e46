language: en
tools:
  - name: set_switch
    description: "Set a relay. Use for anything that is simply on or off."
    parameters:
      entity_id: &s {enum: [switch.sauna_stove, switch.engine_heater, switch.jetty_lights, switch.well_pump, switch.boot_dryer, switch.yard_light], required: true}
      state: {type: boolean, required: true}
      duration_min: {type: integer, minimum: 1, maximum: 240, description: "revert after this long"}
  - {name: toggle_switch, description: "Flip a relay to its other state. Only when the user says toggle or flip.", parameters: {entity_id: *s}}
  - {name: set_dimmer, description: "Set a dimmable lamp; 0 is off.", parameters: {entity_id: {enum: [light.cabin_ceiling, light.loft, light.dining_table, light.sauna_bench], required: true}, pct: {type: integer, minimum: 0, maximum: 100, required: true}}}
  - {name: set_heating, description: "Target temperature of a heater.", parameters: {entity_id: {enum: [climate.heat_pump, climate.bathroom_floor, climate.guest_hut], required: true}, degrees_c: {type: number, minimum: 5, maximum: 30, required: true}}}
  - {name: read_sensor, description: "Latest value of a sensor.", parameters: {entity_id: {enum: [sensor.lake_temp, sensor.sauna_temp, sensor.outdoor_temp, sensor.snow_depth, sensor.wind, sensor.septic_level], required: true}}}
  - {name: spot_price, description: "Electricity price.", parameters: {when: {type: string, description: "omit for now"}}}
  - {name: push_message, description: "Send a notification to family phones.", parameters: {text: {type: string, required: true}, recipient: {type: string}}}
requests:
  plain: |
    Put the sauna stove on => set_switch(entity_id="switch.sauna_stove", state=True)
    Engine heater on for 50 minutes => set_switch(entity_id="switch.engine_heater", state=True, duration_min=50)
    Toggle the yard light => toggle_switch(entity_id="switch.yard_light")
    Dining table lamp to 55 => set_dimmer(entity_id="light.dining_table", pct=55)
    Bathroom floor should be 26 => set_heating(entity_id="climate.bathroom_floor", degrees_c=26)
    How warm is the lake? => read_sensor(entity_id="sensor.lake_temp")
    Notify Aino that coffee is ready => push_message(text="coffee is ready", recipient="Aino")
    close the well pump, I mean power off => set_switch(entity_id="switch.well_pump", state=False)
    how full is the septic tank => read_sensor(entity_id="sensor.septic_level")
    flip the jetty lights => toggle_switch(entity_id="switch.jetty_lights")
    Turn the loft light off => set_dimmer(entity_id="light.loft", pct=0)
    I want heat pump at 20 => set_heating(entity_id="climate.heat_pump", degrees_c=20)
  bare: |
    what does electricity cost => spot_price()
    is power expensive => spot_price()
    send everyone the message road is icy => push_message(text="road is icy")
  long: |
    We start driving from Tampere soon and I wonder if I should bring the shovel. How much snow is there? => read_sensor(entity_id="sensor.snow_depth")
    Mikko's family will sleep in the guest hut this weekend, so warm it to 19 please => set_heating(entity_id="climate.guest_hut", degrees_c=19)
    The boys are still out rowing and it gets dark so quickly now, switch on the jetty lights => set_switch(entity_id="switch.jetty_lights", state=True)
    Everyone has had their turn, no more löyly tonight, the stove can go off => set_switch(entity_id="switch.sauna_stove", state=False)
    I am doing a thousand piece puzzle that is mostly sky, give me the cabin ceiling at 95 => set_dimmer(entity_id="light.cabin_ceiling", pct=95)
  fragment: |
    sauna temp => read_sensor(entity_id="sensor.sauna_temp")
    yard light off => set_switch(entity_id="switch.yard_light", state=False)
    bench light 20 => set_dimmer(entity_id="light.sauna_bench", pct=20)
    wind? => read_sensor(entity_id="sensor.wind")
  heard: |
    boot drier on => set_switch(entity_id="switch.boot_dryer", state=True)
    set guest hat to twelve degrees => set_heating(entity_id="climate.guest_hut", degrees_c=12)
    uh toggle the whale pump => toggle_switch(entity_id="switch.well_pump")
    loft light thirty five => set_dimmer(entity_id="light.loft", pct=35)
    whats the out door temperature => read_sensor(entity_id="sensor.outdoor_temp")
  implied: |
    is the sauna hot yet => read_sensor(entity_id="sensor.sauna_temp")
    my boots are soaked, dry them => set_switch(entity_id="switch.boot_dryer", state=True)
    dining table at full => set_dimmer(entity_id="light.dining_table", pct=100)
  numbers: |
    boot dryer for three hours => set_switch(entity_id="switch.boot_dryer", state=True, duration_min=180)
    heat pump eighteen and a half => set_heating(entity_id="climate.heat_pump", degrees_c=18.5)
  time: |
    electricity price tomorrow morning => spot_price(when="tomorrow morning")
    what will a kilowatt hour cost at 21:00 => spot_price(when="21:00")
  several: |
    lake and outdoor temperatures => read_sensor(entity_id="sensor.lake_temp"); read_sensor(entity_id="sensor.outdoor_temp")
    sauna stove on and message Eero bring towels => set_switch(entity_id="switch.sauna_stove", state=True); push_message(text="bring towels", recipient="Eero")
    jetty and yard lights off => set_switch(entity_id="switch.jetty_lights", state=False); set_switch(entity_id="switch.yard_light", state=False)
    heat pump to 8 and well pump off => set_heating(entity_id="climate.heat_pump", degrees_c=8); set_switch(entity_id="switch.well_pump", state=False)
    ceiling 10, loft 40 => set_dimmer(entity_id="light.cabin_ceiling", pct=10); set_dimmer(entity_id="light.loft", pct=40)
  correction: |
    bathroom floor to 28, well, 25 is enough => set_heating(entity_id="climate.bathroom_floor", degrees_c=25)
  missing: |
    set the guest hut heating => set_heating(entity_id="climate.guest_hut", degrees_c=...) || 16 => set_heating(entity_id="climate.guest_hut", degrees_c=16)
    send Sanna a notification => push_message(text=..., recipient="Sanna")
  follow_up: |
    price now? => spot_price() || and tonight => spot_price(when="tonight")
    start the engine heater => set_switch(entity_id="switch.engine_heater", state=True) || never mind, off => set_switch(entity_id="switch.engine_heater", state=False)
  context: |
    this one to 70 @{entity_id: light.loft} => set_dimmer(entity_id="light.loft", pct=70)
  near_miss: |
    will it snow on Friday => none
    order the septic truck => none
    has Aino replied => none
    pay the electricity bill => none
  off_topic: |
    play some tango => none
  absent: |
    hot tub on => none
    how thick is the ice => none
  negated: |
    don't heat the sauna today => none
  mention: |
    the well pump froze in 2021 => none
  out_of_range: |
    bathroom floor to 45 => none
