language: en
tools:
  - name: aid.program
    description: Select a listening program.
    parameters:
      program: {enum: [everyday, restaurant, music, outdoors, car, telecoil], required: true, x-aliases: {telecoil: [loop]}}
  - name: aid.gain_up
    description: More amplification.
    parameters:
      ear: {enum: [left, right], description: "Leave out for both"}
      steps: {type: integer, minimum: 1, maximum: 8}
  - name: aid.gain_down
    description: Less amplification.
    parameters:
      ear: {enum: [left, right], description: "Leave out for both"}
      steps: {type: integer, minimum: 1, maximum: 8}
  - name: aid.tone
    description: Set the equaliser bands in dB.
    parameters:
      bass: {type: integer, minimum: -6, maximum: 6}
      middle: {type: integer, minimum: -6, maximum: 6}
      treble: {type: integer, minimum: -6, maximum: 6}
  - name: aid.locate
    description: Show where a lost aid was last seen.
    parameters:
      ear: {enum: [left, right]}
  - name: favourite.save
    description: Store the present settings under a name.
    parameters:
      name: {type: string, required: true}
  - name: favourite.load
    description: Recall settings that the wearer stored.
    parameters:
      name: {type: string, required: true}
  - name: captions.live
    description: Show nearby speech as text on the phone.
    parameters:
      language: {type: string}
  - name: clinic.request
    description: Ask the audiologist for an appointment.
    parameters:
      problem: {type: string}
      day: {type: string}
      remote: {type: boolean}
requests:
  plain: |
    put my aids on the music program => aid.program(program="music")
    turn the left one up => aid.gain_up(ear="left")
    bring the right ear down a bit => aid.gain_down(ear="right")
    where's my left aid got to => aid.locate(ear="left")
    save these settings as bridge club => favourite.save(name="bridge club")
    bring back my chapel settings => favourite.load(name="chapel")
    Caption what they're saying in Portuguese. => captions.live(language="Portuguese")
    I need to see the audiologist about whistling. => clinic.request(problem="whistling")
    back to the everyday one => aid.program(program="everyday")
    Set treble to 3 => aid.tone(treble=3)
    Use the favourite I called Grandkids => favourite.load(name="Grandkids")
    get me a video appointment with the hearing clinic => clinic.request(remote=True)
  bare: |
    auri louder => aid.gain_up()
    find my hearing aids => aid.locate()
    Start captions. => captions.live()
    book me in with the audiologist => clinic.request()
  long: |
    there's a sign at the counter saying they have a loop so switch me to that => aid.program(program="telecoil")
    i took them out at the hairdresser's and now i've only the left so where's the right one => aid.locate(ear="right")
    This is the first time I've followed every word at the table. Keep this setup as Sunday lunch. => favourite.save(name="Sunday lunch")
    I've tried cleaning them and it hasn't helped, so ask the clinic to see me in person about the crackling. => clinic.request(problem="crackling", remote=False)
    the doctor's wearing a mask and i can't lip read so write out what she says => captions.live()
  fragment: |
    outdoors program => aid.program(program="outdoors")
    softer on the left => aid.gain_down(ear="left")
    Bass 2 => aid.tone(bass=2)
    favourite pub quiz => favourite.load(name="pub quiz")
  heard: |
    auri telly coil please => aid.program(program="telecoil")
    um write ear louder => aid.gain_up(ear="right")
    put the base at four => aid.tone(bass=4)
    please remember this setting like er market => favourite.save(name="market")
    i want appointment for ear mould pain => clinic.request(problem="ear mould pain")
  implied: |
    we've just sat down in a noisy bistro => aid.program(program="restaurant")
    everything's booming at me => aid.gain_down()
    The orchestra's about to begin, set me up for it. => aid.program(program="music")
    everyone sounds so faint => aid.gain_up()
  numbers: |
    up by three clicks => aid.gain_up(steps=3)
    treble at minus two => aid.tone(treble=-2)
    Bass -1, middle 0, treble +4 => aid.tone(bass=-1, middle=0, treble=4)
    left down a couple of steps => aid.gain_down(ear="left", steps=2)
  time: |
    see if the audiologist can have me a week on tuesday => clinic.request(day="a week on tuesday")
    Remote clinic appointment on 14 May, please. => clinic.request(day="14 May", remote=True)
  several: |
    left up and right down => aid.gain_up(ear="left"); aid.gain_down(ear="right")
    car program and two steps louder => aid.program(program="car"); aid.gain_up(steps=2)
    Middle to 2, then save it as Lectures. => aid.tone(middle=2); favourite.save(name="Lectures")
    load my office favourite and start the captions => favourite.load(name="office"); captions.live()
    Restaurant mode with captions, please => aid.program(program="restaurant"); captions.live()
  correction: |
    turn up the right sorry my left => aid.gain_up(ear="left")
  missing: |
    save this as a favourite => favourite.save(name=...) || call it garden centre => favourite.save(name="garden centre")
    Change program. => aid.program(program=...)
  follow_up: |
    raise the right one step => aid.gain_up(ear="right", steps=1) || the other ear as well => aid.gain_up(ear="left", steps=1)
    Ask the clinic for Monday. => clinic.request(day="Monday") || make that Thursday => clinic.request(day="Thursday")
  context: |
    save the settings under this place's name @{place: Cafe Sperl} => favourite.save(name="Cafe Sperl")
  near_miss: |
    how much battery have my aids got => none
    order some more wax guards => none
    Cancel my audiology appointment. => none
    find my reading glasses => none
    delete the favourite called theatre => none
  off_topic: |
    auri who won the cricket => none
  absent: |
    switch to the tinnitus program => none
    Select the aeroplane program. => none
  negated: |
    don't make them any louder => none
  mention: |
    my father refused to wear his for years => none
  out_of_range: |
    treble up to fifteen => none
