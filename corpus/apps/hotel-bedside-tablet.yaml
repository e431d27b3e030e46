language: en
tools:
  - {name: request_amenity, description: "Have housekeeping bring an item to the guest's room.", parameters: {item: {enum: [towels, pillow, blanket, toothbrush, iron, slippers, adapter, cot], x-aliases: {cot: [crib]}, required: true}, quantity: {type: integer, minimum: 1, maximum: 6}}}
  - {name: order_in_room_dining, description: "Order food or drink from the kitchen.", parameters: {dishes: {type: array, items: {type: string}, required: true}, deliver_at: {type: string}}}
  - {name: schedule_cleaning, description: "Ask for the room to be made up.", parameters: {time: {type: string}, change_linen: {type: boolean}}}
  - {name: set_privacy_sign, description: "Light or clear the do-not-disturb sign.", parameters: {active: {type: boolean, required: true}}}
  - {name: book_wake_up_call, description: "Have the phone ring at a given time.", parameters: {time: {type: string, required: true}}}
  - {name: cancel_wake_up_call, description: "Withdraw the morning call.", parameters: {}}
  - {name: adjust_room, description: "Room comfort controls; send only what the guest asks for.", parameters: {temperature_c: {type: integer, minimum: 17, maximum: 27}, drapes: {enum: [open, closed]}, lighting: {enum: [bright, reading, night, "off"]}}}
  - {name: report_fault, description: "Tell maintenance that something is not working.", parameters: {fixture: {type: string, required: true, description: "The broken thing, e.g. hairdryer"}}}
  - {name: request_late_checkout, description: "Ask to leave later than 11.", parameters: {until: {type: string}}}
  - {name: facility_hours, description: "Opening times.", parameters: {facility: {enum: [breakfast, pool, gym, spa, rooftop bar], required: true}}}
  - {name: show_folio, description: "Display charges so far.", parameters: {}}
requests:
  plain: |
    Could we get 2 more towels? => request_amenity(item="towels", quantity=2)
    I'd like a club sandwich sent up => order_in_room_dining(dishes=["club sandwich"])
    Please make up the room with fresh sheets => schedule_cleaning(change_linen=True)
    Take the do not disturb off => set_privacy_sign(active=False)
    I won't need that wake-up call after all => cancel_wake_up_call()
    Make the room 20 degrees => adjust_room(temperature_c=20)
    The safe doesn't open => report_fault(fixture="safe")
    Until what time is open the pool? => facility_hours(facility="pool")
    What have I spent so far => show_folio()
    I forgot my toothbrush at home => request_amenity(item="toothbrush")
    close the drapes and go to night lighting => adjust_room(drapes="closed", lighting="night")
    don't let anyone disturb us => set_privacy_sign(active=True)
  bare: |
    can the room be cleaned => schedule_cleaning()
    any chance of a late checkout => request_late_checkout()
    my bill please => show_folio()
    housekeeping can come and tidy => schedule_cleaning()
  long: |
    Good evening, we just arrived from Seoul with our baby and there is nowhere for her to sleep. May we have a crib? => request_amenity(item="cot")
    Sorry to be a nuisance, but I've tried every switch and the bedside lamp is dead. => report_fault(fixture="bedside lamp")
    Our flight isn't until the evening, so we were hoping to keep the room till 3pm => request_late_checkout(until="3pm")
    It's been a twelve hour conference day and I can't face the restaurant, send up a mushroom risotto => order_in_room_dining(dishes=["mushroom risotto"])
    I have to do my expenses before I leave, so could you put the charges on the screen? => show_folio()
  fragment: |
    gym hours => facility_hours(facility="gym")
    slippers => request_amenity(item="slippers")
    lights off => adjust_room(lighting="off")
  heard: |
    wake me at uh six fifteen => book_wake_up_call(time="six fifteen")
    when does the spar open => facility_hours(facility="spa")
    the the shower is leaking => report_fault(fixture="shower")
    to extra pillows please => request_amenity(item="pillow", quantity=2)
    open the curtains. thanks => adjust_room(drapes="open")
  implied: |
    my plug doesn't fit these sockets => request_amenity(item="adapter")
    have I missed breakfast? => facility_hours(facility="breakfast")
    I need something to press my shirt with => request_amenity(item="iron")
  numbers: |
    a couple of blankets please => request_amenity(item="blanket", quantity=2)
    room at seventy-seven Fahrenheit => adjust_room(temperature_c=25)
  time: |
    clean the room at 2:30, leave the sheets as they are => schedule_cleaning(time="2:30", change_linen=False)
    ring me at 5 am so I get up => book_wake_up_call(time="5 am")
  list: |
    congee and jasmine tea for 7:45 => order_in_room_dining(dishes=["congee", "jasmine tea"], deliver_at="7:45")
    We'll have the burger, fries and a ginger ale => order_in_room_dining(dishes=["burger", "fries", "ginger ale"])
  several: |
    privacy sign on and wake me at nine => set_privacy_sign(active=True); book_wake_up_call(time="nine")
    bring an iron and towels => request_amenity(item="iron"); request_amenity(item="towels")
    cancel my wake-up call and ask for checkout at noon => cancel_wake_up_call(); request_late_checkout(until="noon")
    the kettle and the TV are both broken => report_fault(fixture="kettle"); report_fault(fixture="TV")
  correction: |
    order a latte, no, a hot chocolate => order_in_room_dining(dishes=["hot chocolate"])
  missing: |
    I need a wake-up call => book_wake_up_call(time=...) || 6:40 => book_wake_up_call(time="6:40")
    I'd like room service at 8pm => order_in_room_dining(dishes=..., deliver_at="8pm")
  follow_up: |
    when does the gym shut => facility_hours(facility="gym") || and the bar on the roof? => facility_hours(facility="rooftop bar")
    morning call at 7 => book_wake_up_call(time="7") || on second thought forget it => cancel_wake_up_call()
  context: |
    send this up @{viewing_dish: nasi goreng} => order_in_room_dining(dishes=["nasi goreng"])
  near_miss: |
    book me a massage at the spa => none
    cancel my sandwich order => none
    split the bill across two cards => none
    can we move to a room with a sea view => none
  off_topic: |
    is my flight on time => none
  absent: |
    please bring a yoga mat => none
    what time does the casino open => none
  negated: |
    no need to send towels today => none
  mention: |
    the pillows at our last hotel were awful => none
  out_of_range: |
    cool the room to 12 degrees => none
