language: nl
tools:
  - name: media_play
    description: Start something by title, artist or channel.
    parameters:
      what: {type: string, required: true}
      device: &d {enum: [tv, keukenspeaker, slaapkamerspeaker, versterker]}
  - name: media_control
    description: Transport keys for what is already playing.
    parameters:
      command: {enum: [pause, resume, next, previous], required: true}
      device: *d
  - name: volume_to
    description: Exact volume.
    parameters:
      level: {type: integer, minimum: 0, maximum: 50, required: true}
      device: *d
  - name: volume_up
    description: A bit louder.
    parameters: &o
      device: *d
  - name: volume_down
    description: A bit quieter.
    parameters: *o
  - name: tv_subtitles
    description: Choose the subtitles.
    parameters:
      language: {enum: [Dutch, English, French, German, Turkish, "off"], required: true}
  - name: door_lock
    description: Lock a door.
    parameters: &k
      door: {enum: [voordeur, balkondeur, berging, fietsenhok], required: true}
  - name: door_unlock
    description: Unlock a door.
    parameters: *k
  - name: door_status
    description: Tell whether a door is locked.
    parameters: *k
  - name: robot_clean
    description: Start the cleaning robot.
    parameters:
      rooms: {type: array, items: {enum: [woonkamer, keuken, hal, slaapkamer, badkamer]}}
      mop: {type: boolean, description: "True if the user asks for wet cleaning; otherwise omit."}
  - name: robot_home
    description: Send the cleaning robot to its dock.
    parameters: {}
  - name: ceiling_fan
    description: Ceiling fan speed, 0 for off.
    parameters:
      speed: {type: integer, minimum: 0, maximum: 5, required: true}
  - name: appliance_time_left
    description: How long an appliance still has to run.
    parameters:
      appliance: {enum: [washing machine, dryer, dishwasher], required: true}
requests:
  plain: |
    Zet Wie is de Mol op de tv => media_play(what="Wie is de Mol", device="tv")
    Draai wat van Stromae op de keukenspeaker => media_play(what="Stromae", device="keukenspeaker")
    Zet de televisie even op pauze => media_control(command="pause", device="tv")
    Sla dit nummer over => media_control(command="next")
    Zet de versterker op volume 18 => volume_to(level=18, device="versterker")
    Mag de keukenspeaker wat harder? => volume_up(device="keukenspeaker")
    Ik wil Engelse ondertiteling => tv_subtitles(language="English")
    Sluit de berging af => door_lock(door="berging")
    Haal het fietsenhok van het slot => door_unlock(door="fietsenhok")
    Zit de balkondeur op slot? => door_status(door="balkondeur")
    Stuur de robot terug naar zijn oplader => robot_home()
    Zet de plafondventilator op stand 2 => ceiling_fan(speed=2)
    Hoelang moet de droger nog => appliance_time_left(appliance="dryer")
  bare: |
    zachter => volume_down()
    luider => volume_up()
    verder afspelen => media_control(command="resume")
    ga maar stofzuigen => robot_clean()
  long: |
    De onderbuurman heeft al twee keer tegen het plafond gebonkt, draai de versterker een stukje terug. => volume_down(device="versterker")
    Ik lig al in bed en heb geen zin om eruit te gaan, heb ik de voordeur wel afgesloten? => door_status(door="voordeur")
    Mijn schoonmoeder kijkt mee en die kan geen Nederlands lezen, zet de ondertitels op Turks => tv_subtitles(language="Turkish")
    De hond is doodsbang voor die stofzuiger, laat hem alsjeblieft teruggaan naar zijn station. => robot_home()
  fragment: |
    volgende aflevering => media_control(command="next")
    voordeur op slot? => door_status(door="voordeur")
    hal dweilen => robot_clean(rooms=["hal"], mop=True)
    Nederlandse ondertitels => tv_subtitles(language="Dutch")
    vorige nummer => media_control(command="previous")
    ondertitels uit => tv_subtitles(language="off")
    voordeur ontgrendelen => door_unlock(door="voordeur")
    tv zachter => volume_down(device="tv")
    ventilator uit => ceiling_fan(speed=0)
    resttijd vaatwasser => appliance_time_left(appliance="dishwasher")
  heard: |
    tee vee op tweeëntwintig volume => volume_to(level=22, device="tv")
    zet eh studio brussel op => media_play(what="studio brussel")
    balkon deur op slot doen => door_lock(door="balkondeur")
    slaap kamer spieker pauze => media_control(command="pause", device="slaapkamerspeaker")
  implied: |
    Ik versta niks van de tv, hij staat zo zacht => volume_up(device="tv")
    Is de was al bijna klaar? => appliance_time_left(appliance="washing machine")
    ventilator op z'n hardst => ceiling_fan(speed=5)
    De keukenvloer plakt, laat de robot er nat overheen gaan => robot_clean(rooms=["keuken"], mop=True)
  numbers: |
    geluid op zevenendertig => volume_to(level=37)
    ventilator in de derde stand => ceiling_fan(speed=3)
  list: |
    Zuig de hal en de woonkamer => robot_clean(rooms=["hal", "woonkamer"])
    badkamer, keuken en hal dweilen => robot_clean(rooms=["badkamer", "keuken", "hal"], mop=True)
    alles zuigen behalve de slaapkamer => robot_clean(rooms=["woonkamer", "keuken", "hal", "badkamer"])
  several: |
    Doe alle deuren op slot behalve de voordeur => door_lock(door="balkondeur"); door_lock(door="berging"); door_lock(door="fietsenhok")
    Speel regengeluiden op de slaapkamerspeaker, volume 8 => media_play(what="regengeluiden", device="slaapkamerspeaker"); volume_to(level=8, device="slaapkamerspeaker")
    tv pauzeren en de voordeur van het slot => media_control(command="pause", device="tv"); door_unlock(door="voordeur")
    wanneer zijn de wasmachine en de afwasmachine klaar => appliance_time_left(appliance="washing machine"); appliance_time_left(appliance="dishwasher")
    keukenspeaker zachter, versterker harder => volume_down(device="keukenspeaker"); volume_up(device="versterker")
  correction: |
    Duitse ondertitels, sorry, Franse => tv_subtitles(language="French")
  missing: |
    op slot doen => door_lock(door=...) || het fietsenhok => door_lock(door="fietsenhok")
    speel iets af op de versterker => media_play(what=..., device="versterker")
  follow_up: |
    is de berging afgesloten => door_status(door="berging") || maak hem maar open => door_unlock(door="berging")
    ventilator op 4 => ceiling_fan(speed=4) || toch maar op 1 => ceiling_fan(speed=1)
  context: |
    zet die wat harder @{playing_on: slaapkamerspeaker} => volume_up(device="slaapkamerspeaker")
  near_miss: |
    Start de wasmachine op 40 graden => none
    Neem het journaal van acht uur op => none
    Hoe vol is de accu van de robot? => none
    Licht in de hal aan => none
  off_topic: |
    hoe laat gaat de bakker open => none
  absent: |
    Doe de achterdeur op slot => none
    Spaanse ondertitels graag => none
    hoelang moet de oven nog => none
  negated: |
    Niet pauzeren, ik luister gewoon door => none
  mention: |
    Vorige maand is er bij de buren in de berging ingebroken => none
  out_of_range: |
    tv-volume op 85 => none
