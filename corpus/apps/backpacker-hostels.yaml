language: en
tools:
  - name: beds
    description: search hostel beds
    parameters:
      city: {type: string}
      night: {type: string, description: "first night"}
      room: &r {enum: [mixed dorm, female dorm, private]}
      vibe: {enum: [party, quiet, surf, coworking]}
      budget: {type: number, description: "max per night"}
  - name: book
    description: book beds in a hostel
    parameters:
      hostel: {type: string, required: true}
      night: {type: string, description: "first night"}
      nights: {type: integer, minimum: 1, maximum: 21}
      beds: {type: integer, minimum: 1, maximum: 10}
      room: *r
      bunk: {enum: [top, bottom]}
  - name: unbook
    description: cancel a hostel booking
    parameters:
      hostel: {type: string}
  - name: stay_on
    description: add nights where you are now
    parameters:
      nights: {type: integer, minimum: 1, maximum: 21}
  - name: borrow
    description: get something from reception
    parameters:
      things: {type: array, items: {enum: [towel, padlock, adapter, hair dryer, earplugs, blanket]}, required: true}
  - name: codes
    description: look up an access code
    parameters:
      which: {enum: [wifi, front door, luggage room], required: true}
  - name: socials
    description: see the hostel's social events
    parameters:
      day: {type: string}
  - name: rsvp
    description: sign up for a social event
    parameters:
      event: {type: string, required: true}
      plus: {type: integer, description: "friends coming too"}
  - name: chat_post
    description: post in the guests' group chat
    parameters:
      msg: {type: string, required: true}
requests:
  plain: |
    any hostels in Medellín? => beds(city="Medellín")
    I'd prefer a female dorm, under 18 a night => beds(room="female dorm", budget=18)
    book Sunny Gecko for 3 nights => book(hostel="Sunny Gecko", nights=3)
    Get me a bottom bunk at Base Camp => book(bunk="bottom", hostel="Base Camp")
    not going to Mad Monkey anymore, cancel it => unbook(hostel="Mad Monkey")
    can i borrow a padlock => borrow(things=["padlock"])
    What's the wifi password? => codes(which="wifi")
    count me in for the pub crawl => rsvp(event="pub crawl")
    Post anyone up for tacos in the group => chat_post(msg="anyone up for tacos")
    i search surf hostel in Taghazout => beds(vibe="surf", city="Taghazout")
  bare: |
    I need a bed somewhere => beds()
    Can you look for hostels for me? => beds()
    I wanna stay longer => stay_on()
    any events happening at the hostel? => socials()
    cancel my booking pls => unbook()
    Where could I crash? => beds()
  long: |
    I got offered a spot on a farm for the month, so I won't be showing up at Tribe House. Cancel it. => unbook(hostel="Tribe House")
    My couchsurfing host just ghosted me and it's getting dark. Find me a hostel. => beds()
    Met some Dutch guys on the bus who talked me into changing my whole route. What's there in Pai? => beds(city="Pai")
    I'm down to my last bit of savings and still have a month to go, so show me beds for 10 or less. => beds(budget=10)
    After six weeks of snorers I'm treating myself. Book a private at Casa Loma. => book(room="private", hostel="Casa Loma")
    I was meant to leave tomorrow but I've not even seen the waterfall. Add 2 nights. => stay_on(nights=2)
    It's 3am, reception is shut and I'm standing in the street. What do I type to get in? => codes(which="front door")
    I'm travelling on my own and it's getting a bit lonely tbh. Is anything on tonight? => socials(day="tonight")
    I've got two left feet but everyone says it's fun, so put my name down for salsa class. => rsvp(event="salsa class")
    The aircon in our dorm is set to arctic and I barely slept. Could I get a blanket? => borrow(things=["blanket"])
  fragment: |
    party hostel Budapest => beds(vibe="party", city="Budapest")
    luggage room code => codes(which="luggage room")
    one more night => stay_on(nights=1)
  heard: |
    two beds at the uh flying pig => book(beds=2, hostel="flying pig")
    whats the why fi => codes(which="wifi")
    tell the chat leaving for the beach in ten => chat_post(msg="leaving for the beach in ten")
    mixed dorms in like ljubljana => beds(room="mixed dorm", city="ljubljana")
  implied: |
    find a hostel where I can actually get some peace => beds(vibe="quiet")
    my charger doesn't fit these sockets, has reception got something => borrow(things=["adapter"])
    Book Nomad Nest, I can't climb ladders => book(hostel="Nomad Nest", bunk="bottom")
  numbers: |
    keep my bed another week => stay_on(nights=7)
    me and three friends for the bbq => rsvp(event="bbq", plus=3)
  time: |
    beds in Sarajevo for Nov 11 => beds(city="Sarajevo", night="Nov 11")
    Reserve Yellow House from this Wednesday for four nights => book(hostel="Yellow House", night="this Wednesday", nights=4)
  list: |
    need a towel, earplugs and the hair dryer => borrow(things=["towel", "earplugs", "hair dryer"])
  several: |
    send me the door code and the wifi => codes(which="front door"); codes(which="wifi")
    cancel Lub Lub and give me two more nights here => unbook(hostel="Lub Lub"); stay_on(nights=2)
    sign me up for quiz night and sunrise yoga => rsvp(event="quiz night"); rsvp(event="sunrise yoga")
    look at hostels in Tirana, Kotor and Mostar => beds(city="Tirana"); beds(city="Kotor"); beds(city="Mostar")
  correction: |
    top bunk at Wombat's, actually no, bottom => book(hostel="Wombat's", bunk="bottom")
  missing: |
    book 4 beds => book(beds=4, hostel=...) || Green Tortoise => book(beds=4, hostel="Green Tortoise")
    i want to write something in the group chat => chat_post(msg=...)
  follow_up: |
    coworking hostels in Canggu => beds(vibe="coworking", city="Canggu") || what about Ubud => beds(vibe="coworking", city="Ubud")
    what socials are on Saturday => socials(day="Saturday") || I'll do the boat party => rsvp(event="boat party")
  context: |
    book it, 2 nights @{viewing: Hostal Luna} => book(hostel="Hostal Luna", nights=2)
  near_miss: |
    Can I work at reception in exchange for a free bed? => none
    I need the night bus to Chiang Mai, can you book it => none
    delete what I posted in the chat => none
    where can I rent a moped => none
    change the wifi password => none
  off_topic: |
    what's bitcoin at => none
  absent: |
    can I borrow an iron => none
  negated: |
    don't sign me up for the pub crawl, I'm still dying from the last one => none
  mention: |
    a guy in my dorm has been travelling for nine years => none
  out_of_range: |
    extend my stay by 60 nights => none
