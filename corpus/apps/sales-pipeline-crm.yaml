language: en
tools:
  - name: createLead
    description: Record a new prospective customer.
    parameters:
      fullName: {type: string, required: true}
      company: {type: string}
      jobTitle: {type: string}
      email: {type: string}
      phone: {type: string}
      source: {enum: [referral, trade_show, website, cold_call, advert]}
      country: {type: string, pattern: "^[A-Z]{2}$", description: "ISO code"}
      employees: {type: integer}
      tags: {type: array, items: {type: string}}
      optedIn: {type: boolean, description: "Agreed to marketing mail."}
  - name: createDeal
    description: Open a sales opportunity.
    parameters:
      account: {type: string, required: true}
      value: {type: number, required: true}
      currency: {type: string, pattern: "^[A-Z]{3}$"}
      closeDate: {type: string, format: date}
  - name: moveDeal
    description: Change the pipeline stage of a deal.
    parameters:
      dealId: &d {type: integer, required: true}
      stage: {enum: [qualified, demo, proposal, negotiation, won, lost], required: true}
  - name: setProbability
    description: Set how likely a deal is to close.
    parameters:
      dealId: *d
      probability: {type: number, minimum: 0, maximum: 1, required: true, description: "0 to 1"}
  - name: reassignDeal
    description: Hand a deal to another rep.
    parameters:
      dealId: *d
      owner: {type: string, required: true}
  - name: findDeals
    description: Search opportunities.
    parameters:
      owner: {type: string}
      account: {type: string}
      minValue: {type: number}
      maxValue: {type: number}
  - name: logActivity
    description: Note a contact that has already taken place.
    parameters:
      contact: {type: string, required: true}
      channel: {enum: [call, email, meeting], required: true}
      minutes: {type: integer}
  - name: buildQuote
    description: Price up products for a deal.
    parameters:
      dealId: *d
      lines: {type: array, required: true, items: {type: object, required: [sku, qty], properties: {sku: {type: string}, qty: {type: integer}}}}
      discount: {type: number, description: "Fraction of list price, so 10% is 0.1."}
  - name: forecast
    description: Expected revenue in a quarter.
    parameters:
      quarter: {enum: [Q1, Q2, Q3, Q4], required: true}
      year: {type: integer}
      region: {enum: [EMEA, APAC, LATAM, NA], x-aliases: {NA: [North America]}}
requests:
  plain: |
    New lead: Thandiwe Moyo of Karoo Logistics => createLead(fullName="Thandiwe Moyo", company="Karoo Logistics")
    add prospect Emil Varga, CFO at Danubia, emil@danubia.example, 340 staff, based in Hungary => createLead(fullName="Emil Varga", company="Danubia", jobTitle="CFO", email="emil@danubia.example", country="HU", employees=340)
    Open a 48,500 euro opportunity with Nordlys => createDeal(account="Nordlys", value=48500, currency="EUR")
    deal 3308 is in negotiation now => moveDeal(dealId=3308, stage="negotiation")
    I'd put 2291 at 70% => setProbability(dealId=2291, probability=0.7)
    Let Mateus take over 1876 => reassignDeal(dealId=1876, owner="Mateus")
    what's Shirin working on above 25000 => findDeals(owner="Shirin", minValue=25000)
    anything open with Kestrel Foods? => findDeals(account="Kestrel Foods")
    had a 35 minute call with Mr Adeyemi, log it => logActivity(contact="Mr Adeyemi", channel="call", minutes=35)
    What are we expecting in Q3 for APAC? => forecast(quarter="Q3", region="APAC")
    show the whole pipeline => findDeals()
    revenue outlook first quarter 2027 => forecast(quarter="Q1", year=2027)
    note that I emailed Joanna Pike => logActivity(contact="Joanna Pike", channel="email")
  long: |
    I got chatting to someone at the trade show, stand 14, and don't want to lose her card. She's Yuki Harada, number 090-5550-1122. => createLead(fullName="Yuki Harada", phone="090-5550-1122", source="trade_show")
    After 9 months and 4 rounds with their lawyers, they've finally signed! Update deal 1440 for me. => moveDeal(dealId=1440, stage="won")
    I'm going on leave for 6 weeks and this customer needs hand-holding. Please put 5127 under Aoife. => reassignDeal(dealId=5127, owner="Aoife")
  fragment: |
    LATAM Q2 forecast => forecast(quarter="Q2", region="LATAM")
  heard: |
    move deal nine one two to the uh demo stage => moveDeal(dealId=912, stage="demo")
    new deal with bluefin for seventeen thousand five hundred => createDeal(account="bluefin", value=17500)
  implied: |
    4410 went to a competitor => moveDeal(dealId=4410, stage="lost")
    honestly deal 780 is a coin toss => setProbability(dealId=780, probability=0.5)
  numbers: |
    opportunity for Sakura Rail, 32 million yen => createDeal(account="Sakura Rail", value=32000000, currency="JPY")
    deals between 10k and a quarter million => findDeals(minValue=10000, maxValue=250000)
    met Dr Weiss for an hour and a quarter, record that => logActivity(contact="Dr Weiss", channel="meeting", minutes=75)
  time: |
    Create a 9,900 deal for Pampas Agro closing 30 Sept 2026 => createDeal(account="Pampas Agro", value=9900, closeDate="2026-09-30")
    by the last day of March 2027 Orbis should sign for £61,000, open it => createDeal(account="Orbis", value=61000, currency="GBP", closeDate="2027-03-31")
  list: |
    quote 2050 for 40 SEAT-PRO and 1 ONBOARD => buildQuote(dealId=2050, lines=[{"sku": "SEAT-PRO", "qty": 40}, {"sku": "ONBOARD", "qty": 1}])
    Price up 250 of GW-9 on deal 613 with 12.5% off => buildQuote(dealId=613, lines=[{"sku": "GW-9", "qty": 250}], discount=0.125)
    deal 77 wants a quotation: A10 x3, B22 x8, C5 x2 => buildQuote(dealId=77, lines=[{"sku": "A10", "qty": 3}, {"sku": "B22", "qty": 8}, {"sku": "C5", "qty": 2}])
    lead Pavel Novak, tag him fintech, urgent and enterprise => createLead(fullName="Pavel Novak", tags=["fintech", "urgent", "enterprise"])
    Rosa Quispe came via the website and said yes to mailings. Add her with tags retail and spring promo => createLead(fullName="Rosa Quispe", source="website", tags=["retail", "spring promo"], optedIn=True)
  several: |
    mark 101, 108 and 133 as lost => moveDeal(dealId=101, stage="lost"); moveDeal(dealId=108, stage="lost"); moveDeal(dealId=133, stage="lost")
    3920 to proposal, and bump it to 60 percent => moveDeal(dealId=3920, stage="proposal"); setProbability(dealId=3920, probability=0.6)
    Q4 forecast for every region except North America => forecast(quarter="Q4", region="EMEA"); forecast(quarter="Q4", region="APAC"); forecast(quarter="Q4", region="LATAM")
    Just left Helix Pharma. Log a 50 minute meeting with Ines Duarte. Open a deal for them at 120,000, and add her colleague Tom Birch as a lead from the same company. => logActivity(contact="Ines Duarte", channel="meeting", minutes=50); createDeal(account="Helix Pharma", value=120000); createLead(fullName="Tom Birch", company="Helix Pharma")
    give 845 to Kwame and 846 to Lena => reassignDeal(dealId=845, owner="Kwame"); reassignDeal(dealId=846, owner="Lena")
    two referrals to enter, Ali Reza and Marta Kos => createLead(fullName="Ali Reza", source="referral"); createLead(fullName="Marta Kos", source="referral")
    pull Diego's deals and Hannah's => findDeals(owner="Diego"); findDeals(owner="Hannah")
    I did my phone round this morning. Bea took 10 minutes, Olu 25, and Stan only 3. Please record them all. => logActivity(contact="Bea", channel="call", minutes=10); logActivity(contact="Olu", channel="call", minutes=25); logActivity(contact="Stan", channel="call", minutes=3)
    new deals: Alpenglow 14000 CHF, Maple Tools 22000 CAD => createDeal(account="Alpenglow", value=14000, currency="CHF"); createDeal(account="Maple Tools", value=22000, currency="CAD")
    They asked for two options on deal 560. Quote 100 LIC-STD at 5% off. Then do another quote for 300 LIC-STD at 15% off. => buildQuote(dealId=560, lines=[{"sku": "LIC-STD", "qty": 100}], discount=0.05); buildQuote(dealId=560, lines=[{"sku": "LIC-STD", "qty": 300}], discount=0.15)
    odds on 71 are 20%, on 72 they're 95% => setProbability(dealId=71, probability=0.2); setProbability(dealId=72, probability=0.95)
    close 2604 as won and rerun the second quarter forecast => moveDeal(dealId=2604, stage="won"); forecast(quarter="Q2")
  correction: |
    assign 990 to Piet, or rather to Sunita => reassignDeal(dealId=990, owner="Sunita")
  missing: |
    start an opportunity for Lumen Hotels => createDeal(account="Lumen Hotels", value=...) || about 75k => createDeal(account="Lumen Hotels", value=75000)
    the Acme one is qualified now, update its stage => moveDeal(dealId=..., stage="qualified")
  follow_up: |
    deals owned by Farid => findDeals(owner="Farid") || just those under 8000 => findDeals(owner="Farid", maxValue=8000)
    EMEA outlook for Q1 => forecast(quarter="Q1", region="EMEA") || the quarter after? => forecast(quarter="Q2", region="EMEA")
  context: |
    I'll take this one myself @{deal: 6612, user: Greta Lind} => reassignDeal(dealId=6612, owner="Greta Lind")
  near_miss: |
    ring Mr Adeyemi now => none
    merge the two duplicate Danubia leads => none
    what's my commission this quarter => none
    what's the forecast for the weekend, will it rain => none
  off_topic: |
    find a dentist near the office => none
  absent: |
    move 3308 to the legal review stage => none
    log a fax exchange with Joanna => none
  negated: |
    don't mark 4410 lost just yet => none
  mention: |
    Kwame closed a two million deal in his first year => none
  out_of_range: |
    set deal 2291 to 150% likely => none
