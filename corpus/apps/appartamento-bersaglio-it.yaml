language: it
tools:
  - name: "on"
    description: Switch on a device, or a room's or floor's lights.
    parameters:
      what: &w {required: true, enum: [sala, tinello, corridoio, camera di Giulia, camera matrimoniale, ripostiglio, piano terra, primo piano, abat-jour, scaldabagno, ventilatore, stufetta, presepe, televisore]}
  - name: "off"
    description: Switch off a device, or a room's or floor's lights.
    parameters: {what: *w}
  - name: status
    description: Is it on?
    parameters: {what: *w}
  - name: dim
    description: Brightness, percent.
    parameters:
      what: *w
      value: {type: integer, minimum: 1, maximum: 100, required: true}
  - name: paint
    description: Light colour.
    parameters:
      what: *w
      colour: {enum: [red, yellow, green, light blue, blue, purple, orange, white], required: true}
  - name: lock
    description: Bolt the front door.
    parameters: {}
  - name: unlock
    description: Unbolt the front door.
    parameters: {}
  - name: scene
    description: Recall a scene.
    parameters:
      id: {enum: [buongiorno, cena, lettura, pennichella, esco], required: true}
  - name: shout
    description: Broadcast a message at home.
    parameters:
      msg: {type: string, required: true}
requests:
  plain: |
    Attacca lo scaldabagno => on(what="scaldabagno")
    Mi spegni il corridoio? => off(what="corridoio")
    La stufetta è ancora accesa? => status(what="stufetta")
    Abbassa l'abat-jour al 20 => dim(what="abat-jour", value=20)
    Colora di azzurro la camera di Giulia => paint(what="camera di Giulia", colour="light blue")
    Dai le mandate alla porta => lock()
    Sblocca la serratura => unlock()
    Fai partire la scena cena => scene(id="cena")
    Avvisa tutti che si mangia => shout(msg="si mangia")
    Spenga il primo piano, per favore => off(what="primo piano")
    Accendere il presepe => on(what="presepe")
    C'è luce nello sgabuzzino? => status(what="ripostiglio")
    Non tenere accesa la tivù => off(what="televisore")
    La sala la vorrei arancione => paint(what="sala", colour="orange")
    chiudi la luce in tinello => off(what="tinello")
  long: |
    È arrivata la signora delle pulizie e io sono ancora in ufficio, aprile la porta => unlock()
    Ho mangiato troppo e mi butto mezz'ora sul divano, metti la scena pennichella => scene(id="pennichella")
    Siamo usciti di corsa stamattina, mi controlli se al piano terra sono rimaste accese le luci? => status(what="piano terra")
    Ormai sono rientrati tutti e andiamo a letto, chiudi pure a chiave => lock()
    Sono in ritardo come al solito e non mi sentono, annuncia tra cinque minuti si parte => shout(msg="tra cinque minuti si parte")
  fragment: |
    via il ventilatore => off(what="ventilatore")
    tinello 70 => dim(what="tinello", value=70)
    corridoio verde => paint(what="corridoio", colour="green")
    modalità lettura => scene(id="lettura")
    luci pianterreno => on(what="piano terra")
    stato presepe => status(what="presepe")
  heard: |
    accendi la bagiur => on(what="abat-jour")
    ehm spegni lo scalda bagno => off(what="scaldabagno")
    matrimoniale al sessantacinque per cento => dim(what="camera matrimoniale", value=65)
    senti fai il tinello tipo viola => paint(what="tinello", colour="purple")
    di a tutti ehm è arrivato il nonno => shout(msg="è arrivato il nonno")
  implied: |
    nel ripostiglio non ci vedo => on(what="ripostiglio")
    in sala voglio tutta la luce possibile => dim(what="sala", value=100)
    spegni di sopra => off(what="primo piano")
    fai andare il boiler => on(what="scaldabagno")
  numbers: |
    corridoio a un decimo della luminosità => dim(what="corridoio", value=10)
    luce di Giulia a metà => dim(what="camera di Giulia", value=50)
  several: |
    spegni stufetta, televisore e sala => off(what="stufetta"); off(what="televisore"); off(what="sala")
    scena esco e blocca la porta => scene(id="esco"); lock()
    abat-jour gialla al trenta => paint(what="abat-jour", colour="yellow"); dim(what="abat-jour", value=30)
    spegni e riaccendi il televisore => off(what="televisore"); on(what="televisore")
    accendi tutte e due le camere => on(what="camera di Giulia"); on(what="camera matrimoniale")
  correction: |
    accendi la stufetta, macché, il ventilatore => on(what="ventilatore")
  missing: |
    cambia colore alla sala => paint(what="sala", colour=...) || bianco => paint(what="sala", colour="white")
    devo fare un annuncio => shout(msg=...)
  follow_up: |
    lo scaldabagno va? => status(what="scaldabagno") || allora accendilo => on(what="scaldabagno")
    tinello rosso => paint(what="tinello", colour="red") || anche il corridoio => paint(what="corridoio", colour="red")
  context: |
    spegni qua @{room: camera matrimoniale} => off(what="camera matrimoniale")
    scena buongiorno @{room: tinello} => scene(id="buongiorno")
  near_miss: |
    la porta è chiusa a chiave? => none
    metti Rai 3 sul televisore => none
    tira su le tapparelle in sala => none
    salva queste luci come nuova scena => none
  off_topic: |
    che oroscopo ha oggi il Toro => none
  absent: |
    accendi la camera di Tommaso => none
    spegni la friggitrice => none
    attiva la scena discoteca => none
  negated: |
    non spegnere il presepe => none
  mention: |
    Giulia da piccola dormiva con l'abat-jour accesa => none
  out_of_range: |
    sala al 250 per cento => none
