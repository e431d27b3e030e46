language: en
tools:
  - name: search_trains
    description: Look up train connections and fares without buying.
    parameters:
      origin: {type: string, description: "Where the journey starts."}
      destination: {type: string, description: "Where it ends."}
      date: {type: string, description: "Day of travel."}
      depart_after: {type: string, description: "Earliest departure time."}
      arrive_by: {type: string, description: "Latest arrival time."}
      travel_class: &c {enum: [standard, first, sleeper], default: standard}
      direct_only: {type: boolean, description: "Only if the user wants no changes."}
  - name: buy_ticket
    description: Purchase train tickets.
    parameters:
      destination: {type: string, required: true}
      origin: {type: string}
      date: {type: string}
      passengers: {type: integer, minimum: 1, maximum: 9, default: 1}
      travel_class: *c
  - name: refund_ticket
    description: Cancel an unused ticket and get the money back.
    parameters:
      reference: {type: string, description: "Booking reference."}
  - name: reserve_seat
    description: Add a seat reservation to a ticket already held.
    parameters:
      position: {enum: [window, aisle, table]}
      quiet_coach: {type: boolean}
  - name: reserve_bike_space
    description: Reserve room for bicycles on board.
    parameters:
      bikes: {type: integer, minimum: 1, maximum: 4}
  - name: live_departures
    description: Current departure board with platforms.
    parameters:
      station: {type: string}
  - name: claim_delay
    description: Ask for compensation after a late train.
    parameters:
      minutes_late: {type: integer, minimum: 15}
      date: {type: string}
  - name: buy_railcard
    description: Buy a yearly discount card.
    parameters:
      kind: {enum: [youth, senior, family, disabled], required: true}
  - name: request_assistance
    description: Arrange staff help at a station.
    parameters:
      station: {type: string}
      needs: {type: array, items: {enum: [ramp, luggage, sighted guide, buggy]}}
  - name: my_tickets
    description: Show the tickets the user holds.
    parameters: {}
requests:
  plain: |
    What trains run from Leeds to Carlisle? => search_trains(origin="Leeds", destination="Carlisle")
    Buy me a first class ticket to Edinburgh => buy_ticket(destination="Edinburgh", travel_class="first")
    I'd like my money back on booking KT48Q => refund_ticket(reference="KT48Q")
    can you reserve me something in the quiet coach => reserve_seat(quiet_coach=True)
    What's leaving Crewe right now? => live_departures(station="Crewe")
    I never used ticket PL902, refund it => refund_ticket(reference="PL902")
    Get me the family railcard => buy_railcard(kind="family")
    any direct services into Penzance => search_trains(destination="Penzance", direct_only=True)
    We need room for 2 bicycles on board => reserve_bike_space(bikes=2)
  bare: |
    I need to get somewhere by rail => search_trains()
    I'd like to look at some train times. => search_trains()
    Can you help me find a connection? => search_trains()
    I want to claim for a delay => claim_delay()
    Could I get a seat reserved please => reserve_seat()
    pull up the departure board => live_departures()
    Which tickets have I got at the moment? => my_tickets()
    I'm going to need some help from staff at the station => request_assistance()
  long: |
    I've a report to finish on the way and need to spread out, so a table seat would be a godsend. => reserve_seat(position="table")
    I've got a free weekend for once and no plans whatsoever. Could you look up some trains for me? => search_trains()
    My sister has just had her baby and I want to go up and see them. Are there trains to Dundee on Saturday? => search_trains(destination="Dundee", date="Saturday")
    The car's failed its MOT so it looks like I'm on the railway for a bit. What can I get out of Stroud? => search_trains(origin="Stroud")
    We sat outside Doncaster for ages and got in 47 minutes late. I think I'm owed something. => claim_delay(minutes_late=47)
    The conference has been moved online, so I won't be travelling after all. Please refund my ticket. => refund_ticket()
    Right, everyone has finally agreed on the plan. Go ahead and buy 4 tickets to Bath. => buy_ticket(destination="Bath", passengers=4)
    Dad is coming on his own for the first time since his operation, could someone meet him with a ramp at Preston? => request_assistance(station="Preston", needs=["ramp"])
    The inspector is coming down the carriage and I can't find a thing on this phone, show my tickets => my_tickets()
    I'm doing the coast to coast ride and don't want to be turned away, so please book a cycle space. => reserve_bike_space()
  fragment: |
    York to Hull tomorrow => search_trains(origin="York", destination="Hull", date="tomorrow")
    departures Reading => live_departures(station="Reading")
  heard: |
    um trains to norwich from ely please => search_trains(destination="norwich", origin="ely")
    buy three tickets to derby standard class => buy_ticket(destination="derby", passengers=3, travel_class="standard")
    reserve me an isle seat => reserve_seat(position="aisle")
    i want the uh youth rail card => buy_railcard(kind="youth")
  implied: |
    I hate changing trains, how can I get to Aberdeen? => search_trains(destination="Aberdeen", direct_only=True)
    Reserve me a seat where I can look out at the view => reserve_seat(position="window")
    I'm a pensioner now so I'll buy that discount card => buy_railcard(kind="senior")
  numbers: |
    my train was an hour and a half late, put in a claim => claim_delay(minutes_late=90)
    purchase half a dozen tickets for Chester => buy_ticket(destination="Chester", passengers=6)
  time: |
    I have to be in Cardiff by 9:30 on Monday, what are my options => search_trains(destination="Cardiff", arrive_by="9:30", date="Monday")
    anything out of Euston after half six? => search_trains(origin="Euston", depart_after="half six")
  list: |
    At Swindon I'll need the buggy and a hand with luggage => request_assistance(station="Swindon", needs=["buggy", "luggage"])
  several: |
    Find trains from Perth to Oban on Friday and back on Sunday => search_trains(origin="Perth", destination="Oban", date="Friday"); search_trains(origin="Oban", destination="Perth", date="Sunday")
    reserve a table seat and one bike space => reserve_seat(position="table"); reserve_bike_space(bikes=1)
    Refund ZX771 and buy a ticket to Lincoln instead => refund_ticket(reference="ZX771"); buy_ticket(destination="Lincoln")
  correction: |
    Don't buy anything yet, just show me sleeper fares to Inverness => search_trains(destination="Inverness", travel_class="sleeper")
  missing: |
    buy a ticket for tomorrow => buy_ticket(date="tomorrow", destination=...) || Sheffield => buy_ticket(date="tomorrow", destination="Sheffield")
    I'd like to purchase a railcard => buy_railcard(kind=...)
  follow_up: |
    trains to Exeter on Tuesday => search_trains(destination="Exeter", date="Tuesday") || and Wednesday? => search_trains(destination="Exeter", date="Wednesday")
  context: |
    what's leaving from here @{station: Wigan North Western} => live_departures(station="Wigan North Western")
  near_miss: |
    The trains are so dear these days. Can you find me a flight to Glasgow? => none
    Book a taxi to meet me at Crewe station => none
    I left my umbrella on the train, has it been handed in? => none
    cancel my railcard => none
    I need a hotel near Temple Meads for Thursday => none
  off_topic: |
    how long do I boil a duck egg => none
  absent: |
    Buy the veterans railcard => none
  negated: |
    don't refund KT48Q, I might still go => none
  mention: |
    My grandad drove the night train to Fort William for thirty years => none
  out_of_range: |
    reserve spaces for 11 bikes => none
