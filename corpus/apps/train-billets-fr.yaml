language: fr
tools:
  - name: search_trains
    description: Look up timetables and fares without buying.
    parameters:
      origin: {type: string}
      destination: {type: string}
      day: {type: string}
      after: {type: string, description: "Earliest departure time"}
      direct: {type: boolean}
      bike: {type: boolean, description: "Travelling with a bicycle"}
      max_price: {type: number}
  - name: book_train
    description: Buy seats on a train, given its number.
    parameters:
      train: {type: string, required: true}
      travel_class: {enum: [first, second]}
      party: {type: object, properties: {adults: {type: integer}, children: {type: integer}}}
  - name: cancel_booking
    description: Cancel a ticket for a refund.
    parameters:
      reference: {type: string, required: true}
  - name: change_seat
    description: Move to another seat on the next trip.
    parameters:
      position: {enum: [window, aisle]}
      deck: {enum: [upper, lower]}
      coach: {type: integer, minimum: 1, maximum: 20}
  - name: live_status
    description: Delay and platform of a train.
    parameters:
      train: {type: string, required: true}
  - name: my_tickets
    description: Show the user's tickets.
    parameters:
      period: {enum: [upcoming, past]}
  - name: report_lost_item
    description: Declare something left on board.
    parameters:
      item: {type: string, required: true}
      train: {type: string}
  - name: buy_railcard
    description: Purchase a discount card.
    parameters:
      card: {enum: [youth, senior, family, weekend], required: true}
requests:
  plain: |
    Comment rejoindre Lausanne depuis Mâcon ? => search_trains(origin="Mâcon", destination="Lausanne")
    Mes lunettes de soleil sont restées sur la tablette du train => report_lost_item(item="lunettes de soleil")
    Prenez-moi une place dans le 9264 => book_train(train="9264")
    Je ne pars plus, fais sauter la résa LM20VC => cancel_booking(reference="LM20VC")
    Peut-on me replacer en voiture 7 ? => change_seat(coach=7)
    Quels trains vont de Nantes à Angers ? => search_trains(origin="Nantes", destination="Angers")
    Je cherche un trajet pour Colmar au départ de Dijon => search_trains(origin="Dijon", destination="Colmar")
    Réserve-moi le 6614 en première => book_train(train="6614", travel_class="first")
    Annulez le dossier QXTRPL => cancel_booking(reference="QXTRPL")
    J'aimerais mieux être côté couloir => change_seat(position="aisle")
    Le 8371 est à l'heure ? => live_status(train="8371")
    Montre mes anciens voyages => my_tickets(period="past")
    J'ai oublié mon écharpe verte dans le 5102 => report_lost_item(item="écharpe verte", train="5102")
    Je veux acheter la carte jeune => buy_railcard(card="youth")
    il part de quelle voie le 17756 => live_status(train="17756")
    Un train pour Sète à moins de 40 euros, ça existe ? => search_trains(destination="Sète", max_price=40)
  bare: |
    mes billets => my_tickets()
    je voudrais changer de place => change_seat()
    consulter les horaires => search_trains()
  long: |
    Le mariage de ma cousine est reporté, donc je ne pars plus. Merci de me rembourser le billet HB72KD. => cancel_booking(reference="HB72KD")
    Avec ma cheville dans le plâtre je ne peux pas monter l'escalier, placez-moi en bas => change_seat(deck="lower")
    Bonjour, mon fils pleure depuis qu'on est descendus, il a laissé son lapin en peluche à bord => report_lost_item(item="lapin en peluche")
    Je viens de prendre ma retraite et je compte bien bouger, prenez-moi la carte senior => buy_railcard(card="senior")
  fragment: |
    Lille Arras direct => search_trains(origin="Lille", destination="Arras", direct=True)
    retard 9580 ? => live_status(train="9580")
    prochains voyages => my_tickets(period="upcoming")
  heard: |
    euh un train de brive à limoges demain => search_trains(origin="brive", destination="limoges", day="demain")
    mets moi en voiture quatorze côté fenêtre => change_seat(coach=14, position="window")
    alors je prends le 3645 en seconde classe voilà => book_train(train="3645", travel_class="second")
    achète la carte ouikende => buy_railcard(card="weekend")
  implied: |
    aller à Vannes sans correspondance => search_trains(destination="Vannes", direct=True)
    un train pour Blois où je peux embarquer mon VTT => search_trains(destination="Blois", bike=True)
    trouve-moi un siège contre la vitre à l'étage => change_seat(position="window", deck="upper")
  numbers: |
    Namur Liège pour septante euros maximum => search_trains(origin="Namur", destination="Liège", max_price=70)
    vers Pau, pas plus de 29,90 => search_trains(destination="Pau", max_price=29.9)
  time: |
    départs de Metz vendredi prochain après 17h30 => search_trains(origin="Metz", day="vendredi prochain", after="17h30")
    dimanche à partir de midi, qu'y a-t-il pour La Rochelle ? => search_trains(destination="La Rochelle", day="dimanche", after="midi")
  list: |
    deux adultes et trois enfants sur le 6107 => book_train(train="6107", party={"adults": 2, "children": 3})
    réserver le 2218 pour quatre adultes en 1re => book_train(train="2218", travel_class="first", party={"adults": 4})
  several: |
    annule ZP41MN et réserve le 8820 => cancel_booking(reference="ZP41MN"); book_train(train="8820")
    Tours Poitiers lundi et le retour jeudi => search_trains(origin="Tours", destination="Poitiers", day="lundi"); search_trains(origin="Poitiers", destination="Tours", day="jeudi")
    où en sont le 4410 et le 4418 => live_status(train="4410"); live_status(train="4418")
    prends la carte famille puis affiche mes billets à venir => buy_railcard(card="family"); my_tickets(period="upcoming")
  correction: |
    horaires pour Valence, enfin non, pour Montélimar => search_trains(destination="Montélimar")
  missing: |
    annuler ma réservation => cancel_booking(reference=...) || c'est la TTG58A => cancel_booking(reference="TTG58A")
    j'ai perdu un truc dans le 7731 => report_lost_item(item=..., train="7731")
  follow_up: |
    trains de Caen à Rouen => search_trains(origin="Caen", destination="Rouen") || seulement les directs => search_trains(origin="Caen", destination="Rouen", direct=True)
    le 6920 roule normalement ? => live_status(train="6920") || ok réserve-le => book_train(train="6920")
  context: |
    j'achète celui-là @{train: 8457} => book_train(train="8457")
  near_miss: |
    réserve un hôtel près de la gare de Rennes => none
    résilie ma carte jeune => none
    commande-moi un croque au wagon-bar => none
    un vol pour Ajaccio samedi => none
  off_topic: |
    comment détartrer une bouilloire => none
  absent: |
    achète-moi la carte militaire => none
    le 6614 en classe couchette => none
  negated: |
    n'annule pas le dossier QXTRPL => none
  mention: |
    mon grand-père conduisait le Paris-Granville => none
  out_of_range: |
    place-moi en voiture 34 => none
