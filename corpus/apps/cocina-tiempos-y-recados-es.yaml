language: es
closing: true
tools:
  - name: timer
    description: Start, lengthen or shorten a timer.
    parameters: {action: {enum: [start, add_time, remove_time], required: true}, name: &s {type: string}, hours: &n {type: integer}, minutes: *n, seconds: *n}
  - name: timer_state
    description: Pause, resume or cancel a timer.
    parameters: {state: {enum: [paused, running, cancelled], required: true}, name: *s}
  - name: timer_left
    description: Time remaining.
    parameters: {name: *s}
  - name: add_item
    description: Add to a list.
    parameters: &l {item: {type: string, required: true}, list: {enum: [compra, compra del mes, farmacia, tareas]}}
  - name: remove_item
    description: Remove from a list.
    parameters: *l
  - name: pause_media
    description: Pause playback.
    parameters: &m {player: &p {enum: [altavoz, altavoz del patio, tele, tele de la cocina], description: "Only if named."}}
  - name: resume_media
    description: Resume playback.
    parameters: *m
  - name: next_track
    description: Skip forward.
    parameters: *m
  - name: previous_track
    description: Skip back.
    parameters: *m
  - name: volume_level
    description: Set the volume.
    parameters: {level: {type: integer, required: true}, player: *p}
  - name: volume_step
    description: Louder or quieter.
    parameters: {louder: {type: boolean, required: true}, amount: *n, player: *p}
requests:
  numbers: |
    Márcame 18 minutos con el nombre pan de maíz => timer(action="start", name="pan de maíz", minutes=18)
    Necesito un temporizador de tres horas para el cocido => timer(action="start", name="cocido", hours=3)
    temporizador nuevo: 1 minuto 45 segundos => timer(action="start", minutes=1, seconds=45)
    Cronometra un cuarto de hora hacia atrás => timer(action="start", minutes=15)
    iniciar temporizador 2 horas 5 minutos 30 segundos => timer(action="start", hours=2, minutes=5, seconds=30)
    Súmale una hora al temporizador del cocido => timer(action="add_time", name="cocido", hours=1)
    Descuéntale una hora al temporizador del cocido => timer(action="remove_time", name="cocido", hours=1)
    veinte segundos extra en el temporizador => timer(action="add_time", seconds=20)
    veinte segundos menos en el temporizador => timer(action="remove_time", seconds=20)
    Recorta 4 minutos y 10 segundos del temporizador huevos duros => timer(action="remove_time", name="huevos duros", minutes=4, seconds=10)
    Bájame la tele al 12 => volume_level(level=12, player="tele")
    Bájame la tele 12 puntos => volume_step(louder=false, amount=12, player="tele")
    sube el altavoz del patio hasta cuarenta => volume_level(level=40, player="altavoz del patio")
    dale cinco más de volumen => volume_step(louder=true, amount=5)
    el sonido al treinta y cinco aquí => volume_level(level=35)
  plain: |
    Congela un momento el temporizador del pan de maíz => timer_state(state="paused", name="pan de maíz")
    Que siga corriendo el temporizador del pan de maíz => timer_state(state="running", name="pan de maíz")
    Borra el temporizador de los huevos duros => timer_state(state="cancelled", name="huevos duros")
    ¿Cuánto les falta a los huevos duros? => timer_left(name="huevos duros")
    ¿Por cuántos minutos va la cuenta atrás? => timer_left()
    Apunta pimentón de la Vera en la compra => add_item(item="pimentón de la Vera", list="compra")
    Tacha el pimentón dulce de la compra => remove_item(item="pimentón dulce", list="compra")
    Mete papel de cocina en la compra del mes => add_item(item="papel de cocina", list="compra del mes")
    Saca el suavizante de la lista de la compra del mes => remove_item(item="suavizante", list="compra del mes")
    ¿Me anotas jarabe para la tos en la lista de la farmacia? => add_item(item="jarabe para la tos", list="farmacia")
    Añade a mis tareas llamar al fontanero => add_item(item="llamar al fontanero", list="tareas")
    Quita de la lista las pilas de botón => remove_item(item="pilas de botón")
    Déjame en pausa la tele de la cocina => pause_media(player="tele de la cocina")
    Quítale la pausa a la tele => resume_media(player="tele")
    Sáltate esta canción en el altavoz => next_track(player="altavoz")
    Vuelve a la que sonaba antes => previous_track()
  fragment: |
    reanudar cuenta atrás => timer_state(state="running")
    reanudar el pódcast => resume_media()
    temporizador en pausa => timer_state(state="paused")
    música en pausa aquí => pause_media()
    a la lista, sal gorda => add_item(item="sal gorda")
    altavoz del patio, pista anterior => previous_track(player="altavoz del patio")
    venga, la siguiente => next_track()
    tele de la cocina más alta => volume_step(louder=true, player="tele de la cocina")
    un pelín menos de volumen => volume_step(louder=false)
  heard: |
    eh cancelame el temporizador ese => timer_state(state="cancelled")
    cuanto queda del temporizador siesta de leo => timer_left(name="siesta de leo")
    borra de tareas regar los geranios porfa => remove_item(item="regar los geranios", list="tareas")
  several: |
    Apunta tiritas y suero en farmacia => add_item(item="tiritas", list="farmacia"); add_item(item="suero", list="farmacia")
    Pausa la tele y ponme un temporizador de 7 minutos => pause_media(player="tele"); timer(action="start", minutes=7)
  correction: |
    Añade leche entera a la compra, perdón, leche de avena => add_item(item="leche de avena", list="compra")
    Pasa a la siguiente, no, no, a la anterior => previous_track()
  missing: |
    Apúntame una cosa en tareas => add_item(list="tareas", item=...) || renovar el DNI => add_item(list="tareas", item="renovar el DNI")
  follow_up: |
    ¿Qué le queda al temporizador del flan? => timer_left(name="flan") || dale tres minutos más => timer(action="add_time", name="flan", minutes=3)
  near_miss: |
    Bájame el horno a 160 => none
    Déjame en pausa la lavadora => none
    Borra las fotos de ayer => none
    ¿Cuánto falta para Semana Santa? => none
  absent: |
    Sáltate esta canción en la radio del coche => none
  negated: |
    No canceles el temporizador del flan => none
    no apuntes más galletas en la compra => none
  mention: |
    Mi padre ponía la tele al 60 => none
    Ayer se me olvidó poner el temporizador => none
