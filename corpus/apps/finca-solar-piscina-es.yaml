language: es
tools:
  - name: switch_targets
    description: Switch the lighting of rooms or floors, or named devices, all to one state.
    parameters:
      targets: {type: array, required: true, items: {enum: [patio, cochera, cocina, sala de estar, piso de arriba, piso de abajo, fuente, termo, farolas, barbacoa]}}
      state: {enum: ["on", "off"], required: true}
  - name: pool_cover
    description: Move the pool's cover.
    parameters:
      position: {enum: [covered, uncovered], required: true}
  - name: pool_robot
    description: Start the pool cleaning robot.
    parameters:
      surface: {enum: [floor, walls, waterline]}
  - name: pool_heat
    description: Heat the pool.
    parameters:
      degrees: {type: number, minimum: 18, maximum: 34}
  - name: pool_test
    description: Read the pool's water values.
    parameters:
      value: {enum: [ph, chlorine, temperature, salt]}
  - name: energy_now
    description: Live figures of the solar installation.
    parameters:
      figure: {enum: [production, consumption, battery, export]}
  - name: car_charge_start
    description: Charge the electric car.
    parameters:
      up_to_percent: {type: integer, minimum: 20, maximum: 100}
      kw: {type: number}
      solar_only: {type: boolean}
      ready_by: {type: string}
  - name: car_charge_stop
    description: Stop charging the car.
    parameters: {}
  - name: feed_animals
    description: Trigger an automatic feeder.
    parameters:
      animal: {enum: [dog, cats, hens], required: true}
      grams: {type: integer}
  - name: away_mode
    description: Simulate presence while the house is empty.
    parameters:
      first_day: {type: string}
      last_day: {type: string}
requests:
  plain: |
    Pon en marcha la fuente => switch_targets(targets=["fuente"], state="on")
    Apagad el piso de arriba => switch_targets(targets=["piso de arriba"], state="off")
    Tápame la piscina => pool_cover(position="covered")
    Que el limpiafondos repase las paredes => pool_robot(surface="walls")
    Calienta la alberca a 28 => pool_heat(degrees=28)
    ¿Cómo anda el cloro? => pool_test(value="chlorine")
    ¿Cuánto están dando las placas? => energy_now(figure="production")
    Cárgame el coche hasta el 80 => car_charge_start(up_to_percent=80)
    Deja de cargar el carro => car_charge_stop()
    Échales de comer a las gallinas => feed_animals(animal="hens")
    ¿Estamos vertiendo algo a la red? => energy_now(figure="export")
    Que no se quede el perro sin cenar => feed_animals(animal="dog")
    ¿Sería tan amable de encender el garaje? => switch_targets(targets=["cochera"], state="on")
  bare: |
    limpia la pileta => pool_robot()
    analiza el agua => pool_test()
    a cargar el coche => car_charge_start()
    activa el modo ausente => away_mode()
    climatiza la piscina => pool_heat()
  long: |
    Los nietos ya están con el bañador puesto y no aguantan más, quita la cubierta => pool_cover(position="uncovered")
    Voy a poner el horno y no quiero que salten los plomos, corta la carga del coche => car_charge_stop()
    Han anunciado tormenta y aquí siempre se va la luz, ¿cómo está la batería de la casa? => energy_now(figure="battery")
    Ayer lo apagué para ahorrar y ahora sale el agua helada, enciende el termo => switch_targets(targets=["termo"], state="on")
  fragment: |
    farolas fuera => switch_targets(targets=["farolas"], state="off")
    pH piscina => pool_test(value="ph")
    consumo ahora => energy_now(figure="consumption")
    pienso gatos => feed_animals(animal="cats")
    robot línea de flotación => pool_robot(surface="waterline")
  heard: |
    eh enciende la barba coa => switch_targets(targets=["barbacoa"], state="on")
    ponle doscientos cincuenta gramos al perro => feed_animals(animal="dog", grams=250)
    mira a ver la sal de la pisina => pool_test(value="salt")
    carga el auto al noventa por siento => car_charge_start(up_to_percent=90)
    bueno apaga la sala destar => switch_targets(targets=["sala de estar"], state="off")
  implied: |
    ¿está fría el agua para bañarse? => pool_test(value="temperature")
    carga el coche sin tirar de la red, con el sol nada más => car_charge_start(solar_only=True)
    los michis maúllan de hambre => feed_animals(animal="cats")
  numbers: |
    carga a 7,4 kilovatios => car_charge_start(kw=7.4)
    medio kilo de grano para las gallinas => feed_animals(animal="hens", grams=500)
    el agua a veintiséis y medio => pool_heat(degrees=26.5)
  time: |
    simula presencia del 3 de agosto al 19 de agosto => away_mode(first_day="3 de agosto", last_day="19 de agosto")
    quiero el coche cargado para mañana a las ocho => car_charge_start(ready_by="mañana a las ocho")
    que parezca que hay alguien hasta el domingo => away_mode(last_day="domingo")
  list: |
    enciende patio, farolas y fuente => switch_targets(targets=["patio", "farolas", "fuente"], state="on")
    apaga los dos pisos => switch_targets(targets=["piso de arriba", "piso de abajo"], state="off")
  several: |
    apaga la cocina y la cochera y prende el patio => switch_targets(targets=["cocina", "cochera"], state="off"); switch_targets(targets=["patio"], state="on")
    destapa la piscina y limpia el fondo => pool_cover(position="uncovered"); pool_robot(surface="floor")
    da de comer a todos menos al perro => feed_animals(animal="cats"); feed_animals(animal="hens")
    producción y consumo, por favor => energy_now(figure="production"); energy_now(figure="consumption")
  correction: |
    piscina a 30, bueno no, a 27 => pool_heat(degrees=27)
  missing: |
    suelta 100 gramos del comedero => feed_animals(animal=..., grams=100) || el de los gatos => feed_animals(animal="cats", grams=100)
  follow_up: |
    ilumina el piso de abajo => switch_targets(targets=["piso de abajo"], state="on") || ya puedes apagarlo => switch_targets(targets=["piso de abajo"], state="off")
  context: |
    enciende donde estoy @{location: cochera} => switch_targets(targets=["cochera"], state="on")
  near_miss: |
    échale cloro a la piscina => none
    limpia las placas solares => none
    abre el maletero del coche => none
    ¿cuántos huevos han puesto las gallinas? => none
  off_topic: |
    ¿quién escribió La Regenta? => none
  absent: |
    dales de comer a los conejos => none
    enciende el establo => none
  negated: |
    no tapes la piscina, que sigo dentro => none
  mention: |
    el verano pasado el agua se nos puso verde => none
  out_of_range: |
    calienta la piscina a 45 => none
