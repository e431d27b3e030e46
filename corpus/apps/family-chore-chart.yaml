language: en
tools:
  - name: assign_chore
    description: "Give a child a chore."
    parameters:
      child: &k {enum: [Aiden, Zoë, Mateo, Saoirse], required: true}
      chore: {type: string, required: true, description: "Short name of the chore."}
      deadline: {type: string}
  - name: give_stars
    description: "Award stars."
    parameters: &st
      child: *k
      stars: {type: integer, minimum: 1, maximum: 50}
  - name: take_stars
    description: "Deduct stars."
    parameters: *st
  - name: star_balance
    description: "How many stars a child has."
    parameters: &one
      child: *k
  - name: move_stars
    description: "Transfer stars between two children."
    parameters:
      giver: *k
      receiver: *k
      stars: {type: integer}
  - name: grant_screen_time
    description: "Add extra screen time for today."
    parameters:
      child: *k
      minutes: {type: integer, minimum: 5, maximum: 180}
  - name: lock_tablet
    description: "Lock a child's tablet."
    parameters: *one
  - name: unlock_tablet
    description: "Unlock a child's tablet."
    parameters: *one
  - name: call_downstairs
    description: "Summon children over the intercom."
    parameters:
      children: {type: array, items: {enum: [Aiden, Zoë, Mateo, Saoirse]}, required: true}
  - name: pay_allowance
    description: "Pay pocket money."
    parameters:
      child: *k
      dollars: {type: number}
requests:
  plain: |
    Give Mateo 3 stars => give_stars(child="Mateo", stars=3)
    take 3 stars from Mateo => take_stars(child="Mateo", stars=3)
    no more tablet for Aiden, lock it => lock_tablet(child="Aiden")
    Aiden finished his homework so unlock his tablet => unlock_tablet(child="Aiden")
    Zoë has to empty the dishwasher by 5 => assign_chore(child="Zoë", chore="empty the dishwasher", deadline="5")
    I never paid Saoirse last week, send her $6 => pay_allowance(child="Saoirse", dollars=6)
    what's Zoë's star total => star_balance(child="Zoë")
    Mateo gets 4 of Aiden's stars => move_stars(giver="Aiden", receiver="Mateo", stars=4)
  negated: |
    Don't give Mateo any stars => none
    do not unlock Aiden's tablet, whatever he says => none
    dock Zoë two stars... okay she said sorry, never mind => none
    don't call the kids down yet => none
    I'm not paying Saoirse today => none
  mention: |
    Mateo's teacher gave him a sticker => none
    when I was ten I got fifty cents a week => none
    Aiden claims his friends get three hours of screen time => none
    their dad locked all the tablets last weekend => none
    Zoë might be old enough to mow next summer => none
  correction: |
    five stars to Aiden, I mean Mateo => give_stars(child="Mateo", stars=5)
    unlock Zoë's tablet, no, lock it => lock_tablet(child="Zoë")
    Saoirse can have 30 more minutes, eh, 20 => grant_screen_time(child="Saoirse", minutes=20)
    assign Aiden sweeping, no wait, dusting => assign_chore(child="Aiden", chore="dusting")
    not money, give Zoë two stars => give_stars(child="Zoë", stars=2)
    move 6 stars from Zoë to Mateo, sorry, other way round => move_stars(giver="Mateo", receiver="Zoë", stars=6)
  several: |
    lock everyone's tablet except Saoirse's => lock_tablet(child="Aiden"); lock_tablet(child="Zoë"); lock_tablet(child="Mateo")
    two stars for all the kids but Aiden => give_stars(child="Zoë", stars=2); give_stars(child="Mateo", stars=2); give_stars(child="Saoirse", stars=2)
    Mateo's chores are laundry, recycling and raking => assign_chore(child="Mateo", chore="laundry"); assign_chore(child="Mateo", chore="recycling"); assign_chore(child="Mateo", chore="raking")
    pay Aiden but don't unlock his tablet => pay_allowance(child="Aiden")
    lock Mateo's tablet then unlock it, it's frozen => lock_tablet(child="Mateo"); unlock_tablet(child="Mateo")
    $5 for Zoë and $8 for Saoirse => pay_allowance(child="Zoë", dollars=5); pay_allowance(child="Saoirse", dollars=8)
    star totals for Aiden and Saoirse => star_balance(child="Aiden"); star_balance(child="Saoirse")
    Aiden loses a star and Zoë gains one => take_stars(child="Aiden", stars=1); give_stars(child="Zoë", stars=1)
    Saoirse and Mateo both need to make the bed before school => assign_chore(child="Saoirse", chore="make the bed", deadline="before school"); assign_chore(child="Mateo", chore="make the bed", deadline="before school")
  list: |
    call Aiden and Zoë downstairs => call_downstairs(children=["Aiden", "Zoë"])
    get everybody down here except Mateo => call_downstairs(children=["Aiden", "Zoë", "Saoirse"])
    dinner! summon all the kids => call_downstairs(children=["Aiden", "Zoë", "Mateo", "Saoirse"])
    I need Saoirse downstairs, not Aiden => call_downstairs(children=["Saoirse"])
    page them all but Zoë and Saoirse => call_downstairs(children=["Aiden", "Mateo"])
  numbers: |
    an extra hour and a quarter of screen for Zoë => grant_screen_time(child="Zoë", minutes=75)
    pay Mateo seventy five cents => pay_allowance(child="Mateo", dollars=0.75)
    a dozen stars for Saoirse => give_stars(child="Saoirse", stars=12)
    Aiden got 95 on his test, give him ten stars => give_stars(child="Aiden", stars=10)
    I've asked 4 times, lock Mateo's tablet => lock_tablet(child="Mateo")
    Aiden's allowance, twelve and a half bucks => pay_allowance(child="Aiden", dollars=12.5)
  heard: |
    give seer sha for stars => give_stars(child="Saoirse", stars=4)
    unlock zoeys tablet => unlock_tablet(child="Zoë")
    how many stars has ayden got => star_balance(child="Aiden")
    um ma tay oh gets fifteen more minutes => grant_screen_time(child="Mateo", minutes=15)
  absent: |
    give Adrian two stars => none
    lock Marco's tablet => none
    pay Sophie $5 => none
    call Zach downstairs => none
  out_of_range: |
    a thousand stars for Zoë => none
    give Aiden five hours of extra screen time => none
  missing: |
    give Saoirse a chore => assign_chore(child="Saoirse", chore=...) || feed the rabbit => assign_chore(child="Saoirse", chore="feed the rabbit")
    award seven stars => give_stars(child=..., stars=7)
    transfer 2 stars to Zoë => move_stars(giver=..., receiver="Zoë", stars=2) || from Aiden => move_stars(giver="Aiden", receiver="Zoë", stars=2)
  follow_up: |
    6 stars to Mateo => give_stars(child="Mateo", stars=6) || undo that => take_stars(child="Mateo", stars=6)
    ten more minutes for Aiden => grant_screen_time(child="Aiden", minutes=10) || fine, Zoë too => grant_screen_time(child="Zoë", minutes=10)
    buzz Mateo to come down => call_downstairs(children=["Mateo"]) || again => call_downstairs(children=["Mateo"])
    Saoirse's stars? => star_balance(child="Saoirse") || take two off => take_stars(child="Saoirse", stars=2)
    lock Zoë out of her tablet => lock_tablet(child="Zoë") || alright, let her back in => unlock_tablet(child="Zoë")
  context: |
    give her a star @{open_profile: Saoirse} => give_stars(child="Saoirse", stars=1)
    assign this to Aiden @{selected_chore: water the plants} => assign_chore(child="Aiden", chore="water the plants")
  near_miss: |
    what has Mateo been watching on his tablet => none
    pay the electric bill => none
