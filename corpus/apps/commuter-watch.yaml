language: en
tools:
  - name: directions
    description: "Route to a place."
    parameters:
      dest: {type: string}
      origin: {type: string, description: "omit for current location"}
      by: {enum: [foot, bike, car, transit]}
  - name: traffic
    description: "Congestion and incidents on the roads."
    parameters:
      where: {type: string, description: "road or area"}
  - name: trains
    description: "Train times."
    parameters:
      from: {type: string}
      to: {type: string}
      day: {type: string}
      time: {type: string}
  - name: taxi
    description: "Book a cab."
    parameters:
      to: {type: string}
      pickup: {type: string}
      time: {type: string}
      seats: {type: integer, minimum: 1, maximum: 7}
  - name: taxiCancel
    description: "Call off the booked cab."
    parameters: {}
  - name: nearby
    description: "Find a kind of place close by."
    parameters:
      what: {type: string}
      openNow: {type: boolean}
  - name: shareEta
    description: "Let someone follow my arrival time."
    parameters:
      contact: {type: string}
  - name: wx
    description: "Weather."
    parameters:
      city: {type: string}
      when: {type: string}
  - name: wallet
    description: "Bring up a pass or card on the watch face."
    parameters:
      card: {enum: [rail pass, debit card, boarding pass, gym card]}
requests:
  plain: |
    tiko any hold ups round the harbour tunnel => traffic(where="harbour tunnel")
    i'm after a launderette somewhere close => nearby(what="launderette")
    what's the best way to the town hall from the marina => directions(dest="town hall", origin="marina")
    walk me to the botanic gardens => directions(dest="botanic gardens", by="foot")
    is the gardiner expressway jammed => traffic(where="gardiner expressway")
    when's there a train to utrecht => trains(to="utrecht")
    get a cab to come to hotel miramar => taxi(pickup="hotel miramar")
    i don't need that taxi any more => taxiCancel()
    is there a chemist round here => nearby(what="chemist")
    Let Siobhán see when I'll get in. => shareEta(contact="Siobhán")
    How do I drive from Tempe to Sedona? => directions(origin="Tempe", dest="Sedona", by="car")
    how warm will it get this afternoon => wx(when="this afternoon")
    Pull up my debit card => wallet(card="debit card")
    Any crashes on I-95? => traffic(where="I-95")
    i could do with a ride to the airport book one => taxi(to="airport")
  bare: |
    how are the roads => traffic()
    tiko i need a taxi => taxi()
    Send out my ETA. => shareEta()
    what's it doing outside => wx()
  long: |
    my colleague's offered me a lift after all so call off the cab => taxiCancel()
    i skipped breakfast and i'm fading find a bakery that's open => nearby(what="bakery", openNow=True)
    The interview is in Leeds and I'd be leaving from Hull. What trains are there on Tuesday? => trains(from="Hull", to="Leeds", day="Tuesday")
    mum worries when i'm out late so share my arrival time with her => shareEta(contact="mum")
    Just picked up a rental bicycle and I have no clue where I am, get me to Nyhavn. => directions(dest="Nyhavn", by="bike")
  fragment: |
    nearest cash machine => nearby(what="cash machine")
    departures from shinjuku station => trains(from="shinjuku station")
    Durban weather => wx(city="Durban")
  heard: |
    tiko show my bording pass => wallet(card="boarding pass")
    er which way is the the fish market => directions(dest="fish market")
    please is much traffic in downtown => traffic(where="downtown")
    trains to um ghent from bruges => trains(from="bruges", to="ghent")
    it will rain in pune tomorrow or no => wx(city="pune", when="tomorrow")
  implied: |
    the conductor wants to see my ticket => wallet(card="rail pass")
    which buses get me to city hall => directions(dest="city hall", by="transit")
    Will I need gloves tonight? => wx(when="tonight")
  numbers: |
    cab for five of us to the velodrome => taxi(to="velodrome", seats=5)
    A taxi with half a dozen seats, please. => taxi(seats=6)
  time: |
    taxi at twenty to eight from the clinic => taxi(time="twenty to eight", pickup="clinic")
    is there a train at six fifty on sunday to basel => trains(time="six fifty", day="sunday", to="basel")
    Trains out of Poznań at 17:20 => trains(from="Poznań", time="17:20")
  several: |
    check the traffic and the weather => traffic(); wx()
    directions to the arena and send my eta to kwame => directions(dest="arena"); shareEta(contact="kwame")
    Trains from York to Durham, and the other way too. => trains(from="York", to="Durham"); trains(from="Durham", to="York")
    cancel the cab and book a new one for nine thirty => taxiCancel(); taxi(time="nine thirty")
    Find me a florist and a post office => nearby(what="florist"); nearby(what="post office")
  correction: |
    drive me no actually i'll walk to the harbour => directions(dest="harbour", by="foot")
  follow_up: |
    route to alder park => directions(dest="alder park") || what about cycling => directions(dest="alder park", by="bike")
    Trains to Lyon? => trains(to="Lyon") || and on Monday => trains(to="Lyon", day="Monday")
  context: |
    get me a cab there @{next_event_place: Pier 17} => taxi(to="Pier 17")
  near_miss: |
    claim a refund for my delayed train => none
    tip the taxi driver three quid => none
    Pay for two hours of parking. => none
    top up my rail pass with twenty => none
  off_topic: |
    what's my heart rate => none
  absent: |
    bring up my library card => none
    Show my ski pass. => none
  negated: |
    don't book a cab i'll manage => none
  mention: |
    the traffic was murder last christmas => none
  out_of_range: |
    one taxi with twelve seats => none
