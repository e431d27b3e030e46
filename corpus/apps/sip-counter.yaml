language: en
tools:
  - name: drank
    description: log a drink
    parameters:
      drink: {type: string}
      ml: {type: integer, minimum: 10, maximum: 2000}
      when: {type: string}
  - name: total
    description: how much has been drunk
    parameters:
      day: {type: string}
      drink: {type: string}
  - name: target
    description: set the daily goal
    parameters:
      litres: {type: number, minimum: 0.5, maximum: 6, required: true}
requests:
  plain: |
    just had some green tea => drank(drink="green tea")
    put down three hundred mils of water => drank(drink="water", ml=300)
    how much have i drunk today => total(day="today")
    what's my coffee come to => total(drink="coffee")
    i want to aim for two litres a day => target(litres=2)
    count a kombucha for me => drank(drink="kombucha")
    Log 330 ml of lemonade. => drank(drink="lemonade", ml=330)
    How much water did I get through on Friday? => total(day="Friday", drink="water")
    Daily goal should be 2.8 L => target(litres=2.8)
    don't forget to count my smoothie => drank(drink="smoothie")
    I finished a mango lassi => drank(drink="mango lassi")
    tell me my intake of cola => total(drink="cola")
    Add horchata, 400ml => drank(drink="horchata", ml=400)
  bare: |
    drippy i had a drink => drank()
    what am i up to so far => total()
    Log a drink. => drank()
    fluids total please => total()
  long: |
    i've got a thumping headache and i suspect i know why how much water have i had => total(drink="water")
    the nurse said i should be having more with these tablets so make my goal three litres => target(litres=3)
    We stopped at a roadside stall after the temple and I had coconut water. Add it, would you? => drank(drink="coconut water")
    i didn't have my watch on in the meeting but i got through five hundred mils => drank(ml=500)
    It was so hot on site that I lost track completely. What was the total yesterday? => total(day="yesterday")
  fragment: |
    espresso => drank(drink="espresso")
    two fifty mils milk => drank(drink="milk", ml=250)
    Saturday's total => total(day="Saturday")
    goal four litres => target(litres=4)
  heard: |
    drippy um i drinked orange juice => drank(drink="orange juice")
    how many i drink of tea please => total(drink="tea")
    set the the target one point eight leaders => target(litres=1.8)
    uh two hundred mill of ayran => drank(drink="ayran", ml=200)
    write for me a rooibos please => drank(drink="rooibos")
  implied: |
    that's another chai down the hatch => drank(drink="chai")
    have i been drinking much today => total(day="today")
    1.5 litres a day is all I can realistically manage. => target(litres=1.5)
  numbers: |
    half a litre of sparkling water => drank(drink="sparkling water", ml=500)
    make the target twenty five hundred millilitres => target(litres=2.5)
    I had 25 cl of apple juice. => drank(drink="apple juice", ml=250)
    just downed a litre and a quarter => drank(ml=1250)
    Aim for three and a half litres. => target(litres=3.5)
  time: |
    i had a latte at quarter past nine => drank(drink="latte", when="quarter past nine")
    add the cocoa from last night => drank(drink="cocoa", when="last night")
    Total for the 6th of August? => total(day="the 6th of August")
  several: |
    i had a cappuccino and a water => drank(drink="cappuccino"); drank(drink="water")
    log a ginger ale and give me my total => drank(drink="ginger ale"); total()
    Totals for Monday and Wednesday. => total(day="Monday"); total(day="Wednesday")
    tea at seven and again at eleven => drank(drink="tea", when="seven"); drank(drink="tea", when="eleven")
    Change my goal to 2.2 litres and log 100 ml of kefir => target(litres=2.2); drank(drink="kefir", ml=100)
  correction: |
    log a coffee no it was a matcha => drank(drink="matcha")
    Water, 600 ml, well, more like 450. => drank(drink="Water", ml=450)
  missing: |
    change my daily goal => target(litres=...) || two point four => target(litres=2.4)
    I need a new target. => target(litres=...)
  follow_up: |
    how much juice today => total(day="today", drink="juice") || and yesterday => total(day="yesterday", drink="juice")
    a hundred and fifty mils of broth => drank(drink="broth", ml=150) || and another the same => drank(drink="broth", ml=150)
  context: |
    i drank the whole bottle @{bottle_ml: 750} => drank(ml=750)
  near_miss: |
    remind me to drink every hour => none
    take that last coffee off the log => none
    How much caffeine is in a flat white? => none
    order a crate of mineral water => none
    log a cheese sandwich => none
    Set my step goal to 9000. => none
  off_topic: |
    drippy call my sister => none
  negated: |
    don't count that beer => none
  mention: |
    my boss drinks nine coffees a day => none
  out_of_range: |
    set my goal to twenty litres => none
