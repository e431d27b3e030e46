language: en
tools:
  - name: vet.find
    description: Search for veterinary clinics.
    parameters:
      city: {type: string}
      animal: {enum: &a [dog, cat, rabbit, bird, reptile, horse]}
      open_24h: {type: boolean}
  - name: vet.book
    description: Make an appointment with the owner's vet.
    parameters:
      pet_name: {type: string}
      service: {enum: [checkup, vaccination, dental, neutering, microchip]}
      date: {type: string}
      time: {type: string}
  - name: groomer.book
    description: Make a grooming appointment.
    parameters:
      pet_name: {type: string}
      extras: {type: array, items: {enum: [bath, haircut, nails, ears]}}
      date: {type: string}
  - name: walker.book
    description: Have someone walk the dog.
    parameters:
      pet_name: {type: string}
      time: {type: string}
      minutes: {type: integer, minimum: 15, maximum: 120}
      solo: {type: boolean, description: "No other dogs on the walk"}
  - name: sitter.book
    description: Arrange care while the owner is away.
    parameters:
      pet_name: {type: string}
      start_date: {type: string}
      end_date: {type: string}
      where: {enum: [my home, sitter's home, kennel]}
  - name: booking.cancel
    description: Cancel something already booked.
    parameters:
      kind: {enum: [vet, groomer, walker, sitter]}
      date: {type: string}
  - name: records.vaccines
    description: Show which shots a pet has had and which are due.
    parameters:
      pet_name: {type: string}
  - name: records.log_weight
    description: Record a pet's weight.
    parameters:
      pet_name: {type: string}
      kg: {type: number, required: true}
  - name: adopt.search
    description: Shelter animals that need a home.
    parameters:
      animal: {enum: *a}
      breed: {type: string}
      max_age_years: {type: integer}
      good_with_kids: {type: boolean}
  - name: lost.report
    description: Send out a missing pet alert.
    parameters:
      pet_name: {type: string}
      last_seen_at: {type: string, description: "Place"}
      reward: {type: number}
requests:
  plain: |
    Are there vets in Tucson that see rabbits? => vet.find(city="Tucson", animal="rabbit")
    Biscuit needs a checkup => vet.book(pet_name="Biscuit", service="checkup")
    get Mochi groomed on Friday => groomer.book(pet_name="Mochi", date="Friday")
    Can someone take Rufus out at 1pm? => walker.book(pet_name="Rufus", time="1pm")
    I need a kennel stay for Bruno => sitter.book(pet_name="Bruno", where="kennel")
    we don't need the walker tomorrow, cancel => booking.cancel(kind="walker", date="tomorrow")
    Is Luna up to date on her shots? => records.vaccines(pet_name="Luna")
    Pickle weighs 4.3 kilos now => records.log_weight(pet_name="Pickle", kg=4.3)
    any greyhound up for adoption => adopt.search(breed="greyhound")
    Ziggy is missing, he was last at Miller Park => lost.report(pet_name="Ziggy", last_seen_at="Miller Park")
  bare: |
    Help me look for a vet. => vet.find()
    I need an appointment with our vet => vet.book()
    Could you book a groom? => groomer.book()
    I need a dog walker => walker.book()
    Can you arrange a pet sitter for me? => sitter.book()
    I'd like to adopt an animal. => adopt.search()
    show the vaccination history => records.vaccines()
    I have to cancel something I booked => booking.cancel()
  long: |
    Our old clinic closed when the owner retired. What others are there in Spokane? => vet.find(city="Spokane")
    She's been off her food and just isn't herself. Can Nala get in to see the vet? => vet.book(pet_name="Nala")
    He rolled in something unspeakable at the beach. Book Otis in for a bath. => groomer.book(pet_name="Otis", extras=["bath"])
    I'm trapped in meetings and the poor thing has been inside all day. Send someone to walk her. => walker.book()
    We have a wedding out of state and can't bring him along. Please find someone to look after Gus. => sitter.book(pet_name="Gus")
    Our trip fell through, sadly, so call off the sitter. => booking.cancel(kind="sitter")
    The daycare wants proof before they'll take her. Pull up Pepper's vaccine record. => records.vaccines(pet_name="Pepper")
    The house has felt so empty this year and I think I'm ready. Show me cats that need a home. => adopt.search(animal="cat")
    The gardener left the gate open and I can't find Coco anywhere. Please put the word out! => lost.report(pet_name="Coco")
    The diet seems to be working at last. Note down 31 kg for Tank. => records.log_weight(pet_name="Tank", kg=31)
  fragment: |
    horse vets => vet.find(animal="horse")
    microchip appointment, Juno => vet.book(pet_name="Juno", service="microchip")
  heard: |
    book a forty five minute walk for uh teddy => walker.book(pet_name="teddy", minutes=45)
    rescue dogs no older than um three => adopt.search(animal="dog", max_age_years=3)
    cancel the the groomer => booking.cancel(kind="groomer")
    missing pet alert with a two hundred dollar reward => lost.report(reward=200)
  implied: |
    Which clinic would treat my iguana? => vet.find(animal="reptile")
    it's time to get Simba fixed => vet.book(pet_name="Simba", service="neutering")
    book Rocco a walk, he can't be around other dogs => walker.book(pet_name="Rocco", solo=True)
    I want to adopt a kitten that'll be fine with my toddlers => adopt.search(animal="cat", good_with_kids=True)
  numbers: |
    log 900 grams for Peanut => records.log_weight(pet_name="Peanut", kg=0.9)
  time: |
    sitter at my place from July 3 to July 11 => sitter.book(start_date="July 3", end_date="July 11", where="my home")
    vet visit next Tuesday at 8:30 please => vet.book(date="next Tuesday", time="8:30")
  list: |
    Fifi needs her nails, ears and a haircut done => groomer.book(pet_name="Fifi", extras=["nails", "ears", "haircut"])
  several: |
    Book vaccinations for Salt and for Basil => vet.book(pet_name="Salt", service="vaccination"); vet.book(pet_name="Basil", service="vaccination")
    cancel the vet and get Moose a walk => booking.cancel(kind="vet"); walker.book(pet_name="Moose")
  correction: |
    a 30 minute walk, no, give him a full hour => walker.book(minutes=60)
  missing: |
    I weighed Olive, write it down => records.log_weight(pet_name="Olive", kg=...) || 7.8 => records.log_weight(pet_name="Olive", kg=7.8)
  follow_up: |
    vets in Reno => vet.find(city="Reno") || any open round the clock? => vet.find(city="Reno", open_24h=True)
  context: |
    book him a dental @{pet: Waffles} => vet.book(pet_name="Waffles", service="dental")
  near_miss: |
    Order a big bag of kibble => none
    I need a babysitter for my daughter on Saturday. => none
    Sign Rufus up for obedience classes => none
    what would pet insurance cost for Luna => none
  off_topic: |
    when does the stock market open => none
  absent: |
    I'd like to adopt a ferret => none
  negated: |
    Don't send the missing alert, she just came home => none
  mention: |
    my neighbor adopted two parrots last fall => none
  out_of_range: |
    book a five hour walk => none
