language: en
tools:
  - name: rover.drive
    description: "Roll in a straight line."
    parameters:
      heading: {enum: [forward, backward], required: true}
      cm: {type: integer, minimum: 1, maximum: 1000, description: "Distance."}
      pace: {enum: [slow, normal, fast], default: normal}
  - name: rover.turn
    description: "Turn on the spot."
    parameters:
      side: {enum: [left, right], required: true}
      degrees: {type: integer, minimum: 1, maximum: 720}
  - name: rover.halt
    description: "Stop moving."
    parameters: {}
  - name: claw.grab
    description: "Close the claw."
    parameters: {}
  - name: claw.release
    description: "Open the claw."
    parameters: {}
  - name: voice.say
    description: "Speak some words aloud."
    parameters:
      words: {type: string, required: true}
  - name: voice.animal
    description: "Make an animal noise."
    parameters:
      animal: {enum: [bear, horse, whale, toad], required: true}
      times: {type: integer}
  - name: leds.flash
    description: "Flash the lights through a set of colours."
    parameters:
      colors: {type: array, items: {enum: [red, green, blue, yellow, purple]}}
      seconds: {type: integer}
requests:
  plain: |
    go forward => rover.drive(heading="forward")
    Back up slowly! => rover.drive(heading="backward", pace="slow")
    no no no stop you'll hit the cat => rover.halt()
    grab it => claw.grab()
    you picked up my sock, let go => claw.release()
    say do not enter => voice.say(words="do not enter")
    can you growl like a bear => voice.animal(animal="bear")
    why don't you flash your lights => leds.flash()
  negated: |
    don't go forward => none
    DON'T drop it => none
    turn left, no, nothing, I didn't mean it => none
    no bear noises, the baby's asleep => none
    don't stop! => none
  mention: |
    it went forward all by itself yesterday => none
    my cousin's robot can turn right round => none
    we saw a real horse at the farm => none
    Milo made it say a rude word => none
    if it had wings it would go so fast => none
  correction: |
    turn left, no, right => rover.turn(side="right")
    forward 30 centimetres, I mean 50 => rover.drive(heading="forward", cm=50)
    close the claw, oops, open it => claw.release()
    not a whale, a toad! => voice.animal(animal="toad")
    say hello Grandpa, no, say hello Nana => voice.say(words="hello Nana")
    flash red, wait, purple instead => leds.flash(colors=["purple"])
  several: |
    go forward 40 cm and come back the same distance => rover.drive(heading="forward", cm=40); rover.drive(heading="backward", cm=40)
    do all the animals but not the bear => voice.animal(animal="horse"); voice.animal(animal="whale"); voice.animal(animal="toad")
    open and close your claw => claw.release(); claw.grab()
    reverse without letting go => rover.drive(heading="backward")
    turn right 90, drive ahead a metre, then grab => rover.turn(side="right", degrees=90); rover.drive(heading="forward", cm=100); claw.grab()
    first say ready, then say steady, then say go => voice.say(words="ready"); voice.say(words="steady"); voice.say(words="go")
    left 45 degrees and then turn back again => rover.turn(side="left", degrees=45); rover.turn(side="right", degrees=45)
    flash the lights but don't make any noise => leds.flash()
    horse twice and whale three times => voice.animal(animal="horse", times=2); voice.animal(animal="whale", times=3)
  list: |
    flash red and blue like the police => leds.flash(colors=["red", "blue"])
    blink all the colours except yellow => leds.flash(colors=["red", "green", "blue", "purple"])
    lights go green, yellow, red for 5 seconds => leds.flash(colors=["green", "yellow", "red"], seconds=5)
    every color flashing but no red and no green => leds.flash(colors=["blue", "yellow", "purple"])
    I want purple and yellow lights => leds.flash(colors=["purple", "yellow"])
  numbers: |
    forward two and a half metres => rover.drive(heading="forward", cm=250)
    spin right one and a half times round => rover.turn(side="right", degrees=540)
    flash for a minute and a quarter => leds.flash(seconds=75)
    I'm 7 and I say go backwards fast => rover.drive(heading="backward", pace="fast")
    neigh half a dozen times => voice.animal(animal="horse", times=6)
  heard: |
    make a bare noise => voice.animal(animal="bear")
    do the um the wail sound => voice.animal(animal="whale")
    turn write thirty degrees => rover.turn(side="right", degrees=30)
    flash blew and read => leds.flash(colors=["blue", "red"])
  absent: |
    make a bee noise => none
    sound like a wolf => none
    flash pink => none
    do a goat => none
  out_of_range: |
    drive forward fifty metres => none
    turn left a thousand degrees => none
  missing: |
    say something for me => voice.say(words=...) || bananas are brilliant => voice.say(words="bananas are brilliant")
    turn 60 degrees => rover.turn(side=..., degrees=60)
    do an animal => voice.animal(animal=...) || the toad one => voice.animal(animal="toad")
  follow_up: |
    ahead 20 cm => rover.drive(heading="forward", cm=20) || again! => rover.drive(heading="forward", cm=20)
    right by 70 degrees => rover.turn(side="right", degrees=70) || undo that => rover.turn(side="left", degrees=70)
    back 15 cm => rover.drive(heading="backward", cm=15) || now the other way => rover.drive(heading="forward", cm=15)
    be a whale => voice.animal(animal="whale") || now a horse => voice.animal(animal="horse")
    zoom forward quick => rover.drive(heading="forward", pace="fast") || whoa, freeze => rover.halt()
  context: |
    say my name @{child_name: Oluwaseun} => voice.say(words="Oluwaseun")
    flash my favourite colour @{favourite_colour: green} => leds.flash(colors=["green"])
  near_miss: |
    jump over the book => none
    what do bears eat => none
