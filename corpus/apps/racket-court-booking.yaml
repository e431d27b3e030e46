language: en
tools:
  - name: court_availability
    description: Shows free courts. Nothing is booked.
    parameters:
      sport: &s {enum: [tennis, padel, squash, badminton, pickleball, table tennis], x-aliases: {table tennis: [ping pong]}}
      day: {type: string}
      earliest: {type: string, description: "not before this time"}
      latest: {type: string, description: "not after this time"}
      indoor: {type: boolean}
      club: {type: string}
  - name: court_book
    description: Books a court.
    parameters:
      sport: *s
      day: {type: string}
      time: {type: string}
      duration_min: {type: integer, minimum: 30, maximum: 180, default: 60}
      club: {type: string}
      floodlights: {type: boolean}
  - name: court_cancel
    description: Cancels a court booking.
    parameters:
      day: {type: string}
      sport: *s
  - name: court_move
    description: Moves a booking to a different time.
    parameters:
      from_time: {type: string}
      to_time: {type: string, required: true}
  - name: invite_players
    description: Invites people to the next booking.
    parameters:
      players: {type: array, items: {type: string}, required: true}
      split_cost: {type: boolean}
  - name: find_opponent
    description: Matches the user with a stranger to play against.
    parameters:
      sport: *s
      standard: {enum: [novice, club, competitive]}
  - name: coaching_book
    description: Books a session with a coach.
    parameters:
      coach: {type: string}
      sport: *s
      focus: {type: string, description: "Shot or skill to work on"}
  - name: hire_rackets
    description: Has rackets waiting at the desk.
    parameters:
      number: {type: integer, minimum: 1, maximum: 4}
  - name: my_bookings
    description: The user's coming court times.
    parameters: {}
requests:
  plain: |
    Are any squash courts free? => court_availability(sport="squash")
    Book padel at Riverside => court_book(sport="padel", club="Riverside")
    what's free at Oakwood tomorrow => court_availability(club="Oakwood", day="tomorrow")
    Cancel Thursday's badminton => court_cancel(day="Thursday", sport="badminton")
    invite Sanjay => invite_players(players=["Sanjay"])
    I want a competitive pickleball opponent => find_opponent(standard="competitive", sport="pickleball")
    Get me a session with Marta on my backhand => coaching_book(coach="Marta", focus="backhand")
    we'll need 2 rackets => hire_rackets(number=2)
    reserve a tennis court with floodlights => court_book(sport="tennis", floodlights=True)
    push my game to 8pm => court_move(to_time="8pm")
  bare: |
    Do you have any courts going? => court_availability()
    I'd like to book a court. => court_book()
    Find me someone to play with => find_opponent()
    I could do with some coaching => coaching_book()
    When am I playing next? => my_bookings()
    cancel my court => court_cancel()
    Can we hire rackets? => hire_rackets()
  long: |
    My cousins are joining us and didn't bring any kit, so put some rackets aside at the desk. => hire_rackets()
    I've had a dreadful day and need to hit something. See which courts are open. => court_availability()
    Everyone at the office has gone mad for padel and I feel left out. Is there a slot anywhere? => court_availability(sport="padel")
    My brother thinks he can still beat me and I intend to prove him wrong. Book squash for Sunday. => court_book(sport="squash", day="Sunday")
    I felt my calf go on the stairs this morning, so I'd better not play. Cancel it please. => court_cancel()
    My regular partner has moved to Dubai and I've not hit a ball since. Can you match me with someone for tennis? => find_opponent(sport="tennis")
    I double faulted eleven times on Saturday, it was humiliating. I need a coach to look at my serve. => coaching_book(focus="serve")
    A meeting's just landed in my diary, so the 5pm game will have to be 6:30. => court_move(from_time="5pm", to_time="6:30")
    My wife's trying to plan the week and keeps asking which evenings I'm out. What have I booked? => my_bookings()
    I paid for the last three and I'm not doing it again. Invite Declan and have him pay his half. => invite_players(players=["Declan"], split_cost=True)
  fragment: |
    ping pong availability => court_availability(sport="table tennis")
    book badminton, 45 mins => court_book(sport="badminton", duration_min=45)
    three rackets => hire_rackets(number=3)
  heard: |
    book paddle for seven o'clock => court_book(sport="padel", time="seven o'clock")
    any bad minton courts free on friday => court_availability(sport="badminton", day="friday")
    um a pickle ball lesson with greg => coaching_book(sport="pickleball", coach="greg")
    ask lena and uh farid to join => invite_players(players=["lena", "farid"])
  implied: |
    It's chucking it down, any tennis free under a roof? => court_availability(sport="tennis", indoor=True)
    find me an opponent who's only just started too => find_opponent(standard="novice")
    Invite Bea, it's my treat => invite_players(players=["Bea"], split_cost=False)
  numbers: |
    get a court for an hour and a half => court_book(duration_min=90)
    book two hours of tennis => court_book(duration_min=120, sport="tennis")
  time: |
    anything open between 6 and 9 on Wednesday => court_availability(earliest="6", latest="9", day="Wednesday")
    Reserve squash for 7.20am on the 4th => court_book(sport="squash", time="7.20am", day="the 4th")
  list: |
    add Yuki, Tom and Adaeze to the game and split the cost => invite_players(players=["Yuki", "Tom", "Adaeze"], split_cost=True)
  several: |
    Book padel on Saturday and hire four rackets => court_book(sport="padel", day="Saturday"); hire_rackets(number=4)
    cancel Monday and Wednesday => court_cancel(day="Monday"); court_cancel(day="Wednesday")
    check availability for squash and for badminton tonight => court_availability(sport="squash", day="tonight"); court_availability(sport="badminton", day="tonight")
  correction: |
    book tennis at noon, no, 1pm => court_book(sport="tennis", time="1pm")
  missing: |
    can you move my 10am booking => court_move(from_time="10am", to_time=...) || to 11:30 => court_move(from_time="10am", to_time="11:30")
    send some invites for my game => invite_players(players=...)
  follow_up: |
    is pickleball free on Tuesday => court_availability(sport="pickleball", day="Tuesday") || take the 4pm => court_book(sport="pickleball", day="Tuesday", time="4pm")
  context: |
    book here for Friday @{club: Northgate Leisure} => court_book(club="Northgate Leisure", day="Friday")
  near_miss: |
    My strings have snapped, can you restring my racket? => none
    get me tickets for the Wimbledon final => none
    record that I won 6-3 6-4 => none
    I'd like a sports massage after the match => none
  off_topic: |
    define ubiquitous => none
  absent: |
    book a basketball court => none
    is there a volleyball court free => none
  negated: |
    Don't invite Declan this time => none
  mention: |
    I played county badminton as a teenager => none
  out_of_range: |
    book a court for 6 hours => none
