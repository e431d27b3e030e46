language: en
tools:
  - name: resize
    description: Resample the picture to a pixel size.
    parameters:
      width: {type: integer, required: true}
      height: {type: integer, description: "Omit to keep proportions."}
  - name: scaleBy
    description: Enlarge or shrink by a factor.
    parameters:
      factor: {type: number, required: true, description: "1 = unchanged, 0.5 = 50%"}
  - name: crop
    description: Cut down to a rectangle.
    parameters:
      rect: {type: object, required: [left, top, width, height], properties: {left: {type: integer}, top: {type: integer}, width: {type: integer}, height: {type: integer}}}
  - name: rotate
    description: Turn the picture.
    parameters:
      angle: {type: number, required: true, description: "degrees, negative = counterclockwise"}
  - name: flip
    description: Mirror the picture.
    parameters:
      axis: {enum: [horizontal, vertical], required: true}
  - name: adjust
    description: Raise or lower a tonal setting.
    parameters:
      setting: {enum: [brightness, contrast, saturation, warmth, shadows, highlights], required: true}
      amount: {type: integer, minimum: -100, maximum: 100, required: true}
  - name: blur
    description: Soften.
    parameters:
      radius: {type: number, required: true}
      style: {enum: [gaussian, motion, box]}
  - name: addText
    description: Write on the picture.
    parameters:
      text: {type: string, required: true}
      font: {type: string}
      sizePt: {type: number}
      hex: {type: string, pattern: "^#[0-9A-Fa-f]{6}$"}
  - name: layerOpacity
    description: How see-through a layer is.
    parameters:
      layer: {type: string, required: true}
      opacity: {type: number, minimum: 0, maximum: 1, required: true}
  - name: mergeLayers
    description: Combine layers into one.
    parameters:
      layers: {type: array, items: {type: string}, required: true}
  - name: exportAs
    description: Write an image file.
    parameters:
      format: {enum: [png, jpeg, webp, tiff], x-aliases: {jpeg: [jpg]}, required: true}
      quality: {type: integer, minimum: 1, maximum: 100}
      dpi: {type: integer}
requests:
  plain: |
    Make it 1920 by 1080 => resize(width=1920, height=1080)
    i need this 640 pixels across => resize(width=640)
    shrink to 40% => scaleBy(factor=0.4)
    turn it 2.5 degrees counterclockwise => rotate(angle=-2.5)
    mirror left to right => flip(axis="horizontal")
    Contrast up 18 => adjust(setting="contrast", amount=18)
    pull the highlights down by 45 => adjust(setting="highlights", amount=-45)
    gaussian blur, 3.2 px => blur(radius=3.2, style="gaussian")
    Write Closed for Diwali in 48 pt Futura => addText(text="Closed for Diwali", font="Futura", sizePt=48)
    caption it "No parking" in #FF3300 => addText(text="No parking", hex="#FF3300")
    set the Watermark layer to 15% => layerOpacity(layer="Watermark", opacity=0.15)
    save a jpg at quality 82 => exportAs(format="jpeg", quality=82)
    height 900, width 600 please => resize(width=600, height=900)
  long: |
    The print shop bounced my file for the 2nd time and I'm losing patience. They want a TIFF at 300 dpi. => exportAs(format="tiff", dpi=300)
    I took this from a boat in 2018 and the sea is running downhill. Rotate it 4 degrees clockwise, would you? => rotate(angle=4)
    Grandma looks positively orange in this one and I don't want her to see it like that. Take 30 off the saturation. => adjust(setting="saturation", amount=-30)
  fragment: |
    webp export => exportAs(format="webp")
  heard: |
    export as a jay peg => exportAs(format="jpeg")
    um blur it by six pixels => blur(radius=6)
  implied: |
    darken it by 20 => adjust(setting="brightness", amount=-20)
    make the Sketch layer completely transparent => layerOpacity(layer="Sketch", opacity=0)
  numbers: |
    triple the size => scaleBy(factor=3)
    a quarter turn to the left => rotate(angle=-90)
    five hundred and twelve pixels square => resize(width=512, height=512)
    Fog layer at three fifths opacity => layerOpacity(layer="Fog", opacity=0.6)
  list: |
    crop to 800x600 starting at left 120, top 45 => crop(rect={"left": 120, "top": 45, "width": 800, "height": 600})
    keep only a 1000 px square from the top left corner => crop(rect={"left": 0, "top": 0, "width": 1000, "height": 1000})
    Cut out a box 340 wide and 910 tall, 60 down and 275 in => crop(rect={"left": 275, "top": 60, "width": 340, "height": 910})
    merge Sky, Clouds and Birds => mergeLayers(layers=["Sky", "Clouds", "Birds"])
    flatten Line Art together with Base Colour => mergeLayers(layers=["Line Art", "Base Colour"])
  several: |
    brightness +10, contrast +25, warmth -8 => adjust(setting="brightness", amount=10); adjust(setting="contrast", amount=25); adjust(setting="warmth", amount=-8)
    give me a PNG and a WebP => exportAs(format="png"); exportAs(format="webp")
    flip it both ways, horizontally first => flip(axis="horizontal"); flip(axis="vertical")
    This is for the shop's banner. Resize it to 1500 by 500. Put Summer Sale on it at 72 points, then export a PNG. => resize(width=1500, height=500); addText(text="Summer Sale", sizePt=72); exportAs(format="png")
    Grain to 30% and Glow to 85% => layerOpacity(layer="Grain", opacity=0.3); layerOpacity(layer="Glow", opacity=0.85)
    halve it and add a motion blur of 14 => scaleBy(factor=0.5); blur(radius=14, style="motion")
    jpegs at quality 60, 75 and 95 so I can compare => exportAs(format="jpeg", quality=60); exportAs(format="jpeg", quality=75); exportAs(format="jpeg", quality=95)
    The slide went into the scanner all wrong. Turn it 180. Then mirror it horizontally and lift the shadows by 35. => rotate(angle=180); flip(axis="horizontal"); adjust(setting="shadows", amount=35)
    add the title Night Market at 90pt and the line Fridays from six at 28pt => addText(text="Night Market", sizePt=90); addText(text="Fridays from six", sizePt=28)
    join Face and Hair, then scale 125% => mergeLayers(layers=["Face", "Hair"]); scaleBy(factor=1.25)
    I need an avatar out of this. Crop 700 by 700 at left 210, top 90. Bring the result down to 128 wide. => crop(rect={"left": 210, "top": 90, "width": 700, "height": 700}); resize(width=128)
    lower saturation and contrast by 12 each => adjust(setting="saturation", amount=-12); adjust(setting="contrast", amount=-12)
  correction: |
    export PNG, or no, TIFF is safer => exportAs(format="tiff")
  missing: |
    blur this => blur(radius=...) || 9 px => blur(radius=9)
    put some text on it in Garamond => addText(text=..., font="Garamond")
  follow_up: |
    warmth up by 22 => adjust(setting="warmth", amount=22) || and saturation by the same => adjust(setting="saturation", amount=22)
    output a webp at 70 => exportAs(format="webp", quality=70) || once more at 90 => exportAs(format="webp", quality=90)
  context: |
    this layer at 45 percent @{active layer: Vignette} => layerOpacity(layer="Vignette", opacity=0.45)
  near_miss: |
    remove the man in the background => none
    what resolution is this photo => none
    post it to Instagram => none
    turn my screen brightness down => none
  off_topic: |
    is the M6 busy => none
  absent: |
    export as an SVG => none
    radial blur of 10 => none
  negated: |
    don't merge those layers => none
  mention: |
    the designer cropped my head off in the last brochure => none
  out_of_range: |
    contrast up by 400 => none
