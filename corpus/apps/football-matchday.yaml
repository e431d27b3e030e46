language: en
tools:
  - name: Fixtures
    description: Upcoming matches of the club
    parameters:
      opponent: {type: string}
      venue: {enum: [home, away]}
      squad: {enum: [men, women, academy]}
      month: {type: string}
  - name: Results
    description: Scores of matches already played
    parameters:
      opponent: {type: string}
      squad: {enum: [men, women, academy]}
  - name: BuyMatchTickets
    description: Tickets for a single match
    parameters:
      opponent: {type: string}
      stand: &s {enum: [North, South, East, West, Family]}
      adults: {type: integer, minimum: 1, maximum: 8}
      juniors: {type: integer, minimum: 1, maximum: 8}
      date: {type: string}
      wheelchairBay: {type: boolean}
  - name: RenewSeasonTicket
    description: Renew the season card for next year
    parameters:
      instalments: {enum: ["1", "4", "10"], description: "Number of payments"}
      stand: *s
  - name: ReleaseSeat
    description: Offer a season seat back to the club for one match
    parameters:
      opponent: {type: string}
  - name: BookAwayCoach
    description: Seats on the supporters' coach to an away match
    parameters:
      opponent: {type: string}
      seats: {type: integer, minimum: 1, maximum: 6}
  - name: BookStadiumTour
    description: Behind-the-scenes visit of the ground
    parameters:
      date: {type: string}
      time: {type: string}
      people: {type: integer}
  - name: BookHospitality
    description: Matchday dining packages
    parameters:
      package: {enum: [Lounge, Executive Box, Tunnel Club]}
      guests: {type: integer, minimum: 1, maximum: 20}
      opponent: {type: string}
  - name: FindTurnstile
    description: Which entrance serves a seating block
    parameters:
      block: {type: string, required: true}
  - name: ScoreboardMessage
    description: Put a greeting on the big screen at half time
    parameters:
      message: {type: string, required: true}
requests:
  plain: |
    When do we play Millwall? => Fixtures(opponent="Millwall")
    How did the women get on? => Results(squad="women")
    I want tickets for the Stoke game in the East stand => BuyMatchTickets(opponent="Stoke", stand="East")
    Renew my season ticket over 10 payments => RenewSeasonTicket(instalments="10")
    I can't make Watford, let someone else have my seat => ReleaseSeat(opponent="Watford")
    put me on the coach to Plymouth => BookAwayCoach(opponent="Plymouth")
    Which gate for block 114? => FindTurnstile(block="114")
    Put Happy 80th Grandad Ron on the big screen => ScoreboardMessage(message="Happy 80th Grandad Ron")
    book the Tunnel Club for 4 => BookHospitality(package="Tunnel Club", guests=4)
    2 adults and 3 kids for the Luton match => BuyMatchTickets(adults=2, juniors=3, opponent="Luton")
  bare: |
    What games are coming up? => Fixtures()
    did we win => Results()
    I'd like to get tickets for a match => BuyMatchTickets()
    Time I renewed my season card. => RenewSeasonTicket()
    Can I book a look round the stadium? => BookStadiumTour()
    I want to do one of the hospitality packages => BookHospitality()
    sign me up for the supporters' bus => BookAwayCoach()
  long: |
    I need to give work my weekend availability, so remind me what matches are left. => Fixtures()
    They've moved us from our usual seats and I don't know that side of the ground. How do I get in to block 31? => FindTurnstile(block="31")
    My brother's back from Canada for a few weeks and wants to see a game. What have we got in March? => Fixtures(month="March")
    I was on a plane all Saturday and I've avoided the news. What was the score against Derby? => Results(opponent="Derby")
    It'll be my little girl's first ever match, so I reckon the Family stand is best. Can you get tickets? => BuyMatchTickets(stand="Family")
    I swore I wouldn't after last season but who am I kidding. Renew it. => RenewSeasonTicket()
    I'm having my knee done and I hate the thought of it sitting empty, so release my seat. => ReleaseSeat()
    The trains are on strike again that weekend, so we'll need 3 places on the coach. => BookAwayCoach(seats=3)
    We've some clients over from Japan that I need to impress. Could you arrange an executive box? => BookHospitality(package="Executive Box")
    My Cubs group would love to see the dressing rooms. There'd be 16 of us for the tour. => BookStadiumTour(people=16)
  fragment: |
    academy fixtures => Fixtures(squad="academy")
    entrance block K => FindTurnstile(block="K")
    Swansea result => Results(opponent="Swansea")
  heard: |
    er two adults north stand please => BuyMatchTickets(adults=2, stand="North")
    whens the next a way game => Fixtures(venue="away")
    on the scoreboard can it say marry me chloe => ScoreboardMessage(message="marry me chloe")
    lounge for six against burnley => BookHospitality(package="Lounge", guests=6, opponent="burnley")
  implied: |
    which matches are at our own ground => Fixtures(venue="home")
    renew my card and I'll pay it all in one go => RenewSeasonTicket(instalments="1")
    Tickets for Hull, and Dad will be staying in his wheelchair => BuyMatchTickets(opponent="Hull", wheelchairBay=True)
  numbers: |
    a couple of coach seats for Sunderland => BookAwayCoach(seats=2, opponent="Sunderland")
    stadium tour for twenty-two => BookStadiumTour(people=22)
  time: |
    Can we tour the ground at 11am on Sunday => BookStadiumTour(time="11am", date="Sunday")
    buy tickets for the match on Easter Monday => BuyMatchTickets(date="Easter Monday")
  several: |
    Release my seat for Preston and for Coventry => ReleaseSeat(opponent="Preston"); ReleaseSeat(opponent="Coventry")
    get tickets for Norwich and book the coach there as well => BuyMatchTickets(opponent="Norwich"); BookAwayCoach(opponent="Norwich")
    latest scores and next games for the women => Results(squad="women"); Fixtures(squad="women")
  correction: |
    West stand tickets, sorry, South => BuyMatchTickets(stand="South")
  missing: |
    which turnstile do I use => FindTurnstile(block=...) || I'm in 22B => FindTurnstile(block="22B")
    I'd like a shout-out on the screen at half time => ScoreboardMessage(message=...)
  follow_up: |
    home games in October => Fixtures(venue="home", month="October") || and November => Fixtures(venue="home", month="November")
    when's the Bristol City match => Fixtures(opponent="Bristol City") || get me one adult for that => BuyMatchTickets(opponent="Bristol City", adults=1)
  context: |
    three juniors for this one @{opponent: Oxford} => BuyMatchTickets(juniors=3, opponent="Oxford")
  near_miss: |
    Order the new away shirt with number 9 on the back => none
    Put a tenner on us to beat Stoke => none
    I want to book a five-a-side pitch for me and the lads => none
    Is the goalkeeper still injured? => none
    stream the match live => none
  off_topic: |
    remind me to descale the kettle => none
  absent: |
    tickets in the Riverside stand please => none
    renew my season ticket in 6 instalments => none
  negated: |
    Don't renew it yet, I want to see who we sign => none
  mention: |
    I stood on the old terrace the day we went up => none
  out_of_range: |
    book 40 seats on the away coach => none
