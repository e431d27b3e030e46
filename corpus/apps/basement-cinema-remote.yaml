language: en
tools:
  - {name: projectorPower, description: "Projector on or standby.", parameters: {state: {enum: ["on", standby], required: true}}}
  - {name: selectInput, description: "Choose the video source.", parameters: {source: {enum: [Blu-ray, Apple TV, PlayStation, Cable, Laptop], x-aliases: {PlayStation: [PS5]}, required: true}}}
  - {name: screenMasking, description: "Set the screen's aspect ratio.", parameters: {ratio: {enum: ["4:3", "16:9", "1.85", "2.39"], x-aliases: {"2.39": [scope]}, required: true}}}
  - {name: playFilm, description: "Start a film from the library.", parameters: {title: {type: string, required: true}, year: {type: integer}, fromStart: {type: boolean, description: "ignore the resume point"}}}
  - {name: browseLibrary, description: "List films without playing any.", parameters: {director: {type: string}, actor: {type: string}, genre: {type: string}, maxMinutes: {type: integer}, unwatched: {type: boolean}}}
  - {name: skipForward, description: "Jump ahead.", parameters: {seconds: {type: integer, default: 30}}}
  - {name: skipBack, description: "Jump back.", parameters: {seconds: {type: integer, default: 10}}}
  - {name: setTracks, description: "Spoken and subtitle languages, as two-letter ISO 639-1 codes.", parameters: {audio: &l {type: string, pattern: "^[a-z]{2}$"}, subtitles: *l}}
  - {name: hideSubtitles, description: "Remove subtitles.", parameters: {}}
  - {name: trimChannel, description: "Offset one speaker group in dB.", parameters: {channel: {enum: [center, subwoofer, surrounds, heights], required: true}, db: {type: number, minimum: -10, maximum: 10, required: true}}}
  - {name: recline, description: "Move the powered seats.", parameters: {position: {enum: [upright, lounge, flat], required: true}, row: {enum: [front, back]}}}
  - {name: intermission, description: "Pause and bring the house lights up.", parameters: {}}
requests:
  plain: |
    Wake the projector => projectorPower(state="on")
    Switch to the PS5 => selectInput(source="PlayStation")
    Mask the screen for scope => screenMasking(ratio="2.39")
    Let's watch In the Mood for Love => playFilm(title="In the Mood for Love")
    Play the 1972 Solaris => playFilm(title="Solaris", year=1972)
    What do we have by Agnès Varda? => browseLibrary(director="Agnès Varda")
    Go ahead 45 seconds => skipForward(seconds=45)
    Japanese audio with English subs => setTracks(audio="ja", subtitles="en")
    Lose the subtitles => hideSubtitles()
    Center channel plus 3 dB => trimChannel(channel="center", db=3)
    Put the back row flat => recline(position="flat", row="back")
    show westerns we haven't seen => browseLibrary(genre="westerns", unwatched=True)
    put on Don't Look Now => playFilm(title="Don't Look Now")
  bare: |
    what films have we got => browseLibrary()
    skip ahead => skipForward()
    rewind a bit => skipBack()
    intermission => intermission()
  long: |
    Dele missed the first half last week, so play Heat from the very beginning => playFilm(title="Heat", fromStart=True)
    My mother-in-law is joining us and her English isn't great. Could we have Polish subtitles? => setTracks(subtitles="pl")
    The baby's asleep right above us and the floor is shaking, take the sub to minus 6 => trimChannel(channel="subwoofer", db=-6)
    I want to show everyone the holiday photos, so change the input to my laptop => selectInput(source="Laptop")
    That's it for tonight, everyone's yawning, shut the projector down => projectorPower(state="standby")
  fragment: |
    subs off => hideSubtitles()
    seats upright => recline(position="upright")
    films starring Toshiro Mifune => browseLibrary(actor="Toshiro Mifune")
  heard: |
    input blue ray => selectInput(source="Blu-ray")
    screen sixteen by nine => screenMasking(ratio="16:9")
    uh back twenty seconds => skipBack(seconds=20)
    play um spirited away => playFilm(title="spirited away")
    front row lounge. position => recline(position="lounge", row="front")
  implied: |
    bathroom break, everybody => intermission()
    wait, I missed that line, again => skipBack()
    can we have it dubbed in Spanish => setTracks(audio="es")
  numbers: |
    forward three minutes => skipForward(seconds=180)
    comedies under an hour and a half => browseLibrary(genre="comedies", maxMinutes=90)
    heights up one and a half dB => trimChannel(channel="heights", db=1.5)
  several: |
    projector on, Apple TV, seats to lounge => projectorPower(state="on"); selectInput(source="Apple TV"); recline(position="lounge")
    mask to 4:3 and play Tokyo Story => screenMasking(ratio="4:3"); playFilm(title="Tokyo Story")
    back 15 seconds and turn on German subtitles => skipBack(seconds=15); setTracks(subtitles="de")
    surrounds and heights at +2 => trimChannel(channel="surrounds", db=2); trimChannel(channel="heights", db=2)
    French audio and no subtitles => setTracks(audio="fr"); hideSubtitles()
  correction: |
    play Alien, no wait, Aliens => playFilm(title="Aliens")
  missing: |
    change the source => selectInput(source=...) || cable => selectInput(source="Cable")
    trim the surrounds => trimChannel(channel="surrounds", db=...)
  follow_up: |
    anything with Viola Davis => browseLibrary(actor="Viola Davis") || only unwatched ones => browseLibrary(actor="Viola Davis", unwatched=True)
    Italian subtitles => setTracks(subtitles="it") || nah get rid of them => hideSubtitles()
  context: |
    play this one @{highlighted: The Third Man} => playFilm(title="The Third Man")
  near_miss: |
    make the subtitles bigger => none
    how many hours are on the projector lamp => none
    get two cinema tickets for Dune => none
    rate this film four stars => none
  off_topic: |
    order a pepperoni pizza => none
  absent: |
    switch to the Xbox => none
    recline the middle row flat => none
  negated: |
    don't skip the credits => none
  mention: |
    we saw Jaws at a drive-in once => none
  out_of_range: |
    subwoofer plus 25 dB => none
