language: en
tools:
  - name: getQuote
    description: Prices a new car insurance policy. Fill in only what the customer has told you.
    parameters:
      make: {type: string, description: "Manufacturer, e.g. Ford"}
      model: {type: string}
      year: {type: integer}
      cover: {enum: [third party, fire and theft, comprehensive], x-aliases: {comprehensive: [fully comp]}}
      driverAge: {type: integer, minimum: 17, maximum: 99}
      annualMiles: {type: integer}
      startDate: {type: string}
      garaged: {type: boolean}
      businessUse: {type: boolean}
      postcode: {type: string}
  - name: openClaim
    description: Starts a new claim for damage to or loss of the car.
    parameters:
      incident: {enum: [collision, theft, vandalism, windscreen, flood]}
      date: {type: string}
      place: {type: string}
      anyoneHurt: {type: boolean}
  - name: claimProgress
    description: Reports where an existing claim has got to.
    parameters:
      claimRef: {type: string}
  - name: addDriver
    description: Puts another person on the policy.
    parameters:
      name: {type: string, required: true}
      startDate: {type: string}
      endDate: {type: string}
  - name: removeDriver
    description: Takes a person off the policy.
    parameters:
      name: {type: string, required: true}
  - name: requestRoadside
    description: Sends a breakdown patrol to the car.
    parameters:
      location: {type: string}
      fault: {enum: [tyre, battery, fuel, locked out, engine]}
  - name: sendDocuments
    description: Sends copies of policy paperwork.
    parameters:
      documents: {type: array, items: {enum: [certificate, schedule, no claims proof, green card]}}
      via: {enum: [email, post]}
  - name: setAutoRenew
    description: Chooses whether the policy renews by itself.
    parameters:
      enabled: {type: boolean, required: true}
  - name: setExcess
    description: Changes the voluntary excess, in pounds.
    parameters:
      pounds: {type: integer, required: true, minimum: 0, maximum: 1000}
requests:
  plain: |
    What would it cost to insure a 2019 Skoda Fabia? => getQuote(make="Skoda", model="Fabia", year=2019)
    I need to claim for a cracked windscreen => openClaim(incident="windscreen")
    Any news on claim MC-40918? => claimProgress(claimRef="MC-40918")
    Put Siobhan Keane on my insurance => addDriver(name="Siobhan Keane")
    Rahul doesn't drive it any more, take him off => removeDriver(name="Rahul")
    I've broken down at Tebay services => requestRoadside(location="Tebay services")
    post me the certificate => sendDocuments(documents=["certificate"], via="post")
    Don't let the policy renew automatically => setAutoRenew(enabled=False)
    make the excess 350 => setExcess(pounds=350)
    price for 22 years old driver, fully comp => getQuote(driverAge=22, cover="comprehensive")
  bare: |
    I'm after a car insurance quote. => getQuote()
    I need to make a claim => openClaim()
    How's my claim coming along? => claimProgress()
    Please send the breakdown people => requestRoadside()
    could I have copies of my paperwork => sendDocuments()
    What would you charge to cover me? => getQuote()
    has anybody looked at my claim yet => claimProgress()
    Help me put in a new claim, please. => openClaim()
  long: |
    I passed my test this morning, third time lucky! Can you tell me what insurance would cost? => getQuote()
    Came out of work to find someone had keyed both doors. I want to claim for it. => openClaim(incident="vandalism")
    I've been taking the bus for a month now and nobody rings me back. Where are we with the claim? => claimProgress()
    My daughter is home from university and keeps asking for the keys, so add Mei Lin to the policy. => addDriver(name="Mei Lin")
    I've got two kids in the back and it's pouring. We're stuck on the A470, please send someone. => requestRoadside(location="A470")
    The new insurer won't take my word for it, so I need my no claims proof. => sendDocuments(documents=["no claims proof"])
    Last year I forgot and drove round uninsured for a week. Switch on auto renewal for me. => setAutoRenew(enabled=True)
    We separated a while ago and I never got round to this. Please remove Anders Holm. => removeDriver(name="Anders Holm")
    I hardly ever drive and I'd like the premium lower, so raise my excess to 600. => setExcess(pounds=600)
    I'm going to look at a used Mazda with my brother and wondered what you'd quote on it. => getQuote(make="Mazda")
  fragment: |
    third party quote => getQuote(cover="third party")
    flat tyre, help => requestRoadside(fault="tyre")
  heard: |
    quote for a twenty fifteen honda jazz um kept in a garage => getQuote(make="honda", model="jazz", year=2015, garaged=True)
    email me the green cart => sendDocuments(documents=["green card"], via="email")
    set my access to two hundred and fifty => setExcess(pounds=250)
    can you er add kwame as a driver => addDriver(name="kwame")
  implied: |
    Left the lights on all night and now it just clicks, send a patrol => requestRoadside(fault="battery")
    A van went into the back of me, we're all unhurt, start a claim => openClaim(incident="collision", anyoneHurt=False)
    I want the lowest excess possible => setExcess(pounds=0)
  numbers: |
    quote me based on twelve thousand miles a year => getQuote(annualMiles=12000)
  time: |
    Cover Ines as a driver from Friday until 9 August => addDriver(name="Ines", startDate="Friday", endDate="9 August")
    claim: car stolen in Luton on Sunday => openClaim(incident="theft", place="Luton", date="Sunday")
  list: |
    I need the schedule and the certificate => sendDocuments(documents=["schedule", "certificate"])
  several: |
    Take Piotr off and put Magda on => removeDriver(name="Piotr"); addDriver(name="Magda")
    excess to 200 and turn off auto renew => setExcess(pounds=200); setAutoRenew(enabled=False)
    check claims K771 and K905 => claimProgress(claimRef="K771"); claimProgress(claimRef="K905")
  correction: |
    send my documents by post, actually email is quicker => sendDocuments(via="email")
  missing: |
    I want a second driver added => addDriver(name=...) || Leila Haddad => addDriver(name="Leila Haddad")
    change my excess => setExcess(pounds=...)
  follow_up: |
    quote a Kia Picanto => getQuote(make="Kia", model="Picanto") || what if I use it for business => getQuote(make="Kia", model="Picanto", businessUse=True)
  context: |
    car's died, send help here @{location: Bridge Street car park} => requestRoadside(location="Bridge Street car park")
  near_miss: |
    Can I get a quote for travel insurance? => none
    Who is named on my policy at the moment? => none
    book the car in for its MOT => none
    I want to claim for my stolen laptop on the home contents => none
  off_topic: |
    play something by Sade => none
  absent: |
    email me the V5C logbook => none
  negated: |
    Don't add Jamie to the policy yet => none
  mention: |
    My uncle once waited five hours for a patrol. => none
  out_of_range: |
    put the excess up to 3000 => none
