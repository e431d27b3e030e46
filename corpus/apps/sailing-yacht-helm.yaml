language: en
tools:
  - {name: SteerHeading, description: "Engage the autopilot on a compass course.", parameters: {heading: {type: integer, minimum: 0, maximum: 359, required: true}}}
  - {name: AlterCourse, description: "Turn by some degrees from the present course.", parameters: {side: {enum: [port, starboard], required: true}, degrees: {type: integer, minimum: 1, maximum: 90, required: true}}}
  - {name: PilotStandby, description: "Release the autopilot for hand steering.", parameters: {}}
  - {name: ReadInstrument, description: "Speak an instrument value.", parameters: {instrument: {enum: [depth, wind speed, wind angle, boat speed, position, barometer, fuel], required: true}}}
  - {name: ShipLights, description: "Switch exterior lights.", parameters: {light: {enum: [navigation, anchor, steaming, deck], required: true}, lit: {type: boolean, required: true}}}
  - {name: Windlass, description: "Let out or haul in anchor chain.", parameters: {direction: {enum: [down, up], required: true}, metres: {type: integer, minimum: 1, maximum: 80}}}
  - {name: AnchorWatch, description: "Sound an alarm if the boat drags.", parameters: {radiusMetres: {type: integer, default: 40}}}
  - {name: DropWaypoint, description: "Mark the present position.", parameters: {label: {type: string}}}
  - {name: LogEntry, description: "Write in the ship's log.", parameters: {remark: {type: string, required: true}}}
  - {name: TideTimes, description: "High and low water.", parameters: {harbour: {type: string}, date: {type: string}}}
requests:
  plain: |
    Steer 215 => SteerHeading(heading=215)
    Come 10 degrees to starboard => AlterCourse(side="starboard", degrees=10)
    Autopilot to standby => PilotStandby()
    What's the barometer doing? => ReadInstrument(instrument="barometer")
    Nav lights on => ShipLights(light="navigation", lit=True)
    Let out 25 metres of chain => Windlass(direction="down", metres=25)
    Set the drag alarm at 55 metres => AnchorWatch(radiusMetres=55)
    Mark this spot as lobster pots => DropWaypoint(label="lobster pots")
    Log that we put in the second reef => LogEntry(remark="we put in the second reef")
    When's high water at Falmouth? => TideTimes(harbour="Falmouth")
    we're under sail now so douse the steaming light => ShipLights(light="steaming", lit=False)
    I need our lat and long => ReadInstrument(instrument="position")
  bare: |
    anchor watch on => AnchorWatch()
    drop a mark => DropWaypoint()
    what are the tides doing => TideTimes()
    weigh anchor => Windlass(direction="up")
  long: |
    That tanker's bearing hasn't changed for five minutes and I don't like it. Go 30 to port. => AlterCourse(side="port", degrees=30)
    The wind's died and it's sixty miles to Horta, how much diesel is left? => ReadInstrument(instrument="fuel")
    Ines has to go forward and sort out the furler in the dark, give her the deck light => ShipLights(light="deck", lit=True)
    It's meant to blow up after midnight and I want some sleep, wake me if we drag => AnchorWatch()
    We've cleared the headland at last, so put the pilot on 140 and I'll make tea => SteerHeading(heading=140)
  fragment: |
    port 5 => AlterCourse(side="port", degrees=5)
    wind angle => ReadInstrument(instrument="wind angle")
    tides Cherbourg => TideTimes(harbour="Cherbourg")
  heard: |
    steer zero nine five => SteerHeading(heading=95)
    anker light on => ShipLights(light="anchor", lit=True)
    uh twenty degrees star bored => AlterCourse(side="starboard", degrees=20)
    log. dolphins off the bow => LogEntry(remark="dolphins off the bow")
    way point called good snorkelling => DropWaypoint(label="good snorkelling")
  implied: |
    I'll take the wheel => PilotStandby()
    how much water's under us => ReadInstrument(instrument="depth")
    head due west => SteerHeading(heading=270)
  numbers: |
    haul in a dozen metres => Windlass(direction="up", metres=12)
    course three hundred and ten => SteerHeading(heading=310)
  time: |
    low water in St Malo next Tuesday => TideTimes(harbour="St Malo", date="next Tuesday")
    tides for 14 August => TideTimes(date="14 August")
  several: |
    nav lights off, anchor light on => ShipLights(light="navigation", lit=False); ShipLights(light="anchor", lit=True)
    boat speed and wind speed => ReadInstrument(instrument="boat speed"); ReadInstrument(instrument="wind speed")
    drop 35 metres and set a 50 metre watch => Windlass(direction="down", metres=35); AnchorWatch(radiusMetres=50)
    pilot off and log engine started => PilotStandby(); LogEntry(remark="engine started")
  correction: |
    15 to port, belay that, to starboard => AlterCourse(side="starboard", degrees=15)
  missing: |
    alter to port => AlterCourse(side="port", degrees=...) || eight degrees => AlterCourse(side="port", degrees=8)
    make a log entry => LogEntry(remark=...)
  follow_up: |
    tides at Kinsale => TideTimes(harbour="Kinsale") || and tomorrow? => TideTimes(harbour="Kinsale", date="tomorrow")
    lower 20 metres => Windlass(direction="down", metres=20) || ten more => Windlass(direction="down", metres=10)
  context: |
    tide times here @{harbour: Lymington} => TideTimes(harbour="Lymington")
  near_miss: |
    read back yesterday's log => none
    book a berth in Falmouth => none
    delete the last waypoint => none
    furl the genoa => none
  off_topic: |
    good recipe for mackerel? => none
  absent: |
    underwater lights on => none
    what's the sea temperature => none
  negated: |
    don't raise the anchor yet => none
  mention: |
    we dragged half a mile in Mallorca once => none
  out_of_range: |
    let out 150 metres => none
