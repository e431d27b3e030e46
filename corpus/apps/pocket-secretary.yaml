language: en
closing: true
tools:
  - name: AddAppointment
    description: Creates an entry in the user's diary. Fill in only what was actually said.
    parameters:
      Title: {type: string, description: "What the appointment is."}
      With: {type: string, description: "The other person."}
      Day: {type: string}
      Start: {type: string, description: "Time it begins."}
      End: {type: string, description: "Time it finishes."}
      Venue: {type: string}
  - name: ShowDiary
    description: Looks up what is in the diary, or when a given thing is.
    parameters:
      Day: {type: string}
      Title: {type: string}
  - name: DropAppointment
    description: Removes an entry from the diary.
    parameters:
      Title: {type: string}
      Day: {type: string}
  - name: ComposeMail
    description: Writes a new email.
    parameters:
      Recipient: {type: string}
      Subject: {type: string, description: "What it is about."}
      Message: {type: string, description: "Dictated wording."}
  - name: CheckMail
    description: Searches or reads the inbox.
    parameters:
      Sender: {type: string}
      Subject: {type: string}
      UnreadOnly: {type: boolean}
  - name: LookUpContact
    description: Gives a saved detail of somebody in the address book.
    parameters:
      Name: {type: string}
      Detail: {enum: [phone, email, address, birthday]}
  - name: SaveContact
    description: Adds somebody to the address book.
    parameters:
      Name: {type: string}
      Phone: {type: string}
      Email: {type: string}
  - name: RemindMe
    description: Nudges the user about a task later.
    parameters:
      Task: {type: string}
      Day: {type: string}
      Time: {type: string}
requests:
  plain: |
    jeeva am i doing anything on the eighteenth => ShowDiary(Day="the eighteenth")
    i've a viewing at maple court get it in the diary => AddAppointment(Title="viewing", Venue="maple court")
    any word from the accountant in my inbox => CheckMail(Sender="accountant")
    what have you got saved for contact benedikt => LookUpContact(Name="benedikt")
    give me a prod at noon to move the car => RemindMe(Task="move the car", Time="noon")
    pencil in lunch with dagny on thursday => AddAppointment(Title="lunch", With="dagny", Day="thursday")
    what have i got on the day after tomorrow => ShowDiary(Day="the day after tomorrow")
    when's the boiler service again => ShowDiary(Title="boiler service")
    has yusuf emailed => CheckMail(Sender="yusuf")
    write to the landlord about the damp => ComposeMail(Recipient="landlord", Subject="damp")
    What's Mrs Okonkwo's number? => LookUpContact(Name="Mrs Okonkwo", Detail="phone")
    Save Ravi Menon, 07700 900412. => SaveContact(Name="Ravi Menon", Phone="07700 900412")
    don't let me forget to defrost the fish => RemindMe(Task="defrost the fish")
    Email Chiara saying the slides are attached => ComposeMail(Recipient="Chiara", Message="the slides are attached")
    find the mail about the pension transfer => CheckMail(Subject="pension transfer")
    New contact Tove with the email tove@fjellby.example => SaveContact(Name="Tove", Email="tove@fjellby.example")
  bare: |
    jeeva open my inbox => CheckMail()
    put something in my calendar => AddAppointment()
    i want a reminder setting => RemindMe()
    Add somebody to my contacts. => SaveContact()
  long: |
    i've come down with something horrible so clear the choir rehearsal on tuesday => DropAppointment(Title="choir rehearsal", Day="tuesday")
    my sister wants to visit and i can't think if i'm free how does next weekend look => ShowDiary(Day="next weekend")
    The surgery finally rang back. Put down a blood test for 12 March at Elm Road Clinic, thanks. => AddAppointment(Title="blood test", Day="12 March", Venue="Elm Road Clinic")
    I applied weeks ago and I'm getting twitchy, is there anything unread from Halvorsen Marine? => CheckMail(Sender="Halvorsen Marine", UnreadOnly=True)
    i got fined last year so on friday nudge me to renew the permit => RemindMe(Task="renew the permit", Day="friday")
  fragment: |
    agenda monday => ShowDiary(Day="monday")
    unread mail => CheckMail(UnreadOnly=True)
    Bashir's email address => LookUpContact(Name="Bashir", Detail="email")
  heard: |
    jeeva um book in a haircut at two thirty => AddAppointment(Title="haircut", Start="two thirty")
    send mail for professor lindqvist please => ComposeMail(Recipient="professor lindqvist")
    remind me to to water the ferns => RemindMe(Task="water the ferns")
    add uh nkechi in the address book => SaveContact(Name="nkechi")
    what i have in calendar today please => ShowDiary(Day="today")
  implied: |
    where does uncle stavros live => LookUpContact(Name="uncle stavros", Detail="address")
    book club's off so it needn't be in there => DropAppointment(Title="book club")
    When was Imogen born? => LookUpContact(Name="Imogen", Detail="birthday")
  time: |
    budget review from ten to half eleven on the ninth => AddAppointment(Title="budget review", Start="ten", End="half eleven", Day="the ninth")
    at quarter past five tomorrow remind me to collect the suit => RemindMe(Task="collect the suit", Day="tomorrow", Time="quarter past five")
    Tennis with Paolo, Sunday, 9am until 11am, at Riverside Courts => AddAppointment(Title="Tennis", With="Paolo", Day="Sunday", Start="9am", End="11am", Venue="Riverside Courts")
  several: |
    check my mail and my diary => CheckMail(); ShowDiary()
    put physio on monday and on wednesday => AddAppointment(Title="physio", Day="monday"); AddAppointment(Title="physio", Day="wednesday")
    Cancel the site visit and email Dermot about rescheduling. => DropAppointment(Title="site visit"); ComposeMail(Recipient="Dermot", Subject="rescheduling")
    i need lena's phone and her address => LookUpContact(Name="lena", Detail="phone"); LookUpContact(Name="lena", Detail="address")
    Any email from Amara or from Josef? => CheckMail(Sender="Amara"); CheckMail(Sender="Josef")
  correction: |
    add an eye test on tuesday wait it's wednesday => AddAppointment(Title="eye test", Day="wednesday")
  follow_up: |
    anything in from the school => CheckMail(Sender="school") || only the ones i haven't opened => CheckMail(Sender="school", UnreadOnly=True)
    When is the wine tasting? => ShowDiary(Title="wine tasting") || Delete it. => DropAppointment(Title="wine tasting")
  context: |
    email him about the invoice @{open_contact: Matteo Brandt} => ComposeMail(Recipient="Matteo Brandt", Subject="invoice")
    what's on friday @{open_contact: Sunita Rao} => ShowDiary(Day="friday")
  near_miss: |
    delete rupert from my contacts => none
    empty my spam folder => none
    Turn on my out-of-office reply. => none
    share my whole calendar with the team => none
  off_topic: |
    jeeva play some salsa => none
    how tall is kilimanjaro => none
  absent: |
    look up what blood type is saved for mina => none
  negated: |
    don't email the client just yet => none
  mention: |
    That meeting yesterday could have been an email. => none
