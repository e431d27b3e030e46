language: en
tools:
  - name: call.place
    description: Phone somebody.
    parameters:
      who: {type: string, required: true}
      line: {enum: [mobile, home, work], x-aliases: {mobile: [cell], work: [office]}}
  - name: call.answer
    description: Pick up the incoming call.
    parameters: {}
  - name: call.reject
    description: Refuse the incoming call, optionally with a text.
    parameters:
      reply: {type: string}
  - name: media.skip
    description: Move between tracks.
    parameters:
      direction: {enum: [next, previous], required: true}
  - name: media.pause
    description: Pause audio.
    parameters: {}
  - name: media.volume
    description: Set loudness to a level.
    parameters:
      percent: {type: integer, minimum: 0, maximum: 100, required: true}
  - name: buds.mode
    description: Choose how much outside noise gets in.
    parameters:
      mode: {enum: [noise_cancelling, transparency, wind_reduction], required: true, x-aliases: {noise_cancelling: [ANC]}}
  - name: buds.battery
    description: Charge remaining.
    parameters:
      part: {enum: [left, right, case]}
  - name: sms.read
    description: Read text messages aloud.
    parameters:
      sender: {type: string}
  - name: sms.send
    description: Send a text.
    parameters:
      to: {type: string}
      body: {type: string}
requests:
  plain: |
    lobo see if you can reach the babysitter by phone => call.place(who="babysitter")
    did my landlady send a text read it => sms.read(sender="landlady")
    drop yiannis a text saying bring cash => sms.send(to="yiannis", body="bring cash")
    i'll take the call => call.answer()
    get me oluwaseun on the phone => call.place(who="oluwaseun")
    ring my dad at the office => call.place(who="dad", line="work")
    yeah pick it up => call.answer()
    decline and say in the library => call.reject(reply="in the library")
    how much juice is in the left one => buds.battery(part="left")
    what did marisol text me => sms.read(sender="marisol")
    Tell Henrik the gate code is 4471 => sms.send(to="Henrik", body="the gate code is 4471")
    Switch ANC on. => buds.mode(mode="noise_cancelling")
    hold the music a sec => media.pause()
    Try Dr Achterberg's cell => call.place(who="Dr Achterberg", line="mobile")
    I'd like to text Wanjiru => sms.send(to="Wanjiru")
  bare: |
    how's the battery doing => buds.battery()
    any texts => sms.read()
    Reject the call. => call.reject()
    start a message please => sms.send()
  long: |
    my hands are full of shopping can you answer that for me => call.answer()
    i missed the bus so message tariq saying start without me => sms.send(to="tariq", body="start without me")
    I've a nine-hour flight ahead and forgot to plug anything in. What's the case at? => buds.battery(part="case")
    i felt it buzz while i was on the bike read me whatever came from coach => sms.read(sender="coach")
    No idea who that number is and I'm not in the mood, send them away. => call.reject()
  fragment: |
    next song => media.skip(direction="next")
    auntie bea home number => call.place(who="auntie bea", line="home")
    Right bud charge? => buds.battery(part="right")
  heard: |
    hey lobo trans parent sea mode => buds.mode(mode="transparency")
    uh paws the music => media.pause()
    lobo text um jiwoo nearly there => sms.send(to="jiwoo", body="nearly there")
    make a calling to mister haddad please => call.place(who="mister haddad")
    volume like thirty five => media.volume(percent=35)
  implied: |
    block out this train racket => buds.mode(mode="noise_cancelling")
    i need to hear the announcements around me => buds.mode(mode="transparency")
    Oh I can't stand this track => media.skip(direction="next")
    as loud as they go => media.volume(percent=100)
  numbers: |
    put the sound at half => media.volume(percent=50)
    Volume to a quarter, please. => media.volume(percent=25)
  several: |
    pause this and phone ines => media.pause(); call.place(who="ines")
    check the left bud and the case => buds.battery(part="left"); buds.battery(part="case")
    Text Bo and Lucía: doors open at 8 => sms.send(to="Bo", body="doors open at 8"); sms.send(to="Lucía", body="doors open at 8")
    wind mode and volume seventy => buds.mode(mode="wind_reduction"); media.volume(percent=70)
    Skip ahead, then read my messages. => media.skip(direction="next"); sms.read()
  correction: |
    call pete actually no text him five minutes away => sms.send(to="pete", body="five minutes away")
  missing: |
    i want to make a call => call.place(who=...) || the vet => call.place(who="vet")
    change the listening mode => buds.mode(mode=...)
    Set the volume for me => media.volume(percent=...) || 60 => media.volume(percent=60)
  follow_up: |
    read the messages from anouk => sms.read(sender="anouk") || tell her sounds perfect => sms.send(to="anouk", body="sounds perfect")
    dial gareth's mobile => call.place(who="gareth", line="mobile") || try him at work instead => call.place(who="gareth", line="work")
  context: |
    ring them back @{last_missed_call: Farida Osman} => call.place(who="Farida Osman")
  near_miss: |
    make my left earbud beep i've lost it => none
    delete the texts from the bank => none
    Block this caller permanently => none
    what volume am i on at the moment => none
  off_topic: |
    will it snow in tromso => none
  absent: |
    switch the buds to gaming mode => none
    What's my laptop's battery at? => none
  negated: |
    don't skip this one i love it => none
  mention: |
    kofi said he'd phone me later => none
  out_of_range: |
    volume a hundred and forty percent => none
