language: en
tools:
  - name: track_parcel
    description: Returns the latest scan and expected arrival of a parcel.
    parameters:
      tracking_no: {type: string}
      sender: {type: string, description: "Shop or person that sent it"}
  - name: price_shipment
    description: Calculates what it costs to send a parcel, without booking anything.
    parameters:
      origin: {type: string}
      destination: {type: string}
      weight_kg: {type: number, maximum: 30}
      service: {enum: [economy, express, overnight]}
      size_cm:
        type: object
        properties: {length: {type: number}, width: {type: number}, height: {type: number}}
  - name: book_collection
    description: Has a driver pick up outgoing parcels.
    parameters:
      address: {type: string}
      date: {type: string}
      parcels: {type: integer, minimum: 1, maximum: 15}
      fragile: {type: boolean}
  - name: cancel_collection
    description: Calls off a booked pick-up.
    parameters:
      date: {type: string}
  - name: change_delivery_day
    description: Has an incoming parcel delivered on another day.
    parameters:
      tracking_no: {type: string}
      date: {type: string}
  - name: leave_with_neighbour
    description: Names a neighbour who can take the parcel in.
    parameters:
      name: {type: string}
      house_number: {type: string}
  - name: set_safe_place
    description: Says where on the property a parcel may be left.
    parameters:
      place: {enum: [porch, shed, garage, bin store, reception], required: true}
  - name: find_drop_off
    description: Lists lockers and shops that accept parcels.
    parameters:
      near: {type: string}
      kind: {enum: [locker, shop, depot]}
      has_printer: {type: boolean}
  - name: claim_compensation
    description: Opens a claim for a lost or damaged parcel.
    parameters:
      problem: {enum: [lost, damaged]}
      tracking_no: {type: string}
      value: {type: number}
requests:
  plain: |
    Where's my Zalando parcel? => track_parcel(sender="Zalando")
    how much to send a box from Galway to Krakow => price_shipment(origin="Galway", destination="Krakow")
    Could a driver pick up 3 parcels? => book_collection(parcels=3)
    call off Monday's pickup => cancel_collection(date="Monday")
    Bring it on Saturday instead. => change_delivery_day(date="Saturday")
    Mrs Doyle at number 16 can take it in => leave_with_neighbour(name="Mrs Doyle", house_number="16")
    just stick it in the shed => set_safe_place(place="shed")
    is there a locker near Heuston Station => find_drop_off(near="Heuston Station", kind="locker")
    I want to claim 140 for a lost package => claim_compensation(problem="lost", value=140)
    what's the price for 6 kg overnight => price_shipment(weight_kg=6, service="overnight")
  bare: |
    I'm expecting a package, any sign of it? => track_parcel()
    What would it cost me to post something? => price_shipment()
    I need a collection. => book_collection()
    Can I pick a different day for my delivery? => change_delivery_day()
    give it to a neighbour => leave_with_neighbour()
    Where can I hand in a parcel? => find_drop_off()
    I'd like to put in for compensation => claim_compensation()
    I no longer need the pickup => cancel_collection()
  long: |
    It's my son's birthday present and I'm getting twitchy. Could you look up JD4471902? => track_parcel(tracking_no="JD4471902")
    My daughter's homesick and I've packed her some tea and biscuits. What's the postage to Wellington? => price_shipment(destination="Wellington")
    I've broken my ankle and can't get out of the house, so can somebody come and fetch my parcel? => book_collection()
    The buyer backed out at the last second, typical. Cancel the collection. => cancel_collection()
    I got a card through the door although I was in the whole time. Please try again on Thursday. => change_delivery_day(date="Thursday")
    I'm on shift all week but my neighbour is retired and doesn't mind. Leave it with Bartek. => leave_with_neighbour(name="Bartek")
    It's meant to lash rain and the last one got soaked. Have him put it in the garage. => set_safe_place(place="garage")
    I'll be over in Rathmines for the dentist anyway. Anywhere there I could drop this off? => find_drop_off(near="Rathmines")
    The box looked like it had been sat on and the vase is in bits. I want compensating. => claim_compensation(problem="damaged")
    I need to nip out for milk and don't want to miss the van. How close is my delivery? => track_parcel()
  fragment: |
    status RX20981 => track_parcel(tracking_no="RX20981")
    nearest depot => find_drop_off(kind="depot")
  heard: |
    um how much for two and a half kilos to lisbon => price_shipment(destination="lisbon", weight_kg=2.5)
    leave it in the porsche => set_safe_place(place="porch")
    pick up from er harbour view studios tomorrow => book_collection(address="harbour view studios", date="tomorrow")
    track the one from aunt maeve => track_parcel(sender="aunt maeve")
  implied: |
    I need a drop-off point where I can print the label => find_drop_off(has_printer=True)
    come and collect a parcel, it's all glass so it breaks easily => book_collection(fragile=True)
    the front desk can hold it for me => set_safe_place(place="reception")
  numbers: |
    cost of sending 750 grams by express => price_shipment(weight_kg=0.75, service="express")
  time: |
    deliver PK5530 on the 21st of June rather => change_delivery_day(tracking_no="PK5530", date="the 21st of June")
    book a pickup for next Friday => book_collection(date="next Friday")
  list: |
    Price a box 40 long, 30 wide and 15 high => price_shipment(size_cm={"length": 40, "width": 30, "height": 15})
  several: |
    track AB118 and AB204 => track_parcel(tracking_no="AB118"); track_parcel(tracking_no="AB204")
    Cancel Tuesday's collection and book one for Wednesday => cancel_collection(date="Tuesday"); book_collection(date="Wednesday")
    what's it cost to Oslo, economy and express => price_shipment(destination="Oslo", service="economy"); price_shipment(destination="Oslo", service="express")
  correction: |
    leave it with number 8, no, number 10 => leave_with_neighbour(house_number="10")
  missing: |
    I want to choose a safe spot for deliveries => set_safe_place(place=...) || bin store => set_safe_place(place="bin store")
  follow_up: |
    where is ZX7001 => track_parcel(tracking_no="ZX7001") || I'm away, make it come Friday => change_delivery_day(tracking_no="ZX7001", date="Friday")
  context: |
    this one turned up smashed, I want to claim @{tracking_no: LM90044} => claim_compensation(problem="damaged", tracking_no="LM90044")
  near_miss: |
    I'd like to buy a book of stamps => none
    Redirect all my letters to my new house. => none
    track my brother's flight => none
    Can you sell me some bubble wrap and boxes? => none
  off_topic: |
    what rhymes with orange => none
  absent: |
    leave the parcel in the greenhouse => none
  negated: |
    Don't change the delivery day, it's fine => none
  mention: |
    a courier once left my shoes on the roof => none
  out_of_range: |
    quote for a 95 kg crate => none
