language: fr
closing: true
tools:
  - name: power
    description: Turn something on or off.
    parameters:
      enabled: {type: boolean, required: true}
      device: &nm {enum: [radio de la cuisine, lampadaire, veilleuse, veilleuse du couloir, sèche-serviettes], description: "One named device."}
      room: &r {enum: [cuisine, salon, couloir, chambre, chambre d'amis, salle de bain, salle à manger]}
      level: &f {enum: [sous-sol, rez-de-chaussée, étage]}
      kind: &k {enum: [light, fan, plug], description: "Only without a device."}
  - name: power_state
    description: Check whether something is on.
    parameters: {device: *nm, room: *r, level: *f, kind: *k}
  - name: shutters
    description: Open or close shutters.
    parameters: {action: {enum: [open, close], required: true}, room: *r, level: *f}
  - name: shutters_state
    description: Check the shutters.
    parameters: {room: *r, level: *f}
  - name: thermostat_set
    description: Heat to a temperature.
    parameters: {target: {type: number, required: true}, room: *r}
  - name: thermostat_up
    description: Raise the heating.
    parameters: &h {by: {type: number}, room: *r}
  - name: thermostat_down
    description: Lower the heating.
    parameters: *h
  - name: thermometer
    description: Indoor temperature.
    parameters: {room: *r}
  - name: weather
    description: Outdoor forecast.
    parameters: {town: {type: string}, day: {enum: [today, tomorrow, after_tomorrow]}}
requests:
  plain: |
    Coupe-moi la radio de la cuisine => power(enabled=false, device="radio de la cuisine")
    Remets la radio de la cuisine => power(enabled=true, device="radio de la cuisine")
    Elle marche encore, la radio de la cuisine ? => power_state(device="radio de la cuisine")
    Coupe-moi les prises de la cuisine => power(enabled=false, room="cuisine", kind="plug")
    Tu veux bien allumer la veilleuse du couloir ? => power(enabled=true, device="veilleuse du couloir")
    Fais de la lumière dans le couloir => power(enabled=true, room="couloir", kind="light")
    Éteins-lui sa veilleuse => power(enabled=false, device="veilleuse")
    Il reste des lampes allumées au sous-sol ? => power_state(level="sous-sol", kind="light")
    Démarre donc le ventilo côté chambre d'amis => power(enabled=true, room="chambre d'amis", kind="fan")
    Est-ce que le ventilo de la chambre tourne ? => power_state(room="chambre", kind="fan")
    Descends les volets de la salle à manger => shutters(action="close", room="salle à manger")
    Remonte le volet de la salle de bain => shutters(action="open", room="salle de bain")
    Ils sont fermés, les volets de l'étage ? => shutters_state(level="étage")
    Pourriez-vous fermer les volets ici ? => shutters(action="close")
    Les volets sont tous ouverts ou pas ? => shutters_state()
    On a combien de degrés dans le séjour ? => thermometer(room="salon")
    On aura combien de degrés demain à Saint-Malo ? => weather(town="Saint-Malo", day="tomorrow")
    Ça donne quoi, le thermomètre, dans cette pièce ? => thermometer()
    Il pleuvra par ici après-demain ? => weather(day="after_tomorrow")
    Pousse un peu le chauffage => thermostat_up()
  fragment: |
    lampadaire éteint, merci => power(enabled=false, device="lampadaire")
    sèche-serviettes en marche => power(enabled=true, device="sèche-serviettes")
    arrêter tous les ventilateurs => power(enabled=false, kind="fan")
    rallumer la lumière ici => power(enabled=true, kind="light")
    extinction des lumières à l'étage => power(enabled=false, level="étage", kind="light")
    ouverture volets rez-de-chaussée => shutters(action="open", level="rez-de-chaussée")
    fermeture volets chambre d'amis => shutters(action="close", room="chambre d'amis")
    relever tous les volets => shutters(action="open")
    moins de chauffage dans la chambre => thermostat_down(room="chambre")
    la météo sur Clermont-Ferrand => weather(town="Clermont-Ferrand")
  numbers: |
    Monte le salon à 21 degrés => thermostat_set(target=21, room="salon")
    Monte le salon de 2 degrés => thermostat_up(by=2, room="salon")
    redescends le chauffage à dix-sept => thermostat_set(target=17)
    redescends le chauffage de trois degrés => thermostat_down(by=3)
    un demi-degré de plus ici => thermostat_up(by=0.5)
    Je voudrais 22,5 dans la salle de bains => thermostat_set(target=22.5, room="salle de bain")
    chambre d'amis, un degré de moins => thermostat_down(by=1, room="chambre d'amis")
  heard: |
    euh eteins le seche serviette => power(enabled=false, device="sèche-serviettes")
    allume le lampadaire dans la salle a manger stp => power(enabled=true, device="lampadaire", room="salle à manger")
    dis la veilleuse du couloir est eteinte ou quoi => power_state(device="veilleuse du couloir")
    active les prises du sous sol => power(enabled=true, level="sous-sol", kind="plug")
  long: |
    Je suis déjà couchée dans la chambre, tu peux éteindre la lumière du salon => power(enabled=false, room="salon", kind="light")
    Le soleil tape sur l'écran et je ne vois rien, baisse les volets => shutters(action="close")
  several: |
    Éteins les lumières à tous les niveaux sauf à l'étage => power(enabled=false, level="sous-sol", kind="light"); power(enabled=false, level="rez-de-chaussée", kind="light")
    Allume la veilleuse et coupe le lampadaire => power(enabled=true, device="veilleuse"); power(enabled=false, device="lampadaire")
    volets ouverts dans la cuisine et le salon, s'il te plaît => shutters(action="open", room="cuisine"); shutters(action="open", room="salon")
  correction: |
    Ouvre les volets de la chambre, enfin non, ferme-les => shutters(action="close", room="chambre")
    Chauffe la cuisine à 20, ou plutôt 19 => thermostat_set(target=19, room="cuisine")
  missing: |
    Change la consigne du couloir => thermostat_set(room="couloir", target=...) || seize degrés => thermostat_set(room="couloir", target=16)
  follow_up: |
    Le sèche-serviettes est resté allumé ? => power_state(device="sèche-serviettes") || alors coupe-le => power(enabled=false, device="sèche-serviettes")
  absent: |
    Allume-moi la friteuse de la cuisine => none
    Descends les volets de la véranda => none
  near_miss: |
    Monte le son à 21 => none
    Ouvre le robinet de la salle de bain => none
    Elle est verrouillée, la porte d'entrée ? => none
  negated: |
    N'éteins surtout pas la veilleuse => none
    monte pas le chauffage => none
  mention: |
    Mamie ferme ses volets dès cinq heures => none
    Hier le lampadaire s'est éteint tout seul => none
