language: en
tools:
  - name: trolleyAdd
    description: Add a grocery to the trolley
    parameters:
      product: {type: string, required: true}
      count: {type: integer, minimum: 1, maximum: 24, description: "Number of units"}
      grams: {type: integer, description: "For goods sold by weight"}
  - name: trolleyRemove
    description: Take a grocery out of the trolley
    parameters:
      product: {type: string, required: true}
  - name: trolleyView
    description: Contents and total so far
    parameters: {}
  - name: offersBrowse
    description: Current special offers
    parameters:
      aisle: {enum: [produce, bakery, dairy, meat, frozen, drinks, baby, cleaning]}
      minPercentOff: {type: integer}
  - name: slotsList
    description: See which delivery slots are free
    parameters:
      day: {type: string}
      partOfDay: {enum: [morning, afternoon, evening]}
  - name: slotBook
    description: Reserve a delivery slot
    parameters:
      day: {type: string}
      windowStart: {type: string}
      windowEnd: {type: string}
  - name: substitutionsSet
    description: Whether pickers may swap items that are sold out
    parameters:
      allow: {type: boolean, required: true}
  - name: refundAsk
    description: Money back for a delivered grocery
    parameters:
      product: {type: string}
      why: {enum: [missing, damaged, out of date]}
  - name: repeatShop
    description: Fill the trolley from the last shop
    parameters:
      leaveOut: {type: array, items: {type: string}}
requests:
  plain: |
    We're out of oat milk => trolleyAdd(product="oat milk")
    add 5 avocados => trolleyAdd(product="avocados", count=5)
    Take the crisps off, please. => trolleyRemove(product="crisps")
    any deals in frozen => offersBrowse(aisle="frozen")
    What slots are left on Sunday? => slotsList(day="Sunday")
    book my delivery for Thursday => slotBook(day="Thursday")
    No substitutions this time => substitutionsSet(allow=False)
    I want a refund on the raspberries => refundAsk(product="raspberries")
    don't forget to put tahini in => trolleyAdd(product="tahini")
    400g of minced lamb => trolleyAdd(product="minced lamb", grams=400)
    how much have I spent so far => trolleyView()
  bare: |
    What's in my trolley? => trolleyView()
    Anything on special? => offersBrowse()
    When could you deliver? => slotsList()
    Reserve me a slot. => slotBook()
    same shop as last time please => repeatShop()
    I need money back on something you brought => refundAsk()
    let's see the bargains => offersBrowse()
    are there any delivery times free => slotsList()
  long: |
    My mother-in-law is coming and she won't drink anything else. Add Earl Grey. => trolleyAdd(product="Earl Grey")
    I just found three jars at the back of the cupboard, so lose the peanut butter. => trolleyRemove(product="peanut butter")
    The kids have had my phone and goodness knows what they've added. Read me the trolley. => trolleyView()
    We're hosting forty people and the budget's tight. Are there promotions on drinks? => offersBrowse(aisle="drinks")
    I don't get home from work until late these days. What evening slots do you have? => slotsList(partOfDay="evening")
    We fly back to an empty fridge, so please book the van for Monday. => slotBook(day="Monday")
    Last time I asked for leeks and got light bulbs. Please stop swapping things. => substitutionsSet(allow=False)
    The driver was lovely but the eggs were all smashed. Can I be refunded? => refundAsk(product="eggs", why="damaged")
    I haven't the energy to think about meals this week. Just copy my previous order. => repeatShop()
    I'm trying a new recipe from my Goan neighbour and I need tamarind paste for it. => trolleyAdd(product="tamarind paste")
  fragment: |
    two cucumbers => trolleyAdd(product="cucumbers", count=2)
    bakery offers => offersBrowse(aisle="bakery")
  heard: |
    add um three lemons => trolleyAdd(product="lemons", count=3)
    whats on offer in the diary aisle => offersBrowse(aisle="dairy")
    take out the er the bleach => trolleyRemove(product="bleach")
    slots tomorrow mourning => slotsList(day="tomorrow", partOfDay="morning")
  implied: |
    If something's sold out, anything similar will do => substitutionsSet(allow=True)
    the yoghurt expired before it even got here, refund it => refundAsk(product="yoghurt", why="out of date")
    any fruit and veg reduced? => offersBrowse(aisle="produce")
    I was charged for coffee that wasn't in the bags => refundAsk(product="coffee", why="missing")
  numbers: |
    a kilo and a half of carrots => trolleyAdd(product="carrots", grams=1500)
    show things that are at least half price => offersBrowse(minPercentOff=50)
  time: |
    Deliver on Friday between 6pm and 7pm => slotBook(day="Friday", windowStart="6pm", windowEnd="7pm")
  list: |
    repeat my last shop without the nappies and the gin => repeatShop(leaveOut=["nappies", "gin"])
  several: |
    I need butter, rice and 4 limes => trolleyAdd(product="butter"); trolleyAdd(product="rice"); trolleyAdd(product="limes", count=4)
    swap the cheddar for gouda => trolleyRemove(product="cheddar"); trolleyAdd(product="gouda")
    Redo last week's shop and show me the slots => repeatShop(); slotsList()
  correction: |
    six bagels, no, eight => trolleyAdd(product="bagels", count=8)
  missing: |
    I want to add one more thing => trolleyAdd(product=...) || cling film => trolleyAdd(product="cling film")
    change my substitution setting => substitutionsSet(allow=...)
  follow_up: |
    anything free Wednesday? => slotsList(day="Wednesday") || book it from 10am => slotBook(day="Wednesday", windowStart="10am")
  context: |
    three of those @{product: mangoes} => trolleyAdd(product="mangoes", count=3)
  near_miss: |
    How many calories are in the cheddar? => none
    Is the petrol station at your store open => none
    give me a recipe that uses leeks => none
    Do you have any jobs for van drivers? => none
  off_topic: |
    ring my brother => none
  absent: |
    offers in the electronics aisle => none
  negated: |
    don't add any more biscuits => none
  mention: |
    bread was half the price when we got married => none
  out_of_range: |
    add 100 bananas => none
