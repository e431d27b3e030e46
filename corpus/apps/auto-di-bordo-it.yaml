language: it
tools:
  - name: NavigateTo
    description: Start route guidance.
    parameters:
      destination: {type: string, required: true}
      via: {type: string}
      avoid: {type: array, items: {enum: [tolls, motorways, ferries]}}
  - name: CancelRoute
    description: End guidance.
    parameters: {}
  - name: FindNearby
    description: List services near the car.
    parameters:
      kind: {enum: [fuel, parking, rest area, car wash, mechanic], required: true}
      radiusKm: {type: number}
  - name: CabinTemperature
    description: Set the air temperature.
    parameters:
      degrees: {type: number, minimum: 16, maximum: 30, required: true}
      zone: &z {enum: [driver, passenger, rear]}
  - name: SeatHeater
    description: Heated seats.
    parameters:
      level: {enum: ["0", "1", "2", "3"], required: true, description: "0 is off"}
      zone: *z
  - name: MoveWindow
    description: Open or close the side windows.
    parameters:
      action: {enum: [open, close], required: true}
      zone: *z
  - name: Demist
    description: Clear fog or ice from the glass.
    parameters:
      glass: {enum: [windscreen, rear window]}
  - name: Dial
    description: Hands-free phone call.
    parameters:
      contact: {type: string, required: true}
  - name: ReadGauge
    description: Report a vehicle reading.
    parameters:
      gauge: {enum: [range, tyre pressure, oil level, odometer], required: true}
  - name: CruiseControl
    description: Hold a speed.
    parameters:
      kmh: {type: integer, minimum: 30, maximum: 150}
requests:
  plain: |
    Mi indichi la strada per Volterra => NavigateTo(destination="Volterra")
    C'è un distributore entro 10 km? => FindNearby(kind="fuel", radiusKm=10)
    Per i bambini dietro fai 22 gradi => CabinTemperature(degrees=22, zone="rear")
    Mettimi in linea con Gennaro => Dial(contact="Gennaro")
    Fissa la velocità sui novanta => CruiseControl(kmh=90)
    Portami alla stazione di Lambrate => NavigateTo(destination="stazione di Lambrate")
    Andiamo a Matera passando per Altamura => NavigateTo(destination="Matera", via="Altamura")
    Interrompi la navigazione => CancelRoute()
    Trovami un posteggio => FindNearby(kind="parking")
    Metti 23 gradi lato passeggero => CabinTemperature(degrees=23, zone="passenger")
    Scalda il sedile del guidatore al livello 2 => SeatHeater(level="2", zone="driver")
    tira su i finestrini dietro => MoveWindow(action="close", zone="rear")
    Sbrina il lunotto => Demist(glass="rear window")
    Telefona a zia Concetta => Dial(contact="zia Concetta")
    Le gomme sono gonfie? => ReadGauge(gauge="tyre pressure")
    Tieni i 110 => CruiseControl(kmh=110)
  bare: |
    attiva il cruise => CruiseControl()
    disappanna => Demist()
    abbassa i finestrini => MoveWindow(action="open")
  long: |
    Da qui in poi la strada la conosco a memoria, togli pure il navigatore => CancelRoute()
    Con questa coda non arrivo mai per le nove, chiamami il dottor Ferraris che lo avviso => Dial(contact="dottor Ferraris")
    Non abbiamo fretta e non mi va di pagare il casello, impostami Sestri Levante => NavigateTo(destination="Sestri Levante", avoid=["tolls"])
    Devo scriverlo sul modulo dell'assicurazione: quanti chilometri ha in tutto la macchina? => ReadGauge(gauge="odometer")
  fragment: |
    benzinaio => FindNearby(kind="fuel")
    livello olio => ReadGauge(gauge="oil level")
    rotta per Cuneo => NavigateTo(destination="Cuneo")
    sedili riscaldati spenti => SeatHeater(level="0")
  heard: |
    ehm chiama gian luca => Dial(contact="gian luca")
    metti il cruis a centoventicinque => CruiseControl(kmh=125)
    cerca un auto lavaggio entro cinque chilometri => FindNearby(kind="car wash", radiusKm=5)
    senti vai in via garibaldi dodici => NavigateTo(destination="via garibaldi dodici")
  implied: |
    ho il parabrezza tutto appannato => Demist(glass="windscreen")
    quanta strada faccio ancora con questo pieno? => ReadGauge(gauge="range")
    mi serve un autogrill => FindNearby(kind="rest area")
    sedile del passeggero caldo al massimo => SeatHeater(level="3", zone="passenger")
  numbers: |
    parcheggi nel raggio di 500 metri => FindNearby(kind="parking", radiusKm=0.5)
    aria a ventuno e mezzo => CabinTemperature(degrees=21.5)
  list: |
    a Reggio Calabria senza traghetti né autostrade => NavigateTo(destination="Reggio Calabria", avoid=["ferries", "motorways"])
    evita pedaggi e autostrada e guidami fino a Ivrea => NavigateTo(destination="Ivrea", avoid=["tolls", "motorways"])
  several: |
    chiudi i finestrini e metti 19 gradi => MoveWindow(action="close"); CabinTemperature(degrees=19)
    controlla olio e pneumatici => ReadGauge(gauge="oil level"); ReadGauge(gauge="tyre pressure")
    annulla il percorso e cerca un'officina => CancelRoute(); FindNearby(kind="mechanic")
    naviga verso Fiumicino, poi chiama Ornella => NavigateTo(destination="Fiumicino"); Dial(contact="Ornella")
  correction: |
    portami a Prato, no scusa, a Pistoia => NavigateTo(destination="Pistoia")
  missing: |
    fai una telefonata => Dial(contact=...) || a Samir => Dial(contact="Samir")
    avvia il navigatore senza pedaggi => NavigateTo(destination=..., avoid=["tolls"])
  follow_up: |
    apri il finestrino del passeggero => MoveWindow(action="open", zone="passenger") || richiudilo => MoveWindow(action="close", zone="passenger")
    20,5 gradi lato guida => CabinTemperature(degrees=20.5, zone="driver") || dietro invece 24 => CabinTemperature(degrees=24, zone="rear")
  context: |
    richiamala @{missed_call: Federica Loi} => Dial(contact="Federica Loi")
  near_miss: |
    apri il bagagliaio => none
    manda un messaggio a Ornella => none
    scalda il volante => none
    paga il parcheggio => none
  off_topic: |
    chi ha vinto Sanremo => none
  absent: |
    cerca una farmacia qui vicino => none
    com'è il livello del liquido dei freni => none
  negated: |
    non aprire i finestrini => none
  mention: |
    l'estate scorsa siamo andati a Otranto in macchina => none
  out_of_range: |
    cruise a 190 => none
