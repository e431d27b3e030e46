language: en
tools:
  - name: lifts.find
    description: As a passenger, look for drivers going your way.
    parameters:
      origin: {type: string}
      destination: {type: string}
      day: {type: string}
      seats: {type: integer, minimum: 1, maximum: 4}
      womenOnly: {type: boolean}
      petOk: {type: boolean}
  - name: lifts.offer
    description: As a driver, publish a trip with spare seats.
    parameters:
      origin: {type: string}
      destination: {type: string}
      day: {type: string}
      time: {type: string}
      seats: {type: integer, minimum: 1, maximum: 6}
      pricePerSeat: {type: number}
      via: {type: array, items: {type: string}, description: "Stopover towns"}
      repeatOn: {type: array, items: {enum: [mon, tue, wed, thu, fri, sat, sun]}}
  - name: lifts.join
    description: Ask for a seat in a named driver's car.
    parameters:
      driver: {type: string, required: true}
      seats: {type: integer, minimum: 1, maximum: 4}
  - name: lifts.leave
    description: Give up a seat booked as a passenger.
    parameters:
      driver: {type: string}
  - name: lifts.withdraw
    description: Take down a trip you published as a driver.
    parameters:
      day: {type: string}
  - name: requests.answer
    description: Accept or decline a passenger.
    parameters:
      passenger: {type: string, required: true}
      decision: {enum: [accept, decline], required: true}
  - name: members.message
    description: Message a driver or passenger.
    parameters:
      member: {type: string, required: true}
      text: {type: string, required: true}
  - name: members.profile
    description: Ratings and verification of a member.
    parameters:
      member: {type: string, required: true}
  - name: wallet.payout
    description: Send earnings to the bank. Everything, unless an amount is given.
    parameters:
      amount: {type: number}
requests:
  plain: |
    Is anybody driving to Bordeaux? => lifts.find(destination="Bordeaux")
    I need a lift from Lille to Ghent => lifts.find(origin="Lille", destination="Ghent")
    I'm driving to Nantes and have 3 spare seats => lifts.offer(destination="Nantes", seats=3)
    I'll ride with Camille => lifts.join(driver="Camille")
    drop my seat in Thierry's car => lifts.leave(driver="Thierry")
    Accept Moussa => requests.answer(passenger="Moussa", decision="accept")
    Tell Inès I have a big suitcase => members.message(member="Inès", text="I have a big suitcase")
    What are Bogdan's ratings like? => members.profile(member="Bogdan")
    transfer 40 to my bank => wallet.payout(amount=40)
    publish my trip from Dijon at 12 a seat => lifts.offer(origin="Dijon", pricePerSeat=12)
  bare: |
    I'm looking for a rideshare. => lifts.find()
    I'd like to offer a lift => lifts.offer()
    Can I cash out? => wallet.payout()
    take down the trip I posted => lifts.withdraw()
    I want to give up my seat. => lifts.leave()
    Could someone give me a ride? => lifts.find()
  long: |
    My dad's decided to come and fetch me, so I no longer need the place in Fabrice's car. => lifts.leave(driver="Fabrice")
    There's another rail strike and I'm completely stuck. Can you look for a driver for me? => lifts.find()
    The train fares have gone mad and I'm only a student. Is there anyone heading to Toulouse? => lifts.find(destination="Toulouse")
    My girlfriend and I are flexible about where we go, we just need 2 seats out of Lyon. => lifts.find(seats=2, origin="Lyon")
    I do the drive to Geneva all the time with an empty car, and I could use help with the tolls. Put it up. => lifts.offer(destination="Geneva")
    The clutch went this morning and the garage needs a week, so pull the trip I'm driving on Friday. => lifts.withdraw(day="Friday")
    I've never got in a stranger's car before and I'm a bit nervous. Is Laurent verified? => members.profile(member="Laurent")
    He was forty minutes late last time and didn't apologise, so it's a no to Didier. => requests.answer(passenger="Didier", decision="decline")
    Her timing suits me perfectly and she goes right past my parents' place. Ask Sylvie for a seat. => lifts.join(driver="Sylvie")
    Rent's due and I must have built up a fair bit from all those trips. Send it all to my account. => wallet.payout()
  fragment: |
    lift needed, Rennes to Brest => lifts.find(origin="Rennes", destination="Brest")
    Amina's profile => members.profile(member="Amina")
    2 seats with Joao => lifts.join(seats=2, driver="Joao")
  heard: |
    anyone going to uh marseille tomorrow => lifts.find(destination="marseille", day="tomorrow")
    except lucie => requests.answer(passenger="lucie", decision="accept")
    message karim im at the petrol station => members.message(member="karim", text="im at the petrol station")
    i can take two people to reims => lifts.offer(seats=2, destination="reims")
  implied: |
    find me a lift to Nice with no men in the car => lifts.find(destination="Nice", womenOnly=True)
    My cat's coming too, who can take us to Tours? => lifts.find(petOk=True, destination="Tours")
    sure, Hugo can come along => requests.answer(passenger="Hugo", decision="accept")
  numbers: |
    offer four seats at seventeen fifty each => lifts.offer(seats=4, pricePerSeat=17.5)
    pay out a hundred and five => wallet.payout(amount=105)
  time: |
    List my drive to Metz, leaving Sunday at 16:30 => lifts.offer(destination="Metz", day="Sunday", time="16:30")
    any lifts on the 23rd of December => lifts.find(day="the 23rd of December")
  list: |
    Post my Paris to Lyon drive, stopping in Auxerre and Beaune => lifts.offer(origin="Paris", destination="Lyon", via=["Auxerre", "Beaune"])
    offer my commute to Grenoble every Monday, Tuesday and Thursday => lifts.offer(destination="Grenoble", repeatOn=["mon", "tue", "thu"])
  several: |
    yes to Chloé, no to Marc => requests.answer(passenger="Chloé", decision="accept"); requests.answer(passenger="Marc", decision="decline")
    cancel my seat with Paul and ask Nadia instead => lifts.leave(driver="Paul"); lifts.join(driver="Nadia")
    I need a ride from Caen to Rouen on Saturday and home again Monday => lifts.find(origin="Caen", destination="Rouen", day="Saturday"); lifts.find(origin="Rouen", destination="Caen", day="Monday")
  correction: |
    Offer a trip to Pau, wait no, I won't have the car, find me a lift there => lifts.find(destination="Pau")
  missing: |
    send Elodie a message => members.message(member="Elodie", text=...) || running five minutes late => members.message(member="Elodie", text="running five minutes late")
    request a seat with that driver => lifts.join(driver=...)
  follow_up: |
    show me Rachid's reviews => members.profile(member="Rachid") || fine, book me in his car => lifts.join(driver="Rachid")
  context: |
    turn this one down @{pending_passenger: Gaspard} => requests.answer(passenger="Gaspard", decision="decline")
  near_miss: |
    Nobody's going my way, so just buy me a coach ticket to Bordeaux => none
    give Camille five stars => none
    Can I rent out my car while I'm on holiday? => none
    how much are the tolls between Paris and Lyon => none
    block Didier from ever contacting me => none
  off_topic: |
    preheat the oven to 200 => none
  negated: |
    don't accept Marc yet, my sister might want the seat => none
  mention: |
    I met my best friend on a carpool to Strasbourg => none
  out_of_range: |
    offer 14 seats to Calais => none
