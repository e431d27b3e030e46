language: nl
tools:
  - name: slots.search
    description: See when there is room, without booking.
    parameters:
      treatment: &t {enum: [cut, colour, highlights, blow-dry, beard trim, perm, eyebrows]}
      stylist: &s {enum: [Chantal, Özlem, Rik, Shanice]}
      day: {type: string}
      part_of_day: {enum: [morning, afternoon, evening]}
  - name: booking.create
    description: Make an appointment.
    parameters:
      treatments: {type: array, items: *t}
      stylist: *s
      day: {type: string}
      time: {type: string}
      for_name: {type: string, description: "If it is for someone else."}
  - name: booking.move
    description: Reschedule an appointment.
    parameters:
      current_day: {type: string}
      new_day: {type: string}
      new_time: {type: string}
  - name: booking.cancel
    description: Cancel an appointment.
    parameters:
      day: {type: string}
  - name: booking.list
    description: The customer's coming appointments.
    parameters: {}
  - name: price.get
    description: What a treatment costs.
    parameters:
      treatment: *t
      hair_length: {enum: [short, medium, long]}
  - name: voucher.buy
    description: Buy a gift voucher.
    parameters:
      euros: {type: number, minimum: 10, maximum: 250, required: true}
      recipient: {type: object, properties: {name: {type: string}, email: {type: string}}}
      message: {type: string}
  - name: review.leave
    description: Rate the last visit.
    parameters:
      stars: {type: integer, minimum: 1, maximum: 5, required: true}
      comment: {type: string}
requests:
  plain: |
    Hebben jullie overmorgen tijd voor highlights? => slots.search(treatment="highlights", day="overmorgen")
    Wat rekenen jullie voor wenkbrauwen epileren => price.get(treatment="eyebrows")
    kan mijn afspraak ook om kwart over vier => booking.move(new_time="kwart over vier")
    Twee sterren, met als opmerking pony veel te kort => review.leave(stars=2, comment="pony veel te kort")
    Wanneer heeft Özlem nog plek? => slots.search(stylist="Özlem")
    Is er nog ruimte voor een permanent => slots.search(treatment="perm")
    Ik wil een knipafspraak maken bij Rik => booking.create(treatments=["cut"], stylist="Rik")
    Plan mijn zoontje Teun in om te knippen => booking.create(treatments=["cut"], for_name="Teun")
    Verzet mijn afspraak naar donderdag => booking.move(new_day="donderdag")
    Zeg de afspraak van zaterdag af => booking.cancel(day="zaterdag")
    Wanneer moet ik ook alweer komen? => booking.list()
    Wat kost verven bij lang haar? => price.get(treatment="colour", hair_length="long")
    Doe mij een cadeaubon van 50 euro => voucher.buy(euros=50)
    Ik geef 4 sterren => review.leave(stars=4)
    hoeveel moet betalen voor baard => price.get(treatment="beard trim")
    Bon van 30 euro met de tekst Fijne Moederdag => voucher.buy(euros=30, message="Fijne Moederdag")
  bare: |
    afspraak maken => booking.create()
    ik moet afzeggen => booking.cancel()
    prijslijst => price.get()
    wat is er nog vrij => slots.search()
    kan ik mijn afspraak verplaatsen => booking.move()
  long: |
    Goedemorgen, ik ben vannacht ziek geworden en wil niemand aansteken, dus schrap mijn afspraak van vandaag maar. => booking.cancel(day="vandaag")
    Mijn zus gaat trouwen en ik zie er niet uit. Zet me vrijdag bij Shanice voor föhnen. => booking.create(treatments=["blow-dry"], stylist="Shanice", day="vrijdag")
    Het kaartje is meegewassen en ik kan het niet meer lezen, welke afspraken heb ik staan? => booking.list()
    Ik werk tot zes uur, dus overdag lukt niet. Heeft Chantal 's avonds nog een gaatje? => slots.search(stylist="Chantal", part_of_day="evening")
  fragment: |
    prijs highlights => price.get(treatment="highlights")
    wenkbrauwen boeken => booking.create(treatments=["eyebrows"])
    mijn afspraken => booking.list()
    vrije plekken woensdagochtend => slots.search(day="woensdag", part_of_day="morning")
  heard: |
    eh een afspraak bij sjantal graag => booking.create(stylist="Chantal")
    wat kost feunen voor half lang haar => price.get(treatment="blow-dry", hair_length="medium")
    kado bon van vijfenzeventig euro => voucher.buy(euros=75)
    drie sterren uhm moest lang wachten => review.leave(stars=3, comment="moest lang wachten")
  implied: |
    Mijn grijze uitgroei moet weg, plan me in => booking.create(treatments=["colour"])
    Geef Rik de hoogste score, ik ben er superblij mee => review.leave(stars=5)
    is er na de lunch nog iets vrij => slots.search(part_of_day="afternoon")
  numbers: |
    tegoedbon van 42,50 => voucher.buy(euros=42.5)
    een bon van honderdtwintig euro kopen => voucher.buy(euros=120)
  time: |
    Boek me op 9 april om tien voor twee => booking.create(day="9 april", time="tien voor twee")
    Schuif dinsdag door naar vrijdag half vier => booking.move(current_day="dinsdag", new_day="vrijdag", new_time="half vier")
    Ik kom liever op 20 mei in plaats van 13 mei => booking.move(current_day="13 mei", new_day="20 mei")
  list: |
    knippen, kleuren en föhnen bij Özlem inplannen => booking.create(treatments=["cut", "colour", "blow-dry"], stylist="Özlem")
    Cadeaubon van 60 euro voor Maaike, mail hem naar maaike@example.nl => voucher.buy(euros=60, recipient={"name": "Maaike", "email": "maaike@example.nl"})
    boek baard en wenkbrauwen voor Hamza => booking.create(treatments=["beard trim", "eyebrows"], for_name="Hamza")
  several: |
    Wat kosten knippen en permanenten? => price.get(treatment="cut"); price.get(treatment="perm")
    Kijk bij Rik en bij Shanice of er morgen plek is => slots.search(stylist="Rik", day="morgen"); slots.search(stylist="Shanice", day="morgen")
    annuleer maandag en laat zien wat er dan nog staat => booking.cancel(day="maandag"); booking.list()
    Vijf sterren, en boek me meteen weer bij Chantal => review.leave(stars=5); booking.create(stylist="Chantal")
  correction: |
    afspraak bij Rik, of nee, toch bij Özlem => booking.create(stylist="Özlem")
  missing: |
    Ik zoek een cadeaubon => voucher.buy(euros=...) || van 35 euro => voucher.buy(euros=35)
    ik wil een beoordeling achterlaten => review.leave(stars=...)
  follow_up: |
    Kan Shanice zaterdag? => slots.search(stylist="Shanice", day="zaterdag") || boek dan 11.15 => booking.create(stylist="Shanice", day="zaterdag", time="11.15")
    hoe duur is knippen => price.get(treatment="cut") || en met kort haar? => price.get(treatment="cut", hair_length="short")
  context: |
    boek me bij mijn vaste kapster @{usual_stylist: Özlem} => booking.create(stylist="Özlem")
  near_miss: |
    Welke kleur zou mij goed staan? => none
    Hoeveel tegoed staat er nog op mijn cadeaubon => none
    Maak een afspraak bij de tandarts => none
    Kan ik bij jullie shampoo bestellen? => none
  off_topic: |
    zet de verwarming lager => none
  absent: |
    Boek me in bij Monique => none
    wat kost een manicure => none
  negated: |
    Mijn afspraak niet annuleren hoor, ik kom gewoon => none
  mention: |
    Mijn oma liet elke maand een permanentje zetten => none
  out_of_range: |
    tien sterren van mij => none
