language: en
tools:
  - name: callFamily
    description: "Rings one of the approved grown-ups."
    parameters:
      who: {enum: [Mum, Dad, Grandma, Grandpa, Childminder], required: true, x-aliases: {Mum: [mom, mummy], Dad: [daddy], Grandma: [granny, nana]}}
      video: {type: boolean, default: false}
  - name: messageFriend
    description: "Sends a short message to a friend's watch."
    parameters:
      friend: {type: string, required: true}
      says: {type: string}
      sticker: {enum: [heart, star, dinosaur, rainbow, football]}
  - name: askForPickup
    description: "Tells the parents that the child wants collecting."
    parameters:
      place: {type: string}
      time: {type: string}
  - name: timetable
    description: "Says which school lessons are when."
    parameters:
      day: {type: string}
      subject: {type: string}
  - name: addHomework
    description: "Writes down homework."
    parameters:
      subject: {type: string}
      due: {type: string}
  - name: finishChore
    description: "Ticks off a job at home to earn stars."
    parameters:
      chore: {type: string, required: true}
  - name: starBalance
    description: "How many reward stars have been earned."
    parameters: {}
  - name: stepsToday
    description: "Step count so far."
    parameters: {}
  - name: countdown
    description: "Runs a timer."
    parameters:
      minutes: {type: integer, minimum: 1, maximum: 60, required: true}
  - name: petCare
    description: "Looks after the virtual pet."
    parameters:
      action: {enum: [feed, wash, play, sleep], required: true}
requests:
  plain: |
    i wanna talk to daddy => callFamily(who="Dad")
    tell zainab see you at break => messageFriend(friend="zainab", says="see you at break")
    send theo a dinosaur => messageFriend(friend="theo", sticker="dinosaur")
    can someone come get me from the skate park => askForPickup(place="skate park")
    when do i have art => timetable(subject="art")
    i got geography homework => addHomework(subject="geography")
    Tick off tidy bedroom => finishChore(chore="tidy bedroom")
    How many stars have I got? => starBalance()
    how much steps did i do => stepsToday()
    Video call Granny! => callFamily(who="Grandma", video=True)
    i want to play with my pet => petCare(action="play")
    What lessons are on Wednesday? => timetable(day="Wednesday")
  bare: |
    zippy i need picking up => askForPickup()
    what's my lessons => timetable()
    Write down some homework. => addHomework()
    message for arlo => messageFriend(friend="arlo")
  long: |
    my tooth came out at lunch and it didn't even hurt ring mummy => callFamily(who="Mum")
    practice finished early and everyone's gone home so i need fetching from the sports hall => askForPickup(place="sports hall")
    I'm saving up for the big Lego and I need fifty, so what are my stars at? => starBalance()
    We ran round the field like a hundred times. Check my steps! => stepsToday()
    i did it without even being asked so mark empty dishwasher done => finishChore(chore="empty dishwasher")
  fragment: |
    grandpa please => callFamily(who="Grandpa")
    my stars => starBalance()
    Rainbow for Amelie => messageFriend(friend="Amelie", sticker="rainbow")
  heard: |
    zippy um um call the child minder => callFamily(who="Childminder")
    send a hart to nia => messageFriend(friend="nia", sticker="heart")
    do i got uh swimming tomorrow => timetable(day="tomorrow", subject="swimming")
    i doed make bed tick it => finishChore(chore="make bed")
    time me for like five minutes => countdown(minutes=5)
  implied: |
    my pet's hungry => petCare(action="feed")
    ew my pet is all muddy => petCare(action="wash")
    Call Mom so I can see her face => callFamily(who="Mum", video=True)
  numbers: |
    half an hour timer for reading => countdown(minutes=30)
    count down a whole hour => countdown(minutes=60)
    Timer for 120 seconds => countdown(minutes=2)
  time: |
    ask them to get me at half four => askForPickup(time="half four")
    maths homework for next thursday => addHomework(subject="maths", due="next thursday")
    I need collecting from Oskar's house at 6. => askForPickup(place="Oskar's house", time="6")
  several: |
    feed my pet and put him to bed => petCare(action="feed"); petCare(action="sleep")
    tick off walk dog and tell me my stars => finishChore(chore="walk dog"); starBalance()
    Send a star to Kai and to Priya => messageFriend(friend="Kai", sticker="star"); messageFriend(friend="Priya", sticker="star")
    science and french homework both due monday => addHomework(subject="science", due="monday"); addHomework(subject="french", due="monday")
    Show my steps then ring Dad. => stepsToday(); callFamily(who="Dad")
  correction: |
    call mum no she's at work call nana => callFamily(who="Grandma")
  missing: |
    i finished a chore => finishChore(chore=...) || water plants => finishChore(chore="water plants")
    do a timer => countdown(minutes=...)
    Send a football sticker => messageFriend(sticker="football", friend=...)
  follow_up: |
    what day is music => timetable(subject="music") || what about drama => timetable(subject="drama")
    say good luck to hugo => messageFriend(friend="hugo", says="good luck") || and to esme => messageFriend(friend="esme", says="good luck")
  context: |
    write back me too @{message_from: Tomasz} => messageFriend(friend="Tomasz", says="me too")
  near_miss: |
    do my homework for me => none
    swap my stars for sweets => none
    Rename my pet to Waffles. => none
    what's for school dinner on friday => none
  off_topic: |
    zippy put cartoons on => none
  absent: |
    call auntie jo => none
    Send Milo a unicorn sticker => none
  negated: |
    don't ring dad he's driving => none
  mention: |
    my friend's watch is purple and it has a pet too => none
  out_of_range: |
    timer for three hours => none
