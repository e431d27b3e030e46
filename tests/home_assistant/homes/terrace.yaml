floors: {Ground Floor: 0, First Floor: 1}
rooms:
  Kitchen @Ground Floor: |
    light Kitchen Light
    light Worktop Strip: color
    switch.outlet Kettle
    cover.blind Kitchen Blind
    media_player.speaker Kitchen Speaker: playing
    sensor.temperature Kitchen Temperature: 19.5, °C
  Living Room / snug @Ground Floor: |
    light Ceiling Light
    light Floor Lamp / reading light: color
    media_player.tv Living Room TV: paused
    cover.curtain Bay Curtains
    vacuum Henry: rooms
    light Secret Light: hidden
  Hall @Ground Floor: |
    light Hall Light: plain
    lock Smart Lock
    climate Thermostat: 17.5
    binary_sensor.door Front Door: off
  Bedroom @First Floor: |
    light Ceiling Light
    light Left Bedside Lamp
    light Right Bedside Lamp
    fan Bedroom Fan
    cover.blind Bedroom Blind
    humidifier Humidifier
  Bathroom @First Floor: |
    light Mirror Light
    switch Extractor Fan
  Garden: |
    lawn_mower Mo
    valve.water Hose Valve
    cover.garage Garage Door: plain
  nowhere: |
    todo Shopping List: Eggs, Tinned tomatoes
    todo Jobs: Bleed the radiators
    weather Forecast Home
    scene Film Night
    script Good Night
tasks:
  en: |
    Turn on the bedroom fan => Bedroom Fan=on
    Lock the smart lock => Smart Lock=locked
    turn off the lock ?? yes => Smart Lock=unlocked
    Unlock the door ?? no => nothing
    Unlock the smart lock ?? yes => Smart Lock=unlocked
    open the garage door ?? yes please => Garage Door=open
    Shut the garage => Garage Door=closed
    Switch the kitchen light on => Kitchen Light=on
    Kitchen lights off please => Kitchen Light, Worktop Strip=off
    Put the reading light on => Floor Lamp=on
    Turn on the ceiling light @Bedroom => Bedroom/Ceiling Light=on
    Turn on the ceiling light ?? the one in the snug => Living Room/Ceiling Light=on
    Switch on the bedside lamp ?? the right one => Right Bedside Lamp=on
    Turn off the bedside lamps => Left Bedside Lamp, Right Bedside Lamp=off
    Turn on the lights @Kitchen => Kitchen Light, Worktop Strip=on
    Turn on the lights ?? in the bathroom => Mirror Light=on
    Turn off the lights upstairs => Bedroom/Ceiling Light, Left Bedside Lamp, Right Bedside Lamp, Mirror Light=off
    Turn on the attic light => says=can't find
    Turn on the secret light => nothing
    Turn on the fan in the bathroom => Extractor Fan=on
    Dim the floor lamp to 30% => Floor Lamp=30
    Make the worktop strip green => Worktop Strip=green
    Set the floor lamp to warm white => Floor Lamp=2700K
    Make the mirror light a bit brighter => Mirror Light=up
    Open the blinds @Bedroom => Bedroom Blind=open
    Close the curtains => Bay Curtains=closed
    Set the kitchen blind to 40 percent => Kitchen Blind=40
    Stop the bedroom blind => Bedroom Blind=stopped
    Open the hose valve => Hose Valve=open
    Set the bedroom fan to 70% => Bedroom Fan=70
    Set the heating to 21 degrees => Thermostat=21
    Put the heating on 50 => nothing
    How warm is it in the kitchen? => says=19.5
    What's the temperature inside? => says=17.5
    Pause the music @Kitchen => Kitchen Speaker=paused
    Resume the TV => Living Room TV=playing
    Set the volume to 60 @Kitchen => Kitchen Speaker=60
    Turn it up a bit @Kitchen => Kitchen Speaker=up
    Turn the kitchen speaker down => Kitchen Speaker=down
    Next song => Kitchen Speaker=next
    Play the previous track in the kitchen => Kitchen Speaker=previous
    Mute the telly => Living Room TV=muted
    Play Nina Simone on the kitchen speaker => Kitchen Speaker=Nina Simone
    Start Henry => Henry=cleaning
    Vacuum the bedroom => Henry=Bedroom
    Send the vacuum back to its dock => Henry=docked
    Start mowing the lawn => Mo=mowing
    Send the mower home => Mo=docked
    put leeks and oat milk on the shopping list => Shopping List=leeks; Shopping List=oat milk
    Tick off the eggs on the shopping list => Shopping List=done eggs
    Remove tomatoes from my shopping list => Shopping List=!tinned tomatoes
    What is on the shopping list? => says=eggs
    Set a timer for 25 minutes @Kitchen => timers=25 min
    Start a timer ?? an hour and a half @Kitchen => timers=90 min
    [tea 5, roast 50] Cancel the tea timer @Kitchen => timers=!tea; timers=roast
    [tea 5, roast 50] Cancel all timers @Kitchen => timers=!tea; timers=!roast
    [tea 5] Pause my timer @Kitchen => timers=paused
    [tea 5 paused] Resume the timer @Kitchen => timers=!paused; timers=tea
    [roast 50] Add ten minutes to the roast timer @Kitchen => timers=60 min
    [roast 50] Take 5 minutes off the roast timer @Kitchen => timers=45 min
    [roast 50] How much time is left on the timer? @Kitchen => says=left
    Is the front door open? => says=closed
    What's the weather today? => says=rainy
    What's the time? => says=:
    What is the date? => says=day
    Announce that tea is ready @Kitchen => announced=tea is ready
    Activate film night => Film Night=run
    Good night => Good Night=run
    Never mind => says=okay
    [on] Don't turn off the hall light => nothing
    [on] Turn off the kettle in ten minutes => nothing
