language: en
tools:
  - name: timers.create
    description: New countdown. Give each unit as spoken.
    parameters:
      hours: {type: integer, minimum: 0, maximum: 23}
      minutes: {type: integer, minimum: 0}
      seconds: {type: integer, minimum: 0}
      name: &n {type: string, description: "The timer's name."}
  - {name: timers.extend, description: "Add time to a running countdown.", parameters: {minutes: {type: integer, required: true}, name: *n}}
  - {name: timers.shorten, description: "Take time off a running countdown.", parameters: {minutes: {type: integer, required: true}, name: *n}}
  - {name: timers.pause, description: "Hold a countdown without losing it.", parameters: {name: *n}}
  - {name: timers.remaining, description: "How long a countdown has left.", parameters: {name: *n}}
  - {name: timers.delete, description: "Discard a countdown.", parameters: {name: *n, all: {type: boolean, description: "Every timer at once."}}}
  - {name: lists.add, description: "Add one entry to a family list.", parameters: {item: {type: string, required: true}, list: &l {enum: [groceries, chores, hardware store, packing], description: "Only if the user names it."}}}
  - {name: lists.tick, description: "Mark an entry as done or bought.", parameters: {item: {type: string, required: true}, list: *l}}
  - {name: lists.read, description: "Read a list aloud.", parameters: {list: *l}}
  - {name: intercom.say, description: "Announce something through the house speakers.", parameters: {text: {type: string, required: true}, rooms: {type: array, items: {enum: [den, garage, Maya's room, Theo's room, backyard]}}}}
  - {name: reminders.create, description: "Remind someone at a given time.", parameters: {task: {type: string, required: true}, who: {type: string, description: "Omit for the speaker."}, day: {type: string}, time: {type: string}}}
requests:
  plain: |
    Set a 12 minute timer for the cookies => timers.create(minutes=12, name="cookies")
    Give the brisket another 20 minutes => timers.extend(minutes=20, name="brisket")
    Knock 3 minutes off the noodle timer => timers.shorten(minutes=3, name="noodle")
    Hold the homework timer for a sec => timers.pause(name="homework")
    How much longer on the potatoes? => timers.remaining(name="potatoes")
    Ditch the laundry timer => timers.delete(name="laundry")
    Put wood glue on the hardware store list => lists.add(item="wood glue", list="hardware store")
    Cross off swim goggles from packing => lists.tick(item="swim goggles", list="packing")
    What chores are left? => lists.read(list="chores")
    Announce pancakes are ready => intercom.say(text="pancakes are ready")
    Don't let me forget to thaw the salmon at 3 => reminders.create(task="thaw the salmon", time="3")
    I already bought the tahini, check it off => lists.tick(item="tahini")
  bare: |
    time left? => timers.remaining()
    pause timer => timers.pause()
    read me the list => lists.read()
    cancel my timer => timers.delete()
  long: |
    I poked the banana bread and it's still raw in the middle, so add 7 minutes to the timer => timers.extend(minutes=7)
    He's got his headphones on again, I bet. Say the bus leaves in five in Theo's room => intercom.say(text="the bus leaves in five", rooms=["Theo's room"])
    Everything's out of the oven and we're sitting down to eat, you can clear all the timers. => timers.delete(all=True)
    Last trip we all got burned to a crisp, so please put sunscreen on the packing list => lists.add(item="sunscreen", list="packing")
  fragment: |
    45 seconds => timers.create(seconds=45)
    tea timer 4 min => timers.create(minutes=4, name="tea")
    groceries, cilantro => lists.add(item="cilantro", list="groceries")
    timer minus 2 minutes => timers.shorten(minutes=2)
  heard: |
    ad paper towels to groceries => lists.add(item="paper towels", list="groceries")
    um timer for one hour ten minutes => timers.create(hours=1, minutes=10)
    whats on the hard wear store list => lists.read(list="hardware store")
    paws the dough timer => timers.pause(name="dough")
  implied: |
    is the quinoa timer nearly up => timers.remaining(name="quinoa")
    mow the lawn is done, on chores => lists.tick(item="mow the lawn", list="chores")
  numbers: |
    extend the roast timer by half an hour => timers.extend(minutes=30, name="roast")
    two minutes fifteen seconds for the popcorn => timers.create(minutes=2, seconds=15, name="popcorn")
  time: |
    Remind Maya to pack her clarinet on Tuesday at 7:20 => reminders.create(task="pack her clarinet", who="Maya", day="Tuesday", time="7:20")
    tomorrow remind me to call the orthodontist => reminders.create(task="call the orthodontist", day="tomorrow")
  list: |
    tell the den and the garage that Grandpa is here => intercom.say(text="Grandpa is here", rooms=["den", "garage"])
    announce lights out in Maya's and Theo's rooms => intercom.say(text="lights out", rooms=["Maya's room", "Theo's room"])
  several: |
    add limes and black beans to groceries => lists.add(item="limes", list="groceries"); lists.add(item="black beans", list="groceries")
    18 minutes for rice and 5 minutes for broccoli => timers.create(minutes=18, name="rice"); timers.create(minutes=5, name="broccoli")
    tick off butter then read what's left on groceries => lists.tick(item="butter", list="groceries"); lists.read(list="groceries")
    delete the pizza timer and announce come and eat => timers.delete(name="pizza"); intercom.say(text="come and eat")
  correction: |
    timer for 30, make that 35 minutes => timers.create(minutes=35)
  missing: |
    add something to chores => lists.add(item=..., list="chores") || clean the gutters => lists.add(item="clean the gutters", list="chores")
    put more time on the ribs => timers.extend(minutes=..., name="ribs")
  follow_up: |
    how long on the lasagna => timers.remaining(name="lasagna") || take five minutes off => timers.shorten(minutes=5, name="lasagna")
    passports on the packing list => lists.add(item="passports", list="packing") || and chargers => lists.add(item="chargers", list="packing")
  context: |
    add drywall anchors to this list @{open_list: hardware store} => lists.add(item="drywall anchors", list="hardware store")
  near_miss: |
    rename the pasta timer to sauce => none
    make a new list called birthday ideas => none
    what reminders do I have Friday => none
    sort the groceries list by aisle => none
    delete my reminder about the dentist => none
    email the grocery list to Raj => none
    turn the den speaker down => none
    preheat the oven for the cookies => none
  off_topic: |
    backyard lights on => none
  absent: |
    read the Christmas wish list => none
    announce bath time in the basement => none
  negated: |
    don't add any more soda to groceries => none
  mention: |
    Theo set nine timers yesterday just for fun => none
  out_of_range: |
    start a 48 hour timer => none
