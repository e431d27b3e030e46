language: en
tools:
  - {name: RunRoutine, description: "Carries out one of the household's routines straight away.", parameters: {routine: &r {enum: [Good Morning, School Run, Leaving Home, Coming Home, Dinner, Bath Time, Good Night], required: true}}}
  - {name: ScheduleRoutine, description: "Has a routine start by itself at a time of day.", parameters: {routine: *r, startTime: {type: string, required: true}, repeat: {enum: [daily, weekdays, weekends]}}}
  - {name: SuspendRoutine, description: "Keeps a routine from starting by itself.", parameters: {routine: *r, until: {type: string}}}
  - {name: DescribeRoutine, description: "Explains the steps of a routine without running it.", parameters: {routine: *r}}
  - {name: LeaveNote, description: "Stores a message that is read out when the person next comes home.", parameters: {recipient: {type: string, required: true}, body: {type: string, required: true}}}
  - {name: PlayNotes, description: "Reads out waiting messages.", parameters: {sender: {type: string}}}
  - {name: RingPhone, description: "Makes a mislaid phone ring.", parameters: {owner: {type: string, description: "Omit for the speaker's own."}}}
  - name: SetAmbience
    description: Sets light and background sound of a room together.
    parameters:
      room: {type: string}
      light: {type: object, properties: {level: {type: integer, minimum: 0, maximum: 100}, tone: {enum: [warm, cool]}}}
      sound: {type: object, properties: {loop: {enum: [rain, waves, white noise, forest]}, minutes: {type: integer}}}
  - {name: BinCollection, description: "When the rubbish is next collected.", parameters: {bin: {enum: [general, recycling, garden, glass]}}}
requests:
  plain: |
    Run the school run routine => RunRoutine(routine="School Run")
    What does Good Night actually do? => DescribeRoutine(routine="Good Night")
    Stop Bath Time from going off automatically => SuspendRoutine(routine="Bath Time")
    Leave Femi a note saying the stew is in the fridge => LeaveNote(recipient="Femi", body="the stew is in the fridge")
    Any messages from Grandma? => PlayNotes(sender="Grandma")
    Find Adaeze's phone => RingPhone(owner="Adaeze")
    When does the glass go out => BinCollection(bin="glass")
    kick off dinner mode => RunRoutine(routine="Dinner")
    when Callum gets in tell him don't touch the cake => LeaveNote(recipient="Callum", body="don't touch the cake")
    talk me through the Leaving Home steps => DescribeRoutine(routine="Leaving Home")
    I'd love some waves in the snug => SetAmbience(room="snug", sound={"loop": "waves"})
  bare: |
    where's my phone => RingPhone()
    play my messages => PlayNotes()
    when's bin day => BinCollection()
    anybody leave a note? => PlayNotes()
  long: |
    It's half term so there's no point in all the chimes. Suspend School Run until the 3rd of November. => SuspendRoutine(routine="School Run", until="the 3rd of November")
    We've been pruning all afternoon and there are six sacks of it, when do they come for garden waste? => BinCollection(bin="garden")
    He swears he had it on the sofa and now we're late, ring Tunde's mobile so we can find it => RingPhone(owner="Tunde")
    Something keeps switching the heating on when I walk in. What's in the Coming Home routine? => DescribeRoutine(routine="Coming Home")
    The tub is full and they're both undressed for once, start Bath Time => RunRoutine(routine="Bath Time")
  fragment: |
    good night => RunRoutine(routine="Good Night")
    recycling day? => BinCollection(bin="recycling")
    notes from Isla => PlayNotes(sender="Isla")
    nursery white noise => SetAmbience(room="nursery", sound={"loop": "white noise"})
  heard: |
    run good mourning => RunRoutine(routine="Good Morning")
    er note for mum. the plumber rang => LeaveNote(recipient="mum", body="the plumber rang")
    play reign sounds in the study => SetAmbience(room="study", sound={"loop": "rain"})
    i cant find my um my phone => RingPhone()
    schedule dinner for six thirty daily => ScheduleRoutine(routine="Dinner", startTime="six thirty", repeat="daily")
  implied: |
    right, we're off out, bye house => RunRoutine(routine="Leaving Home")
    I'm back! => RunRoutine(routine="Coming Home")
    when do they take the cardboard and cans => BinCollection(bin="recycling")
  time: |
    Good Morning at 6:50 Monday to Friday => ScheduleRoutine(routine="Good Morning", startTime="6:50", repeat="weekdays")
    at weekends have Good Night start at 11pm => ScheduleRoutine(routine="Good Night", startTime="11pm", repeat="weekends")
    no Dinner routine until next Wednesday => SuspendRoutine(routine="Dinner", until="next Wednesday")
  numbers: |
    forest sounds for an hour => SetAmbience(sound={"loop": "forest", "minutes": 60})
    attic light at a fifth => SetAmbience(room="attic", light={"level": 20})
  list: |
    bedroom ambience: warm light at 15 with rain for 30 minutes => SetAmbience(room="bedroom", light={"level": 15, "tone": "warm"}, sound={"loop": "rain", "minutes": 30})
    cool light in the office, 85 percent => SetAmbience(room="office", light={"level": 85, "tone": "cool"})
  several: |
    run Coming Home and read my notes => RunRoutine(routine="Coming Home"); PlayNotes()
    suspend Good Morning and School Run => SuspendRoutine(routine="Good Morning"); SuspendRoutine(routine="School Run")
    leave notes for Femi and Isla: feed the rabbit => LeaveNote(recipient="Femi", body="feed the rabbit"); LeaveNote(recipient="Isla", body="feed the rabbit")
    when are general and glass collected => BinCollection(bin="general"); BinCollection(bin="glass")
  correction: |
    don't run Dinner, just tell me what it does => DescribeRoutine(routine="Dinner")
  missing: |
    leave a message for Dad => LeaveNote(recipient="Dad", body=...) || your parcel is next door => LeaveNote(recipient="Dad", body="your parcel is next door")
    schedule Bath Time every day => ScheduleRoutine(routine="Bath Time", startTime=..., repeat="daily")
  follow_up: |
    what's in School Run => DescribeRoutine(routine="School Run") || fine, run it => RunRoutine(routine="School Run")
    make Callum's phone ring, it's lost => RingPhone(owner="Callum") || Isla's as well => RingPhone(owner="Isla")
  context: |
    start this one at 19:15 @{routine: Bath Time} => ScheduleRoutine(routine="Bath Time", startTime="19:15")
  near_miss: |
    add the porch light to the Good Night routine => none
    where are my car keys => none
    report a missed bin collection => none
    erase the note I left for Femi => none
  off_topic: |
    what's seventeen times twelve => none
  absent: |
    run the Movie Night routine => none
    play train sounds in the bedroom => none
  negated: |
    don't start Good Night yet => none
  mention: |
    Tunde lost his phone in Accra last year => none
  out_of_range: |
    study light to 300 percent => none
