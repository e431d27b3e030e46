language: en
tools:
  - {name: BrightenIntent, description: "User wants more light than now.", parameters: {place: &p {enum: [living room, bedroom, kitchen, balcony, study]}, step: &s {type: integer, minimum: 1, maximum: 100, description: "Percentage points, only if given"}}}
  - {name: DarkenIntent, description: "User wants less light than now.", parameters: {place: *p, step: *s}}
  - {name: BrightnessLevelIntent, description: "User wants an exact light level.", parameters: {place: *p, level: {type: integer, minimum: 0, maximum: 100, required: true}}}
  - {name: WarmerIntent, description: "Raise the aircon temperature.", parameters: {place: *p, degrees: &d {type: number, description: "Size of the change"}}}
  - {name: CoolerIntent, description: "Lower the aircon temperature.", parameters: {place: *p, degrees: *d}}
  - {name: LouderIntent, description: "Speaker volume up.", parameters: {}}
  - {name: QuieterIntent, description: "Speaker volume down.", parameters: {}}
  - {name: PlayMusicIntent, description: "Start some music.", parameters: {song: {type: string}, artist: {type: string}, genre: {type: string}, place: *p}}
  - {name: NextTrackIntent, description: "Skip forward one song.", parameters: {}}
  - {name: PreviousTrackIntent, description: "Go back one song.", parameters: {}}
  - {name: CreateAlarmIntent, description: "Set a wake-up alarm.", parameters: {time: {type: string, required: true}, day: {type: string}}}
  - {name: DeleteAlarmIntent, description: "Remove an alarm.", parameters: {time: {type: string}}}
  - {name: SnoozeIntent, description: "Postpone the ringing alarm.", parameters: {minutes: {type: integer, minimum: 1, maximum: 30, default: 9}}}
  - {name: WeatherIntent, description: "Outdoor forecast.", parameters: {city: {type: string}, day: {type: string}}}
requests:
  plain: |
    Brighten the study by 20 => BrightenIntent(place="study", step=20)
    Brighten the kitchen to 80 => BrightnessLevelIntent(place="kitchen", level=80)
    take the bedroom lights down a little => DarkenIntent(place="bedroom")
    Aircon up 2 degrees in the living room => WarmerIntent(place="living room", degrees=2)
    can make bedroom colder or not => CoolerIntent(place="bedroom")
    Play Plastic Love by Mariya Takeuchi => PlayMusicIntent(song="Plastic Love", artist="Mariya Takeuchi")
    I feel like some bossa nova on the balcony => PlayMusicIntent(genre="bossa nova", place="balcony")
    I don't like this song, skip => NextTrackIntent()
    go back to the one before => PreviousTrackIntent()
    Get rid of my 6:15 alarm => DeleteAlarmIntent(time="6:15")
    Is it raining in Johor Bahru? => WeatherIntent(city="Johor Bahru")
  bare: |
    put some music on => PlayMusicIntent()
    snooze => SnoozeIntent()
    how's it looking outside => WeatherIntent()
    delete the alarm => DeleteAlarmIntent()
  long: |
    Just came back from a run and I'm dripping, drop the living room aircon by 3 degrees => CoolerIntent(place="living room", degrees=3)
    My flight got moved earlier, so annoying. Wake me at 4:40 on Thursday. => CreateAlarmIntent(time="4:40", day="Thursday")
    The auntie downstairs complained last week, better bring the volume down a bit => QuieterIntent()
    I'm making curry for six and need company, play something by Tems in the kitchen => PlayMusicIntent(artist="Tems", place="kitchen")
  fragment: |
    study brighter => BrightenIntent(place="study")
    kitchen cooler => CoolerIntent(place="kitchen")
    volume down => QuieterIntent()
    alarm 6:05 => CreateAlarmIntent(time="6:05")
    Cebu weather => WeatherIntent(city="Cebu")
    jazz, bedroom => PlayMusicIntent(genre="jazz", place="bedroom")
    2 degrees warmer => WarmerIntent(degrees=2)
    living room brightness 45 => BrightnessLevelIntent(place="living room", level=45)
    dimmer => DarkenIntent()
    louder => LouderIntent()
    next => NextTrackIntent()
    balcony 5 percent => BrightnessLevelIntent(place="balcony", level=5)
    previous song => PreviousTrackIntent()
  heard: |
    uh five more minutes => SnoozeIntent(minutes=5)
    whether in da nang tomorrow => WeatherIntent(city="da nang", day="tomorrow")
    dim the steady by thirty => DarkenIntent(place="study", step=30)
    play um. some lo fi => PlayMusicIntent(genre="lo fi")
  implied: |
    I'm shivering => WarmerIntent()
    can barely hear the music => LouderIntent()
    too gloomy in the kitchen => BrightenIntent(place="kitchen")
  numbers: |
    half a degree cooler => CoolerIntent(degrees=0.5)
    snooze for a quarter of an hour => SnoozeIntent(minutes=15)
  time: |
    alarm for ten past seven => CreateAlarmIntent(time="ten past seven")
    next Monday I must be up at 5.30am => CreateAlarmIntent(time="5.30am", day="next Monday")
  several: |
    skip this and turn it up => NextTrackIntent(); LouderIntent()
    cancel the 7am alarm and set one for 8am => DeleteAlarmIntent(time="7am"); CreateAlarmIntent(time="8am")
    bedroom darker and warmer => DarkenIntent(place="bedroom"); WarmerIntent(place="bedroom")
    Saturday forecast for Ipoh and Penang => WeatherIntent(city="Ipoh", day="Saturday"); WeatherIntent(city="Penang", day="Saturday")
  correction: |
    louder, oh no, I mean softer => QuieterIntent()
  missing: |
    I need an alarm tomorrow => CreateAlarmIntent(time=..., day="tomorrow") || half six => CreateAlarmIntent(time="half six", day="tomorrow")
    set the study's brightness => BrightnessLevelIntent(place="study", level=...)
  follow_up: |
    weather in Taipei => WeatherIntent(city="Taipei") || what about Sunday => WeatherIntent(city="Taipei", day="Sunday")
    more light in the study => BrightenIntent(place="study") || another 10 => BrightenIntent(place="study", step=10)
  context: |
    a degree warmer here @{place: study} => WarmerIntent(place="study", degrees=1)
  near_miss: |
    which alarms do I have => none
    who sings this => none
    what is the aircon set to => none
    add this song to my favourites => none
  off_topic: |
    order chicken rice for two => none
  absent: |
    brighten the bathroom => none
    make the storeroom cooler => none
  negated: |
    don't skip this one => none
  mention: |
    I snoozed four times yesterday => none
  out_of_range: |
    snooze 90 minutes => none
