language: en
closing: true
tools:
  - name: timer.new
    description: Start a timer.
    parameters: {name: &s {type: string}, hours: &n {type: integer}, minutes: *n, seconds: *n}
  - name: timer.adjust
    description: Add or remove time.
    parameters: {operation: {enum: [add, subtract], required: true}, name: *s, hours: *n, minutes: *n, seconds: *n}
  - name: timer.control
    description: Pause, resume or cancel a timer.
    parameters: {action: {enum: [pause, resume, cancel], required: true}, name: *s}
  - name: timer.remaining
    description: Time left on a timer.
    parameters: {name: *s}
  - name: list.add
    description: Put an item on a list.
    parameters: &l {item: {type: string, required: true}, list: {enum: [shopping, Christmas shopping, chores]}}
  - name: list.remove
    description: Take an item off a list.
    parameters: *l
  - name: player.transport
    description: Control playback.
    parameters: {command: {enum: [pause, resume, next, previous], required: true}, speaker: &p {enum: [galley, den, den soundbar]}}
  - name: player.volume_to
    description: Set the volume level.
    parameters: {level: {type: integer, required: true}, speaker: *p}
  - name: player.volume_by
    description: Louder or quieter.
    parameters: {direction: {enum: [up, down], required: true}, step: *n, speaker: *p}
  - name: weather.forecast
    description: Get the weather.
    parameters: {day: {enum: [today, tomorrow, day after tomorrow]}, town: *s}
requests:
  numbers: |
    Run a 25 minute timer named second rise => timer.new(name="second rise", minutes=25)
    I need a bone broth timer, eleven hours => timer.new(name="bone broth", hours=11)
    Can I get 35 seconds on the clock => timer.new(seconds=35)
    countdown of 2 hours 4 minutes 10 seconds => timer.new(hours=2, minutes=4, seconds=10)
    half an hour timer, go => timer.new(minutes=30)
    Give the second rise timer an extra hour => timer.adjust(operation="add", name="second rise", hours=1)
    Trim an hour from the bone broth timer => timer.adjust(operation="subtract", name="bone broth", hours=1)
    Tack 3 minutes 30 seconds onto my timer => timer.adjust(operation="add", minutes=3, seconds=30)
    take twenty seconds back off the timer => timer.adjust(operation="subtract", seconds=20)
    mac and cheese timer minus four minutes => timer.adjust(operation="subtract", name="mac and cheese", minutes=4)
    Drop the den soundbar to 14 => player.volume_to(level=14, speaker="den soundbar")
    Drop the den soundbar by 14 => player.volume_by(direction="down", step=14, speaker="den soundbar")
    five notches louder => player.volume_by(direction="up", step=5)
    crank it up to seventy => player.volume_to(level=70)
  plain: |
    Put the second rise timer on hold => timer.control(action="pause", name="second rise")
    Let the second rise timer carry on => timer.control(action="resume", name="second rise")
    Bin the mac and cheese timer => timer.control(action="cancel", name="mac and cheese")
    How's the mac and cheese timer doing? => timer.remaining(name="mac and cheese")
    How many minutes has my timer got to go? => timer.remaining()
    Unpause the countdown, please => timer.control(action="resume")
    Unpause the album, please => player.transport(command="resume")
    Hold the music in the den a sec => player.transport(command="pause", speaker="den")
    Hold the timer a sec => timer.control(action="pause")
    Jot smoked paprika on the shopping list => list.add(item="smoked paprika", list="shopping")
    Strike smoked paprika from the shopping list => list.remove(item="smoked paprika", list="shopping")
    Put slippers for Nan on the Christmas shopping list => list.add(item="slippers for Nan", list="Christmas shopping")
    Take wrapping paper off my Xmas shopping list => list.remove(item="wrapping paper", list="Christmas shopping")
    Add clean the oven to chores => list.add(item="clean the oven", list="chores")
    Could you add egg timer to the list => list.add(item="egg timer")
    Cross off AA batteries => list.remove(item="AA batteries")
    Back to the track before this on the galley speaker => player.transport(command="previous", speaker="galley")
    Will it pour in Hebden Bridge tomorrow? => weather.forecast(day="tomorrow", town="Hebden Bridge")
    What are the skies doing here the day after tomorrow? => weather.forecast(day="day after tomorrow")
    Is it raining round here? => weather.forecast()
  fragment: |
    den soundbar, next one => player.transport(command="next", speaker="den soundbar")
    one song back => player.transport(command="previous")
    quieter in here => player.volume_by(direction="down")
    galley speaker up a bit => player.volume_by(direction="up", speaker="galley")
    green tea timer status => timer.remaining(name="green tea")
    shopping list, self-raising flour => list.add(item="self-raising flour", list="shopping")
    Truro forecast => weather.forecast(town="Truro")
  heard: |
    um delete the timer called school run => timer.control(action="cancel", name="school run")
    add uh five spice powder to shopping thanks => list.add(item="five spice powder", list="shopping")
    ugh skip past this one => player.transport(command="next")
  several: |
    Add leeks to the shopping list and take off shallots => list.add(item="leeks", list="shopping"); list.remove(item="shallots", list="shopping")
    Pause the gravy timer and resume the roast potatoes one => timer.control(action="pause", name="gravy"); timer.control(action="resume", name="roast potatoes")
  correction: |
    Don't cancel the gravy timer, only pause it => timer.control(action="pause", name="gravy")
    Add two minutes to the timer, no, take two minutes off => timer.adjust(operation="subtract", minutes=2)
  missing: |
    Something needs to go on the chores list => list.add(list="chores", item=...) || descale the kettle => list.add(list="chores", item="descale the kettle")
  follow_up: |
    What's left on the flapjack timer? => timer.remaining(name="flapjack") || give it six minutes more => timer.adjust(operation="add", name="flapjack", minutes=6)
  near_miss: |
    Drop the oven to 140 => none
    Pause the tumble dryer a sec => none
    Add Marcus to my contacts => none
    Cancel my dentist appointment => none
  absent: |
    skip this track on the patio speaker => none
  negated: |
    Don't take the butter off the list => none
    please don't skip this song => none
  mention: |
    Last time a 25 minute timer was too long => none
    My sister always pauses the music to talk => none
