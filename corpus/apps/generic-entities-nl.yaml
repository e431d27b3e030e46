language: nl
tools:
  - name: entity.enable
    description: Switch something on. Pass only what the user names.
    parameters: &p
      name: {enum: [staande lamp, koffiezetapparaat, kerstverlichting, elektrische deken, vijverpomp, terrasverwarmer, printer], description: "A specific device."}
      area: &a {enum: [zitkamer, eetkamer, keuken, werkkamer, babykamer, hal, tuin]}
      floor: &f {enum: [kelder, begane grond, eerste verdieping, tweede verdieping], x-aliases: {begane grond: [gelijkvloers]}}
      type: {enum: [lights, fans, sockets], description: "A whole kind of device."}
  - name: entity.disable
    description: Switch something off. Pass only what the user names.
    parameters: *p
  - name: entity.isOn
    description: Ask whether something is switched on.
    parameters: *p
  - name: light.level
    description: Dim lights to a percentage.
    parameters:
      percent: {type: integer, minimum: 0, maximum: 100, required: true}
      area: *a
      floor: *f
  - name: cover.position
    description: Move roller shutters.
    parameters:
      openPercent: {type: integer, minimum: 0, maximum: 100, required: true, description: "100 = fully open, 0 = shut"}
      area: *a
      floor: *f
  - name: fan.speed
    description: Choose a fan speed.
    parameters:
      speed: {enum: [low, medium, high], required: true}
      area: *a
  - name: speaker.say
    description: Make an announcement in the house.
    parameters:
      text: {type: string, required: true}
      floor: *f
  - name: person.locate
    description: Tell where a housemate is.
    parameters:
      who: {enum: [Femke, Joris, Naima, Daan], required: true}
requests:
  plain: |
    Zet het koffiezetapparaat aan => entity.enable(name="koffiezetapparaat")
    Schakel de vijverpomp uit. => entity.disable(name="vijverpomp")
    Alle lampen op de eerste verdieping uitdoen => entity.disable(floor="eerste verdieping", type="lights")
    doe de ventilator in de babykamer aan => entity.enable(area="babykamer", type="fans")
    Staat de elektrische deken nog aan? => entity.isOn(name="elektrische deken")
    Brandt er licht in de kelder => entity.isOn(floor="kelder", type="lights")
    Zet de eetkamerlampen op 30% => light.level(percent=30, area="eetkamer")
    Laat de rolluiken in de werkkamer zakken => cover.position(openPercent=0, area="werkkamer")
    De keukenventilator op de middelste stand graag => fan.speed(speed="medium", area="keuken")
    Roep om: het eten staat op tafel => speaker.say(text="het eten staat op tafel")
    Waar is Joris? => person.locate(who="Joris")
    haal de stroom van de stopcontacten in de tuin => entity.disable(area="tuin", type="sockets")
    op het gelijkvloers de lichten aansteken => entity.enable(floor="begane grond", type="lights")
    Is Naima al thuis => person.locate(who="Naima")
  bare: |
    verlichting inschakelen => entity.enable(type="lights")
    ventilatoren uit => entity.disable(type="fans")
    staan er nog lampen aan => entity.isOn(type="lights")
    rolluiken omhoog => cover.position(openPercent=100)
  long: |
    We zitten met de buren buiten en het koelt flink af, zou je de terrasverwarmer aan willen zetten? => entity.enable(name="terrasverwarmer")
    Ik zit al in de trein en weet niet meer of ik het koffiezetapparaat heb uitgezet, kijk eens. => entity.isOn(name="koffiezetapparaat")
    De kleine slaapt eindelijk en mag niet wakker worden, zet de babykamer op 5 procent licht => light.level(percent=5, area="babykamer")
    Daan had om vijf uur van hockey terug moeten zijn, waar hangt die jongen uit? => person.locate(who="Daan")
    Er zit niemand meer in de zitkamer, zonde van de stroom, alles mag daar uit. => entity.disable(area="zitkamer")
  fragment: |
    eerste verdieping rolluiken neer => cover.position(openPercent=0, floor="eerste verdieping")
    werkkamerstopcontacten aan => entity.enable(area="werkkamer", type="sockets")
    babykamerlicht nog aan? => entity.isOn(area="babykamer", type="lights")
    kelder alles uit => entity.disable(floor="kelder")
    kerstverlichting aan => entity.enable(name="kerstverlichting")
    tuinlampen uit => entity.disable(area="tuin", type="lights")
    hallicht aan => entity.enable(area="hal", type="lights")
    printer uit => entity.disable(name="printer")
    keukenrolluik open => cover.position(openPercent=100, area="keuken")
    ventilator laag => fan.speed(speed="low")
    locatie Femke => person.locate(who="Femke")
  heard: |
    doe de staande lamp is aan => entity.enable(name="staande lamp")
    eh draait de vijver pomp => entity.isOn(name="vijverpomp")
    zit kamer dimmen naar vijfendertig => light.level(percent=35, area="zitkamer")
    zeg op de tweede verdieping eh tanden poetsen en naar bed => speaker.say(text="tanden poetsen en naar bed", floor="tweede verdieping")
    kerst lampjes uit doen => entity.disable(name="kerstverlichting")
  implied: |
    Ik zie geen hand voor ogen in de kelder => entity.enable(floor="kelder", type="lights")
    laat de ventilator in de werkkamer zo hard mogelijk blazen => fan.speed(speed="high", area="werkkamer")
    Ik ben klaar met de printer, die hoeft niet meer aan te staan => entity.disable(name="printer")
    eetkamerlicht voluit => light.level(percent=100, area="eetkamer")
  numbers: |
    rolluiken in de zitkamer half open => cover.position(openPercent=50, area="zitkamer")
    licht op de begane grond op driekwart => light.level(percent=75, floor="begane grond")
    babykamerrolluik een kwart open => cover.position(openPercent=25, area="babykamer")
  several: |
    staande lamp uit en elektrische deken aan => entity.disable(name="staande lamp"); entity.enable(name="elektrische deken")
    Licht uit op elke etage behalve de tweede => entity.disable(floor="kelder", type="lights"); entity.disable(floor="begane grond", type="lights"); entity.disable(floor="eerste verdieping", type="lights")
    Zet de printer uit en daarna weer aan => entity.disable(name="printer"); entity.enable(name="printer")
    Waar zijn Femke en Daan? => person.locate(who="Femke"); person.locate(who="Daan")
    werkkamer: rolluik dicht, licht 80 procent => cover.position(openPercent=0, area="werkkamer"); light.level(percent=80, area="werkkamer")
  correction: |
    lampen aan in de hal, o nee, in de keuken => entity.enable(area="keuken", type="lights")
  missing: |
    Ik wil iets omroepen in de kelder => speaker.say(text=..., floor="kelder") || de bezorger staat voor de deur => speaker.say(text="de bezorger staat voor de deur", floor="kelder")
    andere stand voor de eetkamerventilator => fan.speed(speed=..., area="eetkamer")
  follow_up: |
    is de terrasverwarmer aan => entity.isOn(name="terrasverwarmer") || zet maar uit dan => entity.disable(name="terrasverwarmer")
    hal op 60 procent => light.level(percent=60, area="hal") || maak er 45 van => light.level(percent=45, area="hal")
  context: |
    ventilator in deze kamer aanzetten @{area: werkkamer} => entity.enable(area="werkkamer", type="fans")
  near_miss: |
    Maak de staande lamp rood => none
    Hoe warm is het in de babykamer? => none
    Bel Joris even => none
    Hoeveel inkt zit er nog in de printer => none
  off_topic: |
    wat is zeventien keer dertien => none
  absent: |
    Zet de waterkoker aan => none
    Waar is Thijs? => none
    garagelicht uit => none
  negated: |
    De vijverpomp niet uitzetten alsjeblieft => none
  mention: |
    Femke slaapt de hele winter met een elektrische deken => none
  out_of_range: |
    keukenlicht naar 160 procent => none
