language: en
tools:
  - name: sensor_value
    description: Current reading from the room sensors.
    parameters:
      quantity: {enum: [temperature, humidity, co2, radon, noise], required: true}
      room: &r {enum: [kitchen, snug, cellar, attic, scullery, bedroom]}
  - name: sensor_history
    description: Highest, lowest or mean reading over a past period.
    parameters:
      quantity: {enum: [temperature, humidity, co2, radon, noise], required: true}
      stat: {enum: [max, min, mean]}
      room: *r
      period: {type: string, description: "e.g. last night"}
  - {name: open_windows, description: "Report which windows are open. Cannot move them.", parameters: {room: *r}}
  - {name: door_state, description: "Report whether a door is shut and locked.", parameters: {door: {enum: [front, back, stable, cellar hatch]}}}
  - {name: last_motion, description: "When movement was last seen.", parameters: {room: *r}}
  - {name: who_is_home, description: "Presence of household members.", parameters: {person: {type: string}}}
  - {name: low_batteries, description: "List sensors with weak batteries.", parameters: {below_percent: {type: integer, minimum: 1, maximum: 99, default: 20}}}
  - {name: oil_level, description: "Heating oil left in the tank.", parameters: {}}
  - name: add_alert
    description: Notify when a reading crosses a limit.
    parameters:
      quantity: {enum: [temperature, humidity, co2, radon, noise], required: true}
      room: *r
      above: {type: number}
      below: {type: number}
requests:
  plain: |
    What's the radon reading in the cellar? => sensor_value(quantity="radon", room="cellar")
    Is the attic window open => open_windows(room="attic")
    When was somebody last in the scullery => last_motion(room="scullery")
    Has Siobhan got in yet? => who_is_home(person="Siobhan")
    Which sensors are under 35% battery => low_batteries(below_percent=35)
    how are we doing for oil => oil_level()
    Warn me if the attic temperature drops under 3 => add_alert(quantity="temperature", room="attic", below=3)
    peak co2 in the bedroom last night => sensor_history(quantity="co2", stat="max", room="bedroom", period="last night")
    I'd like to know the snug's humidity => sensor_value(quantity="humidity", room="snug")
    ping me when noise goes over 80 => add_alert(quantity="noise", above=80)
  bare: |
    any windows open? => open_windows()
    Who's in? => who_is_home()
    do any batteries need changing => low_batteries()
    are the doors all shut => door_state()
  long: |
    The delivery man is in the area on Friday and asked do we want a fill. How much is in the tank? => oil_level()
    I'm at the mart and Mam isn't answering her phone, when was there last movement in the kitchen? => last_motion(room="kitchen")
    It's lashing rain and I can't remember if I closed the bedroom window, can you check => open_windows(room="bedroom")
    We've forty kilos of apples stored down there, so tell me if cellar humidity ever goes above 92 => add_alert(quantity="humidity", room="cellar", above=92)
  fragment: |
    snug temp => sensor_value(quantity="temperature", room="snug")
    stable door? => door_state(door="stable")
    oil left => oil_level()
    Padraig home? => who_is_home(person="Padraig")
    attic motion => last_motion(room="attic")
  heard: |
    whats the see oh two in the kitchen => sensor_value(quantity="co2", room="kitchen")
    is the seller hatch locked => door_state(door="cellar hatch")
    em average ray don this month => sensor_history(quantity="radon", stat="mean", period="this month")
    batteries below fifteen per cent => low_batteries(below_percent=15)
  implied: |
    how damp is the scullery => sensor_value(quantity="humidity", room="scullery")
    How loud is it in the attic right now => sensor_value(quantity="noise", room="attic")
    how cold did the kitchen get yesterday => sensor_history(quantity="temperature", stat="min", room="kitchen", period="yesterday")
  numbers: |
    alert me at co2 over twelve hundred => add_alert(quantity="co2", above=1200)
    let me know if the cellar falls below minus two degrees => add_alert(quantity="temperature", room="cellar", below=-2)
    notify if bedroom humidity is under forty or over sixty five => add_alert(quantity="humidity", room="bedroom", above=65, below=40)
  time: |
    mean temperature for November => sensor_history(quantity="temperature", stat="mean", period="November")
    highest noise in the snug last Saturday => sensor_history(quantity="noise", stat="max", room="snug", period="last Saturday")
  several: |
    check the front and back doors => door_state(door="front"); door_state(door="back")
    attic temperature and humidity => sensor_value(quantity="temperature", room="attic"); sensor_value(quantity="humidity", room="attic")
    is anyone home and are there windows open => who_is_home(); open_windows()
    Are Niamh and Oisin back => who_is_home(person="Niamh"); who_is_home(person="Oisin")
  correction: |
    humidity in the attic, or no, the cellar => sensor_value(quantity="humidity", room="cellar")
  missing: |
    give me a reading from the snug => sensor_value(quantity=..., room="snug") || carbon dioxide => sensor_value(quantity="co2", room="snug")
    set up an alert for over 50 => add_alert(quantity=..., above=50)
  follow_up: |
    how warm's the bedroom => sensor_value(quantity="temperature", room="bedroom") || scullery? => sensor_value(quantity="temperature", room="scullery")
    top radon last week => sensor_history(quantity="radon", stat="max", period="last week") || and the lowest => sensor_history(quantity="radon", stat="min", period="last week")
  context: |
    how humid is this room @{room: cellar} => sensor_value(quantity="humidity", room="cellar")
  near_miss: |
    turn the cellar dehumidifier on => none
    ring Siobhan for me => none
    what's the forecast for tonight => none
    buy batteries for the sensors => none
    lock the back door => none
    close the attic window => none
    order 500 litres of oil => none
    heat the snug to 21 => none
    remove the humidity alert => none
  off_topic: |
    who won the hurling => none
  absent: |
    is the patio door shut => none
    what's the air pressure in the kitchen => none
  negated: |
    don't bother checking the oil => none
  mention: |
    the last owners never tested for radon => none
  out_of_range: |
    list batteries below 150 percent => none
