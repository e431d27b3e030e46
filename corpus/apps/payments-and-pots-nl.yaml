language: nl
tools:
  - name: Balance
    description: Shows how much is in an account or savings pot.
    parameters:
      account: {enum: [betaalrekening, gezamenlijke rekening, buffer, vakantiepotje, verbouwing]}
  - name: SendMoney
    description: Pays another person or a business.
    parameters:
      payee: {type: string, required: true}
      amount: {type: number, required: true, description: "EUR"}
      note: {type: string}
      on_date: {type: string}
  - name: RequestMoney
    description: Sends a payment request, so that someone pays the user.
    parameters:
      payer: {type: string}
      amount: {type: number, description: "EUR"}
      note: {type: string}
  - name: SplitBill
    description: Divides a total evenly among friends.
    parameters:
      total: {type: number, required: true}
      people: {type: array, items: {type: string}, required: true}
  - name: SaveToPot
    description: Moves money into a savings pot.
    parameters: &p
      amount: {type: number, required: true}
      pot: {enum: [buffer, vakantiepotje, verbouwing]}
  - name: TakeFromPot
    description: Moves money out of a savings pot.
    parameters: *p
  - name: Spending
    description: Totals what was spent.
    parameters:
      category: {enum: [groceries, eating out, transport, clothing, housing, health, subscriptions]}
      period: {type: string}
      shop: {type: string}
  - name: BlockCard
    description: Blocks the bank card.
    parameters:
      replace: {type: boolean, description: "Also order a new card; only if the user says."}
  - name: CardOptions
    description: Changes how the card may be used.
    parameters:
      contactless: {type: boolean}
      region: {enum: [Europe, worldwide]}
      daily_limit: {type: integer, minimum: 0, maximum: 5000}
  - name: ReverseDebit
    description: Takes back a direct debit.
    parameters:
      company: {type: string, required: true}
requests:
  plain: |
    Sta ik rood op mijn betaalrekening? => Balance(account="betaalrekening")
    schrijf 65 euro over naar Chiro Sint-Jan met mededeling kampgeld Wout => SendMoney(payee="Chiro Sint-Jan", amount=65, note="kampgeld Wout")
    Mijn pas hoeft alleen nog binnen Europa te werken => CardOptions(region="Europe")
    ik wil 80 euro van mijn spaargeld opnemen => TakeFromPot(amount=80)
    Wat staat er op de gezamenlijke rekening? => Balance(account="gezamenlijke rekening")
    Maak 40 euro over naar Thijs Bakker => SendMoney(payee="Thijs Bakker", amount=40)
    Betaal Fatima 15 euro voor de bloemen => SendMoney(payee="Fatima", amount=15, note="bloemen")
    Stuur Lars een betaalverzoek van 22 euro => RequestMoney(payer="Lars", amount=22)
    Stop 100 euro in het vakantiepotje => SaveToPot(amount=100, pot="vakantiepotje")
    Haal 250 uit de buffer => TakeFromPot(amount=250, pot="buffer")
    Hoeveel geef ik uit aan boodschappen => Spending(category="groceries")
    Zet contactloos betalen uit => CardOptions(contactless=False)
    Boek de incasso van Ziggo terug => ReverseDebit(company="Ziggo")
    Wat heb ik allemaal bij de Hema uitgegeven? => Spending(shop="Hema")
    verhoog mijn daglimiet naar 750 => CardOptions(daily_limit=750)
  bare: |
    saldo checken => Balance()
    betaalverzoek maken => RequestMoney()
    pas blokkeren => BlockCard()
    mijn uitgaven => Spending()
  long: |
    Ik ben gisteravond op het festival mijn pinpas kwijtgeraakt. Blokkeer hem en stuur me een nieuwe. => BlockCard(replace=True)
    Ik heb in maart al opgezegd en toch heeft FitPlaza weer afgeschreven, dat geld wil ik terug. => ReverseDebit(company="FitPlaza")
    De stukadoor is eindelijk klaar, dus ik heb 900 euro uit het verbouwingspotje nodig => TakeFromPot(amount=900, pot="verbouwing")
    Zet mijn pas maar dicht, een nieuwe hoeft nog niet want misschien vind ik hem nog => BlockCard(replace=False)
  fragment: |
    saldo buffer => Balance(account="buffer")
    50 euro sparen => SaveToPot(amount=50)
    30 naar Oksana => SendMoney(payee="Oksana", amount=30)
    kledinguitgaven => Spending(category="clothing")
    contactloos aan => CardOptions(contactless=True)
  heard: |
    maak eh zeventien vijftig over aan wouter => SendMoney(payee="wouter", amount=17.5)
    tikkie naar sjoerd acht euro voor de lunch => RequestMoney(payer="sjoerd", amount=8, note="lunch")
    hoeveel zit er in me vakantie potje => Balance(account="vakantiepotje")
    incasso van uh eneco storneren => ReverseDebit(company="eneco")
  implied: |
    Ik krijg nog 35 euro van Demi, vraag het even terug => RequestMoney(payer="Demi", amount=35)
    Ik ga naar Peru, zorg dat mijn pas het daar doet => CardOptions(region="worldwide")
    Wat ben ik kwijt aan restaurants? => Spending(category="eating out")
  numbers: |
    € 1.325,75 overmaken naar Garage Veenstra => SendMoney(payee="Garage Veenstra", amount=1325.75)
    zet vijftienhonderd opzij voor de verbouwing => SaveToPot(amount=1500, pot="verbouwing")
    paslimiet op 2.000 => CardOptions(daily_limit=2000)
    vraag Guus om een tientje => RequestMoney(payer="Guus", amount=10)
  time: |
    Betaal op 28 mei 640 euro aan Woonstichting Het Anker => SendMoney(payee="Woonstichting Het Anker", amount=640, on_date="28 mei")
    vervoerskosten van afgelopen kwartaal => Spending(category="transport", period="afgelopen kwartaal")
  list: |
    Deel de rekening van 96 euro met Iris, Mo en Pepijn => SplitBill(total=96, people=["Iris", "Mo", "Pepijn"])
    54,30 splitsen met Yara en Koen => SplitBill(total=54.3, people=["Yara", "Koen"])
  several: |
    Geef Tess en Milan ieder 20 euro => SendMoney(payee="Tess", amount=20); SendMoney(payee="Milan", amount=20)
    Haal 300 uit de buffer en stop dat in het vakantiepotje => TakeFromPot(amount=300, pot="buffer"); SaveToPot(amount=300, pot="vakantiepotje")
    in elk potje 25 euro => SaveToPot(amount=25, pot="buffer"); SaveToPot(amount=25, pot="vakantiepotje"); SaveToPot(amount=25, pot="verbouwing")
    Blokkeer mijn pas en laat de stand van de betaalrekening zien => BlockCard(); Balance(account="betaalrekening")
  correction: |
    70 euro naar Bart, nee het was 75 => SendMoney(payee="Bart", amount=75)
  missing: |
    Ik wil Noortje betalen => SendMoney(payee="Noortje", amount=...) || 9,95 => SendMoney(payee="Noortje", amount=9.95)
    verdeel 120 euro => SplitBill(total=120, people=...)
  follow_up: |
    wat kostten mijn abonnementen in april => Spending(category="subscriptions", period="april") || en in mei => Spending(category="subscriptions", period="mei")
  context: |
    draai deze afschrijving terug @{transaction: Vitens} => ReverseDebit(company="Vitens")
  near_miss: |
    Ik wil mijn pincode wijzigen => none
    Maak een nieuw potje voor de bruiloft => none
    Hoeveel hypotheek kan ik krijgen? => none
    Deblokkeer mijn pas, ik heb hem teruggevonden => none
  off_topic: |
    hoe lang is de Afsluitdijk => none
  absent: |
    Stop 60 euro in het studiepotje => none
    saldo van mijn beleggingsrekening => none
  negated: |
    Stuur Lars maar geen betaalverzoek, ik trakteer => none
  mention: |
    Mijn collega stuurde ooit een tikkie van 35 cent => none
  out_of_range: |
    daglimiet naar 12.000 euro => none
