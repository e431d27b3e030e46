language: es
tools:
  - name: acControl
    description: Adjust an air conditioner. Send only the fields that were asked for.
    parameters:
      unit: &u {enum: [sala, alcoba principal, pieza de huéspedes, estudio]}
      mode: {enum: [cool, dry, fan, auto]}
      celsius: {type: integer, minimum: 16, maximum: 30}
      blower: {enum: [low, medium, high]}
      swing: {type: boolean}
      offAfterMinutes: {type: integer}
  - name: acStart
    description: Power up an air conditioner with its last settings.
    parameters: {unit: *u}
  - name: acStop
    description: Shut an air conditioner down now.
    parameters: {unit: *u}
  - name: fanSpeed
    description: Ceiling fan speed; 0 stops it.
    parameters:
      speed: {type: integer, minimum: 0, maximum: 5, required: true}
      room: *u
  - name: curtains
    description: Motorised curtains.
    parameters:
      action: {enum: [open, close], required: true}
      room: *u
  - name: frontDoorLock
    description: Engage or release the front door's lock.
    parameters:
      locked: {type: boolean, required: true}
  - name: utilityUsage
    description: How much of a utility was used.
    parameters:
      utility: {enum: [electricity, water, gas], required: true}
      period: {enum: [today, yesterday, this week, this month, last month]}
  - name: notifyDoorman
    description: Tell the building's porter to let a visitor in.
    parameters:
      visitor: {type: string, required: true}
      arrival: {type: string}
  - name: forecast
    description: Outdoor weather.
    parameters:
      city: {type: string}
      day: {type: string}
requests:
  plain: |
    Préndame el aire de la sala => acStart(unit="sala")
    Hágame el favor y apaga el aire del estudio => acStop(unit="estudio")
    Ponga el aire en 23 => acControl(celsius=23)
    El abanico de la sala en 3, por favor => fanSpeed(speed=3, room="sala")
    Ábreme las cortinas de la alcoba principal => curtains(action="open", room="alcoba principal")
    Échale seguro a la puerta => frontDoorLock(locked=True)
    ¿Cuánta luz hemos gastado este mes? => utilityUsage(utility="electricity", period="this month")
    Dígale al portero que deje subir a Yeison => notifyDoorman(visitor="Yeison")
    ¿Va a llover en Santa Marta? => forecast(city="Santa Marta")
    Pon el split del estudio a deshumidificar => acControl(unit="estudio", mode="dry")
    Que el aire oscile y sople suave => acControl(blower="low", swing=True)
    ¿Me regala el consumo de agua de ayer? => utilityUsage(utility="water", period="yesterday")
    No dejes el aire prendido en la sala => acStop(unit="sala")
  bare: |
    prende el aire => acStart()
    quita el aire => acStop()
    ¿cómo está el clima afuera? => forecast()
    cerrar cortinas => curtains(action="close")
  long: |
    Mi comadre viene en camino desde Montería y llega acalorada, vaya prendiendo el aire de la pieza de huéspedes => acStart(unit="pieza de huéspedes")
    Ajá, vengo con las dos manos llenas de bolsas, quítale el seguro a la puerta => frontDoorLock(locked=False)
    Qué pena molestar, es que se me vuelan los papeles. Pare el abanico del estudio. => fanSpeed(speed=0, room="estudio")
    El recibo llegó por las nubes y no entiendo por qué, mírame cuánto gas se fue el mes pasado => utilityUsage(utility="gas", period="last month")
    Se dañó otra vez el lavaplatos, así que autoriza en portería al plomero => notifyDoorman(visitor="plomero")
  fragment: |
    aire automático => acControl(mode="auto")
    ventilador en 2 => fanSpeed(speed=2)
    trancar puerta => frontDoorLock(locked=True)
    aire sala 20 frío => acControl(unit="sala", mode="cool", celsius=20)
    gasto agua hoy => utilityUsage(utility="water", period="today")
  heard: |
    eh el aire de la alcoba prinsipal en veintidós => acControl(unit="alcoba principal", celsius=22)
    apaga el aire de la piesa de huespedes => acStop(unit="pieza de huéspedes")
    o sea abanico en cuatro en el estudio => fanSpeed(speed=4, room="estudio")
    sierra las cortinas de la sala => curtains(action="close", room="sala")
    avisa en portería que viene doña nubia => notifyDoorman(visitor="doña nubia")
  implied: |
    el abanico a toda mecha => fanSpeed(speed=5)
    que entre el sol en el estudio => curtains(action="open", room="estudio")
    deja quietas las aletas del aire => acControl(swing=False)
    ¿me toca sacar paraguas hoy? => forecast(day="hoy")
  numbers: |
    que el aire se apague en dos horas y media => acControl(offAfterMinutes=150)
    aire del estudio a veinticinco y que se apague en media hora => acControl(unit="estudio", celsius=25, offAfterMinutes=30)
  time: |
    dile al celador que Dayana llega mañana a las 3 => notifyDoorman(visitor="Dayana", arrival="mañana a las 3")
    pronóstico para el domingo en Valledupar => forecast(city="Valledupar", day="domingo")
  several: |
    apaga el aire y pon el abanico en uno => acStop(); fanSpeed(speed=1)
    enciende los aires del estudio y de la sala => acStart(unit="estudio"); acStart(unit="sala")
    asegura la puerta y cierra las cortinas => frontDoorLock(locked=True); curtains(action="close")
    consumo de energía y de gas de esta semana => utilityUsage(utility="electricity", period="this week"); utilityUsage(utility="gas", period="this week")
  correction: |
    aire en 18, no mentiras, en 21 => acControl(celsius=21)
  missing: |
    autoriza una visita para esta noche => notifyDoorman(visitor=..., arrival="esta noche") || Édinson Barrios => notifyDoorman(visitor="Édinson Barrios", arrival="esta noche")
    cámbiale la velocidad al abanico de la sala => fanSpeed(speed=..., room="sala")
  follow_up: |
    arranca el aire del estudio => acStart(unit="estudio") || póngalo en 19 => acControl(unit="estudio", celsius=19)
    el tiempo en Cartagena => forecast(city="Cartagena") || ¿y mañana? => forecast(city="Cartagena", day="mañana")
  context: |
    apágame este aire @{room: alcoba principal} => acStop(unit="alcoba principal")
  near_miss: |
    paga el recibo del agua => none
    ¿la puerta quedó con seguro? => none
    prende el bombillo de la sala => none
    agenda el mantenimiento del aire => none
  off_topic: |
    ponte un vallenato => none
  absent: |
    prende el aire de la cocina => none
    ¿cuánto internet gastamos este mes? => none
  negated: |
    no me vaya a apagar el abanico => none
  mention: |
    en Bogotá nadie tiene aire acondicionado => none
  out_of_range: |
    abanico en nueve => none
