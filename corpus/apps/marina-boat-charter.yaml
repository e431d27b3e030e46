language: en
tools:
  - name: Charter_Search
    description: Browse boats for hire.
    parameters:
      Harbour: {type: string}
      BoatType: {enum: [Sailboat, Catamaran, Speedboat, Pontoon, Narrowboat]}
      Date: {type: string}
      Guests: {type: integer, minimum: 1, maximum: 24}
      Skipper: {type: boolean, description: "True with a captain, false for bareboat."}
      MinLengthFt: {type: integer}
      MaxDayRate: {type: number}
  - name: Charter_Book
    description: Hire a particular boat by name.
    parameters:
      BoatName: {type: string, required: true}
      Date: {type: string}
      Days: {type: integer, minimum: 1, maximum: 28}
      Skipper: {type: boolean}
  - name: Charter_Cancel
    description: Cancel a boat hire.
    parameters:
      BoatName: {type: string}
  - name: Paddle_Rent
    description: Rent small unpowered craft by the hour.
    parameters:
      Craft: {enum: [Kayak, Canoe, Paddleboard, Pedalo], required: true}
      Count: {type: integer, minimum: 1, maximum: 10}
      Hours: {type: number}
  - name: Fishing_Trip
    description: Book places on a crewed fishing trip.
    parameters:
      Species: {type: string}
      Anglers: {type: integer}
      Length: {enum: [HalfDay, FullDay, Night]}
  - name: Berth_Reserve
    description: Reserve a visitor mooring for one's own boat.
    parameters:
      Marina: {type: string}
      Arrive: {type: string}
      Depart: {type: string}
      ShorePower: {type: boolean}
  - name: Provisions_Order
    description: Have the galley stocked before boarding.
    parameters:
      Goods: {type: array, items: {type: string}, required: true}
  - name: Tides_Get
    description: High and low water times.
    parameters:
      Place: {type: string}
      Date: {type: string}
  - name: Forecast_Marine
    description: Wind and sea state.
    parameters:
      Place: {type: string}
      Date: {type: string}
requests:
  plain: |
    What boats can I hire in Split? => Charter_Search(Harbour="Split")
    We'd like a catamaran for 8 => Charter_Search(BoatType="Catamaran", Guests=8)
    Book Sea Biscuit for 3 days => Charter_Book(BoatName="Sea Biscuit", Days=3)
    cancel Wanderer => Charter_Cancel(BoatName="Wanderer")
    2 kayaks please => Paddle_Rent(Count=2, Craft="Kayak")
    I want to go out after tuna => Fishing_Trip(Species="tuna")
    Need a mooring at Port Solent with shore power => Berth_Reserve(Marina="Port Solent", ShorePower=True)
    When is high tide at Fowey? => Tides_Get(Place="Fowey")
    how rough will it be tomorrow => Forecast_Marine(Date="tomorrow")
    sailboats of at least 40 feet under 600 a day => Charter_Search(BoatType="Sailboat", MinLengthFt=40, MaxDayRate=600)
  bare: |
    I'm interested in renting a boat. => Charter_Search()
    Can you book me on a fishing trip? => Fishing_Trip()
    I need a visitor berth => Berth_Reserve()
    What are the tides doing? => Tides_Get()
    What's the wind like out there? => Forecast_Marine()
    We have to call off our charter. => Charter_Cancel()
    let's see the fleet => Charter_Search()
  long: |
    Two of my guests get queasy in the bath. What's the swell going to be like on Sunday? => Forecast_Marine(Date="Sunday")
    The beaches are packed and we'd love to find a cove of our own. What could we charter? => Charter_Search()
    It's my sister's hen weekend and she wants to be on the water. There will be 12 of us, what could we get? => Charter_Search(Guests=12)
    We've just retired and always dreamed of pottering along a canal. Do you have narrowboats? => Charter_Search(BoatType="Narrowboat")
    We had Halcyon two summers ago and she handled beautifully. I'd like to take her again. => Charter_Book(BoatName="Halcyon")
    My father hasn't held a rod since Mum died and I think it'd do him good. A half day trip, please. => Fishing_Trip(Length="HalfDay")
    We're making slower progress than planned and won't get home. Can you find us a berth at Yarmouth? => Berth_Reserve(Marina="Yarmouth")
    We draw nearly two metres and I don't fancy sitting on the bar. When's low water at Salcombe? => Tides_Get(Place="Salcombe")
    We land after the shops close, so could you put some coffee on board for us? => Provisions_Order(Goods=["coffee"])
    Half the crew have tested positive, so I'm afraid the hire is off. => Charter_Cancel()
  fragment: |
    speedboats Ibiza => Charter_Search(BoatType="Speedboat", Harbour="Ibiza")
    sea state Lyme Bay => Forecast_Marine(Place="Lyme Bay")
    one pedalo, one hour => Paddle_Rent(Count=1, Craft="Pedalo", Hours=1)
  heard: |
    any cat a marans in uh lefkada => Charter_Search(BoatType="Catamaran", Harbour="lefkada")
    three paddle boards for two hours => Paddle_Rent(Count=3, Craft="Paddleboard", Hours=2)
    night fishing for four of us => Fishing_Trip(Length="Night", Anglers=4)
    hire blue moon with a skipper => Charter_Book(BoatName="blue moon", Skipper=True)
  implied: |
    none of us can sail so find a boat that comes with someone who can => Charter_Search(Skipper=True)
    Book Petrel, I'll captain her myself => Charter_Book(BoatName="Petrel", Skipper=False)
    reserve a mooring where we can plug in => Berth_Reserve(ShorePower=True)
  numbers: |
    take Osprey for two weeks => Charter_Book(BoatName="Osprey", Days=14)
    two canoes for forty-five minutes => Paddle_Rent(Count=2, Craft="Canoe", Hours=0.75)
  time: |
    berth from Thursday until the 12th => Berth_Reserve(Arrive="Thursday", Depart="the 12th")
    Any pontoons for the Fourth of July? => Charter_Search(BoatType="Pontoon", Date="the Fourth of July")
  list: |
    stock the galley with bread, eggs, limes and sparkling water => Provisions_Order(Goods=["bread", "eggs", "limes", "sparkling water"])
  several: |
    tides and wind for Poole on Saturday => Tides_Get(Place="Poole", Date="Saturday"); Forecast_Marine(Place="Poole", Date="Saturday")
    Cancel Marlin and book Kittiwake => Charter_Cancel(BoatName="Marlin"); Charter_Book(BoatName="Kittiwake")
    rent 4 kayaks and 1 canoe => Paddle_Rent(Count=4, Craft="Kayak"); Paddle_Rent(Count=1, Craft="Canoe")
  correction: |
    not a speedboat, show me sailboats in Palma => Charter_Search(BoatType="Sailboat", Harbour="Palma")
  missing: |
    go ahead and book that boat for Sunday => Charter_Book(Date="Sunday", BoatName=...) || Morning Star => Charter_Book(Date="Sunday", BoatName="Morning Star")
    can you get some groceries put aboard => Provisions_Order(Goods=...)
  follow_up: |
    tide times for Whitby => Tides_Get(Place="Whitby") || and on Monday? => Tides_Get(Place="Whitby", Date="Monday")
  context: |
    we'll have her for five days @{BoatName: Zephyr} => Charter_Book(BoatName="Zephyr", Days=5)
  near_miss: |
    I want to sell my boat, can you list it? => none
    Book me on a course to get my skipper's licence => none
    when's the car ferry to Cowes => none
    My engine won't start, send a mechanic to the pontoon => none
    we'd like to go scuba diving => none
  off_topic: |
    rename this spreadsheet => none
  absent: |
    rent a jet ski for an hour => none
  negated: |
    Don't book Osprey until I've heard from the others => none
  mention: |
    My uncle sailed to the Azores single-handed => none
  out_of_range: |
    find a boat for 80 guests => none
