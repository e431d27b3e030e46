language: en
tools:
  - name: quote_move
    description: Work out a price for a house move. Any detail not given is asked for later.
    parameters:
      moving_from: {type: string}
      moving_to: {type: string}
      move_date: {type: string}
      property: {enum: [studio, flat, house, bungalow, office]}
      bedrooms: {type: integer, minimum: 1, maximum: 8}
      floor: {type: integer, description: "Floor of the current home"}
      has_lift: {type: boolean}
      packing: {type: boolean, description: "Crew packs everything"}
      dismantling: {type: boolean, description: "Crew takes furniture apart"}
      distance_miles: {type: number}
      special_items: {type: array, items: {enum: [piano, safe, aquarium, pool table, artwork]}}
  - name: book_crew
    description: Confirm the movers for a date.
    parameters:
      move_date: {type: string, required: true}
      start_time: {type: string}
      movers: {type: integer, minimum: 1, maximum: 6}
  - name: postpone_move
    description: Shift a confirmed move to another date.
    parameters:
      new_date: {type: string}
  - name: cancel_move
    description: Call off a confirmed move altogether.
    parameters: {}
  - name: book_survey
    description: Have an estimator look at the home beforehand.
    parameters:
      mode: {enum: [video, in person]}
      day: {type: string}
  - name: order_materials
    description: Send packing supplies.
    parameters:
      product: {enum: [boxes, wardrobe cartons, bubble wrap, tape, mattress cover], required: true}
      quantity: {type: integer, minimum: 1, maximum: 100}
  - name: rent_storage
    description: Keep belongings in the firm's warehouse.
    parameters:
      weeks: {type: integer}
      size_sq_ft: {type: integer, minimum: 10, maximum: 400}
      start: {type: string}
  - name: add_to_inventory
    description: Add things to the list of what is being moved.
    parameters:
      items: {type: array, items: {type: string}, required: true}
  - name: track_van
    description: Where the removal van is now.
    parameters: {}
  - name: claim_damage
    description: Claim for something harmed in the move.
    parameters:
      item: {type: string, required: true}
      value: {type: number}
requests:
  plain: |
    How much to move from Bristol to Leeds? => quote_move(moving_from="Bristol", moving_to="Leeds")
    price up a 3 bed bungalow => quote_move(bedrooms=3, property="bungalow")
    Book 2 movers for Saturday => book_crew(movers=2, move_date="Saturday")
    Send me 30 boxes => order_materials(product="boxes", quantity=30)
    I'd like a video survey => book_survey(mode="video")
    We need storage for 6 weeks => rent_storage(weeks=6)
    don't forget the chest freezer, put it on the list => add_to_inventory(items=["chest freezer"])
    Your men cracked my mirror, it cost 180 => claim_damage(item="mirror", value=180)
    Quote for a flat on floor 4 with no lift, going to Croydon, with packing => quote_move(property="flat", floor=4, has_lift=False, moving_to="Croydon", packing=True)
    cancel the whole move => cancel_move()
  bare: |
    I'm moving and would like a quote. => quote_move()
    What do you charge? => quote_move()
    We're going to have to put the move back => postpone_move()
    Could an estimator take a look at our place? => book_survey()
    I need to put some stuff in storage => rent_storage()
    where's the lorry => track_van()
    can i get a rough estimate => quote_move()
  long: |
    I honestly have no idea how much is up in that loft. It's best if someone assesses it first. => book_survey()
    We did it ourselves last time and my back has never recovered. Can you give me an idea of the cost? => quote_move()
    I've been offered a job and it's all happening rather fast. What would it cost to get my things to Aberdeen? => quote_move(moving_to="Aberdeen")
    Our lease is up and the landlord's doubling the rent. It's only a small office, can you give me a figure? => quote_move(property="office")
    We finally exchanged contracts this morning! Please lock in the crew for the 28th. => book_crew(move_date="the 28th")
    The solicitors are dragging their feet again, so can we shift everything to next Friday? => postpone_move(new_date="next Friday")
    Our buyer has pulled out and we've taken the house off the market. We won't be needing you at all. => cancel_move()
    We've been sat on the floor of an empty house for two hours. How far off are they? => track_van()
    I've started on the kitchen and I've far more glassware than I thought. Could you send bubble wrap? => order_materials(product="bubble wrap")
    The lads were lovely, but when we unwrapped the dining table there was a deep gouge in it. => claim_damage(item="dining table")
  fragment: |
    studio move, price => quote_move(property="studio")
    tape x5 => order_materials(product="tape", quantity=5)
    storage, 75 sq ft => rent_storage(size_sq_ft=75)
  heard: |
    quote for a two bedroom house from er slough => quote_move(bedrooms=2, property="house", moving_from="slough")
    four war drobe cartons please => order_materials(product="wardrobe cartons", quantity=4)
    add the um rowing machine to the inventory => add_to_inventory(items=["rowing machine"])
    book three men for monday => book_crew(movers=3, move_date="monday")
  implied: |
    What's the price if I box everything up myself? => quote_move(packing=False)
    I'd rather the surveyor actually came to the house => book_survey(mode="in person")
    how much if your crew takes the beds apart => quote_move(dismantling=True)
  numbers: |
    store it all for a fortnight => rent_storage(weeks=2)
    two dozen boxes please => order_materials(product="boxes", quantity=24)
    estimate for a move of twelve and a half miles => quote_move(distance_miles=12.5)
  time: |
    Confirm the movers for 4 April, starting at 8am => book_crew(move_date="4 April", start_time="8am")
    I need a storage unit from 1st September => rent_storage(start="1st September")
  list: |
    we're also taking a trampoline, a sofa bed and the lawnmower => add_to_inventory(items=["trampoline", "sofa bed", "lawnmower"])
    What would you charge to move a piano and a safe? => quote_move(special_items=["piano", "safe"])
  several: |
    Send 20 boxes and 2 mattress covers => order_materials(product="boxes", quantity=20); order_materials(product="mattress cover", quantity=2)
    delay the move until June 10 and book a survey for Tuesday => postpone_move(new_date="June 10"); book_survey(day="Tuesday")
    The lamp and the bookcase both arrived broken => claim_damage(item="lamp"); claim_damage(item="bookcase")
  correction: |
    Don't cancel, just move it to the 19th => postpone_move(new_date="the 19th")
  missing: |
    I'm happy with the quote, book the crew => book_crew(move_date=...) || March 7th => book_crew(move_date="March 7th")
    something got damaged and I want to claim => claim_damage(item=...)
  follow_up: |
    cost of moving to Ipswich => quote_move(moving_to="Ipswich") || and if you do the packing? => quote_move(moving_to="Ipswich", packing=True)
  context: |
    what would it cost from here to Truro @{current_address: 9 Weir Lane} => quote_move(moving_from="9 Weir Lane", moving_to="Truro")
  near_miss: |
    The landlord wants it spotless. Book an end of tenancy clean. => none
    redirect my post to the new address => none
    Can I just hire a van and drive it myself? => none
    take the wardrobe off the inventory, we sold it => none
    Find me a two bed flat to rent in Leeds => none
  off_topic: |
    who won the cricket => none
  absent: |
    send me ten plastic crates => none
  negated: |
    Don't send any more boxes, we're drowning in them => none
  mention: |
    we moved five times in six years when I was little => none
  out_of_range: |
    book 12 movers for Thursday => none
