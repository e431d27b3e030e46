language: fr
tools:
  - name: SET_LAMP
    description: "Use this when the resident wants a lamp lit or put out."
    parameters:
      lamp: {enum: [chevet, plafonnier, liseuse, escalier, perron], description: "Omit when no lamp is named."}
      value: {enum: [lit, unlit], required: true}
  - name: MOVE_SHUTTER
    description: "Use this to move roller shutters to a position."
    parameters:
      room: &r {enum: [chambre, séjour, cuisine, salle de bains]}
      position: {enum: [open, half, closed], required: true}
  - name: ADJUST_BED
    description: "Use this to move a section of the electric bed."
    parameters:
      section: {enum: [head, legs, whole bed], required: true}
      direction: {enum: [raise, lower], required: true}
  - name: ADJUST_HEATING
    description: "Use this for heating: either a target or a relative change."
    parameters:
      room: *r
      target: {type: number, minimum: 15, maximum: 26}
      change: {type: number, description: "Degrees; negative for cooler."}
  - name: UNLATCH_DOOR
    description: "Use this to let a visitor in at the front door."
    parameters: {}
  - name: CALL_RELATIVE
    description: "Use this to telephone someone on the resident's list."
    parameters:
      person: {enum: [Françoise, Jean-Luc, infirmière, voisine, aide à domicile], required: true}
  - name: CHECK_LEFT_OPEN
    description: "Use this to find out if something is open or running."
    parameters:
      thing: {enum: [front door, windows, cooker, fridge, tap], required: true}
  - name: MEDICINE_REMINDER
    description: "Use this to schedule a reminder to take a medicine."
    parameters:
      medicine: {type: string, required: true}
      time: {type: string, pattern: "^[0-2][0-9]:[0-5][0-9]$", description: "HH:MM"}
      daily: {type: boolean}
  - name: TELL_CLOCK
    description: "Use this to say the current time or date."
    parameters:
      what: {enum: [time, date], required: true}
  - name: READ_ALOUD
    description: "Use this to start an audiobook."
    parameters:
      book: {type: string}
      chapter: {type: integer}
requests:
  plain: |
    Voudriez-vous allumer ma lampe de chevet ? => SET_LAMP(lamp="chevet", value="lit")
    Éteignez donc le plafonnier => SET_LAMP(lamp="plafonnier", value="unlit")
    Ouvrez-moi les persiennes du séjour => MOVE_SHUTTER(room="séjour", position="open")
    Remontez-moi la tête du lit => ADJUST_BED(section="head", direction="raise")
    Je souhaiterais 23 degrés dans la salle de bains => ADJUST_HEATING(room="salle de bains", target=23)
    Baissez le chauffage de 2 degrés => ADJUST_HEATING(change=-2)
    Faites entrer le monsieur qui sonne => UNLATCH_DOOR()
    Passez-moi Françoise => CALL_RELATIVE(person="Françoise")
    Ai-je bien éteint la gazinière ? => CHECK_LEFT_OPEN(thing="cooker")
    Ne me laissez pas oublier mon Previscan => MEDICINE_REMINDER(medicine="Previscan")
    Quelle heure avez-vous ? => TELL_CLOCK(what="time")
    Lisez-moi Germinal => READ_ALOUD(book="Germinal")
  bare: |
    faites-moi la lecture => READ_ALOUD()
    éteignez => SET_LAMP(value="unlit")
    fermez les volets => MOVE_SHUTTER(position="closed")
  long: |
    C'est le portage des repas, je le reconnais à son coup de sonnette, ouvrez-lui mon petit => UNLATCH_DOOR()
    Mon pansement s'est décollé pendant la nuit, il faudrait joindre l'infirmière => CALL_RELATIVE(person="infirmière")
    J'ai les chevilles tout enflées ce soir, soyez gentil de me surélever les jambes => ADJUST_BED(section="legs", direction="raise")
    Jean-Luc doit passer après le dîner et la marche est traître, éclairez le perron => SET_LAMP(lamp="perron", value="lit")
    Il me semble entendre de l'eau depuis tout à l'heure, le robinet ne coulerait pas ? => CHECK_LEFT_OPEN(thing="tap")
  fragment: |
    la liseuse => SET_LAMP(lamp="liseuse", value="lit")
    dossier plus bas => ADJUST_BED(section="head", direction="lower")
    l'heure => TELL_CLOCK(what="time")
    frigo fermé ? => CHECK_LEFT_OPEN(thing="fridge")
    chambre vingt degrés => ADJUST_HEATING(room="chambre", target=20)
  heard: |
    appelez euh comment déjà gens luc => CALL_RELATIVE(person="Jean-Luc")
    lisez le chapitre douze de maigret tend un piège => READ_ALOUD(book="maigret tend un piège", chapter=12)
    alors fermez le le volet de la cuisine voilà => MOVE_SHUTTER(room="cuisine", position="closed")
    descendez tout le lit s'il vous plait => ADJUST_BED(section="whole bed", direction="lower")
    éteignez l'est calier => SET_LAMP(lamp="escalier", value="unlit")
  implied: |
    je ne distingue plus les marches => SET_LAMP(lamp="escalier", value="lit")
    j'aimerais parler à la dame d'à côté => CALL_RELATIVE(person="voisine")
    je voudrais voir le jour dans ma chambre => MOVE_SHUTTER(room="chambre", position="open")
  numbers: |
    un degré et demi de plus au séjour => ADJUST_HEATING(room="séjour", change=1.5)
    volets de la chambre à mi-hauteur => MOVE_SHUTTER(room="chambre", position="half")
    chauffez à vingt et un et demi => ADJUST_HEATING(target=21.5)
  time: |
    rappelez-moi le collyre tous les jours à huit heures du soir => MEDICINE_REMINDER(medicine="collyre", time="20:00", daily=True)
    à midi moins le quart, faites-moi penser à l'insuline => MEDICINE_REMINDER(medicine="insuline", time="11:45")
  several: |
    vérifiez la porte d'entrée et les fenêtres => CHECK_LEFT_OPEN(thing="front door"); CHECK_LEFT_OPEN(thing="windows")
    allumez le chevet, éteignez le plafonnier => SET_LAMP(lamp="chevet", value="lit"); SET_LAMP(lamp="plafonnier", value="unlit")
    dites-moi le jour et l'heure => TELL_CLOCK(what="date"); TELL_CLOCK(what="time")
    redressez le dossier et lisez-moi Regain => ADJUST_BED(section="head", direction="raise"); READ_ALOUD(book="Regain")
  correction: |
    téléphonez à Françoise, ah non elle travaille, à l'aide à domicile => CALL_RELATIVE(person="aide à domicile")
  missing: |
    je voudrais téléphoner => CALL_RELATIVE(person=...) || à la voisine => CALL_RELATIVE(person="voisine")
    un rappel de médicament à 7 h 30 => MEDICINE_REMINDER(medicine=..., time="07:30")
  follow_up: |
    levez les pieds du lit => ADJUST_BED(section="legs", direction="raise") || c'est trop, redescendez-les => ADJUST_BED(section="legs", direction="lower")
  context: |
    mettez 22 dans cette pièce @{room: cuisine} => ADJUST_HEATING(room="cuisine", target=22)
  near_miss: |
    éteignez la gazinière => none
    ai-je pris mon cachet ce matin ? => none
    inclinez mon fauteuil => none
    fermez la fenêtre => none
  off_topic: |
    un mot de sept lettres pour tristesse => none
  absent: |
    appelez Marcel => none
    allumez la lampe de la cave => none
  negated: |
    n'ouvrez pas, c'est un démarcheur => none
  mention: |
    mon mari fermait toujours les volets à six heures => none
  out_of_range: |
    chauffage à 31 degrés => none
