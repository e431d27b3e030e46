language: it
tools:
  - name: charger.start
    description: "Begin charging a vehicle."
    parameters:
      vehicle: &v {enum: [Vespa, Fiat 500, Twingo, e-bike], required: true}
      upToPercent: {type: integer, minimum: 30, maximum: 100}
      minutes: {type: integer}
  - name: charger.stop
    description: "End a vehicle's charging."
    parameters: &o
      vehicle: *v
  - name: charger.limit
    description: "Cap the garage's charging power."
    parameters:
      watts: {type: integer, minimum: 500, maximum: 7400, required: true}
  - name: vehicle.battery
    description: "Read a vehicle's charge level."
    parameters: *o
  - name: alarm.arm
    description: "Arm a vehicle's anti-theft alarm."
    parameters: *o
  - name: alarm.disarm
    description: "Disarm a vehicle's anti-theft alarm."
    parameters: *o
  - name: door.move
    description: "Operate the garage door."
    parameters:
      action: {enum: [open, close], required: true}
  - name: workshop.book
    description: "Book one workshop visit."
    parameters:
      jobs: {type: array, items: {enum: [brakes, tyres, lights, wash]}}
      day: {type: string}
  - name: parts.wish
    description: "Add an accessory to the to-buy list."
    parameters:
      item: {type: string, required: true}
  - name: trip.log
    description: "Record a journey."
    parameters:
      start: {type: string}
      end: {type: string}
      km: {type: number}
requests:
  plain: |
    Metti in carica la Vespa => charger.start(vehicle="Vespa")
    basta caricare la Vespa => charger.stop(vehicle="Vespa")
    non so quanta batteria ha la Twingo, guarda un po' => vehicle.battery(vehicle="Twingo")
    non dimenticare l'antifurto della bici => alarm.arm(vehicle="e-bike")
    togli l'antifurto alla bici => alarm.disarm(vehicle="e-bike")
    ho lasciato il garage aperto, chiudilo => door.move(action="close")
    ieri sono andato da Lucca a Pisa, registralo => trip.log(start="Lucca", end="Pisa")
    segna da comprare un parabrezza => parts.wish(item="parabrezza")
  negated: |
    Non caricare la Vespa => none
    non aprire il garage => none
    prenota l'officina, anzi no, ci penso io => none
    l'antifurto della Twingo non va tolto => none
    limita a tre kilowatt, no, lascia com'è => none
  mention: |
    ho caricato la Twingo al centro commerciale => none
    a Gigi hanno rubato la Vespa nel 2010 => none
    il vicino tiene sempre il garage aperto => none
    forse venderemo la 500 => none
    mia zia va in officina una volta ogni dieci anni => none
  correction: |
    carica la Twingo, no, la 500 => charger.start(vehicle="Fiat 500")
    Vespa fino all'80, anzi al 90 => charger.start(vehicle="Vespa", upToPercent=90)
    inserisci l'allarme della Vespa, volevo dire disinserisci => alarm.disarm(vehicle="Vespa")
    chiudi il garage, cioè aprilo => door.move(action="open")
    officina non martedì ma giovedì => workshop.book(day="giovedì")
    da comprare guanti, no, coprigambe => parts.wish(item="coprigambe")
  several: |
    antifurto su tutti i mezzi tranne la Vespa => alarm.arm(vehicle="Fiat 500"); alarm.arm(vehicle="Twingo"); alarm.arm(vehicle="e-bike")
    dimmi la batteria di tutti fuorché della bici => vehicle.battery(vehicle="Vespa"); vehicle.battery(vehicle="Fiat 500"); vehicle.battery(vehicle="Twingo")
    metti in lista casco, lucchetto e bauletto => parts.wish(item="casco"); parts.wish(item="lucchetto"); parts.wish(item="bauletto")
    apri il garage ma non togliere nessun allarme => door.move(action="open")
    registra da Bari a Matera e ritorno => trip.log(start="Bari", end="Matera"); trip.log(start="Matera", end="Bari")
    stacca la Twingo e carica la bici => charger.stop(vehicle="Twingo"); charger.start(vehicle="e-bike")
    apri e richiudi la serranda => door.move(action="open"); door.move(action="close")
    Vespa e Twingo in carica al 70 per cento => charger.start(vehicle="Vespa", upToPercent=70); charger.start(vehicle="Twingo", upToPercent=70)
    la 500 lasciala in carica, ferma la bici => charger.stop(vehicle="e-bike")
  list: |
    prenota l'officina per freni e gomme => workshop.book(jobs=["brakes", "tyres"])
    in officina fai fare tutto tranne il lavaggio => workshop.book(jobs=["brakes", "tyres", "lights"])
    appuntamento sabato per luci e lavaggio => workshop.book(jobs=["lights", "wash"], day="sabato")
    dal meccanico solo per i freni => workshop.book(jobs=["brakes"])
    prenota tutti i lavori meno gomme e luci => workshop.book(jobs=["brakes", "wash"])
  numbers: |
    limita la potenza a due kilowatt e mezzo => charger.limit(watts=2500)
    carica la bici per due ore e un quarto => charger.start(vehicle="e-bike", minutes=135)
    massimo milleottocento watt => charger.limit(watts=1800)
    registra un tragitto di novecento metri => trip.log(km=0.9)
    domani faccio 120 km, carica la Twingo => charger.start(vehicle="Twingo")
    la Vespa caricala fino a tre quarti => charger.start(vehicle="Vespa", upToPercent=75)
  heard: |
    carica la fiat cinque cento => charger.start(vehicle="Fiat 500")
    quanta batteria ha la tuingo => vehicle.battery(vehicle="Twingo")
    ehm antifurto sulla i baik => alarm.arm(vehicle="e-bike")
    ferma la ricarica della cinquecento => charger.stop(vehicle="Fiat 500")
  absent: |
    carica la Fiat 600 => none
    quanta batteria ha la Clio => none
    metti l'antifurto alla Lambretta => none
    prenota l'officina per la frizione => none
  out_of_range: |
    imposta il limite a undici kilowatt => none
    carica la Vespa al 130 per cento => none
  missing: |
    aggiungi un accessorio alla lista => parts.wish(item=...) || catene da neve => parts.wish(item="catene da neve")
    avvia la ricarica fino al 60 => charger.start(vehicle=..., upToPercent=60) || la Twingo => charger.start(vehicle="Twingo", upToPercent=60)
    metti un limite di potenza => charger.limit(watts=...)
  follow_up: |
    com'è messa la batteria della Vespa => vehicle.battery(vehicle="Vespa") || allora caricala => charger.start(vehicle="Vespa")
    attiva l'allarme della Twingo => alarm.arm(vehicle="Twingo") || annulla => alarm.disarm(vehicle="Twingo")
    carica la 500 all'85 => charger.start(vehicle="Fiat 500", upToPercent=85) || stessa cosa per la bici => charger.start(vehicle="e-bike", upToPercent=85)
    segna il viaggio da Como a Lecco => trip.log(start="Como", end="Lecco") || anche il ritorno => trip.log(start="Lecco", end="Como")
    tira su la serranda => door.move(action="open") || riprova => door.move(action="open")
  context: |
    carica questa @{plugged_in: Twingo} => charger.start(vehicle="Twingo")
    disattiva quell'allarme @{ringing: Fiat 500} => alarm.disarm(vehicle="Fiat 500")
  near_miss: |
    disdici l'appuntamento in officina => none
    dov'è la colonnina più vicina => none
