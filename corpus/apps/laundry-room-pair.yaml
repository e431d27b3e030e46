language: en
tools:
  - name: washer.start
    description: Begin a wash. The machine picks whatever is not specified.
    parameters:
      cycle: {enum: [cotton, synthetics, wool, delicates, sports, bedding, rapid]}
      tempC: {enum: ["20", "30", "40", "60", "90"]}
      spinRpm: {type: integer, minimum: 0, maximum: 1600}
      prewash: {type: boolean}
      extraRinse: {type: boolean}
      softener: {type: boolean}
      stain: {type: string, description: "What was spilled"}
      delayHours: {type: number}
  - {name: dryer.start, description: "Tumble dry a load.", parameters: {dryness: {enum: [iron dry, cupboard dry, extra dry]}, minutes: {type: integer, minimum: 10, maximum: 180}, lowHeat: {type: boolean}}}
  - {name: machine.pause, description: "Interrupt a machine so it can carry on later.", parameters: {unit: &u {enum: [washer, dryer], required: true}}}
  - {name: machine.resume, description: "Continue after a pause.", parameters: {unit: *u}}
  - {name: machine.cancel, description: "Abandon the programme.", parameters: {unit: *u}}
  - {name: machine.status, description: "Stage and time left.", parameters: {unit: {enum: [washer, dryer]}}}
  - {name: machine.childLock, description: "Lock or free the buttons.", parameters: {unit: *u, locked: {type: boolean, required: true}}}
  - {name: washer.cleanDrum, description: "Empty self-cleaning run.", parameters: {}}
  - {name: supplies.reorder, description: "Buy laundry products.", parameters: {product: {type: string, required: true}, packs: {type: integer}}}
requests:
  plain: |
    Cottons at 60 please => washer.start(cycle="cotton", tempC="60")
    Do a sports wash without softener => washer.start(cycle="sports", softener=False)
    Tumble for 35 minutes on low heat => dryer.start(minutes=35, lowHeat=True)
    Pause the dryer => machine.pause(unit="dryer")
    Let the washer carry on => machine.resume(unit="washer")
    Abort the wash => machine.cancel(unit="washer")
    How long has the dryer got to go? => machine.status(unit="dryer")
    Child lock the washer => machine.childLock(unit="washer", locked=True)
    Run a drum clean => washer.cleanDrum()
    Order 2 packs of dryer sheets => supplies.reorder(product="dryer sheets", packs=2)
    wash this, it has red wine on it => washer.start(stain="red wine")
    bedding, with prewash and a 1400 spin => washer.start(cycle="bedding", spinRpm=1400, prewash=True)
  bare: |
    start the wash => washer.start()
    dry this lot => dryer.start()
    is the laundry done => machine.status()
    put a load on => washer.start()
  long: |
    I've just found one more sock on the stairs, typical. Hold the washer a moment. => machine.pause(unit="washer")
    Noa's eczema has flared up again, so run the wash with an extra rinse => washer.start(extraRinse=True)
    The inside of the machine smells like a pond even when it's empty, can it clean itself => washer.cleanDrum()
    These towels came out damp last time and went musty. Do them extra dry. => dryer.start(dryness="extra dry")
    The toddler's gone home now, so you can unlock the dryer's buttons => machine.childLock(unit="dryer", locked=False)
  fragment: |
    rapid 30 => washer.start(cycle="rapid", tempC="30")
    cupboard dry => dryer.start(dryness="cupboard dry")
    washer status => machine.status(unit="washer")
  heard: |
    delegates wash at twenty => washer.start(cycle="delicates", tempC="20")
    uh resume the drier => machine.resume(unit="dryer")
    order more um colour catchers => supplies.reorder(product="colour catchers")
    cancel the tumble. dryer => machine.cancel(unit="dryer")
    synthetics spin eight hundred => washer.start(cycle="synthetics", spinRpm=800)
  implied: |
    wash my merino jumpers => washer.start(cycle="wool")
    hottest wash you can do => washer.start(tempC="90")
    we're out of stain remover => supplies.reorder(product="stain remover")
  numbers: |
    dryer for an hour and ten => dryer.start(minutes=70)
    start washing in thirty minutes => washer.start(delayHours=0.5)
    forty degree wash, delayed six hours => washer.start(tempC="40", delayHours=6)
  several: |
    pause both machines => machine.pause(unit="washer"); machine.pause(unit="dryer")
    cancel the wash and start a wool one => machine.cancel(unit="washer"); washer.start(cycle="wool")
    dry to iron dry and lock the dryer's buttons => dryer.start(dryness="iron dry"); machine.childLock(unit="dryer", locked=True)
    reorder detergent and descaler => supplies.reorder(product="detergent"); supplies.reorder(product="descaler")
    clean the drum and check on the dryer => washer.cleanDrum(); machine.status(unit="dryer")
  correction: |
    don't cancel the dryer, only pause it => machine.pause(unit="dryer")
    cotton at 90, no, 40 => washer.start(cycle="cotton", tempC="40")
  missing: |
    pause it => machine.pause(unit=...) || the washing machine => machine.pause(unit="washer")
    buy three packs => supplies.reorder(product=..., packs=3)
  follow_up: |
    hold the dryer => machine.pause(unit="dryer") || ok go on => machine.resume(unit="dryer")
    where's the washer up to => machine.status(unit="washer") || and the other one => machine.status(unit="dryer")
  context: |
    unpause this @{unit: washer} => machine.resume(unit="washer")
  near_miss: |
    book an engineer for the dryer => none
    where's my detergent delivery => none
    iron my shirts => none
    how much water did we use on washing this year => none
  off_topic: |
    what time does the chemist shut => none
  absent: |
    pause the dishwasher => none
    wash at 75 degrees => none
  negated: |
    don't tumble these => none
  mention: |
    Ben shrank my cardigan on a 60 once => none
  out_of_range: |
    wash with a 2400 spin => none
