language: en
tools:
  - {name: armSystem, description: "Set the intruder alarm.", parameters: {mode: {enum: [away, stay, night]}, exitDelaySec: {type: integer, minimum: 0, maximum: 300}, bypass: {type: array, items: {enum: [stockroom, shop floor, office, yard]}, description: "Zones to leave unarmed."}}}
  - {name: disarmSystem, description: "Unset the intruder alarm.", parameters: {pin: {type: string, required: true, pattern: "^\\d{4}$"}}}
  - {name: alarmStatus, description: "Whether the alarm is set.", parameters: {}}
  - {name: liveView, description: "Show a camera as it is now.", parameters: {camera: &c {enum: [till, entrance, alley, loading bay, safe]}}}
  - {name: findClips, description: "Search recorded footage.", parameters: {camera: *c, subject: {enum: [person, vehicle, animal, parcel]}, day: {type: string}, after: {type: string}, before: {type: string}}}
  - {name: shareClip, description: "Send a recording to someone.", parameters: {clipId: {type: integer, required: true}, recipient: {type: string, required: true}}}
  - {name: speakThrough, description: "Say something from a camera's loudspeaker.", parameters: {words: {type: string, required: true}, camera: *c}}
  - {name: snoozeAlerts, description: "Hold motion notifications.", parameters: {camera: *c, minutes: {type: integer}}}
  - {name: soundSiren, description: "Set off the siren now.", parameters: {}}
  - {name: blockFob, description: "Deactivate a staff key fob.", parameters: {holder: {type: string, required: true}}}
requests:
  plain: |
    Arm in night mode => armSystem(mode="night")
    Disarm, code 4471 => disarmSystem(pin="4471")
    Did Farah set the alarm? => alarmStatus()
    Let me see the loading bay => liveView(camera="loading bay")
    Any recordings of vehicles in the alley? => findClips(camera="alley", subject="vehicle")
    Send clip 208 to PC Doherty => shareClip(clipId=208, recipient="PC Doherty")
    Say we are closed on the entrance camera => speakThrough(words="we are closed", camera="entrance")
    Mute till alerts for 45 minutes => snoozeAlerts(camera="till", minutes=45)
    Sound the siren => soundSiren()
    Marek lost his fob yesterday, block it => blockFob(holder="Marek")
    set the alarm with a 90 second exit delay => armSystem(exitDelaySec=90)
    is anyone by the safe right now, show me => liveView(camera="safe")
  bare: |
    set the alarm => armSystem()
    show the cameras => liveView()
    snooze notifications => snoozeAlerts()
    pull up the recordings => findClips()
  long: |
    Chloe worked her last shift on Saturday and never handed anything back, so kill her fob. => blockFob(holder="Chloe")
    I'm in bed and I honestly can't remember doing it, is the shop armed? => alarmStatus()
    Somebody is forcing the back shutter, I can see him, set the siren off now => soundSiren()
    The supplier swears he left it with us. Find parcel footage from the loading bay. => findClips(camera="loading bay", subject="parcel")
    There's a flag flapping in front of the entrance camera and my phone won't stop, hush it => snoozeAlerts(camera="entrance")
  fragment: |
    alley live => liveView(camera="alley")
    arm away => armSystem(mode="away")
    alarm status => alarmStatus()
  heard: |
    disarm two nine oh six => disarmSystem(pin="2906")
    show me the ally camera => liveView(camera="alley")
    uh send clip seventy three to nadia => shareClip(clipId=73, recipient="nadia")
    arm knight mode => armSystem(mode="night")
    tell the loading bay. ill be right there => speakThrough(words="ill be right there", camera="loading bay")
  implied: |
    did the cameras catch that fox => findClips(subject="animal")
    arm it instantly, no countdown => armSystem(exitDelaySec=0)
  numbers: |
    no alley alerts for three hours => snoozeAlerts(camera="alley", minutes=180)
    arm and give me two minutes to get out => armSystem(exitDelaySec=120)
  time: |
    till footage from Monday between 2pm and 4pm => findClips(camera="till", day="Monday", after="2pm", before="4pm")
    people recorded before 6am => findClips(subject="person", before="6am")
  list: |
    arm everything except the office and yard => armSystem(bypass=["office", "yard"])
    stay mode, skip the stockroom => armSystem(mode="stay", bypass=["stockroom"])
  several: |
    block Jay's and Olu's fobs => blockFob(holder="Jay"); blockFob(holder="Olu")
    siren on and show the entrance => soundSiren(); liveView(camera="entrance")
    unset with 8150 and snooze alerts for 30 min => disarmSystem(pin="8150"); snoozeAlerts(minutes=30)
    clips 14 and 15 to the landlord => shareClip(clipId=14, recipient="landlord"); shareClip(clipId=15, recipient="landlord")
  correction: |
    not live, I want yesterday's recordings of the safe => findClips(camera="safe", day="yesterday")
  missing: |
    share clip 91 => shareClip(clipId=91, recipient=...)
  follow_up: |
    is it armed => alarmStatus() || arm it then => armSystem()
    view the alley => liveView(camera="alley") || say please move your van => speakThrough(words="please move your van", camera="alley")
  context: |
    forward this to Hamid @{clipId: 512} => shareClip(clipId=512, recipient="Hamid")
  near_miss: |
    delete clip 40 => none
    issue a new fob for Grace => none
    set an alarm to wake me at 6 => none
    zoom the till camera in => none
  off_topic: |
    what were today's takings => none
  absent: |
    show the car park camera => none
    arm in holiday mode => none
  negated: |
    don't arm it, the cleaner's still in => none
  mention: |
    next door's siren went for an hour last night => none
  out_of_range: |
    arm with a 900 second delay => none
