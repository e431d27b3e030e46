language: fr
tools:
  - name: power
    description: Power for living-room equipment.
    parameters:
      device: {enum: [télé, barre de son, vidéoprojecteur, console, lampadaire], required: true}
      state: {enum: ["on", "off"], required: true}
  - name: tuneChannel
    description: Go to a live TV channel, by name or by number.
    parameters:
      name: {type: string}
      number: {type: integer, minimum: 1, maximum: 999}
  - name: watch
    description: Stream a film or series.
    parameters:
      title: {type: string, required: true}
      season: {type: integer}
      episode: {type: integer}
  - name: record
    description: Record a broadcast.
    parameters:
      programme: {type: string, required: true}
      day: {type: string}
  - name: transport
    description: Playback keys.
    parameters:
      key: {enum: [pause, resume, stop, restart], required: true}
  - name: seek
    description: Jump within what is playing.
    parameters:
      direction: {enum: [forward, back], required: true}
      seconds: {type: integer, default: 10}
  - name: sound
    description: Change the loudness.
    parameters:
      change: {enum: [up, down, mute, unmute], required: true}
      steps: {type: integer, minimum: 1, maximum: 20}
  - name: languageTrack
    description: Pick audio or subtitle language.
    parameters:
      audio: {enum: [French, English, Spanish, Japanese, original]}
      subtitles: {enum: [French, English, Dutch, none]}
  - name: ledStrip
    description: Mood lighting behind the sofa.
    parameters:
      hue: {enum: [red, amber, green, blue, purple, white]}
      intensity: {type: integer, minimum: 0, maximum: 100}
      effect: {enum: [candle, pulse, steady]}
  - name: drapes
    description: Open or close the curtains.
    parameters:
      open: {type: boolean, required: true}
requests:
  plain: |
    Allume-moi le vidéoproj => power(device="vidéoprojecteur", state="on")
    Veux-tu bien éteindre la console => power(device="console", state="off")
    Zappe sur Arte => tuneChannel(name="Arte")
    Mets la 5 => tuneChannel(number=5)
    J'ai envie de revoir Intouchables => watch(title="Intouchables")
    Lance l'épisode 4 de la saison 2 de Lupin => watch(title="Lupin", season=2, episode=4)
    Enregistre-moi Thalassa => record(programme="Thalassa")
    Remets le film au début => transport(key="restart")
    Avance de 30 secondes => seek(direction="forward", seconds=30)
    Baisse de 3 crans => sound(change="down", steps=3)
    Je préfère l'audio en espagnol => languageTrack(audio="Spanish")
    Passe le ruban en ambre => ledStrip(hue="amber")
    Ouvrez les tentures => drapes(open=True)
  bare: |
    recule un peu => seek(direction="back")
    saute un peu plus loin => seek(direction="forward")
  long: |
    On sonne à la porte, ça doit être les pizzas, fais pause s'il te plaît => transport(key="pause")
    Je serai au resto avec les collègues et je ne veux pas rater ça, enregistre Koh-Lanta => record(programme="Koh-Lanta")
    Ma belle-mère arrive d'Anvers et ne suit pas bien, ajoute les sous-titres néerlandais => languageTrack(subtitles="Dutch")
    Avec le soleil on ne voit que des reflets sur l'écran, ferme les rideaux => drapes(open=False)
    C'est bon, tout le monde est revenu s'asseoir, tu peux relancer la lecture => transport(key="resume")
  fragment: |
    sourdine => sound(change="mute")
    chaîne 27 => tuneChannel(number=27)
    LED bleues 20 % => ledStrip(hue="blue", intensity=20)
    sans sous-titres => languageTrack(subtitles="none")
    lampadaire éteint => power(device="lampadaire", state="off")
  heard: |
    euh allume la barre de sont => power(device="barre de son", state="on")
    mets kaamelott saison trois => watch(title="kaamelott", season=3)
    va sur la soixante et onze => tuneChannel(number=71)
    ben remets le son => sound(change="unmute")
    les led en effet bou gie => ledStrip(effect="candle")
  implied: |
    ça me casse les oreilles => sound(change="down")
    j'ai raté ce qu'il vient de dire => seek(direction="back")
    en VOSTFR => languageTrack(audio="original", subtitles="French")
  numbers: |
    reviens deux minutes en arrière => seek(direction="back", seconds=120)
    avance d'une minute et demie => seek(direction="forward", seconds=90)
    le ruban à un quart de sa puissance => ledStrip(intensity=25)
  time: |
    enregistre Envoyé spécial jeudi prochain => record(programme="Envoyé spécial", day="jeudi prochain")
    demain, garde-moi le match de rugby sur l'enregistreur => record(programme="match de rugby", day="demain")
  several: |
    allume la télé et mets TV5 Monde => power(device="télé", state="on"); tuneChannel(name="TV5 Monde")
    rideaux fermés, LED violettes et lance Amélie => drapes(open=False); ledStrip(hue="purple"); watch(title="Amélie")
    éteins le projecteur et la barre de son => power(device="vidéoprojecteur", state="off"); power(device="barre de son", state="off")
    arrête le film et rallume le lampadaire => transport(key="stop"); power(device="lampadaire", state="on")
  correction: |
    mets la deux, non la trois => tuneChannel(number=3)
  missing: |
    programme un enregistrement pour samedi => record(programme=..., day="samedi") || Fort Boyard => record(programme="Fort Boyard", day="samedi")
    lance la saison 5 => watch(title=..., season=5)
  follow_up: |
    Engrenages épisode 6 => watch(title="Engrenages", episode=6) || déjà vu, le 7 => watch(title="Engrenages", episode=7)
    monte le son de deux => sound(change="up", steps=2) || encore de quatre => sound(change="up", steps=4)
  context: |
    regardons celui-ci @{highlighted: Le Dîner de cons} => watch(title="Le Dîner de cons")
  near_miss: |
    qui joue dans ce film ? => none
    efface mes vieux enregistrements => none
    abonne-moi à Canal+ => none
    monte le chauffage => none
  off_topic: |
    vire cinquante euros à Paul => none
  absent: |
    sous-titres en coréen => none
    allume la platine vinyle => none
  negated: |
    change pas de chaîne => none
  mention: |
    on a vu Astérix au cinéma hier => none
  out_of_range: |
    chaîne 4500 => none
