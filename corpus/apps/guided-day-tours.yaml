language: en
tools:
  - name: SearchExperiences
    description: Searches the catalogue of guided tours and day trips. Call this whenever the traveller wants ideas, even if they give no criteria.
    parameters:
      destination: {type: string, description: "The city or region being visited."}
      category: {enum: [Walking, Food, History, Boat, Cycling, Wildlife, Wine, Ghost]}
      date: {type: string, description: "The day, in the traveller's words."}
      maxHours: {type: number, description: "Longest acceptable duration in hours."}
      guideLanguage: {type: string}
      childFriendly: {type: boolean}
  - name: BookExperience
    description: Books places on a tour whose name is known.
    parameters:
      tourName: {type: string, required: true}
      date: {type: string}
      startTime: {type: string}
      participants: {type: integer, minimum: 1, maximum: 15}
      hotelPickup: {type: boolean}
  - name: CancelExperience
    description: Cancels a booked tour.
    parameters:
      tourName: {type: string}
  - name: HirePrivateGuide
    description: Hires a personal guide for the traveller's party alone.
    parameters:
      destination: {type: string}
      hours: {type: number, minimum: 1, maximum: 10}
      interests: {type: array, items: {type: string}}
  - name: FindSights
    description: Lists landmarks and attractions to visit without a guide.
    parameters:
      destination: {type: string}
      freeEntry: {type: boolean}
  - name: GetMeetingPoint
    description: Says where a booked tour sets off from.
    parameters:
      tourName: {type: string}
  - name: ReviewExperience
    description: Publishes the traveller's rating of a tour.
    parameters:
      rating: {type: integer, minimum: 1, maximum: 5, required: true}
      tourName: {type: string}
      text: {type: string}
  - name: SendGiftVoucher
    description: Sends someone a voucher to spend on tours.
    parameters:
      recipient: {type: string, required: true}
      value: {type: number, required: true}
      currency: {type: string, pattern: "^[A-Z]{3}$", description: "ISO 4217 code."}
requests:
  plain: |
    What tours are there in Marrakech? => SearchExperiences(destination="Marrakech")
    I'd like a history tour in German => SearchExperiences(category="History", guideLanguage="German")
    Book Old Delhi Bites for 4 => BookExperience(tourName="Old Delhi Bites", participants=4)
    cancel Sunset Sail => CancelExperience(tourName="Sunset Sail")
    Can we hire our own guide in Luxor? => HirePrivateGuide(destination="Luxor")
    Which attractions in Vienna are free? => FindSights(destination="Vienna", freeEntry=True)
    Where do we meet for Hidden Alfama? => GetMeetingPoint(tourName="Hidden Alfama")
    Give Lava Caves 5 stars => ReviewExperience(tourName="Lava Caves", rating=5)
    Send Matilda a voucher for 80 euros => SendGiftVoucher(recipient="Matilda", value=80, currency="EUR")
    reserve Temple Dawn, we don't need the hotel pickup => BookExperience(tourName="Temple Dawn", hotelPickup=False)
  bare: |
    I'd like to go on some kind of tour. => SearchExperiences()
    Got any day trips? => SearchExperiences()
    We want a private guide => HirePrivateGuide()
    What landmarks should I see? => FindSights()
    Where am I supposed to meet the group? => GetMeetingPoint()
    I need to pull out of my tour => CancelExperience()
    suggest an excursion => SearchExperiences()
  long: |
    They're off on honeymoon and don't need another toaster, so send Imogen a 120 voucher. => SendGiftVoucher(recipient="Imogen", value=120)
    Three days by the pool is my limit, it turns out. What tours could we join? => SearchExperiences()
    Our ship docks early and we've got the whole day to fill. What excursions do you have in Valletta? => SearchExperiences(destination="Valletta")
    My husband will not set foot in another church, but he does like a boat. Any trips like that? => SearchExperiences(category="Boat")
    A couple at breakfast couldn't stop raving about Fjord Explorer, so we'd like to book it too. => BookExperience(tourName="Fjord Explorer")
    I twisted my ankle on those cobbles and there's no way I can do Seven Hills. Please take me off it. => CancelExperience(tourName="Seven Hills")
    I can't stand being herded about, I'd rather wander on my own. What's worth seeing in Kraków? => FindSights(destination="Kraków")
    My mother walks slowly and I don't want to hold up a group. Could we have a guide to ourselves for 3 hours? => HirePrivateGuide(hours=3)
    We're in the square and there are about six people holding umbrellas. Where exactly does ours start? => GetMeetingPoint()
    The guide was sweet but we spent half the time in a carpet shop, so it's 2 stars from me. => ReviewExperience(rating=2)
  fragment: |
    ghost walks Edinburgh => SearchExperiences(category="Ghost", destination="Edinburgh")
    Kyoto landmarks => FindSights(destination="Kyoto")
    Desert Stars, two places => BookExperience(tourName="Desert Stars", participants=2)
  heard: |
    whine tours around mendoza => SearchExperiences(category="Wine", destination="mendoza")
    um book canal lights for three people => BookExperience(tourName="canal lights", participants=3)
    four stars and say great guide bit rushed => ReviewExperience(rating=4, text="great guide bit rushed")
    any tours in uh in mandarin => SearchExperiences(guideLanguage="mandarin")
  implied: |
    a tour where we might see elephants and lions => SearchExperiences(category="Wildlife")
    Which tours in Rome would suit a six year old? => SearchExperiences(destination="Rome", childFriendly=True)
    Book Glacier Day and have them collect us from where we're staying => BookExperience(tourName="Glacier Day", hotelPickup=True)
  numbers: |
    a walking tour no longer than ninety minutes => SearchExperiences(category="Walking", maxHours=1.5)
    gift Kenji ten thousand yen => SendGiftVoucher(recipient="Kenji", value=10000, currency="JPY")
  time: |
    Put us on the 9.30 Harbour Kayak on Tuesday => BookExperience(startTime="9.30", tourName="Harbour Kayak", date="Tuesday")
    cycling tours for the 21st => SearchExperiences(category="Cycling", date="the 21st")
  list: |
    I want a personal guide in Istanbul who knows mosaics, textiles and coffee => HirePrivateGuide(destination="Istanbul", interests=["mosaics", "textiles", "coffee"])
  several: |
    food tours in Hanoi and in Hue => SearchExperiences(category="Food", destination="Hanoi"); SearchExperiences(category="Food", destination="Hue")
    Book Night Market Crawl and tell me where it starts => BookExperience(tourName="Night Market Crawl"); GetMeetingPoint(tourName="Night Market Crawl")
    send Ana and Piet a voucher worth 50 each => SendGiftVoucher(recipient="Ana", value=50); SendGiftVoucher(recipient="Piet", value=50)
  correction: |
    Volcano Rim for Monday, sorry, book it for Wednesday => BookExperience(tourName="Volcano Rim", date="Wednesday")
  missing: |
    I'd like to send Farah a gift voucher => SendGiftVoucher(recipient="Farah", value=...) || 60 pounds => SendGiftVoucher(recipient="Farah", value=60, currency="GBP")
    let me rate Sunset Sail => ReviewExperience(tourName="Sunset Sail", rating=...)
  follow_up: |
    tours in Cartagena => SearchExperiences(destination="Cartagena") || under 2 hours => SearchExperiences(destination="Cartagena", maxHours=2)
  context: |
    five of us for this, tomorrow @{tourName: Cenote Swim} => BookExperience(tourName="Cenote Swim", participants=5, date="tomorrow")
  near_miss: |
    I'm a licensed guide, how do I list my own tour? => none
    Can you get us a transfer from the airport to our riad? => none
    Reserve a table somewhere for after the tour => none
    how much is left on my gift voucher => none
    tip our guide twenty euros => none
  off_topic: |
    turn on do not disturb => none
  absent: |
    any helicopter tours in Cape Town => none
  negated: |
    don't cancel Fjord Explorer, the rain's clearing => none
  mention: |
    Our guide in Petra had been doing it for forty years => none
  out_of_range: |
    book Lava Caves for 50 people => none
