language: en
tools:
  - name: provider_directory_search
    description: Use this to locate in-network doctors and other clinicians. Pass only the filters that the member states.
    parameters:
      specialty: {enum: &s [acupuncturist, allergist, audiologist, cardiologist, chiropractor, dentist, dermatologist, dietitian, endocrinologist, ENT, family doctor, gastroenterologist, geneticist, geriatrician, gynecologist, hematologist, hepatologist, immunologist, midwife, nephrologist, neurologist, neurosurgeon, obstetrician, occupational therapist, oncologist, ophthalmologist, optometrist, orthodontist, orthopedist, pain specialist, pediatrician, physical therapist, plastic surgeon, podiatrist, psychiatrist, psychologist, pulmonologist, radiologist, rheumatologist, sleep specialist, speech therapist, urologist]}
      city: {type: string}
      language: {type: string}
      within_miles: {type: integer, minimum: 1, maximum: 100}
      accepting_new_patients: {type: boolean}
      telehealth: {type: boolean}
  - name: coverage_check
    description: Use this to tell whether the plan pays for a treatment or drug.
    parameters:
      treatment: {type: string, required: true}
  - name: deductible_progress
    description: Use this to show how much of the deductible has been met.
    parameters:
      scope: {enum: [individual, family]}
  - name: claims_list
    description: Use this to review claims that are already filed.
    parameters:
      status: {enum: [paid, pending, denied]}
      from_date: {type: string}
      to_date: {type: string}
  - name: claims_submit
    description: Use this to ask for reimbursement of a cost that the member paid.
    parameters:
      provider_name: {type: string}
      amount_usd: {type: number}
      service_date: {type: string}
  - name: claims_appeal
    description: Use this to dispute a denied claim.
    parameters:
      claim_id: {type: string}
  - name: id_card_request
    description: Use this to issue a member ID card.
    parameters:
      form: {enum: [digital, plastic]}
      member_name: {type: string}
  - name: dependent_add
    description: Use this to put a family member on the plan.
    parameters:
      dependent:
        type: object
        properties: {name: {type: string}, relation: {enum: [spouse, child]}}
      effective_date: {type: string}
  - name: referral_request
    description: Use this to request authorization to see a specialist.
    parameters:
      specialty: {enum: *s, required: true}
requests:
  plain: |
    Find a rheumatologist in Dayton => provider_directory_search(specialty="rheumatologist", city="Dayton")
    Are hearing aids covered? => coverage_check(treatment="hearing aids")
    where are we on the family deductible => deductible_progress(scope="family")
    Show claims that are still pending. => claims_list(status="pending")
    reimburse me $185 for Lakeview Urgent Care => claims_submit(provider_name="Lakeview Urgent Care", amount_usd=185)
    I don't agree with the denial on C-77310, fight it => claims_appeal(claim_id="C-77310")
    I need an ID card for Marcus => id_card_request(member_name="Marcus")
    get me a referral to a neurologist => referral_request(specialty="neurologist")
    any doctors who speak Korean => provider_directory_search(language="Korean")
    a family doctor who's taking new patients => provider_directory_search(specialty="family doctor", accepting_new_patients=True)
    does my plan pay for Ozempic => coverage_check(treatment="Ozempic")
  bare: |
    Have I hit my deductible? => deductible_progress()
    Let me look over my claims => claims_list()
    I'd like to get reimbursed => claims_submit()
    I want to file an appeal. => claims_appeal()
    can you issue me a new insurance card => id_card_request()
    I have to add somebody to my plan => dependent_add()
    Who's in my network? => provider_directory_search()
  long: |
    We relocated for my husband's job and I'm starting from scratch. Which providers are there in Omaha? => provider_directory_search(city="Omaha")
    My knee's been clicking since the marathon and I can't ignore it. Look for a physical therapist. => provider_directory_search(specialty="physical therapist")
    We've been trying for two years and are weighing our options. Would IVF be paid for? => coverage_check(treatment="IVF")
    I'm deciding whether to have the surgery this year or next. How much deductible do I have left? => deductible_progress()
    The hospital says you never paid and they're threatening collections. Pull up my claims. => claims_list()
    They made me pay up front since their system was down. I want that 240 back. => claims_submit(amount_usd=240)
    My doctor said it was necessary and you still turned it down. I'm contesting that. => claims_appeal()
    My wallet went through the washer, so please mail me a plastic card. => id_card_request(form="plastic")
    We got married last month! Please put my wife Anjali on the plan. => dependent_add(dependent={"name": "Anjali", "relation": "spouse"})
    Their office won't schedule me without your say-so. I need authorization for a urologist. => referral_request(specialty="urologist")
  fragment: |
    chiropractors Tulsa => provider_directory_search(specialty="chiropractor", city="Tulsa")
    denied claims => claims_list(status="denied")
  heard: |
    find an e n t within fifteen miles => provider_directory_search(specialty="ENT", within_miles=15)
    i need a um die a tishan => provider_directory_search(specialty="dietitian")
    is uh laser eye surgery covered => coverage_check(treatment="laser eye surgery")
    referral for a gastro enterologist please => referral_request(specialty="gastroenterologist")
  implied: |
    Find me a skin doctor I can see over video => provider_directory_search(specialty="dermatologist", telehealth=True)
    I need a referral to a kidney specialist => referral_request(specialty="nephrologist")
    who can put braces on my teenager => provider_directory_search(specialty="orthodontist")
    I'd like my ID card on my phone => id_card_request(form="digital")
    look up a foot doctor => provider_directory_search(specialty="podiatrist")
  numbers: |
    file a claim for ninety-two dollars and forty cents => claims_submit(amount_usd=92.4)
  time: |
    claims between March 1 and June 30 => claims_list(from_date="March 1", to_date="June 30")
    Submit my visit to Dr. Feld on October 9th for reimbursement => claims_submit(provider_name="Dr. Feld", service_date="October 9th")
  list: |
    add my son Tobias effective January 1 => dependent_add(dependent={"name": "Tobias", "relation": "child"}, effective_date="January 1")
  several: |
    Find an allergist and request the referral for one => provider_directory_search(specialty="allergist"); referral_request(specialty="allergist")
    are crowns covered, and what about dentures => coverage_check(treatment="crowns"); coverage_check(treatment="dentures")
    send ID cards for Lena and Hugo => id_card_request(member_name="Lena"); id_card_request(member_name="Hugo")
  correction: |
    search for a psychologist, no, I mean a psychiatrist => provider_directory_search(specialty="psychiatrist")
  missing: |
    I need a referral => referral_request(specialty=...) || the heart doctor => referral_request(specialty="cardiologist")
    can you check if something's covered => coverage_check(treatment=...)
  follow_up: |
    midwives near Eugene => provider_directory_search(specialty="midwife", city="Eugene") || Spanish speaking => provider_directory_search(specialty="midwife", city="Eugene", language="Spanish")
  context: |
    appeal this @{claim_id: C-10554} => claims_appeal(claim_id="C-10554")
  near_miss: |
    Take my ex-husband off the plan => none
    I want to pay this month's premium. => none
    get me a life insurance quote => none
    Show me my lab results => none
  off_topic: |
    best way to patch drywall => none
  absent: |
    find a homeopath in Dayton => none
    I need a referral to a hypnotherapist => none
  negated: |
    Don't file that claim, the clinic already did => none
  mention: |
    my niece is training to be a radiologist => none
  out_of_range: |
    oncologists within 800 miles => none
