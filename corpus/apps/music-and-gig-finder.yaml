language: en
tools:
  - name: lookup_songs
    description: Search for tracks without playing them.
    parameters:
      artist: {type: string}
      album: {type: string}
      genre: {type: string}
      year: {type: integer}
  - name: song_by_lyric
    description: Name a song from some of its words.
    parameters:
      words: {type: string, required: true}
  - name: play
    description: Start playback.
    parameters:
      track: {type: string}
      artist: {type: string}
      mood: {enum: [calm, upbeat, sad, focus]}
      device: {enum: [phone, kitchen speaker, TV, car]}
  - name: similar_artists
    description: Acts that sound like a given one.
    parameters:
      artist: {type: string, required: true}
  - name: find_gigs
    description: Upcoming live concerts.
    parameters:
      artist: {type: string}
      city: {type: string}
      date: {type: string}
      free_entry: {type: boolean}
  - name: buy_gig_tickets
    description: Buy concert tickets.
    parameters:
      artist: {type: string, required: true}
      count: {type: integer, minimum: 1, maximum: 6}
      section: {enum: [standing, seated, VIP]}
      city: {type: string}
  - name: follow
    description: Get news of an act's releases and tours.
    parameters:
      artists: {type: array, items: {type: string}, required: true}
  - name: unfollow
    description: Stop getting news of an act.
    parameters:
      artist: {type: string, required: true}
requests:
  plain: |
    List some songs by Burna Boy => lookup_songs(artist="Burna Boy")
    what tracks are on Rumours => lookup_songs(album="Rumours")
    Which song goes paper boats on a Sunday river => song_by_lyric(words="paper boats on a Sunday river")
    put on Jolene => play(track="Jolene")
    Who else sounds like Khruangbin? => similar_artists(artist="Khruangbin")
    is Mitski touring => find_gigs(artist="Mitski")
    I'll take 2 tickets for Fontaines DC => buy_gig_tickets(artist="Fontaines DC", count=2)
    Keep me posted on Rosalía. => follow(artists=["Rosalía"])
    no more updates about Coldplay => unfollow(artist="Coldplay")
    let's hear Nina Simone in the car => play(artist="Nina Simone", device="car")
  bare: |
    Help me search for some songs. => lookup_songs()
    I'd like some music on => play()
    Are there any concerts coming up? => find_gigs()
    I fancy seeing a band live => find_gigs()
    can I browse tracks => lookup_songs()
    Just play anything at all. => play()
    get me tickets to Stormzy => buy_gig_tickets(artist="Stormzy")
    what live music is there => find_gigs()
  long: |
    I'm putting together a quiz round for my aunt's sixtieth. Look up songs from 1983. => lookup_songs(year=1983)
    I spent a month in Porto and fell in love with it. Can you list some fado tracks? => lookup_songs(genre="fado")
    It's been stuck in my head since the supermarket and all I remember is leave the porch light burning => song_by_lyric(words="leave the porch light burning")
    I've got a mountain of onions to chop, so get something going on the kitchen speaker. => play(device="kitchen speaker")
    I've worn out every record they made and need something fresh. Who's like Portishead? => similar_artists(artist="Portishead")
    An old friend is coming to see me in Glasgow and we used to love a gig. What's on there? => find_gigs(city="Glasgow")
    My knees can't take three hours upright any more. Buy seated tickets for Pulp. => buy_gig_tickets(artist="Pulp", section="seated")
    I missed their last tour because nobody told me, so please follow Tinariwen. => follow(artists=["Tinariwen"])
    My daughter was using my account and now I get alerts all day. Unfollow Blackpink. => unfollow(artist="Blackpink")
    It's been a horrible day and my head is buzzing. Play me something calm. => play(mood="calm")
  fragment: |
    gigs Lyon => find_gigs(city="Lyon")
    bands like Wilco => similar_artists(artist="Wilco")
  heard: |
    play um hallelujah by jeff buckley => play(track="hallelujah", artist="jeff buckley")
    for v i p tickets to adele i mean four of them => buy_gig_tickets(artist="adele", count=4, section="VIP")
    search reggae from nineteen seventy seven => lookup_songs(genre="reggae", year=1977)
    whats the one that goes uh dancing on a wire => song_by_lyric(words="dancing on a wire")
  implied: |
    any concerts that won't cost me a penny => find_gigs(free_entry=True)
    put on something to help me concentrate => play(mood="focus")
    I need music on for a good cry => play(mood="sad")
  numbers: |
    a pair of standing tickets for Idles in Bristol => buy_gig_tickets(artist="Idles", count=2, section="standing", city="Bristol")
  time: |
    who's playing live in Austin next Saturday => find_gigs(city="Austin", date="next Saturday")
    concerts on New Year's Eve => find_gigs(date="New Year's Eve")
  list: |
    Follow Björk, Sampha and Little Simz => follow(artists=["Björk", "Sampha", "Little Simz"])
  several: |
    unfollow Drake and Muse => unfollow(artist="Drake"); unfollow(artist="Muse")
    Play Hozier and see if he has any shows coming => play(artist="Hozier"); find_gigs(artist="Hozier")
    check for gigs in Leeds and in Sheffield => find_gigs(city="Leeds"); find_gigs(city="Sheffield")
  correction: |
    don't play them, just list songs by Cesária Évora => lookup_songs(artist="Cesária Évora")
  missing: |
    buy three concert tickets => buy_gig_tickets(artist=..., count=3) || Elbow => buy_gig_tickets(artist="Elbow", count=3)
    can you name a song if I give you a line => song_by_lyric(words=...)
  follow_up: |
    is Arooj Aftab playing Berlin => find_gigs(artist="Arooj Aftab", city="Berlin") || buy me one ticket => buy_gig_tickets(artist="Arooj Aftab", city="Berlin", count=1)
  context: |
    more acts like this @{artist: Big Thief} => similar_artists(artist="Big Thief")
  near_miss: |
    Find me a guitar teacher in Glasgow => none
    I want to resell my Pulp tickets. => none
    get tickets for the new Bond film => none
    show me the chords for Jolene => none
  off_topic: |
    how much is a first class stamp => none
  absent: |
    play Sade on the bathroom speaker => none
  negated: |
    Don't buy the Adele tickets yet => none
  mention: |
    My mum saw Queen live in 1986. => none
  out_of_range: |
    20 tickets for Oasis => none
