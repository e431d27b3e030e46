language: en
tools:
  - name: GetCarsAvailable
    description: List rental cars on offer, with prices.
    parameters:
      PickupLocation: {type: string}
      PickupDate: {type: string}
      ReturnDate: {type: string}
      Category: &c {enum: [Compact, Sedan, SUV, Minivan, Convertible, Pickup], x-aliases: {Minivan: [people carrier], Sedan: [saloon]}}
      Transmission: {enum: [Automatic, Manual]}
      Electric: {type: boolean}
  - name: ConfirmRental
    description: Reserve a rental car. Use when the user says to book or reserve.
    parameters:
      Category: *c
      PickupLocation: {type: string}
      DropoffLocation: {type: string, description: "Only when returning it somewhere else."}
      PickupDate: {type: string}
      PickupTime: {type: string}
      Days: {type: integer, minimum: 1, maximum: 60}
      Insurance: {type: boolean, description: "Add the damage waiver."}
  - name: ExtendRental
    description: Keep the current car for longer.
    parameters:
      ExtraDays: {type: integer, minimum: 1, maximum: 30}
  - name: CancelRental
    description: Cancel a car reservation.
    parameters:
      ConfirmationCode: {type: string}
  - name: AddDriver
    description: Put another driver on the agreement.
    parameters:
      FullName: {type: string, required: true}
      Age: {type: integer, minimum: 21}
  - name: AddEquipment
    description: Add accessories to the rental.
    parameters:
      Items: {type: array, items: {enum: [GPS, ChildSeat, SnowChains, RoofRack, TollTag]}, required: true}
  - name: RoadsideHelp
    description: Send breakdown assistance.
    parameters:
      Problem: {enum: [FlatTire, DeadBattery, LockedOut, OutOfFuel]}
      Location: {type: string}
  - name: BranchHours
    description: Opening times of a rental office.
    parameters:
      Branch: {type: string}
      Day: {type: string}
  - name: RecordReturn
    description: Log that the car has been handed back.
    parameters:
      Odometer: {type: integer}
      TankFull: {type: boolean}
requests:
  plain: |
    What cars do you have at Faro airport? => GetCarsAvailable(PickupLocation="Faro airport")
    Reserve an SUV for 5 days => ConfirmRental(Category="SUV", Days=5)
    got anything electric => GetCarsAvailable(Electric=True)
    Add Ingrid Moen as a driver, she's 34 => AddDriver(FullName="Ingrid Moen", Age=34)
    cancel reservation R88213 => CancelRental(ConfirmationCode="R88213")
    Is the Tacoma office open on Sunday? => BranchHours(Branch="Tacoma", Day="Sunday")
    Book a compact from Milan, dropping it in Naples, no insurance => ConfirmRental(Category="Compact", PickupLocation="Milan", DropoffLocation="Naples", Insurance=False)
    Just returned the car with a full tank => RecordReturn(TankFull=True)
    I have a flat on Route 9 => RoadsideHelp(Problem="FlatTire", Location="Route 9")
  bare: |
    Scratch my reservation, please => CancelRental()
    I'm interested in seeing what rental cars there are => GetCarsAvailable()
    Please go ahead and reserve a car for me. => ConfirmRental()
    Can I hang on to the car a while longer? => ExtendRental()
    we've broken down => RoadsideHelp()
    what time do you guys close => BranchHours()
    I've handed the car back => RecordReturn()
    Show me your rates => GetCarsAvailable()
  long: |
    Our plane gets in very late and I'm afraid the desk will be dark. How late is Keflavik open? => BranchHours(Branch="Keflavik")
    I had no idea everything was so spread out here. I'd better see what you have to rent. => GetCarsAvailable()
    I'm flying in for a funeral and will have a lot of relatives to ferry around. Do you have a minivan? => GetCarsAvailable(Category="Minivan")
    My own car is in the shop and they keep finding new things wrong. What could I pick up in Dayton? => GetCarsAvailable(PickupLocation="Dayton")
    We're having such a good time that we've decided to see the coast as well. Give us 3 more days. => ExtendRental(ExtraDays=3)
    Turns out my brother-in-law can lend us his, so I won't be needing the reservation. => CancelRental()
    It's a nine hour drive and I can't do it all myself. Could you put Kwame Boateng on the agreement? => AddDriver(FullName="Kwame Boateng")
    I got stung for a scratch last time, so book the car with the damage waiver. => ConfirmRental(Insurance=True)
    I've only ever driven on the left and don't need gears to worry about too. Which automatics are there? => GetCarsAvailable(Transmission="Automatic")
  fragment: |
    convertibles in Nice => GetCarsAvailable(Category="Convertible", PickupLocation="Nice")
    Hobart branch hours => BranchHours(Branch="Hobart")
  heard: |
    book an s u v in calgary => ConfirmRental(Category="SUV", PickupLocation="calgary")
    cars back um odometer says forty one thousand two hundred => RecordReturn(Odometer=41200)
    i'll need a sat nav with it => AddEquipment(Items=["GPS"])
  implied: |
    the keys are inside and the doors have shut on me => RoadsideHelp(Problem="LockedOut")
    Any stick shifts available? => GetCarsAvailable(Transmission="Manual")
    I want to see cars where the roof comes down => GetCarsAvailable(Category="Convertible")
  numbers: |
    book a saloon for three weeks => ConfirmRental(Category="Sedan", Days=21)
    I need the car another forty-eight hours => ExtendRental(ExtraDays=2)
  time: |
    What's available from the 8th until the 15th in Cairns? => GetCarsAvailable(PickupDate="the 8th", ReturnDate="the 15th", PickupLocation="Cairns")
    Reserve a car, I'll collect it at 10 am next Tuesday => ConfirmRental(PickupTime="10 am", PickupDate="next Tuesday")
  list: |
    throw in snow chains, a roof rack and a toll tag => AddEquipment(Items=["SnowChains", "RoofRack", "TollTag"])
  several: |
    Add Li Wei and Sara Haddad as drivers => AddDriver(FullName="Li Wei"); AddDriver(FullName="Sara Haddad")
    extend by a day and add a child seat => ExtendRental(ExtraDays=1); AddEquipment(Items=["ChildSeat"])
    Show me cars in Reno and tell me when that office opens => GetCarsAvailable(PickupLocation="Reno"); BranchHours(Branch="Reno")
  correction: |
    Send help, it's not the battery, we're out of gas => RoadsideHelp(Problem="OutOfFuel")
  missing: |
    I want a second driver on there => AddDriver(FullName=...) || Paolo Greco => AddDriver(FullName="Paolo Greco")
    can I add some accessories => AddEquipment(Items=...)
  follow_up: |
    any pickups in Billings => GetCarsAvailable(Category="Pickup", PickupLocation="Billings") || great, reserve one for two days => ConfirmRental(Category="Pickup", PickupLocation="Billings", Days=2)
  context: |
    battery's dead, send someone here @{Location: Pine Gap rest area} => RoadsideHelp(Problem="DeadBattery", Location="Pine Gap rest area")
  near_miss: |
    I don't drive, can you send a chauffeur to take me to the airport? => none
    Do you sell off your old cars? I'm in the market for one => none
    take Ingrid off the agreement => none
    pay the speeding fine I got in the rental => none
  off_topic: |
    who painted Guernica => none
  absent: |
    Reserve a motorhome in Christchurch => none
    add a dashcam to my rental => none
  negated: |
    Don't send roadside, it started => none
  mention: |
    the last rental we had smelled of wet dog => none
  out_of_range: |
    add my son Theo Marsh as a driver, he's 17 => none
