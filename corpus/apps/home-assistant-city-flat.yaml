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
    Turn off the bedside lamp => turn_off(device="bedside lamp")
    Can you switch the espresso machine on? => turn_on(device="espresso machine")
    Dim the sofa lamp to 15 percent => set_light(device="sofa lamp", brightness=15)
    Set the bedroom brightness to 70% => set_light(place="bedroom", brightness=70)
    Change the lights in the lounge to warm white => set_light(device="lights", place="lounge", color="warm white")
    Lower the balcony blind => close(device="balcony blind")
    Raise the blinds => open(device="blinds")
    Resume the music => control_media(action="resume")
    Go back to the previous track on the Sonos => control_media(action="previous", device="Sonos")
    Unmute the soundbar => control_media(action="unmute", device="soundbar")
    Turn the kitchen radio down => adjust(setting="volume", direction="down", device="kitchen radio")
    Turn the Sonos down to 20% => set_volume(device="Sonos", percent=20)
    Play some bossa nova in the kitchen => play_media(query="bossa nova", place="kitchen")
    Vacuum the hallway => vacuum(action="start", place="hallway")
    What's the temperature in the bedroom? => get_temperature(place="bedroom")
    What's the weather like? => get_weather()
    What time is it => get_time()
    Which lights are on? => get_state(device="lights", state="on")
    Check off coriander on my groceries list => edit_list(action="complete", item="coriander", list="groceries list")
    Cancel the rice timer => control_timer(action="cancel", label="rice")
    Turn off the music => turn_off(device="music")
  heard: |
    um turn on the the desk lamp please => turn_on(device="desk lamp")
    set the bath room light to forty five percent => set_light(device="bath room light", brightness=45)
    next track on the lounge speaker. => control_media(action="next", device="lounge speaker")
    switch of the towel rail => turn_off(device="towel rail")
  implied: |
    Dim the lights => adjust(setting="brightness", direction="down", device="lights")
    Make it a bit warmer in the lounge => adjust(setting="temperature", direction="up", place="lounge")
    Put the reading light on full => set_light(device="reading light", brightness=100)
    Do I need an umbrella today? => get_weather()
    I don't like this song, play the next one => control_media(action="next")
    Stop the music in the bathroom => control_media(action="pause", place="bathroom")
  fragment: |
    bedroom lights blue => set_light(device="bedroom lights", color="blue")
    volume 40 => set_volume(percent=40)
    3 minute egg timer => start_timer(length="3 minute", label="egg")
  correction: |
    Turn on the hall light, no wait, the bathroom light => turn_on(device="bathroom light")
    Heating to 22, actually make that 20.5 => set_temperature(device="Heating", degrees=20.5)
  several: |
    Turn the lights off in the kitchen and the hallway => turn_off(device="lights", place="kitchen"); turn_off(device="lights", place="hallway")
    Close the blinds and set the lamp to 10% => close(device="blinds"); set_light(device="lamp", brightness=10)
  missing: |
    Turn it on => turn_on(device=...) || the kettle => turn_on(device="kettle")
    Change the volume => set_volume(percent=...)
  follow_up: |
    Switch on the lights in the study => turn_on(device="lights", place="study") || and in the bedroom => turn_on(device="lights", place="bedroom")
    Set the Sonos volume to 30 => set_volume(device="Sonos", percent=30) || a little louder => adjust(setting="volume", direction="up", device="Sonos")
  negated: |
    Do not turn the heating off => none
  mention: |
    My neighbour plays jazz all night long => none
    I might get a robot vacuum for my mum => none
  near_miss: |
    Rename the sofa lamp to corner lamp => none
  off_topic: |
    Book me a taxi to the station => none
  plain/de: |
    Stell die Stehlampe auf 30 Prozent => set_light(device="Stehlampe", brightness=30)
    Mach die Musik leiser => adjust(setting="volume", direction="down")
  plain/es: |
    Sube la persiana del dormitorio => open(device="persiana del dormitorio")
    Pon el volumen al 35 por ciento => set_volume(percent=35)
  plain/fr: |
    Allume la lampe de chevet => turn_on(device="lampe de chevet")
    Quelle température fait-il dans le salon ? => get_temperature(place="salon")
  plain/it: |
    Imposta la luce del bagno al 60 per cento => set_light(device="luce del bagno", brightness=60)
    Che ore sono? => get_time()
  plain/nl: |
    Volgend nummer => control_media(action="next")
    Zet de verwarming op 19 graden => set_temperature(device="verwarming", degrees=19)
