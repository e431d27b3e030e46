language: en
tools:
  - {name: CallCarer, description: "Ask a member of staff to come to the resident's room.", parameters: {Reason: {enum: [toilet, pain, dressing, fall, medication], description: "Only if the resident gives one."}, Urgent: {type: boolean, description: "Only if the resident says it is."}}}
  - {name: CancelCarerCall, description: "Tell staff they are no longer needed.", parameters: {}}
  - {name: RaiseBed, description: "Lift part of the bed.", parameters: {Section: &s {enum: [head, feet, whole bed]}, Degrees: &d {type: integer, minimum: 1, maximum: 70}}}
  - {name: LowerBed, description: "Let part of the bed down.", parameters: {Section: *s, Degrees: *d}}
  - {name: RoomLamp, description: "Switch a lamp.", parameters: {Lit: {type: boolean, required: true}, Lamp: {enum: [bedside, ceiling, bathroom]}}}
  - {name: PhoneFamily, description: "Ring a relative or friend.", parameters: {Person: {type: string, required: true}, Video: {type: boolean}}}
  - {name: HearMenu, description: "Read out what is being served.", parameters: {Meal: &m {enum: [breakfast, lunch, supper]}, Day: &y {type: string}}}
  - {name: ChooseMeal, description: "Tell the kitchen which dish the resident wants.", parameters: {Dish: {type: string, required: true}, Meal: *m, InRoom: {type: boolean}}}
  - {name: ListActivities, description: "What is on in the home.", parameters: {Day: *y}}
  - {name: JoinActivity, description: "Put the resident's name down for an activity.", parameters: {Activity: {type: string, required: true}, Day: *y}}
  - {name: TellDateAndTime, description: "Say today's date and the time.", parameters: {}}
requests:
  plain: |
    I need help getting to the toilet => CallCarer(Reason="toilet")
    Tell them not to come, I've managed => CancelCarerCall()
    Put my feet up a little, dear => RaiseBed(Section="feet")
    Lower the head of the bed by 10 degrees => LowerBed(Section="head", Degrees=10)
    Would you put the bedside lamp on => RoomLamp(Lit=True, Lamp="bedside")
    I should like to speak to Rosemary => PhoneFamily(Person="Rosemary")
    What's for lunch? => HearMenu(Meal="lunch")
    I'll have the fish pie for supper => ChooseMeal(Dish="fish pie", Meal="supper")
    Put me down for bingo => JoinActivity(Activity="bingo")
    What day is it today? => TellDateAndTime()
    I haven't had my tablets, send someone => CallCarer(Reason="medication")
    video call my grandson => PhoneFamily(Person="grandson", Video=True)
  bare: |
    nurse please => CallCarer()
    is there anything on => ListActivities()
    read me the menu => HearMenu()
    bed down => LowerBed()
  long: |
    I don't like to make a fuss, but my hip has been hurting dreadfully and I'd like someone to come. => CallCarer(Reason="pain")
    I pressed the button by mistake when I was reaching for my glasses, nobody need come => CancelCarerCall()
    It's her birthday and she'll be home from work by now, so ring Anjali for me would you => PhoneFamily(Person="Anjali")
    I'm not up to the dining room today. I'll take the leek soup here in my room. => ChooseMeal(Dish="leek soup", InRoom=True)
    I used to be an alto in chapel, you know, so I'd like to go along to the choir => JoinActivity(Activity="choir")
  fragment: |
    light off => RoomLamp(Lit=False)
    head up => RaiseBed(Section="head")
    the time please => TellDateAndTime()
  heard: |
    ring er ring winston => PhoneFamily(Person="winston")
    raise the hole bed => RaiseBed(Section="whole bed")
    whats for. for breakfast => HearMenu(Meal="breakfast")
    sealing light off please => RoomLamp(Lit=False, Lamp="ceiling")
    sign me up for um chair yoga => JoinActivity(Activity="chair yoga")
  implied: |
    I'm on the floor and can't get up, it's an emergency => CallCarer(Reason="fall", Urgent=True)
    I want to sit up in bed => RaiseBed(Section="head")
    I can't get my cardigan on by myself => CallCarer(Reason="dressing")
    is it morning or evening => TellDateAndTime()
  numbers: |
    lift my legs fifteen degrees => RaiseBed(Section="feet", Degrees=15)
    feet down five degrees => LowerBed(Section="feet", Degrees=5)
  time: |
    What's happening on Wednesday? => ListActivities(Day="Wednesday")
    supper menu for tomorrow => HearMenu(Meal="supper", Day="tomorrow")
    I'd like to join the garden outing next Friday => JoinActivity(Activity="garden outing", Day="next Friday")
  several: |
    head down and bedside lamp off => LowerBed(Section="head"); RoomLamp(Lit=False, Lamp="bedside")
    tell me Sunday's menu and activities => HearMenu(Day="Sunday"); ListActivities(Day="Sunday")
    porridge for breakfast and the omelette for lunch => ChooseMeal(Dish="porridge", Meal="breakfast"); ChooseMeal(Dish="omelette", Meal="lunch")
    bathroom light on and fetch a carer => RoomLamp(Lit=True, Lamp="bathroom"); CallCarer()
  correction: |
    phone Peter, no, he's at work, phone Moira => PhoneFamily(Person="Moira")
  missing: |
    I want to make a video call => PhoneFamily(Person=..., Video=True) || to Giulia => PhoneFamily(Person="Giulia", Video=True)
    I'd like to choose my supper => ChooseMeal(Dish=..., Meal="supper")
  follow_up: |
    what's on Saturday => ListActivities(Day="Saturday") || I'll do the quiz => JoinActivity(Activity="quiz", Day="Saturday")
    send a carer => CallCarer() || oh never mind => CancelCarerCall()
  context: |
    ring her back @{missed_call: Bernadette} => PhoneFamily(Person="Bernadette")
  near_miss: |
    take my name off the bingo => none
    who won the quiz last week => none
    send Rosemary some flowers => none
    how do you make fish pie => none
  off_topic: |
    what's the capital of Peru => none
  absent: |
    switch on the corridor light => none
  negated: |
    don't ring my son, he'll only worry => none
  mention: |
    Edith's daughter phones her every day => none
  out_of_range: |
    raise the head 120 degrees => none
