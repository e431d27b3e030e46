language: en
tools:
  - name: browse_gigs
    description: "Search concerts. Leave out any filter that the fan did not mention."
    parameters:
      artist: {type: string}
      city: {type: string}
      venue: {type: string}
      genre: {type: string, description: "Style of music"}
      when: {type: string}
      all_ages: {type: boolean}
  - name: purchase
    description: "Buy concert tickets."
    parameters:
      artist: {type: string, required: true}
      quantity: {type: integer, minimum: 1, maximum: 6}
      area: {enum: [standing, seated, balcony, vip], x-aliases: {standing: [floor, pit]}}
      city: {type: string}
      when: {type: string}
  - name: resell
    description: "List the fan's own tickets on the resale exchange."
    parameters:
      artist: {type: string}
      price_each: {type: number}
      quantity: {type: integer, minimum: 1, maximum: 6}
  - name: transfer
    description: "Give a ticket to a friend."
    parameters:
      recipient: {type: string, required: true}
      artist: {type: string}
  - name: follow_artist
    description: "Get told when an act announces dates."
    parameters:
      artist: {type: string, required: true}
  - name: unfollow_artist
    description: "Stop announcements about an act."
    parameters:
      artist: {type: string, required: true}
  - name: join_returns_queue
    description: "Wait for returned tickets to a sold-out show."
    parameters:
      artist: {type: string, required: true}
      quantity: {type: integer, minimum: 1, maximum: 6}
  - name: stage_times
    description: "When doors open and when each act goes on."
    parameters:
      artist: {type: string}
  - name: open_wallet
    description: "Display ticket QR codes for entry."
    parameters: {}
requests:
  plain: |
    Is Burna Boy touring? => browse_gigs(artist="Burna Boy")
    I'd love to hear some jazz in Copenhagen => browse_gigs(genre="jazz", city="Copenhagen")
    Who's playing at Paradiso? => browse_gigs(venue="Paradiso")
    Grab 2 balcony tickets for Mitski => purchase(quantity=2, area="balcony", artist="Mitski")
    Sell my Foals tickets for 45 each => resell(artist="Foals", price_each=45)
    send my ticket to Yusuf => transfer(recipient="Yusuf")
    Don't let me miss it when Rosalía announces a tour => follow_artist(artist="Rosalía")
    no more notifications about Muse => unfollow_artist(artist="Muse")
    What time do Khruangbin go on? => stage_times(artist="Khruangbin")
    put me in the returns queue for Adele => join_returns_queue(artist="Adele")
  bare: |
    I want to go to a concert. => browse_gigs()
    Know of any live music? => browse_gigs()
    I need to sell my tickets => resell()
    When do doors open? => stage_times()
    bring up my QR code => open_wallet()
    Could you find me a show to go to? => browse_gigs()
  long: |
    I'm coming straight from a late shift and don't mind missing the support. When are Alvvays on stage? => stage_times(artist="Alvvays")
    I realised I haven't been to a single gig since the kids were born. What's out there? => browse_gigs()
    I'm over for work and don't know a soul, so I thought I'd catch a band. What's on in Melbourne? => browse_gigs(city="Melbourne")
    My dad raised me on bluegrass and I'd like to take him to something for his birthday. => browse_gigs(genre="bluegrass")
    I've waited eleven years for them to come back. Buy Portishead tickets, I don't care where we are. => purchase(artist="Portishead")
    It clashes with my cousin's wedding, which I'd totally forgotten, so put my Hozier tickets up for sale. => resell(artist="Hozier")
    I'm going to be stuck at the office and she wants to go in early. Can you pass one over to Beatriz? => transfer(recipient="Beatriz")
    Sam Fender sold out in four minutes while I was on a call. If 2 come back I want them. => join_returns_queue(artist="Sam Fender", quantity=2)
    We're nearly at the front and the bouncer wants to scan something, quick. => open_wallet()
    I only added Coldplay because of my ex and I'm tired of the emails. Take them off. => unfollow_artist(artist="Coldplay")
  fragment: |
    techno Berlin tonight => browse_gigs(genre="techno", city="Berlin", when="tonight")
    Idles set times => stage_times(artist="Idles")
    VIP for Shakira => purchase(area="vip", artist="Shakira")
  heard: |
    get me four seated for um elbow => purchase(quantity=4, area="seated", artist="elbow")
    follow little simz for me => follow_artist(artist="little simz")
    whats on at the the roundhouse => browse_gigs(venue="roundhouse")
    give my lorde ticket to uh hannah => transfer(artist="lorde", recipient="hannah")
  implied: |
    find gigs I can bring my twelve year old to => browse_gigs(all_ages=True)
    Buy Turnstile, I want to be down in the pit => purchase(artist="Turnstile", area="standing")
    tickets for Norah Jones please, and I'll need a chair => purchase(artist="Norah Jones", area="seated")
  numbers: |
    list three of my tickets at sixty-two fifty apiece => resell(quantity=3, price_each=62.5)
    Buy Stromae for me and two mates => purchase(artist="Stromae", quantity=3)
  time: |
    any concerts on the 14th of February => browse_gigs(when="the 14th of February")
    Purchase Bad Bunny in Madrid for June 3 => purchase(artist="Bad Bunny", city="Madrid", when="June 3")
  several: |
    Follow Björk, Tinariwen and Wet Leg => follow_artist(artist="Björk"); follow_artist(artist="Tinariwen"); follow_artist(artist="Wet Leg")
    transfer one to Omar and one to Jess => transfer(recipient="Omar"); transfer(recipient="Jess")
    unfollow Drake and see if Kendrick Lamar has any dates => unfollow_artist(artist="Drake"); browse_gigs(artist="Kendrick Lamar")
    show my tickets and the running order => open_wallet(); stage_times()
  correction: |
    Sell the Blur ticket, or no, just give it to Mateo => transfer(artist="Blur", recipient="Mateo")
  missing: |
    buy three standing tickets => purchase(quantity=3, area="standing", artist=...) || Fontaines => purchase(quantity=3, area="standing", artist="Fontaines")
    I'd like to hand my Pulp ticket on to a friend => transfer(artist="Pulp", recipient=...)
  follow_up: |
    is Arooj Aftab playing Toronto => browse_gigs(artist="Arooj Aftab", city="Toronto") || Montreal then? => browse_gigs(artist="Arooj Aftab", city="Montreal")
    look up Jungle concerts => browse_gigs(artist="Jungle") || buy two => purchase(artist="Jungle", quantity=2)
  context: |
    keep me posted on their tours @{artist: Big Thief} => follow_artist(artist="Big Thief")
    any folk on next week @{battery: 40%} => browse_gigs(genre="folk", when="next week")
  near_miss: |
    Play the new Mitski album => none
    I'd like to book a band for my wedding reception => none
    order a Foals tour t-shirt in medium => none
    Can you reserve parking at the arena? => none
    two tickets for the new Bond film please => none
  off_topic: |
    translate good morning into Polish => none
  absent: |
    buy a private box for Adele => none
  negated: |
    Don't sell them, I've found a sitter => none
  mention: |
    my mum saw Queen at Wembley in 86 => none
  out_of_range: |
    get 15 tickets for Dua Lipa => none
