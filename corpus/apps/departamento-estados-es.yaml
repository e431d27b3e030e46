language: es
closing: true
tools:
  - name: lights
    description: Switch the lights.
    parameters: {power: &b {type: boolean, required: true}, room: &r {enum: [living room, kitchen, bedroom, main bedroom, study, laundry]}}
  - name: lights_colour
    description: Colour the lights.
    parameters: {colour: {enum: [yellow, purple, blue, sky blue, white, warm white], required: true}, room: *r}
  - name: set_value
    description: Set something to a value.
    parameters: {setting: &q {enum: [brightness, temperature, fan speed], required: true}, value: {type: number, required: true}, room: *r}
  - name: increase
    description: Raise something, optionally by an amount.
    parameters: &c {setting: *q, by: {type: number}, room: *r}
  - name: decrease
    description: Lower something, optionally by an amount.
    parameters: *c
  - name: read_value
    description: Tell a current indoor value.
    parameters: {setting: *q, room: *r}
  - name: door_lock
    description: Lock or unlock.
    parameters: {state: {enum: [locked, unlocked], required: true}, door: &d {enum: [front door, service door, terrace door]}}
  - name: door_status
    description: Check the locks.
    parameters: {door: *d}
  - name: vacuum_clean
    description: Start vacuuming.
    parameters: {room: *r}
  - name: vacuum_return
    description: Dock the vacuum.
    parameters: {}
  - name: forecast
    description: Outdoor weather.
    parameters: {place: {type: string}, when: {enum: [today, tomorrow, weekend]}}
requests:
  plain: |
    Préndeme la luz de la recámara principal => lights(power=true, room="main bedroom")
    Apágame la luz de la recámara => lights(power=false, room="bedroom")
    ¿Podrías apagar los focos de acá? => lights(power=false)
    Pon moradas las luces de la sala => lights_colour(colour="purple", room="living room")
    Quiero el estudio en celeste => lights_colour(colour="sky blue", room="study")
    Ponle seguro a la puerta de servicio => door_lock(state="locked", door="service door")
    Quítale el seguro a la puerta de servicio => door_lock(state="unlocked", door="service door")
    ¿Tiene seguro la puerta de servicio? => door_status(door="service door")
    Échale llave a la puerta principal => door_lock(state="locked", door="front door")
    ¿Quedaron todas las puertas con llave? => door_status()
    Que el robot aspire el cuarto de lavado => vacuum_clean(room="laundry")
    Que el robot se regrese a cargar => vacuum_return()
    Dale una aspirada al piso, por favor => vacuum_clean()
    ¿A cuántos grados está la sala? => read_value(setting="temperature", room="living room")
    ¿A cuántos grados estará Puebla mañana? => forecast(place="Puebla", when="tomorrow")
    ¿Qué tan rápido gira el ventilador aquí? => read_value(setting="fan speed")
    ¿En cuánto está el brillo de la cocina? => read_value(setting="brightness", room="kitchen")
    ¿Irá a llover por acá el finde? => forecast(when="weekend")
    Atenúa tantito las luces del estudio => decrease(setting="brightness", room="study")
    Súbele a la calefacción => increase(setting="temperature")
    Bájale a la calefacción => decrease(setting="temperature")
  fragment: |
    focos de la cocina prendidos => lights(power=true, room="kitchen")
    prender todas las luces => lights(power=true)
    luces azules acá => lights_colour(colour="blue")
    blanco cálido en la recámara => lights_colour(colour="warm white", room="bedroom")
    lavadero con luz blanca => lights_colour(colour="white", room="laundry")
    destrabar puerta de la terraza => door_lock(state="unlocked", door="terrace door")
    trabar puerta de la terraza => door_lock(state="locked", door="terrace door")
    ventilador más despacito => decrease(setting="fan speed")
    aspiradora a su base => vacuum_return()
    clima en San Luis Potosí => forecast(place="San Luis Potosí")
  numbers: |
    Súbele al termostato a 24 grados => set_value(setting="temperature", value=24)
    Súbele 4 grados al termostato => increase(setting="temperature", by=4)
    medio grado menos en la recámara principal => decrease(setting="temperature", by=0.5, room="main bedroom")
    Reduce el brillo de la sala hasta el 20 => set_value(setting="brightness", value=20, room="living room")
    Reduce en un 20% el brillo de la sala => decrease(setting="brightness", by=20, room="living room")
    treinta por ciento más de luz => increase(setting="brightness", by=30)
    ventilador del estudio al setenta => set_value(setting="fan speed", value=70, room="study")
    Acelera un 10 por ciento el ventilador de la cocina => increase(setting="fan speed", by=10, room="kitchen")
  heard: |
    este apaga la luz del living porfa => lights(power=false, room="living room")
    oye la puerta de entrada quedo sin llave o no => door_status(door="front door")
    aspirame la habitacion principal => vacuum_clean(room="main bedroom")
    a ver ponlas amarillas las luces => lights_colour(colour="yellow")
  several: |
    Ponles llave a todas las puertas salvo la de la terraza => door_lock(state="locked", door="front door"); door_lock(state="locked", door="service door")
    Apaga la luz del estudio y prende la de la cocina => lights(power=false, room="study"); lights(power=true, room="kitchen")
    más brillo y dos grados menos => increase(setting="brightness"); decrease(setting="temperature", by=2)
  correction: |
    Aspira la sala, ay no, la cocina => vacuum_clean(room="kitchen")
    No subas la temperatura, bájala un grado => decrease(setting="temperature", by=1)
  missing: |
    Cámbiales el color a las luces de la cocina => lights_colour(room="kitchen", colour=...) || amarillo => lights_colour(room="kitchen", colour="yellow")
  follow_up: |
    ¿Qué temperatura marca el estudio? => read_value(setting="temperature", room="study") || déjalo en 21 => set_value(setting="temperature", value=21, room="study")
  near_miss: |
    Súbele a la tele a 24 => none
    Préndeme la licuadora => none
    Que el robot planche las camisas => none
    ¿En cuánto está el tanque de gas? => none
  absent: |
    Ponle seguro a la caja fuerte => none
    Pon moradas las luces del jardín => none
  negated: |
    No le quites la llave a la puerta principal => none
    ni se te ocurra aspirar ahorita => none
  mention: |
    Mi suegra tiene la sala siempre a 26 grados => none
