language: en
tools:
  - name: cinema.whats_on
    description: Films now showing, when the user has no title in mind.
    parameters:
      genre: {enum: [action, comedy, horror, drama, animation, documentary, sci-fi, romance]}
      town: {type: string}
      actor: {type: string}
      day: {type: string}
  - name: cinema.showtimes
    description: Screening times of one film.
    parameters:
      film: {type: string, required: true}
      day: {type: string}
      town: {type: string}
      format: &f {enum: [2D, 3D, IMAX, 4DX]}
      subtitled: {type: boolean}
  - name: cinema.buy
    description: Buy seats for a screening.
    parameters:
      film: {type: string}
      seats: {type: integer, minimum: 1, maximum: 10}
      day: {type: string}
      time: {type: string}
      format: *f
      row: {enum: [front, middle, back]}
  - name: cinema.refund
    description: Return cinema tickets.
    parameters:
      film: {type: string}
  - name: film.trailer
    description: Play a trailer.
    parameters:
      film: {type: string, required: true}
  - name: film.info
    description: Plot, cast, age rating and running time.
    parameters:
      film: {type: string, required: true}
  - name: film.coming_soon
    description: Future releases.
    parameters:
      month: {type: string}
  - name: kiosk.order
    description: Pre-order a snack for collection.
    parameters:
      item: {enum: [popcorn, nachos, hot dog, cola, slushie, ice cream], required: true}
      size: {enum: [S, M, L]}
      qty: {type: integer, minimum: 1, maximum: 8}
  - name: club.points
    description: Loyalty points balance.
    parameters: {}
requests:
  plain: |
    Are there any comedies playing? => cinema.whats_on(genre="comedy")
    When is Paper Lanterns on in Galway? => cinema.showtimes(film="Paper Lanterns", town="Galway")
    Get me 3 seats for Iron Meridian => cinema.buy(seats=3, film="Iron Meridian")
    anything with Viola Davis in it => cinema.whats_on(actor="Viola Davis")
    Play the trailer for Night Orchard => film.trailer(film="Night Orchard")
    How long is The Salt Road? => film.info(film="The Salt Road")
    I want to return my Moonwake tickets => cinema.refund(film="Moonwake")
    large popcorn please => kiosk.order(item="popcorn", size="L")
    what's being released in December => film.coming_soon(month="December")
    subtitled screenings of Red Harbour => cinema.showtimes(subtitled=True, film="Red Harbour")
  bare: |
    I feel like seeing a movie. => cinema.whats_on()
    I'd like to buy some cinema tickets => cinema.buy()
    Anything good coming out soon? => film.coming_soon()
    can I get a refund => cinema.refund()
    How many points am I on? => club.points()
    Help me pick a film to go and see => cinema.whats_on()
  long: |
    Nothing out at the moment grabs me, if I'm honest. What's on the way? => film.coming_soon()
    My date cancelled but I've already done my hair, so I'm going anyway. What films are there? => cinema.whats_on()
    It's been a rotten week and I just want to sit in the dark for two hours. What's showing in Leicester? => cinema.whats_on(town="Leicester")
    Everybody at work keeps nearly spoiling Glass Tiger for me. When can I see it? => cinema.showtimes(film="Glass Tiger")
    My nephew is only nine and his mum's quite strict. What's the age rating on Dragon Post? => film.info(film="Dragon Post")
    Okay, we've all agreed at last. Buy 5 tickets and I'll get the money off the others later. => cinema.buy(seats=5)
    I've woken up with a streaming cold and don't want to sneeze on everyone, so please refund my seats. => cinema.refund()
    The queue at the counter was ridiculous last time. Can you order nachos ahead for me? => kiosk.order(item="nachos")
    I've been nearly every week since spring, I must be close to a free film. Check my balance. => club.points()
    My wife isn't convinced she'll like Low Tide, so put the preview on for her. => film.trailer(film="Low Tide")
  fragment: |
    Moonwake IMAX times => cinema.showtimes(film="Moonwake", format="IMAX")
    documentaries tomorrow => cinema.whats_on(genre="documentary", day="tomorrow")
    Red Harbour cast => film.info(film="Red Harbour")
  heard: |
    two tickets for iron meridian in eye max => cinema.buy(seats=2, film="iron meridian", format="IMAX")
    is there any uh sigh fi on => cinema.whats_on(genre="sci-fi")
    what times dragon post showing in three d => cinema.showtimes(film="dragon post", format="3D")
    order two medium cokes => kiosk.order(item="cola", qty=2, size="M")
  implied: |
    Buy seats for Low Tide as far from the screen as possible => cinema.buy(film="Low Tide", row="back")
    I'm deaf and need captions, when's Glass Tiger? => cinema.showtimes(subtitled=True, film="Glass Tiger")
  numbers: |
    a pair of seats in the middle for Night Orchard => cinema.buy(seats=2, row="middle", film="Night Orchard")
    half a dozen hot dogs => kiosk.order(item="hot dog", qty=6)
  time: |
    Book the 20:15 of The Salt Road on Wednesday => cinema.buy(time="20:15", film="The Salt Road", day="Wednesday")
    times for Paper Lanterns on New Year's Day => cinema.showtimes(film="Paper Lanterns", day="New Year's Day")
  several: |
    A small slushie and a large nachos => kiosk.order(item="slushie", size="S", qty=1); kiosk.order(item="nachos", size="L", qty=1)
    tell me what Copper Sky is about and when it's on => film.info(film="Copper Sky"); cinema.showtimes(film="Copper Sky")
    Refund Low Tide and get four for Moonwake => cinema.refund(film="Low Tide"); cinema.buy(seats=4, film="Moonwake")
    trailers for Hollow Crown and Bee Season => film.trailer(film="Hollow Crown"); film.trailer(film="Bee Season")
  correction: |
    buy Copper Sky in 2D, not 3D, it gives me a headache => cinema.buy(film="Copper Sky", format="2D")
  missing: |
    what are the screening times on Friday => cinema.showtimes(day="Friday", film=...) || Bee Season => cinema.showtimes(day="Friday", film="Bee Season")
    I want to pre-order a snack => kiosk.order(item=...)
  follow_up: |
    when's Hollow Crown on today => cinema.showtimes(film="Hollow Crown", day="today") || get two for the 6pm => cinema.buy(film="Hollow Crown", day="today", seats=2, time="6pm")
    any action films => cinema.whats_on(genre="action") || how about animation => cinema.whats_on(genre="animation")
  context: |
    who's in this @{film: Winter Ferry} => film.info(film="Winter Ferry")
  near_miss: |
    I'd rather stay in. Stream Glass Tiger on my TV. => none
    Get me two tickets for the Arsenal match => none
    can I hire a whole screen for my son's birthday party => none
    Order the Moonwake Blu-ray => none
    Is there somewhere for dinner near the cinema? => none
  off_topic: |
    set the thermostat to 19 => none
  absent: |
    order a pretzel => none
    any westerns showing? => none
  negated: |
    don't play the trailer, I want to go in blind => none
  mention: |
    I fell asleep halfway through Iron Meridian => none
  out_of_range: |
    buy 32 seats for Dragon Post => none
