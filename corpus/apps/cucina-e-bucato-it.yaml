language: it
tools:
  - name: Oven.Heat
    description: Start the oven.
    parameters:
      celsius: {type: integer, minimum: 50, maximum: 280}
      function: {enum: [conventional, fan, grill, steam]}
      minutes: {type: integer}
  - name: Washer.Run
    description: Start a laundry wash.
    parameters:
      cycle: {enum: [cotton, wool, delicates, synthetics, quick]}
      temperature: {enum: ["20", "30", "40", "60", "90"]}
      spinRpm: {type: integer, minimum: 400, maximum: 1400}
      prewash: {type: boolean}
      startAt: {type: string}
  - name: Dishwasher.Run
    description: Start washing the dishes.
    parameters:
      program: {enum: [eco, intensive, glass, rinse]}
      halfLoad: {type: boolean}
  - name: Appliance.Stop
    description: Switch an appliance off.
    parameters:
      appliance: &a {enum: [forno, lavatrice, lavastoviglie, cappa], required: true}
  - name: Appliance.Status
    description: What an appliance is doing and how long is left.
    parameters: {appliance: *a}
  - name: Hood.Speed
    description: Run the extractor hood.
    parameters:
      level: {type: integer, minimum: 1, maximum: 4}
  - name: Coffee.Brew
    description: Make a hot drink.
    parameters:
      drink: {enum: [espresso, cappuccino, americano, hot water]}
      cups: {type: integer, minimum: 1, maximum: 2}
      decaf: {type: boolean}
  - name: Timer.Set
    description: Kitchen countdown.
    parameters:
      seconds: {type: integer, required: true}
      label: {type: string}
  - name: List.Add
    description: Add groceries to the shopping list.
    parameters:
      products: {type: array, items: {type: string}, required: true}
  - name: Lights.Set
    description: Light level; 0 is off and 100 is plain on.
    parameters:
      spot: {enum: [piano di lavoro, tavolo, dispensa, lavanderia]}
      percent: {type: integer, minimum: 0, maximum: 100, required: true}
requests:
  plain: |
    Scaldami il forno a 180 ventilato => Oven.Heat(celsius=180, function="fan")
    Fai partire il grill per 5 minuti => Oven.Heat(function="grill", minutes=5)
    Avvia i delicati a 30 gradi => Washer.Run(cycle="delicates", temperature="30")
    Lavastoviglie a mezzo carico, grazie => Dishwasher.Run(halfLoad=True)
    Spegnimi il forno => Appliance.Stop(appliance="forno")
    Quanto manca alla lavatrice? => Appliance.Status(appliance="lavatrice")
    Metti la cappa a 2 => Hood.Speed(level=2)
    Mi faresti un cappuccio? => Coffee.Brew(drink="cappuccino")
    Segna del lievito di birra => List.Add(products=["lievito di birra"])
    Spegni la luce della dispensa => Lights.Set(spot="dispensa", percent=0)
    Luce sul tavolo al 45 => Lights.Set(spot="tavolo", percent=45)
    Cotone con prelavaggio e centrifuga a 1000 => Washer.Run(cycle="cotton", spinRpm=1000, prewash=True)
    Non farmi scordare di comprare i capperi => List.Add(products=["capperi"])
  bare: |
    preriscalda il forno => Oven.Heat()
    fai il bucato => Washer.Run()
    lava i piatti => Dishwasher.Run()
    accendere la cappa => Hood.Speed()
  long: |
    Le teglie della parmigiana sono tutte incrostate, manda la lavastoviglie con l'intensivo => Dishwasher.Run(program="intensive")
    Oddio, ho lasciato il telefono nella tasca dei jeans, ferma subito la lavatrice! => Appliance.Stop(appliance="lavatrice")
    È tardi e poi non chiudo occhio, quindi l'espresso fammelo deca => Coffee.Brew(drink="espresso", decaf=True)
    Sono già sul pianerottolo e non ho voglia di rientrare, dimmi se il forno è acceso => Appliance.Status(appliance="forno")
    Devo sfilettare le alici e mi faccio ombra da sola, accendi sopra il piano di lavoro => Lights.Set(spot="piano di lavoro", percent=100)
  fragment: |
    forno statico 200 => Oven.Heat(celsius=200, function="conventional")
    stop cappa => Appliance.Stop(appliance="cappa")
    due americani => Coffee.Brew(drink="americano", cups=2)
    timer 50 secondi => Timer.Set(seconds=50)
    lavatrice rapido => Washer.Run(cycle="quick")
  heard: |
    ehm forno a duecentoventi per venti minuti => Oven.Heat(celsius=220, minutes=20)
    ha finito la lava stoviglie => Appliance.Status(appliance="lavastoviglie")
    metti la kappa a tre => Hood.Speed(level=3)
    dunque sintetici a quaranta => Washer.Run(cycle="synthetics", temperature="40")
    scrivi in lista ehm la carta forno => List.Add(products=["carta forno"])
  implied: |
    devo lavare i maglioni di cachemire => Washer.Run(cycle="wool")
    ho bruciato il soffritto, aspira al massimo => Hood.Speed(level=4)
    è finito lo zafferano => List.Add(products=["zafferano"])
  numbers: |
    tre minuti e mezzo per la tisana => Timer.Set(seconds=210, label="tisana")
    avvisami tra dieci minuti per i rigatoni => Timer.Set(seconds=600, label="rigatoni")
    cottura a vapore per un'ora e un quarto => Oven.Heat(function="steam", minutes=75)
  time: |
    fai partire la lavatrice domattina alle sei => Washer.Run(startAt="domattina alle sei")
    bucato a 60 gradi a mezzanotte => Washer.Run(temperature="60", startAt="mezzanotte")
  list: |
    da comprare: dei ceci, del rosmarino e i ditalini => List.Add(products=["ceci", "rosmarino", "ditalini"])
    aggiungi brillantante e spugne => List.Add(products=["brillantante", "spugne"])
  several: |
    spegni forno e cappa => Appliance.Stop(appliance="forno"); Appliance.Stop(appliance="cappa")
    un espresso e un cappuccino => Coffee.Brew(drink="espresso"); Coffee.Brew(drink="cappuccino")
    piatti in eco e poi buio in lavanderia => Dishwasher.Run(program="eco"); Lights.Set(spot="lavanderia", percent=0)
  correction: |
    forno a 160, no aspetta, 170 => Oven.Heat(celsius=170)
  missing: |
    metti un timer per il risotto => Timer.Set(seconds=..., label="risotto") || un quarto d'ora => Timer.Set(seconds=900, label="risotto")
    aggiungi alla lista della spesa => List.Add(products=...)
  follow_up: |
    la lavastoviglie sta andando? => Appliance.Status(appliance="lavastoviglie") || fermala => Appliance.Stop(appliance="lavastoviglie")
  context: |
    quanto le manca? @{appliance: lavatrice} => Appliance.Status(appliance="lavatrice")
  near_miss: |
    decalcifica la macchina del caffè => none
    a quanti gradi si cuoce l'orata? => none
    depenna il burro dalla lista => none
    avvia l'asciugatrice => none
  off_topic: |
    c'è sciopero dei treni domani? => none
  absent: |
    fammi una cioccolata calda => none
    spegni il microonde => none
  negated: |
    non avviare la lavastoviglie, mancano le tazze => none
  mention: |
    la nonna faceva il pane nel forno a legna => none
  out_of_range: |
    forno a 450 gradi => none
