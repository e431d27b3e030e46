language: en
tools:
  - name: browse
    description: restaurants that deliver
    parameters:
      cuisine: {type: string}
      diet: {enum: [vegan, vegetarian, halal, kosher, gluten-free]}
      max_wait: {type: integer, description: "minutes"}
      free_delivery: {type: boolean}
  - name: menu
    description: see what one restaurant serves
    parameters:
      restaurant: {type: string, required: true}
  - name: order
    description: order dishes
    parameters:
      items:
        type: array
        required: true
        items: {type: object, properties: {dish: {type: string}, qty: {type: integer}}, required: [dish]}
      restaurant: {type: string}
      when: {type: string}
      pickup: {type: boolean, description: "customer collects"}
  - name: again
    description: repeat a previous order
    parameters:
      restaurant: {type: string}
  - name: eta
    description: where the current order is
    parameters: {}
  - name: abort
    description: cancel the current order
    parameters: {}
  - name: tip
    description: tip the rider
    parameters:
      amount: {type: number, minimum: 1, maximum: 50}
  - name: rider_note
    description: send the rider an instruction
    parameters:
      text: {type: string, required: true}
  - name: complain
    description: report a problem with delivered food
    parameters:
      issue: {enum: [cold, missing item, spilled, wrong order]}
      remedy: {enum: [refund, credit, redelivery]}
requests:
  plain: |
    What does Saigon Corner do? => menu(restaurant="Saigon Corner")
    Get me 2 lamb biryanis from Karachi Grill => order(items=[{"dish": "lamb biryanis", "qty": 2}], restaurant="Karachi Grill")
    same as last time from Nonna Pia => again(restaurant="Nonna Pia")
    how far off is my dinner => eta()
    Give the driver 4 dollars => tip(amount=4)
    tell the rider use the back stairs => rider_note(text="use the back stairs")
    They sent the wrong order and I want a refund. => complain(issue="wrong order", remedy="refund")
    which places are halal => browse(diet="halal")
    somewhere with no delivery fee => browse(free_delivery=True)
    I don't want the food any more, cancel => abort()
  bare: |
    I'm hungry, what's around? => browse()
    Just get me my usual. => again()
    Is it nearly here? => eta()
    I'd like to leave a tip => tip()
    There's a problem with what was delivered. => complain()
    who's delivering right now => browse()
    scrap the order please => abort()
    Help me pick somewhere to order from => browse()
  long: |
    I've been on my feet since six and there's no way I'm cooking. What restaurants can I choose from? => browse()
    My in-laws turned up unannounced and they both love Lebanese. Who delivers that? => browse(cuisine="Lebanese")
    I walk past it every day and have never been in. Let me see the menu at Golden Wok. => menu(restaurant="Golden Wok")
    I've got a rotten cold and only one thing will help. Order chicken soup from Zelda's. => order(items=[{"dish": "chicken soup"}], restaurant="Zelda's")
    The kids actually cleared their plates for once, so let's repeat that last order. => again()
    The game starts soon and everyone is staring at me. Where's the food? => eta()
    We've just been called out to the hospital and nobody will be home. Can you call the delivery off? => abort()
    That poor guy cycled here through a thunderstorm. Tip him 10. => tip(amount=10)
    I only just got the baby down. Message the courier: please do not ring the bell => rider_note(text="please do not ring the bell")
    I don't usually make a fuss, but the curry had leaked all over the bag. => complain(issue="spilled")
  fragment: |
    vegan options => browse(diet="vegan")
    Taco Loco menu => menu(restaurant="Taco Loco")
  heard: |
    order uh three pork buns => order(items=[{"dish": "pork buns", "qty": 3}])
    any glue ten free places => browse(diet="gluten-free")
    tip two fifty um two dollars fifty => tip(amount=2.5)
    wheres my my order at => eta()
  implied: |
    I'm coeliac, where can I order from => browse(diet="gluten-free")
    Paid for fries and there aren't any in the bag => complain(issue="missing item")
    order pad see ew, I'll swing by and grab it myself => order(items=[{"dish": "pad see ew"}], pickup=True)
  numbers: |
    who can get food here inside half an hour => browse(max_wait=30)
    a dozen wings from Cluckers => order(items=[{"dish": "wings", "qty": 12}], restaurant="Cluckers")
  time: |
    I'd like jollof rice delivered at 7:45 => order(items=[{"dish": "jollof rice"}], when="7:45")
  list: |
    one margherita, two calzones and four cannoli please => order(items=[{"dish": "margherita", "qty": 1}, {"dish": "calzones", "qty": 2}, {"dish": "cannoli", "qty": 4}])
    order falafel and hummus from Yalla => order(items=[{"dish": "falafel"}, {"dish": "hummus"}], restaurant="Yalla")
  several: |
    check how long it'll be and tip 3 => eta(); tip(amount=3)
    Show me the menus for Seoul Bowl and Pierogi Hut => menu(restaurant="Seoul Bowl"); menu(restaurant="Pierogi Hut")
    cancel this and find me Greek instead => abort(); browse(cuisine="Greek")
  correction: |
    food was cold, refund, or actually credit is fine => complain(issue="cold", remedy="credit")
  missing: |
    I want to order from Dosa Hut => order(items=..., restaurant="Dosa Hut") || masala dosa => order(items=[{"dish": "masala dosa"}], restaurant="Dosa Hut")
    can I send the driver a note => rider_note(text=...)
  follow_up: |
    any Mexican? => browse(cuisine="Mexican") || it has to be vegetarian => browse(cuisine="Mexican", diet="vegetarian")
  context: |
    what do they serve @{restaurant: Mama Put} => menu(restaurant="Mama Put")
  near_miss: |
    Reserve a table for four at Golden Wok => none
    How do I make pad see ew at home? => none
    I'd like to sign up as a rider. => none
    find me a driver to take me to the restaurant => none
  off_topic: |
    dim the hallway lamp => none
  absent: |
    filter for keto diet places => none
  negated: |
    don't reorder from Cluckers => none
  mention: |
    We had sushi delivered on our first date. => none
  out_of_range: |
    tip the rider 500 => none
