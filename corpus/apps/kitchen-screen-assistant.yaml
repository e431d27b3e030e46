language: en
closing: true
tools:
  - name: findRecipe
    description: Look up how to cook something, by dish or by what is in the cupboard.
    parameters:
      dish: {type: string, description: "e.g. lasagne"}
      ingredients: {type: array, items: {type: string}, description: "Things to use"}
      cuisine: {type: string}
      maxMinutes: {type: integer, minimum: 5, maximum: 240}
  - name: nextStep
    description: Read the following step of the open recipe.
    parameters: {}
  - name: previousStep
    description: Go back one step in the open recipe.
    parameters: {}
  - name: startTimer
    description: Begin a countdown.
    parameters:
      duration: {type: string, required: true, description: "As spoken"}
      name: {type: string, description: "What is being timed"}
  - name: cancelTimer
    description: Stop a countdown.
    parameters:
      name: {type: string}
  - name: timeLeft
    description: How long a countdown still has to run.
    parameters:
      name: {type: string}
  - name: addGroceries
    description: Put things on the shopping list.
    parameters:
      items: {type: array, items: {type: string}, required: true}
  - name: readGroceries
    description: Say what is on the shopping list.
    parameters: {}
  - name: convertMeasure
    description: Convert between kitchen units.
    parameters:
      amount: {type: number}
      from: {enum: &u [cups, grams, ounces, millilitres, tablespoons, teaspoons, pounds]}
      to: {enum: *u}
  - name: playMusic
    description: Play songs.
    parameters:
      artist: {type: string}
      genre: {type: string}
      song: {type: string}
requests:
  plain: |
    pippa talk me through a tarte tatin => findRecipe(dish="tarte tatin")
    is the noodles timer nearly up => timeLeft(name="noodles")
    what was i supposed to be buying => readGroceries()
    i wouldn't mind a bit of nina simone => playMusic(artist="nina simone")
    how do you go about making shakshuka => findRecipe(dish="shakshuka")
    give me something peruvian to cook => findRecipe(cuisine="peruvian")
    time the rice for twelve minutes => startTimer(duration="twelve minutes", name="rice")
    how long have the potatoes got => timeLeft(name="potatoes")
    kill the pasta timer => cancelTimer(name="pasta")
    pippa read me the shopping => readGroceries()
    Some Fela Kuti while I chop. => playMusic(artist="Fela Kuti")
    Don't let me forget to buy tahini => addGroceries(items=["tahini"])
    Can I hear Jolene by Dolly Parton? => playMusic(song="Jolene", artist="Dolly Parton")
    go back a step => previousStep()
    I fancy bossa nova => playMusic(genre="bossa nova")
  bare: |
    what should i cook => findRecipe()
    tunes please pippa => playMusic()
    how much is left on the timer => timeLeft()
    Timer off. => cancelTimer()
  long: |
    my mother in law is over and she loves a clafoutis can you find out how it's done => findRecipe(dish="clafoutis")
    i took the bread out early it looked done so we don't need the bread timer any more => cancelTimer(name="bread")
    I'm heading to the market once this is in the oven. Remind me what we'd put on the list? => readGroceries()
    okay the onions have gone soft and golden what do i do now => nextStep()
    The kids finished the lot again, so would you kindly add peanut butter. => addGroceries(items=["peanut butter"])
  fragment: |
    next bit => nextStep()
    eggs seven minutes => startTimer(duration="seven minutes", name="eggs")
    Jollof rice recipe => findRecipe(dish="Jollof rice")
  heard: |
    um how many grams is six ounce is => convertMeasure(amount=6, from="ounces", to="grams")
    pippa count down er ninety seconds => startTimer(duration="ninety seconds")
    put the the bin bags on the list please => addGroceries(items=["bin bags"])
    play me some of that uh motown => playMusic(genre="motown")
    three table spoons in mils => convertMeasure(amount=3, from="tablespoons", to="millilitres")
  implied: |
    we're out of cumin => addGroceries(items=["cumin"])
    hang on what was the one before this => previousStep()
  numbers: |
    three quarters of a cup in millilitres => convertMeasure(amount=0.75, from="cups", to="millilitres")
    a korean dinner i can do inside half an hour => findRecipe(cuisine="korean", maxMinutes=30)
    What's 2½ lb in grams? => convertMeasure(amount=2.5, from="pounds", to="grams")
  list: |
    what can i make from leeks feta and filo => findRecipe(ingredients=["leeks", "feta", "filo"])
    we need oat milk limes and washing up liquid => addGroceries(items=["oat milk", "limes", "washing up liquid"])
    Recipe using okra and prawns, 45 min tops => findRecipe(ingredients=["okra", "prawns"], maxMinutes=45)
  several: |
    ten minutes for the beans and forty minutes for the chicken => startTimer(duration="ten minutes", name="beans"); startTimer(duration="forty minutes", name="chicken")
    add capers then read the list back => addGroceries(items=["capers"]); readGroceries()
    Find a pho recipe and put on some Khruangbin. => findRecipe(dish="pho"); playMusic(artist="Khruangbin")
    stop the dough timer and tell me the next step => cancelTimer(name="dough"); nextStep()
  correction: |
    add butter sorry no margarine => addGroceries(items=["margarine"])
  missing: |
    start a timer for the scones => startTimer(name="scones", duration=...) || fourteen minutes => startTimer(duration="fourteen minutes", name="scones")
    I've got something for the shopping list => addGroceries(items=...)
  follow_up: |
    how long on the lamb => timeLeft(name="lamb") || just cancel it => cancelTimer(name="lamb")
    eight ounces in grams => convertMeasure(amount=8, from="ounces", to="grams") || and eleven => convertMeasure(amount=11, from="ounces", to="grams")
  context: |
    more by this singer @{now_playing_artist: Cesaria Evora} => playMusic(artist="Cesaria Evora")
  near_miss: |
    take the onions off the shopping list => none
    preheat the oven to two hundred => none
    Email this recipe to Noor. => none
    get the groceries delivered tonight => none
  off_topic: |
    is the ring road busy => none
  absent: |
    convert two gallons to pints => none
    How many firkins is 900 millilitres? => none
  negated: |
    don't cancel the roast timer => none
  mention: |
    dad made a lovely goulash at the weekend => none
