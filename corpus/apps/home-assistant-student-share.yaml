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
  - name: set_light
    description: Set the brightness or color of lights.
    parameters:
      device: {type: string, description: "Name or kind"}
      place: {type: string, description: "Room or floor"}
      brightness: {type: integer, minimum: 0, maximum: 100, description: "Percent"}
      color: {enum: ["red", "orange", "yellow", "green", "turquoise", "blue", "purple", "pink", "brown", "white", "warm white", "cool white"], description: "Color"}
      kelvin: {type: integer, minimum: 1000, maximum: 10000, description: "Color temperature"}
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
    turn on priya's fairy lights => turn_on(device="priya's fairy lights")
    turn the extractor fan on => turn_on(device="extractor fan")
    power off the 3D printer => turn_off(device="3D printer")
    enable guest mode => turn_on(device="guest mode")
    deactivate the bug zapper => turn_off(device="bug zapper")
    lock the bike shed => lock(device="bike shed")
    unlock the Nuki => unlock(device="Nuki")
    turn off the lock => turn_off(device="lock")
    set the lava lamp to orange => set_light(device="lava lamp", color="orange")
    make the desk light cool white => set_light(device="desk light", color="cool white")
    set the tower fan to 75% => set_fan_speed(device="tower fan", percent=75)
    play lofi beats in here => play_media(query="lofi beats", place="here")
    skip the track on tom's echo => control_media(action="next", device="tom's echo")
    add bin bags to the house list => edit_list(action="add", item="bin bags", list="house list")
    add a task to email the landlord => edit_list(action="add", item="email the landlord")
    on the Aldi list add instant noodles => edit_list(action="add", item="instant noodles", list="Aldi list")
    put salt and vinegar crisps on the party list => edit_list(action="add", item="salt and vinegar crisps", list="party list")
    complete clean the oven in my tasks => edit_list(action="complete", item="clean the oven", list="tasks")
    delete oat milk from groceries => edit_list(action="remove", item="oat milk", list="groceries")
    is the washing machine done => get_state(device="washing machine")
    is the oven off => get_state(device="oven", state="off")
    let everyone know the pizza is here => broadcast(message="the pizza is here")
    get the roomba going => vacuum(action="start", device="roomba")
    cancel the timer in the kitchen => control_timer(action="cancel", label="kitchen")
  heard: |
    hey can you like turn off the hall way light => turn_off(device="hall way light")
    pomodoro timer twenty five minutes => start_timer(length="twenty five minutes", label="pomodoro")
    turn on socket number three => turn_on(device="socket number three")
    Lights. Thirty percent. => set_light(device="Lights", brightness=30)
    whats the whether outside => get_weather()
    restart the why fie plug no just turn it off => turn_off(device="why fie plug")
  fragment: |
    fan off => turn_off(device="fan")
    quieter please => adjust(setting="volume", direction="down")
    previous => control_media(action="previous")
  implied: |
    crank the speaker up => adjust(setting="volume", direction="up", device="speaker")
    silence the telly => control_media(action="mute", device="telly")
    fire up the kettle => turn_on(device="kettle")
    make the fan go faster => adjust(setting="speed", direction="up", device="fan")
    the vacuum is doing my head in, send it away to charge => vacuum(action="dock", device="vacuum")
  numbers: |
    reduce the ceiling light by 20 percent => adjust(setting="brightness", direction="down", device="ceiling light", amount=20)
    shorten the pasta timer by 30 seconds => control_timer(action="remove time", label="pasta", length="30 seconds")
  several: |
    lights off and play rain sounds => turn_off(device="lights"); play_media(query="rain sounds")
    turn off everything in the lounge except the router => turn_off(device="everything", place="lounge", excluding="router")
  follow_up: |
    add hummus to the shopping list => edit_list(action="add", item="hummus", list="shopping list") || and pitta => edit_list(action="add", item="pitta", list="shopping list")
    turn on the heater => turn_on(device="heater") || actually switch it off => turn_off(device="heater")
  negated: |
    dont turn my lamp off im still reading => none
  mention: |
    someone keeps unlocking the back door => none
  off_topic: |
    write my essay on the cold war => none
  plain/de: |
    Schalte den Ventilator ein => turn_on(device="Ventilator")
    Nächstes Lied => control_media(action="next")
  negated/de: |
    Mach das Licht bitte nicht aus => none
  plain/es: |
    ¿Está encendida la luz de la cocina? => get_state(device="luz de la cocina", state="on")
    Pasa la aspiradora por el pasillo => vacuum(action="start", place="pasillo")
  plain/fr: |
    Mets la lumière à 50 pour cent => set_light(device="lumière", brightness=50)
  negated/fr: |
    N'éteins pas la télé => none
  plain/it: |
    Aggiungi il caffè alla lista della spesa => edit_list(action="add", item="caffè", list="lista della spesa")
    Imposta un timer di otto minuti => start_timer(length="otto minuti")
  plain/nl: |
    Zet een timer voor een kwartier => start_timer(length="een kwartier")
    Maak de bureaulamp rood => set_light(device="bureaulamp", color="red")
