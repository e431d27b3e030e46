# Words for each kind in kinds.py: the singular ones, a bar, and the plural ones.
kinds:
  everything: "| everything, devices, things, appliances"
  light: light, bulb | lights, lighting, bulbs
  lamp: lamp | lamps
  fan: fan | fans
  switch: switch | switches
  plug: plug, outlet, socket | plugs, outlets, sockets
  cover: cover | covers, coverings
  blind: blind, shade | blinds, shades
  curtain: curtain, drape | curtains, drapes
  shutter: shutter | shutters
  awning: awning | awnings
  window: window, skylight | windows, skylights
  door: door, opener | doors
  garage: garage
  gate: gate | gates
  lock: lock, deadbolt | locks, deadbolts
  valve: valve, tap, faucet | valves, taps
  thermostat: thermostat, climate, hvac | thermostats
  heating: heat, heating, heater, radiator, furnace | heaters, radiators
  cooling: ac, a c, aircon, air con, air conditioning, air conditioner, cooling | air conditioners
  humidifier: humidifier, dehumidifier | humidifiers
  player: player, media player, media, video, movie, film, show | players, media players
  music: music, song, track, playback, podcast, audio, sound, tunes
  tv: tv, television, telly | tvs, televisions
  speaker: speaker, stereo | speakers
  vacuum: vacuum, vacuum cleaner, hoover, roomba, robovac | vacuums
  mower: mower, lawn mower, lawnmower | mowers
  scene: scene
  script: script, routine, automation
  list: list | lists
  shopping: shopping, grocery, groceries
  tasks: to do, todo, todos, task, tasks, chores
  temperature: temperature, temp, thermometer
  humidity: humidity
  battery: battery, charge | batteries
  motion: motion, movement, occupancy
  person: "| anyone, anybody, people"
# A room that has one of these names also answers to the others.
same_rooms:
  - living room, lounge, sitting room, front room
  - hall, hallway, corridor
  - office, study
  - master bedroom, main bedroom, primary bedroom
  - basement, cellar
  - garden, yard
  - back yard, backyard, back garden
  - toilet, restroom, loo, powder room
  - laundry, laundry room, utility room
  - entry, entryway, entrance, foyer
# The words of a line stand for one another in any name.
same_words:
  - back, rear
  - outside, outdoor, outdoors, exterior
  - bathroom, bath
  - master, primary
  - kids, kid, children, childrens
  - fridge, refrigerator
  - christmas, xmas
  - sprinkler, sprinklers, irrigation
words:
  # These count where a name has them, and are passed over where it does not.
  optional: smart, robot, robotic, room, area, device, sensor, level, volume, brightness, speed, position, color, colour, state, status, number, st, nd, rd, th, now, again, too, currently, current, mode, up, down
  all: all of
  here: here, in here, this room, this area
  everywhere: everywhere, house, home, apartment, flat, every room, all rooms, all the rooms
  floors: floor, storey, story, upstairs, downstairs, basement, attic
  upstairs: upstairs
  downstairs: downstairs
  outside: outside, outdoors, outdoor, out
  settings: volume, brightness, speed, position, temperature
  robot_work: floor, floors, carpet, lawn, grass, base, dock, charger, station, cleaning, vacuuming, mowing
  docking: dock, base, charger, charging, station, return
  checking_off: check off, checked off, tick off, ticked off, cross off
  running: run, start, activate, trigger, execute, launch, scene, script, routine, please, can, could, you
  unlocking: unlock, disarm
  buying: buy, shopping, grocery, groceries
  timer: timer, timers, countdown
  reaching: to
  delays: in, for, after
  later: tomorrow, o'clock, pm, p m, a m, at sunset, at sunrise, at midnight, at noon, every day, every morning, every night
  follow_up: and, also, too, as well, same, what about, how about, instead, again
  in_answers: one, ones, i, mean, meant, um, uh
  never_mind: never mind, nevermind, forget it, cancel that, nothing
sentences:
  lights: "{count} lights"
  devices: "{count} devices"
  not_there: "I can't find anything called {name}."
  nothing_can: "I can't find anything here that can do that."
  nothing_playing: Nothing is playing.
  not_playing: "{things} is not playing."
  not_later: I can only do that straight away.
  unable: "{things} can't do that."
  unavailable: "{things} is unavailable."
  out_of_range: "{things} only goes from {lowest} to {highest}."
  number_out_of_range: "That only goes from {lowest} to {highest}."
  not_on_list: "I can't find {value} on {things}."
  which_one: Which one?
  which_room: In which room?
  how_long: For how long?
  what_item: Which item?
  what_to_play: What should I play?
  what_message: What should I say?
  what_percent: To what percentage?
  what_temperature: To what temperature?
  ask_unlock: "Unlock {things}?"
  ask_open: "Open {things}?"
  ask_operate: "{things} may open a door. Go ahead?"
  ask_meant: "Do you mean {things}?"
  state: "{name} is {value}."
  all_are: "They are all {value}."
  none_is: "None of them is {value}."
  some_are: "These are {value}: {names}."
  temperature: "It is {value} degrees."
  weather: "It is {degrees} degrees and {value}."
  list_holds: "{things} has {value}."
  list_empty: "{things} is empty."
  # A language may leave out any of the rest. Its word for "done" is then said.
  turned_on: "Turned on {things}."
  turned_off: "Turned off {things}."
  opening: "Opening {things}."
  closing: "Closing {things}."
  locked: "Locked {things}."
  unlocked: "Unlocked {things}."
  set: "Set {things} to {value}."
  started: "Started {things}."
  stopped: "Stopped {things}."
  docking: "Sent {things} home."
  cleaning: "Sent {things} to clean the {value}."
  paused: "Paused {things}."
  resumed: "Resumed {things}."
  skipped: Skipped.
  went_back: Going back.
  muted: "Muted {things}."
  unmuted: "Unmuted {things}."
  louder: "Turned up {things}."
  quieter: "Turned down {things}."
  playing: "Playing {value} on {things}."
  list_add: "Added {value} to {things}."
  list_complete: "Checked off {value}."
  list_remove: "Removed {value} from {things}."
  timer_started: Timer started.
  timer_cancel: Timer cancelled.
  timer_cancel_all: All timers cancelled.
  timer_pause: Timer paused.
  timer_resume: Timer resumed.
  timer_add_time: Time added.
  timer_remove_time: Time taken off.
states: {not_home: away, home: at home, heat: heating, cool: cooling, partlycloudy: partly cloudy, clear-night: clear, lightning: stormy, lightning-rainy: stormy, snowy-rainy: sleety}
templates:
  time: "It is {{ slots.time.strftime('%H:%M') }}."
  date: "It is {{ slots.date.strftime('%A, %B') }} {{ slots.date.day }}."
  timers: >-
    {% for timer in slots.timers %}{{ timer.name | capitalize or 'The timer' }} has
    {% for count, unit in [(timer.hours_left, 'hour'), (timer.minutes_left, 'minute'), (timer.seconds_left, 'second')] if count %}
    {{ count }} {{ unit }}{{ 's' if count > 1 else '' }} {% endfor %}left. {% else %}There is no such timer.{% endfor %}
