language: es
tools:
  - name: call
    description: Phone a contact.
    parameters:
      who: &w {enum: &names [mamá, papá, abuela Tita, Facundo, Agustina, Dr. Pereyra, laburo, Nico, Bautista, Belén, Camila Ortiz, Camila Sosa, Ceci, Dante, Delfina, Emiliano, Ezequiel, Fede, Florencia, Gastón, Guille, Hernán, Ivana, Jazmín, Juampi, Leandro, Luciana, Malena, Matías, Mora, Nahuel, Ornella, Pilar, Ramiro, Romina, Santino, Sol, tío Cacho, Valentín, Ximena, veterinaria, remisería, gasista], required: true}
      video: {type: boolean}
      speaker: {type: boolean}
  - name: text
    description: Send a written message to a contact.
    parameters:
      who: *w
      body: {type: string, required: true}
  - name: read_texts
    description: Read received messages aloud.
    parameters:
      sender: {enum: *names}
  - name: alarm_add
    description: Set a wake-up alarm.
    parameters:
      at: {type: string, pattern: "^[0-2][0-9]:[0-5][0-9]$", required: true, description: "24-hour HH:MM"}
      repeat: {type: array, items: {enum: [mon, tue, wed, thu, fri, sat, sun]}}
  - name: alarm_delete
    description: Remove an alarm.
    parameters:
      at: {type: string, pattern: "^[0-2][0-9]:[0-5][0-9]$"}
  - name: setting
    description: Turn a phone feature on or off.
    parameters:
      feature: {enum: [wifi, bluetooth, flashlight, airplane mode, do not disturb, mobile data, battery saver], required: true}
      enabled: {type: boolean, required: true}
  - name: brightness
    description: Screen brightness.
    parameters:
      percent: {type: integer, minimum: 0, maximum: 100, required: true}
  - name: photo
    description: Take a picture.
    parameters:
      lens: {enum: [front, back]}
      countdown: {type: integer, description: "seconds"}
      flash: {type: boolean}
  - name: launch
    description: Open an app.
    parameters:
      app: {type: string, required: true}
  - name: note
    description: Save a note.
    parameters:
      content: {type: string, required: true}
requests:
  plain: |
    Comunicame con la veterinaria => call(who="veterinaria")
    A Cami Sosa ponele traé el mate => text(who="Camila Sosa", body="traé el mate")
    ¿Me contestó el gasista? => read_texts(sender="gasista")
    Quiero hablar con el tío Cacho => call(who="tío Cacho")
    Llamalo a Facundo => call(who="Facundo")
    Haceme una videollamada con la abuela => call(who="abuela Tita", video=True)
    Escribile a Agustina que llego en diez => text(who="Agustina", body="llego en diez")
    ¿Qué me escribió Nico? => read_texts(sender="Nico")
    Despertame a las 6:40 => alarm_add(at="06:40")
    Sacá la alarma de las 7 de la mañana => alarm_delete(at="07:00")
    Prendé la linterna => setting(feature="flashlight", enabled=True)
    ¿Me desactivás los datos? => setting(feature="mobile data", enabled=False)
    Bajá el brillo al 20 => brightness(percent=20)
    Abrime Mercado Pago => launch(app="Mercado Pago")
    Anotá que el auto quedó en Thames y Gorriti => note(content="el auto quedó en Thames y Gorriti")
    Sacá una foto sin flash => photo(flash=False)
    Decile a papá que no compre pan => text(who="papá", body="no compre pan")
  bare: |
    tomá una foto => photo()
    leeme los mensajes => read_texts()
    borrar alarma => alarm_delete()
  long: |
    Che, estoy con las manos llenas de harina, llamá a mamá en altavoz => call(who="mamá", speaker=True)
    Ya están cerrando las puertas y la azafata me mira mal, poné el modo avión => setting(feature="airplane mode", enabled=True)
    Se cortó el subte otra vez, un desastre. Mandá al laburo: hoy me conecto desde casa => text(who="laburo", body="hoy me conecto desde casa")
    Mañana es feriado y pienso dormir como un tronco, volá la alarma de las 6:15 => alarm_delete(at="06:15")
    Antes de que se me vaya de la cabeza, guardame una nota que diga talle 42 para Lauti => note(content="talle 42 para Lauti")
  fragment: |
    wifi off => setting(feature="wifi", enabled=False)
    abrir calculadora => launch(app="calculadora")
    brillo 65 => brightness(percent=65)
    llamar Pereyra => call(who="Dr. Pereyra")
    mensajes de mamá => read_texts(sender="mamá")
  heard: |
    eh activá el blutut => setting(feature="bluetooth", enabled=True)
    llamá al doctor pereira dale => call(who="Dr. Pereyra")
    mandale a facu tipo ya estoy abajo => text(who="Facundo", body="ya estoy abajo")
    alarma cinco y cincuenta de la mañana => alarm_add(at="05:50")
    bueno entrá a instagram => launch(app="instagram")
  implied: |
    sacame una selfie => photo(lens="front")
    llamá a mi vieja => call(who="mamá")
    hacé que la batería me dure más => setting(feature="battery saver", enabled=True)
    pantalla a full => brightness(percent=100)
  numbers: |
    foto con la trasera en diez segundos => photo(lens="back", countdown=10)
    brillo a un cuarto => brightness(percent=25)
  time: |
    despertador a las cinco menos cuarto de la tarde => alarm_add(at="16:45")
    poneme una alarma al mediodía => alarm_add(at="12:00")
  list: |
    alarma 7:30 de lunes a viernes => alarm_add(at="07:30", repeat=["mon", "tue", "wed", "thu", "fri"])
    los martes y sábados despertame 8:10 => alarm_add(at="08:10", repeat=["tue", "sat"])
  several: |
    apagá el bluetooth y prendé el wifi => setting(feature="bluetooth", enabled=False); setting(feature="wifi", enabled=True)
    avisales a mamá y a papá que llegué bien => text(who="mamá", body="llegué bien"); text(who="papá", body="llegué bien")
    activá no molestar y alarma a las 9:20 => setting(feature="do not disturb", enabled=True); alarm_add(at="09:20")
    brillo al 80 y abrí el Kindle => brightness(percent=80); launch(app="Kindle")
  correction: |
    llamá a Nico, no pará, a Agustina => call(who="Agustina")
  missing: |
    mandale un mensaje a la abuela Tita => text(who="abuela Tita", body=...) || feliz cumple, te quiero => text(who="abuela Tita", body="feliz cumple, te quiero")
    necesito una alarma para los domingos => alarm_add(at=..., repeat=["sun"])
  follow_up: |
    leé lo de Agustina => read_texts(sender="Agustina") || contestale dale, de una => text(who="Agustina", body="dale, de una")
    linterna => setting(feature="flashlight", enabled=True) || listo, apagala => setting(feature="flashlight", enabled=False)
  context: |
    devolvele la llamada @{last_caller: Nico} => call(who="Nico")
  near_miss: |
    bloqueá a Facundo => none
    borrá las fotos repetidas => none
    desinstalá TikTok => none
    ¿cuánta batería me queda? => none
  off_topic: |
    qué frío que hace hoy, ¿no? => none
  absent: |
    llamá a la tía Chola => none
    activá el NFC => none
  negated: |
    no le escribas nada a Nico => none
  mention: |
    ayer Agustina me llamó tres veces => none
  out_of_range: |
    brillo al 150 => none
