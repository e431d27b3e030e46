language: en
tools:
  - name: discoverRestaurants
    description: Suggest places to eat out.
    parameters:
      cuisine: {type: string, description: "e.g. Lebanese, sushi"}
      neighborhood: {type: string, description: "Area or town"}
      priceLevel: {enum: [cheap, moderate, upscale]}
      outdoorSeating: {type: boolean}
      vegetarianOptions: {type: boolean}
      liveMusic: {type: boolean}
  - name: bookTable
    description: Reserve a table at a specific restaurant.
    parameters:
      restaurant: {type: string, required: true}
      partySize: {type: integer, minimum: 1, maximum: 20, default: 2}
      date: {type: string}
      time: {type: string}
      underName: {type: string, description: "Only if the user gives a name for the booking"}
      seating: {enum: [booth, bar, patio, private room]}
  - name: modifyBooking
    description: Change the day, time or headcount of the existing reservation.
    parameters:
      date: {type: string}
      time: {type: string}
      partySize: {type: integer, minimum: 1, maximum: 20}
  - name: cancelBooking
    description: Give up a reservation.
    parameters:
      restaurant: {type: string}
  - name: joinWaitlist
    description: Get in the walk-in line at a restaurant.
    parameters:
      restaurant: {type: string, required: true}
      partySize: {type: integer}
  - name: viewMenu
    description: Open a restaurant's menu.
    parameters:
      restaurant: {type: string, required: true}
      section: {enum: [brunch, lunch, dinner, dessert, wine, kids]}
  - name: runningLate
    description: Warn the host that the party is delayed.
    parameters:
      minutes: {type: integer, minimum: 5, maximum: 45}
  - name: flagAllergies
    description: Note allergies on the reservation.
    parameters:
      allergens: {type: array, items: {enum: [peanuts, shellfish, dairy, gluten, egg, sesame]}, required: true}
  - name: myReservations
    description: List upcoming reservations.
    parameters: {}
requests:
  plain: |
    I'm in the mood for Ethiopian food => discoverRestaurants(cuisine="Ethiopian")
    Table for 4 at Osteria Nonna please => bookTable(partySize=4, restaurant="Osteria Nonna")
    Where's good to eat in Fitzroy? => discoverRestaurants(neighborhood="Fitzroy")
    put us on the waitlist at Bao Haus => joinWaitlist(restaurant="Bao Haus")
    Let me see the wine list for Chez Odile => viewMenu(section="wine", restaurant="Chez Odile")
    we can't make Saffron Door, cancel it => cancelBooking(restaurant="Saffron Door")
    Reserve a booth at Marlowe's under Okafor => bookTable(seating="booth", restaurant="Marlowe's", underName="Okafor")
    resturants with live music => discoverRestaurants(liveMusic=True)
    Let them know we're 10 minutes behind => runningLate(minutes=10)
    Note that my son can't have peanuts => flagAllergies(allergens=["peanuts"])
  bare: |
    I'm hungry, where should we go? => discoverRestaurants()
    Can you recommend a restaurant? => discoverRestaurants()
    I need to make a change to my reservation => modifyBooking()
    tell the restaurant we're delayed => runningLate()
    What have I got booked? => myReservations()
    Please release our table. => cancelBooking()
    I don't feel like cooking, find us somewhere => discoverRestaurants()
  long: |
    It's our first evening without the baby and we've forgotten where people go. Suggest somewhere for dinner. => discoverRestaurants()
    My in-laws are in town and they're pretty fussy, but they both love Greek food. Any ideas? => discoverRestaurants(cuisine="Greek")
    I finally got the promotion and we want to celebrate properly. Can you get us into Le Cygne? => bookTable(restaurant="Le Cygne")
    Two more people from the office have invited themselves, so we'll be 9 now. => modifyBooking(partySize=9)
    The babysitter has come down with something, so sadly we'll have to cancel dinner. => cancelBooking()
    There's been an accident on the bridge and we're barely moving. Please ask them not to give our table away. => runningLate()
    I know they don't take reservations and the line gets crazy, so add 3 of us to the list at Taco Norte. => joinWaitlist(partySize=3, restaurant="Taco Norte")
    I like to decide what I'm having before I get there. What does Juniper serve? => viewMenu(restaurant="Juniper")
    I'm sure I booked something for this month but I can't for the life of me remember where. => myReservations()
    It's the first warm evening of the year and it'd be a crime to sit indoors. Where could we eat? => discoverRestaurants(outdoorSeating=True)
  fragment: |
    cheap ramen => discoverRestaurants(priceLevel="cheap", cuisine="ramen")
    Pico's kids menu => viewMenu(restaurant="Pico's", section="kids")
    Hanok, table for six => bookTable(restaurant="Hanok", partySize=6)
  heard: |
    book golden lotus for uh five people => bookTable(restaurant="golden lotus", partySize=5)
    show me the desert menu at willow => viewMenu(section="dessert", restaurant="willow")
    some place peruvian in in queens => discoverRestaurants(cuisine="peruvian", neighborhood="queens")
    can we make it eight thirty instead => modifyBooking(time="eight thirty")
  implied: |
    Somewhere to eat that won't break the bank => discoverRestaurants(priceLevel="cheap")
    My date doesn't eat meat, where can I take her in Leith? => discoverRestaurants(vegetarianOptions=True, neighborhood="Leith")
    Book Tamarind, it's only me => bookTable(restaurant="Tamarind", partySize=1)
  numbers: |
    we'll be half an hour late => runningLate(minutes=30)
    a private room for a dozen at Brasserie Nord => bookTable(seating="private room", partySize=12, restaurant="Brasserie Nord")
  time: |
    Get me Kinfolk at 7:45 this Saturday => bookTable(restaurant="Kinfolk", time="7:45", date="this Saturday")
    move our dinner to the 22nd => modifyBooking(date="the 22nd")
  list: |
    warn the kitchen about shellfish, sesame and egg => flagAllergies(allergens=["shellfish", "sesame", "egg"])
  several: |
    Cancel Alba and book Fennel for tonight => cancelBooking(restaurant="Alba"); bookTable(restaurant="Fennel", date="tonight")
    show the brunch menus at Early Bird and Maple Room => viewMenu(section="brunch", restaurant="Early Bird"); viewMenu(section="brunch", restaurant="Maple Room")
    make it 7 people and note a dairy allergy => modifyBooking(partySize=7); flagAllergies(allergens=["dairy"])
  correction: |
    Find Korean, no actually Vietnamese => discoverRestaurants(cuisine="Vietnamese")
  missing: |
    I'd like a table for two tomorrow => bookTable(partySize=2, date="tomorrow", restaurant=...) || at Sable => bookTable(partySize=2, date="tomorrow", restaurant="Sable")
    can I see a menu => viewMenu(restaurant=...)
  follow_up: |
    any tapas around? => discoverRestaurants(cuisine="tapas") || something upscale => discoverRestaurants(cuisine="tapas", priceLevel="upscale")
    book Ember for 8pm => bookTable(restaurant="Ember", time="8pm") || oh, can you change it to 9pm => modifyBooking(time="9pm")
  context: |
    get us in line here, we're four @{restaurant: Dosa Corner} => joinWaitlist(restaurant="Dosa Corner", partySize=4)
  near_miss: |
    I can't be bothered to go out, get a pizza delivered from Nonna's => none
    Give me a recipe for the lamb they do at Saffron Door => none
    Book a hotel room near the restaurant so we needn't drive => none
    split the check four ways and pay my share => none
    Leave Juniper a one star review => none
  off_topic: |
    how many steps have I done today => none
  absent: |
    book a rooftop table at Ember => none
  negated: |
    Don't change the booking, seven is fine => none
  mention: |
    We had the most amazing dumplings at Bao Haus last week => none
  out_of_range: |
    reserve Fennel for 65 people => none
