language: de
tools:
  - name: waste_next_pickup
    description: When a bin is next emptied.
    parameters:
      bin: {enum: [residual, organic, paper, packaging], x-aliases: {packaging: [Gelber Sack, Gelbe Tonne]}}
      street: {type: string}
  - name: waste_book_bulky
    description: Order a bulky waste collection.
    parameters:
      items: {type: array, items: {type: string}}
      date: {type: string, format: date}
  - name: report_defect
    description: Report a problem in a public space.
    parameters:
      category: {enum: [pothole, street light, graffiti, litter, traffic light, fallen tree], required: true}
      place: {type: string}
      anonymous: {type: boolean}
  - name: office_appointment
    description: Book a slot at the citizens' office.
    parameters:
      matter: {enum: [passport, identity card, change of address, vehicle registration, marriage, driving licence]}
      day: {type: string}
      people: {type: integer, minimum: 1, maximum: 6}
  - name: office_wait_time
    description: Current queue at the citizens' office.
    parameters:
      branch: {enum: [Altstadt, Nordstadt, Südvorstadt, Rathaus]}
  - name: parking_start
    description: Start paying for street parking.
    parameters:
      plate: {type: string}
      zone: {type: integer}
      minutes: {type: integer, maximum: 240}
  - name: parking_stop
    description: End the running parking session.
    parameters:
      plate: {type: string}
  - name: submit_meter
    description: Send a utility meter reading.
    parameters:
      meter: {enum: [electricity, gas, water], required: true}
      reading: {type: number, required: true}
requests:
  plain: |
    Wann muss ich in der Talgasse die Papiertonne rausstellen? => waste_next_pickup(bin="paper", street="Talgasse")
    Jemand hat die Unterführung vollgesprüht => report_defect(category="graffiti", place="Unterführung")
    Ich stell mich mit HD-AB 19 in Zone 3, bitte bezahlen => parking_start(plate="HD-AB 19", zone=3)
    wir brauchen zu zweit neue Reisepässe => office_appointment(matter="passport", people=2)
    Wann wird die Biotonne geleert? => waste_next_pickup(bin="organic")
    Wann holen sie in der Uhlandstraße den Gelben Sack ab => waste_next_pickup(bin="packaging", street="Uhlandstraße")
    Am Schillerplatz ist ein riesiges Schlagloch => report_defect(category="pothole", place="Schillerplatz")
    Ich brauche einen Termin für einen Reisepass => office_appointment(matter="passport")
    Wie lange wartet man gerade in der Nordstadt? => office_wait_time(branch="Nordstadt")
    Lös einen Parkschein für Zone 4 => parking_start(zone=4)
    Beende das Parken für KA-LM 482 => parking_stop(plate="KA-LM 482")
    Mein Gaszähler steht auf 8431 => submit_meter(meter="gas", reading=8431)
    Graffiti an der Stadtbücherei melden, ohne meinen Namen => report_defect(category="graffiti", place="Stadtbücherei", anonymous=True)
    ich wollen Termin für Auto anmelden => office_appointment(matter="vehicle registration")
  bare: |
    Sperrmüll anmelden => waste_book_bulky()
    wann kommt die Müllabfuhr => waste_next_pickup()
    Ist im Bürgeramt viel los? => office_wait_time()
    Parkuhr starten => parking_start()
  long: |
    Beim Sturm letzte Nacht ist eine Kastanie umgekippt und liegt quer über dem Uferweg. Da müsste jemand kommen. => report_defect(category="fallen tree", place="Uferweg")
    Wir sind letzte Woche zugezogen und müssen uns noch ummelden, bitte einen Termin für drei Personen. => office_appointment(matter="change of address", people=3)
    Der Arzt ging schneller als gedacht, ich fahre jetzt los und will nicht weiter Parkgebühr zahlen => parking_stop()
  fragment: |
    Altpapier wann => waste_next_pickup(bin="paper")
    Termin Perso => office_appointment(matter="identity card")
    Ampelausfall Ringstraße => report_defect(category="traffic light", place="Ringstraße")
    Wartezeit Rathaus => office_wait_time(branch="Rathaus")
  heard: |
    äh parken zone zwölf für vierzig minuten => parking_start(zone=12, minutes=40)
    wann is rest müll dran => waste_next_pickup(bin="residual")
    strom zähler zwölftausenddreihundertsechs => submit_meter(meter="electricity", reading=12306)
  implied: |
    Im Amselweg bleibt seit Tagen die Laterne dunkel => report_defect(category="street light", place="Amselweg")
    Wir wollen uns das Jawort geben und brauchen einen Termin => office_appointment(matter="marriage")
    Holt bitte jemand mein altes Klavier ab => waste_book_bulky(items=["Klavier"])
  numbers: |
    Wasseruhr 1.073,6 => submit_meter(meter="water", reading=1073.6)
    zweieinhalb Stunden parken mit B-XY 77 => parking_start(plate="B-XY 77", minutes=150)
    Stromstand 45.210 durchgeben => submit_meter(meter="electricity", reading=45210)
  time: |
    Sperrmüllabholung am 4.11.2026 => waste_book_bulky(date="2026-11-04")
    Kann ich am Dienstag wegen meinem Führerschein kommen? => office_appointment(matter="driving licence", day="Dienstag")
  list: |
    Matratze, Lattenrost und Kleiderschrank zum Sperrmüll => waste_book_bulky(items=["Matratze", "Lattenrost", "Kleiderschrank"])
    Sofa und Teppich am 9. März 2027 abholen lassen => waste_book_bulky(items=["Sofa", "Teppich"], date="2027-03-09")
  several: |
    Gas 5.602 und Wasser 318 => submit_meter(meter="gas", reading=5602); submit_meter(meter="water", reading=318)
    Abfuhrtermine für Papier- und Restmülltonne => waste_next_pickup(bin="paper"); waste_next_pickup(bin="residual")
    Parkvorgang stoppen und in Zone 7 neu starten => parking_stop(); parking_start(zone=7)
  correction: |
    Termin für den Pass, nein, für den Personalausweis => office_appointment(matter="identity card")
  missing: |
    Ich möchte den Wasserzählerstand melden => submit_meter(meter="water", reading=...) || 642,8 => submit_meter(meter="water", reading=642.8)
    Ich will einen Mangel im Stadtpark melden => report_defect(category=..., place="Stadtpark")
  follow_up: |
    wie lang ist die Schlange in der Altstadt => office_wait_time(branch="Altstadt") || und Südvorstadt? => office_wait_time(branch="Südvorstadt")
  context: |
    hier liegt überall Abfall rum @{location: Bahnhofsvorplatz} => report_defect(category="litter", place="Bahnhofsvorplatz")
  near_miss: |
    Ich will Einspruch gegen mein Knöllchen einlegen => none
    Bestell mir eine größere Biotonne => none
    Ist mein Reisepass schon fertig? => none
    Stromtarif wechseln => none
  off_topic: |
    erzähl einen Witz => none
  absent: |
    Wartezeit in der Weststadt => none
    Termin für einen Angelschein => none
  negated: |
    Keinen Parkschein lösen, ich bleibe im Auto => none
  mention: |
    Das Schlagloch bei uns haben sie übrigens super geflickt => none
  out_of_range: |
    neun Stunden parken in Zone 2 => none
