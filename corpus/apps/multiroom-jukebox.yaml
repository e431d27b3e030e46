language: en
tools:
  - name: play
    description: "Play music now. Leave out whatever the listener does not specify."
    parameters:
      song: {type: string}
      artist: {type: string}
      genre: {type: string}
      shuffle: {type: boolean}
      room: {enum: &r [lounge, kitchen, nursery, deck]}
  - name: enqueue
    description: "Put a song at the end of the queue, to be heard later."
    parameters:
      song: {type: string, required: true}
  - name: tuneRadio
    description: "Listen to a preset radio station."
    parameters:
      station: {enum: [Radio 4, 6 Music, KEXP, Triple J, Jazz 24], required: true}
  - name: mute
    description: "Silence one room's speaker."
    parameters:
      room: {enum: *r}
  - name: unmute
    description: "Bring back the sound on a muted speaker."
    parameters:
      room: {enum: *r}
  - name: volumeTo
    description: "Set an exact volume."
    parameters:
      level: {type: integer, minimum: 0, maximum: 100, required: true}
      room: {enum: *r}
  - name: volumeBy
    description: "Turn the volume up or down a step."
    parameters:
      direction: {enum: [up, down], required: true}
      room: {enum: *r}
  - name: seek
    description: "Jump within the current track."
    parameters:
      direction: {enum: [forward, back], required: true}
      seconds: {type: integer}
  - name: groupRooms
    description: "Link speakers so that they play in sync."
    parameters:
      rooms: {type: array, items: {enum: *r}, required: true}
  - name: sleepTimer
    description: "Stop the music after some minutes."
    parameters:
      minutes: {type: integer, minimum: 5, maximum: 240, required: true}
requests:
  plain: |
    Play Don't Stop Me Now => play(song="Don't Stop Me Now")
    haven't heard Fela Kuti in ages, put him on => play(artist="Fela Kuti")
    mute the nursery => mute(room="nursery")
    I muted the deck earlier, bring it back => unmute(room="deck")
    queue up Never Too Much => enqueue(song="Never Too Much")
    some bossa nova in the kitchen, no shuffling => play(genre="bossa nova", shuffle=False, room="kitchen")
    I fancy Radio 4 => tuneRadio(station="Radio 4")
    can't hear a thing in the lounge, turn it up => volumeBy(direction="up", room="lounge")
  negated: |
    don't play Fela Kuti => none
    Don't mute the nursery, whatever happens => none
    put KEXP on, eh, no, don't bother => none
    no louder than this please => none
    queue Jolene. On second thought leave the queue alone => none
  mention: |
    they played Jolene at our wedding => none
    next door has Radio 4 on all day => none
    somebody had the deck at 90 last night => none
    I muted the kitchen when the phone rang => none
    Ama would play highlife if she were here => none
  correction: |
    play Adele, no, Amy Winehouse => play(artist="Amy Winehouse")
    play Hey Ya, actually just queue it => enqueue(song="Hey Ya")
    volume 60, hmm, 45 => volumeTo(level=45)
    mute the lounge, not the lounge, the deck => mute(room="deck")
    not KEXP, Triple J => tuneRadio(station="Triple J")
    forward 20 seconds, I mean back => seek(direction="back", seconds=20)
  several: |
    mute everywhere but the kitchen => mute(room="lounge"); mute(room="nursery"); mute(room="deck")
    queue Dreams, Valerie and Pata Pata => enqueue(song="Dreams"); enqueue(song="Valerie"); enqueue(song="Pata Pata")
    every room to 25 except the nursery => volumeTo(level=25, room="lounge"); volumeTo(level=25, room="kitchen"); volumeTo(level=25, room="deck")
    play some soul but don't change the volume => play(genre="soul")
    mute the deck and then unmute it => mute(room="deck"); unmute(room="deck")
    kitchen up, lounge down => volumeBy(direction="up", room="kitchen"); volumeBy(direction="down", room="lounge")
    6 Music, and stop after 30 minutes => tuneRadio(station="6 Music"); sleepTimer(minutes=30)
    add Rock and Roll Music and Twist and Shout to the queue => enqueue(song="Rock and Roll Music"); enqueue(song="Twist and Shout")
    keep the nursery as is, unmute the lounge and kitchen => unmute(room="lounge"); unmute(room="kitchen")
  list: |
    link the deck and the kitchen => groupRooms(rooms=["deck", "kitchen"])
    sync all speakers except the nursery => groupRooms(rooms=["lounge", "kitchen", "deck"])
    group the whole house, every speaker => groupRooms(rooms=["lounge", "kitchen", "nursery", "deck"])
    Nursery, lounge, kitchen in one group => groupRooms(rooms=["nursery", "lounge", "kitchen"])
    join them all up but leave out the lounge and deck => groupRooms(rooms=["kitchen", "nursery"])
  numbers: |
    go back a minute and a half => seek(direction="back", seconds=90)
    music off in an hour and three quarters => sleepTimer(minutes=105)
    half volume on the deck => volumeTo(level=50, room="deck")
    skip ahead three minutes ten => seek(direction="forward", seconds=190)
    play 99 Luftballons => play(song="99 Luftballons")
    I'm up at 5, so stop the music in half an hour => sleepTimer(minutes=30)
  heard: |
    put on radio for => tuneRadio(station="Radio 4")
    tune to kay ee ex pee => tuneRadio(station="KEXP")
    uh jazz twenty four please => tuneRadio(station="Jazz 24")
    switch to triple jay => tuneRadio(station="Triple J")
  absent: |
    tune to Radio 3 => none
    put the station KCRW on => none
    mute the dining room => none
    laundry speaker to 30 => none
  out_of_range: |
    volume to 140 => none
    sleep timer for six hours => none
  missing: |
    stick a song in the queue => enqueue(song=...) || Blue in Green => enqueue(song="Blue in Green")
    radio please => tuneRadio(station=...)
    set the sleep timer => sleepTimer(minutes=...) || quarter of an hour => sleepTimer(minutes=15)
  follow_up: |
    play Rosalía on the deck => play(artist="Rosalía", room="deck") || louder => volumeBy(direction="up", room="deck")
    rewind ten seconds => seek(direction="back", seconds=10) || and again => seek(direction="back", seconds=10)
    kitchen at 35 => volumeTo(level=35, room="kitchen") || lounge as well => volumeTo(level=35, room="lounge")
    silence the lounge => mute(room="lounge") || undo that => unmute(room="lounge")
    softer => volumeBy(direction="down") || bit more => volumeBy(direction="down")
  context: |
    more by this band @{now_playing_artist: Khruangbin} => play(artist="Khruangbin")
    too loud in here @{room: nursery} => volumeBy(direction="down", room="nursery")
  near_miss: |
    who wrote this song => none
    play chess with me => none
