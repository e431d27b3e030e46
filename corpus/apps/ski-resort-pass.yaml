language: en
tools:
  - name: liftpass.buy
    description: Buy lift passes
    parameters:
      days: {type: integer, minimum: 1, maximum: 14}
      first_day: {type: string}
      adults: {type: integer}
      children: {type: integer}
      insurance: {type: boolean, description: "piste rescue cover"}
  - name: gear.rent
    description: Rent equipment
    parameters:
      items: {type: array, items: {enum: [skis, snowboard, boots, poles, helmet, sledge]}}
      days: {type: integer, minimum: 1, maximum: 14}
      boot_size: {type: number, description: "EU size"}
      height_cm: {type: integer}
  - name: gear.service
    description: Workshop service for the guest's own equipment
    parameters:
      job: {enum: [wax, edges, base repair, bindings]}
      ready_by: {type: string}
  - name: lesson.book
    description: Book ski school
    parameters:
      sport: {enum: [ski, snowboard, cross-country]}
      level: {enum: [beginner, intermediate, advanced]}
      private: {type: boolean, description: "true one-to-one, false group"}
      day: {type: string}
      time: {type: string}
      student: {type: string, description: "name, if not the user"}
  - name: lesson.cancel
    description: Cancel ski school
    parameters:
      day: {type: string}
  - name: status.lifts
    description: Which lifts are running, and queue times
    parameters:
      lift: {type: string}
  - name: status.pistes
    description: Which runs are open
    parameters:
      colour: {enum: [green, blue, red, black]}
  - name: status.snow
    description: Snow depth and fresh snowfall
    parameters:
      at: {enum: [village, mid, summit]}
  - name: status.avalanche
    description: Today's avalanche danger level
    parameters: {}
  - name: shuttle.times
    description: Ski bus timetable
    parameters:
      stop: {type: string}
      after: {type: string}
requests:
  plain: |
    I need a 6 day lift pass => liftpass.buy(days=6)
    Passes for 2 adults and 2 children with rescue cover => liftpass.buy(adults=2, children=2, insurance=True)
    Can I hire a sledge? => gear.rent(items=["sledge"])
    my skis need waxing => gear.service(job="wax")
    Book Freya a snowboard lesson => lesson.book(student="Freya", sport="snowboard")
    Is Eagle Express running? => status.lifts(lift="Eagle Express")
    which reds are open => status.pistes(colour="red")
    How deep is it in the village? => status.snow(at="village")
    when does the bus come to Les Granges => shuttle.times(stop="Les Granges")
    I can't make my lesson on Thursday => lesson.cancel(day="Thursday")
  bare: |
    I'd like to sort out lift passes. => liftpass.buy()
    We'll need to rent equipment => gear.rent()
    Could I get some lessons? => lesson.book()
    How's the snow? => status.snow()
    are the lifts going => status.lifts()
    What's the avalanche risk? => status.avalanche()
    When's the ski bus? => shuttle.times()
    I want to drop my board in at the workshop => gear.service()
  long: |
    Our apartment is further out than it looked and I'm not walking in these boots. When's the bus from Le Crêt? => shuttle.times(stop="Le Crêt")
    We've been burned by bare slopes at Easter before. How much snow have you actually got? => status.snow()
    We're driving up overnight and don't want to queue at the kiosk. Can you get passes starting Sunday? => liftpass.buy(first_day="Sunday")
    The airline has sent my bag to Helsinki, so it looks like I'm renting boots. I'm a 43. => gear.rent(items=["boots"], boot_size=43)
    I've been stuck at the same standard for years and groups never help. I'd like a private lesson. => lesson.book(private=True)
    I went straight over a rock this afternoon and there's a nasty gouge. Can you do a base repair? => gear.service(job="base repair")
    We were thinking of heading off piste, but it's warmed up a lot since yesterday. How dangerous is it? => status.avalanche()
    My legs are completely shot and I'm going to spend the day in the sauna, so cancel ski school. => lesson.cancel()
    It's blowing a gale outside our chalet. Before we get the kids dressed, are any runs open? => status.pistes()
  fragment: |
    queue at Grand Col => status.lifts(lift="Grand Col")
    helmet, 3 days => gear.rent(items=["helmet"], days=3)
    blacks open? => status.pistes(colour="black")
  heard: |
    are the blew runs open => status.pistes(colour="blue")
    uh intermediate cross country lesson please => lesson.book(level="intermediate", sport="cross-country")
    rent skis im one seventy eight centimetres => gear.rent(items=["skis"], height_cm=178)
    four day pass for one adult => liftpass.buy(days=4, adults=1)
  implied: |
    I've never been on skis in my life, book me a class => lesson.book(sport="ski", level="beginner")
    how much fell right at the top => status.snow(at="summit")
    my skis are blunt, get them sharpened => gear.service(job="edges")
  numbers: |
    lift pass for a week => liftpass.buy(days=7)
    hire a snowboard, I'm 1.65 m tall => gear.rent(items=["snowboard"], height_cm=165)
  time: |
    group lesson tomorrow at 2pm => lesson.book(private=False, day="tomorrow", time="2pm")
    Could you check my bindings by 8:30? => gear.service(job="bindings", ready_by="8:30")
    buses after half four => shuttle.times(after="half four")
  list: |
    skis, boots and poles for five days => gear.rent(items=["skis", "boots", "poles"], days=5)
  several: |
    Give me the snow report, the lifts and the avalanche level => status.snow(); status.lifts(); status.avalanche()
    ski lessons for Otto and for Lene => lesson.book(sport="ski", student="Otto"); lesson.book(sport="ski", student="Lene")
    get a pass and a snowboard, both for 2 days => liftpass.buy(days=2); gear.rent(items=["snowboard"], days=2)
  correction: |
    a three day pass, hmm no, five => liftpass.buy(days=5)
  follow_up: |
    snow depth mid mountain => status.snow(at="mid") || and the summit => status.snow(at="summit")
    book an advanced lesson => lesson.book(level="advanced") || on Friday please => lesson.book(level="advanced", day="Friday")
  context: |
    how long's the wait for this one @{nearest_lift: Marmotte} => status.lifts(lift="Marmotte")
  near_miss: |
    We still haven't got anywhere to stay, is there a chalet free? => none
    It rained all day, I want a refund on my lift pass => none
    reserve lunch at the mountain hut => none
    I'd like to buy the skis I've been renting => none
    show me the summit webcam => none
  off_topic: |
    read my last voicemail => none
  absent: |
    can I rent ice skates => none
    book a paragliding lesson => none
  negated: |
    don't buy the passes until we've seen the forecast => none
  mention: |
    Lars broke his wrist snowboarding here two winters ago => none
  out_of_range: |
    get me a 40 day pass => none
