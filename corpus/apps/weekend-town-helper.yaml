language: en
closing: true
tools:
  - name: find_eatery
    description: Find restaurants.
    parameters:
      name: {type: string, description: "Name of the business."}
      town: &s {type: string}
      cuisine: *s
      diners: &n {type: integer}
      outdoor_seating: &b {type: boolean}
  - name: book_taxi
    description: Order a taxi.
    parameters: {from: *s, to: *s, passengers: *n, vehicle: {enum: [saloon, minibus, wheelchair]}}
  - name: search_buses
    description: Bus departures.
    parameters: {from: *s, to: *s, day: *s, direct_only: *b}
  - name: get_news
    description: News stories.
    parameters: {topic: *s, source: *s, count: *n}
  - name: play_song
    description: Play music.
    parameters: {title: *s, artist: *s, genre: *s, shuffle: *b}
  - name: look_up_film
    description: Films showing at the cinema.
    parameters: {title: *s, director: *s, town: *s, subtitled: *b}
  - name: reserve_hotel
    description: Arrange a hotel stay.
    parameters: {name: *s, town: *s, nights: *n, rooms: *n, pets: *b}
  - name: find_doctor
    description: Find a doctor.
    parameters: {town: *s, speciality: {enum: [general, skin, eyes, children]}, home_visits: *b}
requests:
  plain: |
    Find me a taxi to the ice rink => book_taxi(to="ice rink")
    Book me somewhere to sleep in Ludlow => reserve_hotel(town="Ludlow")
    Look up a bus into Hexham from Corbridge => search_buses(from="Corbridge", to="Hexham")
    What has Reuters got on the dock strike? => get_news(topic="dock strike", source="Reuters")
    Anything new from the Yorkshire Post? => get_news(source="Yorkshire Post")
    Catch me up on the floods => get_news(topic="floods")
    Search for a tune by Nina Simone => play_song(artist="Nina Simone")
    Stick on Dolly Parton's Jolene => play_song(title="Jolene", artist="Dolly Parton")
    Is there a Greta Gerwig movie on? => look_up_film(director="Greta Gerwig")
    Find the restaurant called Little Naples in Swindon => find_eatery(name="Little Naples", town="Swindon")
    Get me two nights at the Harbour Inn => reserve_hotel(name="Harbour Inn", nights=2)
    Have a cab collect me at Mill Lane => book_taxi(from="Mill Lane")
    Look up a physician around Bangor => find_doctor(town="Bangor")
    Which buses leave Alnwick on Sunday? => search_buses(from="Alnwick", day="Sunday")
  bare: |
    I could do with a cab => book_taxi()
    Any place to grab a bite? => find_eatery()
    Run through the headlines for me => get_news()
    Let's have a song, any song => play_song()
    Sort me out some accommodation => reserve_hotel()
    Search for a medic I can see => find_doctor()
    Get me the bus timetable => search_buses()
  long: |
    My car failed its test. I need to look at buses. I'm headed for Kendal. => search_buses(to="Kendal")
    It's our anniversary. Find us somewhere for dinner. Lebanese would be lovely. => find_eatery(cuisine="Lebanese")
    The concert ends late. I'd better stay over in a hotel. It's in Derby. => reserve_hotel(town="Derby")
    I missed the bus again. Order a taxi. I'm standing at Corn Exchange. => book_taxi(from="Corn Exchange")
    I've been offline all week. Give me the news. Mainly the election. => get_news(topic="election")
    This ironing is endless. Put some music on. Make it reggae. => play_song(genre="reggae")
    We've just moved. I have to find a doctor. We live in Frome now. => find_doctor(town="Frome")
    Rain is forecast. I fancy seeing a film. Something by Ken Loach. => look_up_film(director="Ken Loach")
  implied: |
    A hotel in Tenby that will take our spaniel => reserve_hotel(town="Tenby", pets=True)
    Somewhere we can eat on a terrace => find_eatery(outdoor_seating=True)
    Bus to Ripon without changing => search_buses(to="Ripon", direct_only=True)
    I need a dermatologist to see this rash => find_doctor(speciality="skin")
    A doctor who'll come out to the house => find_doctor(home_visits=True)
    Play Blondie in any old order => play_song(artist="Blondie", shuffle=True)
    Send a cab with a ramp for Dad's wheelchair => book_taxi(vehicle="wheelchair")
    Screenings with captions in Exeter => look_up_film(town="Exeter", subtitled=True)
  fragment: |
    paediatrician Stroud => find_doctor(town="Stroud", speciality="children")
    three stories, Al Jazeera => get_news(source="Al Jazeera", count=3)
    lunch spot for five => find_eatery(diners=5)
  several: |
    Find sushi in Bath and get a cab from Royal Crescent => find_eatery(cuisine="sushi", town="Bath"); book_taxi(from="Royal Crescent")
  near_miss: |
    Find me a locksmith in Frome => none
    Search flights from Leeds to Malaga => none
    Book a squash court for two => none
    Look up a ferry into Oban => none
    Get me the pollen count for Derby => none
    Play a game of chess with me => none
    My boiler died. Find a plumber. I'm in Stroud. => none
    Reserve a parking space in Ludlow => none
    Find a novel by Hilary Mantel => none
    Cancel the taxi I ordered earlier => none
