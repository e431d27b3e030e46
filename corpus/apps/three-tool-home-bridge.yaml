language: en
tools:
  - name: control
    description: Do something to a kind of device.
    parameters:
      thing: &t {enum: [light, fan, blind, door, tv, heater], required: true}
      action: {enum: ["on", "off", open, close, lock, unlock, set], required: true, description: "set needs a value"}
      where: &w {enum: [lounge, bedroom, kitchen, garage, patio, office]}
      value: {type: integer, minimum: 0, maximum: 100, description: "percent, or degrees for a heater"}
  - name: query
    description: Ask about a device without changing it.
    parameters: {thing: *t, where: *w}
  - name: scene
    description: Run a saved scene.
    parameters:
      id: {enum: [wake_up, braai, movie, load_shedding, bedtime], x-aliases: {braai: [barbecue], load_shedding: [power cut]}, required: true}
requests:
  plain: |
    Put the patio light on => control(thing="light", action="on", where="patio")
    Open the garage door please => control(thing="door", action="open", where="garage")
    Lock the kitchen door. => control(thing="door", action="lock", where="kitchen")
    Office fan to 60 percent => control(thing="fan", action="set", where="office", value=60)
    Is the bedroom heater on? => query(thing="heater", where="bedroom")
    Start the braai scene => scene(id="braai")
    I'd like the lounge blinds closed => control(thing="blind", action="close", where="lounge")
    switch off the telly in the bedroom => control(thing="tv", action="off", where="bedroom")
    Did Thabo close the garage door? => query(thing="door", where="garage")
    lounge heater must be 23 => control(thing="heater", action="set", where="lounge", value=23)
    we need load shedding mode => scene(id="load_shedding")
    how fast is the patio fan going => query(thing="fan", where="patio")
  bare: |
    fan off => control(thing="fan", action="off")
    open the blinds => control(thing="blind", action="open")
    is the tv on => query(thing="tv")
    lock the doors => control(thing="door", action="lock")
  long: |
    Eish, I've gone out to hang washing and locked myself out. Unlock the patio door. => control(thing="door", action="unlock", where="patio")
    Popcorn's made and the little ones are finally asleep, so let's have the movie scene => scene(id="movie")
    I'm already at the airport and I've a bad feeling about the office heater, what's it doing? => query(thing="heater", where="office")
    No one has been in the garage since this morning so its light can go off => control(thing="light", action="off", where="garage")
  fragment: |
    garage light on => control(thing="light", action="on", where="garage")
    heater 20 => control(thing="heater", action="set", value=20)
    patio door lock => control(thing="door", action="lock", where="patio")
    kitchen fan off => control(thing="fan", action="off", where="kitchen")
    lounge blind status => query(thing="blind", where="lounge")
    movie mode => scene(id="movie")
    bedroom blinds open => control(thing="blind", action="open", where="bedroom")
    lights 35 => control(thing="light", action="set", value=35)
    kitchen light 70 => control(thing="light", action="set", where="kitchen", value=70)
    bedtime => scene(id="bedtime")
    lounge tv on => control(thing="tv", action="on", where="lounge")
    patio door locked? => query(thing="door", where="patio")
    office blind shut => control(thing="blind", action="close", where="office")
  heard: |
    run the bry seen => scene(id="braai")
    ja turn the bed room fan on => control(thing="fan", action="on", where="bedroom")
    set the uh heater to nineteen => control(thing="heater", action="set", value=19)
    clothes the garage door => control(thing="door", action="close", where="garage")
  implied: |
    the power's just been cut, do the usual => scene(id="load_shedding")
    it's dark in the office => control(thing="light", action="on", where="office")
    get the patio fan spinning => control(thing="fan", action="on", where="patio")
  numbers: |
    bedroom blind halfway => control(thing="blind", action="set", where="bedroom", value=50)
    lounge light at a tenth => control(thing="light", action="set", where="lounge", value=10)
  several: |
    close the garage door and lock it => control(thing="door", action="close", where="garage"); control(thing="door", action="lock", where="garage")
    office light and fan off => control(thing="light", action="off", where="office"); control(thing="fan", action="off", where="office")
    wake up scene, and kitchen heater on => scene(id="wake_up"); control(thing="heater", action="on", where="kitchen")
    are the lights on in the lounge or the kitchen => query(thing="light", where="lounge"); query(thing="light", where="kitchen")
    tv off then on again => control(thing="tv", action="off"); control(thing="tv", action="on")
  correction: |
    don't open the office door, just unlock it => control(thing="door", action="unlock", where="office")
  missing: |
    run a scene => scene(id=...) || the wake up one => scene(id="wake_up")
    turn that thing in the kitchen off => control(thing=..., action="off", where="kitchen")
  follow_up: |
    is the kitchen blind open => query(thing="blind", where="kitchen") || close it then => control(thing="blind", action="close", where="kitchen")
    bedroom light off => control(thing="light", action="off", where="bedroom") || same for the patio => control(thing="light", action="off", where="patio")
  context: |
    heater on in here @{where: office} => control(thing="heater", action="on", where="office")
  near_miss: |
    save this as a new scene => none
    record the rugby on the tv => none
    make the lounge light blue => none
    delete the bedtime scene => none
  off_topic: |
    buy me fifty rand airtime => none
  absent: |
    switch the geyser on => none
    run the party scene => none
    bathroom fan on => none
  negated: |
    never unlock the garage door => none
  mention: |
    Lerato says her blinds open by themselves => none
  out_of_range: |
    patio fan to 130 percent => none
