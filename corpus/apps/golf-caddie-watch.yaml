language: en
tools:
  - name: beginRound
    description: "Open a new scorecard."
    parameters:
      course: {type: string}
      holes: {enum: ["9", "18"]}
      tees: {enum: [red, yellow, white, blue]}
      partners: {type: array, items: {type: string}}
  - name: yardage
    description: "Distance from here to a target on this hole."
    parameters:
      target: {enum: [pin, front of green, back of green, bunker, water], x-aliases: {pin: [flag]}}
  - name: suggestClub
    description: "Recommend what to hit."
    parameters:
      yards: {type: integer, minimum: 10, maximum: 350}
      lie: {enum: [tee, fairway, rough, sand]}
  - name: enterScore
    description: "Write a hole's score."
    parameters:
      strokes: {type: integer, minimum: 1, maximum: 15, required: true}
      putts: {type: integer, minimum: 0, maximum: 8}
      hole: {type: integer, minimum: 1, maximum: 18}
      player: {type: string, description: "Omit for the wearer"}
  - name: standing
    description: "Running score."
    parameters:
      player: {type: string}
  - name: wind
    description: "Wind speed and direction."
    parameters: {}
  - name: bookTeeTime
    description: "Reserve a future start."
    parameters:
      course: {type: string}
      day: {type: string}
      time: {type: string}
      golfers: {type: integer, minimum: 1, maximum: 4}
  - name: endRound
    description: "Close and save the card."
    parameters: {}
requests:
  plain: |
    start a round at heron creek => beginRound(course="heron creek")
    how far to the flag => yardage(target="pin")
    what do i hit out of the rough => suggestClub(lie="rough")
    put me down for a five => enterScore(strokes=5)
    give anders a six => enterScore(strokes=6, player="anders")
    where's shauna at score wise => standing(player="shauna")
    What's the breeze doing? => wind()
    Get us a tee time at Royal Palms. => bookTeeTime(course="Royal Palms")
    close the card => endRound()
    We're playing 9 off the yellows, start scoring. => beginRound(holes="9", tees="yellow")
    Distance to the back edge of the green? => yardage(target="back of green")
    four with two putts => enterScore(strokes=4, putts=2)
  bare: |
    caddie new round => beginRound()
    what club => suggestClub()
    How am I scoring? => standing()
    give me a yardage => yardage()
  long: |
    it's getting dark and we're walking in so finish the round there => endRound()
    i went in it last week and i don't want to again how far's the water => yardage(target="water")
    The less said about that one the better. Mark a 9 for me on hole 7. => enterScore(strokes=9, hole=7)
    My brother-in-law is over from Perth and wants a game, so book something for Sunday. => bookTeeTime(day="Sunday")
    the flag's barely moving but the trees are what's the wind really => wind()
  fragment: |
    front of the green => yardage(target="front of green")
    wind check => wind()
    Hiro, 4 strokes => enterScore(strokes=4, player="Hiro")
  heard: |
    caddie um start eighteen wholes => beginRound(holes="18")
    which club from the fair way => suggestClub(lie="fairway")
    i make seven on this hole write please => enterScore(strokes=7)
    uh how far is the the bunker => yardage(target="bunker")
    book tea time for tomorrow => bookTeeTime(day="tomorrow")
  implied: |
    hole in one put it on the card => enterScore(strokes=1)
    i'm in the trap what should i use => suggestClub(lie="sand")
    That's us done, off to the bar. => endRound()
  numbers: |
    club for a hundred and sixty five yards => suggestClub(yards=165)
    three on the twelfth one putt => enterScore(strokes=3, putts=1, hole=12)
    Reserve a foursome at Dunmore. => bookTeeTime(course="Dunmore", golfers=4)
  time: |
    tee time next saturday at ten past eight => bookTeeTime(day="next saturday", time="ten past eight")
    Two of us want to go out at 2:20 on the 30th => bookTeeTime(golfers=2, time="2:20", day="the 30th")
  list: |
    start a card with moira and sanjay => beginRound(partners=["moira", "sanjay"])
    New round at Oakfield, white tees, with Lee, Bram and Tomoko. => beginRound(course="Oakfield", tees="white", partners=["Lee", "Bram", "Tomoko"])
    teeing off with gus from the blues => beginRound(tees="blue", partners=["gus"])
  several: |
    five for me and four for declan => enterScore(strokes=5); enterScore(strokes=4, player="declan")
    distance to the pin and the wind => yardage(target="pin"); wind()
    I took 6 on 18, then end the round. => enterScore(strokes=6, hole=18); endRound()
    front and back of the green please => yardage(target="front of green"); yardage(target="back of green")
    Running totals for Ines and Paul => standing(player="Ines"); standing(player="Paul")
  correction: |
    score five no six i forgot the penalty => enterScore(strokes=6)
  missing: |
    enter a score for walt => enterScore(player="walt", strokes=...) || eight => enterScore(strokes=8, player="walt")
    Fill in hole 3. => enterScore(hole=3, strokes=...)
  follow_up: |
    what's the club for ninety yards => suggestClub(yards=90) || and if it's in the rough => suggestClub(yards=90, lie="rough")
    Book Glen Isla for Friday => bookTeeTime(course="Glen Isla", day="Friday") || for three players => bookTeeTime(course="Glen Isla", day="Friday", golfers=3)
  context: |
    start a round here @{nearest_course: Pinar del Mar} => beginRound(course="Pinar del Mar")
  near_miss: |
    cancel saturday's tee time => none
    who's leading the masters => none
    Rent us a buggy. => none
    book me a lesson with the pro => none
  off_topic: |
    caddie text my wife i'll be late => none
  absent: |
    how far to the dogleg => none
    Start a round off the black tees. => none
  negated: |
    don't put that one on the card => none
  mention: |
    my uncle once broke seventy at troon => none
  out_of_range: |
    book one tee time for nine golfers => none
