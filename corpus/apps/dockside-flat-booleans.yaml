language: en
closing: true
tools:
  - name: setLight
    description: Lights on or off.
    parameters: {lit: &b {type: boolean, required: true}, area: &r {enum: [hall, bathroom, ensuite bathroom, kitchen, nursery, living room]}}
  - name: setLightLook
    description: Set brightness or colour.
    parameters: {brightness: {type: integer, minimum: 0, maximum: 100}, color: {enum: [white, warm white, red, blue, light blue, purple]}, area: *r}
  - name: stepBrightness
    description: Brighter or dimmer.
    parameters: {brighter: *b, amount: {type: integer}, area: *r}
  - name: setLock
    description: Lock or unlock a door.
    parameters: {door: &d {enum: [front door, balcony door, bike store, bike store gate], required: true}, locked: *b}
  - name: getLock
    description: Is a door locked?
    parameters: {door: *d}
  - name: setBlinds
    description: Open or close blinds.
    parameters: {open: *b, area: *r}
  - name: getBlinds
    description: Report the blinds' position.
    parameters: {area: *r}
  - name: setFanSpeed
    description: Set a fan's speed.
    parameters: {speed: {enum: [low, medium, high], required: true}, area: *r}
  - name: startVacuum
    description: Start the robot vacuum.
    parameters: {area: *r}
  - name: dockVacuum
    description: Send the vacuum to its dock.
    parameters: {}
requests:
  plain: |
    Bolt the balcony door for the night => setLock(door="balcony door", locked=true)
    Unbolt the balcony door for me => setLock(door="balcony door", locked=false)
    Has the balcony door been bolted? => getLock(door="balcony door")
    Can you unlock the bike store gate? => setLock(door="bike store gate", locked=false)
    Is the bike store unlocked? => getLock(door="bike store")
    Lock up the bike store => setLock(door="bike store", locked=true)
    Take the lock off the front door => setLock(door="front door", locked=false)
    Pull the nursery shades down => setBlinds(open=false, area="nursery")
    Pull the nursery shades up => setBlinds(open=true, area="nursery")
    Are the nursery shades down? => getBlinds(area="nursery")
    Would you shut the blinds in this room => setBlinds(open=false)
    How far open are the blinds here? => getBlinds()
    Flick the light off in the ensuite bathroom => setLight(lit=false, area="ensuite bathroom")
    Flick the bathroom light on => setLight(lit=true, area="bathroom")
    Go violet with the lounge lamps => setLightLook(color="purple", area="living room")
    Have the robot hoover the hallway => startVacuum(area="hall")
    Have the robot head home => dockVacuum()
    Time the floors got a vacuum => startVacuum()
    Run the kitchen fan flat out => setFanSpeed(speed="high", area="kitchen")
    Put the fan on its slowest => setFanSpeed(speed="low")
  fragment: |
    lights out, all of them => setLight(lit=false)
    some light in here please => setLight(lit=true)
    nursery pale blue => setLightLook(color="light blue", area="nursery")
    nursery light to blue => setLightLook(color="blue", area="nursery")
    warm white in here => setLightLook(color="warm white")
    plain white for the hall => setLightLook(color="white", area="hall")
    bit dimmer => stepBrightness(brighter=false)
    ensuite a shade brighter => stepBrightness(brighter=true, area="ensuite bathroom")
    all blinds up => setBlinds(open=true)
    hoover back on charge => dockVacuum()
    bathroom fan, middle speed => setFanSpeed(speed="medium", area="bathroom")
    front door lock status => getLock(door="front door")
  numbers: |
    Ease the hall lights down to 30 percent => setLightLook(brightness=30, area="hall")
    Hall lights down by 30 percent => stepBrightness(brighter=false, amount=30, area="hall")
    another fifteen percent of brightness => stepBrightness(brighter=true, amount=15)
    bring the brightness up to sixty five => setLightLook(brightness=65)
    living room red at 10% => setLightLook(brightness=10, color="red", area="living room")
    Kitchen lamps at half brightness => setLightLook(brightness=50, area="kitchen")
  heard: |
    uh is the front door locked or did i forget => getLock(door="front door")
    i forgot so lock the front door yeah => setLock(door="front door", locked=true)
    vacuum the on suite bathroom now => startVacuum(area="ensuite bathroom")
  long: |
    I'm in the kitchen with my hands full, can you put the hall light on => setLight(lit=true, area="hall")
    The baby's finally asleep, so send that vacuum back to its base => dockVacuum()
  several: |
    Lock everything except the front door => setLock(door="balcony door", locked=true); setLock(door="bike store", locked=true); setLock(door="bike store gate", locked=true)
    Kitchen blinds open, then kitchen light off => setBlinds(open=true, area="kitchen"); setLight(lit=false, area="kitchen")
    vacuum the nursery and close the blinds in the lounge => startVacuum(area="nursery"); setBlinds(open=false, area="living room")
  correction: |
    Lock the bike store gate, wait, I mean unlock it => setLock(door="bike store gate", locked=false)
    Not the bathroom, vacuum the kitchen => startVacuum(area="kitchen")
  missing: |
    Unlock one of the doors => setLock(locked=false, door=...) || the balcony one => setLock(locked=false, door="balcony door")
  follow_up: |
    Are the kitchen blinds shut? => getBlinds(area="kitchen") || well open them => setBlinds(open=true, area="kitchen")
  absent: |
    Lock up the wine cabinet => none
    Have the robot hoover the garage => none
  near_miss: |
    Have the robot mow the lawn => none
    Ease the hall radiator down to 19 => none
    Is the kitchen tap running? => none
  negated: |
    Do not unlock the front door for anyone => none
    don't start the hoover yet => none
  mention: |
    Priya locked the bike store on her way out => none
  out_of_range: |
    set the hall brightness to 250 percent => none
