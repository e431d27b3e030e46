language: it
tools:
  - name: searchCatalog
    description: Browse products without buying.
    parameters:
      query: {type: string}
      brand: {type: string}
      organic: {type: boolean}
      glutenFree: {type: boolean}
      onSale: {type: boolean}
      maxPrice: {type: number}
      sort: {enum: [cheapest, best rated, newest]}
  - name: addToCart
    description: Put a product in the cart.
    parameters:
      product: {type: string, required: true}
      count: {type: integer, minimum: 1, maximum: 24}
      grams: {type: integer, description: "For goods sold by weight"}
  - name: removeFromCart
    description: Take a product out of the cart.
    parameters:
      product: {type: string, required: true}
  - name: viewCart
    description: Cart contents and total.
    parameters: {}
  - name: bookDelivery
    description: Reserve a delivery slot.
    parameters:
      day: {type: string}
      slot: {enum: [morning, afternoon, evening]}
      address: {enum: [casa, ufficio, nonni]}
  - name: checkout
    description: Pay and place the order.
    parameters:
      method: {enum: [card, cash, meal vouchers]}
      coupon: {type: string}
  - name: trackOrder
    description: Where a placed order is.
    parameters:
      orderNumber: {type: integer}
  - name: reportProblem
    description: Complain about a delivered product.
    parameters:
      product: {type: string, required: true}
      issue: {enum: [missing, damaged, expired, wrong item], required: true}
  - name: loyaltyPoints
    description: Loyalty points balance.
    parameters: {}
requests:
  plain: |
    Avete del pecorino? => searchCatalog(query="pecorino")
    Cercami i biscotti della Gentilini => searchCatalog(query="biscotti", brand="Gentilini")
    Mettimi nel carrello 6 uova => addToCart(product="uova", count=6)
    Aggiungi dello stracchino => addToCart(product="stracchino")
    Leva le acciughe => removeFromCart(product="acciughe")
    A quanto sono arrivata col totale? => viewCart()
    Vorrei la consegna in ufficio => bookDelivery(address="ufficio")
    Pago in contanti => checkout(method="cash")
    Dov'è l'ordine 55120? => trackOrder(orderNumber=55120)
    Lo yogurt che mi avete portato è scaduto => reportProblem(product="yogurt", issue="expired")
    Quanti punti ho sulla tessera? => loyaltyPoints()
    Non dimenticare il sale grosso => addToCart(product="sale grosso")
    Concludi l'ordine con il codice AUTUNNO10 => checkout(coupon="AUTUNNO10")
  bare: |
    prenota la consegna => bookDelivery()
    vai alla cassa => checkout()
    ma la mia spesa arriva o no? => trackOrder()
    fammi sfogliare il catalogo => searchCatalog()
  long: |
    Domenica viene mia nipote che è celiaca, mi fai vedere che lasagne ci sono per lei? => searchCatalog(query="lasagne", glutenFree=True)
    Mio marito è appena tornato dal mercato con una cassetta intera, quindi togli pure i carciofi => removeFromCart(product="carciofi")
    Buongiorno, ho controllato tutti i sacchetti due volte ma il caffè che ho pagato non c'è => reportProblem(product="caffè", issue="missing")
    Mi scadono a fine mese e ne ho un sacco, chiudi l'ordine con i buoni pasto => checkout(method="meal vouchers")
    Sto puntando alla pentola del catalogo premi, dimmi un po' a che saldo sono => loyaltyPoints()
  fragment: |
    carrello => viewCart()
    tre finocchi => addToCart(product="finocchi", count=3)
    via la maionese => removeFromCart(product="maionese")
    mele bio => searchCatalog(query="mele", organic=True)
    consegna serale => bookDelivery(slot="evening")
  heard: |
    ehm aggiungi quattro mozzarelle di bufala => addToCart(product="mozzarelle di bufala", count=4)
    a che punto è l'ordine settecentododici => trackOrder(orderNumber=712)
    senti cosa c'è in offerta oggi => searchCatalog(onSale=True)
    falla portare dai non ni di mattina => bookDelivery(slot="morning", address="nonni")
    boh paga con la carta => checkout(method="card")
  implied: |
    qual è l'ammorbidente che costa meno? => searchCatalog(query="ammorbidente", sort="cheapest")
    la passata è arrivata in frantumi => reportProblem(product="passata", issue="damaged")
    ci ho ripensato, il panettone non lo prendo => removeFromCart(product="panettone")
  numbers: |
    due etti di mortadella => addToCart(product="mortadella", grams=200)
    un chilo e mezzo di cozze => addToCart(product="cozze", grams=1500)
    una dozzina di carciofini => addToCart(product="carciofini", count=12)
    cerca un prosecco sotto i 7,50 => searchCatalog(query="prosecco", maxPrice=7.5)
  time: |
    portatemela giovedì pomeriggio => bookDelivery(day="giovedì", slot="afternoon")
    consegna a casa dopodomani => bookDelivery(day="dopodomani", address="casa")
  several: |
    aggiungi del basilico, dei pinoli e dell'aglio => addToCart(product="basilico"); addToCart(product="pinoli"); addToCart(product="aglio")
    al posto della pancetta metti il guanciale => removeFromCart(product="pancetta"); addToCart(product="guanciale")
    consegna sabato mattina e pagamento con carta => bookDelivery(day="sabato", slot="morning"); checkout(method="card")
    dimmi i punti e cosa ho nel carrello => loyaltyPoints(); viewCart()
  correction: |
    prendi cinque limoni, anzi otto => addToCart(product="limoni", count=8)
  missing: |
    ho un reclamo sul salmone => reportProblem(product="salmone", issue=...) || mi hanno dato un altro prodotto => reportProblem(product="salmone", issue="wrong item")
    togli una cosa dal carrello => removeFromCart(product=...)
  follow_up: |
    cerca i taralli => searchCatalog(query="taralli") || solo quelli scontati => searchCatalog(query="taralli", onSale=True)
    c'è la bresaola? => searchCatalog(query="bresaola") || mettine un etto => addToCart(product="bresaola", grams=100)
  context: |
    prendine due @{product: Farina di ceci} => addToCart(product="Farina di ceci", count=2)
  near_miss: |
    annulla l'ordine 55120 => none
    regala i miei punti a mia sorella => none
    a che ora chiude il negozio di via Emilia? => none
    mandami la fattura del mese scorso => none
  off_topic: |
    chiamami un taxi => none
  absent: |
    pago con bonifico => none
    fai consegnare in palestra => none
  negated: |
    non confermare ancora l'ordine => none
  mention: |
    una volta il latte lo portava il lattaio => none
  out_of_range: |
    aggiungi 90 ananas => none
