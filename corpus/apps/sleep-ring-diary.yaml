language: en
tools:
  - name: get_sleep_report
    description: Returns what the ring measured for a night, either overall or for one measure.
    parameters:
      night: {type: string, description: "The night in the user's words, e.g. 'last night'."}
      measure: {enum: [duration, deep_sleep, rem, awakenings, snoring, resting_heart_rate]}
  - name: compare_periods
    description: Sets the sleep of two periods side by side.
    parameters:
      first: {type: string, required: true}
      second: {type: string, required: true}
  - name: get_readiness
    description: Says how recovered the body is right now.
    parameters: {}
  - name: tag_night
    description: Notes things that may affect tonight's sleep.
    parameters:
      factors: {type: array, required: true, items: {enum: [alcohol, caffeine, late_meal, stress, travel, illness, screens]}}
  - name: add_nap
    description: Enters a nap that the ring did not pick up.
    parameters:
      started: {type: string}
      minutes: {type: integer, minimum: 5, maximum: 240}
  - name: record_dream
    description: Writes in the dream journal.
    parameters:
      about: {type: string}
      nightmare: {type: boolean}
  - name: set_wake_window
    description: Vibrates during light sleep somewhere between two times.
    parameters:
      earliest: {type: string}
      latest: {type: string}
  - name: set_sleep_goal
    description: Sets the hours of sleep to aim for.
    parameters:
      hours: {type: number, minimum: 4, maximum: 12, required: true}
requests:
  plain: |
    how much deep sleep did i get => get_sleep_report(measure="deep_sleep")
    was i snoring on saturday => get_sleep_report(night="saturday", measure="snoring")
    how recovered am i => get_readiness()
    tag tonight with stress => tag_night(factors=["stress"])
    i napped for twenty minutes => add_nap(minutes=20)
    i dreamt about flying over lisbon write it down => record_dream(about="flying over lisbon")
    I'd like to aim for 8 hours a night. => set_sleep_goal(hours=8)
    Compare June with September => compare_periods(first="June", second="September")
    don't let me sleep later than seven thirty => set_wake_window(latest="seven thirty")
    What was my resting pulse overnight on Tuesday? => get_sleep_report(night="Tuesday", measure="resting_heart_rate")
    Log a nightmare about missing exams. => record_dream(about="missing exams", nightmare=True)
    give me the rundown on last night => get_sleep_report(night="last night")
  bare: |
    somna how did i sleep => get_sleep_report()
    add a nap => add_nap()
    Open the dream journal, I've got one. => record_dream()
    set up the smart wake => set_wake_window()
  long: |
    i've got a hard session planned with my coach and i'm not sure about it what's my readiness => get_readiness()
    the ring was on the charger when i dozed off on the sofa so add a forty minute nap => add_nap(minutes=40)
    We bought a new mattress and I wonder if it helps. How does this month stack up against last month? => compare_periods(first="this month", second="last month")
    The dog was pacing about and I feel wrecked. How many times did I wake up? => get_sleep_report(measure="awakenings")
    before it fades i want to note a dream about talking foxes => record_dream(about="talking foxes")
  fragment: |
    readiness score => get_readiness()
    rem last night => get_sleep_report(night="last night", measure="rem")
    Tag: travel => tag_night(factors=["travel"])
  heard: |
    somna um how's my are ee em => get_sleep_report(measure="rem")
    how many hours i was sleeping please => get_sleep_report(measure="duration")
    tag uh caffeen => tag_night(factors=["caffeine"])
    had a night mare about about drowning => record_dream(about="drowning", nightmare=True)
    sleep goal er nine ours => set_sleep_goal(hours=9)
  implied: |
    note that i had three glasses of wine => tag_night(factors=["alcohol"])
    is my body up to much today => get_readiness()
    Mark tonight, I'm running a fever. => tag_night(factors=["illness"])
  numbers: |
    make my goal seven and a half hours => set_sleep_goal(hours=7.5)
    i had an hour and ten minutes siesta => add_nap(minutes=70)
    Target 420 minutes of sleep. => set_sleep_goal(hours=7)
  time: |
    wake me between six and half six => set_wake_window(earliest="six", latest="half six")
    i took a nap at quarter to three => add_nap(started="quarter to three")
    Buzz me by 8:10 but not before 7:40. => set_wake_window(earliest="7:40", latest="8:10")
  list: |
    tag a late meal and screens => tag_night(factors=["late_meal", "screens"])
    For tonight put coffee, beer and stress. => tag_night(factors=["caffeine", "alcohol", "stress"])
    mark travel and illness for tonight => tag_night(factors=["travel", "illness"])
  several: |
    sleep report and readiness => get_sleep_report(); get_readiness()
    deep sleep for monday and for thursday => get_sleep_report(night="monday", measure="deep_sleep"); get_sleep_report(night="thursday", measure="deep_sleep")
    Tag alcohol and wake me by 9. => tag_night(factors=["alcohol"]); set_wake_window(latest="9")
    add two naps one at eleven and one at four => add_nap(started="eleven"); add_nap(started="four")
  correction: |
    nap of thirty no more like fifty minutes => add_nap(minutes=50)
  missing: |
    compare this week with another => compare_periods(first="this week", second=...) || christmas week => compare_periods(first="this week", second="christmas week")
    Change my sleep target. => set_sleep_goal(hours=...)
  follow_up: |
    how long did i sleep on sunday => get_sleep_report(night="sunday", measure="duration") || any snoring => get_sleep_report(night="sunday", measure="snoring")
    Smart wake from 5 to 5:30 => set_wake_window(earliest="5", latest="5:30") || let it run until 5:50 => set_wake_window(earliest="5", latest="5:50")
  context: |
    how was my rem that night @{chart_night: 11 March} => get_sleep_report(night="11 March", measure="rem")
  near_miss: |
    what does it mean to dream of teeth => none
    play white noise so i can sleep => none
    How charged is the ring? => none
    send my sleep data to my doctor => none
  off_topic: |
    somna lock the front door => none
  absent: |
    what was my blood oxygen overnight => none
    Tag tonight with sauna. => none
  negated: |
    don't count that as a nap => none
  mention: |
    my flatmate talks in her sleep => none
  out_of_range: |
    set my sleep goal to two hours => none
