language: en
tools:
  - {name: Thermostat_SetPoint, description: "Hold a zone at one temperature, Fahrenheit.", parameters: {TempF: {type: integer, minimum: 50, maximum: 90, required: true}, Zone: &z {enum: [Bedrooms, Living, Basement, Sunporch]}, Until: {type: string, description: "When the hold ends, if the user says so."}}}
  - {name: Thermostat_Nudge, description: "Shift the temperature relative to now.", parameters: {Direction: {enum: [Up, Down], required: true}, ByF: {type: integer, minimum: 1, maximum: 10, default: 2}, Zone: *z}}
  - {name: Thermostat_Range, description: "Keep a zone between two temperatures.", parameters: {LowF: {type: integer, required: true}, HighF: {type: integer, required: true}, Zone: *z}}
  - {name: Thermostat_Mode, description: "Choose what the HVAC does.", parameters: {Mode: {enum: [Heat, Cool, Auto, Dry, "Off"], x-aliases: {Cool: [AC]}, required: true}, Zone: *z}}
  - {name: Thermostat_Read, description: "Current indoor temperature and humidity.", parameters: {Zone: *z}}
  - {name: CeilingFan_Set, description: "Ceiling fan speed (0 stops it) and rotation.", parameters: {Speed: {enum: ["0", "1", "2", "3", "4"]}, Reverse: {type: boolean}, Zone: *z}}
  - {name: Humidifier_Target, description: "Wanted relative humidity.", parameters: {Percent: {type: integer, minimum: 25, maximum: 60, required: true}}}
  - {name: Vacation_Plan, description: "Save energy while the house is empty.", parameters: {Leave: {type: string}, Back: {type: string}, TempF: {type: integer}}}
  - {name: Vacation_Cancel, description: "End or drop the away plan.", parameters: {}}
  - {name: Fireplace_Switch, description: "Gas fireplace.", parameters: {Lit: {type: boolean, required: true}}}
requests:
  plain: |
    Set the bedrooms to 66 => Thermostat_SetPoint(TempF=66, Zone="Bedrooms")
    Bump the basement up 4 => Thermostat_Nudge(Direction="Up", ByF=4, Zone="Basement")
    Turn the basement up to 71 => Thermostat_SetPoint(TempF=71, Zone="Basement")
    Keep it between 67 and 75 => Thermostat_Range(LowF=67, HighF=75)
    Switch over to AC => Thermostat_Mode(Mode="Cool")
    How muggy is the sunporch? => Thermostat_Read(Zone="Sunporch")
    Living room fan on 3 => CeilingFan_Set(Speed="3", Zone="Living")
    I'd like the humidity at 42 => Humidifier_Target(Percent=42)
    Light the fireplace => Fireplace_Switch(Lit=True)
    cancel vacation mode => Vacation_Cancel()
    run the bedroom fans backwards => CeilingFan_Set(Reverse=True, Zone="Bedrooms")
    Don't let the sunporch go above 82 or below 55 => Thermostat_Range(LowF=55, HighF=82, Zone="Sunporch")
  bare: |
    what's the thermostat say => Thermostat_Read()
    go into vacation mode => Vacation_Plan()
    a little cooler => Thermostat_Nudge(Direction="Down")
    warm it up some => Thermostat_Nudge(Direction="Up")
  long: |
    Well, the cruise got called off on account of the hurricane, so scratch that away plan. => Vacation_Cancel()
    Harold has had nosebleeds all week and the nurse said to try 48 percent humidity, can you do that => Humidifier_Target(Percent=48)
    We've got all the windows open on the sunporch, no sense paying for it, shut the HVAC off out there => Thermostat_Mode(Mode="Off", Zone="Sunporch")
    We're turning in for the night and the cat's too curious, put the fire out please => Fireplace_Switch(Lit=False)
    My quilting group is meeting in the basement and they're always chilly, make it 74 down there => Thermostat_SetPoint(TempF=74, Zone="Basement")
  fragment: |
    68 degrees => Thermostat_SetPoint(TempF=68)
    down 3 => Thermostat_Nudge(Direction="Down", ByF=3)
    basement dry mode => Thermostat_Mode(Mode="Dry", Zone="Basement")
    fire on => Fireplace_Switch(Lit=True)
  heard: |
    sun porch to seventy to => Thermostat_SetPoint(TempF=72, Zone="Sunporch")
    uh put it on otto mode => Thermostat_Mode(Mode="Auto")
    sealing fan speed two => CeilingFan_Set(Speed="2")
    whats the temperature in the. basement => Thermostat_Read(Zone="Basement")
    humidity thirty five percent => Humidifier_Target(Percent=35)
  implied: |
    it's an oven in the bedrooms => Thermostat_Nudge(Direction="Down", Zone="Bedrooms")
    sunporch fan as fast as it goes => CeilingFan_Set(Speed="4", Zone="Sunporch")
    stop the ceiling fan => CeilingFan_Set(Speed="0")
  numbers: |
    make it twenty celsius => Thermostat_SetPoint(TempF=68)
    a couple degrees warmer in living => Thermostat_Nudge(Direction="Up", ByF=2, Zone="Living")
  time: |
    hold 64 until 6 pm => Thermostat_SetPoint(TempF=64, Until="6 pm")
    We're away from March 2 to March 19 => Vacation_Plan(Leave="March 2", Back="March 19")
    vacation mode at 55, home again Sunday => Vacation_Plan(Back="Sunday", TempF=55)
  several: |
    switch to heat mode and set 70 => Thermostat_Mode(Mode="Heat"); Thermostat_SetPoint(TempF=70)
    bedrooms and basement both to 63 => Thermostat_SetPoint(TempF=63, Zone="Bedrooms"); Thermostat_SetPoint(TempF=63, Zone="Basement")
    end vacation mode and get the fireplace going => Vacation_Cancel(); Fireplace_Switch(Lit=True)
    fire off, fan on 1 => Fireplace_Switch(Lit=False); CeilingFan_Set(Speed="1")
    read me living and sunporch => Thermostat_Read(Zone="Living"); Thermostat_Read(Zone="Sunporch")
  correction: |
    Set it to 76. No, 73. => Thermostat_SetPoint(TempF=73)
  missing: |
    set the humidifier => Humidifier_Target(Percent=...) || forty => Humidifier_Target(Percent=40)
    change the mode in the bedrooms => Thermostat_Mode(Mode=..., Zone="Bedrooms")
  follow_up: |
    how cold is the basement => Thermostat_Read(Zone="Basement") || raise it five => Thermostat_Nudge(Direction="Up", ByF=5, Zone="Basement")
    living to 69 => Thermostat_SetPoint(TempF=69, Zone="Living") || porch as well => Thermostat_SetPoint(TempF=69, Zone="Sunporch")
  context: |
    make it 65 in here @{Zone: Bedrooms} => Thermostat_SetPoint(TempF=65, Zone="Bedrooms")
  near_miss: |
    what's the temperature outside => none
    is the fireplace lit => none
    book a furnace tune-up => none
    set the water heater to 120 => none
  off_topic: |
    lock the front door => none
  absent: |
    set the attic to 60 => none
    switch the thermostat to turbo mode => none
  negated: |
    don't touch the thermostat => none
  mention: |
    my son keeps his place at 62 if you can believe it => none
  out_of_range: |
    crank it to 105 => none
