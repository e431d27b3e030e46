language: it
tools:
  - name: arm_alarm
    description: Arm the burglar alarm.
    parameters:
      mode: {enum: [away, night, perimeter], description: "Leave out unless stated."}
      delay_s: {type: integer, minimum: 0, maximum: 300, description: "Exit delay in seconds"}
  - name: disarm_alarm
    description: Disarm the burglar alarm.
    parameters:
      pin: {type: string, pattern: "^[0-9]{4}$", required: true}
  - name: operate_entry
    description: Open or close a motorised entrance.
    parameters:
      entry: &e {enum: [cancello, cancelletto pedonale, box], x-aliases: {box: [garage, basculante]}, required: true}
      action: {enum: [open, close], required: true}
  - name: entry_state
    description: Say whether an entrance is open.
    parameters: {entry: *e}
  - name: camera_live
    description: Show a camera's live picture.
    parameters:
      camera: &c {enum: [vialetto, giardino, ingresso, retro]}
      screen: {enum: [tv, tablet, phone]}
  - name: camera_replay
    description: Show recorded footage.
    parameters:
      camera: *c
      day: {type: string}
      subject: {enum: [person, animal, vehicle]}
  - name: outdoor_lights_on
    description: Light up an outdoor area.
    parameters:
      zone: *c
      minutes: {type: integer, description: "Turn off again after this long"}
  - name: outdoor_lights_off
    description: Put outdoor lights out.
    parameters: {zone: *c}
  - name: doorphone_say
    description: Speak to whoever is at the entry phone.
    parameters:
      words: {type: string, required: true}
  - name: guest_code
    description: Issue a temporary entry code.
    parameters:
      guest: {type: string, required: true}
      first_day: {type: string}
      last_day: {type: string}
requests:
  plain: |
    Inserisci l'antifurto in modalità notte => arm_alarm(mode="night")
    Togli l'allarme, codice 4827 => disarm_alarm(pin="4827")
    Aprimi il cancello => operate_entry(entry="cancello", action="open")
    Può chiudere il garage, per cortesia? => operate_entry(entry="box", action="close")
    Il cancelletto è rimasto aperto? => entry_state(entry="cancelletto pedonale")
    Fammi vedere il vialetto sulla tele => camera_live(camera="vialetto", screen="tv")
    Voglio rivedere le registrazioni del retro => camera_replay(camera="retro")
    Accendi i faretti in giardino => outdoor_lights_on(zone="giardino")
    Spegnere la luce dell'ingresso => outdoor_lights_off(zone="ingresso")
    Al citofono di' lasci pure il pacco lì => doorphone_say(words="lasci pure il pacco lì")
    Crea un codice per Oksana => guest_code(guest="Oksana")
    Non lasciare aperto il box => operate_entry(entry="box", action="close")
    mandami sul cellulare la diretta dell'ingresso => camera_live(camera="ingresso", screen="phone")
  bare: |
    metti l'allarme => arm_alarm()
    mostra le telecamere => camera_live()
    accendi fuori => outdoor_lights_on()
    filmati registrati => camera_replay()
  long: |
    Siamo già in autostrada e mi è venuto il dubbio, controlla se il basculante è chiuso => entry_state(entry="box")
    Ho sentito un rumore e il cane abbaia da cinque minuti, fammi vedere subito che succede sul retro => camera_live(camera="retro")
    È arrivata mia suocera con le borse della spesa, aprile il pedonale => operate_entry(entry="cancelletto pedonale", action="open")
    Gli ospiti se ne sono andati tutti, ormai le luci del giardino puoi spegnerle => outdoor_lights_off(zone="giardino")
    Qualcosa mi ha scavato tra le ortensie, cerca nei video del giardino se è passato un animale => camera_replay(camera="giardino", subject="animal")
  fragment: |
    solo perimetrale => arm_alarm(mode="perimeter")
    chiudi cancello => operate_entry(entry="cancello", action="close")
    luci esterne spente => outdoor_lights_off()
    stato cancello => entry_state(entry="cancello")
    giardino su tablet => camera_live(camera="giardino", screen="tablet")
  heard: |
    disinserisci allarme nove zero tre uno => disarm_alarm(pin="9031")
    ehm apri il bocs => operate_entry(entry="box", action="open")
    accendi il via letto per dieci minuti => outdoor_lights_on(zone="vialetto", minutes=10)
    rispondi al citofono ehm scendo subito => doorphone_say(words="scendo subito")
    fai un codice ospite a pier paolo => guest_code(guest="pier paolo")
  implied: |
    usciamo tutti, attiva l'antifurto => arm_alarm(mode="away")
    sul retro non si vede dove metti i piedi => outdoor_lights_on(zone="retro")
    chi c'è adesso all'ingresso? => camera_live(camera="ingresso")
  numbers: |
    inserisci l'allarme con due minuti di ritardo => arm_alarm(delay_s=120)
    illumina l'ingresso per mezz'ora => outdoor_lights_on(zone="ingresso", minutes=30)
  time: |
    codice per l'idraulico da lunedì a mercoledì => guest_code(guest="idraulico", first_day="lunedì", last_day="mercoledì")
    che macchine sono passate ieri nel vialetto? => camera_replay(camera="vialetto", day="ieri", subject="vehicle")
    dai un accesso a Tancredi fino a domenica => guest_code(guest="Tancredi", last_day="domenica")
  several: |
    apri cancello e garage => operate_entry(entry="cancello", action="open"); operate_entry(entry="box", action="open")
    spegni le luci fuori e metti l'allarme notturno => outdoor_lights_off(); arm_alarm(mode="night")
    di' al citofono entri pure e apri il cancelletto => doorphone_say(words="entri pure"); operate_entry(entry="cancelletto pedonale", action="open")
    un codice a Milena e uno a Karim => guest_code(guest="Milena"); guest_code(guest="Karim")
  correction: |
    non il cancello grande, chiudi quello pedonale => operate_entry(entry="cancelletto pedonale", action="close")
  missing: |
    disattiva l'antifurto => disarm_alarm(pin=...) || 5560 => disarm_alarm(pin="5560")
    mi serve un codice temporaneo da venerdì => guest_code(guest=..., first_day="venerdì")
  follow_up: |
    è aperto il garage? => entry_state(entry="box") || chiudilo => operate_entry(entry="box", action="close")
    video di sabato dell'ingresso => camera_replay(camera="ingresso", day="sabato") || solo con persone => camera_replay(camera="ingresso", day="sabato", subject="person")
  context: |
    mostrami il retro qui sopra @{screen: tablet} => camera_live(camera="retro", screen="tablet")
  near_miss: |
    cancella le registrazioni di ieri => none
    revoca il codice di Oksana => none
    l'allarme è inserito? => none
    metti la sveglia alle sei => none
  off_topic: |
    quanto deve cuocere il farro => none
  absent: |
    fammi vedere la telecamera della piscina => none
    apri il lucernario => none
  negated: |
    non aprire il cancello a nessuno => none
  mention: |
    l'allarme dei vicini ha suonato tutta la notte => none
  out_of_range: |
    allarme con venti minuti di ritardo => none
