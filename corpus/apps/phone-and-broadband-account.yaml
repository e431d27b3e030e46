language: en
tools:
  - name: usage.get
    description: Allowance used and remaining.
    parameters:
      what: {enum: [data, minutes, texts]}
      line: {type: string, description: "Whose line, on family plans"}
  - name: addon.buyData
    description: One-off extra data.
    parameters:
      gb: {type: number, minimum: 0.5, maximum: 50}
      line: {type: string}
  - name: roaming.enable
    description: Let the phone work abroad.
    parameters:
      country: {type: string}
      start: {type: string}
      end: {type: string}
  - name: roaming.disable
    description: Stop the phone connecting abroad.
    parameters: {}
  - name: plans.mobile
    description: Browse mobile plans.
    parameters:
      maxMonthly: {type: number}
      minGb: {type: integer}
      noContract: {type: boolean}
  - name: plans.broadband
    description: Browse home internet plans.
    parameters:
      maxMonthly: {type: number}
      minMbps: {type: integer}
      extras: {type: array, items: {enum: [TV, landline, mesh wifi, static IP]}}
  - name: sim.block
    description: Bar a lost or stolen SIM.
    parameters:
      line: {type: string}
  - name: engineer.book
    description: Home visit for a broadband fault.
    parameters:
      symptom: {enum: [no connection, slow, dropouts]}
      date: {type: string}
  - name: bill.show
    description: View a bill.
    parameters:
      month: {type: string}
      itemised: {type: boolean}
  - name: bill.extend
    description: Ask for more time to pay.
    parameters:
      days: {type: integer, minimum: 1, maximum: 30}
requests:
  plain: |
    How much data has Sipho used? => usage.get(what="data", line="Sipho")
    buy me 5 gigs => addon.buyData(gb=5)
    I need my phone to work in Namibia => roaming.enable(country="Namibia")
    I don't want roaming on => roaming.disable()
    cell plans below 25 a month => plans.mobile(maxMonthly=25)
    home internet with at least 200 Mbps => plans.broadband(minMbps=200)
    Lerato lost her phone yesterday, bar it => sim.block(line="Lerato")
    Send a technician on Friday. => engineer.book(date="Friday")
    let me see the bill for May => bill.show(month="May")
    can I have 10 more days to pay => bill.extend(days=10)
    how many texts I have left => usage.get(what="texts")
  bare: |
    How's my allowance looking? => usage.get()
    I need more data => addon.buyData()
    Switch roaming on for me. => roaming.enable()
    What mobile deals do you offer? => plans.mobile()
    I'm shopping around for broadband => plans.broadband()
    Can an engineer come out? => engineer.book()
    what's my bill this time => bill.show()
    Could I pay a bit late? => bill.extend()
  long: |
    I was on hold with the bank for most of yesterday. How many minutes are left? => usage.get(what="minutes")
    She's got an assignment due and has burned through everything. Get Naledi some extra data. => addon.buyData(line="Naledi")
    Work is sending me to Portugal at short notice, so please activate roaming. => roaming.enable(country="Portugal")
    I live right by the border and keep getting charged for nothing. Turn roaming off. => roaming.disable()
    My eldest is getting his first phone, heaven help us. Show me the mobile packages. => plans.mobile()
    We're both working from home now and the dongle can't cope. What fibre options are there? => plans.broadband()
    Someone grabbed it out of my hand at the taxi rank. Please block my SIM. => sim.block()
    I've restarted the router a dozen times and it's still crawling. I want somebody to come and look. => engineer.book(symptom="slow")
    My debit order was much higher than usual and I'd like to know why. Open the bill. => bill.show()
    My employer is paying us late again, it's out of my hands. I need an extension. => bill.extend()
  fragment: |
    data left => usage.get(what="data")
    itemised bill => bill.show(itemised=True)
  heard: |
    add uh two gigabytes for thabo => addon.buyData(gb=2, line="thabo")
    turn on rome ing for kenya => roaming.enable(country="kenya")
    mobile plan with like thirty gigs or more => plans.mobile(minGb=30)
    um block the sim for pieter => sim.block(line="pieter")
  implied: |
    a SIM deal I can walk away from whenever => plans.mobile(noContract=True)
    The internet keeps cutting out and coming back, send someone => engineer.book(symptom="dropouts")
    I want the bill with every single call listed => bill.show(itemised=True)
  numbers: |
    top me up with half a gig => addon.buyData(gb=0.5)
    give me three more weeks on the bill => bill.extend(days=21)
  time: |
    roaming from 2 December until the 16th => roaming.enable(start="2 December", end="the 16th")
  list: |
    broadband bundled with TV and a landline => plans.broadband(extras=["TV", "landline"])
  several: |
    Check my data and buy 3 GB more => usage.get(what="data"); addon.buyData(gb=3)
    bills for January and February please => bill.show(month="January"); bill.show(month="February")
    show mobile and broadband plans, each under 40 => plans.mobile(maxMonthly=40); plans.broadband(maxMonthly=40)
  correction: |
    engineer on Monday, sorry, I'm out, Wednesday => engineer.book(date="Wednesday")
  follow_up: |
    what's Zanele's usage => usage.get(line="Zanele") || give her 4 gigs => addon.buyData(gb=4, line="Zanele")
  context: |
    make my phone work here @{country: Mauritius} => roaming.enable(country="Mauritius")
  near_miss: |
    I found my phone, unblock the SIM => none
    Can you fix my cracked screen? => none
    I'd like to buy the new Samsung => none
    change my wifi password => none
  off_topic: |
    how long to braai a chicken => none
  absent: |
    broadband that comes with a games console => none
  negated: |
    Don't buy any more data for Sipho => none
  mention: |
    remember when we paid per text => none
  out_of_range: |
    buy 500 GB extra => none
