language: de
closing: true
tools:
  - name: StartTimer
    description: Start a timer.
    parameters: &d {hours: &n {type: integer}, minutes: *n, seconds: *n, name: &s {type: string, description: "The timer's name."}}
  - name: AddTime
    description: Lengthen a timer.
    parameters: *d
  - name: RemoveTime
    description: Shorten a timer.
    parameters: *d
  - name: PauseTimer
    description: Pause a timer.
    parameters: &t {name: *s}
  - name: ResumeTimer
    description: Resume a timer.
    parameters: *t
  - name: CancelTimer
    description: Cancel one timer.
    parameters: *t
  - name: CancelAllTimers
    description: Cancel every timer.
    parameters: {}
  - name: TimerStatus
    description: Time left.
    parameters: *t
  - name: EditList
    description: Add or remove a list item.
    parameters: {action: {enum: [add, remove], required: true}, item: {type: string, required: true}, list: &l {enum: [Einkauf, Einkauf Drogerie, Baumarkt, Aufgaben]}}
  - name: ReadList
    description: Read a list aloud.
    parameters: {list: *l}
  - name: Volume
    description: Set, raise or lower the volume.
    parameters: {mode: {enum: [set_to, raise_by, lower_by], required: true}, value: *n}
requests:
  numbers: |
    Stell mir einen Timer namens Hefeteig auf 50 Minuten => StartTimer(minutes=50, name="Hefeteig")
    Kurzzeitwecker auf fünfzig Sekunden => StartTimer(seconds=50)
    Ich bräuchte einen Timer über vier Stunden => StartTimer(hours=4)
    Timer für die Rinderbrühe, 2 Stunden 15 Minuten => StartTimer(hours=2, minutes=15, name="Rinderbrühe")
    eine Stunde und zwölf Sekunden runterzählen => StartTimer(hours=1, seconds=12)
    Neuer Timer grüner Tee, 2 Minuten 10 Sekunden => StartTimer(minutes=2, seconds=10, name="grüner Tee")
    Timer auf eine Viertelstunde => StartTimer(minutes=15)
    Häng beim Hefeteig-Timer noch 10 Minuten dran => AddTime(minutes=10, name="Hefeteig")
    Zieh beim Hefeteig-Timer 10 Minuten ab => RemoveTime(minutes=10, name="Hefeteig")
    Timer um zwei Stunden verlängern => AddTime(hours=2)
    Timer um zwei Stunden verkürzen => RemoveTime(hours=2)
    Leg auf den Timer 25 Sekunden drauf => AddTime(seconds=25)
    Nimm vom Timer Rote Bete 3 Minuten und 5 Sekunden weg => RemoveTime(minutes=3, seconds=5, name="Rote Bete")
    Timer Gulasch plus 1 Stunde 20 Minuten => AddTime(hours=1, minutes=20, name="Gulasch")
    dreißig Sekunden weniger auf dem Timer => RemoveTime(seconds=30)
    Lautstärke auf 20 senken => Volume(mode="set_to", value=20)
    Lautstärke um 20 senken => Volume(mode="lower_by", value=20)
    mach sechs Stufen lauter => Volume(mode="raise_by", value=6)
    Dreh den Ton bis 55 auf => Volume(mode="set_to", value=55)
  plain: |
    Halt den Timer Rote Bete mal an, ich mach gleich weiter => PauseTimer(name="Rote Bete")
    Lass den Timer Rote Bete weiterlaufen => ResumeTimer(name="Rote Bete")
    Brich den Timer Rote Bete ab => CancelTimer(name="Rote Bete")
    Wie lange hat der Timer Rote Bete noch? => TimerStatus(name="Rote Bete")
    Schmeiß sämtliche Timer raus => CancelAllTimers()
    Den Timer kannst du löschen => CancelTimer()
    Wie viele Sekunden bleiben noch auf der Eieruhr? => TimerStatus()
    Schreib saure Sahne auf den Einkaufszettel => EditList(action="add", item="saure Sahne", list="Einkauf")
    Streich saure Sahne vom Einkaufszettel => EditList(action="remove", item="saure Sahne", list="Einkauf")
    Setz Zahnseide auf die Liste Einkauf Drogerie => EditList(action="add", item="Zahnseide", list="Einkauf Drogerie")
    Nimm die Dübel von der Baumarktliste runter => EditList(action="remove", item="Dübel", list="Baumarkt")
    Trag Altglas wegbringen bei den Aufgaben ein => EditList(action="add", item="Altglas wegbringen", list="Aufgaben")
    Kannst du Tee für Oma auf die Liste setzen? => EditList(action="add", item="Tee für Oma")
    Was haben wir alles auf der Baumarktliste? => ReadList(list="Baumarkt")
    Lies mir mal die Liste vor => ReadList()
  fragment: |
    Countdown pausieren => PauseTimer()
    Countdown fortsetzen => ResumeTimer()
    alle Countdowns weg => CancelAllTimers()
    Restzeit Gulasch => TimerStatus(name="Gulasch")
    Backpapier austragen => EditList(action="remove", item="Backpapier")
    meine To-dos vorlesen => ReadList(list="Aufgaben")
    einen Hauch leiser => Volume(mode="lower_by")
    deutlich lauter bitte => Volume(mode="raise_by")
  heard: |
    äh den timer wäsche oben pausieren => PauseTimer(name="wäsche oben")
    was steht auf einkauf drogerie => ReadList(list="Einkauf Drogerie")
    ja also passierte tomaten noch zum einkauf dazu => EditList(action="add", item="passierte tomaten", list="Einkauf")
  several: |
    Timer Spargel löschen und Timer Kartoffeln fortsetzen => CancelTimer(name="Spargel"); ResumeTimer(name="Kartoffeln")
    Schleifpapier und Holzleim auf die Baumarktliste => EditList(action="add", item="Schleifpapier", list="Baumarkt"); EditList(action="add", item="Holzleim", list="Baumarkt")
  correction: |
    Timer auf acht Stunden, äh, acht Minuten natürlich => StartTimer(minutes=8)
    Nicht alle Timer abbrechen, nur den für Spargel => CancelTimer(name="Spargel")
  missing: |
    Streich was von den Aufgaben => EditList(action="remove", list="Aufgaben", item=...) || Reifen wechseln => EditList(action="remove", list="Aufgaben", item="Reifen wechseln")
  follow_up: |
    Wann klingelt der Timer Milchreis? => TimerStatus(name="Milchreis") || mach ihn vier Minuten kürzer => RemoveTime(minutes=4, name="Milchreis")
  near_miss: |
    Parkschein um zwei Stunden verlängern => none
    Brich das Spülprogramm ab => none
    Helligkeit um 20 senken => none
    Lies mir mal meine Mails vor => none
  negated: |
    Den Timer Gulasch auf keinen Fall löschen => none
    Schreib keine Chips auf den Einkaufszettel => none
  mention: |
    Mama stellt für Eier nie einen Timer => none
    Letzte Woche stand Senf zweimal auf der Liste => none
