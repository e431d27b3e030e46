language: en
closing: true
tools:
  - name: TurnOnEntity
    description: Powers on devices picked by name, area, floor or kind.
    parameters: &p
      name: &n {type: string, description: "A device's own name; only if one specific device is named"}
      area: &a {type: string, description: "Room or area"}
      floor: &f {enum: [basement, ground, upper], x-aliases: {upper: [upstairs], ground: [downstairs]}}
      kind: {enum: [light, fan, socket], description: "When all devices of a type are meant"}
  - name: TurnOffEntity
    description: Powers off devices picked by name, area, floor or kind.
    parameters: *p
  - name: SetLightLevel
    description: Sets brightness or colour of lights.
    parameters:
      name: *n
      area: *a
      floor: *f
      brightness: {type: integer, minimum: 0, maximum: 100}
      colour: {enum: [red, orange, yellow, green, blue, pink, white]}
  - name: SetClimateTarget
    description: Sets the wanted temperature in Celsius.
    parameters:
      temperature: {type: number, minimum: 12, maximum: 30, required: true}
      area: *a
      floor: *f
  - name: GetClimateReading
    description: Reads the present temperature.
    parameters: {area: *a, floor: *f}
  - name: SendVacuum
    description: Starts the robot vacuum.
    parameters: {area: *a, floor: *f}
  - name: DockVacuum
    description: Returns the robot vacuum to its base.
    parameters: {}
  - name: Broadcast
    description: Speaks a message on the home's speakers.
    parameters:
      message: {type: string, required: true}
      area: *a
  - name: PausePlayback
    description: Pauses whatever media is playing.
    parameters: {area: *a}
  - name: ResumePlayback
    description: Continues paused media.
    parameters: {area: *a}
requests:
  plain: |
    Switch on the lights in the pantry => TurnOnEntity(area="pantry", kind="light")
    Turn off the salt lamp => TurnOffEntity(name="salt lamp")
    All upstairs fans off please => TurnOffEntity(floor="upper", kind="fan")
    turn on the globe pendant in the study => TurnOnEntity(name="globe pendant", area="study")
    Make the playroom green => SetLightLevel(area="playroom", colour="green")
    Bring the arc lamp to 30% => SetLightLevel(name="arc lamp", brightness=30)
    I want 19 degrees in the basement => SetClimateTarget(temperature=19, floor="basement")
    How hot is the sunroom? => GetClimateReading(area="sunroom")
    Hoover the corridor => SendVacuum(area="corridor")
    Tell everyone the taxi is here => Broadcast(message="the taxi is here")
    Pause the music in the gym => PausePlayback(area="gym")
    carry on playing in the kitchen => ResumePlayback(area="kitchen")
    send the robot home => DockVacuum()
  bare: |
    start vacuuming => SendVacuum()
    pause => PausePlayback()
    what's the indoor temperature => GetClimateReading()
  long: |
    There's a thunderstorm coming over the hills and I don't trust the wiring, switch off the sockets in the basement => TurnOffEntity(floor="basement", kind="socket")
    The vacuum keeps bumping my chair and I have a call with Milan in two minutes, get it back on its charger => DockVacuum()
    Yiayia is arriving this evening and she likes it warm, so set the guest suite to 24, thank you. => SetClimateTarget(temperature=24, area="guest suite")
    They never hear me from down here. Announce in the playroom that lunch is ready => Broadcast(message="lunch is ready", area="playroom")
  fragment: |
    basement lights on => TurnOnEntity(floor="basement", kind="light")
    towel rail off => TurnOffEntity(name="towel rail")
    attic sockets on => TurnOnEntity(area="attic", kind="socket")
    downstairs yellow => SetLightLevel(floor="ground", colour="yellow")
    hallway brightness 12 => SetLightLevel(area="hallway", brightness=12)
    studio 23 degrees => SetClimateTarget(temperature=23, area="studio")
    vacuum upstairs => SendVacuum(floor="upper")
    resume, terrace => ResumePlayback(area="terrace")
    dehumidifier off in the laundry => TurnOffEntity(name="dehumidifier", area="laundry")
    cellar temp => GetClimateReading(area="cellar")
    all lights on => TurnOnEntity(kind="light")
    vacuum, dock => DockVacuum()
    veranda fans on => TurnOnEntity(area="veranda", kind="fan")
    downstairs lights off => TurnOffEntity(floor="ground", kind="light")
    desk lamp blue => SetLightLevel(name="desk lamp", colour="blue")
    upstairs temperature => GetClimateReading(floor="upper")
    kettle on => TurnOnEntity(name="kettle")
    fans off => TurnOffEntity(kind="fan")
  heard: |
    um turn the wine cellar lights read => SetLightLevel(area="wine cellar", colour="red")
    vacuum the ground flour => SendVacuum(floor="ground")
    paws the bedroom => PausePlayback(area="bedroom")
    up stairs lights to forty five percent => SetLightLevel(floor="upper", brightness=45)
    switch off the uh mosquito plug => TurnOffEntity(name="mosquito plug")
  implied: |
    There's crumbs all over the breakfast nook => SendVacuum(area="breakfast nook")
    can't see a thing in the garage => TurnOnEntity(area="garage", kind="light")
    office lights to the max => SetLightLevel(area="office", brightness=100)
  numbers: |
    nursery at twenty one point five degrees => SetClimateTarget(temperature=21.5, area="nursery")
    paper lantern to three quarters brightness => SetLightLevel(name="paper lantern", brightness=75)
  several: |
    lights off in the study and the gym => TurnOffEntity(area="study", kind="light"); TurnOffEntity(area="gym", kind="light")
    Turn on the ring light and pause the music => TurnOnEntity(name="ring light"); PausePlayback()
    18 degrees upstairs, 21 downstairs => SetClimateTarget(temperature=18, floor="upper"); SetClimateTarget(temperature=21, floor="ground")
    dock the vacuum, resume playback and make the salon pink => DockVacuum(); ResumePlayback(); SetLightLevel(area="salon", colour="pink")
  correction: |
    fans on in the loggia, I mean the lights => TurnOnEntity(area="loggia", kind="light")
  missing: |
    make an announcement => Broadcast(message=...) || shoes on, everybody => Broadcast(message="shoes on, everybody")
    adjust the thermostat upstairs => SetClimateTarget(temperature=..., floor="upper")
  follow_up: |
    temperature in the library? => GetClimateReading(area="library") || make it 22 => SetClimateTarget(temperature=22, area="library")
    turn on the bread maker => TurnOnEntity(name="bread maker") || off again => TurnOffEntity(name="bread maker")
  context: |
    vacuum in here @{area: boot room} => SendVacuum(area="boot room")
  near_miss: |
    how humid is the sunroom => none
    go back to the previous track => none
    lock the doors downstairs => none
    is the vacuum's bin full => none
    lower the shutters in the study => none
  off_topic: |
    set a ten minute timer => none
  absent: |
    make the playroom lights brown => none
  negated: |
    no need to vacuum upstairs today => none
  mention: |
    Kostas had every fan on all last summer => none
  out_of_range: |
    set the gym to 4 degrees => none
