language: de
tools:
  - name: shutter_up
    description: Raise a room's roller shutter.
    parameters: &o
      room: &r {enum: &e [kitchen, bathroom, office, bedroom], required: true}
  - name: shutter_down
    description: Lower a room's roller shutter.
    parameters:
      room: *r
      percent_closed: {type: integer, minimum: 1, maximum: 100}
  - name: radiator_set
    description: Set a room's radiator to a temperature.
    parameters:
      room: *r
      celsius: {type: number, minimum: 6, maximum: 28, required: true}
  - name: radiator_step
    description: Make a room a little warmer or cooler.
    parameters:
      room: *r
      direction: {enum: [warmer, cooler], required: true}
  - name: room_temperature
    description: Read a room's thermometer.
    parameters: *o
  - name: ventilate
    description: Run one airing cycle of the ventilation system.
    parameters:
      rooms: {type: array, items: {enum: *e}}
      minutes: {type: integer, minimum: 1, maximum: 180}
  - name: lock_flat
    description: Lock the flat's door.
    parameters: {}
  - name: unlock_flat
    description: Unlock the flat's door.
    parameters: {}
  - name: report_fault
    description: Report one broken thing to the caretaker.
    parameters:
      thing: {type: string, required: true}
  - name: ring_neighbour
    description: Call a neighbour on the house intercom.
    parameters:
      name: {enum: [Meyer, Yilmaz, Schmitt, Kowalczyk], required: true}
requests:
  plain: |
    Rollladen im Bad hoch => shutter_up(room="bathroom")
    Mach den Rollladen im Bad runter. => shutter_down(room="bathroom")
    vergiss nicht, die Tür abzuschließen => lock_flat()
    ich hab keinen Schlüssel dabei, schließ auf => unlock_flat()
    Wie warm ist es im Büro? => room_temperature(room="office")
    der Aufzug ist gestern stehen geblieben, melde das dem Hausmeister => report_fault(thing="Aufzug")
    klingel mal bei Yilmaz durch => ring_neighbour(name="Yilmaz")
    Küche auf 20 Grad => radiator_set(room="kitchen", celsius=20)
  negated: |
    Mach den Rollladen im Bad nicht runter => none
    bitte nicht abschließen => none
    ruf Meyer an, ach nee, lass mal => none
    heute wird nicht gelüftet => none
    Büro auf 23, nein, vergiss es => none
  mention: |
    ich hab vorhin schon abgeschlossen => none
    Oma hatte in der Küche immer 25 Grad => none
    Schmitts lassen ihre Rollläden den ganzen Tag unten => none
    früher hat der Hausmeister alles selbst repariert => none
    vielleicht ziehen Kowalczyks im Mai aus => none
  correction: |
    Rollladen in der Küche hoch, äh, im Büro => shutter_up(room="office")
    Bad auf 22, nein, 24 Grad => radiator_set(room="bathroom", celsius=24)
    schließ ab, Quatsch, auf => unlock_flat()
    nicht Meyer, sondern Schmitt anrufen => ring_neighbour(name="Schmitt")
    zehn Minuten lüften, oder besser zwanzig => ventilate(minutes=20)
    Schlafzimmer wärmer, halt, sag mir erst nur die Temperatur => room_temperature(room="bedroom")
  several: |
    alle Rollläden runter außer in der Küche => shutter_down(room="bathroom"); shutter_down(room="office"); shutter_down(room="bedroom")
    überall 21 Grad, nur nicht im Schlafzimmer => radiator_set(room="kitchen", celsius=21); radiator_set(room="bathroom", celsius=21); radiator_set(room="office", celsius=21)
    melde Klingel, Kellerlicht und Briefkasten als kaputt => report_fault(thing="Klingel"); report_fault(thing="Kellerlicht"); report_fault(thing="Briefkasten")
    schließ ab, aber lass die Rollläden in Ruhe => lock_flat()
    Bürorollladen einmal runter und wieder rauf => shutter_down(room="office"); shutter_up(room="office")
    Bad wärmer, Küche kühler => radiator_step(room="bathroom", direction="warmer"); radiator_step(room="kitchen", direction="cooler")
    Temperatur von Schlafzimmer und Bad bitte => room_temperature(room="bedroom"); room_temperature(room="bathroom")
    erst aufschließen, dann bei Kowalczyk klingeln => unlock_flat(); ring_neighbour(name="Kowalczyk")
    nicht heizen, nur lüften => ventilate()
  list: |
    Küche und Bad lüften => ventilate(rooms=["kitchen", "bathroom"])
    lüfte alles bis auf das Büro => ventilate(rooms=["kitchen", "bathroom", "bedroom"])
    nur das Schlafzimmer fünf Minuten durchlüften => ventilate(rooms=["bedroom"], minutes=5)
    frische Luft für Büro, Schlafzimmer und Küche => ventilate(rooms=["office", "bedroom", "kitchen"])
    alle Räume lüften, ohne Bad und Küche => ventilate(rooms=["office", "bedroom"])
  numbers: |
    anderthalb Stunden lüften => ventilate(minutes=90)
    lüfte eine Dreiviertelstunde => ventilate(minutes=45)
    Rollladen im Schlafzimmer halb runter => shutter_down(room="bedroom", percent_closed=50)
    Büro auf neunzehneinhalb => radiator_set(room="office", celsius=19.5)
    draußen sind 34 Grad, Küchenrollladen runter => shutter_down(room="kitchen")
    den Badrollladen zu drei Vierteln schließen => shutter_down(room="bathroom", percent_closed=75)
  heard: |
    ruf mal bei maier an => ring_neighbour(name="Meyer")
    äh klingel bei kowaltschick => ring_neighbour(name="Kowalczyk")
    heizung im bat auf drei und zwanzig => radiator_set(room="bathroom", celsius=23)
    verbinde mich mit jilmas => ring_neighbour(name="Yilmaz")
  absent: |
    ruf bei Schneider an => none
    Rollladen im Kinderzimmer hoch => none
    klingel bei Yildirim => none
    wie warm ist es im Keller => none
  out_of_range: |
    Bad auf 35 Grad => none
    sechs Stunden lüften => none
  missing: |
    ich möchte einen Schaden melden => report_fault(thing=...) || das Garagentor => report_fault(thing="Garagentor")
    stell die Heizung auf 18 Grad => radiator_set(room=..., celsius=18) || im Büro => radiator_set(room="office", celsius=18)
    ruf einen Nachbarn an => ring_neighbour(name=...)
  follow_up: |
    Küche etwas wärmer => radiator_step(room="kitchen", direction="warmer") || noch mehr => radiator_step(room="kitchen", direction="warmer")
    Tür zusperren => lock_flat() || mach das rückgängig => unlock_flat()
    Schlafzimmer 17 Grad => radiator_set(room="bedroom", celsius=17) || im Büro genauso => radiator_set(room="office", celsius=17)
    versuch's bei Schmitt => ring_neighbour(name="Schmitt") || nochmal => ring_neighbour(name="Schmitt")
    zieh den Küchenrollladen rauf => shutter_up(room="kitchen") || doch wieder runter => shutter_down(room="kitchen")
  context: |
    hier drin bitte kühler @{room: office} => radiator_step(room="office", direction="cooler")
    Schlafzimmerrollladen auf @{room: kitchen} => shutter_up(room="bedroom")
  near_miss: |
    ist die Tür abgeschlossen? => none
    wie hoch sind meine Heizkosten => none
