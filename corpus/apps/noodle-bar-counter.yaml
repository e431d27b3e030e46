language: en
tools:
  - name: add_bowl
    description: Add a noodle dish to the order.
    parameters:
      dish: {enum: &m [pho, laksa, pad see ew, udon, japchae], required: true}
      qty: {type: integer, minimum: 1, maximum: 20}
      heat: {enum: [mild, medium, hot]}
      toppings: {type: array, items: {enum: [egg, tofu, peanuts, coriander, lime], x-aliases: {coriander: [cilantro]}}, description: "Toppings to put on."}
      takeaway_box: {type: boolean}
  - name: remove_bowl
    description: Remove a noodle dish from the order.
    parameters:
      dish: {enum: *m, required: true}
  - name: add_dumplings
    description: Add dumplings, sold by the piece.
    parameters:
      pieces: {type: integer, minimum: 2, maximum: 60}
      cooked: {enum: [steamed, fried]}
  - name: add_drink
    description: Add a drink.
    parameters:
      name: {type: string, required: true}
      ml: {type: integer, description: "Size in millilitres."}
  - name: price_of
    description: What a noodle dish costs.
    parameters:
      dish: {enum: *m, required: true}
  - name: kitchen_note
    description: Pass a written note to the cooks.
    parameters:
      text: {type: string, required: true}
  - name: place_order
    description: Send the order off.
    parameters:
      address: {type: string, description: "Where to deliver."}
      delay_min: {type: integer, description: "Minutes from now, if wanted later."}
  - name: cancel_order
    description: Call off an order that has been sent.
    parameters: {}
  - name: track_order
    description: Where the food has got to.
    parameters: {}
requests:
  plain: |
    I'll have the laksa => add_bowl(dish="laksa")
    take the laksa off => remove_bowl(dish="laksa")
    How much is the udon? => price_of(dish="udon")
    I ordered 50 minutes ago and nothing's come => track_order()
    tell the cooks no fish sauce => kitchen_note(text="no fish sauce")
    can't go without fried dumplings, add some => add_dumplings(cooked="fried")
    that's everything, send it to 8 Marlowe Court => place_order(address="8 Marlowe Court")
    I don't want the order I sent after all => cancel_order()
  negated: |
    don't add the laksa => none
    Please don't send the order yet => none
    two udon, hmm, no, nothing for now => none
    cancel the order, wait wait, don't => none
    no dumplings this time thanks => none
  mention: |
    I had the laksa here on my birthday => none
    Minh once ate thirty dumplings => none
    their pho used to be cheaper => none
    next time I might be brave and go hot => none
    my brother cancels half the orders he makes => none
  correction: |
    one pho, no, one japchae => add_bowl(dish="japchae", qty=1)
    ten dumplings, steamed, scratch that, fried => add_dumplings(pieces=10, cooked="fried")
    add udon, well, first just tell me the price => price_of(dish="udon")
    not cola, ginger beer => add_drink(name="ginger beer")
    three laksa, sorry two, mild => add_bowl(dish="laksa", qty=2, heat="mild")
    deliver to 4 Elm Row, oops, 14 Elm Row => place_order(address="14 Elm Row")
  several: |
    one of every bowl except the pho => add_bowl(dish="laksa", qty=1); add_bowl(dish="pad see ew", qty=1); add_bowl(dish="udon", qty=1); add_bowl(dish="japchae", qty=1)
    to drink, jasmine tea, lychee juice and soda water => add_drink(name="jasmine tea"); add_drink(name="lychee juice"); add_drink(name="soda water")
    drop the udon and give me pho instead => remove_bowl(dish="udon"); add_bowl(dish="pho")
    add a hot pad see ew but don't order yet => add_bowl(dish="pad see ew", heat="hot")
    prices for pho and japchae? => price_of(dish="pho"); price_of(dish="japchae")
    remove all the bowls apart from laksa and udon => remove_bowl(dish="pho"); remove_bowl(dish="pad see ew"); remove_bowl(dish="japchae")
    four steamed and eight fried dumplings => add_dumplings(pieces=4, cooked="steamed"); add_dumplings(pieces=8, cooked="fried")
    japchae in a takeaway box, then submit => add_bowl(dish="japchae", takeaway_box=True); place_order()
    don't cancel anything, but find out where the driver is => track_order()
  list: |
    udon with egg and tofu => add_bowl(dish="udon", toppings=["egg", "tofu"])
    pho with every topping but peanuts => add_bowl(dish="pho", toppings=["egg", "tofu", "coriander", "lime"])
    lime, cilantro and peanuts on a medium laksa => add_bowl(dish="laksa", heat="medium", toppings=["lime", "coriander", "peanuts"])
    japchae, all the toppings, hold the egg and coriander => add_bowl(dish="japchae", toppings=["tofu", "peanuts", "lime"])
    2 pad see ew topped with just egg => add_bowl(dish="pad see ew", qty=2, toppings=["egg"])
  numbers: |
    a dozen and a half dumplings => add_dumplings(pieces=18)
    half a litre of iced coffee => add_drink(name="iced coffee", ml=500)
    place the order for an hour and twenty from now => place_order(delay_min=80)
    there's five of us but three pho will do => add_bowl(dish="pho", qty=3)
    a 33 cl lager => add_drink(name="lager", ml=330)
    two dozen steamed dumplings for the 7 kids => add_dumplings(pieces=24, cooked="steamed")
  heard: |
    can i get to bowls of fuh => add_bowl(dish="pho", qty=2)
    um the pad see you mild => add_bowl(dish="pad see ew", heat="mild")
    how much is the chap chay => price_of(dish="japchae")
    take off the oo don => remove_bowl(dish="udon")
  absent: |
    one pad thai please => none
    how much is the ramen => none
    udon topped with prawns => none
    I'd like a lasagne => none
  out_of_range: |
    a hundred dumplings please => none
    35 bowls of pho for the office => none
  missing: |
    and something to drink => add_drink(name=...) || barley tea => add_drink(name="barley tea")
    I have a note for the kitchen => kitchen_note(text=...) || cut the noodles short => kitchen_note(text="cut the noodles short")
    two bowls, hot => add_bowl(dish=..., qty=2, heat="hot")
  follow_up: |
    what's laksa cost => price_of(dish="laksa") || fine, two of those => add_bowl(dish="laksa", qty=2)
    add japchae => add_bowl(dish="japchae") || undo => remove_bowl(dish="japchae")
    six fried dumplings => add_dumplings(pieces=6, cooked="fried") || the same number steamed => add_dumplings(pieces=6, cooked="steamed")
    send the order => place_order() || argh, take that back => cancel_order()
    a mango lassi => add_drink(name="mango lassi") || another => add_drink(name="mango lassi")
  context: |
    three of these @{viewing: pad see ew} => add_bowl(dish="pad see ew", qty=3)
    send the order to my work @{work: 90 Quay Street, home: 2 Fern Lane} => place_order(address="90 Quay Street")
  near_miss: |
    how many calories in the laksa => none
    book a table for four tonight => none
