language: nl
closing: true
tools:
  - name: turnOn
    description: Switch something on.
    parameters: &t
      device: {enum: [keukenradio, leeslamp, schemerlamp, kachel, kachel serre], description: "A named device."}
      room: &r {enum: [keuken, woonkamer, slaapkamer, kleine slaapkamer, badkamer, serre]}
      floor: &f {enum: [kelder, begane grond, zolder]}
      group: {enum: [lights, fans, sockets], description: "Only without a device."}
  - name: turnOff
    description: Switch something off.
    parameters: *t
  - name: getState
    description: Is it on or off?
    parameters: *t
  - name: setLights
    description: Set brightness or colour.
    parameters: {level: {type: integer}, colour: {enum: [rood, blauw, lichtblauw, geel, wit, warm wit]}, room: *r}
  - name: dimLights
    description: Brighter or dimmer.
    parameters: {direction: &d {enum: [up, down], required: true}, by: {type: integer}, room: *r}
  - name: curtains
    description: Open or close curtains.
    parameters: {position: {enum: [open, closed], required: true}, room: *r, floor: *f}
  - name: doorLock
    description: Lock, unlock or check a door.
    parameters: {action: {enum: [lock, unlock, status], required: true}, door: {enum: [voordeur, achterdeur, schuur], required: true}}
  - name: setHeating
    description: Set the temperature.
    parameters: {degrees: {type: number, required: true}, room: *r}
  - name: nudgeHeating
    description: Warmer or cooler.
    parameters: {direction: *d, by: {type: number}, room: *r}
  - name: getTemperature
    description: Indoor temperature.
    parameters: {room: *r}
requests:
  plain: |
    Zet de keukenradio maar weer aan => turnOn(device="keukenradio")
    De keukenradio mag uit => turnOff(device="keukenradio")
    Staat de keukenradio nog aan? => getState(device="keukenradio")
    Het keukenlicht mag uit => turnOff(room="keuken", group="lights")
    Wil je de leeslamp even aanknippen? => turnOn(device="leeslamp")
    Brandt er nog licht op zolder? => getState(floor="zolder", group="lights")
    Laat de ventilator in de kleine slaapkamer draaien => turnOn(room="kleine slaapkamer", group="fans")
    Schakel de stopcontacten in de serre uit => turnOff(room="serre", group="sockets")
    Draai de achterdeur op slot => doorLock(action="lock", door="achterdeur")
    Haal de achterdeur van het slot => doorLock(action="unlock", door="achterdeur")
    Zit de achterdeur wel op slot? => doorLock(action="status", door="achterdeur")
    Schuif de gordijnen in de huiskamer dicht => curtains(position="closed", room="woonkamer")
    Trek hier de gordijnen eens open => curtains(position="open")
    Ik wil blauwe lampen in de badkamer => setLights(colour="blauw", room="badkamer")
    Hoeveel graden hebben we in de serre? => getTemperature(room="serre")
    Hoe koud is het hierbinnen eigenlijk? => getTemperature()
  fragment: |
    kachel serre aan => turnOn(device="kachel serre")
    kachel uitzetten => turnOff(device="kachel")
    alle ventilatoren uitschakelen => turnOff(group="fans")
    hier graag licht aan => turnOn(group="lights")
    verlichting begane grond uit => turnOff(floor="begane grond", group="lights")
    slaapkamerventilator uit => turnOff(room="slaapkamer", group="fans")
    schuur ontgrendelen => doorLock(action="unlock", door="schuur")
    schuur vergrendelen => doorLock(action="lock", door="schuur")
    zoldergordijnen open => curtains(position="open", floor="zolder")
    alle gordijnen toe => curtains(position="closed")
    kleine slaapkamer lichtblauw => setLights(colour="lichtblauw", room="kleine slaapkamer")
    warm wit licht hier => setLights(colour="warm wit")
    keuken ietsje feller => dimLights(direction="up", room="keuken")
    verwarming een tikje lager => nudgeHeating(direction="down")
  numbers: |
    Dim de woonkamer naar 30 procent => setLights(level=30, room="woonkamer")
    Dim de woonkamer met 30 procent => dimLights(direction="down", by=30, room="woonkamer")
    twintig procent meer licht => dimLights(direction="up", by=20)
    lampen rood op vijftien procent => setLights(level=15, colour="rood")
    Draai de thermostaat omhoog naar 21 => setHeating(degrees=21)
    Draai de thermostaat 2 graden omhoog => nudgeHeating(direction="up", by=2)
    slaapkamer anderhalve graad kouder => nudgeHeating(direction="down", by=1.5, room="slaapkamer")
    De badkamer mag op tweeëntwintig graden => setHeating(degrees=22, room="badkamer")
  heard: |
    eh doe de schemer lamp in de woonkamer uit => turnOff(device="schemerlamp", room="woonkamer")
    is kachel serre nou uit of niet => getState(device="kachel serre")
    stekkers in de kelder inschakelen alsjeblieft => turnOn(floor="kelder", group="sockets")
    heb ik de voor deur op slot gedaan => doorLock(action="status", door="voordeur")
  several: |
    Alle deuren op slot behalve de schuur => doorLock(action="lock", door="voordeur"); doorLock(action="lock", door="achterdeur")
    Leeslamp uit en schemerlamp aan => turnOff(device="leeslamp"); turnOn(device="schemerlamp")
    gordijnen sluiten in keuken en serre => curtains(position="closed", room="keuken"); curtains(position="closed", room="serre")
  correction: |
    Maak het licht geel, nee toch maar wit => setLights(colour="wit")
    Niet de leeslamp maar de kachel moet aan => turnOn(device="kachel")
  missing: |
    Haal het slot er even af => doorLock(action="unlock", door=...) || van de voordeur => doorLock(action="unlock", door="voordeur")
  follow_up: |
    Is de schemerlamp uit? => getState(device="schemerlamp") || doe hem dan aan => turnOn(device="schemerlamp")
  absent: |
    Zet de keukenmachine maar weer aan => none
    Draai de bakfiets op slot => none
    garageverlichting uit => none
  near_miss: |
    Draai het volume omhoog naar 21 => none
    Trek een fles wijn open => none
  negated: |
    Doe de voordeur nog niet op slot => none
    de leeslamp niet uitzetten hoor => none
  mention: |
    Opa had de kachel vroeger altijd aan => none
    Sanne heeft net de gordijnen dichtgedaan => none
