language: en
tools:
  - name: dose_taken
    description: Record that a medicine was taken.
    parameters:
      medicine: {type: string}
      tablets: {type: number, minimum: 0.25, maximum: 10}
      time: {type: string}
  - name: dose_skipped
    description: Record that a dose was left out.
    parameters:
      medicine: {type: string}
      reason: {type: string}
  - name: dose_check
    description: Answer whether a medicine has been taken.
    parameters:
      medicine: {type: string}
      day: {type: string}
  - name: next_due
    description: Say what is to be taken next, and when.
    parameters:
      medicine: {type: string}
  - name: medicine_add
    description: Put a new medicine on the schedule.
    parameters:
      medicine: {type: string, required: true}
      strength:
        type: object
        properties:
          amount: {type: number}
          unit: {enum: [mg, mcg, ml, IU]}
        required: [amount, unit]
      times: {type: array, items: {type: string}, description: "Times of day, as said"}
      with_food: {type: boolean}
  - name: medicine_remove
    description: Take a medicine off the schedule for good.
    parameters:
      medicine: {type: string, required: true}
  - name: refill_request
    description: Ask a pharmacy for more.
    parameters:
      medicine: {type: string, required: true}
      pharmacy: {type: string}
      deliver: {type: boolean}
  - name: supply_left
    description: How many doses remain.
    parameters:
      medicine: {type: string}
requests:
  plain: |
    i've taken my metformin => dose_taken(medicine="metformin")
    i'm skipping the iron because of nausea => dose_skipped(medicine="iron", reason="nausea")
    did i have my statin yet => dose_check(medicine="statin")
    when's the next amoxicillin => next_due(medicine="amoxicillin")
    add folic acid to my medicines => medicine_add(medicine="folic acid")
    take prednisolone off my list => medicine_remove(medicine="prednisolone")
    Ask Boots for more levothyroxine. => refill_request(medicine="levothyroxine", pharmacy="Boots")
    How much warfarin have I got left? => supply_left(medicine="warfarin")
    i didn't take the furosemide mark it missed => dose_skipped(medicine="furosemide")
    Have a sertraline refill sent to the house => refill_request(medicine="sertraline", deliver=True)
    New medicine, naproxen, to be taken with meals. => medicine_add(medicine="naproxen", with_food=True)
    tick off the antihistamine => dose_taken(medicine="antihistamine")
  bare: |
    dosey what's due next => next_due()
    taken them => dose_taken()
    Skip this dose. => dose_skipped()
    am i running low on anything => supply_left()
  long: |
    the phone rang while i was at the cupboard and now i can't think whether i took the ramipril => dose_check(medicine="ramipril")
    the consultant says i'm finished with it at last so remove omeprazole => medicine_remove(medicine="omeprazole")
    We're away for three weeks from Monday and I'd hate to run short. Please reorder my insulin. => refill_request(medicine="insulin")
    I'm about to go out and wonder if I should bring it along. When is gabapentin due? => next_due(medicine="gabapentin")
    my back was playing up after the gardening so i had two ibuprofen => dose_taken(medicine="ibuprofen", tablets=2)
  fragment: |
    aspirin done => dose_taken(medicine="aspirin")
    refill ventolin => refill_request(medicine="ventolin")
    Lithium supply? => supply_left(medicine="Lithium")
  heard: |
    dosey um i taked the vitamin d => dose_taken(medicine="vitamin d")
    how many is left of the the codeine => supply_left(medicine="codeine")
    please new prescription of losartan from er walgreens => refill_request(medicine="losartan", pharmacy="walgreens")
    have i uh have i had my pills => dose_check()
    no more zinc in the schedule please => medicine_remove(medicine="zinc")
  implied: |
    more atenolol please i'll fetch it myself => refill_request(medicine="atenolol", deliver=False)
    add alendronate it has to be on an empty stomach => medicine_add(medicine="alendronate", with_food=False)
    Will the digoxin last me much longer? => supply_left(medicine="digoxin")
  numbers: |
    took half a zopiclone => dose_taken(medicine="zopiclone", tablets=0.5)
    one and a half tablets of propranolol taken => dose_taken(medicine="propranolol", tablets=1.5)
    Had a couple of paracetamol. => dose_taken(medicine="paracetamol", tablets=2)
  time: |
    i had the tramadol at ten to seven => dose_taken(medicine="tramadol", time="ten to seven")
    did i take everything last thursday => dose_check(day="last thursday")
    Was the methotrexate taken on 2 June? => dose_check(medicine="methotrexate", day="2 June")
  list: |
    add amlodipine five milligrams => medicine_add(medicine="amlodipine", strength={"amount": 5, "unit": "mg"})
    schedule penicillin for eight two and ten => medicine_add(medicine="penicillin", times=["eight", "two", "ten"])
    Start lactulose, 15 ml, at 9am and 9pm. => medicine_add(medicine="lactulose", strength={"amount": 15, "unit": "ml"}, times=["9am", "9pm"])
  several: |
    i took the calcium and the magnesium => dose_taken(medicine="calcium"); dose_taken(medicine="magnesium")
    had the bisoprolol but skipping the senna => dose_taken(medicine="bisoprolol"); dose_skipped(medicine="senna")
    Replace simvastatin with atorvastatin. => medicine_remove(medicine="simvastatin"); medicine_add(medicine="atorvastatin")
    count my apixaban and order more => supply_left(medicine="apixaban"); refill_request(medicine="apixaban")
  correction: |
    log the melatonin no sorry it was the biotin => dose_taken(medicine="biotin")
  missing: |
    i need a refill => refill_request(medicine=...) || my eye drops => refill_request(medicine="eye drops")
    The doctor's put me on something new, add it. => medicine_add(medicine=...)
  follow_up: |
    how many citalopram remain => supply_left(medicine="citalopram") || better order some => refill_request(medicine="citalopram")
    Did I take my thyroxine? => dose_check(medicine="thyroxine") || OK, I just have => dose_taken(medicine="thyroxine")
  context: |
    just swallowed it @{reminder_showing: Donepezil} => dose_taken(medicine="Donepezil")
  near_miss: |
    can i drink wine with these antibiotics => none
    what are the side effects of codeine => none
    Book me in with my GP. => none
    what time does the pharmacy shut => none
  off_topic: |
    dosey put the radio on => none
  negated: |
    don't reorder the naproxen => none
  mention: |
    my neighbour is on fourteen different tablets => none
  out_of_range: |
    put down fifty tablets of vitamin c => none
