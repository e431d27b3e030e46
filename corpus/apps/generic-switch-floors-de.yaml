language: de
tools:
  - name: PowerUp
    description: Turns on a named device, or all devices of a kind in an area or on a floor.
    parameters: &p
      device: {enum: [Stehlampe, Kaffeemaschine, Lichterkette, Fernseher, Luftbefeuchter, Heizdecke, Aquariumpumpe], description: "One particular device."}
      area: &a {enum: [Stube, Esszimmer, Küche, Büro, Gästezimmer, Waschküche, Terrasse]}
      floor: &f {enum: [Keller, Erdgeschoss, Obergeschoss, Dachgeschoss], x-aliases: {Erdgeschoss: [EG, Parterre], Obergeschoss: [OG, erster Stock]}}
      kind: {enum: [light, fan, socket], description: "Kind of device, when no particular one is named."}
  - name: PowerDown
    description: Turns off a named device, or all devices of a kind in an area or on a floor.
    parameters: *p
  - name: QueryPower
    description: Reports whether devices are on or off. Changes nothing.
    parameters: *p
  - name: DimTo
    description: Sets lights to a brightness.
    parameters:
      percent: {type: integer, minimum: 0, maximum: 100, required: true}
      area: *a
      floor: *f
  - name: TintLights
    description: Changes the colour of lights.
    parameters:
      colour: {enum: [red, blue, green, pink, turquoise, warm white, cold white], required: true}
      area: *a
      floor: *f
  - name: Broadcast
    description: Speaks a message over the loudspeakers.
    parameters:
      message: {type: string, required: true}
      floor: *f
  - name: AddShoppingItem
    description: Puts one item on the shopping list.
    parameters:
      item: {type: string, required: true}
requests:
  plain: |
    Schalt die Kaffeemaschine ein => PowerUp(device="Kaffeemaschine")
    Im Obergeschoss alle Lichter ausmachen => PowerDown(floor="Obergeschoss", kind="light")
    Knips die Stehlampe aus => PowerDown(device="Stehlampe")
    Ist die Heizdecke noch an? => QueryPower(device="Heizdecke")
    Brennt im Keller Licht => QueryPower(floor="Keller", kind="light")
    mach den Lüfter in der Waschküche an => PowerUp(area="Waschküche", kind="fan")
    Die Steckdosen im Büro abschalten, bitte. => PowerDown(area="Büro", kind="socket")
    Dimm das Esszimmer auf 40 % => DimTo(percent=40, area="Esszimmer")
    Tauch die Terrasse in blaues Licht => TintLights(colour="blue", area="Terrasse")
    Sag im Dachgeschoss durch: Das Taxi ist da => Broadcast(message="Das Taxi ist da", floor="Dachgeschoss")
    Schreib Backpulver auf den Einkaufszettel => AddShoppingItem(item="Backpulver")
    Läuft die Aquariumpumpe? => QueryPower(device="Aquariumpumpe")
  bare: |
    Lampen an => PowerUp(kind="light")
    Ventilatoren abstellen => PowerDown(kind="fan")
    ist irgendwo noch Licht an => QueryPower(kind="light")
  long: |
    Wir sitzen schon im Auto und ich bin mir nicht sicher, ob die Kaffeemaschine aus ist. Schau mal nach. => QueryPower(device="Kaffeemaschine")
    Die Kinder haben jetzt lange genug geglotzt, keine Diskussion, der Fernseher geht aus. => PowerDown(device="Fernseher")
    Lass mich beim Einkaufen bloß nicht wieder die Spülmaschinentabs vergessen => AddShoppingItem(item="Spülmaschinentabs")
    Tante Gülay bleibt über Nacht und mag es gemütlich, stell das Gästezimmer auf warmweiß => TintLights(colour="warm white", area="Gästezimmer")
  fragment: |
    Dachgeschoss Ventilatoren an => PowerUp(floor="Dachgeschoss", kind="fan")
    Waschküchenlicht noch an? => QueryPower(area="Waschküche", kind="light")
    OG kaltweiß => TintLights(colour="cold white", floor="Obergeschoss")
    Gästezimmersteckdose ein => PowerUp(area="Gästezimmer", kind="socket")
    Lichterkette an => PowerUp(device="Lichterkette")
    EG Licht aus => PowerDown(floor="Erdgeschoss", kind="light")
    Terrassenlicht ein => PowerUp(area="Terrasse", kind="light")
    Stube rosa => TintLights(colour="pink", area="Stube")
    Büro alles aus => PowerDown(area="Büro")
    Durchsage Essen ist fertig => Broadcast(message="Essen ist fertig")
  heard: |
    luft befeuchter an machen => PowerUp(device="Luftbefeuchter")
    ähm im ersten stock das licht auf zwanzig prozent => DimTo(percent=20, floor="Obergeschoss")
    mach die steh lampe an danke => PowerUp(device="Stehlampe")
    setz mal äh saure sahne auf die liste => AddShoppingItem(item="saure sahne")
  implied: |
    Wir haben keine Zahnpasta mehr => AddShoppingItem(item="Zahnpasta")
    Im Keller ist es stockfinster => PowerUp(floor="Keller", kind="light")
    Die Heizdecke brauche ich jetzt nicht mehr => PowerDown(device="Heizdecke")
  numbers: |
    Küchenlicht auf drei Viertel => DimTo(percent=75, area="Küche")
    Helligkeit im Dachgeschoss achtunddreißig Prozent => DimTo(percent=38, floor="Dachgeschoss")
  several: |
    Fernseher aus, Stehlampe an => PowerDown(device="Fernseher"); PowerUp(device="Stehlampe")
    Eier, Quark und Dinkelmehl auf die Einkaufsliste => AddShoppingItem(item="Eier"); AddShoppingItem(item="Quark"); AddShoppingItem(item="Dinkelmehl")
    Licht aus auf allen Etagen außer im Erdgeschoss => PowerDown(floor="Keller", kind="light"); PowerDown(floor="Obergeschoss", kind="light"); PowerDown(floor="Dachgeschoss", kind="light")
    Aquariumpumpe aus- und wieder einschalten => PowerDown(device="Aquariumpumpe"); PowerUp(device="Aquariumpumpe")
    Esszimmer türkis und auf 60 Prozent => TintLights(colour="turquoise", area="Esszimmer"); DimTo(percent=60, area="Esszimmer")
  correction: |
    nicht den Fernseher, die Lichterkette sollst du ausmachen => PowerDown(device="Lichterkette")
  missing: |
    Mach eine Durchsage im Keller => Broadcast(message=..., floor="Keller") || Jonas, Telefon für dich => Broadcast(message="Jonas, Telefon für dich", floor="Keller")
    andere Lichtfarbe im Büro => TintLights(colour=..., area="Büro")
  follow_up: |
    ist der Luftbefeuchter eingeschaltet => QueryPower(device="Luftbefeuchter") || dann mach ihn aus => PowerDown(device="Luftbefeuchter")
    Stube auf 10 Prozent dimmen => DimTo(percent=10, area="Stube") || doch eher 25 => DimTo(percent=25, area="Stube")
  context: |
    Kaffeemaschine ausschalten @{area: Terrasse} => PowerDown(device="Kaffeemaschine")
  near_miss: |
    Was steht auf dem Einkaufszettel? => none
    Streich die Butter von der Liste => none
    Fernseher lauter => none
    Jalousien im Büro runter => none
  off_topic: |
    übersetz Eichhörnchen ins Französische => none
  absent: |
    Schalt die Waschmaschine ein => none
    Garagenlicht aus => none
  negated: |
    Die Aquariumpumpe auf keinen Fall abschalten => none
  mention: |
    Die Nachbarn lassen ihre Lichterkette bis Ostern an => none
  out_of_range: |
    Bürolicht auf 140 Prozent => none
