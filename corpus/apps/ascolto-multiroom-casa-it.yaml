language: it
tools:
  - name: playAudio
    description: Starts music on the home's speakers.
    parameters:
      artist: {type: string}
      title: {type: string}
      genre: {type: string}
      rooms: {type: array, items: &r {enum: [salotto, cucina, veranda, mansarda, bagno grande, bagno piccolo]}}
  - name: pauseAudio
    description: Pauses the speakers.
    parameters: {room: *r}
  - name: volumeUp
    description: Louder.
    parameters: &v {room: *r, amount: {type: integer, description: "Steps, if given"}}
  - name: volumeDown
    description: Quieter.
    parameters: *v
  - name: volumeTo
    description: Exact volume.
    parameters: {room: *r, level: {type: integer, minimum: 0, maximum: 30, required: true}}
  - name: fanOn
    description: Runs a ceiling fan.
    parameters: {room: *r, speed: {enum: [slow, medium, fast]}, reverse: {type: boolean}}
  - name: fanOff
    description: Stops a ceiling fan.
    parameters: {room: *r}
  - name: openShade
    description: Opens a window covering.
    parameters: &s {kind: {enum: [curtain, venetian blind, mosquito screen], required: true}, room: *r}
  - name: closeShade
    description: Closes a window covering.
    parameters: *s
  - name: getRoomSensor
    description: Reads a room's sensor.
    parameters: {sensor: {enum: [temperature, humidity, motion, water leak], required: true}, room: *r}
  - name: binDay
    description: Tells when rubbish is collected.
    parameters: {waste: {enum: [paper, plastic, glass, food, general]}}
  - name: startCountdown
    description: Starts a timer.
    parameters: {minutes: {type: number, required: true}, name: {type: string}}
requests:
  plain: |
    Mettimi un po' di Battisti => playAudio(artist="Battisti")
    Vorrei ascoltare Caruso di Lucio Dalla => playAudio(artist="Lucio Dalla", title="Caruso")
    Suona del jazz in veranda => playAudio(genre="jazz", rooms=["veranda"])
    Ferma la musica in mansarda => pauseAudio(room="mansarda")
    Alza di 4 il volume in cucina => volumeUp(room="cucina", amount=4)
    Alza il volume a 18 => volumeTo(level=18)
    Potresti abbassare la cassa del salotto? => volumeDown(room="salotto")
    Fai girare piano le pale in mansarda => fanOn(room="mansarda", speed="slow")
    Spegnete il ventilatore della veranda => fanOff(room="veranda")
    Aprimi le tende del soggiorno => openShade(kind="curtain", room="salotto")
    Chiudere la veneziana del bagno piccolo => closeShade(kind="venetian blind", room="bagno piccolo")
    Quanto è umido il bagno grande? => getRoomSensor(sensor="humidity", room="bagno grande")
    Quando passano per l'umido? => binDay(waste="food")
  bare: |
    un po' di musica => playAudio()
    metti in pausa => pauseAudio()
    accendi il ventilatore => fanOn()
    che bidone va fuori? => binDay()
  long: |
    Quelli di sotto hanno una macchia sul soffitto, controlla se c'è una perdita nel bagno piccolo => getRoomSensor(sensor="water leak", room="bagno piccolo")
    Ieri sera mi hanno mangiato viva, tira giù la zanzariera della veranda => closeShade(kind="mosquito screen", room="veranda")
    Dopo la festa abbiamo tre sacchi di bottiglie, che giorno ritirano il vetro? => binDay(waste="glass")
    Ho appena messo la tinta e non devo sgarrare, contami 35 minuti => startCountdown(minutes=35)
  fragment: |
    più piano la musica => volumeDown()
    cucina volume 9 => volumeTo(room="cucina", level=9)
    stop pale => fanOff()
    gradi mansarda => getRoomSensor(sensor="temperature", room="mansarda")
    su le veneziane => openShade(kind="venetian blind")
  heard: |
    ehm metti i måneskin in man sarda => playAudio(artist="måneskin", rooms=["mansarda"])
    timer gnocchi tre minuti dai => startCountdown(minutes=3, name="gnocchi")
    abbassa di due tacche cioè in veranda => volumeDown(room="veranda", amount=2)
    quand'è l'in differenziata => binDay(waste="general")
    ventilatore del salotto ehm velocità media => fanOn(room="salotto", speed="medium")
  implied: |
    la musica si sente appena => volumeUp()
    c'è qualcuno che si muove in veranda? => getRoomSensor(sensor="motion", room="veranda")
    pale a manetta => fanOn(speed="fast")
    fai girare il ventilatore al contrario => fanOn(reverse=True)
  numbers: |
    novanta secondi di timer => startCountdown(minutes=1.5)
    un paio d'ore per la lievitazione => startCountdown(minutes=120, name="lievitazione")
    volume ventitré nel bagno grande => volumeTo(room="bagno grande", level=23)
  list: |
    Mina in cucina e in salotto => playAudio(artist="Mina", rooms=["cucina", "salotto"])
    metti della pizzica in tutti e due i bagni => playAudio(genre="pizzica", rooms=["bagno grande", "bagno piccolo"])
  several: |
    chiudi le tende e spegni il ventilatore => closeShade(kind="curtain"); fanOff()
    giorni di carta e plastica? => binDay(waste="paper"); binDay(waste="plastic")
    metti Volare a volume dodici => playAudio(title="Volare"); volumeTo(level=12)
    pausa in cucina e più forte in veranda => pauseAudio(room="cucina"); volumeUp(room="veranda")
  correction: |
    apri la tenda, volevo dire la zanzariera, in cucina => openShade(kind="mosquito screen", room="cucina")
  missing: |
    fammi un timer per le castagne => startCountdown(minutes=..., name="castagne") || venticinque minuti => startCountdown(minutes=25, name="castagne")
    imposta il volume della mansarda => volumeTo(room="mansarda", level=...)
  follow_up: |
    temperatura in salotto? => getRoomSensor(sensor="temperature", room="salotto") || e l'umidità? => getRoomSensor(sensor="humidity", room="salotto")
  context: |
    fammi sentire Elisa qui @{room: bagno grande} => playAudio(artist="Elisa", rooms=["bagno grande"])
  near_miss: |
    accendi la luce in mansarda => none
    annulla il timer degli gnocchi => none
    prenota il ritiro del divano vecchio => none
    alza i termosifoni => none
  off_topic: |
    ricarica dieci euro sul cellulare => none
  absent: |
    ventilatore acceso in cantina => none
    quando ritirano le pile usate? => none
  negated: |
    non abbassare, mi piace questa => none
  mention: |
    le tende le ha cucite mia zia => none
  out_of_range: |
    volume a 75 => none
