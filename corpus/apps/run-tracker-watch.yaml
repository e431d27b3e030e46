language: en
tools:
  - name: workout_begin
    description: Start recording exercise now.
    parameters:
      sport: {enum: [run, walk, ride, swim, hike, row], x-aliases: {run: [jog], ride: [cycle, bike]}}
      goal_km: {type: number, minimum: 0.1, maximum: 200}
      goal_minutes: {type: integer, minimum: 1, maximum: 600}
      indoor: {type: boolean}
      route: {type: string, description: "Name of a saved route"}
  - name: workout_pause
    description: Pause recording.
    parameters: {}
  - name: workout_resume
    description: Continue after a pause.
    parameters: {}
  - name: workout_finish
    description: End and save the activity.
    parameters:
      title: {type: string}
  - name: live_stat
    description: A reading from the activity in progress.
    parameters:
      stat: {enum: [pace, distance, heart_rate, calories, elapsed], required: true}
  - name: history
    description: Look back at earlier activities.
    parameters:
      sport: {enum: [run, walk, ride, swim, hike, row]}
      period: {type: string}
  - name: intervals
    description: Run a repeating work and rest timer.
    parameters:
      work_seconds: {type: integer}
      rest_seconds: {type: integer}
      rounds: {type: integer, minimum: 1, maximum: 30}
  - name: challenge
    description: Invite a friend to a contest.
    parameters:
      friend: {type: string, required: true}
      ends: {type: string}
  - name: shoe_mileage
    description: Distance logged on a pair of shoes.
    parameters:
      shoes: {type: string}
requests:
  plain: |
    i'm off for a jog track it => workout_begin(sport="run")
    start a ride on the canal loop => workout_begin(sport="ride", route="canal loop")
    hold it there a moment => workout_pause()
    carry on recording => workout_resume()
    finish and call it muddy monday => workout_finish(title="muddy monday")
    what's my pulse => live_stat(stat="heart_rate")
    Show me my swims. => history(sport="swim")
    I want to take on Eilidh in a challenge => challenge(friend="Eilidh")
    how many miles are on my pegasus => shoe_mileage(shoes="pegasus")
    Calories burned so far? => live_stat(stat="calories")
    Record an outdoor row => workout_begin(sport="row", indoor=False)
  bare: |
    strida start a workout => workout_begin()
    i'm done save it => workout_finish()
    Interval timer, please. => intervals()
    how worn are my trainers => shoe_mileage()
  long: |
    there's a level crossing and the barrier's down so pause it => workout_pause()
    right lace is tied and i've got my breath back let's keep going => workout_resume()
    My physio asked how much I've been doing. Pull up my runs from last month. => history(sport="run", period="last month")
    Tunde has been bragging all week, so send him a challenge. => challenge(friend="Tunde")
    we've just left the car and the hill's in cloud but start the hike anyway => workout_begin(sport="hike")
  fragment: |
    pace => live_stat(stat="pace")
    Trail shoes mileage => shoe_mileage(shoes="Trail shoes")
  heard: |
    strida uh hart rate => live_stat(stat="heart_rate")
    begin a a walk please => workout_begin(sport="walk")
    phew end end workout => workout_finish()
    what sport i did yesterday => history(period="yesterday")
    paws my run => workout_pause()
  implied: |
    getting on the treadmill to run => workout_begin(sport="run", indoor=True)
    how far have i come => live_stat(stat="distance")
    How long have I been out here? => live_stat(stat="elapsed")
  numbers: |
    start a ten k run => workout_begin(sport="run", goal_km=10)
    swim fifteen hundred metres => workout_begin(sport="swim", goal_km=1.5)
    eight rounds of a minute on and twenty seconds off => intervals(work_seconds=60, rest_seconds=20, rounds=8)
    Cycle for an hour and a quarter. => workout_begin(sport="ride", goal_minutes=75)
    Intervals: rest 90 s, work 3 min => intervals(work_seconds=180, rest_seconds=90)
  time: |
    challenge marek until the end of the month => challenge(friend="marek", ends="the end of the month")
    What walking did I do on 2 January? => history(sport="walk", period="2 January")
  several: |
    pace and distance => live_stat(stat="pace"); live_stat(stat="distance")
    end this and start a swim => workout_finish(); workout_begin(sport="swim")
    Challenge both Ana and Deepak. => challenge(friend="Ana"); challenge(friend="Deepak")
    pause and give me my heart rate => workout_pause(); live_stat(stat="heart_rate")
    This week's rides and hikes => history(sport="ride", period="This week"); history(sport="hike", period="This week")
  correction: |
    start a run actually my knee hurts make it a walk => workout_begin(sport="walk")
    don't finish it only pause => workout_pause()
  missing: |
    challenge a friend => challenge(friend=...) || yuki => challenge(friend="yuki")
    Send a challenge that ends Sunday. => challenge(ends="Sunday", friend=...)
  follow_up: |
    my runs this year => history(sport="run", period="this year") || and last year => history(sport="run", period="last year")
    distance on my hokas => shoe_mileage(shoes="hokas") || what about the brooks => shoe_mileage(shoes="brooks")
  context: |
    run this route @{map_route: Reservoir lap} => workout_begin(sport="run", route="Reservoir lap")
  near_miss: |
    delete tuesday's run => none
    order me new running shoes => none
    Enter me in the Berlin marathon. => none
    pause the podcast => none
  off_topic: |
    strida read my emails => none
  absent: |
    start a ski workout => none
    What's my cadence right now? => none
  negated: |
    don't stop the clock => none
  mention: |
    my brother ran an ultra in the sahara => none
  out_of_range: |
    intervals with a hundred rounds => none
