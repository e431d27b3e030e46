language: en
closing: true
tools:
  - {name: checkMail, description: Read received email., parameters: {sender: {type: string, description: Who it is from}, about: &a {type: string, description: Its topic}, unread: {type: boolean, description: Only unopened mail}}}
  - {name: writeMail, description: Send an email., parameters: {recipient: {type: string, description: Who it goes to}, about: *a, body: {type: string, description: Words to send}}}
  - {name: showEvents, description: Look in the calendar., parameters: {event: &e {type: string, description: Name of the event}, day: &d {type: string, description: Which day}}}
  - {name: addEvent, description: Add to the calendar., parameters: {event: *e, day: *d, time: {type: string, description: Clock time}, place: {type: string, description: Where it happens}}}
  - {name: dropEvent, description: Delete from the calendar., parameters: {event: *e, day: *d}}
  - {name: lookupContact, description: Get a contact's details., parameters: {name: &n {type: string, description: The person}, detail: {enum: [phone, email, address, birthday]}}}
  - {name: saveContact, description: Store a new contact., parameters: {name: *n, company: {type: string, description: Where they work}}}
  - {name: silenceOn, description: Silence the phone., parameters: {until: {type: string, description: When it ends}}}
  - {name: silenceOff, description: Let the phone ring again., parameters: {}}
requests:
  heard: |
    has gwen emailed => checkMail(sender="gwen")
    mail about the boiler quote any => checkMail(about="boiler quote")
    what did hmrc send about my refund => checkMail(sender="hmrc", about="refund")
    fire off an email to jasper => writeMail(recipient="jasper")
    email lena saying keys are under the pot => writeMail(recipient="lena", body="keys are under the pot")
    write to mr sato about the fence => writeMail(recipient="mr sato", about="fence")
    start an email regarding overtime => writeMail(about="overtime")
    whens the school play => showEvents(event="school play")
    hows wednesday looking => showEvents(day="wednesday")
    pop book club in for tuesday => addEvent(event="book club", day="tuesday")
    diary squash at the leisure centre => addEvent(event="squash", place="leisure centre")
    calendar blood test nine fifty monday => addEvent(event="blood test", day="monday", time="nine fifty")
    block out two fifteen => addEvent(time="two fifteen")
    rub out aqua aerobics from my calendar => dropEvent(event="aqua aerobics")
    empty my calendar for the ninth => dropEvent(day="the ninth")
    pull up yasmins card => lookupContact(name="yasmin")
    save bruno as a contact => saveContact(name="bruno")
    new contact carla from redfern glazing => saveContact(name="carla", company="redfern glazing")
    hush the phone till four => silenceOn(until="four")
    ringer back on => silenceOff()
  bare: |
    peek at my inbox => checkMail()
    blank email please => writeMail()
    whats coming up for me => showEvents()
    ive something for the calendar => addEvent()
    scrub a calendar entry => dropEvent()
    store somebody in my contacts => saveContact()
    go silent => silenceOn()
    come off silent => silenceOff()
  implied: |
    any mail ive not opened => checkMail(unread=True)
    wheres hamid live => lookupContact(name="hamid", detail="address")
    what day was tilly born => lookupContact(name="tilly", detail="birthday")
    digits for enzo => lookupContact(name="enzo", detail="phone")
    whats gwens email => lookupContact(name="gwen", detail="email")
    the barbecue is off so lose it => dropEvent(event="barbecue")
    films starting no ringing please => silenceOn()
    am i clear next friday => showEvents(day="next friday")
  several: |
    check mail from ola ben and the bank => checkMail(sender="ola"); checkMail(sender="ben"); checkMail(sender="bank")
    every detail for rhys except birthday => lookupContact(name="rhys", detail="phone"); lookupContact(name="rhys", detail="email"); lookupContact(name="rhys", detail="address")
    unsilence read my mail and show today => silenceOff(); checkMail(); showEvents(day="today")
    drop yoga and put in haircut thursday => dropEvent(event="yoga"); addEvent(event="haircut", day="thursday")
    add rehearsal on monday tuesday thursday and saturday => addEvent(event="rehearsal", day="monday"); addEvent(event="rehearsal", day="tuesday"); addEvent(event="rehearsal", day="thursday"); addEvent(event="rehearsal", day="saturday")
  correction: |
    email petra no email piotr => writeMail(recipient="piotr")
    silent until two make that three => silenceOn(until="three")
    dont cancel the mot just say when it is => showEvents(event="mot")
  follow_up: |
    anything on saturday => showEvents(day="saturday") || and sunday => showEvents(day="sunday")
    did noel email me => checkMail(sender="noel") || write back saying count me in => writeMail(recipient="noel", body="count me in")
  near_miss: |
    has gwen tweeted => none
    fire off a fax to jasper => none
    wipe bruno from my contacts => none
    whens the next full moon => none
    pull up my boarding pass => none
    hotspot back on => none
    trash all my spam => none
  off_topic: |
    youre a clever little thing => none
    what a week eh => none
    sorry was talking to the cat => none
  negated: |
    dont email lena yet => none
    keep pilates in the diary => none
    no dont go silent => none
  mention: |
    hamid never reads his email => none
    book club was a riot last month => none
