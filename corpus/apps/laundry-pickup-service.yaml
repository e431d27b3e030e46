language: en
tools:
  - name: SchedulePickup
    description: Send a driver to collect clothes for cleaning.
    parameters:
      service: {enum: &s [wash and fold, dry cleaning, ironing, alterations]}
      bags: {type: integer, minimum: 1, maximum: 8}
      day: {type: string}
      time: {type: string}
      address: {type: string}
      fragranceFree: {type: boolean}
      rush: {type: boolean, description: "Back within 24 hours"}
  - name: WhereIsMyLaundry
    description: Progress of clothes that we already have.
    parameters:
      ticket: {type: string}
  - name: GetPrices
    description: What we charge.
    parameters:
      service: {enum: *s}
      garments: {type: array, items: {type: string}}
requests:
  plain: |
    Come and get 2 bags please => SchedulePickup(bags=2)
    I have dry cleaning to be collected. => SchedulePickup(service="dry cleaning")
    is ticket 4471 finished => WhereIsMyLaundry(ticket="4471")
    How much for a sherwani? => GetPrices(garments=["sherwani"])
    pick up from 28 Marina Walk => SchedulePickup(address="28 Marina Walk")
    what do you charge for ironing => GetPrices(service="ironing")
    Can the driver swing by tomorrow? => SchedulePickup(day="tomorrow")
    I have no clean socks left, send someone for a wash and fold => SchedulePickup(service="wash and fold")
    cost to dry clean a wool coat => GetPrices(service="dry cleaning", garments=["wool coat"])
    I handed in L-208 on Monday, where it is now => WhereIsMyLaundry(ticket="L-208")
  bare: |
    I need my laundry picked up. => SchedulePickup()
    Are my clothes done? => WhereIsMyLaundry()
    What are your rates? => GetPrices()
    send the van round => SchedulePickup()
    when do I get my washing back => WhereIsMyLaundry()
    Is it expensive to use you? => GetPrices()
    Could someone take this pile off my hands? => SchedulePickup()
    any word on my things => WhereIsMyLaundry()
  long: |
    Our machine flooded the kitchen and the part takes ten days. Please arrange a collection. => SchedulePickup()
    We're just back from camping with three teenagers. There are 5 bags for you to fetch. => SchedulePickup(bags=5)
    I've an interview coming and you have my only good jacket. How far along is it? => WhereIsMyLaundry()
    It's been in the loft since 1998 and my daughter wants to wear it. What would a wedding dress cost? => GetPrices(garments=["wedding dress"])
    I'm staying at the Corniche Hotel for work and have run out of everything. Can you collect from there? => SchedulePickup(address="Corniche Hotel")
    I'm comparing a few places before I commit. Could I see the price list? => GetPrices()
    My husband did the drop-off and only gave me a number, 9036. Is it ready? => WhereIsMyLaundry(ticket="9036")
    I've lost a fair bit of weight and nothing fits. What do alterations cost? => GetPrices(service="alterations")
    I'm on nights this week and asleep most days, so Saturday is best for the pickup. => SchedulePickup(day="Saturday")
    You did such a nice job last time that I'm never touching an iron again. Book an ironing collection. => SchedulePickup(service="ironing")
  fragment: |
    pickup Monday => SchedulePickup(day="Monday")
    duvet price => GetPrices(garments=["duvet"])
    ticket 5520? => WhereIsMyLaundry(ticket="5520")
  heard: |
    um collect three bags wash and fold => SchedulePickup(service="wash and fold", bags=3)
    how much is dry cleening => GetPrices(service="dry cleaning")
    can you come at uh six thirty => SchedulePickup(time="six thirty")
    wheres my my laundry got to => WhereIsMyLaundry()
  implied: |
    Collect my washing, and no perfume, it gives me a rash => SchedulePickup(fragranceFree=True)
    come for my trousers, they need taking up an inch => SchedulePickup(service="alterations")
    I need a pickup and I must have it all back within a day => SchedulePickup(rush=True)
    fetch my shirts, they're clean but need pressing => SchedulePickup(service="ironing")
  numbers: |
    I've half a dozen bags waiting for collection => SchedulePickup(bags=6)
    just the one bag to pick up => SchedulePickup(bags=1)
  time: |
    Collect on the 14th at 7.15am => SchedulePickup(day="the 14th", time="7.15am")
    dry cleaning pickup this Thursday at noon => SchedulePickup(service="dry cleaning", day="this Thursday", time="noon")
  list: |
    price for a suit, a tie and a silk blouse => GetPrices(garments=["suit", "tie", "silk blouse"])
    What would curtains and a tablecloth come to? => GetPrices(garments=["curtains", "tablecloth"])
  several: |
    check on 3301 and 3302 => WhereIsMyLaundry(ticket="3301"); WhereIsMyLaundry(ticket="3302")
    Tell me your prices and book a pickup for Friday => GetPrices(); SchedulePickup(day="Friday")
    ironing on Tuesday and dry cleaning on Sunday, collect both => SchedulePickup(service="ironing", day="Tuesday"); SchedulePickup(service="dry cleaning", day="Sunday")
  correction: |
    pick up 4 bags, no, there's only 3 => SchedulePickup(bags=3)
    I'm not booking yet, only want the wash and fold rate => GetPrices(service="wash and fold")
  follow_up: |
    how much is a sari => GetPrices(garments=["sari"]) || and an abaya => GetPrices(garments=["abaya"])
    what's ironing cost => GetPrices(service="ironing") || fine, collect mine Wednesday => SchedulePickup(service="ironing", day="Wednesday")
  context: |
    collect from here @{address: 6 Tanjong Road} => SchedulePickup(address="6 Tanjong Road")
  near_miss: |
    Send someone to clean my apartment => none
    How do I get red wine out of linen? => none
    cancel tomorrow's pickup => none
    Where's the nearest coin laundromat? => none
    I need a driver to pick me up from the airport => none
  off_topic: |
    what's the cricket score => none
  absent: |
    book a pickup for shoe repair => none
  negated: |
    don't send the driver today => none
  mention: |
    My grandmother boiled her sheets every Monday. => none
  out_of_range: |
    collect 30 bags => none
