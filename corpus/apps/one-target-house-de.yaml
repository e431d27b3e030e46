language: de
closing: true
tools:
  - name: home.switch
    description: Switch the lights of a room or floor, or a single lamp or appliance, on or off.
    parameters:
      target: &t {required: true, description: "Room, floor or device.", enum: [ganzes Haus, Erdgeschoss, Obergeschoss, Keller, Wohnzimmer, Esszimmer, Küche, Speisekammer, Diele, Treppenhaus, Gäste-WC, Badezimmer, Elternschlafzimmer, Ankleide, Lenas Zimmer, Emils Zimmer, Büro, Hobbyraum, Werkstatt, Heizungsraum, Wintergarten, Garage, Carport, Balkon, Vorgarten, Leselampe, Kronleuchter, Schreibtischlampe, Nachttischlampe links, Nachttischlampe rechts, Spiegelleuchte, Herdlicht, Vitrine, Weihnachtsbaum, Wasserkocher, Drucker, Plattenspieler, Teichpumpe, Handtuchwärmer, Luftentfeuchter, Markise, Garagentor, Dachfenster, Hoftor]}
      state: {enum: ["on", "off"], required: true}
  - name: home.brightness
    description: Set an exact light level.
    parameters:
      target: *t
      level: {type: integer, minimum: 0, maximum: 100, required: true}
  - name: home.nudgeLight
    description: Make lights somewhat brighter or dimmer than now.
    parameters:
      target: *t
      direction: {enum: [brighter, dimmer], required: true}
  - name: home.open
    description: Open the blinds of a room or floor, or a gate, window or awning.
    parameters:
      target: *t
  - name: home.close
    description: Close the blinds of a room or floor, or a gate or window, or retract an awning.
    parameters:
      target: *t
  - name: home.status
    description: Ask whether something is on, off, open or closed.
    parameters:
      target: *t
  - name: home.scene
    description: Run a saved scene.
    parameters:
      scene: {enum: [Aufstehen, Abendessen, Kinoabend, Gute Nacht, Putzen, Feier], required: true}
requests:
  plain: |
    Mach im Treppenhaus Licht => home.switch(target="Treppenhaus", state="on")
    Stell den Wasserkocher an. => home.switch(target="Wasserkocher", state="on")
    die linke Nachttischlampe ausknipsen => home.switch(target="Nachttischlampe links", state="off")
    Dimme den Kronleuchter auf 35 Prozent => home.brightness(target="Kronleuchter", level=35)
    In der Werkstatt bitte etwas heller => home.nudgeLight(target="Werkstatt", direction="brighter")
    Fahr die Markise aus => home.open(target="Markise")
    Fahr die Markise wieder ein, danke => home.close(target="Markise")
    Bei Emil die Rollläden runterlassen => home.close(target="Emils Zimmer")
    Steht das Garagentor offen? => home.status(target="Garagentor")
    Starte die Szene Kinoabend => home.scene(scene="Kinoabend")
    Ist der Handtuchwärmer aus? => home.status(target="Handtuchwärmer")
    Jalousien im Wintergarten hochfahren => home.open(target="Wintergarten")
  long: |
    Da hinten wird der Himmel ganz schwarz, mach lieber das Dachfenster zu, bevor es reinregnet. => home.close(target="Dachfenster")
    Ich muss gleich noch die Steuerunterlagen rauslassen, wirf doch schon mal den Drucker an => home.switch(target="Drucker", state="on")
    Der Heizöllieferant hat angerufen, er steht schon da und kommt nicht rein. Öffne ihm das Hoftor. => home.open(target="Hoftor")
    Lena ist längst in der Schule, in ihrem Zimmer muss kein Licht mehr brennen => home.switch(target="Lenas Zimmer", state="off")
  fragment: |
    Obergeschoss Rollläden rauf => home.open(target="Obergeschoss")
    Esszimmerlicht heller => home.nudgeLight(target="Esszimmer", direction="brighter")
    Heizungsraum Licht aus => home.switch(target="Heizungsraum", state="off")
    Küchenrollo zu => home.close(target="Küche")
    Vitrine an => home.switch(target="Vitrine", state="on")
    Garagentor zu => home.close(target="Garagentor")
    Garagenlicht aus => home.switch(target="Garage", state="off")
    Leselampe dunkler => home.nudgeLight(target="Leselampe", direction="dimmer")
    Diele 20 Prozent => home.brightness(target="Diele", level=20)
    Szene Putzen => home.scene(scene="Putzen")
    Dachfenster auf => home.open(target="Dachfenster")
  heard: |
    gäste we ze licht aus => home.switch(target="Gäste-WC", state="off")
    läuft die äh teich pumpe noch => home.status(target="Teichpumpe")
    schreibtisch lampe auf neunzig => home.brightness(target="Schreibtischlampe", level=90)
    hobby raum bisschen dunkler ja => home.nudgeLight(target="Hobbyraum", direction="dimmer")
  implied: |
    Die Spiegelleuchte blendet total => home.nudgeLight(target="Spiegelleuchte", direction="dimmer")
    überall Licht aus => home.switch(target="ganzes Haus", state="off")
    Lass den Christbaum leuchten => home.switch(target="Weihnachtsbaum", state="on")
    Mach alles fürs Schlafengehen fertig => home.scene(scene="Gute Nacht")
  numbers: |
    Herdlicht auf die Hälfte stellen => home.brightness(target="Herdlicht", level=50)
    rechte Nachttischlampe auf ein Zehntel => home.brightness(target="Nachttischlampe rechts", level=10)
  several: |
    beide Nachttischlampen an => home.switch(target="Nachttischlampe links", state="on"); home.switch(target="Nachttischlampe rechts", state="on")
    Hoftor und Garagentor aufmachen => home.open(target="Hoftor"); home.open(target="Garagentor")
    Im Erdgeschoss Rollos zu und Lichter aus => home.close(target="Erdgeschoss"); home.switch(target="Erdgeschoss", state="off")
    Szene Abendessen und den Plattenspieler einschalten => home.scene(scene="Abendessen"); home.switch(target="Plattenspieler", state="on")
    Kellerlicht aus, Vorgarten an, und ist das Hoftor zu? => home.switch(target="Keller", state="off"); home.switch(target="Vorgarten", state="on"); home.status(target="Hoftor")
  correction: |
    Licht im Carport an, ach Quatsch, auf dem Balkon => home.switch(target="Balkon", state="on")
  missing: |
    mach mal aus => home.switch(target=..., state="off") || den Luftentfeuchter => home.switch(target="Luftentfeuchter", state="off")
    eine Szene starten => home.scene(scene=...)
  follow_up: |
    Ist in der Speisekammer Licht? => home.status(target="Speisekammer") || und in der Ankleide => home.status(target="Ankleide")
    Bürojalousie schließen => home.close(target="Büro") || wieder hoch => home.open(target="Büro")
  context: |
    hier heller @{room: Badezimmer} => home.nudgeLight(target="Badezimmer", direction="brighter")
  near_miss: |
    Wohnzimmer auf 22 Grad => none
    Mach die Leselampe grün => none
    Lösch die Szene Feier => none
    Drucker soll die Rechnung zweimal ausdrucken => none
  off_topic: |
    wann fährt der nächste Bus zum Bahnhof => none
  absent: |
    Licht in Pauls Zimmer an => none
    Poolpumpe einschalten => none
    Szene Yoga => none
  negated: |
    Garagentor nicht schließen => none
  mention: |
    Den Kronleuchter haben wir damals auf dem Flohmarkt gefunden => none
  out_of_range: |
    Kronleuchter auf 200 Prozent => none
