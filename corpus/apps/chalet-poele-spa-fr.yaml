language: fr
tools:
  - name: stove.ignite
    description: Light the pellet stove.
    parameters:
      power: {type: integer, minimum: 1, maximum: 5}
  - name: stove.extinguish
    description: Put the pellet stove out.
    parameters: {}
  - name: radiator.preset
    description: Put radiators in a named mode.
    parameters:
      preset: {enum: [comfort, eco, frost protection, "off"], required: true}
      room: &r {enum: [pièce à vivre, dortoir, mezzanine, chambre parentale, local à skis]}
      until: {type: string}
  - name: radiator.setpoint
    description: Heat to an exact temperature.
    parameters:
      value: {type: number, minimum: 7, maximum: 26, required: true}
      room: *r
  - name: radiator.increase
    description: Heat more than at present.
    parameters: &d
      delta: {type: number, description: "By how many degrees"}
      room: *r
  - name: radiator.decrease
    description: Heat less than at present.
    parameters: *d
  - name: spa.configure
    description: Control the hot tub.
    parameters:
      water_temp: {type: number, minimum: 25, maximum: 40}
      bubbles: {type: boolean}
      light: {enum: [blue, red, green, white, rainbow]}
  - name: house.reading
    description: Read a gauge.
    parameters:
      what: {enum: [indoor temperature, outdoor temperature, spa temperature, pellet level, electricity use], required: true}
  - name: shutters.open
    description: Open shutters.
    parameters: &s
      side: {enum: [north, south, east, west]}
  - name: shutters.close
    description: Close shutters.
    parameters: *s
requests:
  plain: |
    Allume le poêle à la puissance 3 => stove.ignite(power=3)
    Tu m'arrêtes le poêle ? => stove.extinguish()
    Passe le dortoir en hors-gel => radiator.preset(preset="frost protection", room="dortoir")
    Je veux 19 dans la chambre parentale => radiator.setpoint(value=19, room="chambre parentale")
    Monte la mezzanine de 2 degrés => radiator.increase(delta=2, room="mezzanine")
    Baissez un peu les radiateurs du dortoir => radiator.decrease(room="dortoir")
    Chauffe le jacuzzi à 37 => spa.configure(water_temp=37)
    Il reste des granulés ? => house.reading(what="pellet level")
    Ouvre les volets côté sud => shutters.open(side="south")
    Fermer les volets au nord => shutters.close(side="north")
    Combien il fait dehors ? => house.reading(what="outdoor temperature")
    Coupe le radiateur du local à skis => radiator.preset(preset="off", room="local à skis")
    Monte la mezzanine à 22 degrés => radiator.setpoint(value=22, room="mezzanine")
  bare: |
    démarre le poêle => stove.ignite()
    monte les radiateurs => radiator.increase()
    ouvrir volets => shutters.open()
    descends-moi les volets => shutters.close()
  long: |
    Les chaussures sont trempées après la journée de poudreuse, mets le local à skis en confort => radiator.preset(preset="comfort", room="local à skis")
    Le ramoneur passe tout à l'heure et il veut que tout soit froid, éteins le poêle => stove.extinguish()
    Avant que je sorte en maillot par moins dix, dis-moi à combien est l'eau du spa => house.reading(what="spa temperature")
    On ne s'entend plus parler là-dedans, tu pourrais couper les bulles ? => spa.configure(bubbles=False)
    La dernière facture m'a fait mal, je voudrais savoir ce qu'on consomme en courant => house.reading(what="electricity use")
  fragment: |
    mode éco => radiator.preset(preset="eco")
    spa en vert => spa.configure(light="green")
    dortoir 17 => radiator.setpoint(value=17, room="dortoir")
    température intérieure => house.reading(what="indoor temperature")
    volets ouest fermés => shutters.close(side="west")
  heard: |
    allume le poil euh puissance deux => stove.ignite(power=2)
    mets la mezza nine en or gel => radiator.preset(preset="frost protection", room="mezzanine")
    bon baisse de trois degrés la pièce à vivre => radiator.decrease(delta=3, room="pièce à vivre")
    le spa à trente huit avec les bulles => spa.configure(water_temp=38, bubbles=True)
    hum ouvre les volets à l'est => shutters.open(side="east")
  implied: |
    on crève de chaud dans la mezzanine => radiator.decrease(room="mezzanine")
    ça caille dans le dortoir => radiator.increase(room="dortoir")
    fais-nous une flambée à fond => stove.ignite(power=5)
    éclaire le spa de toutes les couleurs => spa.configure(light="rainbow")
  numbers: |
    un degré et demi de plus => radiator.increase(delta=1.5)
    consigne à 18,5 => radiator.setpoint(value=18.5)
    un demi-degré de moins dans la chambre des parents => radiator.decrease(delta=0.5, room="chambre parentale")
  time: |
    hors-gel jusqu'à vendredi soir => radiator.preset(preset="frost protection", until="vendredi soir")
    laisse la pièce à vivre en confort jusqu'à 23 h => radiator.preset(preset="comfort", room="pièce à vivre", until="23 h")
  several: |
    éteins le poêle, ferme les volets et passe en éco => stove.extinguish(); shutters.close(); radiator.preset(preset="eco")
    ouvre tous les volets sauf au nord => shutters.open(side="south"); shutters.open(side="east"); shutters.open(side="west")
    il fait combien dedans et dehors => house.reading(what="indoor temperature"); house.reading(what="outdoor temperature")
    20 au dortoir et le bain à remous à 36,5 => radiator.setpoint(value=20, room="dortoir"); spa.configure(water_temp=36.5)
  correction: |
    lumière du spa en rouge, ou plutôt en bleu => spa.configure(light="blue")
  missing: |
    change le mode du dortoir => radiator.preset(preset=..., room="dortoir") || économique => radiator.preset(preset="eco", room="dortoir")
    fixe la consigne de la mezzanine => radiator.setpoint(value=..., room="mezzanine")
  follow_up: |
    ferme côté sud => shutters.close(side="south") || finalement rouvre-les => shutters.open(side="south")
    mets les bulles => spa.configure(bubbles=True) || stop, enlève-les => spa.configure(bubbles=False)
  context: |
    chauffe un peu plus ici @{room: pièce à vivre} => radiator.increase(room="pièce à vivre")
  near_miss: |
    commande une palette de granulés => none
    vide l'eau du spa => none
    allume la lumière du dortoir => none
    les volets sud sont fermés ? => none
  off_topic: |
    le forfait journée coûte combien aux Gets => none
  absent: |
    mets le grenier à 16 => none
    éclairage du spa en orange => none
  negated: |
    n'allume pas le poêle ce soir => none
  mention: |
    l'hiver dernier on était restés en hors-gel deux mois => none
  out_of_range: |
    le spa à 48 degrés => none
