language: en
tools:
  - name: binCollectionDay
    description: Look up when a bin is next emptied.
    parameters:
      bin: {enum: &b [general, recycling, garden, food]}
      street: {type: string}
  - name: reportMissedBin
    description: Tell the council that a bin was not emptied.
    parameters:
      bin: {enum: *b}
      day: {type: string}
  - name: orderBin
    description: Request a new or replacement bin.
    parameters:
      bin: {enum: *b}
      litres: {enum: ["140", "240", "360"]}
  - name: bookBulkyWaste
    description: Have large unwanted items taken away.
    parameters:
      items: {type: array, items: {type: string}}
      date: {type: string}
  - name: reportStreetFault
    description: Report something wrong in a public place.
    parameters:
      fault: {enum: [pothole, street light, graffiti, fly-tipping, blocked drain, fallen tree]}
      location: {type: string}
  - name: reportNoise
    description: Complain about a noise nuisance.
    parameters:
      address: {type: string}
      startsAt: {type: string}
      endsAt: {type: string}
  - name: payCouncilTax
    description: Make a council tax payment.
    parameters:
      amount: {type: number}
  - name: payParkingFine
    description: Pay a penalty charge notice.
    parameters:
      noticeNumber: {type: string}
  - name: appealParkingFine
    description: Challenge a penalty charge notice.
    parameters:
      noticeNumber: {type: string}
      grounds: {enum: [had permit, unclear signs, broken machine, breakdown]}
  - name: applyParkingPermit
    description: Apply for a permit to park on the street.
    parameters:
      holder: {enum: [resident, visitor, business]}
      registration: {type: string, description: "Number plate"}
      months: {type: integer, minimum: 1, maximum: 12}
  - name: bookRegistrar
    description: Appointment at the register office.
    parameters:
      event: {enum: [birth, death, marriage]}
      date: {type: string}
  - name: findCouncillor
    description: Who represents a ward.
    parameters:
      ward: {type: string}
requests:
  plain: |
    When does the recycling go out? => binCollectionDay(bin="recycling")
    You didn't empty my garden bin => reportMissedBin(bin="garden")
    I need a 240 litre wheelie bin => orderBin(litres="240")
    Can you take away an old mattress? => bookBulkyWaste(items=["mattress"])
    There's a pothole on Ferry Lane. => reportStreetFault(fault="pothole", location="Ferry Lane")
    complain about the racket from 33 Albion Terrace => reportNoise(address="33 Albion Terrace")
    pay 162 off my council tax => payCouncilTax(amount=162)
    I'll pay ticket HG204455 => payParkingFine(noticeNumber="HG204455")
    I want a residents permit for LB19 XKD => applyParkingPermit(holder="resident", registration="LB19 XKD")
    who's the councillor for Noel Park => findCouncillor(ward="Noel Park")
  bare: |
    What day is bin day? => binCollectionDay()
    I need to pay my council tax. => payCouncilTax()
    I'd like to contest a parking ticket => appealParkingFine()
    Can I get a parking permit? => applyParkingPermit()
    I want to make a noise complaint => reportNoise()
    who is my local councillor => findCouncillor()
    I've some big things that need collecting => bookBulkyWaste()
    Book me in at the register office please => bookRegistrar()
  long: |
    We only moved onto Priory Gardens at the weekend and haven't a clue. When do the bins get done? => binCollectionDay(street="Priory Gardens")
    The lorry did the whole road and sailed past ours. It's still sat there full. => reportMissedBin()
    The foxes have finally cracked the lid in half, so could we have a new food caddy? => orderBin(bin="food")
    We're clearing my late aunt's flat and I've no van. Please collect a wardrobe. => bookBulkyWaste(items=["wardrobe"])
    I walk the dog past it every morning and it's been there weeks. Someone has sprayed graffiti on the bandstand. => reportStreetFault(fault="graffiti", location="bandstand")
    I've tried knocking and asking nicely, and I'm shattered. I need to report my neighbour's drumming. => reportNoise()
    Fair enough, I was on a double yellow and I knew it. Let me pay the fine. => payParkingFine()
    The sign was completely hidden behind a hedge, so I'm challenging this ticket. => appealParkingFine(grounds="unclear signs")
    My mother's driving down to stay and I don't want her getting a ticket. Can I have a visitor permit? => applyParkingPermit(holder="visitor")
    I'd like to have a word with somebody about the playground closing. Who represents Seven Sisters? => findCouncillor(ward="Seven Sisters")
  fragment: |
    blocked drain, Mount Road => reportStreetFault(fault="blocked drain", location="Mount Road")
    appeal HG990312 => appealParkingFine(noticeNumber="HG990312")
  heard: |
    theres fly tipping behind the er leisure centre => reportStreetFault(fault="fly-tipping", location="leisure centre")
    council tax pay ninety eight pounds => payCouncilTax(amount=98)
    i need to register a berth => bookRegistrar(event="birth")
    um new recycling bin please => orderBin(bin="recycling")
  implied: |
    The lamp post has been dark for days on Elm Grove => reportStreetFault(fault="street light", location="Elm Grove")
    we're engaged and need an appointment to give notice => bookRegistrar(event="marriage")
    when do you come for the grass cuttings => binCollectionDay(bin="garden")
  numbers: |
    business parking permit for half a year => applyParkingPermit(holder="business", months=6)
  time: |
    Report loud music that goes from 11pm to four in the morning => reportNoise(startsAt="11pm", endsAt="four in the morning")
    nobody came for the bins last Tuesday => reportMissedBin(day="last Tuesday")
  list: |
    collect a sofa, a fridge and a bed frame on 8 April => bookBulkyWaste(items=["sofa", "fridge", "bed frame"], date="8 April")
  several: |
    Both general and food bins were missed => reportMissedBin(bin="general"); reportMissedBin(bin="food")
    pay fine WX101 but appeal WX102 => payParkingFine(noticeNumber="WX101"); appealParkingFine(noticeNumber="WX102")
    Pay my council tax and tell me when garden waste is next => payCouncilTax(); binCollectionDay(bin="garden")
  correction: |
    order a 140 bin, no make it the 360 => orderBin(litres="360")
  follow_up: |
    a tree has come down => reportStreetFault(fault="fallen tree") || it's on Church Path => reportStreetFault(fault="fallen tree", location="Church Path")
  context: |
    massive pothole right here @{location: Station Approach} => reportStreetFault(fault="pothole", location="Station Approach")
  near_miss: |
    I need planning permission for a loft conversion => none
    Pay my speeding fine => none
    Which car parks have spaces right now? => none
    put me on the waiting list for an allotment => none
  off_topic: |
    convert 30 euros to yen => none
  absent: |
    order a clinical waste bin => none
    book the registrar for a citizenship ceremony => none
  negated: |
    don't pay that parking fine => none
  mention: |
    They filled in our potholes just before the election. => none
  out_of_range: |
    resident permit for 36 months => none
