language: en
closing: true
tools:
  - name: rail_lookup
    description: Check train times.
    parameters:
      start: &s {type: string, description: Boarding station}
      end: &e {type: string, description: Final station}
      out_date: &o {type: string, description: Outward day}
      back_date: &b {type: string, description: Return day}
      no_changes: {type: boolean, description: Through trains only}
  - name: rail_purchase
    description: Buy train tickets.
    parameters:
      start: *s
      end: *e
      out_date: *o
      back_date: *b
      travellers: {type: integer, description: How many people}
      fare: {enum: [saver, flexible, first]}
  - name: workspace_search
    description: Find coworking spaces.
    parameters:
      city: &c {type: string, description: Which city}
      near: {type: string, description: Nearby landmark}
      open_late: {type: boolean, description: Open at night}
  - name: workspace_reserve
    description: Book a desk or meeting room.
    parameters:
      site: {type: string, description: Name of the space}
      date: &d {type: string, description: Which day}
      time: &t {type: string, description: Start time}
      people: {type: integer, description: Head count}
      projector: {type: boolean}
  - name: hotel_reserve
    description: Book a hotel.
    parameters:
      hotel: {type: string, description: Name of the hotel}
      city: *c
      check_in: {type: string, description: Arrival day}
      nights: {type: integer, description: Length of stay}
      breakfast: {type: boolean, description: Breakfast included}
  - name: expense_add
    description: Claim an expense.
    parameters:
      merchant: &m {type: string, description: Business that was paid}
      amount: {type: number, description: Sum spent}
      category: &k {enum: [meals, transport, lodging, supplies]}
  - name: expense_list
    description: Show claimed expenses.
    parameters:
      merchant: *m
      category: *k
      status: {enum: [pending, approved, rejected]}
  - name: diary_view
    description: Show what is scheduled.
    parameters: {date: *d}
  - name: diary_add
    description: Schedule something.
    parameters:
      title: {type: string, description: What the entry is}
      date: *d
      time: *t
  - name: interpreter_hire
    description: Hire an interpreter.
    parameters:
      language: {type: string}
      city: *c
      remote: {type: boolean, description: By phone or video}
requests:
  plain: |
    How do the trains run into Ghent for someone based in Lille? => rail_lookup(start="Lille", end="Ghent")
    Pull up departures with Basel as the starting point. => rail_lookup(start="Basel")
    Ticket me through to Leipzig on the train, getting on at Erfurt. => rail_purchase(start="Erfurt", end="Leipzig")
    Any hot desks close to the opera house in Graz? => workspace_search(city="Graz", near="opera house")
    Make a booking at the Hive Central coworking space. => workspace_reserve(site="Hive Central")
    Put me up at Hotel Lisboa in Bremen. => hotel_reserve(hotel="Hotel Lisboa", city="Bremen")
    Claim back the 48 I spent at Brandt & Co. => expense_add(merchant="Brandt & Co", amount=48)
    What have I already claimed from Nordkiosk? => expense_list(merchant="Nordkiosk")
    Pencil in the supplier audit. => diary_add(title="supplier audit")
    Line up a Korean interpreter in Antwerp. => interpreter_hire(language="Korean", city="Antwerp")
  bare: |
    Bring up some train times for me. => rail_lookup()
    I've another receipt to put through. => expense_add()
    Let me go over my claims. => expense_list()
    I'll be needing an interpreter. => interpreter_hire()
    How's my diary shaping up? => diary_view()
  long: |
    The client may or may not want me on site. Before I commit, check the trains. It would be Utrecht I'm going to. => rail_lookup(end="Utrecht")
    My manager has signed off on the trip. No need to show me times again. Buy the rail fare to Turin. => rail_purchase(end="Turin")
    The hotel wifi is hopeless and I have a deck to finish. Find a coworking place. I'm in Porto. => workspace_search(city="Porto")
    The workshop has spilled into a second day. I've moved my train already. Book a hotel in Malmo. => hotel_reserve(city="Malmo")
    Finance keeps nagging me. I found a crumpled receipt for 19.60. Please file it. => expense_add(amount=19.6)
    Helga wants to meet on Wednesday. I've no idea if I can. What's in my diary then? => diary_view(date="Wednesday")
    Their engineers only speak Czech. Last time we got by with drawings. Hire someone to interpret. => interpreter_hire(language="Czech")
  implied: |
    My assistant and I are off to Lyon, so buy the train tickets. => rail_purchase(end="Lyon", travellers=2)
    Buy rail tickets from Bern, the kind you can change if plans slip. => rail_purchase(start="Bern", fare="flexible")
    Which trains get to Aarhus with no connections to make? => rail_lookup(end="Aarhus", no_changes=True)
    Reserve a meeting room for me plus five clients. => workspace_reserve(people=6)
    I need to find a shared office that doesn't shut in the evening. => workspace_search(open_late=True)
    Book Pension Adler, room only, I never eat in the morning. => hotel_reserve(hotel="Pension Adler", breakfast=False)
    Expense 27 for a taxi. => expense_add(amount=27, category="transport")
    Which of my claims got turned down? => expense_list(status="rejected")
    Show the food claims still awaiting sign-off. => expense_list(category="meals", status="pending")
    Get a Turkish interpreter who can dial in. => interpreter_hire(language="Turkish", remote=True)
  time: |
    Look at trains to Namur, returning the 21st and leaving the 18th. => rail_lookup(end="Namur", out_date="the 18th", back_date="the 21st")
    Purchase Metz to Nancy by rail for next Thursday. => rail_purchase(start="Metz", end="Nancy", out_date="next Thursday")
    At 14:15 on June 3 I have the budget review, add that. => diary_add(title="budget review", date="June 3", time="14:15")
    Book Loft Twelve for nine thirty, with a projector. => workspace_reserve(site="Loft Twelve", time="nine thirty", projector=True)
    A week in a Tallinn hotel starting Monday, please book. => hotel_reserve(city="Tallinn", check_in="Monday", nights=7)
  heard: |
    okay uh stick payroll call in the diary at eleven => diary_add(title="payroll call", time="eleven")
    claim um twelve euros for printer paper and pens => expense_add(amount=12, category="supplies")
    coworking by the uh central station => workspace_search(near="central station")
  several: |
    Check trains Bonn to Mainz, Mainz to Ulm, and Ulm to Bonn. => rail_lookup(start="Bonn", end="Mainz"); rail_lookup(start="Mainz", end="Ulm"); rail_lookup(start="Ulm", end="Bonn")
    List my claims under each category bar lodging. => expense_list(category="meals"); expense_list(category="transport"); expense_list(category="supplies")
    Buy a train to Linz, book a hotel there, hire an interpreter there too and show Friday's diary. => rail_purchase(end="Linz"); hotel_reserve(city="Linz"); interpreter_hire(city="Linz"); diary_view(date="Friday")
  correction: |
    Two nights at Villa Rosa. Sorry, the agenda grew, book three. => hotel_reserve(hotel="Villa Rosa", nights=3)
    Trains from Delft, no wait, TO Delft, what are the times? => rail_lookup(end="Delft")
    Don't add anything, just read me tomorrow's schedule. => diary_view(date="tomorrow")
  follow_up: |
    train times Pisa to Genoa => rail_lookup(start="Pisa", end="Genoa") || buy that in first class => rail_purchase(start="Pisa", end="Genoa", fare="first")
  near_miss: |
    How do the flights run into Porto for someone based in Lille? => none
    Line up a photographer in Antwerp. => none
    Any dry cleaners close to the opera house in Graz? => none
    My assistant and I need visas for Vietnam, so apply for them. => none
    The train is too slow. I'd rather drive to Turin. Reserve a hire car. => none
    Change 200 euros into Swiss francs. => none
    Get me a refund on the Leipzig ticket. => none
  negated: |
    Don't claim that dinner, the client picked it up. => none
    I'm staying with friends in Bremen, so book no hotel. => none
  mention: |
    Helga always travels first class to Basel. => none
    The interpreter we had in March was superb. => none
