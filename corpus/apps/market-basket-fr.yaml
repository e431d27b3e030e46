language: fr
tools:
  - name: addToList
    description: Write one product on the market list.
    parameters:
      product: {type: string, required: true}
      pieces: {type: integer, minimum: 1, maximum: 99}
      grams: {type: integer}
  - name: strikeFromList
    description: Cross one product off the list.
    parameters:
      product: {type: string, required: true}
  - name: readList
    description: Read the list aloud.
    parameters: {}
  - name: emptyList
    description: Delete everything on the list.
    parameters: {}
  - name: callStall
    description: Phone a stallholder.
    parameters: &s
      stall: {enum: [Thibault, Renaud, Gauthier, Benoît], required: true}
  - name: followStall
    description: Subscribe to a stallholder's offers.
    parameters: *s
  - name: unfollowStall
    description: Stop getting a stallholder's offers.
    parameters: *s
  - name: reserveVegBox
    description: Reserve a mixed vegetable box.
    parameters:
      vegetables: {type: array, items: {enum: [leek, carrot, turnip, cabbage, squash]}}
      day: {type: string, description: "Day of collection"}
  - name: parkingTimer
    description: Count down the parking time.
    parameters:
      minutes: {type: integer, minimum: 5, maximum: 240, required: true}
  - name: logSpend
    description: Record money spent.
    parameters:
      euros: {type: number, required: true}
requests:
  plain: |
    Ajoute du persil => addToList(product="persil")
    enlève le persil de la liste => strikeFromList(product="persil")
    il n'y a plus de beurre, note-le => addToList(product="beurre")
    j'ai déjà acheté les radis, raye-les => strikeFromList(product="radis")
    Qu'est-ce qu'il me faut, déjà ? => readList()
    je ne veux plus les offres de Renaud => unfollowStall(stall="Renaud")
    abonne-moi aux offres de Renaud => followStall(stall="Renaud")
    efface toute la liste => emptyList()
  negated: |
    N'ajoute pas de persil => none
    surtout ne vide pas la liste => none
    appelle Gauthier, ah non, laisse tomber => none
    pas la peine de réserver un panier => none
    mets des figues, non, rien, oublie => none
  mention: |
    j'ai appelé Thibault la semaine dernière => none
    ma mère faisait sa liste sur un carnet => none
    Benoît vendait des huîtres autrefois => none
    ma voisine réserve un panier tous les samedis => none
    un jour j'irai peut-être au marché à vélo => none
  correction: |
    ajoute des poires, non, des coings => addToList(product="coings")
    trois citrons, plutôt cinq => addToList(product="citrons", pieces=5)
    raye le miel, pardon, ajoute-le => addToList(product="miel")
    appelle non pas Renaud mais Benoît => callStall(stall="Benoît")
    réserve un panier pour jeudi, euh, vendredi => reserveVegBox(day="vendredi")
    note 14 euros dépensés, non 16 => logSpend(euros=16)
  several: |
    ajoute comté, olives et échalotes => addToList(product="comté"); addToList(product="olives"); addToList(product="échalotes")
    abonne-moi à tous les marchands sauf Gauthier => followStall(stall="Thibault"); followStall(stall="Renaud"); followStall(stall="Benoît")
    lis la liste mais n'efface rien => readList()
    remplace les moules par des crevettes => strikeFromList(product="moules"); addToList(product="crevettes")
    désabonne-moi de tout le monde à part Thibault => unfollowStall(stall="Renaud"); unfollowStall(stall="Gauthier"); unfollowStall(stall="Benoît")
    raye la menthe et le basilic => strikeFromList(product="menthe"); strikeFromList(product="basilic")
    vide la liste puis mets deux melons => emptyList(); addToList(product="melons", pieces=2)
    note du jambon, mais pas de saucisson => addToList(product="jambon")
    désabonne-moi de Benoît et réabonne-moi aussitôt => unfollowStall(stall="Benoît"); followStall(stall="Benoît")
  list: |
    réserve un panier poireaux carottes => reserveVegBox(vegetables=["leek", "carrot"])
    un panier avec tous les légumes sauf les navets => reserveVegBox(vegetables=["leek", "carrot", "cabbage", "squash"])
    pour samedi, un panier de chou, courge et navet => reserveVegBox(vegetables=["cabbage", "squash", "turnip"], day="samedi")
    garde-moi un panier rien que de carottes => reserveVegBox(vegetables=["carrot"])
    panier avec de tout, hormis chou et poireau => reserveVegBox(vegetables=["carrot", "turnip", "squash"])
  numbers: |
    deux douzaines d'huîtres sur la liste => addToList(product="huîtres", pieces=24)
    ajoute un kilo et demi d'abricots => addToList(product="abricots", grams=1500)
    je suis garé pour une heure trois quarts, lance le décompte => parkingTimer(minutes=105)
    note quatre-vingt-douze euros cinquante de dépenses => logSpend(euros=92.5)
    on sera huit à table, ajoute du reblochon => addToList(product="reblochon")
    minuteur de stationnement, une demi-heure => parkingTimer(minutes=30)
  heard: |
    appelle tibo => callStall(stall="Thibault")
    euh téléphone à reno => callStall(stall="Renaud")
    abonne moi aux offres de gotier => followStall(stall="Gauthier")
    un panier de poires eau et de chou => reserveVegBox(vegetables=["leek", "cabbage"])
  absent: |
    appelle Thierry => none
    abonne-moi aux offres de Bernard => none
    réserve un panier de courgettes => none
    téléphone à Raymond => none
  out_of_range: |
    minuteur de parking de sept heures => none
    ajoute trois cents escargots => none
  missing: |
    rajoute un truc sur la liste => addToList(product=...) || de la ciboulette => addToList(product="ciboulette")
    lance le minuteur du parking => parkingTimer(minutes=...) || un quart d'heure => parkingTimer(minutes=15)
    enregistre une dépense => logSpend(euros=...)
  follow_up: |
    mets des noix => addToList(product="noix") || annule ça => strikeFromList(product="noix")
    200 grammes de girolles => addToList(product="girolles", grams=200) || pareil pour les cèpes => addToList(product="cèpes", grams=200)
    lis-moi mes courses => readList() || répète => readList()
    passe-moi Gauthier => callStall(stall="Gauthier") || réessaie => callStall(stall="Gauthier")
    je veux suivre Thibault => followStall(stall="Thibault") || Benoît aussi => followStall(stall="Benoît")
  context: |
    appelle ce marchand @{open_stall: Benoît} => callStall(stall="Benoît")
    raye ça @{selected: fenouil} => strikeFromList(product="fenouil")
  near_miss: |
    à quelle heure ferme le marché => none
    combien j'ai dépensé ce mois-ci => none
