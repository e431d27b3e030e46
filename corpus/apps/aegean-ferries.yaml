language: en
tools:
  - name: sailings
    description: Ferry timetable between ports.
    parameters:
      from_port: &p {enum: [Piraeus, Rafina, Lavrio, Aegina, Poros, Hydra, Spetses, Andros, Tinos, Mykonos, Syros, Paros, Antiparos, Naxos, Ios, Santorini, Anafi, Amorgos, Koufonisia, Donousa, Folegandros, Sikinos, Milos, Kimolos, Sifnos, Serifos, Kythnos, Kea, Heraklion, Chania, Rhodes, Kos, Kalymnos, Leros, Patmos, Symi, Tilos, Karpathos, Samos, Ikaria, Chios, Lesvos, Limnos, Skiathos, Skopelos, Volos], x-aliases: {Santorini: [Thira], Lesvos: [Mytilene]}}
      to_port: *p
      date: {type: string}
      fast_only: {type: boolean, description: "High-speed craft only."}
  - name: book_passage
    description: Buy ferry tickets.
    parameters:
      to_port: *p
      date: {type: string}
      passengers: {type: integer, minimum: 1, maximum: 9}
      accommodation: {enum: [deck, reclining seat, cabin]}
      vehicle: {enum: [car, motorbike, camper, bicycle]}
  - name: change_date
    description: Move a ticket to another day.
    parameters:
      date: {type: string, required: true}
  - name: cancel_passage
    description: Cancel ferry tickets.
    parameters:
      code: {type: string}
  - name: disruptions
    description: Sailings stopped by wind or strikes.
    parameters:
      date: {type: string}
  - name: vessel_position
    description: Where a ship is at sea.
    parameters:
      ship: {type: string, required: true}
  - name: book_kennel
    description: Reserve an on-board kennel.
    parameters:
      pet_kg: {type: number, description: "Animal's weight in kilograms."}
  - name: boarding_pass
    description: Show the boarding pass.
    parameters: {}
requests:
  plain: |
    When do boats go from Paros to Naxos? => sailings(from_port="Paros", to_port="Naxos")
    how can I get over to Hydra => sailings(to_port="Hydra")
    Book a cabin to Chania => book_passage(accommodation="cabin", to_port="Chania")
    What sails out of Rafina? => sailings(from_port="Rafina")
    Tickets to Tinos for 3, with a car => book_passage(to_port="Tinos", passengers=3, vehicle="car")
    cancel ticket FG7721 => cancel_passage(code="FG7721")
    Where is the Aegean Pearl now? => vessel_position(ship="Aegean Pearl")
    I need a kennel for a 14 kg dog => book_kennel(pet_kg=14)
    i want go to Kos from Rhodes, which hours => sailings(to_port="Kos", from_port="Rhodes")
    Is there a strike tomorrow? => disruptions(date="tomorrow")
  bare: |
    Can I see the ferry timetable? => sailings()
    I would like to buy a boat ticket. => book_passage()
    Are any crossings cancelled? => disruptions()
    show my boarding pass => boarding_pass()
    We need to cancel our crossing => cancel_passage()
    reserve a kennel please => book_kennel()
    I'm planning some island hopping, what boats are there => sailings()
  long: |
    My husband has an ear infection and the doctor says to stay put, so cancel booking MK3390. => cancel_passage(code="MK3390")
    We've landed in Athens with no plan at all, just backpacks. Show me the sailings. => sailings()
    A waiter told us Folegandros is what the islands used to be like. Which ferries go there? => sailings(to_port="Folegandros")
    We've done all the beaches here and we're getting restless. Where can you sail from Milos? => sailings(from_port="Milos")
    We have completely fallen in love with this place and can't face leaving. Move our tickets to Sunday. => change_date(date="Sunday")
    The shutters were banging all night and the sea looks white. Are the boats still running? => disruptions()
    I'm waiting on the quay for my parents and there's nothing on the horizon. How far out is Blue Horizon? => vessel_position(ship="Blue Horizon")
    We're students and don't mind sleeping on our backpacks, so just book deck tickets. => book_passage(accommodation="deck")
    They've lowered the ramp and the man is asking for my pass, can you pull it up? => boarding_pass()
    My grandmother's village has its festival soon and I promised I'd come. Buy me passage to Ikaria. => book_passage(to_port="Ikaria")
  fragment: |
    Volos Skiathos ferries => sailings(from_port="Volos", to_port="Skiathos")
    fast boats to Ios => sailings(fast_only=True, to_port="Ios")
    Nissos Star position => vessel_position(ship="Nissos Star")
  heard: |
    ferries to mick a nos => sailings(to_port="Mykonos")
    uh two tickets to santa rini => book_passage(passengers=2, to_port="Santorini")
    from pireus to siros what times => sailings(from_port="Piraeus", to_port="Syros")
    change my ticket to um wednesday => change_date(date="wednesday")
  implied: |
    Book Heraklion, and I want a proper bed and a door that locks => book_passage(to_port="Heraklion", accommodation="cabin")
    none of the slow ones, what goes to Sifnos => sailings(fast_only=True, to_port="Sifnos")
    I'm bringing my Harley, buy a ticket to Andros => book_passage(vehicle="motorbike", to_port="Andros")
  numbers: |
    kennel for a cat, four and a half kilos => book_kennel(pet_kg=4.5)
    book my wife and me to Mytilene => book_passage(passengers=2, to_port="Lesvos")
  time: |
    Sailings to Patmos on the 15th of August => sailings(to_port="Patmos", date="the 15th of August")
    buy Aegina for next Saturday => book_passage(to_port="Aegina", date="next Saturday")
  several: |
    Times from Lavrio to Kea on Friday and back on Monday => sailings(from_port="Lavrio", to_port="Kea", date="Friday"); sailings(from_port="Kea", to_port="Lavrio", date="Monday")
    book a reclining seat to Chios plus a kennel => book_passage(accommodation="reclining seat", to_port="Chios"); book_kennel()
    check boats to Symi, Tilos and Leros => sailings(to_port="Symi"); sailings(to_port="Tilos"); sailings(to_port="Leros")
  correction: |
    timetable to Paros, no sorry, Poros => sailings(to_port="Poros")
  missing: |
    I want to travel on a different day => change_date(date=...) || the 9th => change_date(date="the 9th")
    track my ship => vessel_position(ship=...)
  follow_up: |
    boats from Naxos to Amorgos => sailings(from_port="Naxos", to_port="Amorgos") || and the other way? => sailings(from_port="Amorgos", to_port="Naxos")
    ferries to Serifos today => sailings(to_port="Serifos", date="today") || ok buy four => book_passage(to_port="Serifos", date="today", passengers=4)
  context: |
    how do I get from here to Samos @{nearest_port: Kalymnos} => sailings(from_port="Kalymnos", to_port="Samos")
  near_miss: |
    I get seasick. Is there a flight to Santorini? => none
    We'd like to rent a little motorboat for the day on Paros => none
    find us a room near the port in Naxos => none
    Can I order dinner to my cabin? => none
  off_topic: |
    start a ten minute meditation => none
  absent: |
    When's the next ferry to Corfu? => none
    book two tickets to Zakynthos => none
    sailings from Bodrum to Kos => none
  negated: |
    don't change the date, Tuesday is still good => none
  mention: |
    We saw dolphins on the way to Skopelos last summer => none
  out_of_range: |
    buy tickets to Spetses for 45 passengers => none
