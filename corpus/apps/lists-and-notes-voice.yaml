language: en
closing: true
tools:
  - name: lists.new
    description: "Make a list."
    parameters:
      title: {type: string}
  - name: lists.put
    description: "Add one entry to a list."
    parameters:
      entry: {type: string, required: true}
      list: {type: string, description: "only if named"}
  - name: lists.strike
    description: "Take one entry off a list."
    parameters:
      entry: {type: string, required: true}
      list: {type: string}
  - name: lists.read
    description: "Read a list, or name all the lists."
    parameters:
      list: {type: string}
  - name: lists.destroy
    description: "Delete a whole list."
    parameters:
      list: {type: string, required: true}
  - name: lists.share
    description: "Give other people access to a list."
    parameters:
      list: {type: string}
      people: {type: array, items: {type: string}}
      can_edit: {type: boolean}
  - name: notes.write
    description: "Keep a free-form note."
    parameters:
      content: {type: string}
      folder: {type: string}
  - name: notes.find
    description: "Look through saved notes."
    parameters:
      keyword: {type: string}
      written: {type: string, description: "when it was made"}
  - name: memo.record
    description: "Record audio."
    parameters:
      title: {type: string}
  - name: geo.remind
    description: "Alert on reaching or leaving a place."
    parameters:
      task: {type: string, required: true}
      trigger:
        type: object
        properties:
          place: {type: string}
          event: {enum: [arrive, leave]}
        required: [place, event]
requests:
  plain: |
    start me a list called camping => lists.new(title="camping")
    sun cream needs to go on the packing list => lists.put(entry="sun cream", list="packing")
    cross off lightbulbs => lists.strike(entry="lightbulbs")
    what have i got on the diy list => lists.read(list="diy")
    bin the whole christmas list => lists.destroy(list="christmas")
    make a note the meter is behind the shed => notes.write(content="the meter is behind the shed")
    Did I write anything down about the mortgage? => notes.find(keyword="mortgage")
    Record a memo titled chorus idea. => memo.record(title="chorus idea")
    let ximena see my reading list => lists.share(list="reading", people=["ximena"])
    In the Work folder, note: ask about overtime => notes.write(content="ask about overtime", folder="Work")
    Remove Uncle Vik from the guest list => lists.strike(entry="Uncle Vik", list="guest")
    add stamps => lists.put(entry="stamps")
  bare: |
    quill what lists do i have => lists.read()
    a fresh list please => lists.new()
    Show my notes. => notes.find()
    start recording me => memo.record()
  long: |
    we're all unpacked at last so the moving house list can be deleted => lists.destroy(list="moving house")
    someone at work was raving about it put past lives on my films list => lists.put(entry="past lives", list="films")
    I know I saved it somewhere when the decorator came. Search my notes for paint colour. => notes.find(keyword="paint colour")
    We're expecting in June and it's time to get organised: make a list named Nursery. => lists.new(title="Nursery")
    i found a jar at the back of the cupboard so no need for honey on the grocery list => lists.strike(entry="honey", list="grocery")
  fragment: |
    chores list => lists.read(list="chores")
    voice memo => memo.record()
    Notes on Kyoto => notes.find(keyword="Kyoto")
  heard: |
    quill um put cable ties in hardware list => lists.put(entry="cable ties", list="hardware")
    please erase the the old bills list => lists.destroy(list="old bills")
    write down uh blue car parked level three => notes.write(content="blue car parked level three")
    tell to me what is in party list => lists.read(list="party")
    take away er mow lawn from to do => lists.strike(entry="mow lawn", list="to do")
  implied: |
    got the nappies so that's one less on the list => lists.strike(entry="nappies")
    share the wish list with tom but he mustn't change it => lists.share(list="wish", people=["tom"], can_edit=False)
    Capture the sound of this birdsong => memo.record()
  time: |
    the notes i made last tuesday => notes.find(written="last tuesday")
    Find yesterday's note about insurance. => notes.find(keyword="insurance", written="yesterday")
  list: |
    when i get to the office remind me to sign the card => geo.remind(task="sign the card", trigger={"place": "office", "event": "arrive"})
    don't let me leave the gym without a reminder to grab my towel => geo.remind(task="grab my towel", trigger={"place": "gym", "event": "leave"})
    Share Potluck with Ama, Jules and Ren so they can add to it. => lists.share(list="Potluck", people=["Ama", "Jules", "Ren"], can_edit=True)
    As I'm leaving school, nudge me to phone Dad => geo.remind(task="phone Dad", trigger={"place": "school", "event": "leave"})
  several: |
    pegs and rope on the camping list => lists.put(entry="pegs", list="camping"); lists.put(entry="rope", list="camping")
    make a garden list and put compost on it => lists.new(title="garden"); lists.put(entry="compost", list="garden")
    Move taxes from the Later list to the Urgent list. => lists.strike(entry="taxes", list="Later"); lists.put(entry="taxes", list="Urgent")
    tick off bread eggs and jam => lists.strike(entry="bread"); lists.strike(entry="eggs"); lists.strike(entry="jam")
    Read Errands, then delete that list => lists.read(list="Errands"); lists.destroy(list="Errands")
  correction: |
    add parsley no coriander to the market list => lists.put(entry="coriander", list="market")
  missing: |
    put something on the gifts list => lists.put(list="gifts", entry=...) || a scarf => lists.put(entry="scarf", list="gifts")
    Delete one of my lists. => lists.destroy(list=...)
  follow_up: |
    read the pharmacy list => lists.read(list="pharmacy") || add plasters to it => lists.put(entry="plasters", list="pharmacy")
    new list book group => lists.new(title="book group") || share it with odile => lists.share(list="book group", people=["odile"])
  context: |
    put batteries on here @{open_list: Boat kit} => lists.put(entry="batteries", list="Boat kit")
  near_miss: |
    sort the packing list alphabetically => none
    delete my note about the car => none
    Print the guest list. => none
    list the planets for me => none
  off_topic: |
    quill how's the traffic => none
    Call the dentist now, dial them. => none
  negated: |
    don't delete the holiday list => none
  mention: |
    my wife makes lists for everything => none
