language: en
tools:
  - name: list_productions
    description: What is being staged this season.
    parameters:
      artform: {enum: [play, musical, opera, ballet, pantomime, comedy]}
      dates: {type: string, description: "A day or period, as spoken."}
      playwright: {type: string}
  - name: check_seats
    description: See which seats remain for a production, and their prices. Does not buy.
    parameters:
      show: {type: string, required: true}
      date: {type: string}
      section: &s {enum: [stalls, dress circle, upper circle, box], x-aliases: {stalls: [orchestra], upper circle: [the gods]}}
      top_price: {type: number}
  - name: buy_seats
    description: Buy seats for a production.
    parameters:
      show: {type: string, required: true}
      date: {type: string}
      performance: {enum: [matinee, evening]}
      how_many: {type: integer, minimum: 1, maximum: 9}
      section: *s
      on_aisle: {type: boolean}
  - name: exchange_seats
    description: Swap tickets already bought for a different date.
    parameters:
      old_date: {type: string}
      new_date: {type: string}
  - name: enter_lottery
    description: Enter the daily draw for cheap tickets.
    parameters:
      show: {type: string, required: true}
  - name: access_performances
    description: Dates of adapted performances for disabled patrons.
    parameters:
      provision: {enum: [captioned, signed, audio described, relaxed]}
      show: {type: string}
  - name: interval_drinks
    description: Have drinks waiting at the interval.
    parameters:
      drink: {type: string, required: true}
      quantity: {type: integer, minimum: 1, maximum: 12}
  - name: running_time
    description: How long a production lasts and when it ends.
    parameters:
      show: {type: string}
  - name: resend_tickets
    description: Send the e-tickets again.
    parameters:
      via: {enum: [email, sms]}
requests:
  plain: |
    Are you doing anything by Chekhov? => list_productions(playwright="Chekhov")
    Is there anything left for Hamlet in the stalls? => check_seats(show="Hamlet", section="stalls")
    I'll have 2 seats for Giselle => buy_seats(how_many=2, show="Giselle")
    Put me in the draw for Hadestown => enter_lottery(show="Hadestown")
    When is Macbeth captioned? => access_performances(show="Macbeth", provision="captioned")
    2 glasses of rioja for the interval => interval_drinks(quantity=2, drink="rioja")
    What time does Tosca finish? => running_time(show="Tosca")
    text me my tickets again => resend_tickets(via="sms")
    any seats under £30 for Cabaret => check_seats(top_price=30, show="Cabaret")
    I should like to purchase a box for Carmen. => buy_seats(section="box", show="Carmen")
  bare: |
    What's on at the theatre? => list_productions()
    I'd love to see a show sometime => list_productions()
    I need to swap my tickets for another night => exchange_seats()
    Do you do accessible performances? => access_performances()
    How long does it go on for? => running_time()
    My tickets never came through. => resend_tickets()
  long: |
    I studied Turandot at college and have never seen it staged. Could you see what's available? => check_seats(show="Turandot")
    I was given theatre tokens for my retirement and they're about to expire. What are you putting on? => list_productions()
    My granddaughter has just started dance classes and is obsessed. Is there any ballet coming? => list_productions(artform="ballet")
    I expect it's sold out after those reviews, but is there anything at all for Medea? => check_seats(show="Medea")
    It's our ruby wedding and it was the first thing we ever saw together. Please book Private Lives. => buy_seats(show="Private Lives")
    I've stupidly double booked myself with parents' evening. Could we come on the 18th instead? => exchange_seats(new_date="the 18th")
    We have to get the last train back to Hastings, and I've heard King Lear is a long one. When does it come down? => running_time(show="King Lear")
    Last time I spent the whole break queuing at the bar. Can you have some prosecco waiting? => interval_drinks(drink="prosecco")
    I can't stretch to full price on a nurse's wage, so I'll try my luck in the Wicked lottery. => enter_lottery(show="Wicked")
    I cleared out my inbox and I fear the tickets went with it. Would you email them again? => resend_tickets(via="email")
  fragment: |
    musicals in April => list_productions(artform="musical", dates="April")
    Aladdin availability => check_seats(show="Aladdin")
    signed performances => access_performances(provision="signed")
  heard: |
    three for the mat in a of oliver => buy_seats(how_many=3, performance="matinee", show="oliver")
    is there a panto on um this year => list_productions(artform="pantomime", dates="this year")
    buy evita dress circle on the isle => buy_seats(show="evita", section="dress circle", on_aisle=True)
    one orange juice at the interval please => interval_drinks(quantity=1, drink="orange juice")
  implied: |
    My wife is blind, which performances would work for her? => access_performances(provision="audio described")
    book the afternoon showing of Matilda => buy_seats(performance="matinee", show="Matilda")
    Buy Othello, end of a row so I can stretch my leg => buy_seats(show="Othello", on_aisle=True)
  numbers: |
    what's left for Rigoletto at forty-five pounds tops => check_seats(show="Rigoletto", top_price=45)
    a pair up in the gods for Chicago please => buy_seats(how_many=2, section="upper circle", show="Chicago")
  time: |
    Change my Tuesday tickets to next Saturday => exchange_seats(old_date="Tuesday", new_date="next Saturday")
    get seats for Nutcracker on Christmas Eve => buy_seats(show="Nutcracker", date="Christmas Eve")
  several: |
    enter me for both Six and Hamilton => enter_lottery(show="Six"); enter_lottery(show="Hamilton")
    Are there seats for Arcadia, and how long is it? => check_seats(show="Arcadia"); running_time(show="Arcadia")
    order two merlot and one lemonade => interval_drinks(quantity=2, drink="merlot"); interval_drinks(quantity=1, drink="lemonade")
  correction: |
    Four for Fences, the evening rather than the matinee => buy_seats(how_many=4, show="Fences", performance="evening")
  missing: |
    I want to buy five seats for Friday => buy_seats(how_many=5, date="Friday", show=...) || Blood Brothers => buy_seats(how_many=5, date="Friday", show="Blood Brothers")
    can I pre-order for the interval => interval_drinks(drink=...)
  follow_up: |
    any stalls for Antigone on Monday => check_seats(section="stalls", show="Antigone", date="Monday") || lovely, I'll take two => buy_seats(section="stalls", show="Antigone", date="Monday", how_many=2)
  context: |
    is there a relaxed one of this @{show: Peter Pan} => access_performances(provision="relaxed", show="Peter Pan")
  near_miss: |
    My daughter would like to audition for the panto, can you sign her up? => none
    I don't want another date, I want my money back => none
    Book us a pre-theatre dinner nearby => none
    what films are on at the Odeon => none
    did I win the lottery for Wicked? => none
  off_topic: |
    is the garage door shut => none
  absent: |
    have you got any circus on => none
  negated: |
    Don't exchange them, I've rearranged the dentist => none
  mention: |
    I played Bottom in a school production once => none
  out_of_range: |
    buy 28 seats for Macbeth => none
