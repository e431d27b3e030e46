language: en
closing: true
tools:
  - name: search_sailings
    description: Look up ferry times.
    parameters:
      from_port: &f {type: string, description: Port of departure}
      to_port: &t {type: string, description: Port of arrival}
      day: &d {type: string, description: Day of travel}
      return_day: &r {type: string, description: Day of the trip back}
      with_car: &c {type: boolean, description: Taking a car aboard}
  - name: book_sailing
    description: Buy ferry tickets.
    parameters:
      from_port: *f
      to_port: *t
      day: *d
      return_day: *r
      time: {type: string, description: Departure time}
      passengers: {type: integer, description: How many travel}
      with_car: *c
  - name: search_guesthouses
    description: Look for a place to stay.
    parameters:
      island: &i {type: string, description: Island or village}
      guests: &g {type: integer, description: How many people}
      sea_view: {type: boolean, description: Room faces the sea}
      price: {enum: [budget, mid_range, luxury], description: Price level}
  - name: book_guesthouse
    description: Reserve a stay.
    parameters:
      name: {type: string, description: Name of the guesthouse}
      island: *i
      arrive: {type: string, description: Arrival day}
      leave: {type: string, description: Departure day}
      guests: *g
  - name: hire_bikes
    description: Rent bicycles.
    parameters:
      count: {type: integer, description: Number of bikes}
      kind: {enum: [road, mountain, electric, tandem]}
      day: {type: string, description: Day of hire}
      helmets: {type: boolean, description: Include helmets}
  - name: find_boat_trips
    description: Browse sightseeing boat trips.
    parameters:
      harbour: {type: string, description: Where the trip starts}
      theme: {enum: [wildlife, fishing, sunset, caves]}
      day: {type: string, description: Day of the trip}
  - name: forward_luggage
    description: Have bags carried ahead.
    parameters:
      collect_at: {type: string, description: Where the bags are}
      deliver_to: {type: string, description: Where they should go}
      bags: {type: integer, description: Number of bags}
  - name: tide_times
    description: High and low water.
    parameters:
      place: {type: string, description: Beach or harbour}
      day: {type: string}
requests:
  plain: |
    When do boats reach Tiree if you set off from Oban? => search_sailings(from_port="Oban", to_port="Tiree")
    Show me what sails out of Mallaig. => search_sailings(from_port="Mallaig")
    Stornoway is where I need to end up, what are the ferry options? => search_sailings(to_port="Stornoway")
    Buy the crossing over to Brodick, boarding at Ardrossan. => book_sailing(from_port="Ardrossan", to_port="Brodick")
    Does anyone on Colonsay let rooms? => search_guesthouses(island="Colonsay")
    We'll take Heron Bank, please reserve it. => book_guesthouse(name="Heron Bank")
    Put us down for a stay at Skerry House on Jura. => book_guesthouse(name="Skerry House", island="Jura")
    What sightseeing cruises start from Tobermory? => find_boat_trips(harbour="Tobermory")
    Our cases need to get to Machair Lodge, and they're sitting at Pier Cottage. => forward_luggage(collect_at="Pier Cottage", deliver_to="Machair Lodge")
    When is low water at Calgary Bay? => tide_times(place="Calgary Bay")
  bare: |
    I'd like a look at the ferry timetable, if I may. => search_sailings()
    Right, let's pay for the ferry tickets. => book_sailing()
    We haven't got anywhere to sleep yet. Can you look? => search_guesthouses()
    Can you fix up some cycle hire? => hire_bikes()
    Could somebody take our luggage on ahead? => forward_luggage()
  long: |
    My cousin is getting married on Barra. I'm not ready to buy anything yet. Just tell me when the ferries go there. => search_sailings(to_port="Barra")
    I've looked at the timetable and I'm happy with it. Go ahead and get the tickets to Port Ellen. => book_sailing(to_port="Port Ellen")
    The tent has finally split down the seam. We need a proper roof over us. See what there is on Harris. => search_guesthouses(island="Harris")
    A colleague raved about Otter Croft all winter. She even showed me photos. Book it from the 9th of June. => book_guesthouse(name="Otter Croft", arrive="the 9th of June")
    The ferry's sorted and so is the room. All that's left is renting bikes for Thursday. => hire_bikes(day="Thursday")
    My knee is playing up and I can't carry much. Have three bags taken to Glen Bothy. => forward_luggage(deliver_to="Glen Bothy", bags=3)
    The children want to go rock-pooling. I'd hate to get cut off. What are the tides doing tomorrow? => tide_times(day="tomorrow")
  implied: |
    Get ferry tickets to Coll for my husband and me. => book_sailing(to_port="Coll", passengers=2)
    It's only me crossing, so buy my ticket out of Uig. => book_sailing(from_port="Uig", passengers=1)
    Which sailings to Lochboisdale can I drive the Volvo onto? => search_sailings(to_port="Lochboisdale", with_car=True)
    Look for digs on Mull that cost next to nothing. => search_guesthouses(island="Mull", price="budget")
    Find a room where I can see the ocean from bed. => search_guesthouses(sea_view=True)
    Any boat outings where we'd spot puffins and seals? => find_boat_trips(theme="wildlife")
    Rent me one of those battery-assisted bikes. => hire_bikes(count=1, kind="electric")
    Hire four bikes, and skip the helmets as we've brought ours. => hire_bikes(count=4, helmets=False)
    Is there a boat trip where you try to catch mackerel? => find_boat_trips(theme="fishing")
  time: |
    Check ferries to Rum, home again on Monday after going over on Friday. => search_sailings(to_port="Rum", day="Friday", return_day="Monday")
    Book the 7:25 boat from Kennacraig on August 4th. => book_sailing(from_port="Kennacraig", day="August 4th", time="7:25")
    Reserve Driftwood Rooms until Sunday; we turn up on Wednesday. => book_guesthouse(name="Driftwood Rooms", arrive="Wednesday", leave="Sunday")
    Purchase a passage to Eigg at quarter past nine. => book_sailing(to_port="Eigg", time="quarter past nine")
  fragment: |
    Tarbert to Portavadie, times => search_sailings(from_port="Tarbert", to_port="Portavadie")
    posh guesthouses, Skye => search_guesthouses(island="Skye", price="luxury")
    tides Luskentyre Saturday => tide_times(place="Luskentyre", day="Saturday")
  heard: |
    um so what ferries get into castlebay next tuesday => search_sailings(to_port="castlebay", day="next tuesday")
    yeah can you find a b and b for the five of us => search_guesthouses(guests=5)
    er pick the rucksacks up from corran view and send them on => forward_luggage(collect_at="corran view")
  several: |
    Show sailings from Largs to Cumbrae, and then the ones going the opposite way. => search_sailings(from_port="Largs", to_port="Cumbrae"); search_sailings(from_port="Cumbrae", to_port="Largs")
    Compare places to stay on Islay, Gigha and Bute. => search_guesthouses(island="Islay"); search_guesthouses(island="Gigha"); search_guesthouses(island="Bute")
    Buy the ferry to Iona, reserve Abbey Croft, and rent mountain bikes. => book_sailing(to_port="Iona"); book_guesthouse(name="Abbey Croft"); hire_bikes(kind="mountain")
    List boat trips on every theme except fishing. => find_boat_trips(theme="wildlife"); find_boat_trips(theme="sunset"); find_boat_trips(theme="caves")
  correction: |
    Book the ferry to Canna. No, hang on, only show me the times. => search_sailings(to_port="Canna")
    Hire road bikes for Monday, sorry, I mean Tuesday. => hire_bikes(kind="road", day="Tuesday")
    Not Lewis after all, look for rooms on Raasay. => search_guesthouses(island="Raasay")
  follow_up: |
    what's sailing to Armadale on Sunday => search_sailings(to_port="Armadale", day="Sunday") || lovely, buy it for three => book_sailing(to_port="Armadale", day="Sunday", passengers=3)
  near_miss: |
    When do planes reach Tiree if you set off from Glasgow? => none
    Buy train tickets to Oban for my husband and me. => none
    Can you fix up some wetsuit hire for Thursday? => none
    Reserve us a dinner table at the Lobster Pot on Jura. => none
    My tooth is throbbing. I'm stuck on Mull until Monday. Find me a dentist. => none
    What time is moonrise at Calgary Bay? => none
    Cancel my stay at Heron Bank. => none
  negated: |
    Don't buy the Brodick tickets, we're still arguing about it. => none
    No need to send the bags ahead this time. => none
  mention: |
    We hired a tandem on Arran once and nearly divorced. => none
    My brother booked Skerry House for his own lot already. => none
