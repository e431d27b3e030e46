language: en
tools:
  - name: placeCall
    description: "Ring a saved contact by voice."
    parameters:
      who: &c {enum: [Mum, Siobhan, Joaquin, Dr Nguyen, Leigh], x-aliases: {Mum: [Mom, mother]}, required: true, description: "Saved contact."}
      speaker: {type: boolean, description: "Use the loudspeaker. Only if the user says."}
  - name: startVideo
    description: "Start a video chat with a saved contact."
    parameters:
      who: *c
  - name: sendText
    description: "Send a text message to a saved contact."
    parameters:
      who: *c
      body: {type: string, required: true, description: "The words to send."}
  - name: conferenceCall
    description: "One shared call with several contacts on the line together."
    parameters:
      people: {type: array, items: {enum: [Mum, Siobhan, Joaquin, Dr Nguyen, Leigh]}, required: true}
  - name: blockContact
    description: "Stop a contact from getting through."
    parameters:
      who: *c
  - name: unblockContact
    description: "Let a blocked contact through again."
    parameters:
      who: *c
  - name: silenceRinger
    description: "Keep the phone from ringing for a time."
    parameters:
      minutes: {type: integer, minimum: 1, maximum: 720}
  - name: stepVolume
    description: "Make the call louder or quieter."
    parameters:
      way: {enum: [louder, quieter], required: true}
  - name: hangUp
    description: "End the current call."
    parameters: {}
requests:
  plain: |
    Ring Siobhan => placeCall(who="Siobhan")
    I missed a call from Leigh this morning, get her back for me => placeCall(who="Leigh")
    text Mum don't wait up => sendText(who="Mum", body="don't wait up")
    I don't want Joaquin getting through any more => blockContact(who="Joaquin")
    Unblock Joaquin, we've made up => unblockContact(who="Joaquin")
    I'd like to see my mother on video => startVideo(who="Mum")
    we're done talking, put the phone down => hangUp()
    Message Leigh saying call Dr Nguyen => sendText(who="Leigh", body="call Dr Nguyen")
  negated: |
    Don't ring Siobhan => none
    no, do not hang up => none
    text Leigh I'm outside, oh never mind, there she is => none
    I'm not asking you to block Joaquin => none
    video call Mum. Actually don't, she'll be asleep => none
  mention: |
    I rang Siobhan on Tuesday => none
    Leigh blocked her own brother, can you believe it => none
    Mum always hangs up without saying goodbye => none
    if I were braver I'd text Joaquin => none
    Dr Nguyen said she would call at four => none
  correction: |
    call Leigh, I mean Siobhan => placeCall(who="Siobhan")
    phone Mum, no, make it a video call => startVideo(who="Mum")
    Text Joaquin see you at six, sorry, see you at seven => sendText(who="Joaquin", body="see you at seven")
    don't call Leigh, text her running late => sendText(who="Leigh", body="running late")
    silence the ringer for 20 minutes, better say 40 => silenceRinger(minutes=40)
    block, er, unblock Dr Nguyen => unblockContact(who="Dr Nguyen")
  several: |
    text Mum and Leigh landed safely => sendText(who="Mum", body="landed safely"); sendText(who="Leigh", body="landed safely")
    block everyone except Mum and Dr Nguyen => blockContact(who="Siobhan"); blockContact(who="Joaquin"); blockContact(who="Leigh")
    unblock all my contacts bar Joaquin => unblockContact(who="Mum"); unblockContact(who="Siobhan"); unblockContact(who="Dr Nguyen"); unblockContact(who="Leigh")
    hang up and ring Dr Nguyen on speaker => hangUp(); placeCall(who="Dr Nguyen", speaker=True)
    Call Joaquin, and whatever you do don't text Siobhan => placeCall(who="Joaquin")
    block Leigh then unblock her straight after => blockContact(who="Leigh"); unblockContact(who="Leigh")
    tell Siobhan bring wine and tell Joaquin bring ice => sendText(who="Siobhan", body="bring wine"); sendText(who="Joaquin", body="bring ice")
    don't hang up, but do turn it down => stepVolume(way="quieter")
    end this call and mute the ringer => hangUp(); silenceRinger()
  list: |
    get Mum and Siobhan on one call => conferenceCall(people=["Mum", "Siobhan"])
    group call with everybody but the doctor => conferenceCall(people=["Mum", "Siobhan", "Joaquin", "Leigh"])
    three-way with Leigh and Joaquin please => conferenceCall(people=["Leigh", "Joaquin"])
    Conference in Dr Nguyen, Mum and Leigh => conferenceCall(people=["Dr Nguyen", "Mum", "Leigh"])
    I want them all on the line together, minus Siobhan and Leigh => conferenceCall(people=["Mum", "Joaquin", "Dr Nguyen"])
  numbers: |
    no ringing for an hour and a half => silenceRinger(minutes=90)
    silence the phone for three quarters of an hour => silenceRinger(minutes=45)
    I've had 14 calls today, ringer off for two hours => silenceRinger(minutes=120)
    keep it silent for four hours twenty => silenceRinger(minutes=260)
    she's 80 today, ring Mum => placeCall(who="Mum")
    text Joaquin two dozen is plenty => sendText(who="Joaquin", body="two dozen is plenty")
  heard: |
    call shivawn => placeCall(who="Siobhan")
    uh video chat with wah keen => startVideo(who="Joaquin")
    ring doctor nwin not on speaker => placeCall(who="Dr Nguyen", speaker=False)
    text lee im on the bus => sendText(who="Leigh", body="im on the bus")
  absent: |
    Ring Simone => none
    text Joanna happy birthday => none
    call Dr Newman => none
    block Leon => none
  out_of_range: |
    silence the ringer for 20 hours => none
    no ringing for the next 1000 minutes => none
  missing: |
    send Siobhan a text => sendText(who="Siobhan", body=...) || the key is under the pot => sendText(who="Siobhan", body="the key is under the pot")
    make a call on loudspeaker => placeCall(who=..., speaker=True)
    I need to message Dr Nguyen => sendText(who="Dr Nguyen", body=...)
  follow_up: |
    dial Mom => placeCall(who="Mum") || louder => stepVolume(way="louder")
    try Joaquin's phone => placeCall(who="Joaquin") || again => placeCall(who="Joaquin")
    text Leigh dinner's ready => sendText(who="Leigh", body="dinner's ready") || same to Siobhan => sendText(who="Siobhan", body="dinner's ready")
    put a block on Siobhan => blockContact(who="Siobhan") || oops undo => unblockContact(who="Siobhan")
    I can barely hear her => stepVolume(way="louder") || too much, back down => stepVolume(way="quieter")
  context: |
    call them back @{last_caller: Dr Nguyen} => placeCall(who="Dr Nguyen")
    reply sounds good @{open_thread: Joaquin, battery: 41} => sendText(who="Joaquin", body="sounds good")
  near_miss: |
    read me Leigh's last text => none
    change Mum's phone number => none
