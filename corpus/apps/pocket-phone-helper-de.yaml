language: de
tools:
  - name: placeCall
    description: Phone someone.
    parameters:
      contact: {type: string, required: true}
      line: {enum: [mobile, home, work]}
      speaker: {type: boolean}
  - name: sendMessage
    description: Send a text.
    parameters:
      to: {type: string, required: true}
      body: {type: string, required: true}
      app: {enum: [SMS, WhatsApp, Signal, Threema]}
  - name: readMessages
    description: Read out received texts.
    parameters:
      from: {type: string}
  - name: addAlarm
    description: Create a wake-up alarm.
    parameters:
      time: {type: string, required: true}
      repeat: {type: array, items: {enum: [mon, tue, wed, thu, fri, sat, sun]}}
  - name: removeAlarm
    description: Delete a wake-up alarm.
    parameters:
      time: {type: string}
  - name: addEvent
    description: Put an appointment in the calendar.
    parameters:
      title: {type: string, required: true}
      day: {type: string}
      start: {type: string}
      end: {type: string}
      place: {type: string}
  - name: showAgenda
    description: List calendar appointments.
    parameters:
      day: {type: string}
  - name: toggleSetting
    description: Enable or disable a phone feature.
    parameters:
      feature: {enum: [wifi, bluetooth, flashlight, airplane_mode, do_not_disturb, battery_saver, location], required: true}
      enabled: {type: boolean, required: true}
  - name: openApp
    description: Launch an installed app.
    parameters:
      name: {type: string, required: true}
  - name: takeNote
    description: Save a note.
    parameters:
      text: {type: string, required: true}
  - name: takePhoto
    description: Shoot a picture.
    parameters:
      lens: {enum: [front, rear]}
      delaySeconds: {type: integer, minimum: 0, maximum: 30}
requests:
  plain: |
    Kannst du bei Praxis Lindner durchklingeln? => placeCall(contact="Praxis Lindner")
    Halt fest: Fahrradschloss hat vier Stellen => takeNote(text="Fahrradschloss hat vier Stellen")
    Flugmodus wieder rausnehmen => toggleSetting(feature="airplane_mode", enabled=False)
    hat Ngozi schon geantwortet => readMessages(from="Ngozi")
    Ruf Mehmet auf der Arbeit an => placeCall(contact="Mehmet", line="work")
    Schreib Johanna: bin in zehn Minuten da => sendMessage(to="Johanna", body="bin in zehn Minuten da")
    Was hat mir Papa geschrieben? => readMessages(from="Papa")
    Lösch den Wecker um 5:45 => removeAlarm(time="5:45")
    Was steht morgen an? => showAgenda(day="morgen")
    Schalt das WLAN aus => toggleSetting(feature="wifi", enabled=False)
    Mach mal Komoot auf => openApp(name="Komoot")
    Notier dir: Auto steht auf Ebene 3 => takeNote(text="Auto steht auf Ebene 3")
    Schick über Signal an Thi Lan Alles Gute zum Geburtstag => sendMessage(to="Thi Lan", body="Alles Gute zum Geburtstag", app="Signal")
    Standortdienste deaktivieren => toggleSetting(feature="location", enabled=False)
  bare: |
    neue Nachrichten vorlesen => readMessages()
    knips ein Foto => takePhoto()
    meine Termine => showAgenda()
    Wecker entfernen => removeAlarm()
  long: |
    Ich hab die Hände voller Teig, ruf bitte Oma Helga an und stell gleich auf laut. => placeCall(contact="Oma Helga", speaker=True)
    Ich darf auf keinen Fall wieder verschlafen, weck mich um zehn vor sechs => addAlarm(time="zehn vor sechs")
    Wir rollen schon zur Startbahn und die Stewardess guckt böse, schnell den Flugmodus rein => toggleSetting(feature="airplane_mode", enabled=True)
  fragment: |
    Taschenlampe an => toggleSetting(feature="flashlight", enabled=True)
    Svenja Handy anrufen => placeCall(contact="Svenja", line="mobile")
    Wecker 7 Uhr => addAlarm(time="7 Uhr")
    Taschenrechner öffnen => openApp(name="Taschenrechner")
  heard: |
    wots app an dimitri ich bring getränke mit => sendMessage(to="dimitri", body="ich bring getränke mit", app="WhatsApp")
    äh blutuf einschalten => toggleSetting(feature="bluetooth", enabled=True)
    notiz geschenk für ida besorgen => takeNote(text="geschenk für ida besorgen")
  implied: |
    Mach ein Selfie => takePhoto(lens="front")
    Sorg dafür, dass mich jetzt keiner stört => toggleSetting(feature="do_not_disturb", enabled=True)
    Hab ich am Mittwoch schon was vor => showAgenda(day="Mittwoch")
  numbers: |
    Foto mit der Rückkamera in einer halben Minute => takePhoto(lens="rear", delaySeconds=30)
  time: |
    Trag Chorprobe am Dienstag von 19 Uhr bis 21 Uhr ein => addEvent(title="Chorprobe", day="Dienstag", start="19 Uhr", end="21 Uhr")
    Termin am 3. März um halb elf: Wohnungsübergabe in der Lindenstraße 8 => addEvent(title="Wohnungsübergabe", day="3. März", start="halb elf", place="Lindenstraße 8")
    übermorgen Reifenwechsel in den Kalender => addEvent(title="Reifenwechsel", day="übermorgen")
  list: |
    montags und donnerstags um 6:15 wecken => addAlarm(time="6:15", repeat=["mon", "thu"])
    Wecker für jedes Wochenende auf halb zehn => addAlarm(time="halb zehn", repeat=["sat", "sun"])
  several: |
    Bluetooth aus und Energiesparmodus an => toggleSetting(feature="bluetooth", enabled=False); toggleSetting(feature="battery_saver", enabled=True)
    Den Wecker um 6 Uhr löschen und einen für 8 Uhr stellen => removeAlarm(time="6 Uhr"); addAlarm(time="8 Uhr")
    Schreib Finn und Amira: Training fällt aus => sendMessage(to="Finn", body="Training fällt aus"); sendMessage(to="Amira", body="Training fällt aus")
    lies meine Nachrichten vor und starte dann Spotify => readMessages(); openApp(name="Spotify")
  correction: |
    Ruf Katrin an, nein, Kathi, auf dem Festnetz zu Hause => placeCall(contact="Kathi", line="home")
  missing: |
    SMS an Herrn Okafor => sendMessage(to="Herrn Okafor", body=..., app="SMS") || Der Schlüssel liegt beim Nachbarn => sendMessage(to="Herrn Okafor", body="Der Schlüssel liegt beim Nachbarn", app="SMS")
    Leg für Freitag einen Termin an => addEvent(title=..., day="Freitag")
  follow_up: |
    gibt's was Neues von Luca => readMessages(from="Luca") || ruf ihn an => placeCall(contact="Luca")
  context: |
    antworte ihr: passt mir gut @{last_sender: Beate} => sendMessage(to="Beate", body="passt mir gut")
  near_miss: |
    Blockier die Nummer von Ralf => none
    Deinstalliere TikTok => none
    Ist das WLAN gerade an? => none
    Sag den Termin am Montag ab => none
  off_topic: |
    Wie lange muss ein Ei kochen => none
  absent: |
    NFC einschalten => none
  negated: |
    Ruf Mama jetzt nicht an => none
  mention: |
    Jonas stellt sich jeden Morgen fünf Wecker => none
  out_of_range: |
    Foto mit 90 Sekunden Selbstauslöser => none
