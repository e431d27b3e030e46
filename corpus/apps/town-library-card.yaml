language: en
tools:
  - name: SearchCatalogue
    description: Finds items that the library owns.
    parameters:
      title: {type: string}
      author: {type: string}
      subject: {type: string}
      format: {enum: [print, large print, ebook, audiobook, DVD]}
      audience: {enum: [children, teen, adult]}
      availableNow: {type: boolean}
  - name: PlaceHold
    description: Reserves a title for collection.
    parameters:
      title: {type: string, required: true}
      branch: {type: string}
  - name: CancelHold
    description: Gives up a reservation.
    parameters:
      title: {type: string, required: true}
  - name: RenewLoan
    description: Extends a loan. With no title, extends all of them.
    parameters:
      title: {type: string}
      weeks: {type: integer, minimum: 1, maximum: 6}
  - name: ListLoans
    description: What the member has out, with due dates.
    parameters:
      overdueOnly: {type: boolean}
  - name: PayFines
    description: Pays late fees.
    parameters:
      amount: {type: number}
  - name: BookStudyRoom
    description: Reserves a room.
    parameters:
      branch: {type: string}
      date: {type: string}
      startTime: {type: string}
      endTime: {type: string}
      people: {type: integer, minimum: 1, maximum: 10}
      equipment: {type: array, items: {enum: [whiteboard, projector, webcam]}}
  - name: BookComputer
    description: Reserves a public PC.
    parameters:
      date: {type: string}
      minutes: {type: integer}
  - name: WhatsOn
    description: Library events.
    parameters:
      kind: {enum: [story time, author talk, reading group, craft, digital skills]}
      date: {type: string}
requests:
  plain: |
    Have you got anything by Chinua Achebe? => SearchCatalogue(author="Chinua Achebe")
    books about beekeeping => SearchCatalogue(subject="beekeeping")
    Put Piranesi aside for me at Northgate => PlaceHold(title="Piranesi", branch="Northgate")
    I don't need my hold on Dune now => CancelHold(title="Dune")
    Can I keep Middlemarch a bit longer? => RenewLoan(title="Middlemarch")
    pay 3.20 of my fines => PayFines(amount=3.2)
    we need a room for 5 => BookStudyRoom(people=5)
    I want a computer for 40 minutes => BookComputer(minutes=40)
    When's the next author talk? => WhatsOn(kind="author talk")
    is Pachinko there as an audiobook => SearchCatalogue(title="Pachinko", format="audiobook")
  bare: |
    I'd like to search for something to borrow. => SearchCatalogue()
    Renew my books please => RenewLoan()
    What have I got out? => ListLoans()
    let me clear my late fees => PayFines()
    Could I book a study room? => BookStudyRoom()
    I need to use one of your computers => BookComputer()
    Anything happening at the library? => WhatsOn()
    when is my stuff due back => ListLoans()
  long: |
    My grandson has a school project and I'm no help at all. What do you have on volcanoes? => SearchCatalogue(subject="volcanoes")
    Everybody at work is talking about it and I feel left out. Please reserve Demon Copperhead. => PlaceHold(title="Demon Copperhead")
    I was given a copy for my birthday, so let someone else have my reservation for Hamnet. => CancelHold(title="Hamnet")
    I'm stuck in bed with a bad back and can't get into town. Could you extend everything? => RenewLoan()
    I keep finding books under the kids' beds and can't tell which are yours. List our loans. => ListLoans()
    I'm rather ashamed of how long it's been. I'd like to pay whatever I owe. => PayFines()
    My flatmate has taken up the trumpet and exams are close. Get me a room at Central. => BookStudyRoom(branch="Central")
    My laptop's at the menders and I have a form to fill in. Can I have a PC on Wednesday? => BookComputer(date="Wednesday")
    I've just retired and would like to meet some people. Do you run a reading group? => WhatsOn(kind="reading group")
    I heard her on the radio this morning and she was wonderful. Look up Elif Shafak for me. => SearchCatalogue(author="Elif Shafak")
  fragment: |
    teen ebooks => SearchCatalogue(format="ebook", audience="teen")
    hold Beloved => PlaceHold(title="Beloved")
  heard: |
    renew um wolf hall for two weeks => RenewLoan(title="wolf hall", weeks=2)
    do you have paddington on d v d => SearchCatalogue(title="paddington", format="DVD")
    any craft things on er saturday => WhatsOn(kind="craft", date="saturday")
    pay a pound fifty in fines => PayFines(amount=1.5)
  implied: |
    My eyes aren't what they were, any Agatha Christie with bigger type? => SearchCatalogue(author="Agatha Christie", format="large print")
    which of my books should already have gone back => ListLoans(overdueOnly=True)
    something on knitting that's on the shelf right now => SearchCatalogue(subject="knitting", availableNow=True)
    is there a session for learning to use email and the internet => WhatsOn(kind="digital skills")
  numbers: |
    book a PC for three quarters of an hour => BookComputer(minutes=45)
    give me another fortnight on my loans => RenewLoan(weeks=2)
  time: |
    study room tomorrow, 2pm till half four => BookStudyRoom(date="tomorrow", startTime="2pm", endTime="half four")
  list: |
    I need a room that has a projector and a whiteboard => BookStudyRoom(equipment=["projector", "whiteboard"])
  several: |
    Reserve Circe and Small Island => PlaceHold(title="Circe"); PlaceHold(title="Small Island")
    renew Kindred and drop my hold on Emma => RenewLoan(title="Kindred"); CancelHold(title="Emma")
    show my loans then pay off the fines => ListLoans(); PayFines()
  correction: |
    hold Trust at Central, oh wait, Eastfield is closer => PlaceHold(title="Trust", branch="Eastfield")
  missing: |
    I'd like to reserve a book => PlaceHold(title=...) || The Overstory => PlaceHold(title="The Overstory")
    cancel one of my holds => CancelHold(title=...)
  follow_up: |
    do you stock Persepolis => SearchCatalogue(title="Persepolis") || great, reserve it => PlaceHold(title="Persepolis")
  context: |
    renew this one @{title: Things Fall Apart} => RenewLoan(title="Things Fall Apart")
  near_miss: |
    I've lost my library card and need another => none
    Can I donate three boxes of paperbacks? => none
    Tell me how Middlemarch ends. => none
    cancel my study room => none
  off_topic: |
    start the dishwasher => none
  absent: |
    have you got Abbey Road on vinyl => none
  negated: |
    don't renew Ulysses, I've given up => none
  mention: |
    I practically lived in the library as a student. => none
  out_of_range: |
    a study room for 35 people => none
