language: en
tools:
  - name: geo.forward
    description: Coordinates for a place name or address.
    parameters:
      query: {type: string, required: true}
  - name: geo.reverse
    description: Name of the place at a coordinate.
    parameters:
      lat: &lat {type: number, minimum: -90, maximum: 90, required: true, description: "South is negative."}
      lon: &lon {type: number, minimum: -180, maximum: 180, required: true, description: "West is negative."}
  - name: geo.elevation
    description: Height above sea level at a coordinate.
    parameters:
      lat: *lat
      lon: *lon
      unit: {enum: [m, ft]}
  - name: geo.distance
    description: Straight-line distance between two named places.
    parameters:
      from: {type: string, required: true}
      to: {type: string, required: true}
      unit: {enum: [km, mi, nmi], x-aliases: {nmi: [nautical miles]}}
  - name: geo.bearing
    description: Compass bearing from one coordinate to another.
    parameters:
      origin: &pt {type: object, required: [lat, lon], properties: {lat: {type: number}, lon: {type: number}}}
      target: *pt
  - name: country.fact
    description: One fact about a country.
    parameters:
      iso2: &iso {type: string, pattern: "^[A-Z]{2}$", required: true, description: "ISO 3166 alpha-2 code."}
      field: {enum: [capital, population, area, currency, languages, neighbours], required: true}
  - name: country.rank
    description: Put several countries in order by a measure.
    parameters:
      codes: {type: array, items: {type: string, pattern: "^[A-Z]{2}$"}, required: true}
      by: {enum: [population, area, coastline], required: true}
  - name: features.near
    description: Natural features around a place.
    parameters:
      place: {type: string, required: true}
      type: {enum: [peak, lake, river, volcano, glacier, island], required: true}
      radius_km: {type: number, default: 50}
      limit: {type: integer}
requests:
  plain: |
    Lat and long of Timbuktu? => geo.forward(query="Timbuktu")
    geocode 41 Rua das Flores, Porto => geo.forward(query="41 Rua das Flores, Porto")
    what's located at -13.163, -72.545 => geo.reverse(lat=-13.163, lon=-72.545)
    name the spot with longitude 103.87 and latitude 13.41 => geo.reverse(lat=13.41, lon=103.87)
    How high is the ground at 46.56, 7.98 in feet? => geo.elevation(lat=46.56, lon=7.98, unit="ft")
    how far is Ushuaia from Tromsø as the crow flies => geo.distance(from="Tromsø", to="Ushuaia")
    Nautical miles from Cape Town to Fremantle => geo.distance(from="Cape Town", to="Fremantle", unit="nmi")
    which city is Kazakhstan's capital => country.fact(iso2="KZ", field="capital")
    How many people live in Nigeria? => country.fact(iso2="NG", field="population")
    any volcanoes within 120 km of Arequipa => features.near(place="Arequipa", type="volcano", radius_km=120)
    give me 5 lakes around Tampere => features.near(place="Tampere", type="lake", limit=5)
    who does Bolivia share a border with => country.fact(iso2="BO", field="neighbours")
    i want know altitude for point 9.03 38.74 => geo.elevation(lat=9.03, lon=38.74)
  long: |
    I found a photo from 2011 on an old card and have no memory of taking it. The tag reads 64.256, -15.208. Where was I? => geo.reverse(lat=64.256, lon=-15.208)
    My pen pal and I have been writing for 30 years and never met. I'm in Leeds and she's in Sapporo, so how many miles is it from me to her? => geo.distance(from="Leeds", to="Sapporo", unit="mi")
    We've got 4 free days after the conference in Bergen and the kids have never seen ice. Are there glaciers nearby? => features.near(place="Bergen", type="glacier")
  fragment: |
    Mongolia land area => country.fact(iso2="MN", field="area")
  heard: |
    whats the capital of chilly => country.fact(iso2="CL", field="capital")
    elevation at twenty seven point nine north eighty six point nine east => geo.elevation(lat=27.9, lon=86.9)
  implied: |
    what do I pay with in Vietnam => country.fact(iso2="VN", field="currency")
    any summits to climb near Almaty => features.near(place="Almaty", type="peak")
  numbers: |
    what's at 33.9 S, 70.6 W => geo.reverse(lat=-33.9, lon=-70.6)
    rivers within 2500 metres of Passau => features.near(place="Passau", type="river", radius_km=2.5)
    a dozen islands near Zadar => features.near(place="Zadar", type="island", limit=12)
    ground height on the equator at thirty seven and a half east => geo.elevation(lat=0, lon=37.5)
  list: |
    Order Peru, Kenya and Poland by population => country.rank(codes=["PE", "KE", "PL"], by="population")
    longest coast out of NO, ID, CA, PH => country.rank(codes=["NO", "ID", "CA", "PH"], by="coastline")
    which covers more land, Spain or Sweden => country.rank(codes=["ES", "SE"], by="area")
    bearing from 50.1, -5.5 to 48.4, -4.5 => geo.bearing(origin={"lat": 50.1, "lon": -5.5}, target={"lat": 48.4, "lon": -4.5})
    What heading gets me to (21.42, 39.83) if I'm at (3.14, 101.69)? => geo.bearing(origin={"lat": 3.14, "lon": 101.69}, target={"lat": 21.42, "lon": 39.83})
  several: |
    capitals of Ghana, Uruguay and Laos => country.fact(iso2="GH", field="capital"); country.fact(iso2="UY", field="capital"); country.fact(iso2="LA", field="capital")
    Switzerland: languages and currency => country.fact(iso2="CH", field="languages"); country.fact(iso2="CH", field="currency")
    Tell me the name of the place at 35.36, 138.73 and how high it is => geo.reverse(lat=35.36, lon=138.73); geo.elevation(lat=35.36, lon=138.73)
    km from Doha to Auckland and to Reykjavik => geo.distance(from="Doha", to="Auckland", unit="km"); geo.distance(from="Doha", to="Reykjavik", unit="km")
    coordinates for Uluru and for Lake Bled => geo.forward(query="Uluru"); geo.forward(query="Lake Bled")
    We're ferrying a small plane in three hops. It goes Wick to Vagar, Vagar to Kulusuk, then Kulusuk to Iqaluit. How long is each leg? => geo.distance(from="Wick", to="Vagar"); geo.distance(from="Vagar", to="Kulusuk"); geo.distance(from="Kulusuk", to="Iqaluit")
    lakes and peaks inside 30 km of Bariloche => features.near(place="Bariloche", type="lake", radius_km=30); features.near(place="Bariloche", type="peak", radius_km=30)
    rank India, Brazil and Egypt by area, then by population => country.rank(codes=["IN", "BR", "EG"], by="area"); country.rank(codes=["IN", "BR", "EG"], by="population")
    My son has a poster due on Ecuador. He needs its population. He also wants the coordinates of Quito and a list of volcanoes near that city. => country.fact(iso2="EC", field="population"); geo.forward(query="Quito"); features.near(place="Quito", type="volcano")
    elevations in metres for 31.5, 35.5 and 36.23, -116.77 => geo.elevation(lat=31.5, lon=35.5, unit="m"); geo.elevation(lat=36.23, lon=-116.77, unit="m")
    bearing 10, 20 to 15, 28 and the way back as well => geo.bearing(origin={"lat": 10, "lon": 20}, target={"lat": 15, "lon": 28}); geo.bearing(origin={"lat": 15, "lon": 28}, target={"lat": 10, "lon": 20})
    The tagged stork pinged twice today. First at 37.02, -6.44, later at 34.26, -6.58. What places are those? => geo.reverse(lat=37.02, lon=-6.44); geo.reverse(lat=34.26, lon=-6.58)
  correction: |
    population of Austria, oops, Australia => country.fact(iso2="AU", field="population")
  missing: |
    what place is at latitude 52.2 => geo.reverse(lat=52.2, lon=...)
  follow_up: |
    countries bordering Hungary => country.fact(iso2="HU", field="neighbours") || and Thailand's? => country.fact(iso2="TH", field="neighbours")
    islands near Oban => features.near(place="Oban", type="island") || widen to 90 km => features.near(place="Oban", type="island", radius_km=90)
  context: |
    how high up am I @{latitude: 39.74, longitude: -104.99} => geo.elevation(lat=39.74, lon=-104.99)
  near_miss: |
    turn by turn driving directions to Lyon => none
    what's the weather at 48.2, 16.4 => none
    do I need a visa for Vietnam => none
    when will Etna next erupt => none
  off_topic: |
    mute my notifications => none
  absent: |
    caves near Postojna => none
    rank Japan and Italy by GDP => none
  negated: |
    don't look up Malta, I know it already => none
  mention: |
    Grandad once sailed from Lisbon to Recife => none
  out_of_range: |
    reverse geocode latitude 112, longitude 40 => none
