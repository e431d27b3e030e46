language: en
tools:
  - name: sellStems
    description: Ring up loose stems of one flower.
    parameters:
      flower: &f {enum: &fl [rose, freesia, peony, gerbera, fuchsia], required: true}
      stems: {type: integer, minimum: 1, maximum: 500}
  - name: refundStems
    description: Refund loose stems that were rung up.
    parameters:
      flower: *f
      stems: {type: integer, minimum: 1, maximum: 500}
  - name: stockCheck
    description: How many stems of a flower are in the cooler.
    parameters:
      flower: *f
  - name: bouquetOrder
    description: Take an order for a made-up bouquet.
    parameters:
      customer: {type: string, description: "Who is buying"}
      recipient: {type: string, description: "Who receives it"}
      flowers: {type: array, items: {enum: *fl}}
      budget: {type: number, description: "In pounds"}
      day: {type: string}
      cardText: {type: string}
      deliver: {type: boolean, description: "True for delivery, false for collection"}
  - name: cancelBouquet
    description: Cancel a customer's bouquet order.
    parameters:
      customer: {type: string, required: true}
  - name: cutRibbon
    description: Dispense ribbon from the cutter.
    parameters:
      lengthCm: {type: integer, minimum: 10, maximum: 800, required: true}
  - name: printLabel
    description: Print a bucket label.
    parameters:
      text: {type: string, required: true}
      copies: {type: integer}
  - name: openShop
    description: Show the shop as open on the door sign and website.
    parameters: {}
  - name: closeShop
    description: Show the shop as closed on the door sign and website.
    parameters:
      backInMinutes: {type: integer}
requests:
  plain: |
    ring up 5 roses => sellStems(flower="rose", stems=5)
    refund 5 roses => refundStems(flower="rose", stems=5)
    we haven't run out of peonies, have we? => stockCheck(flower="peony")
    Mr Adeyemi rang earlier and doesn't want his bouquet => cancelBouquet(customer="Mr Adeyemi")
    bouquet from Carla to Nonna, card says Never change => bouquetOrder(customer="Carla", recipient="Nonna", cardText="Never change")
    flip the sign to open => openShop()
    no more customers today, shut up shop => closeShop()
    label saying Do not touch => printLabel(text="Do not touch")
  negated: |
    don't ring up those roses => none
    Don't close yet, someone's parking => none
    cancel Carla's bouquet, oh, she's changed her mind again, leave it => none
    no refund on the gerberas => none
    cut a metre of ribbon, no don't, I've found a piece => none
  mention: |
    we sold 400 roses last Valentine's => none
    the butcher closes for lunch every day => none
    Mrs Tan said she might order a bouquet sometime => none
    peonies were my grandmother's favourite => none
    the old owner never gave refunds => none
  correction: |
    sell three freesias, no, fuchsias => sellStems(flower="fuchsia", stems=3)
    ring up two peonies, sorry, it's a refund => refundStems(flower="peony", stems=2)
    bouquet for Friday, no Saturday, to be collected => bouquetOrder(day="Saturday", deliver=False)
    ribbon, 60 cm, better make it 80 => cutRibbon(lengthCm=80)
    it's not Jon's order to cancel, it's Wei's => cancelBouquet(customer="Wei")
    mark us closed, what am I saying, open => openShop()
  several: |
    stock on everything except roses => stockCheck(flower="freesia"); stockCheck(flower="peony"); stockCheck(flower="gerbera"); stockCheck(flower="fuchsia")
    she's taking four gerberas and six freesias => sellStems(flower="gerbera", stems=4); sellStems(flower="freesia", stems=6)
    print labels for Half price, Local and Scented => printLabel(text="Half price"); printLabel(text="Local"); printLabel(text="Scented")
    sell ten roses, don't cut any ribbon => sellStems(flower="rose", stems=10)
    close the shop and reopen it, the sign's stuck => closeShop(); openShop()
    cancel the orders for Patel and O'Rourke => cancelBouquet(customer="Patel"); cancelBouquet(customer="O'Rourke")
    ring up two of each but no peony or fuchsia => sellStems(flower="rose", stems=2); sellStems(flower="freesia", stems=2); sellStems(flower="gerbera", stems=2)
    refund 3 gerberas and sell him 3 peonies instead => refundStems(flower="gerbera", stems=3); sellStems(flower="peony", stems=3)
    don't open up yet, but check the freesias => stockCheck(flower="freesia")
  list: |
    a bouquet of roses and freesias => bouquetOrder(flowers=["rose", "freesia"])
    bouquet with everything but gerberas, £45 => bouquetOrder(flowers=["rose", "freesia", "peony", "fuchsia"], budget=45)
    Anil wants a peony, fuchsia and rose bouquet delivered => bouquetOrder(customer="Anil", flowers=["peony", "fuchsia", "rose"], deliver=True)
    gerbera-only bouquet going to Miss Holt => bouquetOrder(recipient="Miss Holt", flowers=["gerbera"])
    order a posy for tomorrow with all our flowers except rose and peony => bouquetOrder(flowers=["freesia", "gerbera", "fuchsia"], day="tomorrow")
  numbers: |
    two dozen roses sold => sellStems(flower="rose", stems=24)
    a metre and a quarter of ribbon => cutRibbon(lengthCm=125)
    closing for an hour and a half => closeShop(backInMinutes=90)
    bouquet at thirty seven pounds fifty => bouquetOrder(budget=37.5)
    it's their 25th anniversary, ring up nine peonies => sellStems(flower="peony", stems=9)
    the hotel's taking a hundred and eighty gerberas => sellStems(flower="gerbera", stems=180)
  heard: |
    how many free zhas have we got => stockCheck(flower="freesia")
    sell seven few shuhs => sellStems(flower="fuchsia", stems=7)
    refund to pee a knees => refundStems(flower="peony", stems=2)
    er ring up fifteen rows es => sellStems(flower="rose", stems=15)
  absent: |
    ring up six geraniums => none
    how many pansies are left => none
    a bouquet of forsythia => none
    refund two primroses => none
  out_of_range: |
    cut twelve metres of ribbon => none
    sell three thousand roses => none
  missing: |
    print four labels => printLabel(text=..., copies=4) || Fresh today => printLabel(text="Fresh today", copies=4)
    I need some ribbon => cutRibbon(lengthCm=...) || half a metre => cutRibbon(lengthCm=50)
    cancel a bouquet => cancelBouquet(customer=...)
  follow_up: |
    eight freesias on the till => sellStems(flower="freesia", stems=8) || undo that => refundStems(flower="freesia", stems=8)
    90 cm of ribbon => cutRibbon(lengthCm=90) || one more like that => cutRibbon(lengthCm=90)
    gerbera count? => stockCheck(flower="gerbera") || roses? => stockCheck(flower="rose")
    sell 11 fuchsias => sellStems(flower="fuchsia", stems=11) || same number of peonies => sellStems(flower="peony", stems=11)
    set us to closed => closeShop() || I'm back, switch it over => openShop()
  context: |
    three of these @{scanned: peony} => sellStems(flower="peony", stems=3)
    cancel her bouquet @{caller: Dorota Lis} => cancelBouquet(customer="Dorota Lis")
  near_miss: |
    how long do peonies last in a vase => none
    what have we taken today => none
