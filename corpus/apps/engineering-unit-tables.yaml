language: en
tools:
  - name: convertQuantity
    description: "Express a measurement in a different unit of the same kind."
    parameters:
      value: {type: number, required: true}
      fromUnit: &u {required: true, enum: [mm, m, km, inch, foot, mile, g, kg, tonne, ounce, pound, litre, gallon, barrel, celsius, fahrenheit, kelvin, kPa, bar, psi, atm, joule, kWh, BTU, kW, hp, Nm, ft_lb, knot, mph, kmh, acre, hectare]}
      toUnit: *u
      significantFigures: {type: integer, minimum: 1, maximum: 15, description: "Only if the user asks for a precision."}
  - name: convertRadix
    description: "Rewrite a whole number in another number base."
    parameters:
      digits: {type: string, required: true, description: "The number as written, without a prefix."}
      fromBase: {type: integer, minimum: 2, maximum: 36, required: true}
      toBase: {type: integer, minimum: 2, maximum: 36, required: true}
  - name: materialProperties
    description: "Handbook values for an engineering material."
    parameters:
      material: {type: string, required: true}
      properties: {type: array, required: true, items: {enum: [density, yield_strength, youngs_modulus, hardness, thermal_conductivity, thermal_expansion]}}
      atCelsius: {type: number}
requests:
  plain: |
    What's 87.5 psi in bar? => convertQuantity(value=87.5, fromUnit="psi", toUnit="bar")
    -196 C to Fahrenheit => convertQuantity(value=-196, fromUnit="celsius", toUnit="fahrenheit")
    how many kilowatts is 340 horsepower => convertQuantity(value=340, fromUnit="hp", toUnit="kW")
    In hectares, how big is 1,280 acres? => convertQuantity(value=1280, fromUnit="acre", toUnit="hectare")
    0.004 inches in millimetres to 3 sig figs => convertQuantity(value=0.004, fromUnit="inch", toUnit="mm", significantFigures=3)
    I could do with 24000 BTU as kWh => convertQuantity(value=24000, fromUnit="BTU", toUnit="kWh")
    write decimal 48879 in hex => convertRadix(digits="48879", fromBase=10, toBase=16)
    binary 10110111 is what in base ten => convertRadix(digits="10110111", fromBase=2, toBase=10)
    take ZK4 from base 36 to base 7 => convertRadix(digits="ZK4", fromBase=36, toBase=7)
    yield strength of 6061-T6 => materialProperties(material="6061-T6", properties=["yield_strength"])
    What's the Young's modulus of Inconel 718 at 650 degrees? => materialProperties(material="Inconel 718", properties=["youngs_modulus"], atCelsius=650)
    how hard is tungsten carbide => materialProperties(material="tungsten carbide", properties=["hardness"])
    pls change 18 knot to km/h => convertQuantity(value=18, fromUnit="knot", toUnit="kmh")
    I want binary for octal 755 => convertRadix(digits="755", fromBase=8, toBase=2)
    4.2 kelvin in celsius => convertQuantity(value=4.2, fromUnit="kelvin", toUnit="celsius")
    litres in 55 gallons => convertQuantity(value=55, fromUnit="gallon", toUnit="litre")
  long: |
    The manual for this 1974 tractor is American and my wrench isn't. The head bolts want 95 foot-pounds, what's that in newton metres? => convertQuantity(value=95, fromUnit="ft_lb", toUnit="Nm")
    Controller 3 threw a fault and the chart on the door only lists decimal codes. The screen shows hex 1F4A. Translate it for me? => convertRadix(digits="1F4A", fromBase=16, toBase=10)
    I don't want the shelf to end up over 12 kilos, so I'm checking before I buy. How dense is white oak? => materialProperties(material="white oak", properties=["density"])
  fragment: |
    2.7 atm kPa => convertQuantity(value=2.7, fromUnit="atm", toUnit="kPa")
  heard: |
    thirty five nots in miles per hour => convertQuantity(value=35, fromUnit="knot", toUnit="mph")
    convert nine hundred jewels to b t u => convertQuantity(value=900, fromUnit="joule", toUnit="BTU")
  implied: |
    how well does graphite carry heat => materialProperties(material="graphite", properties=["thermal_conductivity"])
    0xC8 in ones and zeros => convertRadix(digits="C8", fromBase=16, toBase=2)
  numbers: |
    five sixteenths of an inch in mm => convertQuantity(value=0.3125, fromUnit="inch", toUnit="mm")
    1.3 million barrels as litres => convertQuantity(value=1300000, fromUnit="barrel", toUnit="litre")
    forty below Fahrenheit in kelvin => convertQuantity(value=-40, fromUnit="fahrenheit", toUnit="kelvin")
    3.6e9 joules in kilowatt hours => convertQuantity(value=3600000000, fromUnit="joule", toUnit="kWh")
    two and three quarter tonnes in pounds => convertQuantity(value=2.75, fromUnit="tonne", toUnit="pound")
  list: |
    density, hardness and yield for Ti-6Al-4V => materialProperties(material="Ti-6Al-4V", properties=["density", "hardness", "yield_strength"])
    PEEK: thermal expansion and conductivity at 120 C => materialProperties(material="PEEK", properties=["thermal_expansion", "thermal_conductivity"], atCelsius=120)
    How stiff and how dense is borosilicate glass? => materialProperties(material="borosilicate glass", properties=["youngs_modulus", "density"])
    at -160, I need yield strength plus expansion coefficient of 304L => materialProperties(material="304L", properties=["yield_strength", "thermal_expansion"], atCelsius=-160)
    look up modulus, hardness, density, conductivity for phosphor bronze => materialProperties(material="phosphor bronze", properties=["youngs_modulus", "hardness", "density", "thermal_conductivity"])
  several: |
    6.5 bar in psi and in kPa => convertQuantity(value=6.5, fromUnit="bar", toUnit="psi"); convertQuantity(value=6.5, fromUnit="bar", toUnit="kPa")
    12, 18.5 and 30 feet to metres => convertQuantity(value=12, fromUnit="foot", toUnit="m"); convertQuantity(value=18.5, fromUnit="foot", toUnit="m"); convertQuantity(value=30, fromUnit="foot", toUnit="m")
    decimal 2027 in binary, octal and hex => convertRadix(digits="2027", fromBase=10, toBase=2); convertRadix(digits="2027", fromBase=10, toBase=8); convertRadix(digits="2027", fromBase=10, toBase=16)
    densities of nylon and acetal => materialProperties(material="nylon", properties=["density"]); materialProperties(material="acetal", properties=["density"])
    I'm redoing the pump datasheet for Europe. The motor is 15 hp and should be in kW. It weighs 212 pounds, which I need in kg. And the 180 F limit has to be Celsius. => convertQuantity(value=15, fromUnit="hp", toUnit="kW"); convertQuantity(value=212, fromUnit="pound", toUnit="kg"); convertQuantity(value=180, fromUnit="fahrenheit", toUnit="celsius")
    yield of S355 at 20 and at 500 degrees => materialProperties(material="S355", properties=["yield_strength"], atCelsius=20); materialProperties(material="S355", properties=["yield_strength"], atCelsius=500)
    hex FF, 7B and 0A to decimal => convertRadix(digits="FF", fromBase=16, toBase=10); convertRadix(digits="7B", fromBase=16, toBase=10); convertRadix(digits="0A", fromBase=16, toBase=10)
    100 km in miles, and 100 miles in km => convertQuantity(value=100, fromUnit="km", toUnit="mile"); convertQuantity(value=100, fromUnit="mile", toUnit="km")
    We're shrink-fitting a bush tomorrow. Get the thermal expansion of brass. Also turn the 2.125 inch bore into mm. => materialProperties(material="brass", properties=["thermal_expansion"]); convertQuantity(value=2.125, fromUnit="inch", toUnit="mm")
    The freezer runs from -25 to -18 Celsius. The auditor is from Ohio. Give me both ends in Fahrenheit. => convertQuantity(value=-25, fromUnit="celsius", toUnit="fahrenheit"); convertQuantity(value=-18, fromUnit="celsius", toUnit="fahrenheit")
    hardness of D2 and conductivity of C110 => materialProperties(material="D2", properties=["hardness"]); materialProperties(material="C110", properties=["thermal_conductivity"])
    14 ounces to grams, then ternary 2101 to decimal => convertQuantity(value=14, fromUnit="ounce", toUnit="g"); convertRadix(digits="2101", fromBase=3, toBase=10)
  correction: |
    750 kPa to bar, no, make that psi => convertQuantity(value=750, fromUnit="kPa", toUnit="psi")
  missing: |
    convert 63 kilos => convertQuantity(value=63, fromUnit="kg", toUnit=...) || into pounds => convertQuantity(value=63, fromUnit="kg", toUnit="pound")
    what's the density => materialProperties(material=..., properties=["density"])
  follow_up: |
    70 mph in km/h => convertQuantity(value=70, fromUnit="mph", toUnit="kmh") || in knots? => convertQuantity(value=70, fromUnit="mph", toUnit="knot")
    modulus of cast iron => materialProperties(material="cast iron", properties=["youngs_modulus"]) || what about concrete => materialProperties(material="concrete", properties=["youngs_modulus"])
  context: |
    how much does this alloy expand with heat @{part material: Invar 36} => materialProperties(material="Invar 36", properties=["thermal_expansion"])
  near_miss: |
    convert 200 dollars to euros => none
    convert this drawing to PDF => none
    who stocks 6061 plate near me => none
    why is a foot called a foot => none
  off_topic: |
    text Bilal that I'm running late => none
  absent: |
    9 furlongs in metres => none
    electrical resistivity of brass => none
  negated: |
    keep it in inches, don't convert anything => none
  mention: |
    a Mars probe was lost over mixed-up units => none
  out_of_range: |
    decimal 500 in base 64 => none
