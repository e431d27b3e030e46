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
  plain/es: |
    Prende la lámpara de pie, por favor => turn_on(device="lámpara de pie")
    Apaga el aire acondicionado del despacho => turn_off(device="aire acondicionado del despacho")
    Baja los estores en la planta de arriba => close(device="estores", place="planta de arriba")
    Para el toldo => stop(device="toldo")
    Desbloquea la cerradura del trastero => unlock(device="cerradura del trastero")
    Pon el flexo al 80 por ciento => set_light(device="flexo", brightness=80)
    Sube un poco la tele => adjust(setting="volume", direction="up", device="tele")
    Reanuda la música en el patio => control_media(action="resume", place="patio")
    Pon algo de Rosalía en el altavoz => play_media(query="Rosalía", device="altavoz")
    ¿Cuánto le queda al temporizador? => control_timer(action="status")
    ¿Qué temperatura hace en el comedor? => get_temperature(place="comedor")
    ¿A qué día estamos? => get_date()
  negated/es: |
    No abras la cancela todavía => none
  plain/fr: |
    Tu peux allumer le plafonnier du bureau ? => turn_on(device="plafonnier du bureau")
    Coupe le sèche-serviettes => turn_off(device="sèche-serviettes")
    Remonte les stores dans la véranda => open(device="stores", place="véranda")
    Mets le volet de la cuisine à 40 % => set_position(device="volet de la cuisine", percent=40)
    Arrête le store banne => stop(device="store banne")
    Mets la guirlande en violet => set_light(device="guirlande", color="purple")
    Règle le volume de l'enceinte sur 30 => set_volume(device="enceinte", percent=30)
    Baisse le chauffage d'un degré => adjust(setting="temperature", direction="down", device="chauffage", amount=1)
    Passe au morceau suivant => control_media(action="next")
    Renvoie la tondeuse à sa base => mower(action="dock", device="tondeuse")
    Enlève farine de la liste de courses => edit_list(action="remove", item="farine", list="liste de courses")
    Mets le minuteur en pause => control_timer(action="pause")
    Il fait quel temps dehors ? => get_weather()
    Annonce que le dîner est servi => broadcast(message="le dîner est servi")
  plain/it: |
    Puoi accendere la piantana? => turn_on(device="piantana")
    Spegni lo scaldabagno in mansarda => turn_off(device="scaldabagno", place="mansarda")
    Tira su le veneziane => open(device="veneziane")
    Porta la tenda da sole al 55 per cento => set_position(device="tenda da sole", percent=55)
    Sblocca il portoncino => unlock(device="portoncino")
    Metti il ventilatore al 70 per cento => set_fan_speed(device="ventilatore", percent=70)
    Aumenta la luminosità in taverna => adjust(setting="brightness", direction="up", place="taverna")
    Togli l'audio al televisore => control_media(action="mute", device="televisore")
    Fai partire Battisti in terrazza => play_media(query="Battisti", place="terrazza")
    Passa l'aspirapolvere in corridoio => vacuum(action="start", place="corridoio")
    Annulla il timer della pasta => control_timer(action="cancel", label="pasta")
    La basculante è chiusa? => get_state(device="basculante", state="closed")
    Quanti gradi ci sono in cameretta? => get_temperature(place="cameretta")
  mention/it: |
    Stanotte il cancello cigolava => none
