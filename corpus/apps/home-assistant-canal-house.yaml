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
  plain/de: |
    Mach bitte die Leselampe an => turn_on(device="Leselampe")
    Kannst du die Kaffeemaschine ausmachen? => turn_off(device="Kaffeemaschine")
    Schalte alle Lampen außer der Nachttischlampe aus => turn_off(device="alle Lampen", excluding="Nachttischlampe")
    Lass die Jalousie im Büro runter => close(device="Jalousie", place="Büro")
    Zieh die Vorhänge auf => open(device="Vorhänge")
    Fahr die Markise auf 70 Prozent => set_position(device="Markise", percent=70)
    Halt den Rollladen an => stop(device="Rollladen")
    Sperr die Werkstatttür auf => unlock(device="Werkstatttür")
    Färbe die Lichterkette grün => set_light(device="Lichterkette", color="green")
    Deckenventilator auf 25 Prozent => set_fan_speed(device="Deckenventilator", percent=25)
    Stell die Lautstärke im Esszimmer auf 45 => set_volume(place="Esszimmer", percent=45)
    Mach es im Gästezimmer zwei Grad wärmer => adjust(setting="temperature", direction="up", place="Gästezimmer", amount=2)
    Dimm das Flurlicht etwas => adjust(setting="brightness", direction="down", device="Flurlicht")
    Pausiere das Küchenradio => control_media(action="pause", device="Küchenradio")
    Spiel die Musik weiter => control_media(action="resume")
    Schick den Saugroboter in die Ladestation => vacuum(action="dock", device="Saugroboter")
    Hak Spülmittel auf der Drogerieliste ab => edit_list(action="complete", item="Spülmittel", list="Drogerieliste")
    Verlängere den Nudeltimer um drei Minuten => control_timer(action="add time", label="Nudeltimer", length="drei Minuten")
    Wie lange läuft der Timer noch? => control_timer(action="status")
    Sind oben noch Fenster offen? => get_state(device="Fenster", place="oben", state="open")
    Wie warm ist es im Wintergarten? => get_temperature(place="Wintergarten")
    Regnet es draußen? => get_weather()
    Sag allen Bescheid: Das Taxi ist da => broadcast(message="Das Taxi ist da")
  mention/de: |
    Die Heizung war gestern viel zu laut => none
  plain/nl: |
    Wil je de schemerlamp aandoen? => turn_on(device="schemerlamp")
    Zet de afzuigkap maar uit => turn_off(device="afzuigkap")
    Laat de rolluiken op zolder zakken => close(device="rolluiken", place="zolder")
    Zet het zonnescherm op 30 procent => set_position(device="zonnescherm", percent=30)
    Stop het rolgordijn => stop(device="rolgordijn")
    Haal de schuurdeur van het slot => unlock(device="schuurdeur")
    Dim de spotjes in de gang naar 20 procent => set_light(device="spotjes", place="gang", brightness=20)
    Zet de tv wat harder => adjust(setting="volume", direction="up", device="tv")
    Pauzeer de speaker in de serre => control_media(action="pause", device="speaker", place="serre")
    Speel Doe Maar in de keuken => play_media(query="Doe Maar", place="keuken")
    Stuur de grasmaaier terug naar het laadstation => mower(action="dock", device="grasmaaier")
    Haal hagelslag van de boodschappenlijst => edit_list(action="remove", item="hagelslag", list="boodschappenlijst")
    Annuleer alle timers => control_timer(action="cancel all")
    Zit de voordeur op slot? => get_state(device="voordeur", state="locked")
    Wat voor weer is het? => get_weather()
    Hoe laat is het nu? => get_time()
    Roep om dat het eten klaar is => broadcast(message="het eten klaar is")
  negated/nl: |
    Doe de tuinverlichting nog niet uit => none
