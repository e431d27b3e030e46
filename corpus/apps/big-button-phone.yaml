language: en
tools:
  - name: telephoneSomeone
    description: "Places a telephone call to a person or service in the owner's phone book."
    parameters:
      personName: {type: string, required: true, description: "The name exactly as the owner says it."}
  - name: whoCalled
    description: "Reads out the recent calls that came in."
    parameters:
      day: {type: string, description: "Leave empty unless a day is mentioned."}
      missedOnly: {type: boolean, description: "True when only unanswered calls are wanted."}
  - name: blockCaller
    description: "Stops a caller from getting through. With no name, the most recent caller."
    parameters:
      personName: {type: string}
  - name: createReminder
    description: "Has the phone speak up about something at a later time."
    parameters:
      about: {type: string, description: "What to be reminded of."}
      time: {type: string}
      day: {type: string}
  - name: hearReminders
    description: "Reads out the reminders that are waiting."
    parameters:
      day: {type: string}
  - name: forgetReminder
    description: "Removes a reminder that is no longer wanted."
    parameters:
      about: {type: string}
  - name: whatsOnTelevision
    description: "Reads the television listings."
    parameters:
      channel: {type: string}
      programme: {type: string}
      when: {type: string}
  - name: nextBus
    description: "Says when the bus is due at the owner's stop."
    parameters:
      route: {type: string, description: "The number of the bus, as said."}
      towards: {type: string}
  - name: ringerLoudness
    description: "Changes how loudly the phone rings."
    parameters:
      level: {enum: [soft, medium, loud, loudest], required: true}
  - name: callForHelp
    description: "Alerts the emergency response centre immediately."
    parameters: {}
requests:
  plain: |
    would you get me our maureen => telephoneSomeone(personName="maureen")
    who rang yesterday => whoCalled(day="yesterday")
    did i miss any calls => whoCalled(missedOnly=True)
    stop sunbright windows from phoning me => blockCaller(personName="sunbright windows")
    i mustn't forget to put the bins out => createReminder(about="put the bins out")
    what am i meant to remember on thursday => hearReminders(day="thursday")
    You can drop the reminder about the chiropodist. => forgetReminder(about="chiropodist")
    When is the snooker on? => whatsOnTelevision(programme="snooker")
    is there a bus due for the infirmary => nextBus(towards="infirmary")
    Make the ring soft, please. => ringerLoudness(level="soft")
    I should like to speak to Father Doyle. => telephoneSomeone(personName="Father Doyle")
    what's itv showing => whatsOnTelevision(channel="itv")
    Get me help now => callForHelp()
  bare: |
    has anybody phoned => whoCalled()
    anything good on the box => whatsOnTelevision()
    When's my bus? => nextBus()
    tell me my reminders dear => hearReminders()
  long: |
    that man was trying to sell me something again and i don't want him getting through any more => blockCaller()
    i was out in the garden with the roses all morning were there calls i didn't get to today => whoCalled(day="today", missedOnly=True)
    My grandson passed his exams and I want to congratulate him. Do ring Tobias for me. => telephoneSomeone(personName="Tobias")
    My daughter fetched it for me in the end, so I shan't need reminding about the prescription. => forgetReminder(about="prescription")
    my knees aren't up to standing about at the stop so when does the forty two come => nextBus(route="forty two")
  fragment: |
    help help => callForHelp()
    the surgery please => telephoneSomeone(personName="surgery")
    Ringer medium => ringerLoudness(level="medium")
  heard: |
    hello dottie er ring ring mrs papadakis => telephoneSomeone(personName="mrs papadakis")
    remind me oh what was it to feed the budgie => createReminder(about="feed the budgie")
    dottie is the um quiz on telly tonight => whatsOnTelevision(programme="quiz", when="tonight")
    the bus for town centre when it is coming => nextBus(towards="town centre")
    put the ringer on allowed i mean loud => ringerLoudness(level="loud")
    block that that last one please => blockCaller()
  implied: |
    i've fallen and i can't get myself up => callForHelp()
    have it ring as high as it'll go => ringerLoudness(level="loudest")
    I haven't a clue who that was on the phone just now. => whoCalled()
  time: |
    at five and twenty past two remind me about my eye drops => createReminder(about="eye drops", time="five and twenty past two")
    Remind me on Sunday at 10 to bring the raffle prizes => createReminder(about="bring the raffle prizes", day="Sunday", time="10")
    what's on channel four tomorrow evening => whatsOnTelevision(channel="channel four", when="tomorrow evening")
    read the reminders for the first of may => hearReminders(day="the first of may")
  several: |
    tell me who called and then my reminders => whoCalled(); hearReminders()
    remind me to take my tablets at eight and at noon => createReminder(about="take my tablets", time="eight"); createReminder(about="take my tablets", time="noon")
    When are the 7 and the 19 due? => nextBus(route="7"); nextBus(route="19")
    block prize line and then ring winston => blockCaller(personName="prize line"); telephoneSomeone(personName="winston")
    Forget the bingo reminder and the hairdresser one. => forgetReminder(about="bingo"); forgetReminder(about="hairdresser")
  correction: |
    phone doris oh no she's away phone enid => telephoneSomeone(personName="enid")
  missing: |
    i want to telephone somebody => telephoneSomeone(personName=...) || my nephew => telephoneSomeone(personName="nephew")
    Alter how loud it rings, would you? => ringerLoudness(level=...)
  follow_up: |
    who phoned on monday => whoCalled(day="monday") || and tuesday => whoCalled(day="tuesday")
    remind me to post the card => createReminder(about="post the card") || no forget that reminder => forgetReminder(about="post the card")
  context: |
    ring her for me @{photo_shown: Cousin Iolanda} => telephoneSomeone(personName="Cousin Iolanda")
  near_miss: |
    unblock my sister i did it by mistake => none
    turn the television over to the racing => none
    Renew my bus pass. => none
    how much is my telephone bill this month => none
  off_topic: |
    how long do i boil a ham for => none
    Put the heating up, dear. => none
  absent: |
    set the ringer to vibrate => none
  negated: |
    i'm quite all right don't call for help => none
  mention: |
    we had a party line when i was a girl => none
