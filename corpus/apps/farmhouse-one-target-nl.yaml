language: nl
tools:
  - name: Switch
    description: Lights of a room or floor, or one device, on or off.
    parameters:
      Target: &t {required: true, enum: [hele huis, beneden, boven, woonkeuken, opkamer, deel, serre, kantoor, logeerkamer, ouderslaapkamer, kamer van Sem, kamer van Lotte, badkamer, toilet, washok, trapgat, vliering, kelder, schuur, paardenstal, kippenhok, oprit, erf, boomgaard, veranda, eettafellamp, leeslampje, bedlampje, bureaulamp, aanrechtverlichting, buitenlamp, schemerlamp, waterkoker, broodbakmachine, schrikdraad, beregening, warmtelamp, boiler, afzuigkap, radio, zonnescherm, inrijhek, schuurdeur, dakraam, kippenluikje]}
      State: {enum: ["on", "off"], required: true}
  - name: Dim
    description: Brightness to a percentage.
    parameters:
      Target: *t
      Percent: {type: integer, minimum: 0, maximum: 100, required: true}
  - name: Paint
    description: Light colour.
    parameters:
      Target: *t
      Colour: {enum: [red, pink, blue, green, gold, warm white, daylight], required: true}
  - name: Move
    description: Operate a gate, hatch, window, awning, or the blinds of a room or floor.
    parameters:
      Target: *t
      Motion: {enum: [open, close, stop], required: true, description: "For an awning, open means extend."}
  - name: Heat
    description: Thermostat setpoint.
    parameters:
      Target: *t
      Celsius: {type: number, minimum: 5, maximum: 26, required: true}
  - name: Ask
    description: Current state of something (on, off, open, shut).
    parameters:
      Target: *t
  - name: Routine
    description: Run a routine.
    parameters:
      Name: {enum: [goedemorgen, welterusten, van huis, thuiskomen, borrel, filmavond], required: true}
requests:
  plain: |
    Doe het licht in de paardenstal aan => Switch(Target="paardenstal", State="on")
    Zet het schrikdraad uit => Switch(Target="schrikdraad", State="off")
    Beneden mogen alle lampen uit => Switch(Target="beneden", State="off")
    Dim de eettafellamp tot 45 procent => Dim(Target="eettafellamp", Percent=45)
    Maak het bij Lotte roze => Paint(Target="kamer van Lotte", Colour="pink")
    Doe het inrijhek open. => Move(Target="inrijhek", Motion="open")
    Rol het zonnescherm in => Move(Target="zonnescherm", Motion="close")
    Verwarm de logeerkamer tot 19 graden => Heat(Target="logeerkamer", Celsius=19)
    Is het kippenluikje dicht? => Ask(Target="kippenluikje")
    Start de routine borrel => Routine(Name="borrel")
    staat de boiler aan => Ask(Target="boiler")
    wil je de jaloezieën in de serre laten zakken => Move(Target="serre", Motion="close")
    graag warm wit licht in de opkamer => Paint(Target="opkamer", Colour="warm white")
    Knip het leeslampje eens aan => Switch(Target="leeslampje", State="on")
  long: |
    Vorige week heeft de vos er twee gepakt, dat wil ik niet nog eens. Doe het kippenluikje dicht. => Move(Target="kippenluikje", Motion="close")
    De kuikens zijn vannacht uitgekomen en zitten te rillen, de warmtelamp moet aan => Switch(Target="warmtelamp", State="on")
    Ik moet vanmiddag de hele btw-aangifte nog doen, zet het kantoor vast op 21 graden. => Heat(Target="kantoor", Celsius=21)
    Buienradar geeft over tien minuten een plensbui, staat het dakraam nog open? => Ask(Target="dakraam")
    Het heeft genoeg geregend, de beregening hoeft niet meer te draaien => Switch(Target="beregening", State="off")
  fragment: |
    boomgaard licht uit => Switch(Target="boomgaard", State="off")
    kippenluik omhoog => Move(Target="kippenluikje", Motion="open")
    bureaulamp daglicht => Paint(Target="bureaulamp", Colour="daylight")
    status warmtelamp => Ask(Target="warmtelamp")
    afzuigkap aan => Switch(Target="afzuigkap", State="on")
    schuurdeur dicht => Move(Target="schuurdeur", Motion="close")
    schuurlicht uit => Switch(Target="schuur", State="off")
    zonnescherm stop => Move(Target="zonnescherm", Motion="stop")
    bedlampje 15 procent => Dim(Target="bedlampje", Percent=15)
    veranda groen => Paint(Target="veranda", Colour="green")
    boven 17 graden => Heat(Target="boven", Celsius=17)
    filmavond => Routine(Name="filmavond")
    erfverlichting aan => Switch(Target="erf", State="on")
  heard: |
    eh de brood bak machine aan zetten => Switch(Target="broodbakmachine", State="on")
    licht op de wee see uit => Switch(Target="toilet", State="off")
    buro lamp op tachtig => Dim(Target="bureaulamp", Percent=80)
    brandt de uh buiten lamp => Ask(Target="buitenlamp")
    woon keuken twintig graden ja => Heat(Target="woonkeuken", Celsius=20)
  implied: |
    Ik ga slapen, doe het gebruikelijke => Routine(Name="welterusten")
    overal het licht uit => Switch(Target="hele huis", State="off")
    In het trapgat is het zo donker dat ik mijn nek breek => Switch(Target="trapgat", State="on")
    aanrechtverlichting maximaal => Dim(Target="aanrechtverlichting", Percent=100)
  numbers: |
    badkamer op tweeëntwintig en een half => Heat(Target="badkamer", Celsius=22.5)
    schemerlamp op een vijfde => Dim(Target="schemerlamp", Percent=20)
    Houd het washok op 7,5 graden => Heat(Target="washok", Celsius=7.5)
  several: |
    Bij Sem en Lotte het licht uit => Switch(Target="kamer van Sem", State="off"); Switch(Target="kamer van Lotte", State="off")
    inrijhek open en de oprit verlichten => Move(Target="inrijhek", Motion="open"); Switch(Target="oprit", State="on")
    Zijn de schuurdeur en het inrijhek dicht? => Ask(Target="schuurdeur"); Ask(Target="inrijhek")
    routine goedemorgen, waterkoker aan en radio aan => Routine(Name="goedemorgen"); Switch(Target="waterkoker", State="on"); Switch(Target="radio", State="on")
    serre blauw en op 30 procent => Paint(Target="serre", Colour="blue"); Dim(Target="serre", Percent=30)
  correction: |
    licht aan in de kelder, ik bedoel op de vliering => Switch(Target="vliering", State="on")
    het dakraam niet verder open maar juist dicht => Move(Target="dakraam", Motion="close")
  missing: |
    doe eens open => Move(Target=..., Motion="open") || de schuurdeur => Move(Target="schuurdeur", Motion="open")
    geef de schemerlamp een andere kleur => Paint(Target="schemerlamp", Colour=...)
  follow_up: |
    Staat er stroom op het schrikdraad => Ask(Target="schrikdraad") || zet aan dan => Switch(Target="schrikdraad", State="on")
    ouderslaapkamer 16 graden => Heat(Target="ouderslaapkamer", Celsius=16) || die van Sem ook => Heat(Target="kamer van Sem", Celsius=16)
  context: |
    licht aan hier @{room: deel} => Switch(Target="deel", State="on")
  near_miss: |
    Zet de radio wat harder => none
    Hoeveel eieren liggen er in het kippenhok? => none
    Maak een nieuwe routine voor het weekend => none
    Wat heeft de boiler deze maand verbruikt => none
    zet een wekker om zes uur => none
  off_topic: |
    wie heeft de Ronde van Vlaanderen gewonnen => none
  absent: |
    licht aan in de kamer van Bram => none
    Zet de vaatwasser aan => none
    routine sporten starten => none
  negated: |
    Doe het inrijhek niet open voor die colporteur => none
  mention: |
    Op de deel stonden vroeger veertig koeien => none
  out_of_range: |
    kantoor op 32 graden => none
