language: en
closing: true
tools:
  - name: order_takeaway
    description: Orders a meal from a restaurant.
    parameters:
      food: {type: string}
      restaurant: {type: string}
      handover: {enum: [delivery, collection]}
      time: {type: string}
  - name: takeaway_status
    description: Where the food order has got to.
    parameters:
      restaurant: {type: string}
  - name: buy_product
    description: Buys an item from the online shop right away.
    parameters:
      product: {type: string, required: true}
      quantity: {type: integer, minimum: 1, maximum: 24}
      brand: {type: string}
  - name: price_check
    description: Tells what a product costs without buying.
    parameters:
      product: {type: string, required: true}
  - name: track_parcel
    description: Delivery progress of shop purchases.
    parameters:
      product: {type: string}
  - name: return_product
    description: Starts sending a purchase back.
    parameters:
      product: {type: string, required: true}
      reason: {enum: [damaged, wrong_size, wrong_item, unwanted]}
  - name: reserve_table
    description: Books a restaurant table.
    parameters:
      restaurant: {type: string}
      guests: {type: integer, minimum: 1, maximum: 14}
      day: {type: string}
      time: {type: string}
      outdoors: {type: boolean}
  - name: opening_hours
    description: When a business is open.
    parameters:
      business: {type: string, required: true}
      day: {type: string}
  - name: cinema_times
    description: Film showings nearby.
    parameters:
      film: {type: string}
      day: {type: string}
requests:
  plain: |
    marlo i could murder some dumplings order them in => order_takeaway(food="dumplings", handover="delivery")
    any sign of the curtains i bought => track_parcel(product="curtains")
    how late does the garden centre stay open => opening_hours(business="garden centre")
    get me pad see ew from bangkok corner => order_takeaway(food="pad see ew", restaurant="bangkok corner")
    how far off is my food => takeaway_status()
    buy dishwasher tablets => buy_product(product="dishwasher tablets")
    what does a cordless drill go for => price_check(product="cordless drill")
    have my headphones shipped yet => track_parcel(product="headphones")
    i want to send back the lamp => return_product(product="lamp")
    Book us in at Casa Lupe. => reserve_table(restaurant="Casa Lupe")
    What time does the library shut on Saturday? => opening_hours(business="library", day="Saturday")
    when is wicked showing => cinema_times(film="wicked")
    Order Duracell batteries => buy_product(product="batteries", brand="Duracell")
    i'd like a biryani delivered => order_takeaway(food="biryani", handover="delivery")
  bare: |
    marlo let's get a takeaway => order_takeaway()
    any parcels on the way => track_parcel()
    I need a dinner reservation. => reserve_table()
  long: |
    i ordered from golden wok an hour ago and we're starving where is it => takeaway_status(restaurant="golden wok")
    the teapot turned up in three pieces so i'd like to return it => return_product(product="teapot", reason="damaged")
    It's our anniversary on Friday and the weather's meant to be lovely, so get a terrace table at Olivo. => reserve_table(restaurant="Olivo", day="Friday", outdoors=True)
    don't buy it yet i only want to know how much an air fryer is => price_check(product="air fryer")
    I drove all the way there last time and it was closed. What are the hours for Baraka Hardware? => opening_hours(business="Baraka Hardware")
  fragment: |
    price of printer ink => price_check(product="printer ink")
    films tonight => cinema_times(day="tonight")
    Aldi opening times => opening_hours(business="Aldi")
  heard: |
    marlo um order cat litter please => buy_product(product="cat litter")
    where is my my yoga mat it's not come => track_parcel(product="yoga mat")
    is uh the post office open sunday => opening_hours(business="post office", day="sunday")
    please to order food from mama put => order_takeaway(restaurant="mama put")
    has the the driver left pizza pilgrim yet => takeaway_status(restaurant="pizza pilgrim")
  implied: |
    these boots are too tight they're going back => return_product(product="boots", reason="wrong_size")
    order falafel and i'll swing by for it => order_takeaway(food="falafel", handover="collection")
    Return the blender, I've just changed my mind. => return_product(product="blender", reason="unwanted")
  numbers: |
    buy a dozen tealights => buy_product(product="tealights", quantity=12)
    table for me and three friends at sakura => reserve_table(restaurant="sakura", guests=4)
    Get a couple of furnace filters. => buy_product(product="furnace filters", quantity=2)
  time: |
    table for two tomorrow at quarter to eight => reserve_table(guests=2, day="tomorrow", time="quarter to eight")
    Have ramen delivered at 12:30 => order_takeaway(food="ramen", handover="delivery", time="12:30")
  several: |
    buy shampoo and two toothbrushes => buy_product(product="shampoo"); buy_product(product="toothbrushes", quantity=2)
    check on my takeaway and my parcels => takeaway_status(); track_parcel()
    Showtimes for Nosferatu on Sunday, and book Trattoria Neri the same day. => cinema_times(film="Nosferatu", day="Sunday"); reserve_table(restaurant="Trattoria Neri", day="Sunday")
    how much is a kettle and how much is a toaster => price_check(product="kettle"); price_check(product="toaster")
  correction: |
    table for six hang on seven at kaya grill => reserve_table(guests=7, restaurant="kaya grill")
  missing: |
    i need to do a return => return_product(product=...) || the raincoat => return_product(product="raincoat")
    Are they open on Monday? => opening_hours(day="Monday", business=...)
  follow_up: |
    what's a bike pump cost => price_check(product="bike pump") || go on then buy it => buy_product(product="bike pump")
    screenings of moana => cinema_times(film="moana") || how about thursday => cinema_times(film="moana", day="thursday")
  context: |
    order three of these @{viewing: linen napkins} => buy_product(product="linen napkins", quantity=3)
  near_miss: |
    cancel our table at bistro jules => none
    leave five stars for the curry house => none
    Change the card I pay with. => none
    book me a dentist appointment => none
    sell my old sofa online => none
  off_topic: |
    marlo dim the lounge lights => none
  negated: |
    don't order pizza we've got leftovers => none
  mention: |
    Leila bought the same jacket last month. => none
  out_of_range: |
    reserve a table for forty people => none
