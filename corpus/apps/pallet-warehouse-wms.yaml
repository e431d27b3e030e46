language: en
tools:
  - name: stock_on_hand
    description: qty held of an item
    parameters:
      sku: &s {type: string, required: true}
      site: {enum: [Rotterdam, Memphis, Felixstowe, Jebel Ali]}
  - name: bin_contents
    description: what sits in a storage location
    parameters:
      bin: {type: string, required: true}
  - name: receive
    description: book goods in from a supplier
    parameters:
      sku: *s
      qty: {type: integer, minimum: 1, required: true}
      po: {type: string, description: purchase order}
      expiry: {type: string, format: date}
  - name: move
    description: shift stock between bins
    parameters:
      sku: *s
      qty: {type: integer, required: true}
      src: {type: string, required: true}
      dst: {type: string, required: true}
  - name: adjust
    description: correct the book quantity up or down
    parameters:
      sku: *s
      delta: {type: integer, required: true, description: negative for losses}
      reason: {enum: [damaged, expired, theft, miscount]}
  - name: release_wave
    description: send orders to the pickers
    parameters:
      orders: {type: array, items: {type: integer}, required: true}
      rush: {type: boolean}
  - name: hold_order
    description: stop an order leaving
    parameters:
      order: {type: integer, required: true}
  - name: ship
    description: dispatch a packed order
    parameters:
      order: {type: integer, required: true}
      carrier: {enum: [DHL, UPS, FedEx, DPD, Maersk], required: true}
      kg: {type: number}
      dims_cm: {type: object, required: [l, w, h], properties: {l: {type: number}, w: {type: number}, h: {type: number}}}
  - name: reorder_rule
    description: set automatic replenishment levels
    parameters:
      sku: *s
      trigger_at: {type: integer, required: true}
      order_qty: {type: integer, required: true}
  - name: book_dock
    description: reserve a loading door
    parameters:
      door: {type: integer, minimum: 1, maximum: 24, required: true}
      time: {type: string, pattern: "^\\d\\d:\\d\\d$", required: true, description: 24h HH:MM}
      haulier: {type: string}
requests:
  plain: |
    How many BX-2210 have we got? => stock_on_hand(sku="BX-2210")
    any FLT-09 left in Memphis => stock_on_hand(sku="FLT-09", site="Memphis")
    what's in A-14-3 => bin_contents(bin="A-14-3")
    Book in 480 of CAP-77 against PO-55102 => receive(sku="CAP-77", qty=480, po="PO-55102")
    shift 36 TW-400 from C-02-1 to P-09 => move(sku="TW-400", qty=36, src="C-02-1", dst="P-09")
    pick face F3 needs 60 NUT-M8, take them out of R12 => move(sku="NUT-M8", qty=60, src="R12", dst="F3")
    write off 14 YOG-150, they're expired => adjust(sku="YOG-150", delta=-14, reason="expired")
    don't let order 771204 go out => hold_order(order=771204)
    Send 660318 with DPD, 7.4 kilos => ship(order=660318, carrier="DPD", kg=7.4)
    when GLV-L drops to 200, order 1500 more => reorder_rule(sku="GLV-L", trigger_at=200, order_qty=1500)
    we miscounted, there's 9 more HNG-2 than the system says => adjust(sku="HNG-2", delta=9, reason="miscount")
    get the pickers going on 88123 => release_wave(orders=[88123])
    lorry is bring 75 pieces MAT-6, please enter => receive(sku="MAT-6", qty=75)
  long: |
    Accounts just rang to say the customer's card bounced for the 2nd time. Order 509977 mustn't leave the building. => hold_order(order=509977)
    I'm up on the reach truck in aisle 7 and the label's torn off this pallet. What's meant to be in G-07-5? => bin_contents(bin="G-07-5")
    Sales have promised someone 3 pallets without asking us, as usual. Check what Felixstowe holds of TILE-W30. => stock_on_hand(sku="TILE-W30", site="Felixstowe")
  fragment: |
    40211 via UPS => ship(order=40211, carrier="UPS")
  heard: |
    ship order five five two nine with fed ex => ship(order=5529, carrier="FedEx")
    er hold order thirty one eighty => hold_order(order=3180)
  implied: |
    forklift crushed 6 LMP-12 => adjust(sku="LMP-12", delta=-6, reason="damaged")
    pick 93310 ahead of everything else => release_wave(orders=[93310], rush=True)
  numbers: |
    receive 15 cases of 24 of COLA-33 => receive(sku="COLA-33", qty=360)
    dispatch 12876 by Maersk, 2.3 tonnes => ship(order=12876, carrier="Maersk", kg=2300)
    reorder ten thousand SCR-4 whenever we hit twelve hundred => reorder_rule(sku="SCR-4", trigger_at=1200, order_qty=10000)
  time: |
    door 11 at half two this afternoon for Baxter Haulage => book_dock(door=11, time="14:30", haulier="Baxter Haulage")
    reserve dock 4 for 6:45am => book_dock(door=4, time="06:45")
    200 MLK-1L arrived, best before 18 April 2027 => receive(sku="MLK-1L", qty=200, expiry="2027-04-18")
  list: |
    wave 7001, 7002, 7015 and 7040 => release_wave(orders=[7001, 7002, 7015, 7040])
    Rush pick for orders 3318 and 3325 => release_wave(orders=[3318, 3325], rush=True)
    release 410 through 414 to the floor => release_wave(orders=[410, 411, 412, 413, 414])
    DHL for 28841, box is 60 by 40 by 35.5 cm => ship(order=28841, carrier="DHL", dims_cm={"l": 60, "w": 40, "h": 35.5})
    order 9173 goes UPS: 1.2 m long, 0.8 wide, 1.5 high, 310 kg => ship(order=9173, carrier="UPS", kg=310, dims_cm={"l": 120, "w": 80, "h": 150})
  several: |
    stock of PMP-5 in Rotterdam and Jebel Ali => stock_on_hand(sku="PMP-5", site="Rotterdam"); stock_on_hand(sku="PMP-5", site="Jebel Ali")
    PO-881 has landed with 120 RED-S, 240 RED-M and 90 RED-L => receive(sku="RED-S", qty=120, po="PO-881"); receive(sku="RED-M", qty=240, po="PO-881"); receive(sku="RED-L", qty=90, po="PO-881")
    freeze orders 6120 and 6188 => hold_order(order=6120); hold_order(order=6188)
    From B1 move 20 VAL-3 to K4 and 35 to K5 => move(sku="VAL-3", qty=20, src="B1", dst="K4"); move(sku="VAL-3", qty=35, src="B1", dst="K5")
    The morning truck brought 500 JAR-250. Book them all in. Then take 18 off as damaged and tell me the new total. => receive(sku="JAR-250", qty=500); adjust(sku="JAR-250", delta=-18, reason="damaged"); stock_on_hand(sku="JAR-250")
    5401 and 5402 go DHL, 5403 FedEx => ship(order=5401, carrier="DHL"); ship(order=5402, carrier="DHL"); ship(order=5403, carrier="FedEx")
    check bins D1, D2, D3 and D8 => bin_contents(bin="D1"); bin_contents(bin="D2"); bin_contents(bin="D3"); bin_contents(bin="D8")
    Vos Transport are sending two trailers. Give them door 2 at 09:00. The second can have door 3 at 1 pm. => book_dock(door=2, time="09:00", haulier="Vos Transport"); book_dock(door=3, time="13:00", haulier="Vos Transport")
    adjust INK-C up 4 and INK-K down 4 => adjust(sku="INK-C", delta=4); adjust(sku="INK-K", delta=-4)
    for TAPE-48 and WRAP-5, reorder 300 at a level of 50 => reorder_rule(sku="TAPE-48", trigger_at=50, order_qty=300); reorder_rule(sku="WRAP-5", trigger_at=50, order_qty=300)
    There's an address query on 2217, so hold that. The other two, 2218 and 2219, can go to picking together. => hold_order(order=2217); release_wave(orders=[2218, 2219])
    what does Z-01 hold, and how much OIL-5W is there overall => bin_contents(bin="Z-01"); stock_on_hand(sku="OIL-5W")
  correction: |
    receive 96 BAT-AA, scratch that, 69 => receive(sku="BAT-AA", qty=69)
  missing: |
    move 12 FAN-16 to M2 => move(sku="FAN-16", qty=12, src=..., dst="M2") || they're in H8 => move(sku="FAN-16", qty=12, src="H8", dst="M2")
    dispatch 73340 => ship(order=73340, carrier=...)
  follow_up: |
    I need to relocate some ROPE-10 => move(sku="ROPE-10", qty=..., src=..., dst=...) || 45 of them => move(sku="ROPE-10", qty=45, src=..., dst=...) || into T6 => move(sku="ROPE-10", qty=45, src=..., dst="T6") || out of S1 => move(sku="ROPE-10", qty=45, src="S1", dst="T6")
    book a loading door => book_dock(door=..., time=...) || number 19 => book_dock(door=19, time=...) || ten past four pm => book_dock(door=19, time="16:10")
    goods in => receive(sku=..., qty=...) || it's SOAP-2 => receive(sku="SOAP-2", qty=...) || 144, on PO-309 => receive(sku="SOAP-2", qty=144, po="PO-309")
  context: |
    three of these were stolen @{scanned: DRL-18V} => adjust(sku="DRL-18V", delta=-3, reason="theft")
  near_miss: |
    where's the DHL parcel got to now => none
    cancel the booking on door 11 => none
    what does BX-2210 retail for => none
    who's on the picking shift tonight => none
  off_topic: |
    tell me a joke about penguins => none
  absent: |
    ship 40211 with Royal Mail => none
    stock of FLT-09 at the Hamburg site => none
  negated: |
    no, don't book that delivery in => none
  mention: |
    we shipped nine thousand orders on Black Friday => none
  out_of_range: |
    book door 31 for 10:00 => none
