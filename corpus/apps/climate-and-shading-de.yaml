language: de
tools:
  - name: setTargetTemp
    description: Set a zone to an absolute temperature.
    parameters:
      zone: &z {enum: [Wohnbereich, Schlafzimmer, Bad, Homeoffice, Dachstudio, Einliegerwohnung]}
      degrees: {type: number, minimum: 10, maximum: 30, required: true, description: "°C"}
      until: {type: string, description: "When the override ends, as said."}
  - name: raiseTemp
    description: Make it warmer than it is now.
    parameters: &d
      zone: *z
      by: {type: number, default: 1, description: "Degrees of change."}
  - name: lowerTemp
    description: Make it cooler than it is now.
    parameters: *d
  - name: setHvacMode
    description: Choose how the heat pump operates.
    parameters:
      mode: {enum: [heat, cool, dry, auto, "off"], required: true}
      zone: *z
  - name: readSensor
    description: Current reading of an indoor sensor.
    parameters:
      quantity: {enum: [temperature, humidity, co2], required: true}
      zone: *z
  - name: setVentilation
    description: Speed of the central ventilation.
    parameters:
      stage: {enum: ["1", "2", "3", "4"], required: true}
      minutes: {type: integer}
  - name: positionBlinds
    description: Drive the external blinds.
    parameters:
      zone: *z
      facade: {enum: [north, east, south, west]}
      closedPercent: {type: integer, minimum: 0, maximum: 100, description: "0 is fully up, 100 fully down."}
      slatAngle: {type: integer, minimum: 0, maximum: 90, description: "Degrees."}
  - name: boostHotWater
    description: Heat the hot water tank once, now.
    parameters: {}
  - name: planAbsence
    description: Lower the heating while the household is away.
    parameters:
      from: {type: string}
      to: {type: string}
      holdDegrees: {type: number}
requests:
  plain: |
    Stell das Homeoffice auf 21 Grad ein => setTargetTemp(zone="Homeoffice", degrees=21)
    Mach es im Bad zwei Grad wärmer => raiseTemp(zone="Bad", by=2)
    Schlafzimmer um 3 Grad absenken => lowerTemp(zone="Schlafzimmer", by=3)
    Senk das Schlafzimmer auf 16 Grad ab => setTargetTemp(zone="Schlafzimmer", degrees=16)
    Im Dachstudio auf Kühlbetrieb umschalten => setHvacMode(mode="cool", zone="Dachstudio")
    Wie hoch ist die Luftfeuchtigkeit im Bad? => readSensor(quantity="humidity", zone="Bad")
    Lüftung für 20 Minuten auf Stufe 3 => setVentilation(stage="3", minutes=20)
    Fahr die Raffstores auf der Südseite ganz runter => positionBlinds(facade="south", closedPercent=100)
    Lamellen im Wohnbereich auf 45 Grad kippen => positionBlinds(zone="Wohnbereich", slatAngle=45)
    Heiz das Warmwasser einmal auf => boostHotWater()
  bare: |
    wärmer => raiseTemp()
    Heizung etwas runterdrehen => lowerTemp()
    Urlaubsabsenkung einrichten => planAbsence()
    Innentemperatur => readSensor(quantity="temperature")
  long: |
    Der Mieter ist gestern ausgezogen, in der Einliegerwohnung kannst du die Anlage ganz abschalten. => setHvacMode(mode="off", zone="Einliegerwohnung")
    Ich sitze seit drei Stunden in Besprechungen und hab Kopfweh, wie ist denn der CO2-Wert im Homeoffice? => readSensor(quantity="co2", zone="Homeoffice")
    Wir haben Fisch gebraten und es riecht überall, dreh die Lüftung auf die höchste Stufe => setVentilation(stage="4")
  fragment: |
    Badheizung rauf => raiseTemp(zone="Bad")
    Schlafzimmer achtzehn Grad => setTargetTemp(zone="Schlafzimmer", degrees=18)
    Luftfeuchte Wohnbereich => readSensor(quantity="humidity", zone="Wohnbereich")
    Lamellenwinkel 30 => positionBlinds(slatAngle=30)
    Automatikbetrieb => setHvacMode(mode="auto")
    Westjalousien hoch => positionBlinds(facade="west", closedPercent=0)
    Lüftungsstufe eins => setVentilation(stage="1")
    Dachstudio kühler => lowerTemp(zone="Dachstudio")
  heard: |
    wohnbereich auf zwanzig komma fünf => setTargetTemp(zone="Wohnbereich", degrees=20.5)
    äh im hom office die jalousie siebzig prozent zu => positionBlinds(zone="Homeoffice", closedPercent=70)
    bad auf ent feuchten stellen => setHvacMode(mode="dry", zone="Bad")
    wie warm isses im dach studio => readSensor(quantity="temperature", zone="Dachstudio")
  implied: |
    Mich friert's im Wohnbereich => raiseTemp(zone="Wohnbereich")
    Aus der Dusche kommt nur noch kaltes Wasser, tu was => boostHotWater()
    viel zu heiß hier => lowerTemp()
  numbers: |
    ein halbes Grad mehr im Schlafzimmer => raiseTemp(zone="Schlafzimmer", by=0.5)
    anderthalb Stunden auf Stufe zwei lüften => setVentilation(stage="2", minutes=90)
    Ostseite halb runter => positionBlinds(facade="east", closedPercent=50)
    1,5 Grad kälter bitte => lowerTemp(by=1.5)
  time: |
    Wir sind von Freitag bis Dienstag weg, halt solange 15 Grad => planAbsence(from="Freitag", to="Dienstag", holdDegrees=15)
    Bad bis halb neun auf 24 Grad => setTargetTemp(zone="Bad", degrees=24, until="halb neun")
    Abwesenheit ab 27. Dezember eintragen => planAbsence(from="27. Dezember")
  several: |
    Warmwasser nachheizen und das Bad auf 23,5 => boostHotWater(); setTargetTemp(zone="Bad", degrees=23.5)
    Temperatur und Feuchte im Schlafzimmer? => readSensor(quantity="temperature", zone="Schlafzimmer"); readSensor(quantity="humidity", zone="Schlafzimmer")
    Nordseite ganz auf, Südseite zu 80 Prozent schließen => positionBlinds(facade="north", closedPercent=0); positionBlinds(facade="south", closedPercent=80)
    Homeoffice und Dachstudio je ein Grad rauf => raiseTemp(zone="Homeoffice", by=1); raiseTemp(zone="Dachstudio", by=1)
  correction: |
    auf 23 Grad, halt, 22 reichen => setTargetTemp(degrees=22)
  missing: |
    Betriebsart ändern => setHvacMode(mode=...) || Heizen => setHvacMode(mode="heat")
    Wunschtemperatur fürs Dachstudio festlegen => setTargetTemp(zone="Dachstudio", degrees=...)
  follow_up: |
    wie feucht ist es in der Einliegerwohnung => readSensor(quantity="humidity", zone="Einliegerwohnung") || und wie warm => readSensor(quantity="temperature", zone="Einliegerwohnung")
  context: |
    in diesem Raum 19 Grad @{zone: Homeoffice} => setTargetTemp(zone="Homeoffice", degrees=19)
  near_miss: |
    Wie warm wird es morgen draußen? => none
    Was hat die Wärmepumpe im Januar verbraucht => none
    Backofen auf 180 Grad vorheizen => none
    Licht im Bad an => none
  off_topic: |
    spiel was von Nena => none
  absent: |
    Küche zwei Grad wärmer => none
    wie hoch ist der Feinstaubwert im Schlafzimmer => none
  negated: |
    Dreh die Heizung bloß nicht höher => none
  mention: |
    Letzten Sommer hatten wir im Dachstudio 29 Grad => none
  out_of_range: |
    Schlafzimmer auf 4 Grad stellen => none
