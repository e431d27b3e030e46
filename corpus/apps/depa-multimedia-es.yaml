language: es
tools:
  - name: device.power
    description: Switch an appliance or lamp.
    parameters:
      device: {enum: [televisión, cafetera, bóiler, foco del patio, lámpara del buró, ventilador, arbolito], x-aliases: {bóiler: [calentador]}, required: true}
      state: {enum: ["on", "off", toggle], required: true}
  - name: music.play
    description: Find and play music.
    parameters:
      song: {type: string}
      artist: {type: string}
      genre: {type: string}
      speaker: &s {enum: [sala, recámara, cocina, azotea]}
      shuffle: {type: boolean}
  - name: music.pause
    description: Pause playback.
    parameters: {speaker: *s}
  - name: music.resume
    description: Continue paused playback.
    parameters: {speaker: *s}
  - name: music.skip
    description: Change track.
    parameters:
      to: {enum: [next, previous], required: true}
  - name: volume.set
    description: Set an absolute volume.
    parameters:
      level: {type: integer, minimum: 0, maximum: 10, required: true}
      speaker: *s
  - name: volume.step
    description: A bit louder or quieter.
    parameters:
      direction: {enum: [up, down], required: true}
      speaker: *s
  - name: music.move
    description: Hand playback over to another speaker.
    parameters:
      origin: *s
      destination: *s
  - name: scene.run
    description: Activate a saved scene.
    parameters:
      scene: {enum: [buenos días, cine, fiesta, a dormir, ya me voy], required: true}
  - name: intercom.say
    description: Speak a message through the speakers.
    parameters:
      text: {type: string, required: true}
      speaker: *s
requests:
  plain: |
    ¿Me pones a Juan Gabriel en la sala? => music.play(artist="Juan Gabriel", speaker="sala")
    No dejes prendido el foco del patio => device.power(device="foco del patio", state="off")
    Bájale a la bocina de la recámara => volume.step(direction="down", speaker="recámara")
    Sáltate esta => music.skip(to="next")
    Córrele la escena a dormir => scene.run(scene="a dormir")
    Préndeme el bóiler => device.power(device="bóiler", state="on")
    apágale a la tele => device.power(device="televisión", state="off")
    Ponme algo de Natalia Lafourcade => music.play(artist="Natalia Lafourcade")
    Quiero oír Sabor a mí con Los Panchos => music.play(song="Sabor a mí", artist="Los Panchos")
    Échate unas cumbias en la azotea => music.play(genre="cumbias", speaker="azotea")
    Pausa la bocina de la recámara => music.pause(speaker="recámara")
    Regrésale a la canción anterior => music.skip(to="previous")
    Súbele tantito => volume.step(direction="up")
    Pasa la música de la sala a la cocina => music.move(origin="sala", destination="cocina")
    Activa el modo cine => scene.run(scene="cine")
    Avisa en la azotea que ya llegaron los tacos => intercom.say(text="ya llegaron los tacos", speaker="azotea")
    Deja el volumen de la sala en 4 => volume.set(level=4, speaker="sala")
  bare: |
    pon musiquita => music.play()
    ponle pausa => music.pause()
    que siga sonando => music.resume()
  long: |
    Ya colgué con mi jefa, ya puedes quitarle la pausa a la bocina de la cocina => music.resume(speaker="cocina")
    Dice la vecina que no puede dormir, bájale un poco en la azotea porfa => volume.step(direction="down", speaker="azotea")
    Anoche se quedó prendido el arbolito y luego llega carísima la luz, apágalo => device.power(device="arbolito", state="off")
    Me voy a poner a trapear y necesito ánimo, pon a Selena en aleatorio => music.play(artist="Selena", shuffle=True)
  fragment: |
    la que sigue => music.skip(to="next")
    escena fiesta => scene.run(scene="fiesta")
    prender cafetera => device.power(device="cafetera", state="on")
    alternar ventilador => device.power(device="ventilador", state="toggle")
    boleros, recámara => music.play(genre="boleros", speaker="recámara")
  heard: |
    este prende la lámpara del burro => device.power(device="lámpara del buró", state="on")
    volumen al siete en la asotea => volume.set(level=7, speaker="azotea")
    oye pon la de la llorona de chavela vargas => music.play(song="la llorona", artist="chavela vargas")
    mmm anuncia bajen a cenar => intercom.say(text="bajen a cenar")
  implied: |
    esta rola me choca, quítala y pon otra => music.skip(to="next")
    casi no se oye => volume.step(direction="up")
    el patio está bien oscuro => device.power(device="foco del patio", state="on")
  numbers: |
    volumen a la mitad => volume.set(level=5)
    a todo volumen en la cocina => volume.set(level=10, speaker="cocina")
  several: |
    apaga el abanico y el calentador => device.power(device="ventilador", state="off"); device.power(device="bóiler", state="off")
    pon danzón y déjalo en volumen tres => music.play(genre="danzón"); volume.set(level=3)
    pausa la música y corre la escena ya me voy => music.pause(); scene.run(scene="ya me voy")
    apaga y vuelve a prender la tele => device.power(device="televisión", state="off"); device.power(device="televisión", state="on")
  correction: |
    llévate la música a la sala, no, a la recámara => music.move(destination="recámara")
  missing: |
    da un aviso en la sala => intercom.say(text=..., speaker="sala") || ya está el Uber => intercom.say(text="ya está el Uber", speaker="sala")
    activa una escena => scene.run(scene=...)
  follow_up: |
    pausa en la sala => music.pause(speaker="sala") || ya, reanúdala => music.resume(speaker="sala")
    toca Caifanes => music.play(artist="Caifanes") || mejor Zoé => music.play(artist="Zoé")
  context: |
    tráete para acá lo que suena en la azotea @{speaker: cocina} => music.move(origin="azotea", destination="cocina")
    rutina de buenos días @{speaker: recámara} => scene.run(scene="buenos días")
  near_miss: |
    ¿cómo se llama esta canción? => none
    ¿dejé prendido el bóiler? => none
    cámbiale al canal cinco => none
    borra la escena de fiesta => none
  off_topic: |
    ¿hoy circula mi coche? => none
  absent: |
    prende la licuadora => none
    pon salsa en la bocina del baño => none
  negated: |
    no le cambies de canción => none
  mention: |
    mi abuelo ponía a Pedro Infante todos los domingos => none
  out_of_range: |
    volumen en 45 => none
