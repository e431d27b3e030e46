language: en
tools:
  - {name: oven_preheat, description: "Heat the oven. Celsius.", parameters: {temp: {type: integer, minimum: 40, maximum: 275}, mode: {enum: [fan, conventional, grill, steam, pizza]}, cavity: &c {enum: [upper, lower]}}}
  - {name: oven_off, description: "Stop the oven.", parameters: {cavity: *c}}
  - {name: probe_alert, description: "Chime when the meat probe reaches a core temperature.", parameters: {core_temp: {type: integer, required: true}}}
  - {name: microwave_run, description: "Microwave for a time.", parameters: {seconds: {type: integer, required: true}, watts: {enum: ["180", "360", "600", "900"]}}}
  - {name: microwave_defrost, description: "Thaw food by weight.", parameters: {food: {type: string, required: true}, grams: {type: integer}}}
  - {name: hood_fan, description: "Extractor speed; 0 = off.", parameters: {level: {type: integer, minimum: 0, maximum: 4, required: true}}}
  - {name: dishwasher_start, description: "Wash the dishes.", parameters: {program: {enum: [eco, quick, intensive, glass]}, half_load: {type: boolean}, finish_by: {type: string}}}
  - {name: time_remaining, description: "How long until an appliance is done.", parameters: {appliance: {enum: [oven, microwave, dishwasher], required: true}}}
  - {name: brew, description: "Make a coffee.", parameters: {drink: {enum: [espresso, americano, cappuccino, flat white, latte]}, cups: {type: integer, minimum: 1, maximum: 2}, strength: {enum: [mild, normal, strong]}}}
  - {name: kettle_heat, description: "Heat water; boils unless a temperature is given.", parameters: {temp: {type: integer, minimum: 50, maximum: 100}, keep_warm: {type: boolean}}}
  - {name: tap_dispense, description: "Pour measured drinking water.", parameters: {ml: {type: integer, required: true}, sparkling: {type: boolean}}}
  - {name: freezer_boost, description: "Fast-freeze mode.", parameters: {active: {type: boolean, required: true}}}
requests:
  plain: |
    Oven to 190 fan => oven_preheat(temp=190, mode="fan")
    Switch the lower oven off => oven_off(cavity="lower")
    Tell me when the lamb hits 58 inside => probe_alert(core_temp=58)
    Zap it for 40 seconds at 600 => microwave_run(seconds=40, watts="600")
    Defrost 450 g of prawns => microwave_defrost(food="prawns", grams=450)
    Put the extractor on 2 => hood_fan(level=2)
    Run a quick wash, it's only half full => dishwasher_start(program="quick", half_load=True)
    Is the dishwasher nearly done? => time_remaining(appliance="dishwasher")
    I'm dying for a strong flat white => brew(drink="flat white", strength="strong")
    Kettle to 80 and keep it hot => kettle_heat(temp=80, keep_warm=True)
    pour 300 ml of fizzy water => tap_dispense(ml=300, sparkling=True)
    fast freeze can go off now => freezer_boost(active=False)
  bare: |
    pop the kettle on => kettle_heat()
    preheat the oven => oven_preheat()
    coffee please => brew()
    do the dishes => dishwasher_start()
  long: |
    I've just got back from the wholesaler with a boot full of meat, turn on fast freeze => freezer_boost(active=True)
    I forgot to take anything out this morning and they'll be here at seven. Thaw the chicken thighs. => microwave_defrost(food="chicken thighs")
    The recipe from Nonna says it has to be really hot, so top oven to 250 please => oven_preheat(temp=250, cavity="upper")
    Those roasting tins are absolutely baked on, better use the intensive cycle => dishwasher_start(program="intensive")
    The pavlova is meant to cool with the door shut, so just turn the oven off => oven_off()
  fragment: |
    2 espressos => brew(drink="espresso", cups=2)
    hood off => hood_fan(level=0)
    probe 74 => probe_alert(core_temp=74)
  heard: |
    make me a cup of chino => brew(drink="cappuccino")
    oven two twenty uh pizza mode => oven_preheat(temp=220, mode="pizza")
    how long left on the micro wave => time_remaining(appliance="microwave")
    dish washer on echo => dishwasher_start(program="eco")
    microwave twenty five seconds => microwave_run(seconds=25)
  implied: |
    smoke everywhere, extractor flat out! => hood_fan(level=4)
    a latte, and go easy on the caffeine => brew(drink="latte", strength="mild")
  numbers: |
    microwave two and a half minutes => microwave_run(seconds=150)
    three quarters of a litre of water => tap_dispense(ml=750)
    thaw 1.2 kilos of mince => microwave_defrost(food="mince", grams=1200)
  time: |
    dishes need to be finished by 6am => dishwasher_start(finish_by="6am")
    glass cycle, done by half seven => dishwasher_start(program="glass", finish_by="half seven")
  several: |
    upper oven 200, lower 120 => oven_preheat(temp=200, cavity="upper"); oven_preheat(temp=120, cavity="lower")
    an americano and a latte => brew(drink="americano"); brew(drink="latte")
    oven and hood off => oven_off(); hood_fan(level=0)
    heat the oven to 160 and alert me at a core of 63 => oven_preheat(temp=160); probe_alert(core_temp=63)
    boil the kettle and start the grill => kettle_heat(); oven_preheat(mode="grill")
  correction: |
    kettle to 70, hang on, 85 => kettle_heat(temp=85)
  missing: |
    run the microwave at 900 => microwave_run(seconds=..., watts="900") || one minute => microwave_run(seconds=60, watts="900")
    measure me out some sparkling => tap_dispense(ml=..., sparkling=True)
  follow_up: |
    time left on the oven => time_remaining(appliance="oven") || dishwasher? => time_remaining(appliance="dishwasher")
    steam oven at 100 => oven_preheat(temp=100, mode="steam") || make that 110 => oven_preheat(temp=110, mode="steam")
  context: |
    preheat for this recipe @{recipe_temp: 175} => oven_preheat(temp=175)
  near_miss: |
    descale the coffee machine => none
    what's in the freezer => none
    turn the front hob down => none
    start the washing machine => none
  off_topic: |
    hallway lights on => none
  absent: |
    make a mocha => none
    put the oven on rotisserie => none
  negated: |
    don't start the dishwasher, there's more to go in => none
  mention: |
    I had three espressos before nine => none
  out_of_range: |
    oven to 450 celsius => none
