language: en
tools:
  - name: enableFeature
    description: Turns a phone feature on.
    parameters:
      feature: {required: true, enum: &f [wifi, bluetooth, airplane mode, hotspot, location, flashlight, dark theme, battery saver, auto rotate, mobile data], x-aliases: {flashlight: [torch], airplane mode: [flight mode]}}
  - name: disableFeature
    description: Turns a phone feature off.
    parameters:
      feature: {required: true, enum: *f}
  - name: setBrightness
    description: Puts the display at an exact brightness.
    parameters:
      level: {type: integer, minimum: 0, maximum: 100, required: true}
  - name: stepBrightness
    description: Makes the display a bit brighter or dimmer.
    parameters:
      brighter: {type: boolean, required: true}
  - name: doNotDisturb
    description: Holds back calls and notifications.
    parameters:
      until: {type: string}
      except: {type: array, items: {type: string}, description: "People who still get through"}
  - name: openApp
    description: Launches an installed app.
    parameters:
      app: {type: string, required: true}
  - name: uninstallApp
    description: Removes an app from the phone.
    parameters:
      app: {type: string, required: true}
  - name: screenshot
    description: Captures the screen as an image.
    parameters: {}
  - name: takePhoto
    description: Shoots a picture with the camera.
    parameters:
      lens: {enum: [front, rear]}
      delaySeconds: {type: integer, minimum: 1, maximum: 30}
  - name: storageReport
    description: Shows used and free space.
    parameters: {}
  - name: webSearch
    description: Searches the web when the user asks to look something up.
    parameters:
      query: {type: string, required: true}
requests:
  plain: |
    zeno i need to get into spotify => openApp(app="spotify")
    i'm done with the hotspot shut it down => disableFeature(feature="hotspot")
    what's eating all my space => storageReport()
    get the torch on => enableFeature(feature="flashlight")
    knock bluetooth off please => disableFeature(feature="bluetooth")
    fire up duolingo => openApp(app="duolingo")
    i don't want tiktok on this phone any more => uninstallApp(app="tiktok")
    grab what's on my screen => screenshot()
    how much room have i got left => storageReport()
    Look up ferry prices to Corfu => webSearch(query="ferry prices to Corfu")
    Take me out of flight mode. => disableFeature(feature="airplane mode")
    I prefer the dark theme => enableFeature(feature="dark theme")
    snap one with the back camera => takePhoto(lens="rear")
    Dim the display a touch. => stepBrightness(brighter=False)
  bare: |
    no interruptions please => doNotDisturb()
    zeno take a picture => takePhoto()
    Do not disturb. => doNotDisturb()
  long: |
    my laptop can't find any network on this train so start the hotspot => enableFeature(feature="hotspot")
    i've just crossed into switzerland and roaming costs a fortune cut my mobile data => disableFeature(feature="mobile data")
    The update wouldn't install last night. Could you see whether the phone is full? => storageReport()
    Nobody will believe this high score, take a screenshot quick! => screenshot()
    we were arguing about it over dinner search the web for oldest living tree => webSearch(query="oldest living tree")
  fragment: |
    location off => disableFeature(feature="location")
    calculator app => openApp(app="calculator")
    Brightness 65 => setBrightness(level=65)
  heard: |
    zeno why fie on => enableFeature(feature="wifi")
    um blue tooth back on => enableFeature(feature="bluetooth")
    open for me the whatsapp please => openApp(app="whatsapp")
    google uh symptoms of shingles => webSearch(query="symptoms of shingles")
    un install candy blast => uninstallApp(app="candy blast")
  implied: |
    selfie time => takePhoto(lens="front")
    the screen keeps flipping sideways make it stop => disableFeature(feature="auto rotate")
    I can't see the screen in this sun. => stepBrightness(brighter=True)
    brightest the screen can go => setBrightness(level=100)
  numbers: |
    screen at three quarters => setBrightness(level=75)
    Give us ten seconds, then take the photo. => takePhoto(delaySeconds=10)
    front camera shot in half a minute => takePhoto(lens="front", delaySeconds=30)
  time: |
    hold my notifications till half past three => doNotDisturb(until="half past three")
  list: |
    silence everyone but mum and adaeze => doNotDisturb(except=["mum", "adaeze"])
    DND until 7am, though let Piotr, Hana and the nursery through => doNotDisturb(until="7am", except=["Piotr", "Hana", "nursery"])
  several: |
    wifi and location both off => disableFeature(feature="wifi"); disableFeature(feature="location")
    battery saver on and brightness to twenty => enableFeature(feature="battery saver"); setBrightness(level=20)
    Screenshot this and open Signal. => screenshot(); openApp(app="Signal")
    turn the wifi off and on again => disableFeature(feature="wifi"); enableFeature(feature="wifi")
    Remove Vinted and Depop, then check my storage => uninstallApp(app="Vinted"); uninstallApp(app="Depop"); storageReport()
  correction: |
    open maps i mean waze => openApp(app="waze")
  missing: |
    get rid of an app for me => uninstallApp(app=...) || solitaire => uninstallApp(app="solitaire")
    Can you search for something? => webSearch(query=...)
  follow_up: |
    i need the flashlight => enableFeature(feature="flashlight") || okay off now => disableFeature(feature="flashlight")
  context: |
    uninstall this thing @{foreground_app: Coupon Owl} => uninstallApp(app="Coupon Owl")
  near_miss: |
    is my bluetooth on at the moment => none
    change the hotspot password => none
    Update all my apps. => none
    open the garage door => none
  off_topic: |
    add rice to the shopping list => none
  absent: |
    switch on nfc => none
    Turn off haptic feedback. => none
  negated: |
    don't switch my data off => none
  mention: |
    i had it in airplane mode the whole holiday => none
  out_of_range: |
    take the picture after ninety seconds => none
