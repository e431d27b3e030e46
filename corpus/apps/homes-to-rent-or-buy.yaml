language: en
tools:
  - name: searchRentals
    description: Homes available to rent.
    parameters:
      area: {type: string}
      bedrooms: {type: integer, minimum: 0, maximum: 8}
      bathrooms: {type: integer}
      minRent: {type: number, description: "Per month"}
      maxRent: {type: number, description: "Per month"}
      homeType: {enum: &h [apartment, house, townhouse, bungalow], x-aliases: {apartment: [flat]}}
      petsAllowed: {type: boolean}
      furnished: {type: boolean}
      features: {type: array, items: {enum: [parking, balcony, garden, laundry, elevator, pool]}}
      moveIn: {type: string}
  - name: searchForSale
    description: Homes available to purchase.
    parameters:
      area: {type: string}
      bedrooms: {type: integer, minimum: 0, maximum: 8}
      maxPrice: {type: number}
      homeType: {enum: *h}
  - name: scheduleTour
    description: Arrange a viewing.
    parameters:
      property: {type: string, description: "Address or building name"}
      date: {type: string}
      time: {type: string}
      virtual: {type: boolean}
  - name: cancelTour
    description: Call off a viewing.
    parameters:
      property: {type: string}
  - name: saveListing
    description: Add a property to the shortlist.
    parameters:
      property: {type: string, required: true}
  - name: showShortlist
    description: Properties saved so far.
    parameters: {}
  - name: estimateValue
    description: What a home would sell for.
    parameters:
      address: {type: string}
  - name: mortgageCalculator
    description: Work out monthly repayments.
    parameters:
      price: {type: number}
      downPayment: {type: number}
      years: {type: integer, minimum: 5, maximum: 40}
      ratePercent: {type: number}
  - name: findAgent
    description: Real estate agents.
    parameters:
      area: {type: string}
      language: {type: string, description: "Language spoken"}
requests:
  plain: |
    What's for rent in Etobicoke? => searchRentals(area="Etobicoke")
    I want to buy a bungalow => searchForSale(homeType="bungalow")
    Can I go and see 48 Alder Street? => scheduleTour(property="48 Alder Street")
    call off the viewing at Parkside Lofts => cancelTour(property="Parkside Lofts")
    Don't let me lose 7 Birch Row, save it => saveListing(property="7 Birch Row")
    how much would 310 Lakeview Drive fetch => estimateValue(address="310 Lakeview Drive")
    repayments on 420000 with 60000 down => mortgageCalculator(price=420000, downPayment=60000)
    I need realtor who speak Tagalog => findAgent(language="Tagalog")
    rentals between 1200 and 1700 => searchRentals(minRent=1200, maxRent=1700)
    a 3 bed 2 bath to lease => searchRentals(bedrooms=3, bathrooms=2)
  bare: |
    I'm looking for a place to rent. => searchRentals()
    We're thinking of buying, what's on the market? => searchForSale()
    I'd like to set up a viewing => scheduleTour()
    Which ones did I save? => showShortlist()
    What's my house worth? => estimateValue()
    help me figure out mortgage payments => mortgageCalculator()
    Can you put me onto an agent? => findAgent()
    I can't do the tour any more => cancelTour()
  long: |
    My landlord is selling up and I have to be out soon. Help me find another rental. => searchRentals()
    After twelve years of paying someone else's loan we're ready to own. Show us listings in Guelph. => searchForSale(area="Guelph")
    The photos look too good to be true, so I'd want to walk through Maple Court myself. Can you arrange it? => scheduleTour(property="Maple Court")
    We signed somewhere else this morning! Please cancel the showing for 92 King West. => cancelTour(property="92 King West")
    My partner's home now and wants to see what I've been eyeing. Bring up the shortlist. => showShortlist()
    Dad is moving in with us and we need to decide about his place. Could you value 5 Orchard Lane? => estimateValue(address="5 Orchard Lane")
    The bank mentioned 4.9 percent and I just nodded. What would the monthly payment look like? => mortgageCalculator(ratePercent=4.9)
    I've never sold anything bigger than a bike, so I'd like a realtor in Moncton to guide me. => findAgent(area="Moncton")
    I'm only here on a short contract and own nothing but suitcases. I need to rent something furnished. => searchRentals(furnished=True)
    Twins on the way, so this place won't do. We want to purchase something with four bedrooms. => searchForSale(bedrooms=4)
  fragment: |
    flats to let Leith => searchRentals(area="Leith", homeType="apartment")
    my saved homes => showShortlist()
  heard: |
    two bedroom rentals under uh nineteen hundred => searchRentals(bedrooms=2, maxRent=1900)
    town houses for sail in barrie => searchForSale(area="barrie", homeType="townhouse")
    um shortlist the wexford building => saveListing(property="wexford building")
    mortgage over twenty five years at five point two => mortgageCalculator(years=25, ratePercent=5.2)
  implied: |
    somewhere to rent where my beagle is welcome => searchRentals(petsAllowed=True)
    could they show me Cedar Heights over a video call => scheduleTour(property="Cedar Heights", virtual=True)
    I need a rental with somewhere to leave the car => searchRentals(features=["parking"])
  numbers: |
    homes to buy up to three quarters of a million => searchForSale(maxPrice=750000)
    payments on a 380k place => mortgageCalculator(price=380000)
  time: |
    Book a tour for Saturday at quarter past two => scheduleTour(date="Saturday", time="quarter past two")
    rentals I could move into on September 1st => searchRentals(moveIn="September 1st")
  list: |
    apartment for rent with balcony, elevator and laundry => searchRentals(homeType="apartment", features=["balcony", "elevator", "laundry"])
  several: |
    Save 14 Dunn Ave and book a viewing of it => saveListing(property="14 Dunn Ave"); scheduleTour(property="14 Dunn Ave")
    look at rentals in Verdun and in Lachine => searchRentals(area="Verdun"); searchRentals(area="Lachine")
    value my home and find me an agent in Regina => estimateValue(); findAgent(area="Regina")
  correction: |
    Not to rent, to buy, anything in Kelowna => searchForSale(area="Kelowna")
  missing: |
    add a place to my favourites => saveListing(property=...) || 66 Fern Road => saveListing(property="66 Fern Road")
  follow_up: |
    houses for rent in Halifax => searchRentals(area="Halifax", homeType="house") || max 2400 => searchRentals(area="Halifax", homeType="house", maxRent=2400)
  context: |
    I'd like to view this on Friday @{listing: 21 Quay Street} => scheduleTour(property="21 Quay Street", date="Friday")
  near_miss: |
    Find me a hotel in Kelowna for the weekend => none
    I need movers for the end of the month. => none
    remove Maple Court from my shortlist => none
    I want to rent a van => none
  off_topic: |
    how do you spell liaison => none
  absent: |
    any houseboats for sale => none
  negated: |
    don't cancel the Saturday viewing => none
  mention: |
    My parents bought their house for 40000. => none
  out_of_range: |
    calculate a mortgage over 70 years => none
