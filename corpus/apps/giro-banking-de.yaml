language: de
tools:
  - name: getBalance
    description: Current balance of an account.
    parameters:
      account: &a {enum: [Girokonto, Tagesgeld, Haushaltskonto, Urlaubskasse]}
  - name: payPerson
    description: One-off transfer to somebody else.
    parameters:
      recipient: {type: string, required: true}
      amountEur: {type: number, required: true}
      reference: {type: string}
      instant: {type: boolean}
  - name: moveBetweenAccounts
    description: Shift money between the customer's own accounts.
    parameters:
      source: *a
      target: *a
      amountEur: {type: number, required: true}
  - name: createStandingOrder
    description: Set up a recurring transfer.
    parameters:
      recipient: {type: string, required: true}
      amountEur: {type: number, required: true}
      interval: {enum: [weekly, monthly, quarterly, yearly]}
      firstDate: {type: string}
  - name: stopStandingOrder
    description: End a recurring transfer.
    parameters:
      recipient: {type: string, required: true}
  - name: findTransactions
    description: Search past bookings.
    parameters:
      counterparty: {type: string}
      since: {type: string}
      minEur: {type: number}
      maxEur: {type: number}
      direction: {enum: [incoming, outgoing]}
  - name: freezeCard
    description: Block a card.
    parameters:
      card: &c {enum: [debit, credit], x-aliases: {debit: [Girocard, EC-Karte]}}
      reason: {enum: [lost, stolen, fraud]}
  - name: unfreezeCard
    description: Lift the block on a card.
    parameters:
      card: *c
  - name: setDailyLimit
    description: Change a card's daily spending limit.
    parameters:
      eur: {type: integer, minimum: 50, maximum: 10000, required: true}
      card: *c
  - name: convertCurrency
    description: Work out an amount in another currency.
    parameters:
      amount: {type: number}
      from: {type: string, pattern: "^[A-Z]{3}$", description: "ISO 4217"}
      to: {type: string, pattern: "^[A-Z]{3}$", description: "ISO 4217"}
requests:
  plain: |
    Wie flüssig bin ich noch auf dem Giro => getBalance(account="Girokonto")
    Ist von Techniker Krankenkasse was eingegangen? => findTransactions(counterparty="Techniker Krankenkasse", direction="incoming")
    Dem Ruderclub einmal im Jahr 120 Euro anweisen => createStandingOrder(recipient="Ruderclub", amountEur=120, interval="yearly")
    wieviel britische Pfund krieg ich für 250 Euro => convertCurrency(amount=250, from="EUR", to="GBP")
    Wie viel liegt auf dem Tagesgeld? => getBalance(account="Tagesgeld")
    Überweise 45 Euro an Nadja Petrović => payPerson(recipient="Nadja Petrović", amountEur=45)
    Schick Ole 18 € mit dem Verwendungszweck Pizza vom Freitag => payPerson(recipient="Ole", amountEur=18, reference="Pizza vom Freitag")
    Buch 200 Euro vom Girokonto in die Urlaubskasse um => moveBetweenAccounts(source="Girokonto", target="Urlaubskasse", amountEur=200)
    Aufs Haushaltskonto 350 vom Tagesgeld rüberschieben => moveBetweenAccounts(source="Tagesgeld", target="Haushaltskonto", amountEur=350)
    Richte monatlich 30 Euro an den Tierschutzverein ein => createStandingOrder(recipient="Tierschutzverein", amountEur=30, interval="monthly")
    Lösch den Dauerauftrag an die Musikschule => stopStandingOrder(recipient="Musikschule")
    Was hat Vattenfall abgebucht? => findTransactions(counterparty="Vattenfall", direction="outgoing")
    Entsperr meine Kreditkarte => unfreezeCard(card="credit")
    Was sind 80 Schweizer Franken in Euro => convertCurrency(amount=80, from="CHF", to="EUR")
  bare: |
    Kontostand => getBalance()
    zeig meine Umsätze => findTransactions()
    Karte sperren => freezeCard()
  long: |
    Mir wurde gestern in der U-Bahn das Portemonnaie geklaut, da war die EC-Karte drin. Sofort sperren! => freezeCard(card="debit", reason="stolen")
    Entwarnung, die Girocard steckte in der anderen Jacke. Ihr könnt sie wieder freigeben. => unfreezeCard(card="debit")
    Ich bin ausgezogen, an Hausverwaltung Brandt soll nicht mehr jeden Monat was rausgehen => stopStandingOrder(recipient="Hausverwaltung Brandt")
  fragment: |
    Saldo Haushaltskonto => getBalance(account="Haushaltskonto")
    20 Euro an Yusuf => payPerson(recipient="Yusuf", amountEur=20)
    Tageslimit 500 => setDailyLimit(eur=500)
    Geldeingänge => findTransactions(direction="incoming")
  heard: |
    überweis äh zwölf euro fünfzig an marlene => payPerson(recipient="marlene", amountEur=12.5)
    was is noch in der urlaubs kasse => getBalance(account="Urlaubskasse")
    dreitausend yen in euro umrechnen => convertCurrency(amount=3000, from="JPY", to="EUR")
  implied: |
    Ich finde meine Kreditkarte nirgends, mach sie dicht => freezeCard(card="credit", reason="lost")
    90 Euro an Chiara, das muss in Sekunden bei ihr sein => payPerson(recipient="Chiara", amountEur=90, instant=True)
    Tim soll jede Woche 5 Euro kriegen => createStandingOrder(recipient="Tim", amountEur=5, interval="weekly")
  numbers: |
    1.249,90 Euro an Möbel Hartmann überweisen => payPerson(recipient="Möbel Hartmann", amountEur=1249.9)
    Kreditkartenlimit pro Tag auf 2.500 anheben => setDailyLimit(eur=2500, card="credit")
    leg anderthalbtausend aufs Tagesgeld => moveBetweenAccounts(target="Tagesgeld", amountEur=1500)
    Buchungen zwischen 99,50 und 1.000 Euro => findTransactions(minEur=99.5, maxEur=1000)
  time: |
    Umsätze mit Rewe seit Ostern => findTransactions(counterparty="Rewe", since="Ostern")
    Ab 1. Oktober vierteljährlich 55,08 an den Beitragsservice => createStandingOrder(recipient="Beitragsservice", amountEur=55.08, interval="quarterly", firstDate="1. Oktober")
  several: |
    je 25 Euro an Paula und Kwame => payPerson(recipient="Paula", amountEur=25); payPerson(recipient="Kwame", amountEur=25)
    sperr beide Karten => freezeCard(card="debit"); freezeCard(card="credit")
    Nimm 100 aus der Urlaubskasse aufs Giro und sag mir dann den Girostand => moveBetweenAccounts(source="Urlaubskasse", target="Girokonto", amountEur=100); getBalance(account="Girokonto")
  correction: |
    60 Euro an Henrik, Moment, 65 => payPerson(recipient="Henrik", amountEur=65)
  missing: |
    Ich muss Sofia noch was überweisen => payPerson(recipient="Sofia", amountEur=...) || 33,20 => payPerson(recipient="Sofia", amountEur=33.2)
    Limit der Girocard ändern => setDailyLimit(eur=..., card="debit")
  follow_up: |
    300 Euro in Zloty => convertCurrency(amount=300, from="EUR", to="PLN") || und in Forint? => convertCurrency(amount=300, from="EUR", to="HUF")
  context: |
    wie viel ist hier drauf @{open_account: Tagesgeld} => getBalance(account="Tagesgeld")
  near_miss: |
    Ich hätte gern eine neue PIN für die Kreditkarte => none
    Kauf zehn Siemens-Aktien => none
    Eröffne ein Konto für meine Tochter => none
    Wo ist der nächste Geldautomat? => none
  off_topic: |
    wird es heute noch gewittern => none
  absent: |
    Stand vom Bausparvertrag => none
  negated: |
    Überweis dem Maler erst mal nichts => none
  mention: |
    Mein Bruder hat sich 4.000 Euro bei Opa geliehen => none
  out_of_range: |
    Tageslimit auf 25.000 Euro setzen => none
