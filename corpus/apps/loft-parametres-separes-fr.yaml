language: fr
tools:
  - name: controlDevices
    description: Apply an action to a class of devices, optionally in one place.
    parameters:
      deviceClass: &k {enum: [light, fan, plug, speaker, blind, window, lock], required: true}
      action: {enum: [switchOn, switchOff, open, close, lock, unlock], required: true}
      place: &p {enum: [atelier, coin nuit, kitchenette, douche, terrasse, palier]}
  - name: setPercentage
    description: Brightness, fan speed, volume or opening as a percentage.
    parameters:
      deviceClass: *k
      percent: {type: integer, minimum: 0, maximum: 100, required: true}
      place: *p
  - name: queryDevices
    description: Ask what state devices are in.
    parameters: {deviceClass: *k, place: *p}
  - name: setWhiteTone
    description: Colour temperature of the lights.
    parameters:
      kelvin: {type: integer, minimum: 2200, maximum: 6500, required: true}
      place: *p
  - name: setClimate
    description: Reversible air conditioning.
    parameters:
      mode: {enum: [heating, cooling, drying, "off"]}
      degrees: {type: number, minimum: 16, maximum: 30}
  - name: readAir
    description: Indoor air measurements.
    parameters:
      metric: {enum: [temperature, humidity, co2, particles]}
      place: *p
  - name: sunriseAlarm
    description: Wake the user with light.
    parameters:
      time: {type: string, required: true}
      days: {type: array, items: {enum: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}}
  - name: waterPlants
    description: Run the drip feed.
    parameters:
      plant: {type: string}
      millilitres: {type: integer}
requests:
  plain: |
    Allume les spots de l'atelier => controlDevices(deviceClass="light", action="switchOn", place="atelier")
    Coupe les prises de la kitchenette => controlDevices(deviceClass="plug", action="switchOff", place="kitchenette")
    Tu ouvres la fenêtre de la douche ? => controlDevices(deviceClass="window", action="open", place="douche")
    Ferme à clé côté palier => controlDevices(deviceClass="lock", action="lock", place="palier")
    Mets le ventilateur du coin nuit à 40 % => setPercentage(deviceClass="fan", percent=40, place="coin nuit")
    Les stores de l'atelier sont baissés ? => queryDevices(deviceClass="blind", place="atelier")
    Règle l'éclairage sur 2700 kelvins => setWhiteTone(kelvin=2700)
    Passe la clim en froid à 24 => setClimate(mode="cooling", degrees=24)
    Quel est le taux d'humidité dans la douche ? => readAir(metric="humidity", place="douche")
    Arrose-moi le ficus => waterPlants(plant="ficus")
    Merci d'éteindre l'enceinte de la terrasse => controlDevices(deviceClass="speaker", action="switchOff", place="terrasse")
    Arrêter la climatisation => setClimate(mode="off")
    Ne laisse aucune lumière allumée => controlDevices(deviceClass="light", action="switchOff")
  bare: |
    l'air est comment ici ? => readAir()
    arrose les plantes => waterPlants()
    remonte les stores => controlDevices(deviceClass="blind", action="open")
    une fenêtre est ouverte ? => queryDevices(deviceClass="window")
  long: |
    Je dois vérifier les couleurs d'une toile avant de la livrer, passe l'atelier à 5500 K => setWhiteTone(kelvin=5500, place="atelier")
    J'ai poncé tout l'après-midi et ça me gratte la gorge, on en est où des particules fines ? => readAir(metric="particles")
    Mon frère vient récupérer son vélo et il n'a pas le double, déverrouille le palier => controlDevices(deviceClass="lock", action="unlock", place="palier")
    Je crois que j'ai laissé le fer à souder branché, la prise de l'atelier est sous tension ? => queryDevices(deviceClass="plug", place="atelier")
  fragment: |
    enceinte 15 => setPercentage(deviceClass="speaker", percent=15)
    ventilo atelier on => controlDevices(deviceClass="fan", action="switchOn", place="atelier")
    CO2 coin nuit => readAir(metric="co2", place="coin nuit")
    mode chauffage => setClimate(mode="heating")
    fermer fenêtres => controlDevices(deviceClass="window", action="close")
  heard: |
    euh lumière de la kitch nette à huitante pour cent => setPercentage(deviceClass="light", percent=80, place="kitchenette")
    baisse le store du coin nuis => controlDevices(deviceClass="blind", action="close", place="coin nuit")
    du coup la clim à vingt deux => setClimate(degrees=22)
    donne deux cents millilitres au basilic => waterPlants(plant="basilic", millilitres=200)
    c'est allumé sur la terasse la lumière => queryDevices(deviceClass="light", place="terrasse")
  implied: |
    il fait nuit noire sur le palier => controlDevices(deviceClass="light", action="switchOn", place="palier")
    le citronnier a soif => waterPlants(plant="citronnier")
    assèche-moi cet air => setClimate(mode="drying")
    le blanc le plus chaud possible => setWhiteTone(kelvin=2200)
  numbers: |
    un demi-litre pour les tomates => waterPlants(plant="tomates", millilitres=500)
    stores de la terrasse ouverts au quart => setPercentage(deviceClass="blind", percent=25, place="terrasse")
    15 cl d'eau à l'orchidée => waterPlants(plant="orchidée", millilitres=150)
  time: |
    réveille-moi en douceur à sept heures moins dix => sunriseAlarm(time="sept heures moins dix")
    simulateur d'aube à 6h45 => sunriseAlarm(time="6h45")
  list: |
    réveil lumineux à 9h30 le week-end => sunriseAlarm(time="9h30", days=["Saturday", "Sunday"])
    lundi et jeudi, lever à 5 h => sunriseAlarm(time="5 h", days=["Monday", "Thursday"])
  several: |
    éteins la lumière et le ventilateur dans la douche => controlDevices(deviceClass="light", action="switchOff", place="douche"); controlDevices(deviceClass="fan", action="switchOff", place="douche")
    coupe la clim et ouvre les fenêtres => setClimate(mode="off"); controlDevices(deviceClass="window", action="open")
    lumière du coin nuit à 10 % et 2400 K => setPercentage(deviceClass="light", percent=10, place="coin nuit"); setWhiteTone(kelvin=2400, place="coin nuit")
    arrose la menthe et le thym => waterPlants(plant="menthe"); waterPlants(plant="thym")
  correction: |
    chauffe à 23, non 21,5 ça suffira => setClimate(mode="heating", degrees=21.5)
  missing: |
    programme un réveil pour le mardi => sunriseAlarm(time=..., days=["Tuesday"]) || huit heures => sunriseAlarm(time="huit heures", days=["Tuesday"])
    règle la vitesse du ventilateur => setPercentage(deviceClass="fan", percent=...)
  follow_up: |
    la serrure de la terrasse est fermée ? => queryDevices(deviceClass="lock", place="terrasse") || verrouille-la => controlDevices(deviceClass="lock", action="lock", place="terrasse")
  context: |
    combien de degrés là où je suis @{place: atelier} => readAir(metric="temperature", place="atelier")
  near_miss: |
    mets du reggae sur l'enceinte => none
    supprime le réveil de demain => none
    pourquoi mon ficus perd ses feuilles => none
    éclaire l'atelier en vert => none
  off_topic: |
    réserve un padel pour ce soir => none
  absent: |
    allume la lumière du cellier => none
    quel est le taux de radon => none
  negated: |
    n'arrose pas le cactus => none
  mention: |
    l'ancien locataire laissait tout allumé => none
  out_of_range: |
    lumière à 12000 kelvins => none
