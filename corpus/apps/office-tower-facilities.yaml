language: en
tools:
  - {name: Rooms.FindFree, description: "Search for an available meeting room. Reserves nothing.", parameters: {people: {type: integer}, floor: &f {type: integer, minimum: 1, maximum: 18}, start: &s {type: string}, equipment: {type: array, items: {enum: [screen, whiteboard, video]}}}}
  - {name: Rooms.Reserve, description: "Book a named meeting room.", parameters: {room: &r {enum: [Everest, Denali, Fuji, Kilimanjaro, Olympus, Aconcagua], required: true}, day: *s, start: *s, end: *s, subject: *s}}
  - {name: Rooms.Release, description: "Give up a room booking.", parameters: {room: *r}}
  - {name: Rooms.TintGlass, description: "Frost or clear a room's glass walls.", parameters: {room: *r, frosted: {type: boolean, required: true}}}
  - {name: Comfort.Vote, description: "Report how the air feels so the building adapts.", parameters: {feeling: {enum: [too_hot, too_cold, stuffy, draughty], required: true}, floor: *f}}
  - {name: Lift.Call, description: "Summon an elevator.", parameters: {fromFloor: *f, toFloor: *f, freight: {type: boolean}}}
  - {name: Visitors.Register, description: "Put a guest on reception's list.", parameters: {guest: {type: string, required: true}, company: *s, host: {type: string, description: "Only if not the speaker."}, day: *s}}
  - {name: Lighting.AfterHours, description: "Keep a floor lit past closing.", parameters: {floor: *f, hours: {type: number, maximum: 6}}}
  - {name: Occupancy.Get, description: "How busy a shared space is.", parameters: {space: {enum: [canteen, car park, bike store, gym], required: true}}}
requests:
  plain: |
    Is there a free room for 8 on floor 12? => Rooms.FindFree(people=8, floor=12)
    Book Denali for the budget review => Rooms.Reserve(room="Denali", subject="budget review")
    We finished early, free up Fuji => Rooms.Release(room="Fuji")
    Frost the glass in Olympus => Rooms.TintGlass(room="Olympus", frosted=True)
    It's way too hot on 9 => Comfort.Vote(feeling="too_hot", floor=9)
    Elevator from 3 to 15 => Lift.Call(fromFloor=3, toFloor=15)
    Register Mei Tanaka from Brightwave as a visitor => Visitors.Register(guest="Mei Tanaka", company="Brightwave")
    Keep the lights on on 7 for 2 more hours => Lighting.AfterHours(floor=7, hours=2)
    How packed is the canteen? => Occupancy.Get(space="canteen")
    Priya is hosting Oskar Lind, let reception know => Visitors.Register(guest="Oskar Lind", host="Priya")
    I need to get up to 11, I'm on 2 => Lift.Call(fromFloor=2, toFloor=11)
    make Everest's walls clear again => Rooms.TintGlass(room="Everest", frosted=False)
  bare: |
    any meeting rooms going => Rooms.FindFree()
    call the lift => Lift.Call()
    don't let the lights go off, I'm working late => Lighting.AfterHours()
    grab Aconcagua for me => Rooms.Reserve(room="Aconcagua")
  long: |
    I've got three pallets of printer paper sitting here, send the goods lift to pick up at 1 => Lift.Call(fromFloor=1, freight=True)
    The client has just cancelled for the third time, so we don't need Kilimanjaro any more. => Rooms.Release(room="Kilimanjaro")
    I'm deciding whether to drive in or take the train. Are there spaces in the car park? => Occupancy.Get(space="car park")
    It's quarter end and finance will be here for ages yet, extend the lighting on 14 => Lighting.AfterHours(floor=14)
    A candidate is coming for interview, her name is Zainab Osei, please add her to the guest list => Visitors.Register(guest="Zainab Osei")
  fragment: |
    gym busy? => Occupancy.Get(space="gym")
    room for 4 => Rooms.FindFree(people=4)
    lift to 18 => Lift.Call(toFloor=18)
  heard: |
    book ever rest at three => Rooms.Reserve(room="Everest", start="three")
    um its really drafty on six => Comfort.Vote(feeling="draughty", floor=6)
    release the nali => Rooms.Release(room="Denali")
    is the bike store. full => Occupancy.Get(space="bike store")
    add a visitor uh carlos mena => Visitors.Register(guest="carlos mena")
  implied: |
    we're all wearing coats at our desks => Comfort.Vote(feeling="too_cold")
    people can see into Fuji and this is confidential => Rooms.TintGlass(room="Fuji", frosted=True)
    there's no air on the fourth floor => Comfort.Vote(feeling="stuffy", floor=4)
  numbers: |
    lights on the thirteenth for another ninety minutes => Lighting.AfterHours(floor=13, hours=1.5)
    somewhere that seats a dozen => Rooms.FindFree(people=12)
  time: |
    Reserve Olympus Thursday from 10 to 11:30 => Rooms.Reserve(room="Olympus", day="Thursday", start="10", end="11:30")
    expecting Dr Haas next Monday => Visitors.Register(guest="Dr Haas", day="next Monday")
    hold Fuji until 4pm => Rooms.Reserve(room="Fuji", end="4pm")
  list: |
    find a room with video and a whiteboard => Rooms.FindFree(equipment=["video", "whiteboard"])
    anything with a screen free at 2pm => Rooms.FindFree(start="2pm", equipment=["screen"])
  several: |
    drop Everest and book Denali instead => Rooms.Release(room="Everest"); Rooms.Reserve(room="Denali")
    register Ana Ruiz and Tom Beck for tomorrow => Visitors.Register(guest="Ana Ruiz", day="tomorrow"); Visitors.Register(guest="Tom Beck", day="tomorrow")
    book Aconcagua and frost it => Rooms.Reserve(room="Aconcagua"); Rooms.TintGlass(room="Aconcagua", frosted=True)
    keep 5 and 6 lit tonight => Lighting.AfterHours(floor=5); Lighting.AfterHours(floor=6)
  correction: |
    lift to 8, sorry 10 => Lift.Call(toFloor=10)
  missing: |
    I have a visitor from Nordbank => Visitors.Register(guest=..., company="Nordbank") || Elin Berg => Visitors.Register(guest="Elin Berg", company="Nordbank")
    cancel my room => Rooms.Release(room=...)
  follow_up: |
    free rooms on 16? => Rooms.FindFree(floor=16) || try 17 => Rooms.FindFree(floor=17)
  context: |
    we're done with this room @{room: Olympus, floor: 12} => Rooms.Release(room="Olympus")
  near_miss: |
    what's on the canteen menu => none
    has my visitor arrived yet => none
    reserve a parking space for me => none
    book a hot desk on 5 => none
  off_topic: |
    reset my email password => none
  absent: |
    book the Matterhorn room => none
    how busy is the roof garden => none
  negated: |
    don't release Denali => none
  mention: |
    Sven got stuck in the lift on Tuesday => none
  out_of_range: |
    elevator to floor 40 => none
