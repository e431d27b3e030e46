language: en
tools:
  - name: till.cone
    description: Ring up one cone.
    parameters:
      flavours: {type: array, items: {enum: &f [vanilla, pistachio, stracciatella, mango, dulce de leche]}}
      flake: {type: boolean, description: "Chocolate flake on top"}
  - name: till.tub
    description: Ring up a take-home tub of one flavour.
    parameters:
      flavour: &g {enum: *f, required: true}
      ml: {type: integer, minimum: 250, maximum: 5000}
  - name: till.discount
    description: Take a percentage off the current sale.
    parameters:
      percent: {type: number, minimum: 1, maximum: 50, required: true}
  - name: till.void
    description: Void the last thing rung up.
    parameters: {}
  - name: board.soldOut
    description: Show a flavour as sold out.
    parameters:
      flavour: *g
  - name: board.available
    description: Show a flavour as back on sale.
    parameters:
      flavour: *g
  - name: board.message
    description: Scroll a message on the sign.
    parameters:
      text: {type: string, required: true}
      minutes: {type: integer}
  - name: freezer.set
    description: Set the freezer's temperature (°C).
    parameters:
      degrees: {type: number, minimum: -30, maximum: -8, required: true}
  - name: freezer.read
    description: Read the freezer's temperature.
    parameters: {}
  - name: supplies.order
    description: Order from the wholesaler.
    parameters:
      item: {type: string, required: true}
      units: {type: integer}
requests:
  plain: |
    mango cone, no flake => till.cone(flavours=["mango"], flake=False)
    a tub of pistachio to take home => till.tub(flavour="pistachio")
    there's no vanilla left, mark it => board.soldOut(flavour="vanilla")
    vanilla's back on => board.available(flavour="vanilla")
    I rang that up by mistake, void it => till.void()
    power went off overnight, how cold's the freezer => freezer.read()
    put No dogs on the counter on the sign => board.message(text="No dogs on the counter")
    set the freezer to -18 => freezer.set(degrees=-18)
  negated: |
    don't mark the mango sold out => none
    no discount for him => none
    vanilla cone, oh they've walked off, forget it => none
    Don't void that => none
    order napkins, nope, found a box, never mind => none
  mention: |
    pistachio sold out by noon last bank holiday => none
    the van down the beach gives ten percent off => none
    a seagull took a boy's cone yesterday => none
    we may try a licorice flavour in August => none
    Gino kept his freezer at minus twenty => none
  correction: |
    vanilla cone, no, she wants mango => till.cone(flavours=["mango"])
    pistachio cone, sorry, a tub => till.tub(flavour="pistachio")
    10 percent off, go on, 15 => till.discount(percent=15)
    mango's sold out, I mean it's available => board.available(flavour="mango")
    freezer to minus 14, no, minus 16 => freezer.set(degrees=-16)
    order not cups but lids => supplies.order(item="lids")
  several: |
    everything's sold out except mango => board.soldOut(flavour="vanilla"); board.soldOut(flavour="pistachio"); board.soldOut(flavour="stracciatella"); board.soldOut(flavour="dulce de leche")
    order wafers, sprinkles and spoons => supplies.order(item="wafers"); supplies.order(item="sprinkles"); supplies.order(item="spoons")
    one vanilla cone and one pistachio cone => till.cone(flavours=["vanilla"]); till.cone(flavours=["pistachio"])
    check the freezer but don't change it => freezer.read()
    void that and do a mango tub instead => till.void(); till.tub(flavour="mango")
    put all flavours back on sale bar pistachio and vanilla => board.available(flavour="stracciatella"); board.available(flavour="mango"); board.available(flavour="dulce de leche")
    mark mango sold out then available again, to test the board => board.soldOut(flavour="mango"); board.available(flavour="mango")
    litre tubs of vanilla and dulce de leche, one each => till.tub(flavour="vanilla", ml=1000); till.tub(flavour="dulce de leche", ml=1000)
    stracciatella tub and don't discount it => till.tub(flavour="stracciatella")
  list: |
    double cone, mango and vanilla => till.cone(flavours=["mango", "vanilla"])
    a cone with every flavour but pistachio => till.cone(flavours=["vanilla", "stracciatella", "mango", "dulce de leche"])
    one cone of pistachio, stracciatella, mango, with a flake => till.cone(flavours=["pistachio", "stracciatella", "mango"], flake=True)
    he wants all five on a cone => till.cone(flavours=["vanilla", "pistachio", "stracciatella", "mango", "dulce de leche"])
    cone with all of them except mango and vanilla => till.cone(flavours=["pistachio", "stracciatella", "dulce de leche"])
  numbers: |
    a litre and a half of mango => till.tub(flavour="mango", ml=1500)
    knock a quarter off => till.discount(percent=25)
    order two and a half thousand napkins => supplies.order(item="napkins", units=2500)
    show Happy hour on the sign for an hour and a half => board.message(text="Happy hour", minutes=90)
    it's 33 out here, freezer down to minus twenty two => freezer.set(degrees=-22)
    get eight dozen waffle cones from the wholesaler => supplies.order(item="waffle cones", units=96)
  heard: |
    a stratcha tella cone => till.cone(flavours=["stracciatella"])
    dool say de lay chay is sold out => board.soldOut(flavour="dulce de leche")
    half litre tub of piss tashio => till.tub(flavour="pistachio", ml=500)
    uh man go is back in => board.available(flavour="mango")
  absent: |
    one strawberry cone => none
    tub of melon => none
    mark the praline sold out => none
    a cone of mocha please => none
  out_of_range: |
    give them eighty percent off => none
    ten litre tub of vanilla => none
  missing: |
    change the message on the sign => board.message(text=...) || Cash only today => board.message(text="Cash only today")
    apply a discount => till.discount(percent=...) || twenty => till.discount(percent=20)
    order 300 from the wholesaler => supplies.order(item=..., units=300)
  follow_up: |
    pistachio cone with a flake => till.cone(flavours=["pistachio"], flake=True) || same for her brother => till.cone(flavours=["pistachio"], flake=True)
    750 ml of vanilla => till.tub(flavour="vanilla", ml=750) || undo that => till.void()
    we're out of stracciatella, flag it => board.soldOut(flavour="stracciatella") || found another pan, put it back => board.available(flavour="stracciatella")
    freezer at minus 15 => freezer.set(degrees=-15) || two degrees colder => freezer.set(degrees=-17)
    order 500 straws => supplies.order(item="straws", units=500) || and as many cups => supplies.order(item="cups", units=500)
  context: |
    that one's sold out @{tapped_pan: dulce de leche} => board.soldOut(flavour="dulce de leche")
    cone of today's special @{special: mango} => till.cone(flavours=["mango"])
  near_miss: |
    is the stracciatella gluten free => none
    defrost the freezer => none
