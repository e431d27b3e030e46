language: en
tools:
  - name: phone_member
    description: Telephone a member of the choir.
    parameters:
      member: &m {enum: &all [Aaliyah, Anders, Bartholomew, Beatriz, Caoimhe, Catherine, Dafydd, Deepa, Eoin, Esther, Fatima, Geoff, Giulia, Hiroshi, Hugh, Imogen, Isaac, Jorge, Juanita, Kofi, Ksenia, Lachlan, Lucy, Malik, Mei Ling, Niamh, Nikolai, Odile, Oscar, Phoebe, Quentin, Rhys, Rukmini, Sean, Svetlana, Tadhg, Thandiwe, Ulrich, Vikram, Wanjiru, Xavier, Yvonne, Zainab, Zoltan], required: true}
  - name: text_member
    description: Text one member.
    parameters:
      member: *m
      message: {type: string, required: true}
  - name: announce
    description: Send one announcement to whole sections of the choir.
    parameters:
      message: {type: string, required: true}
      sections: {type: array, items: {enum: &s [soprano, alto, tenor, bass]}, description: "Omit unless sections are named or excluded."}
  - name: mark_present
    description: Tick a member as here on tonight's register.
    parameters:
      member: *m
      minutes_late: {type: integer, minimum: 1, maximum: 120}
  - name: mark_away
    description: Mark a member as absent on tonight's register.
    parameters:
      member: *m
      reason: {type: string}
  - name: print_part
    description: Print one section's sheet music.
    parameters:
      section: {enum: *s, required: true}
      piece: {type: string}
      copies: {type: integer, minimum: 1, maximum: 60}
  - name: record_dues
    description: Note a subscription payment.
    parameters:
      member: *m
      amount: {type: number}
requests:
  plain: |
    Phone Thandiwe => phone_member(member="Thandiwe")
    Kofi's here, tick him => mark_present(member="Kofi")
    Kofi isn't here tonight => mark_away(member="Kofi")
    text Odile no rehearsal next week => text_member(member="Odile", message="no rehearsal next week")
    Vikram paid me 30 on Sunday, note it => record_dues(member="Vikram", amount=30)
    announce Don't forget your folders => announce(message="Don't forget your folders")
    I never printed the alto part of Locus Iste, do it now => print_part(section="alto", piece="Locus Iste")
    put Esther down as away with laryngitis => mark_away(member="Esther", reason="laryngitis")
  negated: |
    don't phone Thandiwe => none
    Don't mark Kofi absent yet => none
    print the bass part, no, stop, we've got spares => none
    no announcement tonight => none
    ring Oscar, actually I'll see him at the pub, never mind => none
  mention: |
    I phoned Ulrich twice last week => none
    the tenors came in a bar early at Christmas => none
    Lucy texts faster than anyone I know => none
    our last secretary printed everything twice => none
    Zoltan may join the basses next year => none
  correction: |
    call Imogen, no, Isaac => phone_member(member="Isaac")
    mark Deepa away, oh there she is, present => mark_present(member="Deepa")
    ten copies of the tenor part, make that twelve => print_part(section="tenor", copies=12)
    ring Malik, or no, text him doors open at seven => text_member(member="Malik", message="doors open at seven")
    dues from Anders, 25, sorry, 35 => record_dues(member="Anders", amount=35)
    not Fatima, Zainab is the one who's absent => mark_away(member="Zainab")
  several: |
    tick off Hiroshi, Beatriz and Quentin as present => mark_present(member="Hiroshi"); mark_present(member="Beatriz"); mark_present(member="Quentin")
    print every part but the soprano => print_part(section="alto"); print_part(section="tenor"); print_part(section="bass")
    text Ksenia and Lachlan you have the solo => text_member(member="Ksenia", message="you have the solo"); text_member(member="Lachlan", message="you have the solo")
    mark Rukmini away but don't ring her => mark_away(member="Rukmini")
    Juanita's in, Nikolai's out => mark_present(member="Juanita"); mark_away(member="Nikolai")
    print the bass part for Ave Verum and for Shenandoah => print_part(section="bass", piece="Ave Verum"); print_part(section="bass", piece="Shenandoah")
    Wanjiru and Xavier each paid 40 => record_dues(member="Wanjiru", amount=40); record_dues(member="Xavier", amount=40)
    8 copies of all the parts except tenor and bass => print_part(section="soprano", copies=8); print_part(section="alto", copies=8)
    no texts to Svetlana, just call Bartholomew => phone_member(member="Bartholomew")
  list: |
    tell the altos and tenors come at six => announce(message="come at six", sections=["alto", "tenor"])
    to every section except the basses: wear red scarves => announce(message="wear red scarves", sections=["soprano", "alto", "tenor"])
    sopranos only, announce learn page nine => announce(message="learn page nine", sections=["soprano"])
    send bring a pencil to basses, tenors and sopranos => announce(message="bring a pencil", sections=["bass", "tenor", "soprano"])
    announce sectional on Monday to all but the altos => announce(message="sectional on Monday", sections=["soprano", "tenor", "bass"])
  numbers: |
    Aaliyah's arrived, three quarters of an hour late => mark_present(member="Aaliyah", minutes_late=45)
    a dozen and a half soprano copies => print_part(section="soprano", copies=18)
    record a hundred and twelve fifty from Mei Ling => record_dues(member="Mei Ling", amount=112.5)
    Dafydd is here, an hour and five late => mark_present(member="Dafydd", minutes_late=65)
    we start in 10 minutes, ring Giulia => phone_member(member="Giulia")
    concert's in 3 weeks, print twenty of the alto part => print_part(section="alto", copies=20)
  heard: |
    call neeve => phone_member(member="Niamh")
    mark keeva present => mark_present(member="Caoimhe")
    text jeff um can you bring the urn => text_member(member="Geoff", message="can you bring the urn")
    reece is away tonight => mark_away(member="Rhys")
    ring hor hay => phone_member(member="Jorge")
    fee bee paid twenty => record_dues(member="Phoebe", amount=20)
  absent: |
    call Lucas => none
    mark Caroline present => none
    text Victor see you there => none
    print the baritone part => none
  out_of_range: |
    print 200 copies of the alto part => none
    mark Hugh present, three hours late => none
  missing: |
    text Yvonne => text_member(member="Yvonne", message=...) || you left your coat => text_member(member="Yvonne", message="you left your coat")
    I've an announcement for the tenors => announce(message=..., sections=["tenor"])
    someone's paid 15, log it => record_dues(member=..., amount=15) || Tadhg => record_dues(member="Tadhg", amount=15)
  follow_up: |
    get me Eoin on the phone => phone_member(member="Eoin") || try him again => phone_member(member="Eoin")
    Sean is absent => mark_away(member="Sean") || so is Catherine => mark_away(member="Catherine")
    six tenor copies of Zadok => print_part(section="tenor", piece="Zadok", copies=6) || same for the basses => print_part(section="bass", piece="Zadok", copies=6)
    text Hugh bravo => text_member(member="Hugh", message="bravo") || send that to Lucy too => text_member(member="Lucy", message="bravo")
    Oscar present => mark_present(member="Oscar") || my mistake, he's away => mark_away(member="Oscar")
  context: |
    ring this person @{profile: Ksenia} => phone_member(member="Ksenia")
    print the alto part of this @{open_score: The Blue Bird} => print_part(section="alto", piece="The Blue Bird")
  near_miss: |
    who hasn't paid their dues => none
    move Deepa to the altos => none
