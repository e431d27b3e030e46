language: en
tools:
  - name: FindBus
    description: "Finds long-distance bus departures between cities."
    parameters:
      fromCity: {type: string, description: "City of departure"}
      toCity: {type: string, description: "City of arrival"}
      leavingDate: {type: string, description: "e.g. March 4th, tomorrow"}
      travelers: {type: integer, minimum: 1, maximum: 8}
      overnight: {type: boolean, description: "True for night buses, false for daytime ones"}
  - name: PurchaseBusTicket
    description: "Pays for seats on a bus."
    parameters:
      fromCity: {type: string}
      toCity: {type: string}
      leavingDate: {type: string}
      leavingTime: {type: string}
      travelers: {type: integer, minimum: 1, maximum: 8}
      fare: {enum: [Saver, Flexible, Premium]}
  - name: RescheduleTrip
    description: "Moves a purchased trip to another day or time."
    parameters:
      newDate: {type: string}
      newTime: {type: string}
  - name: CancelTrip
    description: "Cancels a purchased trip for a voucher."
    parameters:
      orderNumber: {type: string}
  - name: TrackBus
    description: "Live position and arrival estimate of a bus."
    parameters:
      busNumber: {type: string}
  - name: AddBaggage
    description: "Adds extra hold baggage to a trip."
    parameters:
      pieces: {type: integer, minimum: 1, maximum: 5}
      kind: {enum: [suitcase, skis, instrument, stroller], x-aliases: {stroller: [pram, pushchair]}}
  - name: LocateStop
    description: "Address and map of the boarding point in a city."
    parameters:
      city: {type: string, required: true}
  - name: ReportLostItem
    description: "Tells the depot about something left on board."
    parameters:
      item: {type: string, required: true}
      busNumber: {type: string}
requests:
  plain: |
    Is there a bus that goes to Albuquerque? => FindBus(toCity="Albuquerque")
    I need to get from Tulsa to Memphis => FindBus(fromCity="Tulsa", toCity="Memphis")
    Buy a Flexible fare to Sacramento. => PurchaseBusTicket(fare="Flexible", toCity="Sacramento")
    where has bus 2210 got to => TrackBus(busNumber="2210")
    Where do I board in Cincinnati? => LocateStop(city="Cincinnati")
    Cancel order 55-90812 => CancelTrip(orderNumber="55-90812")
    I left my gray hoodie on bus 618 => ReportLostItem(item="gray hoodie", busNumber="618")
    please what buses is leaving from Laredo => FindBus(fromCity="Laredo")
    add 2 more suitcases to my trip => AddBaggage(pieces=2, kind="suitcase")
  bare: |
    Let's get those seats bought => PurchaseBusTicket()
    I'm thinking of taking a bus somewhere, what have you got? => FindBus()
    I'm ready to pay for my bus ticket. => PurchaseBusTicket()
    Is it possible to move my trip? => RescheduleTrip()
    How far away is my bus? => TrackBus()
    I've got extra baggage to add => AddBaggage()
    call off my trip please => CancelTrip()
    Search for coaches for me => FindBus()
  long: |
    I went a little overboard at the outlets and it won't all fit. I need to pay for more luggage. => AddBaggage()
    My truck died and I'm stranded here till I figure something out. What leaves from Amarillo? => FindBus(fromCity="Amarillo")
    Finals end this week and my mom wants me home. Can you see what buses go to El Paso? => FindBus(toCity="El Paso")
    There are 5 of us and nobody wants to drive, so I figured we'd look at buses. => FindBus(travelers=5)
    My shift got swapped at the last minute. Could you push my trip to Thursday? => RescheduleTrip(newDate="Thursday")
    I've been standing in the rain for twenty minutes with no sign of it. Where is the bus? => TrackBus()
    So embarrassing, I was half asleep when I got off and my retainer is still in the seat pocket. => ReportLostItem(item="retainer")
    I've never been to Spokane and I don't want to wander around with my bags, where exactly is the stop? => LocateStop(city="Spokane")
    That schedule works for me. Please buy the ticket out of Fresno, I'll pay with the usual card. => PurchaseBusTicket(fromCity="Fresno")
    The wedding's off, long story, so I have no reason to go anymore. Cancel it all. => CancelTrip()
  fragment: |
    night bus Atlanta to Miami => FindBus(overnight=True, fromCity="Atlanta", toCity="Miami")
    Boise stop address => LocateStop(city="Boise")
  heard: |
    yeah hi buses to saint louis for two people => FindBus(toCity="saint louis", travelers=2)
    buy the savor fare to reno => PurchaseBusTicket(fare="Saver", toCity="reno")
    uh add a push chair to my booking => AddBaggage(kind="stroller", pieces=1)
    i think i left my my kindle on board => ReportLostItem(item="kindle")
  implied: |
    I'd rather travel while it's light out, what goes to Denver? => FindBus(toCity="Denver", overnight=False)
    my cello has to go in the hold, put it on the booking => AddBaggage(kind="instrument")
  numbers: |
    Buy seats to Omaha for me and my three kids => PurchaseBusTicket(toCity="Omaha", travelers=4)
    add a couple of extra bags => AddBaggage(pieces=2)
  time: |
    Purchase the 6:45 am to Raleigh on June 9th => PurchaseBusTicket(leavingTime="6:45 am", toCity="Raleigh", leavingDate="June 9th")
    switch my trip to noon next Monday => RescheduleTrip(newTime="noon", newDate="next Monday")
    what's running the day after tomorrow => FindBus(leavingDate="the day after tomorrow")
  several: |
    Check buses from Toledo to Detroit and from Toledo to Chicago => FindBus(fromCity="Toledo", toCity="Detroit"); FindBus(fromCity="Toledo", toCity="Chicago")
    track bus 77 and show me the stop in Tampa => TrackBus(busNumber="77"); LocateStop(city="Tampa")
    Move my ticket to Sunday and add skis => RescheduleTrip(newDate="Sunday"); AddBaggage(kind="skis")
  correction: |
    buses to Portland, sorry, I mean Salem => FindBus(toCity="Salem")
  missing: |
    I forgot something on bus 340 => ReportLostItem(busNumber="340", item=...) || a blue lunchbox => ReportLostItem(busNumber="340", item="blue lunchbox")
    where's the boarding point => LocateStop(city=...)
  follow_up: |
    I want to find a bus to Tucson => FindBus(toCity="Tucson") || I'd be leaving from Yuma on the 12th => FindBus(toCity="Tucson", fromCity="Yuma", leavingDate="the 12th")
  context: |
    cancel this one @{orderNumber: 71-33045} => CancelTrip(orderNumber="71-33045")
  near_miss: |
    Buses make me queasy. Find me a train from Albany to Buffalo. => none
    I'd like to rent a car when I get into Phoenix => none
    Can I pick a seat on the upper deck? => none
    take the extra suitcase off my booking => none
    how do I apply to be a bus driver with you => none
  off_topic: |
    text Marisol that the rent is paid => none
  absent: |
    buy a Platinum fare to Dallas => none
  negated: |
    No need to reschedule, I'll make it after all => none
  mention: |
    we once rode a bus for thirty hours to get to Oaxaca => none
  out_of_range: |
    Buy bus tickets to Nashville for 26 travelers => none
