language: en
tools:
  - name: ElementProperty
    description: Looks up one tabulated property of a chemical element.
    parameters:
      Element: {required: true, x-aliases: {aluminium: [aluminum], sulfur: [sulphur], tungsten: [wolfram]}, enum: [hydrogen, helium, lithium, beryllium, boron, carbon, nitrogen, oxygen, fluorine, neon, sodium, magnesium, aluminium, silicon, phosphorus, sulfur, chlorine, argon, potassium, calcium, titanium, vanadium, chromium, manganese, iron, cobalt, nickel, copper, zinc, gallium, arsenic, selenium, bromine, krypton, strontium, silver, cadmium, tin, iodine, xenon, barium, tungsten, platinum, gold, mercury, lead, bismuth, uranium]}
      Property: {enum: [atomic_number, atomic_mass, melting_point, boiling_point, density, electronegativity], required: true}
  - name: MolarMass
    description: Computes the molecular weight of a compound.
    parameters:
      Compound: {type: string, required: true, description: "Formula or name, e.g. H2O."}
  - name: GramsToMoles
    description: Converts a weighed mass into an amount of substance.
    parameters:
      Compound: {type: string, required: true}
      Grams: {type: number, required: true}
  - name: MolesToGrams
    description: Converts an amount of substance into a mass.
    parameters:
      Compound: {type: string, required: true}
      Moles: {type: number, required: true}
  - name: Dilute
    description: Works out how much stock solution is needed for a dilution.
    parameters:
      StockMolar: {type: number, required: true, description: "mol/L"}
      TargetMolar: {type: number, required: true, description: "mol/L"}
      FinalMl: {type: number, required: true}
  - name: BalanceEquation
    description: Finds the stoichiometric coefficients of a reaction.
    parameters:
      Reactants: {type: array, items: {type: string}, required: true}
      Products: {type: array, items: {type: string}, required: true}
  - name: GasPressure
    description: Pressure of an ideal gas.
    parameters:
      Moles: {type: number, required: true}
      Litres: {type: number, required: true}
      Kelvin: {type: number, minimum: 0, required: true}
      Unit: {enum: [atm, kPa, bar, mmHg], default: atm}
  - name: BufferRecipe
    description: Gives the recipe for a buffer at a chosen pH.
    parameters:
      System: {enum: [phosphate, acetate, citrate, Tris, HEPES], required: true}
      PH: {type: number, minimum: 0, maximum: 14, required: true}
      VolumeMl: {type: number}
requests:
  plain: |
    How dense is bismuth? => ElementProperty(Element="bismuth", Property="density")
    electronegativity of sulphur please => ElementProperty(Element="sulfur", Property="electronegativity")
    what does a mole of Ca(NO3)2 weigh, the molar mass I mean => MolarMass(Compound="Ca(NO3)2")
    Molecular weight of ibuprofen => MolarMass(Compound="ibuprofen")
    I weighed out 12.7 g of KMnO4, how many moles is that => GramsToMoles(Compound="KMnO4", Grams=12.7)
    how many grams is 0.035 mol of urea => MolesToGrams(Compound="urea", Moles=0.035)
    I need 250 mL of 0.1 M from the 2 M bottle => Dilute(StockMolar=2, TargetMolar=0.1, FinalMl=250)
    take 12 M acid down to 1.5 M, 80 ml total => Dilute(StockMolar=12, TargetMolar=1.5, FinalMl=80)
    Pressure of 3.2 mol in a 15 L tank at 298 K => GasPressure(Moles=3.2, Litres=15, Kelvin=298)
    in kPa, what do 0.6 moles exert at 410 K inside 2.5 litres => GasPressure(Moles=0.6, Litres=2.5, Kelvin=410, Unit="kPa")
    How do I make Tris at pH 8.3? => BufferRecipe(System="Tris", PH=8.3)
    500 ml acetate buffer, 4.75 => BufferRecipe(System="acetate", PH=4.75, VolumeMl=500)
    what's the atomic number for W => ElementProperty(Element="tungsten", Property="atomic_number")
  long: |
    Somebody finished the HEPES yesterday and didn't tell anyone. I have cells waiting in bay 3, so give me the recipe for 200 mL at pH 7.4. => BufferRecipe(System="HEPES", PH=7.4, VolumeMl=200)
    The protocol from 2019 only gives amounts in moles, which is no use at the balance. What should I weigh for 0.25 mol of sodium acetate? => MolesToGrams(Compound="sodium acetate", Moles=0.25)
    I'm casting little figures in the shed and my furnace is fairly weak. At what temperature does aluminum melt? => ElementProperty(Element="aluminium", Property="melting_point")
  fragment: |
    MW C8H10N4O2 => MolarMass(Compound="C8H10N4O2")
  heard: |
    boiling point of are gone => ElementProperty(Element="argon", Property="boiling_point")
    so forty two grams of sucrose in moles => GramsToMoles(Compound="sucrose", Grams=42)
  implied: |
    how many protons has cobalt got => ElementProperty(Element="cobalt", Property="atomic_number")
    phosphate buffer, exactly neutral => BufferRecipe(System="phosphate", PH=7)
  numbers: |
    moles in 350 mg of aspirin => GramsToMoles(Compound="aspirin", Grams=0.35)
    make two litres of 50 mM out of 1 M stock => Dilute(StockMolar=1, TargetMolar=0.05, FinalMl=2000)
    mass of 8 millimoles of AgNO3 => MolesToGrams(Compound="AgNO3", Moles=0.008)
    half a mole of gas in 750 mL at three hundred kelvin, pressure? => GasPressure(Moles=0.5, Litres=0.75, Kelvin=300)
  list: |
    Balance C3H8 + O2 -> CO2 + H2O => BalanceEquation(Reactants=["C3H8", "O2"], Products=["CO2", "H2O"])
    coefficients for making NH3 out of N2 and H2 => BalanceEquation(Reactants=["N2", "H2"], Products=["NH3"])
    KClO3 decomposes to KCl and O2, balance it => BalanceEquation(Reactants=["KClO3"], Products=["KCl", "O2"])
    can't get CaCO3 plus HCl giving CaCl2, H2O and CO2 to add up => BalanceEquation(Reactants=["CaCO3", "HCl"], Products=["CaCl2", "H2O", "CO2"])
    Products are Al2O3 and Fe, reactants Al and Fe2O3. Sort out the stoichiometry. => BalanceEquation(Reactants=["Al", "Fe2O3"], Products=["Al2O3", "Fe"])
  several: |
    densities of gold, lead and platinum => ElementProperty(Element="gold", Property="density"); ElementProperty(Element="lead", Property="density"); ElementProperty(Element="platinum", Property="density")
    When does gallium melt and when does it boil? => ElementProperty(Element="gallium", Property="melting_point"); ElementProperty(Element="gallium", Property="boiling_point")
    molar masses for NaOH, H3PO4, MgSO4 and LiBr => MolarMass(Compound="NaOH"); MolarMass(Compound="H3PO4"); MolarMass(Compound="MgSO4"); MolarMass(Compound="LiBr")
    I'm preparing standards for the curve. The stock is 0.5 M and each flask is 100 mL. I want one at 0.01 M, one at 0.02 M and one at 0.08 M. => Dilute(StockMolar=0.5, TargetMolar=0.01, FinalMl=100); Dilute(StockMolar=0.5, TargetMolar=0.02, FinalMl=100); Dilute(StockMolar=0.5, TargetMolar=0.08, FinalMl=100)
    5 g of glycine to moles, and 0.4 mol of NaCl to grams => GramsToMoles(Compound="glycine", Grams=5); MolesToGrams(Compound="NaCl", Moles=0.4)
    citrate buffers at 3.5 and 5.5, 50 mL each => BufferRecipe(System="citrate", PH=3.5, VolumeMl=50); BufferRecipe(System="citrate", PH=5.5, VolumeMl=50)
    A sealed 9 L vessel holds 1.8 mol. What's the pressure in bar at 273 K? And once it's heated to 520 K? => GasPressure(Moles=1.8, Litres=9, Kelvin=273, Unit="bar"); GasPressure(Moles=1.8, Litres=9, Kelvin=520, Unit="bar")
    balance Mg + O2 to MgO then give the product's molar mass => BalanceEquation(Reactants=["Mg", "O2"], Products=["MgO"]); MolarMass(Compound="MgO")
    To find the limiting reagent I need moles for 6.5 g Zn and 9.1 g HCl => GramsToMoles(Compound="Zn", Grams=6.5); GramsToMoles(Compound="HCl", Grams=9.1)
    Busy morning. First a phosphate buffer at 6.8. After that, 40 mL of 0.3 M from a 5 M stock, and finally the grams in 0.12 mol of EDTA. => BufferRecipe(System="phosphate", PH=6.8); Dilute(StockMolar=5, TargetMolar=0.3, FinalMl=40); MolesToGrams(Compound="EDTA", Moles=0.12)
    atomic mass of Se and the electronegativity of Br => ElementProperty(Element="selenium", Property="atomic_mass"); ElementProperty(Element="bromine", Property="electronegativity")
    weigh-outs for 0.2 and 1.25 moles of KI => MolesToGrams(Compound="KI", Moles=0.2); MolesToGrams(Compound="KI", Moles=1.25)
  correction: |
    melting point of manganese, sorry, magnesium => ElementProperty(Element="magnesium", Property="melting_point")
  missing: |
    dilute my 6 M stock to 0.75 M => Dilute(StockMolar=6, TargetMolar=0.75, FinalMl=...) || I want 120 mL => Dilute(StockMolar=6, TargetMolar=0.75, FinalMl=120)
    turn 3.3 grams into moles => GramsToMoles(Compound=..., Grams=3.3)
  follow_up: |
    density of xenon => ElementProperty(Element="xenon", Property="density") || krypton? => ElementProperty(Element="krypton", Property="density")
    Tris recipe, pH 7.6 => BufferRecipe(System="Tris", PH=7.6) || scale it to a litre => BufferRecipe(System="Tris", PH=7.6, VolumeMl=1000)
  context: |
    how many moles is 2.04 g of it @{reagent: CuSO4} => GramsToMoles(Compound="CuSO4", Grams=2.04)
  near_miss: |
    what's gold trading at per gram => none
    order another bottle of HEPES => none
    is KMnO4 safe to pour down the sink => none
    calibrate the pH meter => none
  off_topic: |
    play something relaxing in the lab => none
  absent: |
    melting point of ruthenium => none
    borate buffer recipe for pH 9 => none
  negated: |
    don't balance that one, it's already right => none
  mention: |
    Ingrid diluted the whole stock by accident last week => none
  out_of_range: |
    acetate buffer at pH 17 => none
