language: en
tools:
  - name: equip_on
    description: "Power up a piece of tank equipment."
    parameters:
      device: &d {enum: [skimmer, heater, wavemaker, chiller], required: true}
  - name: equip_off
    description: "Power down a piece of tank equipment, for good or for some minutes."
    parameters:
      device: *d
      for_minutes: {type: integer, minimum: 1, maximum: 240}
  - name: dose
    description: "Pump in an additive."
    parameters:
      additive: {enum: [calcium, magnesium, iodine, kalkwasser], required: true}
      ml: {type: number, minimum: 0.1, maximum: 500}
  - name: read_probes
    description: "Current water readings."
    parameters:
      probes: {type: array, items: {enum: [pH, salinity, temperature, nitrate]}, description: "Only when particular readings are picked."}
  - name: target_temp
    description: "Set the water temperature to aim for, in Celsius."
    parameters:
      value: {type: number, minimum: 22, maximum: 30, required: true}
  - name: water_change
    description: "Run an automatic water change."
    parameters:
      litres: {type: number}
  - name: light_step
    description: "Make the tank light a step brighter or dimmer."
    parameters:
      change: {enum: [brighter, dimmer], required: true}
  - name: livestock_add
    description: "Add an animal to the tank's inventory."
    parameters:
      species: {type: string, required: true}
      count: {type: integer}
      nickname: {type: string}
  - name: livestock_remove
    description: "Strike an animal from the inventory."
    parameters:
      species: {type: string, required: true}
  - name: feed
    description: "Run the fish feeder once."
    parameters: {}
requests:
  plain: |
    skimmer on => equip_on(device="skimmer")
    I don't want the skimmer running, switch it off => equip_off(device="skimmer")
    How's the water looking? => read_probes()
    nobody fed the fish this morning, would you => feed()
    dose 12 ml of calcium => dose(additive="calcium", ml=12)
    I rehomed the yellow tang last week, take it off the list => livestock_remove(species="yellow tang")
    add a clownfish named Biscuit => livestock_add(species="clownfish", nickname="Biscuit")
    time for a water change => water_change()
  negated: |
    don't turn the skimmer on => none
    they've eaten, don't feed them => none
    dose iodine, hmm, no, I'll test first, cancel that => none
    never switch off the heater => none
    no water change this week => none
  mention: |
    I dosed 12 ml of calcium by hand on Friday => none
    the shop keeps its tanks at 26 => none
    my first heater cracked after a month => none
    I'd get a mandarin goby if they weren't so fussy => none
    Kenji changes 50 litres every weekend => none
  correction: |
    heater off, sorry, chiller off => equip_off(device="chiller")
    wavemaker on, no, off => equip_off(device="wavemaker")
    aim for 25, make it 25.5 => target_temp(value=25.5)
    10 ml, not calcium, magnesium => dose(additive="magnesium", ml=10)
    change 20 litres, wait, feed them instead => feed()
    add three hermit crabs, no there's four => livestock_add(species="hermit crabs", count=4)
  several: |
    shut everything down except the heater => equip_off(device="skimmer"); equip_off(device="wavemaker"); equip_off(device="chiller")
    all equipment on, but not the chiller => equip_on(device="skimmer"); equip_on(device="heater"); equip_on(device="wavemaker")
    log a firefish, a cleaner shrimp and a blenny => livestock_add(species="firefish", count=1); livestock_add(species="cleaner shrimp", count=1); livestock_add(species="blenny", count=1)
    feed them and don't stop the wavemaker => feed()
    turn the skimmer off and back on => equip_off(device="skimmer"); equip_on(device="skimmer")
    5 ml of every additive bar iodine => dose(additive="calcium", ml=5); dose(additive="magnesium", ml=5); dose(additive="kalkwasser", ml=5)
    wavemaker off for ten minutes, then feed => equip_off(device="wavemaker", for_minutes=10); feed()
    remove the urchin and the wrasse from the inventory => livestock_remove(species="urchin"); livestock_remove(species="wrasse")
    dim the light but leave the temperature be => light_step(change="dimmer")
  list: |
    pH and salinity please => read_probes(probes=["pH", "salinity"])
    give me all the readings except temperature => read_probes(probes=["pH", "salinity", "nitrate"])
    how warm and how salty is it => read_probes(probes=["temperature", "salinity"])
    just the nitrate => read_probes(probes=["nitrate"])
    every probe other than pH and nitrate => read_probes(probes=["salinity", "temperature"])
  numbers: |
    a quarter litre of kalkwasser => dose(additive="kalkwasser", ml=250)
    skimmer off for two and a quarter hours => equip_off(device="skimmer", for_minutes=135)
    swap out seven thousand five hundred millilitres of water => water_change(litres=7.5)
    add a dozen turbo snails => livestock_add(species="turbo snails", count=12)
    it's a 300 litre tank, change thirty => water_change(litres=30)
    hold the water at twenty four and a half => target_temp(value=24.5)
  heard: |
    dose forty mil of calc vasser => dose(additive="kalkwasser", ml=40)
    whats the pee aitch => read_probes(probes=["pH"])
    turn on the waive maker => equip_on(device="wavemaker")
    uh half a mil of eye a dean => dose(additive="iodine", ml=0.5)
  absent: |
    dose 5 ml of manganese => none
    what's the phosphate reading => none
    turn off the steriliser => none
    put in 2 ml of iron => none
  out_of_range: |
    set the water to 34 degrees => none
    dose two litres of calcium => none
  missing: |
    add two new arrivals to the inventory => livestock_add(species=..., count=2) || cardinalfish => livestock_add(species="cardinalfish", count=2)
    change the target temperature => target_temp(value=...)
    dose 8 ml => dose(additive=..., ml=8) || of magnesium => dose(additive="magnesium", ml=8)
  follow_up: |
    brighten the tank => light_step(change="brighter") || more => light_step(change="brighter")
    kill the heater => equip_off(device="heater") || undo that => equip_on(device="heater")
    15 ml calcium => dose(additive="calcium", ml=15) || ditto magnesium => dose(additive="magnesium", ml=15)
    put a starfish on the inventory => livestock_add(species="starfish", count=1) || no, take it off again => livestock_remove(species="starfish")
    run the feeder => feed() || once more, they're greedy => feed()
  context: |
    switch that thing off @{alerting_device: chiller} => equip_off(device="chiller")
    start the heater @{alerting_device: skimmer} => equip_on(device="heater")
  near_miss: |
    will a tang get on with a clownfish => none
    scrape the algae off the glass => none
