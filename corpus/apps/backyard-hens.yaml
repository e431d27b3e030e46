language: en
tools:
  - name: OpenHatch
    description: Open one of the coop's doors.
    parameters: &h
      hatch: {enum: [pophole, run gate, nest box], required: true}
  - name: CloseHatch
    description: Shut one of the coop's doors.
    parameters: *h
  - name: LogEggs
    description: Record eggs collected.
    parameters:
      count: {type: integer, minimum: 1, maximum: 60, required: true}
      hen: {enum: &n [Henrietta, Maud, Nugget, Phyllis]}
  - name: SellEggs
    description: Record eggs sold at the gate.
    parameters:
      count: {type: integer, required: true}
      buyer: {type: string}
  - name: ScatterCorn
    description: Throw corn from the hopper.
    parameters:
      grams: {type: integer, minimum: 20, maximum: 2000}
  - name: HeatLamp
    description: Switch the heat lamp.
    parameters:
      state: {enum: ["on", "off"], required: true}
      minutes: {type: integer}
  - name: WeighIn
    description: Ask the perch scale for one hen's latest weight.
    parameters:
      hen: {enum: *n, required: true}
  - name: LogTreatment
    description: Record one round of medicine given to some hens.
    parameters:
      hens: {type: array, items: {enum: *n}, required: true}
      medicine: {type: string}
  - name: FeedStoreList
    description: Add one thing to the list for the feed store.
    parameters:
      item: {type: string, required: true}
  - name: Snapshot
    description: Take a picture with the coop camera.
    parameters: {}
requests:
  plain: |
    Open the pophole => OpenHatch(hatch="pophole")
    don't leave the run gate open, there's a fox about => CloseHatch(hatch="run gate")
    I collected 4 eggs this morning => LogEggs(count=4)
    just sold 6 eggs to Mrs Beck => SellEggs(count=6, buyer="Mrs Beck")
    chuck the girls some corn => ScatterCorn()
    no frost tonight so heat lamp off => HeatLamp(state="off")
    Maud doesn't look well, what's she weigh => WeighIn(hen="Maud")
    grab a photo of the coop => Snapshot()
  negated: |
    Don't open the pophole => none
    no corn today, they're getting fat => none
    heat lamp on, oh it's mild, don't bother => none
    don't log that egg, it's cracked => none
    put straw on the list, no, scratch that => none
  mention: |
    my uncle's hens laid thirty a day => none
    a fox got through next door's gate in March => none
    Phyllis used to sleep right under the heat lamp => none
    if we had ducks we'd sell their eggs too => none
    the farm shop charges a fortune for corn => none
  correction: |
    log five eggs, no, six => LogEggs(count=6)
    open the nest box, sorry, shut it => CloseHatch(hatch="nest box")
    one egg from Maud, no it's Nugget's => LogEggs(count=1, hen="Nugget")
    log 12 collected, I mean sold, to Imran => SellEggs(count=12, buyer="Imran")
    not the run gate, open the pophole => OpenHatch(hatch="pophole")
    add grit to the list, or rather oyster shell => FeedStoreList(item="oyster shell")
  several: |
    shut everything but the pophole => CloseHatch(hatch="run gate"); CloseHatch(hatch="nest box")
    weights for every hen except Nugget => WeighIn(hen="Henrietta"); WeighIn(hen="Maud"); WeighIn(hen="Phyllis")
    we need layers pellets, shavings and mealworms => FeedStoreList(item="layers pellets"); FeedStoreList(item="shavings"); FeedStoreList(item="mealworms")
    scatter corn but don't open the gate => ScatterCorn()
    open the pophole and close it again => OpenHatch(hatch="pophole"); CloseHatch(hatch="pophole")
    an egg each from Phyllis and Henrietta => LogEggs(count=1, hen="Phyllis"); LogEggs(count=1, hen="Henrietta")
    lamp on, take a picture, lamp off => HeatLamp(state="on"); Snapshot(); HeatLamp(state="off")
    Jo bought six and Tariq bought ten => SellEggs(count=6, buyer="Jo"); SellEggs(count=10, buyer="Tariq")
    open all the doors other than the nest box => OpenHatch(hatch="pophole"); OpenHatch(hatch="run gate")
  list: |
    log wormer for Maud and Phyllis => LogTreatment(hens=["Maud", "Phyllis"], medicine="wormer")
    record mite powder for all but Henrietta => LogTreatment(hens=["Maud", "Nugget", "Phyllis"], medicine="mite powder")
    note that the whole flock had Flubenvet => LogTreatment(hens=["Henrietta", "Maud", "Nugget", "Phyllis"], medicine="Flubenvet")
    mark Nugget and Henrietta as treated => LogTreatment(hens=["Nugget", "Henrietta"])
    put down eye drops for everyone except Maud and Nugget => LogTreatment(hens=["Henrietta", "Phyllis"], medicine="eye drops")
  numbers: |
    sold two and a half dozen to the bakery => SellEggs(count=30, buyer="bakery")
    throw a quarter kilo of corn => ScatterCorn(grams=250)
    heat lamp on for three and a half hours => HeatLamp(state="on", minutes=210)
    half a dozen eggs collected from 4 hens => LogEggs(count=6)
    it's minus 6, put the lamp on => HeatLamp(state="on")
    scatter one point two kilos => ScatterCorn(grams=1200)
  heard: |
    how heavy is fill us => WeighIn(hen="Phyllis")
    log to eggs from mored => LogEggs(count=2, hen="Maud")
    close the pop whole => CloseHatch(hatch="pophole")
    er whats henry etta weigh => WeighIn(hen="Henrietta")
  absent: |
    what does Mabel weigh => none
    log an egg from Harriet => none
    open the garden gate => none
    record wormer for Nutmeg => none
  out_of_range: |
    log two hundred eggs collected => none
    scatter ten kilos of corn => none
  missing: |
    add to the feed store list => FeedStoreList(item=...) || cider vinegar => FeedStoreList(item="cider vinegar")
    record today's egg collection => LogEggs(count=...) || three => LogEggs(count=3)
    log a sale to Gwen => SellEggs(count=..., buyer="Gwen")
  follow_up: |
    100 grams of corn => ScatterCorn(grams=100) || same again => ScatterCorn(grams=100)
    open the run gate => OpenHatch(hatch="run gate") || no, undo => CloseHatch(hatch="run gate")
    Nugget's weight => WeighIn(hen="Nugget") || and Phyllis => WeighIn(hen="Phyllis")
    snap a picture => Snapshot() || blurry, another => Snapshot()
    warm them up with the lamp => HeatLamp(state="on") || that's enough => HeatLamp(state="off")
  context: |
    log one egg for her @{in_nest_box: Maud} => LogEggs(count=1, hen="Maud")
    shut it @{alert: pophole still open} => CloseHatch(hatch="pophole")
  near_miss: |
    how many eggs did we get last month => none
    why has Maud stopped laying => none
