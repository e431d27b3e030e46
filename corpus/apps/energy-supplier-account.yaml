language: en
tools:
  - name: bill.view
    description: "Show a bill: what is owed and when it is due."
    parameters:
      fuel: {enum: &f [gas, electricity], x-aliases: {electricity: [leccy, electric]}}
      month: {type: string}
  - name: bill.pay
    description: Make a payment towards the bill now.
    parameters:
      amount: {type: number, description: "Leave out to pay in full."}
      fuel: {enum: *f}
  - name: directDebit.change
    description: Alter the regular monthly payment.
    parameters:
      amount: {type: number}
      dayOfMonth: {type: integer, minimum: 1, maximum: 28}
  - name: meter.submit
    description: Give us a meter reading.
    parameters:
      fuel: {enum: *f}
      reading: {type: integer, required: true}
  - name: meter.bookSmartInstall
    description: Arrange for a smart meter to be fitted.
    parameters:
      day: {type: string}
      slot: {enum: [morning, afternoon]}
  - name: outage.report
    description: Tell us that your supply has gone off.
    parameters:
      street: {type: string}
      vulnerablePerson: {type: boolean, description: "Someone at home depends on medical equipment."}
  - name: outage.status
    description: Estimated restoration time for a known power cut.
    parameters:
      area: {type: string}
  - name: tariff.compare
    description: Browse the tariffs on offer.
    parameters:
      kind: {enum: [fixed, variable, electric vehicle, prepayment]}
      renewableOnly: {type: boolean}
      termMonths: {enum: ["12", "24", "36"]}
  - name: account.moveHome
    description: Notify us of a house move.
    parameters:
      oldAddress: {type: string}
      newAddress: {type: string}
      moveDate: {type: string}
requests:
  plain: |
    How much is the gas bill? => bill.view(fuel="gas")
    Put 80 towards the electricity => bill.pay(amount=80, fuel="electricity")
    make my monthly payment 135 => directDebit.change(amount=135)
    The gas meter says 20417. => meter.submit(fuel="gas", reading=20417)
    We've no power on Larch Avenue => outage.report(street="Larch Avenue")
    When will Ilkley be back on? => outage.status(area="Ilkley")
    what fixed deals you have => tariff.compare(kind="fixed")
    We're moving to 9 Quarry Bank => account.moveHome(newAddress="9 Quarry Bank")
    I want the direct debit taken on the 3rd => directDebit.change(dayOfMonth=3)
    afternoon appointment for a smart meter would suit => meter.bookSmartInstall(slot="afternoon")
  bare: |
    What do I owe you? => bill.view()
    I'd like to settle up. => bill.pay()
    Can I get a smart meter put in? => meter.bookSmartInstall()
    i need to change my direct debit => directDebit.change()
    Is there a better tariff for me? => tariff.compare()
    Just letting you know I'm moving house. => account.moveHome()
    any idea when this power cut will end => outage.status()
    I have to report a blackout => outage.report()
  long: |
    I'm seventy-nine and crawling under the stairs with a torch is beyond me now. Please arrange one of those smart meters. => meter.bookSmartInstall()
    We've had the heating on nonstop and I'm dreading it, but let me see the bill. => bill.view()
    I've changed jobs and payday is later now, so could the direct debit go out on the 26th? => directDebit.change(dayOfMonth=26)
    Your estimate was miles out. I've been to look myself and the electric reads 55902. => meter.submit(fuel="electricity", reading=55902)
    There was a bang outside and everything went dark, so I thought I should report it. => outage.report()
    I've a freezer full of food and I'm getting nervous. How long until supply is restored in Penarth? => outage.status(area="Penarth")
    My deal runs out soon and my neighbour says she pays far less. Show me what plans there are. => tariff.compare()
    The sale finally went through, thank goodness. We are moving out of 41 Cobden Road. => account.moveHome(oldAddress="41 Cobden Road")
    Sorry, the letter got buried under the post and I never saw it. I'll pay the gas now. => bill.pay(fuel="gas")
    Things are tight since the baby came. Can we bring the monthly amount down to 90? => directDebit.change(amount=90)
  fragment: |
    leccy bill => bill.view(fuel="electricity")
    reading 7731 => meter.submit(reading=7731)
  heard: |
    gas reading is four one nine two six => meter.submit(fuel="gas", reading=41926)
    er pay sixty five pound off the bill => bill.pay(amount=65)
    show me very able tariffs => tariff.compare(kind="variable")
    powers gone off in um mill lane => outage.report(street="mill lane")
  implied: |
    Our power's out and my husband is on an oxygen machine => outage.report(vulnerablePerson=True)
    any tariff made for charging a Tesla overnight? => tariff.compare(kind="electric vehicle")
    I only want plans that run on wind and solar => tariff.compare(renewableOnly=True)
  numbers: |
    two year fixed tariffs => tariff.compare(kind="fixed", termMonths="24")
  time: |
    Fit the smart meter next Wednesday, before lunch => meter.bookSmartInstall(day="next Wednesday", slot="morning")
    On 14 March I move to 2 Ash Court from 88 Dock Street => account.moveHome(oldAddress="88 Dock Street", newAddress="2 Ash Court", moveDate="14 March")
    bring up October's bill => bill.view(month="October")
  several: |
    readings: gas 3310, electric 48872 => meter.submit(fuel="gas", reading=3310); meter.submit(fuel="electricity", reading=48872)
    Pay 50 now and up my direct debit to 160 => bill.pay(amount=50); directDebit.change(amount=160)
    show my bill and then your prepayment tariffs => bill.view(); tariff.compare(kind="prepayment")
  correction: |
    I don't want to pay yet, just show the electricity bill => bill.view(fuel="electricity")
  missing: |
    I've got a gas reading for you => meter.submit(fuel="gas", reading=...) || 11840 => meter.submit(fuel="gas", reading=11840)
    let me give you my meter numbers => meter.submit(reading=...)
  follow_up: |
    gas bill for June => bill.view(fuel="gas", month="June") || and July? => bill.view(fuel="gas", month="July")
  context: |
    when is it coming back on here @{area: Otley} => outage.status(area="Otley")
  near_miss: |
    Book someone to service my boiler => none
    I want a quote for solar panels on the roof. => none
    cancel the smart meter fitting => none
    What broadband packages do you do? => none
  off_topic: |
    translate good evening into Polish => none
  absent: |
    Pay my water bill => none
    show the heating oil bill => none
  negated: |
    Leave the direct debit alone, don't change it => none
  mention: |
    next door had a smart meter fitted in the summer => none
  out_of_range: |
    move my direct debit to the 31st => none
