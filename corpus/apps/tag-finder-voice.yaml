language: en
tools:
  - name: RingTag
    description: Makes the tracker on a belonging play a sound.
    parameters:
      item: {type: string, required: true}
      loudness: {enum: [low, high]}
  - name: SilenceTag
    description: Stops a tracker's sound.
    parameters:
      item: {type: string}
  - name: ShowLocation
    description: Says where a belonging is, or was at some time. With no item, shows them all.
    parameters:
      item: {type: string}
      when: {type: string}
  - name: LostMode
    description: Declares a belonging lost, so that finders can get in touch.
    parameters:
      item: {type: string, required: true}
      message: {type: string}
      reward: {type: number}
  - name: RenameTag
    description: Changes a tracker's name.
    parameters:
      old: {type: string, required: true}
      new: {type: string, required: true}
  - name: ShareTag
    description: Lets another person see a tracker.
    parameters:
      item: {type: string, required: true}
      person: {type: string, required: true}
      until: {type: string}
  - name: LeftBehindAlert
    description: Warns when the user walks away without the item.
    parameters:
      item: {type: string, required: true}
      enabled: {type: boolean, required: true}
      exceptAt: {type: array, items: {type: string}, description: "Places where no warning is wanted"}
  - name: TagBattery
    description: Battery state of trackers.
    parameters:
      item: {type: string}
requests:
  plain: |
    make my keys beep => RingTag(item="keys")
    where's my rucksack => ShowLocation(item="rucksack")
    stop the wallet ringing => SilenceTag(item="wallet")
    report my suitcase as lost => LostMode(item="suitcase")
    rename spare to shed key => RenameTag(old="spare", new="shed key")
    let ingrid track the car => ShareTag(item="car", person="ingrid")
    Don't let me walk off without my umbrella. => LeftBehindAlert(item="umbrella", enabled=True)
    Does the bike tag need a new battery? => TagBattery(item="bike")
    no more left behind warnings for the laptop => LeftBehindAlert(item="laptop", enabled=False)
    Mark the camera lost with the message please ring reception => LostMode(item="camera", message="please ring reception")
    Sound the remote, loud. => RingTag(item="remote", loudness="high")
    put my scooter on the map => ShowLocation(item="scooter")
  bare: |
    pingo where's all my stuff => ShowLocation()
    stop the beeping => SilenceTag()
    Check the tag batteries. => TagBattery()
    how's the charge on my trackers => TagBattery()
  long: |
    the taxi's outside and i've turned the whole flat over ring my passport => RingTag(item="passport")
    i left my violin on the tram yesterday and nobody's handed it in put it in lost mode => LostMode(item="violin")
    We've been standing at the carousel for forty minutes. Where is the blue case? => ShowLocation(item="blue case")
    Thabo is borrowing it while I'm abroad, so give him access to the van tag. => ShareTag(item="van", person="Thabo")
    i've left it in three cafes this year so warn me if i go without my scarf => LeftBehindAlert(item="scarf", enabled=True)
  fragment: |
    beep the purse => RingTag(item="purse")
    stroller location => ShowLocation(item="stroller")
    Keys tag battery => TagBattery(item="Keys")
  heard: |
    pingo um ring the the glasses case => RingTag(item="glasses case")
    where it is my toolbox please => ShowLocation(item="toolbox")
    share uh luggage with with chen => ShareTag(item="luggage", person="chen")
    change name of tag three for gym bag => RenameTag(old="tag three", new="gym bag")
    okay okay shut up the lanyard => SilenceTag(item="lanyard")
  implied: |
    found it you can stop now => SilenceTag()
    ring my handbag but gently the baby's asleep => RingTag(item="handbag", loudness="low")
    Quit nagging me whenever I leave the tablet somewhere. => LeftBehindAlert(item="tablet", enabled=False)
  numbers: |
    lost mode on the drone with a seventy five dollar reward => LostMode(item="drone", reward=75)
    List my briefcase as lost, reward two hundred. => LostMode(item="briefcase", reward=200)
  time: |
    where was my bike at half past midnight => ShowLocation(item="bike", when="half past midnight")
    share the house keys with rosalind until next friday => ShareTag(item="house keys", person="rosalind", until="next friday")
    Where was the trailer on Monday morning? => ShowLocation(item="trailer", when="Monday morning")
  list: |
    alert me if i leave my wallet anywhere but home or the studio => LeftBehindAlert(item="wallet", enabled=True, exceptAt=["home", "studio"])
    Turn on separation alerts for my helmet, except at work. => LeftBehindAlert(item="helmet", enabled=True, exceptAt=["work"])
  several: |
    ring my keys and my wallet => RingTag(item="keys"); RingTag(item="wallet")
    locate the satchel and make it chirp => ShowLocation(item="satchel"); RingTag(item="satchel")
    Share the kayak with Noel and Britt. => ShareTag(item="kayak", person="Noel"); ShareTag(item="kayak", person="Britt")
    hush the remote and check its battery => SilenceTag(item="remote"); TagBattery(item="remote")
    Where are the skis and the boot bag? => ShowLocation(item="skis"); ShowLocation(item="boot bag")
  correction: |
    ring the car keys no the office keys => RingTag(item="office keys")
  missing: |
    rename the backpack tag => RenameTag(old="backpack", new=...) || school bag => RenameTag(old="backpack", new="school bag")
    Share a tracker with Odette. => ShareTag(person="Odette", item=...)
    make one of my tags ring => RingTag(item=...)
  follow_up: |
    where did i leave my coat => ShowLocation(item="coat") || make it beep => RingTag(item="coat")
    Battery on the cat collar? => TagBattery(item="cat collar") || and the dog collar => TagBattery(item="dog collar")
  context: |
    mark this one lost @{selected_tag: Tripod} => LostMode(item="Tripod")
  near_miss: |
    buy a four pack of tags => none
    stop sharing the car with my ex => none
    Factory reset the wallet tag. => none
    file an insurance claim for my stolen bike => none
    Update the trackers' firmware => none
  off_topic: |
    pingo what's nine times twelve => none
  negated: |
    don't ring the keys everyone's sleeping => none
  mention: |
    my sister found her bag in another country once => none
