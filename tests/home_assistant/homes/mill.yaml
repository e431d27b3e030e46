floors: {Lower Floor: 0, Stone Floor: 1, Cap: 2}
rooms:
  Bakehouse @Lower Floor: |
    light Bakehouse Light
    switch Proving Drawer
    fan Bakehouse Fan
    media_player.speaker Bakehouse Speaker: playing
    sensor.temperature Bakehouse Temperature: 27, °C
  Tea Room @Lower Floor: |
    light Tea Room Light 1
    light Tea Room Light 2
    switch Cake Cabinet Lamp
    cover.shutter Tea Room Shutter
    lock Shop Entrance
    climate Tea Room Thermostat: 20
    vacuum Tea Room Vacuum
  Ingrid's Bedroom @Stone Floor: |
    light Ingrid's Night Light: color
    cover.curtain Ingrid's Curtains
    media_player.speaker Yoto: paused
  Oskar's Bedroom @Stone Floor: |
    light Oskar's Night Light: color
    cover.curtain Oskar's Curtains
    fan Oskar's Fan
  Observatory @Cap: |
    light Stair Light
    cover.window Roof Hatch Window
    media_player.tv Observatory TV: playing
    switch.outlet Telescope Plug
  Meadow: |
    lawn_mower Clover
    valve.water Sluice Valve
    valve.water Meadow Irrigation
    cover.gate Cart Gate: plain
    light Sail Uplighters
  nowhere: |
    todo Wholesaler: Rye flour
    todo Personal Tasks: Renew passport
    weather Local Forecast
    scene Opening Time
    script Wind Down
tasks:
  en: |
    Turn on the Bakehouse light => Bakehouse Light=on
    turn off bakehouse fan => Bakehouse Fan=off
    Activate the proving drawer => Proving Drawer=on
    Can you turn the tea room lights off => Tea Room Light 1, Tea Room Light 2, Cake Cabinet Lamp=off
    Turn on tea room light two => Tea Room Light 2=on
    switch on ingrids night light => Ingrid's Night Light=on
    Night light off @Oskar's Bedroom => Oskar's Night Light=off
    Put the night light on ?? Oskar's => Oskar's Night Light=on
    Turn off both night lights => Ingrid's Night Light, Oskar's Night Light=off
    Turn on Astrid's night light => nothing
    Lights on for the stone floor => Ingrid's Night Light, Oskar's Night Light=on
    Turn off every light apart from the stair light => Bakehouse Light, Tea Room Light 1, Tea Room Light 2, Cake Cabinet Lamp, Ingrid's Night Light, Oskar's Night Light, Sail Uplighters=off
    We have visitors coming, so please turn the sail uplighters on => Sail Uplighters=on
    Cut the power to the telescope plug => Telescope Plug=off
    Set Ingrid's night light to 5% => Ingrid's Night Light=5
    Set the observatory light to fifty percent => Stair Light=50
    Turn Oskar's night light blue => Oskar's Night Light=blue
    Increase the brightness of the bakehouse light => Bakehouse Light=up
    Turn the fan on @Bakehouse => Bakehouse Fan=on
    Set Oskar's fan speed to 20 => Oskar's Fan=20
    Open Ingrid's curtains => Ingrid's Curtains=open
    Draw the curtains closed @Oskar's Bedroom => Oskar's Curtains=closed
    Open all of the curtains => Ingrid's Curtains, Oskar's Curtains=open
    Bring the tea room shutter down => Tea Room Shutter=closed
    Open the roof hatch 10 percent => Roof Hatch Window=10
    Open the sluice valve => Sluice Valve=open
    Turn off the meadow irrigation => Meadow Irrigation=closed
    Set the sluice to 35% => Sluice Valve=35
    Open up the cart gate ?? yes => Cart Gate=open
    Close the cart gate => Cart Gate=closed
    Lock the shop entrance => Shop Entrance=locked
    Unlock the tea room door ?? ok => Shop Entrance=unlocked
    Lock the granary => nothing
    Change the tea room temperature to 20.5 degrees => Tea Room Thermostat=20.5
    Turn the thermostat down two degrees => Tea Room Thermostat=16
    How hot is the bakehouse? => says=27
    Pause the observatory TV => Observatory TV=paused
    Stop the music @Bakehouse => Bakehouse Speaker=paused
    Resume the Yoto => Yoto=playing
    Go to the next track on the bakehouse speaker => Bakehouse Speaker=next
    Go back one song @Bakehouse => Bakehouse Speaker=previous
    Set the Yoto volume to 10% => Yoto=10
    Turn up the TV => Observatory TV=up
    Set the volume to 70 ?? the bakehouse => Bakehouse Speaker=70
    Start the tea room vacuum => Tea Room Vacuum=cleaning
    Return the vacuum to base => Tea Room Vacuum=docked
    Tell Clover to mow the meadow => Clover=mowing
    Park the mower => Clover=docked
    Add caster sugar to the wholesaler list => Wholesaler=caster sugar
    Add phone the millwright to my personal tasks => Personal Tasks=phone the millwright
    Remove rye flour from the wholesaler list => Wholesaler=!rye flour
    Start a sourdough timer for two hours @Bakehouse => timers=sourdough; timers=120 min
    [buns 12] Hold the buns timer for now @Bakehouse => timers=paused
    [buns 12] How long until the buns timer goes off? @Bakehouse => says=left
    Is the cart gate shut? => says=closed
    Let the whole house know that lunch is served @Bakehouse => announced=lunch is served
    It's opening time, activate the opening time scene => Opening Time=run
    Wind down => Wind Down=run
    There's no need to open the sluice valve => nothing
    How does a windmill work? => nothing
  nl: |
    Doe de gordijnen open @Ingrid's Bedroom => Ingrid's Curtains=open
  it: |
    Accendi il ventilatore @Oskar's Bedroom => Oskar's Fan=on
  de: |
    Starte den Rasenmäher => Clover=mowing
