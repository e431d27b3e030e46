language: fr
tools:
  - name: set_light
    description: Change the lighting. Pass only what the user asks for.
    parameters:
      room: &r {enum: [salon, cuisine, chambre, sous-sol, entrée, salle de lavage]}
      power: {type: boolean, description: "Only for a plain switch on or off."}
      level: {type: integer, minimum: 1, maximum: 100}
      colour: {enum: [red, blue, green, yellow, violet, warm white, cool white]}
  - name: lock_door
    description: Lock a door.
    parameters:
      door: &d {enum: [front, back, patio]}
  - name: unlock_door
    description: Unlock a door.
    parameters: {door: *d}
  - name: door_status
    description: Check if a door is locked.
    parameters: {door: *d}
  - name: set_baseboard
    description: Set the electric heating, in Celsius.
    parameters:
      room: *r
      temp: {type: number, minimum: 5, maximum: 27, required: true}
  - name: ceiling_fan
    description: Set the ceiling fan's speed.
    parameters:
      speed: {enum: ["off", low, medium, high], required: true}
      room: *r
  - name: grocery_add
    description: Add things to the grocery list.
    parameters:
      items: {type: array, items: {type: string}, required: true}
  - name: grocery_remove
    description: Take things off the grocery list.
    parameters:
      items: {type: array, items: {type: string}, required: true}
  - name: remind
    description: Create a spoken reminder.
    parameters:
      task: {type: string, required: true}
      when: {type: string}
requests:
  plain: |
    Pars le ventilateur du sous-sol en petite vitesse => ceiling_fan(speed="low", room="sous-sol")
    Faudrait racheter des canneberges => grocery_add(items=["canneberges"])
    Ai-je barré en avant? => door_status(door="front")
    Rappelez-moi de payer Hydro => remind(task="payer Hydro")
    Mets-moi la chambre en mauve => set_light(room="chambre", colour="violet")
    Ferme la lumière du sous-sol => set_light(room="sous-sol", power=False)
    Ouvre donc la lumière dans l'entrée => set_light(room="entrée", power=True)
    Barre la porte d'en avant => lock_door(door="front")
    Peux-tu débarrer la porte-patio? => unlock_door(door="patio")
    La porte d'en arrière est-tu barrée? => door_status(door="back")
    Mets la chambre à 18 degrés => set_baseboard(room="chambre", temp=18)
    Je voudrais le ventilateur du salon à vitesse moyenne => ceiling_fan(speed="medium", room="salon")
    Ajoute du sirop d'érable à l'épicerie => grocery_add(items=["sirop d'érable"])
    Enlève les bleuets de ma liste => grocery_remove(items=["bleuets"])
    Laisse-moi pas oublier de sortir le bac bleu => remind(task="sortir le bac bleu")
    Tamise la cuisine à 30 % => set_light(room="cuisine", level=30)
  bare: |
    verrouille => lock_door()
    c'est bien fermé à clé? => door_status()
    éteindre les lumières => set_light(power=False)
    débarre la porte => unlock_door()
  long: |
    Ma blonde a oublié ses clés pis elle gèle dehors, déverrouille la porte avant s'il te plaît => unlock_door(door="front")
    La visite couche en bas en fin de semaine, monte le chauffage du sous-sol à 22 => set_baseboard(room="sous-sol", temp=22)
    J'en ai retrouvé deux pots au fond du garde-manger, tu peux rayer le beurre d'arachide => grocery_remove(items=["beurre d'arachide"])
    C'est soir de hockey et on veut de l'ambiance, mets-nous le salon en rouge => set_light(room="salon", colour="red")
  fragment: |
    ventilo lent => ceiling_fan(speed="low")
    chambre blanc chaud => set_light(room="chambre", colour="warm white")
    chauffage 19 => set_baseboard(temp=19)
    verrouiller arrière => lock_door(door="back")
  heard: |
    heu allume la salle de la vage => set_light(room="salle de lavage", power=True)
    mets l'entrée en verre à soixante pour cent => set_light(room="entrée", colour="green", level=60)
    fait que rajoute euh de la crème sure => grocery_add(items=["crème sure"])
    arrête la fan dans chambre => ceiling_fan(speed="off", room="chambre")
  implied: |
    Il ne reste plus de mélasse => grocery_add(items=["mélasse"])
    le ventilateur à fond => ceiling_fan(speed="high")
    fait noir comme chez le loup dans la cuisine => set_light(room="cuisine", power=True)
  numbers: |
    vingt degrés et demi au salon => set_baseboard(room="salon", temp=20.5)
    lumière aux trois quarts => set_light(level=75)
  time: |
    rappelle-moi demain à 7 h de déneiger le char => remind(task="déneiger le char", when="demain à 7 h")
    samedi matin, fais-moi penser à appeler Réjean => remind(task="appeler Réjean", when="samedi matin")
  list: |
    sur la liste : des patates, du fromage en grains et de la sauce brune => grocery_add(items=["patates", "fromage en grains", "sauce brune"])
    retire le yogourt et les céréales => grocery_remove(items=["yogourt", "céréales"])
  several: |
    barre en avant pis en arrière => lock_door(door="front"); lock_door(door="back")
    éteins le salon et baisse le chauffage à 16,5 => set_light(room="salon", power=False); set_baseboard(temp=16.5)
    remplace le beurre par de la margarine sur la liste => grocery_remove(items=["beurre"]); grocery_add(items=["margarine"])
    cuisine en jaune, sous-sol en bleu => set_light(room="cuisine", colour="yellow"); set_light(room="sous-sol", colour="blue")
  correction: |
    débarre pas en avant, débarre en arrière => unlock_door(door="back")
  missing: |
    crée-moi un rappel pour ce soir => remind(task=..., when="ce soir") || partir le lave-vaisselle => remind(task="partir le lave-vaisselle", when="ce soir")
    règle le chauffage de l'entrée => set_baseboard(room="entrée", temp=...)
  follow_up: |
    le patio est verrouillé? => door_status(door="patio") || barre-le => lock_door(door="patio")
  context: |
    mets 21 degrés icitte @{room: cuisine} => set_baseboard(room="cuisine", temp=21)
  near_miss: |
    qu'est-ce qu'il y a sur ma liste d'épicerie? => none
    ferme les rideaux du salon => none
    annule mon rappel de demain => none
    change le code de la serrure => none
  off_topic: |
    le pont Champlain est-tu bloqué => none
  absent: |
    barre la porte du cabanon => none
    allume la salle de jeux => none
  negated: |
    touche pas au chauffage => none
  mention: |
    dans le temps, personne barrait ses portes => none
  out_of_range: |
    chauffe la chambre à 35 => none
