language: en
tools:
  - name: quoteTransfer
    description: Fees and arrival time for a transfer. Sends nothing.
    parameters:
      country: {enum: &c [Albania, Bangladesh, Bolivia, Brazil, Cambodia, Cameroon, China, Colombia, Dominican Republic, Ecuador, Egypt, El Salvador, Ethiopia, Fiji, Ghana, Guatemala, Haiti, Honduras, India, Indonesia, Ivory Coast, Jamaica, Jordan, Kenya, Lebanon, Mexico, Moldova, Morocco, Nepal, Nicaragua, Nigeria, Pakistan, Peru, Philippines, Poland, Romania, Samoa, Senegal, Somalia, Sri Lanka, Tanzania, Thailand, Tunisia, Turkey, Uganda, Ukraine, Vietnam, Zimbabwe]}
      amount: {type: number}
      payout: {enum: &p [bank deposit, cash pickup, mobile wallet]}
  - name: sendTransfer
    description: Send money to someone overseas.
    parameters:
      beneficiary: {type: string, required: true}
      amount: {type: number, required: true, minimum: 1, maximum: 5000}
      country: {enum: *c}
      payout: {enum: *p}
      sendOn: {type: string}
  - name: trackTransfer
    description: Whether a transfer has arrived.
    parameters:
      beneficiary: {type: string}
      reference: {type: string}
  - name: recallTransfer
    description: Stop a transfer and get the money back.
    parameters:
      beneficiary: {type: string}
      reference: {type: string}
  - name: exchangeRate
    description: Today's rate between two currencies.
    parameters:
      base: {type: string, pattern: "^[A-Z]{3}$", description: "ISO 4217 code converted from"}
      quote: {type: string, pattern: "^[A-Z]{3}$", description: "ISO 4217 code converted to"}
  - name: topUpAirtime
    description: Add call credit to a phone abroad.
    parameters:
      beneficiary: {type: string}
      amount: {type: number}
      network: {type: string}
  - name: findPickupAgent
    description: Counters where cash can be collected.
    parameters:
      city: {type: string}
      openSunday: {type: boolean}
requests:
  plain: |
    How much you charge for sending to Nepal? => quoteTransfer(country="Nepal")
    send 250 to Maricel in the Philippines => sendTransfer(beneficiary="Maricel", amount=250, country="Philippines")
    Did Abdi get the money? => trackTransfer(beneficiary="Abdi")
    stop transfer TR88120 => recallTransfer(reference="TR88120")
    what is the euro worth in Indian rupees => exchangeRate(base="EUR", quote="INR")
    Put 10 of credit on Kwabena's phone => topUpAirtime(beneficiary="Kwabena", amount=10)
    where can she collect the cash in Cebu => findPickupAgent(city="Cebu")
    fee for 600 by bank deposit to Morocco => quoteTransfer(country="Morocco", amount=600, payout="bank deposit")
    I want Oksana receive 400 in her mobile wallet => sendTransfer(beneficiary="Oksana", amount=400, payout="mobile wallet")
    how long it takes for money to reach Haiti => quoteTransfer(country="Haiti")
    recharge a Digicel number => topUpAirtime(network="Digicel")
    I sent Rubel money yesterday by mistake, get it back => recallTransfer(beneficiary="Rubel")
  bare: |
    What are your fees like? => quoteTransfer()
    Has my transfer arrived? => trackTransfer()
    I need to stop my transfer => recallTransfer()
    how is the rate today => exchangeRate()
    I want to send phone credit. => topUpAirtime()
    Where are your collection counters? => findPickupAgent()
    can I get a price before I send => quoteTransfer()
    please check on the money I sent => trackTransfer()
  long: |
    My brother's school fees are due and he is worrying. Please send Tendai 320. => sendTransfer(beneficiary="Tendai", amount=320)
    I always used the shop on the corner but they became expensive. What would it cost with you to Senegal? => quoteTransfer(country="Senegal")
    My mother went two times already and they tell her nothing is there. Please check MX40071. => trackTransfer(reference="MX40071")
    I think that man was not really from the landlord, I feel so stupid. Cancel the transfer now. => recallTransfer()
    They said on the news that it's moving a lot. What do I get for British pounds in naira? => exchangeRate(base="GBP", quote="NGN")
    She never calls because she says she has no minutes. Top up Lupita for me. => topUpAirtime(beneficiary="Lupita")
    My uncle is old and can't travel far from home. Is there an agent in Sylhet? => findPickupAgent(city="Sylhet")
    The roof must be finished before the rains, so I am sending 900 to Wanjiku in Kenya. => sendTransfer(beneficiary="Wanjiku", amount=900, country="Kenya")
    I'm not sending today, only planning for the wedding. How much is the fee on 2000? => quoteTransfer(amount=2000)
    It's been three days and usually it is only minutes. Where is the money for Thuy? => trackTransfer(beneficiary="Thuy")
  fragment: |
    fees Ecuador => quoteTransfer(country="Ecuador")
    USD to MXN => exchangeRate(base="USD", quote="MXN")
    agents Kumasi => findPickupAgent(city="Kumasi")
  heard: |
    send one hundred eighty to camila in columbia => sendTransfer(beneficiary="camila", amount=180, country="Colombia")
    uh price for shri lanka => quoteTransfer(country="Sri Lanka")
    five dollars airtime on um airtel => topUpAirtime(amount=5, network="airtel")
    did the the money reach ionut => trackTransfer(beneficiary="ionut")
  implied: |
    Send Yonas 150, he'll fetch the notes at a counter => sendTransfer(beneficiary="Yonas", amount=150, payout="cash pickup")
    what's the cost of a transfer to Côte d'Ivoire => quoteTransfer(country="Ivory Coast")
    fees for paying into a Vietnamese bank account => quoteTransfer(country="Vietnam", payout="bank deposit")
  numbers: |
    wire Farhan one point two thousand => sendTransfer(beneficiary="Farhan", amount=1200)
    quote two grand to Peru => quoteTransfer(country="Peru", amount=2000)
  time: |
    On the first of next month send Sione 275 => sendTransfer(beneficiary="Sione", amount=275, sendOn="the first of next month")
  several: |
    compare fees for Ghana, Uganda and Egypt => quoteTransfer(country="Ghana"); quoteTransfer(country="Uganda"); quoteTransfer(country="Egypt")
    Send Amina 100 and give her 8 airtime too => sendTransfer(beneficiary="Amina", amount=100); topUpAirtime(beneficiary="Amina", amount=8)
    rate from euros to zloty and back the other way => exchangeRate(base="EUR", quote="PLN"); exchangeRate(base="PLN", quote="EUR")
  correction: |
    quote for Honduras, sorry, she's in Guatemala now => quoteTransfer(country="Guatemala")
  missing: |
    I need to send money to Jamaica => sendTransfer(beneficiary=..., amount=..., country="Jamaica") || 220 for Delroy => sendTransfer(beneficiary="Delroy", amount=220, country="Jamaica")
    make a transfer to Bishal => sendTransfer(beneficiary="Bishal", amount=...)
  follow_up: |
    pickup places in Lahore => findPickupAgent(city="Lahore") || that open on Sunday => findPickupAgent(city="Lahore", openSunday=True)
    cost of 300 to Brazil => quoteTransfer(country="Brazil", amount=300) || and 500? => quoteTransfer(country="Brazil", amount=500)
  context: |
    call this one back @{reference: QA55012} => recallTransfer(reference="QA55012")
  near_miss: |
    I want to ship a box of clothes to Ghana => none
    Can I borrow 300 until payday? => none
    how much is a flight to Nepal => none
    Order me some euro banknotes for my holiday => none
  off_topic: |
    set a timer for the rice => none
  absent: |
    what's the fee to Niger => none
    Send Arash 200 in Iran => none
    price a transfer to Paraguay => none
  negated: |
    don't recall it, she has it now => none
  mention: |
    My father sent money home every month for thirty years. => none
  out_of_range: |
    send 18000 to Maricel => none
