language: en
tools:
  - name: record_sowing
    description: Enter in the field diary that a crop has been drilled or planted.
    parameters:
      field: &f {type: string, required: true, description: "The field's name as the farmer says it."}
      crop: &c {enum: [wheat, barley, oats, maize, rapeseed, beans, potatoes, sugar_beet], x-aliases: {maize: [corn], rapeseed: [canola, OSR]}, required: true}
      seed_kg_per_ha: {type: number}
      date: {type: string, format: date}
  - name: record_harvest
    description: Enter the weight of crop taken off a field.
    parameters:
      field: *f
      tonnes: {type: number, required: true}
      moisture: {type: number, description: "As a fraction: 15% is 0.15."}
  - name: record_spraying
    description: Enter a crop protection application.
    parameters:
      field: *f
      products: {type: array, items: {type: string}, required: true}
      water_l_per_ha: {type: number}
  - name: record_fertiliser
    description: Enter nutrients spread, in kg per hectare.
    parameters:
      field: *f
      nutrients: {type: object, required: [], properties: {nitrogen: {type: number}, phosphate: {type: number}, potash: {type: number}, sulphur: {type: number}}}
  - name: start_irrigation
    description: Run the irrigator on a field.
    parameters:
      field: *f
      depth_mm: {type: number, minimum: 1, maximum: 60, required: true}
  - name: stop_irrigation
    description: Shut the irrigator off.
    parameters:
      field: *f
  - name: read_soil_probe
    description: Latest reading from the sensor in the ground.
    parameters:
      field: *f
      measure: {enum: [moisture, temperature, ph, salinity], required: true}
      depth_cm: {type: integer}
  - name: gross_margin
    description: Estimate the profit of growing a crop.
    parameters:
      crop: *c
      hectares: {type: number, required: true}
      price_per_tonne: {type: number, required: true}
  - name: field_history
    description: Everything done to a field.
    parameters:
      field: *f
      year: {type: integer}
requests:
  plain: |
    Drilled barley in Long Acre at 185 kg a hectare => record_sowing(field="Long Acre", crop="barley", seed_kg_per_ha=185)
    we put canola in North Quarter, write it down => record_sowing(field="North Quarter", crop="rapeseed")
    Got 94.6 tonnes off Church Piece at 14.5% => record_harvest(field="Church Piece", tonnes=94.6, moisture=0.145)
    sprayed Mill Bank with glyphosate => record_spraying(field="Mill Bank", products=["glyphosate"])
    Give Sandy Bottom 22 mm of water => start_irrigation(field="Sandy Bottom", depth_mm=22)
    cut the water on Pivot 3 => stop_irrigation(field="Pivot 3")
    soil temp at 10 cm in Hilltop? => read_soil_probe(field="Hilltop", measure="temperature", depth_cm=10)
    What would 62 ha of oats make me at 178 a tonne? => gross_margin(crop="oats", hectares=62, price_per_tonne=178)
    what did we do on Brook Meadow in 2023 => field_history(field="Brook Meadow", year=2023)
    bring up the diary for El Llano => field_history(field="El Llano")
    how salty is the ground in Marsh End => read_soil_probe(field="Marsh End", measure="salinity")
    price 41, area 27.5 hectares, is sugar beet worth it => gross_margin(crop="sugar_beet", hectares=27.5, price_per_tonne=41)
    Far Close yielded 51 t => record_harvest(field="Far Close", tonnes=51)
  long: |
    We've had no rain for 19 days and the leaves are starting to curl. Put 30 mm on Gravel Pit before it gets worse. => start_irrigation(field="Gravel Pit", depth_mm=30)
    The neighbour's just phoned, the gun is soaking the lane and his 2 horses. Get it shut off on Roadside. => stop_irrigation(field="Roadside")
    The assurance inspector's due at 11 and always picks the same one. I'll need all our records for Oak Ley. => field_history(field="Oak Ley")
  fragment: |
    Top Rigg pH => read_soil_probe(field="Top Rigg", measure="ph")
  heard: |
    sowed maze in river flat => record_sowing(field="river flat", crop="maize")
    irrigate home paddock with uh fifteen mil => start_irrigation(field="home paddock", depth_mm=15)
  implied: |
    is it dry down in Willow Holt => read_soil_probe(field="Willow Holt", measure="moisture")
    the spuds went into Black Fen => record_sowing(field="Black Fen", crop="potatoes")
  numbers: |
    an inch of water on East Circle => start_irrigation(field="East Circle", depth_mm=25.4)
    harvested 38,400 kg from Stony Field => record_harvest(field="Stony Field", tonnes=38.4)
    moisture half a metre down in Kloof => read_soil_probe(field="Kloof", measure="moisture", depth_cm=50)
  time: |
    wheat went in Pond Close on 6 October 2026 => record_sowing(field="Pond Close", crop="wheat", date="2026-10-06")
    On March 3rd 2026 we drilled beans in Warren, 240 kg/ha => record_sowing(field="Warren", crop="beans", seed_kg_per_ha=240, date="2026-03-03")
  list: |
    tank mix on Big Ground was prothioconazole, folpet and chlormequat => record_spraying(field="Big Ground", products=["prothioconazole", "folpet", "chlormequat"])
    Log mesotrione plus nicosulfuron for Les Prés in 200 litres of water => record_spraying(field="Les Prés", products=["mesotrione", "nicosulfuron"], water_l_per_ha=200)
    spread 80 N, 35 P and 50 K on Windmill => record_fertiliser(field="Windmill", nutrients={"nitrogen": 80, "phosphate": 35, "potash": 50})
    Crow Hill had 24 kg of sulphur and 67.5 of nitrogen => record_fertiliser(field="Crow Hill", nutrients={"nitrogen": 67.5, "sulphur": 24})
    only potash on Dene, 110 a hectare => record_fertiliser(field="Dene", nutrients={"potash": 110})
  several: |
    18 mm each on Pivot 1 and Pivot 2 => start_irrigation(field="Pivot 1", depth_mm=18); start_irrigation(field="Pivot 2", depth_mm=18)
    stop watering Orchard Side and give Heath 25 mm => stop_irrigation(field="Orchard Side"); start_irrigation(field="Heath", depth_mm=25)
    moisture in Lowlands at 20, 40 and 60 cm => read_soil_probe(field="Lowlands", measure="moisture", depth_cm=20); read_soil_probe(field="Lowlands", measure="moisture", depth_cm=40); read_soil_probe(field="Lowlands", measure="moisture", depth_cm=60)
    Good day on the combine. Barn Field gave 72 tonnes at 16%. Spinney was lighter, 44.5 tonnes at 13.8%. => record_harvest(field="Barn Field", tonnes=72, moisture=0.16); record_harvest(field="Spinney", tonnes=44.5, moisture=0.138)
    On 90 hectares, compare wheat at 205 with corn at 188 => gross_margin(crop="wheat", hectares=90, price_per_tonne=205); gross_margin(crop="maize", hectares=90, price_per_tonne=188)
    oats are now sown in Upper Park, Lower Park and Glebe => record_sowing(field="Upper Park", crop="oats"); record_sowing(field="Lower Park", crop="oats"); record_sowing(field="Glebe", crop="oats")
    Catching up the book for Foxholes. I drilled it with barley. It had 40 kg of phosphate, and then I sprayed pendimethalin. => record_sowing(field="Foxholes", crop="barley"); record_fertiliser(field="Foxholes", nutrients={"phosphate": 40}); record_spraying(field="Foxholes", products=["pendimethalin"])
    Moor's records for 2024 and 2025 => field_history(field="Moor", year=2024); field_history(field="Moor", year=2025)
    check both pH and temperature in Kiln Ground => read_soil_probe(field="Kiln Ground", measure="ph"); read_soil_probe(field="Kiln Ground", measure="temperature")
    A storm's coming through tonight. There's no sense pumping. Turn off West Circle and South Circle. => stop_irrigation(field="West Circle"); stop_irrigation(field="South Circle")
    nitrogen: 55 on Ashes, 70 on Broad Lea => record_fertiliser(field="Ashes", nutrients={"nitrogen": 55}); record_fertiliser(field="Broad Lea", nutrients={"nitrogen": 70})
    margin on 12 ha of potatoes if they fetch 150, and if they fetch 260 => gross_margin(crop="potatoes", hectares=12, price_per_tonne=150); gross_margin(crop="potatoes", hectares=12, price_per_tonne=260)
  correction: |
    Holme is in wheat, no, I tell a lie, we sowed barley => record_sowing(field="Holme", crop="barley")
  missing: |
    water Rookery => start_irrigation(field="Rookery", depth_mm=...) || 12 should do => start_irrigation(field="Rookery", depth_mm=12)
    log 63 tonnes harvested => record_harvest(field=..., tonnes=63)
  follow_up: |
    soil moisture for Whins => read_soil_probe(field="Whins", measure="moisture") || right, put 20 mm on it => start_irrigation(field="Whins", depth_mm=20)
    margin for 30 ha beans at 230 => gross_margin(crop="beans", hectares=30, price_per_tonne=230) || what if it's 45 ha => gross_margin(crop="beans", hectares=45, price_per_tonne=230)
  context: |
    just finished here, 58 tonnes @{field: Twelve Acre} => record_harvest(field="Twelve Acre", tonnes=58)
  near_miss: |
    sell 200 tonnes of wheat forward => none
    will it be too windy to spray tomorrow => none
    order another load of potash => none
    when's the combine due a service => none
  off_topic: |
    put the cricket on the radio => none
  absent: |
    drilled linseed in Long Acre => none
    read the probe's oxygen level in Hilltop => none
  negated: |
    don't irrigate Heath tonight => none
  mention: |
    Father always said Marsh End was too wet for barley => none
  out_of_range: |
    put 150 mm on Pivot 3 => none
