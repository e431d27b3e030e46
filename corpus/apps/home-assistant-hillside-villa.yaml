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
  - name: play_media
    description: Search for music or a show, and play it.
    parameters:
      query: {type: string, required: true, description: "What to play"}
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
  - name: broadcast
    description: Announce a message on every speaker.
    parameters:
      message: {type: string, required: true, description: "What to say"}
requests:
  plain: |
    Turn on the lights on the second floor => turn_on(device="lights", place="second floor")
    Turn off the downstairs lights => turn_off(device="downstairs lights")
    Switch on the ceiling fan in guest suite 2 => turn_on(device="ceiling fan", place="guest suite 2")
    In the wine cellar, turn the spots off => turn_off(device="spots", place="wine cellar")
    Turn off the library => turn_off(device="library")
    Shut off the fountain => turn_off(device="fountain")
    Turn on the air conditioning in the primary bedroom => turn_on(device="air conditioning", place="primary bedroom")
    Close all the shutters on the ground floor => close(device="all the shutters", place="ground floor")
    Open the shades in this room => open(device="shades", place="this room")
    Open the east awning to 60 percent => set_position(device="east awning", percent=60)
    Close the gallery blinds to 20% => set_position(device="gallery blinds", percent=20)
    Stop the shutters in the salon => stop(device="shutters", place="salon")
    Unlock the pool house => unlock(device="pool house")
    Lock all the locks => lock(device="all the locks")
    Engage the service entrance lock => lock(device="service entrance lock")
    Set the brightness of the chandelier to 45 => set_light(device="chandelier", brightness=45)
    Set the lights on the top floor to 25% => set_light(device="lights", place="top floor", brightness=25)
    Change the pool light color to turquoise => set_light(device="pool light", color="turquoise")
    Set the sauna to 80 degrees => set_temperature(device="sauna", degrees=80)
    Start the upstairs Roborock => vacuum(action="start", device="upstairs Roborock")
    Return the vacuum to its charger => vacuum(action="dock", device="vacuum")
    Have Alfred clean the foyer => vacuum(action="start", device="Alfred", place="foyer")
    Dock the lawn mower => mower(action="dock", device="lawn mower")
    How many lights are on downstairs? => get_state(device="lights", place="downstairs", state="on")
    What's the battery level of the car? => get_state(device="battery level of the car")
    Is the driveway gate open => get_state(device="driveway gate", state="open")
    Broadcast the guests have arrived => broadcast(message="the guests have arrived")
    Mute the speakers on the terrace => control_media(action="mute", device="speakers", place="terrace")
  fragment: |
    garage door down => close(device="garage door")
    Lutron 14 on => turn_on(device="Lutron 14")
    foyer 50% brightness => set_light(place="foyer", brightness=50)
    lights out everywhere => turn_off(device="lights", place="everywhere")
  implied: |
    Light up the garden path => turn_on(device="garden path")
    Let some sun in through the salon drapes => open(device="salon drapes")
    Cool the gym down by 3 degrees => adjust(setting="temperature", direction="down", place="gym", amount=3)
    Set the veranda fan to low => set_fan_speed(device="veranda fan", percent=33)
    Put the vanity mirror at its dimmest => set_light(device="vanity mirror", brightness=1)
  several: |
    Close the blinds everywhere apart from the office => close(device="blinds", place="everywhere", excluding="office")
    All lights on but not the cinema => turn_on(device="All lights", excluding="cinema")
    Open the library and gallery shades => open(device="library and gallery shades")
    Turn the jacuzzi on and the patio heater off => turn_on(device="jacuzzi"); turn_off(device="patio heater")
  correction: |
    Open the north gate, sorry, I mean the south gate => open(device="south gate")
  follow_up: |
    Close the shades in the library => close(device="shades", place="library") || the dining room too => close(device="shades", place="dining room")
    What's the temperature in the cellar => get_temperature(place="cellar") || and upstairs? => get_temperature(place="upstairs")
  negated: |
    I don't want the shutters closed => none
  mention: |
    If it gets windy the awning closes by itself => none
  near_miss: |
    Change the code for the front door => none
    Why is the pool light so expensive to run => none
  plain/de: |
    Mach alle Lichter im Obergeschoss an => turn_on(device="alle Lichter", place="Obergeschoss")
    Sauge die Küche => vacuum(action="start", place="Küche")
  plain/es: |
    Baja el toldo al 40 por ciento => set_position(device="toldo", percent=40)
    Enciende el ventilador en el salón => turn_on(device="ventilador", place="salón")
  plain/fr: |
    Ferme tous les volets à l'étage => close(device="tous les volets", place="étage")
    Règle le chauffage sur 20 degrés => set_temperature(device="chauffage", degrees=20)
  plain/it: |
    Spegni tutte le luci al primo piano => turn_off(device="tutte le luci", place="primo piano")
    Apri il cancello => open(device="cancello")
    Rimanda l'aspirapolvere alla base => vacuum(action="dock", device="aspirapolvere")
  plain/nl: |
    Doe alle lampen beneden uit => turn_off(device="alle lampen", place="beneden")
    Open de gordijnen => open(device="gordijnen")
