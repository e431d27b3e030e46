language: nl
closing: true
tools:
  - name: timer_set
    description: Start a timer.
    parameters: &d {hours: &n {type: integer}, minutes: *n, seconds: *n, name: &s {type: string}}
  - name: timer_add
    description: Add time to a timer.
    parameters: *d
  - name: timer_subtract
    description: Take time off a timer.
    parameters: *d
  - name: timer_command
    description: Pause, resume or cancel a timer.
    parameters: {command: {enum: [pause, resume, cancel], required: true}, name: *s}
  - name: timer_query
    description: Time left.
    parameters: {name: *s}
  - name: list_item
    description: Put an item on a list or take it off.
    parameters: {item: {type: string, required: true}, on_list: {type: boolean, required: true, description: "False removes it."}, list: {enum: [boodschappen, boodschappen markt, klusjes]}}
  - name: media_command
    description: Control the music.
    parameters: {command: {enum: [pause, resume, next, previous], required: true}, room: &r {enum: [kitchen, living_room, bedroom, guest_room]}}
  - name: volume_set
    description: Volume to a level.
    parameters: {level: {type: integer, required: true}, room: *r}
  - name: volume_change
    description: Louder or quieter.
    parameters: {direction: {enum: [louder, quieter], required: true}, amount: *n, room: *r}
  - name: vacuum_start
    description: Start vacuuming.
    parameters: {room: *r}
  - name: vacuum_dock
    description: Dock the vacuum.
    parameters: {}
  - name: weather
    description: Weather forecast.
    parameters: {place: *s, day: {enum: [today, tomorrow, day_after_tomorrow]}}
requests:
  numbers: |
    Zet een kookwekker van 35 minuten voor de rode kool => timer_set(minutes=35, name="rode kool")
    tel vijfendertig seconden af => timer_set(seconds=35)
    Ik wil een timer van drie uur met de naam stoofvlees => timer_set(hours=3, name="stoofvlees")
    timertje 1 uur en 40 seconden => timer_set(hours=1, seconds=40)
    kookwekker op een kwartier => timer_set(minutes=15)
    nieuwe timer, 4 minuten 15 seconden => timer_set(minutes=4, seconds=15)
    Doe 6 minuten bij de timer rode kool => timer_add(minutes=6, name="rode kool")
    Haal 6 minuten van de timer rode kool af => timer_subtract(minutes=6, name="rode kool")
    timer met twee uur verlengen => timer_add(hours=2)
    timer met twee uur inkorten => timer_subtract(hours=2)
    twintig seconden eraf bij de kookwekker => timer_subtract(seconds=20)
    stoofvlees timer 1 uur en 10 minuten erbij => timer_add(hours=1, minutes=10, name="stoofvlees")
    Geluid in de keuken terug naar 10 => volume_set(level=10, room="kitchen")
    Geluid in de keuken 10 zachter => volume_change(direction="quieter", amount=10, room="kitchen")
    vijf streepjes harder => volume_change(direction="louder", amount=5)
    gooi het volume omhoog tot zestig => volume_set(level=60)
  plain: |
    Zet de timer witte was even op pauze => timer_command(command="pause", name="witte was")
    Laat de timer witte was weer doorlopen => timer_command(command="resume", name="witte was")
    Gooi de timer voor de appeltaart maar weg => timer_command(command="cancel", name="appeltaart")
    Hoelang moet de appeltaart nog? => timer_query(name="appeltaart")
    Over hoeveel minuten gaat de kookwekker? => timer_query()
    Schrijf jong belegen kaas op het boodschappenlijstje => list_item(item="jong belegen kaas", on_list=true, list="boodschappen")
    Streep de hagelslag van het boodschappenlijstje af => list_item(item="hagelslag", on_list=false, list="boodschappen")
    Voeg verse munt toe aan boodschappen markt => list_item(item="verse munt", on_list=true, list="boodschappen markt")
    Band plakken mag van de klusjeslijst af => list_item(item="Band plakken", on_list=false, list="klusjes")
    Kun je thee voor oma op de lijst zetten? => list_item(item="thee voor oma", on_list=true)
    Laat de muziek in de logeerkamer weer doorspelen => media_command(command="resume", room="guest_room")
    Sla dit liedje maar over => media_command(command="next")
    Laat de robot de huiskamer zuigen => vacuum_start(room="living_room")
    Laat de robot teruggaan naar zijn oplader => vacuum_dock()
    Blijft het overmorgen droog in Den Bosch? => weather(place="Den Bosch", day="day_after_tomorrow")
    Gaat het hier morgen waaien? => weather(day="tomorrow")
  fragment: |
    kookwekker hervatten => timer_command(command="resume")
    kookwekker annuleren => timer_command(command="cancel")
    muziek hier pauzeren => media_command(command="pause")
    nummertje terug in de slaapkamer => media_command(command="previous", room="bedroom")
    tikkeltje zachter => volume_change(direction="quieter")
    rondje stofzuigen graag => vacuum_start()
    weerbericht Bergen op Zoom => weather(place="Bergen op Zoom")
  heard: |
    eh haal zure room van de lijst => list_item(item="zure room", on_list=false)
    mag het in de woon kamer wat harder => volume_change(direction="louder", room="living_room")
    hoe staat het met de timer zachte eitjes => timer_query(name="zachte eitjes")
  several: |
    Zuig alle kamers behalve de slaapkamer => vacuum_start(room="kitchen"); vacuum_start(room="living_room"); vacuum_start(room="guest_room")
    prei en bruine bonen bij de boodschappen => list_item(item="prei", on_list=true, list="boodschappen"); list_item(item="bruine bonen", on_list=true, list="boodschappen")
  correction: |
    Volgende nummer, o nee, het vorige => media_command(command="previous")
    Timer van veertig minuten, ik bedoel seconden => timer_set(seconds=40)
  missing: |
    Er moet iets bij op de klusjeslijst => list_item(on_list=true, list="klusjes", item=...) || dakgoot leeghalen => list_item(on_list=true, list="klusjes", item="dakgoot leeghalen")
  follow_up: |
    Wat staat er nog op de timer erwtensoep? => timer_query(name="erwtensoep") || doe er acht minuten bij => timer_add(minutes=8, name="erwtensoep")
  near_miss: |
    parkeertijd met twee uur verlengen => none
    Verwarming in de keuken terug naar 18 => none
    Zet de droger even op pauze => none
    Laat de robot de ramen lappen => none
  absent: |
    Laat de robot het dakterras zuigen => none
  negated: |
    De timer stoofvlees niet annuleren => none
    je hoeft vandaag niet te stofzuigen => none
  mention: |
    Vorige week stond er drie keer drop op de lijst => none
    Daan slaat dit liedje altijd over => none
