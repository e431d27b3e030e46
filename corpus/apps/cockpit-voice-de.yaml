language: de
tools:
  - name: Nav.Start
    description: Route guidance to a destination.
    parameters:
      destination: {type: string, required: true}
      via: {type: string}
      avoid: {type: array, items: {enum: [motorways, tolls, ferries, tunnels]}}
  - name: Nav.Cancel
    description: End route guidance.
    parameters: {}
  - name: Nav.FindCharger
    description: Search charging stations.
    parameters:
      near: {type: string}
      minKw: {type: integer}
      operator: {type: string}
  - name: Climate.Temperature
    description: Cabin temperature.
    parameters:
      celsius: {type: number, minimum: 16, maximum: 28, required: true}
      seat: &s {enum: [driver, passenger, rear], description: "Only if a seat or side is named."}
  - name: Climate.SeatHeat
    description: Seat heating level; 0 is off.
    parameters:
      level: {type: integer, minimum: 0, maximum: 3, required: true}
      seat: *s
  - name: Climate.Defrost
    description: Clear ice or mist from glass.
    parameters:
      glass: {enum: [windscreen, rear window, mirrors]}
  - name: Body.Open
    description: Open a window, roof or lid.
    parameters: &b
      part: {enum: [driver window, passenger window, sunroof, boot, charge flap], required: true}
  - name: Body.Close
    description: Close a window, roof or lid.
    parameters: *b
  - name: Drive.Cruise
    description: Set the cruise control speed.
    parameters:
      kmh: {type: integer, minimum: 30, maximum: 180, required: true}
  - name: Info.Get
    description: Report a vehicle value.
    parameters:
      item: {enum: [range, tyre pressure, odometer, next service, arrival time], required: true}
  - name: Ambient.Colour
    description: Interior mood lighting.
    parameters:
      colour: {enum: [red, amber, green, ice blue, violet, white], required: true}
requests:
  plain: |
    Den Weg kenne ich ab hier, Navigation aus => Nav.Cancel()
    Kurbel die Scheibe beim Beifahrer hoch => Body.Close(part="passenger window")
    Auf der Rückbank hätten wir gern 24 Grad => Climate.Temperature(celsius=24, seat="rear")
    lots mich zum Klinikum Großhadern => Nav.Start(destination="Klinikum Großhadern")
    Fahr mich nach Lüneburg => Nav.Start(destination="Lüneburg")
    Navigiere über Kassel zum Flughafen Frankfurt => Nav.Start(destination="Flughafen Frankfurt", via="Kassel")
    Brich die Zielführung ab => Nav.Cancel()
    Such eine Ladesäule von Ionity bei Bamberg => Nav.FindCharger(near="Bamberg", operator="Ionity")
    Beifahrerseite auf 23 Grad => Climate.Temperature(celsius=23, seat="passenger")
    Stell die Sitzheizung hinten auf Stufe 2 => Climate.SeatHeat(level=2, seat="rear")
    Mach das Schiebedach auf => Body.Open(part="sunroof")
    Fahrerfenster hochfahren => Body.Close(part="driver window")
    Stell den Tempomat auf 120 => Drive.Cruise(kmh=120)
    Wann muss der Wagen zur Inspektion? => Info.Get(item="next service")
    Ambientebeleuchtung in Eisblau bitte => Ambient.Colour(colour="ice blue")
  bare: |
    wo kann ich laden => Nav.FindCharger()
    enteisen => Climate.Defrost()
    Navi beenden => Nav.Cancel()
  long: |
    Ich hab beide Arme voll mit Einkäufen und komm nicht an den Griff, öffne mal den Kofferraum. => Body.Open(part="boot")
    Wir haben keine Vignette gekauft, also bring uns ohne Maut nach Bregenz => Nav.Start(destination="Bregenz", avoid=["tolls"])
    Vorhin bin ich über den Bordstein gerumpelt, ist noch genug Luft auf den Reifen? => Info.Get(item="tyre pressure")
  fragment: |
    Heckklappe zu => Body.Close(part="boot")
    Kilometerstand => Info.Get(item="odometer")
    Sitzheizung aus => Climate.SeatHeat(level=0)
    Innenlicht grün => Ambient.Colour(colour="green")
  heard: |
    tempo mat auf hundertfünfunddreißig => Drive.Cruise(kmh=135)
    äh zur goethestraße in weimar => Nav.Start(destination="goethestraße in weimar")
    lade klappe auf machen => Body.Open(part="charge flap")
    heck scheibe frei machen => Climate.Defrost(glass="rear window")
  implied: |
    Vorne ist alles beschlagen, ich seh nichts => Climate.Defrost(glass="windscreen")
    Wie weit komme ich noch? => Info.Get(item="range")
    Es regnet von oben rein! => Body.Close(part="sunroof")
    Fahrersitz maximal heizen => Climate.SeatHeat(level=3, seat="driver")
  numbers: |
    Klima auf 19,5 => Climate.Temperature(celsius=19.5)
    Schnelllader mit mindestens hundertfünfzig Kilowatt => Nav.FindCharger(minKw=150)
  list: |
    nach Kopenhagen, aber keine Fähren und keine Tunnel => Nav.Start(destination="Kopenhagen", avoid=["ferries", "tunnels"])
    Route nach Trier, Autobahn und Mautstraßen meiden => Nav.Start(destination="Trier", avoid=["motorways", "tolls"])
  several: |
    beide Fenster runter => Body.Open(part="driver window"); Body.Open(part="passenger window")
    Fahrer 20 Grad, hinten 22 => Climate.Temperature(celsius=20, seat="driver"); Climate.Temperature(celsius=22, seat="rear")
    Wann kommen wir an und wie viel Reichweite bleibt? => Info.Get(item="arrival time"); Info.Get(item="range")
    Spiegel abtauen und Sitzheizung auf eins => Climate.Defrost(glass="mirrors"); Climate.SeatHeat(level=1)
  correction: |
    Tempo 100 halten, ach nee, Baustelle, 80 => Drive.Cruise(kmh=80)
  missing: |
    neues Ziel eingeben => Nav.Start(destination=...) || Zeche Zollverein => Nav.Start(destination="Zeche Zollverein")
    Ambientefarbe wechseln => Ambient.Colour(colour=...)
  follow_up: |
    Ladestationen in Erfurt => Nav.FindCharger(near="Erfurt") || nur die von EnBW => Nav.FindCharger(near="Erfurt", operator="EnBW")
  context: |
    bring mich heim @{home_address: Am Mühlbach 4} => Nav.Start(destination="Am Mühlbach 4")
  near_miss: |
    Lenkradheizung an => none
    Stell den Sitz weiter nach hinten => none
    Was kostet Diesel gerade? => none
    Buch mir einen Werkstatttermin => none
  off_topic: |
    setz Bananen auf die Einkaufsliste => none
  absent: |
    Motorhaube öffnen => none
    Ambientelicht auf braun => none
  negated: |
    Lass das Dach, nicht aufmachen => none
  mention: |
    Letztes Jahr sind wir in einem Rutsch nach Split gefahren => none
  out_of_range: |
    Tempomat 240 => none
