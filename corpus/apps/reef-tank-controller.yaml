language: en
tools:
  - {name: feedFish, description: "Drop food from the auto feeder.", parameters: {tank: &t {enum: [reef, nano, quarantine]}, portions: {type: integer, minimum: 1, maximum: 5}, food: {enum: [flakes, pellets]}}}
  - {name: dose, description: "Pump in a supplement.", parameters: {additive: {enum: [calcium, alkalinity, magnesium, iodine], required: true}, ml: {type: number, maximum: 50, required: true}, tank: *t}}
  - {name: logTest, description: "Save a test kit result.", parameters: {parameter: {enum: [nitrate, phosphate, ammonia, calcium, alkalinity], required: true}, value: {type: number, required: true}, tank: *t}}
  - {name: readProbe, description: "Live value from a probe.", parameters: {probe: {enum: [temperature, pH, salinity], required: true}, tank: *t}}
  - {name: setHeater, description: "Water temperature target, Fahrenheit.", parameters: {degrees: {type: number, minimum: 72, maximum: 84, required: true}, tank: *t}}
  - {name: setSpectrum, description: "LED channel strengths in percent.", parameters: {blue: &p {type: integer, minimum: 0, maximum: 100}, white: *p, uv: *p, tank: *t}}
  - {name: pauseEquipment, description: "Stop gear temporarily.", parameters: {gear: &g {type: array, items: {enum: [skimmer, return pump, wavemaker, top-off]}, required: true}, minutes: {type: integer}}}
  - {name: resumeEquipment, description: "Restart stopped gear.", parameters: {gear: *g}}
  - {name: addLivestock, description: "Record a new animal.", parameters: {species: {type: string, required: true}, count: {type: integer}, nickname: {type: string}, tank: *t}}
requests:
  plain: |
    Give the nano some pellets => feedFish(tank="nano", food="pellets")
    Dose 12 ml of calcium => dose(additive="calcium", ml=12)
    Calcium tested at 430, save that => logTest(parameter="calcium", value=430)
    What's the pH in the reef? => readProbe(probe="pH", tank="reef")
    Keep quarantine at 80 => setHeater(degrees=80, tank="quarantine")
    Blues to 85 and whites to 20 => setSpectrum(blue=85, white=20)
    Stop the skimmer for 30 minutes => pauseEquipment(gear=["skimmer"], minutes=30)
    get the wavemaker going again => resumeEquipment(gear=["wavemaker"])
    Add 3 peppermint shrimp to my stock list => addLivestock(species="peppermint shrimp", count=3)
    nano needs 2 ml magnesium => dose(additive="magnesium", ml=2, tank="nano")
    I didn't feed the reef this morning, do 2 portions => feedFish(tank="reef", portions=2)
    new yellow tang called Custard => addLivestock(species="yellow tang", nickname="Custard")
  bare: |
    feed the fish => feedFish()
    feeding time! => feedFish()
    check salinity => readProbe(probe="salinity")
    record a new hermit crab => addLivestock(species="hermit crab")
  long: |
    Couldn't help myself at the store today. Put a royal gramma down as living in quarantine. => addLivestock(species="royal gramma", tank="quarantine")
    I'm trying to get photos of the zoas and they look washed out, take the white channel to 5 => setSpectrum(white=5)
    The AC has been out since noon and I'm worried sick, how warm is the nano? => readProbe(probe="temperature", tank="nano")
    Water change is done and the hoses are put away, so restart the return pump => resumeEquipment(gear=["return pump"])
    Ran the kit twice because I didn't believe it, nitrate is 35 in the reef, log it => logTest(parameter="nitrate", value=35, tank="reef")
  fragment: |
    heater 78 => setHeater(degrees=78)
    uv 40 nano => setSpectrum(uv=40, tank="nano")
    phosphate 0.08 => logTest(parameter="phosphate", value=0.08)
  heard: |
    dose five mils of alkalinity => dose(additive="alkalinity", ml=5)
    uh pause the wave maker => pauseEquipment(gear=["wavemaker"])
    flakes for the wreath tank => feedFish(tank="reef", food="flakes")
    whats the p h => readProbe(probe="pH")
    blew channel seventy => setSpectrum(blue=70)
  implied: |
    how salty is quarantine => readProbe(probe="salinity", tank="quarantine")
    the nano gang look hungry => feedFish(tank="nano")
    no UV at all on the reef => setSpectrum(uv=0, tank="reef")
  numbers: |
    half a milliliter of iodine => dose(additive="iodine", ml=0.5)
    top-off paused for two hours => pauseEquipment(gear=["top-off"], minutes=120)
    log half a dozen new trochus snails => addLivestock(species="trochus snails", count=6)
  list: |
    hold the return pump and skimmer for 10 min => pauseEquipment(gear=["return pump", "skimmer"], minutes=10)
    skimmer, top-off and wavemaker back on => resumeEquipment(gear=["skimmer", "top-off", "wavemaker"])
  several: |
    pause the wavemaker and feed pellets => pauseEquipment(gear=["wavemaker"]); feedFish(food="pellets")
    log ammonia 0 and nitrate 10 => logTest(parameter="ammonia", value=0); logTest(parameter="nitrate", value=10)
    feed every tank but quarantine => feedFish(tank="reef"); feedFish(tank="nano")
    alk read 7.1, log that and dose 15 ml of it => logTest(parameter="alkalinity", value=7.1); dose(additive="alkalinity", ml=15)
    reef and nano heaters to 77 => setHeater(degrees=77, tank="reef"); setHeater(degrees=77, tank="nano")
  correction: |
    8 ml calcium, wait I meant magnesium => dose(additive="magnesium", ml=8)
  missing: |
    dose iodine in the reef => dose(additive="iodine", ml=..., tank="reef") || 1 ml => dose(additive="iodine", ml=1, tank="reef")
    log my phosphate test => logTest(parameter="phosphate", value=...)
  follow_up: |
    reef temp => readProbe(probe="temperature", tank="reef") || set it to 79 => setHeater(degrees=79, tank="reef")
    pause skimmer => pauseEquipment(gear=["skimmer"]) || ok start it again => resumeEquipment(gear=["skimmer"])
  context: |
    one portion for these guys @{tank: quarantine} => feedFish(tank="quarantine", portions=1)
  near_miss: |
    remove the blenny from my stock list => none
    graph my nitrates for the year => none
    can a tang live with clownfish => none
    feed the cat => none
  off_topic: |
    set an alarm for 7 => none
  absent: |
    dose 4 ml strontium => none
    feed the koi pond => none
  negated: |
    don't feed them, I already did => none
  mention: |
    a guy on the forum doses everything by hand => none
  out_of_range: |
    heater to 95 => none
