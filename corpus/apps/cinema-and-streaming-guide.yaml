language: en
tools:
  - name: discoverFilms
    description: Suggests films to watch that fit the given criteria.
    parameters:
      genre: {enum: &g [comedy, horror, drama, action, romance, sci-fi, documentary, animation, thriller, western]}
      actor: {type: string}
      director: {type: string}
      year: {type: integer}
      maxRuntime: {type: integer, description: "In minutes"}
  - name: discoverSeries
    description: Suggests TV series.
    parameters:
      genre: {enum: *g}
      service: {enum: [Netflix, Prime Video, Disney+, Hulu, Apple TV]}
  - name: getShowtimes
    description: What is screening in cinemas and when.
    parameters:
      film: {type: string}
      cinema: {type: string}
      city: {type: string}
      date: {type: string}
  - name: buyTickets
    description: Purchases cinema seats.
    parameters:
      film: {type: string, required: true}
      seats: {type: integer, minimum: 1, maximum: 10}
      cinema: {type: string}
      date: {type: string}
      time: {type: string}
      screen: {enum: [2D, 3D, IMAX]}
  - name: refundTickets
    description: Returns cinema tickets.
    parameters:
      film: {type: string}
  - name: whereToStream
    description: Which services carry a title.
    parameters:
      title: {type: string, required: true}
  - name: rentFilm
    description: Rents a film to watch at home.
    parameters:
      title: {type: string, required: true}
      subtitles: {type: string, description: "Subtitle language"}
      quality: {enum: [SD, HD, 4K]}
  - name: addToWatchlist
    description: Saves titles for later.
    parameters:
      titles: {type: array, items: {type: string}, required: true}
  - name: rateTitle
    description: Records the user's score out of ten.
    parameters:
      title: {type: string, required: true}
      score: {type: integer, required: true, minimum: 1, maximum: 10}
requests:
  plain: |
    Recommend a movie with Viola Davis in it => discoverFilms(actor="Viola Davis")
    what films did Bong Joon-ho direct => discoverFilms(director="Bong Joon-ho")
    Any good series on Hulu? => discoverSeries(service="Hulu")
    what's showing at the Rialto => getShowtimes(cinema="Rialto")
    Get 3 seats for Paper Tigers. => buyTickets(film="Paper Tigers", seats=3)
    give back my Wicked tickets => refundTickets(film="Wicked")
    Who's streaming Paddington 2? => whereToStream(title="Paddington 2")
    rent Roma with English subtitles => rentFilm(title="Roma", subtitles="English")
    don't let me forget to watch Aftersun, save it => addToWatchlist(titles=["Aftersun"])
    Heat is a 9 from me => rateTitle(title="Heat", score=9)
  bare: |
    Find me a film to watch. => discoverFilms()
    I need a new show to get into => discoverSeries()
    What's on at the pictures? => getShowtimes()
    can I get a refund on my tickets => refundTickets()
    Got any movie ideas? => discoverFilms()
    I'd like to see screening times => getShowtimes()
    suggest some telly to binge => discoverSeries()
    I want tickets for Nosferatu => buyTickets(film="Nosferatu")
  long: |
    It's raining, the kids are at their dad's and I have the sofa to myself. Pick out some movies for me. => discoverFilms()
    My father grew up on them and he's visiting this week. Can you suggest a good western film? => discoverFilms(genre="western")
    We finished our last one yesterday and feel completely lost. Recommend a thriller series. => discoverSeries(genre="thriller")
    I have an evening to kill in Adelaide before my flight. What are the cinemas playing? => getShowtimes(city="Adelaide")
    It's our anniversary and she's been wanting to see it for ages. Book two for Past Lives. => buyTickets(film="Past Lives", seats=2)
    Half the family has come down with something, so we can't go. Please return the tickets. => refundTickets()
    I pay for four services and can never find anything. Which one has Severance? => whereToStream(title="Severance")
    I somehow missed it on the big screen and don't mind paying. Rent Arrival for me. => rentFilm(title="Arrival")
    My barber swears it's the best thing ever made, so put Tampopo on my list. => addToWatchlist(titles=["Tampopo"])
    I fell asleep twice and still guessed the ending. Mark Moonfall as a 3. => rateTitle(title="Moonfall", score=3)
  fragment: |
    1994 action movies => discoverFilms(genre="action", year=1994)
    Anora showtimes => getShowtimes(film="Anora")
  heard: |
    two tickets for dune in eye max => buyTickets(film="dune", seats=2, screen="IMAX")
    um sigh fi shows on net flicks => discoverSeries(genre="sci-fi", service="Netflix")
    rent uh gravity in four k => rentFilm(title="gravity", quality="4K")
    where can i stream like the wire => whereToStream(title="the wire")
  implied: |
    I want a film that'll scare me witless => discoverFilms(genre="horror")
    need a series that makes me laugh => discoverSeries(genre="comedy")
    Full marks for Spirited Away => rateTitle(title="Spirited Away", score=10)
  numbers: |
    a movie no longer than an hour and a half => discoverFilms(maxRuntime=90)
  time: |
    Book Conclave at the Odeon on Sunday at 8.15 => buyTickets(film="Conclave", cinema="Odeon", date="Sunday", time="8.15")
    what's in theaters on Boxing Day => getShowtimes(date="Boxing Day")
  list: |
    save Minari, Whiplash and Lagaan for later => addToWatchlist(titles=["Minari", "Whiplash", "Lagaan"])
  several: |
    rate Alien 8 and Prometheus 5 => rateTitle(title="Alien", score=8); rateTitle(title="Prometheus", score=5)
    Find where Fargo is streaming and add it to my watchlist => whereToStream(title="Fargo"); addToWatchlist(titles=["Fargo"])
    documentaries please, both films and series => discoverFilms(genre="documentary"); discoverSeries(genre="documentary")
  correction: |
    four seats for Flow, sorry five, Gran's coming => buyTickets(film="Flow", seats=5)
  missing: |
    buy 2 cinema tickets for tonight => buyTickets(film=..., seats=2, date="tonight") || Sinners => buyTickets(film="Sinners", seats=2, date="tonight")
    I want to score Barbie => rateTitle(title="Barbie", score=...)
  follow_up: |
    films starring Dev Patel => discoverFilms(actor="Dev Patel") || just the dramas => discoverFilms(actor="Dev Patel", genre="drama")
  context: |
    rent this in HD @{title: Moonlight} => rentFilm(title="Moonlight", quality="HD")
  near_miss: |
    Get me two tickets for the Lakers game => none
    cancel my Netflix subscription => none
    How old is Viola Davis? => none
    take Tampopo off my watchlist => none
  off_topic: |
    my sink is blocked => none
  absent: |
    recommend a series on Crunchyroll => none
  negated: |
    Don't rent Cats, I beg you => none
  mention: |
    we saw Jaws at a drive-in once => none
  out_of_range: |
    give Parasite 15 out of 10 => none
