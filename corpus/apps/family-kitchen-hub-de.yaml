language: de
tools:
  - name: timer_new
    description: New countdown. Give the duration in the units the user uses.
    parameters:
      hours: {type: integer}
      minutes: {type: integer}
      seconds: {type: integer}
      name: {type: string}
  - name: timer_cancel
    description: Delete a countdown.
    parameters: &n
      name: {type: string, description: "Timer name, if said."}
  - name: timer_left
    description: Time remaining on a countdown.
    parameters: *n
  - name: timer_extend
    description: Add time to a running countdown.
    parameters:
      minutes: {type: integer, required: true}
      name: {type: string}
  - name: list_add
    description: Add entries to a household list.
    parameters:
      entries: {type: array, items: {type: string}, required: true}
      list: &l {enum: [Supermarkt, Drogerie, Baumarkt, Aufgaben, Packliste], description: "Only if named."}
  - name: list_tick
    description: Tick an entry off.
    parameters:
      entry: {type: string, required: true}
      list: *l
  - name: list_read
    description: Read a list aloud.
    parameters:
      list: *l
  - name: announce
    description: Say something on the speakers at home.
    parameters:
      text: {type: string, required: true}
      room: &r {enum: [Küche, Wohnzimmer, Spielzimmer, Jugendzimmer, Bad]}
  - name: remind
    description: Remind a family member later.
    parameters:
      about: {type: string, required: true}
      who: {enum: [Mama, Papa, Mila, Tarek, Opa], description: "Leave out for the speaker."}
      day: {type: string}
      time: {type: string}
  - name: lights
    description: Room lights on or off.
    parameters:
      lit: {type: boolean, required: true}
      room: *r
requests:
  plain: |
    Stell einen Timer namens Brokkoli auf 6 Minuten => timer_new(minutes=6, name="Brokkoli")
    Brich den Timer für die Wäsche ab => timer_cancel(name="Wäsche")
    Wie lange braucht der Auflauf noch? => timer_left(name="Auflauf")
    Gib dem Kuchen noch 5 Minuten dazu => timer_extend(minutes=5, name="Kuchen")
    Setz Dübel auf die Baumarktliste => list_add(entries=["Dübel"], list="Baumarkt")
    Hak Sonnencreme auf der Packliste ab => list_tick(entry="Sonnencreme", list="Packliste")
    Lies mir die Drogerieliste vor => list_read(list="Drogerie")
    Ruf ins Spielzimmer: Hände waschen und runterkommen => announce(text="Hände waschen und runterkommen", room="Spielzimmer")
    Erinnere Tarek an den Turnbeutel => remind(about="Turnbeutel", who="Tarek")
    Im Jugendzimmer das Licht ausmachen => lights(lit=False, room="Jugendzimmer")
  bare: |
    Timer löschen => timer_cancel()
    Restzeit => timer_left()
    Liste vorlesen => list_read()
    Licht einschalten => lights(lit=True)
  long: |
    Ich stehe gerade bei Obi zwischen den Regalen und weiß nicht mehr, was wir vom Baumarkt wollten. => list_read(list="Baumarkt")
    Die Hafermilch hab ich vorhin schon mitgebracht, die kann von der Liste runter => list_tick(entry="Hafermilch")
    Opa darf seine Blutdrucktablette nicht vergessen, erinner ihn bitte um 19 Uhr dran => remind(about="Blutdrucktablette", who="Opa", time="19 Uhr")
  fragment: |
    Eieruhr vier Minuten => timer_new(minutes=4)
    Timer Pommes stoppen und löschen => timer_cancel(name="Pommes")
    Packliste zeigen => list_read(list="Packliste")
    Wohnzimmer Licht aus => lights(lit=False, room="Wohnzimmer")
    Timer 40 Sekunden => timer_new(seconds=40)
    zwei Minuten länger => timer_extend(minutes=2)
    Spielzimmerlicht an => lights(lit=True, room="Spielzimmer")
    Altglas erledigt => list_tick(entry="Altglas")
  heard: |
    timer für die eier äh sieben minuten => timer_new(minutes=7, name="eier")
    pack mal wattestäbchen auf die drogerie liste => list_add(entries=["wattestäbchen"], list="Drogerie")
    sag überall durch wir fahren in fünf minuten => announce(text="wir fahren in fünf minuten")
    was steht noch bei den auf gaben => list_read(list="Aufgaben")
  implied: |
    Das Klopapier ist alle => list_add(entries=["Klopapier"])
    ich tappe im Bad im Dunkeln => lights(lit=True, room="Bad")
  numbers: |
    Timer zwei Stunden und fünfundzwanzig Minuten => timer_new(hours=2, minutes=25)
    Verlänger den Timer um eine Viertelstunde => timer_extend(minutes=15)
    drei Minuten dreißig für den Tee => timer_new(minutes=3, seconds=30, name="Tee")
  time: |
    Erinner mich übermorgen um Viertel nach sieben an die Biotonne => remind(about="Biotonne", day="übermorgen", time="Viertel nach sieben")
    Papa am Donnerstag an den Elternabend erinnern => remind(about="Elternabend", who="Papa", day="Donnerstag")
  list: |
    Auf die Supermarktliste kommen rote Linsen, Feta und Fladenbrot => list_add(entries=["rote Linsen", "Feta", "Fladenbrot"], list="Supermarkt")
    Badehose und Ladekabel zur Packliste hinzufügen => list_add(entries=["Badehose", "Ladekabel"], list="Packliste")
    neue Aufgaben: Fahrrad flicken, Keller ausmisten => list_add(entries=["Fahrrad flicken", "Keller ausmisten"], list="Aufgaben")
  several: |
    Kartoffeln 20 Minuten und Spargel 12 Minuten => timer_new(minutes=20, name="Kartoffeln"); timer_new(minutes=12, name="Spargel")
    Senf und Gurken abhaken => list_tick(entry="Senf"); list_tick(entry="Gurken")
    Timer abbrechen und Küchenlicht aus => timer_cancel(); lights(lit=False, room="Küche")
    Erinnere Mila und Mama morgen an den Zahnarzt => remind(about="Zahnarzt", who="Mila", day="morgen"); remind(about="Zahnarzt", who="Mama", day="morgen")
  correction: |
    Timer auf acht, nein, elf Minuten => timer_new(minutes=11)
  missing: |
    schreib was auf die Baumarktliste => list_add(entries=..., list="Baumarkt") || Schleifpapier => list_add(entries=["Schleifpapier"], list="Baumarkt")
    Durchsage ins Bad => announce(text=..., room="Bad")
  follow_up: |
    wie viel Zeit hat das Brot noch => timer_left(name="Brot") || häng zehn Minuten dran => timer_extend(minutes=10, name="Brot")
  context: |
    den brauch ich nicht mehr, weg damit @{running_timer: Hefeteig} => timer_cancel(name="Hefeteig")
  near_miss: |
    Küchenlicht auf 30 Prozent dimmen => none
    Schick die Packliste per Mail an meine Schwester => none
    Welche Erinnerungen hat Mila diese Woche? => none
    Heizung im Spielzimmer aus => none
  off_topic: |
    wie viele Einwohner hat Graz => none
  absent: |
    Erinnere Oma an den Friseur => none
    Licht im Esszimmer ausschalten => none
  negated: |
    Keine Chips auf die Liste setzen => none
  mention: |
    Mila hat gestern alle Aufgaben ganz allein abgehakt, süß oder => none
