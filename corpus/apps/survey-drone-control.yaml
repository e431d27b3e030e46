language: en
tools:
  - name: flight.takeOff
    description: Leave the ground and hover.
    parameters:
      altitudeM: {type: number, minimum: 1, maximum: 120}
  - name: flight.land
    description: Come down on the spot.
    parameters: {}
  - name: flight.returnHome
    description: Fly back to the launch point.
    parameters: {}
  - name: flight.goTo
    description: Fly to GPS coordinates.
    parameters:
      lat: {type: number, required: true}
      lon: {type: number, required: true}
      altitudeM: {type: number, maximum: 120}
      speedMps: {type: number}
  - name: flight.move
    description: Travel a distance relative to the current position.
    parameters:
      direction: {enum: [forward, back, left, right, up, down], required: true}
      metres: {type: number, required: true}
  - name: flight.yaw
    description: Turn on the spot.
    parameters:
      degrees: {type: number, required: true, description: "Positive is clockwise (right), negative anticlockwise."}
  - name: mission.waypoints
    description: Fly through several coordinates in order.
    parameters:
      points: {type: array, required: true, items: {type: object, required: [lat, lon], properties: {lat: {type: number}, lon: {type: number}}}}
  - name: mission.map
    description: Photograph a saved site in a grid.
    parameters:
      site: {type: string, required: true}
      overlap: {type: number, minimum: 0, maximum: 1, description: "Image overlap as a fraction."}
      altitudeM: {type: number, maximum: 120}
      bands: {type: array, items: {enum: [rgb, thermal, nir, red_edge]}}
  - name: gimbal.pitch
    description: Tilt the camera.
    parameters:
      degrees: {type: number, minimum: -90, maximum: 30, required: true, description: "0 is the horizon, -90 straight down."}
  - name: camera.shoot
    description: Take stills.
    parameters:
      count: {type: integer}
      intervalS: {type: number}
  - name: camera.record
    description: Start or stop video.
    parameters:
      recording: {type: boolean, required: true}
  - name: telemetry.read
    description: Current aircraft data.
    parameters:
      item: {enum: [battery, altitude, wind, satellites, signal], required: true}
requests:
  plain: |
    Lift off to 18 metres => flight.takeOff(altitudeM=18)
    get airborne => flight.takeOff()
    set it down right there => flight.land()
    Come back to where you started => flight.returnHome()
    head to -37.8142, 144.9631 at 7 m/s => flight.goTo(lat=-37.8142, lon=144.9631, speedMps=7)
    at 60 m high, fly to lon -3.1883 lat 55.9533 => flight.goTo(lat=55.9533, lon=-3.1883, altitudeM=60)
    slide 4.5 m to the left => flight.move(direction="left", metres=4.5)
    rotate 40 degrees anticlockwise => flight.yaw(degrees=-40)
    Survey the North Quarry with 75% overlap => mission.map(site="North Quarry", overlap=0.75)
    tip the camera 35 below the horizon => gimbal.pitch(degrees=-35)
    take 12 pictures, 2.5 seconds apart => camera.shoot(count=12, intervalS=2.5)
    roll video => camera.record(recording=True)
    how many sats have we got => telemetry.read(item="satellites")
  long: |
    There's a shower about 5 minutes away and I don't fancy drying the thing out again. Bring it home. => flight.returnHome()
    The client wants to see what's changed since our visit on the 3rd. Map Riverside Depot from 80 m. => mission.map(site="Riverside Depot", altitudeM=80)
    I can see the crack on blade 2 but the frame's too tight. Back away 6 metres for me. => flight.move(direction="back", metres=6)
  fragment: |
    one photo => camera.shoot(count=1)
  heard: |
    go write twelve meters => flight.move(direction="right", metres=12)
    okay um stop filming => camera.record(recording=False)
  implied: |
    how much juice is left => telemetry.read(item="battery")
    point the lens straight at the ground => gimbal.pitch(degrees=-90)
  numbers: |
    climb another 80 centimetres => flight.move(direction="up", metres=0.8)
    quarter turn to the right => flight.yaw(degrees=90)
    go forward a fifth of a kilometre => flight.move(direction="forward", metres=200)
    fly to 1.29 south, 36.82 east doing 36 km/h => flight.goTo(lat=-1.29, lon=36.82, speedMps=10)
  list: |
    route through (52.01, 4.35), (52.02, 4.36) and (52.02, 4.33) => mission.waypoints(points=[{"lat": 52.01, "lon": 4.35}, {"lat": 52.02, "lon": 4.36}, {"lat": 52.02, "lon": 4.33}])
    waypoint mission: -22.951, -43.210 then -22.949, -43.205 => mission.waypoints(points=[{"lat": -22.951, "lon": -43.21}, {"lat": -22.949, "lon": -43.205}])
    grid over Solar Farm B in thermal and RGB => mission.map(site="Solar Farm B", bands=["thermal", "rgb"])
    Map Vineyard East using NIR, red edge and rgb, overlap 0.8 => mission.map(site="Vineyard East", overlap=0.8, bands=["nir", "red_edge", "rgb"])
    thermal-only scan of Block 9 at 45 metres => mission.map(site="Block 9", altitudeM=45, bands=["thermal"])
  several: |
    take off, go up 10 m more and start recording => flight.takeOff(); flight.move(direction="up", metres=10); camera.record(recording=True)
    battery, wind and signal? => telemetry.read(item="battery"); telemetry.read(item="wind"); telemetry.read(item="signal")
    forward 25 then left 8 => flight.move(direction="forward", metres=25); flight.move(direction="left", metres=8)
    We're doing the chimney now. Launch to 35 metres. Tilt the camera to -20, and fire off 5 shots. => flight.takeOff(altitudeM=35); gimbal.pitch(degrees=-20); camera.shoot(count=5)
    end the video and return to base => camera.record(recording=False); flight.returnHome()
    swing 60 clockwise and then back again => flight.yaw(degrees=60); flight.yaw(degrees=-60)
    map Pit 1 and Pit 2, both from 100 m => mission.map(site="Pit 1", altitudeM=100); mission.map(site="Pit 2", altitudeM=100)
    The farmer thinks the leak is at 53.412, -1.877. Go there and take 3 photos. When that's done, fly home. => flight.goTo(lat=53.412, lon=-1.877); camera.shoot(count=3); flight.returnHome()
    shift right 2 metres, clear of the hedge, and land => flight.move(direction="right", metres=2); flight.land()
    level the camera with the horizon, start filming, do a full clockwise circle, stop filming => gimbal.pitch(degrees=0); camera.record(recording=True); flight.yaw(degrees=360); camera.record(recording=False)
    drop 15 metres and tell me the height => flight.move(direction="down", metres=15); telemetry.read(item="altitude")
    It feels gusty up there. Read me the wind first. Then survey Harbour Wall with 60 percent overlap. => telemetry.read(item="wind"); mission.map(site="Harbour Wall", overlap=0.6)
  correction: |
    come home, actually no, land where you are => flight.land()
  missing: |
    move to the left => flight.move(direction="left", metres=...) || three metres => flight.move(direction="left", metres=3)
    start a mapping run => mission.map(site=...)
  follow_up: |
    go ahead 14 m => flight.move(direction="forward", metres=14) || another 6 => flight.move(direction="forward", metres=6)
    camera to minus 45 => gimbal.pitch(degrees=-45) || make it minus 60 => gimbal.pitch(degrees=-60)
  context: |
    fly to the pin @{pin latitude: 47.3769, pin longitude: 8.5417} => flight.goTo(lat=47.3769, lon=8.5417)
  near_miss: |
    do a backflip => none
    am I allowed to fly near the airport => none
    delete today's photos from the card => none
    when does my flight to Oslo land => none
  off_topic: |
    add milk to the shopping list => none
  absent: |
    read me the motor temperature => none
    map Pit 1 in ultraviolet => none
  negated: |
    don't land, there's a dog underneath => none
  mention: |
    my first drone ended up in a lake => none
  out_of_range: |
    take off to 900 metres => none
