language: en
tools:
  - name: FeedCat
    description: Drops dry food into one cat's bowl right away.
    parameters:
      cat: &c {enum: [Mochi, Beau, Pixel, Sir Purcell], required: true}
      grams: {type: integer, minimum: 5, maximum: 150}
  - name: KeepIn
    description: Locks the flap for one cat, so that it cannot go out.
    parameters:
      cat: *c
      until: {type: string}
  - name: LetOut
    description: Unlocks the flap for one cat, so that it may go out.
    parameters:
      cat: *c
  - name: WhereIs
    description: Reports whether a cat is indoors or outdoors.
    parameters:
      cat: *c
  - name: NightCurfew
    description: Sets which cats have the standing nightly curfew.
    parameters:
      cats: {type: array, items: {enum: [Mochi, Beau, Pixel, Sir Purcell]}, required: true}
      startsAt: {type: string}
  - name: RecordWeight
    description: Saves a weighing.
    parameters:
      cat: *c
      kilograms: {type: number, required: true}
  - name: RunLaser
    description: Runs the laser pointer toy.
    parameters:
      seconds: {type: integer, minimum: 10, maximum: 1200}
  - name: Reorder
    description: Orders more of a pet supply.
    parameters:
      product: {type: string, required: true}
      packs: {type: integer}
  - name: Fountain
    description: Switches the drinking fountain.
    parameters:
      running: {type: boolean, required: true}
requests:
  plain: |
    Feed Mochi => FeedCat(cat="Mochi")
    don't let Pixel out => KeepIn(cat="Pixel")
    Pixel can go outside now => LetOut(cat="Pixel")
    haven't seen Beau since breakfast, is he in? => WhereIs(cat="Beau")
    I forgot Sir Purcell's dinner, give him some => FeedCat(cat="Sir Purcell")
    we're out of litter, get more => Reorder(product="litter")
    fountain off => Fountain(running=False)
    keep Beau home until the vet visit => KeepIn(cat="Beau", until="the vet visit")
  negated: |
    Don't feed Mochi => none
    no laser just now => none
    order catnip, actually no, they've plenty => none
    don't switch the fountain off => none
    feed Beau, oh wait, Dan did it, ignore me => none
  mention: |
    I fed Mochi at seven => none
    the neighbours let their cat out all night => none
    Pixel went mad for the laser as a kitten => none
    Beau would eat 200 grams if he could => none
    my mum orders her litter by the pallet => none
  correction: |
    feed Pixel, I mean Mochi => FeedCat(cat="Mochi")
    let Beau out, no, keep him in => KeepIn(cat="Beau")
    40 grams for Pixel, hmm, 30 => FeedCat(cat="Pixel", grams=30)
    Mochi weighs 4.2, sorry 4.4 kilos => RecordWeight(cat="Mochi", kilograms=4.4)
    reorder not the kibble but the flea drops => Reorder(product="flea drops")
    start the fountain, no, I meant the laser => RunLaser()
  several: |
    feed everyone except Beau => FeedCat(cat="Mochi"); FeedCat(cat="Pixel"); FeedCat(cat="Sir Purcell")
    let them all out apart from Mochi => LetOut(cat="Beau"); LetOut(cat="Pixel"); LetOut(cat="Sir Purcell")
    order tuna pouches, hairball paste and filters => Reorder(product="tuna pouches"); Reorder(product="hairball paste"); Reorder(product="filters")
    feed Pixel but don't feed Mochi => FeedCat(cat="Pixel")
    turn the fountain off and on again => Fountain(running=False); Fountain(running=True)
    25 grams each for Beau and Mochi => FeedCat(cat="Beau", grams=25); FeedCat(cat="Mochi", grams=25)
    Sir Purcell stays in, Pixel goes out => KeepIn(cat="Sir Purcell"); LetOut(cat="Pixel")
    where are Mochi and Pixel => WhereIs(cat="Mochi"); WhereIs(cat="Pixel")
    no food for anyone, only run the laser => RunLaser()
  list: |
    nightly curfew for Beau and Pixel => NightCurfew(cats=["Beau", "Pixel"])
    put every cat but Sir Purcell on the curfew => NightCurfew(cats=["Mochi", "Beau", "Pixel"])
    curfew from 9pm for all four => NightCurfew(cats=["Mochi", "Beau", "Pixel", "Sir Purcell"], startsAt="9pm")
    the curfew is just for Mochi => NightCurfew(cats=["Mochi"])
    curfew at dusk, all of them bar Mochi and Beau => NightCurfew(cats=["Pixel", "Sir Purcell"], startsAt="dusk")
  numbers: |
    log Pixel at three thousand eight hundred grams => RecordWeight(cat="Pixel", kilograms=3.8)
    laser for three and a half minutes => RunLaser(seconds=210)
    Beau is five and a quarter kilos today => RecordWeight(cat="Beau", kilograms=5.25)
    two dozen packs of chicken sticks => Reorder(product="chicken sticks", packs=24)
    Mochi's been yowling for 20 minutes, feed her => FeedCat(cat="Mochi")
    a quarter hour of laser => RunLaser(seconds=900)
  heard: |
    feed bow thirty five grams => FeedCat(cat="Beau", grams=35)
    is mow chee inside => WhereIs(cat="Mochi")
    let sir per sell out => LetOut(cat="Sir Purcell")
    uh keep picks el in until tomorrow => KeepIn(cat="Pixel", until="tomorrow")
  absent: |
    feed Mango => none
    where's Bella => none
    let Pickles out => none
    keep Sir Lancelot indoors => none
  out_of_range: |
    give Beau half a kilo of food => none
    run the laser for an hour => none
  missing: |
    put in a reorder, 3 packs => Reorder(product=..., packs=3) || dental treats => Reorder(product="dental treats", packs=3)
    save Sir Purcell's weight => RecordWeight(cat="Sir Purcell", kilograms=...)
    dispense 20 grams => FeedCat(cat=..., grams=20) || for Pixel => FeedCat(cat="Pixel", grams=20)
  follow_up: |
    45 grams for Mochi => FeedCat(cat="Mochi", grams=45) || Beau too => FeedCat(cat="Beau", grams=45)
    unlock the flap for Beau => LetOut(cat="Beau") || no, undo that => KeepIn(cat="Beau")
    a minute of laser => RunLaser(seconds=60) || they love it, again => RunLaser(seconds=60)
    is Pixel home => WhereIs(cat="Pixel") || and Sir Purcell? => WhereIs(cat="Sir Purcell")
    get the fountain going => Fountain(running=True) || off again => Fountain(running=False)
  context: |
    let this one out @{cat_at_flap: Mochi} => LetOut(cat="Mochi")
    breakfast for Beau @{cat_at_flap: Pixel} => FeedCat(cat="Beau")
  near_miss: |
    how much has Mochi eaten today => none
    book Beau in at the vet => none
