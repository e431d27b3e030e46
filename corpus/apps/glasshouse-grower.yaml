language: en
tools:
  - {name: irrigate, description: "Water a bay now, by time or by volume.", parameters: {bay: &b {enum: ["1", "2", "3", "4", "5", "6"]}, minutes: {type: integer, minimum: 1, maximum: 90}, litres: {type: number}}}
  - {name: stop_irrigation, description: "Close the water valves.", parameters: {bay: *b}}
  - {name: mist, description: "Short burst of fog to raise humidity.", parameters: {bay: *b, seconds: {type: integer}}}
  - {name: set_vents, description: "Roof vent opening.", parameters: {percent: {type: integer, minimum: 0, maximum: 100, required: true}, side: {enum: [north, south]}}}
  - {name: shade_screen, description: "Pull the shade cloth over the crop or fold it away.", parameters: {position: {enum: [deployed, folded], required: true}}}
  - name: climate_recipe
    description: Update the growing targets. Anything omitted stays as it is.
    parameters: {bay: *b, day_temp: {type: number}, night_temp: {type: number}, humidity: {type: integer}, co2_ppm: {type: integer}, feed_ec: {type: number}, feed_ph: {type: number, minimum: 4, maximum: 8}, lamps_on: {type: string, description: "clock time"}, lamps_off: {type: string, description: "clock time"}}
  - {name: probe, description: "Live measurement.", parameters: {metric: {enum: [air temperature, soil moisture, humidity, light], required: true}, bay: *b}}
  - {name: record_sowing, description: "Note that seed was sown.", parameters: {crop: &c {type: string, required: true}, trays: {type: integer}, bay: *b}}
  - {name: record_harvest, description: "Note what was picked.", parameters: {crop: *c, kg: {type: number}, picker: {type: string}}}
requests:
  plain: |
    Water bay 3 for 12 minutes => irrigate(bay="3", minutes=12)
    Give bay 5 200 litres => irrigate(bay="5", litres=200)
    shut the water off in 2 => stop_irrigation(bay="2")
    Fog bay 1 for 20 seconds => mist(bay="1", seconds=20)
    South vents to 35% => set_vents(percent=35, side="south")
    Fold the shade away => shade_screen(position="folded")
    I want nights at 14 in bay 4 => climate_recipe(bay="4", night_temp=14)
    What's the humidity in bay 6? => probe(metric="humidity", bay="6")
    I sowed 8 trays of pak choi, write that down => record_sowing(crop="pak choi", trays=8)
    Book 46 kg of cucumbers picked by Ruta => record_harvest(crop="cucumbers", kg=46, picker="Ruta")
    raise the co2 target to 900 => climate_recipe(co2_ppm=900)
    feed should be EC 2.4 and pH 5.8 => climate_recipe(feed_ec=2.4, feed_ph=5.8)
  bare: |
    start watering => irrigate()
    give them a misting => mist()
    stop watering => stop_irrigation()
    log a basil harvest => record_harvest(crop="basil")
  long: |
    A dripper line has burst and the path is turning into a river, kill the irrigation in bay 4 => stop_irrigation(bay="4")
    They're forecasting gales from about three o'clock, so close the vents completely. => set_vents(percent=0)
    The adviser came round and thinks we're inviting botrytis. Bring the humidity target to 70. => climate_recipe(humidity=70)
    Took all morning with the seeder jamming, but record 30 trays of lettuce sown in bay 2 => record_sowing(crop="lettuce", trays=30, bay="2")
    Those cuttings in 6 look a bit limp to me, could you fog them => mist(bay="6")
  fragment: |
    light level bay 1 => probe(metric="light", bay="1")
    vents 60 => set_vents(percent=60)
    picked: okra 7 kg => record_harvest(crop="okra", kg=7)
  heard: |
    water bay for => irrigate(bay="4")
    uh missed bay three => mist(bay="3")
    day temperature twenty four night seventeen => climate_recipe(day_temp=24, night_temp=17)
    log sewing of um sweet peas => record_sowing(crop="sweet peas")
    north vents ten percent => set_vents(percent=10, side="north")
  implied: |
    the sun's scorching the seedlings, cover them => shade_screen(position="deployed")
    how dry is the compost in bay 5 => probe(metric="soil moisture", bay="5")
    vents wide open => set_vents(percent=100)
  numbers: |
    harvested 750 grams of chillies, log it => record_harvest(crop="chillies", kg=0.75)
    irrigate bay two for three quarters of an hour => irrigate(bay="2", minutes=45)
  time: |
    grow lamps from 5am to 9pm => climate_recipe(lamps_on="5am", lamps_off="9pm")
    in bay 3 the lamps should go out at 20:30 => climate_recipe(bay="3", lamps_off="20:30")
  several: |
    water bays 1 and 2, 5 minutes each => irrigate(bay="1", minutes=5); irrigate(bay="2", minutes=5)
    shade on and vents to 80 => shade_screen(position="deployed"); set_vents(percent=80)
    log picking 12 kg aubergines and 9 kg peppers => record_harvest(crop="aubergines", kg=12); record_harvest(crop="peppers", kg=9)
    stop the water in 5 and read its soil moisture => stop_irrigation(bay="5"); probe(metric="soil moisture", bay="5")
  correction: |
    water bay 6 for 10, no, 15 minutes => irrigate(bay="6", minutes=15)
  missing: |
    note 4 trays sown => record_sowing(crop=..., trays=4) || kohlrabi => record_sowing(crop="kohlrabi", trays=4)
    adjust the north vents => set_vents(percent=..., side="north")
  follow_up: |
    how hot is bay 2 => probe(metric="air temperature", bay="2") || and 3 => probe(metric="air temperature", bay="3")
    soil moisture in bay 1 => probe(metric="soil moisture", bay="1") || give it 80 litres => irrigate(bay="1", litres=80)
  context: |
    water this bay @{bay: 5} => irrigate(bay="5")
  near_miss: |
    how many kilos did we pick last week => none
    spray bay 2 for aphids => none
    order more tomato seed => none
    are the vents open => none
  off_topic: |
    put Ruta down for Friday off => none
  absent: |
    water bay 9 => none
    east vents to 50 => none
  negated: |
    no watering in bay 3 today => none
  mention: |
    grandad did all the vents with a pole => none
  out_of_range: |
    set the feed pH to 11 => none
