language: en
tools:
  - name: buyParkTickets
    description: Purchase admission.
    parameters:
      date: {type: string, format: date, description: "YYYY-MM-DD"}
      adults: {type: integer, minimum: 1, maximum: 10}
      kids: {type: integer, minimum: 1, maximum: 10}
      waterPark: {type: boolean, description: "Include the water park"}
      parking: {type: boolean}
  - name: getWaitTime
    description: Standby wait for a ride, or for all rides.
    parameters:
      ride: &r {enum: [Thunder Serpent, Log Flume, Sky Drop, Haunted Mine, Teacups, Carousel, Pirate Ship, Rocket Loop, River Rapids, Big Wheel, Bumper Cars], x-aliases: {Big Wheel: [ferris wheel], Carousel: [merry-go-round], Bumper Cars: [dodgems]}}
  - name: joinVirtualQueue
    description: Hold a place in line for a ride.
    parameters:
      ride: {<<: *r, required: true}
      riders: {type: integer, minimum: 1, maximum: 8}
  - name: leaveVirtualQueue
    description: Give up a held place.
    parameters:
      ride: *r
  - name: suggestRides
    description: Recommend rides that suit the guest.
    parameters:
      thrill: {enum: [gentle, medium, extreme]}
      riderHeightInches: {type: integer}
      getsWet: {type: boolean}
  - name: getShowSchedule
    description: Times of parades, fireworks and stage shows.
    parameters:
      show: {type: string}
      after: {type: string}
  - name: findCharacter
    description: Where a costumed character is meeting guests.
    parameters:
      character: {type: string}
  - name: rentItem
    description: Rent something for the day.
    parameters:
      item: {enum: [stroller, wheelchair, locker, cabana], required: true}
      quantity: {type: integer, minimum: 1, maximum: 4}
  - name: mobileFoodOrder
    description: Order food for pickup.
    parameters:
      items: {type: array, items: {type: string}, required: true}
      pickupTime: {type: string}
  - name: viewRidePhotos
    description: See on-ride photos.
    parameters:
      ride: *r
requests:
  plain: |
    Tickets for 2 adults and 3 kids => buyParkTickets(adults=2, kids=3)
    How long is the line for Sky Drop? => getWaitTime(ride="Sky Drop")
    Put 4 of us in the queue for Rocket Loop => joinVirtualQueue(riders=4, ride="Rocket Loop")
    we don't want our Haunted Mine spot anymore => leaveVirtualQueue(ride="Haunted Mine")
    What can a 42 inch kid go on? => suggestRides(riderHeightInches=42)
    When are the fireworks? => getShowSchedule(show="fireworks")
    Where's Captain Bramble right now? => findCharacter(character="Captain Bramble")
    I need a stroller => rentItem(item="stroller", quantity=1)
    show me our picture from the Log Flume => viewRidePhotos(ride="Log Flume")
    buy admission with parking but no water park => buyParkTickets(parking=True, waterPark=False)
  bare: |
    I want to get tickets to the park. => buyParkTickets()
    How are the waits looking? => getWaitTime()
    What should we ride next? => suggestRides()
    Are there any shows? => getShowSchedule()
    Which characters are out? => findCharacter()
    Let me see our ride photos => viewRidePhotos()
    take us out of the queue => leaveVirtualQueue()
  long: |
    It's our first time here and the map is overwhelming. Which rides do you recommend? => suggestRides()
    I'm pretty sure I screamed the whole way down. I need to see the photo from Sky Drop. => viewRidePhotos(ride="Sky Drop")
    The kids got straight A's and a promise is a promise. I need admission, and include the water park. => buyParkTickets(waterPark=True)
    It's all the way across the park and I'm not walking there for nothing. What's the wait at River Rapids? => getWaitTime(ride="River Rapids")
    My teenager has talked about nothing else for a month, so please get us a place for Thunder Serpent. => joinVirtualQueue(ride="Thunder Serpent")
    Grandma's with us and we just ate, so what is there that's nice and gentle? => suggestRides(thrill="gentle")
    My daughter wore her matching dress specially and she'll be crushed if we miss Princess Wren. => findCharacter(character="Princess Wren")
    We want to grab a spot on the curb before it gets packed. What time's the parade? => getShowSchedule(show="parade")
    Dad says he's fine but he's clearly struggling, so let's rent a wheelchair. => rentItem(item="wheelchair", quantity=1)
    Everybody's getting cranky and the lines at the stands are huge. Order us churros. => mobileFoodOrder(items=["churros"])
  fragment: |
    Teacups wait => getWaitTime(ride="Teacups")
    extreme rides => suggestRides(thrill="extreme")
    2 lockers => rentItem(item="locker", quantity=2)
  heard: |
    hows the line for the log floom => getWaitTime(ride="Log Flume")
    queue three for the haunted mind => joinVirtualQueue(riders=3, ride="Haunted Mine")
    uh whens the stunt show => getShowSchedule(show="stunt show")
    get us in line for the dodgems => joinVirtualQueue(ride="Bumper Cars")
  implied: |
    it's boiling, which rides will soak us => suggestRides(getsWet=True)
    I want the scariest rides you've got => suggestRides(thrill="extreme")
    recommend a ride where I'll stay dry => suggestRides(getsWet=False)
  numbers: |
    which rides allow someone four feet tall => suggestRides(riderHeightInches=48)
    he's three foot four, what's he allowed on => suggestRides(riderHeightInches=40)
  time: |
    One adult ticket for July 19, 2027 => buyParkTickets(adults=1, date="2027-07-19")
    admission for tomorrow @{today: 2026-08-14} => buyParkTickets(date="2026-08-15")
    any shows after 5:30 => getShowSchedule(after="5:30")
  list: |
    order a corn dog, fries and a lemonade for 12:45 => mobileFoodOrder(items=["corn dog", "fries", "lemonade"], pickupTime="12:45")
  several: |
    waits for the ferris wheel and the merry-go-round => getWaitTime(ride="Big Wheel"); getWaitTime(ride="Carousel")
    Drop Pirate Ship and queue for Sky Drop => leaveVirtualQueue(ride="Pirate Ship"); joinVirtualQueue(ride="Sky Drop")
    rent one cabana and two strollers => rentItem(item="cabana", quantity=1); rentItem(item="stroller", quantity=2)
  correction: |
    photos from Rocket Loop, I mean Thunder Serpent => viewRidePhotos(ride="Thunder Serpent")
  missing: |
    hold a place in line for five => joinVirtualQueue(riders=5, ride=...) || the rapids => joinVirtualQueue(riders=5, ride="River Rapids")
    I'd like to order some food => mobileFoodOrder(items=...)
  follow_up: |
    wait for Pirate Ship? => getWaitTime(ride="Pirate Ship") || ok put two of us in => joinVirtualQueue(ride="Pirate Ship", riders=2)
  context: |
    how long for this ride @{nearby: Bumper Cars} => getWaitTime(ride="Bumper Cars")
  near_miss: |
    We'd like to stay the night, book a room at the resort hotel => none
    It's thundering, can we get our ticket money back? => none
    ship a Captain Bramble plush to our house => none
    where did we park the car => none
  off_topic: |
    schedule a meeting with the auditors => none
  absent: |
    What's the wait for Space Mountain? => none
    rent an umbrella => none
  negated: |
    don't queue us for Sky Drop, I'll be sick => none
  mention: |
    I lost my hat on Rocket Loop in 2009 and still think about it => none
  out_of_range: |
    put 20 riders in the Teacups queue => none
