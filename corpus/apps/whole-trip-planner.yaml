language: en
closing: true
tools:
  - name: search_flights
    description: Find plane tickets.
    parameters:
      from_city: {type: string}
      to_city: {type: string}
      date: {type: string}
      seat_class: {enum: [economy, business]}
      red_eye_ok: {type: boolean}
  - name: search_trains
    description: Find rail tickets.
    parameters:
      from_city: {type: string}
      to_city: {type: string}
      date: {type: string}
  - name: search_lodging
    description: Find a hotel or other place to stay.
    parameters:
      city: {type: string}
      kind: {enum: [hotel, apartment, guesthouse, resort]}
      rooms: {type: integer, minimum: 1, maximum: 6}
      min_rating: {type: number, minimum: 1, maximum: 10, description: "Guest score out of 10."}
      smoking: {type: boolean}
  - name: reserve_lodging
    description: Reserve a named place to stay.
    parameters:
      name: {type: string, required: true}
      check_in: {type: string}
      nights: {type: integer, minimum: 1, maximum: 30}
  - name: search_rental_cars
    description: Find a self-drive car.
    parameters:
      city: {type: string}
      start: {type: string}
      end: {type: string}
      size: {enum: [small, midsize, large]}
  - name: search_attractions
    description: Find things to see and do.
    parameters:
      city: {type: string}
      rainy_day: {type: boolean, description: "Indoor only."}
  - name: reserve_restaurant
    description: Reserve a table.
    parameters:
      name: {type: string, required: true}
      diners: {type: integer}
      time: {type: string}
  - name: quote_insurance
    description: Price travel insurance.
    parameters:
      country: {type: string}
      traveler_ages: {type: array, items: {type: integer}}
      winter_sports: {type: boolean}
  - name: check_visa
    description: Entry requirements of a country.
    parameters:
      country: {type: string, required: true}
      nationality: {type: string}
  - name: buy_esim
    description: Buy mobile data for abroad.
    parameters:
      country: {type: string}
      gigabytes: {type: integer, minimum: 1, maximum: 50}
  - name: show_itinerary
    description: Everything booked for the trip.
    parameters:
      date: {type: string}
  - name: cancel_item
    description: Cancel one part of the trip.
    parameters:
      part: {enum: [flight, train, lodging, car, restaurant], required: true}
requests:
  plain: |
    I'd like to fly to Montevideo => search_flights(to_city="Montevideo")
    Can I get from Vienna to Trieste by rail? => search_trains(from_city="Vienna", to_city="Trieste")
    Find a guesthouse in Galle => search_lodging(kind="guesthouse", city="Galle")
    Reserve Hotel Astoria for 5 nights => reserve_lodging(name="Hotel Astoria", nights=5)
    I need a small car in Catania => search_rental_cars(size="small", city="Catania")
    What's there to see in Tashkent? => search_attractions(city="Tashkent")
    table for 3 at Da Enzo => reserve_restaurant(diners=3, name="Da Enzo")
    I'm Nigerian, do I need a visa for Georgia? => check_visa(nationality="Nigerian", country="Georgia")
    get me 10 GB for Turkey => buy_esim(gigabytes=10, country="Turkey")
    we don't need the rental car after all => cancel_item(part="car")
  bare: |
    Can you help me look for plane tickets? => search_flights()
    I think I'll go by train, see what there is. => search_trains()
    We still need a place to stay => search_lodging()
    I'll be wanting a rental car too. => search_rental_cars()
    I'm bored, what's worth visiting? => search_attractions()
    How much is travel insurance? => quote_insurance()
    Run me through my trip => show_itinerary()
    I need an eSIM => buy_esim()
  long: |
    I booked all this months ago and can't remember a thing. What exactly have I got arranged? => show_itinerary()
    My best friend is getting married and I've left everything to the last minute. First I need flights to Hyderabad. => search_flights(to_city="Hyderabad")
    I'm trying to cut down on flying this year. Where can the train take me from Munich? => search_trains(from_city="Munich")
    We love the kids dearly but we are not sharing with them again, so find somewhere with 2 rooms. => search_lodging(rooms=2)
    The buses on the island only run twice a day, apparently. What cars could we pick up in Funchal? => search_rental_cars(city="Funchal")
    A friend broke her leg abroad and the bill was terrifying. Get me a quote for Canada. => quote_insurance(country="Canada")
    Somebody told me the rules changed in January and now I'm worried. What do I need to enter Brazil? => check_visa(country="Brazil")
    I've been reading about Maido for years and I'd hate to go all that way and miss it. Get us a table. => reserve_restaurant(name="Maido")
    My cousin has insisted that we stay with her, and there's no arguing. Cancel the hotel. => cancel_item(part="lodging")
  fragment: |
    trains Porto to Vigo => search_trains(from_city="Porto", to_city="Vigo")
    Tuesday's itinerary => show_itinerary(date="Tuesday")
    Vietnam visa rules => check_visa(country="Vietnam")
  heard: |
    business class flights out of uh denver => search_flights(seat_class="business", from_city="denver")
    a non smoking hotel in belgrade => search_lodging(smoking=False, kind="hotel", city="belgrade")
    five gigs of data for for morocco => buy_esim(gigabytes=5, country="morocco")
    book the olive tree inn from sunday => reserve_lodging(name="olive tree inn", check_in="sunday")
  implied: |
    It's pouring in Bilbao, what can we do? => search_attractions(city="Bilbao", rainy_day=True)
    quote me insurance, we'll be skiing => quote_insurance(winter_sports=True)
    flights to Boston, but I refuse to fly overnight => search_flights(to_city="Boston", red_eye_ok=False)
  numbers: |
    resorts scoring eight and a half or better => search_lodging(kind="resort", min_rating=8.5)
    reserve Casa Azul for three weeks => reserve_lodging(name="Casa Azul", nights=21)
  time: |
    a car from October 2nd through October 9th => search_rental_cars(start="October 2nd", end="October 9th")
    Book Kadeau for twenty past eight => reserve_restaurant(name="Kadeau", time="twenty past eight")
  list: |
    insurance for Peru, we're 41, 39 and 7 => quote_insurance(country="Peru", traveler_ages=[41, 39, 7])
  several: |
    Compare flights and trains from Madrid to Barcelona => search_flights(from_city="Madrid", to_city="Barcelona"); search_trains(from_city="Madrid", to_city="Barcelona")
    I need an apartment, a car and things to do in Tallinn => search_lodging(kind="apartment", city="Tallinn"); search_rental_cars(city="Tallinn"); search_attractions(city="Tallinn")
    cancel the flight and the restaurant => cancel_item(part="flight"); cancel_item(part="restaurant")
    check entry rules for Laos and buy an eSIM for there => check_visa(country="Laos"); buy_esim(country="Laos")
  correction: |
    Flights to Zurich, or rather trains => search_trains(to_city="Zurich")
  missing: |
    do I need a visa => check_visa(country=...) || for Oman => check_visa(country="Oman")
    I have to cancel part of my trip => cancel_item(part=...)
  follow_up: |
    flights to Naples on Friday => search_flights(to_city="Naples", date="Friday") || and a hotel there => search_lodging(kind="hotel", city="Naples")
  context: |
    flights from here to Cebu @{current_city: Singapore} => search_flights(from_city="Singapore", to_city="Cebu")
  near_miss: |
    Is there an overnight ferry from Naples to Palermo? => none
    My passport's expired, renew it for me => none
    I want to claim on my insurance for a stolen phone => none
    Find a kennel for the dog while we're away => none
    order me a taxi to the station => none
  off_topic: |
    mute the living room speaker => none
  absent: |
    find me a treehouse to stay in near Ubud => none
  negated: |
    don't cancel the train, we may still use it => none
  mention: |
    My boss is off to Patagonia for a month => none
  out_of_range: |
    buy a 200 GB eSIM => none
