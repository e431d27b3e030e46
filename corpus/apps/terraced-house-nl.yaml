language: nl
tools:
  - name: lightsOn
    description: Turn lights on, optionally at a brightness or in a colour.
    parameters:
      room: &r {enum: [woonkamer, keuken, slaapkamer, badkamer, gang, zolder, overloop, bijkeuken]}
      brightness: {type: integer, minimum: 1, maximum: 100}
      colour: {enum: [red, green, blue, orange, purple, yellow, white]}
  - name: lightsOff
    description: Turn lights off.
    parameters: &o
      room: *r
  - name: thermostatSet
    description: Set the heating to a temperature.
    parameters:
      degrees: {type: number, minimum: 10, maximum: 28, required: true}
      room: *r
  - name: thermostatRead
    description: Say how warm it is indoors.
    parameters: *o
  - name: curtainsOpen
    description: Open the curtains.
    parameters: *o
  - name: curtainsClose
    description: Close the curtains.
    parameters: *o
  - name: frontDoor
    description: Lock or unlock the front door.
    parameters:
      action: {enum: [lock, unlock], required: true}
  - name: vacuumRoom
    description: Have the robot vacuum.
    parameters: *o
  - name: countdown
    description: Start a timer.
    parameters:
      minutes: {type: number, required: true}
      purpose: {type: string}
  - name: groceriesAdd
    description: Add one product to the shopping list.
    parameters:
      product: {type: string, required: true}
requests:
  plain: |
    Doe het licht in de keuken aan => lightsOn(room="keuken")
    Wil je de lampen op zolder uitdoen? => lightsOff(room="zolder")
    Dim de woonkamer naar 40 procent => lightsOn(room="woonkamer", brightness=40)
    maak het slaapkamerlicht paars => lightsOn(room="slaapkamer", colour="purple")
    Zet de verwarming op 20 graden. => thermostatSet(degrees=20)
    Hoe warm is het in de badkamer? => thermostatRead(room="badkamer")
    Schuif de slaapkamergordijnen open => curtainsOpen(room="slaapkamer")
    Mogen de gordijnen in de woonkamer dicht => curtainsClose(room="woonkamer")
    Doe de voordeur op slot => frontDoor(action="lock")
    Ga de gang even stofzuigen => vacuumRoom(room="gang")
    Zet 8 minuten voor de pasta => countdown(minutes=8, purpose="pasta")
    Zet hagelslag op het boodschappenlijstje => groceriesAdd(product="hagelslag")
    Kunt ge het licht in de living uitdoen => lightsOff(room="woonkamer")
    de chauffage in de badkamer mag op 22 => thermostatSet(degrees=22, room="badkamer")
  bare: |
    licht aan => lightsOn()
    lampen uit => lightsOff()
    gordijnen dicht => curtainsClose()
    stofzuigen maar => vacuumRoom()
    binnentemperatuur => thermostatRead()
  long: |
    Sanne heeft haar sleutel weer eens niet bij zich en staat in de regen, haal de deur even van het slot. => frontDoor(action="unlock")
    Ik heb net de was opgehangen en ben vergeten het licht in de bijkeuken uit te doen, regel jij dat? => lightsOff(room="bijkeuken")
    Laat me morgen in de winkel de koffiefilters niet vergeten => groceriesAdd(product="koffiefilters")
    Nederland speelt zo, iedereen zit al klaar. Zet de lampen in de woonkamer op oranje! => lightsOn(room="woonkamer", colour="orange")
    We gaan zo een dagje naar Texel, dus de thermostaat kan wel naar 15. => thermostatSet(degrees=15)
  fragment: |
    bijkeukenlamp aan => lightsOn(room="bijkeuken")
    slaapkamer zuigen => vacuumRoom(room="slaapkamer")
    temperatuur zolder? => thermostatRead(room="zolder")
    deur van het slot => frontDoor(action="unlock")
    ganglicht uit => lightsOff(room="gang")
    overloop 10 procent => lightsOn(room="overloop", brightness=10)
    keukengordijn open => curtainsOpen(room="keuken")
    zolder 18 graden => thermostatSet(degrees=18, room="zolder")
    badkamer blauw => lightsOn(room="badkamer", colour="blue")
    timer 3 minuten => countdown(minutes=3)
    voordeur vergrendelen => frontDoor(action="lock")
  heard: |
    eh woon kamer licht op vijfenzeventig procent => lightsOn(room="woonkamer", brightness=75)
    zet de kachel maar op eenentwintig => thermostatSet(degrees=21)
    doe ff de gordijnen op zolder toe => curtainsClose(room="zolder")
    uhm halfvolle melk op de lijst => groceriesAdd(product="halfvolle melk")
    hoe koud is t in de bij keuken => thermostatRead(room="bijkeuken")
  implied: |
    Het is pikdonker op de overloop => lightsOn(room="overloop")
    De pindakaas is op => groceriesAdd(product="pindakaas")
    De keukenvloer ligt vol kattenharen => vacuumRoom(room="keuken")
    badkamerlamp op z'n felst => lightsOn(room="badkamer", brightness=100)
  numbers: |
    slaapkamer op 16,5 graad => thermostatSet(degrees=16.5, room="slaapkamer")
    kookwekker op drie kwartier => countdown(minutes=45)
    anderhalf uur voor de stoofpeertjes => countdown(minutes=90, purpose="stoofpeertjes")
    keukenlicht op halve sterkte => lightsOn(room="keuken", brightness=50)
  several: |
    Licht uit in de gang en op de overloop => lightsOff(room="gang"); lightsOff(room="overloop")
    deur op slot, lampen uit en verwarming op 17 => frontDoor(action="lock"); lightsOff(); thermostatSet(degrees=17)
    We hebben uien, boter en vla nodig => groceriesAdd(product="uien"); groceriesAdd(product="boter"); groceriesAdd(product="vla")
    In de woonkamer de gordijnen open en dan zuigen => curtainsOpen(room="woonkamer"); vacuumRoom(room="woonkamer")
    zolderlicht aan en weer uit => lightsOn(room="zolder"); lightsOff(room="zolder")
  correction: |
    lampen op groen, nee doe toch maar geel => lightsOn(colour="yellow")
  missing: |
    Zet een timer voor de rijst => countdown(minutes=..., purpose="rijst") || twaalf minuten => countdown(minutes=12, purpose="rijst")
    de zolderverwarming instellen => thermostatSet(degrees=..., room="zolder")
  follow_up: |
    slaapkamerlamp aandoen => lightsOn(room="slaapkamer") || en de badkamer ook => lightsOn(room="badkamer")
    hoeveel graden is het in de keuken => thermostatRead(room="keuken") || maak daar 19 van => thermostatSet(degrees=19, room="keuken")
  context: |
    doe hier het licht uit @{room: keuken} => lightsOff(room="keuken")
  near_miss: |
    Zit de voordeur op slot? => none
    Wat staat er op het boodschappenlijstje => none
    Zet de tv in de woonkamer uit => none
    timer annuleren => none
    Doe het slaapkamerraam open => none
  off_topic: |
    staat er file op de A2 => none
  absent: |
    licht in de schuur aan => none
    Stofzuig de logeerkamer => none
  negated: |
    De gordijnen nog niet dichtdoen hoor => none
  mention: |
    Bij mijn ouders stond de kachel nooit hoger dan 18 => none
  out_of_range: |
    verwarming op 34 => none
