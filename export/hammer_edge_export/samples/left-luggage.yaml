language: en
tools:
  - name: find_bag_drop
    description: Find shops and lockers that will mind luggage.
    parameters:
      near: {type: string}
      open_24h: {type: boolean}
      oversize: {type: boolean, description: "Takes surfboards, bikes and the like."}
  - name: reserve_storage
    description: Reserve and pay for luggage storage.
    parameters:
      shop: {type: string}
      bags: {type: integer, minimum: 1, maximum: 12}
      day: {type: string}
      drop_time: {type: string}
      collect_time: {type: string}
      insured: {type: boolean}
  - name: cancel_storage
    description: Cancel a storage reservation.
    parameters:
      ref: {type: string}
requests:
  plain: |
    Where can I leave my bags near Termini? => find_bag_drop(near="Termini")
    Reserve space for 3 suitcases => reserve_storage(bags=3)
    I'll use Tabacchi Rossi, book it => reserve_storage(shop="Tabacchi Rossi")
    cancel LL-4098 => cancel_storage(ref="LL-4098")
    Is there a 24 hour locker anywhere? => find_bag_drop(open_24h=True)
    book storage with insurance => reserve_storage(insured=True)
    please i am look for place to keep luggage close to Sants station => find_bag_drop(near="Sants station")
    Book 2 bags in at Cafe Nube, no insurance => reserve_storage(bags=2, shop="Cafe Nube", insured=False)
    I didn't end up using reservation K771, scrap it => cancel_storage(ref="K771")
    who takes oversize items around Bondi => find_bag_drop(oversize=True, near="Bondi")
  bare: |
    I need somewhere to dump my stuff. => find_bag_drop()
    Is there left luggage around? => find_bag_drop()
    I'd like to make a storage reservation => reserve_storage()
    Go ahead and pay for the bag drop. => reserve_storage()
    I won't be needing my reservation => cancel_storage()
    show me the lockers => find_bag_drop()
  long: |
    We had to be out of the apartment by ten and our flight's not until late. Who could mind our cases? => find_bag_drop()
    They've just told me backpacks aren't allowed inside. Is there anywhere by the Colosseum? => find_bag_drop(near="Colosseum")
    I've got an interview and I really don't want to roll in with a suitcase. Reserve room for 1 bag. => reserve_storage(bags=1)
    Good news, the hotel is letting us check in early, so you can cancel the storage. => cancel_storage()
    The man at Kiosk Central was so kind last year that I'd like to book with him again. => reserve_storage(shop="Kiosk Central")
    There's a lot of camera equipment in there and I'd never forgive myself, so book it insured. => reserve_storage(insured=True)
    My shoulders are killing me from lugging this thing round all morning. What's near Alexanderplatz? => find_bag_drop(near="Alexanderplatz")
    We're a choir on tour and have an afternoon to kill before the coach. Please book in 11 bags. => reserve_storage(bags=11)
  fragment: |
    lockers Shibuya => find_bag_drop(near="Shibuya")
    reserve, 4 bags, today => reserve_storage(bags=4, day="today")
    cancellation ref 88120 => cancel_storage(ref="88120")
  heard: |
    um bag storage near gare du nord => find_bag_drop(near="gare du nord")
    book to bags for tomorrow => reserve_storage(bags=2, day="tomorrow")
    yeah cancel the the luggage thing => cancel_storage()
    reserve at sunny mart ill pick up at six => reserve_storage(shop="sunny mart", collect_time="six")
  implied: |
    Who would look after a surfboard? => find_bag_drop(oversize=True)
    I need a bag drop that never closes => find_bag_drop(open_24h=True)
    book it and make sure I'm covered if anything goes missing => reserve_storage(insured=True)
  numbers: |
    reserve for two suitcases and a rucksack => reserve_storage(bags=3)
    book half a dozen bags in => reserve_storage(bags=6)
  time: |
    Book storage from 10am to 7pm on Sunday => reserve_storage(drop_time="10am", collect_time="7pm", day="Sunday")
    reserve a spot, I'll bring them round at half nine => reserve_storage(drop_time="half nine")
    I'd like to book for the 2nd of June => reserve_storage(day="the 2nd of June")
  several: |
    look near the port and near the bus station => find_bag_drop(near="port"); find_bag_drop(near="bus station")
    Cancel B2209 and book Print Point instead => cancel_storage(ref="B2209"); reserve_storage(shop="Print Point")
    reserve 2 bags for Friday and 5 for Monday => reserve_storage(bags=2, day="Friday"); reserve_storage(bags=5, day="Monday")
  correction: |
    book three bags, oh wait there's the guitar, four => reserve_storage(bags=4)
  follow_up: |
    storage near Nyhavn => find_bag_drop(near="Nyhavn") || open round the clock => find_bag_drop(near="Nyhavn", open_24h=True)
    any lockers by the castle => find_bag_drop(near="castle") || book Deli Uno for two bags => reserve_storage(shop="Deli Uno", bags=2)
  context: |
    reserve this one till 4pm @{shop: Laundry Loft} => reserve_storage(shop="Laundry Loft", collect_time="4pm")
  near_miss: |
    Could you have my suitcases couriered to the airport? => none
    The airline lost my bag, where is it? => none
    I need to store a sofa and a fridge for six months => none
    where can I buy a cheap suitcase near Termini => none
    Reserve a room near the station so I can have a nap => none
    I own a shop and want to become one of your locations => none
    add a checked bag to my flight => none
  off_topic: |
    tell me a joke about penguins => none
  negated: |
    Don't cancel, we're five minutes away => none
  mention: |
    my brother travels with nothing but a tote bag => none
  out_of_range: |
    reserve storage for 40 bags => none
