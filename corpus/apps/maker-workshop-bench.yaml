language: en
tools:
  - {name: extractor, description: "dust extraction on/off", parameters: {run: {type: boolean, required: true}}}
  - {name: blast_gate, description: "route suction to one machine", parameters: {machine: {enum: [table saw, bandsaw, planer, lathe, sander, router], required: true}}}
  - {name: fence_goto, description: "move the saw fence to an absolute width", parameters: {mm: {type: number, minimum: 0, maximum: 900, required: true}}}
  - {name: fence_nudge, description: "move the saw fence relative to where it is", parameters: {mm: {type: number, required: true}, way: {enum: [wider, narrower], required: true}}}
  - {name: blade, description: "saw blade height and bevel", parameters: {height_mm: {type: number, maximum: 80}, tilt_deg: {type: number, minimum: 0, maximum: 45}}}
  - {name: compressor, description: "air line pressure", parameters: {psi: {type: integer, minimum: 10, maximum: 150, required: true}}}
  - name: print3d
    description: start a 3D print
    parameters: {file: {type: string, required: true}, material: {enum: [PLA, PETG, ABS, TPU]}, copies: {type: integer}, infill: {type: integer, description: "%"}, layer_mm: {type: number}, supports: {type: boolean}, nozzle_c: {type: integer}, bed_c: {type: integer}}
  - {name: print_abort, description: "cancel the running 3D print", parameters: {}}
  - {name: print_progress, description: "how far along the 3D print is", parameters: {}}
  - {name: find_part, description: "light up the drawer that holds a part", parameters: {part: {type: string, required: true}}}
  - {name: lend_tool, description: "note that someone borrowed a tool", parameters: {tool: {type: string, required: true}, borrower: {type: string, required: true}, due: {type: string}}}
requests:
  plain: |
    Start the dust extractor => extractor(run=True)
    Send the suction to the lathe => blast_gate(machine="lathe")
    Fence to 312 => fence_goto(mm=312)
    Bring the fence in by 2 mm => fence_nudge(mm=2, way="narrower")
    Tilt the blade to 22.5 => blade(tilt_deg=22.5)
    I need 90 psi for the nailer => compressor(psi=90)
    Print hinge_v3 in PETG => print3d(file="hinge_v3", material="PETG")
    How's the print coming along? => print_progress()
    Where are the M4 washers? => find_part(part="M4 washers")
    Kwame borrowed the jigsaw, note it => lend_tool(tool="jigsaw", borrower="Kwame")
    print 4 of cable_clip, 30% infill, no supports => print3d(file="cable_clip", copies=4, infill=30, supports=False)
    run vase.stl with nozzle 215, bed 60 and 0.12 layers => print3d(file="vase.stl", layer_mm=0.12, nozzle_c=215, bed_c=60)
  bare: |
    print knob.stl => print3d(file="knob.stl")
    cancel the print => print_abort()
    printer done yet => print_progress()
  long: |
    It's come off the bed and it's just making spaghetti now, kill the print => print_abort()
    I'm about to spray lacquer on the cabinet doors, so drop the air down to 28 => compressor(psi=28)
    I know I bought a box of them last spring and I can't see them anywhere. Find the brass hinges. => find_part(part="brass hinges")
    That test piece is still a touch too tight for the groove, take the fence 0.3 narrower => fence_nudge(mm=0.3, way="narrower")
    Phone's ringing and I can't hear myself think, shut the extraction off => extractor(run=False)
  fragment: |
    blade height 25 => blade(height_mm=25)
    gate planer => blast_gate(machine="planer")
    120 grit discs? => find_part(part="120 grit discs")
  heard: |
    suction to the band sore => blast_gate(machine="bandsaw")
    fence uh one forty five => fence_goto(mm=145)
    print bracket in p l a => print3d(file="bracket", material="PLA")
    compressor sixty five p s i => compressor(psi=65)
    lent the um heat gun to marta => lend_tool(tool="heat gun", borrower="marta")
  implied: |
    blade back to square, no bevel => blade(tilt_deg=0)
    I'm moving over to the sander, I need the suction there => blast_gate(machine="sander")
    dust is getting everywhere => extractor(run=True)
  numbers: |
    set the fence at two inches => fence_goto(mm=50.8)
    half a mil wider => fence_nudge(mm=0.5, way="wider")
    raise the blade to 4 cm => blade(height_mm=40)
  time: |
    Lars has the biscuit joiner until Friday => lend_tool(tool="biscuit joiner", borrower="Lars", due="Friday")
    lending Bea my impact driver, back on 9 May => lend_tool(tool="impact driver", borrower="Bea", due="9 May")
  several: |
    extractor on and gate to the table saw => extractor(run=True); blast_gate(machine="table saw")
    fence 75, blade 18 high => fence_goto(mm=75); blade(height_mm=18)
    abort this and print lid_final => print_abort(); print3d(file="lid_final")
    find the dowels and the pocket screws => find_part(part="dowels"); find_part(part="pocket screws")
    Hugo took the chisel set and the mallet => lend_tool(tool="chisel set", borrower="Hugo"); lend_tool(tool="mallet", borrower="Hugo")
  correction: |
    fence to 240, scratch that, 204 => fence_goto(mm=204)
  missing: |
    note the router is on loan => lend_tool(tool="router", borrower=...) || to Dmitri => lend_tool(tool="router", borrower="Dmitri")
    start a print in TPU => print3d(file=..., material="TPU")
  follow_up: |
    fence 100 => fence_goto(mm=100) || one more millimetre => fence_nudge(mm=1, way="wider")
    print status => print_progress() || too slow, cancel it => print_abort()
  context: |
    print two of these @{file: drawer_pull.3mf} => print3d(file="drawer_pull.3mf", copies=2)
  near_miss: |
    who has my jigsaw => none
    set the lathe to 800 rpm => none
    order more PETG => none
    sharpen the planer blades => none
  off_topic: |
    put the football on => none
  absent: |
    suction to the drill press => none
    print gear.stl in nylon => none
  negated: |
    don't move the fence => none
  mention: |
    my first printer took all night to do a whistle => none
  out_of_range: |
    tilt the blade 60 degrees => none
