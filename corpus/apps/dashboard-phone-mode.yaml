language: en
tools:
  - name: NAV_START
    description: "Begin driving guidance to a destination."
    parameters:
      destination: {type: string, required: true}
      avoid: {type: array, items: {enum: [tolls, motorways, ferries]}, description: "Only if the driver says so"}
      arrive_by: {type: string}
  - name: NAV_ADD_STOP
    description: "Add a stop along the current route."
    parameters:
      stop: {type: string, required: true}
  - name: NAV_END
    description: "Quit guidance."
    parameters: {}
  - name: NAV_REMAINING
    description: "Time and distance still to go."
    parameters: {}
  - name: ROAD_REPORT
    description: "Warn other drivers of something here."
    parameters:
      hazard: {enum: [crash, pothole, roadworks, flooding, debris, speed camera], required: true}
  - name: PARKING_FIND
    description: "Look for somewhere to park."
    parameters:
      near: {type: string}
      covered: {type: boolean}
      max_hourly_price: {type: number}
  - name: MSG_REPLY
    description: "Answer the message that was just read out."
    parameters:
      text: {type: string}
  - name: MSG_NEW
    description: "Message a named contact."
    parameters:
      contact: {type: string, required: true}
      text: {type: string}
  - name: AUDIO_PLAY
    description: "Play radio, a podcast or an audiobook."
    parameters:
      source: {enum: [radio, podcast, audiobook], required: true}
      name: {type: string}
  - name: MEETING_JOIN
    description: "Dial in to a conference call from the calendar."
    parameters:
      meeting: {type: string}
      muted: {type: boolean}
requests:
  plain: |
    let's head for aberystwyth => NAV_START(destination="aberystwyth")
    swing by a petrol station on the way => NAV_ADD_STOP(stop="petrol station")
    quit the sat nav => NAV_END()
    how much further is it => NAV_REMAINING()
    flag a pothole here => ROAD_REPORT(hazard="pothole")
    where can i leave the car near the opera house => PARKING_FIND(near="opera house")
    Reply can't talk, driving => MSG_REPLY(text="can't talk, driving")
    Message Noemi put the oven on => MSG_NEW(contact="Noemi", text="put the oven on")
    tune the radio to triple j => AUDIO_PLAY(source="radio", name="triple j")
    Dial me into the sales sync. => MEETING_JOIN(meeting="sales sync")
    I want the audiobook of Shogun => AUDIO_PLAY(source="audiobook", name="Shogun")
    warn people about the road works => ROAD_REPORT(hazard="roadworks")
  bare: |
    rover find parking => PARKING_FIND()
    answer that text => MSG_REPLY()
    Join my call. => MEETING_JOIN()
    some podcast or other => AUDIO_PLAY(source="podcast")
  long: |
    i know the way from here thanks you can stop the directions => NAV_END()
    the kids are moaning in the back so add a stop at burger barn => NAV_ADD_STOP(stop="burger barn")
    It's going to hail later and the car's brand new. Find covered parking by Union Square. => PARKING_FIND(near="Union Square", covered=True)
    I don't want them hearing the engine, so put me in the board update with my mic off. => MEETING_JOIN(meeting="board update", muted=True)
    she'll be wondering where i am text folasade stuck behind a tractor => MSG_NEW(contact="folasade", text="stuck behind a tractor")
  fragment: |
    eta => NAV_REMAINING()
    speed camera here => ROAD_REPORT(hazard="speed camera")
    To Gdańsk airport => NAV_START(destination="Gdańsk airport")
  heard: |
    rover uh reply yes fine by me => MSG_REPLY(text="yes fine by me")
    report day bree on the road => ROAD_REPORT(hazard="debris")
    bring me please to ikea => NAV_START(destination="ikea")
    play the um crime desk pod cast => AUDIO_PLAY(source="podcast", name="crime desk")
    text for for anselm => MSG_NEW(contact="anselm")
  implied: |
    are we nearly there yet => NAV_REMAINING()
    two cars have hit each other up ahead let people know => ROAD_REPORT(hazard="crash")
    The road's under water here, warn the others. => ROAD_REPORT(hazard="flooding")
  numbers: |
    parking under two and a half dollars an hour => PARKING_FIND(max_hourly_price=2.5)
    Somewhere to park by the castle, 4 euros an hour at most => PARKING_FIND(near="castle", max_hourly_price=4)
  time: |
    i have to be at the crematorium by ten fifteen => NAV_START(destination="crematorium", arrive_by="ten fifteen")
    Get me to Terminal 2 for 5:45am. => NAV_START(destination="Terminal 2", arrive_by="5:45am")
  list: |
    drive to bergen no tolls no ferries => NAV_START(destination="bergen", avoid=["tolls", "ferries"])
    Route to Ludlow, staying off the motorway. => NAV_START(destination="Ludlow", avoid=["motorways"])
    toll free way to monterrey => NAV_START(destination="monterrey", avoid=["tolls"])
  several: |
    go to the vineyard and stop at a bakery en route => NAV_START(destination="vineyard"); NAV_ADD_STOP(stop="bakery")
    end the route and find me a space => NAV_END(); PARKING_FIND()
    Reply ok, then put the radio on. => MSG_REPLY(text="ok"); AUDIO_PLAY(source="radio")
    add stops at the bank and the dry cleaner => NAV_ADD_STOP(stop="bank"); NAV_ADD_STOP(stop="dry cleaner")
    How long to go? And join the standup. => NAV_REMAINING(); MEETING_JOIN(meeting="standup")
  correction: |
    navigate to newport no newquay => NAV_START(destination="newquay")
  missing: |
    i want to report something on the road => ROAD_REPORT(hazard=...) || a crash => ROAD_REPORT(hazard="crash")
    Add a stop. => NAV_ADD_STOP(stop=...)
  follow_up: |
    directions to calais => NAV_START(destination="calais") || without tolls => NAV_START(destination="calais", avoid=["tolls"])
    car parks at the stadium => PARKING_FIND(near="stadium") || one with a roof => PARKING_FIND(near="stadium", covered=True)
  context: |
    find parking where we're going @{destination: Mercado Central} => PARKING_FIND(near="Mercado Central")
  near_miss: |
    pay my parking fine => none
    move the sales meeting to three => none
    How much fuel is in the tank? => none
    change the sat nav's voice to irish => none
  off_topic: |
    rover find a recipe for pancakes => none
  absent: |
    report fog here => none
    Report black ice on this stretch. => none
  negated: |
    don't reply to him => none
  mention: |
    there was a crash along here last winter => none
