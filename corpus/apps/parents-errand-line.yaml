language: en
closing: true
tools:
  - name: sitters.search
    description: Browse babysitters.
    parameters:
      area: &a {type: string, description: Part of town}
      language: {type: string, description: Language they speak}
      drives: {type: boolean, description: Has a car}
      max_rate: {type: number, description: Most per hour}
  - name: sitters.book
    description: Book a babysitter.
    parameters:
      sitter: {type: string, description: Name of the sitter}
      day: &d {type: string, description: Which day}
      start: {type: string, description: Start time}
      end: {type: string, description: Finish time}
      children: {type: integer, description: How many children}
  - name: classes.search
    description: Browse children's classes.
    parameters:
      activity: &v {type: string, description: What is taught}
      area: *a
      age: {type: integer, description: Age of the child}
      free_trial: {type: boolean, description: First session is free}
  - name: classes.enrol
    description: Sign a child up for a class.
    parameters:
      child: &c {type: string, description: Name of the child}
      activity: *v
      provider: {type: string, description: Club or school}
  - name: rides.order
    description: Order a chaperoned car ride.
    parameters:
      pickup: {type: string, description: Where it starts}
      dropoff: {type: string, description: Where it ends}
      time: &t {type: string, description: Time of day}
      booster_seat: {type: boolean, description: Needs a booster seat}
  - name: clinic.book
    description: Make a clinic appointment.
    parameters:
      child: *c
      visit: {enum: [vaccination, dental, eyesight, hearing]}
      day: *d
      time: *t
  - name: clinic.list
    description: Show booked clinic appointments.
    parameters: {child: *c}
  - name: cakes.order
    description: Order a cake.
    parameters:
      flavour: {type: string}
      servings: {type: integer, description: People to feed}
      day: *d
      free_from: {type: array, items: {enum: [nuts, gluten, dairy, egg]}, description: Ingredients to avoid}
requests:
  plain: |
    Who babysits around Maple Heights? => sitters.search(area="Maple Heights")
    Show me sitters who speak Portuguese. => sitters.search(language="Portuguese")
    We'd like Annika to babysit again. => sitters.book(sitter="Annika")
    Are there trampolining lessons for kids in Westbrook? => classes.search(activity="trampolining", area="Westbrook")
    Put Milo's name down for judo at Riverside Dojo. => classes.enrol(child="Milo", activity="judo", provider="Riverside Dojo")
    Get Esme a place with Little Fiddlers. => classes.enrol(child="Esme", provider="Little Fiddlers")
    Order a ride that finishes at the skate park and begins at Oakfield Primary. => rides.order(pickup="Oakfield Primary", dropoff="skate park")
    Have a driver fetch her from the sports hall. => rides.order(pickup="sports hall")
    What has Ravi got booked at the clinic? => clinic.list(child="Ravi")
    Get Ravi booked in at the clinic. => clinic.book(child="Ravi")
    I'd like a lemon drizzle cake made. => cakes.order(flavour="lemon drizzle")
  bare: |
    Let me browse the babysitters you have. => sitters.search()
    What sort of classes can kids do? => classes.search()
    Remind me which clinic visits we have coming. => clinic.list()
    We're going to need a cake ordering. => cakes.order()
    Send one of your chaperoned cars, please. => rides.order()
  long: |
    Our usual girl has gone off to university. I'd like to see who else babysits. We can't go above 14 an hour. => sitters.search(max_rate=14)
    We finally have theatre tickets! Josie said she's free. Book her to sit on Saturday. => sitters.book(sitter="Josie", day="Saturday")
    He has far too much energy after school. He's seven. What classes would take him? => classes.search(age=7)
    I've read all the reviews and Noor is keen. Sign her up. It's the pottery class. => classes.enrol(child="Noor", activity="pottery")
    My meeting is overrunning and the sitter can't drive. Get a car to take him to Birch Road Library. => rides.order(dropoff="Birch Road Library")
    I lost the little card they gave me. I know Otto is due at the clinic at some point. When is it? => clinic.list(child="Otto")
    I tried baking and it sank. Order a cake instead. There'll be sixteen of us eating it. => cakes.order(servings=16)
  implied: |
    Book Hattie to mind the twins. => sitters.book(sitter="Hattie", children=2)
    Reserve a sitter for my son and both my daughters. => sitters.book(children=3)
    Look for a childminder with their own wheels. => sitters.search(drives=True)
    Any ballet classes where the first go costs nothing? => classes.search(activity="ballet", free_trial=True)
    Lottie is due her jabs, so make an appointment. => clinic.book(child="Lottie", visit="vaccination")
    Get Sami's teeth looked at. => clinic.book(child="Sami", visit="dental")
    Juno squints at the whiteboard and might need glasses. Book a test. => clinic.book(child="Juno", visit="eyesight")
    A ride to the ice arena, and he's outgrown the booster so leave that out. => rides.order(dropoff="ice arena", booster_seat=False)
  time: |
    I need Carmen babysitting until 11 pm, starting at 6:30. => sitters.book(sitter="Carmen", start="6:30", end="11 pm")
    Book a babysitter who'll stay till midnight. => sitters.book(end="midnight")
    Make a clinic appointment for ten past four next Monday. => clinic.book(day="next Monday", time="ten past four")
    The ride should come at 3:20, go ahead and order it. => rides.order(time="3:20")
    Have a red velvet cake ready for May 12. => cakes.order(flavour="red velvet", day="May 12")
  list: |
    Order a carrot cake without any nuts or eggs in it. => cakes.order(flavour="carrot", free_from=["nuts", "egg"])
    Cake for a dozen, and it has to be gluten-free and milk-free. => cakes.order(servings=12, free_from=["gluten", "dairy"])
  heard: |
    um is there like chess for a nine year old => classes.search(activity="chess", age=9)
    can you get uh wilf a hearing check tomorrow => clinic.book(child="wilf", visit="hearing", day="tomorrow")
    sitters over in north quay who know er mandarin => sitters.search(area="north quay", language="mandarin")
  several: |
    Order a ride from Elm School to the lido at 4, and one back again at 5:30. => rides.order(pickup="Elm School", dropoff="lido", time="4"); rides.order(pickup="lido", dropoff="Elm School", time="5:30")
    Enrol Ada, Finn and Rosa in swimming. => classes.enrol(child="Ada", activity="swimming"); classes.enrol(child="Finn", activity="swimming"); classes.enrol(child="Rosa", activity="swimming")
    Book Theo every type of clinic visit but the dental one. => clinic.book(child="Theo", visit="vaccination"); clinic.book(child="Theo", visit="eyesight"); clinic.book(child="Theo", visit="hearing")
    Show our clinic bookings, order a banana cake, book Priya to sit and look for drama classes. => clinic.list(); cakes.order(flavour="banana"); sitters.book(sitter="Priya"); classes.search(activity="drama")
  correction: |
    Sign Isla up for tennis, oops, badminton. => classes.enrol(child="Isla", activity="badminton")
    I'm not enrolling anyone today, just show what fencing classes exist. => classes.search(activity="fencing")
    Book Annika for Friday. Oh, she's away, so make it Moira. => sitters.book(sitter="Moira", day="Friday")
  follow_up: |
    any climbing classes => classes.search(activity="climbing") || great, sign Zeke up => classes.enrol(child="Zeke", activity="climbing")
  near_miss: |
    Who cleans gutters around Maple Heights? => none
    Order thirty helium balloons for May 12. => none
    Get Milo booked in at the barber. => none
    The party is on Saturday. We've got the cake already. Hire a magician. => none
    What has Ravi got for homework? => none
    Take Esme off the judo register. => none
    Find a summer cottage that sleeps five. => none
  negated: |
    Don't order a ride today, I'll fetch them myself. => none
    We won't be needing a sitter on Friday, so don't book one. => none
  mention: |
    Lottie was very brave about her jabs last week. => none
    I did ballet in Westbrook when I was six. => none
