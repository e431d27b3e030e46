language: en
tools:
  - {name: hvac.setTemperature, description: "Cabin temperature in Celsius.", parameters: {value: {type: number, minimum: 16, maximum: 28, required: true}, side: {enum: [driver, passenger, rear], description: "Only when named."}}}
  - {name: hvac.setAirflow, description: "Blower speed, where it blows, and recirculation.", parameters: {speed: {type: integer, minimum: 0, maximum: 7}, outlets: {type: array, items: {enum: [face, feet]}}, recirculate: {type: boolean}}}
  - {name: hvac.defrost, description: "Clear fog or ice from glass.", parameters: {glass: {enum: [windscreen, rear window, mirrors], x-aliases: {windscreen: [windshield]}}}}
  - {name: seat.heat, description: "Seat warmer, 0 is off.", parameters: {seat: &s {enum: [driver, passenger, rear left, rear right]}, level: &l {type: integer, minimum: 0, maximum: 3}}}
  - {name: seat.ventilate, description: "Seat cooling, 0 is off.", parameters: {seat: *s, level: *l}}
  - {name: seat.massage, description: "Start a massage.", parameters: {seat: *s, program: {enum: [wave, pulse, lumbar, shoulders]}}}
  - {name: window.open, description: "Lower a side window.", parameters: {position: *s, percent: {type: integer, minimum: 1, maximum: 100}}}
  - {name: window.close, description: "Raise a side window.", parameters: {position: *s}}
  - {name: roof.set, description: "Move the sunroof.", parameters: {state: {enum: [open, tilt, closed], required: true}}}
  - {name: nav.route, description: "Start directions.", parameters: {destination: {type: string, required: true}, via: {type: string}, avoid: {type: array, items: {enum: [tolls, motorways, ferries]}}}}
  - {name: vehicle.read, description: "Read out a vehicle figure.", parameters: {item: {enum: [range, tyre pressure, odometer, next service], required: true}}}
requests:
  plain: |
    Passenger side to 23 => hvac.setTemperature(value=23, side="passenger")
    Blower down to 2 => hvac.setAirflow(speed=2)
    Defrost the mirrors => hvac.defrost(glass="mirrors")
    Warm up the rear left seat => seat.heat(seat="rear left")
    driver seat cooling on level 2 => seat.ventilate(seat="driver", level=2)
    I could do with a lumbar massage => seat.massage(program="lumbar")
    Roll down the passenger window => window.open(position="passenger")
    Put the rear right window up => window.close(position="rear right")
    Tilt the sunroof => roof.set(state="tilt")
    Take me to Ghent via Antwerp => nav.route(destination="Ghent", via="Antwerp")
    How many miles has this car done? => vehicle.read(item="odometer")
    turn off the passenger's seat warmer => seat.heat(seat="passenger", level=0)
  bare: |
    seat heating please => seat.heat()
    windows up => window.close()
    massage => seat.massage()
    cool the seats => seat.ventilate()
  long: |
    We're stuck behind a lorry that stinks of diesel, switch to recirculated air => hvac.setAirflow(recirculate=True)
    I hit a nasty pothole back there and the steering feels odd. What are the tyres at? => vehicle.read(item="tyre pressure")
    My wife's been hunched over a laptop all day, give the passenger seat the shoulders program => seat.massage(seat="passenger", program="shoulders")
    I don't know this part of town at all and I'm late, get me to the Hotel Miramar => nav.route(destination="Hotel Miramar")
    I just felt a drop of rain on my head, close the roof => roof.set(state="closed")
  fragment: |
    rear 20 degrees => hvac.setTemperature(value=20, side="rear")
    range? => vehicle.read(item="range")
    driver window down => window.open(position="driver")
  heard: |
    open the son roof => roof.set(state="open")
    uh navigate to twelve harbour street => nav.route(destination="twelve harbour street")
    fan speed for => hvac.setAirflow(speed=4)
    d frost the rear window => hvac.defrost(glass="rear window")
    whens the the next service due => vehicle.read(item="next service")
  implied: |
    windshield's all steamed up => hvac.defrost(glass="windscreen")
    how far can we get before charging => vehicle.read(item="range")
    driver seat as hot as it gets => seat.heat(seat="driver", level=3)
  numbers: |
    rear left window down halfway => window.open(position="rear left", percent=50)
    nineteen point five in the cabin => hvac.setTemperature(value=19.5)
  list: |
    air to face and feet => hvac.setAirflow(outlets=["face", "feet"])
    directions to Porto, no tolls or motorways => nav.route(destination="Porto", avoid=["tolls", "motorways"])
  several: |
    heat both back seats => seat.heat(seat="rear left"); seat.heat(seat="rear right")
    shut the windows and the sunroof => window.close(); roof.set(state="closed")
    driver 18, passenger 22 => hvac.setTemperature(value=18, side="driver"); hvac.setTemperature(value=22, side="passenger")
    clear the windscreen and put the blower on 6 => hvac.defrost(glass="windscreen"); hvac.setAirflow(speed=6)
    check the range then route to the airport => vehicle.read(item="range"); nav.route(destination="airport")
  correction: |
    heat the passenger seat, no, ventilate it => seat.ventilate(seat="passenger")
  missing: |
    start navigation without ferries => nav.route(destination=..., avoid=["ferries"]) || Bergen => nav.route(destination="Bergen", avoid=["ferries"])
    set the temperature in the back => hvac.setTemperature(value=..., side="rear")
  follow_up: |
    open the rear right window => window.open(position="rear right") || too windy, shut it => window.close(position="rear right")
    driver seat heat 1 => seat.heat(seat="driver", level=1) || passenger the same => seat.heat(seat="passenger", level=1)
  context: |
    open my window @{speaker_seat: rear left} => window.open(position="rear left")
  near_miss: |
    heat the steering wheel => none
    open the boot => none
    slide my seat back => none
    book the car in for a service => none
  off_topic: |
    text Joanna I'm running late => none
  absent: |
    start the hot stone massage => none
    what's the washer fluid level => none
  negated: |
    don't open the sunroof => none
  mention: |
    the rental in Crete had cooled seats too => none
  out_of_range: |
    seat heater level 6 => none
