language: en
tools:
  - name: rx_refill
    description: Request another fill of a prescription.
    parameters:
      drug: {type: string}
      patient: {type: string, description: "Only when it is for someone else"}
      supply_days: {enum: ["30", "60", "90"]}
      deliver: {type: boolean, description: "true for home delivery, false for pickup"}
  - name: rx_ready
    description: Check whether a prescription can be picked up yet.
    parameters:
      drug: {type: string}
  - name: rx_transfer
    description: Move a prescription between pharmacies.
    parameters:
      drug: {type: string}
      from_pharmacy: {type: string}
      to_pharmacy: {type: string}
  - name: rx_price
    description: Cost of a medication.
    parameters:
      drug: {type: string, required: true}
      generic: {type: boolean}
      strength_mg: {type: number}
  - name: store_locator
    description: Find our pharmacies.
    parameters:
      zip_or_city: {type: string}
      services: {type: array, items: {enum: [drive-thru, 24 hours, clinic, photo]}}
  - name: pharmacist_callback
    description: Have a pharmacist phone the customer.
    parameters:
      time: {type: string}
      language: {type: string}
  - name: dose_reminder_add
    description: Set a daily prompt to take a medicine.
    parameters:
      drug: {type: string, required: true}
      times: {type: array, items: {type: string}}
      for_days: {type: integer, minimum: 1, maximum: 90}
  - name: dose_reminder_stop
    description: End the prompts for a medicine.
    parameters:
      drug: {type: string, required: true}
requests:
  plain: |
    Refill my lisinopril => rx_refill(drug="lisinopril")
    is the amoxicillin ready => rx_ready(drug="amoxicillin")
    Move my prescriptions over from Rite Aid. => rx_transfer(from_pharmacy="Rite Aid")
    what does Eliquis run => rx_price(drug="Eliquis")
    Do you have a store in Yonkers? => store_locator(zip_or_city="Yonkers")
    I want pharmacist call me in Mandarin => pharmacist_callback(language="Mandarin")
    don't let me forget my iron at 8am each day => dose_reminder_add(drug="iron", times=["8am"])
    quit reminding me about prednisone => dose_reminder_stop(drug="prednisone")
    Harold needs more warfarin => rx_refill(drug="warfarin", patient="Harold")
    send my Synthroid from Elm Street to Harbor Plaza => rx_transfer(drug="Synthroid", from_pharmacy="Elm Street", to_pharmacy="Harbor Plaza")
    a 60 day refill of losartan => rx_refill(drug="losartan", supply_days="60")
  bare: |
    I need a refill. => rx_refill()
    Can I come get my prescription yet? => rx_ready()
    I'd like to switch pharmacies => rx_transfer()
    Where's one of your drugstores? => store_locator()
    Could a pharmacist give me a ring? => pharmacist_callback()
    my pills are running low, order more => rx_refill()
    is my order filled => rx_ready()
    help me find a pharmacy => store_locator()
  long: |
    Pollen season has hit and I'm down to the last few puffs. Can you refill the albuterol? => rx_refill(drug="albuterol")
    The doctor said she sent it over this morning and I don't want to stand in line for nothing. Is it done? => rx_ready()
    We're spending the winter down south, so please move everything to Gulf Breeze Drugs. => rx_transfer(to_pharmacy="Gulf Breeze Drugs")
    I'm between jobs and have no insurance right now. How much would Lexapro be? => rx_price(drug="Lexapro")
    I'm in Scranton for a conference and left my bag at home. Where's your location here? => store_locator(zip_or_city="Scranton")
    These tablets are a different color than usual and it has me nervous. Please have the pharmacist call. => pharmacist_callback()
    I keep skipping it and my doctor gave me a talking-to. Set a reminder for metformin. => dose_reminder_add(drug="metformin")
    I finished the course and feel great, so the doxycycline alerts can go. => dose_reminder_stop(drug="doxycycline")
    I look after my neighbor's medicines since her stroke. Put in a refill for Edith Marsh. => rx_refill(patient="Edith Marsh")
    I'm teaching all morning and can't pick up, so have the pharmacist phone at 3:30. => pharmacist_callback(time="3:30")
  fragment: |
    gabapentin refill => rx_refill(drug="gabapentin")
    stores 60614 => store_locator(zip_or_city="60614")
  heard: |
    price on uh omeprazole twenty milligrams => rx_price(drug="omeprazole", strength_mg=20)
    any with a drive through in um mesa => store_locator(zip_or_city="mesa", services=["drive-thru"])
    is my insulin like ready yet => rx_ready(drug="insulin")
    ninety day supply of of crestor => rx_refill(drug="crestor", supply_days="90")
  implied: |
    refill my Xarelto and bring it to the house => rx_refill(drug="Xarelto", deliver=True)
    what's the no-name version of Lipitor cost => rx_price(drug="Lipitor", generic=True)
    I need a branch that never closes => store_locator(services=["24 hours"])
    Order a refill, I'll come in for it => rx_refill(deliver=False)
  numbers: |
    remind me to take penicillin daily for two weeks => dose_reminder_add(drug="penicillin", for_days=14)
    cost of half a gram of naproxen => rx_price(drug="naproxen", strength_mg=500)
  time: |
    get a pharmacist to call at ten to five => pharmacist_callback(time="ten to five")
  list: |
    Prompt me for Keflex at 7am, 3pm and 11pm => dose_reminder_add(drug="Keflex", times=["7am", "3pm", "11pm"])
    which stores have both a clinic and photo => store_locator(services=["clinic", "photo"])
  several: |
    refill Zoloft and Flonase => rx_refill(drug="Zoloft"); rx_refill(drug="Flonase")
    Stop the aspirin reminder and start one for Plavix => dose_reminder_stop(drug="aspirin"); dose_reminder_add(drug="Plavix")
    see if my Ventolin is ready and what it costs => rx_ready(drug="Ventolin"); rx_price(drug="Ventolin")
  correction: |
    refill for 30 days, no wait, 90 => rx_refill(supply_days="90")
  missing: |
    how much will my medicine cost => rx_price(drug=...) || Jardiance => rx_price(drug="Jardiance")
    set up a pill reminder for noon => dose_reminder_add(drug=..., times=["noon"])
  follow_up: |
    how much is Concerta => rx_price(drug="Concerta") || and the generic? => rx_price(drug="Concerta", generic=True)
  context: |
    get me more of these @{drug: amlodipine} => rx_refill(drug="amlodipine")
  near_miss: |
    Schedule my flu shot => none
    I need to order new contact lenses. => none
    print my vacation photos => none
    remind me to water the ferns => none
  off_topic: |
    when's the next bus downtown => none
  absent: |
    give me a 180 day supply of losartan => none
  negated: |
    Don't refill the oxycodone => none
  mention: |
    Grandpa took nine pills a day and lived to 97 => none
  out_of_range: |
    remind me about vitamin D for 400 days => none
