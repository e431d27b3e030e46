language: en
tools:
  - name: tune_channel
    description: Switch to a live channel
    parameters:
      channel: {required: true, enum: [Atlas One, Atlas Two, Atlas News, Kestrel Sport, Kestrel Sport 2, Kestrel Golf, Moviola, Moviola Classics, Moviola Family, Tiddlers, Zoom Kids, Toon Harbour, Wild Earth, Deep Blue, Chronicle, Hearth, Skillet, Wander, Gearbox, Laugh Track, Whodunit, Starlane, Parliament Live, Market Watch, Canal Sol, Desi Beats, Nolly Gold, Seoul Drama, Cedar TV, Polonia Plus, Opera House, Riff, Country Mile, Bargain Box, Faith Hour, Weather Now, Retro Vault, Anime Dock, Paddock, Open Campus, Metro Local, Frontier]}
  - name: watch
    description: Start streaming a named film or series
    parameters:
      title: {type: string, required: true}
      season: {type: integer, minimum: 1}
      episode: {type: integer, minimum: 1}
  - name: browse
    description: Suggest things to watch without starting them
    parameters:
      genre: {type: string}
      actor: {type: string}
      director: {type: string}
      free_only: {type: boolean}
  - name: record
    description: Schedule a recording
    parameters:
      programme: {type: string}
      day: {type: string}
      whole_series: {type: boolean}
  - name: seek
    description: Jump within what is playing
    parameters:
      direction: {enum: [forward, back], required: true}
      seconds: {type: integer, minimum: 1, maximum: 3600}
  - name: subtitles
    description: Show or hide captions
    parameters:
      visible: {type: boolean, required: true}
      language: {type: string}
  - name: mute
    description: Cut the sound
    parameters: {}
  - name: power_off
    description: Put the set in standby, now or after a delay
    parameters:
      after_minutes: {type: integer, minimum: 1, maximum: 180}
  - name: scores
    description: Sports results on screen
    parameters:
      team: {type: string}
requests:
  plain: |
    vizzy we feel like horror what is there => browse(genre="horror")
    see what's on nolly gold put it on => tune_channel(channel="Nolly Gold")
    did the all blacks win => scores(team="all blacks")
    flick over to wild earth => tune_channel(channel="Wild Earth")
    put on paddington => watch(title="paddington")
    what's there with viola davis in it => browse(actor="viola davis")
    tape gardeners corner on friday => record(programme="gardeners corner", day="friday")
    lose the subtitles => subtitles(visible=False)
    how did galatasaray get on => scores(team="galatasaray")
    Show me thrillers directed by Bong Joon-ho. => browse(genre="thrillers", director="Bong Joon-ho")
    I want captions in Tagalog => subtitles(visible=True, language="Tagalog")
    Kids want Toon Harbour => tune_channel(channel="Toon Harbour")
    telly off please => power_off()
    Record every episode of Harbour Patrol => record(programme="Harbour Patrol", whole_series=True)
  bare: |
    find me something to watch => browse()
    wind it on a bit => seek(direction="forward")
    Today's sports results? => scores()
    set up a recording vizzy => record()
  long: |
    we're out at a wedding on saturday and i don't want to miss the cup final so record it => record(programme="cup final", day="saturday")
    someone's at the door kill the sound a minute => mute()
    Everyone at work keeps going on about Severance, so let's finally start it. => watch(title="Severance")
    I've spent enough this month. Any westerns that don't cost anything? => browse(genre="westerns", free_only=True)
    grandma's here and she likes her soaps could you go to seoul drama => tune_channel(channel="Seoul Drama")
  fragment: |
    skillet channel => tune_channel(channel="Skillet")
    mute it vizzy => mute()
    Raptors score => scores(team="Raptors")
  heard: |
    vizzy go to who done it => tune_channel(channel="Whodunit")
    um kestrel sport two please => tune_channel(channel="Kestrel Sport 2")
    i like to see the movie spirited away => watch(title="spirited away")
    got any uh documentaries => browse(genre="documentaries")
    movie ola classics on => tune_channel(channel="Moviola Classics")
  implied: |
    they're all mumbling i need the words on screen => subtitles(visible=True)
    oops missed that bit => seek(direction="back")
    That's enough television for one night. => power_off()
  numbers: |
    rewind two and a half minutes => seek(direction="back", seconds=150)
    fourth episode of season two of bluey => watch(title="bluey", season=2, episode=4)
    Switch yourself off in an hour. => power_off(after_minutes=60)
  several: |
    atlas news with subtitles => tune_channel(channel="Atlas News"); subtitles(visible=True)
    scores for celtic and hibs => scores(team="celtic"); scores(team="hibs")
    Record Night Ferry, then shut down. => record(programme="Night Ferry"); power_off()
    mute and skip ahead thirty seconds => mute(); seek(direction="forward", seconds=30)
    Play Roma with English subs => watch(title="Roma"); subtitles(visible=True, language="English")
  correction: |
    atlas one no sorry atlas two => tune_channel(channel="Atlas Two")
  missing: |
    change the channel => tune_channel(channel=...) || gearbox => tune_channel(channel="Gearbox")
    Start episode 6 => watch(episode=6, title=...)
  follow_up: |
    show me some comedies => browse(genre="comedies") || just the free ones => browse(genre="comedies", free_only=True)
    play fargo season three => watch(title="fargo", season=3) || no season four => watch(title="fargo", season=4)
  context: |
    record this the whole series @{on_screen: The Great Pottery Race} => record(programme="The Great Pottery Race", whole_series=True)
  near_miss: |
    wipe my old recordings => none
    the picture's too dark brighten it => none
    Cancel my Moviola subscription. => none
    switch to hdmi two for the console => none
  off_topic: |
    get me a cab to the station => none
  absent: |
    tune to kestrel tennis => none
    Change channel to Atlas Four. => none
  negated: |
    don't turn it off i'm still watching => none
  mention: |
    we saw dune at the cinema last spring => none
  out_of_range: |
    go to standby in five hours => none
