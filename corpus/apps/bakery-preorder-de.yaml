language: de
tools:
  - name: addRolls
    description: "Add small baked goods to the pre-order."
    parameters:
      kind: &k {enum: [pretzel, croissant, poppy seed roll, baguette], required: true}
      count: {type: integer, minimum: 1, maximum: 120}
  - name: removeRolls
    description: "Remove a kind of small baked goods from the pre-order."
    parameters:
      kind: *k
  - name: addLoaf
    description: "Add a loaf of bread by its name."
    parameters:
      name: {type: string, required: true}
      grams: {type: integer, minimum: 250, maximum: 3000}
      sliced: {type: boolean}
  - name: orderCake
    description: "Order a celebration cake."
    parameters:
      fruits: {type: array, items: {enum: [strawberry, cherry, raspberry, peach]}}
      inscription: {type: string}
      servings: {type: integer}
  - name: setPickup
    description: "Choose when and where to collect."
    parameters:
      day: {type: string}
      time: {type: string}
      branch: {enum: [Markt, Bahnhof, Gleis 7]}
  - name: priceOf
    description: "Price of a small baked good."
    parameters:
      kind: *k
  - name: submitOrder
    description: "Send the pre-order."
    parameters: {}
  - name: cancelOrder
    description: "Cancel the whole pre-order."
    parameters: {}
  - name: topUpCard
    description: "Load money on the customer card."
    parameters:
      euros: {type: number, required: true}
  - name: noteToBaker
    description: "Leave the baker a note."
    parameters:
      text: {type: string, required: true}
requests:
  plain: |
    Vier Brezeln bitte => addRolls(kind="pretzel", count=4)
    nimm die Brezeln wieder raus => removeRolls(kind="pretzel")
    ein Dinkelbrot, nicht geschnitten => addLoaf(name="Dinkelbrot", sliced=False)
    Was kostet ein Croissant? => priceOf(kind="croissant")
    ich brauche nichts weiter, abschicken => submitOrder()
    der Besuch hat gestern abgesagt, storniere alles => cancelOrder()
    Torte mit der Aufschrift Nie wieder 29 => orderCake(inscription="Nie wieder 29")
    ich hole es Samstag um halb acht ab => setPickup(day="Samstag", time="halb acht")
  negated: |
    bestell keine Torte => none
    noch nicht abschicken! => none
    zwei Baguettes, ach nein, doch nichts => none
    auf keinen Fall stornieren => none
    lad zehn Euro auf, nee, lass gut sein => none
  mention: |
    letzten Sonntag hatten wir vier Brezeln => none
    mein Opa war selbst Bäcker => none
    Jana holt ihr Brot immer am Bahnhof => none
    in Paris waren die Croissants größer => none
    zur Hochzeit würden wir vielleicht mal eine Torte nehmen => none
  correction: |
    drei Croissants, nein, fünf => addRolls(kind="croissant", count=5)
    Abholung am Markt, äh, am Bahnhof => setPickup(branch="Bahnhof")
    kein Roggenbrot, sondern ein Bauernbrot => addLoaf(name="Bauernbrot")
    Baguette dazu, warte, sag mir nur den Preis => priceOf(kind="baguette")
    20 Euro aufladen, lieber 30 => topUpCard(euros=30)
    ich komme Freitag, sorry, Donnerstag => setPickup(day="Donnerstag")
  several: |
    vom Kleingebäck je zwei, nur kein Baguette => addRolls(kind="pretzel", count=2); addRolls(kind="croissant", count=2); addRolls(kind="poppy seed roll", count=2)
    ich nehme Pumpernickel, Walnussbrot und Kartoffelbrot => addLoaf(name="Pumpernickel"); addLoaf(name="Walnussbrot"); addLoaf(name="Kartoffelbrot")
    sechs Mohnbrötchen dazu, aber noch nicht absenden => addRolls(kind="poppy seed roll", count=6)
    statt der Croissants drei Brezeln => removeRolls(kind="croissant"); addRolls(kind="pretzel", count=3)
    alles Kleingebäck raus außer den Brezeln => removeRolls(kind="croissant"); removeRolls(kind="poppy seed roll"); removeRolls(kind="baguette")
    Preise für Brezel und Baguette? => priceOf(kind="pretzel"); priceOf(kind="baguette")
    Abholung morgen, und dann abschicken => setPickup(day="morgen"); submitOrder()
    Mischbrot und Toastbrot, beide geschnitten => addLoaf(name="Mischbrot", sliced=True); addLoaf(name="Toastbrot", sliced=True)
    nicht stornieren, schreib dem Bäcker nur komme später => noteToBaker(text="komme später")
  list: |
    eine Torte mit Erdbeeren und Himbeeren => orderCake(fruits=["strawberry", "raspberry"])
    Torte mit allen Früchten außer Kirschen => orderCake(fruits=["strawberry", "raspberry", "peach"])
    Pfirsich-Kirsch-Torte für 8 Personen => orderCake(fruits=["peach", "cherry"], servings=8)
    auf die Torte sollen alle vier Obstsorten => orderCake(fruits=["strawberry", "cherry", "raspberry", "peach"])
    Torte mit jedem Obst, bloß ohne Pfirsich und Erdbeere => orderCake(fruits=["cherry", "raspberry"])
  numbers: |
    zwei Dutzend Brezeln => addRolls(kind="pretzel", count=24)
    anderthalb Kilo Krustenbrot => addLoaf(name="Krustenbrot", grams=1500)
    ein Pfund Schwarzbrot => addLoaf(name="Schwarzbrot", grams=500)
    lade zwölf Euro fünfzig auf die Karte => topUpCard(euros=12.5)
    Papa wird 70, eine Torte für sechzehn Leute => orderCake(servings=16)
    hundertzehn Croissants fürs Schulfest => addRolls(kind="croissant", count=110)
  heard: |
    drei krossongs bitte => addRolls(kind="croissant", count=3)
    ähm was kostet das bagett => priceOf(kind="baguette")
    abholung in der filiale gleis sieben => setPickup(branch="Gleis 7")
    acht mond brötchen => addRolls(kind="poppy seed roll", count=8)
  absent: |
    was kostet ein Bagel => none
    Abholung in der Filiale Gleis 9 => none
    eine Torte mit Heidelbeeren => none
    was kosten die Sesambrötchen => none
  out_of_range: |
    fünfhundert Brezeln => none
    ein Landbrot von fünf Kilo => none
  missing: |
    noch ein Brot, geschnitten => addLoaf(name=..., sliced=True) || Kürbiskernbrot => addLoaf(name="Kürbiskernbrot", sliced=True)
    ich will dem Bäcker was ausrichten => noteToBaker(text=...) || bitte schön dunkel backen => noteToBaker(text="bitte schön dunkel backen")
    Kundenkarte aufladen => topUpCard(euros=...)
  follow_up: |
    sieben Croissants => addRolls(kind="croissant", count=7) || genauso viele Brezeln => addRolls(kind="pretzel", count=7)
    ein Baguette => addRolls(kind="baguette", count=1) || mach das rückgängig => removeRolls(kind="baguette")
    wie teuer sind Mohnbrötchen => priceOf(kind="poppy seed roll") || gut, neun davon => addRolls(kind="poppy seed roll", count=9)
    5 Euro auf die Karte => topUpCard(euros=5) || und nochmal => topUpCard(euros=5)
    Bestellung absenden => submitOrder() || oh nein, zieh sie zurück => cancelOrder()
  context: |
    davon zehn Stück @{shown: pretzel} => addRolls(kind="pretzel", count=10)
    ich hole es in meiner Stammfiliale ab @{usual_branch: Markt} => setPickup(branch="Markt")
  near_miss: |
    wie viel Guthaben ist auf meiner Karte => none
    wie backe ich Brezeln selbst => none
