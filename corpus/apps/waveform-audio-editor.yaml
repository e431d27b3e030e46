language: en
tools:
  - name: cut_range
    description: Delete the audio between two times.
    parameters:
      start: &sec {type: number, required: true, description: "Seconds."}
      end: *sec
  - name: keep_range
    description: Delete everything except the audio between two times.
    parameters:
      start: *sec
      end: *sec
  - name: gain
    description: Change a track's level.
    parameters:
      track: &t {type: string, required: true}
      db: {type: number, minimum: -60, maximum: 24, required: true}
  - name: pan
    description: Place a track in the stereo field.
    parameters:
      track: *t
      position: {type: number, minimum: -1, maximum: 1, required: true, description: "-1 left, 0 centre, 1 right."}
  - name: fade
    description: Ramp the mix in or out.
    parameters:
      direction: {enum: [in, out], required: true}
      seconds: {type: number, required: true}
  - name: eq
    description: Boost or cut frequencies on a track.
    parameters:
      track: *t
      bands: {type: array, required: true, items: {type: object, required: [hz, db], properties: {hz: {type: number}, db: {type: number}}}}
  - name: compress
    description: Reduce a track's dynamic range.
    parameters:
      track: *t
      threshold_db: {type: number}
      ratio: {type: number, description: "4 means 4:1"}
      attack_ms: {type: number}
      release_ms: {type: number}
  - name: transpose
    description: Shift a track's pitch.
    parameters:
      track: *t
      semitones: {type: number, required: true}
  - name: add_markers
    description: Drop cue points.
    parameters:
      times: {type: array, items: {type: number}, required: true, description: "Seconds."}
  - name: render
    description: Bounce the project to a file.
    parameters:
      format: {enum: [wav, mp3, flac, ogg], required: true}
      sample_rate: {enum: ["22050", "44100", "48000", "96000"]}
      mono: {type: boolean}
requests:
  plain: |
    Chop out 12.4 to 15.9 seconds => cut_range(start=12.4, end=15.9)
    I only want the part from 30 s to 55 s => keep_range(start=30, end=55)
    bring Vocals up 2.5 dB => gain(track="Vocals", db=2.5)
    Hi-hat's too loud, 6 dB less => gain(track="Hi-hat", db=-6)
    pan Rhodes 30% left => pan(track="Rhodes", position=-0.3)
    let the ending die away over 8 seconds => fade(direction="out", seconds=8)
    compress Bass at 5:1, threshold -22 => compress(track="Bass", threshold_db=-22, ratio=5)
    Stick a compressor on Narration => compress(track="Narration")
    Sax needs to go down 3 semitones => transpose(track="Sax", semitones=-3)
    bounce to flac => render(format="flac")
    single channel mp3 please => render(format="mp3", mono=True)
    on Snare use compression with 12 ms attack and 140 release => compress(track="Snare", attack_ms=12, release_ms=140)
    cue point at 47.25 => add_markers(times=[47.25])
  long: |
    In episode 61 the guest's dog goes berserk and I don't think listeners need it. Lose everything from 204 to 231 seconds. => cut_range(start=204, end=231)
    The video editor's been on at me since 9 about drift. She needs a WAV at 48000, so send one out. => render(format="wav", sample_rate="48000")
    Our singer has a cold and can't reach the chorus in take 4. Lower Backing by two semitones. => transpose(track="Backing", semitones=-2)
  fragment: |
    3 s fade in => fade(direction="in", seconds=3)
  heard: |
    render it as a wave file => render(format="wav")
    turn uh cello down four dee bee => gain(track="cello", db=-4)
  implied: |
    Shaker hard right => pan(track="Shaker", position=1)
    take Flute up an octave => transpose(track="Flute", semitones=12)
  numbers: |
    delete from 2:15 to 3:40 => cut_range(start=135, end=220)
    keep just the first minute and a half => keep_range(start=0, end=90)
    250 millisecond fade out => fade(direction="out", seconds=0.25)
    ogg at 44.1k => render(format="ogg", sample_rate="44100")
  list: |
    markers at 10, 42.5, 96 and 180 seconds => add_markers(times=[10, 42.5, 96, 180])
    chapter cues on 1:00, 5:30 and 12:05 => add_markers(times=[60, 330, 725])
    EQ Kick: +4 dB at 60 Hz, -3 at 350 => eq(track="Kick", bands=[{"hz": 60, "db": 4}, {"hz": 350, "db": -3}])
    dip 2.8 kHz by 5 dB on Violin => eq(track="Violin", bands=[{"hz": 2800, "db": -5}])
    For Host cut 6 at 120, add 2 at 3k and 1.5 at 10k => eq(track="Host", bands=[{"hz": 120, "db": -6}, {"hz": 3000, "db": 2}, {"hz": 10000, "db": 1.5}])
  several: |
    fade in over 2 seconds and out over 5 => fade(direction="in", seconds=2); fade(direction="out", seconds=5)
    Gtr1 fully left, Gtr2 fully right, Lead in the middle => pan(track="Gtr1", position=-1); pan(track="Gtr2", position=1); pan(track="Lead", position=0)
    remove 88-91 and 14-16.5 => cut_range(start=88, end=91); cut_range(start=14, end=16.5)
    export wav, mp3 and flac => render(format="wav"); render(format="mp3"); render(format="flac")
    I'm making a ringtone for my sister. Keep 62 to 90 seconds. Give it a one second fade out and save an mp3. => keep_range(start=62, end=90); fade(direction="out", seconds=1); render(format="mp3")
    Drums and Perc both down 1.5 => gain(track="Drums", db=-1.5); gain(track="Perc", db=-1.5)
    squash Guest at 3 to 1 then add 4 dB to it => compress(track="Guest", ratio=3); gain(track="Guest", db=4)
    pitch Piano, Strings and Pad up one semitone => transpose(track="Piano", semitones=1); transpose(track="Strings", semitones=1); transpose(track="Pad", semitones=1)
    The mix notes came back. They want Choir 3 dB louder. Organ should sit halfway to the right. And Tuba needs 4 dB out at 200 Hz. => gain(track="Choir", db=3); pan(track="Organ", position=0.5); eq(track="Tuba", bands=[{"hz": 200, "db": -4}])
    one wav at 96k and another at 22050 => render(format="wav", sample_rate="96000"); render(format="wav", sample_rate="22050")
    There's dead air at the top. Cut the first 7 seconds. Afterwards drop markers at 20 and 65. => cut_range(start=0, end=7); add_markers(times=[20, 65])
    compressor thresholds: Mic A -18, Mic B -24 => compress(track="Mic A", threshold_db=-18); compress(track="Mic B", threshold_db=-24)
  correction: |
    cut 40 to 70, wait, the opposite, keep only that => keep_range(start=40, end=70)
  missing: |
    make Banjo louder => gain(track="Banjo", db=...) || by 3 => gain(track="Banjo", db=3)
    erase a bit starting at 19 seconds => cut_range(start=19, end=...)
  follow_up: |
    Synth down 7 dB => gain(track="Synth", db=-7) || and centre it => pan(track="Synth", position=0)
    export an ogg => render(format="ogg") || again but mono => render(format="ogg", mono=True)
  context: |
    get rid of the selection @{selection start: 33.2, selection end: 38.75} => cut_range(start=33.2, end=38.75)
  near_miss: |
    transcribe the interview => none
    what key is this song in => none
    add reverb to Vocals => none
    compress the project folder into a zip => none
  off_topic: |
    when's bin day => none
  absent: |
    render to AIFF => none
    a wav at 192000 Hz => none
  negated: |
    no fade on this one, leave it => none
  mention: |
    they panned all the drums left on those sixties records => none
  out_of_range: |
    boost Bass by 50 dB => none
