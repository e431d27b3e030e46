language: de
tools:
  - name: activate
    description: Turn on any device, by the name the user calls it.
    parameters: &p
      name: {type: string, required: true, description: "Device name, e.g. Saunaofen"}
      location: {type: string, description: "Room or place, if said separately."}
  - name: deactivate
    description: Turn off any device, by the name the user calls it.
    parameters: *p
  - name: getState
    description: Look up whether a device is running.
    parameters: *p
  - name: thermostat
    description: Set the temperature of a place.
    parameters:
      location: {type: string}
      value: {type: number, required: true}
  - name: irrigate
    description: Water part of the garden.
    parameters:
      bed: {type: string}
      minutes: {type: integer, minimum: 1, maximum: 120}
      startAt: {type: string}
  - name: forecast
    description: Weather outlook at the house.
    parameters:
      day: {type: string}
requests:
  plain: |
    Könntest du im Heustadl den Scheinwerfer anwerfen? => activate(name="Scheinwerfer", location="Heustadl")
    Die Lüftung in der Dusche darf jetzt aus => deactivate(name="Lüftung", location="Dusche")
    schau nach ob das Bügeleisen aus ist => getState(name="Bügeleisen")
    Das Gewächshaus soll 14 Grad haben. => thermostat(location="Gewächshaus", value=14)
    Schalte den Saunaofen ein => activate(name="Saunaofen")
    Mach die Deckenlampe im Skikeller aus => deactivate(name="Deckenlampe", location="Skikeller")
    Läuft der Boiler? => getState(name="Boiler")
    Heiz die Galerie auf 20 Grad => thermostat(location="Galerie", value=20)
    Gieß das Hochbeet 10 Minuten lang => irrigate(bed="Hochbeet", minutes=10)
    Wie wird das Wetter am Sonntag? => forecast(day="Sonntag")
    Chasch du bitte den Schuhtrockner anstellen => activate(name="Schuhtrockner")
    Auf der Veranda den Heizstrahler aufdrehen => activate(name="Heizstrahler", location="Veranda")
    Ist im Stüberl die Wandleuchte noch eingeschaltet => getState(name="Wandleuchte", location="Stüberl")
    stell die Umwälzpumpe ab => deactivate(name="Umwälzpumpe")
    bitte machen Ventilator an in Dachkammer => activate(name="Ventilator", location="Dachkammer")
  bare: |
    Bewässerung starten => irrigate()
    Wetterbericht => forecast()
    auf 18 Grad stellen => thermostat(value=18)
  long: |
    Wir sind heute früh abgereist und ich fürchte, keiner hat an den Whirlpool gedacht. Dreh ihn bitte ab. => deactivate(name="Whirlpool")
    Es hat seit zwei Wochen nicht geregnet, gib den Himbeeren doch mal ordentlich Wasser. => irrigate(bed="Himbeeren")
    Die Gäste aus Rotterdam kommen mit einem Säugling, im Südzimmer sollten es schon 22 Grad sein => thermostat(location="Südzimmer", value=22)
    Wir würden übermorgen gern auf den Hochkönig, hält das Wetter? => forecast(day="übermorgen")
  fragment: |
    Dachrinnenheizung an => activate(name="Dachrinnenheizung")
    Hoflaterne aus => deactivate(name="Hoflaterne")
    Status Gefriertruhe => getState(name="Gefriertruhe")
    Wetter morgen => forecast(day="morgen")
    Kräuterspirale wässern => irrigate(bed="Kräuterspirale")
    Vorraum 16 Grad => thermostat(location="Vorraum", value=16)
  heard: |
    äh dreh das licht in der speis ab => deactivate(name="licht", location="speis")
    is der raclettegrill noch an => getState(name="raclettegrill")
    die tomaten fünfundzwanzig minuten gießen ja => irrigate(bed="tomaten", minutes=25)
    wirf mal die ähm espressomaschine an => activate(name="espressomaschine")
  implied: |
    Brauch ich heute einen Schirm? => forecast(day="heute")
    Die Hortensien sind am Verdursten => irrigate(bed="Hortensien")
    Der Springbrunnen hat jetzt genug geplätschert => deactivate(name="Springbrunnen")
  numbers: |
    Matratzenlager auf achtzehneinhalb Grad => thermostat(location="Matratzenlager", value=18.5)
    den Rasen eine halbe Stunde sprengen => irrigate(bed="Rasen", minutes=30)
    im Weinkeller 11,5 Grad halten => thermostat(location="Weinkeller", value=11.5)
  time: |
    Um 21 Uhr das Gemüsebeet bewässern => irrigate(bed="Gemüsebeet", startAt="21 Uhr")
    Schneit es am 6. Jänner? => forecast(day="6. Jänner")
  several: |
    Infrarotkabine und Sternenhimmel einschalten => activate(name="Infrarotkabine"); activate(name="Sternenhimmel")
    Router aus und gleich wieder an => deactivate(name="Router"); activate(name="Router")
    In der Werkstatt den Kompressor aus und auf 12 Grad => deactivate(name="Kompressor", location="Werkstatt"); thermostat(location="Werkstatt", value=12)
    Vorhersage für Freitag und Samstag => forecast(day="Freitag"); forecast(day="Samstag")
  correction: |
    Gieß die Rosen, nein warte, die Dahlien => irrigate(bed="Dahlien")
  missing: |
    im Schuppen was einschalten => activate(name=..., location="Schuppen") || den Frostwächter => activate(name="Frostwächter", location="Schuppen")
    Temperatur für die Bauernstube einstellen => thermostat(location="Bauernstube", value=...)
  follow_up: |
    Ist die Wallbox eingeschaltet? => getState(name="Wallbox") || mach sie an => activate(name="Wallbox")
    Erdbeeren 5 Minuten gießen => irrigate(bed="Erdbeeren", minutes=5) || den Salat genauso lang => irrigate(bed="Salat", minutes=5)
  context: |
    schalt das Ding ab @{selected_device: Pelletofen} => deactivate(name="Pelletofen")
  near_miss: |
    Färb die Hoflaterne orange => none
    Wie viel Wasser haben wir im Juli vergossen? => none
    Bestell Pellets nach => none
    Benenn den Boiler in Warmwasser um => none
  off_topic: |
    was heißt Muskelkater auf Englisch => none
  negated: |
    Den Saunaofen noch nicht anmachen => none
    heute brauchst du nicht gießen => none
  mention: |
    Wenn wir mal Geld haben, bauen wir einen zweiten Whirlpool ein => none
  out_of_range: |
    Bewässere die Hecke 300 Minuten => none
