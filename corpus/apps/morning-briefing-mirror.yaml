language: en
tools:
  - name: GetConditions
    description: Outdoor forecast, whole or one aspect.
    parameters:
      location: {type: string}
      period: {type: string, description: "e.g. tonight, Friday"}
      aspect: {enum: [temperature, rain, wind, pollen, uv, air quality], description: "Only when one is asked about"}
  - name: GetSunTimes
    description: When the sun comes up or goes down.
    parameters:
      event: {enum: [sunrise, sunset], required: true}
      location: {type: string}
      date: {type: string}
  - name: GetStories
    description: Current news stories.
    parameters:
      topic: {type: string}
      publisher: {type: string}
      count: {type: integer, minimum: 1, maximum: 10}
  - name: SubscribeTopic
    description: Get alerted about future news on a topic.
    parameters:
      topic: {type: string, required: true}
  - name: UnsubscribeTopic
    description: End news alerts for a topic.
    parameters:
      topic: {type: string, required: true}
  - name: GetCommute
    description: Driving time with present traffic.
    parameters:
      destination: {type: string}
      leavingAt: {type: string}
  - name: GetHoroscope
    description: Star sign reading.
    parameters:
      sign: {enum: [Aries, Taurus, Gemini, Cancer, Leo, Virgo, Libra, Scorpio, Sagittarius, Capricorn, Aquarius, Pisces]}
  - name: GetFixture
    description: When a team plays next.
    parameters:
      team: {type: string, required: true}
      opponent: {type: string}
  - name: ConvertTime
    description: What a time in one city is in another.
    parameters:
      time: {type: string}
      fromCity: {type: string}
      toCity: {type: string}
  - name: HideDisplay
    description: Clear all widgets, leaving a plain mirror.
    parameters: {}
requests:
  plain: |
    what's the day like in winnipeg => GetConditions(location="winnipeg")
    how windy will it be on saturday => GetConditions(period="saturday", aspect="wind")
    when's sunset in reykjavik => GetSunTimes(event="sunset", location="reykjavik")
    what's al jazeera saying about the summit => GetStories(topic="summit", publisher="al jazeera")
    keep me posted on the mars mission => SubscribeTopic(topic="mars mission")
    no more alerts about the royals => UnsubscribeTopic(topic="royals")
    How long's the drive to the depot? => GetCommute(destination="depot")
    What do the stars hold for Virgo? => GetHoroscope(sign="Virgo")
    when do the springboks play next => GetFixture(team="springboks")
    Clear the screen. => HideDisplay()
    When are Ajax playing Feyenoord? => GetFixture(team="Ajax", opponent="Feyenoord")
    I'd like business headlines => GetStories(topic="business")
  bare: |
    mirra what's happening in the world => GetStories()
    how's my commute => GetCommute()
    Read my horoscope => GetHoroscope()
    what's it like out => GetConditions()
  long: |
    my eyes were streaming all day yesterday what's the pollen doing today => GetConditions(period="today", aspect="pollen")
    my son's just moved out there so notify me whenever there's news on taiwan => SubscribeTopic(topic="taiwan")
    I want to photograph the cliffs at first light. What time is sunrise at Étretat? => GetSunTimes(event="sunrise", location="Étretat")
    The season's over and my phone won't stop pinging, so end the Formula One alerts. => UnsubscribeTopic(topic="Formula One")
    i know it's nonsense but go on what's in store for a pisces => GetHoroscope(sign="Pisces")
  fragment: |
    air quality delhi => GetConditions(location="delhi", aspect="air quality")
    next mets game => GetFixture(team="mets")
    Widgets off => HideDisplay()
  heard: |
    mirra um horror scope for cap ricorn => GetHoroscope(sign="Capricorn")
    what's the you vee today => GetConditions(period="today", aspect="uv")
    give me please news of le monde => GetStories(publisher="le monde")
    how many minutes uh driving to campus => GetCommute(destination="campus")
    when is the the sun rise => GetSunTimes(event="sunrise")
  implied: |
    when does it get dark => GetSunTimes(event="sunset")
    i can't see to shave with all this stuff in the way => HideDisplay()
    Is it going to pour this evening? => GetConditions(period="this evening", aspect="rain")
  numbers: |
    top three stories => GetStories(count=3)
    just a couple of headlines on housing => GetStories(topic="housing", count=2)
    Half a dozen stories from NPR. => GetStories(publisher="NPR", count=6)
  time: |
    if i set off at ten to eight how long to the hospital => GetCommute(destination="hospital", leavingAt="ten to eight")
    four pm in chicago is what in warsaw => ConvertTime(time="four pm", fromCity="chicago", toCity="warsaw")
    What's the time in Perth when it's 09:30 in Dublin? => ConvertTime(time="09:30", fromCity="Dublin", toCity="Perth")
  several: |
    sunrise and sunset tomorrow => GetSunTimes(event="sunrise", date="tomorrow"); GetSunTimes(event="sunset", date="tomorrow")
    do leo and then libra => GetHoroscope(sign="Leo"); GetHoroscope(sign="Libra")
    Forecast, commute and headlines, please. => GetConditions(); GetCommute(); GetStories()
    drop the bitcoin alerts and start ones for gold => UnsubscribeTopic(topic="bitcoin"); SubscribeTopic(topic="gold")
    Temperature in Quito and Lima => GetConditions(location="Quito", aspect="temperature"); GetConditions(location="Lima", aspect="temperature")
  correction: |
    horoscope for aries oh wait she's taurus => GetHoroscope(sign="Taurus")
  missing: |
    when's the next match => GetFixture(team=...) || boca juniors => GetFixture(team="boca juniors")
    Set up a news alert. => SubscribeTopic(topic=...)
  follow_up: |
    news about the dam project => GetStories(topic="dam project") || alert me when there's more => SubscribeTopic(topic="dam project")
    noon in seoul in cairo time => ConvertTime(time="noon", fromCity="seoul", toCity="cairo") || and in accra => ConvertTime(time="noon", fromCity="seoul", toCity="accra")
  context: |
    what's the weather where i'm headed @{trip: Valparaiso} => GetConditions(location="Valparaiso")
  near_miss: |
    cancel my newspaper delivery => none
    get me two seats for the lakers game => none
    When is the next full moon? => none
    convert five miles to kilometres => none
  off_topic: |
    mirra run me a bath => none
  absent: |
    horoscope for ophiuchus => none
    Read the horoscope for the Year of the Rat. => none
  negated: |
    i don't want the news this morning => none
  mention: |
    the sunset in santorini was unreal => none
  out_of_range: |
    read forty headlines => none
