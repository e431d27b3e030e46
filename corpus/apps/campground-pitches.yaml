language: en
tools:
  - name: searchCampgrounds
    description: Look for campgrounds with open sites.
    parameters:
      region: {type: string, description: "Park, lake, state or town."}
      rig: &r {enum: [tent, rv, trailer, van], x-aliases: {rv: [motorhome], trailer: [caravan]}}
      arrive: {type: string}
      nights: {type: integer, minimum: 1, maximum: 14}
      hookups: {type: array, items: {enum: [electric, water, sewer]}}
      pets: {type: boolean}
      waterfront: {type: boolean}
  - name: reserveSite
    description: Reserve a site at a named campground.
    parameters:
      campground: {type: string, required: true}
      siteNumber: {type: string}
      arrive: {type: string}
      leave: {type: string}
      campers: {type: integer, minimum: 1, maximum: 8}
      rig: *r
  - name: cancelSite
    description: Cancel a camping reservation.
    parameters:
      campground: {type: string}
  - name: watchForOpenings
    description: Notify when a full campground gets a cancellation.
    parameters:
      campground: {type: string, required: true}
      dates: {type: string}
  - name: getFireRules
    description: Whether campfires are allowed at present.
    parameters:
      campground: {type: string}
  - name: orderFirewood
    description: Have wood brought to the site.
    parameters:
      bundles: {type: integer, minimum: 1, maximum: 10}
  - name: checkIn
    description: Register arrival at the campground.
    parameters:
      licensePlate: {type: string}
  - name: checkOut
    description: Register that the site has been vacated.
    parameters: {}
  - name: reportToRanger
    description: Report a problem to the ranger on duty.
    parameters:
      issue: {enum: [noise, wildlife, litter, restrooms, fallen_tree], required: true}
      siteNumber: {type: string}
requests:
  plain: |
    Where can we camp near Lake Tahoe? => searchCampgrounds(region="Lake Tahoe")
    I need a place for my RV for 3 nights => searchCampgrounds(rig="rv", nights=3)
    Reserve site B14 at Cedar Flats => reserveSite(siteNumber="B14", campground="Cedar Flats")
    Cancel Moose Creek => cancelSite(campground="Moose Creek")
    ping me if anything opens up at Kirk Cove => watchForOpenings(campground="Kirk Cove")
    Is there a burn ban at Pinyon Mesa? => getFireRules(campground="Pinyon Mesa")
    bring us 2 bundles of wood => orderFirewood(bundles=2)
    We've arrived, plate is 7KLM220 => checkIn(licensePlate="7KLM220")
    Somebody left trash all over site 31 => reportToRanger(issue="litter", siteNumber="31")
    book Elk Hollow for 5 people in a tent => reserveSite(campground="Elk Hollow", campers=5, rig="tent")
  bare: |
    I want to go camping. => searchCampgrounds()
    Can you find us a campsite? => searchCampgrounds()
    Are we allowed a campfire? => getFireRules()
    we could use some firewood => orderFirewood()
    check us in => checkIn()
    We're all packed up and pulling out => checkOut()
    I have to cancel our spot => cancelSite()
  long: |
    It got a lot colder than we expected and we've burned through everything. Can you bring more wood? => orderFirewood()
    I have got to get away from screens for a few days. See where there's an open site. => searchCampgrounds()
    The kids have never slept outside and I think they're finally old enough. What's open in Vermont? => searchCampgrounds(region="Vermont")
    We just bought a secondhand trailer and want to take it on a shakedown trip. Where would fit it? => searchCampgrounds(rig="trailer")
    My buddy says Heron Point has the best fishing in the state. Get me a site there. => reserveSite(campground="Heron Point")
    The smoke is really bad up there and my wife has asthma, so we're not going. Drop the reservation. => cancelSite()
    I try for Upper Pines every year and it's always gone in seconds. Would you tell me if someone cancels? => watchForOpenings(campground="Upper Pines")
    I promised everybody s'mores, but it's been awfully dry. Can we light a fire? => getFireRules()
    I hate to be that guy, but it's past midnight and site 8 is still blasting music. => reportToRanger(issue="noise", siteNumber="8")
    Thanks for a great weekend. The fire's out and we've left, so someone else can have the spot. => checkOut()
  fragment: |
    tent sites Ozarks => searchCampgrounds(rig="tent", region="Ozarks")
    wood, 4 bundles => orderFirewood(bundles=4)
    fire rules Sand Hollow => getFireRules(campground="Sand Hollow")
  heard: |
    are v camping near moab => searchCampgrounds(rig="rv", region="moab")
    uh reserve birch landing for two campers => reserveSite(campground="birch landing", campers=2)
    hey were here can you sign us in => checkIn()
    the bathrooms are um flooded => reportToRanger(issue="restrooms")
  implied: |
    there's a bear going through the cooler at site 19 => reportToRanger(issue="wildlife", siteNumber="19")
    Find a campground that'll take our two labs => searchCampgrounds(pets=True)
    I want to camp right on the shore => searchCampgrounds(waterfront=True)
  numbers: |
    somewhere to park the van for a week => searchCampgrounds(rig="van", nights=7)
    half a dozen bundles please => orderFirewood(bundles=6)
  time: |
    Book Aspen Glen, in on July 2nd and out on July 5th => reserveSite(campground="Aspen Glen", arrive="July 2nd", leave="July 5th")
    watch Otter Bay for Labor Day weekend => watchForOpenings(campground="Otter Bay", dates="Labor Day weekend")
    any sites starting this Friday => searchCampgrounds(arrive="this Friday")
  list: |
    we need electric and water, near Banff => searchCampgrounds(hookups=["electric", "water"], region="Banff")
  several: |
    Check us in and send over three bundles => checkIn(); orderFirewood(bundles=3)
    cancel Dry Gulch and reserve Willow Bend => cancelSite(campground="Dry Gulch"); reserveSite(campground="Willow Bend")
    alert me about openings at Many Glacier and Fish Creek => watchForOpenings(campground="Many Glacier"); watchForOpenings(campground="Fish Creek")
  correction: |
    Look in Oregon for two nights, make that four => searchCampgrounds(region="Oregon", nights=4)
  missing: |
    reserve site 12 => reserveSite(siteNumber="12", campground=...) || at Loon Lake => reserveSite(siteNumber="12", campground="Loon Lake")
    I need to report something to the ranger => reportToRanger(issue=...)
  follow_up: |
    campgrounds in Acadia => searchCampgrounds(region="Acadia") || that allow dogs => searchCampgrounds(region="Acadia", pets=True)
  context: |
    can I have a fire there @{campground: Juniper Springs} => getFireRules(campground="Juniper Springs")
  near_miss: |
    I don't own any gear, can I rent a tent and sleeping bags? => none
    Get me a fishing license for the weekend => none
    Forget roughing it, find me a motel near Moab => none
    how do I get wet wood to light => none
    What are the best hikes from Cedar Flats? => none
  off_topic: |
    open my work email => none
  absent: |
    find a site with a cable TV hookup => none
  negated: |
    don't check us out, we're only going into town => none
  mention: |
    Raccoons ate all our bread the last time we camped => none
  out_of_range: |
    order 30 bundles of firewood => none
