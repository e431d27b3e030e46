language: en
tools:
  - name: getDeparture
    description: Gate and status of a departing flight.
    parameters:
      flight: {type: string, description: "Flight number"}
      goingTo: {type: string}
  - name: getArrival
    description: Landing time and baggage belt of an incoming flight.
    parameters:
      flight: {type: string, description: "Flight number"}
      comingFrom: {type: string}
  - name: securityWait
    description: Current queue at security.
    parameters:
      terminal: &t {enum: ["1", "2", "3", "5"]}
  - name: buyFastTrack
    description: Buy priority security lane access.
    parameters:
      people: {type: integer, minimum: 1, maximum: 9}
      slot: {type: string, description: "Time of day"}
  - name: bookLounge
    description: Book entry to a lounge.
    parameters:
      terminal: *t
      guests: {type: integer, minimum: 1, maximum: 6}
      hours: {type: integer, minimum: 1, maximum: 6}
      shower: {type: boolean}
  - name: bookParking
    description: Book airport parking.
    parameters:
      product: {enum: [shortStay, longStay, valet], x-aliases: {valet: [meet and greet]}}
      dropOffDate: {type: string}
      collectDate: {type: string}
      registration: {type: string}
  - name: bookTransfer
    description: Book a car or shuttle between the airport and an address.
    parameters:
      direction: {enum: [toAirport, fromAirport]}
      address: {type: string}
      time: {type: string}
      passengers: {type: integer}
  - name: findAmenity
    description: Find a shop or facility in the terminal.
    parameters:
      what: {type: string, required: true}
      terminal: *t
  - name: orderCurrency
    description: Order foreign cash for collection.
    parameters:
      currency: {type: string, x-grounding: false, required: true, description: "Three-letter ISO code, e.g. CHF"}
      amount: {type: number, description: "In the foreign currency"}
  - name: lostProperty
    description: Log something lost in the airport.
    parameters:
      item: {type: string, required: true}
      lastSeen: {type: string}
  - name: bookSleepPod
    description: Rent a nap capsule by the hour.
    parameters:
      hours: {type: number, minimum: 1, maximum: 12}
requests:
  plain: |
    Which gate is BA283? => getDeparture(flight="BA283")
    Has the plane from Karachi landed? => getArrival(comingFrom="Karachi")
    How bad is security in terminal 3? => securityWait(terminal="3")
    Fast track for 4 please => buyFastTrack(people=4)
    I'd like the lounge in T5 with a shower => bookLounge(terminal="5", shower=True)
    book long stay for GF68 TRW => bookParking(product="longStay", registration="GF68 TRW")
    Is there a pharmacy? => findAmenity(what="pharmacy")
    Order 300 euros => orderCurrency(amount=300, currency="EUR")
    I left my laptop at gate 22 => lostProperty(item="laptop", lastSeen="gate 22")
    I need a car from the airport to 5 Linden Grove => bookTransfer(direction="fromAirport", address="5 Linden Grove")
  bare: |
    Show me departures. => getDeparture()
    What's the security line like? => securityWait()
    Can you get me into a lounge? => bookLounge()
    I need to book parking for my trip => bookParking()
    I'd like to arrange a transfer => bookTransfer()
    rent me one of those nap pods => bookSleepPod()
    arrivals board please => getArrival()
  long: |
    My phone is on four percent and my boarding pass is on it. Where's a charging point? => findAmenity(what="charging point")
    We're still finishing breakfast at the hotel and wondering whether to hurry. Is security busy? => securityWait()
    I've wandered off to the far end of the shops and lost track of time. Is the Toronto departure boarding? => getDeparture(goingTo="Toronto")
    My son's coming home after a year away and I want to be at the barrier. When does SQ322 get in? => getArrival(flight="SQ322")
    The motorway was a nightmare and we're really tight now. Get us in the priority lane. => buyFastTrack()
    We've been delayed again and there isn't a seat to be had out here. Lounge for 2, please. => bookLounge(guests=2)
    With three kids and a buggy I'm not getting on a car park bus. Book the meet and greet. => bookParking(product="valet")
    I've been awake for thirty hours and my connection isn't till morning. I just need a bed for 5 hours. => bookSleepPod(hours=5)
    I hear a lot of places in Tokyo still don't take cards, so I'd better order some yen. => orderCurrency(currency="JPY")
    My daughter is inconsolable, she's dropped her toy rabbit somewhere and we can't find it. => lostProperty(item="toy rabbit")
  fragment: |
    water fountain T2 => findAmenity(what="water fountain", terminal="2")
    belt for KL1017 => getArrival(flight="KL1017")
    terminal 1 queue => securityWait(terminal="1")
  heard: |
    hows security at terminal too => securityWait(terminal="2")
    wheres the um smoking area => findAmenity(what="smoking area")
    lounge for three hours terminal one => bookLounge(hours=3, terminal="1")
    is the flight to lagos on time => getDeparture(goingTo="lagos")
  implied: |
    Collect me from Hotel Orion so I can catch my plane => bookTransfer(direction="toAirport", address="Hotel Orion")
    book parking where someone takes the keys and parks it for me => bookParking(product="valet")
  numbers: |
    two and a half thousand Thai baht please => orderCurrency(amount=2500, currency="THB")
    a sleep pod for ninety minutes => bookSleepPod(hours=1.5)
  time: |
    Parking from Friday to the 30th => bookParking(dropOffDate="Friday", collectDate="the 30th")
    shuttle to the airport at 4:15am for three => bookTransfer(direction="toAirport", time="4:15am", passengers=3)
    fast track at around six => buyFastTrack(slot="six")
  several: |
    Get fast track and the lounge for two people => buyFastTrack(people=2); bookLounge(guests=2)
    order 200 US dollars and 1000 Mexican pesos => orderCurrency(amount=200, currency="USD"); orderCurrency(amount=1000, currency="MXN")
    gate for LH903 and where's a bookshop => getDeparture(flight="LH903"); findAmenity(what="bookshop")
  correction: |
    flights to Madrid, sorry no, the one arriving from Madrid => getArrival(comingFrom="Madrid")
  missing: |
    I've lost something in the food court => lostProperty(lastSeen="food court", item=...) || my passport => lostProperty(lastSeen="food court", item="passport")
    I want to order holiday money => orderCurrency(currency=...)
  follow_up: |
    find a cash machine => findAmenity(what="cash machine") || in terminal 5 => findAmenity(what="cash machine", terminal="5")
  context: |
    has my gate been announced @{my_flight: EI155} => getDeparture(flight="EI155")
  near_miss: |
    I've missed it. Book me on the next flight to Toronto. => none
    change my seat to an aisle => none
    Can I take a jar of honey in my hand luggage? => none
    cancel my parking booking => none
    I'd like a hire car to drive myself when I land => none
  off_topic: |
    water the tomatoes for ten minutes => none
  absent: |
    security wait in terminal 4 => none
  negated: |
    don't bother with fast track, it's empty => none
  mention: |
    I once slept on the floor of this terminal for two nights => none
  out_of_range: |
    book the lounge for 18 guests => none
