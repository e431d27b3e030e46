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
    Would you put the big light on => turn_on(device="big light")
    Please switch off the electric blanket => turn_off(device="electric blanket")
    Turn the fan in the conservatory off => turn_off(device="fan", place="conservatory")
    Lock the front door lock => lock(device="front door lock")
    Unlock the door => unlock(device="door")
    Open the sitting room curtains => open(device="sitting room curtains")
    Set the temperature to 21 degrees => set_temperature(degrees=21)
    Set the spare room to 17 degrees => set_temperature(place="spare room", degrees=17)
    How warm is it in here? => get_temperature(place="here")
    What is the hall thermostat reading? => get_temperature(device="hall thermostat")
    Did I leave the iron on? => get_state(device="iron", state="on")
    Are all the doors locked? => get_state(device="all the doors", state="locked")
    Where is Margaret? => get_state(device="Margaret")
    What's on my shopping list? => get_state(device="shopping list")
    What day is it today => get_date()
    Have you got the time? => get_time()
    Put ring the surgery on my to-do list => edit_list(action="add", item="ring the surgery", list="to-do list")
    Mark collect prescription as done => edit_list(action="complete", item="collect prescription")
    Take marmalade off the shopping list => edit_list(action="remove", item="marmalade", list="shopping list")
    Pause the timer => control_timer(action="pause")
    Resume my baking timer => control_timer(action="resume", label="baking")
    How long is left on the potatoes? => control_timer(action="status", label="potatoes")
    Cancel all my timers => control_timer(action="cancel all")
    Stop the timer => control_timer(action="cancel")
    Cancel the 20 minute timer => control_timer(action="cancel", label="20 minute")
    Tell the hoover to go home => vacuum(action="dock", device="hoover")
    Stop the vacuum => stop(device="vacuum")
  implied: |
    I'm cold => adjust(setting="temperature", direction="up")
    I need to buy teabags => edit_list(action="add", item="teabags")
    Give the scones another two minutes => control_timer(action="add time", label="scones", length="two minutes")
    Clean the floor in the dining room => vacuum(action="start", place="dining room")
    Turn the heating down => adjust(setting="temperature", direction="down", device="heating")
  long: |
    I'm off to bed now dear, so could you turn off all the lights in the house => turn_off(device="all the lights", place="house")
    I've just put a cake in, let me know when forty minutes are up => start_timer(length="forty minutes")
    My eyes aren't what they were, please put the armchair lamp up to 90 percent => set_light(device="armchair lamp", brightness=90)
  numbers: |
    Set a timer for half an hour for the washing => start_timer(length="half an hour", label="washing")
    Count down 90 seconds => start_timer(length="90 seconds")
    Put the heating on nineteen and a half => set_temperature(device="heating", degrees=19.5)
  several: |
    Add eggs, custard and brown bread to the list => edit_list(action="add", item="eggs"); edit_list(action="add", item="custard"); edit_list(action="add", item="brown bread")
    Lock the front door and the back door => lock(device="front door"); lock(device="back door")
  missing: |
    Set the thermostat => set_temperature(device="thermostat", degrees=...) || twenty => set_temperature(device="thermostat", degrees=20)
    Start a tea timer => start_timer(length=..., label="tea")
  negated: |
    Please don't cancel the timer => none
    Never mind => none
  mention: |
    The carer turned the heating up this morning => none
  off_topic: |
    Ring my daughter => none
    Thank you, that's lovely => none
  plain/de: |
    Stell einen Timer auf fünf Minuten => start_timer(length="fünf Minuten")
    Setz Milch auf die Einkaufsliste => edit_list(action="add", item="Milch", list="Einkaufsliste")
    Stell die Heizung im Bad auf 23 Grad => set_temperature(device="Heizung", place="Bad", degrees=23)
  plain/es: |
    Añade arroz a la lista de la compra => edit_list(action="add", item="arroz", list="lista de la compra")
    Cancela el temporizador => control_timer(action="cancel")
  plain/fr: |
    Mets un minuteur de vingt minutes => start_timer(length="vingt minutes")
    Lance l'aspirateur => vacuum(action="start", device="aspirateur")
  plain/it: |
    Quanto manca al timer? => control_timer(action="status")
    Chiudi a chiave la porta => lock(device="porta")
  plain/nl: |
    Hoe warm is het in de slaapkamer? => get_temperature(place="slaapkamer")
    Zet kaas op de boodschappenlijst => edit_list(action="add", item="kaas", list="boodschappenlijst")
