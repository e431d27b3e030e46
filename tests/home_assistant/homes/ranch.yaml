floors: {Basement: -1, Main Level: 0}
rooms:
  Master Bedroom @Main Level: |
    light Master Bedroom Light
    fan Master Bedroom Ceiling Fan
    media_player.speaker Nest Mini
    climate Bedroom Mini Split: 22
  Guest Bedroom @Main Level: |
    light Guest Bedroom Light
    fan Guest Bedroom Ceiling Fan
  Family Room @Main Level: |
    light Can Lights
    switch Table Lamp
    light TV Backlight: color
    media_player.tv Samsung TV: off
    media_player.speaker Sonos Arc: playing
    cover.shade Shade 1
    cover.shade Shade 2
    climate Ecobee: 21
  Dining Room @Main Level: |
    light Chandelier
    vacuum Roborock S7
  Entry @Main Level: |
    lock Front Door Lock
    light Porch Light
  Garage @Main Level: |
    cover.garage Garage Door Opener: plain
    light Garage Door Light: plain
    lock Garage Entry Lock
    switch.outlet Socket 12
    switch.outlet Socket 2
    sensor.battery Truck Battery: 64, %
  Rec Room @Basement: |
    light Pool Table Light
    switch Wi-Fi booster
    switch Søren's heater
    media_player.speaker Rec Room Speaker: playing
    vacuum Basement Roomba
  Backyard: |
    light String Lights
    valve.water Sprinklers
    switch Pool Pump
    cover.gate Side Gate: plain
  nowhere: |
    todo Groceries: Bagels
    todo Home Depot
    todo Honey Do: Clean gutters
    scene Game Day
    script Leaving Home
tasks:
  en: |
    Please turn on the master bedroom light => Master Bedroom Light=on
    Turn off the light in the guest bedroom => Guest Bedroom Light=off
    Turn on the bedroom light ?? guest => Guest Bedroom Light=on
    Turn on the bedroom fan @Master Bedroom => Master Bedroom Ceiling Fan=on
    Turn off all the fans => Master Bedroom Ceiling Fan, Guest Bedroom Ceiling Fan=off
    Guest bedroom fan to 25% => Guest Bedroom Ceiling Fan=25
    Turn on the TV => Samsung TV=on
    Turn on the family room lights => Can Lights, Table Lamp, TV Backlight=on
    Turn off the lamp => Table Lamp=off
    Turn the TV backlight blue => TV Backlight=blue
    Set the chandelier brightness to 80 => Chandelier=80
    Dining room lights at 10 percent => Chandelier=10
    Set the brightness in the dining room to max => Chandelier=100
    Turn on the garage light => Garage Door Light=on
    Turn on the porch and string lights => Porch Light, String Lights=on
    Turn off the basement lights => Pool Table Light=off
    Turn off the lights in the family room except the table lamp => Can Lights, TV Backlight=off
    Turn on the why fie booster => Wi-Fi booster=on
    switch off sorens heater => Søren's heater=off
    turn on socket number twelve => Socket 12=on
    Turn on socket 7 => nothing
    Turn on the sprinklers => Sprinklers=open
    Shut off the sprinklers => Sprinklers=closed
    Start the pool pump => Pool Pump=on
    Lower the shades in the family room => Shade 1, Shade 2=closed
    Open shade two => Shade 2=open
    Open the shades halfway @Family Room => Shade 1, Shade 2=50
    Close the garage door => Garage Door Opener=closed
    Open the side gate ?? yes => Side Gate=open
    Lock the front door => Front Door Lock=locked
    Lock all the doors => Front Door Lock, Garage Entry Lock=locked
    Lock the door ?? the garage one => Garage Entry Lock=locked
    Unlock the front door ?? yeah => Front Door Lock=unlocked
    [on] Unlock the front door ?? sure? => nothing
    Lock the shed => nothing
    Set the Ecobee to 70 degrees Fahrenheit => Ecobee=21
    Set the temperature to 23 @Master Bedroom => Bedroom Mini Split=23
    Make it cooler in the family room => Ecobee=down
    Pause the music ?? the Sonos => Sonos Arc=paused
    Skip this track @Rec Room => Rec Room Speaker=next
    Set the Sonos to 45% => Sonos Arc=45
    Turn the volume down in the rec room => Rec Room Speaker=down
    Mute the Sonos || unmute it => Sonos Arc=unmuted
    Play some Johnny Cash in the master bedroom => Nest Mini=Johnny Cash
    Start the Roborock => Roborock S7=cleaning
    Run the vacuum in the basement => Basement Roomba=cleaning
    Tell the Roomba to return to base => Basement Roomba=docked
    Add wood screws to the Home Depot list => Home Depot=wood screws
    Add creamer to my shopping list => Groceries=creamer
    Mark clean gutters as complete => Honey Do=done clean gutters
    What's the truck battery at? => says=64
    [on] Are the doors locked? => says=locked
    Run the leaving home script => Leaving Home=run
    Turn on the game day scene => Game Day=run
    Turn on the chandelier || turn it off => Chandelier=off
    Turn on the porch light || and the chandelier too => Porch Light, Chandelier=on
    I left the pool pump on all night => nothing
    Who won the game last night? => nothing
