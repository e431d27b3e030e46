language: en
tools:
  - name: search_hotels
    description: Returns hotels that match the traveller's criteria. Every filter is optional; pass only those the user states.
    parameters:
      location: {type: string, description: "City, district or landmark."}
      check_in: {type: string, description: "Arrival day."}
      check_out: {type: string, description: "Departure day."}
      guests: {type: integer, minimum: 1, maximum: 12}
      stars: {type: integer, minimum: 1, maximum: 5}
      max_price: {type: number, description: "Per night."}
      amenities: {type: array, items: {enum: [pool, gym, spa, parking, breakfast, wifi]}}
      pets_allowed: {type: boolean}
  - name: reserve_room
    description: Makes a reservation at a hotel that the user has named.
    parameters:
      hotel: {type: string, required: true}
      check_in: {type: string}
      nights: {type: integer, minimum: 1, maximum: 30}
      rooms: {type: integer, minimum: 1, maximum: 5}
      room_type: {enum: [single, double, twin, suite]}
  - name: cancel_reservation
    description: Cancels an existing hotel reservation.
    parameters:
      hotel: {type: string}
  - name: extend_stay
    description: Adds nights to the end of the current reservation.
    parameters:
      extra_nights: {type: integer, minimum: 1, maximum: 14}
  - name: read_reviews
    description: Shows what other guests have said about a hotel.
    parameters:
      hotel: {type: string, required: true}
      topic: {type: string, description: "e.g. cleanliness"}
  - name: request_late_checkout
    description: Asks the hotel to let the guest keep the room longer on the last day.
    parameters:
      until: {type: string}
  - name: save_hotel
    description: Adds a hotel to the shortlist.
    parameters:
      hotel: {type: string, required: true}
  - name: list_reservations
    description: Lists the user's hotel stays.
    parameters:
      period: {enum: [upcoming, past, cancelled]}
  - name: send_invoice
    description: Emails the invoice for the latest stay.
    parameters:
      email: {type: string}
requests:
  plain: |
    Find me a 4 star place in Porto => search_hotels(stars=4, location="Porto")
    I'd like a twin room at the Hotel Bellevue => reserve_room(room_type="twin", hotel="Hotel Bellevue")
    What do people say about noise at Casa Mirador? => read_reviews(topic="noise", hotel="Casa Mirador")
    cancel the Novotel => cancel_reservation(hotel="Novotel")
    Put Riad Yasmine on my shortlist => save_hotel(hotel="Riad Yasmine")
    where did I stay before => list_reservations(period="past")
    send the bill to accounts@brightmill.example => send_invoice(email="accounts@brightmill.example")
    i am needing hotel near Shinjuku for 3 person => search_hotels(location="Shinjuku", guests=3)
    anything under 90 a night? => search_hotels(max_price=90)
  bare: |
    what accommodation is there => search_hotels()
    I'm looking for a hotel. => search_hotels()
    Can you help me find somewhere to sleep? => search_hotels()
    We'd like to stay on a bit longer than we booked => extend_stay()
    show my bookings => list_reservations()
    I need to cancel my room => cancel_reservation()
  long: |
    I'm doing my tax return and can't recall where I went in spring. List my previous stays. => list_reservations(period="past")
    The builders have turned our water off for days and we can't stay here. Please find us a hotel. => search_hotels()
    My daughter is graduating and the whole town will be full. Could you see what hotels there are in Ann Arbor? => search_hotels(location="Ann Arbor")
    We haven't picked a city yet, but after the year we've had it has to be five stars. => search_hotels(stars=5)
    A colleague swears by the Kestrel Inn, so I'll just go with that. Book me 2 nights. => reserve_room(hotel="Kestrel Inn", nights=2)
    The airline has cancelled on us again and there's nothing until the morning. Add one more night please. => extend_stay(extra_nights=1)
    Finance keeps chasing me about my expenses from the trip. Can you email the invoice? => send_invoice()
    The photos of Palm Court look almost too good and I've been burned before. What are the reviews like? => read_reviews(hotel="Palm Court")
    Our train isn't till the evening and the baby naps after lunch, could we keep the room until 3pm? => request_late_checkout(until="3pm")
    I want to show Henrik before we decide, so don't let me lose Villa Solvang. => save_hotel(hotel="Villa Solvang")
  fragment: |
    hotels Busan => search_hotels(location="Busan")
    upcoming stays => list_reservations(period="upcoming")
  heard: |
    book a sweet at the grand pacific => reserve_room(room_type="suite", hotel="grand pacific")
    er somewhere in cork with a jim => search_hotels(location="cork", amenities=["gym"])
    three rooms at the ibis for two nights please => reserve_room(rooms=3, hotel="ibis", nights=2)
  implied: |
    The beagle is coming with us, where can we stay in Asheville? => search_hotels(pets_allowed=True, location="Asheville")
    I want a hotel where I can swim every morning => search_hotels(amenities=["pool"])
  numbers: |
    Reserve Amber Lodge for a fortnight => reserve_room(hotel="Amber Lodge", nights=14)
    extend us by a week => extend_stay(extra_nights=7)
    no more than a hundred and twenty a night, in Ghent => search_hotels(max_price=120, location="Ghent")
  time: |
    Hotels in Jaipur from March 2 to March 6 => search_hotels(location="Jaipur", check_in="March 2", check_out="March 6")
    a single at Pension Adler arriving this Thursday => reserve_room(room_type="single", hotel="Pension Adler", check_in="this Thursday")
  list: |
    Must have parking, breakfast and wifi. Somewhere in Lyon. => search_hotels(amenities=["parking", "breakfast", "wifi"], location="Lyon")
  several: |
    Cancel the Radisson and book Hotel Kämp => cancel_reservation(hotel="Radisson"); reserve_room(hotel="Hotel Kämp")
    look for rooms in both Split and Zadar => search_hotels(location="Split"); search_hotels(location="Zadar")
    save Blue Heron and show me its reviews => save_hotel(hotel="Blue Heron"); read_reviews(hotel="Blue Heron")
  correction: |
    A double at the Savoy, not a twin => reserve_room(room_type="double", hotel="Savoy")
  missing: |
    Go ahead and reserve 2 rooms => reserve_room(rooms=2, hotel=...) || at the Lakeside Motor Inn => reserve_room(rooms=2, hotel="Lakeside Motor Inn")
    read me some reviews => read_reviews(hotel=...)
  follow_up: |
    places to stay in Cusco => search_hotels(location="Cusco") || ones with a spa => search_hotels(location="Cusco", amenities=["spa"])
  context: |
    book this for 4 nights @{hotel: Marula House} => reserve_room(hotel="Marula House", nights=4)
  near_miss: |
    I'm moving to Porto for work and need an apartment on a year's lease => none
    reserve a table at the hotel restaurant for eight o'clock => none
    Post a review of the Novotel saying the lift was broken => none
    could you have more towels sent up => none
    Find flights to Busan for the same dates => none
  absent: |
    book a quadruple room at Hotel Bellevue => none
  negated: |
    Please don't extend the stay, we're leaving as planned => none
  mention: |
    We spent our honeymoon at a tiny hotel in Amalfi => none
  out_of_range: |
    find a 7 star hotel in Dubai => none
