language: en
tools:
  - name: fun.joke
    description: Tell a joke.
    parameters:
      subject: {type: string}
  - name: fun.game
    description: Start a spoken game.
    parameters:
      game: {enum: [trivia, twenty questions, riddles, freeze dance, would you rather]}
      players: {type: integer, minimum: 1, maximum: 8}
  - name: fun.dice
    description: Roll dice.
    parameters:
      count: {type: integer, minimum: 1, maximum: 10}
      sides: {enum: ["4", "6", "8", "12", "20"]}
  - name: fun.coin
    description: Toss a coin.
    parameters: {}
  - name: story.tell
    description: Make up a story.
    parameters:
      about: {type: string}
      hero: {type: string, description: "Name of the main character, if given"}
      length: {enum: [short, long]}
  - name: word.define
    description: Explain what a word means.
    parameters:
      word: {type: string, required: true}
  - name: word.spell
    description: Give the letters of a word.
    parameters:
      word: {type: string, required: true}
  - name: facts.about
    description: Share facts about a person, animal, place or thing; a random one if no topic.
    parameters:
      topic: {type: string}
  - name: maths.solve
    description: Work out a sum.
    parameters:
      expression: {type: string, required: true, description: "The sum in the speaker's words"}
  - name: home.announce
    description: Say something on the other speakers in the house.
    parameters:
      message: {type: string, required: true}
      room: {type: string}
requests:
  plain: |
    bobbin what do you know about narwhals => facts.about(topic="narwhals")
    what do you get from fifteen plus twenty seven => maths.solve(expression="fifteen plus twenty seven")
    tell the whole house the taxi is here => home.announce(message="the taxi is here")
    know any jokes about penguins => fun.joke(subject="penguins")
    bobbin let's do riddles => fun.game(game="riddles")
    i want a story about a lost robot => story.tell(about="lost robot")
    what does nocturnal mean => word.define(word="nocturnal")
    how do you write necessary => word.spell(word="necessary")
    tell me stuff about volcanoes => facts.about(topic="volcanoes")
    What's 144 divided by 9? => maths.solve(expression="144 divided by 9")
    Announce dinner is ready => home.announce(message="dinner is ready")
    Who was Mary Seacole? => facts.about(topic="Mary Seacole")
    flip a coin for us => fun.coin()
    Make up a long story starring Zuri. => story.tell(hero="Zuri", length="long")
    say shoes on now in the playroom => home.announce(message="shoes on now", room="playroom")
  bare: |
    make me laugh bobbin => fun.joke()
    can we play something => fun.game()
    Story time! => story.tell()
    tell me a thing i don't know => facts.about()
  long: |
    we've lost the one from the ludo box so can you roll the dice for us => fun.dice()
    it's way past bedtime so only a short story about mermaids => story.tell(about="mermaids", length="short")
    Mateo has a school project due and we know nothing about the Aztecs. Help us out. => facts.about(topic="Aztecs")
    my teacher wrote meticulous on my homework and i don't know what that is => word.define(word="meticulous")
    It's pouring and these three are climbing the walls, start freeze dance. => fun.game(game="freeze dance")
  fragment: |
    pirate joke => fun.joke(subject="pirate")
    seven times eight => maths.solve(expression="seven times eight")
    Axolotl facts => facts.about(topic="Axolotl")
  heard: |
    bobbin bobbin play wood you rather => fun.game(game="would you rather")
    um um spell giraffe => word.spell(word="giraffe")
    what is meaning of stubborn please => word.define(word="stubborn")
    what's uh ninety take away thirty four => maths.solve(expression="ninety take away thirty four")
    role a twenty sided dice => fun.dice(sides="20")
  implied: |
    heads or tails => fun.coin()
    quiz us on general knowledge => fun.game(game="trivia")
    Is it one c or two in broccoli? => word.spell(word="broccoli")
  numbers: |
    throw a pair of dice => fun.dice(count=2)
    trivia for four of us => fun.game(game="trivia", players=4)
    Roll 3d8 => fun.dice(count=3, sides="8")
  several: |
    spell rhythm and tell me what it means => word.spell(word="rhythm"); word.define(word="rhythm")
    a cat joke and then a dog joke => fun.joke(subject="cat"); fun.joke(subject="dog")
    Toss a coin, then roll a d12. => fun.coin(); fun.dice(sides="12")
    announce bath time and then do a story about otters => home.announce(message="bath time"); story.tell(about="otters")
    Teach us about Saturn and about Neptune => facts.about(topic="Saturn"); facts.about(topic="Neptune")
  correction: |
    not a story i want a joke => fun.joke()
  missing: |
    help me spell a word => word.spell(word=...) || island => word.spell(word="island")
    Broadcast something to the attic. => home.announce(room="attic", message=...)
    i've got a sum for you => maths.solve(expression=...)
  follow_up: |
    do a joke on cheese => fun.joke(subject="cheese") || another one => fun.joke(subject="cheese")
    What's a fjord? Define it. => word.define(word="fjord") || how's it spelt => word.spell(word="fjord")
  context: |
    a story with me as the hero @{speaker: Idris} => story.tell(hero="Idris")
  near_miss: |
    buy me a new board game => none
    how do you say butterfly in french => none
    Print that story out for Nana. => none
    turn the playroom speaker down => none
  off_topic: |
    bobbin is it going to be sunny => none
  absent: |
    let's play hangman => none
    Roll a 100-sided die => none
  negated: |
    no more jokes bobbin => none
  mention: |
    grandad tells the best stories => none
  out_of_range: |
    roll fifty dice => none
