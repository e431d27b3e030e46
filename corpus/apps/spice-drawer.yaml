language: en
tools:
  - name: Dispense
    description: Measures a spice from the carousel into the cup.
    parameters:
      Spice: &s {enum: &all [ajwain, allspice, amchur, anise, asafoetida, basil, bay, berbere, caraway, cardamom, cayenne, chervil, chipotle, cinnamon, cloves, coriander, cumin, dill, fennel, fenugreek, galangal, garam masala, ginger, gochugaru, juniper, mace, marjoram, mustard, nigella, nutmeg, oregano, paprika, ras el hanout, rosemary, saffron, sage, sumac, tarragon, thyme, turmeric, za'atar, 5 spice], x-aliases: {asafoetida: [hing], turmeric: [haldi]}, required: true}
      Teaspoons: {type: number, minimum: 0.1, maximum: 12}
  - name: AmountLeft
    description: Tells how much of a spice remains.
    parameters:
      Spice: *s
  - name: BuyRefill
    description: Orders a refill pouch.
    parameters:
      Spice: *s
      Grams: {type: integer, minimum: 10, maximum: 2000}
      Organic: {type: boolean}
  - name: CancelRefill
    description: Cancels a refill that is on order.
    parameters:
      Spice: *s
  - name: SaveBlend
    description: Saves a named mix of spices.
    parameters:
      Name: {type: string, required: true}
      Spices: {type: array, items: {enum: *all}}
  - name: DeleteBlend
    description: Forgets a saved mix.
    parameters:
      Name: {type: string, required: true}
  - name: RinseChute
    description: Washes one of the chutes.
    parameters:
      Chute: {enum: [A, B, C, D], required: true}
      Seconds: {type: integer}
requests:
  plain: |
    Give me some cumin => Dispense(Spice="cumin")
    have I got much cumin left => AmountLeft(Spice="cumin")
    used the last of the saffron yesterday, order more => BuyRefill(Spice="saffron")
    I don't need that saffron refill after all => CancelRefill(Spice="saffron")
    this dal's no good without hing, dispense some => Dispense(Spice="asafoetida")
    forget the blend called Sunday Rub => DeleteBlend(Name="Sunday Rub")
    chute B is clogged, wash it => RinseChute(Chute="B")
    buy organic haldi => BuyRefill(Spice="turmeric", Organic=True)
  negated: |
    no cumin, thanks => none
    don't order any more nutmeg => none
    a teaspoon of cayenne, no wait, the kids are eating, skip it => none
    Do not delete Sunday Rub => none
    rinse chute A, oh, it's clean, don't worry => none
  mention: |
    I put two teaspoons of cloves in once and regretted it => none
    Amma buys turmeric by the kilo => none
    saffron cost a fortune in Dubai => none
    Luis rinsed the chutes on Monday => none
    tarragon might have been nice in yesterday's soup => none
  correction: |
    a teaspoon of fennel, sorry, fenugreek => Dispense(Spice="fenugreek", Teaspoons=1)
    paprika, two teaspoons, no, three => Dispense(Spice="paprika", Teaspoons=3)
    order mace, or actually just check how much there is => AmountLeft(Spice="mace")
    refill the oregano, not the basil => BuyRefill(Spice="oregano")
    rinse C, I mean D => RinseChute(Chute="D")
    save dill and chervil as Fish Mix, no, call it Spring Green => SaveBlend(Name="Spring Green", Spices=["dill", "chervil"])
  several: |
    a teaspoon each of cumin, coriander and turmeric => Dispense(Spice="cumin", Teaspoons=1); Dispense(Spice="coriander", Teaspoons=1); Dispense(Spice="turmeric", Teaspoons=1)
    rinse every chute but B => RinseChute(Chute="A"); RinseChute(Chute="C"); RinseChute(Chute="D")
    delete the blends Taco Night and Old Chai => DeleteBlend(Name="Taco Night"); DeleteBlend(Name="Old Chai")
    dispense ginger but no cinnamon => Dispense(Spice="ginger")
    how are we for sage and rosemary => AmountLeft(Spice="sage"); AmountLeft(Spice="rosemary")
    cancel the caraway and order nigella in its place => CancelRefill(Spice="caraway"); BuyRefill(Spice="nigella")
    wash all the chutes except A and D for 20 seconds => RinseChute(Chute="B", Seconds=20); RinseChute(Chute="C", Seconds=20)
    2 teaspoons berbere, then rinse chute A => Dispense(Spice="berbere", Teaspoons=2); RinseChute(Chute="A")
    check the juniper, don't buy any => AmountLeft(Spice="juniper")
  list: |
    save cinnamon, cloves and cardamom as Chai => SaveBlend(Name="Chai", Spices=["cinnamon", "cloves", "cardamom"])
    new blend Pizza Dust with oregano and basil => SaveBlend(Name="Pizza Dust", Spices=["oregano", "basil"])
    make a mix called Fire from cayenne, chipotle, gochugaru but not mustard => SaveBlend(Name="Fire", Spices=["cayenne", "chipotle", "gochugaru"])
    allspice plus nutmeg, remember that as Pie => SaveBlend(Name="Pie", Spices=["allspice", "nutmeg"])
    Roast Herbs is sage, thyme, bay and marjoram, store it => SaveBlend(Name="Roast Herbs", Spices=["sage", "thyme", "bay", "marjoram"])
  numbers: |
    three quarters of a teaspoon of amchur => Dispense(Spice="amchur", Teaspoons=0.75)
    one and a half teaspoons garam masala => Dispense(Spice="garam masala", Teaspoons=1.5)
    order a quarter of a kilo of paprika => BuyRefill(Spice="paprika", Grams=250)
    rinse C for two minutes fifteen => RinseChute(Chute="C", Seconds=135)
    cooking for 8 tonight, give me some galangal => Dispense(Spice="galangal")
    buy twelve hundred grams of coriander => BuyRefill(Spice="coriander", Grams=1200)
  heard: |
    half a teaspoon of sue mack => Dispense(Spice="sumac", Teaspoons=0.5)
    how much five spice is there => AmountLeft(Spice="5 spice")
    order more razz el ha noot => BuyRefill(Spice="ras el hanout")
    um two teaspoons of zah tar => Dispense(Spice="za'atar", Teaspoons=2)
  absent: |
    a teaspoon of carob => none
    how much 7 spice is left => none
    order some garlic powder => none
    rinse chute F => none
  out_of_range: |
    thirty teaspoons of paprika => none
    order five kilos of cumin => none
  missing: |
    save anise and fennel as a blend => SaveBlend(Name=..., Spices=["anise", "fennel"]) || Liquorice => SaveBlend(Name="Liquorice", Spices=["anise", "fennel"])
    get rid of one of my blends => DeleteBlend(Name=...)
    order a 100 gram refill => BuyRefill(Spice=..., Grams=100) || ajwain => BuyRefill(Spice="ajwain", Grams=100)
  follow_up: |
    quarter teaspoon of mace => Dispense(Spice="mace", Teaspoons=0.25) || that much again => Dispense(Spice="mace", Teaspoons=0.25)
    is the dill running low => AmountLeft(Spice="dill") || order it => BuyRefill(Spice="dill")
    get 50 g of bay => BuyRefill(Spice="bay", Grams=50) || undo that => CancelRefill(Spice="bay")
    2 tsp mustard => Dispense(Spice="mustard", Teaspoons=2) || the same of ginger => Dispense(Spice="ginger", Teaspoons=2)
    flush chute D for 10 seconds => RinseChute(Chute="D", Seconds=10) || twice as long now => RinseChute(Chute="D", Seconds=20)
  context: |
    reorder that @{low_warning: cardamom} => BuyRefill(Spice="cardamom")
    a teaspoon of thyme @{low_warning: cloves} => Dispense(Spice="thyme", Teaspoons=1)
  near_miss: |
    what can I use instead of sumac => none
    rinse the rice => none
