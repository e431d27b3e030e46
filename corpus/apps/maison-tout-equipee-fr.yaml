language: fr
tools:
  - {name: light_on, description: Turn lights on., parameters: &w {room: &r {enum: [salon, salle à manger, cuisine, chambre d'amis, chambre d'Inès, buanderie, WC, véranda]}, floor: {enum: [sous-sol, rez-de-chaussée, premier étage]}}}
  - {name: light_off, description: Turn lights off., parameters: *w}
  - {name: light_brighter, description: More light than now., parameters: {room: *r}}
  - {name: light_dimmer, description: Less light than now., parameters: {room: *r}}
  - {name: light_color, description: Tint the lights., parameters: {color: {enum: [red, orange, yellow, green, turquoise, blue, purple, pink], required: true}, room: *r}}
  - {name: blind_up, description: Raise blinds., parameters: *w}
  - {name: blind_down, description: Lower blinds., parameters: *w}
  - {name: fan_on, description: Start a fan., parameters: {room: *r}}
  - {name: fan_off, description: Stop a fan., parameters: {room: *r}}
  - {name: thermostat_set, description: Choose the house temperature., parameters: {temperature: {type: number, minimum: 12, maximum: 25, required: true}}}
  - {name: thermostat_get, description: How warm it is indoors., parameters: {room: *r}}
  - {name: media_play, description: Play something by name., parameters: {query: {type: string, required: true}, room: *r}}
  - {name: media_pause, description: Pause what is playing., parameters: {}}
  - {name: media_next, description: Next track., parameters: {}}
  - {name: media_volume, description: Speaker volume in percent., parameters: {value: {type: integer, minimum: 0, maximum: 100, required: true}}}
  - {name: scene, description: Run a scene., parameters: {name: {enum: [réveil, apéro, devoirs, bonne nuit, départ en vacances], required: true}}}
  - {name: list_add, description: Add an entry to a list., parameters: {entry: {type: string, required: true}, list: {enum: [courses, bricolage, cadeaux]}}}
  - {name: who_is_home, description: Which family members are in., parameters: {person: {enum: [Inès, Karim, Solène]}}}
requests:
  plain: |
    Mets de la lumière dans la buanderie => light_on(room="buanderie")
    Éteignez tout le premier étage => light_off(floor="premier étage")
    Éclaire davantage la salle à manger => light_brighter(room="salle à manger")
    Tamise-moi la véranda => light_dimmer(room="véranda")
    Inès veut sa chambre en rose => light_color(color="pink", room="chambre d'Inès")
    Relève les stores du rez-de-chaussée => blind_up(floor="rez-de-chaussée")
    Pourrais-tu descendre le store de la véranda ? => blind_down(room="véranda")
    Fais tourner le ventilo de la chambre d'amis => fan_on(room="chambre d'amis")
    Règle le thermostat sur 20 => thermostat_set(temperature=20)
    Il fait combien dans la véranda ? => thermostat_get(room="véranda")
    Mets du Brassens dans la cuisine => media_play(query="Brassens", room="cuisine")
    Note des chevilles sur la liste bricolage => list_add(entry="chevilles", list="bricolage")
    Karim est rentré ? => who_is_home(person="Karim")
    Lance la scène devoirs => scene(name="devoirs")
  bare: |
    lumière ! => light_on()
    stoppe le ventilateur => fan_off()
    qui est à la maison => who_is_home()
    moins de lumière => light_dimmer()
    quelle température chez nous => thermostat_get()
  long: |
    Le téléphone sonne et je crois que c'est l'école, mets la musique en pause deux secondes => media_pause()
    Les valises sont dans le coffre, tout le monde est attaché, tu peux lancer départ en vacances => scene(name="départ en vacances")
    Maman en a parlé trois fois dimanche, alors ajoute un foulard en soie aux idées cadeaux => list_add(entry="foulard en soie", list="cadeaux")
    Je suis remontée avec le linge plein les bras, tu éteins le sous-sol derrière moi ? => light_off(floor="sous-sol")
  fragment: |
    suivante => media_next()
    volume 35 => media_volume(value=35)
    salon turquoise => light_color(color="turquoise", room="salon")
    pause => media_pause()
    ventilateur cuisine arrêt => fan_off(room="cuisine")
    mode apéro => scene(name="apéro")
  heard: |
    éteins les vécés => light_off(room="WC")
    euh le son à quatre vingt dix => media_volume(value=90)
    lève le store de la chambre d'ami => blind_up(room="chambre d'amis")
    joue euh de la bossa nova => media_play(query="bossa nova")
    est ce que solenn est là => who_is_home(person="Solène")
  implied: |
    la lampe du salon m'éblouit => light_dimmer(room="salon")
    j'en peux plus de ce morceau, zappe => media_next()
    la lumière est trop faible dans la cuisine => light_brighter(room="cuisine")
    allume aux toilettes => light_on(room="WC")
  numbers: |
    chauffe à dix-neuf virgule cinq => thermostat_set(temperature=19.5)
    le son à moitié => media_volume(value=50)
  several: |
    baisse les stores et mets le ventilateur => blind_down(); fan_on()
    de la moutarde et des cornichons sur la liste de courses => list_add(entry="moutarde", list="courses"); list_add(entry="cornichons", list="courses")
    lumières orange, du Stromae, volume 60 => light_color(color="orange"); media_play(query="Stromae"); media_volume(value=60)
    éteins tous les niveaux sauf le rez-de-chaussée => light_off(floor="sous-sol"); light_off(floor="premier étage")
  correction: |
    monte le store du salon, euh non, baisse-le => blind_down(room="salon")
  missing: |
    change la couleur de la véranda => light_color(color=..., room="véranda") || en mauve => light_color(color="purple", room="véranda")
    ajoute un truc à la liste bricolage => list_add(entry=..., list="bricolage")
  follow_up: |
    ventilo dans le salon => fan_on(room="salon") || c'est bon, coupe-le => fan_off(room="salon")
  context: |
    un peu plus fort, la lumière, ici @{room: buanderie} => light_brighter(room="buanderie")
  near_miss: |
    reviens au morceau précédent => none
    lis-moi la liste des cadeaux => none
    verrouille la véranda => none
    appelle Karim => none
  off_topic: |
    douze fois dix-sept ? => none
  absent: |
    lance la scène Halloween => none
    est-ce que Mathis est à la maison => none
  negated: |
    ne baisse pas les stores, j'aime la vue => none
  mention: |
    Solène écoutait Barbara en boucle à l'époque => none
  out_of_range: |
    thermostat sur 32 => none
