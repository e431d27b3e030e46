floors: {Street Level: 0, Upper Deck: 1}
rooms:
  Galley @Street Level: |
    light Galley Downlights
    light Breakfast Bar Pendant
    switch.outlet Slow Cooker
    media_player.speaker Galley Display: playing
    valve.water Dishwasher Supply
  Parlour @Street Level: |
    light Overhead Light
    light Piano Lamp: color
    media_player.tv Bravia: paused
    cover.curtain Harbour View Drapes
    climate Parlour Radiator: 19
    vacuum Barnacle: rooms
  Vestibule @Street Level: |
    lock Quay Door
    light Coach Lantern
    binary_sensor.door Letterbox Flap: on
  Captain's Room @Upper Deck: |
    light Overhead Light
    light Wardrobe Light
    fan Captain's Room Fan
    cover.blind Dormer Blind
    climate Dormer Radiator: 16.5
  Box Room / sewing room @Upper Deck: |
    light Box Room Light
    switch Steam Press
    cover.blind Box Room Blind
    media_player.speaker Box Room Speaker
  Slipway: |
    cover.garage Boat Store Door: plain
    light Slipway Floodlight: plain
    lock Chandlery Lock
    sensor Tide Height: 3.2, m
  nowhere: |
    todo Shopping List: Kippers, Lamp oil
    todo Boat Jobs: Varnish the tiller
    weather Met Office
    scene Storm Watch
    script Anchors Aweigh
tasks:
  en: |
    Could you switch on the coach lantern => Coach Lantern=on
    Turn the wardrobe light off => Wardrobe Light=off
    Box room light on => Box Room Light=on
    Please put the galley lights on => Galley Downlights, Breakfast Bar Pendant=on
    Turn off the light in the sewing room => Box Room Light=off
    Switch on the overhead light in the parlour => Parlour/Overhead Light=on
    Overhead light off @Captain's Room => Captain's Room/Overhead Light=off
    Put on the overhead light ?? parlour => Parlour/Overhead Light=on
    I need the lights on in here @Parlour => Parlour/Overhead Light, Piano Lamp=on
    Switch off the lights on the upper deck => Captain's Room/Overhead Light, Wardrobe Light, Box Room Light=off
    Turn on the pendant => Breakfast Bar Pendant=on
    Turn on the floodlight and the slow cooker => Slipway Floodlight, Slow Cooker=on
    Power down the steam press => Steam Press=off
    Switch on the lighthouse beacon => nothing
    Turn the scullery lights on => nothing
    Bring the piano lamp to 75 percent => Piano Lamp=75
    Set the galley downlights to 20% brightness => Galley Downlights=20
    Change the piano lamp to yellow => Piano Lamp=yellow
    Dim the breakfast bar pendant a little => Breakfast Bar Pendant=down
    Turn on the fan in the captain's room => Captain's Room Fan=on
    Put the fan at 30 percent => Captain's Room Fan=30
    Open the harbour view drapes => Harbour View Drapes=open
    Shut the parlour curtains => Harbour View Drapes=closed
    Close the blinds on the upper deck => Dormer Blind, Box Room Blind=closed
    Move the dormer blind to 65% => Dormer Blind=65
    Open the blind ?? the dormer => Dormer Blind=open
    Open the boat store door ?? yes => Boat Store Door=open
    Close the boat store => Boat Store Door=closed
    Close the dishwasher supply valve => Dishwasher Supply=closed
    Please lock the quay door => Quay Door=locked
    Unlock the chandlery ?? go ahead => Chandlery Lock=unlocked
    [on] Unlock the quay door ?? no, leave it => nothing
    Lock both doors => Quay Door, Chandlery Lock=locked
    Put the parlour radiator on 22 degrees => Parlour Radiator=22
    Set the heating in the captain's room to 17 => Dormer Radiator=17
    Warm it up a bit in here @Parlour => Parlour Radiator=up
    What temperature is it in the captain's room? => says=16.5
    Pause the galley display => Galley Display=paused
    Carry on playing the Bravia => Bravia=playing
    Skip ahead to the next one @Galley => Galley Display=next
    Put the galley volume at 50% => Galley Display=50
    A bit quieter @Galley => Galley Display=down
    Mute the Bravia => Bravia=muted
    Play sea shanties in the box room => Box Room Speaker=sea shanties
    Switch the television off => Bravia=off
    Get Barnacle to start vacuuming => Barnacle=cleaning
    Vacuum the vestibule please => Barnacle=Vestibule
    Barnacle should go back to his base now => Barnacle=docked
    Add ship's biscuits to my shopping list => Shopping List=ship's biscuits
    Put scrape the hull on the boat jobs list => Boat Jobs=scrape the hull
    Cross kippers off the shopping list as done => Shopping List=done kippers
    Give me a timer of 45 minutes @Galley => timers=45 min
    [chowder 20, bread 35] Get rid of the chowder timer @Galley => timers=!chowder; timers=bread
    [bread 35] Extend the timer by five minutes @Galley => timers=40 min
    What is the tide height? => says=3.2
    [on] Is the quay door locked at the moment? => says=is locked
    How's the weather looking? => says=rainy
    Switch to the storm watch scene => Storm Watch=run
    Run anchors aweigh => Anchors Aweigh=run
    Turn on the piano lamp || now make it pink => Piano Lamp=pink
    [on] Whatever you do, don't switch off the slow cooker => nothing
    The coach lantern was flickering on Tuesday => nothing
  fr: |
    Éteins le ventilateur => Captain's Room Fan=off
  es: |
    Cierra las cortinas => Harbour View Drapes=closed
