language: nl
tools:
  - name: check_in
    description: Sign a dog in for the day.
    parameters: &o
      dog: &d {enum: &e [Guusje, Joy, Sjors, Bailey], required: true}
  - name: check_out
    description: Sign a dog out.
    parameters:
      dog: *d
      collected_by: {type: string}
  - name: feed
    description: Dispense a dog's meal.
    parameters:
      dog: *d
      grams: {type: integer, minimum: 20, maximum: 800}
  - name: plan_walk
    description: Plan one group walk.
    parameters:
      dogs: {type: array, items: {enum: *e}}
      minutes: {type: integer, minimum: 10, maximum: 180}
      place: {type: string}
  - name: call_owner
    description: Phone a dog's owner.
    parameters: *o
  - name: text_owner
    description: Text a dog's owner.
    parameters:
      dog: *d
      message: {type: string, required: true}
  - name: lock_yard
    description: Lock the yard gate.
    parameters: {}
  - name: unlock_yard
    description: Unlock the yard gate.
    parameters: {}
  - name: restock
    description: Order a supply.
    parameters:
      item: {type: string, required: true}
      amount: {type: integer}
  - name: fan_step
    description: Turn the kennel fan up or down.
    parameters:
      direction: {enum: [up, down], required: true}
requests:
  plain: |
    Meld Sjors aan => check_in(dog="Sjors")
    meld Sjors af => check_out(dog="Sjors")
    Joy heeft nog niet gegeten, geef haar wat => feed(dog="Joy")
    vergeet niet het hek op slot te doen => lock_yard()
    ik kom er niet in, haal het hek van het slot => unlock_yard()
    we hebben geen poepzakjes meer, bestel ze => restock(item="poepzakjes")
    Bailey is net opgehaald door Femke => check_out(dog="Bailey", collected_by="Femke")
    app het baasje van Guusje niets aan de hand => text_owner(dog="Guusje", message="niets aan de hand")
  negated: |
    Meld Sjors nog niet af => none
    Joy geen eten geven hoor => none
    bel het baasje van Bailey, o nee, laat maar => none
    doe het hek niet op slot => none
    bestel shampoo, ach nee, hoeft niet => none
  mention: |
    vorig jaar liep Guusje nog twee uur achter elkaar => none
    de buurman voert zijn hond van tafel => none
    het baasje van Joy belt altijd zo vroeg => none
    misschien krijgt Bailey ooit puppy's => none
    vroeger zat er geen slot op dat hek => none
  correction: |
    voer Joy, nee, Guusje => feed(dog="Guusje")
    meld Bailey af, ik bedoel aan => check_in(dog="Bailey")
    200 gram voor Sjors, doe maar 250 => feed(dog="Sjors", grams=250)
    niet appen maar bellen, het baasje van Joy => call_owner(dog="Joy")
    ventilator harder, sorry, zachter => fan_step(direction="down")
    plan een wandeling in het Vondelpark, nee, het Westerpark => plan_walk(place="Westerpark")
  several: |
    voer alle honden behalve Bailey => feed(dog="Guusje"); feed(dog="Joy"); feed(dog="Sjors")
    iedereen aanmelden, op Joy na => check_in(dog="Guusje"); check_in(dog="Sjors"); check_in(dog="Bailey")
    bestel kauwstaven, tennisballen en handdoeken => restock(item="kauwstaven"); restock(item="tennisballen"); restock(item="handdoeken")
    meld Guusje aan maar geef haar geen eten => check_in(dog="Guusje")
    hek van het slot en er meteen weer op => unlock_yard(); lock_yard()
    Joy komt binnen en Sjors gaat naar huis => check_in(dog="Joy"); check_out(dog="Sjors")
    stuur de baasjes van Joy en Bailey we sluiten om vijf uur => text_owner(dog="Joy", message="we sluiten om vijf uur"); text_owner(dog="Bailey", message="we sluiten om vijf uur")
    Guusje 90 gram en Bailey 300 => feed(dog="Guusje", grams=90); feed(dog="Bailey", grams=300)
    niemand bellen, alleen het hek afsluiten => lock_yard()
  list: |
    plan een wandeling met Joy en Sjors => plan_walk(dogs=["Joy", "Sjors"])
    wandeling met alle honden behalve Guusje => plan_walk(dogs=["Joy", "Sjors", "Bailey"])
    ik wil met Bailey, Guusje en Joy naar het strand wandelen => plan_walk(dogs=["Bailey", "Guusje", "Joy"], place="strand")
    een rondje van 15 minuten met alleen Sjors => plan_walk(dogs=["Sjors"], minutes=15)
    allemaal mee uit, alleen Sjors en Bailey niet => plan_walk(dogs=["Guusje", "Joy"])
  numbers: |
    plan een wandeling van anderhalf uur => plan_walk(minutes=90)
    drie kwartier wandelen inplannen => plan_walk(minutes=45)
    een halve kilo voor Bailey => feed(dog="Bailey", grams=500)
    bestel vijftienhonderd poepzakjes => restock(item="poepzakjes", amount=1500)
    het is hier 29 graden, ventilator hoger => fan_step(direction="up")
    twee dozijn varkensoren bestellen => restock(item="varkensoren", amount=24)
  heard: |
    meld beelie aan => check_in(dog="Bailey")
    eh bel het baasje van djoj => call_owner(dog="Joy")
    geef shors honderd tachtig gram => feed(dog="Sjors", grams=180)
    guus je afmelden => check_out(dog="Guusje")
  absent: |
    meld Bella aan => none
    voer Sjakie => none
    bel het baasje van Joep => none
    plan een wandeling met Gijs de teckel => none
  out_of_range: |
    geef Sjors twee kilo voer => none
    plan een wandeling van zes uur lang => none
  missing: |
    stuur het baasje van Sjors een berichtje => text_owner(dog="Sjors", message=...) || zijn riem ligt hier nog => text_owner(dog="Sjors", message="zijn riem ligt hier nog")
    ik moet iets bestellen => restock(item=...)
    meld een hond aan => check_in(dog=...) || Joy => check_in(dog="Joy")
  follow_up: |
    zet de ventilator wat lager => fan_step(direction="down") || nog wat => fan_step(direction="down")
    120 gram voor Joy => feed(dog="Joy", grams=120) || hetzelfde voor Guusje => feed(dog="Guusje", grams=120)
    hek op slot => lock_yard() || maak dat ongedaan => unlock_yard()
    bel de eigenaar van Guusje => call_owner(dog="Guusje") || probeer nog eens => call_owner(dog="Guusje")
    Bailey is er => check_in(dog="Bailey") || Sjors ook => check_in(dog="Sjors")
  context: |
    meld deze af @{scanned_tag: Joy} => check_out(dog="Joy")
    eten voor Sjors @{scanned_tag: Bailey} => feed(dog="Sjors")
  near_miss: |
    is Bailey ingeënt => none
    zeg de wandeling van vanmiddag af => none
