language: en
tools:
  - name: spots_nearby
    description: find car parks with free spaces
    parameters:
      near: {type: string}
      covered: {type: boolean}
      ev_charger: {type: boolean}
      accessible: {type: boolean, description: "disabled bays"}
      max_hourly: {type: number, description: "price cap per hour"}
  - name: prebook
    description: reserve a space ahead of time in a car park
    parameters:
      car_park: {type: string}
      day: {type: string}
      start: {type: string}
      end: {type: string}
  - name: meter_start
    description: start paying for street parking now
    parameters:
      zone: {type: string, description: "code on the sign"}
      mins: {type: integer, minimum: 10, maximum: 480}
      plate: {type: string}
  - name: meter_extend
    description: add time to the running session
    parameters:
      mins: {type: integer, minimum: 5, maximum: 240}
  - name: meter_stop
    description: end the running session
    parameters: {}
  - name: meter_left
    description: time remaining on the session
    parameters: {}
  - name: where_parked
    description: show where the car was left
    parameters: {}
  - name: fine_pay
    description: pay a parking penalty
    parameters:
      notice: {type: string, required: true, description: "penalty notice number"}
  - name: fine_appeal
    description: contest a parking penalty
    parameters:
      notice: {type: string}
      grounds: {enum: [already_paid, unclear_signs, broken_meter, vehicle_stolen, medical]}
  - name: permit_buy
    description: buy a street permit
    parameters:
      kind: {enum: [resident, visitor, trade]}
      plate: {type: string}
  - name: vehicle_add
    description: save a vehicle to the account
    parameters:
      plate: {type: string, required: true}
      nickname: {type: string}
requests:
  plain: |
    Where can I park near the cathedral? => spots_nearby(near="cathedral")
    Start parking in zone 4471 => meter_start(zone="4471")
    put another 20 minutes on => meter_extend(mins=20)
    How long have I got left? => meter_left()
    Pay penalty WM5520931 => fine_pay(notice="WM5520931")
    I need a visitor permit for LD19 XKP => permit_buy(kind="visitor", plate="LD19 XKP")
    save YR70 HNB as Blue Van => vehicle_add(plate="YR70 HNB", nickname="Blue Van")
    I can't remember where I left the car => where_parked()
    reserve me a bay at Castle Mall => prebook(car_park="Castle Mall")
  bare: |
    I've parked, begin my session => meter_start()
    I need somewhere to park => spots_nearby()
    Can I book a space in advance? => prebook()
    start the meter => meter_start()
    top up my parking a bit => meter_extend()
    I'd like to challenge a ticket. => fine_appeal()
    how do I get a permit, I want one => permit_buy()
  long: |
    We've come out of a different exit and all these streets look the same. Where did I put the car? => where_parked()
    I don't know this town at all and I've got someone on my bumper. Just find me a space. => spots_nearby()
    I've been round this block four times and I'm going to miss the start. Is there anything by the Playhouse? => spots_nearby(near="Playhouse")
    The dentist is running behind and I haven't even been called in, so add 45 minutes. => meter_extend(mins=45)
    That was quicker than I expected and I'm back at the car. No point paying for more. => meter_stop()
    I came back to a ticket on the windscreen even though the machine was out of order. I want to fight it. => fine_appeal(grounds="broken_meter")
    We've just moved into the street and the wardens are merciless. Please get me a resident permit. => permit_buy(kind="resident")
    Town will be heaving with the Christmas market on, so reserve me a space for Saturday. => prebook(day="Saturday")
    They've just offered us dessert and I'm tempted. Is my parking about to run out? => meter_left()
    Fair enough, I was on a double yellow. Just pay BX100274 before it doubles. => fine_pay(notice="BX100274")
  fragment: |
    covered parking Docklands => spots_nearby(covered=True, near="Docklands")
    zone 208, 30 min => meter_start(zone="208", mins=30)
    my car's location => where_parked()
  heard: |
    okay um stop the parking => meter_stop()
    park for ninety minutes please => meter_start(mins=90)
    any where near the hospital under two pounds an hour => spots_nearby(near="hospital", max_hourly=2)
  implied: |
    find a car park where I can plug in => spots_nearby(ev_charger=True)
    I have a blue badge, where's a suitable space near Kew? => spots_nearby(accessible=True, near="Kew")
    it's about to hail, find parking with a roof => spots_nearby(covered=True)
  numbers: |
    pay for two and a half hours in zone C12 => meter_start(mins=150, zone="C12")
    extend by a quarter of an hour => meter_extend(mins=15)
  time: |
    Hold a space at Riverside from 8am till 6pm on Monday => prebook(car_park="Riverside", start="8am", end="6pm", day="Monday")
    prebook parking tomorrow until midnight => prebook(day="tomorrow", end="midnight")
  several: |
    End this session and start one in zone 9930 => meter_stop(); meter_start(zone="9930")
    add KN22 OPE to my account and buy it a trade permit => vehicle_add(plate="KN22 OPE"); permit_buy(kind="trade", plate="KN22 OPE")
    where's my car and how much time is on it => where_parked(); meter_left()
  correction: |
    Don't pay notice HC4409, appeal it, the signs were unreadable => fine_appeal(notice="HC4409", grounds="unclear_signs")
  missing: |
    I've got a fine to pay => fine_pay(notice=...) || TT778120 => fine_pay(notice="TT778120")
    register my new car => vehicle_add(plate=...)
  follow_up: |
    car parks near the marina => spots_nearby(near="marina") || with a charger => spots_nearby(near="marina", ev_charger=True)
  context: |
    pay for an hour here @{zone: 6125} => meter_start(mins=60, zone="6125")
  near_miss: |
    pay the congestion charge for today => none
    Where's the nearest car wash? => none
    I'd like to rent out my driveway while I'm at work => none
    delete the old Fiesta from my vehicles => none
    my car has been clamped, get someone to release it => none
  off_topic: |
    add oat milk to the shopping => none
  absent: |
    buy a student permit => none
  negated: |
    don't stop the meter, I'm only dropping off the bags => none
  mention: |
    parking on this road used to be free => none
  out_of_range: |
    extend my session by 600 minutes => none
