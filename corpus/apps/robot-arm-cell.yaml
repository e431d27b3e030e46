language: en
tools:
  - name: MoveLinear
    description: Moves the tool tip in a straight line to an absolute position in millimetres.
    parameters:
      Target: {type: object, required: [x, y, z], properties: {x: {type: number}, y: {type: number}, z: {type: number}}}
      SpeedMmS: {type: number}
  - name: MoveJoints
    description: Drives all six axes to given angles.
    parameters:
      Angles: {type: array, items: {type: number}, required: true, description: "Degrees, base first."}
  - name: JogAxis
    description: Nudges the tool tip along one Cartesian axis.
    parameters:
      Axis: {enum: [X, Y, Z], required: true, description: "Z is vertical."}
      Mm: {type: number, required: true, description: "Signed."}
  - name: RotateJoint
    description: Turns a single joint by an angle.
    parameters:
      Joint: {type: integer, minimum: 1, maximum: 6, required: true}
      Degrees: {type: number, required: true}
  - name: CloseGripper
    description: Grips.
    parameters:
      ForceN: {type: number, minimum: 1, maximum: 140}
  - name: OpenGripper
    description: Releases.
    parameters:
      WidthMm: {type: number}
  - name: SavePose
    description: Stores the current position under a name.
    parameters:
      Name: {type: string, required: true}
  - name: GoToPose
    description: Moves to a stored position.
    parameters:
      Name: {type: string, required: true}
  - name: RunProgram
    description: Executes a saved routine.
    parameters:
      Program: {type: string, required: true}
      Cycles: {type: integer}
      DryRun: {type: boolean, description: "Simulate without moving."}
  - name: SetOverride
    description: Scales the speed of all motion.
    parameters:
      Ratio: {type: number, minimum: 0, maximum: 1, required: true, description: "1 is full speed."}
  - name: ChangeTool
    description: Swaps the end effector.
    parameters:
      Tool: {enum: [parallel_gripper, suction_cup, screwdriver, sander, probe], required: true}
  - name: SetPayload
    description: Tells the controller the carried mass.
    parameters:
      Kg: {type: number, required: true}
requests:
  plain: |
    jog X by -12.5 => JogAxis(Axis="X", Mm=-12.5)
    Turn joint 4 through 35 degrees => RotateJoint(Joint=4, Degrees=35)
    clamp with 40 newtons => CloseGripper(ForceN=40)
    open the jaws to 62 mm => OpenGripper(WidthMm=62)
    Remember this spot as tray_corner => SavePose(Name="tray_corner")
    go over to infeed => GoToPose(Name="infeed")
    run deburr_v3 150 times => RunProgram(Program="deburr_v3", Cycles=150)
    I want everything at 35% speed => SetOverride(Ratio=0.35)
    put the sander on => ChangeTool(Tool="sander")
    the part weighs 3.85 kg => SetPayload(Kg=3.85)
    grab it => CloseGripper()
    J2 minus 7.25 deg please => RotateJoint(Joint=2, Degrees=-7.25)
    kick off GlueBead => RunProgram(Program="GlueBead")
  long: |
    It took me 20 minutes to line this up with the chuck and I don't want to do that twice. Store it as lathe_load. => SavePose(Name="lathe_load")
    There's a school group of 12 coming round and I'd like them to be able to follow it. Drop the override to 20 percent. => SetOverride(Ratio=0.2)
    These glass sheets are only 2 mm thick and the fingers keep chipping them. Swap to the suction cup. => ChangeTool(Tool="suction_cup")
  fragment: |
    Y plus 3 => JogAxis(Axis="Y", Mm=3)
  heard: |
    jog why by minus twenty => JogAxis(Axis="Y", Mm=-20)
    rotate joint for by uh ninety degrees => RotateJoint(Joint=4, Degrees=90)
  implied: |
    let go => OpenGripper()
    try stack_boxes without the arm actually moving => RunProgram(Program="stack_boxes", DryRun=True)
  numbers: |
    lower the tip by two and a half centimetres => JogAxis(Axis="Z", Mm=-25)
    payload is 640 grams => SetPayload(Kg=0.64)
    three quarters speed => SetOverride(Ratio=0.75)
    50 microns along X => JogAxis(Axis="X", Mm=0.05)
  list: |
    move to x 420, y -135.5, z 88 => MoveLinear(Target={"x": 420, "y": -135.5, "z": 88})
    straight line to (0, 310, 500) at 75 mm/s => MoveLinear(Target={"x": 0, "y": 310, "z": 500}, SpeedMmS=75)
    z 240, x -60, y 15, take the tip there => MoveLinear(Target={"x": -60, "y": 15, "z": 240})
    joints to 0, -90, 45, 0, 60, 180 => MoveJoints(Angles=[0, -90, 45, 0, 60, 180])
    send all six axes to zero => MoveJoints(Angles=[0, 0, 0, 0, 0, 0])
  several: |
    go to pick, close the gripper, go to place, open it => GoToPose(Name="pick"); CloseGripper(); GoToPose(Name="place"); OpenGripper()
    X 10, Y -4, Z 0.5, as jogs => JogAxis(Axis="X", Mm=10); JogAxis(Axis="Y", Mm=-4); JogAxis(Axis="Z", Mm=0.5)
    spin joint 6 by 120 and undo it afterwards => RotateJoint(Joint=6, Degrees=120); RotateJoint(Joint=6, Degrees=-120)
    We're on the hinge job this afternoon. Fit the screwdriver and set the payload to 1.1 kg. Then run hinge_fix for 80 cycles. => ChangeTool(Tool="screwdriver"); SetPayload(Kg=1.1); RunProgram(Program="hinge_fix", Cycles=80)
    raise it 100 mm and call that approach => JogAxis(Axis="Z", Mm=100); SavePose(Name="approach")
    half speed, then head to park => SetOverride(Ratio=0.5); GoToPose(Name="park")
    move to 100, 200, 50 and then to 100, 260, 50 => MoveLinear(Target={"x": 100, "y": 200, "z": 50}); MoveLinear(Target={"x": 100, "y": 260, "z": 50})
    open to 30 and then grip at 12 N => OpenGripper(WidthMm=30); CloseGripper(ForceN=12)
    I've edited two routines and neither is tested. Simulate sort_a. Simulate sort_b after it. => RunProgram(Program="sort_a", DryRun=True); RunProgram(Program="sort_b", DryRun=True)
    joint 1 by -30, joint 3 by 15, joint 5 by 2.5 => RotateJoint(Joint=1, Degrees=-30); RotateJoint(Joint=3, Degrees=15); RotateJoint(Joint=5, Degrees=2.5)
    The shipping crate is ready. Fold the arm to 90, -160, 155, 0, 0, 0. Save that as transport. => MoveJoints(Angles=[90, -160, 155, 0, 0, 0]); SavePose(Name="transport")
    mount the probe and visit datum1 and datum2 => ChangeTool(Tool="probe"); GoToPose(Name="datum1"); GoToPose(Name="datum2")
  correction: |
    grip at 90 newtons, hmm, too much, 55 => CloseGripper(ForceN=55)
  missing: |
    rotate joint 3 => RotateJoint(Joint=3, Degrees=...) || negative 18 => RotateJoint(Joint=3, Degrees=-18)
    save this position => SavePose(Name=...)
  follow_up: |
    nudge Z by 2 => JogAxis(Axis="Z", Mm=2) || same on X => JogAxis(Axis="X", Mm=2)
    dry run polish_rim => RunProgram(Program="polish_rim", DryRun=True) || good, now for real => RunProgram(Program="polish_rim", DryRun=False)
  context: |
    run this ten times @{open program: label_apply} => RunProgram(Program="label_apply", Cycles=10)
  near_miss: |
    what angles are the joints at => none
    delete the pose called infeed => none
    when were the gearboxes last greased => none
    open the cell door => none
  off_topic: |
    how do you say thanks in Korean => none
  absent: |
    change to the welding torch => none
    jog the W axis 5 mm => none
  negated: |
    don't open the gripper, it'll fall => none
  mention: |
    the arm dropped a casting on night shift => none
  out_of_range: |
    squeeze with 600 N => none
