language: en
tools:
  - name: subs.list
    description: "Recurring charges that the user has."
    parameters:
      category: {enum: [video, music, news, fitness, software, gaming]}
      over: {type: number, description: "Only those costing more than this a month"}
      unused: {type: boolean}
      renewsBefore: {type: string}
  - name: subs.cancel
    description: "End a subscription for good."
    parameters:
      service: {type: string, required: true}
      effective: {enum: [now, end of period], description: "Omit unless stated."}
  - name: subs.pause
    description: "Suspend a subscription for a while."
    parameters:
      service: {type: string, required: true}
      weeks: {type: integer, minimum: 1, maximum: 26}
      resumeOn: {type: string}
  - name: bills.haggle
    description: "Have our team negotiate a lower price with a provider."
    parameters:
      provider: {type: string}
      targetPrice: {type: number}
      okToSignContract: {type: boolean}
requests:
  plain: |
    Which music services am I paying for? => subs.list(category="music")
    get rid of Audible => subs.cancel(service="Audible")
    Put HelloFresh on hold for 3 weeks => subs.pause(service="HelloFresh", weeks=3)
    see if Comcast will come down => bills.haggle(provider="Comcast")
    anything costing me more than 15 a month => subs.list(over=15)
    I don't want Paramount any more => subs.cancel(service="Paramount")
    try and get Verizon to 55 => bills.haggle(provider="Verizon", targetPrice=55)
    I need a break from ClassPass => subs.pause(service="ClassPass")
    Cancel Dropbox immediately. => subs.cancel(service="Dropbox", effective="now")
    unsuscribe me from Duolingo => subs.cancel(service="Duolingo")
  bare: |
    What am I subscribed to? => subs.list()
    Can you get my bill lowered? => bills.haggle()
    show me everything that keeps charging me => subs.list()
    I'd like you to negotiate for me => bills.haggle()
    Could you suspend Peloton? => subs.pause(service="Peloton")
    Let's go through my memberships. => subs.list()
    I want a better deal, go and argue for one => bills.haggle()
    please end Scribd => subs.cancel(service="Scribd")
  long: |
    Money just seems to leak out of my account and I can't see where. List my recurring charges. => subs.list()
    I only signed up for one show and it ended badly. Cancel Starz. => subs.cancel(service="Starz")
    We'll be travelling and the boxes would just rot on the step, so pause Gousto. => subs.pause(service="Gousto")
    I've been a customer eleven years and new people pay half what I do. Have a word with Spectrum. => bills.haggle(provider="Spectrum")
    My son had my card for a weekend and I fear the worst. What gaming subscriptions are there? => subs.list(category="gaming")
    The doctor says no lifting for a bit. Freeze Planet Fitness for 8 weeks. => subs.pause(service="Planet Fitness", weeks=8)
    The free trial ran out without a peep from them, which is sneaky. Shut down Canva. => subs.cancel(service="Canva")
    I hate phone calls and always cave. Could your people push the price down to 40? => bills.haggle(targetPrice=40)
    The issues are piling up unread by the bed. I think it's time to drop Harper's. => subs.cancel(service="Harper's")
    I'm doing my expenses and need to know which software I pay for monthly. => subs.list(category="software")
  fragment: |
    fitness subs => subs.list(category="fitness")
    Tidal, cancel => subs.cancel(service="Tidal")
    haggle Vodafone => bills.haggle(provider="Vodafone")
  heard: |
    paws spotify for four weeks => subs.pause(service="spotify", weeks=4)
    um cancel my uh peacock => subs.cancel(service="peacock")
    whats over twenty bucks a month => subs.list(over=20)
    get cox down to like sixty => bills.haggle(provider="cox", targetPrice=60)
  implied: |
    Which ones do I pay for and never open? => subs.list(unused=True)
    drop Hulu but let me use up the days I've paid for => subs.cancel(service="Hulu", effective="end of period")
    Bargain with Sky, but I won't be tied into a contract => bills.haggle(provider="Sky", okToSignContract=False)
    what newspapers do I have subscriptions to => subs.list(category="news")
  numbers: |
    suspend Zwift for a fortnight => subs.pause(service="Zwift", weeks=2)
    pause Oddbox for twenty-one days => subs.pause(service="Oddbox", weeks=3)
  time: |
    what renews before next Friday => subs.list(renewsBefore="next Friday")
    Hold Headspace until 5 January => subs.pause(service="Headspace", resumeOn="5 January")
  several: |
    Cancel Max, Mubi and Shudder => subs.cancel(service="Max"); subs.cancel(service="Mubi"); subs.cancel(service="Shudder")
    pause Strava and negotiate with Optus => subs.pause(service="Strava"); bills.haggle(provider="Optus")
    ditch Deezer then show what's left => subs.cancel(service="Deezer"); subs.list()
  correction: |
    cancel Kindle Unlimited, actually only pause it => subs.pause(service="Kindle Unlimited")
    Don't cancel Rogers, just get it cheaper => bills.haggle(provider="Rogers")
  missing: |
    I want to cancel a subscription => subs.cancel(service=...) || Grammarly => subs.cancel(service="Grammarly")
    pause one of them for 5 weeks => subs.pause(service=..., weeks=5)
  follow_up: |
    list my video subscriptions => subs.list(category="video") || just the ones above 10 => subs.list(category="video", over=10)
  context: |
    end this one @{service: Babbel} => subs.cancel(service="Babbel")
  near_miss: |
    Sign me up for Disney Plus => none
    cancel my dentist appointment => none
    I forgot my Netflix password. => none
    Upgrade Spotify to the family plan => none
    pause the movie => none
  off_topic: |
    how tall is Kilimanjaro => none
  absent: |
    list my subscriptions in the dating category => none
  negated: |
    whatever you do, don't cancel iCloud => none
  mention: |
    My sister talked her cable company down by half. => none
  out_of_range: |
    pause Audible for 80 weeks => none
