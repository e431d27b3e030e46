language: en
closing: true
tools:
  - name: find_rideshare
    description: Search for a seat in someone's car.
    parameters:
      leaving_from: &f {type: string, description: Start of the journey}
      going_to: &g {type: string, description: End of the journey}
      date: &d {type: string, description: Which day}
      seats: {type: integer, description: Seats needed}
  - name: post_rideshare
    description: Advertise seats in your own car.
    parameters:
      leaving_from: *f
      going_to: *g
      date: *d
      time: &t {type: string, description: Time of day}
      price: {type: number, description: Charge per seat}
  - name: find_tutor
    description: Browse tutors.
    parameters:
      subject: &s {type: string, description: What to study}
      online: {type: boolean, description: Teaches remotely}
      level: {enum: [beginner, intermediate, advanced]}
  - name: book_tutor
    description: Book a tutoring session.
    parameters:
      tutor: {type: string, description: Name of the tutor}
      subject: *s
      date: *d
      time: *t
  - name: search_used
    description: Browse second-hand goods.
    parameters:
      item: &i {type: string, description: The thing}
      max_price: {type: number, description: Most to spend}
      condition: &c {enum: [like_new, good, worn]}
  - name: sell_used
    description: List something for sale.
    parameters:
      item: *i
      price: {type: number, description: Asking price}
      condition: *c
      negotiable: {type: boolean, description: Open to offers}
  - name: order_takeout
    description: Order food.
    parameters:
      dish: {type: string, description: What to eat}
      restaurant: {type: string, description: Who cooks it}
      address: {type: string, description: Where to deliver}
      cutlery: {type: boolean, description: Include cutlery}
  - name: stream_film
    description: Start a film at home.
    parameters:
      title: &m {type: string, description: Name of the film}
      actor: {type: string, description: Who stars in it}
      captions: {type: boolean, description: Show subtitles}
  - name: cinema_tickets
    description: Buy cinema tickets.
    parameters:
      title: *m
      cinema: {type: string, description: Name of the cinema}
      time: *t
      tickets: {type: integer, description: How many}
  - name: check_balance
    description: Money left on an account.
    parameters:
      account: {enum: [meal plan, printing, laundry]}
requests:
  plain: |
    Anyone driving up to Kingston that I could tag along with? => find_rideshare(going_to="Kingston")
    Can I catch a ride to Guelph with someone setting off in Barrie? => find_rideshare(leaving_from="Barrie", going_to="Guelph")
    Tell people I've got room in my car heading out of Windsor. => post_rideshare(leaving_from="Windsor")
    Who tutors organic chemistry? => find_tutor(subject="organic chemistry")
    Get me a session with Mei Ling on statistics. => book_tutor(tutor="Mei Ling", subject="statistics")
    Is anybody getting rid of a mini fridge? => search_used(item="mini fridge")
    I'm getting rid of my desk lamp, put it up for 12. => sell_used(item="desk lamp", price=12)
    Order pad see ew from Bangkok Corner. => order_takeout(dish="pad see ew", restaurant="Bangkok Corner")
    Get some food sent over to Laurier Hall from Pita Barn. => order_takeout(restaurant="Pita Barn", address="Laurier Hall")
    Stream something with Michelle Yeoh in it. => stream_film(actor="Michelle Yeoh")
    Grab seats for Past Lives at Bytowne. => cinema_tickets(title="Past Lives", cinema="Bytowne")
  bare: |
    honestly I just need a tutor => find_tutor()
    lemme see what people are selling => search_used()
    I'm starving, order whatever => order_takeout()
    throw a movie on the TV => stream_film()
    got some junk I wanna list for sale => sell_used()
  long: |
    The bus is so expensive now. My mom wants me home in Sudbury. See if anyone has a seat going. => find_rideshare(going_to="Sudbury")
    I'm driving to Ottawa anyway and gas isn't cheap. Might as well take passengers. Post it at 20 a head. => post_rideshare(going_to="Ottawa", price=20)
    I bombed the midterm. Like, badly. Show me who can help with linear algebra. => find_tutor(subject="linear algebra")
    Anders explained things really well last time. I don't want to browse others. Book him again. => book_tutor(tutor="Anders")
    Mine got stolen outside the library. I need a used bike. Can't spend over 90. => search_used(item="bike", max_price=90)
    It's way too cold to walk to the cinema. We're staying in. Start Spirited Away. => stream_film(title="Spirited Away")
    I've been writing this essay for hours and forgot to eat. Poutine would fix me. Order it. => order_takeout(dish="Poutine")
  implied: |
    My roommate and I both need a ride to Hamilton. => find_rideshare(going_to="Hamilton", seats=2)
    Find a Japanese tutor, I'm starting from zero. => find_tutor(subject="Japanese", level="beginner")
    Any tutors who teach over Zoom? => find_tutor(online=True)
    Sell my graphing calculator, it's in mint condition. => sell_used(item="graphing calculator", condition="like_new")
    List my futon at 70, and the price is firm. => sell_used(item="futon", price=70, negotiable=False)
    Order dumplings, we have our own forks so none of theirs. => order_takeout(dish="dumplings", cutlery=False)
    Buy cinema admission for Conclave, nobody's coming but me. => cinema_tickets(title="Conclave", tickets=1)
    How much credit do I have for the washers and dryers? => check_balance(account="laundry")
    What's left on my dining hall card? => check_balance(account="meal plan")
  time: |
    Advertise my drive: into Toronto, out of Waterloo, 4:45 on Friday. => post_rideshare(leaving_from="Waterloo", going_to="Toronto", date="Friday", time="4:45")
    Book tutoring with April for the day after tomorrow. => book_tutor(tutor="April", date="the day after tomorrow")
    Four tickets for 1917 at 9:10. => cinema_tickets(title="1917", time="9:10", tickets=4)
    Any rides I could join on December 19? => find_rideshare(date="December 19")
  heard: |
    ok so like stream roma with the subs on => stream_film(title="roma", captions=True)
    is there a used uh lab coat going anywhere => search_used(item="lab coat")
    book me like a calculus lesson at six thirty => book_tutor(subject="calculus", time="six thirty")
  several: |
    Search rides from London to Sarnia on Saturday and one back on Monday. => find_rideshare(leaving_from="London", going_to="Sarnia", date="Saturday"); find_rideshare(leaving_from="Sarnia", going_to="London", date="Monday")
    Check all my balances except laundry. => check_balance(account="meal plan"); check_balance(account="printing")
    Put my kettle, my rug and my monitor up for sale. => sell_used(item="kettle"); sell_used(item="rug"); sell_used(item="monitor")
    Order nachos, stream Shrek and check my printing credit. => order_takeout(dish="nachos"); stream_film(title="Shrek"); check_balance(account="printing")
  correction: |
    I'm not selling a bookshelf, I'm looking to buy one. => search_used(item="bookshelf")
    Stream Wicked. Nah, let's go out, buy three tickets for it instead. => cinema_tickets(title="Wicked", tickets=3)
    physics tutors, wait no, economics => find_tutor(subject="economics")
  near_miss: |
    Who cuts hair cheaply near Laurier Hall? => none
    Grab two seats for the hockey game at 7. => none
    Put 20 more on my laundry account. => none
    My lease ends soon. I need a summer sublet. Can't spend over 700. => none
    Stream some lo-fi beats while I study. => none
    Book me a flu shot for the day after tomorrow. => none
    What grade did I get in statistics? => none
  negated: |
    don't list my guitar, I'm keeping it => none
    no takeout tonight, I'm actually cooking => none
  mention: |
    Anders sold his futon in like an hour lol => none
    I got a ride to Kingston with a guy who sang the whole way. => none
