language: en
tools:
  - name: give
    description: Put items in a player's inventory.
    parameters:
      player: &p {type: string, required: true}
      item: {type: string, required: true}
      amount: {type: integer, minimum: 1, maximum: 999, required: true}
  - name: tp_pos
    description: Teleport a player to coordinates.
    parameters:
      player: *p
      pos: {type: object, required: [x, y, z], properties: {x: {type: number}, y: {type: number}, z: {type: number}}}
  - name: tp_player
    description: Teleport a player to another player.
    parameters:
      player: {type: string, required: true, description: "Who is moved."}
      destination: {type: string, required: true}
  - name: kick
    description: Disconnect a player, who may rejoin.
    parameters:
      player: *p
      reason: {type: string}
  - name: ban
    description: Bar a player from joining.
    parameters:
      player: *p
      hours: {type: number, description: "Omit for permanent."}
      reason: {type: string}
  - name: pardon
    description: Lift a ban.
    parameters:
      player: *p
  - name: allowlist_add
    description: Approve new players for the server.
    parameters:
      players: {type: array, items: {type: string}, required: true}
  - name: rule
    description: Switch a world rule.
    parameters:
      name: {enum: [pvp, keep_inventory, fire_spread, hunger, day_cycle], required: true}
      enabled: {type: boolean, required: true}
  - name: rate
    description: Set a gameplay multiplier; 1 is normal.
    parameters:
      what: {enum: [xp, loot, damage, crop_growth], required: true}
      multiplier: {type: number, required: true}
  - name: new_world
    description: Generate a map.
    parameters:
      name: {type: string, required: true}
      seed: {type: integer}
      terrain: {enum: [flat, islands, mountains, desert]}
  - name: say
    description: Broadcast to everyone online.
    parameters:
      message: {type: string, required: true}
requests:
  plain: |
    give Zorp_99 64 cobblestone => give(player="Zorp_99", item="cobblestone", amount=64)
    MiraBuilds could use 12 iron ingots => give(player="MiraBuilds", item="iron ingots", amount=12)
    send tinyfox to BigOlaf => tp_player(player="tinyfox", destination="BigOlaf")
    kick xX_Dre_Xx for spamming => kick(player="xX_Dre_Xx", reason="spamming")
    Ban lavalord 48 hours for griefing => ban(player="lavalord", hours=48, reason="griefing")
    unban Pockets7 => pardon(player="Pockets7")
    no more pvp => rule(name="pvp", enabled=False)
    turn hunger back on => rule(name="hunger", enabled=True)
    loot at 1.75x => rate(what="loot", multiplier=1.75)
    generate a world called Driftwood with seed -4471902238 => new_world(name="Driftwood", seed=-4471902238)
    I want a flat map, name it Testbed => new_world(name="Testbed", terrain="flat")
    announce Boss fight at the north gate => say(message="Boss fight at the north gate")
    over to Kenji_K, bring noodlecat => tp_player(player="noodlecat", destination="Kenji_K")
    whitelist Amara2012 => allowlist_add(players=["Amara2012"])
    don't ever let h4xboi back on => ban(player="h4xboi")
  long: |
    My nephew fell in a ravine and lost 3 hours of stuff, there were tears. Give RafaRex 5 diamonds to cheer him up. => give(player="RafaRex", item="diamonds", amount=5)
    She's written a proper apology and rebuilt all 4 houses. I think we can let emberly in again. => pardon(player="emberly")
    We've 20 slots and a queue, and dozer has been standing idle since lunch. Boot him off for now. => kick(player="dozer")
  fragment: |
    xp x3 => rate(what="xp", multiplier=3)
  heard: |
    switch on pee vee pee => rule(name="pvp", enabled=True)
    give luna um thirty two arrows => give(player="luna", item="arrows", amount=32)
  implied: |
    people shouldn't lose their stuff when they die => rule(name="keep_inventory", enabled=True)
    put damage back to normal => rate(what="damage", multiplier=1)
  numbers: |
    ban Gruff for a week => ban(player="Gruff", hours=168)
    crops at 250% of the usual speed => rate(what="crop_growth", multiplier=2.5)
    four dozen torches for Pim => give(player="Pim", item="torches", amount=48)
    ninety minute ban on saltyy => ban(player="saltyy", hours=1.5)
  list: |
    tp Nox to -1204 68 377 => tp_pos(player="Nox", pos={"x": -1204, "y": 68, "z": 377})
    Drop Wrenna at x 15.5, z -820, y 110 => tp_pos(player="Wrenna", pos={"x": 15.5, "y": 110, "z": -820})
    approve Tobi_O, skyla and MrBeetle => allowlist_add(players=["Tobi_O", "skyla", "MrBeetle"])
    the twins are joining, add ana_b and ivo_b to the list => allowlist_add(players=["ana_b", "ivo_b"])
    allowlist: Quokka, Fitz88, juniper, OldManSea => allowlist_add(players=["Quokka", "Fitz88", "juniper", "OldManSea"])
  several: |
    20 bread each for Ash, Bo and Cy => give(player="Ash", item="bread", amount=20); give(player="Bo", item="bread", amount=20); give(player="Cy", item="bread", amount=20)
    hand Vik 1 pickaxe and 30 planks => give(player="Vik", item="pickaxe", amount=1); give(player="Vik", item="planks", amount=30)
    The weekend event starts now. Double the xp and triple the loot. Then broadcast Happy hunting everyone. => rate(what="xp", multiplier=2); rate(what="loot", multiplier=3); say(message="Happy hunting everyone")
    disable fire spread and the day cycle => rule(name="fire_spread", enabled=False); rule(name="day_cycle", enabled=False)
    pull Gem and Hux to Admin_Jo => tp_player(player="Gem", destination="Admin_Jo"); tp_player(player="Hux", destination="Admin_Jo")
    I banned the wrong one. Pardon steve_1. It's steve_l who should get the 24 hours. => pardon(player="steve_1"); ban(player="steve_l", hours=24)
    kick bot01, bot02, bot03 => kick(player="bot01"); kick(player="bot02"); kick(player="bot03")
    make an islands world Atoll and a desert one Dunes => new_world(name="Atoll", terrain="islands"); new_world(name="Dunes", terrain="desert")
    Time for the final duel. Put Raze at 10, 70, 0 and Ember at -10, 70, 0. Once they're there, enable pvp. => tp_pos(player="Raze", pos={"x": 10, "y": 70, "z": 0}); tp_pos(player="Ember", pos={"x": -10, "y": 70, "z": 0}); rule(name="pvp", enabled=True)
    let newbie_nat onto the allowlist and give her 8 apples => allowlist_add(players=["newbie_nat"]); give(player="newbie_nat", item="apples", amount=8)
    the little ones are on, so half damage and hunger off => rate(what="damage", multiplier=0.5); rule(name="hunger", enabled=False)
    ban Krill 2 hours and Morg 12, both for swearing => ban(player="Krill", hours=2, reason="swearing"); ban(player="Morg", hours=12, reason="swearing")
  correction: |
    ban Tuck, nah, just kick him => kick(player="Tuck")
  missing: |
    give Odie some coal => give(player="Odie", item="coal", amount=...) || forty => give(player="Odie", item="coal", amount=40)
    make an announcement => say(message=...)
  follow_up: |
    16 glass to Suki => give(player="Suki", item="glass", amount=16) || same for Ravi => give(player="Ravi", item="glass", amount=16)
    keep inventory off => rule(name="keep_inventory", enabled=False) || ok they hate it, back on => rule(name="keep_inventory", enabled=True)
  context: |
    take me to Pim @{my name: CaptainYara} => tp_player(player="CaptainYara", destination="Pim")
  near_miss: |
    who's online at the moment => none
    take the diamonds away from RafaRex => none
    delete the Testbed world => none
    how do I craft a compass => none
  off_topic: |
    check my bank balance => none
  absent: |
    turn on the flying rule => none
    new jungle terrain world named Vines => none
  negated: |
    don't kick dozer, he's just eating dinner => none
  mention: |
    lavalord got banned from two other servers => none
  out_of_range: |
    give Nox 50000 gold => none
