language: en
tools:
  - name: find_property
    description: Browse self-catering holiday homes
    parameters:
      area: {type: string}
      type: {enum: [cottage, cabin, villa, apartment, barn, houseboat], x-aliases: {apartment: [flat]}}
      bedrooms: {type: integer, minimum: 1, maximum: 10}
      sleeps: {type: integer, description: "Size of party"}
      arrival: {type: string}
      hot_tub: {type: boolean}
      dog_friendly: {type: boolean}
  - name: book_property
    description: Book a named holiday home
    parameters:
      property: {type: string, required: true}
      arrival: {type: string}
      departure: {type: string}
      party: {type: object, properties: {adults: {type: integer}, children: {type: integer}, dogs: {type: integer}}}
  - name: check_calendar
    description: See which dates a named home is still free
    parameters:
      property: {type: string, required: true}
      month: {type: string}
  - name: message_owner
    description: Write to the owner of the booked home
    parameters:
      body: {type: string, required: true}
  - name: arrival_info
    description: Key safe code and directions for the booked home
    parameters: {}
  - name: add_extras
    description: Order extras for the stay
    parameters:
      extras: {type: array, items: {enum: [cot, highchair, firewood, welcome hamper, towels, mid-stay clean]}, required: true}
  - name: pay_balance
    description: Pay towards what is owed; the full balance when no amount is given
    parameters:
      amount: {type: number}
  - name: report_fault
    description: Tell maintenance that something in the home is not working
    parameters:
      appliance: {type: string, description: "The thing that is broken"}
      urgent: {type: boolean}
requests:
  plain: |
    Have you any cottages in Pembrokeshire? => find_property(type="cottage", area="Pembrokeshire")
    We're after a 3 bedroom place with a hot tub => find_property(bedrooms=3, hot_tub=True)
    We'll take Otter's Holt => book_property(property="Otter's Holt")
    Is Bramble End free in August? => check_calendar(property="Bramble End", month="August")
    Tell the owner we'll be arriving after dark => message_owner(body="we'll be arriving after dark")
    what's the key safe code => arrival_info()
    The dishwasher won't start => report_fault(appliance="dishwasher")
    put £200 towards the holiday => pay_balance(amount=200)
    id love to stay on a houseboat => find_property(type="houseboat")
  bare: |
    Could I have the directions to our place? => arrival_info()
    I'd like to rent a holiday home => find_property()
    What sort of places do you have? => find_property()
    Let me settle up what I owe. => pay_balance()
    I need to report something broken => report_fault()
    How do we get in? => arrival_info()
    help me find a getaway => find_property()
  long: |
    I've talked it over with Moira and we don't want to risk losing it, so please book Tide Mill. => book_property(property="Tide Mill")
    We've both been working flat out and promised ourselves a break. Show me what you've got. => find_property()
    It's Mum's seventieth and we're trying to get the whole clan under one roof. It would need to sleep 14. => find_property(sleeps=14)
    We went to Cornwall three years running and fancy a change. What is there in Northumberland? => find_property(area="Northumberland")
    We loved Fell View last time and the kids keep asking to go back. When is it available? => check_calendar(property="Fell View")
    We've pulled up outside, there's barely any signal and I can't find the email with the code. => arrival_info()
    Sorry to be a nuisance, but the boiler has packed in and we have a newborn, so it's urgent. => report_fault(appliance="boiler", urgent=True)
    I got paid today and I'd rather not have it hanging over me, so pay off the rest please. => pay_balance()
    The forecast says frost all week and I see there's a stove. Could we get some firewood left for us? => add_extras(extras=["firewood"])
    I'm trying to finish my thesis and need peace and quiet. A cabin somewhere would be perfect. => find_property(type="cabin")
  fragment: |
    villa, Algarve, sleeps 8 => find_property(type="villa", area="Algarve", sleeps=8)
    Gull Rock availability => check_calendar(property="Gull Rock")
  heard: |
    a two bed flat in erm whitby => find_property(bedrooms=2, type="apartment", area="whitby")
    can you add a hi chair => add_extras(extras=["highchair"])
    message the owner thanks for the lovely scones => message_owner(body="thanks for the lovely scones")
  implied: |
    We can't leave the spaniel behind. Anything on Skye? => find_property(dog_friendly=True, area="Skye")
    the baby will need something to sleep in => add_extras(extras=["cot"])
    The toaster's dead but there's no rush at all => report_fault(appliance="toaster", urgent=False)
  numbers: |
    somewhere big enough for three couples => find_property(sleeps=6)
    pay three hundred and seventy five now => pay_balance(amount=375)
  time: |
    Book Larch Lodge from 19 December until Boxing Day => book_property(property="Larch Lodge", arrival="19 December", departure="Boxing Day")
    any barns if we came on Good Friday => find_property(type="barn", arrival="Good Friday")
  list: |
    Reserve Mill House for 2 adults, 3 children and a dog => book_property(property="Mill House", party={"adults": 2, "children": 3, "dogs": 1})
    we'd like towels, a welcome hamper and a mid-stay clean => add_extras(extras=["towels", "welcome hamper", "mid-stay clean"])
  several: |
    Check June for Puffin Nook and Tern Loft => check_calendar(property="Puffin Nook", month="June"); check_calendar(property="Tern Loft", month="June")
    pay the balance then give me the directions => pay_balance(); arrival_info()
    Neither the oven nor the shower works => report_fault(appliance="oven"); report_fault(appliance="shower")
  correction: |
    Four bedrooms in Devon, hang on, five => find_property(bedrooms=5, area="Devon")
  missing: |
    I want to write to the owner => message_owner(body=...) || is there a barbecue => message_owner(body="is there a barbecue")
    book it for four adults => book_property(party={"adults": 4}, property=...)
  follow_up: |
    cabins in Galloway => find_property(type="cabin", area="Galloway") || what about Argyll => find_property(type="cabin", area="Argyll")
  context: |
    is it free in October @{property: Hare's Leap} => check_calendar(property="Hare's Leap", month="October")
  near_miss: |
    I've inherited a cottage and would like to list it with you => none
    We're looking to buy a house in Pembrokeshire, what's for sale? => none
    When do I get my damage deposit back? => none
    cancel our week at Otter's Holt => none
    book us a hire car for the holiday => none
  off_topic: |
    log 20 minutes of yoga => none
  absent: |
    do you have a yurt in Dorset => none
    add a stair gate to our extras => none
  negated: |
    don't pay anything until I've spoken to Gareth => none
  mention: |
    The neighbours rented a villa in Crete and never stop talking about it => none
  out_of_range: |
    find a cottage with 25 bedrooms => none
