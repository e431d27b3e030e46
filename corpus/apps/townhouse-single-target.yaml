language: en
closing: true
tools:
  - name: home.activate
    description: Turn on a device, or everything in a room or on a floor.
    parameters:
      target: &t {required: true, description: "A room, floor or device.", x-aliases: {Whole House: [everything, everywhere]}, enum: [Whole House, Garden Level, Parlor Floor, Top Floor, Kitchen, Dining Room, Library, Nursery, Primary Suite, Guest Room, Mudroom, Laundry, Roof Deck, Stairwell, Powder Room, Studio, Island Pendants, Dining Chandelier, Library Sconces, Piano Lamp, Nursery Nightlight, Stoop Lantern, Deck String Lights, Vanity Mirror, Left Bedside Lamp, Right Bedside Lamp, Studio Spots, Nursery Fan, Guest Fan, Laundry Exhaust, Bay Window Shade, Skylight Shade, Nursery Blackout, Studio Blind, Street Door, Garden Door, Roof Hatch, Kitchen Speaker, Library Speaker, Deck Speaker, Towel Warmer, Espresso Machine, Dehumidifier, Wine Cooler]}
  - name: home.deactivate
    description: Turn off a device, room or floor.
    parameters: {target: *t}
  - name: light.adjust
    description: Change brightness or color of lighting.
    parameters:
      target: *t
      brightness: {type: integer, minimum: 0, maximum: 100}
      color: {type: string, description: "e.g. teal, warm white"}
  - name: shade.position
    description: Move a window covering. 0 is shut, 100 fully open.
    parameters:
      target: *t
      open_pct: {type: integer, minimum: 0, maximum: 100, required: true}
  - name: lock.engage
    description: Lock a door.
    parameters: {target: *t}
  - name: lock.release
    description: Unlock a door.
    parameters: {target: *t}
  - name: fan.speed
    description: Choose how fast a fan spins.
    parameters:
      target: *t
      speed: {enum: [low, medium, high], required: true}
  - name: speaker.volume
    description: Set a speaker's loudness.
    parameters:
      target: *t
      level: {type: integer, minimum: 0, maximum: 20, required: true}
  - name: home.state
    description: Ask what state something is in.
    parameters: {target: *t}
requests:
  plain: |
    Turn on the island pendants => home.activate(target="Island Pendants")
    Shut down the top floor. => home.deactivate(target="Top Floor")
    Make the studio spots magenta => light.adjust(target="Studio Spots", color="magenta")
    chandelier down to 40% => light.adjust(target="Dining Chandelier", brightness=40)
    Open the skylight shade to 70 => shade.position(target="Skylight Shade", open_pct=70)
    Lock up the garden door => lock.engage(target="Garden Door")
    I need the roof hatch unlocked => lock.release(target="Roof Hatch")
    Run the guest fan on medium => fan.speed(target="Guest Fan", speed="medium")
    Put the deck speaker at 12 => speaker.volume(target="Deck Speaker", level=12)
    Is the street door locked? => home.state(target="Street Door")
    I want the library amber at 25 percent => light.adjust(target="Library", brightness=25, color="amber")
    anything still on in the laundry? => home.state(target="Laundry")
  long: |
    The dog walker forgot her key again and she's standing in the rain, unlock the street door => lock.release(target="Street Door")
    Mina finally went down after two hours. Close the nursery blackout all the way, please. => shade.position(target="Nursery Blackout", open_pct=0)
    I'm getting in the shower in ten and it would be so nice if the towel warmer were on => home.activate(target="Towel Warmer")
    We don't need anything running on the garden level while the tenants are away, so switch it all off => home.deactivate(target="Garden Level")
  fragment: |
    top floor 30 => light.adjust(target="Top Floor", brightness=30)
    roof deck on => home.activate(target="Roof Deck")
    guest room off => home.deactivate(target="Guest Room")
    guest fan off => home.deactivate(target="Guest Fan")
    street door lock => lock.engage(target="Street Door")
    skylight shade shut => shade.position(target="Skylight Shade", open_pct=0)
    pendants warm white => light.adjust(target="Island Pendants", color="warm white")
    studio on => home.activate(target="Studio")
    roof hatch locked? => home.state(target="Roof Hatch")
    nursery fan high => fan.speed(target="Nursery Fan", speed="high")
    whole house 50% => light.adjust(target="Whole House", brightness=50)
    dehumidifier off => home.deactivate(target="Dehumidifier")
    parlor floor on => home.activate(target="Parlor Floor")
    mudroom off => home.deactivate(target="Mudroom")
    stairwell 15% => light.adjust(target="Stairwell", brightness=15)
    nightlight peach => light.adjust(target="Nursery Nightlight", color="peach")
    everything off => home.deactivate(target="Whole House")
    wine cooler status => home.state(target="Wine Cooler")
  heard: |
    turn on the library scones => home.activate(target="Library Sconces")
    uh expresso machine off => home.deactivate(target="Espresso Machine")
    kitchen speaker volume to. seven => speaker.volume(target="Kitchen Speaker", level=7)
    guessed fan low => fan.speed(target="Guest Fan", speed="low")
    switch on the write bedside lamp => home.activate(target="Right Bedside Lamp")
  implied: |
    laundry exhaust full blast => fan.speed(target="Laundry Exhaust", speed="high")
    Make sure nobody can get in by the roof hatch => lock.engage(target="Roof Hatch")
    bay window shade all the way open => shade.position(target="Bay Window Shade", open_pct=100)
  numbers: |
    studio blind a quarter open => shade.position(target="Studio Blind", open_pct=25)
    piano lamp at half brightness => light.adjust(target="Piano Lamp", brightness=50)
    vanity mirror eighty-five percent => light.adjust(target="Vanity Mirror", brightness=85)
  several: |
    both bedside lamps off => home.deactivate(target="Left Bedside Lamp"); home.deactivate(target="Right Bedside Lamp")
    Lock the street and garden doors => lock.engage(target="Street Door"); lock.engage(target="Garden Door")
    string lights on and deck speaker to 9 => home.activate(target="Deck String Lights"); speaker.volume(target="Deck Speaker", level=9)
    Kitchen off, dining room on, stoop lantern orange => home.deactivate(target="Kitchen"); home.activate(target="Dining Room"); light.adjust(target="Stoop Lantern", color="orange")
    nursery fan on low and tell me if the dehumidifier's running => fan.speed(target="Nursery Fan", speed="low"); home.state(target="Dehumidifier")
  correction: |
    turn off the library, wait, only the speaker in there => home.deactivate(target="Library Speaker")
  missing: |
    unlock it => lock.release(target=...) || garden door => lock.release(target="Garden Door")
    change the nursery fan's speed => fan.speed(target="Nursery Fan", speed=...)
  follow_up: |
    powder room on => home.activate(target="Powder Room") || make it lavender => light.adjust(target="Powder Room", color="lavender")
    library speaker to 5 => speaker.volume(target="Library Speaker", level=5) || hmm, 8 => speaker.volume(target="Library Speaker", level=8)
  context: |
    turn this room off @{satellite_room: Primary Suite} => home.deactivate(target="Primary Suite")
    stoop lantern on @{satellite_room: Studio} => home.activate(target="Stoop Lantern")
  near_miss: |
    set the nursery to 70 degrees => none
    skip this song on the kitchen speaker => none
    change the code for the street door => none
    vacuum the parlor floor => none
  off_topic: |
    get me a cab to LaGuardia => none
  absent: |
    turn on the lava lamp => none
    lock the garage door => none
  negated: |
    Don't unlock the street door for anyone => none
  mention: |
    the chandelier came from my aunt's place in Savannah => none
  out_of_range: |
    deck speaker to 45 => none
