language: fr
tools:
  - name: precondition
    description: Warm or cool the cabin before a drive.
    parameters:
      temp_c: {type: number, minimum: 16, maximum: 28}
      departure: {type: string}
      defrost: {type: boolean}
      heated_wheel: {type: boolean}
  - name: doors
    description: Central locking.
    parameters:
      state: {enum: [locked, unlocked], required: true}
  - name: open_part
    description: Open a part of the car.
    parameters: &p
      part: {enum: [boot, bonnet, sunroof, charge flap, windows], required: true}
  - name: close_part
    description: Close a part of the car.
    parameters: *p
  - name: charge_limit
    description: Level at which charging ends.
    parameters:
      percent: {type: integer, minimum: 50, maximum: 100, required: true}
  - name: find_charger
    description: Search public charge points.
    parameters:
      around: {type: string}
      min_kw: {type: integer}
      free_of_charge: {type: boolean}
      amenities: {type: array, items: {enum: [toilets, restaurant, shop, playground]}}
  - name: route
    description: Navigate somewhere.
    parameters:
      destination: {type: string, required: true}
      stopover: {type: string}
      preference: {enum: [fastest, economical, no tolls, scenic]}
  - name: car_info
    description: Read a figure from the car.
    parameters:
      item: {enum: [battery, range, tyres, mileage, location], required: true}
  - name: signal
    description: Make the car noticeable.
    parameters:
      how: {enum: [horn, headlight flash], required: true}
  - name: drive_mode
    description: Select driving behaviour.
    parameters:
      mode: {enum: [eco, comfort, sport, snow], required: true}
  - name: book_workshop
    description: Book the car into the workshop.
    parameters:
      job: {enum: [annual service, tyre change, windscreen, bodywork]}
      date: {type: string, format: date}
      courtesy_car: {type: boolean}
requests:
  plain: |
    Préchauffe l'habitacle à 21 => precondition(temp_c=21)
    Verrouille-moi la bagnole => doors(state="locked")
    Ouvre le coffre => open_part(part="boot")
    Refermez le toit ouvrant => close_part(part="sunroof")
    Limite la recharge à 80 % => charge_limit(percent=80)
    Y a-t-il une borne gratuite vers Vierzon ? => find_charger(around="Vierzon", free_of_charge=True)
    Emmène-moi à Étretat en passant par Honfleur => route(destination="Étretat", stopover="Honfleur")
    Je peux encore faire combien de kilomètres ? => car_info(item="range")
    Donne un coup de klaxon => signal(how="horn")
    Passe en sport => drive_mode(mode="sport")
    Prends rendez-vous pour la révision avec un véhicule de prêt => book_workshop(job="annual service", courtesy_car=True)
    Je ne veux pas payer de péage, guide-moi jusqu'à Millau => route(destination="Millau", preference="no tolls")
    Dégivre et chauffe le volant => precondition(defrost=True, heated_wheel=True)
  bare: |
    lance le préconditionnement => precondition()
    où est-ce que je peux recharger => find_charger()
    il me faut un créneau à l'atelier => book_workshop()
  long: |
    Ma fille a oublié son cartable sur la banquette et je suis au quatrième, déverrouille les portières => doors(state="unlocked")
    Ça fait un quart d'heure que je tourne dans ce parking, fais un appel de phares => signal(how="headlight flash")
    Un gravillon m'a fait un bel impact sur le pare-brise hier, réserve-moi l'atelier => book_workshop(job="windscreen")
    L'orage arrive et je crois que j'ai tout laissé ouvert, remonte les vitres => close_part(part="windows")
  fragment: |
    niveau batterie => car_info(item="battery")
    ouvrir trappe de charge => open_part(part="charge flap")
    conduite éco => drive_mode(mode="eco")
    direction gare de Massy => route(destination="gare de Massy")
    pression pneus => car_info(item="tyres")
  heard: |
    euh ouvre le capo => open_part(part="bonnet")
    une borne d'au moins cent cinquante kilowatts => find_charger(min_kw=150)
    arrête la charge à nonante pour cent => charge_limit(percent=90)
    bon on va à saint malo au plus vite => route(destination="saint malo", preference="fastest")
    elle a combien au conteur => car_info(item="mileage")
  implied: |
    où est-ce que je me suis garé ? => car_info(item="location")
    la route est toute blanche et ça patine => drive_mode(mode="snow")
    va à Cassis par les jolis paysages => route(destination="Cassis", preference="scenic")
  numbers: |
    plafonne la batterie aux trois quarts => charge_limit(percent=75)
    dix-neuf et demi dans la voiture => precondition(temp_c=19.5)
  time: |
    je pars demain à 7 h 40, prépare l'habitacle => precondition(departure="demain à 7 h 40")
    changement de pneus le 6 novembre 2026 => book_workshop(job="tyre change", date="2026-11-06")
  list: |
    une borne avec des toilettes et un resto => find_charger(amenities=["toilets", "restaurant"])
    recharge près de Beaune, avec aire de jeux et boutique => find_charger(around="Beaune", amenities=["playground", "shop"])
  several: |
    ferme le coffre et verrouille => close_part(part="boot"); doors(state="locked")
    batterie et autonomie ? => car_info(item="battery"); car_info(item="range")
    mode confort et itinéraire pour Gand => drive_mode(mode="comfort"); route(destination="Gand")
    klaxonne et fais clignoter les phares => signal(how="horn"); signal(how="headlight flash")
  correction: |
    ouvre les fenêtres, non, juste le toit => open_part(part="sunroof")
  missing: |
    modifie la limite de charge => charge_limit(percent=...) || soixante-dix => charge_limit(percent=70)
    calcule le trajet le plus économe => route(destination=..., preference="economical")
  follow_up: |
    des bornes à Troyes => find_charger(around="Troyes") || 50 kW minimum => find_charger(around="Troyes", min_kw=50)
  context: |
    conduis-moi là-bas @{selected_place: Aire de Jugy} => route(destination="Aire de Jugy")
  near_miss: |
    gare-toi toute seule => none
    combien m'a coûté la dernière recharge => none
    annule mon rendez-vous à l'atelier => none
    mets les essuie-glaces => none
  off_topic: |
    ajoute du comté aux courses => none
  absent: |
    ouvre la boîte à gants => none
    passe en mode tout-terrain => none
  negated: |
    ne klaxonne pas, il est minuit => none
  mention: |
    mon ancienne Clio n'avait pas de toit ouvrant => none
  out_of_range: |
    limite de charge à 20 % => none
