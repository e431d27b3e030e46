language: en
tools:
  - name: requestRide
    description: Get a car to come now.
    parameters:
      dropoff: {type: string}
      pickup: {type: string, description: "Omit to use GPS"}
      carType: &t {enum: [pool, regular, xl, luxury, wheelchair]}
      riders: {type: integer, minimum: 1, maximum: 6}
  - name: scheduleRide
    description: Order a car for later.
    parameters:
      time: {type: string, required: true}
      day: {type: string}
      dropoff: {type: string}
      pickup: {type: string}
      carType: *t
  - name: estimateFare
    description: What a ride would cost.
    parameters:
      dropoff: {type: string}
      pickup: {type: string}
      carType: *t
  - name: cancelRide
    description: Call off the current ride.
    parameters: {}
  - name: driverEta
    description: How long until the driver arrives.
    parameters: {}
  - name: messageDriver
    description: Text the driver.
    parameters:
      text: {type: string, required: true}
  - name: addStop
    description: Extra stop on the ride in progress.
    parameters:
      place: {type: string, required: true}
  - name: tipDriver
    description: Leave a tip.
    parameters:
      amount: {type: number, required: true, description: "dollars"}
  - name: rateDriver
    description: Star rating for the last ride.
    parameters:
      stars: {type: integer, minimum: 1, maximum: 5, required: true}
      comment: {type: string}
  - name: shareTrip
    description: Send live trip location to contacts.
    parameters:
      contacts: {type: array, items: {type: string}, required: true}
requests:
  plain: |
    Get me a cab to Union Station => requestRide(dropoff="Union Station")
    pick me up at 88 Alder Street => requestRide(pickup="88 Alder Street")
    How much would it be to the airport? => estimateFare(dropoff="airport")
    I don't need the car anymore => cancelRide()
    Tell the driver I'm by the red awning => messageDriver(text="I'm by the red awning")
    we need to swing by Walgreens on the way => addStop(place="Walgreens")
    Give her 5 stars and write spotless car => rateDriver(stars=5, comment="spotless car")
    let Tomasz follow my ride => shareTrip(contacts=["Tomasz"])
    tip $4 => tipDriver(amount=4)
  bare: |
    Give me a price before I commit => estimateFare()
    Can you call me a taxi? => requestRide()
    I could do with a ride => requestRide()
    What kind of fare am I looking at? => estimateFare()
    is the driver close => driverEta()
    Send a car over please. => requestRide()
    scrap the ride => cancelRide()
  long: |
    I totally forgot I said I'd bring dessert, so we'll have to stop at Magnolia Bakery first. => addStop(place="Magnolia Bakery")
    My bike has a flat and my class starts soon. Could you send somebody to get me? => requestRide()
    I've had a couple of glasses of wine and I'm not going to drive. Please get me a car to Fairview Heights. => requestRide(dropoff="Fairview Heights")
    The movie just let out and it's pouring. There's 3 of us, can you get a cab? => requestRide(riders=3)
    Money is a little tight this month so before I order anything, what does a pool to Midtown cost? => estimateFare(carType="pool", dropoff="Midtown")
    I'm trying to decide whether to put my shoes on yet. How many minutes away is he? => driverEta()
    He carried all my groceries up two flights of stairs, so please add a 10 dollar tip. => tipDriver(amount=10)
    My neighbor just offered to take me, so you can cancel, sorry for the trouble. => cancelRide()
    I have a procedure and they said I can't drive myself. Have a car here at 7:15 tomorrow. => scheduleRide(time="7:15", day="tomorrow")
    It's late and I don't know this part of town, I'd feel better if Aisha could see where I am. => shareTrip(contacts=["Aisha"])
  fragment: |
    XL to the convention center => requestRide(carType="xl", dropoff="convention center")
    price, Soho to Greenpoint => estimateFare(pickup="Soho", dropoff="Greenpoint")
  heard: |
    get me an excel from the marriott => requestRide(carType="xl", pickup="marriott")
    um text the driver coming down now => messageDriver(text="coming down now")
    rate that one two stars => rateDriver(stars=2)
    can we add a stop at uh lincoln elementary => addStop(place="lincoln elementary")
  implied: |
    I'm happy to share with strangers, get me to Logan Square => requestRide(carType="pool", dropoff="Logan Square")
    that driver deserves the top rating => rateDriver(stars=5)
    send something fancy, it's our anniversary => requestRide(carType="luxury")
  numbers: |
    tip him two and a half bucks => tipDriver(amount=2.5)
    a cab for myself and four friends => requestRide(riders=5)
  time: |
    On Sunday I need collecting from Pier 9 at quarter to five => scheduleRide(day="Sunday", pickup="Pier 9", time="quarter to five")
    wheelchair car to the dialysis clinic at 1pm => scheduleRide(carType="wheelchair", dropoff="dialysis clinic", time="1pm")
  list: |
    share this trip with Mom, Dev and Carla => shareTrip(contacts=["Mom", "Dev", "Carla"])
  several: |
    Four stars and a three dollar tip => rateDriver(stars=4); tipDriver(amount=3)
    compare the price of regular and luxury to Navy Pier => estimateFare(carType="regular", dropoff="Navy Pier"); estimateFare(carType="luxury", dropoff="Navy Pier")
    cancel this one and order an XL => cancelRide(); requestRide(carType="xl")
  correction: |
    Car to the stadium now, actually no, make it at 6 => scheduleRide(dropoff="stadium", time="6")
  missing: |
    Pre-book a car for Friday => scheduleRide(day="Friday", time=...) || 5:30 am => scheduleRide(day="Friday", time="5:30 am")
    I want to tip my driver => tipDriver(amount=...)
  follow_up: |
    what's the fare to Oakland Zoo => estimateFare(dropoff="Oakland Zoo") || fine, order it => requestRide(dropoff="Oakland Zoo")
  context: |
    take me home @{home: 14 Juniper Court} => requestRide(dropoff="14 Juniper Court")
  near_miss: |
    Have someone bring a pad thai to my apartment => none
    I'd rather drive myself, can I rent a car for the afternoon? => none
    email me the receipt for Tuesday's ride => none
    When's the next bus to the airport? => none
    what's my own passenger rating => none
  off_topic: |
    what's the square root of 729 => none
  absent: |
    send a motorbike to take me downtown => none
  negated: |
    don't cancel, I'm on my way out => none
  mention: |
    My cousin drove a taxi in Lagos before he moved here. => none
  out_of_range: |
    give the driver ten stars => none
