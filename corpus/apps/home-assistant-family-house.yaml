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
    Turn on the pantry light => turn_on(device="pantry light")
    Switch off the lamp in Noah's room => turn_off(device="lamp", place="Noah's room")
    Please turn the playroom fan on => turn_on(device="playroom fan")
    Lock the side door => lock(device="side door")
    Unlock the mudroom deadbolt => unlock(device="mudroom deadbolt")
    Open the left garage door => open(device="left garage door")
    Close the curtains in the nursery => close(device="curtains", place="nursery")
    Set the island pendants to 35% => set_light(device="island pendants", brightness=35)
    Make the bunk bed strip purple => set_light(device="bunk bed strip", color="purple")
    Set the thermostat to 68 => set_temperature(device="thermostat", degrees=68)
    Pause the family room TV => control_media(action="pause", device="family room TV")
    Start the vacuum => vacuum(action="start", device="vacuum")
    Send Dusty back to its base => vacuum(action="dock", device="Dusty")
    Add string cheese to the shopping list => edit_list(action="add", item="string cheese", list="shopping list")
    Is the side door locked? => get_state(device="side door", state="locked")
    Announce that the school bus is here => broadcast(message="the school bus is here")
    Mow the lawn => mower(action="start")
    Activate the bath time scene => turn_on(device="bath time scene")
    Play Raffi on the nursery speaker => play_media(query="Raffi", device="nursery speaker")
    Set the volume in the playroom to 25 percent => set_volume(place="playroom", percent=25)
  fragment: |
    porch light on => turn_on(device="porch light")
    lights off => turn_off(device="lights")
    playroom fan 60% => set_fan_speed(device="playroom fan", percent=60)
    louder => adjust(setting="volume", direction="up")
  implied: |
    Kill the lights in the basement => turn_off(device="lights", place="basement")
    Put the nursery shade halfway => set_position(device="nursery shade", percent=50)
    We're out of dish soap, put it on the list => edit_list(action="add", item="dish soap")
    Lock up for the night => lock()
  long: |
    The baby finally fell asleep, could you mute the television in the den please => control_media(action="mute", device="television", place="den")
    Grandma is pulling into the driveway so go ahead and open the gate for her => open(device="gate")
  numbers: |
    Set a timer for twelve minutes => start_timer(length="twelve minutes")
    Start a homework timer for an hour and a quarter => start_timer(length="an hour and a quarter", label="homework")
    Add 5 minutes to the homework timer => control_timer(action="add time", label="homework", length="5 minutes")
  several: |
    Turn off the TV and the floor lamp => turn_off(device="TV"); turn_off(device="floor lamp")
    Turn on the porch and driveway lights => turn_on(device="porch and driveway lights")
    Switch off every light except the nursery => turn_off(device="every light", excluding="nursery")
    Close the garage and lock the front door => close(device="garage"); lock(device="front door")
    Put waffles and grape jelly on the Costco list => edit_list(action="add", item="waffles", list="Costco list"); edit_list(action="add", item="grape jelly", list="Costco list")
  missing: |
    Set a timer => start_timer(length=...) || eight minutes => start_timer(length="eight minutes")
  follow_up: |
    Turn on the den lamp => turn_on(device="den lamp") || make it 20 percent => set_light(device="den lamp", brightness=20)
    Is the attic fan on? => get_state(device="attic fan", state="on") || turn it off => turn_off(device="attic fan")
  negated: |
    Don't unlock the back door => none
    Leave the hallway light on => none
  mention: |
    The kids left the garage open again yesterday => none
  near_miss: |
    Order a new filter for the vacuum => none
  off_topic: |
    What is seven times eight => none
  out_of_range: |
    Set the den lamp to 250 percent => none
  plain/de: |
    Schalte das Licht im Kinderzimmer aus => turn_off(device="Licht", place="Kinderzimmer")
    Schließ die Haustür ab => lock(device="Haustür")
    Fahr die Rollläden im Erdgeschoss hoch => open(device="Rollläden", place="Erdgeschoss")
  plain/es: |
    Enciende la luz del pasillo => turn_on(device="luz del pasillo")
    Pon un temporizador de diez minutos => start_timer(length="diez minutos")
  plain/fr: |
    Éteins les lumières dans la chambre => turn_off(device="lumières", place="chambre")
    Ajoute du beurre à la liste de courses => edit_list(action="add", item="beurre", list="liste de courses")
  plain/it: |
    Chiudi le tapparelle in cucina => close(device="tapparelle", place="cucina")
    Metti in pausa la musica => control_media(action="pause")
  plain/nl: |
    Zet de lamp in de woonkamer aan => turn_on(device="lamp", place="woonkamer")
    Doe de achterdeur op slot => lock(device="achterdeur")
