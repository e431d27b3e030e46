language: en
tools:
  - name: meditate
    description: "Plays a guided meditation."
    parameters:
      theme: {type: string, description: "What it should help with, e.g. grief"}
      teacher: {type: string}
      minutes: {type: integer, minimum: 1, maximum: 90}
  - name: sitInSilence
    description: "An unguided timer with bells only."
    parameters:
      minutes: {type: integer, minimum: 1, maximum: 120}
      bell: {enum: [bowl, gong, woodblock]}
  - name: breathe
    description: "Paces a breathing exercise."
    parameters:
      pattern: {enum: [box, "4-7-8", coherent, alternate nostril]}
      cycles: {type: integer, minimum: 1, maximum: 40}
  - name: bedtimeTale
    description: "Reads a sleep story."
    parameters:
      title: {type: string}
      narrator: {type: string}
  - name: logMood
    description: "Records how the user feels."
    parameters:
      feeling: {type: string, required: true, description: "In their own word or words"}
  - name: gratitude
    description: "Adds to the gratitude journal."
    parameters:
      things: {type: array, items: {type: string}}
  - name: streak
    description: "Days in a row practised."
    parameters: {}
  - name: practiceNudge
    description: "Schedules a recurring prompt to practise."
    parameters:
      time: {type: string}
      days: {type: array, items: {enum: [mon, tue, wed, thu, fri, sat, sun]}}
requests:
  plain: |
    guide me through something for anxiety => meditate(theme="anxiety")
    i'd like a meditation with pema => meditate(teacher="pema")
    silent sit with the gong => sitInSilence(bell="gong")
    let's do box breathing => breathe(pattern="box")
    read me night train to oban => bedtimeTale(title="night train to oban")
    put down that i'm feeling restless => logMood(feeling="restless")
    How many days running have I kept this up? => streak()
    I'm thankful for clean sheets => gratitude(things=["clean sheets"])
    A sleep story in Morgan's voice, please. => bedtimeTale(narrator="Morgan")
    Play Anushka's meditation on forgiveness. => meditate(theme="forgiveness", teacher="Anushka")
    mark my mood as hopeful => logMood(feeling="hopeful")
  bare: |
    lumi i want to meditate => meditate()
    help me breathe => breathe()
    Open a gratitude entry. => gratitude()
    tell me a bedtime story => bedtimeTale()
    nudge me to practise regularly => practiceNudge()
  long: |
    i've an exam in an hour and my head's all over the place have you a meditation for focus => meditate(theme="focus")
    i think i might have missed a day when we were travelling is my streak still alive => streak()
    Nothing went wrong exactly, it's only been a long week. Log me as drained. => logMood(feeling="drained")
    I never heard the end of Lavender Fields because I dozed off, so put that story on again. => bedtimeTale(title="Lavender Fields")
    i don't want anyone talking at me today just time my sit => sitInSilence()
  fragment: |
    my streak => streak()
    mood grumpy => logMood(feeling="grumpy")
    Coherent breathing => breathe(pattern="coherent")
  heard: |
    lumi the four seven eight one => breathe(pattern="4-7-8")
    um timer with the wood block => sitInSilence(bell="woodblock")
    i want make meditation for back pain please => meditate(theme="back pain")
    story by uh by oyelaran => bedtimeTale(narrator="oyelaran")
    today i feel er lonely note it => logMood(feeling="lonely")
  implied: |
    the one where you close one side of your nose => breathe(pattern="alternate nostril")
    just bells no voice => sitInSilence()
    Read to me until I drop off. => bedtimeTale()
  numbers: |
    quarter of an hour guided on patience => meditate(theme="patience", minutes=15)
    unguided for three quarters of an hour => sitInSilence(minutes=45)
    A dozen rounds of box breath. => breathe(pattern="box", cycles=12)
  time: |
    prompt me to meditate at twenty past six => practiceNudge(time="twenty past six")
    Move my practice reminder to 9:30pm => practiceNudge(time="9:30pm")
  list: |
    grateful for my sister hot coffee and sunshine => gratitude(things=["sister", "hot coffee", "sunshine"])
    remind me to sit on weekends at eight => practiceNudge(time="eight", days=["sat", "sun"])
    Practice prompts Monday, Wednesday and Friday. => practiceNudge(days=["mon", "wed", "fri"])
  several: |
    log tense and start a breathing exercise => logMood(feeling="tense"); breathe()
    five minutes guided then ten in silence => meditate(minutes=5); sitInSilence(minutes=10)
    Check my streak, then read a sleep story. => streak(); bedtimeTale()
    i feel content and i'm grateful for good neighbours log both => logMood(feeling="content"); gratitude(things=["good neighbours"])
  correction: |
    twenty minute meditation no i've only got ten => meditate(minutes=10)
  missing: |
    record my mood => logMood(feeling=...) || pretty calm => logMood(feeling="pretty calm")
    I'd like to check in with how I feel. => logMood(feeling=...)
  follow_up: |
    a meditation on anger => meditate(theme="anger") || make it a three minute one => meditate(theme="anger", minutes=3)
    Silent timer, 25 minutes => sitInSilence(minutes=25) || use the bowl => sitInSilence(minutes=25, bell="bowl")
  context: |
    a meditation from this teacher @{profile: Tenzin Dorje} => meditate(teacher="Tenzin Dorje")
  near_miss: |
    book me on a meditation retreat => none
    graph my moods over the year => none
    Cancel my premium plan. => none
    how many hours did i sleep => none
  off_topic: |
    lumi what's the capital of peru => none
  absent: |
    start the wim hof breathing => none
    Silent timer with wind chimes as the bell. => none
  negated: |
    no story tonight thanks => none
  mention: |
    my therapist meditates every morning => none
  out_of_range: |
    a four hour guided meditation => none
