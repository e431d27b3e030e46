language: de
closing: true
tools:
  - name: switch_light
    description: Turn lights on or off.
    parameters:
      action: {enum: ["on", "off"], required: true}
      room: &r {enum: [Bad, Bad oben, Küche, Flur, Flur Keller, Büro], description: "Only if named."}
  - name: set_brightness
    description: Set brightness to a level.
    parameters: {percent: &p {type: integer, required: true}, room: *r}
  - name: change_brightness
    description: Brighten or dim, optionally by an amount.
    parameters: {direction: &d {enum: [up, down], required: true}, by: &n {type: integer}, room: *r}
  - name: set_colour
    description: Colour the lights.
    parameters: {colour: {enum: [red, green, blue, yellow, purple], required: true}, room: *r}
  - name: move_blind
    description: Open or close blinds.
    parameters: {action: {enum: [open, close], required: true}, room: *r}
  - name: set_volume
    description: Set the speaker volume to a level.
    parameters: {percent: *p}
  - name: change_volume
    description: Louder or quieter.
    parameters: {direction: *d, by: *n}
  - name: skip_track
    description: Move between tracks.
    parameters: {to: {enum: [next, previous], required: true}}
  - name: read_value
    description: Report a current value.
    parameters: {what: {enum: [brightness, volume, temperature], required: true}, room: *r}
  - name: start_timer
    description: Start a countdown.
    parameters: {days: *n, hours: *n, minutes: *n, seconds: *n}
requests:
  fragment: |
    Bad oben Licht aus => switch_light(action="off", room="Bad oben")
    Bad Lampe ein => switch_light(action="on", room="Bad")
    Flur Keller Beleuchtung an => switch_light(action="on", room="Flur Keller")
    hier drin Lampen aus => switch_light(action="off")
    Büro Rollo hoch => move_blind(action="open", room="Büro")
    Rollo hier runter => move_blind(action="close")
    Jalousie Bad oben zu => move_blind(action="close", room="Bad oben")
    Küche in Gelb => set_colour(colour="yellow", room="Küche")
    lila Licht hier => set_colour(colour="purple")
    Flur Keller grün => set_colour(colour="green", room="Flur Keller")
    Büro etwas dunkler => change_brightness(direction="down", room="Büro")
    mehr Helligkeit hier => change_brightness(direction="up")
    ne Spur leiser => change_volume(direction="down")
    ein Lied zurück => skip_track(to="previous")
    ein Stück weiter in der Playlist => skip_track(to="next")
    Lautstärke gerade? => read_value(what="volume")
  plain: |
    Färb das Bad blau ein => set_colour(colour="blue", room="Bad")
    Wie hell ist die Lampe im Büro eingestellt? => read_value(what="brightness", room="Büro")
    Wie viel Grad hat es im Bad oben? => read_value(what="temperature", room="Bad oben")
    Ist es hier eigentlich warm, was sagt das Thermometer? => read_value(what="temperature")
    Spiel noch mal den Song von davor => skip_track(to="previous")
    Lass in der Küche den Rollladen herab => move_blind(action="close", room="Küche")
    Dreh die Mucke ordentlich auf => change_volume(direction="up")
    Knips im Flur das Licht wieder aus => switch_light(action="off", room="Flur")
  numbers: |
    Dimm die Küche auf 35 Prozent => set_brightness(percent=35, room="Küche")
    Flur um 15 Prozent dunkler => change_brightness(direction="down", by=15, room="Flur")
    zwanzig Prozent heller machen => change_brightness(direction="up", by=20)
    Lampe hoch auf neunzig => set_brightness(percent=90)
    Musik runter auf 12 Prozent => set_volume(percent=12)
    Ton um acht anheben => change_volume(direction="up", by=8)
    Box auf 45 Prozent => set_volume(percent=45)
    5 Prozent weniger Lautstärke => change_volume(direction="down", by=5)
    Countdown 40 Sekunden => start_timer(seconds=40)
    Timer über drei Tage => start_timer(days=3)
    Eieruhr sieben Minuten => start_timer(minutes=7)
    Timer 2 Stunden und 5 Sekunden => start_timer(hours=2, seconds=5)
    zähl 4 Minuten 20 Sekunden runter => start_timer(minutes=4, seconds=20)
  several: |
    Büro Licht an, Bad Rollo auf => switch_light(action="on", room="Büro"); move_blind(action="open", room="Bad")
  near_miss: |
    Lüfter im Bad auf 60 Prozent => none
    Kaffeemaschine Küche an => none
    Garagentor wieder zu => none
    Heizung im Büro auf 22 Grad => none
    Wie voll ist der Akku vom Sauger? => none
    Backofen um zehn Grad höher => none
    Haustür jetzt abschließen => none
    Drucker im Büro aus => none
    Luftbefeuchter etwas stärker => none
    Schreibtisch ein Stück hoch => none
  off_topic: |
    nächster Zug nach Kassel => none
    Wie hoch steht der Goldpreis? => none
