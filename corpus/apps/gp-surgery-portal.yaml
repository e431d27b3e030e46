language: en
tools:
  - name: BookAppointment
    description: Books a consultation at the surgery.
    parameters:
      clinician: {type: string, description: "A named doctor or nurse, if the patient asks for one"}
      reason: {type: string, description: "The complaint in the patient's words"}
      date: {type: string}
      time: {type: string}
      mode: {enum: [in person, phone, video]}
      urgent: {type: boolean}
  - name: CancelAppointment
    description: Cancels a booked consultation.
    parameters:
      date: {type: string}
  - name: ListAppointments
    description: Shows the consultations that the patient has booked.
    parameters: {}
  - name: OrderRepeat
    description: Requests a repeat prescription.
    parameters:
      medicines: {type: array, items: {type: string}}
      pharmacy: {type: string}
  - name: GetResults
    description: Shows test results.
    parameters:
      test: {enum: [blood, urine, x-ray, smear, ECG]}
  - name: RequestFitNote
    description: Asks for a sick note for an employer.
    parameters:
      days: {type: integer, minimum: 1, maximum: 90}
      startDate: {type: string}
  - name: BookVaccine
    description: Reserves a place at a vaccination clinic.
    parameters:
      vaccine: {enum: [flu, covid, shingles, tetanus, MMR]}
      date: {type: string}
  - name: UpdateContact
    description: Changes the contact details on the patient's record.
    parameters:
      phone: {type: string}
      email: {type: string}
      address: {type: string}
  - name: OpeningHours
    description: When the surgery is open.
    parameters:
      day: {type: string}
requests:
  plain: |
    Can I see Dr Banerjee? => BookAppointment(clinician="Dr Banerjee")
    I need someone to look at my swollen ankle => BookAppointment(reason="swollen ankle")
    I can't make Tuesday, cancel it => CancelAppointment(date="Tuesday")
    I've no levothyroxine left, order more => OrderRepeat(medicines=["levothyroxine"])
    Are my bloods back? => GetResults(test="blood")
    sign me off work for 10 days => RequestFitNote(days=10)
    Put me down for the shingles jab. => BookVaccine(vaccine="shingles")
    my new number is 07700 900412 => UpdateContact(phone="07700 900412")
    are you open on Good Friday => OpeningHours(day="Good Friday")
    Send my repeat to Rowlands this time => OrderRepeat(pharmacy="Rowlands")
  bare: |
    I would like to see a doctor. => BookAppointment()
    When am I due in? => ListAppointments()
    I need my usual prescription again => OrderRepeat()
    have my results come through => GetResults()
    Work wants a sick note from me. => RequestFitNote()
    I have to call off my appointment => CancelAppointment()
    Can I come in and get vaccinated? => BookVaccine()
    my details need updating => UpdateContact()
  long: |
    I've put it off for ages and my wife has had enough. Please get me an appointment about my snoring. => BookAppointment(reason="snoring")
    It seems to have cleared up by itself and I don't want to waste anyone's time, so cancel my appointment. => CancelAppointment()
    I wrote it on an envelope which has since been recycled. What appointments do I have? => ListAppointments()
    We're off to Lagos for a month and I'd hate to run out. Could I order my ramipril? => OrderRepeat(medicines=["ramipril"])
    They did my chest at the hospital a fortnight ago and I've been fretting. Is the x-ray result there? => GetResults(test="x-ray")
    I still can't lift anything and my manager is being difficult. Could the doctor write me a note? => RequestFitNote()
    I was flat on my back all last winter and never again, so book me the flu one. => BookVaccine(vaccine="flu")
    Your letters keep going to my old flat. I live at 17 Marlowe Close now. => UpdateContact(address="17 Marlowe Close")
    I have a form to drop off and would rather not find the door locked. What are your hours? => OpeningHours()
    I don't have a car at the minute, so a telephone consultation would be ideal if you can fit me in. => BookAppointment(mode="phone")
  fragment: |
    smear result => GetResults(test="smear")
    video appointment tomorrow => BookAppointment(mode="video", date="tomorrow")
  heard: |
    book me a flew jab for saturday => BookVaccine(vaccine="flu", date="saturday")
    is my e c g back yet => GetResults(test="ECG")
    erm can i get in with nurse okafor at ten fifteen => BookAppointment(clinician="nurse okafor", time="ten fifteen")
    what time do you shut on uh monday => OpeningHours(day="monday")
  implied: |
    I need to be seen face to face and it really can't wait => BookAppointment(mode="in person", urgent=True)
    I never had the measles, mumps and rubella one, book it => BookVaccine(vaccine="MMR")
  numbers: |
    a fit note covering three weeks please => RequestFitNote(days=21)
  time: |
    Dr Novak on 12 February at 3.40 if possible => BookAppointment(clinician="Dr Novak", date="12 February", time="3.40")
    I need a sick note starting last Thursday => RequestFitNote(startDate="last Thursday")
  list: |
    reorder metformin, atorvastatin and aspirin => OrderRepeat(medicines=["metformin", "atorvastatin", "aspirin"])
  several: |
    Show the blood and the urine results => GetResults(test="blood"); GetResults(test="urine")
    cancel Wednesday and book me a new appointment on Friday => CancelAppointment(date="Wednesday"); BookAppointment(date="Friday")
    change my email to ife@example.org and list what I have booked => UpdateContact(email="ife@example.org"); ListAppointments()
  correction: |
    book the covid vaccine, no hang on, tetanus => BookVaccine(vaccine="tetanus")
  follow_up: |
    I'd like an appointment about a rash => BookAppointment(reason="rash") || by video if I can => BookAppointment(reason="rash", mode="video")
    open Saturday? => OpeningHours(day="Saturday") || Sunday? => OpeningHours(day="Sunday")
  context: |
    more of this please @{medicine: sertraline} => OrderRepeat(medicines=["sertraline"])
    show my results @{screen: home} => GetResults()
  near_miss: |
    Can you find me an NHS dentist taking new patients? => none
    What are the side effects of ramipril => none
    I want to transfer to a different surgery. => none
    order me a taxi to my appointment => none
  off_topic: |
    who won the snooker => none
  absent: |
    Book a yellow fever vaccination => none
    show my MRI result => none
  negated: |
    please don't cancel Monday's appointment => none
  mention: |
    Dr Banerjee delivered both my children, you know. => none
  out_of_range: |
    I want a sick note for 200 days => none
