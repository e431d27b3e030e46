language: en
closing: true
tools:
  - name: search_venues
    description: Find places to hold a party.
    parameters:
      town: &w {type: string, description: Where to look}
      guests: &g {type: integer, description: Number attending}
      setting: {enum: [barn, rooftop, boat, ballroom]}
      licensed: {type: boolean, description: Serves alcohol}
  - name: hold_venue
    description: Reserve a party venue.
    parameters:
      venue: {type: string, description: Name of the venue}
      town: *w
      date: &d {type: string, description: Which day}
      guests: *g
  - name: search_caterers
    description: Find caterers.
    parameters:
      cuisine: {type: string, description: Style of food}
      town: *w
      diets: {type: array, items: {enum: [vegan, halal, kosher, gluten-free]}}
  - name: book_tasting
    description: Book a tasting with a caterer.
    parameters:
      caterer: {type: string, description: Name of the firm}
      date: *d
      time: &t {type: string, description: Time of day}
      tasters: {type: integer, description: People coming along}
  - name: rent_equipment
    description: Rent party equipment.
    parameters:
      item: {type: string, description: What to rent}
      quantity: {type: integer}
      deliver_on: {type: string, description: Day it arrives}
      collect_on: {type: string, description: Day it goes back}
  - name: charter_shuttle
    description: Hire a guest minibus.
    parameters:
      pickup: {type: string, description: Where guests board}
      setdown: {type: string, description: Where guests get off}
      time: *t
      riders: {type: integer, description: Number of passengers}
  - name: pay_supplier
    description: Send money to a supplier.
    parameters:
      supplier: {type: string, description: Who is paid}
      amount: &a {type: number, description: How much}
      method: {enum: [card, bank_transfer]}
  - name: collect_share
    description: Ask a guest to chip in.
    parameters:
      guest: {type: string, description: Who is asked}
      amount: *a
      deadline: {type: string, description: When it is due}
  - name: view_rsvps
    description: See invitation replies.
    parameters:
      answer: {enum: [accepted, declined, unanswered]}
requests:
  plain: |
    Where could we throw a party in Galway? => search_venues(town="Galway")
    Secure Kildare Rooms, over in Sligo. => hold_venue(venue="Kildare Rooms", town="Sligo")
    Who does Sri Lankan catering? => search_caterers(cuisine="Sri Lankan")
    Caterers working in Ennis, please. => search_caterers(town="Ennis")
    Set up a tasting with French & Daughters. => book_tasting(caterer="French & Daughters")
    We need to hire eighty folding chairs. => rent_equipment(item="folding chairs", quantity=80)
    Lay on a minibus to Ardmore Hall for the people staying at Quay Hotel. => charter_shuttle(pickup="Quay Hotel", setdown="Ardmore Hall")
    Guests will be waiting at the cathedral, so hire them a shuttle. => charter_shuttle(pickup="cathedral")
    Let Petal Works have their 240. => pay_supplier(supplier="Petal Works", amount=240)
    Tap Uncle Des for his contribution. => collect_share(guest="Uncle Des")
  bare: |
    Show me a few party venues to get me started. => search_venues()
    Somebody has to feed this crowd, so who caters? => search_caterers()
    How are the replies coming along? => view_rsvps()
    Organise the guest minibus for me. => charter_shuttle()
    One of the suppliers needs paying. => pay_supplier()
  long: |
    Mam turns seventy this year. The house is much too small. Find somewhere that fits 55. => search_venues(guests=55)
    We toured a few places and fell for Glebe Mill. I'm terrified someone else will get it. Reserve it. => hold_venue(venue="Glebe Mill")
    The venue is sorted, thank goodness. Next is food. Look for firms that do barbecue. => search_caterers(cuisine="barbecue")
    Their menu reads beautifully, but I want to try it first. The firm is Salt Kitchen. Can you book that? => book_tasting(caterer="Salt Kitchen")
    It gets chilly once the sun's gone. The older guests will complain. Rent some patio heaters. => rent_equipment(item="patio heaters")
    I fronted the whole deposit myself. Everyone has paid up but Ciaran. Request 45 from him. => collect_share(guest="Ciaran", amount=45)
    Nobody should be driving after that much wine. Get a minibus. It should drop them at Eyre Square. => charter_shuttle(setdown="Eyre Square")
  implied: |
    Any party venues that actually float? => search_venues(setting="boat")
    Look for a venue in Tralee that can serve beer and wine. => search_venues(town="Tralee", licensed=True)
    I'm picturing a party on top of a building, what's out there? => search_venues(setting="rooftop")
    Book a tasting for my fiancee and me. => book_tasting(tasters=2)
    I'll be going to the Ember Foods tasting alone, book it. => book_tasting(caterer="Ember Foods", tasters=1)
    Settle up with Disco Dan on my Visa. => pay_supplier(supplier="Disco Dan", method="card")
    Who's said they can't make it? => view_rsvps(answer="declined")
    Which guests have we still not heard from? => view_rsvps(answer="unanswered")
  time: |
    Rent trestle tables, to be taken away Monday and dropped off Friday. => rent_equipment(item="trestle tables", deliver_on="Friday", collect_on="Monday")
    Hire wine glasses that we can keep until the 8th. => rent_equipment(item="wine glasses", collect_on="the 8th")
    Reserve Harbour Loft for 30 people on 20 September. => hold_venue(venue="Harbour Loft", date="20 September", guests=30)
    A tasting at half twelve would be ideal, arrange it. => book_tasting(time="half twelve")
    Ask Orla to send her share by next Sunday. => collect_share(guest="Orla", deadline="next Sunday")
  list: |
    Find caterers who can do both halal and plant-based. => search_caterers(diets=["halal", "vegan"])
    Greek caterers able to cook kosher and for coeliacs? => search_caterers(cuisine="Greek", diets=["kosher", "gluten-free"])
  heard: |
    eh a shuttle for fourteen at one a m => charter_shuttle(time="one a m", riders=14)
    any barns we could use down around kinsale like => search_venues(town="kinsale", setting="barn")
    do a bank transfer of five hundred to em marquee masters => pay_supplier(supplier="marquee masters", amount=500, method="bank_transfer")
  several: |
    Shuttle from Salthill to Glebe Mill at 6 pm, with the return run at midnight. => charter_shuttle(pickup="Salthill", setdown="Glebe Mill", time="6 pm"); charter_shuttle(pickup="Glebe Mill", setdown="Salthill", time="midnight")
    Rent 10 tablecloths, 60 plates, 4 ice buckets and 2 gazebos. => rent_equipment(item="tablecloths", quantity=10); rent_equipment(item="plates", quantity=60); rent_equipment(item="ice buckets", quantity=4); rent_equipment(item="gazebos", quantity=2)
    Search Cork venues in every setting, only not boats. => search_venues(town="Cork", setting="barn"); search_venues(town="Cork", setting="rooftop"); search_venues(town="Cork", setting="ballroom")
    Pay Ink Press 90, get 25 off Maeve, then show who's coming. => pay_supplier(supplier="Ink Press", amount=90); collect_share(guest="Maeve", amount=25); view_rsvps(answer="accepted")
  correction: |
    Hold Fern Lodge for Saturday, no, the Saturday's gone, Sunday. => hold_venue(venue="Fern Lodge", date="Sunday")
    Forget Italian, let's see Moroccan caterers. => search_caterers(cuisine="Moroccan")
    Ask Niall for 30. Actually leave him be and ask Aoife for it. => collect_share(guest="Aoife", amount=30)
  near_miss: |
    Who does bridal makeup in Ennis? => none
    Set up a dress fitting at half twelve. => none
    Book flights to Crete for my fiancee and me. => none
    The venue is sorted. Now we need to tell people. Print eighty invitations. => none
    Will it stay dry in Galway on 20 September? => none
    Write me a toast for Mam's seventieth. => none
    Let go of our reservation at Harbour Loft. => none
  negated: |
    Don't pay Disco Dan until he answers his phone. => none
    Whatever you do, don't ask Gran to chip in. => none
  mention: |
    My cousin had hers in a barn outside Sligo. => none
    If we were rich I'd have hired a ballroom. => none
