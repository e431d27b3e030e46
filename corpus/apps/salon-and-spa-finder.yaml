language: en
tools:
  - name: find_hair_salon
    description: Search for hairdressers and barbers.
    parameters:
      city: {type: string, description: "City or neighborhood"}
      walk_ins: {type: boolean, description: "Takes people without an appointment"}
      min_rating: {type: number, minimum: 1, maximum: 5}
      price: {enum: &p [budget, mid-range, luxury]}
  - name: find_nail_studio
    description: Search for places that do manicures and pedicures.
    parameters:
      city: {type: string}
      price: {enum: *p}
  - name: find_massage
    description: Search for massage therapists.
    parameters:
      city: {type: string}
      style: {enum: [Swedish, deep tissue, Thai, hot stone, prenatal, sports]}
      home_visit: {type: boolean}
      therapist_gender: {enum: [female, male]}
      minutes: {type: integer}
  - name: book_visit
    description: Reserve a slot at a named business.
    parameters:
      business: {type: string, required: true}
      service: {type: string}
      staff_member: {type: string}
      date: {type: string}
      time: {type: string}
  - name: cancel_visit
    description: Drop a reservation.
    parameters:
      business: {type: string}
      date: {type: string}
  - name: price_list
    description: What a named business charges.
    parameters:
      business: {type: string, required: true}
      service: {type: string}
  - name: rate_visit
    description: Leave a review.
    parameters:
      business: {type: string}
      stars: {type: integer, minimum: 1, maximum: 5}
      comment: {type: string}
  - name: buy_gift_card
    description: Purchase a treatment voucher for someone.
    parameters:
      value: {type: number}
      recipient: {type: string}
requests:
  plain: |
    Find me a barber in Fresno => find_hair_salon(city="Fresno")
    where can I get a pedicure around Tempe? => find_nail_studio(city="Tempe")
    I could do with a hot stone massage => find_massage(style="hot stone")
    Get me into Curl Theory for highlights. => book_visit(business="Curl Theory", service="highlights")
    I won't make it to Polished, cancel => cancel_visit(business="Polished")
    How much is a beard trim at Fade House? => price_list(business="Fade House", service="beard trim")
    give Lotus Room 4 stars => rate_visit(business="Lotus Room", stars=4)
    a $75 voucher for Imani please => buy_gift_card(value=75, recipient="Imani")
    hairdressers rated 4.5 or better => find_hair_salon(min_rating=4.5)
    book with Yuki at Studio Nine => book_visit(business="Studio Nine", staff_member="Yuki")
  bare: |
    I need somewhere to get a haircut. => find_hair_salon()
    Can you look for a nail place? => find_nail_studio()
    I'd love a massage => find_massage()
    I have to cancel my booking. => cancel_visit()
    let me write a review => rate_visit()
    I want to buy a gift certificate => buy_gift_card()
    Know any stylists who could sort out my hair? => find_hair_salon()
    help me track down a massage therapist => find_massage()
  long: |
    I just moved to Boise and don't know a soul yet. Could you suggest a hair salon here? => find_hair_salon(city="Boise")
    My cousin's wedding is coming up and my hands look like I dig ditches. Find me a manicure. => find_nail_studio()
    Eleven hours on a plane has wrecked my shoulders. Who does deep tissue? => find_massage(style="deep tissue")
    My coworker won't stop raving about them, so I'd like to try an appointment at Maison Bleu. => book_visit(business="Maison Bleu")
    The sitter just bailed on me, so I'll have to drop my Thursday booking. => cancel_visit(date="Thursday")
    It looks awfully fancy from the street and I don't want a nasty surprise. What does Gilded charge? => price_list(business="Gilded")
    I walked out feeling ten years younger. Shear Joy deserves five stars from me. => rate_visit(business="Shear Joy", stars=5)
    She's been working doubles all month and deserves a treat. Get a gift card for Rosalind. => buy_gift_card(recipient="Rosalind")
    I tried cutting my own bangs and it did not go well. Please find a professional. => find_hair_salon()
    I've never had one before and I'm a little shy, so I'd prefer a woman to do the massage. => find_massage(therapist_gender="female")
  fragment: |
    nails Oakland => find_nail_studio(city="Oakland")
    Mane Street prices => price_list(business="Mane Street")
  heard: |
    find a tie massage in uh portland => find_massage(style="Thai", city="portland")
    book a blowout at the parlor room for two thirty => book_visit(business="parlor room", service="blowout", time="two thirty")
    gift card for um a hundred and twenty dollars => buy_gift_card(value=120)
    any like luxury nail salons => find_nail_studio(price="luxury")
  implied: |
    a barber where I can just show up, and I'm broke => find_hair_salon(walk_ins=True, price="budget")
    I need a massage meant for pregnant women => find_massage(style="prenatal")
    is there a masseur who'd come to my apartment => find_massage(home_visit=True)
  numbers: |
    look for an hour and a half Swedish massage => find_massage(style="Swedish", minutes=90)
  time: |
    Reserve Kinks & Coils this Saturday at 9 am => book_visit(business="Kinks & Coils", date="this Saturday", time="9 am")
  several: |
    Find a hairdresser and a nail bar in Savannah => find_hair_salon(city="Savannah"); find_nail_studio(city="Savannah")
    compare what Bliss and Halo charge for a facial => price_list(business="Bliss", service="facial"); price_list(business="Halo", service="facial")
    cancel Snip and book Tangles instead => cancel_visit(business="Snip"); book_visit(business="Tangles")
  correction: |
    barbers in Dallas, I mean Fort Worth => find_hair_salon(city="Fort Worth")
  missing: |
    book me a perm on Monday => book_visit(business=..., service="perm", date="Monday") || at Wavelength => book_visit(business="Wavelength", service="perm", date="Monday")
    can I see their price list => price_list(business=...)
  follow_up: |
    what's a gel set cost at Tips => price_list(business="Tips", service="gel set") || ok book it for tomorrow => book_visit(business="Tips", service="gel set", date="tomorrow")
  context: |
    two stars, and write kept me waiting @{business: Urban Oasis} => rate_visit(business="Urban Oasis", stars=2, comment="kept me waiting")
  near_miss: |
    Find me a tattoo parlor in Fresno => none
    I'm looking for a groomer for my poodle. => none
    how much is left on my gift card => none
    Where can I buy a massage chair? => none
  off_topic: |
    renew my fishing license => none
  absent: |
    find a shiatsu massage => none
  negated: |
    Don't book Gilded, I'm still thinking => none
  mention: |
    my sister got her nails done in Reno once => none
  out_of_range: |
    give Halo 10 stars => none
