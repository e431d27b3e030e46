language: en
closing: true
tools:
  - name: browseOutings
    description: See coach day trips on offer.
    parameters:
      leaving: {type: string, description: Town the coach leaves}
      visiting: &v {type: string, description: Place visited}
      interest: {enum: [gardens, history, seaside, shopping]}
      step_free: {type: boolean, description: No stairs involved}
  - name: bookOuting
    description: Reserve seats on a day trip.
    parameters:
      visiting: *v
      date: &d {type: string, description: Which day}
      seats: {type: integer, description: Number of seats}
      lunch: {type: boolean, description: Lunch included}
  - name: requestLift
    description: Ask for a volunteer driver.
    parameters:
      from: {type: string, description: Collection point}
      to: {type: string, description: Where to go}
      date: *d
      time: &t {type: string, description: Time of day}
  - name: offerLift
    description: Volunteer to drive others.
    parameters:
      to: {type: string, description: Where you are driving}
      date: *d
      spare_seats: {type: integer, description: Places in your car}
  - name: findPractitioner
    description: Search health practitioners.
    parameters:
      field: {enum: [chiropodist, optician, audiologist, physiotherapist]}
      town: {type: string, description: Where to look}
      home_visit: {type: boolean, description: Comes to the house}
  - name: bookPractitioner
    description: Make an appointment.
    parameters:
      name: {type: string, description: Practitioner or practice}
      date: *d
      time: *t
  - name: searchLibrary
    description: Search the library catalogue.
    parameters:
      title: &b {type: string, description: Title of the book}
      author: {type: string, description: Who wrote it}
      subject: {type: string, description: What it is about}
      format: {enum: [large print, audio, paperback]}
  - name: renewLoan
    description: Keep a library book longer.
    parameters:
      title: *b
      weeks: {type: integer, description: Extra weeks}
  - name: orderMeals
    description: Have cooked meals delivered.
    parameters:
      dish: {type: string}
      portions: {type: integer, description: People eating}
      date: *d
      frozen: {type: boolean, description: Deliver frozen}
requests:
  plain: |
    Which day trips pick up in Louth? => browseOutings(leaving="Louth")
    Is there an excursion to Belton House that sets out from Sleaford? => browseOutings(leaving="Sleaford", visiting="Belton House")
    Kindly reserve the Sandringham trip. => bookOuting(visiting="Sandringham")
    Might someone run me to the post office? => requestLift(to="post office")
    I want bringing back to Larch Close when I'm finished at County Hospital. => requestLift(from="County Hospital", to="Larch Close")
    I'm happy to run people to the garden centre. => offerLift(to="garden centre")
    Arrange for me to see Mr Adeyemi. => bookPractitioner(name="Mr Adeyemi")
    Has the library anything by Barbara Pym? => searchLibrary(author="Barbara Pym")
    Has the library a book about Barbara Hepworth? => searchLibrary(subject="Barbara Hepworth")
    See whether they stock A Month in the Country. => searchLibrary(title="A Month in the Country")
    Have some fish pie sent round. => orderMeals(dish="fish pie")
  bare: |
    I should like to know what outings are planned. => browseOutings()
    Would one of the volunteers be able to drive me? => requestLift()
    Do put me down as a driver. => offerLift()
    My library book wants renewing. => renewLoan()
    I'd be glad of the meal delivery. => orderMeals()
  long: |
    Good morning. I have been indoors far too much since Easter. What coach trips go to Stamford? => browseOutings(visiting="Stamford")
    I read about the Whitby outing in your leaflet. My mind is made up. Three seats, please. => bookOuting(visiting="Whitby", seats=3)
    The optician's appointment is already made. My trouble is getting there. Could I have a driver on Tuesday? => requestLift(date="Tuesday")
    My car sits idle most of the week. It seems a waste. I could take four passengers if anyone needs driving. => offerLift(spare_seats=4)
    My old physio has retired to Spain. I must find another. I live in Horncastle. => findPractitioner(field="physiotherapist", town="Horncastle")
    I am only halfway through Middlemarch. It is rather long. May I hang on to it? => renewLoan(title="Middlemarch")
    The cooker has packed up and the man can't come yet. Please send a meal tomorrow. Thank you so much. => orderMeals(date="tomorrow")
  implied: |
    Book Edith and myself on the trip to Lincoln. => bookOuting(visiting="Lincoln", seats=2)
    Reserve the Cromer coach; we'll bring sandwiches, so no lunch. => bookOuting(visiting="Cromer", lunch=False)
    Any outings with sand and a pier? => browseOutings(interest="seaside")
    I can't manage stairs, so which trips would do for me? => browseOutings(step_free=True)
    Who could see to my corns and toenails? => findPractitioner(field="chiropodist")
    Find someone who'll test my hearing in my own home. => findPractitioner(field="audiologist", home_visit=True)
    Look for an Ellis Peters that I can listen to. => searchLibrary(author="Ellis Peters", format="audio")
    Library books on beekeeping with nice big lettering, please. => searchLibrary(subject="beekeeping", format="large print")
    Send lamb hotpot, only for myself. => orderMeals(dish="lamb hotpot", portions=1)
  time: |
    I'd like Wold Footcare at twenty to eleven, if you'd book it. => bookPractitioner(name="Wold Footcare", time="twenty to eleven")
    The 6th of October would suit for my appointment with Dr May; do book it. => bookPractitioner(name="Dr May", date="The 6th of October")
    Ask a driver to call for me at Chapel Row at 9.45 on Sunday. => requestLift(from="Chapel Row", date="Sunday", time="9.45")
  numbers: |
    Extend Cold Comfort Farm by a fortnight. => renewLoan(title="Cold Comfort Farm", weeks=2)
    Half a dozen portions of cauliflower cheese, frozen. => orderMeals(dish="cauliflower cheese", portions=6, frozen=True)
  heard: |
    hello yes is there an optician in er market rasen => findPractitioner(field="optician", town="market rasen")
    now then i can give lifts on friday if that helps => offerLift(date="friday")
    oh erm trips to castles and old battlefields and that => browseOutings(interest="history")
  several: |
    I need driving from Ash Court to the bowls club on Monday, and back again on Tuesday. => requestLift(from="Ash Court", to="bowls club", date="Monday"); requestLift(from="bowls club", to="Ash Court", date="Tuesday")
    Renew Rebecca, Persuasion and Kidnapped. => renewLoan(title="Rebecca"); renewLoan(title="Persuasion"); renewLoan(title="Kidnapped")
    Go through each sort of outing, leaving aside the shopping ones. => browseOutings(interest="gardens"); browseOutings(interest="history"); browseOutings(interest="seaside")
    Book Mrs Quill for Thursday, order some kedgeree, and look for books on canals. => bookPractitioner(name="Mrs Quill", date="Thursday"); orderMeals(dish="kedgeree"); searchLibrary(subject="canals")
  correction: |
    I don't need a lift to the market, I'm offering one. => offerLift(to="market")
    Two seats for Ely, or rather five, as the Hendersons are coming. => bookOuting(visiting="Ely", seats=5)
    Order liver and onions. On second thoughts, beef stew. => orderMeals(dish="beef stew")
  near_miss: |
    Might someone come and mow the lawn on Tuesday? => none
    Have some coal sent round. => none
    My bus pass wants renewing. => none
    Has the television anything with Judi Dench tonight? => none
    I must update my will. I live in Horncastle. Find me a solicitor. => none
    Book Edith and myself a fortnight in a Madeira hotel. => none
  absent: |
    Is there an acupuncturist in Louth? => none
  negated: |
    Please don't send any meals while I'm at my daughter's. => none
    There's no call to renew Rebecca, I've finished it. => none
  mention: |
    Edith thoroughly enjoyed the Whitby outing. => none
    I drove for the volunteers until my eyes went. => none
