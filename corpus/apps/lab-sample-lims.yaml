language: en
tools:
  - name: sample.register
    description: Accession a newly arrived specimen.
    parameters:
      barcode: &b {type: string, required: true}
      matrix: {enum: [serum, plasma, urine, tissue, soil, water], required: true}
      volume_ul: {type: number, description: "Microlitres."}
      collected: {type: string, format: date}
  - name: sample.locate
    description: Find where a specimen is kept.
    parameters:
      barcode: *b
  - name: sample.store
    description: Assign a specimen to a freezer position.
    parameters:
      barcode: *b
      slot: {type: object, required: [freezer, rack, box], properties: {freezer: {type: integer}, rack: {type: integer}, box: {type: integer}}}
  - name: sample.aliquot
    description: Split a specimen into equal portions.
    parameters:
      barcode: *b
      count: {type: integer, required: true}
      each_ul: {type: number, required: true}
  - name: sample.discard
    description: Dispose of a specimen.
    parameters:
      barcode: *b
  - name: assay.queue
    description: Put specimens in line for an analysis.
    parameters:
      barcodes: {type: array, items: {type: string}, required: true}
      assay: {enum: [ELISA, qPCR, HPLC, ICP-MS, western_blot], required: true}
      replicates: {type: integer}
  - name: assay.enter_readings
    description: Save measured values for a specimen.
    parameters:
      barcode: *b
      values: {type: array, items: {type: number}, required: true}
  - name: centrifuge.run
    description: Start a spin.
    parameters:
      rpm: {type: integer, minimum: 100, maximum: 15000, required: true}
      seconds: {type: integer, required: true}
      celsius: {type: number}
  - name: incubator.set
    description: Change an incubator's conditions.
    parameters:
      unit: {enum: [A, B, C], required: true}
      celsius: {type: number}
      co2: {type: number, description: "Fraction, e.g. 0.05."}
  - name: thermocycler.start
    description: Run a PCR programme.
    parameters:
      cycles: {type: integer, required: true}
      anneal_c: {type: number, required: true}
      denature_c: {type: number, default: 95}
      extend_s: {type: integer}
requests:
  plain: |
    Accession S-20418, it's serum => sample.register(barcode="S-20418", matrix="serum")
    new urine specimen U7731, 900 µL => sample.register(barcode="U7731", matrix="urine", volume_ul=900)
    where did T-0092 end up => sample.locate(barcode="T-0092")
    Split P5510 into 6 tubes of 150 ul => sample.aliquot(barcode="P5510", count=6, each_ul=150)
    bin W-118 => sample.discard(barcode="W-118")
    G442 needs HPLC => assay.queue(barcodes=["G442"], assay="HPLC")
    spin at 13000 for 90 seconds => centrifuge.run(rpm=13000, seconds=90)
    30 s at 4 degrees, 8500 rpm please => centrifuge.run(rpm=8500, seconds=30, celsius=4)
    bring incubator B to 30.5 => incubator.set(unit="B", celsius=30.5)
    I want 7.5% CO2 in A => incubator.set(unit="A", co2=0.075)
    PCR, 32 cycles, annealing at 58.5 => thermocycler.start(cycles=32, anneal_c=58.5)
    run the cycler with anneal 61, melt at 98, 45 second extension, 28 rounds => thermocycler.start(cycles=28, anneal_c=61, denature_c=98, extend_s=45)
    I can't find B-6604 anywhere => sample.locate(barcode="B-6604")
    reading for K19 came out at 0.482 => assay.enter_readings(barcode="K19", values=[0.482])
  long: |
    Someone left S-3391 on the bench over the 3 day weekend and it's gone cloudy. It's no good to anyone, so dispose of it. => sample.discard(barcode="S-3391")
    The courier finally turned up at 4 with the biopsy from the vet school. Its label says TX-808, could you book the tissue in? => sample.register(barcode="TX-808", matrix="tissue")
    Yesterday's gel had 3 extra bands, so I want it more stringent. Try again annealing at 64 for 30 cycles. => thermocycler.start(cycles=30, anneal_c=64)
  fragment: |
    location E-5120 => sample.locate(barcode="E-5120")
  heard: |
    set incubator see to thirty seven => incubator.set(unit="C", celsius=37)
    centrifuge uh four thousand r p m for twenty seconds => centrifuge.run(rpm=4000, seconds=20)
  implied: |
    ELISA on M204, in triplicate => assay.queue(barcodes=["M204"], assay="ELISA", replicates=3)
    log RV-31, I scooped it out of the river => sample.register(barcode="RV-31", matrix="water")
  numbers: |
    twelve minutes at 3.5k rpm => centrifuge.run(rpm=3500, seconds=720)
    register PL-90, 1.8 mL plasma => sample.register(barcode="PL-90", matrix="plasma", volume_ul=1800)
    eight quarter-millilitre aliquots of D77 => sample.aliquot(barcode="D77", count=8, each_ul=250)
    spin for a minute and a half at minus two, 11,200 rpm => centrifuge.run(rpm=11200, seconds=90, celsius=-2)
  time: |
    soil core SC-14 was taken 22 May 2026, enter it => sample.register(barcode="SC-14", matrix="soil", collected="2026-05-22")
  list: |
    qPCR for N1, N2, N5 and N9 => assay.queue(barcodes=["N1", "N2", "N5", "N9"], assay="qPCR")
    absorbances of S-771 were 0.214, 0.221, 0.209 => assay.enter_readings(barcode="S-771", values=[0.214, 0.221, 0.209])
    put H330 in freezer 2, rack 5, box 11 => sample.store(barcode="H330", slot={"freezer": 2, "rack": 5, "box": 11})
    Box 3 on rack 8 of freezer 1 is where Q-62 is going => sample.store(barcode="Q-62", slot={"freezer": 1, "rack": 8, "box": 3})
    save -0.03, 0.01, -0.015 and 0 under BLANK2 => assay.enter_readings(barcode="BLANK2", values=[-0.03, 0.01, -0.015, 0])
  several: |
    discard X10, X11 and X14 => sample.discard(barcode="X10"); sample.discard(barcode="X11"); sample.discard(barcode="X14")
    send W-40 and W-41 for both ICP-MS and HPLC => assay.queue(barcodes=["W-40", "W-41"], assay="ICP-MS"); assay.queue(barcodes=["W-40", "W-41"], assay="HPLC")
    all three incubators to 28 => incubator.set(unit="A", celsius=28); incubator.set(unit="B", celsius=28); incubator.set(unit="C", celsius=28)
    A plasma tube has come up from the ward, PL-311. Register it. Make 4 aliquots of 200 µL and queue it for ELISA. => sample.register(barcode="PL-311", matrix="plasma"); sample.aliquot(barcode="PL-311", count=4, each_ul=200); assay.queue(barcodes=["PL-311"], assay="ELISA")
    spin 5 min at 1200, then 2 min at 14000 => centrifuge.run(rpm=1200, seconds=300); centrifuge.run(rpm=14000, seconds=120)
    where are C-18 and C-81 => sample.locate(barcode="C-18"); sample.locate(barcode="C-81")
    The plate's been read. A7 gave 1.12 and 1.09. A8 gave 0.67 and 0.71. => assay.enter_readings(barcode="A7", values=[1.12, 1.09]); assay.enter_readings(barcode="A8", values=[0.67, 0.71])
    book in U-1 as urine and S-1 as serum => sample.register(barcode="U-1", matrix="urine"); sample.register(barcode="S-1", matrix="serum")
    Before I go home, start a 35 cycle PCR annealing at 55. Incubator C should be on 5% CO2. Oh, and throw out Z909. => thermocycler.start(cycles=35, anneal_c=55); incubator.set(unit="C", co2=0.05); sample.discard(barcode="Z909")
    freezer 4 rack 2: J5 in box 1, J6 in box 7 => sample.store(barcode="J5", slot={"freezer": 4, "rack": 2, "box": 1}); sample.store(barcode="J6", slot={"freezer": 4, "rack": 2, "box": 7})
    ten 50 ul portions from each of R20 and R21 => sample.aliquot(barcode="R20", count=10, each_ul=50); sample.aliquot(barcode="R21", count=10, each_ul=50)
    find LV-7 and line it up for a western => sample.locate(barcode="LV-7"); assay.queue(barcodes=["LV-7"], assay="western_blot")
  correction: |
    incubator A to 42, sorry, I meant B => incubator.set(unit="B", celsius=42)
  missing: |
    give it a spin at 6000 => centrifuge.run(rpm=6000, seconds=...) || three minutes => centrifuge.run(rpm=6000, seconds=180)
    accession F-2280 => sample.register(barcode="F-2280", matrix=...)
  follow_up: |
    I need to aliquot something => sample.aliquot(barcode=..., count=..., each_ul=...) || SR-445 => sample.aliquot(barcode="SR-445", count=..., each_ul=...) || five tubes => sample.aliquot(barcode="SR-445", count=5, each_ul=...) || 80 microlitres apiece => sample.aliquot(barcode="SR-445", count=5, each_ul=80)
    start a PCR => thermocycler.start(cycles=..., anneal_c=...) || anneal at 56 => thermocycler.start(cycles=..., anneal_c=56) || forty cycles => thermocycler.start(cycles=40, anneal_c=56)
    queue an analysis => assay.queue(barcodes=..., assay=...) || HPLC => assay.queue(barcodes=..., assay="HPLC") || on V2 and V3 => assay.queue(barcodes=["V2", "V3"], assay="HPLC")
  context: |
    chuck this tube @{scanned: S-99014} => sample.discard(barcode="S-99014")
  near_miss: |
    how long is left on the centrifuge => none
    we're out of pipette tips, get more => none
    defrost freezer 2 => none
    email the ELISA results to Professor Lin => none
  off_topic: |
    what time does the canteen shut => none
  absent: |
    queue G442 for flow cytometry => none
    set incubator F to 37 => none
  negated: |
    don't throw away W-119 => none
  mention: |
    my old lab ran everything in duplicate => none
  out_of_range: |
    spin at 60000 rpm for 10 seconds => none
