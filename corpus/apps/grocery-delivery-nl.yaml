language: nl
tools:
  - name: searchProducts
    description: Look through the range; adds nothing.
    parameters:
      query: {type: string}
      onOffer: {type: boolean}
      organic: {type: boolean}
      maxPrice: {type: number}
      freeFrom: {type: array, items: {enum: [gluten, lactose, nuts, egg, soy, sugar]}}
  - name: addToOrder
    description: Add a packaged product to the next delivery.
    parameters:
      product: {type: string, required: true}
      count: {type: integer, minimum: 1, maximum: 30, description: "Only if a number is said."}
  - name: addByWeight
    description: Add something from the fresh counter, sold by weight.
    parameters:
      product: {type: string, required: true}
      grams: {type: integer, required: true}
      sliced: {type: boolean}
  - name: removeFromOrder
    description: Take a product off the next delivery.
    parameters:
      product: {type: string, required: true}
  - name: showOrder
    description: What is in the next delivery and what it costs.
    parameters: {}
  - name: chooseSlot
    description: Pick the delivery window.
    parameters:
      day: {type: string}
      earliest: {type: string}
      latest: {type: string}
  - name: whereIsDriver
    description: Live arrival estimate of the van.
    parameters: {}
  - name: noteForDriver
    description: Leave a delivery instruction.
    parameters:
      text: {type: string, required: true}
  - name: complain
    description: Get a refund for a delivered product.
    parameters:
      product: {type: string, required: true}
      problem: {enum: [missing, broken, spoiled, wrong product]}
  - name: suggestRecipes
    description: Meal ideas.
    parameters:
      cuisine: {enum: [Dutch, Indonesian, Surinamese, Italian, Moroccan, Mexican]}
      ingredients: {type: array, items: {type: string}}
      servings: {type: integer}
      vegetarian: {type: boolean}
requests:
  plain: |
    Gooi er ook nog maar vaatwastabletten bij => addToOrder(product="vaatwastabletten")
    Weeg eens 600 gram kabeljauw voor me af => addByWeight(product="kabeljauw", grams=600)
    zijn mijn boodschappen al onderweg => whereIsDriver()
    De fles azijn is stuk aangekomen => complain(product="azijn", problem="broken")
    Verkopen jullie tempé? => searchProducts(query="tempé")
    Is er koffie in de aanbieding => searchProducts(query="koffie", onOffer=True)
    Doe er 2 pakken karnemelk bij => addToOrder(product="karnemelk", count=2)
    Voeg ontbijtkoek toe aan mijn bestelling => addToOrder(product="ontbijtkoek")
    Ik wil graag 300 gram rundergehakt => addByWeight(product="rundergehakt", grams=300)
    Haal de chips er maar weer af => removeFromOrder(product="chips")
    Wat zit er nu in mijn mandje? => showOrder()
    Waar blijft de bezorger? => whereIsDriver()
    Geef aan de chauffeur door: bel is stuk, graag kloppen => noteForDriver(text="bel is stuk, graag kloppen")
    Ik wil mijn geld terug voor de avocado's => complain(product="avocado's")
    Heb je een Surinaams recept voor 4 personen => suggestRecipes(cuisine="Surinamese", servings=4)
    laat biologische wortels zien => searchProducts(query="wortels", organic=True)
  bare: |
    bezorgmoment kiezen => chooseSlot()
    wat zal ik eens koken => suggestRecipes()
    totaalbedrag => showOrder()
  long: |
    Ik pakte net de kratten uit en de eieren zijn allemaal gebarsten, dat is al de tweede keer. => complain(product="eieren", problem="broken")
    Ik moet zo de kinderen van school halen en wil hem niet mislopen, hoe laat is het busje er? => whereIsDriver()
    Mijn logé komt toch niet, dus de sojamelk hoeft niet meer mee => removeFromOrder(product="sojamelk")
    Vergeet de kattenbakvulling niet, anders heb ik thuis een probleem => addToOrder(product="kattenbakvulling")
  fragment: |
    krentenbollen erbij => addToOrder(product="krentenbollen")
    aanbiedingen => searchProducts(onOffer=True)
    mayonaise eraf => removeFromOrder(product="mayonaise")
    iets Marokkaans koken => suggestRecipes(cuisine="Moroccan")
  heard: |
    eh zes flessen spa rood bestellen => addToOrder(product="spa rood", count=6)
    honderdvijftig gram uhm achterham gesneden => addByWeight(product="achterham", grams=150, sliced=True)
    briefje voor de bezorger zet maar bij de buren => noteForDriver(text="zet maar bij de buren")
    hebben jullie ook eh sambal badjak => searchProducts(query="sambal badjak")
  implied: |
    Er zat schimmel op de aardbeien => complain(product="aardbeien", problem="spoiled")
    De roomboter staat op de bon maar zat er niet bij => complain(product="roomboter", problem="missing")
    Italiaans recept zonder vlees of vis => suggestRecipes(cuisine="Italian", vegetarian=True)
  numbers: |
    een pond jonge kaas, aan het stuk => addByWeight(product="jonge kaas", grams=500, sliced=False)
    twee ons rosbief => addByWeight(product="rosbief", grams=200)
    1,2 kilo kipdijfilet => addByWeight(product="kipdijfilet", grams=1200)
    olijfolie onder de 6,50 => searchProducts(query="olijfolie", maxPrice=6.5)
  time: |
    Bezorg het dinsdag tussen 18.00 en 20.00 => chooseSlot(day="dinsdag", earliest="18.00", latest="20.00")
    kom morgen, maar niet voor half elf => chooseSlot(day="morgen", earliest="half elf")
    uiterlijk om vijf uur leveren => chooseSlot(latest="vijf uur")
  list: |
    koekjes zonder noten en gluten => searchProducts(query="koekjes", freeFrom=["nuts", "gluten"])
    Wat kan ik maken met witlof, ham en krieltjes? => suggestRecipes(ingredients=["witlof", "ham", "krieltjes"])
  several: |
    Bestel appelstroop, drie komkommers en keukenrol => addToOrder(product="appelstroop"); addToOrder(product="komkommers", count=3); addToOrder(product="keukenrol")
    Vervang de witte rijst door zilvervliesrijst => removeFromOrder(product="witte rijst"); addToOrder(product="zilvervliesrijst")
    Zet de bezorging op vrijdag en lees mijn bestelling voor => chooseSlot(day="vrijdag"); showOrder()
    250 gram garnalen en een kilo mosselen => addByWeight(product="garnalen", grams=250); addByWeight(product="mosselen", grams=1000)
  correction: |
    vier paprika's erbij, nee doe er vijf => addToOrder(product="paprika's", count=5)
  missing: |
    ik wil oude kaas van de versafdeling laten afwegen => addByWeight(product="oude kaas", grams=...) || vierhonderd gram => addByWeight(product="oude kaas", grams=400)
    Ik heb iets verkeerds geleverd gekregen => complain(product=..., problem="wrong product")
  follow_up: |
    zoek naar pindasaus => searchProducts(query="pindasaus") || alleen suikervrije => searchProducts(query="pindasaus", freeFrom=["sugar"])
    Indonesische recepten => suggestRecipes(cuisine="Indonesian") || voor z'n zessen => suggestRecipes(cuisine="Indonesian", servings=6)
  context: |
    hier wil ik er twee van @{product: stroopwafels} => addToOrder(product="stroopwafels", count=2)
  near_miss: |
    Hoeveel spaarzegels heb ik? => none
    Ik wil solliciteren als bezorger => none
    Wijzig mijn rekeningnummer => none
    Stuur me de factuur van vorige maand => none
  off_topic: |
    bel mijn moeder => none
  absent: |
    Geef me een Koreaans recept => none
  negated: |
    Deze week geen bier bestellen => none
  mention: |
    Vroeger kwam bij ons de melkboer nog aan de deur => none
  out_of_range: |
    doe er 80 blikjes tomatenpuree bij => none
