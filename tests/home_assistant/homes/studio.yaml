rooms:
  Main Room: |
    light Aurora: color
    light Desk Lamp
    light Hue Go: color
    media_player HomePod: paused, muted
    cover Roller Blind
    fan Dyson
    sensor.humidity Humidity: 52, %
  Kitchenette: |
    light Kitchenette
    switch Coffee Maker
    switch Rice Cooker
  Shower Room: |
    light Spot 1
    light Spot 2
    light Spot 3
  Balcony: |
    light Fairy Lights: plain
    cover.awning Awning
  nowhere: |
    todo To-do: Pay rent, Water the basil
    weather Home
    scene Focus
tasks:
  en: |
    Aurora on => Aurora=on
    Set Aurora to 40 percent => Aurora=40
    could you make the hue go orange => Hue Go=orange
    i'd like the desk lamp off => Desk Lamp=off
    Light up the kitchenette => Kitchenette=on
    Turn off the kitchenette light => Kitchenette=off
    turn on the spots => Spot 1, Spot 2, Spot 3=on
    Turn spot three off => Spot 3=off
    Lights in the shower room to 20% => Spot 1, Spot 2, Spot 3=20
    Dim the lights @Shower Room => Spot 1, Spot 2, Spot 3=down
    Turn off all the lights => Aurora, Desk Lamp, Hue Go, Kitchenette, Spot 1, Spot 2, Spot 3, Fairy Lights=off
    all lights on but not the shower room => Aurora, Desk Lamp, Hue Go, Kitchenette, Fairy Lights=on
    Turn on the fairy lights on the balcony => Fairy Lights=on
    Start the coffee maker => Coffee Maker=on
    The rice is done so switch the rice cooker off => Rice Cooker=off
    Turn on the coffee maker and the desk lamp => Coffee Maker, Desk Lamp=on
    Turn on the toaster => nothing
    Turn on the fan => Dyson=on
    Set the Dyson to 90 => Dyson=90
    Speed up the fan => Dyson=up
    Stop the fan => Dyson=off
    Open the blind => Roller Blind=open
    Roll the blind down => Roller Blind=closed
    Open the awning to 30% => Awning=30
    Unpause => HomePod=playing
    Play the music => HomePod=playing
    Unmute the speaker => HomePod=unmuted
    Volume to 15 percent => HomePod=15
    Raise the volume by 10 percent => HomePod=43
    Add book a haircut to my to-do list => To-do=book a haircut
    I've paid the rent, check off pay rent => To-do=done pay rent
    Delete water the basil from my tasks => To-do=!water the basil
    What's the humidity? => says=52
    Is it raining? => says=rainy
    Is the coffee maker on? => says=off
    Set a noodle timer for four minutes @Kitchenette => timers=noodle; timers=4 min
    Focus => Focus=run
    Lock the door => nothing
    Turn on the desk lamp, no wait, the Hue Go => Hue Go=on
    My sister has a Dyson too => nothing
  es: |
    Enciende la Desk Lamp => Desk Lamp=on
    Apaga las luces @Shower Room => Spot 1, Spot 2, Spot 3=off
    Enciende el ventilador => Dyson=on
    Sube el volumen => HomePod=up
  fr: |
    Allume les lumières ici @Balcony => Fairy Lights=on
    Ferme le store => Roller Blind=closed
    Mets un minuteur de cinq minutes @Kitchenette => timers=5 min
  it: |
    Spegni il ventilatore => Dyson=off
    Metti Aurora al 70 per cento => Aurora=70
  nl: |
    Zet de ventilator aan => Dyson=on
    Doe het licht uit @Kitchenette => Kitchenette=off
