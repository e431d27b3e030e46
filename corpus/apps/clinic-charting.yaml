language: en
tools:
  - name: RecordVitals
    description: Chart observations taken from a patient.
    parameters:
      mrn: &m {type: string, required: true, description: "Medical record number."}
      bp: {type: object, required: [systolic, diastolic], properties: {systolic: {type: integer}, diastolic: {type: integer}}}
      pulse: {type: integer}
      tempC: {type: number}
      spo2: {type: integer, minimum: 0, maximum: 100}
      respRate: {type: integer}
      weightKg: {type: number}
      painScore: {type: integer, minimum: 0, maximum: 10}
  - name: OrderLabs
    description: Request blood tests.
    parameters:
      mrn: *m
      tests: {type: array, required: true, items: {enum: [CBC, HbA1c, lipids, TSH, CRP, ferritin, INR]}}
      urgent: {type: boolean}
  - name: ViewResults
    description: Show lab results that have come back.
    parameters:
      mrn: *m
      since: {type: string, format: date}
  - name: DraftPrescription
    description: Prepare a prescription for the clinician to sign.
    parameters:
      mrn: *m
      drug: {type: string, required: true}
      doseMg: {type: number, required: true}
      timesDaily: {type: integer}
      days: {type: integer}
  - name: StopMedication
    description: Discontinue a current drug.
    parameters:
      mrn: *m
      drug: {type: string, required: true}
  - name: AddAllergies
    description: List substances the patient reacts to.
    parameters:
      mrn: *m
      substances: {type: array, items: {type: string}, required: true}
  - name: Refer
    description: Send the patient on to a specialist service.
    parameters:
      mrn: *m
      specialty: {enum: [cardiology, dermatology, neurology, orthopaedics, ophthalmology, physiotherapy], required: true}
      reason: {type: string}
  - name: BookReview
    description: Schedule a return visit.
    parameters:
      mrn: *m
      date: {type: string, format: date, required: true}
      clinician: {type: string}
  - name: CalcBMI
    description: Body mass index; nothing is charted.
    parameters:
      weightKg: {type: number, required: true}
      heightM: {type: number, required: true}
requests:
  plain: |
    Pulse 88, temp 37.9 for 440218 => RecordVitals(mrn="440218", pulse=88, tempC=37.9)
    patient H5531 is satting 94 with resps of 22 => RecordVitals(mrn="H5531", spo2=94, respRate=22)
    let's get a TSH on 71902 => OrderLabs(mrn="71902", tests=["TSH"])
    Are the bloods back for 30655? => ViewResults(mrn="30655")
    amoxicillin 500 mg three times a day for 7 days, MRN 88140 => DraftPrescription(mrn="88140", drug="amoxicillin", doseMg=500, timesDaily=3, days=7)
    script for 12077, bisoprolol 2.5 => DraftPrescription(mrn="12077", drug="bisoprolol", doseMg=2.5)
    take 56013 off simvastatin => StopMedication(mrn="56013", drug="simvastatin")
    K2290 is allergic to latex => AddAllergies(mrn="K2290", substances=["latex"])
    Refer 61448 to neurology for recurrent migraine => Refer(mrn="61448", specialty="neurology", reason="recurrent migraine")
    BMI at 1.68 m and 91 kg? => CalcBMI(weightKg=91, heightM=1.68)
    no more naproxen for 20984 => StopMedication(mrn="20984", drug="naproxen")
    chart 73.4 kilos against 9917 => RecordVitals(mrn="9917", weightKg=73.4)
    I'd like physio to see B7702 => Refer(mrn="B7702", specialty="physiotherapy")
  long: |
    The gentleman in room 2, record 45581, has had a dry cough ever since we started it 6 weeks ago. Let's discontinue the ramipril. => StopMedication(mrn="45581", drug="ramipril")
    Her daughter has rung twice already and I promised to call before 5. Can you open the lab results for 83306? => ViewResults(mrn="83306")
    I don't want this lost in the notes: 17724 came out in hives last year after penicillin. Put it on the allergy list. => AddAllergies(mrn="17724", substances=["penicillin"])
  fragment: |
    52210 pain 7 => RecordVitals(mrn="52210", painScore=7)
  heard: |
    whats the b m i for sixty four kilos one point seven metres => CalcBMI(weightKg=64, heightM=1.7)
    order a ferret in level for 3381 => OrderLabs(mrn="3381", tests=["ferritin"])
  implied: |
    90415 needs to see the eye people => Refer(mrn="90415", specialty="ophthalmology")
    INR on 26671, stat => OrderLabs(mrn="26671", tests=["INR"], urgent=True)
  numbers: |
    levothyroxine 75 micrograms once daily for 64002 => DraftPrescription(mrn="64002", drug="levothyroxine", doseMg=0.075, timesDaily=1)
    write up a gram of paracetamol every six hours for a fortnight, patient 7158 => DraftPrescription(mrn="7158", drug="paracetamol", doseMg=1000, timesDaily=4, days=14)
    baby N0412 weighs 3,650 g => RecordVitals(mrn="N0412", weightKg=3.65)
    body mass index, 183 cm, seventy nine and a half kg => CalcBMI(weightKg=79.5, heightM=1.83)
  time: |
    bring 38820 back on 9 February 2027 with Dr Banerjee => BookReview(mrn="38820", date="2027-02-09", clinician="Dr Banerjee")
    labs for 50173 since the first of July 2026 => ViewResults(mrn="50173", since="2026-07-01")
  list: |
    BP 142 over 91 for 11806 => RecordVitals(mrn="11806", bp={"systolic": 142, "diastolic": 91})
    obs on 67230: 118/74, heart rate 66, 36.6 degrees, sats 99 => RecordVitals(mrn="67230", bp={"systolic": 118, "diastolic": 74}, pulse=66, tempC=36.6, spo2=99)
    HbA1c, lipids and a CBC for 29954 => OrderLabs(mrn="29954", tests=["HbA1c", "lipids", "CBC"])
    urgent CRP and full blood count, D4418 => OrderLabs(mrn="D4418", tests=["CRP", "CBC"], urgent=True)
    80027 reacts to codeine, shellfish and iodine => AddAllergies(mrn="80027", substances=["codeine", "shellfish", "iodine"])
  several: |
    results for 1041, 1187 and 2263 => ViewResults(mrn="1041"); ViewResults(mrn="1187"); ViewResults(mrn="2263")
    switch 47719 from lisinopril to losartan 50 mg => StopMedication(mrn="47719", drug="lisinopril"); DraftPrescription(mrn="47719", drug="losartan", doseMg=50)
    I've just seen 35502. Her pulse is 112. Order a TSH, refer to cardiology for palpitations, and book her back on 14 January 2027. => RecordVitals(mrn="35502", pulse=112); OrderLabs(mrn="35502", tests=["TSH"]); Refer(mrn="35502", specialty="cardiology", reason="palpitations"); BookReview(mrn="35502", date="2027-01-14")
    stop ibuprofen and aspirin for 6630 => StopMedication(mrn="6630", drug="ibuprofen"); StopMedication(mrn="6630", drug="aspirin")
    temps: 701 is 38.2, 702 is 36.8 => RecordVitals(mrn="701", tempC=38.2); RecordVitals(mrn="702", tempC=36.8)
    send 59348 to both ortho and physio => Refer(mrn="59348", specialty="orthopaedics"); Refer(mrn="59348", specialty="physiotherapy")
    He's 1.76 m tall. What's his BMI now at 104 kg? What would it be at 88? => CalcBMI(weightKg=104, heightM=1.76); CalcBMI(weightKg=88, heightM=1.76)
    For 24816 draft metformin 500 twice daily and atorvastatin 20 once daily => DraftPrescription(mrn="24816", drug="metformin", doseMg=500, timesDaily=2); DraftPrescription(mrn="24816", drug="atorvastatin", doseMg=20, timesDaily=1)
    dressing reviews for 9034 on 2026-11-03 and 2026-11-10 => BookReview(mrn="9034", date="2026-11-03"); BookReview(mrn="9034", date="2026-11-10")
    Patient 72265 has a rash from the trimethoprim. Stop it today. Please record it as an allergy too. => StopMedication(mrn="72265", drug="trimethoprim"); AddAllergies(mrn="72265", substances=["trimethoprim"])
    INR for 4102 and lipids for 4119 => OrderLabs(mrn="4102", tests=["INR"]); OrderLabs(mrn="4119", tests=["lipids"])
    show me 15590's results and request a fresh ferritin => ViewResults(mrn="15590"); OrderLabs(mrn="15590", tests=["ferritin"])
  correction: |
    8846 pulse 96, no, 69 => RecordVitals(mrn="8846", pulse=69)
  missing: |
    prescribe sertraline for 33471 => DraftPrescription(mrn="33471", drug="sertraline", doseMg=...) || fifty => DraftPrescription(mrn="33471", drug="sertraline", doseMg=50)
    I need a dermatology referral => Refer(mrn=..., specialty="dermatology")
  follow_up: |
    lab results of 60708 => ViewResults(mrn="60708") || ok order an HbA1c for him => OrderLabs(mrn="60708", tests=["HbA1c"])
    BMI for 58 kg, 1.59 m => CalcBMI(weightKg=58, heightM=1.59) || height's actually 1.62 => CalcBMI(weightKg=58, heightM=1.62)
  context: |
    her oxygen is 97 @{open chart: 774105, room: 3} => RecordVitals(mrn="774105", spo2=97)
  near_miss: |
    what is 80027 allergic to => none
    cancel the review for 38820 => none
    does warfarin interact with cranberry juice => none
    write a sick note for 61448 => none
  off_topic: |
    top up my parking => none
  absent: |
    refer 20984 to urology => none
    order a troponin on 26671 => none
  negated: |
    don't stop 56013's metformin => none
  mention: |
    the locum ordered far too many tests last month => none
  out_of_range: |
    pain score 14 for 52210 => none
