language: en
closing: true
tools:
  - name: turn_on
    description: Turn on a device, or run a scene or script.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      excluding: {type: string, description: "What to leave alone"}
  - name: turn_off
    description: Turn off a device.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      excluding: {type: string, description: "What to leave alone"}
  - name: open
    description: Open or raise a blind, curtain, garage door, gate or valve.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      excluding: {type: string, description: "What to leave alone"}
  - name: close
    description: Close or lower a blind, curtain, garage door, gate or valve.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      excluding: {type: string, description: "What to leave alone"}
  - name: lock
    description: Lock a door.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: unlock
    description: Unlock a door.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: stop
    description: Stop a device that is moving.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: set_light
    description: Set the brightness or color of lights.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      brightness: {type: integer, minimum: 0, maximum: 100, description: "Percent"}
      color: {enum: ["red", "orange", "yellow", "green", "turquoise", "blue", "purple", "pink", "brown", "white", "warm white", "cool white"], description: "Color"}
      kelvin: {type: integer, minimum: 1000, maximum: 10000, description: "Color temperature"}
  - name: set_position
    description: Open or close a blind, curtain or valve part of the way.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      percent: {type: integer, minimum: 0, maximum: 100, required: true, description: "Percent"}
  - name: set_fan_speed
    description: Set a fan's speed.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      percent: {type: integer, minimum: 0, maximum: 100, required: true, description: "Percent"}
  - name: set_volume
    description: Set the volume to a level.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      percent: {type: integer, minimum: 0, maximum: 100, required: true, description: "Percent"}
  - name: set_temperature
    description: Set the thermostat to a temperature.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      degrees: {type: number, required: true, description: "Degrees"}
  - name: adjust
    description: Turn something up or down from where it is now.
    parameters:
      setting: {enum: ["volume", "brightness", "temperature", "speed"], required: true, description: "What changes"}
      direction: {enum: ["up", "down"], required: true, description: "Which way"}
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      amount: {type: number, description: "By how much"}
  - name: control_media
    description: Control the music or video that is playing.
    parameters:
      action: {enum: ["pause", "resume", "next", "previous", "mute", "unmute"], required: true, description: "Action"}
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: mower
    description: Start the lawn mower, or send it back to its base.
    parameters:
      action: {enum: ["start", "dock"], required: true, description: "Action"}
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: edit_list
    description: Add, check off or remove an item on a shopping or to-do list.
    parameters:
      action: {enum: ["add", "complete", "remove"], required: true, description: "Action"}
      item: {type: string, required: true, description: "The item"}
      list: {type: string, description: "Which list"}
  - name: start_timer
    description: Start a timer.
    parameters:
      length: {type: string, required: true, description: "How long, as said"}
      label: {type: string, description: "Its name"}
  - name: control_timer
    description: Change or check a running timer.
    parameters:
      action: {enum: ["cancel", "cancel all", "pause", "resume", "status", "add time", "remove time"], required: true, description: "Action"}
      label: {type: string, description: "Which timer"}
      length: {type: string, description: "Time to add or remove, as said"}
  - name: get_state
    description: Answer a question about the state of a device, sensor, person or list.
    parameters:
      device: {type: string, required: true, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      state: {enum: ["on", "off", "open", "closed", "locked", "unlocked"], description: "The state asked about"}
  - name: get_temperature
    description: Tell how warm it is indoors.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
  - name: get_weather
    description: Tell the weather outside.
    parameters: {}
  - name: get_time
    description: Tell the time.
    parameters: {}
  - name: get_date
    description: Tell today's date.
    parameters: {}
  - name: broadcast
    description: Announce a message on every speaker.
    parameters:
      message: {type: string, required: true, description: "What to say"}
requests:
  plain: |
    Open the orchard valve => open(device="orchard valve")
    Shut the main water valve => close(device="main water valve")
    Turn on the drip irrigation => turn_on(device="drip irrigation")
    Set the trough valve to 30 percent => set_position(device="trough valve", percent=30)
    Close the coop door => close(device="coop door")
    Lock the tack room => lock(device="tack room")
    Unlock all the doors => unlock(device="all the doors")
    Lock the lock in the workshop => lock(device="lock", place="workshop")
    Switch the yard floodlights off => turn_off(device="yard floodlights")
    Turn on the heat lamp in the barn => turn_on(device="heat lamp", place="barn")
    Set the barn fan speed to 80 => set_fan_speed(device="barn fan", percent=80)
    Start the mower => mower(action="start", device="mower")
    Send Shaun back to the dock => mower(action="dock", device="Shaun")
    Stop the gate => stop(device="gate")
    How full is the rain tank? => get_state(device="rain tank")
    What's the humidity in the greenhouse? => get_state(device="humidity", place="greenhouse")
    Are any windows open upstairs? => get_state(device="windows", place="upstairs", state="open")
    Add fix the paddock fence to my chores => edit_list(action="add", item="fix the paddock fence", list="chores")
    Remove baling twine from the feed store list => edit_list(action="remove", item="baling twine", list="feed store list")
    What's today's date? => get_date()
    Tell everyone supper is on the table => broadcast(message="supper is on the table")
    Run the morning feeding script => turn_on(device="morning feeding script")
  implied: |
    The grass needs cutting, get on with it => mower(action="start")
    Is it freezing out? => get_weather()
    Put the loft fan on maximum => set_fan_speed(device="loft fan", percent=100)
    I've bought the layer pellets, tick them off => edit_list(action="complete", item="layer pellets")
    Secure the farmhouse door => lock(device="farmhouse door")
    Slow the barn fan down => adjust(setting="speed", direction="down", device="barn fan")
  long: |
    The vet's just arrived and my hands are full, would you unlock the stable door => unlock(device="stable door")
    It looks like rain is coming so please close the roof vents in the greenhouse => close(device="roof vents", place="greenhouse")
  fragment: |
    well pump off => turn_off(device="well pump")
    gate open => open(device="gate")
    time left? => control_timer(action="status")
  numbers: |
    Open the roof vent a quarter of the way => set_position(device="roof vent", percent=25)
    Raise the temperature in the brooder by two degrees => adjust(setting="temperature", direction="up", place="brooder", amount=2)
    Timer for 1 hour 30 minutes called cheese => start_timer(length="1 hour 30 minutes", label="cheese")
    Take ten minutes off the timer => control_timer(action="remove time", length="ten minutes")
  several: |
    Open all the valves but the pond => open(device="all the valves", excluding="pond")
    Turn off the compressor and lock the workshop door => turn_off(device="compressor"); lock(device="workshop door")
  follow_up: |
    Is the lane gate closed? => get_state(device="lane gate", state="closed") || close it then => close(device="lane gate")
    Open the herb bed valve => open(device="herb bed valve") || okay shut it again => close(device="herb bed valve")
  missing: |
    Make an announcement => broadcast(message=...) || the cows are out => broadcast(message="the cows are out")
  negated: |
    Never open the coop door after dark => none
    No need to mow today => none
  mention: |
    Dad locked the barn an hour ago => none
  near_miss: |
    How do I repair a leaking valve => none
  off_topic: |
    What's the price of wheat => none
  out_of_range: |
    Open the trough valve to 140 percent => none
  plain/de: |
    Öffne das Ventil im Garten => open(device="Ventil", place="Garten")
    Schick den Rasenmäher zurück zur Station => mower(action="dock", device="Rasenmäher")
    Ist das Hoftor offen? => get_state(device="Hoftor", state="open")
  plain/es: |
    Cierra con llave la puerta principal => lock(device="puerta principal")
  plain/fr: |
    Ouvre le portail => open(device="portail")
    Déverrouille la porte de la grange => unlock(device="porte de la grange")
  plain/it: |
    Spegni la pompa del pozzo => turn_off(device="pompa del pozzo")
    Taglia il prato => mower(action="start")
  plain/nl: |
    Draai de hoofdkraan dicht => close(device="hoofdkraan")
    Zet de ventilator in de schuur op 40 procent => set_fan_speed(device="ventilator", place="schuur", percent=40)
