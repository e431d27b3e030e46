language: en
tools:
  - name: admission_book
    description: Book timed entry to the museum.
    parameters:
      visit_date: {type: string}
      entry_time: {type: string}
      visitors: {type: object, properties: {adults: {type: integer}, children: {type: integer}, students: {type: integer}}, description: "Head count by ticket type."}
      exhibition: {type: string, description: "A special exhibition to include, if named."}
  - name: exhibitions_list
    description: Special exhibitions on now or opening later.
    parameters:
      subject: {type: string}
      status: {enum: [current, upcoming, closing_soon]}
  - name: collection_locate
    description: Which room holds a work, or an artist's works.
    parameters:
      title: {type: string}
      artist: {type: string}
  - name: facility_locate
    description: Directions to a visitor facility.
    parameters:
      facility: {enum: [toilets, cafe, shop, cloakroom, lift, baby_change], required: true}
  - name: audioguide_play
    description: Play the audio commentary.
    parameters:
      stop: {type: integer, minimum: 1, maximum: 250, description: "Number on the label."}
      language: {enum: [en, fr, de, es, it, ja, zh]}
  - name: audioguide_pause
    description: Pause the commentary.
    parameters: {}
  - name: tour_join
    description: Sign up for a tour led by a guide.
    parameters:
      theme: {type: string}
      day: {type: string}
      places: {type: integer, minimum: 1, maximum: 10}
      sign_language: {type: boolean}
  - name: hours_get
    description: Opening and closing times.
    parameters:
      day: {type: string}
  - name: membership_buy
    description: Become a member, or give a membership.
    parameters:
      level: {enum: [individual, joint, family, patron]}
      gift_for: {type: string}
  - name: donate
    description: Give money to the museum.
    parameters:
      amount: {type: number, minimum: 1, required: true}
      monthly: {type: boolean}
requests:
  plain: |
    I'd like tickets that include Silk Roads => admission_book(exhibition="Silk Roads")
    Do you have any exhibitions about photography? => exhibitions_list(subject="photography")
    Where are the paintings by Hokusai? => collection_locate(artist="Hokusai")
    which room is Girl with a Lute in => collection_locate(title="Girl with a Lute")
    Play number 42 in Spanish => audioguide_play(stop=42, language="es")
    Are you open on Mondays? => hours_get(day="Mondays")
    Sign 3 of us up for the mummies tour => tour_join(places=3, theme="mummies")
    We'd like a joint membership => membership_buy(level="joint")
    I want to give 25 to the museum => donate(amount=25)
    please where is lift => facility_locate(facility="lift")
  bare: |
    I'd like to book a visit. => admission_book()
    What exhibitions do you have? => exhibitions_list()
    start the audio guide => audioguide_play()
    Could I go round with a guide? => tour_join()
    What are your hours? => hours_get()
    I've decided to become a member => membership_buy()
    pause the narration => audioguide_pause()
  long: |
    I never know what I'm looking at on my own. Could you add me to one of the guided tours? => tour_join()
    I've lived round the corner for ten years and never once been in. I'd like to book a ticket. => admission_book()
    The forecast is dreadful and I need to get the twins out of the house. Can I book entry for tomorrow? => admission_book(visit_date="tomorrow")
    I always hear about things the week after they've finished. Which shows are about to close? => exhibitions_list(status="closing_soon")
    I wrote my dissertation on Artemisia Gentileschi and have never seen one in person. Where should I head? => collection_locate(artist="Artemisia Gentileschi")
    My mother-in-law is visiting from Osaka and her English is limited, so play the commentary in Japanese. => audioguide_play(language="ja")
    She has everything already and she's here most weekends, so I thought I'd buy a membership for Rosalind. => membership_buy(gift_for="Rosalind")
    We're coming straight from the airport and may be cutting it fine. When do you shut on Friday? => hours_get(day="Friday")
    Hang on, my friend's trying to tell me something, stop the audio for a second. => audioguide_pause()
    This place got me through a hard winter and I'd like to give something back, say 10 every month. => donate(amount=10, monthly=True)
  fragment: |
    gift shop? => facility_locate(facility="shop")
    stop 118 => audioguide_play(stop=118)
    upcoming exhibitions => exhibitions_list(status="upcoming")
  heard: |
    wheres the the clock room for my coat => facility_locate(facility="cloakroom")
    play a hundred and six => audioguide_play(stop=106)
    um is there a exhibition on vikings => exhibitions_list(subject="vikings")
    two places on the ceramics tour please => tour_join(places=2, theme="ceramics")
  implied: |
    I'm dying for a coffee => facility_locate(facility="cafe")
    Book me on a tour with a BSL interpreter => tour_join(sign_language=True)
    this nappy can't wait => facility_locate(facility="baby_change")
  numbers: |
    donate seven fifty, just this once => donate(amount=7.5, monthly=False)
    entry for a dozen students => admission_book(visitors={"students": 12})
  time: |
    Can we come in at half past ten on the 6th? => admission_book(entry_time="half past ten", visit_date="the 6th")
    put me down for a guided tour next Thursday => tour_join(day="next Thursday")
  list: |
    Tickets for 2 adults and 1 child => admission_book(visitors={"adults": 2, "children": 1})
    one adult, three students, on Saturday => admission_book(visitors={"adults": 1, "students": 3}, visit_date="Saturday")
  several: |
    Where can I find Vermeer and Frida Kahlo? => collection_locate(artist="Vermeer"); collection_locate(artist="Frida Kahlo")
    pause this and point me to the loos => audioguide_pause(); facility_locate(facility="toilets")
    get a family membership and add a 50 donation => membership_buy(level="family"); donate(amount=50)
  correction: |
    play stop 17, oops, 71 => audioguide_play(stop=71)
  missing: |
    I'd like to make a donation => donate(amount=...) || forty => donate(amount=40)
  follow_up: |
    opening times Saturday => hours_get(day="Saturday") || and Sunday? => hours_get(day="Sunday")
    commentary 9 please => audioguide_play(stop=9) || again in French => audioguide_play(stop=9, language="fr")
  context: |
    tell me about this piece @{stop: 203} => audioguide_play(stop=203)
  near_miss: |
    I have an old vase from my aunt, could one of your curators value it? => none
    Order a print of Girl with a Lute to my house => none
    cancel my membership => none
    Can we hire the sculpture hall for a wedding? => none
    book tickets for the zoo as well => none
  off_topic: |
    what's my checking balance => none
  absent: |
    play stop 12 in Portuguese => none
    where's the prayer room => none
  negated: |
    don't start the audio, I prefer to just look => none
  mention: |
    We came here on a school trip when I was ten. => none
  out_of_range: |
    play audio stop 900 => none
