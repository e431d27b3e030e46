language: en
tools:
  - name: applyLightState
    description: Changes any properties of the lights. Pass only what should change.
    parameters:
      group: &g {enum: [sofa, desk, bed, bar, gallery wall, entrance]}
      power: {type: boolean}
      brightness: {type: integer, minimum: 1, maximum: 100}
      colorName: {type: string}
      kelvin: {type: integer, minimum: 2000, maximum: 6500}
      fadeSeconds: {type: integer, default: 1}
  - {name: startEffect, description: "Runs an animation.", parameters: {effect: {enum: [candle, aurora, strobe, rainbow, thunderstorm], required: true}, group: *g, speed: {enum: [slow, fast]}}}
  - {name: stopEffect, description: "Ends an animation and leaves steady light.", parameters: {group: *g}}
  - {name: recallScene, description: "Loads a saved look by its title.", parameters: {title: &t {type: string, required: true}}}
  - {name: saveScene, description: "Stores the current look under a title.", parameters: {title: *t}}
  - {name: deleteScene, description: "Erases a saved look.", parameters: {title: *t}}
  - {name: renameScene, description: "Retitles a saved look.", parameters: {oldTitle: *t, newTitle: *t}}
  - {name: sunriseAlarm, description: "Fades the bed lights up to wake you.", parameters: {time: {type: string, pattern: "^\\d\\d:\\d\\d$", description: "24-hour HH:MM", required: true}, days: {type: array, items: {enum: [mon, tue, wed, thu, fri, sat, sun]}}}}
  - {name: motionTrigger, description: "Whether movement switches lights on automatically.", parameters: {enabled: {type: boolean, required: true}, group: *g}}
requests:
  plain: |
    Turn off the desk lights => applyLightState(group="desk", power=False)
    Make the bar burnt orange => applyLightState(group="bar", colorName="burnt orange")
    gallery wall at 4000 kelvin and 90% => applyLightState(group="gallery wall", brightness=90, kelvin=4000)
    Give me a slow aurora over the bed => startEffect(effect="aurora", group="bed", speed="slow")
    Enough of the animation at the bar => stopEffect(group="bar")
    Load the Tokyo Rain scene => recallScene(title="Tokyo Rain")
    Save this as Dinner for Two => saveScene(title="Dinner for Two")
    I never use the Halloween scene, bin it => deleteScene(title="Halloween")
    Rename Work to Deep Focus => renameScene(oldTitle="Work", newTitle="Deep Focus")
    enable motion sensing at the entrance => motionTrigger(enabled=True, group="entrance")
    fade the sofa to 10 percent over 30 seconds => applyLightState(group="sofa", brightness=10, fadeSeconds=30)
    can i have the Reading look => recallScene(title="Reading")
  bare: |
    stop the effect => stopEffect()
    rainbow! => startEffect(effect="rainbow")
    motion sensing off => motionTrigger(enabled=False)
  long: |
    It took me twenty minutes to get these colours right and I don't want to lose them, store it as Peach Fuzz => saveScene(title="Peach Fuzz")
    Every time the cat walks past at night the bed lights come on. Disable that. => motionTrigger(enabled=False, group="bed")
    I'm retouching photos for a client and need neutral light, put the desk on 5500K => applyLightState(group="desk", kelvin=5500)
    The players are about to reach the haunted castle, so start the thunderstorm please => startEffect(effect="thunderstorm")
    Since Jonas moved out it's a silly name, change the scene Jonas Gaming to Arcade => renameScene(oldTitle="Jonas Gaming", newTitle="Arcade")
  fragment: |
    sofa turquoise => applyLightState(group="sofa", colorName="turquoise")
    bed 3% => applyLightState(group="bed", brightness=3)
    entrance on => applyLightState(group="entrance", power=True)
    scene Brunch => recallScene(title="Brunch")
  heard: |
    uh candle affect on the bar => startEffect(effect="candle", group="bar")
    so far lights off => applyLightState(group="sofa", power=False)
    delete the seen called test two => deleteScene(title="test two")
    make everything like um deep red => applyLightState(colorName="deep red")
    desk to sixty per cent => applyLightState(group="desk", brightness=60)
  implied: |
    northern lights on the gallery wall => startEffect(effect="aurora", group="gallery wall")
    desk at minimum brightness => applyLightState(group="desk", brightness=1)
    this flashing's giving me a headache => stopEffect()
  numbers: |
    fade the bed lights off over five minutes => applyLightState(group="bed", power=False, fadeSeconds=300)
    twenty seven hundred kelvin please => applyLightState(kelvin=2700)
  time: |
    sunrise at quarter to seven in the morning => sunriseAlarm(time="06:45")
    I'm on nights, wake me with light at 4pm => sunriseAlarm(time="16:00")
  list: |
    sunrise alarm 7:10am Mondays and Thursdays => sunriseAlarm(time="07:10", days=["mon", "thu"])
    weekend sunrise at 9am => sunriseAlarm(time="09:00", days=["sat", "sun"])
  several: |
    bar pink, sofa violet => applyLightState(group="bar", colorName="pink"); applyLightState(group="sofa", colorName="violet")
    stop the strobe and load Chill => stopEffect(); recallScene(title="Chill")
    delete the scenes Xmas and Old Morning => deleteScene(title="Xmas"); deleteScene(title="Old Morning")
    set everything to 25% and save it as Late => applyLightState(brightness=25); saveScene(title="Late")
    desk and entrance off => applyLightState(group="desk", power=False); applyLightState(group="entrance", power=False)
  correction: |
    not the strobe, do a fast rainbow => startEffect(effect="rainbow", speed="fast")
  missing: |
    save this look => saveScene(title=...) || call it Fika => saveScene(title="Fika")
    rename the Yoga scene => renameScene(oldTitle="Yoga", newTitle=...)
  follow_up: |
    gallery wall gold => applyLightState(group="gallery wall", colorName="gold") || the bar too => applyLightState(group="bar", colorName="gold")
    candle effect by the sofa => startEffect(effect="candle", group="sofa") || end it => stopEffect(group="sofa")
  context: |
    remove this scene @{scene: Blue Hour} => deleteScene(title="Blue Hour")
  near_miss: |
    what scenes have I saved => none
    what time is sunrise tomorrow => none
    how bright is the desk right now => none
    pair my new bulb => none
  off_topic: |
    make it two degrees warmer, I'm cold => none
  absent: |
    start the fireworks effect => none
    balcony lights off => none
  negated: |
    don't save this one => none
  mention: |
    the bar looked great in green at my birthday => none
  out_of_range: |
    desk to 12000 kelvin => none
