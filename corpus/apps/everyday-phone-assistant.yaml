language: en
closing: true
tools:
  - {name: wake_up, description: "Add an alarm", parameters: {at: {type: string}, repeat: {type: string, description: "e.g. weekdays"}}}
  - {name: stopwatch, description: "Control the stopwatch", parameters: {action: {enum: [start, stop, lap, reset], required: true}}}
  - {name: what_date, description: "Today's date, or the date of a named occasion", parameters: {occasion: {type: string}}}
  - {name: agenda, description: "Read calendar entries", parameters: {day: {type: string}, person: {type: string}}}
  - {name: schedule, description: "Add a calendar entry", parameters: {what: {type: string}, day: {type: string}, at: {type: string}}}
  - {name: unschedule, description: "Delete a calendar entry", parameters: {what: {type: string}, day: {type: string}}}
  - {name: dial, description: "Phone a contact", parameters: {name: {type: string, required: true}, speaker: {type: boolean}}}
  - {name: voicemail, description: "Listen to voice messages", parameters: {caller: {type: string}}}
  - {name: text, description: "Send an SMS", parameters: {name: {type: string}, words: {type: string}}}
  - {name: jot, description: "Save a note", parameters: {words: {type: string}}}
  - {name: tunes, description: "Play music", parameters: {artist: {type: string}, title: {type: string}, mood: {type: string}}}
  - {name: pods, description: "Play a podcast", parameters: {show: {type: string}}}
  - {name: bulletin, description: "Latest news", parameters: {subject: {type: string}}}
  - {name: sky, description: "Weather forecast", parameters: {where: {type: string}, day: {type: string}}}
  - {name: go, description: "Navigate somewhere", parameters: {where: {type: string, required: true}}}
  - {name: quote, description: "Share price of a company", parameters: {company: {type: string, required: true}}}
  - {name: fx, description: "Exchange rate between currencies", parameters: {from: {type: string}, to: {type: string}, amount: {type: number}}}
  - {name: translate, description: "Say a phrase in another language", parameters: {phrase: {type: string, required: true}, language: {type: string, required: true}}}
  - {name: silent, description: "Silence the ringer or bring it back", parameters: {enabled: {type: boolean, required: true}}}
  - {name: battery, description: "Phone charge level", parameters: {}}
requests:
  plain: |
    have me out of bed by five to seven => wake_up(at="five to seven")
    set the stopwatch going => stopwatch(action="start")
    when does easter fall => what_date(occasion="easter")
    am i seeing giulia at some point check the calendar => agenda(person="giulia")
    stick parents evening in for the fourth => schedule(what="parents evening", day="the fourth")
    scrub the golf off my calendar => unschedule(what="golf")
    Call Mehmet on loudspeaker. => dial(name="Mehmet", speaker=True)
    Did the garage leave a voicemail? => voicemail(caller="garage")
    note down locker code is under the mat => jot(words="locker code is under the mat")
    Something upbeat to listen to, please => tunes(mood="upbeat")
    How is Toyota stock doing? => quote(company="Toyota")
    how would i say where is the toilet in greek => translate(phrase="where is the toilet", language="greek")
    Lead the way to Lake Bled => go(where="Lake Bled")
  bare: |
    what day are we on => what_date()
    ekko take a note => jot()
    Play my voice messages. => voicemail()
    i feel like a podcast => pods()
  long: |
    the film's about to start and i don't want it going off put me on silent => silent(enabled=True)
    i keep hearing people mention it what's the latest on the election => bulletin(subject="election")
    I left my charger at Mum's. How much battery have I got to play with? => battery()
    We land there on Wednesday and I've packed only shorts, so what's the forecast for Hobart? => sky(where="Hobart", day="Wednesday")
    he never picks up so just text dmitri key is with the neighbour => text(name="dmitri", words="key is with the neighbour")
  fragment: |
    lap => stopwatch(action="lap")
    rand to euro => fx(from="rand", to="euro")
    Nvidia shares => quote(company="Nvidia")
  heard: |
    ekko play uh halo by beyonce => tunes(title="halo", artist="beyonce")
    um the pod cast history hour => pods(show="history hour")
    please how is the weathers in tbilisi => sky(where="tbilisi")
    ekko ekko phone grandpa => dial(name="grandpa")
    any er science news => bulletin(subject="science")
  implied: |
    i need to hear it ring again => silent(enabled=False)
    is this thing about to die => battery()
    Am I busy on Boxing Day? => agenda(day="Boxing Day")
  numbers: |
    two hundred and fifty dollars in yen => fx(from="dollars", to="yen", amount=250)
    how many pesos do i get for a grand in sterling => fx(from="sterling", to="pesos", amount=1000)
  time: |
    alarm on weekdays at six oh five => wake_up(at="six oh five", repeat="weekdays")
    Schedule car inspection, April 18, 10:40 => schedule(what="car inspection", day="April 18", at="10:40")
    wipe everything in the calendar for next monday => unschedule(day="next monday")
  several: |
    navigate to the ice rink and text lotte on my way => go(where="ice rink"); text(name="lotte", words="on my way")
    my agenda and the weather for tomorrow => agenda(day="tomorrow"); sky(day="tomorrow")
    Stop the stopwatch and reset it. => stopwatch(action="stop"); stopwatch(action="reset")
    silence the ringer and wake me at nine => silent(enabled=True); wake_up(at="nine")
    Quotes for Siemens and Unilever => quote(company="Siemens"); quote(company="Unilever")
  correction: |
    ring abby no abdul => dial(name="abdul")
  missing: |
    translate good luck for me => translate(phrase="good luck", language=...) || into swahili => translate(phrase="good luck", language="swahili")
    Start navigating. => go(where=...)
  follow_up: |
    what date is thanksgiving => what_date(occasion="thanksgiving") || and mother's day => what_date(occasion="mother's day")
    Say cheers in Czech => translate(phrase="cheers", language="Czech") || now Finnish => translate(phrase="cheers", language="Finnish")
  context: |
    take me there @{copied_address: 9 Rue Verte} => go(where="9 Rue Verte")
  near_miss: |
    buy ten shares of tesla => none
    turn off all my alarms => none
    Record a new voicemail greeting. => none
    send fifty euros to my cousin => none
  off_topic: |
    start the robot hoover => none
    Scan this QR code => none
  negated: |
    don't ring her it's too late => none
  mention: |
    i used to get up at five when i had the farm => none
