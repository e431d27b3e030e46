language: en
tools:
  - name: logBottle
    description: "Record a bottle feed."
    parameters:
      ml: {type: integer, minimum: 5, maximum: 400}
      milk: {enum: [formula, expressed]}
      baby: {type: string, description: "Name, only if said"}
      at: {type: string}
  - name: logNursing
    description: "Record a breastfeed."
    parameters:
      side: {enum: [left, right, both]}
      minutes: {type: integer, minimum: 1, maximum: 90}
      baby: {type: string}
  - name: logDiaper
    description: "Record a change."
    parameters:
      contents: {enum: [wet, dirty, mixed, dry]}
      baby: {type: string}
      at: {type: string}
  - name: sleepStart
    description: "Mark that the baby fell asleep."
    parameters:
      baby: {type: string}
      at: {type: string}
  - name: sleepEnd
    description: "Mark that the baby woke."
    parameters:
      baby: {type: string}
      at: {type: string}
  - name: logWeight
    description: "Record a weigh-in."
    parameters:
      kg: {type: number, required: true, minimum: 1, maximum: 20}
  - name: logMilestone
    description: "Record a first."
    parameters:
      what: {type: string, required: true}
      day: {type: string}
  - name: lastTime
    description: "When something most recently happened."
    parameters:
      event: {enum: [feed, change, sleep], required: true}
      baby: {type: string}
  - name: daySummary
    description: "Totals for a day."
    parameters:
      day: {type: string}
  - name: undo
    description: "Remove the latest entry."
    parameters: {}
requests:
  plain: |
    she took ninety mils of formula => logBottle(ml=90, milk="formula")
    just nursed on the left => logNursing(side="left")
    wet nappy for otis => logDiaper(contents="wet", baby="otis")
    amina has gone down for her nap => sleepStart(baby="amina")
    he's awake now => sleepEnd()
    when did she last eat => lastTime(event="feed")
    Weighed in at 5.2 kg => logWeight(kg=5.2)
    Add a milestone: rolled over => logMilestone(what="rolled over")
    give me the totals for yesterday => daySummary(day="yesterday")
    Scratch that last entry. => undo()
    Bottle of expressed milk for Noa. => logBottle(milk="expressed", baby="Noa")
    how long since ezra was changed => lastTime(event="change", baby="ezra")
    Breastfed Luca, both sides => logNursing(side="both", baby="Luca")
  bare: |
    nino log a bottle => logBottle()
    did a nappy change => logDiaper()
    Note a breastfeed. => logNursing()
    read me the summary => daySummary()
  long: |
    it took four laps of the block in the pram but juno is finally asleep => sleepStart(baby="juno")
    i'm so tired i logged the same thing twice take the last one off => undo()
    The health visitor has just left and was very pleased. He's 6.8 kilos now. => logWeight(kg=6.8)
    I've only just taken over from my husband and she's grizzling. When was her last sleep? => lastTime(event="sleep")
    the postman rang the bell of course and now ravi's woken up => sleepEnd(baby="ravi")
  fragment: |
    dirty diaper => logDiaper(contents="dirty")
    right side twelve minutes => logNursing(side="right", minutes=12)
    Bottle, 150ml => logBottle(ml=150)
    last feed => lastTime(event="feed")
  heard: |
    nino um nursed on the write side => logNursing(side="right")
    baby is sleep now please write => sleepStart()
    mile stone uh first smile => logMilestone(what="first smile")
    shh bottle one twenty mils => logBottle(ml=120)
    the the nappy was dry => logDiaper(contents="dry")
  implied: |
    changed her it was wee and poo => logDiaper(contents="mixed")
    he's out like a light => sleepStart()
    Gave a bottle of what I pumped this morning. => logBottle(milk="expressed")
    oops that was wrong => undo()
  numbers: |
    she weighs four thousand three hundred grams => logWeight(kg=4.3)
    breastfed for half an hour => logNursing(minutes=30)
    Seven and a quarter kilos on the scales. => logWeight(kg=7.25)
  time: |
    he woke at twenty to five => sleepEnd(at="twenty to five")
    sixty mil bottle at half two => logBottle(ml=60, at="half two")
    Milestone for last Sunday, first tooth. => logMilestone(what="first tooth", day="last Sunday")
  several: |
    she's up and i changed a wet one => sleepEnd(); logDiaper(contents="wet")
    eighty mils each for ada and bo => logBottle(ml=80, baby="ada"); logBottle(ml=80, baby="bo")
    Slept from 1:10 to 2:45. => sleepStart(at="1:10"); sleepEnd(at="2:45")
    ten minutes left breast then six on the right => logNursing(side="left", minutes=10); logNursing(side="right", minutes=6)
    When were the last feed and the last change? => lastTime(event="feed"); lastTime(event="change")
  correction: |
    bottle a hundred no a hundred and ten => logBottle(ml=110)
  missing: |
    put in her new weight => logWeight(kg=...) || five point nine => logWeight(kg=5.9)
    We had a milestone today! => logMilestone(day="today", what=...)
  follow_up: |
    when did maya last feed => lastTime(event="feed", baby="maya") || and leo => lastTime(event="feed", baby="leo")
    Summary for Monday => daySummary(day="Monday") || now Tuesday => daySummary(day="Tuesday")
  context: |
    this one's asleep @{selected_twin: Freya} => sleepStart(baby="Freya")
  near_miss: |
    order more nappies in size two => none
    play a lullaby to get him to sleep => none
    Is it safe to reheat formula? => none
    log her temperature thirty seven point eight => none
  off_topic: |
    nino what time does the chemist close => none
  absent: |
    when was his last bath => none
    When did she last have tummy time? => none
  negated: |
    don't log that bottle she refused it => none
  mention: |
    my mum says i never napped as a baby => none
  out_of_range: |
    log a bottle of two litres => none
