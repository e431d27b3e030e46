language: es
closing: true
tools:
  - name: power
    description: Switch a device on or off.
    parameters:
      action: {enum: [turn_on, turn_off], required: true}
      device: {enum: [lámpara, lámpara de pie, tele, tele del cuarto, ventilador], required: true}
  - name: awning
    description: Open or close the awning.
    parameters: {action: {enum: [open, close], required: true}}
  - name: set_level
    description: Set a quantity to a percentage.
    parameters:
      quantity: &q {enum: [brightness, volume, fan_speed], required: true}
      percent: {type: integer, required: true}
      area: &r {enum: [salón, cocina, terraza, terraza trasera], description: "Only if named."}
  - name: nudge_level
    description: Raise or lower a quantity, optionally by an amount.
    parameters: {quantity: *q, direction: {enum: [increase, decrease], required: true}, amount: &n {type: integer}, area: *r}
  - name: get_level
    description: Tell the current level.
    parameters: {quantity: *q, area: *r}
  - name: light_colour
    description: Change the colour of the lights.
    parameters: {colour: {enum: [white, red, orange, green, blue, pink], required: true}, area: *r}
  - name: playback
    description: Control the music.
    parameters: {action: {enum: [pause, resume, next, previous], required: true}}
  - name: countdown
    description: Start a timer.
    parameters: {days: *n, hours: *n, minutes: *n, seconds: *n}
requests:
  fragment: |
    fuera la lámpara de pie => power(action="turn_off", device="lámpara de pie")
    tele del cuarto encendida => power(action="turn_on", device="tele del cuarto")
    ventilador en marcha => power(action="turn_on", device="ventilador")
    toldo cerrado ya => awning(action="close")
    terraza trasera en naranja => light_colour(colour="orange", area="terraza trasera")
    luz rosa aquí => light_colour(colour="pink")
    cocina en blanco => light_colour(colour="white", area="cocina")
    menos brillo por aquí => nudge_level(quantity="brightness", direction="decrease")
    ventilador más rápido => nudge_level(quantity="fan_speed", direction="increase")
    la música más bajita => nudge_level(quantity="volume", direction="decrease")
    el tema de antes => playback(action="previous")
    otra canción, esta no => playback(action="next")
    ¿brillo actual del salón? => get_level(quantity="brightness", area="salón")
  plain: |
    Apágame ya la tele => power(action="turn_off", device="tele")
    Prende un momento la lámpara => power(action="turn_on", device="lámpara")
    Ábreme el toldo, anda => awning(action="open")
    ¿A qué velocidad va el ventilador? => get_level(quantity="fan_speed")
    ¿Cómo de alto está el sonido aquí? => get_level(quantity="volume")
    Que siga sonando el disco => playback(action="resume")
    Pausa eso un segundito => playback(action="pause")
    Tiñe de verde las luces de la terraza => light_colour(colour="green", area="terraza")
    Dale más luz a la terraza trasera => nudge_level(quantity="brightness", direction="increase", area="terraza trasera")
  numbers: |
    baja la luz al 15 por ciento => set_level(quantity="brightness", percent=15)
    baja un 25 por ciento la luz de la cocina => nudge_level(quantity="brightness", direction="decrease", amount=25, area="cocina")
    altavoz del salón al sesenta => set_level(quantity="volume", percent=60, area="salón")
    súbele diez puntos al sonido => nudge_level(quantity="volume", direction="increase", amount=10)
    sube el ventilador hasta el 80 => set_level(quantity="fan_speed", percent=80)
    ventilador un 20% más lento => nudge_level(quantity="fan_speed", direction="decrease", amount=20)
    luces de la terraza trasera a la mitad => set_level(quantity="brightness", percent=50, area="terraza trasera")
    cuenta atrás de 50 segundos => countdown(seconds=50)
    temporizador, dos días => countdown(days=2)
    cuéntame dieciocho minutos => countdown(minutes=18)
    temporizador de 3 horas con 10 minutos => countdown(hours=3, minutes=10)
    cuenta un día y seis horas => countdown(days=1, hours=6)
  several: |
    tele apagada y salón en azul => power(action="turn_off", device="tele"); light_colour(colour="blue", area="salón")
  absent: |
    enciende la freidora => none
    termo eléctrico apagado => none
    pon en marcha el lavaplatos => none
  near_miss: |
    humedad al 45 por ciento => none
    abre la puerta del trastero => none
    sube dos grados la nevera => none
    ¿a cuánto está el depósito de agua? => none
    cierra la llave del gas => none
    más presión en la ducha => none
    riega la terraza diez minutos => none
  off_topic: |
    siguiente autobús a Getafe => none
    ¿a cuánto está la gasolina hoy? => none
