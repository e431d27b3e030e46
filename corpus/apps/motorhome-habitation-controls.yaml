language: en
tools:
  - {name: diesel_heater_start, description: "Fire up the cabin heater.", parameters: {target_c: {type: integer, minimum: 5, maximum: 30}, run_hours: {type: number}}}
  - {name: diesel_heater_stop, description: "Shut the cabin heater down.", parameters: {}}
  - {name: tank_gauge, description: "How full a tank is.", parameters: {tank: {enum: [fresh, grey, toilet, gas], x-aliases: {gas: [propane, LPG]}}}}
  - {name: drain_grey, description: "Open the waste water valve.", parameters: {}}
  - {name: circuit, description: "Switch a 12 V circuit.", parameters: {name: {enum: [water pump, inverter, porch light, reading lights, usb, router], required: true}, enabled: {type: boolean, required: true}}}
  - {name: roof_fan, description: "Run the roof vent fan. Speed 0 stops it.", parameters: {speed: {type: integer, minimum: 0, maximum: 10}, flow: {enum: [intake, exhaust]}}}
  - {name: fridge_setup, description: "Set fridge temperature and power source.", parameters: {temp_c: {type: integer, minimum: -2, maximum: 10}, source: {enum: [battery, gas, hookup]}}}
  - {name: leisure_battery, description: "State of charge of the living battery.", parameters: {}}
  - {name: auto_level, description: "Lower the jacks and level the van.", parameters: {}}
  - {name: find_pitch, description: "Look for somewhere to stay overnight.", parameters: {near: {type: string}, max_price: {type: number}, within_km: {type: integer}, needs: {type: array, items: {enum: [showers, electricity, dogs, wifi, laundry]}}}}
requests:
  plain: |
    Heat the van to 18 => diesel_heater_start(target_c=18)
    That's warm enough, heater off => diesel_heater_stop()
    How much propane have we got? => tank_gauge(tank="gas")
    Dump the grey water => drain_grey()
    Switch the inverter on => circuit(name="inverter", enabled=True)
    Roof fan on 6, blowing out => roof_fan(speed=6, flow="exhaust")
    Run the fridge off gas => fridge_setup(source="gas")
    how's the battery holding up => leisure_battery()
    Level us out => auto_level()
    Find a campsite near Wanaka => find_pitch(near="Wanaka")
    we don't need the router overnight, cut it => circuit(name="router", enabled=False)
    somewhere to park up for under 25 within 30 km => find_pitch(max_price=25, within_km=30)
  bare: |
    get the heater going => diesel_heater_start()
    check the tanks => tank_gauge()
    where can we sleep tonight => find_pitch()
    vent fan on => roof_fan()
  long: |
    Right, I've reversed over the drain and Pip says we're lined up. Let the waste water out. => drain_grey()
    It's been cloudy three days running and I've had the laptop plugged in, what charge are we on? => leisure_battery()
    The milk went off again yesterday so I reckon the fridge should go down to 3 => fridge_setup(temp_c=3)
    I need to wash up before the sandflies find these plates, can you turn the water pump on => circuit(name="water pump", enabled=True)
    We've just plugged in at the holiday park so swap the fridge to mains => fridge_setup(source="hookup")
  fragment: |
    fresh water level => tank_gauge(tank="fresh")
    usb off => circuit(name="usb", enabled=False)
    pitches around Tarifa => find_pitch(near="Tarifa")
  heard: |
    how full is the gray tank => tank_gauge(tank="grey")
    um in verter off => circuit(name="inverter", enabled=False)
    roof fan speed ate => roof_fan(speed=8)
    diesel heater to twenty one => diesel_heater_start(target_c=21)
    porch light on. please => circuit(name="porch light", enabled=True)
  implied: |
    we're parked on such a slope everything's rolling off the table => auto_level()
    does the loo need emptying => tank_gauge(tank="toilet")
    suck these cooking smells out => roof_fan(flow="exhaust")
  numbers: |
    heater for forty five minutes => diesel_heater_start(run_hours=0.75)
    fridge to minus one => fridge_setup(temp_c=-1)
  list: |
    a site with showers and laundry near Oban => find_pitch(near="Oban", needs=["showers", "laundry"])
    need a pitch that takes dogs and has power => find_pitch(needs=["dogs", "electricity"])
  several: |
    pump and reading lights off => circuit(name="water pump", enabled=False); circuit(name="reading lights", enabled=False)
    level the van and start the heater => auto_level(); diesel_heater_start()
    battery and fresh water, how are they => leisure_battery(); tank_gauge(tank="fresh")
    heater off, fridge to battery, fan off => diesel_heater_stop(); fridge_setup(source="battery"); roof_fan(speed=0)
    turn the router off and on => circuit(name="router", enabled=False); circuit(name="router", enabled=True)
  correction: |
    fan to exhaust, oops, intake => roof_fan(flow="intake")
  missing: |
    switch off that circuit => circuit(name=..., enabled=False) || porch light => circuit(name="porch light", enabled=False)
  follow_up: |
    grey level? => tank_gauge(tank="grey") || empty it => drain_grey()
    camping near Annecy => find_pitch(near="Annecy") || only with wifi => find_pitch(near="Annecy", needs=["wifi"])
  context: |
    any pitches round here @{location: Kaikoura} => find_pitch(near="Kaikoura")
  near_miss: |
    cancel our campsite booking => none
    wind the awning out => none
    how cold is the fridge right now => none
    where can I refill the gas bottle => none
  off_topic: |
    how do you say bakery in Portuguese => none
  absent: |
    how full is the AdBlue tank => none
    switch on the microwave => none
  negated: |
    don't drain the grey here => none
  mention: |
    the couple next to us ran their heater all night => none
  out_of_range: |
    fridge to minus 18 => none
