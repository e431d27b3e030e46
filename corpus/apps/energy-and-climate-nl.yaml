language: nl
tools:
  - name: set_temp
    description: Absolute room setpoint.
    parameters:
      celsius: {type: number, minimum: 8, maximum: 30, required: true}
      zone: &z {enum: [huiskamer, studeerkamer, slaapkamer, badkamer, uitbouw]}
      until: {type: string}
  - name: shift_temp
    description: Relative change of the setpoint.
    parameters:
      direction: {enum: [warmer, cooler], required: true}
      degrees: {type: number}
      zone: *z
  - name: measure
    description: Read an indoor sensor.
    parameters:
      sensor: {enum: [temperature, humidity, co2], required: true}
      zone: *z
  - name: airco
    description: Air conditioner mode.
    parameters:
      mode: {enum: [cool, heat, dehumidify, fan only, "off"], required: true}
      zone: *z
  - name: ventilation
    description: Mechanical ventilation level.
    parameters:
      level: {enum: ["1", "2", "3"], required: true}
      minutes: {type: integer}
  - name: sun_screens
    description: Outside sun screens.
    parameters:
      move: {enum: [up, down], required: true}
      side: {enum: [front, back, side]}
  - name: usage_report
    description: Energy consumed or produced.
    parameters:
      what: {enum: [electricity, gas, solar]}
      period: {type: string}
  - name: cheapest_hours
    description: When the dynamic power tariff is lowest.
    parameters:
      day: {enum: [today, tomorrow]}
  - name: charge_car
    description: Start the car charger.
    parameters:
      target_percent: {type: integer, minimum: 20, maximum: 100}
      ready_by: {type: string}
      solar_only: {type: boolean}
  - name: stop_charging
    description: Stop the car charger.
    parameters: {}
requests:
  plain: |
    Zet de studeerkamer op 19 graden => set_temp(celsius=19, zone="studeerkamer")
    Mag het in de huiskamer twee graden warmer? => shift_temp(direction="warmer", degrees=2, zone="huiskamer")
    Verlaag de slaapkamer naar 15 => set_temp(celsius=15, zone="slaapkamer")
    Verlaag de badkamer met 3 graden => shift_temp(direction="cooler", degrees=3, zone="badkamer")
    Hoe vochtig is het in de badkamer => measure(sensor="humidity", zone="badkamer")
    Laat de airco in de uitbouw koelen => airco(mode="cool", zone="uitbouw")
    Ventilatie 20 minuten op stand 3 => ventilation(level="3", minutes=20)
    Doe de screens aan de achterkant naar beneden => sun_screens(move="down", side="back")
    Wat hebben de zonnepanelen gisteren opgewekt? => usage_report(what="solar", period="gisteren")
    Wanneer is de stroom morgen het goedkoopst? => cheapest_hours(day="tomorrow")
    Laad de auto op tot 80 procent => charge_car(target_percent=80)
    Hou op met laden => stop_charging()
  bare: |
    verwarming hoger => shift_temp(direction="warmer")
    auto opladen => charge_car()
    laat het verbruik zien => usage_report()
    goedkoopste uren => cheapest_hours()
    zonwering omlaag => sun_screens(move="down")
  long: |
    Het gaat hard waaien en ik wil niet dat ze weer stukgaan, haal de screens op. => sun_screens(move="up")
    Ik schrok me rot van het termijnbedrag. Hoeveel gas hebben we vorige maand verstookt? => usage_report(what="gas", period="vorige maand")
    Ik moet onverwacht naar mijn moeder, dus de laadpaal mag ermee stoppen => stop_charging()
    Ik wil vandaag nog twee wassen draaien, op welk moment betaal ik het minst? => cheapest_hours(day="today")
  fragment: |
    badkamer warmer => shift_temp(direction="warmer", zone="badkamer")
    laadsessie afbreken => stop_charging()
    studeerkamerairco koelen => airco(mode="cool", zone="studeerkamer")
    thermostaat achttien => set_temp(celsius=18)
    airco uit => airco(mode="off")
    CO2 slaapkamer => measure(sensor="co2", zone="slaapkamer")
    ventilatiestand één => ventilation(level="1")
    screens voorkant op => sun_screens(move="up", side="front")
    graadje lager => shift_temp(direction="cooler", degrees=1)
    stroomverbruik vandaag => usage_report(what="electricity", period="vandaag")
  heard: |
    huis kamer op negentien komma vijf => set_temp(celsius=19.5, zone="huiskamer")
    eh erko in de slaapkamer op ont vochtigen => airco(mode="dehumidify", zone="slaapkamer")
    hoe warm is ut in de uit bouw => measure(sensor="temperature", zone="uitbouw")
    laden tot uh vijfennegentig procent => charge_car(target_percent=95)
  implied: |
    Ik zit te vernikkelen in de studeerkamer => shift_temp(direction="warmer", zone="studeerkamer")
    Laad de auto alleen met wat er van het dak komt => charge_car(solar_only=True)
    afzuiging op de hoogste stand => ventilation(level="3")
    gooi de accu van de auto helemaal vol => charge_car(target_percent=100)
  numbers: |
    een halve graad erbij => shift_temp(direction="warmer", degrees=0.5)
    een kwartiertje ventileren op twee => ventilation(level="2", minutes=15)
    uitbouw 1,5 graad kouder => shift_temp(direction="cooler", degrees=1.5, zone="uitbouw")
  time: |
    Houd de badkamer tot half negen op 23 => set_temp(celsius=23, zone="badkamer", until="half negen")
    De auto moet om kwart over zeven op 90 procent staan => charge_car(target_percent=90, ready_by="kwart over zeven")
    gasverbruik in februari => usage_report(what="gas", period="februari")
  several: |
    screens voor en opzij neer => sun_screens(move="down", side="front"); sun_screens(move="down", side="side")
    huiskamer 20,5 en slaapkamer 17 => set_temp(celsius=20.5, zone="huiskamer"); set_temp(celsius=17, zone="slaapkamer")
    Stop het laden en zeg wanneer het morgen het voordeligst is => stop_charging(); cheapest_hours(day="tomorrow")
    temperatuur en luchtvochtigheid van de studeerkamer => measure(sensor="temperature", zone="studeerkamer"); measure(sensor="humidity", zone="studeerkamer")
    Airco op verwarmen, ventilatie op 1 => airco(mode="heat"); ventilation(level="1")
  correction: |
    thermostaat op 22, of nee, 21 is zat => set_temp(celsius=21)
  missing: |
    Verander de aircostand in de huiskamer => airco(mode=..., zone="huiskamer") || alleen blazen => airco(mode="fan only", zone="huiskamer")
    stel de temperatuur van de uitbouw in => set_temp(celsius=..., zone="uitbouw")
  follow_up: |
    zonneopbrengst deze week => usage_report(what="solar", period="deze week") || en vorige week? => usage_report(what="solar", period="vorige week")
    slaapkamer wat koeler => shift_temp(direction="cooler", zone="slaapkamer") || de studeerkamer ook => shift_temp(direction="cooler", zone="studeerkamer")
  context: |
    hoe warm is het in deze ruimte @{zone: badkamer} => measure(sensor="temperature", zone="badkamer")
  near_miss: |
    Hoe warm wordt het zaterdag aan zee? => none
    Ik wil overstappen naar een andere energieleverancier => none
    Zijn de screens omlaag? => none
    lampen in de huiskamer lager => none
  off_topic: |
    speel iets van Doe Maar => none
  absent: |
    Zet de keuken op 20 graden => none
    waterverbruik van gisteren => none
  negated: |
    Vannacht de auto niet opladen => none
  mention: |
    De buren hebben achttien zonnepanelen laten leggen => none
  out_of_range: |
    badkamer naar 38 graden => none
