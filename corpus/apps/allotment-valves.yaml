language: en
tools:
  - name: waterBed
    description: Opens the valve of one bed and waters it now.
    parameters:
      bed: &b {enum: [leeks, dahlias, thyme, courgettes], x-aliases: {courgettes: [zucchini]}, required: true}
      minutes: {type: number, minimum: 1, maximum: 120}
      litres: {type: number, description: "Amount of water, if given instead of a time."}
  - name: stopWater
    description: Shuts the valve of one bed.
    parameters:
      bed: *b
  - name: soilMoisture
    description: Reads how damp a bed's soil is.
    parameters:
      bed: *b
  - name: autoBeds
    description: Chooses which beds the automatic morning programme covers.
    parameters:
      beds: {type: array, items: {enum: [leeks, dahlias, thyme, courgettes]}, required: true}
  - name: rainDelay
    description: Puts the automatic programme on hold.
    parameters:
      hours: {type: integer, minimum: 1, maximum: 168}
  - name: openVent
    description: Opens the greenhouse roof vent.
    parameters:
      cm: {type: integer, description: "Gap in centimetres."}
  - name: closeVent
    description: Closes the greenhouse roof vent.
    parameters: {}
  - name: logHarvest
    description: Records something picked.
    parameters:
      crop: {type: string, required: true}
      kg: {type: number}
  - name: orderSeeds
    description: Orders seed from the allotment society.
    parameters:
      variety: {type: string, required: true}
      packets: {type: integer}
requests:
  plain: |
    Water the dahlias => waterBed(bed="dahlias")
    that's enough water on the dahlias, shut it off => stopWater(bed="dahlias")
    did the leeks dry out? => soilMoisture(bed="leeks")
    it hasn't rained all week, give the zucchini a drink => waterBed(bed="courgettes")
    open the greenhouse vent => openVent()
    don't leave the vent open, frost's coming => closeVent()
    I picked gooseberries this morning, note it down => logHarvest(crop="gooseberries")
    it poured last night so hold the programme => rainDelay()
  negated: |
    Don't water the dahlias => none
    don't you dare open the vent => none
    order some kale seed, no, hold off, I've a tin full => none
    the thyme is not to be watered today => none
    rain delay for a day, oh forget it => none
  mention: |
    I watered the dahlias with a can yesterday => none
    Old Bert orders his seeds in October => none
    the vent blew open in that storm years back => none
    one day I'd love to grow asparagus => none
    the plot next door has leeks like drainpipes => none
  correction: |
    water the thyme, no, the leeks => waterBed(bed="leeks")
    courgettes for ten minutes, make it twenty => waterBed(bed="courgettes", minutes=20)
    open the vent, sorry, close it => closeVent()
    rather than watering the thyme, check how damp it is => soilMoisture(bed="thyme")
    log 2 kilos of plums, they're damsons actually => logHarvest(crop="damsons", kg=2)
    order chard, three packets, no, five => orderSeeds(variety="chard", packets=5)
  several: |
    water everything but the thyme => waterBed(bed="leeks"); waterBed(bed="dahlias"); waterBed(bed="courgettes")
    shut all the valves except the leeks => stopWater(bed="dahlias"); stopWater(bed="thyme"); stopWater(bed="courgettes")
    order seeds for beetroot, mizuna and sweet peas => orderSeeds(variety="beetroot"); orderSeeds(variety="mizuna"); orderSeeds(variety="sweet peas")
    water the leeks, and don't open the vent => waterBed(bed="leeks")
    open the vent then shut it, I want to hear the motor => openVent(); closeVent()
    log 3 kg of potatoes and 1 of runner beans => logHarvest(crop="potatoes", kg=3); logHarvest(crop="runner beans", kg=1)
    five minutes each for thyme and dahlias => waterBed(bed="thyme", minutes=5); waterBed(bed="dahlias", minutes=5)
    check the soil in all four beds => soilMoisture(bed="leeks"); soilMoisture(bed="dahlias"); soilMoisture(bed="thyme"); soilMoisture(bed="courgettes")
    stop the courgettes but let the dahlias run => stopWater(bed="courgettes")
  list: |
    morning programme for leeks and courgettes => autoBeds(beds=["leeks", "courgettes"])
    put every bed on automatic except the dahlias => autoBeds(beds=["leeks", "thyme", "courgettes"])
    only the thyme on auto => autoBeds(beds=["thyme"])
    the programme should cover the lot => autoBeds(beds=["leeks", "dahlias", "thyme", "courgettes"])
    auto watering: dahlias, zucchini, but not leeks => autoBeds(beds=["dahlias", "courgettes"])
  numbers: |
    ninety seconds of water on the thyme => waterBed(bed="thyme", minutes=1.5)
    hold the programme for a day and a half => rainDelay(hours=36)
    record seven hundred and fifty grams of raspberries => logHarvest(crop="raspberries", kg=0.75)
    open the vent 120 millimetres => openVent(cm=12)
    it's 31 degrees, give the leeks forty litres => waterBed(bed="leeks", litres=40)
    a dozen packets of radish for plot 17 => orderSeeds(variety="radish", packets=12)
  heard: |
    water the leaks for eight minutes => waterBed(bed="leeks", minutes=8)
    how damp is the time bed => soilMoisture(bed="thyme")
    stop watering the day lee as => stopWater(bed="dahlias")
    er core jets fifteen litres => waterBed(bed="courgettes", litres=15)
  absent: |
    water the daisies => none
    how wet is the lettuce bed => none
    turn off the water on the cucumbers => none
    give the tomatoes ten minutes of water => none
  out_of_range: |
    water the leeks for five hours => none
    rain delay of three weeks => none
  missing: |
    log a harvest, two kilos => logHarvest(crop=..., kg=2) || rhubarb => logHarvest(crop="rhubarb", kg=2)
    I need to order seed => orderSeeds(variety=...)
    run the water for 6 minutes => waterBed(bed=..., minutes=6) || on the dahlias => waterBed(bed="dahlias", minutes=6)
  follow_up: |
    leeks, 12 minutes => waterBed(bed="leeks", minutes=12) || likewise the courgettes => waterBed(bed="courgettes", minutes=12)
    crack the vent open => openVent() || undo that => closeVent()
    is the thyme dry => soilMoisture(bed="thyme") || go on and water it => waterBed(bed="thyme")
    3 litres on the dahlias => waterBed(bed="dahlias", litres=3) || same again => waterBed(bed="dahlias", litres=3)
    start the courgette valve => waterBed(bed="courgettes") || stop stop => stopWater(bed="courgettes")
  context: |
    water this bed @{scanned_bed: thyme} => waterBed(bed="thyme")
    two packets of that @{catalogue_page: Cherokee Purple} => orderSeeds(variety="Cherokee Purple", packets=2)
  near_miss: |
    is the vent open at the moment => none
    spray the dahlias for aphids => none
