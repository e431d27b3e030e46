language: en
tools:
  - name: line_start
    description: Start a production line.
    parameters:
      line: &l {type: integer, minimum: 1, maximum: 8, required: true}
  - name: line_stop
    description: Halt a production line.
    parameters:
      line: *l
      cause: {enum: [jam, changeover, no_material, cleaning, safety]}
  - name: belt_speed_set
    description: Set the conveyor to an absolute speed.
    parameters:
      line: *l
      m_per_min: {type: number, required: true}
  - name: belt_speed_trim
    description: Speed the conveyor up or slow it relative to now.
    parameters:
      line: *l
      change: {type: number, required: true, description: "Signed fraction: -0.1 is 10% slower."}
  - name: oven_profile
    description: Set the temperature of each oven zone, entry to exit.
    parameters:
      line: *l
      zones_c: {type: array, items: {type: number}, required: true}
  - name: work_order_create
    description: Plan a batch.
    parameters:
      part_no: {type: string, required: true}
      quantity: {type: integer, required: true}
      due: {type: string, format: date}
      customer: {type: string}
  - name: scrap_report
    description: Count rejected parts.
    parameters:
      part_no: {type: string, required: true}
      quantity: {type: integer, required: true}
      defect: {enum: [scratch, warp, crack, short_shot, wrong_colour]}
  - name: tolerance_set
    description: Set the gauge's accept band for a part, in mm.
    parameters:
      part_no: {type: string, required: true}
      band: {type: object, required: [low, high], properties: {low: {type: number}, high: {type: number}}}
  - name: kpi_get
    description: Performance figure for a line.
    parameters:
      line: *l
      kpi: {enum: [oee, output, downtime, yield, energy], required: true}
      shift: {enum: [early, late, night]}
  - name: maintenance_call
    description: Summon a technician to a machine.
    parameters:
      machine: {type: string, required: true}
      trade: {enum: [electrician, fitter, toolmaker]}
requests:
  plain: |
    Fire up line 3 => line_start(line=3)
    stop 5 for a changeover => line_stop(line=5, cause="changeover")
    run the belt on line 2 at 14.5 metres a minute => belt_speed_set(line=2, m_per_min=14.5)
    Slow line 6 by 15% => belt_speed_trim(line=6, change=-0.15)
    line 1 could go 4 percent quicker => belt_speed_trim(line=1, change=0.04)
    We need 12,000 of HSG-441 for Brandt => work_order_create(part_no="HSG-441", quantity=12000, customer="Brandt")
    37 LID-08 rejected, warped => scrap_report(part_no="LID-08", quantity=37, defect="warp")
    What was night shift's OEE on 4? => kpi_get(line=4, kpi="oee", shift="night")
    get a fitter over to the palletiser => maintenance_call(machine="palletiser", trade="fitter")
    how much electricity is line 7 using => kpi_get(line=7, kpi="energy")
    somebody should look at press 12 => maintenance_call(machine="press 12")
    scrap 5 pcs BRK-2 => scrap_report(part_no="BRK-2", quantity=5)
    line eight is ok now, make it run => line_start(line=8)
  long: |
    The guard's back on, all 3 padlocks are off and everybody's standing clear. You can get line 4 going. => line_start(line=4)
    I've got the plant manager at 9 and she's bound to ask why we were short. How much downtime did line 2 have? => kpi_get(line=2, kpi="downtime")
    We have 2 trainees packing today and they can't keep up. Take line 5 down to 9 m/min. => belt_speed_set(line=5, m_per_min=9)
  fragment: |
    yield, line 6 => kpi_get(line=6, kpi="yield")
  heard: |
    stop line to for cleaning => line_stop(line=2, cause="cleaning")
    uh send the tool maker to the blanking die => maintenance_call(machine="blanking die", trade="toolmaker")
  implied: |
    halt 7, we've run out of resin => line_stop(line=7, cause="no_material")
    need a sparky at the shrink tunnel => maintenance_call(machine="shrink tunnel", trade="electrician")
  numbers: |
    half a metre per second on line 3's conveyor => belt_speed_set(line=3, m_per_min=30)
    knock a fifth off the speed of line 8 => belt_speed_trim(line=8, change=-0.2)
    plan one point two million CLP-1 => work_order_create(part_no="CLP-1", quantity=1200000)
    three dozen cracked LENS-5 => scrap_report(part_no="LENS-5", quantity=36, defect="crack")
  time: |
    batch of 850 AXL-30 due 17 March 2027 => work_order_create(part_no="AXL-30", quantity=850, due="2027-03-17")
    Tanaka Motors want 4400 GSK-7 by Dec 4th 2026 => work_order_create(part_no="GSK-7", quantity=4400, due="2026-12-04", customer="Tanaka Motors")
  list: |
    line 1 oven zones 150, 180, 217, 245, 120 => oven_profile(line=1, zones_c=[150, 180, 217, 245, 120])
    all four zones at 195 on line 6 => oven_profile(line=6, zones_c=[195, 195, 195, 195])
    On 3, go in at 90, hold 162.5 in the middle and exit at 70 => oven_profile(line=3, zones_c=[90, 162.5, 70])
    accept PIN-6 between 5.98 and 6.02 => tolerance_set(part_no="PIN-6", band={"low": 5.98, "high": 6.02})
    SHF-20 should gauge at 20 plus or minus 0.05 => tolerance_set(part_no="SHF-20", band={"low": 19.95, "high": 20.05})
  several: |
    start lines 1, 2 and 6 => line_start(line=1); line_start(line=2); line_start(line=6)
    output of line 5 for each of the three shifts => kpi_get(line=5, kpi="output", shift="early"); kpi_get(line=5, kpi="output", shift="late"); kpi_get(line=5, kpi="output", shift="night")
    Bottles are jammed solid on line 3. Stop it. Get a fitter to the capper, and scrap 60 BTL-500. => line_stop(line=3, cause="jam"); maintenance_call(machine="capper", trade="fitter"); scrap_report(part_no="BTL-500", quantity=60)
    line 2 up 5%, line 4 down 8% => belt_speed_trim(line=2, change=0.05); belt_speed_trim(line=4, change=-0.08)
    PNL-9 rejects: 14 scratched, 3 the wrong colour => scrap_report(part_no="PNL-9", quantity=14, defect="scratch"); scrap_report(part_no="PNL-9", quantity=3, defect="wrong_colour")
    raise orders for 600 ARM-L and 600 ARM-R => work_order_create(part_no="ARM-L", quantity=600); work_order_create(part_no="ARM-R", quantity=600)
    We're switching line 7 to the thick biscuit. The oven wants 210, 225, 200. Set the belt at 6.8, then start it. => oven_profile(line=7, zones_c=[210, 225, 200]); belt_speed_set(line=7, m_per_min=6.8); line_start(line=7)
    OEE and yield for number 8 => kpi_get(line=8, kpi="oee"); kpi_get(line=8, kpi="yield")
    shut 5 and 6 down for cleaning => line_stop(line=5, cause="cleaning"); line_stop(line=6, cause="cleaning")
    The drawing's been revised. BSH-1 is now 11.9 to 12.1. BSH-2 is now 15.85 to 16. => tolerance_set(part_no="BSH-1", band={"low": 11.9, "high": 12.1}); tolerance_set(part_no="BSH-2", band={"low": 15.85, "high": 16})
    electrician to the chiller and the labeller => maintenance_call(machine="chiller", trade="electrician"); maintenance_call(machine="labeller", trade="electrician")
    belts on 1 and 3 both at 22 => belt_speed_set(line=1, m_per_min=22); belt_speed_set(line=3, m_per_min=22)
  correction: |
    don't stop line 2, just slow it 30% => belt_speed_trim(line=2, change=-0.3)
  missing: |
    what's the OEE => kpi_get(line=..., kpi="oee") || on three => kpi_get(line=3, kpi="oee")
    schedule a run of KNB-4 => work_order_create(part_no="KNB-4", quantity=...)
  follow_up: |
    downtime on line 1 => kpi_get(line=1, kpi="downtime") || only lates => kpi_get(line=1, kpi="downtime", shift="late")
    halt line 4 => line_stop(line=4) || right, off we go again => line_start(line=4)
  context: |
    stop this line, it's a safety issue @{terminal line: 6} => line_stop(line=6, cause="safety")
  near_miss: |
    how hot is the oven on line 1 right now => none
    cancel the Brandt work order => none
    swap me onto nights next week => none
    print the drawing for SHF-20 => none
  off_topic: |
    who won the darts => none
  absent: |
    call a plumber to the chiller => none
    absenteeism figure for line 4 => none
  negated: |
    nobody start line 3, I'm still inside it => none
  mention: |
    line 5 hit 91% OEE once, years ago => none
  out_of_range: |
    start line 14 => none
