language: fr
tools:
  - name: mow
    description: send the robot mower out
    parameters:
      zones: {type: array, items: {enum: [front lawn, orchard, poolside, slope]}, description: "only if zones are named or excluded"}
      minutes: {type: integer, minimum: 10, maximum: 360}
  - name: park
    description: bring the mower back to its station
    parameters: {}
  - name: cut_height
    description: set the blade height in millimetres
    parameters:
      mm: {type: integer, minimum: 20, maximum: 90, required: true}
  - name: sprinkler_on
    description: start a sprinkler
    parameters:
      bed: &b {enum: [roses, thyme, hedge, tomatoes], required: true}
      seconds: {type: integer}
  - name: sprinkler_off
    description: stop a sprinkler
    parameters:
      bed: *b
  - name: gate_open
    description: open the garden gate
    parameters: {}
  - name: gate_close
    description: close the garden gate
    parameters: {}
  - name: lanterns
    description: make the garden lanterns brighter or dimmer
    parameters:
      change: {enum: [brighter, dimmer], required: true}
  - name: log_planting
    description: write a planting in the garden diary
    parameters:
      plant: {type: string, required: true}
      quantity: {type: integer}
  - name: rain_gauge
    description: how much rain has fallen
    parameters: {}
requests:
  plain: |
    Tonds le verger => mow(zones=["orchard"])
    ne laisse pas la tondeuse dehors, rentre-la => park()
    arrose les rosiers => sprinkler_on(bed="roses")
    coupe l'eau des rosiers => sprinkler_off(bed="roses")
    le livreur ne peut pas entrer, ouvre le portail => gate_open()
    n'oublie pas de fermer le portail => gate_close()
    j'ai planté des pivoines hier, note-le => log_planting(plant="pivoines")
    Il a beaucoup plu ? => rain_gauge()
  negated: |
    Ne tonds pas aujourd'hui => none
    n'ouvre surtout pas le portail => none
    arrose la haie, ah non, il va pleuvoir, laisse => none
    inutile de rentrer la tondeuse => none
    baisse les lanternes, non, ne touche à rien => none
  mention: |
    mon père tondait le verger à la faux => none
    le voisin arrose ses tomates en plein midi => none
    le portail grinçait quand on a emménagé => none
    on plantera peut-être un figuier un jour => none
    j'ai arrosé les rosiers à la main ce matin => none
  correction: |
    arrose la haie, non, les tomates => sprinkler_on(bed="tomatoes")
    ouvre le portail, pardon, ferme-le => gate_close()
    coupe à 40 mm, plutôt 55 => cut_height(mm=55)
    pas le talus, tonds autour de la piscine => mow(zones=["poolside"])
    note six fraisiers plantés, non, huit => log_planting(plant="fraisiers", quantity=8)
    lance la tonte, attends, dis-moi plutôt combien il a plu => rain_gauge()
  several: |
    arrose tout sauf le thym => sprinkler_on(bed="roses"); sprinkler_on(bed="hedge"); sprinkler_on(bed="tomatoes")
    coupe tous les arroseurs à part celui de la haie => sprinkler_off(bed="roses"); sprinkler_off(bed="thyme"); sprinkler_off(bed="tomatoes")
    inscris au journal lavande, sauge et romarin => log_planting(plant="lavande"); log_planting(plant="sauge"); log_planting(plant="romarin")
    tonds mais n'arrose rien => mow()
    ouvre le portail puis referme-le => gate_open(); gate_close()
    lame à 35 mm et tonds la pelouse de devant => cut_height(mm=35); mow(zones=["front lawn"])
    une minute d'eau pour le thym et pour les rosiers => sprinkler_on(bed="thyme", seconds=60); sprinkler_on(bed="roses", seconds=60)
    rentre la tondeuse et tamise les lanternes => park(); lanterns(change="dimmer")
    laisse couler pour la haie, arrête les tomates => sprinkler_off(bed="tomatoes")
  list: |
    tonds le talus et le verger => mow(zones=["slope", "orchard"])
    tonds partout sauf près de la piscine => mow(zones=["front lawn", "orchard", "slope"])
    passe la tondeuse devant, côté piscine et sur le talus => mow(zones=["front lawn", "poolside", "slope"])
    toutes les zones à tondre, excepté verger et talus => mow(zones=["front lawn", "poolside"])
    tonte du talus uniquement, 20 minutes => mow(zones=["slope"], minutes=20)
  numbers: |
    hauteur de coupe quatre centimètres et demi => cut_height(mm=45)
    tonds pendant deux heures et quart => mow(minutes=135)
    arrose les tomates trois minutes trente => sprinkler_on(bed="tomatoes", seconds=210)
    note deux cent soixante-quinze tulipes plantées => log_planting(plant="tulipes", quantity=275)
    il fait 36 degrés, arrose la haie => sprinkler_on(bed="hedge")
    une demi-douzaine de framboisiers au journal => log_planting(plant="framboisiers", quantity=6)
  heard: |
    arrose le teint => sprinkler_on(bed="thyme")
    euh tond le vert j'ai => mow(zones=["orchard"])
    arrête l'arrosage de la hais => sprinkler_off(bed="hedge")
    lame à soixante dix millimètres => cut_height(mm=70)
  absent: |
    arrose les roseaux => none
    tonds le terrain de foot => none
    coupe l'arrosage des topinambours => none
    mets l'arroseur du potiron => none
  out_of_range: |
    règle la coupe à quinze centimètres => none
    tonds pendant dix heures => none
  missing: |
    note une plantation => log_planting(plant=...) || un cerisier => log_planting(plant="cerisier", quantity=1)
    change la hauteur de coupe => cut_height(mm=...)
    arrose trente secondes => sprinkler_on(bed=..., seconds=30) || les rosiers => sprinkler_on(bed="roses", seconds=30)
  follow_up: |
    plus de lumière dans les lanternes => lanterns(change="brighter") || encore => lanterns(change="brighter")
    ouvre-moi le portail => gate_open() || annule => gate_close()
    deux minutes d'eau sur la haie => sprinkler_on(bed="hedge", seconds=120) || idem pour les tomates => sprinkler_on(bed="tomatoes", seconds=120)
    va tondre devant => mow(zones=["front lawn"]) || ça suffit, rentre => park()
    lame à 50 mm => cut_height(mm=50) || un centimètre plus haut => cut_height(mm=60)
  context: |
    tonds ici @{standing_in: slope} => mow(zones=["slope"])
    arrête cet arroseur @{running: thyme} => sprinkler_off(bed="thyme")
  near_miss: |
    taille la haie => none
    est-ce qu'il va pleuvoir demain => none
