language: en
tools:
  - name: washer_start
    description: Start the washing machine. Send only the settings that were asked for.
    parameters:
      cycle: {enum: [cottons, wool, delicates, duvet, eco 40]}
      temp_c: {type: integer, minimum: 20, maximum: 90}
      spin_rpm: {type: integer, minimum: 400, maximum: 1600}
      extras: {type: array, items: {enum: [prewash, extra rinse, steam, softener]}}
      delay_minutes: {type: integer}
      half_load: {type: boolean}
  - name: washer_stop
    description: Abort the wash.
    parameters: {}
  - name: dryer_start
    description: Start the tumble dryer.
    parameters:
      minutes: {type: integer, minimum: 10, maximum: 180}
      heat: {enum: [low, medium, high]}
  - name: dryer_stop
    description: Stop the tumble dryer.
    parameters: {}
  - name: time_remaining
    description: How long a machine has left.
    parameters: &m
      machine: {enum: [washer, dryer, airer], required: true}
  - name: child_lock_on
    description: Lock a machine's buttons.
    parameters: *m
  - name: child_lock_off
    description: Unlock a machine's buttons.
    parameters: *m
  - name: stain_tip
    description: Advice on getting a stain out.
    parameters:
      stain: {type: string, required: true}
      fabric: {type: string}
  - name: nudge_housemate
    description: Tell a housemate to fetch their laundry.
    parameters:
      name: {enum: [Jean, Ximena, Abdul, Kirsty], required: true}
  - name: airer_move
    description: Raise or lower the heated ceiling airer.
    parameters:
      direction: {enum: [up, down], required: true}
      cm: {type: integer}
requests:
  plain: |
    Put a wool wash on => washer_start(cycle="wool")
    I left my phone in my jeans, stop the wash! => washer_stop()
    towels aren't dry, tumble them on high => dryer_start(heat="high")
    isn't the dryer nearly done? => time_remaining(machine="dryer")
    child lock the washer => child_lock_on(machine="washer")
    take the child lock off the washer => child_lock_off(machine="washer")
    spilled red wine on linen last night, what do I do => stain_tip(stain="red wine", fabric="linen")
    Abdul hasn't fetched his load, give him a nudge => nudge_housemate(name="Abdul")
  negated: |
    don't put the wash on => none
    Don't stop the dryer => none
    nudge Kirsty, oh here she comes, no need => none
    that must not go in the dryer => none
    lower the airer, actually leave it => none
  mention: |
    I washed that jumper at 60 and it shrank => none
    Jean runs the dryer for a single sock => none
    my grandmother had an airer on a pulley => none
    the launderette's machines spin at 1400 => none
    Ximena said she'd do a duvet wash at her mum's => none
  correction: |
    cottons at 60, no, 40 => washer_start(cycle="cottons", temp_c=40)
    stop the washer, I mean the dryer => dryer_stop()
    not wool, delicates, start it => washer_start(cycle="delicates")
    airer up, sorry, down => airer_move(direction="down")
    nudge Jean, no they're Kirsty's clothes, nudge her => nudge_housemate(name="Kirsty")
    how do I shift ketchup, well, it's curry really => stain_tip(stain="curry")
  several: |
    nudge everyone except Abdul => nudge_housemate(name="Jean"); nudge_housemate(name="Ximena"); nudge_housemate(name="Kirsty")
    child lock on all the machines but the airer => child_lock_on(machine="washer"); child_lock_on(machine="dryer")
    tips for grass, ink and candle wax => stain_tip(stain="grass"); stain_tip(stain="ink"); stain_tip(stain="candle wax")
    start the washer, but not the dryer => washer_start()
    bring the airer down 50 cm and back up the same => airer_move(direction="down", cm=50); airer_move(direction="up", cm=50)
    stop both the washer and the dryer => washer_stop(); dryer_stop()
    unlock the dryer's buttons and run it 25 minutes => child_lock_off(machine="dryer"); dryer_start(minutes=25)
    time left on washer and airer => time_remaining(machine="washer"); time_remaining(machine="airer")
    don't hassle Ximena, just stop the dryer => dryer_stop()
  list: |
    wash with prewash and steam => washer_start(extras=["prewash", "steam"])
    cottons with all the extras except softener => washer_start(cycle="cottons", extras=["prewash", "extra rinse", "steam"])
    half load, softener and an extra rinse => washer_start(half_load=True, extras=["softener", "extra rinse"])
    duvet cycle, every extra => washer_start(cycle="duvet", extras=["prewash", "extra rinse", "steam", "softener"])
    wash at 30 with each extra but steam and prewash => washer_start(temp_c=30, extras=["extra rinse", "softener"])
  numbers: |
    wash with a twelve hundred spin => washer_start(spin_rpm=1200)
    start the wash in five and a half hours => washer_start(delay_minutes=330)
    tumble for an hour and three quarters on low => dryer_start(minutes=105, heat="low")
    drop the airer three quarters of a metre => airer_move(direction="down", cm=75)
    there's 7 kilos in there, wash it at forty => washer_start(temp_c=40)
    delicates, spin at one thousand => washer_start(cycle="delicates", spin_rpm=1000)
  heard: |
    run the echo forty wash => washer_start(cycle="eco 40")
    start the do vay cycle => washer_start(cycle="duvet")
    nudge he mena about her washing => nudge_housemate(name="Ximena")
    um tell gene to get his laundry => nudge_housemate(name="Jean")
  absent: |
    nudge Kristof about his laundry => none
    how long left on the dishwasher => none
    run the denim cycle => none
    tell Abigail to fetch her washing => none
  out_of_range: |
    wash with a spin of two thousand => none
    run the dryer for five hours => none
  missing: |
    how do I get a stain out of silk => stain_tip(stain=..., fabric="silk") || olive oil => stain_tip(stain="olive oil", fabric="silk")
    send a housemate a nudge => nudge_housemate(name=...)
    put the child lock on => child_lock_on(machine=...) || dryer => child_lock_on(machine="dryer")
  follow_up: |
    airer down a bit => airer_move(direction="down") || further => airer_move(direction="down")
    dry for 20 minutes => dryer_start(minutes=20) || still damp, same again => dryer_start(minutes=20)
    lock the airer's controls => child_lock_on(machine="airer") || undo that => child_lock_off(machine="airer")
    start a cottons wash => washer_start(cycle="cottons") || wait, abort => washer_stop()
    coffee on cotton, any advice => stain_tip(stain="coffee", fabric="cotton") || and on suede? => stain_tip(stain="coffee", fabric="suede")
  context: |
    nudge whoever's load this is @{load_owner: Kirsty} => nudge_housemate(name="Kirsty")
    how long has this one got @{standing_at: washer} => time_remaining(machine="washer")
  near_miss: |
    order more washing powder => none
    what does error E18 on the washer mean => none
