# en.yaml explains each part.
kinds:
  everything: "| tout, appareils"
  light: lumière, ampoule | lumières, éclairage, ampoules
  lamp: lampe | lampes
  fan: ventilateur, ventilo | ventilateurs
  switch: interrupteur | interrupteurs
  plug: prise | prises
  cover: ouvrant
  blind: store | stores
  curtain: rideau | rideaux
  shutter: volet, volet roulant | volets, volets roulants
  awning: banne, auvent
  window: fenêtre | fenêtres
  door: porte | portes
  garage: garage
  gate: portail, portillon
  lock: serrure, verrou | serrures
  valve: vanne, robinet | vannes
  thermostat: thermostat | thermostats
  heating: chauffage, radiateur | radiateurs
  cooling: clim, climatisation, climatiseur
  humidifier: humidificateur, déshumidificateur
  player: lecteur, film, vidéo
  music: musique, chanson, morceau, lecture
  tv: télé, télévision, téléviseur
  speaker: enceinte, haut parleur | enceintes
  vacuum: aspirateur | aspirateurs
  mower: tondeuse, tondeuse à gazon
  scene: scène
  script: routine, scénario
  list: liste | listes
  shopping: courses, commissions
  tasks: tâche, tâches
  temperature: température
  humidity: humidité
  battery: batterie, pile
  motion: mouvement
  person: "| quelqu'un"
same_rooms:
  - salon, séjour, salle de séjour
  - salle de bain, salle de bains
  - toilettes, WC
  - cave, sous-sol
words:
  optional: connecté, connectée, robot, pièce, appareil, capteur, niveau, volume, luminosité, vitesse, couleur, état, numéro, du, des, au, aux, l, d, aussi, maintenant
  all: toutes, tous
  here: ici, cette pièce
  everywhere: partout, maison, appartement
  floors: étage, rez de chaussée, sous sol, grenier
  upstairs: étage, en haut
  downstairs: en bas
  outside: dehors, extérieur
  settings: volume, luminosité, vitesse, position, température
  robot_work: sol, pelouse, gazon, base, station
  docking: base, station
  checking_off: coche, cocher
  running: lance, lancer, active, activer, exécute, scène, script, routine
  unlocking: déverrouiller, déverrouille
  buying: acheter
  timer: minuteur, minuterie, minuteurs
  reaching: à
  delays: dans, pendant
  later: demain
  follow_up: et, aussi, pareil
  in_answers: celui, celle, je, veux, dire
  never_mind: laisse tomber, oublie, rien
sentences:
  lights: "{count} lumières"
  devices: "{count} appareils"
  not_there: "Je ne trouve rien qui s'appelle {name}."
  nothing_can: Je ne trouve rien ici qui puisse faire cela.
  nothing_playing: Rien n'est en lecture.
  not_playing: "{things} n'est pas en lecture."
  not_later: Je ne peux le faire que tout de suite.
  unable: "{things} ne peut pas faire cela."
  unavailable: "{things} est indisponible."
  out_of_range: "{things} ne va que de {lowest} à {highest}."
  number_out_of_range: "Cela ne va que de {lowest} à {highest}."
  not_on_list: "Je ne trouve pas {value} dans {things}."
  which_one: Quel appareil ?
  which_room: Dans quelle pièce ?
  how_long: Combien de temps ?
  what_item: Quel élément ?
  what_to_play: Que dois-je jouer ?
  what_message: Que dois-je dire ?
  what_percent: À quel pourcentage ?
  what_temperature: À quelle température ?
  ask_unlock: "Déverrouiller {things} ?"
  ask_open: "Ouvrir {things} ?"
  ask_operate: "{things} peut ouvrir une porte. Continuer ?"
  ask_meant: "Vous voulez dire {things} ?"
  state: "{name} : {value}."
  all_are: "Tout est {value}."
  none_is: "Rien n'est {value}."
  some_are: "{value} : {names}."
  temperature: "Il fait {value} degrés."
  weather: "Il fait {degrees} degrés, {value}."
  list_holds: "{things} contient {value}."
  list_empty: "Il n'y a rien dans {things}."
  turned_on: "J'ai allumé {things}."
  turned_off: "J'ai éteint {things}."
  opening: "J'ouvre {things}."
  closing: "Je ferme {things}."
  locked: "J'ai verrouillé {things}."
  unlocked: "J'ai déverrouillé {things}."
  set: "J'ai réglé {things} sur {value}."
  timer_started: Minuteur lancé.
states:
  on: allumé
  off: éteint
  open: ouvert
  closed: fermé
  opening: en ouverture
  closing: en fermeture
  locked: verrouillé
  unlocked: déverrouillé
  playing: en lecture
  paused: en pause
  idle: inactif
  cleaning: en nettoyage
  docked: à sa base
  mowing: en tonte
  home: à la maison
  not_home: absent
  heat: en chauffage
  cool: en climatisation
  unavailable: indisponible
  unknown: inconnu
  sunny: ensoleillé
  clear-night: dégagé
  cloudy: nuageux
  partlycloudy: partiellement nuageux
  rainy: pluvieux
  pouring: forte pluie
  snowy: neigeux
  fog: brouillard
  windy: venteux
  lightning: orageux
templates:
  time: "Il est {{ slots.time.strftime('%H:%M') }}."
  date: "Nous sommes le {{ slots.date.strftime('%d/%m/%Y') }}."
  timers: >-
    {% for timer in slots.timers %}{{ timer.name | capitalize or 'Minuteur' }}: il reste
    {% if timer.hours_left %}{{ timer.hours_left }} heures {% endif %}{{ timer.minutes_left }} minutes
    {{ timer.seconds_left }} secondes. {% else %}Ce minuteur n'existe pas.{% endfor %}
