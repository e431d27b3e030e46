language: en
tools:
  - name: FindTrails
    description: Discover hiking routes.
    parameters:
      area: {type: string}
      difficulty: {enum: [easy, moderate, strenuous]}
      min_km: {type: number}
      max_km: {type: number}
      loop: {type: boolean, description: "Ends where it starts."}
      dogs: {type: boolean}
      features: {type: array, items: {enum: [waterfall, lake, forest, summit, coast, ruins]}}
  - name: TrailConditions
    description: Recent reports of mud, snow and closures on a trail.
    parameters:
      trail: {type: string, required: true}
  - name: DownloadMap
    description: Store a trail's map for offline use.
    parameters:
      trail: {type: string, required: true}
  - name: RequestPermit
    description: Apply for a wilderness permit.
    parameters:
      trail: {type: string}
      entry_date: {type: string}
      exit_date: {type: string}
      group_size: {type: integer, minimum: 1, maximum: 12}
  - name: BookHut
    description: Reserve bunks in a mountain hut.
    parameters:
      hut: {type: string}
      night: {type: string}
      bunks: {type: integer, minimum: 1, maximum: 10}
      meals: {type: boolean}
  - name: BookTrailheadShuttle
    description: Seats on the minibus to a trailhead.
    parameters:
      trailhead: {type: string}
      time: {type: string}
      seats: {type: integer}
  - name: StartRecording
    description: Begin tracking a hike by GPS.
    parameters:
      title: {type: string}
  - name: StopRecording
    description: Finish tracking.
    parameters:
      keep: {type: boolean, description: "Save or discard, only if said."}
  - name: SetSafetyCheck
    description: Alert a contact if the hiker is not back in time.
    parameters:
      contact: {type: string, required: true}
      back_by: {type: string, required: true}
requests:
  plain: |
    Any good hikes around Wanaka? => FindTrails(area="Wanaka")
    I want an easy loop => FindTrails(difficulty="easy", loop=True)
    walks between 8 and 15 km => FindTrails(min_km=8, max_km=15)
    Is Copland Track open? => TrailConditions(trail="Copland Track")
    save Ben Lomond for offline => DownloadMap(trail="Ben Lomond")
    Apply for a permit for 4 on Rae Lakes => RequestPermit(group_size=4, trail="Rae Lakes")
    Two bunks at Mueller Hut, no meals => BookHut(bunks=2, hut="Mueller Hut", meals=False)
    get me on the minibus to Raspberry Flat => BookTrailheadShuttle(trailhead="Raspberry Flat")
    Record this hike as Birthday Ridge => StartRecording(title="Birthday Ridge")
    stop tracking and save it => StopRecording(keep=True)
  bare: |
    I feel like going for a hike. => FindTrails()
    Can you suggest a walk? => FindTrails()
    I need to get a wilderness permit => RequestPermit()
    We'd like to reserve a hut => BookHut()
    start tracking me => StartRecording()
    end the recording => StopRecording()
    Could you book the shuttle? => BookTrailheadShuttle()
  long: |
    I hear the rangers are checking everybody this season, so I'd better apply for Enchantments. => RequestPermit(trail="Enchantments")
    The sun's finally out and I've got nothing on till Monday. Where could I go walking? => FindTrails()
    I've been at a desk all month and I want to be properly exhausted by tonight. Find me something strenuous. => FindTrails(difficulty="strenuous")
    We're staying with friends who aren't outdoorsy, so we're on our own for ideas. What trails are near Nelson? => FindTrails(area="Nelson")
    It rained solidly all week and I've only got trainers with me. How muddy is Kauri Loop? => TrailConditions(trail="Kauri Loop")
    There's no reception once you leave the road, so I'd better have Gillespie Pass on my phone. => DownloadMap(trail="Gillespie Pass")
    I'm going up alone, which I know isn't ideal. If I'm not down by 6pm, let Tama know. => SetSafetyCheck(back_by="6pm", contact="Tama")
    We've decided to split it over two days rather than kill ourselves. Can you get us into Brewster Hut? => BookHut(hut="Brewster Hut")
    Apparently the car park is full by dawn these days, so we'll take 3 seats on the shuttle. => BookTrailheadShuttle(seats=3)
    Oops, I left it running and it's logged the whole drive home. Stop it and throw that one away. => StopRecording(keep=False)
  fragment: |
    coastal walks Otago => FindTrails(features=["coast"], area="Otago")
    Roys Peak conditions => TrailConditions(trail="Roys Peak")
    permit, Half Dome => RequestPermit(trail="Half Dome")
  heard: |
    something with a water fall under ten k => FindTrails(features=["waterfall"], max_km=10)
    uh download hooker valley => DownloadMap(trail="hooker valley")
    okay were setting off start the g p s => StartRecording()
    tell mum if im not back by five thirty => SetSafetyCheck(contact="mum", back_by="five thirty")
  implied: |
    a hike that brings me back round to the car => FindTrails(loop=True)
    Where can I walk with my collie? => FindTrails(dogs=True)
    book Luxmore Hut, and we'll want dinner and breakfast => BookHut(hut="Luxmore Hut", meals=True)
  numbers: |
    trails no longer than 2500 metres => FindTrails(max_km=2.5)
    I want at least twenty-five kilometres => FindTrails(min_km=25)
  time: |
    permit going in August 3 and coming out August 7 => RequestPermit(entry_date="August 3", exit_date="August 7")
    shuttle at quarter past six for two => BookTrailheadShuttle(time="quarter past six", seats=2)
    a hut bunk for Saturday => BookHut(bunks=1, night="Saturday")
  list: |
    a moderate route with forest, a lake and some ruins => FindTrails(difficulty="moderate", features=["forest", "lake", "ruins"])
  several: |
    Check conditions on Avalanche Peak and download the map => TrailConditions(trail="Avalanche Peak"); DownloadMap(trail="Avalanche Peak")
    start recording, and alert Jo if I'm out past 8 => StartRecording(); SetSafetyCheck(contact="Jo", back_by="8")
    book Mintaro Hut for Monday and Dumpling Hut for Tuesday => BookHut(hut="Mintaro Hut", night="Monday"); BookHut(hut="Dumpling Hut", night="Tuesday")
  correction: |
    permit for six, no, Hemi dropped out, five => RequestPermit(group_size=5)
  missing: |
    set a safety check with Ruth => SetSafetyCheck(contact="Ruth", back_by=...) || 7pm => SetSafetyCheck(contact="Ruth", back_by="7pm")
    I need an offline map => DownloadMap(trail=...)
  follow_up: |
    hikes in Fiordland => FindTrails(area="Fiordland") || easy ones => FindTrails(area="Fiordland", difficulty="easy")
  context: |
    is there snow on it @{trail: Sealy Tarns} => TrailConditions(trail="Sealy Tarns")
  near_miss: |
    Which hiking boots should I buy for wide feet? => none
    I'd like to hire a mountain guide for the glacier => none
    delete the maps I downloaded => none
    what's this purple flower by the path => none
    Book a hotel in town for when we come down => none
  off_topic: |
    pay the electricity bill => none
  absent: |
    find a trail with hot springs => none
  negated: |
    don't stop recording, we're only having lunch => none
  mention: |
    My parents walked the whole Camino in their seventies => none
  out_of_range: |
    get a permit for a group of 35 => none
