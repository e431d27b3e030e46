language: en
tools:
  - name: awningOut
    description: Extend the awning.
    parameters:
      cm: {type: integer, minimum: 20, maximum: 300, description: "How far."}
  - name: awningIn
    description: Retract the awning.
    parameters: {}
  - name: setCircuit
    description: Turn one 12 V circuit on or off.
    parameters:
      circuit: {enum: &c [fridge, pump, inverter, USB 1, USB 2], required: true}
      enabled: {type: boolean, required: true}
  - name: nightKeepAlive
    description: Pick the circuits that stay powered in night mode.
    parameters:
      circuits: {type: array, items: {enum: *c}, required: true}
  - name: tankLevel
    description: Read a tank's gauge.
    parameters:
      tank: {enum: [fresh, grey, diesel, LPG], required: true}
  - name: heaterRun
    description: Run the cabin heater.
    parameters:
      celsius: {type: number, minimum: 8, maximum: 28}
      minutes: {type: integer}
  - name: heaterStop
    description: Shut the cabin heater down.
    parameters: {}
  - name: roof
    description: Raise or lower the pop-top.
    parameters:
      position: {enum: [raised, lowered], required: true}
  - name: packItem
    description: Add a thing to the packing list.
    parameters:
      item: {type: string, required: true}
  - name: findPitch
    description: Search for campsites.
    parameters:
      near: {type: string}
      withinKm: {type: number}
      dogs: {type: boolean}
      nights: {type: integer}
  - name: saveSpot
    description: Bookmark where the van is parked.
    parameters:
      name: {type: string, required: true}
requests:
  plain: |
    awning out => awningOut()
    don't leave the awning out in this wind => awningIn()
    no water's coming, turn the pump on => setCircuit(circuit="pump", enabled=True)
    we filled up two days ago, how's the fresh water => tankLevel(tank="fresh")
    I can't feel my toes, heater please => heaterRun()
    pop the top => roof(position="raised")
    we forgot the mallet last trip, put it on the list => packItem(item="mallet")
    campsites near Ullapool that take dogs => findPitch(near="Ullapool", dogs=True)
  negated: |
    don't put the awning out => none
    Never turn the fridge off => none
    heater on, nah, I'll get a blanket => none
    don't bother saving this spot => none
    roof up, no no, there's a branch, cancel => none
  mention: |
    we stayed near Ullapool in 2019 => none
    those people have had their awning out all week => none
    the inverter blew a fuse in Portugal => none
    Marit sleeps with her heater at 22 => none
    a bigger fresh tank would be nice one day => none
  correction: |
    USB 1 off, sorry, USB 2 => setCircuit(circuit="USB 2", enabled=False)
    awning out, no, in => awningIn()
    heat to 18, let's say 20 => heaterRun(celsius=20)
    check the grey, not the fresh => tankLevel(tank="grey")
    find a site near Bled, or rather Bohinj => findPitch(near="Bohinj")
    save this spot as Lake View, no, Heron Bay => saveSpot(name="Heron Bay")
  several: |
    all circuits off but the fridge => setCircuit(circuit="pump", enabled=False); setCircuit(circuit="inverter", enabled=False); setCircuit(circuit="USB 1", enabled=False); setCircuit(circuit="USB 2", enabled=False)
    read every tank except diesel => tankLevel(tank="fresh"); tankLevel(tank="grey"); tankLevel(tank="LPG")
    pack wellies, head torch and midge spray => packItem(item="wellies"); packItem(item="head torch"); packItem(item="midge spray")
    roof down but don't touch the awning => roof(position="lowered")
    run the awning out and in to shake the rain off => awningOut(); awningIn()
    we're leaving: heater off, awning in, roof down => heaterStop(); awningIn(); roof(position="lowered")
    switch the inverter off then on => setCircuit(circuit="inverter", enabled=False); setCircuit(circuit="inverter", enabled=True)
    look for pitches near Ghent and near Bruges => findPitch(near="Ghent"); findPitch(near="Bruges")
    keep the pump as it is and stop the heater => heaterStop()
  list: |
    in night mode keep the fridge and USB 1 powered => nightKeepAlive(circuits=["fridge", "USB 1"])
    night mode should keep everything alive except the inverter => nightKeepAlive(circuits=["fridge", "pump", "USB 1", "USB 2"])
    only the fridge stays on in night mode => nightKeepAlive(circuits=["fridge"])
    night mode: both USBs and the pump => nightKeepAlive(circuits=["USB 1", "USB 2", "pump"])
    for night mode keep all but the USB ones => nightKeepAlive(circuits=["fridge", "pump", "inverter"])
  numbers: |
    awning out a metre eighty => awningOut(cm=180)
    heater for two hours and a quarter => heaterRun(minutes=135)
    any campsite within eight hundred metres => findPitch(withinKm=0.8)
    a pitch near Tromsø for a fortnight => findPitch(near="Tromsø", nights=14)
    we've done 600 km today, check the diesel => tankLevel(tank="diesel")
    nineteen and a half degrees for half an hour => heaterRun(celsius=19.5, minutes=30)
  heard: |
    how much el pee gee is left => tankLevel(tank="LPG")
    turn on you es bee two => setCircuit(circuit="USB 2", enabled=True)
    in verta off please => setCircuit(circuit="inverter", enabled=False)
    um usb won on => setCircuit(circuit="USB 1", enabled=True)
  absent: |
    turn on USB 3 => none
    how full is the black tank => none
    switch the fan circuit off => none
    check the AdBlue level => none
  out_of_range: |
    extend the awning five metres => none
    heater to forty degrees => none
  missing: |
    bookmark this place => saveSpot(name=...) || Windy Ridge => saveSpot(name="Windy Ridge")
    one more thing for the packing list => packItem(item=...)
    check a tank for me => tankLevel(tank=...) || the waste water, grey => tankLevel(tank="grey")
  follow_up: |
    raise the roof => roof(position="raised") || undo that => roof(position="lowered")
    power to USB 1 => setCircuit(circuit="USB 1", enabled=True) || and the other one => setCircuit(circuit="USB 2", enabled=True)
    heater at 17 => heaterRun(celsius=17) || three degrees warmer => heaterRun(celsius=20)
    sites near Nazaré => findPitch(near="Nazaré") || only ones allowing dogs => findPitch(near="Nazaré", dogs=True)
    heat for 15 minutes => heaterRun(minutes=15) || repeat that => heaterRun(minutes=15)
  context: |
    find a campsite near where we're heading @{destination: Annecy} => findPitch(near="Annecy")
    turn that circuit off @{overload: inverter} => setCircuit(circuit="inverter", enabled=False)
  near_miss: |
    drain the grey tank => none
    cancel our campsite booking => none
