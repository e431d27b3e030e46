language: en
tools:
  - name: find_vehicle
    description: "Nearest bikes or scooters that are free to take."
    parameters:
      near: {type: string, description: "Street or place; current position if absent."}
      kind: {enum: [pedal_bike, e_bike, cargo_bike, scooter]}
      count: {type: integer, minimum: 1, maximum: 4}
      min_battery: {type: integer, minimum: 0, maximum: 100, description: "percent"}
  - name: find_dock
    description: "Nearest empty docks for returning a bike."
    parameters:
      near: {type: string}
  - name: hold_vehicle
    description: "Keep a vehicle from being taken while the rider walks to it."
    parameters:
      vehicle_id: {type: string}
      minutes: {type: integer, minimum: 1, maximum: 30}
  - name: unlock
    description: "Unlock a vehicle and begin riding."
    parameters:
      vehicle_id: {type: string, required: true}
  - name: pause_ride
    description: "Lock up briefly while keeping the rental."
    parameters: {}
  - name: end_ride
    description: "Finish the rental and stop the charges."
    parameters: {}
  - name: report_defect
    description: "Flag a faulty vehicle."
    parameters:
      parts: {type: array, items: {enum: [brakes, tyre, chain, saddle, lights, bell]}}
      vehicle_id: {type: string}
  - name: choose_plan
    description: "Subscribe to a pricing plan."
    parameters:
      plan: {enum: [pay_as_you_go, day_pass, monthly, annual], required: true}
      promo_code: {type: string}
  - name: ride_stats
    description: "Distance and spending so far."
    parameters:
      span: {enum: [today, week, month, all_time]}
requests:
  plain: |
    Are there any e-bikes near Vondelpark? => find_vehicle(kind="e_bike", near="Vondelpark")
    Where can I drop this off near the library? => find_dock(near="library")
    Unlock 40417 => unlock(vehicle_id="40417")
    hold bike 2291 for 10 minutes => hold_vehicle(vehicle_id="2291", minutes=10)
    The brakes on 7730 don't work => report_defect(parts=["brakes"], vehicle_id="7730")
    Put me on the annual plan with code SPRING30 => choose_plan(plan="annual", promo_code="SPRING30")
    How far have I cycled this month? => ride_stats(span="month")
    I want a scooter with at least 60% charge => find_vehicle(kind="scooter", min_battery=60)
    we need 3 bikes of any sort => find_vehicle(count=3)
    I'm done riding => end_ride()
  bare: |
    Is there anything around I can ride? => find_vehicle()
    I need somewhere to return this bike. => find_dock()
    Can you hold one for me? => hold_vehicle()
    something's wrong with this bike => report_defect()
    Let's see my stats => ride_stats()
    pause my rental => pause_ride()
    find me some wheels => find_vehicle()
  long: |
    I've been trying to get fitter and I'm curious whether it adds up. How far did I ride this week? => ride_stats(span="week")
    It's far too nice a day to go underground. See if there's something I can hop on. => find_vehicle()
    The tram's broken down and I'm due at work in twenty minutes. What's available by Rembrandtplein? => find_vehicle(near="Rembrandtplein")
    I've bought a ridiculous houseplant and there's no way I can carry it. Is a cargo bike free anywhere? => find_vehicle(kind="cargo_bike")
    Every slot at this station is taken and the clock is ticking. Where else can I leave it? => find_dock()
    I'm just popping into the bakery and I don't want anyone riding off on it. Lock it but keep it mine. => pause_ride()
    Somebody always grabs the last one while I'm on the stairs, so reserve 5518 for me. => hold_vehicle(vehicle_id="5518")
    The camera won't read the sticker because it's been scratched. The number is 90362, can you open it? => unlock(vehicle_id="90362")
    I've been using these nearly every day since selling the car. I think it's time I went monthly. => choose_plan(plan="monthly")
    I parked it ten minutes ago but the app still seems to be charging me. Please finish the trip. => end_ride()
  fragment: |
    docks Centraal => find_dock(near="Centraal")
    day pass pls => choose_plan(plan="day_pass")
    today's distance => ride_stats(span="today")
  heard: |
    any uh ee bikes about => find_vehicle(kind="e_bike")
    the breaks are squealing on this one => report_defect(parts=["brakes"])
    keep it for me for like five minutes => hold_vehicle(minutes=5)
    peddle bike near dam square => find_vehicle(kind="pedal_bike", near="dam square")
  implied: |
    I've got a puncture => report_defect(parts=["tyre"])
    find me an ordinary bike, no motor => find_vehicle(kind="pedal_bike")
    how much have I spent since I joined => ride_stats(span="all_time")
  numbers: |
    a scooter that's at least three quarters charged => find_vehicle(kind="scooter", min_battery=75)
    reserve 1184 for a quarter of an hour => hold_vehicle(vehicle_id="1184", minutes=15)
  list: |
    chain's off, saddle is loose and the lights are dead => report_defect(parts=["chain", "saddle", "lights"])
    report the bell and tyre on 3056 => report_defect(parts=["bell", "tyre"], vehicle_id="3056")
  several: |
    unlock 6601 and 6602 => unlock(vehicle_id="6601"); unlock(vehicle_id="6602")
    End my ride, report the chain, and find me another e-bike => end_ride(); report_defect(parts=["chain"]); find_vehicle(kind="e_bike")
    I need something to ride near Westerpark and a dock near Artis => find_vehicle(near="Westerpark"); find_dock(near="Artis")
  correction: |
    end the ride, no wait, only pause it => pause_ride()
  missing: |
    unlock this scooter => unlock(vehicle_id=...) || S-208 => unlock(vehicle_id="S-208")
    I want to switch plans => choose_plan(plan=...)
  follow_up: |
    scooters near the stadium => find_vehicle(kind="scooter", near="stadium") || e-bikes then => find_vehicle(kind="e_bike", near="stadium")
    hold 8874 => hold_vehicle(vehicle_id="8874") || I'm here now, open it => unlock(vehicle_id="8874")
  context: |
    start riding this one @{scanned_id: 31975} => unlock(vehicle_id="31975")
  near_miss: |
    My own bike needs a service, can you book it into a repair shop? => none
    I'd like to buy a helmet => none
    give me a quiet cycle route to the beach => none
    I was overcharged on Tuesday, refund that ride => none
    unlock my front door => none
  off_topic: |
    when is Diwali this year => none
  absent: |
    is there a tandem nearby => none
    sign me up to the weekly plan => none
  negated: |
    don't end the ride, I'm only at a red light => none
  mention: |
    I saw one of your bikes being fished out of the canal on the news => none
  out_of_range: |
    hold it for 90 minutes => none
