language: en
tools:
  - name: flights.search
    description: Search for airline flights, one way or return.
    parameters:
      from: {type: string, description: "Departure city or airport"}
      to: {type: string, description: "Arrival city or airport"}
      depart: {type: string, description: "Outbound date as the user said it"}
      back: {type: string, description: "Return date, if any"}
      adults: {type: integer, minimum: 1, maximum: 9, default: 1}
      cabin: {enum: [economy, premium_economy, business, first], x-aliases: {economy: [coach]}}
      nonstop: {type: boolean}
      airline: {type: string}
  - name: flights.book
    description: Book a particular flight by its number.
    parameters:
      flight_number: {type: string, required: true}
      passenger_name: {type: string}
      refundable: {type: boolean}
  - name: flights.status
    description: Whether a flight is on time, late or landed.
    parameters:
      flight_number: {type: string, required: true}
  - name: flights.cancel
    description: Cancel a flight booking.
    parameters:
      locator: {type: string, description: "Confirmation code"}
  - name: alerts.create
    description: Watch a route and notify when the fare drops.
    parameters:
      to: {type: string, required: true}
      from: {type: string}
      below: {type: number, description: "Target price"}
  - name: alerts.delete
    description: Stop watching fares to a destination.
    parameters:
      to: {type: string, required: true}
  - name: checkin.start
    description: Check in online for the next flight.
    parameters:
      seat: {enum: [window, middle, aisle, exit_row]}
  - name: bags.add
    description: Pay for checked luggage.
    parameters:
      count: {type: integer, minimum: 1, maximum: 4}
      weight_kg: {enum: ["15", "23", "32"]}
  - name: meals.request
    description: Order a special in-flight meal.
    parameters:
      meal: {enum: [vegan, vegetarian, halal, kosher, gluten_free, child], required: true}
  - name: miles.balance
    description: Frequent flyer miles earned so far.
    parameters: {}
requests:
  plain: |
    I want to fly to Nairobi from Doha => flights.search(to="Nairobi", from="Doha")
    Does Qantas have anything to Santiago? => flights.search(airline="Qantas", to="Santiago")
    Book TK1982 for Emre Yildiz => flights.book(flight_number="TK1982", passenger_name="Emre Yildiz")
    has EK205 landed => flights.status(flight_number="EK205")
    Let me know if Tbilisi goes under 300 => alerts.create(to="Tbilisi", below=300)
    I don't care about Lisbon fares any more, stop the alerts => alerts.delete(to="Lisbon")
    cancel booking HQ7RTL => flights.cancel(locator="HQ7RTL")
    Show me nonstop options in coach => flights.search(nonstop=True, cabin="economy")
    I'd like a halal meal on board => meals.request(meal="halal")
  bare: |
    what plane tickets can you find => flights.search()
    I need to find a flight. => flights.search()
    Could you look up some airfares for me? => flights.search()
    check me in => checkin.start()
    I'll have to pay for checked luggage => bags.add()
    How many miles have I racked up? => miles.balance()
    I have to cancel my flight unfortunately => flights.cancel()
  long: |
    All my status is with Emirates, so I'd like to stick with them. What do they have? => flights.search(airline="Emirates")
    It's been three years since I had a proper vacation. Help me look at flights, I'm open to anything. => flights.search()
    I've got two weeks of leave to burn and I have always wanted to see Hanoi. What flights are there? => flights.search(to="Hanoi")
    The company is paying for once, so let's look at business class. I haven't been told the dates yet. => flights.search(cabin="business")
    I'm picking my aunt up and don't want to pay for an hour of parking. Is AI131 running on time? => flights.status(flight_number="AI131")
    We're not in any hurry, the trip isn't until next year. Just keep an eye on prices to Accra for me. => alerts.create(to="Accra")
    I just got the email saying it's open, so could you check me in? An exit row would be wonderful. => checkin.start(seat="exit_row")
    My plans are still shaky with my father in hospital, so book LH760 as a refundable ticket. => flights.book(flight_number="LH760", refundable=True)
    I'm based in Winnipeg and sick of the snow. See what flights leave from Winnipeg, anywhere will do. => flights.search(from="Winnipeg")
    After all that back and forth to Seoul last year I must have a decent balance, what is it? => miles.balance()
  fragment: |
    Lima to Bogotá, 2 adults => flights.search(from="Lima", to="Bogotá", adults=2)
    status QR818 => flights.status(flight_number="QR818")
  heard: |
    flights to uh kuala lumpur in premium economy => flights.search(to="kuala lumpur", cabin="premium_economy")
    add one twenty three kilo bag => bags.add(count=1, weight_kg="23")
    can i get the co sher meal => meals.request(meal="kosher")
    tell me when cancun drops below four fifty => alerts.create(to="cancun", below=450)
  implied: |
    No layovers please, I'm going to Osaka => flights.search(nonstop=True, to="Osaka")
    I'm coeliac, sort my plane food out => meals.request(meal="gluten_free")
  numbers: |
    alert me when Auckland is less than a grand => alerts.create(to="Auckland", below=1000)
    fares for seven grown-ups to Malaga => flights.search(adults=7, to="Malaga")
  time: |
    Out on the 3rd of May, home on the 17th, Dublin to Boston => flights.search(depart="the 3rd of May", back="the 17th", from="Dublin", to="Boston")
    what can I fly to Riga on next Friday => flights.search(to="Riga", depart="next Friday")
  several: |
    Check me in with a window seat and add 2 bags => checkin.start(seat="window"); bags.add(count=2)
    drop my alerts for Rome and Athens => alerts.delete(to="Rome"); alerts.delete(to="Athens")
    Search flights to Manila and watch that fare too => flights.search(to="Manila"); alerts.create(to="Manila")
  correction: |
    order the vegetarian, no wait, the vegan meal => meals.request(meal="vegan")
  missing: |
    is my brother's plane delayed => flights.status(flight_number=...) || it's UA88 => flights.status(flight_number="UA88")
    Book that flight under Ngozi Eze => flights.book(passenger_name="Ngozi Eze", flight_number=...)
  follow_up: |
    flights from Oslo to Split => flights.search(from="Oslo", to="Split") || only direct ones => flights.search(from="Oslo", to="Split", nonstop=True)
  context: |
    I'll take this one @{flight_number: AF1240} => flights.book(flight_number="AF1240")
  near_miss: |
    Find me somewhere to stay in Hanoi for three nights => none
    Do I need a visa to fly into Kenya? => none
    transfer my miles to my wife's account => none
    My suitcase never came off the belt, can you trace it? => none
    I'd like to take the ferry from Athens to Naxos, what times are there => none
  off_topic: |
    dim the bedroom lamp => none
  absent: |
    Request the low sodium meal => none
    add a 50 kg bag => none
  negated: |
    Do not check me in yet. => none
  mention: |
    Priya got bumped up to first on her way to Dubai, lucky thing => none
  out_of_range: |
    pay for 9 checked bags => none
