language: en
tools:
  - name: Catalog.Search
    description: Browse products.
    parameters:
      Query: {type: string, description: "The product wanted, without brand or colour"}
      Brand: {type: string}
      Colour: {enum: [black, white, grey, blue, red, green, pink, brown]}
      MaxPrice: {type: number}
      OnSale: {type: boolean}
      SortBy: {enum: [price_low, price_high, rating, newest]}
  - name: Catalog.StoreStock
    description: Whether a physical shop has an item on the shelf.
    parameters:
      Item: {type: string, required: true}
      Store: {type: string}
  - name: Basket.Add
    description: Put an item in the basket.
    parameters:
      Item: {type: string, required: true}
      Quantity: {type: integer, minimum: 1, maximum: 20, default: 1}
      Size: {enum: &s [XS, S, M, L, XL]}
  - name: Basket.Remove
    description: Take an item out of the basket.
    parameters:
      Item: {type: string, required: true}
  - name: Basket.Checkout
    description: Pay for what is in the basket.
    parameters:
      Delivery: {enum: [standard, next_day, click_and_collect]}
      PromoCode: {type: string}
      GiftWrap: {type: boolean}
      ShipTo:
        type: object
        properties: {Street: {type: string}, City: {type: string}, Postcode: {type: string}}
  - name: Orders.Track
    description: Where an order is.
    parameters:
      OrderNumber: {type: string}
  - name: Orders.Cancel
    description: Stop an order that has not shipped.
    parameters:
      OrderNumber: {type: string}
  - name: Returns.Refund
    description: Send an item back for the money.
    parameters:
      Item: {type: string}
      Reason: {enum: [faulty, wrong_item, does_not_fit, changed_mind]}
  - name: Returns.Exchange
    description: Swap an item for another size.
    parameters:
      Item: {type: string}
      NewSize: {enum: *s}
  - name: Loyalty.Points
    description: Reward points balance.
    parameters: {}
requests:
  plain: |
    I'm looking for a raincoat under 90 => Catalog.Search(Query="raincoat", MaxPrice=90)
    What do you have by Le Creuset? => Catalog.Search(Brand="Le Creuset")
    has the Reading shop got the stand mixer in => Catalog.StoreStock(Item="stand mixer", Store="Reading")
    Pop 4 bath towels in my basket => Basket.Add(Item="bath towels", Quantity=4)
    I don't want the lampshade in the basket any more => Basket.Remove(Item="lampshade")
    check out with code SPRING15 => Basket.Checkout(PromoCode="SPRING15")
    Where has order 553019 got to? => Orders.Track(OrderNumber="553019")
    cancel 778204 => Orders.Cancel(OrderNumber="778204")
    I'd like my money back on the duvet. => Returns.Refund(Item="duvet")
    swap the cardigan for a large => Returns.Exchange(Item="cardigan", NewSize="L")
  bare: |
    I just want to have a browse. => Catalog.Search()
    Okay, I'm ready to pay => Basket.Checkout()
    When is my stuff arriving? => Orders.Track()
    I need to cancel an order. => Orders.Cancel()
    Can I send something back for a refund? => Returns.Refund()
    i need to exchange something => Returns.Exchange()
    How many points have I built up? => Loyalty.Points()
    is my order on its way => Orders.Track()
  long: |
    Ours finally died halfway through breakfast after nine years. Show me toasters. => Catalog.Search(Query="toasters")
    It's a forty minute drive and I'd hate to waste it. Do you have the travel cot at Bluewater? => Catalog.StoreStock(Item="travel cot", Store="Bluewater")
    My niece has been hinting for months, so go on, add the roller skates. => Basket.Add(Item="roller skates")
    I got a bit carried away and it's not payday yet. Take the cashmere scarf out. => Basket.Remove(Item="cashmere scarf")
    That's everything I need for the new flat, I think. Let's place the order. => Basket.Checkout()
    I've waited in two days running and nothing's come. Can you find out where my order is? => Orders.Track()
    My husband bought the very same thing an hour before me! Please stop order 640022. => Orders.Cancel(OrderNumber="640022")
    I plugged the blender in and it just smoked. I'd like a refund, please. => Returns.Refund(Item="blender", Reason="faulty")
    They were a present and he loves them but they swamp him. Could we exchange the pyjamas? => Returns.Exchange(Item="pyjamas")
    I've shopped with you for years and never once looked. What's my rewards balance? => Loyalty.Points()
  fragment: |
    green cushions => Catalog.Search(Query="cushions", Colour="green")
    points balance => Loyalty.Points()
  heard: |
    add the linen shirt in a um medium => Basket.Add(Item="linen shirt", Size="M")
    show me blew trainers => Catalog.Search(Query="trainers", Colour="blue")
    check out click and collect yeah => Basket.Checkout(Delivery="click_and_collect")
    any bosch drills on sail => Catalog.Search(Query="drills", Brand="bosch", OnSale=True)
  implied: |
    Pay now, I need it here tomorrow => Basket.Checkout(Delivery="next_day")
    the boots pinch my toes, refund them => Returns.Refund(Item="boots", Reason="does_not_fit")
    kettles, least expensive at the top => Catalog.Search(Query="kettles", SortBy="price_low")
    buy it all and have it done up in pretty paper => Basket.Checkout(GiftWrap=True)
  numbers: |
    half a dozen wine glasses into the basket => Basket.Add(Item="wine glasses", Quantity=6)
  list: |
    Check out and ship to 12 Vicar Lane, York, YO1 7HH => Basket.Checkout(ShipTo={"Street": "12 Vicar Lane", "City": "York", "Postcode": "YO1 7HH"})
  several: |
    remove the belt and add 2 ties => Basket.Remove(Item="belt"); Basket.Add(Item="ties", Quantity=2)
    Track 1182 and cancel 1190 => Orders.Track(OrderNumber="1182"); Orders.Cancel(OrderNumber="1190")
    is the air fryer in stock at Bath or Bristol => Catalog.StoreStock(Item="air fryer", Store="Bath"); Catalog.StoreStock(Item="air fryer", Store="Bristol")
  correction: |
    I don't want a refund for the jumper, just a small instead => Returns.Exchange(Item="jumper", NewSize="S")
  missing: |
    check if something's in stock at Cheadle => Catalog.StoreStock(Item=..., Store="Cheadle") || the picnic hamper => Catalog.StoreStock(Item="picnic hamper", Store="Cheadle")
    take something out of my basket => Basket.Remove(Item=...)
  follow_up: |
    show me rucksacks => Catalog.Search(Query="rucksacks") || only black => Catalog.Search(Query="rucksacks", Colour="black")
  context: |
    I'll have three of these @{product: stoneware mug} => Basket.Add(Item="stoneware mug", Quantity=3)
  near_miss: |
    What time does the Reading shop close? => none
    Book an engineer to repair my washing machine => none
    I'd like to apply for your store credit card. => none
    leave a review for the duvet => none
  off_topic: |
    how far away is the moon => none
  absent: |
    exchange the coat for an XXXL => none
    check out with drone delivery => none
  negated: |
    Don't check out just yet => none
  mention: |
    I returned a kettle there years ago and they were lovely => none
  out_of_range: |
    add 150 napkins => none
