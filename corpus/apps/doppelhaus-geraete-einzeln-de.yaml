language: de
closing: true
tools:
  - name: light_on
    description: Lights on.
    parameters: &a {area: &r {enum: [living_room, dining_room, kids_room, bedroom, guest_bedroom, office, hallway]}}
  - name: light_off
    description: Lights off.
    parameters: *a
  - name: light_set
    description: Set brightness or colour.
    parameters: {area: *r, percent: &n {type: integer}, colour: {enum: [red, green, dark_green, orange, white, cool_white]}}
  - name: light_step
    description: Brighten or dim.
    parameters: {change: {enum: [brighter, dimmer], required: true}, percent: *n, area: *r}
  - name: fan_power
    description: Start or stop a fan.
    parameters: {running: {type: boolean, required: true}, area: *r}
  - name: fan_level
    description: Set the fan level.
    parameters: {level: {type: integer, minimum: 1, maximum: 5, required: true}, area: *r}
  - name: vacuum
    description: Command the robot vacuum.
    parameters: {command: {enum: [clean, pause, resume, dock], required: true}, area: *r}
  - name: media
    description: Control the music.
    parameters: {command: {enum: [pause, resume, next, previous], required: true}, area: *r}
  - name: status
    description: Report a device's state.
    parameters: {of: {enum: [light, fan, vacuum, media], required: true}, area: *r}
  - name: weather
    description: Weather forecast.
    parameters: {city: {type: string}, day: {enum: [today, tomorrow, day_after_tomorrow]}}
requests:
  plain: |
    Mach den Kindern in ihrem Zimmer das Licht aus => light_off(area="kids_room")
    Schaltest du die Esszimmerbeleuchtung ein? => light_on(area="dining_room")
    Ist die Esszimmerbeleuchtung eingeschaltet? => status(of="light", area="dining_room")
    Im Gästeschlafzimmer darf das Licht ausgehen => light_off(area="guest_bedroom")
    Tauch das Wohnzimmer in Dunkelgrün => light_set(area="living_room", colour="dark_green")
    Ich möchte grünes Licht in der Diele => light_set(area="hallway", colour="green")
    Lass im Arbeitszimmer den Ventilator laufen => fan_power(running=true, area="office")
    Läuft im Arbeitszimmer der Ventilator? => status(of="fan", area="office")
    Stell hier den Ventilator ab => fan_power(running=false)
    Saug einmal das Esszimmer durch => vacuum(command="clean", area="dining_room")
    Der Sauger soll kurz innehalten => vacuum(command="pause")
    Der Sauger soll weitermachen => vacuum(command="resume")
    Schick den Robi heim an die Ladestation => vacuum(command="dock")
    Was treibt der Saugroboter gerade? => status(of="vacuum")
    Halt die Musik im Kinderzimmer kurz an => media(command="pause", area="kids_room")
    Lass die Musik weiterlaufen => media(command="resume")
    Spring ein Lied weiter => media(command="next")
    Geh im Büro einen Titel zurück => media(command="previous", area="office")
    Welches Lied läuft hier eigentlich? => status(of="media")
    Gibt es übermorgen Regen in Bad Tölz? => weather(city="Bad Tölz", day="day_after_tomorrow")
    Schneit es morgen bei uns? => weather(day="tomorrow")
  fragment: |
    Schlafzimmerlicht anschalten => light_on(area="bedroom")
    Schlafzimmerlicht abschalten => light_off(area="bedroom")
    die ganzen Lampen aus => light_off()
    Lampen an hier => light_on()
    kaltweißes Licht bitte => light_set(colour="cool_white")
    Bürolampe weiß => light_set(area="office", colour="white")
    Gang einen Tick heller => light_step(change="brighter", area="hallway")
    Licht schummriger => light_step(change="dimmer")
    einmal durchsaugen => vacuum(command="clean")
    Wetterlage Flensburg => weather(city="Flensburg")
  numbers: |
    Esszimmer auf 40 Prozent runterdimmen => light_set(area="dining_room", percent=40)
    Esszimmer um 40 Prozent runterdimmen => light_step(change="dimmer", percent=40, area="dining_room")
    Gib dem Licht zehn Prozent mehr => light_step(change="brighter", percent=10)
    Helligkeit rauf auf fünfundachtzig => light_set(percent=85)
    Kinderzimmer orange bei 15 Prozent => light_set(area="kids_room", percent=15, colour="orange")
    Schlafzimmerventilator auf Stufe zwei => fan_level(level=2, area="bedroom")
    Lüfter auf die vierte Stufe => fan_level(level=4)
  heard: |
    ähm ventilator im gäste schlafzimmer ausmachen => fan_power(running=false, area="guest_bedroom")
    auf welcher stufe steht der lüfter denn => status(of="fan")
    wie weit ist das flurlicht gedimmt => status(of="light", area="hallway")
    wiedergabe im wohn zimmer fortsetzen => media(command="resume", area="living_room")
  long: |
    Ich sitze noch im Büro fest, lass doch schon mal den Flur saugen => vacuum(command="clean", area="hallway")
    Das Telefon klingelt, unterbrich bitte mal eben die Musik => media(command="pause")
  several: |
    Flurlicht aus, Bürolicht an => light_off(area="hallway"); light_on(area="office")
    Sauger zur Station und dann Musik weiterspielen => vacuum(command="dock"); media(command="resume")
    Wohnzimmer und Esszimmer rot leuchten lassen => light_set(area="living_room", colour="red"); light_set(area="dining_room", colour="red")
  correction: |
    Nächstes Lied, ach nee, das vorige => media(command="previous")
    Ventilator auf Stufe fünf, oder lieber drei => fan_level(level=3)
  missing: |
    Stell den Büroventilator auf eine andere Stufe => fan_level(area="office", level=...) || eins => fan_level(area="office", level=1)
  near_miss: |
    Schick den Mähroboter auf den Rasen => none
    Die Waschmaschine soll weitermachen => none
    Esszimmerjalousie auf 40 Prozent => none
    Läuft die Spülmaschine noch? => none
  absent: |
    Saug einmal den Wintergarten durch => none
  out_of_range: |
    Lüfter auf Stufe neun => none
  negated: |
    Im Kinderzimmer jetzt bloß kein Licht anmachen => none
    Heute nicht saugen => none
  mention: |
    Jonas hat vorhin die Musik angehalten => none
