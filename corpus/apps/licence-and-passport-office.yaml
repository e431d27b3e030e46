language: en
tools:
  - name: Passport.Apply
    description: Starts an application for a first, renewed or replacement passport.
    parameters:
      kind: {enum: [first, renewal, replacement]}
      forChild: {type: boolean}
      fastTrack: {type: boolean}
      travelDate: {type: string}
  - name: Licence.Renew
    description: Renews a driving licence.
    parameters:
      years: {enum: ["1", "5", "10"]}
  - name: Vehicle.RenewRegistration
    description: Renews a vehicle's registration (rego).
    parameters:
      plate: {type: string}
      months: {type: integer, minimum: 3, maximum: 12}
  - name: Vehicle.TransferOwner
    description: Records the sale of a vehicle.
    parameters:
      plate: {type: string}
      seller: {type: string}
      buyer: {type: string}
      price: {type: number}
  - name: Test.Book
    description: Books a driving test.
    parameters:
      part: {enum: &p [theory, practical]}
      vehicle: {enum: [car, motorcycle, truck]}
      centre: {type: string}
      date: {type: string}
  - name: Test.Cancel
    description: Cancels a driving test.
    parameters:
      part: {enum: *p}
  - name: Certificate.Order
    description: Orders an official copy of a civil record.
    parameters:
      record: {enum: [birth, marriage, death, name change], required: true}
      person: {type: string}
      copies: {type: integer, minimum: 1, maximum: 5}
  - name: Application.Status
    description: Progress of something already applied for.
    parameters:
      reference: {type: string}
  - name: Address.Update
    description: Changes the address that we hold.
    parameters:
      address:
        type: object
        properties: {street: {type: string}, town: {type: string}, postcode: {type: string}}
  - name: Office.WaitTime
    description: Current queue at a service centre.
    parameters:
      centre: {type: string}
  - name: Licence.Demerits
    description: Penalty points on the licence.
    parameters: {}
requests:
  plain: |
    My passport's expiring, renew it => Passport.Apply(kind="renewal")
    renew my licence for 5 years => Licence.Renew(years="5")
    Rego is due on KLM482 => Vehicle.RenewRegistration(plate="KLM482")
    I sold my ute to Hemi Walker, put it in his name => Vehicle.TransferOwner(buyer="Hemi Walker")
    Book my theory test at Penrith => Test.Book(part="theory", centre="Penrith")
    cancel the practical => Test.Cancel(part="practical")
    I need 2 copies of my marriage certificate => Certificate.Order(record="marriage", copies=2)
    where's application PA-60218 up to => Application.Status(reference="PA-60218")
    How long's the line at Chermside? => Office.WaitTime(centre="Chermside")
    how many points have I got on my licence => Licence.Demerits()
    I bought a car from Joan Petrakis for 7500, record the sale => Vehicle.TransferOwner(seller="Joan Petrakis", price=7500)
  bare: |
    I need to apply for a passport. => Passport.Apply()
    My driver's licence needs renewing => Licence.Renew()
    I'd like to book a driving test => Test.Book()
    Has my application been processed? => Application.Status()
    I have to change my address with you => Address.Update()
    is it busy down there right now => Office.WaitTime()
    Can I renew the car's registration? => Vehicle.RenewRegistration()
    I want to transfer a vehicle => Vehicle.TransferOwner()
  long: |
    I'm fifty-two and have never left the country, but my son's marrying in Bali. I need my very first passport. => Passport.Apply(kind="first")
    The bouncer pointed out that my driving licence ran out, how embarrassing. Sort that for me. => Licence.Renew()
    I may sell the thing before long, so only do the rego for 6 months. => Vehicle.RenewRegistration(months=6)
    My instructor reckons I'm finally ready. Get me a test at Frankston. => Test.Book(centre="Frankston")
    I've sprained my wrist and can't hold the wheel, so I'll have to pull out of my test. => Test.Cancel()
    I'm tracing the family tree and have hit a wall. Can I order the death certificate of Agnes Muir? => Certificate.Order(record="death", person="Agnes Muir")
    I sent everything off seven weeks ago and it's been silence since. Any progress? => Application.Status()
    I've only got my lunch break to do this. What's the wait like at Hornsby? => Office.WaitTime(centre="Hornsby")
    I think a camera flashed me on the way home and I'm sweating. Check my demerits. => Licence.Demerits()
    We've finally left the city for good. Update my address to 3 Wattle Rise, Bega. => Address.Update(address={"street": "3 Wattle Rise", "town": "Bega"})
  fragment: |
    birth certificate copy => Certificate.Order(record="birth")
    queue Dandenong => Office.WaitTime(centre="Dandenong")
  heard: |
    book a motor cycle practical um in cairns => Test.Book(part="practical", vehicle="motorcycle", centre="cairns")
    ten year licence renewal thanks => Licence.Renew(years="10")
    uh three copies of a name change certificate => Certificate.Order(record="name change", copies=3)
    cancel my my theory => Test.Cancel(part="theory")
  implied: |
    My passport was stolen and I need another in a hurry => Passport.Apply(kind="replacement", fastTrack=True)
    apply for a passport for my six-year-old => Passport.Apply(forChild=True)
    I want to sit the written road rules exam => Test.Book(part="theory")
  numbers: |
    register the car for another full year => Vehicle.RenewRegistration(months=12)
    record that BZT910 sold for twelve and a half grand => Vehicle.TransferOwner(plate="BZT910", price=12500)
  time: |
    truck test on 22 November please => Test.Book(vehicle="truck", date="22 November")
    Start a passport application, I fly on April 6th => Passport.Apply(travelDate="April 6th")
  list: |
    I now live at 90 Gipps Street, Dubbo, 2830 => Address.Update(address={"street": "90 Gipps Street", "town": "Dubbo", "postcode": "2830"})
  several: |
    Renew both my licence and my passport => Licence.Renew(); Passport.Apply(kind="renewal")
    birth certificates for Tui and for Rawiri => Certificate.Order(record="birth", person="Tui"); Certificate.Order(record="birth", person="Rawiri")
    check the wait at Ryde and at Epping => Office.WaitTime(centre="Ryde"); Office.WaitTime(centre="Epping")
  correction: |
    rego for 3 months, nah, make it 9 => Vehicle.RenewRegistration(months=9)
  missing: |
    I need to order a certificate => Certificate.Order(record=...) || for my wedding => Certificate.Order(record="marriage")
  follow_up: |
    book a practical test => Test.Book(part="practical") || at Bankstown => Test.Book(part="practical", centre="Bankstown")
  context: |
    renew the registration on this one @{plate: YHD204} => Vehicle.RenewRegistration(plate="YHD204")
  near_miss: |
    I need a visa for Vietnam => none
    Book me some driving lessons. => none
    renew my fishing licence => none
    I'd like to order personalised number plates => none
  off_topic: |
    what goes with barramundi => none
  absent: |
    order a copy of my divorce certificate => none
    book a forklift test => none
  negated: |
    Don't cancel my test, I'll manage => none
  mention: |
    Dad failed his practical four times => none
  out_of_range: |
    send 12 copies of my birth certificate => none
