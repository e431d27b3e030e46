language: it
closing: true
tools:
  - name: operate
    description: Turn on, turn off or check something.
    parameters:
      action: {enum: [turn_on, turn_off, check], required: true}
      name: {enum: [radio della cucina, piantana, stufetta, stufetta del bagno, abat-jour], description: "One device."}
      room: &r {enum: [cucina, soggiorno, bagno, camera, camera degli ospiti, studio]}
      floor: &f {enum: [seminterrato, piano terra, mansarda]}
      kind: {enum: [lights, fans, sockets], description: "If no device is named."}
  - name: brightness_to
    description: Set brightness.
    parameters: {percent: {type: integer, required: true}, room: *r}
  - name: brightness_by
    description: Brighten or dim.
    parameters: {direction: &d {enum: [up, down], required: true}, percent: {type: integer}, room: *r}
  - name: colour
    description: Colour the lights.
    parameters: {colour: {enum: [rosso, giallo, verde, verde acqua, bianco, bianco caldo], required: true}, room: *r}
  - name: shutters
    description: Open or close shutters.
    parameters: {open: {type: boolean, required: true}, room: *r, floor: *f}
  - name: lock
    description: Lock, unlock or check a door.
    parameters: {action: {enum: [lock, unlock, check], required: true}, door: {enum: [portone, cancello, cancello sul retro], required: true}}
  - name: heating_to
    description: Set the temperature.
    parameters: {degrees: {type: number, required: true}, room: *r}
  - name: heating_by
    description: Warmer or cooler.
    parameters: {direction: *d, degrees: {type: number}, room: *r}
  - name: temperature
    description: Read the indoor temperature.
    parameters: {room: *r}
requests:
  plain: |
    Spegnimi la radio della cucina => operate(action="turn_off", name="radio della cucina")
    Riaccendi la radio della cucina => operate(action="turn_on", name="radio della cucina")
    È rimasta accesa la radio della cucina? => operate(action="check", name="radio della cucina")
    Stacca le prese della cucina => operate(action="turn_off", room="cucina", kind="sockets")
    Mi accendi la stufetta del bagno? => operate(action="turn_on", name="stufetta del bagno")
    Fammi luce in bagno => operate(action="turn_on", room="bagno", kind="lights")
    La stufetta puoi spegnerla => operate(action="turn_off", name="stufetta")
    Girano ancora i ventilatori in mansarda? => operate(action="check", floor="mansarda", kind="fans")
    Fai partire il ventilatore nella stanza degli ospiti => operate(action="turn_on", room="camera degli ospiti", kind="fans")
    Tira su le tapparelle in salotto => shutters(open=true, room="soggiorno")
    Tira giù le tapparelle in salotto => shutters(open=false, room="soggiorno")
    Dai una mandata al portone => lock(action="lock", door="portone")
    Il portone è chiuso a chiave? => lock(action="check", door="portone")
    Sbloccami il cancello sul retro => lock(action="unlock", door="cancello sul retro")
    Potresti bloccare il cancello? => lock(action="lock", door="cancello")
    Fai le luci gialle nello studio => colour(colour="giallo", room="studio")
    Quanti gradi segna la camera? => temperature(room="camera")
    Che temperatura abbiamo qua dentro? => temperature()
  fragment: |
    via tutte le luci => operate(action="turn_off", kind="lights")
    accendere piantana => operate(action="turn_on", name="piantana")
    ventilatore spento qui, grazie => operate(action="turn_off", kind="fans")
    spegnere luci pianterreno => operate(action="turn_off", floor="piano terra", kind="lights")
    camera verde acqua => colour(colour="verde acqua", room="camera")
    luci verdi qui => colour(colour="verde")
    bianco caldo in soggiorno => colour(colour="bianco caldo", room="soggiorno")
    giù tutte le serrande => shutters(open=false)
    aprire tapparelle mansarda => shutters(open=true, floor="mansarda")
    luce un filo più soffusa => brightness_by(direction="down")
    più caldo nello studio => heating_by(direction="up", room="studio")
  numbers: |
    Abbassa la luce dello studio al 30 per cento => brightness_to(percent=30, room="studio")
    Luce dello studio giù del 30 per cento => brightness_by(direction="down", percent=30, room="studio")
    aumenta la luminosità del dieci per cento => brightness_by(direction="up", percent=10)
    luminosità su fino a ottanta => brightness_to(percent=80)
    Alza i termosifoni a 22 gradi => heating_to(degrees=22)
    Alza i termosifoni di 2 gradi => heating_by(direction="up", degrees=2)
    mezzo grado in meno in camera => heating_by(direction="down", degrees=0.5, room="camera")
    Vorrei diciannove gradi nella camera degli ospiti => heating_to(degrees=19, room="camera degli ospiti")
  heard: |
    ehm spegni l'abat jour in camera => operate(action="turn_off", name="abat-jour", room="camera")
    senti ma la piantana e spenta o no => operate(action="check", name="piantana")
    attiva un po le prese giu nel seminterrato => operate(action="turn_on", floor="seminterrato", kind="sockets")
    ho bloccato il cancello sul retro o no => lock(action="check", door="cancello sul retro")
  several: |
    Chiudi a chiave tutto tranne il portone => lock(action="lock", door="cancello"); lock(action="lock", door="cancello sul retro")
    Spegni la piantana e accendi l'abat-jour => operate(action="turn_off", name="piantana"); operate(action="turn_on", name="abat-jour")
    abbassa le tapparelle di bagno e cucina => shutters(open=false, room="bagno"); shutters(open=false, room="cucina")
  correction: |
    Blocca il portone, anzi no, sbloccalo => lock(action="unlock", door="portone")
    In cucina luci non rosse ma bianche => colour(colour="bianco", room="cucina")
  missing: |
    Cambia colore alle luci del bagno => colour(room="bagno", colour=...) || rosse => colour(room="bagno", colour="rosso")
  follow_up: |
    Quanto fa caldo in soggiorno? => temperature(room="soggiorno") || abbassa di un grado => heating_by(direction="down", degrees=1, room="soggiorno")
  absent: |
    Accendimi il forno della cucina => none
    Fammi luce nel fienile => none
    Sbloccami il telefono => none
  near_miss: |
    Abbassa il volume al 30 per cento => none
    Tira su lo schienale del letto => none
  negated: |
    Non spegnere la stufetta del bagno => none
    il cancello non sbloccarlo => none
  mention: |
    Il nonno teneva i termosifoni a 24 gradi => none
    Stamattina Giulia ha tirato su le tapparelle => none
