language: de
tools:
  - name: set_lights
    description: Switch, dim or colour the lights.
    parameters:
      room: &r {enum: [Wohnzimmer, Küche, Schlafzimmer, Bad, Flur, Arbeitszimmer, Kinderzimmer], description: "Only if the user names a room."}
      power: {enum: ["on", "off"], description: "Only when switching."}
      brightness: {type: integer, minimum: 1, maximum: 100, description: "Percent."}
      color: {enum: [red, green, blue, yellow, purple, orange, white]}
  - name: set_heating
    description: Set the radiators to a target temperature.
    parameters:
      room: *r
      celsius: {type: number, minimum: 8, maximum: 28, required: true}
  - name: move_shutters
    description: Raise, lower or halt the roller shutters.
    parameters:
      room: *r
      action: {enum: [open, close, stop], required: true}
  - name: set_fan
    description: Control a ceiling fan.
    parameters:
      room: *r
      speed: {enum: ["off", low, medium, high], required: true}
  - name: start_vacuum
    description: Send the robot vacuum out to clean.
    parameters:
      room: *r
  - name: dock_vacuum
    description: Send the robot vacuum back to its charger.
    parameters: {}
  - name: read_temperature
    description: Tell the measured indoor temperature.
    parameters:
      room: *r
  - name: start_timer
    description: Start a countdown.
    parameters:
      minutes: {type: number, required: true}
      label: {type: string, description: "What it is for."}
requests:
  plain: |
    Mach bitte das Licht in der Küche an => set_lights(room="Küche", power="on")
    Schalte die Flurbeleuchtung aus. => set_lights(room="Flur", power="off")
    Kannst du das Schlafzimmer auf 30 Prozent dimmen? => set_lights(room="Schlafzimmer", brightness=30)
    ich hätte gern grünes Licht im Kinderzimmer => set_lights(room="Kinderzimmer", color="green")
    Dreh die Badheizung auf 23 Grad => set_heating(room="Bad", celsius=23)
    Lass im Wohnzimmer die Rollläden runter => move_shutters(room="Wohnzimmer", action="close")
    zieh den Küchenrollladen hoch => move_shutters(room="Küche", action="open")
    Den Ventilator im Schlafzimmer auf mittlere Stufe stellen => set_fan(room="Schlafzimmer", speed="medium")
    Saug mal den Flur durch => start_vacuum(room="Flur")
    Schick den Saugroboter zurück zur Station => dock_vacuum()
    Wie warm ist es im Kinderzimmer? => read_temperature(room="Kinderzimmer")
    Stell 9 Minuten für die Nudeln => start_timer(minutes=9, label="Nudeln")
  bare: |
    Licht aus => set_lights(power="off")
    staubsaugen => start_vacuum()
    wie viel Grad haben wir drinnen => read_temperature()
    Rollläden anhalten => move_shutters(action="stop")
  long: |
    Ich hab gestern vergessen, im Arbeitszimmer das Licht auszumachen, und es brennt immer noch. Erledige das bitte. => set_lights(room="Arbeitszimmer", power="off")
    Meine Schwiegermutter kommt um vier und friert ständig, stell das Wohnzimmer doch auf 24 Grad. => set_heating(room="Wohnzimmer", celsius=24)
    Nicht dass mir der Reis wieder anbrennt, gib mir in 15 Minuten Bescheid => start_timer(minutes=15, label="Reis")
    Der Sauger nervt beim Telefonieren, der soll jetzt bitte laden gehen => dock_vacuum()
  fragment: |
    Arbeitszimmer Licht 70 => set_lights(room="Arbeitszimmer", brightness=70)
    Kinderzimmerventilator langsam => set_fan(room="Kinderzimmer", speed="low")
    Badrollladen stopp => move_shutters(room="Bad", action="stop")
    Sauger andocken => dock_vacuum()
    Badlicht an => set_lights(room="Bad", power="on")
    Wohnzimmer lila => set_lights(room="Wohnzimmer", color="purple")
    Schlafzimmer Rollo rauf => move_shutters(room="Schlafzimmer", action="open")
    Küche 19 Grad => set_heating(room="Küche", celsius=19)
    Ventilator aus => set_fan(speed="off")
    Badtemperatur? => read_temperature(room="Bad")
  heard: |
    äh wohn zimmer licht auf fünfundsechzig prozent => set_lights(room="Wohnzimmer", brightness=65)
    mach ma die roll laden im kinder zimmer zu => move_shutters(room="Kinderzimmer", action="close")
    teimer zwölf minuten => start_timer(minutes=12)
    heizung im arbeitszimmer ähm einundzwanzig grad => set_heating(room="Arbeitszimmer", celsius=21)
  implied: |
    Im Flur sieht man die Hand vor Augen nicht => set_lights(room="Flur", power="on")
    Küchenlicht so hell wie es geht => set_lights(room="Küche", brightness=100)
    Der ganze Küchenboden ist voller Krümel => start_vacuum(room="Küche")
    Ventilator volle Pulle => set_fan(speed="high")
  numbers: |
    Schlafzimmer auf 17,5 Grad heizen => set_heating(room="Schlafzimmer", celsius=17.5)
    Timer auf eine Dreiviertelstunde => start_timer(minutes=45)
    Badlicht auf halbe Helligkeit => set_lights(room="Bad", brightness=50)
  several: |
    Licht in Küche und Flur ausschalten => set_lights(room="Küche", power="off"); set_lights(room="Flur", power="off")
    Im Schlafzimmer Rollläden runter und Ventilator auf langsam => move_shutters(room="Schlafzimmer", action="close"); set_fan(room="Schlafzimmer", speed="low")
    Bad 22 Grad, Flur 18 => set_heating(room="Bad", celsius=22); set_heating(room="Flur", celsius=18)
    saug das Wohnzimmer und stell einen Timer auf 20 Minuten => start_vacuum(room="Wohnzimmer"); start_timer(minutes=20)
  correction: |
    Licht auf rot, nee, lieber gelb => set_lights(color="yellow")
  missing: |
    stell die Heizung im Bad ein => set_heating(room="Bad", celsius=...) || auf 22,5 => set_heating(room="Bad", celsius=22.5)
    Timer für die Pizza => start_timer(minutes=..., label="Pizza")
  follow_up: |
    Küchenlicht einschalten => set_lights(room="Küche", power="on") || im Bad auch => set_lights(room="Bad", power="on")
    wie kalt ist es im Flur => read_temperature(room="Flur") || heiz da auf 20 => set_heating(room="Flur", celsius=20)
  context: |
    hier drin bitte saugen @{room: Arbeitszimmer} => start_vacuum(room="Arbeitszimmer")
  near_miss: |
    Brennt im Bad noch Licht? => none
    Wie lange läuft der Timer noch => none
    Haustür abschließen => none
    Mach den Fernseher im Wohnzimmer aus => none
  off_topic: |
    Wer hat gestern in Dortmund gewonnen? => none
  absent: |
    Kellerlicht an => none
    Heiz das Gästezimmer auf 21 Grad => none
  negated: |
    Die Rollläden bitte noch nicht runterlassen => none
  mention: |
    Bei meiner Oma waren im Wohnzimmer immer 25 Grad => none
  out_of_range: |
    Bad auf 35 Grad => none
