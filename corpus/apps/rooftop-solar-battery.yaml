language: en
tools:
  - {name: get_live_power, description: "Watts flowing at this moment.", parameters: {flow: &f {enum: [solar, house, grid import, grid export]}}}
  - {name: get_energy_total, description: "Kilowatt hours over a past period.", parameters: {flow: *f, period: {type: string, description: "As spoken, e.g. last week"}}}
  - {name: get_solar_forecast, description: "Expected generation.", parameters: {day: {type: string}}}
  - {name: get_battery_level, description: "Charge in the home battery.", parameters: {}}
  - {name: set_backup_reserve, description: "Share of the home battery held back for outages.", parameters: {percent: &p {type: integer, minimum: 0, maximum: 100, required: true}}}
  - {name: charge_battery_from_grid, description: "Force the home battery to fill from the mains.", parameters: {target_percent: &t {type: integer, minimum: 10, maximum: 100}, start: {type: string}, end: {type: string}}}
  - {name: set_operating_mode, description: "Overall strategy of the inverter.", parameters: {mode: {enum: [self_use, time_of_use, max_export, off_grid], required: true}}}
  - {name: start_car_charging, description: "Charge the electric car.", parameters: {target_percent: *t, amps: {type: integer, minimum: 6, maximum: 32}, solar_only: {type: boolean}}}
  - {name: stop_car_charging, description: "Stop charging the car.", parameters: {}}
  - {name: export_report, description: "Email a spreadsheet of readings between two dates.", parameters: {from_date: &d {type: string, format: date, required: true}, to_date: *d}}
requests:
  plain: |
    What are the panels making right now? => get_live_power(flow="solar")
    How much did we export yesterday => get_energy_total(flow="grid export", period="yesterday")
    Will we generate much on Sunday? => get_solar_forecast(day="Sunday")
    How full is the home battery => get_battery_level()
    Hold back 30% for blackouts => set_backup_reserve(percent=30)
    Top the house battery up from the grid to 90 => charge_battery_from_grid(target_percent=90)
    Go to time of use mode => set_operating_mode(mode="time_of_use")
    Charge the car to 80 => start_car_charging(target_percent=80)
    That's enough for the car => stop_car_charging()
    i want know house consumption for last month => get_energy_total(flow="house", period="last month")
    put 16 amps into the EV => start_car_charging(amps=16)
    are we pulling anything from the grid at the moment => get_live_power(flow="grid import")
  bare: |
    charge the car => start_car_charging()
    solar forecast => get_solar_forecast()
    show live power => get_live_power()
    force charge the home battery => charge_battery_from_grid()
  long: |
    There's a cyclone warning and we lost power for two days last time. Put the reserve up to 100. => set_backup_reserve(percent=100)
    I'm not driving anywhere until Thursday so there's no rush, charge the car off sunshine only => start_car_charging(solar_only=True)
    My neighbour keeps bragging about his system. What did our panels produce this year? => get_energy_total(flow="solar", period="this year")
    The feed-in price has gone through the roof this afternoon, switch to max export => set_operating_mode(mode="max_export")
    I need to unplug and leave in a minute, so end the car's charge => stop_car_charging()
  fragment: |
    battery % => get_battery_level()
    reserve 15 => set_backup_reserve(percent=15)
    house load now => get_live_power(flow="house")
  heard: |
    self youse mode => set_operating_mode(mode="self_use")
    uh charge the car at twenty four amps => start_car_charging(amps=24)
    sola forecast for tomorrow => get_solar_forecast(day="tomorrow")
    how much did we. import last night => get_energy_total(flow="grid import", period="last night")
    back up reserve forty five => set_backup_reserve(percent=45)
  implied: |
    disconnect us from the mains => set_operating_mode(mode="off_grid")
    fill the car right up => start_car_charging(target_percent=100)
    are we selling any power just now => get_live_power(flow="grid export")
  numbers: |
    keep a quarter of the battery for emergencies => set_backup_reserve(percent=25)
    get the car to three quarters => start_car_charging(target_percent=75)
  time: |
    grid charge the battery between 2am and 5am => charge_battery_from_grid(start="2am", end="5am")
    email me the readings from 1 March 2025 to 31 May 2025 => export_report(from_date="2025-03-01", to_date="2025-05-31")
    spreadsheet for all of 2024 please => export_report(from_date="2024-01-01", to_date="2024-12-31")
    start filling the home battery from the grid at midnight => charge_battery_from_grid(start="midnight")
  several: |
    battery level and tomorrow's forecast => get_battery_level(); get_solar_forecast(day="tomorrow")
    stop the car and grid charge the house battery => stop_car_charging(); charge_battery_from_grid()
    import and export totals for June => get_energy_total(flow="grid import", period="June"); get_energy_total(flow="grid export", period="June")
    self use mode with a 20 percent reserve => set_operating_mode(mode="self_use"); set_backup_reserve(percent=20)
  correction: |
    car to 90, actually 70 will do => start_car_charging(target_percent=70)
  missing: |
    change the outage reserve => set_backup_reserve(percent=...) || half => set_backup_reserve(percent=50)
    send a spreadsheet starting 10 January 2026 => export_report(from_date="2026-01-10", to_date=...)
  follow_up: |
    solar total last week => get_energy_total(flow="solar", period="last week") || and what the house used? => get_energy_total(flow="house", period="last week")
    expected generation Friday => get_solar_forecast(day="Friday") || Saturday? => get_solar_forecast(day="Saturday")
  context: |
    how much is stored in the battery @{screen: car charger} => get_battery_level()
  near_miss: |
    get someone to clean the panels => none
    switch me to a cheaper energy supplier => none
    find a public charger near me => none
    preheat the car => none
  off_topic: |
    add bananas to the list => none
  absent: |
    what's the wind turbine making => none
    put the inverter in holiday mode => none
  negated: |
    don't charge the car tonight => none
  mention: |
    if we'd had more roof we'd have got twenty panels => none
  out_of_range: |
    charge the car at 63 amps => none
