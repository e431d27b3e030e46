language: de
tools:
  - name: findRecipe
    description: Search the recipe collection.
    parameters:
      dish: {type: string}
      ingredients: {type: array, items: {type: string}, description: "Must contain."}
      without: {type: array, items: {type: string}, description: "Must not contain."}
      diet: {enum: [vegetarian, vegan, low carb, lactose free]}
      course: {enum: [breakfast, starter, main, dessert]}
      maxMinutes: {type: integer}
  - name: step
    description: Move through the open recipe's instructions.
    parameters:
      go: {enum: [next, back, repeat], required: true}
  - name: scaleServings
    description: Recalculate the open recipe for a number of people.
    parameters:
      servings: {type: integer, minimum: 1, maximum: 16, required: true}
  - name: amountOf
    description: How much of an ingredient the open recipe needs.
    parameters:
      ingredient: {type: string, required: true}
  - name: substitute
    description: Suggest a replacement for an ingredient.
    parameters:
      ingredient: {type: string, required: true}
  - name: preheatOven
    description: Heat the connected oven.
    parameters:
      celsius: {type: integer, minimum: 30, maximum: 275}
      program: {enum: [fan, top and bottom, grill, steam]}
  - name: ovenOff
    description: Switch the oven off.
    parameters: {}
  - name: runMixer
    description: Run the food processor.
    parameters:
      speed: {type: number, minimum: 0.5, maximum: 10}
      seconds: {type: integer}
      reverse: {type: boolean}
  - name: planMeal
    description: Put a dish on the weekly plan.
    parameters:
      dish: {type: string, required: true}
      weekday: {enum: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]}
      meal: {enum: [lunch, dinner]}
requests:
  plain: |
    Ich hätt gern eine Anleitung für Grießnockerl => findRecipe(dish="Grießnockerl")
    gibt es eine Alternative zu Pinienkernen => substitute(ingredient="Pinienkernen")
    Stell den Ofen auf Dampfgaren => preheatOven(program="steam")
    Mittwochmittag soll es Ofengemüse geben => planMeal(dish="Ofengemüse", weekday="Wednesday", meal="lunch")
    Wie macht man Königsberger Klopse? => findRecipe(dish="Königsberger Klopse")
    Such mir einen veganen Nachtisch raus => findRecipe(diet="vegan", course="dessert")
    Lies den nächsten Schritt vor => step(go="next")
    Rechne das auf 6 Portionen um => scaleServings(servings=6)
    Wie viel Mehl kommt da rein? => amountOf(ingredient="Mehl")
    Was kann ich statt Buttermilch nehmen => substitute(ingredient="Buttermilch")
    Heiz den Ofen auf 180 Grad Umluft vor => preheatOven(celsius=180, program="fan")
    Schalt das Backrohr aus => ovenOff()
    20 Sekunden auf Stufe 5 zerkleinern => runMixer(speed=5, seconds=20)
    Plan für Donnerstagabend Linsensuppe ein => planMeal(dish="Linsensuppe", weekday="Thursday", meal="dinner")
  bare: |
    Ofen vorheizen => preheatOven()
    Was könnte ich kochen? => findRecipe()
    Mixer starten => runMixer()
  long: |
    Die Nachbarn haben sich spontan angesagt, wir sind jetzt also zu siebt. Pass die Mengen an. => scaleServings(servings=7)
    Ich hab keinen Safran bekommen, der Laden war schon zu. Geht auch was anderes? => substitute(ingredient="Safran")
    Die Dunstabzugshaube war so laut, ich hab nichts verstanden, sag den Schritt noch mal => step(go="repeat")
    Der Braten ist durch und ruht schon, der Ofen muss nicht mehr laufen => ovenOff()
  fragment: |
    Schritt zurück => step(go="back")
    Ober-/Unterhitze 200 => preheatOven(celsius=200, program="top and bottom")
    Zucker, wie viel => amountOf(ingredient="Zucker")
    Sonnabend Raclette => planMeal(dish="Raclette", weekday="Saturday")
  heard: |
    ofen auf zweihundertzwanzig äh mit grill => preheatOven(celsius=220, program="grill")
    rezept für ähm kaiserschmarrn => findRecipe(dish="kaiserschmarrn")
    links lauf stufe zwei => runMixer(speed=2, reverse=True)
  implied: |
    Hab ich, und dann? => step(go="next")
    Ich koche das heute nur für mich allein => scaleServings(servings=1)
    ein Hauptgericht für Leute, die keinen Milchzucker vertragen => findRecipe(diet="lactose free", course="main")
  numbers: |
    anderthalb Minuten auf Stufe 3,5 rühren => runMixer(speed=3.5, seconds=90)
    vegetarisch und in einer halben Stunde fertig => findRecipe(diet="vegetarian", maxMinutes=30)
  list: |
    Ich hab noch Lauch, Kartoffeln und Schmand, was wird daraus? => findRecipe(ingredients=["Lauch", "Kartoffeln", "Schmand"])
    Nudelsalat ohne Mayonnaise und Erbsen => findRecipe(dish="Nudelsalat", without=["Mayonnaise", "Erbsen"])
    Vorspeise mit Kürbis, aber kein Ingwer => findRecipe(ingredients=["Kürbis"], without=["Ingwer"], course="starter")
  several: |
    Montag Dal, Dienstag Maultaschen => planMeal(dish="Dal", weekday="Monday"); planMeal(dish="Maultaschen", weekday="Tuesday")
    Wie viel Butter und wie viele Eier brauche ich => amountOf(ingredient="Butter"); amountOf(ingredient="Eier")
    Ofen auf 160 und weiter im Rezept => preheatOven(celsius=160); step(go="next")
  correction: |
    für vier Personen, nein fünf, Jakob isst mit => scaleServings(servings=5)
  missing: |
    Portionen ändern => scaleServings(servings=...) || auf drei => scaleServings(servings=3)
    Trag für Sonntagmittag ein Essen ein => planMeal(dish=..., weekday="Sunday", meal="lunch")
  follow_up: |
    welche Menge Mascarpone => amountOf(ingredient="Mascarpone") || womit kann ich den ersetzen => substitute(ingredient="Mascarpone")
  context: |
    das gibt's am Freitag @{open_recipe: Flammkuchen} => planMeal(dish="Flammkuchen", weekday="Friday")
  near_miss: |
    Wie heiß ist der Ofen gerade? => none
    Mikrowelle zwei Minuten anmachen => none
    Bestell mir eine Pizza => none
    Nimm die Linsensuppe aus dem Wochenplan => none
  off_topic: |
    Ruf meinen Steuerberater an => none
  absent: |
    Ofen auf Pyrolyse stellen => none
  negated: |
    Heiz noch nicht vor, der Teig muss gehen => none
  mention: |
    Omas Rouladen haben immer drei Stunden geschmort => none
  out_of_range: |
    Backofen auf 400 Grad => none
