language: nl
tools:
  - name: route_to
    description: Start navigating.
    parameters:
      destination: {type: string, required: true}
      preference: {enum: [fastest, shortest, scenic, economical]}
      avoid_motorway: {type: boolean}
  - name: route_add_stop
    description: Add a stopover to the active route.
    parameters:
      place: {type: string, required: true}
  - name: route_end
    description: Stop navigating.
    parameters: {}
  - name: find_nearby
    description: List places along the way.
    parameters:
      kind: {enum: [fuel, charger, parking, toilet, car wash, restaurant], required: true}
      within_km: {type: number}
  - name: traffic
    description: Ask about jams.
    parameters:
      road: {type: string}
  - name: report_hazard
    description: Warn other drivers.
    parameters:
      hazard: {enum: [accident, broken-down vehicle, debris, ice, fog, roadworks], required: true}
  - name: cabin_climate
    description: Adjust the interior climate.
    parameters:
      celsius: {type: number, minimum: 16, maximum: 30}
      blower: {type: integer, minimum: 0, maximum: 7}
      recirculate: {type: boolean}
  - name: window
    description: Move a side window.
    parameters:
      direction: {enum: [up, down], required: true}
      which: {enum: [front left, front right, rear left, rear right]}
  - name: wipers
    description: Set the windscreen wipers.
    parameters:
      mode: {enum: ["off", interval, slow, fast, auto], required: true}
  - name: log_trip
    description: Record a trip in the mileage log.
    parameters:
      km: {type: number}
      purpose: {enum: [business, private, commute]}
      client: {type: string}
requests:
  plain: |
    Rij zo zuinig mogelijk naar Terneuzen => route_to(destination="Terneuzen", preference="economical")
    Geef door dat ze hier aan de weg werken => report_hazard(hazard="roadworks")
    de wissers mogen wel op langzaam => wipers(mode="slow")
    Zet de luchtcirculatie weer op buitenlucht => cabin_climate(recirculate=False)
    Breng me naar Giethoorn => route_to(destination="Giethoorn")
    Neem de kortste weg naar Kerkstraat 14 => route_to(destination="Kerkstraat 14", preference="shortest")
    Voeg de bouwmarkt toe als tussenstop => route_add_stop(place="bouwmarkt")
    Breek de navigatie af => route_end()
    Zoek een laadpaal binnen 5 kilometer => find_nearby(kind="charger", within_km=5)
    Staat er file op de A27? => traffic(road="A27")
    Meld een ongeluk => report_hazard(hazard="accident")
    Zet de temperatuur op 21 => cabin_climate(celsius=21)
    Doe het raampje linksachter dicht => window(direction="up", which="rear left")
    Zet de ruitenwissers op automatisch => wipers(mode="auto")
    Noteer 48 kilometer zakelijk voor Van Dijk Transport => log_trip(km=48, purpose="business", client="Van Dijk Transport")
    waar kan ik hier parkeren => find_nearby(kind="parking")
  bare: |
    verkeersinformatie => traffic()
    rit registreren => log_trip()
    raam open => window(direction="down")
    hoe druk is het op de weg => traffic()
  long: |
    Mijn dochter heeft net haar rijbewijs en durft de snelweg nog niet op, leid ons binnendoor naar Assen. => route_to(destination="Assen", avoid_motorway=True)
    Vanaf hier ken ik het op mijn duimpje, je hoeft me de weg niet meer te wijzen => route_end()
    Pas op zeg, er ligt een hele ladder op de rechterbaan. Geef dat even door. => report_hazard(hazard="debris")
    We mogen de taart niet vergeten, dus we moeten onderweg nog langs Bakkerij Holtkamp => route_add_stop(place="Bakkerij Holtkamp")
  fragment: |
    wissers uit => wipers(mode="off")
    blower op 3 => cabin_climate(blower=3)
    wasstraat in de buurt => find_nearby(kind="car wash")
    rechtsvoor raam omlaag => window(direction="down", which="front right")
    privérit noteren => log_trip(purpose="private")
  heard: |
    navigeer naar eh bergen op zoom => route_to(destination="bergen op zoom")
    ruiten wissers op inter val => wipers(mode="interval")
    uhm pech geval melden => report_hazard(hazard="broken-down vehicle")
    is het druk bij de coentunnel => traffic(road="coentunnel")
  implied: |
    De tank is bijna leeg => find_nearby(kind="fuel")
    De kleine moet nodig plassen => find_nearby(kind="toilet")
    Het is hier spekglad, waarschuw de rest => report_hazard(hazard="ice")
    Wat een mestlucht, laat geen buitenlucht meer binnen => cabin_climate(recirculate=True)
  numbers: |
    klimaat op 19,5 graden => cabin_climate(celsius=19.5)
    parkeerplek binnen 500 meter => find_nearby(kind="parking", within_km=0.5)
    1.140 km zakelijk boeken => log_trip(km=1140, purpose="business")
    zevenentwintig kilometer woon-werk => log_trip(km=27, purpose="commute")
  several: |
    beide achterramen dicht => window(direction="up", which="rear left"); window(direction="up", which="rear right")
    Rijd naar Luik met een stop in Eindhoven => route_to(destination="Luik"); route_add_stop(place="Eindhoven")
    files op de A1 en de A28? => traffic(road="A1"); traffic(road="A28")
    wissers snel en meld mist => wipers(mode="fast"); report_hazard(hazard="fog")
    route stoppen en de rit als zakelijk vastleggen => route_end(); log_trip(purpose="business")
  correction: |
    naar Domburg, niet de snelste maar de mooiste route => route_to(destination="Domburg", preference="scenic")
  missing: |
    start de navigatie => route_to(destination=...) || Burgers' Zoo => route_to(destination="Burgers' Zoo")
    ik wil iets melden op de weg => report_hazard(hazard=...)
  follow_up: |
    zoek een restaurant => find_nearby(kind="restaurant") || binnen tien kilometer => find_nearby(kind="restaurant", within_km=10)
    raam linksvoor naar beneden => window(direction="down", which="front left") || doe maar weer dicht => window(direction="up", which="front left")
  context: |
    naar mijn werk @{work_address: Stationsplein 9} => route_to(destination="Stationsplein 9")
  near_miss: |
    Doe de kofferbak open => none
    Betaal het parkeren => none
    Hoeveel kilometer heb ik dit jaar privé gereden? => none
    mistlampen aan => none
  off_topic: |
    wat eten we vanavond => none
  absent: |
    zoek een pinautomaat langs de route => none
  negated: |
    Deze rit niet registreren => none
  mention: |
    Gisteren stond mijn broer twee uur vast op de A4 => none
  out_of_range: |
    blower op stand twaalf => none
