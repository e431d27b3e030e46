language: nl
tools:
  - name: playStory
    description: Play an audio story.
    parameters:
      title: {type: string}
      narrator: {enum: [Oma, Thijs, Maud, Xander]}
  - name: queueSong
    description: Add a song to the bedtime playlist.
    parameters: &s
      song: {type: string, required: true}
  - name: dropSong
    description: Remove a song from the bedtime playlist.
    parameters: *s
  - name: sleepSounds
    description: Play a mix of background sounds.
    parameters:
      sounds: {type: array, items: {enum: [rain, sea, wind, birds]}}
      minutes: {type: integer, minimum: 1, maximum: 480}
  - name: stopAudio
    description: Stop whatever is playing.
    parameters: {}
  - name: volume
    description: One step louder or softer.
    parameters:
      change: {enum: [louder, softer], required: true}
  - name: rewind
    description: Go back in the story.
    parameters:
      seconds: {type: integer}
  - name: lightOn
    description: Turn on one of the night lights.
    parameters:
      shape: &l {enum: [moon, star, cloud, owl], required: true}
      brightness: {type: integer, minimum: 1, maximum: 100, description: "Percent."}
  - name: lightOff
    description: Turn off one of the night lights.
    parameters:
      shape: *l
  - name: lockButtons
    description: Set the child lock on the speaker's buttons.
    parameters:
      locked: {type: boolean, required: true}
requests:
  plain: |
    Lees Roodkapje voor => playStory(title="Roodkapje")
    ze kan niet slapen, zet een verhaaltje op => playStory()
    doe de maan aan => lightOn(shape="moon")
    doe de maan maar uit => lightOff(shape="moon")
    ik hoor er niks van, harder => volume(change="louder")
    hij is net in slaap gevallen, stop maar => stopAudio()
    kinderslot erop => lockButtons(locked=True)
    ik wil Altijd is Kortjakje ziek niet meer in de lijst => dropSong(song="Altijd is Kortjakje ziek")
  negated: |
    Doe de maan niet uit => none
    vanavond geen verhaaltje => none
    zet regen op, nee, laat maar zitten => none
    niet harder zetten => none
    spoel terug, o nee, hoeft toch niet => none
  mention: |
    gisteren hebben we Roodkapje geluisterd => none
    mijn zusje sliep altijd met het licht aan => none
    op de crèche zingen ze Berend Botje => none
    Thijs leest zo grappig voor => none
    later wil ze vast geen nachtlampje meer => none
  correction: |
    speel Assepoester, nee, Doornroosje => playStory(title="Doornroosje")
    ster aan, ik bedoel uit => lightOff(shape="star")
    niet de wolk maar de uil aan => lightOn(shape="owl")
    twintig seconden terug, nee, veertig => rewind(seconds=40)
    een verhaal door Oma, of nee, door Xander => playStory(narrator="Xander")
    stop, of eigenlijk alleen wat zachter => volume(change="softer")
  several: |
    alle lampjes uit behalve de ster => lightOff(shape="moon"); lightOff(shape="cloud"); lightOff(shape="owl")
    zet Vader Jacob, Hoedje van papier en Poesje mauw in de lijst => queueSong(song="Vader Jacob"); queueSong(song="Hoedje van papier"); queueSong(song="Poesje mauw")
    speel Pinokkio maar doe geen lampjes aan => playStory(title="Pinokkio")
    uil even aan en weer uit => lightOn(shape="owl"); lightOff(shape="owl")
    elk lampje op 10 procent, op de uil na => lightOn(shape="moon", brightness=10); lightOn(shape="star", brightness=10); lightOn(shape="cloud", brightness=10)
    stop het geluid en haal het kinderslot eraf => stopAudio(); lockButtons(locked=False)
    haal Dikkertje Dap en Berend Botje uit de lijst => dropSong(song="Dikkertje Dap"); dropSong(song="Berend Botje")
    wolk aan, maan uit => lightOn(shape="cloud"); lightOff(shape="moon")
    niet stoppen, wel een stukje terugspoelen => rewind()
  list: |
    zet regen en wind op => sleepSounds(sounds=["rain", "wind"])
    alle slaapgeluiden behalve de vogels => sleepSounds(sounds=["rain", "sea", "wind"])
    zee met vogeltjes, tien minuten => sleepSounds(sounds=["sea", "birds"], minutes=10)
    alleen het geluid van de zee => sleepSounds(sounds=["sea"])
    mix alle geluiden, maar zonder regen en wind => sleepSounds(sounds=["sea", "birds"])
  numbers: |
    anderhalve minuut terug => rewind(seconds=90)
    slaapgeluiden voor tweeënhalf uur => sleepSounds(minutes=150)
    de wolk op een kwart van de sterkte => lightOn(shape="cloud", brightness=25)
    vijf kwartier regen => sleepSounds(sounds=["rain"], minutes=75)
    ze is al 3 keer uit bed geweest, doe de ster aan => lightOn(shape="star")
    speel De drie biggetjes => playStory(title="De drie biggetjes")
  heard: |
    een verhaaltje voorgelezen door tijs => playStory(narrator="Thijs")
    eh laat mout een verhaal vertellen => playStory(narrator="Maud")
    doe de uyl aan op vijf en dertig procent => lightOn(shape="owl", brightness=35)
    verhaal met de stem van ksander => playStory(narrator="Xander")
  absent: |
    een verhaal voorgelezen door Opa => none
    doe het zonnelampje aan => none
    zet het geluid van een haardvuur op => none
    laat Thomas voorlezen => none
  out_of_range: |
    maan op tweehonderd procent => none
    twaalf uur lang regengeluid => none
  missing: |
    voeg een liedje toe => queueSong(song=...) || Slaap kindje slaap => queueSong(song="Slaap kindje slaap")
    er moet een liedje uit de lijst => dropSong(song=...)
    doe een lampje aan => lightOn(shape=...) || de wolk => lightOn(shape="cloud")
  follow_up: |
    vertel Hans en Grietje => playStory(title="Hans en Grietje") || harder => volume(change="louder")
    tien tellen terug => rewind(seconds=10) || nog een keer => rewind(seconds=10)
    ster op 20 => lightOn(shape="star", brightness=20) || de maan ook zo => lightOn(shape="moon", brightness=20)
    zet Olifantje in het bos op de lijst => queueSong(song="Olifantje in het bos") || draai dat terug => dropSong(song="Olifantje in het bos")
    vergrendel de knoppen => lockButtons(locked=True) || toch weer eraf => lockButtons(locked=False)
  context: |
    speel haar lievelingsverhaal @{favourite_story: Klein Duimpje} => playStory(title="Klein Duimpje")
    dit liedje mag uit de lijst @{playing: Schipper mag ik overvaren} => dropSong(song="Schipper mag ik overvaren")
  near_miss: |
    hoe lang duurt dit verhaal nog => none
    neem een verhaaltje op met mijn eigen stem => none
