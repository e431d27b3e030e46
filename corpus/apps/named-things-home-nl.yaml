language: nl
tools:
  - name: operateDevice
    description: Perform a basic action on a device that the user refers to by name.
    parameters:
      device: {type: string, required: true, description: "The device as the user calls it."}
      action: {enum: [turn_on, turn_off, open, close, lock, unlock], required: true}
      room: {type: string, description: "Only when said separately."}
      delayMinutes: {type: integer, minimum: 1, maximum: 180}
  - name: inspectDevice
    description: Find out the present state of a device.
    parameters:
      device: {type: string, required: true}
      room: {type: string}
  - name: activateScene
    description: Activate a scene by its name.
    parameters:
      scene: {type: string, required: true}
  - name: armAlarm
    description: Arm the intruder alarm.
    parameters:
      profile: {enum: [away, night, perimeter]}
  - name: viewCamera
    description: Bring up a camera feed.
    parameters:
      camera: {enum: [deurbel, achtertuin, carport, kinderkamer]}
  - name: sendMower
    description: Send the robot mower out.
    parameters:
      lawn: {enum: [front, back]}
      edgesOnly: {type: boolean}
  - name: waterPlants
    description: Run the drip irrigation.
    parameters:
      plants: {type: string}
      litres: {type: number}
requests:
  plain: |
    Trek de verduisteringsgordijnen in de logeerkamer dicht => operateDevice(device="verduisteringsgordijnen", action="close", room="logeerkamer")
    heb ik het tuinhuis wel op slot gedaan => inspectDevice(device="tuinhuis")
    De zwembadpomp mag over 25 minuten af. => operateDevice(device="zwembadpomp", action="turn_off", delayMinutes=25)
    schakel over op de sfeer Haardvuur => activateScene(scene="Haardvuur")
    Zet de lavalamp aan => operateDevice(device="lavalamp", action="turn_on")
    Doe de spotjes in de dressing uit => operateDevice(device="spotjes", action="turn_off", room="dressing")
    Kunt u de garagepoort opendoen? => operateDevice(device="garagepoort", action="open")
    Laat het rolgordijn in de veranda neer => operateDevice(device="rolgordijn", action="close", room="veranda")
    Vergrendel de achterdeur => operateDevice(device="achterdeur", action="lock")
    Staat de friteuse nog aan? => inspectDevice(device="friteuse")
    Is het raam in de badkamer toe => inspectDevice(device="raam", room="badkamer")
    Activeer de scène Zondagsontbijt => activateScene(scene="Zondagsontbijt")
    Zet het alarm op de nachtstand => armAlarm(profile="night")
    Toon de camera van de carport => viewCamera(camera="carport")
    Rij het gras vooraan eens af => sendMower(lawn="front")
    Geef de tomaten 4 liter water => waterPlants(plants="tomaten", litres=4)
    haal het tuinpoortje van het slot => operateDevice(device="tuinpoortje", action="unlock")
  bare: |
    alarm inschakelen => armAlarm()
    gras maaien => sendMower()
    planten water geven => waterPlants()
    camerabeeld => viewCamera()
  long: |
    Amai, ik zit al op de ring en ik ben het strijkijzer vergeten. Zet dat rap af. => operateDevice(device="strijkijzer", action="turn_off")
    De poetsvrouw komt zo en ze heeft geen sleutel, ontgrendel de zijdeur voor haar. => operateDevice(device="zijdeur", action="unlock")
    Ik dacht dat ik Lowie hoorde wenen, laat de kinderkamer eens zien => viewCamera(camera="kinderkamer")
    Het is al dagen dertig graden, laat de hortensia's niet verdrogen => waterPlants(plants="hortensia's")
    We vertrekken naar de kust en er blijft niemand thuis, zet het alarm erop. => armAlarm(profile="away")
  fragment: |
    dampkap aan => operateDevice(device="dampkap", action="turn_on")
    lamellen dicht => operateDevice(device="lamellen", action="close")
    schuifdeur op slot => operateDevice(device="schuifdeur", action="lock")
    nachtlampje uit => operateDevice(device="nachtlampje", action="turn_off")
    scène Lezen => activateScene(scene="Lezen")
    status diepvries => inspectDevice(device="diepvries")
  heard: |
    euh steek het licht in de berging eens aan => operateDevice(device="licht", action="turn_on", room="berging")
    sène romantisch diner alstublieft => activateScene(scene="romantisch diner")
    camera achter tuin => viewCamera(camera="achtertuin")
    is de eh jacuzzi aan => inspectDevice(device="jacuzzi")
  implied: |
    Wie staat er aan te bellen? => viewCamera(camera="deurbel")
    De maaier hoeft alleen de kantjes te doen => sendMower(edgesOnly=True)
    De basilicum heeft dorst => waterPlants(plants="basilicum")
    Alarm aan, maar enkel op de buitendeuren en ramen => armAlarm(profile="perimeter")
  numbers: |
    Zet de ventilator over een halfuur uit => operateDevice(device="ventilator", action="turn_off", delayMinutes=30)
    anderhalve liter voor de citroenboom => waterPlants(plants="citroenboom", litres=1.5)
    sauna over twee uur aanzetten => operateDevice(device="sauna", action="turn_on", delayMinutes=120)
    0,75 liter naar de varens => waterPlants(plants="varens", litres=0.75)
  several: |
    luster uit en wandlampjes aan => operateDevice(device="luster", action="turn_off"); operateDevice(device="wandlampjes", action="turn_on")
    Sluit de garagepoort en schakel het alarm in => operateDevice(device="garagepoort", action="close"); armAlarm()
    modem uit en terug aan => operateDevice(device="modem", action="turn_off"); operateDevice(device="modem", action="turn_on")
    Maai achter en geef de courgettes water => sendMower(lawn="back"); waterPlants(plants="courgettes")
    Kijk na of de oven en de kookplaat uit staan => inspectDevice(device="oven"); inspectDevice(device="kookplaat")
  correction: |
    doe de gordijnen open, of nee, alleen de vitrage => operateDevice(device="vitrage", action="open")
  missing: |
    zet iets aan in het bureau => operateDevice(device=..., action="turn_on", room="bureau") || het kacheltje => operateDevice(device="kacheltje", action="turn_on", room="bureau")
    ik wil een scène starten => activateScene(scene=...)
  follow_up: |
    Staat het kattenluik open? => inspectDevice(device="kattenluik") || doe maar dicht => operateDevice(device="kattenluik", action="close")
    rozen 6 liter geven => waterPlants(plants="rozen", litres=6) || de lavendel de helft => waterPlants(plants="lavendel", litres=3)
  context: |
    zet dit uit @{device: luchtreiniger} => operateDevice(device="luchtreiniger", action="turn_off")
  near_miss: |
    Maak de spotjes blauw => none
    Wis de camerabeelden van gisteren => none
    Wanneer moet ik de rozen snoeien? => none
    Hernoem de scène Lezen naar Studeren => none
  off_topic: |
    bestel een taxi naar Zaventem => none
  absent: |
    toon de camera in de keuken => none
  negated: |
    Vandaag niet maaien, er zit een egel => none
    het alarm nog niet opzetten => none
  mention: |
    Onze vorige garagepoort moest je met de hand opendoen => none
  out_of_range: |
    Zet de boiler over 500 minuten aan => none
