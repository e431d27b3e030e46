language: en
tools:
  - name: bookDialARide
    description: Books the community minibus.
    parameters:
      destination: {type: string}
      day: {type: string}
      leaveAt: {type: string}
      returnAt: {type: string}
      wheelchair: {type: boolean}
  - name: cancelDialARide
    description: Cancels a minibus trip.
    parameters:
      day: {type: string}
  - name: orderHotMeals
    description: Orders meals on wheels.
    parameters:
      days: {type: array, items: {enum: [Mon, Tue, Wed, Thu, Fri, Sat, Sun]}}
      diet: {enum: [diabetic, low salt, soft, vegetarian]}
      portions: {type: integer, minimum: 1, maximum: 4}
  - name: skipHotMeal
    description: Stops one day's meal from coming.
    parameters:
      day: {type: string}
  - name: requestVolunteer
    description: Asks for a volunteer to help at home.
    parameters:
      task: {enum: [shopping, gardening, odd jobs, computer help, company]}
      day: {type: string}
  - name: nextPensionPayment
    description: Says when the pension is next paid and how much.
    parameters: {}
  - name: checkEntitlements
    description: Checks which benefits the person could claim.
    parameters:
      age: {type: integer}
      livesAlone: {type: boolean}
      weeklyIncome: {type: number}
  - name: findActivities
    description: Finds local clubs and classes.
    parameters:
      interest: {type: string}
      village: {type: string}
      free: {type: boolean}
  - name: bookFootCare
    description: Books the visiting chiropodist.
    parameters:
      day: {type: string}
  - name: bookHearingCheck
    description: Books a hearing test.
    parameters:
      day: {type: string}
      atHome: {type: boolean}
  - name: phoneSomeone
    description: Rings a contact.
    parameters:
      who: {type: string, required: true}
      video: {type: boolean}
  - name: reportScam
    description: Reports an attempted fraud.
    parameters:
      channel: {enum: [phone, text, email, doorstep, letter]}
      moneyLost: {type: number}
  - name: borrowAid
    description: Borrows mobility equipment.
    parameters:
      aid: {enum: [walking frame, crutches, shower seat, ramp], required: true}
      weeks: {type: integer}
  - name: renewBusPass
    description: Renews the free travel pass.
    parameters: {}
requests:
  plain: |
    I should like the minibus to the garden centre. => bookDialARide(destination="garden centre")
    I shan't need the bus on Tuesday => cancelDialARide(day="Tuesday")
    Could I have low salt dinners brought? => orderHotMeals(diet="low salt")
    No dinner for me on Friday, thank you => skipHotMeal(day="Friday")
    Is there a volunteer who could do my shopping? => requestVolunteer(task="shopping")
    what can I claim at 81 => checkEntitlements(age=81)
    Is there any bridge in Alnwick? => findActivities(interest="bridge", village="Alnwick")
    have the chiropodist come Monday => bookFootCare(day="Monday")
    Ring Maureen for me => phoneSomeone(who="Maureen")
    may I borrow a shower seat => borrowAid(aid="shower seat")
    I want to report a fake text => reportScam(channel="text")
  bare: |
    I need to book the minibus. => bookDialARide()
    I'd like to have meals on wheels => orderHotMeals()
    Could somebody come and give me a hand? => requestVolunteer()
    When does my pension go in? => nextPensionPayment()
    Am I missing out on any benefits? => checkEntitlements()
    What clubs are there? => findActivities()
    I ought to get my hearing tested => bookHearingCheck()
    my bus pass has run out => renewBusPass()
  long: |
    I gave up the car in the spring and I do miss getting about. Could the minibus take me to Morpeth? => bookDialARide(destination="Morpeth")
    My grandson says he'll drive me, bless him, so you can cancel my ride. => cancelDialARide()
    I'm being taken out for my birthday, so please don't bring a meal on Sunday. => skipHotMeal(day="Sunday")
    Since Arthur passed I can't be bothered cooking. Would you arrange for dinners to be sent? => orderHotMeals()
    The gas bill has come and I'm trying to work things out. How much will my next pension be? => nextPensionPayment()
    I used to be rather good at it as a girl. Is there anywhere I could do watercolours? => findActivities(interest="watercolours")
    I can't reach my toenails any more, it's no fun getting old. Please book the foot lady. => bookFootCare()
    The family say I have the television far too loud. I suppose you had better book me an ear test. => bookHearingCheck()
    A man knocked saying my roof was unsafe and I foolishly gave him 300. I want it reported. => reportScam(channel="doorstep", moneyLost=300)
    The driver told me this morning that my pass is about to expire. Can you see to it? => renewBusPass()
    I'm having my hip done and they say I'll need crutches. Could you lend me some? => borrowAid(aid="crutches")
  fragment: |
    video call Sunita => phoneSomeone(who="Sunita", video=True)
    pension date => nextPensionPayment()
  heard: |
    er minibus to the the library on wednesday => bookDialARide(destination="library", day="wednesday")
    two portions of the die a betic meals dear => orderHotMeals(diet="diabetic", portions=2)
    oh um telephone doctor singh => phoneSomeone(who="doctor singh")
    i want to borrow a walking frame for er six weeks => borrowAid(aid="walking frame", weeks=6)
  implied: |
    I'd just like someone to come round for a chat => requestVolunteer(task="company")
    The weeds have got on top of me, can anyone help? => requestVolunteer(task="gardening")
    order meals I don't have to chew => orderHotMeals(diet="soft")
    It's only me in the house now, what am I entitled to? => checkEntitlements(livesAlone=True)
    can the hearing test people come to me => bookHearingCheck(atHome=True)
  numbers: |
    I get two hundred and ten a week, could I claim anything => checkEntitlements(weeklyIncome=210)
  time: |
    Minibus on Thursday, going at ten and coming back at half past one => bookDialARide(day="Thursday", leaveAt="ten", returnAt="half past one")
  list: |
    hot dinners Monday, Wednesday and Saturday please => orderHotMeals(days=["Mon", "Wed", "Sat"])
  several: |
    Book my feet for Tuesday and my hearing for Friday => bookFootCare(day="Tuesday"); bookHearingCheck(day="Friday")
    cancel tomorrow's bus and tomorrow's dinner => cancelDialARide(day="tomorrow"); skipHotMeal(day="tomorrow")
    report that scam email and then ring Colin => reportScam(channel="email"); phoneSomeone(who="Colin")
  correction: |
    Phone Jean, no, I mean Joan => phoneSomeone(who="Joan")
  missing: |
    I'd like to borrow some equipment => borrowAid(aid=...) || a ramp => borrowAid(aid="ramp")
    make a call for me please => phoneSomeone(who=...)
  follow_up: |
    any tai chi classes => findActivities(interest="tai chi") || ones I needn't pay for => findActivities(interest="tai chi", free=True)
  context: |
    book the minibus to take me there @{place: Corn Exchange} => bookDialARide(destination="Corn Exchange")
  near_miss: |
    I need to have my eyes tested. => none
    Please renew my television licence => none
    Can you find me a care home? => none
    have my pension paid into a different bank => none
  off_topic: |
    seven letters, a kind of parrot => none
  absent: |
    I'd like to borrow a mobility scooter => none
  negated: |
    Don't ring Colin, he'll only fuss => none
  mention: |
    I delivered meals on wheels myself in the eighties. => none
  out_of_range: |
    order 15 portions => none
