language: en
tools:
  - name: planJourney
    description: Route across the metro network.
    parameters:
      start: &s {enum: [Abbey Gate, Airport, Alder Park, Arsenal Quay, Bankside, Beacon Hill, Botanic Garden, Brewery Lane, Canal Street, Castle, Central, Chinatown, City Hall, Clock Tower, Coal Wharf, Dockyard, East Market, Elm Cross, Exhibition Centre, Fairground, Fishergate, Foundry, General Hospital, Glassworks, Harbour, Highfield, King's Bridge, Lakeside, Law Courts, Mill Road, Museum, North Junction, Observatory, Old Town, Opera, Queen's Square, Racecourse, Science Park, South Beach, St Anne's, Stadium, University, West Market, Zoo]}
      end: *s
      leaveAt: {type: string}
      arriveBy: {type: string}
      stepFree: {type: boolean, default: false}
  - name: nextTrains
    description: Countdown to the next trains at one station.
    parameters:
      station: *s
      direction: {enum: [northbound, southbound, eastbound, westbound]}
  - name: lineStatus
    description: Delays and closures.
    parameters:
      line: &l {enum: [Red, Blue, Green, Yellow, Circle]}
  - name: setLineAlerts
    description: Turn disruption notifications for a line on or off.
    parameters:
      line: *l
      enabled: {type: boolean, required: true}
  - name: cardBalance
    description: Credit left on the travel card.
    parameters: {}
  - name: topUpCard
    description: Add credit to the travel card.
    parameters:
      amount: {type: number, minimum: 5, maximum: 200, required: true}
  - name: buyPass
    description: Buy unlimited travel for a period.
    parameters:
      period: {enum: [day, week, month, year]}
      zones: {enum: ["1", "1-2", "1-4"]}
      startsOn: {type: string}
  - name: blockCard
    description: Block a lost or stolen travel card.
    parameters:
      sendReplacement: {type: boolean}
  - name: tripHistory
    description: Past journeys and what each cost.
    parameters:
      when: {type: string}
requests:
  plain: |
    How do I get to Science Park? => planJourney(end="Science Park")
    I'm going to the Opera from Mill Road => planJourney(end="Opera", start="Mill Road")
    When's the next southbound at Fishergate? => nextTrains(direction="southbound", station="Fishergate")
    Is the Green line ok? => lineStatus(line="Green")
    Put 20 on my card => topUpCard(amount=20)
    I'd like a monthly pass for zones 1-2 => buyPass(period="month", zones="1-2")
    I lost my card last night, block it and send a new one => blockCard(sendReplacement=True)
    notify me about problems on the Circle => setLineAlerts(line="Circle", enabled=True)
    what was I charged yesterday => tripHistory(when="yesterday")
    step-free route from Castle to Harbour => planJourney(stepFree=True, start="Castle", end="Harbour")
  bare: |
    Can you plan a journey for me? => planJourney()
    How long till the next train? => nextTrains()
    any delays? => lineStatus()
    How much credit do I have? => cardBalance()
    I need to buy a travel pass => buyPass()
    Show me my recent trips. => tripHistory()
    my card's been nicked => blockCard()
  long: |
    I heard something on the radio about a signal failure. Is everything running normally? => lineStatus()
    My wallet has vanished somewhere between the gym and home. Stop anyone using my travel card. => blockCard()
    I've only just moved here and the map makes no sense to me. What's the way to City Hall? => planJourney(end="City Hall")
    I'm finishing my coffee across the road from Elm Cross. Do I need to run for the next one? => nextTrains(station="Elm Cross")
    The platform is absolutely rammed and they're not announcing anything. What's going on with the Red line? => lineStatus(line="Red")
    The barrier flashed something at me this morning and I didn't catch it. Am I running low? => cardBalance()
    I'm here for a conference and will be going back and forth a lot, so a week's pass makes sense. => buyPass(period="week")
    I changed jobs and never take the Yellow line now, so I don't need its alerts. => setLineAlerts(line="Yellow", enabled=False)
    I have to do my expenses and I've lost track completely. Which journeys did I make last week? => tripHistory(when="last week")
    Payday at last, and I'm sick of topping up in dribs and drabs. Load 100. => topUpCard(amount=100)
  fragment: |
    Old Town to Zoo => planJourney(start="Old Town", end="Zoo")
    Blue line status => lineStatus(line="Blue")
    day pass => buyPass(period="day")
  heard: |
    take me to bacon hill => planJourney(end="Beacon Hill")
    next train at saint anns => nextTrains(station="St Anne's")
    is the read line running => lineStatus(line="Red")
    um top up fifteen => topUpCard(amount=15)
  implied: |
    I've got the pram and can't do stairs, route to Lakeside => planJourney(stepFree=True, end="Lakeside")
    I have a plane to catch, how do I get there from Foundry => planJourney(start="Foundry", end="Airport")
    a pass that lasts twelve months => buyPass(period="year")
  numbers: |
    add twelve fifty to the card => topUpCard(amount=12.5)
    stick a tenner on it => topUpCard(amount=10)
  time: |
    I need to reach Law Courts by 8:50 => planJourney(end="Law Courts", arriveBy="8:50")
    route from Stadium setting off at ten past five => planJourney(start="Stadium", leaveAt="ten past five")
    weekly pass starting next Monday => buyPass(period="week", startsOn="next Monday")
  several: |
    check the Red and Blue lines => lineStatus(line="Red"); lineStatus(line="Blue")
    Add 30 then tell me the balance => topUpCard(amount=30); cardBalance()
    alerts on for Green, off for Circle => setLineAlerts(line="Green", enabled=True); setLineAlerts(line="Circle", enabled=False)
    Highfield to Museum and back again => planJourney(start="Highfield", end="Museum"); planJourney(start="Museum", end="Highfield")
  correction: |
    directions to East Market, I mean West Market => planJourney(end="West Market")
  missing: |
    top my card up => topUpCard(amount=...) || 25 => topUpCard(amount=25)
  follow_up: |
    next trains from Bankside => nextTrains(station="Bankside") || just westbound => nextTrains(station="Bankside", direction="westbound")
  context: |
    get me home from Chinatown @{home_station: Alder Park} => planJourney(start="Chinatown", end="Alder Park")
  near_miss: |
    The metro's shut, order me a cab to the airport => none
    I found my card, unblock it => none
    Can I have the credit on my card paid back to my bank? => none
    I want to complain about a rude ticket inspector => none
  off_topic: |
    how much protein is in an egg => none
  absent: |
    is the Purple line delayed => none
    next trains at King's Cross => none
    route to North Market => none
  negated: |
    Don't block it, it was in my other coat => none
  mention: |
    They've been promising to extend the Blue line since I was at school => none
  out_of_range: |
    top up 500 => none
