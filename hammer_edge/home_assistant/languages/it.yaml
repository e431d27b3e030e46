# en.yaml explains each part.
kinds:
  everything: "| tutto, dispositivi"
  light: luce, lampadina | luci, illuminazione, lampadine
  lamp: lampada | lampade
  fan: ventilatore, ventola | ventilatori
  switch: interruttore | interruttori
  plug: presa | prese
  cover: copertura
  blind: veneziana | veneziane
  curtain: tenda | tende
  shutter: tapparella, persiana, serranda | tapparelle, persiane, serrande
  awning: tenda da sole | tende da sole
  window: finestra | finestre
  door: porta, portone | porte
  garage: garage, box
  gate: cancello | cancelli
  lock: serratura | serrature
  valve: valvola, rubinetto | valvole
  thermostat: termostato | termostati
  heating: riscaldamento, termosifone | termosifoni
  cooling: condizionatore, climatizzatore, aria condizionata
  humidifier: umidificatore, deumidificatore
  player: lettore, film, video
  music: musica, canzone, brano, riproduzione
  tv: televisione, televisore, tivù
  speaker: altoparlante, cassa | altoparlanti, casse
  vacuum: aspirapolvere
  mower: tosaerba, tagliaerba, rasaerba
  scene: scena, scenario
  script: routine
  list: lista, elenco | liste
  shopping: spesa
  tasks: cose da fare, attività
  temperature: temperatura
  humidity: umidità
  battery: batteria
  motion: movimento
  person: "| qualcuno"
same_rooms:
  - soggiorno, salotto, sala
  - camera, camera da letto
  - studio, ufficio
words:
  optional: intelligente, robot, stanza, zona, dispositivo, sensore, livello, volume, luminosità, velocità, colore, stato, numero, del, della, dello, dell, dei, delle, nel, nella, nello, nell, al, alla, all, sul, sulla, l, d, anche, adesso
  all: tutte, tutti
  here: qui, qua, questa stanza
  everywhere: ovunque, dappertutto, casa
  floors: piano, seminterrato, mansarda
  upstairs: sopra, piano di sopra
  downstairs: sotto, piano di sotto
  outside: fuori, esterno
  settings: volume, luminosità, velocità, posizione, temperatura
  robot_work: pavimento, prato, erba, base
  docking: base, ricarica
  checking_off: spunta, spuntare
  running: attiva, avvia, esegui, lancia, scena, script, routine, per, favore
  unlocking: sblocca, sbloccare
  buying: comprare
  timer: timer
  reaching: a, al
  delays: tra, fra, per
  later: domani
  follow_up: e, anche, pure
  in_answers: quello, quella, intendo
  never_mind: lascia stare, lascia perdere, niente
sentences:
  lights: "{count} luci"
  devices: "{count} dispositivi"
  not_there: "Non trovo niente che si chiami {name}."
  nothing_can: Qui non trovo niente che possa farlo.
  nothing_playing: Non c'è niente in riproduzione.
  not_playing: "{things} non è in riproduzione."
  not_later: Posso farlo solo subito.
  unable: "{things} non può farlo."
  unavailable: "{things} non è disponibile."
  out_of_range: "{things} va solo da {lowest} a {highest}."
  number_out_of_range: "Va solo da {lowest} a {highest}."
  not_on_list: "Non trovo {value} in {things}."
  which_one: Quale?
  which_room: In quale stanza?
  how_long: Per quanto tempo?
  what_item: Quale voce?
  what_to_play: Cosa devo riprodurre?
  what_message: Cosa devo dire?
  what_percent: A quale percentuale?
  what_temperature: A quale temperatura?
  ask_unlock: "Sblocco {things}?"
  ask_open: "Apro {things}?"
  ask_operate: "{things} potrebbe aprire una porta. Procedo?"
  ask_meant: "Intendi {things}?"
  state: "{name}: {value}."
  all_are: "È tutto {value}."
  none_is: "Niente è {value}."
  some_are: "{value}: {names}."
  temperature: "Ci sono {value} gradi."
  weather: "Ci sono {degrees} gradi, {value}."
  list_holds: "In {things} c'è: {value}."
  list_empty: "Non c'è niente in {things}."
  turned_on: "Ho acceso {things}."
  turned_off: "Ho spento {things}."
  opening: "Apro {things}."
  closing: "Chiudo {things}."
  locked: "Ho bloccato {things}."
  unlocked: "Ho sbloccato {things}."
  set: "Ho impostato {things} su {value}."
  timer_started: Timer avviato.
states:
  on: acceso
  off: spento
  open: aperto
  closed: chiuso
  opening: in apertura
  closing: in chiusura
  locked: bloccato
  unlocked: sbloccato
  playing: in riproduzione
  paused: in pausa
  idle: inattivo
  cleaning: in pulizia
  docked: alla base
  mowing: al lavoro
  home: a casa
  not_home: fuori casa
  heat: in riscaldamento
  cool: in raffreddamento
  unavailable: non disponibile
  unknown: sconosciuto
  sunny: soleggiato
  clear-night: sereno
  cloudy: nuvoloso
  partlycloudy: poco nuvoloso
  rainy: pioggia
  pouring: pioggia forte
  snowy: neve
  fog: nebbia
  windy: ventoso
  lightning: temporale
templates:
  time: "Sono le {{ slots.time.strftime('%H:%M') }}."
  date: "Oggi è il {{ slots.date.strftime('%d/%m/%Y') }}."
  timers: >-
    {% for timer in slots.timers %}{{ timer.name | capitalize or 'Timer' }}: mancano
    {% if timer.hours_left %}{{ timer.hours_left }} ore {% endif %}{{ timer.minutes_left }} minuti
    {{ timer.seconds_left }} secondi. {% else %}Non c'è un timer così.{% endfor %}
