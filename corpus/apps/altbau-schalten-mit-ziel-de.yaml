language: de
closing: true
tools:
  - name: set_power
    description: Switch something on or off.
    parameters:
      state: {enum: ["on", "off"], required: true}
      device: &nm {enum: [Küchenradio, Flurlampe, Leselampe, Lichterkette, Lichterkette Balkon, Heizstrahler], description: "One named device."}
      room: &r {enum: [Küche, Wohnzimmer, Schlafzimmer, Bad, Gästebad, Balkon]}
      floor: &f {enum: [Keller, Erdgeschoss, Dachgeschoss]}
      type: &k {enum: [light, fan, outlet], description: "Only without a device."}
  - name: get_power
    description: Ask whether something is on.
    parameters: {device: *nm, room: *r, floor: *f, type: *k}
  - name: open_shutters
    description: Raise the shutters.
    parameters: &w {room: *r, floor: *f}
  - name: close_shutters
    description: Lower the shutters.
    parameters: *w
  - name: lock
    description: Lock a door.
    parameters: &d {door: {enum: [Haustür, Wohnungstür, Kellertür], required: true}}
  - name: unlock
    description: Unlock a door.
    parameters: *d
  - name: lock_state
    description: Ask whether a door is locked.
    parameters: *d
  - name: heat_to
    description: Set a target temperature.
    parameters: {celsius: {type: number, required: true}, room: *r}
  - name: heat_by
    description: Raise or lower the heating.
    parameters: {direction: {enum: [raise, lower], required: true}, celsius: {type: number}, room: *r}
  - name: get_temperature
    description: Read the indoor temperature.
    parameters: {room: *r}
requests:
  plain: |
    Stell das Küchenradio ab => set_power(state="off", device="Küchenradio")
    Stell das Küchenradio an => set_power(state="on", device="Küchenradio")
    Dudelt das Küchenradio noch? => get_power(device="Küchenradio")
    Das Küchenlicht kannst du ausmachen => set_power(state="off", room="Küche", type="light")
    Würdest du die Flurlampe anknipsen? => set_power(state="on", device="Flurlampe")
    Brennt im Keller noch irgendwo Licht? => get_power(floor="Keller", type="light")
    Lösch unterm Dach sämtliche Lichter => set_power(state="off", floor="Dachgeschoss", type="light")
    Wirf im Gästebad den Lüfter an => set_power(state="on", room="Gästebad", type="fan")
    Ist der Badlüfter aus? => get_power(room="Bad", type="fan")
    Sperr die Wohnungstür zu => lock(door="Wohnungstür")
    Sperr die Wohnungstür auf => unlock(door="Wohnungstür")
    Ist die Wohnungstür zugesperrt? => lock_state(door="Wohnungstür")
    Schließ mir bitte die Kellertür auf => unlock(door="Kellertür")
    Hab ich die Haustür abgeschlossen? => lock_state(door="Haustür")
    Zieh in der Stube die Rollläden hoch => open_shutters(room="Wohnzimmer")
    Lass hier mal die Rollläden runter => close_shutters()
    Auf wie viel Grad kommt das Schlafzimmer gerade? => get_temperature(room="Schlafzimmer")
    Wie kalt haben wir es hier drinnen? => get_temperature()
  fragment: |
    Lichterkette Balkon an => set_power(state="on", device="Lichterkette Balkon")
    Lichterkette wieder aus => set_power(state="off", device="Lichterkette")
    Balkonsteckdosen einschalten => set_power(state="on", room="Balkon", type="outlet")
    alle Ventilatoren abschalten => set_power(state="off", type="fan")
    hier mal Licht an => set_power(state="on", type="light")
    Heizstrahler ausschalten, danke => set_power(state="off", device="Heizstrahler")
    Leselampe im Wohnzimmer ein => set_power(state="on", device="Leselampe", room="Wohnzimmer")
    Schlafzimmerrollos zu => close_shutters(room="Schlafzimmer")
    Rollos im Parterre auf => open_shutters(floor="Erdgeschoss")
    sämtliche Rollläden rauf => open_shutters()
    Haustür verriegeln => lock(door="Haustür")
    Haustür entriegeln => unlock(door="Haustür")
    Gästebad bisschen wärmer => heat_by(direction="raise", room="Gästebad")
    Heizung hier etwas runter => heat_by(direction="lower")
  numbers: |
    Badheizung bitte auf 23 Grad hochdrehen => heat_to(celsius=23, room="Bad")
    Badheizung um 3 Grad hochdrehen => heat_by(direction="raise", celsius=3, room="Bad")
    Heizung auf siebzehn absenken => heat_to(celsius=17)
    Heizung um anderthalb Grad absenken => heat_by(direction="lower", celsius=1.5)
    Im Wohnzimmer hätte ich gern 20,5 Grad => heat_to(celsius=20.5, room="Wohnzimmer")
    Küche zwei Grad kühler => heat_by(direction="lower", celsius=2, room="Küche")
  heard: |
    äh mach die flur lampe mal wieder aus => set_power(state="off", device="Flurlampe")
    im gaeste bad licht anmachen => set_power(state="on", room="Gästebad", type="light")
    is der heizstrahler eigentlich an => get_power(device="Heizstrahler")
    keller tür abschließen bitte => lock(door="Kellertür")
  several: |
    Schließ alle Türen außer der Kellertür ab => lock(door="Haustür"); lock(door="Wohnungstür")
    Leselampe aus und Flurlampe an => set_power(state="off", device="Leselampe"); set_power(state="on", device="Flurlampe")
    In Küche und Bad die Rollläden herunterfahren => close_shutters(room="Küche"); close_shutters(room="Bad")
  correction: |
    Rollläden im Dachgeschoss hoch, Quatsch, runter => close_shutters(floor="Dachgeschoss")
    Nicht im Bad, im Gästebad soll das Licht aus => set_power(state="off", room="Gästebad", type="light")
  missing: |
    Sperr mal auf => unlock(door=...) || die Haustür => unlock(door="Haustür")
  follow_up: |
    Ist die Leselampe noch an? => get_power(device="Leselampe") || dann mach sie aus => set_power(state="off", device="Leselampe")
  absent: |
    Stell die Küchenmaschine an => none
    Sperr den Fahrradschuppen zu => none
    Licht in der Garage ausknipsen => none
  near_miss: |
    Dreh den Backofen auf 180 Grad hoch => none
    Leselampe auf Orange stellen => none
  negated: |
    Schließ die Haustür noch nicht ab => none
    Das Küchenradio bitte nicht ausmachen => none
  mention: |
    Gestern war die Lichterkette die ganze Nacht an => none
    Oma dreht die Heizung immer auf 25 Grad => none
