language: en
closing: true
tools:
  - name: kineticEnergy
    description: Energy of a moving body.
    parameters:
      massKg: {type: number, required: true}
      speedMs: {type: number, required: true, description: "metres per second"}
  - name: potentialEnergy
    description: Gravitational energy of a raised body.
    parameters:
      massKg: {type: number, required: true}
      heightM: {type: number, required: true}
      body: &body {enum: [Earth, Moon, Mars, Venus, Jupiter], description: "Whose gravity applies, if stated."}
  - name: finalVelocity
    description: Velocity reached under constant acceleration.
    parameters:
      initial: {type: number, required: true, description: "m/s"}
      acceleration: {type: number, required: true, description: "m/s^2, negative when slowing"}
      seconds: {type: number, required: true}
  - name: projectileRange
    description: How far a launched object flies.
    parameters:
      speedMs: {type: number, required: true}
      angleDeg: {type: number, minimum: 0, maximum: 90, required: true}
      launchHeightM: {type: number, default: 0}
      body: *body
  - name: pendulumPeriod
    description: Time for one swing of a simple pendulum.
    parameters:
      lengthM: {type: number, required: true}
      body: *body
  - name: springForce
    description: Hooke's law force.
    parameters:
      k: {type: number, required: true, description: "Stiffness in N/m"}
      extensionM: {type: number, required: true}
  - name: collide
    description: Outcome of a head-on collision of two objects.
    parameters:
      first: &obj {type: object, required: [mass, velocity], properties: {mass: {type: number}, velocity: {type: number}}}
      second: *obj
      elastic: {type: boolean, description: "False if they stick together."}
  - name: centreOfMass
    description: Balance point of masses along a line.
    parameters:
      masses: {type: array, items: {type: number}, required: true}
      positions: {type: array, items: {type: number}, required: true}
  - name: lookupConstant
    description: Value of a physical constant.
    parameters:
      name: {enum: [speed_of_light, planck, boltzmann, gravitational, electron_mass, proton_mass], required: true}
requests:
  plain: |
    Kinetic energy of a 1450 kg car at 27 m/s => kineticEnergy(massKg=1450, speedMs=27)
    moving at 8.2 m/s, how many joules does a 63 kg runner carry => kineticEnergy(massKg=63, speedMs=8.2)
    How much energy is stored by hoisting 240 kg up 13.5 m? => potentialEnergy(massKg=240, heightM=13.5)
    starts at 4 m/s, gains 1.75 m/s² for 12 s, how fast at the end => finalVelocity(initial=4, acceleration=1.75, seconds=12)
    Where does a ball land if kicked at 38 degrees and 21 m/s? => projectileRange(speedMs=21, angleDeg=38)
    range from a 45 m cliff, 16 m/s, 10° up => projectileRange(speedMs=16, angleDeg=10, launchHeightM=45)
    period of a 2.3 m pendulum on Mars => pendulumPeriod(lengthM=2.3, body="Mars")
    What force stretches a 320 N/m spring by 0.07 m? => springForce(k=320, extensionM=0.07)
    I never can remember Planck's constant => lookupConstant(name="planck")
    how heavy is a proton => lookupConstant(name="proton_mass")
    A train doing 44 m/s slows by 0.9 m/s² for 20 seconds. Speed afterwards? => finalVelocity(initial=44, acceleration=-0.9, seconds=20)
    PE for 18 kg held 3 m above the lunar surface => potentialEnergy(massKg=18, heightM=3, body="Moon")
    please to find swing time, string is 0.64 metre => pendulumPeriod(lengthM=0.64)
  long: |
    We built a trebuchet with 14 scouts at the weekend. It lets go at 19 m/s and about 42 degrees, and I need to know how much field to rope off. => projectileRange(speedMs=19, angleDeg=42)
    The museum's putting a Foucault pendulum in the 1920s stairwell. The wire will be 28 metres, so how long is each swing going to take? => pendulumPeriod(lengthM=28)
    I don't have my formula sheet on me. Spring's rated 5400 N/m and it is pulled out 0.11 m, what's it pulling back with? => springForce(k=5400, extensionM=0.11)
  fragment: |
    big G value => lookupConstant(name="gravitational")
  heard: |
    whats the bolts man constant => lookupConstant(name="boltzmann")
    kinetic energy uh seven kilos at three point five metres a second => kineticEnergy(massKg=7, speedMs=3.5)
  implied: |
    a sled leaves from rest at 2.2 m/s², speed after 9 s? => finalVelocity(initial=0, acceleration=2.2, seconds=9)
    thrown dead level at 12 m/s off a 30 m roof, how far out does it get => projectileRange(speedMs=12, angleDeg=0, launchHeightM=30)
  numbers: |
    energy of a 9 gram bullet going 380 m/s => kineticEnergy(massKg=0.009, speedMs=380)
    pendulum of 75 cm, what period => pendulumPeriod(lengthM=0.75)
    potential energy of three tonnes of water half a kilometre up => potentialEnergy(massKg=3000, heightM=500)
    2 kN/m spring, stretched 15 mm => springForce(k=2000, extensionM=0.015)
  list: |
    Collide 2 kg at 5 m/s with 3 kg at -1 m/s => collide(first={"mass": 2, "velocity": 5}, second={"mass": 3, "velocity": -1})
    a 9000 kg wagon at 1.4 m/s hits a stationary 12000 kg one and they stick => collide(first={"mass": 9000, "velocity": 1.4}, second={"mass": 12000, "velocity": 0}, elastic=False)
    elastic hit: 0.17 kg going 3.1, other ball 0.16 kg going -2 => collide(first={"mass": 0.17, "velocity": 3.1}, second={"mass": 0.16, "velocity": -2}, elastic=True)
    centre of mass for 4, 1 and 6 kg sitting at 0, 2.5 and 7 m => centreOfMass(masses=[4, 1, 6], positions=[0, 2.5, 7])
    Where's the balance point with 30 kg at -1.2 and 22 kg at 1.8? => centreOfMass(masses=[30, 22], positions=[-1.2, 1.8])
  several: |
    KE of 900 kg at 10, 20 and 30 m/s => kineticEnergy(massKg=900, speedMs=10); kineticEnergy(massKg=900, speedMs=20); kineticEnergy(massKg=900, speedMs=30)
    compare a 1.1 m pendulum on Earth and on Jupiter => pendulumPeriod(lengthM=1.1, body="Earth"); pendulumPeriod(lengthM=1.1, body="Jupiter")
    A 4.5 kg goose is flying 120 m up at 17 m/s. Give me its kinetic energy. I need the potential energy too. => kineticEnergy(massKg=4.5, speedMs=17); potentialEnergy(massKg=4.5, heightM=120)
    electron mass and the speed of light => lookupConstant(name="electron_mass"); lookupConstant(name="speed_of_light")
    fire at 55 m/s, once at 30 degrees and once at 60, ranges? => projectileRange(speedMs=55, angleDeg=30); projectileRange(speedMs=55, angleDeg=60)
    Two springs, 150 and 410 N/m, each pulled 0.2 m. Forces please. => springForce(k=150, extensionM=0.2); springForce(k=410, extensionM=0.2)
    I'm marking problem set 6. In part a, a cart at 3 m/s accelerates at 0.4 for 15 s and they want the end speed. Part b is the period of a 0.9 m pendulum. Part c is the force on an 85 N/m spring extended 0.3 m. => finalVelocity(initial=3, acceleration=0.4, seconds=15); pendulumPeriod(lengthM=0.9); springForce(k=85, extensionM=0.3)
    from 25 m/s with acceleration -9.8, velocity after 1 s and after 4 s => finalVelocity(initial=25, acceleration=-9.8, seconds=1); finalVelocity(initial=25, acceleration=-9.8, seconds=4)
    stored energy for 50 kg at 2 m, and for 12 kg at 9 m => potentialEnergy(massKg=50, heightM=2); potentialEnergy(massKg=12, heightM=9)
    Crash 6 kg at 2 m/s into 4 kg at -3 m/s, elastically and then inelastically => collide(first={"mass": 6, "velocity": 2}, second={"mass": 4, "velocity": -3}, elastic=True); collide(first={"mass": 6, "velocity": 2}, second={"mass": 4, "velocity": -3}, elastic=False)
    For my sci-fi story an astronaut hits a golf ball at 48 m/s and 35 degrees. How far does it go on the Moon? And on Mars? => projectileRange(speedMs=48, angleDeg=35, body="Moon"); projectileRange(speedMs=48, angleDeg=35, body="Mars")
    get Boltzmann's constant, then the centre of mass of 2 kg at 1 m and 8 kg at 5 m => lookupConstant(name="boltzmann"); centreOfMass(masses=[2, 8], positions=[1, 5])
  correction: |
    kinetic energy for 80 kg, no wait 86 kg, at 6 m/s => kineticEnergy(massKg=86, speedMs=6)
  missing: |
    how far will a javelin go at 28 m/s => projectileRange(speedMs=28, angleDeg=...) || 36 degrees => projectileRange(speedMs=28, angleDeg=36)
    potential energy of my 11 kg suitcase => potentialEnergy(massKg=11, heightM=...)
  follow_up: |
    work out a final velocity => finalVelocity(initial=..., acceleration=..., seconds=...) || it runs for 7 seconds => finalVelocity(initial=..., acceleration=..., seconds=7) || accelerating at 3.3 => finalVelocity(initial=..., acceleration=3.3, seconds=7) || began at 1.5 => finalVelocity(initial=1.5, acceleration=3.3, seconds=7)
    I need a Hooke's law force => springForce(k=..., extensionM=...) || stiffness 760 => springForce(k=760, extensionM=...) || pulled 4 cm => springForce(k=760, extensionM=0.04)
    time a pendulum for me => pendulumPeriod(lengthM=...) || five metres long => pendulumPeriod(lengthM=5) || now on Venus => pendulumPeriod(lengthM=5, body="Venus")
  context: |
    its kinetic energy at 14 m/s @{object mass: 2.75 kg} => kineticEnergy(massKg=2.75, speedMs=14)
  near_miss: |
    how much energy does it take to boil 2 kg of water => none
    where can I buy a 300 N/m spring => none
    what's the orbital period of Mars => none
    animate the collision in slow motion => none
  off_topic: |
    translate good morning into Polish => none
  absent: |
    period of a 1 m pendulum on Titan => none
    look up the Rydberg constant => none
  negated: |
    skip the projectile one, don't calculate it => none
  mention: |
    we measured pendulums in school with a stopwatch => none
  out_of_range: |
    range of a shot at 20 m/s with a launch angle of 135 degrees => none
