language: de
tools:
  - name: lock.engage
    description: Lock a door.
    parameters:
      door: &d {enum: [Haustür, Kellertür, Terrassentür, Nebeneingang, Gartenhaus], required: true, x-aliases: {Haustür: [Eingangstür]}}
  - name: lock.release
    description: Unlock a door.
    parameters:
      door: *d
      relock_after_s: {type: integer, minimum: 5, maximum: 600, description: "Lock again after this many seconds."}
  - name: lock.state
    description: Whether a door is locked.
    parameters:
      door: *d
  - name: garage.move
    description: Operate the garage door.
    parameters:
      direction: {enum: [up, down], required: true}
  - name: windows.check
    description: Tell which windows are open.
    parameters:
      floor: {enum: [Souterrain, Parterre, erster Stock, Dachboden]}
  - name: alarm.arm
    description: Arm the burglar alarm.
    parameters:
      mode: {enum: [home, away, night, vacation]}
  - name: alarm.disarm
    description: Disarm the burglar alarm.
    parameters:
      pin: {type: string}
  - name: camera.show
    description: Show a live camera picture.
    parameters:
      camera: {enum: [Klingel, Einfahrt, Garten, Babyzimmer], required: true}
      screen: {enum: [tv, tablet, phone]}
  - name: guest.grant
    description: Create a temporary door code for somebody.
    parameters:
      person: {type: string, required: true}
      valid_from: {type: string}
      valid_until: {type: string}
      single_use: {type: boolean}
  - name: outdoor.light
    description: Switch the outside floodlights.
    parameters:
      state: {enum: ["on", "off", motion], required: true}
requests:
  plain: |
    Schließ die Haustür ab => lock.engage(door="Haustür")
    Sperr bitte die Kellertür auf => lock.release(door="Kellertür")
    Ist die Terrassentür verriegelt? => lock.state(door="Terrassentür")
    Fahr das Garagentor runter. => garage.move(direction="down")
    Steht im ersten Stock noch ein Fenster offen? => windows.check(floor="erster Stock")
    Alarmanlage im Nachtmodus scharf schalten => alarm.arm(mode="night")
    Entschärf den Alarm, Code 4821 => alarm.disarm(pin="4821")
    Zeig die Einfahrt auf dem Fernseher => camera.show(camera="Einfahrt", screen="tv")
    Leg einen Türcode für Frau Kowalczyk an => guest.grant(person="Frau Kowalczyk")
    Schalt die Außenstrahler ein => outdoor.light(state="on")
    hab ich das Gartenhaus zugesperrt => lock.state(door="Gartenhaus")
  bare: |
    Alarm scharf => alarm.arm()
    Anlage unscharf schalten => alarm.disarm()
    alle Fenster zu? => windows.check()
  long: |
    Mein Sohn hat seinen Schlüssel verloren und steht im Regen am Nebeneingang, lass ihn bitte rein. => lock.release(door="Nebeneingang")
    So, die Koffer sind im Auto, wir fliegen drei Wochen in die Ferien. Aktivier die Alarmanlage entsprechend. => alarm.arm(mode="vacation")
    Ich hab da eben was rascheln hören, gib mir mal die Gartenkamera aufs Handy => camera.show(camera="Garten", screen="phone")
    Lass die Kellertür nicht unverschlossen, in der Straße wurde eingebrochen => lock.engage(door="Kellertür")
  fragment: |
    Gartenhaus aufschließen => lock.release(door="Gartenhaus")
    Kellertür abgeschlossen? => lock.state(door="Kellertür")
    Garagentor schließen => garage.move(direction="down")
    Fensterstatus Parterre => windows.check(floor="Parterre")
    Garage auf => garage.move(direction="up")
    Eingangstür zusperren => lock.engage(door="Haustür")
    Babykamera => camera.show(camera="Babyzimmer")
    Außenlicht aus => outdoor.light(state="off")
  heard: |
    terrassen tür ent riegeln => lock.release(door="Terrassentür")
    ähm sind im suterrain die fenster zu => windows.check(floor="Souterrain")
    klingel kamera aufs tablett => camera.show(camera="Klingel", screen="tablet")
    mach ma das garten haus dicht also abschließen => lock.engage(door="Gartenhaus")
  implied: |
    Wer hat da gerade geläutet? Lass sehen => camera.show(camera="Klingel")
    Das Flutlicht soll nur angehen, wenn sich was bewegt => outdoor.light(state="motion")
    Der Schornsteinfeger braucht einen Code, der nur einmal geht => guest.grant(person="Schornsteinfeger", single_use=True)
    Alarm an, es ist keiner mehr daheim => alarm.arm(mode="away")
  numbers: |
    Haustür für zwei Minuten aufschließen => lock.release(door="Haustür", relock_after_s=120)
    Nebeneingang eine halbe Minute entriegeln => lock.release(door="Nebeneingang", relock_after_s=30)
  time: |
    Gib Nikos von Samstag bis Montagabend Zugang => guest.grant(person="Nikos", valid_from="Samstag", valid_until="Montagabend")
    Gastcode für die Katzensitterin, gültig bis 14. August => guest.grant(person="Katzensitterin", valid_until="14. August")
  several: |
    Haustür und Terrassentür verriegeln => lock.engage(door="Haustür"); lock.engage(door="Terrassentür")
    Alarm aus und Garagentor hoch => alarm.disarm(); garage.move(direction="up")
    Prüf die Dachbodenfenster und ob der Nebeneingang abgeschlossen ist => windows.check(floor="Dachboden"); lock.state(door="Nebeneingang")
    alle Türen abschließen bis auf die Haustür => lock.engage(door="Kellertür"); lock.engage(door="Terrassentür"); lock.engage(door="Nebeneingang"); lock.engage(door="Gartenhaus")
  correction: |
    Schließ die Kellertür auf, äh, ich meine ab => lock.engage(door="Kellertür")
  missing: |
    abschließen => lock.engage(door=...) || den Nebeneingang => lock.engage(door="Nebeneingang")
    ich brauche einen Gastcode ab morgen => guest.grant(person=..., valid_from="morgen")
  follow_up: |
    Ist die Haustür abgesperrt => lock.state(door="Haustür") || dann hol das nach => lock.engage(door="Haustür")
    zeig mir den Garten => camera.show(camera="Garten") || jetzt die Einfahrt => camera.show(camera="Einfahrt")
  context: |
    diese Tür aufsperren @{nearest_door: Gartenhaus} => lock.release(door="Gartenhaus")
  near_miss: |
    Mach die Fenster im Parterre zu => none
    Ist das Garagentor unten? => none
    Lösch den Code von Nikos => none
    Stell einen Alarm auf halb sieben zum Aufstehen => none
  off_topic: |
    Rezept für Käsespätzle => none
  absent: |
    Balkontür abschließen => none
    zeig die Wohnzimmerkamera => none
  negated: |
    Schalt den Alarm heute nicht scharf => none
  mention: |
    Auf dem Dorf hat früher niemand die Haustür abgeschlossen => none
  out_of_range: |
    Entriegle die Kellertür für 3.000 Sekunden => none
