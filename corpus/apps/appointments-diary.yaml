language: en
closing: true
tools:
  - name: diary_add
    description: Write a new entry in the diary.
    parameters:
      title: {type: string, required: true}
      day: {type: string}
      start: {type: string, description: "Clock time it begins"}
      end: {type: string, description: "Clock time it finishes"}
      place: {type: string}
      repeat: {enum: [daily, weekly, fortnightly, monthly, yearly]}
  - name: diary_show
    description: Read out what is planned.
    parameters:
      day: {type: string}
  - name: diary_gaps
    description: Find free time.
    parameters:
      day: {type: string}
      minutes: {type: integer, minimum: 5, maximum: 480, description: "Length needed"}
      part_of_day: {enum: [morning, afternoon, evening]}
  - name: diary_move
    description: Reschedule an entry.
    parameters:
      title: {type: string, required: true}
      new_day: {type: string}
      new_time: {type: string}
  - name: diary_delete
    description: Remove an entry.
    parameters:
      title: {type: string, required: true}
  - name: diary_invite
    description: Invite people to an existing entry.
    parameters:
      title: {type: string, required: true}
      guests: {type: array, items: {type: string}, required: true}
  - name: invitation_reply
    description: Answer an invitation that someone sent you.
    parameters:
      answer: {enum: [accept, decline, maybe], required: true}
      host: {type: string}
  - name: away_set
    description: Mark yourself as away so that nobody can book you.
    parameters:
      first_day: {type: string}
      last_day: {type: string}
requests:
  plain: |
    Pencil in physio for Thursday => diary_add(title="physio", day="Thursday")
    What have I got on tomorrow? => diary_show(day="tomorrow")
    where can I squeeze in 45 minutes => diary_gaps(minutes=45)
    Push the budget review to Monday. => diary_move(title="budget review", new_day="Monday")
    Book club isn't happening, take it out => diary_delete(title="Book club")
    ask Thandiwe along to the site visit => diary_invite(title="site visit", guests=["Thandiwe"])
    Accept Giorgio's invitation => invitation_reply(answer="accept", host="Giorgio")
    block me out as away until the 19th => away_set(last_day="the 19th")
    don't let me forget to put parents evening in, it's at Hillcrest School => diary_add(title="parents evening", place="Hillcrest School")
    which evening I am free => diary_gaps(part_of_day="evening")
  bare: |
    What's in my diary? => diary_show()
    When have I got some spare time? => diary_gaps()
    Mark me as away. => away_set()
    run me through my plans => diary_show()
    I need to find a gap somewhere => diary_gaps()
    Stop people booking me, I'm not around => away_set()
    Have I any appointments coming up? => diary_show()
    could you add an eye test => diary_add(title="eye test")
  long: |
    The receptionist gave me a little card and I know I'll lose it. Put down hygienist on 6 May. => diary_add(title="hygienist", day="6 May")
    My mother wants to come over and I said I'd check first. What's planned for Sunday? => diary_show(day="Sunday")
    I've been meaning to go for a swim for weeks. Is there a free slot anywhere on Friday? => diary_gaps(day="Friday")
    The trains are a mess and I won't be in till late, so move standup to 11. => diary_move(title="standup", new_time="11")
    The instructor has hurt her back, poor thing. Please delete pilates. => diary_delete(title="pilates")
    He knows the numbers better than any of us, so do invite Haruto to the board meeting. => diary_invite(title="board meeting", guests=["Haruto"])
    It's kind of her but I really can't face a party. Turn down the invitation from Colette. => invitation_reply(answer="decline", host="Colette")
    We've finally booked Crete! Set me as away starting 2 June. => away_set(first_day="2 June")
    I've just woken up and have a nagging feeling I'm meant to be somewhere. Read me my schedule. => diary_show()
    I haven't agreed a new date with them, but the mortgage interview needs rescheduling. => diary_move(title="mortgage interview")
  fragment: |
    agenda Tuesday => diary_show(day="Tuesday")
    haircut Saturday 10am => diary_add(title="haircut", day="Saturday", start="10am")
  heard: |
    um add squash at half past seven => diary_add(title="squash", start="half past seven")
    except the invite from dmitri => invitation_reply(answer="accept", host="dmitri")
    find me twenty minutes in the uh afternoon => diary_gaps(minutes=20, part_of_day="afternoon")
    get rid of the the tax call => diary_delete(title="tax call")
  implied: |
    Tell Bea I might come, not sure yet => invitation_reply(answer="maybe", host="Bea")
    add window cleaner, every other week => diary_add(title="window cleaner", repeat="fortnightly")
  numbers: |
    I need an hour and a quarter clear on Wednesday => diary_gaps(day="Wednesday", minutes=75)
    got two hours free anywhere? => diary_gaps(minutes=120)
  time: |
    Enter first aid course next Monday from 9:30 to 4pm => diary_add(title="first aid course", day="next Monday", start="9:30", end="4pm")
    I'm away from Christmas Eve through January 3 => away_set(first_day="Christmas Eve", last_day="January 3")
  list: |
    Invite Sol, Nkechi and Bram to the retro => diary_invite(title="retro", guests=["Sol", "Nkechi", "Bram"])
  several: |
    delete yoga and move the vet to 5pm => diary_delete(title="yoga"); diary_move(title="vet", new_time="5pm")
    what's on today and on Saturday => diary_show(day="today"); diary_show(day="Saturday")
    Say yes to Uma's invite and no to Declan's => invitation_reply(answer="accept", host="Uma"); invitation_reply(answer="decline", host="Declan")
  correction: |
    Don't delete the appraisal, just shift it to Friday => diary_move(title="appraisal", new_day="Friday")
  missing: |
    put something in for Tuesday => diary_add(title=..., day="Tuesday") || blood test => diary_add(title="blood test", day="Tuesday")
    I need to scrap an appointment => diary_delete(title=...)
  follow_up: |
    add choir on Thursday => diary_add(title="choir", day="Thursday") || invite Femi to it => diary_invite(title="choir", guests=["Femi"])
  context: |
    move this to noon @{entry: Design sync} => diary_move(title="Design sync", new_time="noon")
  near_miss: |
    Share my whole diary with my assistant => none
    print a blank calendar for next year => none
    Uninvite Bram from the retro => none
    change the colour of my work entries to green => none
  off_topic: |
    how many grams in an ounce => none
  absent: |
    add stretching and have it repeat hourly => none
  negated: |
    don't reply to Oskar's invitation yet => none
  mention: |
    My boss rescheduled lunch three times last week => none
  out_of_range: |
    find me a gap of 900 minutes => none
