language: en
closing: true
tools:
  - name: activate
    description: Turn on a device or a kind of device.
    parameters: &t
      name: &nm {enum: [desk lamp, desk fan, kitchen radio, porch lantern, towel rail, guest towel rail], description: "One device."}
      room: &r {enum: [kitchen, study, porch, bedroom, guest bedroom, lounge]}
      floor: {enum: [basement, downstairs, upstairs]}
      kind: {enum: [light, fan, socket], description: "When no device is named."}
  - name: deactivate
    description: Turn off a device or a kind of device.
    parameters: *t
  - name: is_it_on
    description: Say whether something is on or off.
    parameters: *t
  - name: set_heating
    description: Set the target temperature.
    parameters: {degrees: {type: number, required: true}, room: *r}
  - name: shift_heating
    description: Warmer or cooler.
    parameters: {direction: {enum: [warmer, cooler], required: true}, degrees: {type: number}, room: *r}
  - name: room_temperature
    description: Read the indoor temperature.
    parameters: {room: *r}
  - name: timer_start
    description: Start a timer.
    parameters: &d {hours: &n {type: integer}, minutes: *n, seconds: *n, label: &l {type: string}}
  - name: timer_extend
    description: Add time to a timer.
    parameters: *d
  - name: timer_shorten
    description: Take time off a timer.
    parameters: *d
  - name: timer_cancel
    description: Cancel a timer.
    parameters: {label: *l}
requests:
  plain: |
    Pop the kitchen radio on, would you => activate(name="kitchen radio")
    Pop the kitchen lights on, would you => activate(room="kitchen", kind="light")
    I'm done with the kitchen radio, shut it off => deactivate(name="kitchen radio")
    Did I leave the kitchen radio on? => is_it_on(name="kitchen radio")
    Kill the lights in the guest bedroom => deactivate(room="guest bedroom", kind="light")
    Could we have the bedroom fans running? => activate(room="bedroom", kind="fan")
    Are any fans still going upstairs? => is_it_on(floor="upstairs", kind="fan")
    Cut every socket down in the cellar => deactivate(floor="basement", kind="socket")
    Get the guest towel rail going => activate(name="guest towel rail")
    The towel rail can go off now => deactivate(name="towel rail")
    Put the lights out in here => deactivate(kind="light")
    Is the porch lantern off yet => is_it_on(name="porch lantern")
    What's the thermometer reading in the study? => room_temperature(room="study")
    How chilly has it got in here? => room_temperature()
    Scrap the brown rice timer => timer_cancel(label="brown rice")
    Get rid of that timer for me => timer_cancel()
  fragment: |
    desk fan off => deactivate(name="desk fan")
    desk lamp back on => activate(name="desk lamp")
    porch lantern on please => activate(name="porch lantern")
    porch sockets on please => activate(room="porch", kind="socket")
    every last fan off => deactivate(kind="fan")
    downstairs lighting on => activate(floor="downstairs", kind="light")
    living room plugs off => deactivate(room="lounge", kind="socket")
    a touch warmer in here => shift_heating(direction="warmer")
    guest bedroom cooler => shift_heating(direction="cooler", room="guest bedroom")
  numbers: |
    Knock the study heating down to 18 => set_heating(degrees=18, room="study")
    Study heating down by 3 => shift_heating(direction="cooler", degrees=3, room="study")
    bump the thermostat up two degrees => shift_heating(direction="warmer", degrees=2)
    thermostat up to twenty two => set_heating(degrees=22)
    I'd like the lounge at 20.5 => set_heating(degrees=20.5, room="lounge")
    Count down 45 seconds for me => timer_start(seconds=45)
    Give me a 3 hour timer called lamb shoulder => timer_start(hours=3, label="lamb shoulder")
    new timer, 1 hour 20 seconds => timer_start(hours=1, seconds=20)
    time six minutes fifteen seconds for the soft eggs => timer_start(minutes=6, seconds=15, label="soft eggs")
    Stick another 8 minutes on the lamb shoulder timer => timer_extend(minutes=8, label="lamb shoulder")
    Shave 8 minutes off the lamb shoulder timer => timer_shorten(minutes=8, label="lamb shoulder")
    timer needs two hours more => timer_extend(hours=2)
    timer needs forty seconds less => timer_shorten(seconds=40)
    Dock the countdown by 1 hour and 5 minutes => timer_shorten(hours=1, minutes=5)
  heard: |
    um switch the desk fan on in the study => activate(name="desk fan", room="study")
    are the lights off in the lounge or what => is_it_on(room="lounge", kind="light")
    er lengthen my hair dye timer by ninety seconds => timer_extend(seconds=90, label="hair dye")
    all the lamps off on the top floor thanks => deactivate(floor="upstairs", kind="light")
  several: |
    Desk lamp off and porch lantern on => deactivate(name="desk lamp"); activate(name="porch lantern")
    Lights off on every floor but upstairs => deactivate(floor="basement", kind="light"); deactivate(floor="downstairs", kind="light")
    Fans on in the study and the lounge => activate(room="study", kind="fan"); activate(room="lounge", kind="fan")
  correction: |
    Desk lamp on, sorry, the desk fan => activate(name="desk fan")
    Start a timer for 12 minutes, no, 12 seconds => timer_start(seconds=12)
  missing: |
    Set the bedroom thermostat to a new temperature => set_heating(room="bedroom", degrees=...) || seventeen => set_heating(room="bedroom", degrees=17)
  absent: |
    Pop the kitchen dishwasher on, would you => none
    greenhouse lights off => none
  near_miss: |
    Freeze the brown rice timer for a moment => none
    Knock the radio volume down to 18 => none
    unlock the porch door => none
  negated: |
    Don't switch the towel rail off => none
    No need to add any minutes to the timer => none
  mention: |
    Dad had the desk fan on all night => none
    We bought that porch lantern in Whitby => none
