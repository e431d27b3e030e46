language: de
tools:
  - name: PlayMedia
    description: Find music, a station or a show and start it.
    parameters:
      Query: {type: string, required: true}
      Player: &p {enum: [Fernseher, Küchenradio, Soundbar, Badlautsprecher, Beamer]}
  - name: Pause
    description: Pause what is playing.
    parameters: &o
      Player: *p
  - name: Resume
    description: Continue paused playback.
    parameters: *o
  - name: Skip
    description: Go to the next or previous track or episode.
    parameters:
      Direction: {enum: [next, previous], required: true}
      Player: *p
  - name: VolumeSet
    description: Set the volume to a value.
    parameters:
      Level: {type: integer, minimum: 0, maximum: 100, required: true}
      Player: *p
  - name: VolumeStep
    description: Louder or quieter.
    parameters:
      Direction: {enum: [up, down], required: true}
      Player: *p
  - name: Mute
    description: Mute or unmute.
    parameters:
      Muted: {type: boolean, required: true}
      Player: *p
  - name: CleanFloors
    description: Start the floor robot.
    parameters:
      Rooms: {type: array, items: {enum: [Küche, Wohnzimmer, Gang, Bad, Schlafzimmer, Essecke]}}
      Task: {enum: [vacuum, mop], description: "Only when the user says which."}
      Power: {enum: [quiet, normal, max]}
      Passes: {type: integer, minimum: 1, maximum: 3}
  - name: MowLawn
    description: Start the robot mower.
    parameters:
      HeightMm: {type: integer, minimum: 20, maximum: 80}
  - name: RecallRobot
    description: Send a robot home to its base.
    parameters:
      Robot: &b {enum: [floor robot, mower], required: true}
  - name: RobotBattery
    description: Charge level of a robot.
    parameters:
      Robot: *b
  - name: FanSpeed
    description: Set the tower fan. 0 stops it.
    parameters:
      Percent: {type: integer, minimum: 0, maximum: 100}
      Oscillate: {type: boolean}
requests:
  plain: |
    Spiel Deutschlandfunk auf dem Küchenradio => PlayMedia(Query="Deutschlandfunk", Player="Küchenradio")
    Ich will Babylon Berlin auf dem Beamer gucken => PlayMedia(Query="Babylon Berlin", Player="Beamer")
    Halt den Fernseher mal kurz an => Pause(Player="Fernseher")
    Auf der Soundbar weiterspielen => Resume(Player="Soundbar")
    Überspring das Lied => Skip(Direction="next")
    Stell den Badlautsprecher auf Lautstärke 25 => VolumeSet(Level=25, Player="Badlautsprecher")
    Dreh das Küchenradio leiser => VolumeStep(Direction="down", Player="Küchenradio")
    Fernseher stummschalten => Mute(Muted=True, Player="Fernseher")
    Wisch bitte die Küche => CleanFloors(Rooms=["Küche"], Task="mop")
    Hol den Mähroboter rein => RecallRobot(Robot="mower")
    Wie voll ist der Akku vom Sauger? => RobotBattery(Robot="floor robot")
    Turmventilator auf 60 Prozent => FanSpeed(Percent=60)
  bare: |
    Pause => Pause()
    weiterlaufen lassen => Resume()
    Rasen mähen => MowLawn()
    mach die Böden sauber => CleanFloors()
  long: |
    Das Baby ist gerade eingeschlafen, saug den Gang also bitte nur auf der leisen Stufe. => CleanFloors(Rooms=["Gang"], Task="vacuum", Power="quiet")
    Telefonat ist vorbei, du kannst den Ton an der Soundbar wieder anmachen => Mute(Muted=False, Player="Soundbar")
    Die Kinder wollen draußen Fußball spielen, der Mäher soll zurück in seine Garage. => RecallRobot(Robot="mower")
  fragment: |
    Beamer Pause => Pause(Player="Beamer")
    Lautstärke zwölf => VolumeSet(Level=12)
    Schwenken aus => FanSpeed(Oscillate=False)
    Schlafzimmer durchwischen => CleanFloors(Rooms=["Schlafzimmer"], Task="mop")
    lauter => VolumeStep(Direction="up")
    vorheriger Titel => Skip(Direction="previous")
    Ton aus => Mute(Muted=True)
    Mäher Akkustand => RobotBattery(Robot="mower")
    Sauger ab nach Hause => RecallRobot(Robot="floor robot")
  heard: |
    leg mal was von element of crime auf => PlayMedia(Query="element of crime")
    saund bar auf zweiunddreißig => VolumeSet(Level=32, Player="Soundbar")
    äh nächste folge am biemer => Skip(Direction="next", Player="Beamer")
  implied: |
    Ich versteh am Fernseher kein Wort, so leise ist der => VolumeStep(Direction="up", Player="Fernseher")
    Der Ventilator soll hin und her schwenken => FanSpeed(Oscillate=True)
    Ventilator abschalten => FanSpeed(Percent=0)
  numbers: |
    Mäh den Rasen auf 4,5 Zentimeter => MowLawn(HeightMm=45)
    Essecke zweimal wischen => CleanFloors(Rooms=["Essecke"], Task="mop", Passes=2)
  list: |
    Bad, Gang und Schlafzimmer saugen => CleanFloors(Rooms=["Bad", "Gang", "Schlafzimmer"], Task="vacuum")
    Wohnzimmer und Essecke mit voller Kraft reinigen => CleanFloors(Rooms=["Wohnzimmer", "Essecke"], Power="max")
  several: |
    Küchenradio pausieren und den Fernseher fortsetzen => Pause(Player="Küchenradio"); Resume(Player="Fernseher")
    Spiel Tarkan und mach die Lautstärke auf 45 => PlayMedia(Query="Tarkan"); VolumeSet(Level=45)
    Wie viel Akku haben die beiden Roboter? => RobotBattery(Robot="floor robot"); RobotBattery(Robot="mower")
    Mäher losschicken, Ventilator auf 30 => MowLawn(); FanSpeed(Percent=30)
  correction: |
    das Bad nicht saugen, sondern wischen => CleanFloors(Rooms=["Bad"], Task="mop")
  missing: |
    Spiel was auf dem Badlautsprecher ab => PlayMedia(Query=..., Player="Badlautsprecher") || Meeresrauschen => PlayMedia(Query="Meeresrauschen", Player="Badlautsprecher")
  follow_up: |
    Beamer leiser => VolumeStep(Direction="down", Player="Beamer") || noch mehr => VolumeStep(Direction="down", Player="Beamer")
  context: |
    halt das da an @{active_player: Soundbar} => Pause(Player="Soundbar")
  near_miss: |
    Wie heißt das Lied, das gerade läuft? => none
    Rasen sprengen => none
    Nimm heute Abend den Tatort auf => none
    Wohnzimmerlicht dunkler => none
  off_topic: |
    überweis Jan zehn Euro => none
  absent: |
    Saug das Kinderzimmer => none
    Autoradio lauter => none
  negated: |
    Heute nicht mähen, ist Sonntag => none
  mention: |
    Unser alter Sauger blieb immer unterm Sofa hängen => none
  out_of_range: |
    Küche fünfmal hintereinander wischen => none
