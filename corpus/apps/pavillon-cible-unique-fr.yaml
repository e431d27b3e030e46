language: fr
closing: true
tools:
  - name: TurnOn
    description: Powers a device, or the lights of a room or floor.
    parameters:
      target: &t {enum: [salon, cuisine, chambre de Léa, salle de bains, couloir, rez-de-chaussée, étage, cafetière, télévision, guirlande, sèche-serviettes], required: true}
  - name: TurnOff
    description: Cuts a device, or the lights of a room or floor.
    parameters: {target: *t}
  - name: GetState
    description: Tells whether a target is currently on or off.
    parameters: {target: *t}
  - name: OpenCover
    description: Opens a shutter, gate or garage door.
    parameters:
      cover: &c {enum: [volet salon, volet cuisine, volet chambre, portail, porte de garage], required: true}
  - name: CloseCover
    description: Closes a shutter, gate or garage door.
    parameters: {cover: *c}
  - name: Broadcast
    description: Speaks a message on every speaker.
    parameters:
      message: {type: string, required: true}
  - name: StartMower
    description: Sends the robot mower out.
    parameters:
      minutes: {type: integer, minimum: 10, maximum: 180}
      heightCm: {type: number, minimum: 2, maximum: 8, description: "Cutting height"}
  - name: DockMower
    description: Sends the robot mower back to its base.
    parameters: {}
requests:
  plain: |
    Branche le sèche-serviettes, je vais me doucher => TurnOn(target="sèche-serviettes")
    Préviens tout le monde que le taxi est là => Broadcast(message="le taxi est là")
    Est-ce que l'étage est bien éteint ? => GetState(target="étage")
    Tu veux bien lever la porte du garage => OpenCover(cover="porte de garage")
    Plus besoin de lumière dans le couloir => TurnOff(target="couloir")
    Allume la guirlande => TurnOn(target="guirlande")
    Tu peux couper le sèche-serviettes ? => TurnOff(target="sèche-serviettes")
    La cafetière est restée allumée ? => GetState(target="cafetière")
    Ouvre-moi le portail => OpenCover(cover="portail")
    Veuillez fermer le garage. => CloseCover(cover="porte de garage")
    Annonce que le gratin est servi => Broadcast(message="le gratin est servi")
    Éteindre le rez-de-chaussée => TurnOff(target="rez-de-chaussée")
    remonte le volet de la cuisine => OpenCover(cover="volet cuisine")
    Fais rentrer la tondeuse => DockMower()
    y a de la lumière chez Léa ? => GetState(target="chambre de Léa")
    Tonds pendant 40 minutes => StartMower(minutes=40)
    Ne laisse pas le portail ouvert => CloseCover(cover="portail")
  bare: |
    lance la tondeuse => StartMower()
    Il faudrait tondre la pelouse => StartMower()
    tondeuse à la base => DockMower()
  long: |
    Je suis déjà sous la couette et j'ai la flemme de redescendre, éteins la cuisine s'il te plaît => TurnOff(target="cuisine")
    Le livreur de granulés attend dans la rue avec son camion. Tu lui ouvres le portail ? => OpenCover(cover="portail")
    On est partis en catastrophe ce matin, dis-moi si le sèche-serviettes marche encore => GetState(target="sèche-serviettes")
    Les enfants veulent jouer au foot dans le jardin, renvoie le robot de tonte à sa station => DockMower()
  fragment: |
    télé off => TurnOff(target="télévision")
    allumer couloir => TurnOn(target="couloir")
    fermeture volet chambre => CloseCover(cover="volet chambre")
    état guirlande => GetState(target="guirlande")
    annonce : on part => Broadcast(message="on part")
  heard: |
    euh et teint la salle de bain => TurnOff(target="salle de bains")
    baisse le volé du salon => CloseCover(cover="volet salon")
    allume la chambre de léah stp => TurnOn(target="chambre de Léa")
    ben dis à tout le monde mamie est arrivée => Broadcast(message="mamie est arrivée")
  implied: |
    On n'y voit rien dans le couloir => TurnOn(target="couloir")
    éteins les lumières là-haut => TurnOff(target="étage")
    mets la machine à café en route => TurnOn(target="cafetière")
    tonds le plus ras possible => StartMower(heightCm=2)
  numbers: |
    tonte à 4,5 cm => StartMower(heightCm=4.5)
    fais tondre une heure et quart => StartMower(minutes=75)
    deux heures de tonte à trente-cinq millimètres => StartMower(minutes=120, heightCm=3.5)
  several: |
    Éteins la téloche et le salon => TurnOff(target="télévision"); TurnOff(target="salon")
    ouvre le garage puis le portail => OpenCover(cover="porte de garage"); OpenCover(cover="portail")
    ferme tous les volets sauf celui de la cuisine => CloseCover(cover="volet salon"); CloseCover(cover="volet chambre")
    coupe la guirlande et rallume-la => TurnOff(target="guirlande"); TurnOn(target="guirlande")
    allume l'étage et annonce debout les marmottes => TurnOn(target="étage"); Broadcast(message="debout les marmottes")
  correction: |
    ouvre le volet du salon, non pardon, celui de la chambre => OpenCover(cover="volet chambre")
  missing: |
    fais une annonce => Broadcast(message=...) || le bain est prêt => Broadcast(message="le bain est prêt")
    allume-moi ça => TurnOn(target=...)
  follow_up: |
    la télé est allumée ? => GetState(target="télévision") || éteins-la alors => TurnOff(target="télévision")
    allume en bas => TurnOn(target="rez-de-chaussée") || et l'étage aussi => TurnOn(target="étage")
  context: |
    éteins ici @{room: cuisine} => TurnOff(target="cuisine")
  near_miss: |
    mets le salon en bleu => none
    monte le son de la télé => none
    la tondeuse a combien de batterie ? => none
    commande des filtres pour la cafetière => none
  off_topic: |
    c'est quoi la capitale du Laos => none
  absent: |
    allume la chambre de Hugo => none
    éteins le sèche-linge => none
    ouvre le volet du bureau => none
  negated: |
    N'ouvre surtout pas le portail => none
  mention: |
    Le voisin a tondu tout le dimanche => none
  out_of_range: |
    tonds à 15 centimètres => none
