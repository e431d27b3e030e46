language: en
tools:
  - name: music_start
    description: Plays music from the streaming catalogue. Any mix of the fields may be given, or none for a personal mix.
    parameters:
      track: {type: string}
      performer: {type: string}
      album: {type: string}
      style: {type: string, description: "Genre or mood"}
      playlist: {type: string}
      shuffle: {type: boolean, default: false}
  - name: podcast_start
    description: Plays a podcast, by show or by what it is about.
    parameters:
      show: {type: string}
      about: {type: string}
  - name: audiobook_start
    description: Starts or carries on with an audiobook.
    parameters:
      book: {type: string}
      author: {type: string}
      chapter: {type: integer, minimum: 1}
  - name: fm_tune
    description: Listens to broadcast radio.
    parameters:
      station: {type: string}
      mhz: {type: number, minimum: 87.5, maximum: 108}
  - name: identify_track
    description: Says what song is playing and who performs it.
    parameters: {}
  - name: like_track
    description: Marks the current song as a favourite.
    parameters: {}
  - name: dislike_track
    description: Marks the current song so that it is not played again.
    parameters: {}
  - name: save_to_playlist
    description: Puts the current song in a playlist.
    parameters:
      playlist: {type: string, required: true}
  - name: repeat_mode
    description: Controls looping.
    parameters:
      mode: {enum: [song, queue, "off"], required: true}
  - name: nudge_volume
    description: Makes the sound louder or softer.
    parameters:
      way: {enum: [up, down], required: true}
      steps: {type: integer, minimum: 1, maximum: 10}
  - name: move_playback
    description: Hands the audio to another speaker.
    parameters:
      room: {enum: [kitchen, study, bedroom, patio], required: true}
requests:
  plain: |
    orla that song wichita lineman i want it => music_start(track="wichita lineman")
    pick up where i was in wolf hall the book => audiobook_start(book="wolf hall")
    a podcast please something to do with shipwrecks => podcast_start(about="shipwrecks")
    let's have some ali farka toure => music_start(performer="ali farka toure")
    play the album blue by joni mitchell => music_start(album="blue", performer="joni mitchell")
    shuffle my sunday chores playlist => music_start(playlist="sunday chores", shuffle=True)
    find a podcast on beekeeping and play it => podcast_start(about="beekeeping")
    read me some terry pratchett => audiobook_start(author="terry pratchett")
    i want radio nova on => fm_tune(station="radio nova")
    Who's singing this? => identify_track()
    File this one under Road Trip. => save_to_playlist(playlist="Road Trip")
    Don't ever play this song again => dislike_track()
    send the sound out to the patio => move_playback(room="patio")
    Put on the song Águas de Março => music_start(track="Águas de Março")
    stop looping => repeat_mode(mode="off")
  bare: |
    orla play me anything musical => music_start()
    carry on with my book => audiobook_start()
    A podcast would be nice. => podcast_start()
    switch the radio on orla => fm_tune()
  long: |
    i nodded off last night halfway through so start middlemarch from chapter nine => audiobook_start(book="middlemarch", chapter=9)
    we've got people round for dinner and it's awfully quiet some mellow jazz would help => music_start(style="mellow jazz")
    I heard this in a café in Lisbon years ago and never found out its name. What is it? => identify_track()
    My brother swears by a podcast called Dead Reckoning; let me hear it. => podcast_start(show="Dead Reckoning")
    i'm off to start on the dishes so have it follow me to the kitchen => move_playback(room="kitchen")
  fragment: |
    thumbs up => like_track()
    bit of qawwali => music_start(style="qawwali")
    Beloved, the audiobook => audiobook_start(book="Beloved")
  heard: |
    orla um put this in my gym list => save_to_playlist(playlist="gym")
    repeat the whole cue please => repeat_mode(mode="queue")
    play uh hey ya from outkast => music_start(track="hey ya", performer="outkast")
    make more loud please => nudge_volume(way="up")
    the the night shift diaries podcast => podcast_start(show="night shift diaries")
  implied: |
    oh this one's a new favourite => like_track()
    you'll wake the baby at that volume => nudge_volume(way="down")
    I could hear this tune over and over, keep it going round => repeat_mode(mode="song")
  numbers: |
    ninety four point nine fm => fm_tune(mhz=94.9)
    down three notches => nudge_volume(way="down", steps=3)
    Go to the twelfth chapter of Dracula. => audiobook_start(book="Dracula", chapter=12)
  several: |
    like this and add it to wedding ideas => like_track(); save_to_playlist(playlist="wedding ideas")
    play some highlife and turn it up => music_start(style="highlife"); nudge_volume(way="up")
    Tell me what this is, then give it a thumbs down. => identify_track(); dislike_track()
    save it to both focus and late night => save_to_playlist(playlist="focus"); save_to_playlist(playlist="late night")
    Tune to 101.1 and move it to the study => fm_tune(mhz=101.1); move_playback(room="study")
  correction: |
    play adele no not adele sade => music_start(performer="sade")
  missing: |
    add this to a playlist => save_to_playlist(playlist=...) || rainy days => save_to_playlist(playlist="rainy days")
    Move the music to another speaker. => move_playback(room=...)
  follow_up: |
    put bjork on => music_start(performer="bjork") || her album homogenic => music_start(performer="bjork", album="homogenic")
    up two steps => nudge_volume(way="up", steps=2) || same again => nudge_volume(way="up", steps=2)
  context: |
    play the record this is from @{album: Rumours, artist: Fleetwood Mac} => music_start(album="Rumours", performer="Fleetwood Mac")
  near_miss: |
    delete my running playlist => none
    get me tickets to see burna boy => none
    Boost the bass a little. => none
    play a game of chess with me => none
  off_topic: |
    wake me up at half five orla => none
  absent: |
    shift the music to the garage speaker => none
    Hand it over to the bathroom. => none
  negated: |
    please don't put the radio on => none
  mention: |
    my niece listens to podcasts all day long => none
  out_of_range: |
    tune to a hundred and twenty two point five fm => none
