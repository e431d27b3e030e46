language: en
tools:
  - name: snap
    description: still photo of what the wearer sees
    parameters:
      zoom: {type: number, minimum: 1, maximum: 5}
  - name: rec_start
    description: begin filming
    parameters:
      secs: {type: integer, minimum: 5, maximum: 600}
      slowmo: {type: boolean}
  - name: rec_stop
    description: end filming
    parameters: {}
  - name: send_last
    description: send the latest photo or clip to someone
    parameters:
      to: {type: string, required: true}
      caption: {type: string}
      via: {enum: [sms, email, whatsapp]}
  - name: identify
    description: name the thing in view
    parameters:
      kind: {enum: [plant, animal, landmark, artwork, car]}
  - name: translate_view
    description: translate writing in view
    parameters:
      src: {type: string, description: "language it is in"}
      dst: {type: string, description: "language wanted"}
  - name: pin_spot
    description: remember the current location
    parameters:
      label: {type: string}
  - name: walk_to
    description: walking arrows to a place or pin
    parameters:
      place: {type: string, required: true}
      step_free: {type: boolean}
  - name: notifs
    description: read notifications
    parameters:
      app: {type: string}
  - name: listen
    description: play music through the arms
    parameters:
      artist: {type: string}
      playlist: {type: string}
requests:
  plain: |
    get a shot of this => snap()
    film this in slow motion => rec_start(slowmo=True)
    okay that's enough filming => rec_stop()
    send that to beatriz => send_last(to="beatriz")
    what plant am i looking at => identify(kind="plant")
    put this sign into english => translate_view(dst="english")
    Save this spot as tent. => pin_spot(label="tent")
    Guide me to the Rialto Bridge => walk_to(place="Rialto Bridge")
    anything come in on slack => notifs(app="slack")
    I'm in the mood for Rosalía => listen(artist="Rosalía")
    Email that clip to Mr Tan with the caption leak under sink => send_last(to="Mr Tan", caption="leak under sink", via="email")
    translate this from hungarian => translate_view(src="hungarian")
  bare: |
    oculo what is that => identify()
    remember where i am => pin_spot()
    Roll video. => rec_start()
    what did i just get pinged about => notifs()
    Music please. => listen()
  long: |
    she's about to blow out the candles quick start recording => rec_start()
    this car park is enormous and i'll never find it again mark this place as car => pin_spot(label="car")
    The waiter doesn't speak much English and the menu's all in Georgian. Can you turn it into German for my wife? => translate_view(src="Georgian", dst="German")
    I've got the pushchair with me, so find a way to the aquarium with no stairs. => walk_to(place="aquarium", step_free=True)
    he'll never believe i met her whatsapp that picture to jonas => send_last(to="jonas", via="whatsapp")
  fragment: |
    cut => rec_stop()
    photo now => snap()
    Commute playlist => listen(playlist="Commute")
  heard: |
    oculo um what's app it to mama => send_last(to="mama", via="whatsapp")
    which is this land mark please => identify(kind="landmark")
    take me uh back to the hostel => walk_to(place="hostel")
    slow mow video go => rec_start(slowmo=True)
    read the the gmail notifications => notifs(app="gmail")
  implied: |
    who painted this => identify(kind="artwork")
    i can't read this it's foreign => translate_view()
    What sort of beetle is that? => identify(kind="animal")
  numbers: |
    film for a minute and a half => rec_start(secs=90)
    picture at two and a half times zoom => snap(zoom=2.5)
    Record the next 3 minutes. => rec_start(secs=180)
  several: |
    take a photo and send it to keanu => snap(); send_last(to="keanu")
    stop the video and text it to ola => rec_stop(); send_last(to="ola", via="sms")
    Pin this as bikes, then walk me to the beach. => pin_spot(label="bikes"); walk_to(place="beach")
    send it to mia and to grandad => send_last(to="mia"); send_last(to="grandad")
    Tell me what make of car that is and get a picture => identify(kind="car"); snap()
  correction: |
    video this no just a photo => snap()
    Send it to Raj, sorry, Rajni. => send_last(to="Rajni")
  missing: |
    share that photo => send_last(to=...) || with elif => send_last(to="elif")
    I need walking directions => walk_to(place=...)
  follow_up: |
    show the way to the old town => walk_to(place="old town") || avoid steps though => walk_to(place="old town", step_free=True)
    translate this into dutch => translate_view(dst="dutch") || now spanish => translate_view(dst="spanish")
  context: |
    walk me to my hotel @{hotel: Pension Aurora} => walk_to(place="Pension Aurora")
    Play some Tinariwen @{hotel: Casa Azul} => listen(artist="Tinariwen")
  near_miss: |
    delete that last picture => none
    make that photo black and white => none
    Order new lenses for these glasses. => none
    clear all my saved pins => none
  off_topic: |
    oculo set an alarm for seven => none
  absent: |
    send that to lars over telegram => none
    AirDrop the clip to Sam. => none
  negated: |
    don't film this bit => none
  mention: |
    i took about a thousand photos in peru => none
  out_of_range: |
    photo at twenty times zoom => none
