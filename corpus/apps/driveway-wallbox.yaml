language: en
tools:
  - name: charge_start
    description: start charging now
    parameters:
      car: {enum: &c [Ioniq 5, Zoe, ID.3]}
      target_pct: {type: integer, minimum: 20, maximum: 100}
      solar_only: {type: boolean}
  - name: charge_stop
    description: stop charging
    parameters: &one
      car: {enum: *c}
  - name: battery_level
    description: how full a car's battery is
    parameters: *one
  - name: charge_schedule
    description: plan recurring charging
    parameters:
      car: {enum: *c}
      days: {type: array, items: {enum: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}}
      start: {type: string, description: "time as said"}
      end: {type: string, description: "time as said"}
  - name: power_cap
    description: limit the wallbox's power
    parameters:
      watts: {type: integer, minimum: 1400, maximum: 11000, required: true}
  - name: cable_lock
    description: lock or release the cable in the wallbox
    parameters:
      locked: {type: boolean, required: true}
  - name: preheat
    description: warm a car's cabin
    parameters:
      car: {enum: *c}
      minutes: {type: integer, minimum: 1, maximum: 90}
  - name: guest_allow
    description: let someone else use the charger
    parameters:
      person: {type: string, required: true}
      kwh: {type: number, description: "energy allowance"}
  - name: guest_remove
    description: withdraw someone's use of the charger
    parameters:
      person: {type: string, required: true}
requests:
  plain: |
    Charge the Zoe to 80 => charge_start(car="Zoe", target_pct=80)
    no more charging for the Zoe, cut it => charge_stop(car="Zoe")
    I plugged in at six, how full is it now? => battery_level()
    I can't pull the cable out, release it => cable_lock(locked=False)
    lock the cable in => cable_lock(locked=True)
    charge off the solar panels and nothing else => charge_start(solar_only=True)
    Farid moved away last month, take him off the charger => guest_remove(person="Farid")
    schedule charging from 11pm to 5am => charge_schedule(start="11pm", end="5am")
  negated: |
    Don't charge the Zoe to 80 => none
    do not stop the charge => none
    preheat the ID.3, ah no, I'll walk, never mind => none
    you needn't check the battery => none
    give Farid access, hmm, actually let's not => none
  mention: |
    I charged the Zoe to 80 at the supermarket => none
    Our neighbour caps his at 3 kilowatts => none
    the cable froze in place last January => none
    we may sell the ID.3 in spring => none
    Bea preheats her car even in May => none
  correction: |
    charge the Zoe, sorry, the Ioniq 5 => charge_start(car="Ioniq 5")
    fill it to 90, no, 70 is enough => charge_start(target_pct=70)
    start charging the ID.3, wait, just tell me its level => battery_level(car="ID.3")
    lock the cable, I mean unlock => cable_lock(locked=False)
    it's not Sam I want to let use the charger, it's Noor => guest_allow(person="Noor")
    schedule it from midnight, no, from 1am => charge_schedule(start="1am")
  several: |
    battery levels for every car but the Zoe => battery_level(car="Ioniq 5"); battery_level(car="ID.3")
    stop the Zoe and start the ID.3 => charge_stop(car="Zoe"); charge_start(car="ID.3")
    let Olga, Chidi and Pete use the charger => guest_allow(person="Olga"); guest_allow(person="Chidi"); guest_allow(person="Pete")
    warm up the Ioniq but don't charge it => preheat(car="Ioniq 5")
    release the cable and lock it again => cable_lock(locked=False); cable_lock(locked=True)
    preheat all except the Ioniq for 10 minutes => preheat(car="Zoe", minutes=10); preheat(car="ID.3", minutes=10)
    stop charging, then start it back up => charge_stop(); charge_start()
    revoke Olga and Pete, Chidi stays => guest_remove(person="Olga"); guest_remove(person="Pete")
    cap at 3600 watts and charge the Zoe full => power_cap(watts=3600); charge_start(car="Zoe", target_pct=100)
  list: |
    plan charging on Tuesdays and Fridays => charge_schedule(days=["Tuesday", "Friday"])
    charge the Zoe every day except Saturday => charge_schedule(car="Zoe", days=["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Sunday"])
    weekends from 10am, regular charge => charge_schedule(days=["Saturday", "Sunday"], start="10am")
    schedule the ID.3 for all weekdays but Monday => charge_schedule(car="ID.3", days=["Tuesday", "Wednesday", "Thursday", "Friday"])
    each Sunday and Wednesday charge until 6:30 => charge_schedule(days=["Sunday", "Wednesday"], end="6:30")
  numbers: |
    limit it to seven point four kilowatts => power_cap(watts=7400)
    no more than two thousand three hundred watts => power_cap(watts=2300)
    charge it three quarters full => charge_start(target_pct=75)
    heat the cabin for a quarter of an hour => preheat(minutes=15)
    I've 300 km to drive tomorrow, get the Zoe charging => charge_start(car="Zoe")
    allow Ravi twelve and a half kilowatt hours => guest_allow(person="Ravi", kwh=12.5)
  heard: |
    charge the ionic five to eighty five => charge_start(car="Ioniq 5", target_pct=85)
    hows the battery on the eye dee three => battery_level(car="ID.3")
    stop charging the zoey => charge_stop(car="Zoe")
    pre heat the i d three um twenty minutes => preheat(car="ID.3", minutes=20)
  absent: |
    charge the ID.4 => none
    how full is the Ioniq 6 => none
    preheat the Leaf => none
    stop charging the Zafira => none
  out_of_range: |
    set the power limit to 22 kilowatts => none
    preheat the Zoe for three hours => none
  missing: |
    put a cap on the power => power_cap(watts=...) || five kilowatts => power_cap(watts=5000)
    let a guest have 20 kWh => guest_allow(person=..., kwh=20)
    kick someone off the charger => guest_remove(person=...) || Mr Lindqvist => guest_remove(person="Mr Lindqvist")
  follow_up: |
    Zoe battery? => battery_level(car="Zoe") || charge it then => charge_start(car="Zoe")
    ID.3 to 60 percent => charge_start(car="ID.3", target_pct=60) || same for the Ioniq => charge_start(car="Ioniq 5", target_pct=60)
    give Hana charger access => guest_allow(person="Hana") || undo that => guest_remove(person="Hana")
    warm the Zoe for 5 minutes => preheat(car="Zoe", minutes=5) || do that again => preheat(car="Zoe", minutes=5)
    juice up the Ioniq => charge_start(car="Ioniq 5") || that'll do, stop => charge_stop(car="Ioniq 5")
  context: |
    top this car up to 95 @{plugged_in: ID.3} => charge_start(car="ID.3", target_pct=95)
    how much has the Zoe got @{plugged_in: Ioniq 5} => battery_level(car="Zoe")
  near_miss: |
    find a fast charger near Leeds => none
    what did charging cost me last month => none
