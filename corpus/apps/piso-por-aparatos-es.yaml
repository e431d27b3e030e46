language: es
tools:
  - name: lights_on
    description: Switch lights on.
    parameters:
      room: &r {enum: [salón, cocina, dormitorio, baño, pasillo, despacho, terraza], description: "Only if the user names one."}
  - name: lights_off
    description: Switch lights off.
    parameters: {room: *r}
  - name: lights_adjust
    description: Set the colour or brightness of lights.
    parameters:
      room: *r
      color: {enum: [red, green, blue, yellow, orange, purple, pink, white]}
      brightness: {type: integer, minimum: 1, maximum: 100, description: "Percent"}
  - name: blinds_move
    description: Raise, lower or halt the roller blinds.
    parameters:
      direction: {enum: [up, down, stop], required: true}
      room: *r
  - name: heating_set
    description: Set the heating's target temperature.
    parameters:
      degrees: {type: number, minimum: 10, maximum: 28, required: true}
      room: *r
  - name: temperature_read
    description: Report the measured indoor temperature.
    parameters: {room: *r}
  - name: timer_start
    description: Start a countdown.
    parameters:
      minutes: {type: integer, required: true}
      label: {type: string}
  - name: shopping_add
    description: Put one item on the shopping list.
    parameters:
      item: {type: string, required: true}
  - name: shopping_read
    description: Read the shopping list aloud.
    parameters: {}
requests:
  plain: |
    ¿Podría encenderme el baño? => lights_on(room="baño")
    Echa las persianas de la cocina => blinds_move(direction="down", room="cocina")
    Me apetece la luz del dormitorio amarilla y al 60 => lights_adjust(room="dormitorio", color="yellow", brightness=60)
    Hay que traer bolsas de basura => shopping_add(item="bolsas de basura")
    avísame en ocho minutos => timer_start(minutes=8)
    Enciende la luz del despacho => lights_on(room="despacho")
    ¿Me apagas la cocina? => lights_off(room="cocina")
    Pon el salón de color morado => lights_adjust(room="salón", color="purple")
    súbeme la persiana del dormitorio => blinds_move(direction="up", room="dormitorio")
    Quiero la calefacción a 21 => heating_set(degrees=21)
    ¿Cuántos grados hace en el baño? => temperature_read(room="baño")
    Apunta pimentón dulce en la compra => shopping_add(item="pimentón dulce")
    Ponme 12 minutos para los macarrones => timer_start(minutes=12, label="macarrones")
    Que no se me olvide comprar lejía => shopping_add(item="lejía")
    Para la persiana, ahí está bien => blinds_move(direction="stop")
    ¿Qué tengo que pillar en el súper? => shopping_read()
    Deja la luz del pasillo al 15 % => lights_adjust(room="pasillo", brightness=15)
  bare: |
    da la luz => lights_on()
    Apagar las luces => lights_off()
    ¿A qué temperatura estamos dentro? => temperature_read()
    léeme la lista => shopping_read()
  long: |
    Vamos a cenar fuera que hace buena noche, así que enciende la terraza cuando puedas => lights_on(room="terraza")
    Me da todo el sol en la pantalla y no hay quien trabaje. Baja la persiana del despacho, anda. => blinds_move(direction="down", room="despacho")
    Voy a bañar a la peque dentro de nada, ponme el baño a 24 grados para que no coja frío => heating_set(degrees=24, room="baño")
    Ayer gastamos lo último con la tortilla, añade aceite de oliva a la lista por favor => shopping_add(item="aceite de oliva")
  fragment: |
    luz pasillo fuera => lights_off(room="pasillo")
    persianas arriba => blinds_move(direction="up")
    terraza en verde => lights_adjust(room="terraza", color="green")
    temperatura despacho => temperature_read(room="despacho")
    temporizador 7 minutos => timer_start(minutes=7)
  heard: |
    eh pon la luz del dormitorio al treinta y cinco por ciento => lights_adjust(room="dormitorio", brightness=35)
    vaja la persiana del salon => blinds_move(direction="down", room="salón")
    a ver apaga la luz del des pacho => lights_off(room="despacho")
    mete esto papel de horno en la lista => shopping_add(item="papel de horno")
  implied: |
    No veo ni torta en el pasillo => lights_on(room="pasillo")
    Nos hemos quedado sin garbanzos => shopping_add(item="garbanzos")
    la luz de la cocina a tope => lights_adjust(room="cocina", brightness=100)
  numbers: |
    calefacción del salón a 20,5 => heating_set(degrees=20.5, room="salón")
    cuenta tres cuartos de hora => timer_start(minutes=45)
    hora y media para el cocido => timer_start(minutes=90, label="cocido")
  several: |
    apaga el baño y el pasillo => lights_off(room="baño"); lights_off(room="pasillo")
    Baja las persianas y enciende el salón => blinds_move(direction="down"); lights_on(room="salón")
    apunta puerros, nata y pan rallado => shopping_add(item="puerros"); shopping_add(item="nata"); shopping_add(item="pan rallado")
    el dormitorio a dieciocho grados y el despacho a veintidós => heating_set(degrees=18, room="dormitorio"); heating_set(degrees=22, room="despacho")
    luces naranjas y un temporizador de diez minutos => lights_adjust(color="orange"); timer_start(minutes=10)
  correction: |
    enciende el baño, digo, la cocina => lights_on(room="cocina")
  missing: |
    ponme un temporizador para el arroz => timer_start(minutes=..., label="arroz") || dieciocho minutos => timer_start(minutes=18, label="arroz")
    añade una cosa a la compra => shopping_add(item=...)
  follow_up: |
    enciende el dormitorio => lights_on(room="dormitorio") || ahora ponlo rosa => lights_adjust(room="dormitorio", color="pink")
    sube la persiana de la cocina => blinds_move(direction="up", room="cocina") || vuelve a bajarla => blinds_move(direction="down", room="cocina")
  context: |
    apaga la luz de aquí @{room: despacho} => lights_off(room="despacho")
  near_miss: |
    ¿Está encendida la luz de la terraza? => none
    quita los yogures de la lista => none
    cuánto le queda al temporizador => none
    enciende la tele del salón => none
  off_topic: |
    ¿Cómo quedó el Betis? => none
  absent: |
    enciende la luz del trastero => none
    persiana del garaje abajo => none
  negated: |
    No subas las persianas todavía => none
  mention: |
    Mi suegra siempre tiene la calefacción a 26 => none
  out_of_range: |
    pon la calefacción a 40 grados => none
