language: es
tools:
  - name: cart_add
    description: Add portions of a tapa to the cart.
    parameters:
      tapa: &t {enum: [croquettes, octopus, gazpacho, bravas], required: true}
      portions: {type: integer, minimum: 1, maximum: 30}
  - name: cart_remove
    description: Take a tapa out of the cart.
    parameters:
      tapa: *t
  - name: tapa_price
    description: What a tapa costs.
    parameters:
      tapa: *t
  - name: build_sandwich
    description: Add a made-to-order sandwich.
    parameters:
      fillings: {type: array, items: {enum: [ham, cheese, tomato, tuna, peppers]}}
      toasted: {type: boolean}
  - name: add_drink
    description: Add a drink by name.
    parameters:
      drink: {type: string, required: true}
      millilitres: {type: integer}
  - name: checkout
    description: Confirm and send the order.
    parameters:
      address: {type: string}
      in_minutes: {type: integer, description: "Deliver this much later."}
  - name: cancel
    description: Cancel the order.
    parameters: {}
  - name: where_is_rider
    description: Track the delivery.
    parameters: {}
  - name: message_rider
    description: Write to the rider.
    parameters:
      text: {type: string, required: true}
  - name: tip
    description: Tip the rider.
    parameters:
      euros: {type: number, minimum: 0.5, maximum: 25, required: true}
requests:
  plain: |
    Ponme dos de croquetas => cart_add(tapa="croquettes", portions=2)
    quita las croquetas => cart_remove(tapa="croquettes")
    ¿A cuánto está el pulpo? => tapa_price(tapa="octopus")
    pedí hace una hora y no llega, ¿por dónde va? => where_is_rider()
    dile al repartidor no toques el timbre => message_rider(text="no toques el timbre")
    que no se te olvide el gazpacho => cart_add(tapa="gazpacho")
    ya no quiero el pedido, anúlalo => cancel()
    confirma y mándalo a Calle Feria 22 => checkout(address="Calle Feria 22")
  negated: |
    no pongas croquetas => none
    No confirmes todavía => none
    añade pulpo, bueno no, déjalo => none
    ni se te ocurra cancelar => none
    dale dos euros de propina, no, olvídalo => none
  mention: |
    ayer cené croquetas en casa de mi madre => none
    Nuria siempre deja cinco euros de propina => none
    en Galicia el pulpo era más barato => none
    si tuviera hambre pediría un bocadillo => none
    mi primo fue repartidor dos años => none
  correction: |
    tres de bravas, no, cuatro => cart_add(tapa="bravas", portions=4)
    añade gazpacho, digo, quítalo => cart_remove(tapa="gazpacho")
    cerveza no, mejor sidra => add_drink(drink="sidra")
    precio de las bravas, perdón, de las croquetas => tapa_price(tapa="croquettes")
    envíalo a Gran Vía 8, no, a Gran Vía 18 => checkout(address="Gran Vía 18")
    no lo canceles, solo dime dónde está => where_is_rider()
  several: |
    una ración de cada tapa menos de pulpo => cart_add(tapa="croquettes", portions=1); cart_add(tapa="gazpacho", portions=1); cart_add(tapa="bravas", portions=1)
    de beber horchata, mosto y agua con gas => add_drink(drink="horchata"); add_drink(drink="mosto"); add_drink(drink="agua con gas")
    pon bravas pero no envíes aún el pedido => cart_add(tapa="bravas")
    cambia el gazpacho por pulpo => cart_remove(tapa="gazpacho"); cart_add(tapa="octopus")
    saca todas las tapas salvo las bravas => cart_remove(tapa="croquettes"); cart_remove(tapa="octopus"); cart_remove(tapa="gazpacho")
    confirma el pedido y deja 3 euros de propina => checkout(); tip(euros=3)
    cuánto valen el gazpacho y las bravas => tapa_price(tapa="gazpacho"); tapa_price(tapa="bravas")
    un bocata de jamón y otro de atún => build_sandwich(fillings=["ham"]); build_sandwich(fillings=["tuna"])
    quita el pulpo y vuelve a ponerlo => cart_remove(tapa="octopus"); cart_add(tapa="octopus")
  list: |
    bocadillo de jamón, queso y tomate => build_sandwich(fillings=["ham", "cheese", "tomato"])
    un bocadillo con todo menos atún => build_sandwich(fillings=["ham", "cheese", "tomato", "peppers"])
    bocata de atún con pimientos, sin tostar => build_sandwich(fillings=["tuna", "peppers"], toasted=False)
    sándwich tostado solo de queso => build_sandwich(fillings=["cheese"], toasted=True)
    hazme un bocadillo con todos los ingredientes excepto jamón y atún => build_sandwich(fillings=["cheese", "tomato", "peppers"])
  numbers: |
    litro y medio de sangría => add_drink(drink="sangría", millilitres=1500)
    confírmalo para dentro de hora y cuarto => checkout(in_minutes=75)
    media docena de raciones de bravas => cart_add(tapa="bravas", portions=6)
    dos con cincuenta de propina => tip(euros=2.5)
    somos nueve, pon tres raciones de pulpo => cart_add(tapa="octopus", portions=3)
    tres cuartos de litro de limonada => add_drink(drink="limonada", millilitres=750)
  heard: |
    eh ponme dos de cocretas => cart_add(tapa="croquettes", portions=2)
    cuanto cuesta el gas pacho => tapa_price(tapa="gazpacho")
    quita las brabas porfa => cart_remove(tapa="bravas")
    pues una ración de pul po => cart_add(tapa="octopus", portions=1)
  absent: |
    una ración de calamares => none
    cuánto cuesta el salmorejo => none
    un bocadillo de chorizo => none
    pon dos de coquinas => none
  out_of_range: |
    cien raciones de croquetas => none
    deja sesenta euros de propina => none
  missing: |
    escríbele al repartidor => message_rider(text=...) || es el tercero B => message_rider(text="es el tercero B")
    añade algo de beber => add_drink(drink=...) || tinto de verano => add_drink(drink="tinto de verano")
    quiero dejar propina => tip(euros=...)
  follow_up: |
    cinco de gazpacho => cart_add(tapa="gazpacho", portions=5) || lo mismo de bravas => cart_add(tapa="bravas", portions=5)
    mete pulpo => cart_add(tapa="octopus") || deshaz eso => cart_remove(tapa="octopus")
    un vermut => add_drink(drink="vermut") || otro => add_drink(drink="vermut")
    ¿las croquetas qué valen? => tapa_price(tapa="croquettes") || venga, dos raciones => cart_add(tapa="croquettes", portions=2)
    tramita el pedido => checkout() || uy no, échalo atrás => cancel()
  context: |
    de esto, tres raciones @{viewing: octopus} => cart_add(tapa="octopus", portions=3)
    envía el pedido a casa @{home: Avenida del Puerto 5} => checkout(address="Avenida del Puerto 5")
  near_miss: |
    ¿las croquetas llevan gluten? => none
    resérvame mesa en la terraza => none
