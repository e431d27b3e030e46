# en.yaml explains each part.
kinds:
  everything: "| alles, apparaten"
  light: licht | lichten, verlichting, lampen
  lamp: lamp, lampje
  fan: ventilator | ventilatoren, ventilators
  switch: schakelaar | schakelaars
  plug: stekker, stopcontact | stekkers
  cover: zonwering
  blind: jaloezie, rolgordijn | jaloezieën, rolgordijnen
  curtain: gordijn | gordijnen
  shutter: rolluik | rolluiken
  awning: zonnescherm, luifel
  window: raam | ramen
  door: deur | deuren
  garage: garage
  gate: poort, hek
  lock: slot | sloten
  valve: klep, kraan | kleppen, kranen
  thermostat: thermostaat | thermostaten
  heating: verwarming, kachel, radiator
  cooling: airco
  humidifier: luchtbevochtiger, ontvochtiger
  player: speler, mediaspeler, film, video
  music: muziek, liedje, geluid
  tv: televisie
  speaker: luidspreker, box | luidsprekers
  vacuum: stofzuiger, robotstofzuiger
  mower: grasmaaier, maaier, robotmaaier
  scene: scène
  script: routine
  list: lijst, lijstje | lijsten
  shopping: boodschappen
  tasks: taak, taken
  temperature: temperatuur
  humidity: luchtvochtigheid, vochtigheid
  battery: batterij, accu
  motion: beweging
  person: "| iemand"
same_rooms:
  - woonkamer, huiskamer
  - gang, hal
  - kantoor, werkkamer, studeerkamer
  - toilet, wc
words:
  optional: slim, slimme, robot, kamer, ruimte, apparaat, sensor, niveau, volume, helderheid, snelheid, kleur, status, nummer, ook, weer, nu, even, hem, ze
  all: alle, allebei
  here: hier, deze kamer, deze ruimte
  everywhere: overal, huis
  floors: verdieping, begane grond, zolder, kelder, boven, beneden
  upstairs: boven
  downstairs: beneden
  outside: buiten
  settings: volume, helderheid, snelheid, positie, temperatuur
  robot_work: vloer, gras, gazon, basis, station
  docking: basis, station, laadstation
  checking_off: vink, afvinken
  running: start, activeer, voer, scène, script, routine, alsjeblieft
  unlocking: ontgrendel, ontgrendelen
  buying: kopen
  timer: timer, timers, wekker, kookwekker
  reaching: naar, op, tot
  delays: over, voor, na
  later: morgen, morgenochtend
  follow_up: en, ook, hetzelfde
  in_answers: ik, bedoel
  never_mind: laat maar, vergeet het, niets
sentences:
  lights: "{count} lampen"
  devices: "{count} apparaten"
  not_there: "Ik kan niets vinden dat {name} heet."
  nothing_can: Ik kan hier niets vinden dat dat kan.
  nothing_playing: Er speelt niets.
  not_playing: "{things} speelt niets af."
  not_later: Dat kan ik alleen meteen doen.
  unable: "{things} kan dat niet."
  unavailable: "{things} is niet beschikbaar."
  out_of_range: "{things} gaat alleen van {lowest} tot {highest}."
  number_out_of_range: "Dat gaat alleen van {lowest} tot {highest}."
  not_on_list: "Ik kan {value} niet vinden op {things}."
  which_one: Welke?
  which_room: In welke ruimte?
  how_long: Hoe lang?
  what_item: Welk item?
  what_to_play: Wat zal ik afspelen?
  what_message: Wat zal ik zeggen?
  what_percent: Op hoeveel procent?
  what_temperature: Op welke temperatuur?
  ask_unlock: "{things} ontgrendelen?"
  ask_open: "{things} openen?"
  ask_operate: "{things} kan een deur openen. Doorgaan?"
  ask_meant: "Bedoel je {things}?"
  state: "{name} is {value}."
  all_are: "Ze zijn allemaal {value}."
  none_is: "Niets daarvan is {value}."
  some_are: "Deze zijn {value}: {names}."
  temperature: "Het is {value} graden."
  weather: "Het is {degrees} graden, {value}."
  list_holds: "Op {things} staat: {value}."
  list_empty: "{things} is leeg."
  turned_on: "{things} aangezet."
  turned_off: "{things} uitgezet."
  opening: "Ik open {things}."
  closing: "Ik sluit {things}."
  locked: "{things} vergrendeld."
  unlocked: "{things} ontgrendeld."
  set: "{things} op {value} gezet."
  timer_started: Timer gestart.
states:
  on: aan
  off: uit
  open: open
  closed: dicht
  opening: aan het openen
  closing: aan het sluiten
  locked: op slot
  unlocked: van het slot
  playing: aan het afspelen
  paused: gepauzeerd
  idle: inactief
  cleaning: aan het schoonmaken
  docked: in het station
  mowing: aan het maaien
  home: thuis
  not_home: afwezig
  heat: aan het verwarmen
  cool: aan het koelen
  unavailable: niet beschikbaar
  unknown: onbekend
  sunny: zonnig
  clear-night: helder
  cloudy: bewolkt
  partlycloudy: half bewolkt
  rainy: regen
  pouring: zware regen
  snowy: sneeuw
  fog: mist
  windy: winderig
  lightning: onweer
templates:
  time: "Het is {{ slots.time.strftime('%H:%M') }}."
  date: "Het is vandaag {{ slots.date.strftime('%d-%m-%Y') }}."
  timers: >-
    {% for timer in slots.timers %}{{ timer.name | capitalize or 'Timer' }}: nog
    {% if timer.hours_left %}{{ timer.hours_left }} uur {% endif %}{{ timer.minutes_left }} minuten
    {{ timer.seconds_left }} seconden. {% else %}Zo'n timer is er niet.{% endfor %}
