language: es
closing: true
tools:
  - name: do
    description: Perform a simple action on one thing in the house.
    parameters:
      action: {enum: [turn_on, turn_off, open, close, lock, unlock], required: true}
      entity: &e
        required: true
        enum: [luz del living, luz del comedor, luz de la cocina, luz de la escalera, luz del quincho, luz de la logia, luz del baño, luz del antejardín, luz del entretecho, luces del primer piso, luces del segundo piso, velador de Cata, velador de Benja, lámpara de pie, guirnalda, estufa, calientacamas, hervidor, tostador, campana, extractor, tele, parlante, router, impresora, bomba de la piscina, regador, purificador, ventilador de techo, cargador del auto, lavadora, secadora, cortina del living, cortina del comedor, persiana de Cata, persiana de Benja, tragaluz, portón, puerta principal, puerta de la bodega, reja, toldo]
  - name: level
    description: Set a thing's brightness, speed, volume or opening to a percentage.
    parameters:
      entity: *e
      pct: {type: integer, minimum: 0, maximum: 100, required: true}
  - name: ask
    description: Report a thing's current state.
    parameters: {entity: *e}
requests:
  plain: |
    Prende el hervidor, porfa => do(action="turn_on", entity="hervidor")
    Apágame la luz de la logia => do(action="turn_off", entity="luz de la logia")
    ¿Podís abrir el portón? => do(action="open", entity="portón")
    Ciérrale la persiana a la Cata => do(action="close", entity="persiana de Cata")
    Ponle llave a la puerta principal => do(action="lock", entity="puerta principal")
    Sácale el pestillo a la puerta de la bodega => do(action="unlock", entity="puerta de la bodega")
    Deja la lámpara de pie al 40 => level(entity="lámpara de pie", pct=40)
    ¿Terminó la lavadora? => ask(entity="lavadora")
    ¿Quedó abierto el tragaluz? => ask(entity="tragaluz")
    Echa a andar la bomba de la piscina => do(action="turn_on", entity="bomba de la piscina")
    Corte el regador, por favor => do(action="turn_off", entity="regador")
    Quiero el parlante al 25 por ciento => level(entity="parlante", pct=25)
    Que no quede prendida la estufa => do(action="turn_off", entity="estufa")
    ¿Está andando el cargador del auto? => ask(entity="cargador del auto")
    Encender las luces del segundo piso => do(action="turn_on", entity="luces del segundo piso")
    baja la cortina del comedor => do(action="close", entity="cortina del comedor")
  long: |
    Hace un frío terrible y me voy a acostar al tiro, préndeme el calientacamas => do(action="turn_on", entity="calientacamas")
    El Benja se quedó dormido leyendo otra vez, apágale el velador => do(action="turn_off", entity="velador de Benja")
    Ya vamos llegando a Rancagua y no me acuerdo si le puse llave a la reja, ¿puedes revisar? => ask(entity="reja")
    Se puso a llover de repente y se va a mojar toda la alfombra, cierra el tragaluz => do(action="close", entity="tragaluz")
    Vamos a tomar once tranquilos y encandila mucho, la luz del comedor al 35 nomás => level(entity="luz del comedor", pct=35)
  fragment: |
    tostador on => do(action="turn_on", entity="tostador")
    purificador 60% => level(entity="purificador", pct=60)
    estado secadora => ask(entity="secadora")
    abrir toldo => do(action="open", entity="toldo")
    fuera guirnalda => do(action="turn_off", entity="guirnalda")
    luz quincho => do(action="turn_on", entity="luz del quincho")
  heard: |
    ya po apaga la luz del livin => do(action="turn_off", entity="luz del living")
    prende la luz del ante jardín => do(action="turn_on", entity="luz del antejardín")
    em el velador de kata al diez => level(entity="velador de Cata", pct=10)
    oye está prendido el ruter => ask(entity="router")
    abre la persiana del venja => do(action="open", entity="persiana de Benja")
  implied: |
    no se ve nada en la escalera => do(action="turn_on", entity="luz de la escalera")
    nadie está viendo la tele, córtala => do(action="turn_off", entity="tele")
    la campana a todo dar => level(entity="campana", pct=100)
  numbers: |
    cortina del living hasta la mitad => level(entity="cortina del living", pct=50)
    ventilador de techo a tres cuartos => level(entity="ventilador de techo", pct=75)
    ochenta y cinco para la luz de la cocina => level(entity="luz de la cocina", pct=85)
  several: |
    apaga los dos veladores => do(action="turn_off", entity="velador de Cata"); do(action="turn_off", entity="velador de Benja")
    apaga el router y préndelo de nuevo => do(action="turn_off", entity="router"); do(action="turn_on", entity="router")
    cierra el portón y échale llave a la reja => do(action="close", entity="portón"); do(action="lock", entity="reja")
    prende la luz del baño y el extractor => do(action="turn_on", entity="luz del baño"); do(action="turn_on", entity="extractor")
    ¿están prendidas la estufa y la impresora? => ask(entity="estufa"); ask(entity="impresora")
  correction: |
    prende la secadora, o sea, la lavadora => do(action="turn_on", entity="lavadora")
  missing: |
    regula el volumen del parlante => level(entity="parlante", pct=...) || al treinta => level(entity="parlante", pct=30)
    apaga esa cuestión => do(action="turn_off", entity=...)
  follow_up: |
    ¿sigue prendida la luz del entretecho? => ask(entity="luz del entretecho") || apágala => do(action="turn_off", entity="luz del entretecho")
    luces del primer piso al 70 => level(entity="luces del primer piso", pct=70) || las del segundo igual => level(entity="luces del segundo piso", pct=70)
  context: |
    abre la cortina de acá @{room: comedor} => do(action="open", entity="cortina del comedor")
  near_miss: |
    pon la guirnalda de color verde => none
    imprime la tarea del Benja => none
    ¿cuál es la clave del router? => none
    busca una serie en la tele => none
  off_topic: |
    ¿a qué hora pasa la micro? => none
  absent: |
    prende el velador de la Trini => none
    apaga el microondas => none
    abre la cortina de la cocina => none
  negated: |
    no prendas el regador => none
  mention: |
    el portón se trancó dos veces el invierno pasado => none
  out_of_range: |
    parlante al 300 => none
