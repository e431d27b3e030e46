language: es
tools:
  - name: slots.search
    description: See free times at the salon, without booking.
    parameters:
      service: &s {enum: [haircut, colour, highlights, blow-dry, beard trim, manicure, pedicure, waxing, facial]}
      stylist: &y {enum: [Vane, Rubén, Milagros, Joaquín]}
      day: {type: string}
      partOfDay: {enum: [morning, afternoon]}
  - name: booking.create
    description: Book an appointment.
    parameters:
      services: {type: array, items: *s, required: true}
      stylist: *y
      day: {type: string}
      time: {type: string}
      forWhom: {type: string, description: "If it is for someone else"}
  - name: booking.move
    description: Change the day of an appointment.
    parameters:
      oldDay: {type: string}
      newDay: {type: string, required: true}
  - name: booking.cancel
    description: Cancel an appointment.
    parameters: {day: {type: string}}
  - name: booking.list
    description: The client's appointments.
    parameters: {past: {type: boolean}}
  - name: booking.runningLate
    description: Warn the salon of a delay.
    parameters: {minutes: {type: integer}}
  - name: price.get
    description: Price of a service.
    parameters:
      service: *s
      hairLength: {enum: [short, medium, long]}
  - name: voucher.buy
    description: Buy a gift voucher.
    parameters:
      value: {type: number, minimum: 10, maximum: 300, required: true}
      recipient: {type: string}
      dedication: {type: string}
  - name: review.post
    description: Rate the last visit.
    parameters:
      stars: {type: integer, minimum: 1, maximum: 5, required: true}
      comment: {type: string}
requests:
  plain: |
    ¿Tiene Milagros algún hueco para mechas? => slots.search(service="highlights", stylist="Milagros")
    Resérvame un corte con Rubén => booking.create(services=["haircut"], stylist="Rubén")
    Quisiera agendar una limpieza de cutis => booking.create(services=["facial"])
    Pásame la cita al miércoles => booking.move(newDay="miércoles")
    Dé de baja mi turno del viernes => booking.cancel(day="viernes")
    ¿Cuándo fue la última vez que fui? => booking.list(past=True)
    Avísales de que me retraso 10 minutos => booking.runningLate(minutes=10)
    ¿Qué vale el tinte en pelo largo? => price.get(service="colour", hairLength="long")
    Quiero un vale regalo de 50 para Begoña => voucher.buy(value=50, recipient="Begoña")
    Ponles 4 estrellas => review.post(stars=4)
    Pide hora de pedicura para mi madre => booking.create(services=["pedicure"], forWhom="madre")
    No voy a poder ir mañana, anúlalo => booking.cancel(day="mañana")
    ¿En cuánto sale la depilación? => price.get(service="waxing")
  bare: |
    ¿qué disponibilidad hay? => slots.search()
    mis citas => booking.list()
    lista de precios => price.get()
    voy tarde => booking.runningLate()
    cancelar la reserva => booking.cancel()
  long: |
    Tengo una boda y estoy hecha un desastre, ¿me miras si queda algo libre el sábado por la mañana? => slots.search(day="sábado", partOfDay="morning")
    Hay un trancón horrible en la séptima, diles que llego unos veinte minutos después => booking.runningLate(minutes=20)
    Se jubila una compañera y hemos juntado 120, sácale un vale con la dedicatoria te lo mereces todo => voucher.buy(value=120, dedication="te lo mereces todo")
    Salí bastante enfadada, la verdad. Dos estrellas y escribe me hicieron esperar una hora => review.post(stars=2, comment="me hicieron esperar una hora")
  fragment: |
    precio manicura => price.get(service="manicure")
    huecos Joaquín tarde => slots.search(stylist="Joaquín", partOfDay="afternoon")
    reservar barba => booking.create(services=["beard trim"])
    vale de 30 => voucher.buy(value=30)
  heard: |
    eh apúntame con bane para un brushing => booking.create(services=["blow-dry"], stylist="Vane")
    cuanto cobran por corte de pelo corto => price.get(service="haircut", hairLength="short")
    este tiene lugar ruben el lunes => slots.search(stylist="Rubén", day="lunes")
    pues tres estrellas ni fu ni fa => review.post(stars=3, comment="ni fu ni fa")
    muéveme el el turno a pasado mañana => booking.move(newDay="pasado mañana")
  implied: |
    dame cita para taparme las canas => booking.create(services=["colour"])
    dales la nota máxima => review.post(stars=5)
    ¿qué me cuesta arreglarme las uñas de los pies? => price.get(service="pedicure")
  numbers: |
    llegaré un cuarto de hora tarde => booking.runningLate(minutes=15)
    tarjeta regalo de treinta y siete con cincuenta => voucher.buy(value=37.5)
  time: |
    agéndame corte el jueves a las 17:30 => booking.create(services=["haircut"], day="jueves", time="17:30")
    cambia al 14 de mayo la cita del 9 de mayo => booking.move(oldDay="9 de mayo", newDay="14 de mayo")
    reserva manicura hoy a mediodía con Milagros => booking.create(services=["manicure"], stylist="Milagros", day="hoy", time="mediodía")
  list: |
    apúntame para corte, mechas y secado => booking.create(services=["haircut", "highlights", "blow-dry"])
    turno de manos y pies para Abril => booking.create(services=["manicure", "pedicure"], forWhom="Abril")
  several: |
    ¿cuánto son las mechas y cuánto el tinte? => price.get(service="highlights"); price.get(service="colour")
    mira huecos del martes y del jueves => slots.search(day="martes"); slots.search(day="jueves")
    anula lo del lunes y dime qué citas me quedan => booking.cancel(day="lunes"); booking.list()
    un vale de 40 para Noa y otro de 25 para Izan => voucher.buy(value=40, recipient="Noa"); voucher.buy(value=25, recipient="Izan")
  correction: |
    resérvame cera con Vane, ay no, con Milagros => booking.create(services=["waxing"], stylist="Milagros")
  missing: |
    dame hora con Joaquín => booking.create(services=..., stylist="Joaquín") || para la barba => booking.create(services=["beard trim"], stylist="Joaquín")
    quiero regalarle un vale a Celia => voucher.buy(value=..., recipient="Celia")
  follow_up: |
    ¿hay sitio el viernes para un facial? => slots.search(service="facial", day="viernes") || resérvalo a las 11:00 => booking.create(services=["facial"], day="viernes", time="11:00")
  context: |
    ¿y esto qué precio tiene? @{service: blow-dry} => price.get(service="blow-dry")
  near_miss: |
    ¿qué corte favorece a una cara redonda? => none
    ¿cuánto saldo le queda a mi vale? => none
    borra la reseña que puse => none
    pídeme cita en el dentista => none
  off_topic: |
    apaga el bluetooth => none
  absent: |
    resérvame un masaje de espalda => none
    ¿tiene hueco Estefanía? => none
  negated: |
    no me canceles lo del sábado => none
  mention: |
    a mi prima le hizo las mechas Vane => none
  out_of_range: |
    ponles diez estrellas => none
