language: en
tools:
  - name: Rent_Pay
    description: Pay rent.
    parameters:
      Amount: {type: number}
      Method: {enum: [bank, card]}
  - name: Rent_Due
    description: Amount owing and due date.
    parameters: {}
  - name: Autopay_On
    description: Start automatic rent payments.
    parameters:
      DayOfMonth: {type: integer, minimum: 1, maximum: 5}
  - name: Autopay_Off
    description: Stop automatic rent payments.
    parameters: {}
  - name: Repair_New
    description: File a maintenance request.
    parameters:
      Category: {enum: &c [plumbing, heating, electrical, appliance, pests]}
      Room: {enum: [kitchen, bathroom, bedroom, living room]}
      MayEnter: {type: boolean, description: "Staff may let themselves in."}
      PreferredDay: {type: string}
  - name: Repair_Status
    description: Progress of maintenance requests.
    parameters:
      Category: {enum: *c}
  - name: Amenity_Reserve
    description: Book a shared space.
    parameters:
      Amenity: {enum: [roof deck, party room, freight elevator, guest suite], required: true}
      Date: {type: string}
      Start: {type: string}
      End: {type: string}
  - name: Visitor_Register
    description: Give the front desk names of expected guests.
    parameters:
      Names: {type: array, items: {type: string}}
      Date: {type: string}
      NeedsParking: {type: boolean}
  - name: Lease_Renew
    description: Extend the lease.
    parameters:
      Months: {enum: ["6", "12", "18", "24"]}
  - name: Lease_GiveNotice
    description: Declare that you are moving out.
    parameters:
      MoveOut: {type: string}
  - name: Mailroom_Check
    description: Packages waiting downstairs.
    parameters: {}
requests:
  plain: |
    Pay 1450 rent from my bank => Rent_Pay(Amount=1450, Method="bank")
    take the rent automatically on the 2nd => Autopay_On(DayOfMonth=2)
    I don't want autopay anymore => Autopay_Off()
    I've got a plumbing problem in the kitchen. => Repair_New(Category="plumbing", Room="kitchen")
    what's happening with my heating ticket => Repair_Status(Category="heating")
    Can I have the roof deck on Saturday? => Amenity_Reserve(Amenity="roof deck", Date="Saturday")
    tell the desk to expect Ximena Ruiz => Visitor_Register(Names=["Ximena Ruiz"])
    renew for 18 months => Lease_Renew(Months="18")
    We'll be moving out on August 31. => Lease_GiveNotice(MoveOut="August 31")
    when's rent due => Rent_Due()
    did a box come for me => Mailroom_Check()
  bare: |
    I'd like to pay my rent. => Rent_Pay()
    Something in my apartment needs fixing => Repair_New()
    Any update from maintenance? => Repair_Status()
    I need to put a guest on the list => Visitor_Register()
    I want to extend my lease. => Lease_Renew()
    I'm giving my notice => Lease_GiveNotice()
    sign me up for autopay => Autopay_On()
    Am I behind on anything? => Rent_Due()
  long: |
    Sorry it's a day late, my paycheck was held up. Go ahead and put the rent on my card. => Rent_Pay(Method="card")
    My roommate says she sent her half but I'm not sure. What's still owing? => Rent_Due()
    I've been hit with two late fees this year out of pure forgetfulness. Make it pay itself each month. => Autopay_On()
    I'm switching banks and don't want anything bouncing, so shut off the automatic payments. => Autopay_Off()
    I came home to warm milk and melted ice cream. The fridge has quit, please send someone. => Repair_New(Category="appliance")
    I reported it over a week ago and have heard nothing at all. Is anyone working on my request? => Repair_Status()
    We bought a sectional that will never go up the stairs. I need to book the freight elevator. => Amenity_Reserve(Amenity="freight elevator")
    Last time security kept him in the lobby for an hour. Please let them know Viktor is visiting. => Visitor_Register(Names=["Viktor"])
    We looked around and honestly nothing beats this place. We'd like to stay on. => Lease_Renew()
    I've taken a job in Denver, so sadly I'll be leaving the building. => Lease_GiveNotice()
    The tracking says delivered but there's nothing at my door. Is it down in the mailroom? => Mailroom_Check()
  fragment: |
    party room Friday => Amenity_Reserve(Amenity="party room", Date="Friday")
    packages? => Mailroom_Check()
  heard: |
    book the guest sweet for um next weekend => Amenity_Reserve(Amenity="guest suite", Date="next weekend")
    pay seven hundred twenty five toward rent => Rent_Pay(Amount=725)
    uh electrical issue in the bed room => Repair_New(Category="electrical", Room="bedroom")
    turn auto pay uh off => Autopay_Off()
  implied: |
    I keep seeing cockroaches => Repair_New(Category="pests")
    The radiators are stone cold, use your key if I'm out => Repair_New(Category="heating", MayEnter=True)
    Register Dolores as a visitor, she'll need somewhere for her car => Visitor_Register(Names=["Dolores"], NeedsParking=True)
    send maintenance but they can't come in unless I'm home => Repair_New(MayEnter=False)
  numbers: |
    sign me on for another year => Lease_Renew(Months="12")
  time: |
    reserve the party room May 17 from 6pm to 10:30pm => Amenity_Reserve(Amenity="party room", Date="May 17", Start="6pm", End="10:30pm")
    could a repair person come Wednesday => Repair_New(PreferredDay="Wednesday")
  list: |
    Guests tonight are Ahmed, Joy and Pilar => Visitor_Register(Names=["Ahmed", "Joy", "Pilar"], Date="tonight")
  several: |
    pay the rent and switch autopay on => Rent_Pay(); Autopay_On()
    Give notice for June 30 and book the freight elevator that day => Lease_GiveNotice(MoveOut="June 30"); Amenity_Reserve(Amenity="freight elevator", Date="June 30")
    what do I owe and are there any parcels => Rent_Due(); Mailroom_Check()
  correction: |
    renew for 24 months, hmm, no, just 6 => Lease_Renew(Months="6")
  missing: |
    I'd like to reserve a shared space Sunday => Amenity_Reserve(Amenity=..., Date="Sunday") || the roof => Amenity_Reserve(Amenity="roof deck", Date="Sunday")
  follow_up: |
    status of my plumbing request => Repair_Status(Category="plumbing") || and the pest one => Repair_Status(Category="pests")
  context: |
    book it for tomorrow @{amenity: party room} => Amenity_Reserve(Amenity="party room", Date="tomorrow")
  near_miss: |
    Are there any bigger units available in the building? => none
    I want to buy renters insurance => none
    Am I allowed to sublet? => none
    cancel my roof deck reservation => none
  off_topic: |
    who directed Vertigo => none
  absent: |
    Reserve the tennis court => none
    renew my lease for 9 months => none
  negated: |
    don't send maintenance, I fixed it => none
  mention: |
    my last landlord never repaired a thing => none
  out_of_range: |
    start autopay on the 20th of each month => none
