language: en
closing: true
tools:
  - name: find_rehearsal_rooms
    description: Search rehearsal spaces.
    parameters:
      city: &c {type: string, description: Which city}
      day: &d {type: string, description: Which day}
      drum_kit: {type: boolean, description: Drums provided}
  - name: book_rehearsal_room
    description: Reserve a rehearsal space.
    parameters:
      studio: {type: string, description: Name of the studio}
      city: *c
      day: *d
      start_time: {type: string, description: When it begins}
      hours: {type: number, description: Length in hours}
  - name: rent_van
    description: Rent a self-drive van.
    parameters:
      collect_in: {type: string, description: Pick-up city}
      return_in: {type: string, description: Drop-off city}
      first_day: {type: string, description: Start of rental}
      last_day: {type: string, description: End of rental}
      gearbox: {enum: [manual, automatic]}
  - name: find_beds
    description: Search overnight lodging.
    parameters:
      city: *c
      people: {type: integer, description: Size of the party}
      type: {enum: [hostel, motel, apartment]}
      parking: {type: boolean, description: Has parking}
  - name: ship_gear
    description: Send equipment by courier.
    parameters:
      item: {type: string, description: What is sent}
      origin: {type: string, description: Sent from}
      destination: {type: string, description: Sent to}
      speed: {enum: [economy, overnight, same_day]}
      insured: {type: boolean}
  - name: track_shipment
    description: Locate equipment already sent.
    parameters:
      item: {type: string, description: What was sent}
  - name: invoice_client
    description: Ask for a fee.
    parameters:
      client: {type: string, description: Who owes it}
      amount: &a {type: number, description: Sum in dollars}
      due: {type: string, description: Payment deadline}
  - name: pay_crew
    description: Pay someone.
    parameters:
      person: {type: string, description: Who is paid}
      amount: *a
      account: {enum: [band, personal], description: Account to pay from}
  - name: find_gigs
    description: Search concert listings.
    parameters:
      act: {type: string, description: Performer}
      venue: {type: string, description: Hall or club}
      city: *c
      genre: {type: string, description: Style of music}
requests:
  plain: |
    Where can a band practice in Tulsa? => find_rehearsal_rooms(city="Tulsa")
    Lock down a room at Echo Cellar for us. => book_rehearsal_room(studio="Echo Cellar")
    Reserve Memphis Sound Loft, the one in Boise. => book_rehearsal_room(studio="Memphis Sound Loft", city="Boise")
    Rent a van we can leave in Omaha after grabbing it in Wichita. => rent_van(collect_in="Wichita", return_in="Omaha")
    We need a van rental that ends in Duluth. => rent_van(return_in="Duluth")
    Courier the bass amp out of Reno. => ship_gear(item="bass amp", origin="Reno")
    My pedalboard is in Dayton and has to be in Toledo, so ship it. => ship_gear(item="pedalboard", origin="Dayton", destination="Toledo")
    Where has the snare drum got to since we shipped it? => track_shipment(item="snare drum")
    Bill Rusty Anchor Tavern for 900. => invoice_client(client="Rusty Anchor Tavern", amount=900)
    Who's on at Foundry Hall? => find_gigs(venue="Foundry Hall")
    Are Paper Herons playing Spokane? => find_gigs(act="Paper Herons", city="Spokane")
  bare: |
    We badly need somewhere to run through the set. => find_rehearsal_rooms()
    Line up a rental van, would you? => rent_van()
    Scout around for somewhere to crash. => find_beds()
    Time to raise an invoice. => invoice_client()
    Any word on where our shipment is? => track_shipment()
  long: |
    The new drummer doesn't know the songs. We have a gap on Tuesday. See which practice spaces are open. => find_rehearsal_rooms(day="Tuesday")
    I already compared a bunch of studios. Tin Roof wins. Grab it for three hours. => book_rehearsal_room(studio="Tin Roof", hours=3)
    Our van died outside a gas station. The show must go on. Get a rental we can pick up in Amarillo. => rent_van(collect_in="Amarillo")
    The gig won't wrap up until really late. Nobody wants to drive after. Look for lodging in Fargo. => find_beds(city="Fargo")
    Lucia ran sound all weekend without one complaint. She's earned her 300. Send it to her. => pay_crew(person="Lucia", amount=300)
    We played the wedding and haven't seen a cent. The client is Dana Whitlock. Get an invoice out. => invoice_client(client="Dana Whitlock")
    We've got a rare night off. I want to watch somebody else sweat. Any bluegrass shows? => find_gigs(genre="bluegrass")
  implied: |
    Find beds in Laramie for me and my three bandmates. => find_beds(city="Laramie", people=4)
    I'm traveling solo this leg, look for a backpackers' dorm. => find_beds(people=1, type="hostel")
    Search for lodging with a spot to leave the van. => find_beds(parking=True)
    Rent a van, stick shift please. => rent_van(gearbox="manual")
    Ship the keyboard by the slowest, cheapest service. => ship_gear(item="keyboard", speed="economy")
    Send the cello to Tacoma, covered against damage. => ship_gear(item="cello", destination="Tacoma", insured=True)
    Pay Omar from my own account, not the band's. => pay_crew(person="Omar", account="personal")
    Practice rooms in Mobile that have their own drums? => find_rehearsal_rooms(city="Mobile", drum_kit=True)
  time: |
    Get us a van through March 9, beginning March 2. => rent_van(first_day="March 2", last_day="March 9")
    Book a van that we'd hand back on Sunday. => rent_van(last_day="Sunday")
    Book rehearsal at Basement Nine from noon this Friday. => book_rehearsal_room(studio="Basement Nine", day="this Friday", start_time="noon")
    Invoice Kestrel Events, payable by the 15th. => invoice_client(client="Kestrel Events", due="the 15th")
  numbers: |
    Reserve a practice room for ninety minutes. => book_rehearsal_room(hours=1.5)
    Charge Lakeside Festival two grand. => invoice_client(client="Lakeside Festival", amount=2000)
  heard: |
    yo any uh motels round flagstaff => find_beds(city="flagstaff", type="motel")
    shoot wendell like seventy five bucks => pay_crew(person="wendell", amount=75)
    ska gigs um at the boiler room => find_gigs(venue="boiler room", genre="ska")
  several: |
    Pay Jo, Hank and Mireille 120 apiece out of the band account. => pay_crew(person="Jo", amount=120, account="band"); pay_crew(person="Hank", amount=120, account="band"); pay_crew(person="Mireille", amount=120, account="band")
    For Eugene I need lodging options, rehearsal spaces and the gig listings. => find_beds(city="Eugene"); find_rehearsal_rooms(city="Eugene"); find_gigs(city="Eugene")
    Ship the organ from Akron to Erie, then ship it back. => ship_gear(item="organ", origin="Akron", destination="Erie"); ship_gear(item="organ", origin="Erie", destination="Akron")
    Check all the lodging types in Provo other than hostels. => find_beds(city="Provo", type="motel"); find_beds(city="Provo", type="apartment")
  correction: |
    Overnight the banjo to Macon, scratch that, to Savannah. => ship_gear(item="banjo", destination="Savannah", speed="overnight")
    Don't send another mixer, just find out where the shipped one is. => track_shipment(item="mixer")
    Pay Yusuf 200. Hmm, no, 250 is fairer. => pay_crew(person="Yusuf", amount=250)
  follow_up: |
    lodging in Billings => find_beds(city="Billings") || there are six of us => find_beds(city="Billings", people=6)
  near_miss: |
    Where can a band do laundry in Tulsa? => none
    Rent a fog machine through March 9. => none
    Book me and my three bandmates on a flight to Spokane. => none
    The bass amp keeps buzzing. We're in Reno till Sunday. Find a repair shop. => none
    Play the new Paper Herons single. => none
    Order two hundred tour shirts by the 15th. => none
    How much has the band account got in it? => none
  negated: |
    Hold off on invoicing Kestrel Events. => none
    Do not ship the cello anywhere. => none
  mention: |
    Back in 2015 we slept in a motel in Fargo with no heat. => none
    Hank says he paid the roadie in pizza. => none
