language: en
tools:
  - {name: pop_door, description: "Open or shut a bird house door now.", parameters: {action: &a {enum: [open, shut], required: true}, house: &h {enum: [hens, ducks, bantams, geese]}}}
  - {name: door_times, description: "Daily times at which a bird house door moves by itself.", parameters: {house: *h, opens: {type: string}, shuts: {type: string}}}
  - {name: head_count, description: "How many tagged birds are inside.", parameters: {house: *h}}
  - {name: scatter_feed, description: "Release grain from the hopper.", parameters: {house: *h, grams: {type: integer, minimum: 50, maximum: 3000}}}
  - {name: fence_energiser, description: "Electric fence power.", parameters: {live: {type: boolean, required: true}, paddock: &p {enum: [top field, orchard, pig run]}}}
  - {name: fence_voltage, description: "Measure the electric fence.", parameters: {paddock: *p}}
  - {name: fill_trough, description: "Refill drinking water in a paddock.", parameters: {paddock: *p, litres: {type: integer}}}
  - {name: incubator_set, description: "Change the egg incubator.", parameters: {celsius: {type: number, minimum: 35, maximum: 40}, humidity: {type: integer}, turning: {type: boolean}}}
  - {name: tally_eggs, description: "Record eggs collected.", parameters: {count: {type: integer, required: true}, house: *h, cracked: {type: integer}}}
requests:
  plain: |
    Let the ducks out => pop_door(action="open", house="ducks")
    Shut the bantams in => pop_door(action="shut", house="bantams")
    Are all the hens inside? => head_count(house="hens")
    Throw the geese 400 grams => scatter_feed(house="geese", grams=400)
    Turn the orchard fence off => fence_energiser(live=False, paddock="orchard")
    What's the pig run fence reading? => fence_voltage(paddock="pig run")
    Top field trough wants filling => fill_trough(paddock="top field")
    Incubator to 37.5 => incubator_set(celsius=37.5)
    I collected 11 eggs, 2 cracked => tally_eggs(count=11, cracked=2)
    put 60 litres in for the pigs => fill_trough(paddock="pig run", litres=60)
    don't let the hens go hungry, drop some corn => scatter_feed(house="hens")
    put down 5 from the ducks => tally_eggs(count=5, house="ducks")
  bare: |
    feed the birds => scatter_feed()
    count them => head_count()
    test the fence => fence_voltage()
    fill the troughs => fill_trough()
  long: |
    I've just seen a fox slinking along the hedge, close the hen house quick => pop_door(action="shut", house="hens")
    It's day eighteen, so they need to lie still now. Stop the eggs turning and take humidity to 70. => incubator_set(humidity=70, turning=False)
    I've finished strimming and I'm well clear of the wire, make the top field live again => fence_energiser(live=True, paddock="top field")
    A branch came down in the wind and I think it's shorting, check the voltage in the orchard => fence_voltage(paddock="orchard")
    We're at the pub and it's getting dark, how many geese have gone in? => head_count(house="geese")
  fragment: |
    9 eggs => tally_eggs(count=9)
    fence on => fence_energiser(live=True)
    bantam count => head_count(house="bantams")
  heard: |
    feed the ban tams => scatter_feed(house="bantams")
    er incubator humidity fifty five => incubator_set(humidity=55)
    fill the orchard troff => fill_trough(paddock="orchard")
    log ate eggs from the hens => tally_eggs(count=8, house="hens")
    open the the goose house => pop_door(action="open", house="geese")
  implied: |
    the pigs have nothing to drink => fill_trough(paddock="pig run")
    I need to climb into the top field without getting zapped => fence_energiser(live=False, paddock="top field")
    bedtime for the ducks, close up => pop_door(action="shut", house="ducks")
  numbers: |
    a dozen and a half eggs today => tally_eggs(count=18)
    half a kilo of grain for the ducks => scatter_feed(house="ducks", grams=500)
    incubate at thirty seven point two => incubator_set(celsius=37.2)
  time: |
    hen door should open at 7:15 and shut at dusk => door_times(house="hens", opens="7:15", shuts="dusk")
    from now on close the geese in at 9pm => door_times(house="geese", shuts="9pm")
    open the doors at sunrise every day => door_times(opens="sunrise")
  several: |
    let out the hens and bantams => pop_door(action="open", house="hens"); pop_door(action="open", house="bantams")
    count the ducks then shut their door => head_count(house="ducks"); pop_door(action="shut", house="ducks")
    pig run fence on and check its voltage => fence_energiser(live=True, paddock="pig run"); fence_voltage(paddock="pig run")
    7 hen eggs and 3 goose eggs => tally_eggs(count=7, house="hens"); tally_eggs(count=3, house="geese")
    fill every trough but the orchard's => fill_trough(paddock="top field"); fill_trough(paddock="pig run")
  correction: |
    log 14 eggs, tell a lie, 13 => tally_eggs(count=13)
  missing: |
    record the bantam eggs => tally_eggs(count=..., house="bantams") || four => tally_eggs(count=4, house="bantams")
  follow_up: |
    how many bantams are in => head_count(house="bantams") || good, close it => pop_door(action="shut", house="bantams")
    300 g for the hens => scatter_feed(house="hens", grams=300) || same for the geese => scatter_feed(house="geese", grams=300)
  context: |
    is this fence working @{paddock: top field} => fence_voltage(paddock="top field")
  near_miss: |
    how many eggs did we get in April => none
    order four bags of layers pellets => none
    open the gate to the orchard => none
    when will the eggs hatch => none
  off_topic: |
    when is the MOT due => none
  absent: |
    let the turkeys out => none
    fill the trough in the river meadow => none
  negated: |
    don't let the geese out yet => none
  mention: |
    Gwen's hens laid right through January => none
  out_of_range: |
    incubator to 50 degrees => none
