language: en
closing: true
tools:
  - name: FindRentals
    description: Search homes to let.
    parameters:
      district: {type: string, description: Neighbourhood or town}
      bedrooms: {type: integer, description: Number of bedrooms}
      max_rent: {type: number, description: Monthly rent ceiling}
      furnished: {type: boolean, description: Comes with furniture}
      kind: {enum: [flat, house, shared room]}
  - name: ArrangeViewing
    description: Set up a viewing of a home.
    parameters:
      address: {type: string, description: Building or street address}
      date: &d {type: string, description: Which day}
      time: &t {type: string, description: Time of day}
      by_video: {type: boolean, description: View remotely}
  - name: QuoteMove
    description: Estimate the cost of movers.
    parameters:
      old_place: &o {type: string, description: Moving out of}
      new_place: &n {type: string, description: Moving into}
      packing: &p {type: boolean, description: Movers do the packing}
  - name: BookMove
    description: Hire movers.
    parameters: {old_place: *o, new_place: *n, date: *d, packing: *p}
  - name: FindTradesperson
    description: List local trades.
    parameters:
      trade: {enum: [plumber, electrician, locksmith, painter]}
      district: {type: string, description: Area to search}
      emergency: {type: boolean, description: Offers emergency call-outs}
  - name: BookTradesperson
    description: Book a firm's visit.
    parameters:
      firm: {type: string, description: Name of the firm}
      date: *d
      time: *t
  - name: SendMoney
    description: Pay someone.
    parameters:
      payee: {type: string, description: Who gets paid}
      amount: &a {type: number, description: Sum of money}
      reference: &r {type: string, description: What it is for}
  - name: RequestMoney
    description: Ask someone to pay you.
    parameters:
      payer: {type: string, description: Who should pay}
      amount: *a
      reference: *r
  - name: RentStorage
    description: Rent a storage unit.
    parameters:
      size: {enum: [small, medium, large]}
      months: {type: integer, description: Length of rental}
      heated: {type: boolean, description: Unit is heated}
requests:
  plain: |
    What's up for rent around Chorlton? => FindRentals(district="Chorlton")
    Anything to let with three bedrooms for no more than 1400? => FindRentals(bedrooms=3, max_rent=1400)
    Get me in to look round 18 Alder Grove. => ArrangeViewing(address="18 Alder Grove")
    What would removal men charge to bring my things to Salford from Ipswich? => QuoteMove(old_place="Ipswich", new_place="Salford")
    Hire the movers; I'm swapping Luton for Stockport. => BookMove(old_place="Luton", new_place="Stockport")
    Which tradespeople cover Levenshulme? => FindTradesperson(district="Levenshulme")
    Have Okafor & Sons come round. => BookTradesperson(firm="Okafor & Sons")
    Wire 650 to Mrs Lindqvist for the deposit. => SendMoney(payee="Mrs Lindqvist", amount=650, reference="deposit")
    Get Tariq to pay me back for the curtains. => RequestMoney(payer="Tariq", reference="curtains")
  bare: |
    I've got to start looking for somewhere to rent. => FindRentals()
    Roughly what do movers cost? => QuoteMove()
    There's a payment I need to send off. => SendMoney()
    I want to bill somebody for what they owe me. => RequestMoney()
    Set me up with a lock-up for my spare stuff. => RentStorage()
    Could we schedule a viewing? => ArrangeViewing()
  long: |
    I start at the hospital soon and can't keep commuting. Show me what's to let. Withington would suit. => FindRentals(district="Withington")
    The photos of Tannery Court look almost too good. I want to view it before I sign anything. => ArrangeViewing(address="Tannery Court")
    Your estimate was fair enough. Let's commit and get the movers booked. We're leaving Carlisle. => BookMove(old_place="Carlisle")
    I'm only budgeting at this stage. Price up a removal for me. The new job is in Preston. => QuoteMove(new_place="Preston")
    The last tenant left the walls purple. I can't live with it. Who are the decorators round here? => FindTradesperson(trade="painter")
    Bronwen covered me when my card was blocked. That was kind of her. Send her 85. => SendMoney(payee="Bronwen", amount=85)
    I paid the plumber out of my own pocket. Half of that is down to Felix. Ask him for 60. => RequestMoney(payer="Felix", amount=60)
    The movers are booked, but the piano won't fit in the new place. Rent a unit for five months. => RentStorage(months=5)
  implied: |
    Search for apartments that already have beds and sofas in. => FindRentals(furnished=True, kind="flat")
    I own plenty of furniture, so only empty rentals in Sale. => FindRentals(district="Sale", furnished=False)
    Find me a sparky in Prestwich. => FindTradesperson(trade="electrician", district="Prestwich")
    Who around here fixes dripping taps? => FindTradesperson(trade="plumber")
    Can I be shown round Flint House over a video call? => ArrangeViewing(address="Flint House", by_video=True)
    Quote me for a move where they box everything up for us. => QuoteMove(packing=True)
    Book the removal to Bolton, but we'll do our own packing. => BookMove(new_place="Bolton", packing=False)
    I'll take the tiniest storage unit there is. => RentStorage(size="small")
    Ines owes me 32, chase her for it. => RequestMoney(payer="Ines", amount=32)
    I owe Ines 23, so settle that. => SendMoney(payee="Ines", amount=23)
  time: |
    Half five on Thursday works for viewing 7 Canal Wharf. => ArrangeViewing(address="7 Canal Wharf", date="Thursday", time="Half five")
    Book Brightwire Ltd in for 8 am. => BookTradesperson(firm="Brightwire Ltd", time="8 am")
    Lock in the removal crew for the 30th. => BookMove(date="the 30th")
    Ask Monday Plumbing to visit on Wednesday. => BookTradesperson(firm="Monday Plumbing", date="Wednesday")
  numbers: |
    I need a big storage unit for a year and a half. => RentStorage(size="large", months=18)
    Houses to let, nine hundred and fifty tops. => FindRentals(max_rent=950, kind="house")
  heard: |
    uh any emergency locksmiths out in eccles => FindTradesperson(trade="locksmith", district="eccles", emergency=True)
    so like how much to get moved out of wigan => QuoteMove(old_place="wigan")
    ping some cash over to dev would you => SendMoney(payee="dev")
  several: |
    Request 40 each from Nuala, Kofi and Bea for broadband. => RequestMoney(payer="Nuala", amount=40, reference="broadband"); RequestMoney(payer="Kofi", amount=40, reference="broadband"); RequestMoney(payer="Bea", amount=40, reference="broadband")
    List each of the trades apart from painters. => FindTradesperson(trade="plumber"); FindTradesperson(trade="electrician"); FindTradesperson(trade="locksmith")
    Price a move from York to Bury, and the move back as well. => QuoteMove(old_place="York", new_place="Bury"); QuoteMove(old_place="Bury", new_place="York")
    Pay Gus 15, book movers for Saturday and get me heated storage. => SendMoney(payee="Gus", amount=15); BookMove(date="Saturday"); RentStorage(heated=True)
  correction: |
    Send Marek 70. Wait, other way round, he should be paying me that. => RequestMoney(payer="Marek", amount=70)
    Two-bed rentals, actually make it four-bed, in Hulme. => FindRentals(district="Hulme", bedrooms=4)
    Don't hire movers yet, I only want a figure for going to Oldham. => QuoteMove(new_place="Oldham")
  near_miss: |
    Which primary schools cover Levenshulme? => none
    What would a solicitor charge to read my lease? => none
    I'm new here and a bit lonely. Find me a choir. Chorlton would suit. => none
    Rent me a dinner jacket for Saturday. => none
    How much is left in my current account? => none
    Book me an eye test at 8 am on Wednesday. => none
    Send Bronwen some tulips for helping out. => none
  absent: |
    Find me a chimney sweep in Prestwich. => none
  negated: |
    Please don't ask Felix for the money, he's skint. => none
  mention: |
    Our old landlord once sent a plumber at midnight. => none
    Tariq is viewing a flat of his own on Friday. => none
