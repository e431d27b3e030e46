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
  - name: vacuum
    description: Start the robot vacuum cleaning, or send it back to its base.
    parameters:
      action: {enum: ["start", "dock"], required: true, description: "Action"}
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
requests:
  plain: |
    Turn on the dock lights => turn_on(device="dock lights")
    Turn on the light => turn_on(device="light")
    Turn the loft fan off please => turn_off(device="loft fan")
    Switch on all the fans => turn_on(device="all the fans")
    Start the dehumidifier => turn_on(device="dehumidifier")
    Turn off the sprinklers => turn_off(device="sprinklers")
    Open the boathouse door => open(device="boathouse door")
    Please close the garage door => close(device="garage door")
    Open the window in the bunk room => open(device="window", place="bunk room")
    Close the shutoff valve => close(device="shutoff valve")
    Open the hose valve to 50% => set_position(device="hose valve", percent=50)
    Set the position of the picture window blind to 85 => set_position(device="picture window blind", percent=85)
    Can you lock the cabin door? => lock(device="cabin door")
    Unlock the keypad lock => unlock(device="keypad lock")
    Unlock the door in the mud room => unlock(device="door", place="mud room")
    Lock the doors => lock(device="doors")
    Set the lantern to 65% brightness => set_light(device="lantern", brightness=65)
    Turn the great room lights down to 20 => set_light(device="great room lights", brightness=20)
    Set the color temperature in the loft to 2700 => set_light(place="loft", kelvin=2700)
    Change the heat pump to 72 degrees => set_temperature(device="heat pump", degrees=72)
    Pause the porch speaker => control_media(action="pause", device="porch speaker")
    Resume playback in the great room => control_media(action="resume", place="great room")
    Turn the volume down to 15 on the porch => set_volume(place="porch", percent=15)
    Start vacuuming => vacuum(action="start")
    Send the downstairs vacuum home => vacuum(action="dock", device="downstairs vacuum")
    Add call the propane company to the closing up list => edit_list(action="add", item="call the propane company", list="closing up list")
    Is there motion on the deck? => get_state(device="motion", place="deck")
    Is the shed unlocked? => get_state(device="shed", state="unlocked")
    Is it going to snow? => get_weather()
    Set the scene to campfire => turn_on(device="campfire")
  implied: |
    Roll the porch screen up => open(device="porch screen")
    Pull the bunk room shades down => close(device="bunk room shades")
    Loft fan on medium => set_fan_speed(device="Loft fan", percent=66)
    Make the lantern brighter => adjust(setting="brightness", direction="up", device="lantern")
    It's stifling in the loft, make it cooler => adjust(setting="temperature", direction="down", place="loft")
  long: |
    We're about ten minutes out, can you get the water heater switched on before we arrive => turn_on(device="water heater")
    The mosquitoes are swarming round it, so turn that deck light off for me => turn_off(device="deck light")
  several: |
    Close the water valve, turn off the heat and lock up => close(device="water valve"); turn_off(device="heat"); lock()
    Set the loft to 64 and the great room to 70 degrees => set_temperature(place="loft", degrees=64); set_temperature(place="great room", degrees=70)
  correction: |
    Unlock the shed, no, lock it => lock(device="shed")
  missing: |
    Open it => open(device=...) || the skylight => open(device="skylight")
  follow_up: |
    Is the cabin door locked => get_state(device="cabin door", state="locked") || lock it => lock(device="cabin door")
  negated: |
    Don't open the boathouse => none
  mention: |
    Last winter the valve froze shut => none
  near_miss: |
    Which fan should I buy for the loft => none
  off_topic: |
    Where do the walleye bite this time of year => none
  plain/de: |
    Schließe das Garagentor => close(device="Garagentor")
    Entriegle die Kellertür => unlock(device="Kellertür")
  plain/es: |
    Abre la puerta del garaje => open(device="puerta del garaje")
    Pon la calefacción a 22 grados => set_temperature(device="calefacción", degrees=22)
  mention/es: |
    Ayer dejé la luz encendida => none
  plain/fr: |
    Verrouille la porte d'entrée => lock(device="porte d'entrée")
    Est-ce que la fenêtre est ouverte ? => get_state(device="fenêtre", state="open")
  plain/it: |
    Accendi le luci qui => turn_on(device="luci", place="qui")
    Metti il termostato a 21 gradi => set_temperature(device="termostato", degrees=21)
  plain/nl: |
    Start de stofzuiger => vacuum(action="start", device="stofzuiger")
    Doe de garagedeur dicht => close(device="garagedeur")
