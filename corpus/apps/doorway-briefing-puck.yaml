language: en
closing: true
tools:
  - {name: forecast, description: Weather outlook., parameters: {place: {type: string, description: Town or region}, when: {type: string, description: Day or time}}}
  - {name: bulletin, description: Read the news., parameters: {topic: {type: string, description: What it is about}, outlet: {type: string, description: Paper or broadcaster}}}
  - {name: departures, description: Next public transport., parameters: {mode: {enum: [bus, tram, train]}, from: &f {type: string, description: Starting point}, to: &t {type: string, description: Destination}}}
  - {name: road_traffic, description: Delays on the roads., parameters: {road: {type: string, description: Road name or number}, to: *t}}
  - {name: call_cab, description: Order a taxi., parameters: {from: *f, to: *t, time: {type: string, description: Pick-up time}}}
  - {name: cancel_cab, description: Call off the taxi., parameters: {}}
  - {name: remind_me, description: Create a reminder., parameters: {task: &k {type: string, description: What to do}, day: &d {type: string, description: Which day}, time: {type: string, description: Clock time}}}
  - {name: my_reminders, description: Read out reminders., parameters: {day: *d}}
  - {name: forget_reminder, description: Delete a reminder., parameters: {task: *k}}
requests:
  heard: |
    hows the sky over buxton => forecast(place="buxton")
    frost tonight or not => forecast(when="tonight")
    sunday in filey wet or dry => forecast(place="filey", when="sunday")
    whats the guardian leading on => bulletin(outlet="guardian")
    latest on the water shortage => bulletin(topic="water shortage")
    itv on the budget => bulletin(topic="budget", outlet="itv")
    next tram out of hillsborough => departures(mode="tram", from="hillsborough")
    trains into derby from matlock => departures(mode="train", from="matlock", to="derby")
    public transport to meadowhall => departures(to="meadowhall")
    is the ring road moving => road_traffic(road="ring road")
    any jams driving to rotherham => road_traffic(to="rotherham")
    cab to the infirmary => call_cab(to="infirmary")
    taxi for twenty past eight => call_cab(time="twenty past eight")
    minicab to crookes picking up at kelham island => call_cab(from="kelham island", to="crookes")
    stand the taxi down => cancel_cab()
    nudge me to defrost the mince => remind_me(task="defrost the mince")
    prod me at five to ring auntie jean => remind_me(task="ring auntie jean", time="five")
    reminder for tuesday please => remind_me(day="tuesday")
    any reminders down for monday => my_reminders(day="monday")
    lose the reminder to pay the milkman => forget_reminder(task="pay the milkman")
  bare: |
    whats it doing outside => forecast()
    top stories quickly => bulletin()
    departure board => departures()
    roads bad or ok => road_traffic()
    rustle up a taxi => call_cab()
    make us a reminder => remind_me()
    what was i meant to remember => my_reminders()
    one reminder needs deleting => forget_reminder()
  implied: |
    big coat or light jacket => forecast()
    can i peg washing out tomorrow => forecast(when="tomorrow")
    dont let me forget to lock the shed => remind_me(task="lock the shed")
    got a lift so cabs not needed => cancel_cab()
    next double decker to dore => departures(mode="bus", to="dore")
    tailbacks on snake pass => road_traffic(road="snake pass")
    stop reminding me to stretch => forget_reminder(task="stretch")
  several: |
    weather news and traffic go => forecast(); bulletin(); road_traffic()
    everything but trams leaving fitzalan square => departures(mode="bus", from="fitzalan square"); departures(mode="train", from="fitzalan square")
    cab from walkley to the crucible at seven and back at ten => call_cab(from="walkley", to="crucible", time="seven"); call_cab(from="crucible", to="walkley", time="ten")
    forecast for edale bakewell hope and leek => forecast(place="edale"); forecast(place="bakewell"); forecast(place="hope"); forecast(place="leek")
    cancel my cab and check buses => cancel_cab(); departures(mode="bus")
  correction: |
    bus no train to barnsley => departures(mode="train", to="barnsley")
    skip the weather just news => bulletin()
    remind me friday er thursday to post the form => remind_me(task="post the form", day="thursday")
  follow_up: |
    goole forecast => forecast(place="goole") || and on saturday => forecast(place="goole", when="saturday")
    buses to totley => departures(mode="bus", to="totley") || forget it get a taxi there => call_cab(to="totley")
  near_miss: |
    next flight out of doncaster => none
    rustle up a pizza => none
    is the chippy open => none
    whats the pound at today => none
    renew my tram pass => none
    lock the shed => none
    how many people live in buxton => none
  off_topic: |
    right im off see you => none
    do you like my hat => none
    come on kids shoes => none
  negated: |
    dont cancel the cab => none
    spare me the news today => none
    no need to set a reminder => none
  mention: |
    it chucked it down in filey last year => none
    that taxi driver knew my dad => none
