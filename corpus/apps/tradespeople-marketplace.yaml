language: en
tools:
  - name: pros.search
    description: Look for a tradesperson.
    parameters:
      trade: {enum: &t [plumber, electrician, roofer, locksmith, painter, carpenter, gardener, glazier, pest control, tiler], x-aliases: {electrician: [sparky], carpenter: [chippy, joiner]}}
      suburb: {type: string}
      emergency: {type: boolean, description: "true only if they say it is an emergency or needed right now"}
      maxHourlyRate: {type: number}
  - name: jobs.post
    description: Advertise a job so that tradespeople can send quotes.
    parameters:
      summary: {type: string}
      budget: {type: number}
      deadline: {type: string}
  - name: quotes.list
    description: See the quotes received.
    parameters:
      sort: {enum: [cheapest, newest, best rated]}
  - name: quotes.accept
    description: Agree to a firm's quote.
    parameters:
      firm: {type: string, required: true}
  - name: quotes.decline
    description: Turn down a firm's quote.
    parameters:
      firm: {type: string, required: true}
  - name: visits.schedule
    description: Fix when a firm comes to the house.
    parameters:
      firm: {type: string}
      date: {type: string}
      earliest: {type: string, description: "Start of the arrival window"}
      latest: {type: string, description: "End of the arrival window"}
  - name: pros.verify
    description: Check a firm's credentials.
    parameters:
      firm: {type: string, required: true}
      checks: {type: array, items: {enum: [licence, insurance, police check]}}
  - name: invoices.pay
    description: Pay for finished work.
    parameters:
      firm: {type: string}
      tipPercent: {type: integer, minimum: 0, maximum: 30}
  - name: pros.message
    description: Write to a firm.
    parameters:
      firm: {type: string, required: true}
      text: {type: string, required: true}
requests:
  plain: |
    Know a good sparky in Footscray? => pros.search(trade="electrician", suburb="Footscray")
    Post a job for deck staining => jobs.post(summary="deck staining")
    show quotes, newest first => quotes.list(sort="newest")
    We'll go with the quote from Nguyen Roofing. => quotes.accept(firm="Nguyen Roofing")
    say no to the Brightline quote => quotes.decline(firm="Brightline")
    Have Kostas & Sons come round on Monday => visits.schedule(firm="Kostas & Sons", date="Monday")
    Is Apex Trees insured? => pros.verify(firm="Apex Trees", checks=["insurance"])
    settle the invoice from Drainworks => invoices.pay(firm="Drainworks")
    Tell Fixit Fred the side gate is unlocked => pros.message(firm="Fixit Fred", text="the side gate is unlocked")
    a gardener who charges no more than 55 an hour => pros.search(trade="gardener", maxHourlyRate=55)
  bare: |
    I need to find a tradie. => pros.search()
    I'd like to advertise a job => jobs.post()
    Has anyone quoted yet? => quotes.list()
    can we set up a time for them to come out => visits.schedule()
    I'm ready to pay for the work. => invoices.pay()
    Show me who's out there for home repairs => pros.search()
    what offers have come in => quotes.list()
    Put up a new job for me, would you => jobs.post()
  long: |
    We've just bought a place that hasn't been touched since the seventies. I'm looking for a tiler to start with. => pros.search(trade="tiler")
    The storm flattened it and the dog keeps getting out. Put up an ad for fence repair. => jobs.post(summary="fence repair")
    I put the ad up last week and then clean forgot about it. Can I see the quotes? => quotes.list()
    They weren't the cheapest but he actually turned up on time, so accept Harbour Joinery. => quotes.accept(firm="Harbour Joinery")
    Four grand for one wall is daylight robbery. Knock back ProCoat. => quotes.decline(firm="ProCoat")
    I'm working from home for once, so book the visit in for Thursday. => visits.schedule(date="Thursday")
    Mum got ripped off last year and I'm wary now. Can you check out the credentials of Allsafe Electrical? => pros.verify(firm="Allsafe Electrical")
    They left the place spotless, really chuffed. Pay them and add a 10 percent tip. => invoices.pay(tipPercent=10)
    I'm stuck on the freeway and they're due any minute. Message GreenThumb saying running ten minutes late => pros.message(firm="GreenThumb", text="running ten minutes late")
    I manage a couple of units in Glenelg and my usual bloke has retired. Who works in that area? => pros.search(suburb="Glenelg")
  fragment: |
    roofer, Parramatta => pros.search(trade="roofer", suburb="Parramatta")
    quotes by cheapest => quotes.list(sort="cheapest")
  heard: |
    i need a plummer in um bondi => pros.search(trade="plumber", suburb="bondi")
    post gutter cleaning budget of three hundred => jobs.post(summary="gutter cleaning", budget=300)
    yeah except the quote from top notch => quotes.accept(firm="top notch")
    pay er silva painting => invoices.pay(firm="silva painting")
  implied: |
    Key snapped in the front door, I need someone right now => pros.search(trade="locksmith", emergency=True)
    there are rats in the ceiling, who can help => pros.search(trade="pest control")
    Cricket ball went through the window pane. Find somebody. => pros.search(trade="glazier")
  numbers: |
    list a bathroom regrout with a budget of one and a half thousand => jobs.post(summary="bathroom regrout", budget=1500)
  time: |
    they can come tomorrow between 8am and 11am => visits.schedule(date="tomorrow", earliest="8am", latest="11am")
    advertise shed removal, to be done by Easter => jobs.post(summary="shed removal", deadline="Easter")
  list: |
    check the licence and police check for HandyHana => pros.verify(firm="HandyHana", checks=["licence", "police check"])
  several: |
    Accept Bayside and decline Metro Pipes => quotes.accept(firm="Bayside"); quotes.decline(firm="Metro Pipes")
    I need a painter and a chippy in Geelong => pros.search(trade="painter", suburb="Geelong"); pros.search(trade="carpenter", suburb="Geelong")
    take the Voltz quote and get them here Friday => quotes.accept(firm="Voltz"); visits.schedule(firm="Voltz", date="Friday")
  correction: |
    find a plumber, no it's the roof leaking, a roofer => pros.search(trade="roofer")
  missing: |
    send Drainworks a message => pros.message(firm="Drainworks", text=...) || please bring a ladder => pros.message(firm="Drainworks", text="please bring a ladder")
    I want to reject a quote => quotes.decline(firm=...)
  follow_up: |
    any locksmiths? => pros.search(trade="locksmith") || near Manly => pros.search(trade="locksmith", suburb="Manly")
  context: |
    are they licensed @{firm: Okoro Building} => pros.verify(firm="Okoro Building", checks=["licence"])
  near_miss: |
    Where can I hire a floor sander for the weekend? => none
    take down the job I posted => none
    How do I change a tap washer myself? => none
    I want a refund on the invoice I paid => none
  off_topic: |
    what's the surf like today => none
  absent: |
    Find me a piano tuner => none
    any chimney sweeps in Hobart => none
  negated: |
    Don't pay Drainworks until I've seen the work => none
  mention: |
    my grandad was a carpenter for forty years => none
  out_of_range: |
    pay the invoice with a 50 percent tip => none
