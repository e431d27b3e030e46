language: nl
tools:
  - name: timers.start
    description: Start a countdown.
    parameters:
      duration_seconds: {type: integer, required: true}
      label: {type: string}
  - name: timers.pause
    description: Hold a countdown.
    parameters: &l
      label: {type: string, description: "Which timer, when the user says."}
  - name: timers.resume
    description: Let a held countdown run on.
    parameters: *l
  - name: timers.delete
    description: Throw a countdown away.
    parameters: *l
  - name: timers.remaining
    description: Time left on a countdown.
    parameters: *l
  - name: lists.add
    description: Write things on a list.
    parameters:
      items: {type: array, items: {type: string}, required: true}
      list: &s {enum: [boodschappen, markt, klusjes, cadeaus, vakantie], description: "Omit unless named."}
  - name: lists.remove
    description: Strike one thing from a list.
    parameters:
      item: {type: string, required: true}
      list: *s
  - name: lists.read
    description: Read out a list.
    parameters:
      list: *s
  - name: chores.assign
    description: Give a family member a chore.
    parameters:
      chore: {type: string, required: true}
      person: {enum: [mama, papa, Fleur, Ilias, Noor], required: true}
      day: {type: string}
  - name: intercom.send
    description: Speak a message in the house.
    parameters:
      message: {type: string, required: true}
      room: {enum: [keuken, speelkamer, zolder, tuinhuis]}
  - name: wake.set
    description: Set a wake-up alarm.
    parameters:
      at: {type: string, pattern: "^\\d{2}:\\d{2}$", required: true, description: "HH:MM, 24 hours"}
      days: {type: array, items: {enum: [mon, tue, wed, thu, fri, sat, sun]}}
  - name: lights.all
    description: All the lights in the house on or off.
    parameters:
      lit: {type: boolean, required: true}
requests:
  plain: |
    De batterijen heb ik al, streep maar af => lists.remove(item="batterijen")
    Laat in de keuken horen: de hond moet nog uit => intercom.send(message="de hond moet nog uit", room="keuken")
    Mama is woensdag aan de beurt voor koken => chores.assign(chore="koken", person="mama", day="woensdag")
    hoeveel minuten staan er nog op de kookwekker => timers.remaining()
    Zet een timer van 10 minuten voor de aardappels => timers.start(duration_seconds=600, label="aardappels")
    Pauzeer de timer van het huiswerk => timers.pause(label="huiswerk")
    Laat de timer voor de cake weer doorlopen => timers.resume(label="cake")
    Gooi de timer van de thee weg => timers.delete(label="thee")
    Hoelang moet de lasagne nog? => timers.remaining(label="lasagne")
    Schrijf kibbeling op de marktlijst => lists.add(items=["kibbeling"], list="markt")
    Streep wasmiddel door bij de boodschappen => lists.remove(item="wasmiddel", list="boodschappen")
    Lees de klusjeslijst voor => lists.read(list="klusjes")
    Geef Ilias de taak vaatwasser uitruimen => chores.assign(chore="vaatwasser uitruimen", person="Ilias")
    Zeg op zolder: muziek zachter alsjeblieft => intercom.send(message="muziek zachter alsjeblieft", room="zolder")
    Doe alle lampen maar uit => lights.all(lit=False)
    welke cadeaus staan er op de lijst => lists.read(list="cadeaus")
  bare: |
    timer pauzeren => timers.pause()
    timer hervatten => timers.resume()
    hoelang nog => timers.remaining()
    lijstje voorlezen => lists.read()
    timer annuleren => timers.delete()
  long: |
    Vorig jaar stonden we in Frankrijk zonder, dus niet vergeten: muggenspray op de vakantielijst. => lists.add(items=["muggenspray"], list="vakantie")
    De buurvrouw heeft net een hele zak appels gebracht, dus appels kunnen van de lijst af => lists.remove(item="appels")
    Ik heb de pizza er al uit gehaald want hij werd zwart, die timer is niet meer nodig. => timers.delete(label="pizza")
    Ze horen me weer eens niet. Roep in de speelkamer even om: jassen aan, we gaan => intercom.send(message="jassen aan, we gaan", room="speelkamer")
  fragment: |
    timer 45 seconden => timers.start(duration_seconds=45)
    lichten aan => lights.all(lit=True)
    drop erbij => lists.add(items=["drop"])
    kaas afvinken => lists.remove(item="kaas")
    Noor: konijn voeren => chores.assign(chore="konijn voeren", person="Noor")
  heard: |
    eh taimer vijf minuten voor de eitjes => timers.start(duration_seconds=300, label="eitjes")
    zet uhm beschuit bij de bood schappen => lists.add(items=["beschuit"], list="boodschappen")
    roep om oma is er => intercom.send(message="oma is er")
    wat moeten we op de mart halen => lists.read(list="markt")
  implied: |
    We hebben geen vuilniszakken meer => lists.add(items=["vuilniszakken"])
    Wat is het hier donker in huis => lights.all(lit=True)
    Zijn de spruitjes al bijna klaar? => timers.remaining(label="spruitjes")
  numbers: |
    tel tweeënhalve minuut af => timers.start(duration_seconds=150)
    een kwartier schermtijd aftellen => timers.start(duration_seconds=900, label="schermtijd")
    timer op een half uur => timers.start(duration_seconds=1800)
  time: |
    Maak me 's ochtends om half acht wakker => wake.set(at="07:30")
    wekker om vijf voor half zeven 's morgens => wake.set(at="06:25")
    Papa moet zaterdag gras maaien => chores.assign(chore="gras maaien", person="papa", day="zaterdag")
  list: |
    andijvie, spekjes en rookworst op de boodschappenlijst => lists.add(items=["andijvie", "spekjes", "rookworst"], list="boodschappen")
    Wek me elke dinsdag en vrijdag om 6.45 => wake.set(at="06:45", days=["tue", "fri"])
    bij de klusjes: dakgoot leeghalen en band plakken => lists.add(items=["dakgoot leeghalen", "band plakken"], list="klusjes")
  several: |
    rijst 12 minuten, vis 4 minuten => timers.start(duration_seconds=720, label="rijst"); timers.start(duration_seconds=240, label="vis")
    Haal cola van de lijst en zet er appelsap op => lists.remove(item="cola"); lists.add(items=["appelsap"])
    licht uit en wekker op 7 uur 's ochtends => lights.all(lit=False); wake.set(at="07:00")
    Fleur moet afwassen en mama afdrogen => chores.assign(chore="afwassen", person="Fleur"); chores.assign(chore="afdrogen", person="mama")
  correction: |
    timer niet wissen, alleen even stilzetten => timers.pause()
    drie minuten aftellen, nee, zes => timers.start(duration_seconds=360)
  missing: |
    Ik heb een taak voor Fleur => chores.assign(chore=..., person="Fleur") || oud papier wegbrengen => chores.assign(chore="oud papier wegbrengen", person="Fleur")
    bericht naar het tuinhuis => intercom.send(message=..., room="tuinhuis")
  follow_up: |
    zet de timer van het deeg op pauze => timers.pause(label="deeg") || oké, laat maar weer lopen => timers.resume(label="deeg")
    legpuzzel op de cadeaulijst => lists.add(items=["legpuzzel"], list="cadeaus") || en een sjaal => lists.add(items=["sjaal"], list="cadeaus")
  context: |
    zet zwembandjes op deze lijst @{open_list: vakantie} => lists.add(items=["zwembandjes"], list="vakantie")
  near_miss: |
    Dim de lampen een beetje => none
    Print het boodschappenlijstje uit => none
    Hoe laat staat mijn wekker? => none
    verwarming op zolder aan => none
  off_topic: |
    wat is de hoofdstad van Suriname => none
  absent: |
    Geef opa de taak hond uitlaten => none
    lees de verjaardagenlijst voor => none
  negated: |
    Zet voor morgen maar geen wekker => none
  mention: |
    Ilias heeft gisteren uit zichzelf de tafel gedekt => none
