language: en
tools:
  - name: ohm_current
    description: I from V and R
    parameters:
      volts: {type: number, required: true}
      ohms: {type: number, required: true}
  - name: ohm_voltage
    description: V from I and R
    parameters:
      amps: {type: number, required: true}
      ohms: {type: number, required: true}
  - name: combine_resistors
    description: equivalent resistance of a network
    parameters:
      ohms: {type: array, items: {type: number}, required: true}
      wiring: {enum: [series, parallel], required: true}
  - name: divider
    description: output of a voltage divider
    parameters:
      vin: {type: number, required: true}
      r_top: {type: number, required: true, description: ohms}
      r_bottom: {type: number, required: true, description: ohms}
  - name: rc_cutoff
    description: corner frequency of an RC filter
    parameters:
      ohms: {type: number, required: true}
      nanofarads: {type: number, required: true}
  - name: led_resistor
    description: dropper resistor for an LED
    parameters:
      supply_v: {type: number, required: true}
      forward_v: {type: number, required: true}
      milliamps: {type: number, default: 20}
  - name: decode_bands
    description: resistor value from its stripes
    parameters:
      colours: {type: array, required: true, items: {enum: [black, brown, red, orange, yellow, green, blue, violet, grey, white, gold, silver]}}
  - name: battery_life
    description: run time on one charge
    parameters:
      capacity_mah: {type: number, required: true}
      load_ma: {type: number, required: true}
      efficiency: {type: number, minimum: 0, maximum: 1, description: fraction}
  - name: cable_drop
    description: voltage lost along a wire
    parameters:
      awg: {type: integer, minimum: 0, maximum: 40, required: true}
      metres: {type: number, required: true}
      amps: {type: number, required: true}
      metal: {enum: [copper, aluminium]}
requests:
  plain: |
    What current flows with 12 V across 330 ohms? => ohm_current(volts=12, ohms=330)
    56 ohm load on a -15 V rail, how many amps => ohm_current(volts=-15, ohms=56)
    voltage over a 0.02 ohm shunt carrying 35 A => ohm_voltage(amps=35, ohms=0.02)
    divider from 24 V, 910 on top and 130 below => divider(vin=24, r_top=910, r_bottom=130)
    R to ground is 680, upper one 470, input 5 V. What comes out? => divider(vin=5, r_top=470, r_bottom=680)
    corner frequency for 820 ohms and 47 nF => rc_cutoff(ohms=820, nanofarads=47)
    Which resistor for a 2.1 V LED on 9 volts? => led_resistor(supply_v=9, forward_v=2.1)
    5 V supply, LED drops 3.2, I want 8 mA => led_resistor(supply_v=5, forward_v=3.2, milliamps=8)
    how long will 2600 mAh last at 145 mA => battery_life(capacity_mah=2600, load_ma=145)
    runtime drawing 60 mA from an 850 mAh cell through an 88% efficient regulator => battery_life(capacity_mah=850, load_ma=60, efficiency=0.88)
    loss in 18 m of 14 AWG at 11 amps => cable_drop(awg=14, metres=18, amps=11)
    90 A down 42 metres of aluminum 2 gauge, what's the drop => cable_drop(awg=2, metres=42, amps=90, metal="aluminium")
    how much volt I need for push 1.5 A in 8 ohm => ohm_voltage(amps=1.5, ohms=8)
    220 nF with 150 ohm, where does it roll off => rc_cutoff(ohms=150, nanofarads=220)
    I don't want to blow this LED: Vf 1.8, running off 3.3 => led_resistor(supply_v=3.3, forward_v=1.8)
  long: |
    I'm leaving a sensor in a beehive 40 km away and would rather not drive out weekly. It averages 0.7 mA and the pack is 3400 mAh, so how long have I got? => battery_life(capacity_mah=3400, load_ma=0.7)
    The fridge in the camper keeps cutting out and I suspect the wiring from 1998. It's 7.5 m of 16 AWG carrying 6 A. How much am I losing? => cable_drop(awg=16, metres=7.5, amps=6)
    I pulled a heating element out of an old kettle and it measures 26.5 ohms. What'll it draw on 230 volts? => ohm_current(volts=230, ohms=26.5)
  fragment: |
    48 V, 120 Ω, current? => ohm_current(volts=48, ohms=120)
  heard: |
    current for six volts and forty seven homes => ohm_current(volts=6, ohms=47)
    what resistor is read read brown => decode_bands(colours=["red", "red", "brown"])
  implied: |
    total for a 75 and a 180 ohm chained end to end => combine_resistors(ohms=[75, 180], wiring="series")
    divider on 18 V with both resistors 560 => divider(vin=18, r_top=560, r_bottom=560)
  numbers: |
    cutoff of 4.7k with 2.2 µF => rc_cutoff(ohms=4700, nanofarads=2200)
    drop across 10 kilohms at 350 microamps => ohm_voltage(amps=0.00035, ohms=10000)
    a 7 Ah battery feeding a quarter amp lasts how long => battery_life(capacity_mah=7000, load_ma=250)
    RC corner, one megohm, 330 pF => rc_cutoff(ohms=1000000, nanofarads=0.33)
    800 millivolts into 2k2, what's the current => ohm_current(volts=0.8, ohms=2200)
  list: |
    100, 220 and 470 in parallel => combine_resistors(ohms=[100, 220, 470], wiring="parallel")
    series total of 1k, 3.3k, 15k and 68 ohms => combine_resistors(ohms=[1000, 3300, 15000, 68], wiring="series")
    three 8 ohm speakers paralleled make what => combine_resistors(ohms=[8, 8, 8], wiring="parallel")
    stripes are yellow, violet, orange, gold => decode_bands(colours=["yellow", "violet", "orange", "gold"])
    This one goes blue gray black red brown, what is it? => decode_bands(colours=["blue", "grey", "black", "red", "brown"])
  several: |
    390 and 620 both in series and in parallel => combine_resistors(ohms=[390, 620], wiring="series"); combine_resistors(ohms=[390, 620], wiring="parallel")
    current through 150 ohms at 3.3, 5 and 12 volts => ohm_current(volts=3.3, ohms=150); ohm_current(volts=5, ohms=150); ohm_current(volts=12, ohms=150)
    I'm building a model traffic light on 6 V. The red LED drops 1.9, the amber 2.05 and the green 2.2. What resistor does each need? => led_resistor(supply_v=6, forward_v=1.9); led_resistor(supply_v=6, forward_v=2.05); led_resistor(supply_v=6, forward_v=2.2)
    30 m at 16 A: drop with 10 AWG versus 12 => cable_drop(awg=10, metres=30, amps=16); cable_drop(awg=12, metres=30, amps=16)
    with 10k, cutoffs for 10 nF and 68 nF => rc_cutoff(ohms=10000, nanofarads=10); rc_cutoff(ohms=10000, nanofarads=68)
    decode brown black yellow and also green blue red => decode_bands(colours=["brown", "black", "yellow"]); decode_bands(colours=["green", "blue", "red"])
    My tracker has a 1200 mAh cell. Asleep it takes 0.05 mA. Transmitting it takes 180. Give me the run time for each case. => battery_life(capacity_mah=1200, load_ma=0.05); battery_life(capacity_mah=1200, load_ma=180)
    100k over 47k divider, output at 4.2 V in and at 3.0 V in => divider(vin=4.2, r_top=100000, r_bottom=47000); divider(vin=3.0, r_top=100000, r_bottom=47000)
    volts for 2 A in 4.7 ohms, and amps for 9 V on 27 ohms => ohm_voltage(amps=2, ohms=4.7); ohm_current(volts=9, ohms=27)
    copper against aluminium for 60 metres of 4 AWG at 50 amps => cable_drop(awg=4, metres=60, amps=50, metal="copper"); cable_drop(awg=4, metres=60, amps=50, metal="aluminium")
    Last checks on the pedal. The input filter is 33k and 100 nF, so get its corner. The indicator is a 2 V LED on 9 V at 3 mA. And the whole thing pulls 14 mA from a 550 mAh battery, how long will that go? => rc_cutoff(ohms=33000, nanofarads=100); led_resistor(supply_v=9, forward_v=2, milliamps=3); battery_life(capacity_mah=550, load_ma=14)
    across a 250 ohm resistor, what do 4 mA and 20 mA give => ohm_voltage(amps=0.004, ohms=250); ohm_voltage(amps=0.02, ohms=250)
  correction: |
    82 and 39 in series, I mean parallel => combine_resistors(ohms=[82, 39], wiring="parallel")
  missing: |
    size an LED resistor for 24 volts => led_resistor(supply_v=24, forward_v=...) || it drops 2.9 => led_resistor(supply_v=24, forward_v=2.9)
    voltage drop on 25 m of 18 gauge => cable_drop(awg=18, metres=25, amps=...)
  follow_up: |
    battery life for 500 mAh at 22 mA => battery_life(capacity_mah=500, load_ma=22) || assume 80% efficiency => battery_life(capacity_mah=500, load_ma=22, efficiency=0.8)
    divide 10 V with 300 top, 200 bottom => divider(vin=10, r_top=300, r_bottom=200) || swap the resistors => divider(vin=10, r_top=200, r_bottom=300)
  context: |
    current through this at 7.4 V @{selected resistor: 510 ohm} => ohm_current(volts=7.4, ohms=510)
  near_miss: |
    order a hundred 10k resistors => none
    autoroute my PCB => none
    what's the pinout of a 555 => none
    how much battery has my phone got => none
  off_topic: |
    find a recipe for dal => none
  absent: |
    decode pink, turquoise, beige => none
    drop over 5 m of 20 AWG nichrome at 2 A => none
  negated: |
    don't bother working out the divider => none
  mention: |
    I melted a breadboard with a car battery once => none
  out_of_range: |
    loss in 3 m of 65 AWG at 1 amp => none
