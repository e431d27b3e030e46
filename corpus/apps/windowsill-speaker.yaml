language: en
closing: true
tools:
  - {name: alarm_set, description: Set an alarm., parameters: {time: &t {type: string, description: Clock time}, day: &d {type: string, description: Which day}, label: {type: string, description: Name for it}}}
  - {name: alarm_list, description: Say which alarms are set., parameters: {day: *d}}
  - {name: alarm_delete, description: Remove an alarm., parameters: {time: *t, day: *d}}
  - {name: list_add, description: Put an item on a list., parameters: {item: &i {type: string, description: The entry}, list: &l {type: string, description: Name of the list}}}
  - {name: list_read, description: Read a list aloud., parameters: {list: *l}}
  - {name: list_remove, description: Take an item off a list., parameters: {item: *i, list: *l}}
  - {name: radio_play, description: Play live radio., parameters: {station: {type: string, description: Station name}, genre: {type: string, description: Kind of music}}}
  - {name: recipe_find, description: Find a recipe., parameters: {dish: {type: string, description: What to make}, ingredient: {type: string, description: Something to use up}}}
  - {name: louder, description: Raise the volume., parameters: {steps: &n {type: integer, description: By how much}}}
  - {name: quieter, description: Lower the volume., parameters: {steps: *n}}
requests:
  heard: |
    get me up at ten to six => alarm_set(time="ten to six")
    thursday alarm five forty => alarm_set(time="five forty", day="thursday")
    alarm called sourdough for four => alarm_set(time="four", label="sourdough")
    ill need waking on sunday => alarm_set(day="sunday")
    got any alarms going friday => alarm_list(day="friday")
    bin the six fifteen alarm => alarm_delete(time="six fifteen")
    scrap saturdays alarm => alarm_delete(day="saturday")
    jot down tin foil => list_add(item="tin foil")
    wood glue on the hardware list => list_add(item="wood glue", list="hardware")
    something to go on my camping list => list_add(list="camping")
    rattle off the chemist list => list_read(list="chemist")
    cross off capers => list_remove(item="capers")
    tent pegs can come off camping => list_remove(item="tent pegs", list="camping")
    tune to lyric fm => radio_play(station="lyric fm")
    some station with soul on => radio_play(genre="soul")
    talk me through making dal => recipe_find(dish="dal")
    ideas for leftover celeriac => recipe_find(ingredient="celeriac")
    a crumble using gooseberries => recipe_find(dish="crumble", ingredient="gooseberries")
    up three notches => louder(steps=3)
    volume down by two => quieter(steps=2)
  bare: |
    fresh alarm please => alarm_set()
    run through my alarms => alarm_list()
    ditch that alarm => alarm_delete()
    ive an item to add => list_add()
    whats the list say => list_read()
    strike something off the list => list_remove()
    lets have the wireless on => radio_play()
    inspire me with a recipe => recipe_find()
    crank it => louder()
    bit softer => quieter()
  implied: |
    cant hear you over the tap => louder()
    youre deafening me => quieter()
    did i remember tomorrows alarm => alarm_list(day="tomorrow")
    bought the stamps so tick them off => list_remove(item="stamps")
    low on oat milk note it => list_add(item="oat milk")
    what have i got down under gifts => list_read(list="gifts")
    when are you waking me => alarm_list()
  several: |
    add limes rice and bleach => list_add(item="limes"); list_add(item="rice"); list_add(item="bleach")
    alarms at five thirty six twenty and seven => alarm_set(time="five thirty"); alarm_set(time="six twenty"); alarm_set(time="seven")
    move twine from garden to hardware list => list_remove(item="twine", list="garden"); list_add(item="twine", list="hardware")
    jazz fm on bit louder and a flapjack recipe => radio_play(station="jazz fm"); louder(); recipe_find(dish="flapjack")
    eight oclock alarm friday saturday and sunday actually all but saturday => alarm_set(time="eight oclock", day="friday"); alarm_set(time="eight oclock", day="sunday")
  correction: |
    wake me at seven no half seven => alarm_set(time="half seven")
    louder sorry i mean quieter => quieter()
    add butter not marge => list_add(item="butter")
    dont delete alarms just list them => alarm_list()
  near_miss: |
    tune my ukulele => none
    turn the oven down by two => none
    talk me through changing a tyre => none
    bin the voicemail => none
    rattle off the football scores => none
    calories in celeriac => none
    crank the heating => none
  off_topic: |
    morning you => none
    do you ever get bored up there => none
    ta very much => none
  negated: |
    dont go setting any alarms => none
    leave capers on the list => none
    dont go any louder => none
  mention: |
    slept right through my alarm yesterday => none
    nan always had the radio going => none
