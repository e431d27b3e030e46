language: de
tools:
  - name: bus_light_switch
    description: Lighting on/off.
    parameters:
      value: &v {enum: ["ON", "OFF"], required: true}
      room: &r {enum: [Salon, Bibliothek, Küche, Atelier, Elternbad, Gästebad, Fitnessraum, Foyer]}
      storey: &s {enum: [UG, EG, OG], x-aliases: {UG: [Untergeschoss], EG: [Erdgeschoss], OG: [Obergeschoss]}}
      fixture: {enum: [CEILING, WALL, SPOTS, LED_STRIP]}
  - name: bus_light_dim
    description: Lighting level, absolute.
    parameters:
      pct: {type: integer, minimum: 0, maximum: 100, required: true}
      room: *r
  - name: bus_light_kelvin
    description: White colour temperature.
    parameters:
      kelvin: {type: integer, minimum: 2000, maximum: 6500, required: true}
      room: *r
  - name: bus_cover_up
    description: Open covers.
    parameters: &c
      cover: {enum: [SHUTTER, CURTAIN, VENETIAN_BLIND]}
      room: *r
      storey: *s
  - name: bus_cover_down
    description: Close covers.
    parameters: *c
  - name: bus_cover_halt
    description: Stop moving covers.
    parameters: *c
  - name: bus_floor_heat
    description: Underfloor heating setpoint.
    parameters:
      celsius: {type: number, minimum: 15, maximum: 27, required: true}
      room: *r
  - name: bus_extractor
    description: Extractor fan on/off.
    parameters:
      value: *v
      room: *r
  - name: bus_scene_recall
    description: Recall a stored scene.
    parameters:
      scene: {type: string, required: true}
  - name: bus_scene_store
    description: Save the current settings as a scene.
    parameters:
      scene: {type: string, required: true}
  - name: bus_presence
    description: Whether anybody is in a room.
    parameters:
      room: *r
      storey: *s
  - name: bus_energy
    description: Meter readings.
    parameters:
      meter: {enum: [SOLAR, GRID, BATTERY, WATER]}
      period: {enum: [TODAY, YESTERDAY, MONTH, YEAR]}
  - name: bus_lift_call
    description: Call the lift.
    parameters:
      storey: *s
  - name: bus_doorbell
    description: Silence or enable the door chime.
    parameters:
      silent: {type: boolean, required: true}
requests:
  plain: |
    Die Wandleuchten in der Bibliothek einschalten => bus_light_switch(value="ON", room="Bibliothek", fixture="WALL")
    Im Untergeschoss die Beleuchtung abschalten => bus_light_switch(value="OFF", storey="UG")
    Regel das Foyerlicht auf 15 Prozent herunter => bus_light_dim(pct=15, room="Foyer")
    Öffne die Vorhänge im Salon => bus_cover_up(cover="CURTAIN", room="Salon")
    Sämtliche Rollläden im Obergeschoss schließen => bus_cover_down(cover="SHUTTER", storey="OG")
    Halt die Jalousie im Atelier an => bus_cover_halt(cover="VENETIAN_BLIND", room="Atelier")
    Fußbodenheizung im Elternbad auf 25 => bus_floor_heat(celsius=25, room="Elternbad")
    Mach den Dunstabzug in der Küche an => bus_extractor(value="ON", room="Küche")
    Ruf die Szene Kaminabend auf => bus_scene_recall(scene="Kaminabend")
    Speicher das so als Vernissage ab => bus_scene_store(scene="Vernissage")
    Ist jemand im Fitnessraum? => bus_presence(room="Fitnessraum")
    Was hat die Photovoltaik gestern erzeugt? => bus_energy(meter="SOLAR", period="YESTERDAY")
  bare: |
    Aufzug holen => bus_lift_call()
    Zählerstände anzeigen => bus_energy()
    Beschattung stopp => bus_cover_halt()
  long: |
    Ich habe Nachtschicht gehabt und will nicht vom Paketboten geweckt werden, stell die Klingel ab. => bus_doorbell(silent=True)
    Ich steh mit vier Getränkekisten im Untergeschoss, schick mir bitte den Fahrstuhl => bus_lift_call(storey="UG")
    Die Nachzahlung war ja heftig. Wie viel Wasser haben wir dieses Jahr schon verbraucht? => bus_energy(meter="WATER", period="YEAR")
  fragment: |
    Foyer Wandlampen aus => bus_light_switch(value="OFF", room="Foyer", fixture="WALL")
    Bibliotheksvorhang auf => bus_cover_up(cover="CURTAIN", room="Bibliothek")
    Ladestand Hausbatterie => bus_energy(meter="BATTERY")
    Fahrstuhl ins Erdgeschoss => bus_lift_call(storey="EG")
    Küchenspots aus => bus_light_switch(value="OFF", room="Küche", fixture="SPOTS")
    Deckenlicht an => bus_light_switch(value="ON", fixture="CEILING")
    EG Jalousien hoch => bus_cover_up(cover="VENETIAN_BLIND", storey="EG")
    Gästebad Abluft aus => bus_extractor(value="OFF", room="Gästebad")
    Gong wieder an => bus_doorbell(silent=False)
  heard: |
    el e de streifen im salon an => bus_light_switch(value="ON", room="Salon", fixture="LED_STRIP")
    is noch wer im o g => bus_presence(storey="OG")
    szene äh sonntagsfrühstück => bus_scene_recall(scene="sonntagsfrühstück")
  implied: |
    Atelier auf das kälteste Weiß => bus_light_kelvin(kelvin=6500, room="Atelier")
    Im Elternbad steht der Dampf, saug den mal ab => bus_extractor(value="ON", room="Elternbad")
  numbers: |
    Bibliothek auf 2.700 Kelvin => bus_light_kelvin(kelvin=2700, room="Bibliothek")
    Lichttemperatur viertausendzweihundert => bus_light_kelvin(kelvin=4200)
    Boden im Gästebad 22,5 Grad => bus_floor_heat(celsius=22.5, room="Gästebad")
  several: |
    Im Salon Vorhänge zuziehen und Licht auf ein Viertel => bus_cover_down(cover="CURTAIN", room="Salon"); bus_light_dim(pct=25, room="Salon")
    in beiden Bädern Licht aus => bus_light_switch(value="OFF", room="Elternbad"); bus_light_switch(value="OFF", room="Gästebad")
    Atelier auf 80 Prozent, 5.000 Kelvin, und als Malen speichern => bus_light_dim(pct=80, room="Atelier"); bus_light_kelvin(kelvin=5000, room="Atelier"); bus_scene_store(scene="Malen")
    Netzbezug heute und diesen Monat => bus_energy(meter="GRID", period="TODAY"); bus_energy(meter="GRID", period="MONTH")
  correction: |
    Rollläden in der Küche hoch, Unsinn, runter => bus_cover_down(cover="SHUTTER", room="Küche")
  missing: |
    Als neue Szene sichern => bus_scene_store(scene=...) || nenn sie Blaue Stunde => bus_scene_store(scene="Blaue Stunde")
    Dimmwert im Fitnessraum ändern => bus_light_dim(pct=..., room="Fitnessraum")
  follow_up: |
    Hält sich jemand im Atelier auf => bus_presence(room="Atelier") || dann Licht aus dort => bus_light_switch(value="OFF", room="Atelier")
  context: |
    Lift zu mir @{storey: OG} => bus_lift_call(storey="OG")
  near_miss: |
    Sind die Rollläden im Salon unten? => none
    Entferne die Szene Kaminabend => none
    Wann wurde der Aufzug zuletzt gewartet => none
    Musik in der Bibliothek aus => none
  off_topic: |
    Wo steht der DAX? => none
  absent: |
    Spots im Weinkeller an => none
    Gasverbrauch von heute => none
  negated: |
    Klingel bitte nicht stumm stellen => none
  mention: |
    Der Architekt wollte ursprünglich überall Jalousien => none
  out_of_range: |
    Foyer auf 9.000 Kelvin => none
