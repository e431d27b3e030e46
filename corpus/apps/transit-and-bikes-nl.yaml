language: nl
tools:
  - name: planTrip
    description: Journey advice by public transport.
    parameters:
      origin: {type: string}
      destination: {type: string}
      via: {type: string}
      day: {type: string}
      leaveAt: {type: string}
      arriveAt: {type: string}
      modes: {type: array, items: {enum: [train, bus, tram, metro, ferry]}}
      stepFree: {type: boolean}
      maxChanges: {type: integer, minimum: 0, maximum: 4}
  - name: nextDepartures
    description: Live departures from a stop.
    parameters:
      stop: {type: string}
      line: {type: string, description: "Line number."}
  - name: disruptions
    description: Faults and engineering works.
    parameters:
      area: {type: string}
  - name: cardBalance
    description: Credit left on the travel card.
    parameters: {}
  - name: topUp
    description: Add credit to the travel card.
    parameters:
      euros: {type: number, minimum: 5, maximum: 150, required: true}
  - name: fixMissedCheckout
    description: Get a refund after forgetting to check out.
    parameters:
      station: {type: string}
      day: {type: string}
  - name: bikesAvailable
    description: How many rental bikes a station has.
    parameters:
      station: {type: string}
  - name: reserveBike
    description: Hold rental bikes.
    parameters:
      station: {type: string}
      count: {type: integer, minimum: 1, maximum: 4}
      electric: {type: boolean}
  - name: buyDayPass
    description: Buy a day ticket.
    parameters:
      day: {type: string}
      travelClass: {enum: [first, second]}
      holder: {enum: [adult, child, dog, bicycle]}
requests:
  plain: |
    Is er een bus van Drachten naar Heerenveen? => planTrip(origin="Drachten", destination="Heerenveen", modes=["bus"])
    uitchecken was niet gelukt afgelopen maandag, wil je dat rechtzetten => fixMissedCheckout(day="afgelopen maandag")
    Ligt het treinverkeer in Limburg nog plat? => disruptions(area="Limburg")
    Zijn de fietsen op Amsterdam Zuid al op => bikesAvailable(station="Amsterdam Zuid")
    Hoe kom ik van Deventer naar Leiden? => planTrip(origin="Deventer", destination="Leiden")
    Naar Breda vanuit Haarlem, via Rotterdam => planTrip(origin="Haarlem", destination="Breda", via="Rotterdam")
    Wanneer vertrekt lijn 12 vanaf het Museumplein => nextDepartures(stop="Museumplein", line="12")
    Zijn er storingen rond Utrecht? => disruptions(area="Utrecht")
    Hoeveel staat er nog op mijn kaart => cardBalance()
    Waardeer mijn kaart op met 20 euro => topUp(euros=20)
    Ik ben in Almere Buiten vergeten uit te checken => fixMissedCheckout(station="Almere Buiten")
    Staan er nog huurfietsen op Ede-Wageningen? => bikesAvailable(station="Ede-Wageningen")
    Hou een fiets voor me vast in Groningen => reserveBike(station="Groningen", count=1)
    Koop een dagkaart eerste klas => buyDayPass(travelClass="first")
    ik wil gaan naar Tilburg, hoe moet reizen => planTrip(destination="Tilburg")
    wordt er aan het spoor gewerkt bij Schiphol => disruptions(area="Schiphol")
  bare: |
    reis plannen => planTrip()
    vertrektijden => nextDepartures()
    rijdt alles normaal => disruptions()
    dagkaartje kopen => buyDayPass()
  long: |
    Ik moest gisteren rennen en heb in Hilversum niet uitgecheckt, nu is er twintig euro af. Kan ik dat terugkrijgen? => fixMissedCheckout(station="Hilversum", day="gisteren")
    Mijn vader zit in een rolstoel en wil graag naar Scheveningen, zoek een route die voor hem kan. => planTrip(destination="Scheveningen", stepFree=True)
    Het poortje piepte zo raar en ging niet open, heb ik nog wel genoeg saldo? => cardBalance()
    We willen met z'n drieën de Veluwe op, reserveer voor ons allemaal een e-bike in Apeldoorn => reserveBike(station="Apeldoorn", count=3, electric=True)
  fragment: |
    Sneek Leeuwarden => planTrip(origin="Sneek", destination="Leeuwarden")
    saldo => cardBalance()
    bus 400 hoe laat => nextDepartures(line="400")
    fietsvoorraad Delft => bikesAvailable(station="Delft")
    kinderdagkaart => buyDayPass(holder="child")
  heard: |
    eh van den bosch naar nijmegen => planTrip(origin="den bosch", destination="nijmegen")
    zet er vijfendertig euro op => topUp(euros=35)
    wat gaat er zo vanaf uh zuidplein => nextDepartures(stop="zuidplein")
    twee fietsen reserveren in middelburg => reserveBike(station="middelburg", count=2)
  implied: |
    Naar Venlo zonder overstappen => planTrip(destination="Venlo", maxChanges=0)
    Mijn labrador reist mee en heeft nog een dagkaart nodig => buyDayPass(holder="dog")
    reserveer fietsen met trapondersteuning => reserveBike(electric=True)
  numbers: |
    een tientje opladen => topUp(euros=10)
    12,50 bijstorten => topUp(euros=12.5)
    Enschede naar Alkmaar met hooguit twee overstappen => planTrip(origin="Enschede", destination="Alkmaar", maxChanges=2)
  time: |
    Ik moet morgen om half negen in Amersfoort zijn => planTrip(destination="Amersfoort", day="morgen", arriveAt="half negen")
    zaterdag om tien over drie weg uit Gouda richting Zeist => planTrip(origin="Gouda", destination="Zeist", day="zaterdag", leaveAt="tien over drie")
    dagkaart tweede klas voor Koningsdag => buyDayPass(day="Koningsdag", travelClass="second")
  list: |
    naar de Kuip, alleen met tram of metro => planTrip(destination="Kuip", modes=["tram", "metro"])
    Met de trein en de veerboot van Hoorn naar Texel => planTrip(origin="Hoorn", destination="Texel", modes=["train", "ferry"])
  several: |
    Laad 25 euro op en laat dan mijn saldo zien => topUp(euros=25); cardBalance()
    storingen bij Zwolle en bij Arnhem => disruptions(area="Zwolle"); disruptions(area="Arnhem")
    Plan een reis naar Vlissingen en kijk of daar fietsen zijn => planTrip(destination="Vlissingen"); bikesAvailable(station="Vlissingen")
    een dagkaart voor een volwassene en eentje voor de fiets => buyDayPass(holder="adult"); buyDayPass(holder="bicycle")
  correction: |
    reisadvies naar Hengelo, pardon, Almelo => planTrip(destination="Almelo")
  missing: |
    ik wil mijn kaart opwaarderen => topUp(euros=...) || doe maar veertig => topUp(euros=40)
    er moet wat saldo bij => topUp(euros=...)
  follow_up: |
    van Weert naar Roermond => planTrip(origin="Weert", destination="Roermond") || en terug? => planTrip(origin="Roermond", destination="Weert")
    zijn er in Baarn nog fietsen => bikesAvailable(station="Baarn") || reserveer er twee => reserveBike(station="Baarn", count=2)
  context: |
    wanneer komt lijn 7 hier @{nearest_stop: Vredenburg} => nextDepartures(stop="Vredenburg", line="7")
  near_miss: |
    Mijn kaart is gestolen, blokkeer hem => none
    Ik heb mijn tas in de bus laten liggen => none
    Reserveer een deelauto in Delft => none
    Zeg mijn abonnement op => none
  off_topic: |
    zet de oven op 200 => none
  absent: |
    koop een seniorendagkaart => none
  negated: |
    Niet opwaarderen, ik doe het zelf bij de automaat => none
  mention: |
    Als student reisde ik elke dag van Emmen naar Zwolle => none
  out_of_range: |
    reserveer negen fietsen in Castricum => none
    1.000 euro op mijn kaart zetten => none
