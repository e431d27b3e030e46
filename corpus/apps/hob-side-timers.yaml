language: en
closing: true
tools:
  - name: StartTimer
    description: Starts a new countdown.
    parameters:
      Seconds: {type: integer, minimum: 1, maximum: 43200, required: true, description: "Total length in seconds."}
      Label: {type: string, description: "What it is for, e.g. pasta."}
      Sound: {enum: [chime, cuckoo, gong, klaxon]}
  - name: ExtendTimer
    description: Adds time to a running countdown.
    parameters:
      Seconds: {type: integer, required: true}
      Label: {type: string}
  - name: PauseTimer
    description: Holds a countdown where it is.
    parameters: &lab
      Label: {type: string}
  - name: ResumeTimer
    description: Lets a paused countdown carry on.
    parameters: *lab
  - name: CancelTimer
    description: Deletes a countdown.
    parameters: *lab
  - name: TimeLeft
    description: Says how long a countdown still has to run.
    parameters: *lab
  - name: SetAlarm
    description: Rings at a time of day.
    parameters:
      At: {type: string, pattern: "^\\d\\d:\\d\\d$", required: true, description: "24-hour HH:MM."}
  - name: RingIn
    description: Chooses the rooms in which timers are heard.
    parameters:
      Rooms: {type: array, items: {enum: [kitchen, study, garden, bedroom]}, required: true}
  - name: SetBurner
    description: Sets the power of one burner of the hob. 0 is off.
    parameters:
      Burner: {enum: [left, middle, right, wok], required: true}
      Power: {type: integer, minimum: 0, maximum: 9, required: true}
requests:
  plain: |
    Time the rice for 12 minutes => StartTimer(Seconds=720, Label="rice")
    pause the rice timer => PauseTimer(Label="rice")
    unpause the rice => ResumeTimer(Label="rice")
    I don't need the dough timer any more => CancelTimer(Label="dough")
    I set a timer ages ago, how's it doing? => TimeLeft()
    the beans aren't soft, give them 5 more minutes => ExtendTimer(Seconds=300, Label="beans")
    alarm at quarter to seven this evening => SetAlarm(At="18:45")
    don't leave the wok burner on => SetBurner(Burner="wok", Power=0)
  negated: |
    don't pause the rice timer => none
    Ten minute timer. No, skip it, I'll watch the pan => none
    never cancel the brisket one => none
    I'd rather you didn't turn up the left burner => none
    alarm for 6 am, ugh, no, forget I said that => none
  mention: |
    I timed the rice for 12 minutes last time and it was mush => none
    Yusuf cancelled my timer yesterday => none
    the gong made the dog jump => none
    my nan never used a timer in her life => none
    on that show they had the wok burner on full the whole time => none
  correction: |
    timer for fifteen, no, fifty minutes => StartTimer(Seconds=3000)
    cancel the soup timer, wait, only pause it => PauseTimer(Label="soup")
    left burner to 4, sorry, the right one => SetBurner(Burner="right", Power=4)
    3 minutes with the gong, or rather the cuckoo => StartTimer(Seconds=180, Sound="cuckoo")
    not a new timer, just add a minute to the eggs => ExtendTimer(Seconds=60, Label="eggs")
    alarm at 7 am, make it 7:20 => SetAlarm(At="07:20")
  several: |
    all burners off but the middle => SetBurner(Burner="left", Power=0); SetBurner(Burner="right", Power=0); SetBurner(Burner="wok", Power=0)
    8 minutes for the pasta and 20 for the sauce => StartTimer(Seconds=480, Label="pasta"); StartTimer(Seconds=1200, Label="sauce")
    cancel the tea, toast and bacon timers => CancelTimer(Label="tea"); CancelTimer(Label="toast"); CancelTimer(Label="bacon")
    pause the stew but keep your hands off the bread timer => PauseTimer(Label="stew")
    wok burner up to 9 then back to 2 => SetBurner(Burner="wok", Power=9); SetBurner(Burner="wok", Power=2)
    how long on the lamb and on the potatoes => TimeLeft(Label="lamb"); TimeLeft(Label="potatoes")
    middle on 3 and a half hour timer for the dal => SetBurner(Burner="middle", Power=3); StartTimer(Seconds=1800, Label="dal")
    alarms at 6 am and 5 pm => SetAlarm(At="06:00"); SetAlarm(At="17:00")
    resume the custard, don't add any time => ResumeTimer(Label="custard")
  list: |
    ring in the kitchen and the garden => RingIn(Rooms=["kitchen", "garden"])
    timers should sound everywhere except the bedroom => RingIn(Rooms=["kitchen", "study", "garden"])
    I want to hear them only in the study => RingIn(Rooms=["study"])
    make them audible in every room => RingIn(Rooms=["kitchen", "study", "garden", "bedroom"])
    ring in all rooms other than study and garden => RingIn(Rooms=["kitchen", "bedroom"])
  numbers: |
    one hour ten minutes for the chicken => StartTimer(Seconds=4200, Label="chicken")
    count down two minutes forty five => StartTimer(Seconds=165)
    another quarter of an hour on the ham => ExtendTimer(Seconds=900, Label="ham")
    two and a half hours for the stock => StartTimer(Seconds=9000, Label="stock")
    oven's at 220, time the scones for eleven minutes => StartTimer(Seconds=660, Label="scones")
    add half a minute => ExtendTimer(Seconds=30)
  heard: |
    put the walk burner on seven => SetBurner(Burner="wok", Power=7)
    ninety seconds with the cook coo sound => StartTimer(Seconds=90, Sound="cuckoo")
    paws the timer => PauseTimer()
    er write burner to too => SetBurner(Burner="right", Power=2)
  absent: |
    five minute timer with the church bell sound => none
    have timers ring in the bathroom => none
    ring them in the garage => none
    griddle burner to 5 => none
  out_of_range: |
    left burner to 12 => none
    set a timer for 36 hours for the brine => none
  missing: |
    start a timer for the noodles => StartTimer(Seconds=..., Label="noodles") || four minutes => StartTimer(Seconds=240, Label="noodles")
    I need an alarm => SetAlarm(At=...)
    burner to 6 => SetBurner(Burner=..., Power=6) || the middle => SetBurner(Burner="middle", Power=6)
  follow_up: |
    two minutes for the steak => StartTimer(Seconds=120, Label="steak") || again => StartTimer(Seconds=120, Label="steak")
    hold the fudge timer => PauseTimer(Label="fudge") || ok carry on => ResumeTimer(Label="fudge")
    left on 5 => SetBurner(Burner="left", Power=5) || same for the right => SetBurner(Burner="right", Power=5)
    time the quinoa, 14 minutes => StartTimer(Seconds=840, Label="quinoa") || undo that => CancelTimer(Label="quinoa")
    what's left on the pie => TimeLeft(Label="pie") || add ten minutes to it => ExtendTimer(Seconds=600, Label="pie")
  context: |
    get rid of that timer @{on_screen: polenta} => CancelTimer(Label="polenta")
    time this step @{step_length: 7 minutes} => StartTimer(Seconds=420)
  near_miss: |
    how long should I boil a duck egg => none
    pause the podcast => none
