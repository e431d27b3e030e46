language: en
tools:
  - name: voyage_search
    description: "Search cruise itineraries. All filters optional."
    parameters:
      region: {enum: [Caribbean, Mediterranean, Alaska, Norwegian Fjords, Baltic, Antarctica, South Pacific]}
      embark_port: {type: string, description: "Port the cruise leaves from"}
      month: {type: string}
      nights: {type: integer, minimum: 2, maximum: 120}
      adults_only: {type: boolean}
  - name: stateroom_book
    description: "Put a deposit on a cabin."
    parameters:
      ship: {type: string}
      grade: &g {enum: [inside, ocean view, balcony, suite]}
      occupants: {type: integer, minimum: 1, maximum: 5}
      sail_date: {type: string}
  - name: stateroom_upgrade_bid
    description: "Bid for a better cabin than the one booked."
    parameters:
      grade: *g
      bid: {type: number, required: true}
  - name: shore_excursions
    description: "Browse trips ashore."
    parameters:
      port: {type: string}
      exertion: {enum: [low, moderate, high]}
  - name: shore_excursion_book
    description: "Book a named trip ashore."
    parameters:
      excursion: {type: string, required: true}
      people: {type: integer}
  - name: dining_reserve
    description: "Reserve a specialty restaurant on board."
    parameters:
      venue: {enum: [Steakhouse, Trattoria, Teppanyaki, Chef's Table]}
      day: {type: string}
      time: {type: string}
      covers: {type: integer, minimum: 1, maximum: 10}
  - name: package_add
    description: "Add a prepaid package."
    parameters:
      package: &p {enum: [drinks, wifi, photos, laundry, thermal spa], required: true}
  - name: package_remove
    description: "Remove a prepaid package."
    parameters:
      package: *p
  - name: all_aboard_time
    description: "When guests must be back on the ship."
    parameters:
      port: {type: string}
  - name: daily_programme
    description: "Entertainment and activities on board."
    parameters:
      day: {type: string}
      keyword: {type: string}
  - name: folio_get
    description: "Charges on the on-board account."
    parameters: {}
requests:
  plain: |
    What cruises go to Alaska? => voyage_search(region="Alaska")
    anything sailing from Southampton for 10 nights => voyage_search(embark_port="Southampton", nights=10)
    Reserve a balcony cabin on Aurora Queen => stateroom_book(grade="balcony", ship="Aurora Queen")
    Bid 400 for a suite => stateroom_upgrade_bid(bid=400, grade="suite")
    What is there to do ashore in Cozumel? => shore_excursions(port="Cozumel")
    book Whale Watch for 2 => shore_excursion_book(excursion="Whale Watch", people=2)
    We'd like the Steakhouse for four => dining_reserve(venue="Steakhouse", covers=4)
    add the laundry package => package_add(package="laundry")
    When do we have to be back on board in Bergen? => all_aboard_time(port="Bergen")
    Is there any trivia today? => daily_programme(keyword="trivia", day="today")
  bare: |
    We're thinking about taking a cruise. => voyage_search()
    I'm ready to put down a deposit on a cabin => stateroom_book()
    Show me the shore trips => shore_excursions()
    Can you get us into one of the specialty restaurants? => dining_reserve()
    What's happening on the ship? => daily_programme()
    How much have we spent so far? => folio_get()
    what time's all aboard => all_aboard_time()
  long: |
    We've finally paid off the mortgage and want to do something grand. Show us your voyages. => voyage_search()
    My wife won't fly anymore, but we're only an hour from Galveston. What leaves from there? => voyage_search(embark_port="Galveston")
    I'm a teacher, so I'm stuck with the school holidays. Which voyages are there in August? => voyage_search(month="August")
    We only go in the room to sleep and I'd sooner spend the money ashore. Book an inside. => stateroom_book(grade="inside")
    It's probably not enough, but nothing ventured. Offer 150 for an upgrade. => stateroom_upgrade_bid(bid=150)
    The doctor's put me on antibiotics, so I won't get my money's worth. Take off the drinks package. => package_remove(package="drinks")
    We've found a lovely little beach bar and I've seen those videos of people running down the pier. How long have we got? => all_aboard_time()
    My husband's been very free with his cruise card and I don't want a shock on the last morning. Show me the bill. => folio_get()
    Our tablemates did Glacier Railway last year and said it was the highlight. Sign us up. => shore_excursion_book(excursion="Glacier Railway")
  fragment: |
    Baltic cruises, May => voyage_search(region="Baltic", month="May")
    tomorrow's activities => daily_programme(day="tomorrow")
    Kotor excursions => shore_excursions(port="Kotor")
  heard: |
    cruises round the carry bean => voyage_search(region="Caribbean")
    tepan yaki for six at uh seven thirty => dining_reserve(venue="Teppanyaki", covers=6, time="seven thirty")
    book an ocean view for three people => stateroom_book(grade="ocean view", occupants=3)
    when's the um line dancing => daily_programme(keyword="line dancing")
  implied: |
    a cruise with no children on it, please => voyage_search(adults_only=True)
    I have to be able to get online while we're at sea => package_add(package="wifi")
    trips in Naples that don't involve much walking => shore_excursions(port="Naples", exertion="low")
  numbers: |
    a fortnight in the Med => voyage_search(nights=14, region="Mediterranean")
    bid twelve hundred on a balcony => stateroom_upgrade_bid(bid=1200, grade="balcony")
  time: |
    Hold a suite on the March 14 sailing => stateroom_book(grade="suite", sail_date="March 14")
    Trattoria on Wednesday at 8 => dining_reserve(venue="Trattoria", day="Wednesday", time="8")
  several: |
    add photos and the thermal spa => package_add(package="photos"); package_add(package="thermal spa")
    drop the wifi and show me my account => package_remove(package="wifi"); folio_get()
    Excursions and the all aboard time for Juneau please => shore_excursions(port="Juneau"); all_aboard_time(port="Juneau")
  correction: |
    search Antarctica, on second thoughts the Norwegian Fjords => voyage_search(region="Norwegian Fjords")
  missing: |
    I'd like to bid for a suite => stateroom_upgrade_bid(grade="suite", bid=...) || 650 => stateroom_upgrade_bid(grade="suite", bid=650)
    remove one of my packages => package_remove(package=...)
  follow_up: |
    South Pacific voyages => voyage_search(region="South Pacific") || leaving from Sydney => voyage_search(region="South Pacific", embark_port="Sydney")
  context: |
    book this for three @{excursion: Reef Snorkel} => shore_excursion_book(excursion="Reef Snorkel", people=3)
  near_miss: |
    We'll need flights to Miami to meet the ship => none
    cancel our Whale Watch booking => none
    The toilet in our cabin won't flush => none
    Can you book a hotel for the night before we sail? => none
    dispute the minibar charge on my account => none
  off_topic: |
    how do I get red wine out of a carpet => none
  absent: |
    any cruises on the Nile => none
    add the casino package => none
  negated: |
    Don't remove the drinks package whatever Harold says => none
  mention: |
    This is our neighbours' nineteenth cruise => none
  out_of_range: |
    book one cabin for 9 occupants => none
