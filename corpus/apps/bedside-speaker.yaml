language: en
closing: true
tools:
  - name: alarm_create
    description: Sets a new wake-up alarm.
    parameters:
      time: {type: string, description: "Clock time"}
      day: {type: string, description: "Day it should ring"}
      label: {type: string}
  - name: alarm_list
    description: Tells which alarms are set.
    parameters:
      day: {type: string}
  - name: alarm_delete
    description: Removes an alarm.
    parameters:
      time: {type: string}
      day: {type: string}
  - name: snooze
    description: Silences the ringing alarm for a little while.
    parameters:
      minutes: {type: integer, minimum: 1, maximum: 30, default: 9}
  - name: clock
    description: Says the current time, here or elsewhere.
    parameters:
      place: {type: string, description: "Only if the user names one"}
  - name: forecast
    description: Weather report.
    parameters:
      place: {type: string}
      day: {type: string}
  - name: radio_play
    description: Streams a live radio station.
    parameters:
      station: {type: string}
  - name: sleep_sound
    description: Loops an ambient sound.
    parameters:
      sound: {enum: [rain, ocean, fan, crickets, fireplace], x-aliases: {ocean: [sea, waves]}}
      minutes: {type: integer, minimum: 5, maximum: 480}
  - name: louder
    description: Raises the volume.
    parameters: {}
  - name: quieter
    description: Lowers the volume.
    parameters: {}
  - name: headlines
    description: Reads the news.
    parameters:
      topic: {type: string}
      outlet: {type: string, description: "Paper or broadcaster"}
requests:
  plain: |
    have i an alarm on for the tenth => alarm_list(day="the tenth")
    nuvo i wonder what hour it is in vancouver => clock(place="vancouver")
    fill me in on the floods => headlines(topic="floods")
    let me listen to newstalk a while => radio_play(station="newstalk")
    no alarm on saturday take it off => alarm_delete(day="saturday")
    nuvo get me up at quarter to six => alarm_create(time="quarter to six")
    which alarms have i got going on sunday => alarm_list(day="sunday")
    scrap the six twenty alarm please => alarm_delete(time="six twenty")
    how late is it over in manila => clock(place="manila")
    what sort of weather is inverness getting => forecast(place="inverness")
    stick jazz fm on => radio_play(station="jazz fm")
    anything new on the rail strike => headlines(topic="rail strike")
    Make an alarm called antibiotics for 2am. => alarm_create(time="2am", label="antibiotics")
    Don't let me sleep past 8 => alarm_create(time="8")
    what's the Irish Times leading with? => headlines(outlet="Irish Times")
    i want to drift off to waves => sleep_sound(sound="ocean")
    bring your voice down a bit => quieter()
  bare: |
    i need an alarm nuvo => alarm_create()
    read out my alarms => alarm_list()
    have you got the time on you => clock()
    Wireless on, any station. => radio_play()
  long: |
    the plumber's coming stupidly early so wake me at half six on monday would you => alarm_create(time="half six", day="monday")
    i've been away all week and seen nothing catch me up on the news => headlines()
    They called off my shift, so the alarm on Thursday can go. => alarm_delete(day="Thursday")
    We're driving the kids to Whitby on Saturday and I don't know what to pack. How's the weather looking? => forecast(place="Whitby", day="Saturday")
    next door are at it again put the fan noise on to cover it => sleep_sound(sound="fan")
  fragment: |
    snooze please => snooze()
    lagos time => clock(place="lagos")
    Cricket news => headlines(topic="Cricket")
  heard: |
    uh nuvo the the fire place sound => sleep_sound(sound="fireplace")
    is it gonna be like frosty tomorrow => forecast(day="tomorrow")
    please make alarm for me five forty five => alarm_create(time="five forty five")
    tune to um radio tarifa => radio_play(station="radio tarifa")
    news from reuters on the uh wildfires => headlines(topic="wildfires", outlet="reuters")
  implied: |
    do i want a brolly today => forecast(day="today")
    Ugh, stop ringing, let me lie here a bit longer => snooze()
  numbers: |
    snooze it a quarter of an hour => snooze(minutes=15)
    rain sounds for an hour and a half => sleep_sound(sound="rain", minutes=90)
    Loop the crickets for 2 hours => sleep_sound(sound="crickets", minutes=120)
  time: |
    next wednesday i have to be woken at ten past four => alarm_create(time="ten past four", day="next wednesday")
    Delete tomorrow's 7:15 alarm => alarm_delete(time="7:15", day="tomorrow")
  several: |
    alarms at six and six fifteen => alarm_create(time="six"); alarm_create(time="six fifteen")
    put on classic fm and turn it up => radio_play(station="classic fm"); louder()
    time then weather then news => clock(); forecast(); headlines()
    Get rid of the 5:30 alarm and set one for 6:45. => alarm_delete(time="5:30"); alarm_create(time="6:45")
    Forecast for Porto and for Vigo please => forecast(place="Porto"); forecast(place="Vigo")
  correction: |
    wake me at seven no make it seven twenty => alarm_create(time="seven twenty")
    not louder i said quieter => quieter()
  follow_up: |
    will it be dry in galway => forecast(place="galway") || and on friday => forecast(place="galway", day="friday")
    any alarms for saturday => alarm_list(day="saturday") || delete that one => alarm_delete(day="saturday")
  context: |
    get rid of this alarm @{selected_alarm: 06:10} => alarm_delete(time="06:10")
  near_miss: |
    change my alarm tone to something gentler => none
    who is this singing on the radio => none
    Make the clock face dimmer => none
    how well did i sleep last night => none
  off_topic: |
    nuvo text my brother happy birthday => none
    Order more toothpaste. => none
  absent: |
    loop the whale song sleep sound => none
    I'd like the tumble dryer ambience => none
  negated: |
    no need to wake me tomorrow so don't add an alarm => none
  mention: |
    my husband slept through three alarms once => none
  out_of_range: |
    snooze for ninety minutes => none
