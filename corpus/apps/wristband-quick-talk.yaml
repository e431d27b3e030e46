language: en
closing: true
tools:
  - {name: start_timer, description: Start a countdown., parameters: {minutes: {type: number, description: How long}, name: &n {type: string, description: What it is for}}}
  - {name: timer_left, description: Time remaining on a countdown., parameters: {name: *n}}
  - {name: stop_timer, description: Cancel a countdown., parameters: {name: *n}}
  - {name: phone_call, description: Ring someone., parameters: {who: &w {type: string, description: Contact name}, line: {enum: [mobile, home, work]}, speaker: {type: boolean, description: Use the loudspeaker}}}
  - {name: missed_calls, description: List missed calls., parameters: {who: *w, day: &d {type: string, description: Which day}}}
  - {name: send_text, description: Send a text message., parameters: {who: *w, message: {type: string, description: Words to send}}}
  - {name: save_note, description: Save a note., parameters: {text: {type: string, description: What it says}}}
  - {name: find_notes, description: Read saved notes., parameters: {about: &a {type: string, description: Word to look for}, day: *d}}
  - {name: erase_note, description: Delete a note., parameters: {about: *a}}
  - {name: world_clock, description: Tell the time., parameters: {city: {type: string, description: Somewhere else}}}
requests:
  heard: |
    count down eighteen minutes => start_timer(minutes=18)
    noodle timer go => start_timer(name="noodle")
    time the hair dye for thirty five minutes => start_timer(minutes=35, name="hair dye")
    hows the parking timer doing => timer_left(name="parking")
    axe the laundry timer => stop_timer(name="laundry")
    get shona on the line => phone_call(who="shona")
    buzz uncle ray on loudspeaker => phone_call(who="uncle ray", speaker=True)
    did i miss a call from idris => missed_calls(who="idris")
    calls i didnt catch yesterday => missed_calls(day="yesterday")
    drop mina a text => send_text(who="mina")
    text coach stuck at the lights => send_text(who="coach", message="stuck at the lights")
    tell bao ring me later => send_text(who="bao", message="ring me later")
    send a text saying nearly there => send_text(message="nearly there")
    note locker is two one nine => save_note(text="locker is two one nine")
    note down call went well => save_note(text="call went well")
    whatd i note about tyres => find_notes(about="tyres")
    notes i took monday => find_notes(day="monday")
    shred the wifi note => erase_note(about="wifi")
    clock in la paz => world_clock(city="la paz")
  bare: |
    kick off a countdown => start_timer()
    timer nearly done yet => timer_left()
    abandon the timer => stop_timer()
    need to ring someone => phone_call()
    anybody try calling => missed_calls()
    dash off a text => send_text()
    take this down => save_note()
    play back my notes => find_notes()
    chuck that note => erase_note()
    got the time on you => world_clock()
  implied: |
    try delia at the office => phone_call(who="delia", line="work")
    dial franks cell => phone_call(who="frank", line="mobile")
    ring gran on her house phone => phone_call(who="gran", line="home")
    how late is it over in osaka => world_clock(city="osaka")
    rice is done lose its timer => stop_timer(name="rice")
  numbers: |
    three quarters of an hour timer => start_timer(minutes=45)
    beep in thirty seconds => start_timer(minutes=0.5)
  several: |
    text ana raj and lou doors open => send_text(who="ana", message="doors open"); send_text(who="raj", message="doors open"); send_text(who="lou", message="doors open")
    time in lima accra perth and oslo => world_clock(city="lima"); world_clock(city="accra"); world_clock(city="perth"); world_clock(city="oslo")
    ring vic on every line except work => phone_call(who="vic", line="mobile"); phone_call(who="vic", line="home")
    stop the timer check missed calls then phone zara => stop_timer(); missed_calls(); phone_call(who="zara")
  correction: |
    call joel no text him => send_text(who="joel")
    timer twelve minutes uh fourteen => start_timer(minutes=14)
    dont stop the tea timer just say whats left => timer_left(name="tea")
  follow_up: |
    any missed from keiko => missed_calls(who="keiko") || ring her back => phone_call(who="keiko")
  near_miss: |
    count my steps => none
    hows my pulse doing => none
    drop mina twenty quid => none
    block calls from idris => none
    temperature in la paz => none
    take a selfie => none
    get me directions to the office => none
  off_topic: |
    phew that hill => none
    are we friends => none
    oops bumped the button => none
  negated: |
    dont ring shona shes asleep => none
    leave the timer running => none
    no dont erase my note => none
  mention: |
    uncle ray phoned for two hours once => none
    mina texts like a poet => none
