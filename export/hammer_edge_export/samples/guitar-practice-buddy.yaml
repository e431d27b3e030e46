language: en
tools:
  - name: metronome.start
    description: Start the click.
    parameters:
      bpm: {type: integer, minimum: 30, maximum: 260}
      meter: {enum: ["2/4", "3/4", "4/4", "6/8", "7/8"]}
  - name: metronome.shift
    description: Change the running tempo by an amount; negative is slower.
    parameters:
      by: {type: integer, required: true}
  - name: metronome.stop
    description: Stop the click.
    parameters: {}
  - name: tuner
    description: Listen and help tune.
    parameters:
      tuning: {enum: [standard, drop D, open G, DADGAD, half step down]}
  - name: chord
    description: Show a chord's fingering.
    parameters:
      name: {type: string, required: true}
      barre: {type: boolean}
  - name: tab
    description: Open the tablature of a song.
    parameters:
      song: {type: string}
      artist: {type: string}
      easy: {type: boolean}
  - name: backing
    description: Play an accompaniment to jam over.
    parameters:
      style: {type: string}
      key: {type: string}
      bpm: {type: integer, minimum: 40, maximum: 220}
  - name: loop
    description: Repeat a stretch of the open tab.
    parameters:
      fromBar: {type: integer}
      toBar: {type: integer}
      speedPercent: {type: integer, minimum: 25, maximum: 150}
  - name: diary
    description: Log practice done.
    parameters:
      piece: {type: string}
      minutes: {type: integer}
      day: {type: string}
requests:
  plain: |
    give me a click at ninety => metronome.start(bpm=90)
    enough of the metronome => metronome.stop()
    help me get into open g => tuner(tuning="open G")
    how do i finger b minor => chord(name="b minor")
    pull up blackbird => tab(song="blackbird")
    i want to jam over some funk => backing(style="funk")
    Any easy tabs by Tracy Chapman? => tab(artist="Tracy Chapman", easy=True)
    Loop bars 9 to 16. => loop(fromBar=9, toBar=16)
    log that i worked on asturias => diary(piece="asturias")
    Show F as a barre chord => chord(name="F", barre=True)
    blues backing in e => backing(style="blues", key="e")
    Speed the click up by 5. => metronome.shift(by=5)
  bare: |
    fretty metronome on => metronome.start()
    let's tune up => tuner()
    Give me something to solo over. => backing()
    log my practice => diary()
  long: |
    i've just put new strings on and they're all over the place get me to standard tuning => tuner(tuning="standard")
    my cousin wants it at her wedding so find the tab for harvest moon by neil young => tab(song="harvest moon", artist="neil young")
    I keep tripping over the same run. Could you slow the click by 10? => metronome.shift(by=-10)
    My hand cramps when I bar, so show me a C minor that isn't a barre. => chord(name="C minor", barre=False)
    i forgot to write it down but i did forty minutes on scales => diary(piece="scales", minutes=40)
  fragment: |
    click off => metronome.stop()
    d seven chord => chord(name="d seven")
    Reggae backing, 76 bpm => backing(style="Reggae", bpm=76)
  heard: |
    fretty tune to dad gad => tuner(tuning="DADGAD")
    um metro gnome in six eight => metronome.start(meter="6/8")
    show the cord g major => chord(name="g major")
    please tablature of uh la bamba => tab(song="la bamba")
    loop from from bar twenty => loop(fromBar=20)
  implied: |
    this thing sounds horribly flat => tuner()
    count me in waltz time => metronome.start(meter="3/4")
    That ticking is driving me mad. => metronome.stop()
    a beginner's version of wonderwall => tab(song="wonderwall", easy=True)
  numbers: |
    loop the first eight bars at half speed => loop(fromBar=1, toBar=8, speedPercent=50)
    one thirty two in four four => metronome.start(bpm=132, meter="4/4")
    Log an hour and a half of practice. => diary(minutes=90)
    knock a dozen off the tempo => metronome.shift(by=-12)
  time: |
    put down arpeggios for last wednesday => diary(piece="arpeggios", day="last wednesday")
    I practised 25 minutes yesterday. => diary(minutes=25, day="yesterday")
  several: |
    show me e minor and a seven => chord(name="e minor"); chord(name="a seven")
    stop the click and play a bossa backing => metronome.stop(); backing(style="bossa")
    Tune to drop D, then open Everlong. => tuner(tuning="drop D"); tab(song="Everlong")
    open landslide and loop bars five to twelve => tab(song="landslide"); loop(fromBar=5, toBar=12)
    Log 10 min of bends and 20 of Romanza => diary(piece="bends", minutes=10); diary(piece="Romanza", minutes=20)
  correction: |
    click at a hundred no start at eighty => metronome.start(bpm=80)
  missing: |
    show me a chord => chord(name=...) || f sharp minor => chord(name="f sharp minor")
    Adjust the tempo of the click. => metronome.shift(by=...)
  follow_up: |
    country backing in g => backing(style="country", key="g") || try it in d => backing(style="country", key="d")
    Repeat bars 30 through 34 => loop(fromBar=30, toBar=34) || at 70 percent => loop(fromBar=30, toBar=34, speedPercent=70)
  context: |
    set the click to this song's tempo @{song: Jolene, song_bpm: 110} => metronome.start(bpm=110)
  near_miss: |
    order me a set of light strings => none
    record what i'm playing => none
    What's my old Telecaster worth? => none
    tune in to the football on the radio => none
  off_topic: |
    fretty is it raining => none
  absent: |
    tune me to open c => none
    Metronome in 5/4. => none
  negated: |
    don't stop the metronome => none
  mention: |
    my teacher toured with a flamenco troupe => none
  out_of_range: |
    click at four hundred beats a minute => none
