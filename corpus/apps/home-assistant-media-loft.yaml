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
    Turn on the projector => turn_on(device="projector")
    Pause => control_media(action="pause")
    Pause the music in the studio => control_media(action="pause", place="studio")
    Unpause the Shield => control_media(action="resume", device="Shield")
    Continue playing on the terrace speakers => control_media(action="resume", device="terrace speakers")
    Skip to the next song in the gym => control_media(action="next", place="gym")
    Mute => control_media(action="mute")
    Set the receiver volume to 55% => set_volume(device="receiver", percent=55)
    Set the terrace speakers to 10% => set_volume(device="terrace speakers", percent=10)
    Turn up the volume by 15 => adjust(setting="volume", direction="up", amount=15)
    Increase the volume of the turntable amp to 65 => set_volume(device="turntable amp", percent=65)
    Lower the volume on the mezzanine => adjust(setting="volume", direction="down", place="mezzanine")
    Play Kind of Blue => play_media(query="Kind of Blue")
    Put on the album Rumours in the gym => play_media(query="Rumours", place="gym")
    I want to watch Planet Earth on the big screen => play_media(query="Planet Earth", device="big screen")
    Play my workout playlist => play_media(query="workout playlist")
    Start movie night => turn_on(device="movie night")
    Set the key light to 5600 kelvin => set_light(device="key light", kelvin=5600)
    Turn the Nanoleaf green => set_light(device="Nanoleaf", color="green")
    Turn on the cove lighting at 40% => set_light(device="cove lighting", brightness=40)
    Set the bar lights to red at 80 percent => set_light(device="bar lights", brightness=80, color="red")
    Draw the blackout curtains shut => close(device="blackout curtains")
    Set the skylight shade to 70% => set_position(device="skylight shade", percent=70)
    What's playing on the Shield? => get_state(device="Shield")
    Add Blade Runner to the watch list => edit_list(action="add", item="Blade Runner", list="watch list")
  implied: |
    That's way too loud => adjust(setting="volume", direction="down")
    Bring the sound back on the receiver => control_media(action="unmute", device="receiver")
    Brighten the studio => adjust(setting="brightness", direction="up", place="studio")
    Hold the movie a second, somebody's at the door => control_media(action="pause")
    Play the music again => control_media(action="resume")
    Gym speaker to half volume => set_volume(device="Gym speaker", percent=50)
  heard: |
    turn of the x box => turn_off(device="x box")
    uh set volume to twenty two => set_volume(percent=22)
    play the beetles on the kitchen display => play_media(query="the beetles", device="kitchen display")
  fragment: |
    next episode => control_media(action="next")
    party mode => turn_on(device="party mode")
    everything off in the studio => turn_off(device="everything", place="studio")
  several: |
    Turn on the TV and dim the sconces to 5% => turn_on(device="TV"); set_light(device="sconces", brightness=5)
    Pause the Shield and turn the lights on => control_media(action="pause", device="Shield"); turn_on(device="lights")
  correction: |
    Don't pause it, just mute the TV => control_media(action="mute", device="TV")
  follow_up: |
    Pause the gym speaker => control_media(action="pause", device="gym speaker") || okay carry on => control_media(action="resume", device="gym speaker")
    Make the neon sign pink => set_light(device="neon sign", color="pink") || dimmer => adjust(setting="brightness", direction="down", device="neon sign")
  negated: |
    Don't skip this one => none
  mention: |
    We watched that on the projector last week => none
  near_miss: |
    Who directed Alien => none
    Cancel my Netflix subscription => none
  out_of_range: |
    Volume to 300 => none
  plain/de: |
    Spiel Kraftwerk im Wohnzimmer => play_media(query="Kraftwerk", place="Wohnzimmer")
    Schalte den Fernseher stumm => control_media(action="mute", device="Fernseher")
  plain/es: |
    Siguiente canción en la cocina => control_media(action="next", place="cocina")
    Pon las luces en azul => set_light(device="luces", color="blue")
  plain/fr: |
    Monte le son => adjust(setting="volume", direction="up")
    Mets la télé en pause => control_media(action="pause", device="télé")
    Joue du Daft Punk => play_media(query="Daft Punk")
  plain/it: |
    Accendi la TV in soggiorno => turn_on(device="TV", place="soggiorno")
    Abbassa il volume => adjust(setting="volume", direction="down")
  plain/nl: |
    Zet het volume van de radio op 20 => set_volume(device="radio", percent=20)
    Hervat de muziek => control_media(action="resume")
