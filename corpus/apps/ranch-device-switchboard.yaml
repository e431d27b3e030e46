language: en
tools:
  - name: powerOn
    description: Switches a device on.
    parameters:
      device: &d {enum: [porch_light, barn_floodlight, coffee_maker, attic_fan, den_tv, space_heater, bug_zapper, fountain, reading_lamp, humidifier, tree_lights], x-aliases: {den_tv: [television]}, required: true}
  - name: powerOff
    description: Switches a device off.
    parameters:
      device: *d
  - name: isRunning
    description: Reports whether a device is currently on.
    parameters:
      device: *d
  - name: schedulePower
    description: Switches a device at a later clock time.
    parameters:
      device: *d
      turnOn: {type: boolean, required: true, description: "false to switch off"}
      at: {type: string, required: true, description: "Time as the user said it"}
  - name: energyUsed
    description: Electricity a device has consumed.
    parameters:
      device: *d
      period: {enum: [today, week, month]}
requests:
  plain: |
    Fire up the coffee maker => powerOn(device="coffee_maker")
    kill the barn floodlight => powerOff(device="barn_floodlight")
    Did I leave the space heater going? => isRunning(device="space_heater")
    How much juice has the attic fan pulled this month? => energyUsed(device="attic_fan", period="month")
    I want the fountain running => powerOn(device="fountain")
    Nobody's watching the television, shut it down => powerOff(device="den_tv")
    check if the humidifier is on => isRunning(device="humidifier")
    tree lights on, y'all => powerOn(device="tree_lights")
    Cut power to the bug zapper. => powerOff(device="bug_zapper")
    what did the space heater use today => energyUsed(device="space_heater", period="today")
    Don't leave the porch light burning, turn it off => powerOff(device="porch_light")
    please to activate humidifier => powerOn(device="humidifier")
  bare: |
    how much electricity does the fountain eat => energyUsed(device="fountain")
    den tv power usage => energyUsed(device="den_tv")
  long: |
    Something's got the horses spooked and I'm heading out to look. Hit the barn floodlight for me. => powerOn(device="barn_floodlight")
    We're forty miles down the highway and Darlene's fretting, is the coffee maker still on? => isRunning(device="coffee_maker")
    That rattle upstairs has been driving me nuts since lunch, so go ahead and stop the attic fan => powerOff(device="attic_fan")
    The co-op bill came in real high. I'd like to see what the tree lights used this week. => energyUsed(device="tree_lights", period="week")
  fragment: |
    porch on => powerOn(device="porch_light")
    lamp off => powerOff(device="reading_lamp")
    zapper on => powerOn(device="bug_zapper")
    fountain status => isRunning(device="fountain")
    heater off => powerOff(device="space_heater")
    tv on => powerOn(device="den_tv")
  heard: |
    turn on the addict fan => powerOn(device="attic_fan")
    uh turn of the tree lights => powerOff(device="tree_lights")
    is the barn flood light. on => isRunning(device="barn_floodlight")
    start the coffee maker at five forty five => schedulePower(device="coffee_maker", turnOn=True, at="five forty five")
    switch on the um the reeding lamp => powerOn(device="reading_lamp")
  implied: |
    The mosquitoes are eating us alive out here => powerOn(device="bug_zapper")
    air's way too dry in this house => powerOn(device="humidifier")
    I'm done with the reading lamp => powerOff(device="reading_lamp")
  time: |
    Have the porch light go off at 11:30 pm => schedulePower(device="porch_light", turnOn=False, at="11:30 pm")
    at 6am turn the space heater on => schedulePower(device="space_heater", turnOn=True, at="6am")
    fountain off at midnight => schedulePower(device="fountain", turnOn=False, at="midnight")
  several: |
    Turn off the TV, the lamp and the tree lights => powerOff(device="den_tv"); powerOff(device="reading_lamp"); powerOff(device="tree_lights")
    heater off, attic fan on => powerOff(device="space_heater"); powerOn(device="attic_fan")
    turn the fountain off and back on => powerOff(device="fountain"); powerOn(device="fountain")
    Zapper on now and off at 10 => powerOn(device="bug_zapper"); schedulePower(device="bug_zapper", turnOn=False, at="10")
    are the porch light and the floodlight on => isRunning(device="porch_light"); isRunning(device="barn_floodlight")
  correction: |
    leave the TV be, it's the lamp I want off => powerOff(device="reading_lamp")
  missing: |
    switch it on => powerOn(device=...) || the fountain => powerOn(device="fountain")
    schedule the humidifier to come on => schedulePower(device="humidifier", turnOn=True, at=...) || 9 pm => schedulePower(device="humidifier", turnOn=True, at="9 pm")
  follow_up: |
    is the zapper running => isRunning(device="bug_zapper") || okay shut it off => powerOff(device="bug_zapper")
    barn floodlight on => powerOn(device="barn_floodlight") || porch too => powerOn(device="porch_light")
  context: |
    turn this thing off @{selected_device: humidifier} => powerOff(device="humidifier")
  near_miss: |
    rename the fountain to bird bath => none
    make the tree lights blink => none
    clear the porch light's schedule => none
    switch the den TV to channel 9 => none
    order a new bulb for the floodlight => none
    dim the reading lamp to half => none
    put the TV on mute => none
    set the attic fan to medium speed => none
    how much water is left in the humidifier => none
  off_topic: |
    what's hay going for in Amarillo => none
  absent: |
    turn on the ice maker => none
    driveway light off => none
    is the water heater on => none
  negated: |
    do not shut off the fountain => none
  mention: |
    Wade turned the floodlight on twice last night => none
