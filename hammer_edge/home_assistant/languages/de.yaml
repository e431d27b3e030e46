# en.yaml explains each part.
kinds:
  everything: "| alles, Geräte"
  light: Licht | Lichter, Beleuchtung, Lampen, Leuchten
  lamp: Lampe, Leuchte
  fan: Ventilator, Lüfter | Ventilatoren
  switch: Schalter
  plug: Steckdose, Stecker | Steckdosen
  cover: Abdeckung | Abdeckungen
  blind: Rollo, Jalousie, Raffstore | Rollos, Jalousien, Raffstores
  curtain: Vorhang, Gardine | Vorhänge, Gardinen
  shutter: Rollladen, Rolladen | Rollläden, Rolläden
  awning: Markise | Markisen
  window: Fenster
  door: Tür, Türe | Türen
  garage: Garage, Garagen
  gate: Tor | Tore
  lock: Schloss | Schlösser
  valve: Ventil, Hahn | Ventile
  thermostat: Thermostat | Thermostate
  heating: Heizung, Heizkörper | Heizungen
  cooling: Klimaanlage, Klima
  humidifier: Luftbefeuchter, Luftentfeuchter
  player: Player, Film, Video
  music: Musik, Lied, Titel, Wiedergabe, Ton
  tv: Fernseher, Fernsehen
  speaker: Lautsprecher, Box, Anlage | Boxen
  vacuum: Staubsauger, Saugroboter, Sauger, Staubsaugerroboter
  mower: Rasenmäher, Mähroboter, Mäher
  scene: Szene
  script: Skript, Routine
  list: Liste, Zettel | Listen
  shopping: Einkauf, Einkaufs, Einkäufe
  tasks: Aufgabe, Aufgaben
  temperature: Temperatur
  humidity: Luftfeuchtigkeit, Feuchtigkeit
  battery: Batterie, Akku
  motion: Bewegung
  person: "| jemand"
same_rooms:
  - Bad, Badezimmer
  - Flur, Diele, Gang
  - Büro, Arbeitszimmer
  - Wohnzimmer, Stube
  - Erdgeschoss, EG
  - Obergeschoss, OG
words:
  optional: smart, smarte, Raum, Zimmer, Bereich, Gerät, Sensor, Lautstärke, Helligkeit, Geschwindigkeit, Farbe, Status, Stand, Nummer, im, am, vom, zum, zur, beim, auch, wieder, jetzt, mal, es, ihn, sie
  all: sämtliche
  here: hier, diesem Raum, diesem Zimmer
  everywhere: überall, Haus, Wohnung, allen Räumen
  floors: Erdgeschoss, Obergeschoss, Dachgeschoss, Untergeschoss, Keller, Etage, Stock, oben, unten
  upstairs: oben
  downstairs: unten
  outside: draußen, außen
  settings: Lautstärke, Helligkeit, Geschwindigkeit, Position, Temperatur
  robot_work: Boden, Rasen, Station, Ladestation, Basis
  docking: Station, Ladestation, Basis
  checking_off: hake, hak, abhaken
  running: starte, starten, aktiviere, aktivieren, führe, Szene, Skript, Routine, bitte
  unlocking: aufschließen, entriegeln, entsperren
  buying: kaufen, einkaufen
  timer: Timer, Wecker
  reaching: auf
  delays: in, für, nach
  later: morgen früh, Uhr, übermorgen
  follow_up: und, auch, ebenfalls, nochmal, stattdessen
  in_answers: ich, meine, äh
  never_mind: vergiss es, egal, schon gut, nichts
sentences:
  lights: "{count} Lichter"
  devices: "{count} Geräte"
  not_there: "Ich finde nichts mit dem Namen {name}."
  nothing_can: Ich finde hier nichts, was das kann.
  nothing_playing: Es wird nichts abgespielt.
  not_playing: "{things} spielt gerade nichts."
  not_later: Das kann ich nur sofort tun.
  unable: "{things} kann das nicht."
  unavailable: "{things} ist nicht erreichbar."
  out_of_range: "{things} geht nur von {lowest} bis {highest}."
  number_out_of_range: "Das geht nur von {lowest} bis {highest}."
  not_on_list: "Ich finde {value} nicht auf {things}."
  which_one: Welches Gerät?
  which_room: In welchem Raum?
  how_long: Wie lange?
  what_item: Welcher Eintrag?
  what_to_play: Was soll ich abspielen?
  what_message: Was soll ich sagen?
  what_percent: Auf wie viel Prozent?
  what_temperature: Auf welche Temperatur?
  ask_unlock: "{things} aufschließen?"
  ask_open: "{things} öffnen?"
  ask_operate: "{things} öffnet vielleicht eine Tür. Fortfahren?"
  ask_meant: "Meinst du {things}?"
  state: "{name} ist {value}."
  all_are: "Alle sind {value}."
  none_is: "Nichts davon ist {value}."
  some_are: "{value} sind: {names}."
  temperature: "Es sind {value} Grad."
  weather: "Es sind {degrees} Grad, {value}."
  list_holds: "Auf {things} steht: {value}."
  list_empty: "{things} ist leer."
  turned_on: "{things} eingeschaltet."
  turned_off: "{things} ausgeschaltet."
  opening: "Ich öffne {things}."
  closing: "Ich schließe {things}."
  locked: "{things} abgeschlossen."
  unlocked: "{things} aufgeschlossen."
  set: "{things} auf {value} gestellt."
  timer_started: Timer gestartet.
states:
  on: an
  off: aus
  open: offen
  closed: geschlossen
  opening: am Öffnen
  closing: am Schließen
  locked: abgeschlossen
  unlocked: aufgeschlossen
  playing: am Abspielen
  paused: pausiert
  idle: untätig
  cleaning: am Saugen
  docked: in der Station
  mowing: am Mähen
  home: zu Hause
  not_home: unterwegs
  heat: auf Heizen
  cool: auf Kühlen
  unavailable: nicht erreichbar
  unknown: unbekannt
  sunny: sonnig
  clear-night: klar
  cloudy: bewölkt
  partlycloudy: teils bewölkt
  rainy: Regen
  pouring: starker Regen
  snowy: Schnee
  fog: Nebel
  windy: windig
  lightning: Gewitter
templates:
  time: "Es ist {{ slots.time.strftime('%H:%M') }} Uhr."
  date: "Heute ist der {{ slots.date.strftime('%d.%m.%Y') }}."
  timers: >-
    {% for timer in slots.timers %}{{ timer.name | capitalize or 'Timer' }}: noch
    {% if timer.hours_left %}{{ timer.hours_left }} Stunden {% endif %}{{ timer.minutes_left }} Minuten
    {{ timer.seconds_left }} Sekunden. {% else %}Es gibt keinen solchen Timer.{% endfor %}
