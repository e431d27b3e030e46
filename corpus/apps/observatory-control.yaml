language: en
tools:
  - name: slewToObject
    description: Point the telescope at a named or catalogued object.
    parameters:
      name: {type: string, required: true}
  - name: slewToCoordinates
    description: Point the telescope at equatorial coordinates.
    parameters:
      raHours: {type: number, minimum: 0, maximum: 24, required: true}
      decDegrees: {type: number, minimum: -90, maximum: 90, required: true}
  - name: searchCatalogue
    description: List deep-sky targets.
    parameters:
      constellation: {enum: [Andromeda, Aquarius, Aquila, Aries, Auriga, Bootes, Cancer, Canis Major, Canis Minor, Capricornus, Carina, Cassiopeia, Centaurus, Cepheus, Cetus, Coma Berenices, Corvus, Crux, Cygnus, Delphinus, Dorado, Draco, Eridanus, Fornax, Gemini, Hercules, Hydra, Leo, Lepus, Libra, Lyra, Monoceros, Ophiuchus, Orion, Pegasus, Perseus, Pisces, Puppis, Sagittarius, Scorpius, Sculptor, Taurus, Tucana, Ursa Major, Ursa Minor, Vela, Virgo], x-aliases: {Crux: [Southern Cross], Ursa Major: [Great Bear], Cygnus: [the Swan]}}
      kinds: {type: array, items: {enum: [galaxy, nebula, globular, open_cluster, double_star]}}
      faintestMagnitude: {type: number}
  - name: expose
    description: Capture frames with the camera.
    parameters:
      seconds: {type: number, required: true}
      frames: {type: integer}
      filters: {type: array, items: {enum: [luminance, red, green, blue, Ha, OIII, SII]}}
      binning: {enum: ["1x1", "2x2", "4x4"]}
  - name: coolSensor
    description: Set the camera's temperature.
    parameters:
      celsius: {type: number, minimum: -40, maximum: 20, required: true}
  - name: moveFocuser
    description: Shift focus by motor steps.
    parameters:
      steps: {type: integer, required: true, description: "Outward positive, inward negative."}
  - name: dome
    description: Open or close the roof.
    parameters:
      action: {enum: [open, close], required: true}
  - name: riseAndSet
    description: When an object is above the horizon on a date.
    parameters:
      name: {type: string, required: true}
      date: {type: string, format: date, description: "Omit for tonight."}
  - name: park
    description: Stow the mount.
    parameters: {}
requests:
  plain: |
    Swing over to M57 => slewToObject(name="M57")
    I'd love a look at Saturn => slewToObject(name="Saturn")
    go to RA 18.62, dec -23.9 => slewToCoordinates(raHours=18.62, decDegrees=-23.9)
    declination 41.27, right ascension 0.712 => slewToCoordinates(raHours=0.712, decDegrees=41.27)
    what's worth seeing in Auriga => searchCatalogue(constellation="Auriga")
    Galaxies in Virgo down to mag 10.5 => searchCatalogue(constellation="Virgo", kinds=["galaxy"], faintestMagnitude=10.5)
    take 40 subs of 180 s => expose(seconds=180, frames=40)
    a 5 second test shot binned 2x2 => expose(seconds=5, binning="2x2")
    chill the camera to -15 => coolSensor(celsius=-15)
    rack the focuser in 120 steps => moveFocuser(steps=-120)
    roll the roof back => dome(action="open")
    when does Jupiter come up tonight => riseAndSet(name="Jupiter")
    put the scope to bed => park()
    focus outwards by 35 => moveFocuser(steps=35)
    any targets around the Southern Cross => searchCatalogue(constellation="Crux")
  long: |
    I've got 15 Brownies in the warm room and they've been promised something sparkly. Aim at the Pleiades. => slewToObject(name="Pleiades")
    An alert came through 6 minutes ago about a possible nova, no name yet. Get us onto 19.35 hours, plus 12.8 degrees. => slewToCoordinates(raHours=19.35, decDegrees=12.8)
    It's a muggy night and the cooler's straining at 98% power. Ease the sensor to minus 5. => coolSensor(celsius=-5)
  fragment: |
    NGC 891 => slewToObject(name="NGC 891")
  heard: |
    list nebulas in oh ryan => searchCatalogue(constellation="Orion", kinds=["nebula"])
    uh twelve frames thirty seconds each => expose(seconds=30, frames=12)
  implied: |
    rain's starting and the roof is wide open! => dome(action="close")
    hold the chip right at freezing => coolSensor(celsius=0)
  numbers: |
    two dozen five-minute exposures => expose(seconds=300, frames=24)
    expose for 8 milliseconds => expose(seconds=0.008)
    slew to 5h 30m, minus 69 and a quarter degrees => slewToCoordinates(raHours=5.5, decDegrees=-69.25)
  time: |
    rise time of Mars on 19 February 2027 => riseAndSet(name="Mars", date="2027-02-19")
    On New Year's Eve 2026, when does Sirius set? => riseAndSet(name="Sirius", date="2026-12-31")
  list: |
    60 s through red, green and blue => expose(seconds=60, filters=["red", "green", "blue"])
    narrowband run with SII, H-alpha, OIII, 600 seconds, 10 frames => expose(seconds=600, frames=10, filters=["SII", "Ha", "OIII"])
    globulars and open clusters in Scorpius => searchCatalogue(constellation="Scorpius", kinds=["globular", "open_cluster"])
    Show double stars, nebulae or galaxies no fainter than 7 => searchCatalogue(kinds=["double_star", "nebula", "galaxy"], faintestMagnitude=7)
    luminance plus Ha at 240 s, 1x1 => expose(seconds=240, filters=["luminance", "Ha"], binning="1x1")
  several: |
    open up, cool to -20 and point at Vega => dome(action="open"); coolSensor(celsius=-20); slewToObject(name="Vega")
    park it and shut the dome => park(); dome(action="close")
    rise and set for Venus, Mercury and Uranus => riseAndSet(name="Venus"); riseAndSet(name="Mercury"); riseAndSet(name="Uranus")
    bracket it: 2, 15 and 90 seconds => expose(seconds=2); expose(seconds=15); expose(seconds=90)
    We've a clear few hours. Start on M81 and take 20 frames of 120 seconds. Then move to M101 and take 30 of 200. => slewToObject(name="M81"); expose(seconds=120, frames=20); slewToObject(name="M101"); expose(seconds=200, frames=30)
    galaxies in Leo, and in Coma Berenices => searchCatalogue(constellation="Leo", kinds=["galaxy"]); searchCatalogue(constellation="Coma Berenices", kinds=["galaxy"])
    focuser out 500 then in 450 to take up the backlash => moveFocuser(steps=500); moveFocuser(steps=-450)
    head to RA 13.42 dec -43.02 and grab 45 seconds => slewToCoordinates(raHours=13.42, decDegrees=-43.02); expose(seconds=45)
    I'm choosing a date for the open evening. When is Neptune up on 9 October 2027? And on the 23rd of that month? => riseAndSet(name="Neptune", date="2027-10-09"); riseAndSet(name="Neptune", date="2027-10-23")
    300 s in Ha, 420 s in OIII => expose(seconds=300, filters=["Ha"]); expose(seconds=420, filters=["OIII"])
    Dawn's nearly here and I'm done in. Warm the camera to 10 degrees. Stow the mount, then close the roof. => coolSensor(celsius=10); park(); dome(action="close")
    what's in the Swan, Lyra and Aquila => searchCatalogue(constellation="Cygnus"); searchCatalogue(constellation="Lyra"); searchCatalogue(constellation="Aquila")
  correction: |
    point at M13, no, M92 => slewToObject(name="M92")
  missing: |
    shoot 16 frames => expose(seconds=..., frames=16) || a minute each => expose(seconds=60, frames=16)
    slew to declination 62 => slewToCoordinates(raHours=..., decDegrees=62)
  follow_up: |
    when does Albireo set => riseAndSet(name="Albireo") || go to it then => slewToObject(name="Albireo")
    targets in Cepheus => searchCatalogue(constellation="Cepheus") || nothing dimmer than 9 => searchCatalogue(constellation="Cepheus", faintestMagnitude=9)
  context: |
    take me to this one @{highlighted: IC 1396} => slewToObject(name="IC 1396")
  near_miss: |
    will it be cloudy after midnight => none
    stack last night's frames => none
    what's my horoscope for Libra => none
    where can I park at the observatory => none
  off_topic: |
    renew my passport => none
  absent: |
    list objects in Camelopardalis => none
    60 seconds through the methane filter => none
  negated: |
    don't open the dome in this wind => none
  mention: |
    I first saw Saturn's rings when I was nine => none
  out_of_range: |
    cool the sensor to minus 120 => none
