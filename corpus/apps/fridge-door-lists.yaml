language: en
tools:
  - name: shopping.add
    description: Put one item on the shopping list.
    parameters:
      item: {type: string, required: true}
      count: {type: integer, minimum: 1, maximum: 100, description: "Number of pieces"}
      grams: {type: integer, description: "Weight, for loose goods"}
      store: {enum: [Aldi, Waitrose, Lidl, Co-op]}
  - name: shopping.remove
    description: Take one item off the shopping list.
    parameters:
      item: {type: string, required: true}
  - name: shopping.read
    description: Read out the shopping list.
    parameters:
      stores: {type: array, items: {enum: [Aldi, Waitrose, Lidl, Co-op]}, description: "Limit to these shops"}
  - name: shopping.clear
    description: Empty the whole shopping list.
    parameters: {}
  - name: todo.add
    description: Add a job to the to-do list.
    parameters:
      task: {type: string, required: true}
      due: {type: string}
      urgent: {type: boolean, default: false}
  - name: todo.finish
    description: Tick a job as done.
    parameters:
      task: {type: string, required: true}
  - name: todo.reopen
    description: Untick a finished job.
    parameters:
      task: {type: string, required: true}
  - name: todo.read
    description: Read out the open jobs.
    parameters: {}
  - name: routine.create
    description: Make a job that repeats every week.
    parameters:
      task: {type: string, required: true}
      days: {type: array, items: {enum: [mon, tue, wed, thu, fri, sat, sun]}}
requests:
  plain: |
    Put tahini on the list => shopping.add(item="tahini")
    take tahini off the list => shopping.remove(item="tahini")
    we've no bin bags left, better get some => shopping.add(item="bin bags")
    don't let me forget to renew the passport by June => todo.add(task="renew the passport", due="June")
    I bought the leeks already so cross them off => shopping.remove(item="leeks")
    What jobs are left? => todo.read()
    wipe the shopping list => shopping.clear()
    untick fix the gate => todo.reopen(task="fix the gate")
  negated: |
    don't put tahini on the list => none
    Do not wipe the shopping list! => none
    add butter, oh hang on, there's some here, scrap that => none
    no need to read me the jobs => none
    don't tick off fix the gate yet => none
  mention: |
    Gran wrote her shopping lists on old envelopes => none
    Lidl was heaving on Saturday => none
    my flatmate puts crisps on the list every single week => none
    last year I had 40 jobs on the go at once => none
    we used to get our coffee at Waitrose => none
  correction: |
    add limes, no, lemons => shopping.add(item="lemons")
    six bagels, actually eight => shopping.add(item="bagels", count=8)
    oat milk from Aldi, sorry, from Lidl => shopping.add(item="oat milk", store="Lidl")
    remove rice, I mean add it => shopping.add(item="rice")
    not the shopping, read me the to-dos => todo.read()
    to-do for Monday, no Tuesday: ring the bank => todo.add(task="ring the bank", due="Tuesday")
  several: |
    add okra, paneer and ghee => shopping.add(item="okra"); shopping.add(item="paneer"); shopping.add(item="ghee")
    strike foil and cling film from the shopping => shopping.remove(item="foil"); shopping.remove(item="cling film")
    we need salt and vinegar crisps and two avocados => shopping.add(item="salt and vinegar crisps"); shopping.add(item="avocados", count=2)
    add jam but don't add bread => shopping.add(item="jam")
    swap margarine for butter on the list => shopping.remove(item="margarine"); shopping.add(item="butter")
    new jobs: bleed the radiators, post the parcel => todo.add(task="bleed the radiators"); todo.add(task="post the parcel")
    tick off hoovering, ironing and tax return => todo.finish(task="hoovering"); todo.finish(task="ironing"); todo.finish(task="tax return")
    clear the shopping, then put on stamps and matches from the Co-op, both of them => shopping.clear(); shopping.add(item="stamps", store="Co-op"); shopping.add(item="matches", store="Co-op")
    read both lists, shopping first => shopping.read(); todo.read()
  list: |
    what do I need from Aldi and Lidl => shopping.read(stores=["Aldi", "Lidl"])
    read the list for every shop except Waitrose => shopping.read(stores=["Aldi", "Lidl", "Co-op"])
    repeat job, water the ferns, Mondays and Thursdays => routine.create(task="water the ferns", days=["mon", "thu"])
    I have to pack lunches every weekday apart from Wednesday => routine.create(task="pack lunches", days=["mon", "tue", "thu", "fri"])
    set up a routine to practise oboe every day but Sunday => routine.create(task="practise oboe", days=["mon", "tue", "wed", "thu", "fri", "sat"])
  numbers: |
    half a dozen eggs on the list => shopping.add(item="eggs", count=6)
    add a kilo and a half of lamb mince => shopping.add(item="lamb mince", grams=1500)
    we need three dozen tea lights => shopping.add(item="tea lights", count=36)
    quarter kilo of feta please => shopping.add(item="feta", grams=250)
    eleven people are coming so add napkins => shopping.add(item="napkins")
    get two hundred and twenty grams of pecans for the 3 pies => shopping.add(item="pecans", grams=220)
  heard: |
    add erm capers from wait rose => shopping.add(item="capers", store="Waitrose")
    whats on the liddle list => shopping.read(stores=["Lidl"])
    for peaches from all dee => shopping.add(item="peaches", count=4, store="Aldi")
    urgent job uh pay the window cleaner => todo.add(task="pay the window cleaner", urgent=True)
  absent: |
    what's on the Asda list => none
    add olives from Walmart => none
    read me the things for Costco => none
    put soap down for Londis => none
  out_of_range: |
    add 250 paper cups => none
    we need two thousand cocktail sticks => none
  missing: |
    add something to the shopping => shopping.add(item=...) || smoked paprika => shopping.add(item="smoked paprika")
    new to-do for tomorrow => todo.add(task=..., due="tomorrow")
    mark a job done => todo.finish(task=...) || descale kettle => todo.finish(task="descale kettle")
  follow_up: |
    add halloumi => shopping.add(item="halloumi") || undo that => shopping.remove(item="halloumi")
    tick off wash the car => todo.finish(task="wash the car") || no it isn't done, put it back => todo.reopen(task="wash the car")
    miso from Waitrose => shopping.add(item="miso", store="Waitrose") || nori from there too => shopping.add(item="nori", store="Waitrose")
    what are we buying => shopping.read() || once more => shopping.read()
    drop the sardines => shopping.remove(item="sardines") || and the anchovies => shopping.remove(item="anchovies")
  context: |
    this one's done @{selected_task: oil the hinges} => todo.finish(task="oil the hinges")
    what do I need from here @{current_store: Co-op} => shopping.read(stores=["Co-op"])
  near_miss: |
    how much is tahini at Aldi => none
    sort the shopping list by aisle => none
