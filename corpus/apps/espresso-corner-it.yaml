language: it
tools:
  - name: Brew
    description: Make a drink.
    parameters:
      Drink: {enum: [espresso, cappuccino, americano, flat white], required: true}
      Cups: {type: integer, minimum: 1, maximum: 6}
      Decaf: {type: boolean}
  - name: HotWater
    description: Pour plain hot water.
    parameters:
      Ml: {type: integer, minimum: 30, maximum: 1000}
      Celsius: {type: integer}
  - name: PowerOn
    description: Switch the machine on.
    parameters:
      AfterMinutes: {type: integer}
  - name: PowerOff
    description: Switch the machine off.
    parameters:
      AfterMinutes: {type: integer}
  - name: Grind
    description: Adjust the grinder one notch.
    parameters:
      Towards: {enum: [finer, coarser], required: true}
  - name: Clean
    description: Clean one part.
    parameters:
      Part: {enum: [milk frother, brew head, drip tray, grinder], required: true}
  - name: Level
    description: How much of a supply is left.
    parameters:
      Supply: {enum: [water, beans, milk], required: true}
  - name: BuyBeans
    description: Order a coffee from the roaster.
    parameters:
      Blend: {type: string, required: true}
      Grams: {type: integer}
  - name: WarmUpDays
    description: Choose the working days on which the machine warms up by itself.
    parameters:
      Days: {type: array, items: {enum: [Mon, Tue, Wed, Thu, Fri]}, required: true}
requests:
  plain: |
    Fammi un cappuccino => Brew(Drink="cappuccino", Cups=1)
    non ho dormito niente, mi serve un espresso => Brew(Drink="espresso", Cups=1)
    accendi la macchina => PowerOn()
    non lasciarla accesa, spegnila => PowerOff()
    Quanta acqua è rimasta? => Level(Supply="water")
    ieri ho finito il Sidamo, riordinalo => BuyBeans(Blend="Sidamo")
    due americani senza caffeina => Brew(Drink="americano", Cups=2, Decaf=True)
    un po' d'acqua calda per la tisana => HotWater()
  negated: |
    Non farmi il cappuccino => none
    non spegnere la macchina => none
    un espresso, anzi no, lascia stare => none
    niente pulizia adesso => none
    ordina il Santos, no aspetta, ce n'è ancora, fa niente => none
  mention: |
    stamattina ho preso un cappuccino al bar => none
    mio nonno macinava il caffè a mano => none
    Chiara beve cinque espressi al giorno => none
    in ufficio non puliscono mai il montalatte => none
    magari un giorno proverò il flat white => none
  correction: |
    un espresso, anzi un americano => Brew(Drink="americano", Cups=1)
    due cappuccini, no, tre => Brew(Drink="cappuccino", Cups=3)
    spegni, cioè, accendi => PowerOn()
    macina più fine, scusa, più grosso => Grind(Towards="coarser")
    non il macinino, pulisci la vaschetta raccogligocce => Clean(Part="drip tray")
    ordina i chicchi, no, prima dimmi solo quanti ne restano => Level(Supply="beans")
  several: |
    pulisci tutto tranne il macinino => Clean(Part="milk frother"); Clean(Part="brew head"); Clean(Part="drip tray")
    controlla tutti i livelli eccetto il latte => Level(Supply="water"); Level(Supply="beans")
    ordina Huehuetenango, Malabar e Gran Crema => BuyBeans(Blend="Huehuetenango"); BuyBeans(Blend="Malabar"); BuyBeans(Blend="Gran Crema")
    accendila ma non fare il caffè => PowerOn()
    spegni e riaccendi => PowerOff(); PowerOn()
    due espressi e un flat white => Brew(Drink="espresso", Cups=2); Brew(Drink="flat white", Cups=1)
    un cappuccino e poi lava il montalatte => Brew(Drink="cappuccino", Cups=1); Clean(Part="milk frother")
    una tazza di ogni bevanda, meno l'americano => Brew(Drink="espresso", Cups=1); Brew(Drink="cappuccino", Cups=1); Brew(Drink="flat white", Cups=1)
    non toccare la macinatura, pulisci il gruppo erogatore => Clean(Part="brew head")
  list: |
    scaldati da sola il lunedì e il giovedì => WarmUpDays(Days=["Mon", "Thu"])
    preriscaldamento tutti i giorni lavorativi tranne il mercoledì => WarmUpDays(Days=["Mon", "Tue", "Thu", "Fri"])
    riscaldamento automatico da martedì a venerdì => WarmUpDays(Days=["Tue", "Wed", "Thu", "Fri"])
    preriscalda solo di venerdì => WarmUpDays(Days=["Fri"])
    preriscalda ogni giorno feriale salvo lunedì e venerdì => WarmUpDays(Days=["Tue", "Wed", "Thu"])
  numbers: |
    un quarto di litro d'acqua a ottanta gradi => HotWater(Ml=250, Celsius=80)
    spegniti tra un'ora e mezza => PowerOff(AfterMinutes=90)
    ordina tre etti di Yirgacheffe => BuyBeans(Blend="Yirgacheffe", Grams=300)
    accenditi fra tre quarti d'ora => PowerOn(AfterMinutes=45)
    ho il treno tra 20 minuti, due espressi subito => Brew(Drink="espresso", Cups=2)
    un chilo e mezzo di Miscela Bar => BuyBeans(Blend="Miscela Bar", Grams=1500)
  heard: |
    fammi un flet uait => Brew(Drink="flat white", Cups=1)
    ehm tre capucini => Brew(Drink="cappuccino", Cups=3)
    pulisci il monta l'arte => Clean(Part="milk frother")
    quattro e spressi decaffeinati => Brew(Drink="espresso", Cups=4, Decaf=True)
  absent: |
    fammi un marocchino => none
    una cioccolata calda => none
    quanto zucchero è rimasto => none
    preriscaldamento automatico la domenica => none
  out_of_range: |
    una dozzina di espressi => none
    tre litri di acqua calda => none
  missing: |
    ordina mezzo chilo di caffè => BuyBeans(Blend=..., Grams=500) || il Tarrazú => BuyBeans(Blend="Tarrazú", Grams=500)
    regola la macinatura => Grind(Towards=...) || più fine => Grind(Towards="finer")
    voglio ordinare una miscela nuova => BuyBeans(Blend=...)
  follow_up: |
    un americano deca => Brew(Drink="americano", Cups=1, Decaf=True) || un altro uguale => Brew(Drink="americano", Cups=1, Decaf=True)
    una tacca più fine => Grind(Towards="finer") || rimetti com'era => Grind(Towards="coarser")
    c'è ancora latte? => Level(Supply="milk") || e chicchi? => Level(Supply="beans")
    versa 150 ml d'acqua calda => HotWater(Ml=150) || di nuovo => HotWater(Ml=150)
    metti in funzione la macchina => PowerOn() || annulla => PowerOff()
  context: |
    il solito, due tazze @{usual_drink: flat white} => Brew(Drink="flat white", Cups=2)
    va bene, puliscilo @{needs_cleaning: grinder} => Clean(Part="grinder")
  near_miss: |
    quanta caffeina c'è in un espresso => none
    accendi il forno => none
