language: en
closing: true
tools:
  - name: restaurants_search
    description: Discover places to eat out.
    parameters:
      cuisine: {type: string}
      town: {type: string}
      price_band: {enum: [cheap, moderate, upscale]}
      terrace: {type: boolean}
  - name: restaurants_reserve
    description: Hold a table at a named restaurant.
    parameters:
      venue: {type: string, required: true}
      guests: {type: integer, minimum: 1, maximum: 14}
      day: {type: string}
      at: {type: string}
  - name: dentists_search
    description: Discover dental practices.
    parameters:
      town: {type: string}
      sees_children: {type: boolean}
  - name: dentists_book
    description: Make an appointment with a named dentist.
    parameters:
      dentist: {type: string, required: true}
      day: {type: string}
      at: {type: string}
  - name: counsellors_search
    description: Discover talking therapists.
    parameters:
      town: {type: string}
      focus: {enum: [couples, grief, anxiety, addiction]}
  - name: cleaners_hire
    description: Send a cleaner to the home.
    parameters:
      day: {type: string}
      hours: {type: number}
  - name: cab_order
    description: Get a car with a driver.
    parameters:
      pickup: {type: string}
      dropoff: {type: string}
      riders: {type: integer}
  - name: cab_cancel
    description: Call off the car.
    parameters: {}
  - name: flowers_send
    description: Have a bouquet delivered.
    parameters:
      recipient: {type: string}
      occasion: {enum: [birthday, sympathy, new baby, thanks]}
      spend: {type: number}
  - name: money_balance
    description: Funds in the linked account.
    parameters: {}
  - name: money_send
    description: Pay a person.
    parameters:
      person: {type: string, required: true}
      sum: {type: number, required: true}
  - name: bills_pay
    description: Settle a household bill.
    parameters:
      bill: {enum: [electricity, water, internet, phone]}
  - name: agenda_read
    description: Appointments in the calendar.
    parameters:
      day: {type: string}
  - name: agenda_write
    description: Add a calendar appointment.
    parameters:
      what: {type: string, required: true}
      day: {type: string}
      at: {type: string}
  - name: outings_search
    description: Live events to go to.
    parameters:
      category: {enum: [theatre, sport, comedy, exhibition]}
      town: {type: string}
      day: {type: string}
  - name: forecast
    description: Weather outlook.
    parameters:
      town: {type: string}
      day: {type: string}
  - name: parcels_status
    description: Deliveries on their way to the user.
    parameters:
      shop: {type: string}
  - name: gyms_search
    description: Discover fitness centres.
    parameters:
      town: {type: string}
      facilities: {type: array, items: {enum: [pool, sauna, creche, squash]}}
  - name: babysitter_hire
    description: Arrange childcare at home.
    parameters:
      day: {type: string}
      begins: {type: string}
      ends: {type: string}
      children: {type: integer}
  - name: keys_cut
    description: Locate a key-cutting kiosk.
    parameters:
      town: {type: string}
requests:
  plain: |
    Where can we eat Peruvian in Utrecht? => restaurants_search(cuisine="Peruvian", town="Utrecht")
    a table for six at Osteria Lupa => restaurants_reserve(venue="Osteria Lupa", guests=6)
    Get me in with my dentist Dr Haas => dentists_book(dentist="Dr Haas")
    I need a car to Union Square => cab_order(dropoff="Union Square")
    send Ngozi birthday flowers => flowers_send(recipient="Ngozi", occasion="birthday")
    Pay Lars 22 => money_send(person="Lars", sum=22)
    take care of the water bill => bills_pay(bill="water")
    Is my Uniqlo order close? => parcels_status(shop="Uniqlo")
    will I need a coat in Ghent => forecast(town="Ghent")
    Where do they copy keys in Delft? => keys_cut(town="Delft")
    am I busy on Thursday => agenda_read(day="Thursday")
  bare: |
    I'd like to go out for a meal somewhere. => restaurants_search()
    Can you look up a dentist for me? => dentists_search()
    I think I need a therapist. => counsellors_search()
    get a cleaner round => cleaners_hire()
    How am I doing for money? => money_balance()
    I'm bored, are there any events on? => outings_search()
    I want to join a gym, what is there => gyms_search()
    We need a babysitter => babysitter_hire()
    forget the cab => cab_cancel()
    I need a spare key made => keys_cut()
  long: |
    I cracked a molar on an olive stone and I'm not registered anywhere. Find a practice in Leuven. => dentists_search(town="Leuven")
    The party was a triumph but the flat is a disaster. Can someone come and clean on Sunday? => cleaners_hire(day="Sunday")
    A colleague has offered me a lift after all, so I won't be needing that car. => cab_cancel()
    I've been an idiot and need to make amends. Have a bouquet sent to Céline. => flowers_send(recipient="Céline")
    The card machine just beeped at me in front of a whole queue. What's in my account? => money_balance()
    There's a red letter on the mat and I'd rather not open it. Just pay the internet. => bills_pay(bill="internet")
    I promised I wouldn't miss it again this year, so put school play in my calendar. => agenda_write(what="school play")
    My parents are visiting and they adore a good play. What's on in Dublin? => outings_search(category="theatre", town="Dublin")
    I ordered a few things late at night and can't recall what. Is anything on its way? => parcels_status()
    We're thinking of having the barbecue outside for once. What's the weather doing Saturday? => forecast(day="Saturday")
    I just got promoted and feel like splashing out. Find us a really fancy restaurant. => restaurants_search(price_band="upscale")
  fragment: |
    today's agenda => agenda_read(day="today")
    gyms Antwerp => gyms_search(town="Antwerp")
  heard: |
    cab from uh central station to the opera house => cab_order(pickup="central station", dropoff="opera house")
    send forty five to um beatriz => money_send(person="beatriz", sum=45)
    any stand up comedy on er tonight in hamburg => outings_search(category="comedy", town="hamburg", day="tonight")
    sitter for three kids please => babysitter_hire(children=3)
  implied: |
    My wife and I keep arguing and we'd like to see someone together => counsellors_search(focus="couples")
    a dentist who'd take my four-year-old => dentists_search(sees_children=True)
    find somewhere for lunch where we can sit outdoors => restaurants_search(terrace=True)
    Hamid's mother has died, send him flowers => flowers_send(recipient="Hamid", occasion="sympathy")
  numbers: |
    book a cleaner for ninety minutes => cleaners_hire(hours=1.5)
  time: |
    childcare Friday from seven until midnight => babysitter_hire(day="Friday", begins="seven", ends="midnight")
    Dental appointment with Dr Sato on 3 July at 11:10 => dentists_book(dentist="Dr Sato", day="3 July", at="11:10")
  list: |
    a fitness centre with a sauna and a creche => gyms_search(facilities=["sauna", "creche"])
  several: |
    Reserve Bistro Marie for 8pm and get me a cab there => restaurants_reserve(venue="Bistro Marie", at="8pm"); cab_order(dropoff="Bistro Marie")
    pay all the bills apart from the phone => bills_pay(bill="electricity"); bills_pay(bill="water"); bills_pay(bill="internet")
    give me tomorrow's weather and appointments => forecast(day="tomorrow"); agenda_read(day="tomorrow")
  correction: |
    calendar: add tennis on Monday, oops, Tuesday => agenda_write(what="tennis", day="Tuesday")
  missing: |
    I want to reserve a table for two => restaurants_reserve(venue=..., guests=2) || Kinfolk => restaurants_reserve(venue="Kinfolk", guests=2)
    transfer some money to Aurelio => money_send(person="Aurelio", sum=...)
  follow_up: |
    dentists in Bruges => dentists_search(town="Bruges") || and counsellors? => counsellors_search(town="Bruges")
  context: |
    any exhibitions around here @{town: Basel} => outings_search(category="exhibition", town="Basel")
  near_miss: |
    Find me an optician in Leuven => none
    I want to rent a car and drive it myself. => none
    cancel my table at Kinfolk => none
    Have a pizza delivered => none
    I need a solicitor for my will => none
  off_topic: |
    what's the square root of 529 => none
  absent: |
    pay my credit card bill => none
  negated: |
    no flowers for Céline, don't send any => none
  mention: |
    our old babysitter is a surgeon now => none
  out_of_range: |
    table for 45 at Osteria Lupa => none
