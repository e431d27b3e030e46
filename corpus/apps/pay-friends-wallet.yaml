language: en
tools:
  - name: SendMoney
    description: Pay a contact from the wallet.
    parameters:
      Recipient: {type: string, required: true, description: "Who gets the money"}
      Amount: {type: number, required: true, minimum: 0.5, maximum: 3000, description: "Dollars"}
      Memo: {type: string, description: "What it is for"}
      Funding: {enum: [wallet balance, debit card, credit card]}
      Private: {type: boolean, description: "Hide from the friends feed"}
  - name: RequestMoney
    description: Ask a contact to pay you.
    parameters:
      Payer: {type: string, required: true}
      Amount: {type: number, required: true}
      Memo: {type: string}
  - name: SplitBill
    description: Divide a cost evenly among several people.
    parameters:
      Total: {type: number}
      People: {type: array, items: {type: string}}
      Memo: {type: string}
  - name: NudgeDebtor
    description: Send a reminder about a request that is still unpaid.
    parameters:
      Payer: {type: string}
  - name: CancelRequest
    description: Withdraw a money request you made.
    parameters:
      Payer: {type: string}
  - name: CashOut
    description: Move wallet funds to the linked bank.
    parameters:
      Amount: {type: number}
      Speed: {enum: [standard, instant], default: standard}
  - name: ShowActivity
    description: List past wallet payments.
    parameters:
      Contact: {type: string}
      Since: {type: string}
requests:
  plain: |
    Shoot Marisol $18 for tacos => SendMoney(Recipient="Marisol", Amount=18, Memo="tacos")
    ask Devontae for 40 bucks => RequestMoney(Payer="Devontae", Amount=40)
    Hyun-woo still hasn't paid, poke him => NudgeDebtor(Payer="Hyun-woo")
    Take back the request I sent to Bridget. => CancelRequest(Payer="Bridget")
    put 200 in my bank => CashOut(Amount=200)
    What payments have there been between me and Farid? => ShowActivity(Contact="Farid")
    use my credit card to give Noor 75 => SendMoney(Recipient="Noor", Amount=75, Funding="credit card")
    Charge Wes 12.50 for parking => RequestMoney(Payer="Wes", Amount=12.5, Memo="parking")
    we need to divvy up 96 dollars => SplitBill(Total=96)
    don't let Callum forget that request he hasn't paid => NudgeDebtor(Payer="Callum")
  bare: |
    I want to split a bill. => SplitBill()
    Can I cash out? => CashOut()
    let me see my payment history => ShowActivity()
    Send a reminder about that unpaid request => NudgeDebtor()
    I'd like to withdraw a request I made => CancelRequest()
    Help us go dutch on this => SplitBill()
    get my funds over to the bank => CashOut()
    What have I been doing on here lately? => ShowActivity()
  long: |
    My roommate covered me while I was out of town, which was sweet of her. Send Abena 340 for rent. => SendMoney(Recipient="Abena", Amount=340, Memo="rent")
    I hate being that guy, but it's been three weeks. Could you remind Stavros about my request? => NudgeDebtor(Payer="Stavros")
    Lucia just handed me cash at the office, so kill the request I sent her. => CancelRequest(Payer="Lucia")
    Sold the old couch finally and the money's just sitting in here. Move it over to my bank please. => CashOut()
    We had a great night but I ended up with the whole check. Can you help me divide it up? => SplitBill()
    I fronted the money back in spring and never heard a thing. Request 85 from Joaquin. => RequestMoney(Payer="Joaquin", Amount=85)
    She swears she paid me and I really don't remember it. Pull up my history with Tamsin. => ShowActivity(Contact="Tamsin")
    It's my nephew's graduation and I can't make it there, so I'd love to send Elijah $100. => SendMoney(Recipient="Elijah", Amount=100)
    The six of us got home yesterday, all sunburnt. Split 1260 for the cabin. => SplitBill(Total=1260, Memo="cabin")
    Doing my budget for the first time ever, wish me luck. I need a list of my past payments. => ShowActivity()
  fragment: |
    $9 to Ravi => SendMoney(Recipient="Ravi", Amount=9)
    instant cashout => CashOut(Speed="instant")
  heard: |
    uh request twenty two dollars from ingrid for gas => RequestMoney(Payer="ingrid", Amount=22, Memo="gas")
    send like fifteen to marco off my debit cart => SendMoney(Recipient="marco", Amount=15, Funding="debit card")
    cash out one fifty standard => CashOut(Amount=150, Speed="standard")
    nudge um nudge fatima => NudgeDebtor(Payer="fatima")
  implied: |
    Pay Jules 60 and I don't want my friends seeing it => SendMoney(Recipient="Jules", Amount=60, Private=True)
    I need 90 in my bank within seconds => CashOut(Amount=90, Speed="instant")
    Omar owes me 14, go get it => RequestMoney(Payer="Omar", Amount=14)
  numbers: |
    send Pia seventy-five cents => SendMoney(Recipient="Pia", Amount=0.75)
  time: |
    show everything since Labor Day => ShowActivity(Since="Labor Day")
  list: |
    Split 132 with Kofi, Meg and Ansel => SplitBill(Total=132, People=["Kofi", "Meg", "Ansel"])
    share the cost of pizza with Dee and Lorenzo => SplitBill(People=["Dee", "Lorenzo"], Memo="pizza")
  several: |
    Remind Zoe and Amir that they haven't paid => NudgeDebtor(Payer="Zoe"); NudgeDebtor(Payer="Amir")
    pay Hank 30 and request 30 from Lila => SendMoney(Recipient="Hank", Amount=30); RequestMoney(Payer="Lila", Amount=30)
    cancel my request to Bo, then cash out 55 => CancelRequest(Payer="Bo"); CashOut(Amount=55)
  correction: |
    Send Nico 25, wait no, request it from him => RequestMoney(Payer="Nico", Amount=25)
  missing: |
    I'd like to send someone money => SendMoney(Recipient=..., Amount=...) || 50 to Esther => SendMoney(Recipient="Esther", Amount=50)
    bill Trevor for the paint => RequestMoney(Payer="Trevor", Amount=..., Memo="paint")
  follow_up: |
    request 16 from Sana => RequestMoney(Payer="Sana", Amount=16) || same from Greg => RequestMoney(Payer="Greg", Amount=16)
  context: |
    give her 20 @{contact: Wanjiru} => SendMoney(Recipient="Wanjiru", Amount=20)
  near_miss: |
    Buy $50 of bitcoin with my wallet balance => none
    link a new debit card => none
    Block Trevor from contacting me => none
    What's the fee on an instant cash out? => none
  off_topic: |
    is the ferry running in this wind => none
  absent: |
    pay Mina 20 using my Target gift card => none
  negated: |
    no need to remind Paolo, leave him be => none
  mention: |
    We always used to split the check in college => none
  out_of_range: |
    Send Dmitri 8000 dollars => none
