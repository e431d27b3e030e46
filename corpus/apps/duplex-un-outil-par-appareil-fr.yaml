language: fr
closing: true
tools:
  - name: lampSwitch
    description: Lights on or off.
    parameters: {state: &o {enum: ["on", "off"], required: true}, zone: &r {enum: [entrance, kitchen, office, bedroom, kids bedroom, living room]}}
  - name: lampBrightness
    description: Set, raise or lower brightness.
    parameters: {mode: {enum: [to, up, down], required: true}, percent: {type: integer}, zone: *r}
  - name: lampColor
    description: Set the light colour.
    parameters: {color: {enum: [red, pink, green, blue, dark blue, white, warm white], required: true}, zone: *r}
  - name: fanSwitch
    description: Fan on or off.
    parameters: {state: *o, zone: *r}
  - name: fanSpeed
    description: Set the fan speed.
    parameters: {speed: {enum: [slow, medium, fast], required: true}, zone: *r}
  - name: lockDoor
    description: Lock.
    parameters: &d {door: &e {enum: [front door, garage, garage side door, cellar], required: true}}
  - name: unlockDoor
    description: Unlock.
    parameters: *d
  - name: isLocked
    description: Check a lock.
    parameters: *d
  - name: robotVacuum
    description: Command the vacuum.
    parameters: {task: {enum: [start, pause, resume, go home], required: true}, zone: *r}
  - name: deviceStatus
    description: Report on lights, fan or vacuum.
    parameters: {device: {enum: [lamp, fan, vacuum], required: true}, zone: *r}
requests:
  plain: |
    Ferme la cave à clé => lockDoor(door="cellar")
    Déverrouille-moi la cave => unlockDoor(door="cellar")
    La cave est bien fermée à clé ? => isLocked(door="cellar")
    Mets le verrou à la porte latérale du garage => lockDoor(door="garage side door")
    Enlève le verrou du garage => unlockDoor(door="garage")
    J'ai pensé à verrouiller la porte d'entrée ? => isLocked(door="front door")
    Éclaire-moi l'entrée => lampSwitch(state="on", zone="entrance")
    Tu peux couper la lumière dans la chambre des petits ? => lampSwitch(state="off", zone="kids bedroom")
    Y a-t-il de la lumière dans le bureau ? => deviceStatus(device="lamp", zone="office")
    Lance le ventilateur du bureau => fanSwitch(state="on", zone="office")
    Stoppe le ventilo ici => fanSwitch(state="off")
    Il est à quelle vitesse, le ventilo ? => deviceStatus(device="fan")
    Passe le séjour en bleu foncé => lampColor(color="dark blue", zone="living room")
    Je veux des lumières bleues => lampColor(color="blue")
    Passe un coup d'aspi dans la cuisine => robotVacuum(task="start", zone="kitchen")
    Renvoie l'aspi se recharger => robotVacuum(task="go home")
    Dis au robot de reprendre là où il en était => robotVacuum(task="resume")
    Où en est l'aspirateur ? => deviceStatus(device="vacuum")
    Tamise un peu la chambre => lampBrightness(mode="down", zone="bedroom")
  fragment: |
    lampes cuisine éteintes => lampSwitch(state="off", zone="kitchen")
    allumer toutes les lampes => lampSwitch(state="on")
    plus de luminosité ici => lampBrightness(mode="up")
    blanc chaud dans la chambre => lampColor(color="warm white", zone="bedroom")
    bureau en lumière blanche => lampColor(color="white", zone="office")
    chambre des enfants en rose => lampColor(color="pink", zone="kids bedroom")
    ventilo à fond => fanSpeed(speed="fast")
    ventilateur du salon au ralenti => fanSpeed(speed="slow", zone="living room")
    aspirateur en pause => robotVacuum(task="pause")
    démarrer l'aspi => robotVacuum(task="start")
    verrouillage du garage => lockDoor(door="garage")
    déverrouillage porte d'entrée => unlockDoor(door="front door")
  numbers: |
    Diminue l'éclairage du bureau à 25 % => lampBrightness(mode="to", percent=25, zone="office")
    Diminue de 25 % la lumière au bureau => lampBrightness(mode="down", percent=25, zone="office")
    augmente la luminosité de quinze pour cent => lampBrightness(mode="up", percent=15)
    luminosité jusqu'à quatre-vingt-dix => lampBrightness(mode="to", percent=90)
    lampes de l'entrée à moitié => lampBrightness(mode="to", percent=50, zone="entrance")
    dix pour cent de lumière en moins => lampBrightness(mode="down", percent=10)
  heard: |
    euh la porte laterale du garage elle est verrouillee => isLocked(door="garage side door")
    mets le ventilo de la chambre en vitesse moyenne => fanSpeed(speed="medium", zone="bedroom")
    bon eteins les lampes ici => lampSwitch(state="off")
    la lampe du salon est a combien de pour cent => deviceStatus(device="lamp", zone="living room")
  long: |
    Le plombier attend dehors et je suis coincé au bureau, déverrouille la porte d'entrée => unlockDoor(door="front door")
  several: |
    Verrouille toutes les portes sauf la cave => lockDoor(door="front door"); lockDoor(door="garage"); lockDoor(door="garage side door")
    Dans la cuisine, allume la lumière et arrête le ventilateur => lampSwitch(state="on", zone="kitchen"); fanSwitch(state="off", zone="kitchen")
    l'entrée en vert et le salon en rouge => lampColor(color="green", zone="entrance"); lampColor(color="red", zone="living room")
  correction: |
    Aspire la chambre, pardon, la chambre des enfants => robotVacuum(task="start", zone="kids bedroom")
    Pas la lampe, c'est le ventilateur qu'il faut allumer => fanSwitch(state="on")
  missing: |
    Donne un tour de clé => lockDoor(door=...) || au garage => lockDoor(door="garage")
  follow_up: |
    Le ventilateur de la cuisine marche ? => deviceStatus(device="fan", zone="kitchen") || éteins-le => fanSwitch(state="off", zone="kitchen")
  near_miss: |
    Renvoie la tondeuse se recharger => none
    Diminue le volume à 25 % => none
    Où en est le lave-linge ? => none
  absent: |
    Ferme la voiture à clé => none
    Éclaire-moi le grenier => none
  negated: |
    Ne déverrouille pas le garage => none
    pas la peine de passer l'aspi => none
  mention: |
    Léa avait mis toute sa chambre en rose => none
    Le voisin ne ferme jamais sa cave à clé => none
