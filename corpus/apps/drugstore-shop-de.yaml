language: de
tools:
  - name: catalog.search
    description: Browse products without buying.
    parameters:
      query: {type: string}
      brand: {type: string}
      max_price: {type: number, description: "Euros"}
      labels: {type: array, items: {enum: [vegan, organic, fragrance-free, gluten-free, cruelty-free]}}
      sort: {enum: [cheapest, best rated, newest]}
  - name: cart.add
    description: Put a product in the basket.
    parameters:
      product: {type: string, required: true}
      quantity: {type: integer, minimum: 1, maximum: 24, default: 1}
  - name: cart.remove
    description: Take a product out of the basket.
    parameters:
      product: {type: string, required: true}
  - name: cart.view
    description: Basket contents and total.
    parameters: {}
  - name: cart.coupon
    description: Apply a discount code.
    parameters:
      code: {type: string, required: true}
  - name: order.place
    description: Check out.
    parameters:
      delivery: {enum: [home, parcel locker, store pickup]}
      payment: {enum: [invoice, direct debit, card, PayPal]}
      address: {type: object, properties: {street: {type: string}, postcode: {type: string}, city: {type: string}}}
  - name: order.track
    description: Where an order is.
    parameters:
      number: {type: string}
  - name: order.send_back
    description: Send a delivered product back.
    parameters:
      product: {type: string, required: true}
      reason: {enum: [damaged, wrong item, expired, not wanted]}
  - name: store.hours
    description: Opening hours of a branch.
    parameters:
      town: {type: string}
      day: {type: string}
requests:
  plain: |
    Ich bin auf der Suche nach tierversuchsfreiem Lippenstift => catalog.search(query="Lippenstift", labels=["cruelty-free"])
    Wattepads nehm ich auch noch mit => cart.add(product="Wattepads")
    auf welche Summe komme ich jetzt => cart.view()
    Ab wann kann man in Bad Tölz am Samstag bei euch einkaufen? => store.hours(town="Bad Tölz", day="Samstag")
    Habt ihr Zahnseide? => catalog.search(query="Zahnseide")
    Zeig mir Handcreme von Weleda => catalog.search(query="Handcreme", brand="Weleda")
    Leg 3 Mal Feuchttücher in den Warenkorb => cart.add(product="Feuchttücher", quantity=3)
    Nimm den Nagellackentferner wieder raus => cart.remove(product="Nagellackentferner")
    Was hab ich bisher im Korb? => cart.view()
    Lös den Gutschein HERBST15 ein => cart.coupon(code="HERBST15")
    Bestellung abschicken, ich zahle auf Rechnung => order.place(payment="invoice")
    Wo bleibt Bestellung 7730215? => order.track(number="7730215")
    Ich möchte den Föhn zurückschicken => order.send_back(product="Föhn")
    Wie lange hat die Filiale in Celle auf => store.hours(town="Celle")
  bare: |
    zur Kasse => order.place()
    ist mein Paket schon unterwegs => order.track()
    Öffnungszeiten => store.hours()
  long: |
    Das Paket kam gestern an, aber die Glaskaraffe war in tausend Scherben. Die geht zurück. => order.send_back(product="Glaskaraffe", reason="damaged")
    Meine Tochter reagiert auf Duftstoffe, ich suche deshalb ein Waschmittel ohne Parfüm. => catalog.search(query="Waschmittel", labels=["fragrance-free"])
    Tagsüber ist bei uns keiner da, schick die Bestellung also an die Packstation und buch per Lastschrift ab => order.place(delivery="parcel locker", payment="direct debit")
    Bevor ich es wieder nicht mitbestelle: pack Entkalker dazu => cart.add(product="Entkalker")
  fragment: |
    Warenkorb => cart.view()
    Müllbeutel dazu => cart.add(product="Müllbeutel")
    Rabattcode BABY5 => cart.coupon(code="BABY5")
    Neuheiten von Nivea => catalog.search(brand="Nivea", sort="newest")
  heard: |
    äh zwei mal gallseife in den korb => cart.add(product="gallseife", quantity=2)
    bestellen und mit pay pal zahlen => order.place(payment="PayPal")
    das haarspray doch wieder raus bitte => cart.remove(product="haarspray")
  implied: |
    Welche Windeln kosten am wenigsten? => catalog.search(query="Windeln", sort="cheapest")
    Bestell das, ich hol es selbst im Laden ab => order.place(delivery="store pickup")
    Der Babybrei war schon über dem Datum, den retourniere ich => order.send_back(product="Babybrei", reason="expired")
  numbers: |
    ein Dutzend Teelichter einpacken => cart.add(product="Teelichter", quantity=12)
    Wimperntusche bis 7,95 => catalog.search(query="Wimperntusche", max_price=7.95)
    Duschgel für höchstens achtzig Cent => catalog.search(query="Duschgel", max_price=0.8)
  time: |
    Habt ihr in Pirna an Heiligabend geöffnet? => store.hours(town="Pirna", day="Heiligabend")
  list: |
    Ich suche veganes, glutenfreies Müsli in Bioqualität => catalog.search(query="Müsli", labels=["vegan", "gluten-free", "organic"])
    Bestellen und an Birkenweg 12, 24103 Kiel liefern => order.place(address={"street": "Birkenweg 12", "postcode": "24103", "city": "Kiel"})
  several: |
    Pflaster und viermal Taschentücher in den Wagen => cart.add(product="Pflaster"); cart.add(product="Taschentücher", quantity=4)
    Tausch im Korb das Shampoo gegen Haarseife => cart.remove(product="Shampoo"); cart.add(product="Haarseife")
    Code NEU10 anwenden und dann mit Karte bezahlen => cart.coupon(code="NEU10"); order.place(payment="card")
    Sendungsstatus für 881204 und 881377 => order.track(number="881204"); order.track(number="881377")
  correction: |
    fünfmal Spülmittel, ach, zwei genügen => cart.add(product="Spülmittel", quantity=2)
  missing: |
    Ich hab da noch einen Coupon => cart.coupon(code=...) || SONNE24 => cart.coupon(code="SONNE24")
    Ihr habt was Falsches geliefert, das will ich zurückgeben => order.send_back(product=..., reason="wrong item")
  follow_up: |
    such Rasierschaum => catalog.search(query="Rasierschaum") || die mit den besten Bewertungen zuerst => catalog.search(query="Rasierschaum", sort="best rated")
  context: |
    davon nehm ich sechs @{viewing: Kamillentee} => cart.add(product="Kamillentee", quantity=6)
  near_miss: |
    Wie viele Treuepunkte habe ich? => none
    Ich möchte den Föhn mit zwei Sternen bewerten => none
    Sucht die Filiale in Celle Aushilfen? => none
    Meldet mich vom Newsletter ab => none
  off_topic: |
    Weck mich um sechs => none
  absent: |
    Bestellung mit Bitcoin bezahlen => none
  negated: |
    noch nicht bestellen, ich überlege noch => none
  mention: |
    Meine Schwester kauft ihr Deo immer im Zehnerpack => none
  out_of_range: |
    60 Mal Klopapier in den Korb => none
