language: en
closing: true
tools:
  - name: Dining.Find
    description: Find a restaurant.
    parameters:
      food: {type: string, description: "Kind of food"}
      city: {type: string}
      budget: {enum: [low, mid, high]}
  - name: Dining.Reserve
    description: Reserve a restaurant table.
    parameters:
      place: {type: string}
      people: {type: integer, minimum: 1, maximum: 12}
      day: {type: string}
      time: {type: string}
  - name: Bars.Find
    description: Find somewhere for drinks.
    parameters:
      style: {enum: [pub, cocktail, wine, rooftop, sports]}
      city: {type: string}
  - name: Clubs.GuestList
    description: Get on a nightclub's guest list.
    parameters:
      club: {type: string, required: true}
      names: {type: array, items: {type: string}}
  - name: Events.Find
    description: Find live events.
    parameters:
      kind: {enum: [music, comedy, theater, sports]}
      city: {type: string}
      day: {type: string}
  - name: Events.Buy
    description: Buy tickets for a live event.
    parameters:
      event: {type: string, required: true}
      count: {type: integer, minimum: 1, maximum: 8}
      day: {type: string}
  - name: Movies.Find
    description: Movies playing in theaters.
    parameters:
      genre: {type: string}
      city: {type: string}
  - name: Movies.Buy
    description: Buy movie tickets.
    parameters:
      title: {type: string, required: true}
      count: {type: integer, minimum: 1, maximum: 8}
      time: {type: string}
  - name: Taxi.Order
    description: Order a taxi.
    parameters:
      destination: {type: string}
      pickup: {type: string}
      time: {type: string}
      shared: {type: boolean}
  - name: Taxi.Cancel
    description: Cancel the ordered taxi.
    parameters: {}
  - name: Transit.LastTrain
    description: When the final train of the night leaves.
    parameters:
      destination: {type: string}
  - name: Karaoke.Book
    description: Book a private karaoke room.
    parameters:
      singers: {type: integer}
      hours: {type: number, minimum: 1, maximum: 5}
  - name: Bowling.Book
    description: Book bowling lanes.
    parameters:
      lanes: {type: integer, minimum: 1, maximum: 4}
      time: {type: string}
      bumpers: {type: boolean}
  - name: EscapeRoom.Book
    description: Book an escape game.
    parameters:
      players: {type: integer, minimum: 2, maximum: 8}
      difficulty: {enum: [easy, medium, hard]}
  - name: Weather.Get
    description: Weather forecast.
    parameters:
      city: {type: string}
      day: {type: string}
  - name: Plans.Show
    description: Everything booked so far.
    parameters:
      day: {type: string}
  - name: Plans.Share
    description: Send the evening's plan to someone.
    parameters:
      contact: {type: string, required: true}
requests:
  plain: |
    Where can I get good Jamaican food in Toronto? => Dining.Find(food="Jamaican", city="Toronto")
    Reserve Canoe Room for 6 => Dining.Reserve(place="Canoe Room", people=6)
    know any rooftop bars? => Bars.Find(style="rooftop")
    Get me on the list at Velvet => Clubs.GuestList(club="Velvet")
    I'd like 2 tickets to Laugh Riot Live => Events.Buy(count=2, event="Laugh Riot Live")
    Any thriller playing at the movies? => Movies.Find(genre="thriller")
    a shared cab to Kensington Market please => Taxi.Order(shared=True, destination="Kensington Market")
    When's the last train to Oakville? => Transit.LastTrain(destination="Oakville")
    Send the plan to Noor => Plans.Share(contact="Noor")
    is it going to rain in Ottawa => Weather.Get(city="Ottawa")
  bare: |
    I'm looking for a place to eat. => Dining.Find()
    Could you make a dinner reservation for me? => Dining.Reserve()
    We fancy a drink somewhere => Bars.Find()
    Are there any live events I could go to? => Events.Find()
    What movies are out? => Movies.Find()
    I need a cab. => Taxi.Order()
    let's do karaoke => Karaoke.Book()
    We want to go bowling => Bowling.Book()
    Set us up with an escape room => EscapeRoom.Book()
    what have we got lined up => Plans.Show()
  long: |
    An old roommate is passing through and I'd like to show her a good time. What events are on in Halifax? => Events.Find(city="Halifax")
    We've been walking all day and I could eat a horse. Somewhere that does Turkish would be ideal. => Dining.Find(food="Turkish")
    It turns out Jamal didn't drink and he's offered to drive us all, so we don't need the taxi. => Taxi.Cancel()
    I'm having fun but I really can't afford to get stranded again. How late do the trains run? => Transit.LastTrain()
    It's a team night out and none of us can hold a tune, which is the point. A room for 9 singers please. => Karaoke.Book(singers=9)
    I can't decide whether to bring a jacket, since we'll be queuing outside. What's the forecast? => Weather.Get()
    The reviews are mixed but my boyfriend loved the book, so get us movie tickets for Cold Atlas. => Movies.Buy(title="Cold Atlas")
    These heels were a mistake and I'm not walking another block. Have a car come to Bar Raval. => Taxi.Order(pickup="Bar Raval")
    My sister worries when I'm out with someone new. Please forward tonight's details to Anjali. => Plans.Share(contact="Anjali")
  fragment: |
    wine bars Montreal => Bars.Find(style="wine", city="Montreal")
    2 lanes, bumpers up => Bowling.Book(lanes=2, bumpers=True)
    Friday's plans => Plans.Show(day="Friday")
  heard: |
    three for the movie silver fox at nine fifteen => Movies.Buy(count=3, title="silver fox", time="nine fifteen")
    uh cancel the the cab => Taxi.Cancel()
    a cock tail place in calgary => Bars.Find(style="cocktail", city="calgary")
    escape room for five um medium => EscapeRoom.Book(players=5, difficulty="medium")
  implied: |
    I want to see some stand-up => Events.Find(kind="comedy")
    Find dinner, money is no object => Dining.Find(budget="high")
    we've never done an escape game, book the gentlest one => EscapeRoom.Book(difficulty="easy")
  numbers: |
    karaoke for ninety minutes => Karaoke.Book(hours=1.5)
    book a table for two couples => Dining.Reserve(people=4)
  time: |
    Table at Miku on Thursday at a quarter past seven => Dining.Reserve(place="Miku", day="Thursday", time="a quarter past seven")
    any theater on October 12 => Events.Find(kind="theater", day="October 12")
  list: |
    put Dani, Rafael and Mei on the guest list for Coda => Clubs.GuestList(names=["Dani", "Rafael", "Mei"], club="Coda")
  several: |
    Book Piano Piano for 7pm and a taxi there at 6:30 => Dining.Reserve(place="Piano Piano", time="7pm"); Taxi.Order(destination="Piano Piano", time="6:30")
    what's the weather and what live music is on in Vancouver on Saturday => Weather.Get(city="Vancouver", day="Saturday"); Events.Find(kind="music", city="Vancouver", day="Saturday")
    get four tickets to Winter Jazz Fest, find a pub, and send it all to Luc => Events.Buy(count=4, event="Winter Jazz Fest"); Bars.Find(style="pub"); Plans.Share(contact="Luc")
    bowling at 8 and karaoke at some point too => Bowling.Book(time="8"); Karaoke.Book()
  correction: |
    Not a restaurant, just a sports bar => Bars.Find(style="sports")
  missing: |
    buy two movie tickets => Movies.Buy(count=2, title=...) || Harvest Moon => Movies.Buy(count=2, title="Harvest Moon")
    can you get us on a club's guest list => Clubs.GuestList(club=...)
  follow_up: |
    find sushi in Victoria => Dining.Find(food="sushi", city="Victoria") || what movies are playing there => Movies.Find(city="Victoria")
  context: |
    get me a taxi to it @{selected_venue: Massey Hall} => Taxi.Order(destination="Massey Hall")
  near_miss: |
    It's too late to head home, book me a hotel room downtown => none
    cancel our dinner reservation => none
    Can you find a babysitter for Saturday night? => none
    I'd like to book mini golf for six => none
    buy me a train ticket to Oakville => none
  off_topic: |
    convert 5 miles to kilometres => none
  absent: |
    find a shisha bar => none
  negated: |
    don't order the taxi yet, we're getting another round => none
  mention: |
    Last time we went bowling Priya got three strikes in a row => none
  out_of_range: |
    reserve 11 bowling lanes => none
