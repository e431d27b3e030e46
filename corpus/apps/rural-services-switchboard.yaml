language: en
closing: true
tools:
  - name: find_vet
    description: Search vets.
    parameters:
      town: &w {type: string, description: Nearest town}
      animal: {enum: [horse, cattle, sheep, dog]}
      after_hours: {type: boolean, description: Works nights and weekends}
  - name: book_vet
    description: Book a vet.
    parameters:
      practice: {type: string, description: Name of the practice}
      animal_name: {type: string, description: What the animal is called}
      day: &d {type: string, description: Which day}
      time: &t {type: string, description: Time of day}
  - name: fuel_price
    description: Current fuel prices.
    parameters:
      fuel: &f {enum: [diesel, petrol, propane]}
      town: *w
  - name: order_fuel
    description: Have fuel delivered.
    parameters:
      fuel: *f
      litres: {type: integer, description: Amount wanted}
      day: *d
      urgent: {type: boolean, description: Priority delivery}
  - name: hire_machine
    description: Rent machinery.
    parameters:
      machine: {type: string, description: What to rent}
      from_day: {type: string, description: First day of hire}
      until_day: {type: string, description: Last day of hire}
      operator: {type: boolean, description: Comes with a driver}
  - name: book_freight
    description: Book a truck for a load.
    parameters:
      load: {type: string, description: What is carried}
      loading_at: {type: string, description: Where it is collected}
      unloading_at: {type: string, description: Where it is taken}
      chilled: {type: boolean, description: Needs refrigeration}
  - name: coach_times
    description: Look up coach services.
    parameters:
      origin: &o {type: string, description: Where you board}
      destination: &e {type: string, description: Where you get off}
      day: *d
  - name: coach_seats
    description: Buy coach seats.
    parameters:
      origin: *o
      destination: *e
      day: *d
      return_day: {type: string, description: Day coming home}
      people: {type: integer, description: Number travelling}
  - name: local_events
    description: See what is on.
    parameters:
      town: *w
      kind: {enum: [market, dance, auction, sport]}
      day: *d
  - name: post_event
    description: Add an event to the noticeboard.
    parameters:
      title: {type: string, description: Name of the event}
      place: {type: string, description: Where it is held}
      day: *d
      time: *t
requests:
  plain: |
    What vets are there out Mudgee way? => find_vet(town="Mudgee")
    Get Biscuit an appointment at Tableland Vets. => book_vet(practice="Tableland Vets", animal_name="Biscuit")
    What's diesel going for in Cowra? => fuel_price(fuel="diesel", town="Cowra")
    Send out 900 litres, the fuel tank's getting down. => order_fuel(litres=900)
    I'm after a post hole digger to rent. => hire_machine(machine="post hole digger")
    Dubbo is expecting our wool bales, so book a truck to fetch them from Nyngan. => book_freight(load="wool bales", loading_at="Nyngan", unloading_at="Dubbo")
    Get a truck to cart oranges to Orange. => book_freight(load="oranges", unloading_at="Orange")
    When's there a coach that gets me away from Cobar and into Parkes? => coach_times(origin="Cobar", destination="Parkes")
    Pay for the coach down to Bathurst. => coach_seats(destination="Bathurst")
    Much happening in Forbes? => local_events(town="Forbes")
    Stick the trivia night on the noticeboard, it's at Memorial Hall. => post_event(title="trivia night", place="Memorial Hall")
  bare: |
    Give us a list of vets. => find_vet()
    How are fuel prices looking? => fuel_price()
    I've a load that needs trucking. => book_freight()
    Anything on around the district? => local_events()
    Better get the fuel tanker to call in. => order_fuel()
  long: |
    We've just bought a block near Gulgong. Don't know a soul yet. Which vets are handy to there? => find_vet(town="Gulgong")
    Pepper has been scratching that ear all week. I've put it off long enough. Book her in with the vet. => book_vet(animal_name="Pepper")
    I'm not ordering until I know the damage. It jumped last month. What's propane at? => fuel_price(fuel="propane")
    The dam has silted right up. A shovel won't cut it. Hire an excavator from Monday. => hire_machine(machine="excavator", from_day="Monday")
    The ute's off the road and I've got the specialist to see. Check the coach timetable. I'd be getting on at Narromine. => coach_times(origin="Narromine")
    The in-laws arrive on Saturday. They get bored easily. What's on that day? => local_events(day="Saturday")
    The buyer has finally paid. Organise freight for the barley. It's stored at Trangie. => book_freight(load="barley", loading_at="Trangie")
  implied: |
    Find a vet who's good with mares and foals. => find_vet(animal="horse")
    Which vets near Young pick up in the middle of the night? => find_vet(town="Young", after_hours=True)
    Is there a vet who knows heifers? => find_vet(animal="cattle")
    Deliver unleaded, and put a rush on it. => order_fuel(fuel="petrol", urgent=True)
    Rent a grader plus a bloke to drive it. => hire_machine(machine="grader", operator=True)
    Hire a bobcat, no driver, I've got my licence. => hire_machine(machine="bobcat", operator=False)
    Freight the cherries, and they have to stay cold. => book_freight(load="cherries", chilled=True)
    Coach seats to Lithgow for the missus, our boy and me. => coach_seats(destination="Lithgow", people=3)
    Any footy or cricket on in Wellington? => local_events(town="Wellington", kind="sport")
  time: |
    I'll want a wood chipper on hire up to the 14th. => hire_machine(machine="wood chipper", until_day="the 14th")
    Buy the coach to Tamworth, back Sunday, going Thursday. => coach_seats(destination="Tamworth", day="Thursday", return_day="Sunday")
    Book Ridge Animal Clinic for ten to three tomorrow. => book_vet(practice="Ridge Animal Clinic", day="tomorrow", time="ten to three")
    Advertise the Spring Fair for 10am on October 5. => post_event(title="Spring Fair", day="October 5", time="10am")
  heard: |
    yeah g'day two thousand litres of diesel wednesday thanks => order_fuel(fuel="diesel", litres=2000, day="wednesday")
    ah any auctions coming up mate => local_events(kind="auction")
    what coaches pull into um coonamble => coach_times(destination="coonamble")
  several: |
    Price every fuel but petrol for me. => fuel_price(fuel="diesel"); fuel_price(fuel="propane")
    Coach times from Molong to Canberra on Tuesday, and the reverse trip on Friday. => coach_times(origin="Molong", destination="Canberra", day="Tuesday"); coach_times(origin="Canberra", destination="Molong", day="Friday")
    Book the vet for Tess, Bluey, Max and Duchess. => book_vet(animal_name="Tess"); book_vet(animal_name="Bluey"); book_vet(animal_name="Max"); book_vet(animal_name="Duchess")
    Order propane, rent a slasher, and see what markets are on. => order_fuel(fuel="propane"); hire_machine(machine="slasher"); local_events(kind="market")
  correction: |
    Order 500 litres of diesel. Hang about, make it 750. => order_fuel(fuel="diesel", litres=750)
    Truck the hay to Warren, I mean Gilgandra. => book_freight(load="hay", unloading_at="Gilgandra")
    Don't buy seats, I only want to know when the coach leaves Bourke. => coach_times(origin="Bourke")
  near_miss: |
    What mechanics are there out Mudgee way? => none
    What's canola going for in Cowra? => none
    Send out twenty bags of chook feed on Wednesday. => none
    When's there a plane that gets me from Cobar to Sydney? => none
    The coach gets in late. I'll need a bed. Book a motel in Bathurst. => none
    How much rain is Forbes getting on Saturday? => none
    Take the trivia night down off the noticeboard. => none
  negated: |
    Don't send any diesel, the tank's still half full. => none
    Pepper's come good, so no need to book the vet. => none
  mention: |
    The neighbour hired an excavator and bogged it. => none
    Dad met Mum at a dance in Parkes. => none
