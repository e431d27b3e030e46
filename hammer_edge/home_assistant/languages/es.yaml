# en.yaml explains each part.
kinds:
  everything: "| todo, dispositivos, aparatos"
  light: luz, bombilla | luces, iluminación, bombillas
  lamp: lámpara | lámparas
  fan: ventilador | ventiladores
  switch: interruptor | interruptores
  plug: enchufe | enchufes
  cover: cubierta
  blind: estor, veneciana | estores
  curtain: cortina | cortinas
  shutter: persiana | persianas
  awning: toldo | toldos
  window: ventana | ventanas
  door: puerta | puertas
  garage: garaje, cochera
  gate: portón, verja, cancela
  lock: cerradura, cerrojo | cerraduras
  valve: válvula, grifo | válvulas
  thermostat: termostato | termostatos
  heating: calefacción, radiador | radiadores
  cooling: aire acondicionado, aire
  humidifier: humidificador, deshumidificador
  player: reproductor, película, vídeo
  music: música, canción, sonido, reproducción
  tv: tele, televisión, televisor
  speaker: altavoz, bocina | altavoces
  vacuum: aspiradora, aspirador
  mower: cortacésped
  scene: escena
  script: rutina
  list: lista | listas
  shopping: compra, compras
  tasks: tarea, tareas, pendientes
  temperature: temperatura
  humidity: humedad
  battery: batería
  motion: movimiento
  person: "| alguien"
same_rooms:
  - salón, sala, sala de estar
  - dormitorio, recámara
  - baño, cuarto de baño
  - despacho, oficina, estudio
words:
  optional: inteligente, robot, zona, dispositivo, sensor, nivel, volumen, brillo, velocidad, color, estado, número, del, al, también, ahora
  all: todas, todos
  here: aquí, acá, esta habitación
  everywhere: casa, todas partes
  floors: planta, piso, sótano, arriba, abajo
  upstairs: arriba
  downstairs: abajo
  outside: fuera, afuera, exterior
  settings: volumen, brillo, velocidad, posición, temperatura
  robot_work: suelo, piso, césped, base
  docking: base, cargador
  checking_off: tacha, tachar
  running: activa, activar, ejecuta, ejecutar, inicia, escena, script, rutina, por, favor
  unlocking: desbloquear, desbloquea
  buying: comprar
  timer: temporizador, temporizadores
  reaching: a, al, hasta
  delays: en, dentro, durante
  later: mañana
  follow_up: y, también, igual
  in_answers: yo, digo
  never_mind: olvídalo, déjalo, nada
sentences:
  lights: "{count} luces"
  devices: "{count} dispositivos"
  not_there: "No encuentro nada llamado {name}."
  nothing_can: No encuentro nada aquí que pueda hacer eso.
  nothing_playing: No se está reproduciendo nada.
  not_playing: "{things} no está reproduciendo nada."
  not_later: Solo puedo hacerlo ahora mismo.
  unable: "{things} no puede hacer eso."
  unavailable: "{things} no está disponible."
  out_of_range: "{things} solo va de {lowest} a {highest}."
  number_out_of_range: "Eso solo va de {lowest} a {highest}."
  not_on_list: "No encuentro {value} en {things}."
  which_one: ¿Cuál?
  which_room: ¿En qué habitación?
  how_long: ¿Cuánto tiempo?
  what_item: ¿Qué elemento?
  what_to_play: ¿Qué pongo?
  what_message: ¿Qué digo?
  what_percent: ¿A qué porcentaje?
  what_temperature: ¿A qué temperatura?
  ask_unlock: "¿Desbloqueo {things}?"
  ask_open: "¿Abro {things}?"
  ask_operate: "{things} puede abrir una puerta. ¿Continúo?"
  ask_meant: "¿Te refieres a {things}?"
  state: "{name}: {value}."
  all_are: "Todo está {value}."
  none_is: "Nada de eso está {value}."
  some_are: "{value}: {names}."
  temperature: "Hace {value} grados."
  weather: "Hace {degrees} grados, {value}."
  list_holds: "En {things} hay {value}."
  list_empty: "No hay nada en {things}."
  turned_on: "He encendido {things}."
  turned_off: "He apagado {things}."
  opening: "Abriendo {things}."
  closing: "Cerrando {things}."
  locked: "He bloqueado {things}."
  unlocked: "He desbloqueado {things}."
  set: "He puesto {things} en {value}."
  timer_started: Temporizador iniciado.
states:
  on: encendido
  off: apagado
  open: abierto
  closed: cerrado
  opening: abriéndose
  closing: cerrándose
  locked: bloqueado
  unlocked: desbloqueado
  playing: reproduciendo
  paused: en pausa
  idle: inactivo
  cleaning: limpiando
  docked: en la base
  mowing: cortando
  home: en casa
  not_home: fuera
  heat: calentando
  cool: enfriando
  unavailable: no disponible
  unknown: desconocido
  sunny: soleado
  clear-night: despejado
  cloudy: nublado
  partlycloudy: parcialmente nublado
  rainy: con lluvia
  pouring: con lluvia fuerte
  snowy: con nieve
  fog: con niebla
  windy: con viento
  lightning: con tormenta
templates:
  time: "Son las {{ slots.time.strftime('%H:%M') }}."
  date: "Hoy es {{ slots.date.strftime('%d/%m/%Y') }}."
  timers: >-
    {% for timer in slots.timers %}{{ timer.name | capitalize or 'Temporizador' }}: quedan
    {% if timer.hours_left %}{{ timer.hours_left }} horas {% endif %}{{ timer.minutes_left }} minutos
    {{ timer.seconds_left }} segundos. {% else %}No hay ningún temporizador así.{% endfor %}
