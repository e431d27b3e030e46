language: fr
tools:
  - name: startVacuum
    description: Vacuum the floors (dry).
    parameters:
      rooms: &rs {type: array, items: &r {enum: [séjour, cuisine, chambre, bureau, entrée, salle d'eau]}}
      suction: {enum: [silent, standard, max]}
      passes: {type: integer, minimum: 1, maximum: 3}
  - name: startMop
    description: Wash the floors with water.
    parameters:
      rooms: *rs
      water: {enum: [low, medium, high]}
  - name: pauseRobot
    description: Halt the robot where it is.
    parameters: {}
  - name: dockRobot
    description: Send the robot to charge.
    parameters: {}
  - name: locateRobot
    description: Make the robot beep so it can be found.
    parameters: {}
  - name: createTimer
    description: New countdown. Fill the units the user says.
    parameters:
      hours: {type: integer}
      minutes: {type: integer}
      seconds: {type: integer}
      name: {type: string}
  - name: extendTimer
    description: Add time to a running countdown.
    parameters:
      minutes: {type: integer, required: true}
      name: {type: string}
  - name: cancelTimer
    description: Delete a countdown.
    parameters: {name: {type: string}}
  - name: timerRemaining
    description: Time left on a countdown.
    parameters: {name: {type: string}}
  - name: switchLight
    description: Lights on or off.
    parameters:
      lit: {type: boolean, required: true}
      room: *r
requests:
  plain: |
    Passe l'aspirateur dans le bureau => startVacuum(rooms=["bureau"])
    Tu peux passer la serpillière dans l'entrée ? => startMop(rooms=["entrée"])
    Mets le robot en pause => pauseRobot()
    Renvoie-le se recharger, l'aspi => dockRobot()
    Fais sonner le robot => locateRobot()
    Lance 9 minutes pour les œufs => createTimer(minutes=9, name="œufs")
    Rajoute 5 minutes au minuteur quiche => extendTimer(minutes=5, name="quiche")
    Supprime le minuteur des lentilles => cancelTimer(name="lentilles")
    Il reste combien pour le rôti ? => timerRemaining(name="rôti")
    Allumez le séjour, je vous prie => switchLight(lit=True, room="séjour")
    Laver le sol avec très peu d'eau => startMop(water="low")
    Éteins-moi la salle d'eau => switchLight(lit=False, room="salle d'eau")
    N'oublie pas d'aspirer la chambre => startVacuum(rooms=["chambre"])
  bare: |
    un coup d'aspi => startVacuum()
    lave par terre => startMop()
    annule la minuterie => cancelTimer()
    c'est bientôt fini, le minuteur ? => timerRemaining()
  long: |
    J'ai renversé la moitié du paquet de semoule, viens aspirer la cuisine à pleine puissance => startVacuum(rooms=["cuisine"], suction="max")
    Je viens de piquer le gâteau et il est encore liquide au milieu, prolonge de huit minutes => extendTimer(minutes=8)
    Ça fait dix minutes que je cherche ce fichu robot sous les meubles, il est où ? => locateRobot()
    Attends, il est en train d'avaler mon câble de chargeur, immobilise-le tout de suite => pauseRobot()
    Le chien est rentré avec les pattes pleines de boue, passe la wassingue dans le séjour => startMop(rooms=["séjour"])
  fragment: |
    minuteur 40 secondes => createTimer(seconds=40)
    robot, au dock => dockRobot()
    lumière bureau => switchLight(lit=True, room="bureau")
    temps restant riz => timerRemaining(name="riz")
    aspi silencieux => startVacuum(suction="silent")
  heard: |
    euh minuteur de quatre minutes trente secondes pour le thé => createTimer(minutes=4, seconds=30, name="thé")
    passe la panosse dans la salle d'o => startMop(rooms=["salle d'eau"])
    bah éteins dans l'entré => switchLight(lit=False, room="entrée")
    enlève le le minuteur lessive => cancelTimer(name="lessive")
    aspire le ces jours => startVacuum(rooms=["séjour"])
  implied: |
    il y a des moutons de poussière partout dans la chambre => startVacuum(rooms=["chambre"])
    aspire sans réveiller le bébé => startVacuum(suction="silent")
    je tâtonne dans le noir dans l'entrée => switchLight(lit=True, room="entrée")
  numbers: |
    compte à rebours de nonante secondes => createTimer(seconds=90)
    encore un quart d'heure sur le minuteur brioche => extendTimer(minutes=15, name="brioche")
    2 h 20 pour le bourguignon => createTimer(hours=2, minutes=20, name="bourguignon")
    aspire deux fois l'entrée => startVacuum(rooms=["entrée"], passes=2)
  list: |
    aspirateur dans le séjour, le bureau et la cuisine => startVacuum(rooms=["séjour", "bureau", "cuisine"])
    lave cuisine et salle d'eau à grande eau => startMop(rooms=["cuisine", "salle d'eau"], water="high")
  several: |
    aspire la cuisine puis lave-la => startVacuum(rooms=["cuisine"]); startMop(rooms=["cuisine"])
    11 minutes pour les pâtes et 25 pour la sauce => createTimer(minutes=11, name="pâtes"); createTimer(minutes=25, name="sauce")
    éteins le bureau, allume la chambre => switchLight(lit=False, room="bureau"); switchLight(lit=True, room="chambre")
    coupe le minuteur et range le robot sur sa base => cancelTimer(); dockRobot()
  correction: |
    minuteur six minutes, non sept => createTimer(minutes=7)
  missing: |
    prolonge le minuteur du flan => extendTimer(minutes=..., name="flan") || de dix minutes => extendTimer(minutes=10, name="flan")
    rajoute du temps => extendTimer(minutes=...)
  follow_up: |
    où en est le minuteur pizza => timerRemaining(name="pizza") || bon, annule-le => cancelTimer(name="pizza")
    serpillière dans le bureau => startMop(rooms=["bureau"]) || la chambre aussi => startMop(rooms=["chambre"])
  context: |
    viens aspirer ici @{room: salle d'eau} => startVacuum(rooms=["salle d'eau"])
  near_miss: |
    le bac du robot est plein ? => none
    lave les vitres du séjour => none
    mets la lumière de la chambre en orange => none
    commande des sacs pour l'aspirateur => none
  off_topic: |
    raconte-moi une blague belge => none
  absent: |
    aspire la véranda => none
    allume le dressing => none
  negated: |
    pas de serpillière aujourd'hui => none
  mention: |
    le chat a dormi sur le robot toute la nuit => none
  out_of_range: |
    fais sept passages d'aspirateur => none
