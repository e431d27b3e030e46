language: it
tools:
  - name: light.switch
    description: Turn lighting on or off.
    parameters:
      state: {enum: ["on", "off"], required: true}
      area: &a {enum: [soggiorno, cucina, camera da letto, cameretta, bagno, studio, taverna]}
  - name: climate.mode
    description: Choose what the heat pump does.
    parameters:
      mode: {enum: [heat, cool, dry, fan_only, "off"], required: true}
      area: *a
  - name: climate.target
    description: Set an exact temperature.
    parameters:
      celsius: {type: number, minimum: 15, maximum: 30, required: true}
      area: *a
  - name: climate.nudge
    description: Make it warmer or cooler than now.
    parameters:
      direction: {enum: [warmer, cooler], required: true}
      by: {type: number, default: 1, description: "Degrees, only if said."}
      area: *a
  - name: shutter.position
    description: Move roller shutters.
    parameters:
      open_percent: {type: integer, minimum: 0, maximum: 100, required: true, description: "0 is shut, 100 fully open."}
      area: *a
  - name: vacuum.clean
    description: Start the robot vacuum.
    parameters:
      areas: {type: array, items: *a}
      power: {enum: [quiet, normal, turbo]}
  - name: vacuum.dock
    description: Return the robot to its charger.
    parameters: {}
  - name: radio.play
    description: Play a radio station.
    parameters:
      station: {type: string}
      area: *a
  - name: radio.stop
    description: Stop the radio.
    parameters: {area: *a}
requests:
  plain: |
    Rinfresca un pochino la camera da letto => climate.nudge(direction="cooler", area="camera da letto")
    Lasciami la serranda del bagno aperta al 20 => shutter.position(open_percent=20, area="bagno")
    Sintonizzati su Radio Capital in taverna => radio.play(station="Radio Capital", area="taverna")
    Non lasciare la luce accesa in bagno => light.switch(state="off", area="bagno")
    Mi porterebbe lo studio a 20 gradi? => climate.target(celsius=20, area="studio")
    Accendimi la luce in taverna => light.switch(state="on", area="taverna")
    Puoi spegnere le luci del salotto? => light.switch(state="off", area="soggiorno")
    Metti il deumidificatore in bagno => climate.mode(mode="dry", area="bagno")
    Vorrei 22 gradi in cameretta => climate.target(celsius=22, area="cameretta")
    Alza la temperatura di 2 gradi => climate.nudge(direction="warmer", by=2)
    tira giù la serranda dello studio => shutter.position(open_percent=0, area="studio")
    Passa l'aspirapolvere in cucina => vacuum.clean(areas=["cucina"])
    Rimanda il robottino alla base => vacuum.dock()
    Fammi sentire Radio Popolare => radio.play(station="Radio Popolare")
    basta radio in cucina => radio.stop(area="cucina")
    Spegnere il condizionatore => climate.mode(mode="off")
  bare: |
    accendi la radio => radio.play()
    dai una pulita per terra => vacuum.clean()
    spegnimi la radio => radio.stop()
    luci accese => light.switch(state="on")
  long: |
    Il piccolo si è appena addormentato, quindi fai partire il robot ma in modalità silenziosa => vacuum.clean(power="quiet")
    Sono tornata adesso dal mare e non si respira, metti il clima in raffreddamento per favore => climate.mode(mode="cool")
    Stasera vengono gli amici per la partita a carte, mi porti la taverna a 20 gradi? => climate.target(celsius=20, area="taverna")
    Non voglio perdermi il notiziario mentre mi faccio la barba, metti Rai Radio 1 in bagno => radio.play(station="Rai Radio 1", area="bagno")
  fragment: |
    tapparelle su => shutter.position(open_percent=100)
    studio luce spenta => light.switch(state="off", area="studio")
    solo ventilazione => climate.mode(mode="fan_only")
    robot in carica => vacuum.dock()
  heard: |
    ehm apri la tapparella della camera da letto al quaranta per cento => shutter.position(open_percent=40, area="camera da letto")
    spegni la luce in camera etta => light.switch(state="off", area="cameretta")
    allora metti radio kiss kiss nel sogiorno => radio.play(station="radio kiss kiss", area="soggiorno")
    abbassa di tre gradi cioè in studio => climate.nudge(direction="cooler", by=3, area="studio")
  implied: |
    Ho un po' freddo => climate.nudge(direction="warmer")
    in bagno è buio pesto => light.switch(state="on", area="bagno")
    il pavimento del soggiorno è pieno di briciole => vacuum.clean(areas=["soggiorno"])
  numbers: |
    diciannove gradi e mezzo in camera da letto => climate.target(celsius=19.5, area="camera da letto")
    avvolgibile della cucina a metà => shutter.position(open_percent=50, area="cucina")
    mezzo grado in meno => climate.nudge(direction="cooler", by=0.5)
  list: |
    aspira bagno, studio e cameretta => vacuum.clean(areas=["bagno", "studio", "cameretta"])
    pulisci taverna e cucina alla massima potenza => vacuum.clean(areas=["taverna", "cucina"], power="turbo")
  several: |
    chiudi le tapparelle e spegni le luci => shutter.position(open_percent=0); light.switch(state="off")
    luce accesa in cucina e in studio => light.switch(state="on", area="cucina"); light.switch(state="on", area="studio")
    ferma la radio e fai rientrare il robot => radio.stop(); vacuum.dock()
    bagno a 23,5 gradi e taverna a 17 => climate.target(celsius=23.5, area="bagno"); climate.target(celsius=17, area="taverna")
  correction: |
    metti 25 gradi, anzi 24 => climate.target(celsius=24)
  missing: |
    imposta i gradi dello studio => climate.target(celsius=..., area="studio") || ventuno => climate.target(celsius=21, area="studio")
    cambia modalità al climatizzatore => climate.mode(mode=...)
  follow_up: |
    pompa di calore su caldo in soggiorno => climate.mode(mode="heat", area="soggiorno") || pure in taverna => climate.mode(mode="heat", area="taverna")
    illumina la cucina => light.switch(state="on", area="cucina") || rispegnila => light.switch(state="off", area="cucina")
  context: |
    alza del tutto la tapparella qui @{area: cameretta} => shutter.position(open_percent=100, area="cameretta")
  near_miss: |
    quanti gradi ci sono in soggiorno? => none
    alza il volume della radio => none
    fai la luce rossa in studio => none
    chiudi a chiave il portone => none
  off_topic: |
    prenotami un tavolo in pizzeria => none
  absent: |
    accendi la luce in mansarda => none
    manda il robot a pulire il balcone => none
  negated: |
    non far partire l'aspirapolvere => none
  mention: |
    ieri la tapparella faceva un rumore strano => none
  out_of_range: |
    clima a 8 gradi => none
