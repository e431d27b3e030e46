language: en
tools:
  - name: media.play
    description: "Search for music and play it. Fill only the fields the listener mentions."
    parameters: {track: {type: string}, album: {type: string}, artist: {type: string}, playlist: {type: string}, shuffle: {type: boolean}, player: &p {enum: [Kitchen, Loft, Patio, Bathroom, Soundbar]}}
  - {name: media.radio, description: "Tune in to a live station.", parameters: {station: {type: string, required: true}, player: *p}}
  - {name: media.transport, description: "Control what is already playing.", parameters: {command: {enum: [pause, resume, next, previous], required: true}, player: *p}}
  - {name: media.volume, description: "Absolute volume.", parameters: {level: {type: integer, minimum: 0, maximum: 100, required: true}, player: *p}}
  - {name: media.volumeStep, description: "Volume up or down a notch.", parameters: {direction: {enum: [up, down], required: true}, player: *p}}
  - {name: media.mute, description: "Silence a player or restore its sound.", parameters: {muted: {type: boolean, required: true}, player: *p}}
  - {name: media.transfer, description: "Move playback between players.", parameters: {source: *p, destination: {enum: [Kitchen, Loft, Patio, Bathroom, Soundbar], required: true}}}
  - {name: media.group, description: "Link players in sync.", parameters: {players: {type: array, items: *p, required: true}}}
  - {name: media.nowPlaying, description: "Name the current song.", parameters: {player: *p}}
  - {name: tv.launch, description: "Open an app on the television.", parameters: {app: {type: string, required: true}}}
  - {name: tv.standby, description: "Switch the television off, now or later.", parameters: {afterMinutes: {type: integer, minimum: 1, maximum: 180}}}
requests:
  plain: |
    Play the album Mordechai in the loft => media.play(album="Mordechai", player="Loft")
    I wanna hear Burna Boy => media.play(artist="Burna Boy")
    shuffle my Sunday Cleaning playlist => media.play(playlist="Sunday Cleaning", shuffle=True)
    Tune the kitchen to Triple J => media.radio(station="Triple J", player="Kitchen")
    Patio volume 45 => media.volume(level=45, player="Patio")
    turn the bathroom up => media.volumeStep(direction="up", player="Bathroom")
    Move the music from the loft to the patio => media.transfer(source="Loft", destination="Patio")
    What's that song on the patio? => media.nowPlaying(player="Patio")
    Open Crunchyroll on the telly => tv.launch(app="Crunchyroll")
    Play Don't Stop Me Now by Queen => media.play(track="Don't Stop Me Now", artist="Queen")
    unmute the soundbar => media.mute(muted=False, player="Soundbar")
    put on the song Turn Off the Light => media.play(track="Turn Off the Light")
  bare: |
    play something => media.play()
    who's this by => media.nowPlaying()
    telly off => tv.standby()
    mute => media.mute(muted=True)
  long: |
    I always doze off halfway through the cricket, so switch the TV off in 40 minutes => tv.standby(afterMinutes=40)
    Mate, someone's at the door and I can't hear a word they're saying, pause the kitchen => media.transport(command="pause", player="Kitchen")
    I'm off for a shower but I'm loving this, send it to the bathroom => media.transfer(destination="Bathroom")
    The election results start coming in soon. Could you get the station Radio National on? => media.radio(station="Radio National")
    The kids have finished their homework and I did promise, so bring up YouTube on the TV => tv.launch(app="YouTube")
  fragment: |
    kitchen mute => media.mute(muted=True, player="Kitchen")
    bathroom pause => media.transport(command="pause", player="Bathroom")
    patio louder => media.volumeStep(direction="up", player="Patio")
    Netflix on the TV => tv.launch(app="Netflix")
    last track again => media.transport(command="previous")
    song name? => media.nowPlaying()
    loft next => media.transport(command="next", player="Loft")
    vol 20 => media.volume(level=20)
    softer => media.volumeStep(direction="down")
    Rosalía, patio => media.play(artist="Rosalía", player="Patio")
  heard: |
    sound bar to thirty three => media.volume(level=33, player="Soundbar")
    um play some nina simone in the kitchen => media.play(artist="nina simone", player="Kitchen")
    resume the the loft => media.transport(command="resume", player="Loft")
    newt the patio speaker => media.mute(muted=True, player="Patio")
    launch uh plex => tv.launch(app="plex")
  implied: |
    the patio's a bit loud => media.volumeStep(direction="down", player="Patio")
    ugh, not this song => media.transport(command="next")
    Tinariwen in any old order => media.play(artist="Tinariwen", shuffle=True)
  numbers: |
    tv off in two hours => tv.standby(afterMinutes=120)
    loft at half volume => media.volume(level=50, player="Loft")
  list: |
    link the kitchen and patio => media.group(players=["Kitchen", "Patio"])
    I want loft, bathroom and soundbar in sync => media.group(players=["Loft", "Bathroom", "Soundbar"])
  several: |
    TV off and play my Wind Down playlist => tv.standby(); media.play(playlist="Wind Down")
    mute loft and bathroom => media.mute(muted=True, player="Loft"); media.mute(muted=True, player="Bathroom")
    go back a track and tell me what it's called => media.transport(command="previous"); media.nowPlaying()
    tune the patio to Jazz FM at volume 30 => media.radio(station="Jazz FM", player="Patio"); media.volume(level=30, player="Patio")
    kitchen up, soundbar down => media.volumeStep(direction="up", player="Kitchen"); media.volumeStep(direction="down", player="Soundbar")
  correction: |
    play Lorde, actually no, Aldous Harding => media.play(artist="Aldous Harding")
  missing: |
    radio in the bathroom => media.radio(station=..., player="Bathroom") || Classic FM => media.radio(station="Classic FM", player="Bathroom")
    move the music out of the kitchen => media.transfer(source="Kitchen", destination=...)
  follow_up: |
    what's on in the loft => media.nowPlaying(player="Loft") || bring it to the kitchen => media.transfer(source="Loft", destination="Kitchen")
    pause the patio => media.transport(command="pause", player="Patio") || right, carry on => media.transport(command="resume", player="Patio")
  context: |
    more by this artist @{artist: Sampa the Great} => media.play(artist="Sampa the Great")
  near_miss: |
    delete my gym playlist => none
    more bass on the soundbar => none
    turn subtitles on => none
    when is Burna Boy touring => none
  off_topic: |
    dim the loft lights => none
  absent: |
    pause the garage speaker => none
    move the music to the car => none
  negated: |
    don't turn the TV off => none
  mention: |
    Kirra had the patio speaker blaring till 2 last night => none
  out_of_range: |
    volume to 200 => none
