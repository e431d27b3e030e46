language: es
tools:
  - name: light.set
    description: Turn a light on, optionally with a look.
    parameters:
      lamp: &l {enum: [mesilla izquierda, mesilla derecha, techo del salón, rincón de lectura, isla, recibidor, espejo]}
      color: {enum: [warm white, cold white, red, gold, green, sky blue, violet]}
      percent: {type: integer, minimum: 1, maximum: 100}
      fade_seconds: {type: integer}
  - name: light.off
    description: Turn a light off.
    parameters:
      lamp: *l
      fade_seconds: {type: integer}
  - name: robot.sweep
    description: Send the robot cleaning.
    parameters:
      room: {enum: [salón, cocina, habitación, entrada, lavadero]}
      mop: {type: boolean, description: "Also wet the floor. Only if mentioned."}
      start: {type: string, description: "When, if not now"}
  - name: robot.command
    description: Other robot actions.
    parameters:
      command: {enum: [pause, resume, go_home, empty_bin, find], required: true}
  - name: robot.info
    description: Ask about the robot.
    parameters:
      topic: {enum: [battery, last_run, filter_life]}
  - name: door.lock
    description: Lock a door.
    parameters: &d
      door: {enum: [calle, trastero, azotea]}
  - name: door.unlock
    description: Unlock a door.
    parameters: *d
  - name: door.history
    description: Who came and went.
    parameters:
      person: {type: string}
      day: {type: string}
  - name: boiler.boost
    description: Heat extra hot water.
    parameters:
      minutes: {enum: ["15", "30", "60"]}
  - name: phone.ring
    description: Make a mislaid phone ring.
    parameters:
      owner: {enum: [Aitana, Borja, Candela]}
requests:
  plain: |
    Enciéndeme el rincón de lectura => light.set(lamp="rincón de lectura")
    La isla en blanco frío, por favor => light.set(lamp="isla", color="cold white")
    Quita la luz del espejo => light.off(lamp="espejo")
    Pasa la aspiradora por el lavadero => robot.sweep(room="lavadero")
    Barre y friega la cocina => robot.sweep(room="cocina", mop=True)
    Manda el robot a su base => robot.command(command="go_home")
    ¿Cuánta carga tiene el robot? => robot.info(topic="battery")
    Echa el cerrojo de la calle => door.lock(door="calle")
    Ábreme el trastero => door.unlock(door="trastero")
    ¿A qué hora ha llegado Candela? => door.history(person="Candela")
    Haz sonar el móvil de Borja => phone.ring(owner="Borja")
    Aspira el salón pero no friegues => robot.sweep(room="salón", mop=False)
    ¿Toca ya cambiarle el filtro a la aspiradora? => robot.info(topic="filter_life")
  bare: |
    a barrer => robot.sweep()
    cierra con llave => door.lock()
    calienta más agua => boiler.boost()
    registro de entradas => door.history()
    ¿qué tal va el robot? => robot.info()
  long: |
    Borja ya está roncando y yo quiero seguir con el libro, apaga solo la mesilla derecha => light.off(lamp="mesilla derecha")
    Se han duchado los tres seguidos y me la han dejado fría, dale 30 minutos al agua caliente => boiler.boost(minutes="30")
    Subo con el cesto de la ropa y no tengo manos, quita el cierre de la azotea => door.unlock(door="azotea")
    Ya le he sacado el calcetín que se había tragado, dile al robot que continúe => robot.command(command="resume")
  fragment: |
    recibidor dorado => light.set(lamp="recibidor", color="gold")
    vaciar depósito => robot.command(command="empty_bin")
    luces fuera => light.off()
    techo salón 55 => light.set(lamp="techo del salón", percent=55)
    robot, quieto => robot.command(command="pause")
  heard: |
    eh la mesilla izquierda en celeste al veinte => light.set(lamp="mesilla izquierda", color="sky blue", percent=20)
    que suene el móvil de ay tana => phone.ring(owner="Aitana")
    pasa la rumba por la abitación => robot.sweep(room="habitación")
    apaga el recividor => light.off(lamp="recibidor")
    oye cuándo limpió el robot por última vez => robot.info(topic="last_run")
  implied: |
    Candela no encuentra su teléfono => phone.ring(owner="Candela")
    ¿dónde se ha metido la aspiradora? => robot.command(command="find")
    la entrada está llena de pelusas => robot.sweep(room="entrada")
    el espejo lo más tenue que se pueda => light.set(lamp="espejo", percent=1)
  numbers: |
    apaga la isla poco a poco durante dos minutos => light.off(lamp="isla", fade_seconds=120)
    una hora extra de agua caliente => boiler.boost(minutes="60")
    enciende en rojo con un fundido de medio minuto => light.set(color="red", fade_seconds=30)
  time: |
    que aspire mañana a las diez => robot.sweep(start="mañana a las diez")
    ¿quién entró anteayer? => door.history(day="anteayer")
  several: |
    apaga las dos mesillas => light.off(lamp="mesilla izquierda"); light.off(lamp="mesilla derecha")
    cierra todas las puertas salvo la de la calle => door.lock(door="trastero"); door.lock(door="azotea")
    abre la puerta de la calle y enciende el recibidor => door.unlock(door="calle"); light.set(lamp="recibidor")
    aspira primero la entrada y luego el salón => robot.sweep(room="entrada"); robot.sweep(room="salón")
  correction: |
    la isla en verde, qué va, en violeta => light.set(lamp="isla", color="violet")
  follow_up: |
    prende el techo del salón => light.set(lamp="techo del salón") || más cálido, en blanco => light.set(lamp="techo del salón", color="warm white")
    desbloquea la azotea => door.unlock(door="azotea") || ciérrala otra vez => door.lock(door="azotea")
  context: |
    busca mi móvil @{speaker: Aitana} => phone.ring(owner="Aitana")
  near_miss: |
    cómprale un filtro nuevo al robot => none
    ¿qué luces hay encendidas? => none
    haz sonar mis llaves => none
    dale una llave digital a mi vecina => none
  off_topic: |
    ¿engorda el aguacate? => none
  absent: |
    aspira el balcón => none
    haz sonar el móvil de Rodrigo => none
  negated: |
    no eches la llave, que falta Borja => none
  mention: |
    el robot se cayó una vez por las escaleras => none
  out_of_range: |
    la isla al 130 por ciento => none
