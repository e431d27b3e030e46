language: en
tools:
  - {name: HEAT_WATER, description: "Turn on heating for the pool or the spa.", parameters: {body: &b {enum: [pool, spa], x-aliases: {spa: [hot tub, jacuzzi]}, required: true}, temp_f: {type: integer, minimum: 65, maximum: 104}, ready_by: {type: string}}}
  - {name: HEAT_OFF, description: "Stop heating.", parameters: {body: *b}}
  - {name: WATER_READING, description: "Report a water measurement.", parameters: {measure: {enum: [temperature, ph, chlorine, salt], description: "omit for a full report"}, body: {enum: [pool, spa]}}}
  - {name: FILTER_PUMP, description: "Run the circulation pump.", parameters: {rpm: {type: integer, minimum: 600, maximum: 3450}, hours: {type: number}}}
  - {name: FEATURE_ON, description: "Start a water feature.", parameters: {feature: &f {enum: [jets, bubbles, waterfall, slide, swim current], required: true}, minutes: {type: integer}}}
  - {name: FEATURE_OFF, description: "Stop a water feature.", parameters: {feature: *f}}
  - {name: COVER, description: "Move the safety cover.", parameters: {move: {enum: [open, close], required: true}}}
  - {name: UNDERWATER_LIGHT, description: "Pick the light color, or off.", parameters: {color: {enum: [white, aqua, violet, red, party, "off"], required: true}}}
  - {name: SHOCK, description: "Superchlorinate the pool.", parameters: {}}
  - {name: CLEANER_RUN, description: "Send the robot to scrub.", parameters: {surfaces: {type: array, items: {enum: [floor, walls, waterline, steps]}}}}
requests:
  plain: |
    Heat the hot tub to 102 => HEAT_WATER(body="spa", temp_f=102)
    Quit heating the pool => HEAT_OFF(body="pool")
    What's the chlorine at in the spa? => WATER_READING(measure="chlorine", body="spa")
    Run the pump at 2200 => FILTER_PUMP(rpm=2200)
    Gimme the jets for 20 minutes => FEATURE_ON(feature="jets", minutes=20)
    Shut off the waterfall => FEATURE_OFF(feature="waterfall")
    Roll the cover back => COVER(move="open")
    I want the water lit up violet => UNDERWATER_LIGHT(color="violet")
    Shock the pool => SHOCK()
    filter for 8 hours => FILTER_PUMP(hours=8)
    kids are asking for the slide => FEATURE_ON(feature="slide")
    no more bubbles please => FEATURE_OFF(feature="bubbles")
  bare: |
    how's the water => WATER_READING()
    send the robot in => CLEANER_RUN()
    start the filter pump => FILTER_PUMP()
    warm up the spa => HEAT_WATER(body="spa")
  long: |
    We had fourteen eight-year-olds in there yesterday and it's gone cloudy. Superchlorinate it. => SHOCK()
    The landscapers are about to start with the leaf blowers, so close the cover => COVER(move="close")
    My physical therapist wants me swimming every day, turn on the swim current for me => FEATURE_ON(feature="swim current")
    I just saw the gas bill and nearly fell over, turn the jacuzzi heat off => HEAT_OFF(body="spa")
    I dumped two bags in on Sunday and want to see if it did anything, what's the salt reading => WATER_READING(measure="salt")
  fragment: |
    pool 84 => HEAT_WATER(body="pool", temp_f=84)
    party lights => UNDERWATER_LIGHT(color="party")
    jets off => FEATURE_OFF(feature="jets")
  heard: |
    whats the pool pee h => WATER_READING(measure="ph", body="pool")
    spa to a hundred and one => HEAT_WATER(body="spa", temp_f=101)
    uh water fall on => FEATURE_ON(feature="waterfall")
    make the lights read => UNDERWATER_LIGHT(color="red")
    clean the the steps => CLEANER_RUN(surfaces=["steps"])
  implied: |
    is the pool warm enough to swim => WATER_READING(measure="temperature", body="pool")
    there's sand all over the bottom => CLEANER_RUN(surfaces=["floor"])
    pump at top speed => FILTER_PUMP(rpm=3450)
  numbers: |
    eighteen hundred rpm for two and a half hours => FILTER_PUMP(rpm=1800, hours=2.5)
    waterfall for an hour => FEATURE_ON(feature="waterfall", minutes=60)
  time: |
    have the spa hot by 8:30 => HEAT_WATER(body="spa", ready_by="8:30")
    pool at 86 by Saturday noon => HEAT_WATER(body="pool", temp_f=86, ready_by="Saturday noon")
  list: |
    scrub walls and waterline => CLEANER_RUN(surfaces=["walls", "waterline"])
    robot should do floor, steps, walls => CLEANER_RUN(surfaces=["floor", "steps", "walls"])
  several: |
    jets and bubbles on => FEATURE_ON(feature="jets"); FEATURE_ON(feature="bubbles")
    slide off, lights off, cover closed => FEATURE_OFF(feature="slide"); UNDERWATER_LIGHT(color="off"); COVER(move="close")
    shock it then run the pump 12 hours => SHOCK(); FILTER_PUMP(hours=12)
    stop heating both => HEAT_OFF(body="pool"); HEAT_OFF(body="spa")
    check ph and chlorine => WATER_READING(measure="ph"); WATER_READING(measure="chlorine")
  correction: |
    lights white, eh, make it aqua => UNDERWATER_LIGHT(color="aqua")
  missing: |
    heat it to 90 => HEAT_WATER(body=..., temp_f=90) || the pool => HEAT_WATER(body="pool", temp_f=90)
    change the light color => UNDERWATER_LIGHT(color=...)
  follow_up: |
    spa temp? => WATER_READING(measure="temperature", body="spa") || get it to 100 => HEAT_WATER(body="spa", temp_f=100)
    start the swim current => FEATURE_ON(feature="swim current") || okay I'm beat, stop => FEATURE_OFF(feature="swim current")
  context: |
    heat this to 99 @{body: spa} => HEAT_WATER(body="spa", temp_f=99)
  near_miss: |
    drain the spa => none
    is the cover closed => none
    buy chlorine tablets => none
    how many laps did I swim => none
  off_topic: |
    fire up the grill => none
  absent: |
    turn on the fog machine => none
    pool lights yellow => none
  negated: |
    don't shock it while they're swimming => none
  mention: |
    the Garcias heat theirs all winter => none
  out_of_range: |
    hot tub to 115 => none
