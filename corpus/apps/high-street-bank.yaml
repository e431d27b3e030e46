language: en
closing: true
tools:
  - name: get_balance
    description: Tells how much money is in an account.
    parameters:
      account: {enum: &a [current, savings, joint], x-aliases: {current: [checking]}}
  - name: search_transactions
    description: Looks through payments that have already gone in or out.
    parameters:
      merchant: {type: string, description: "Shop or company name"}
      period: {type: string, description: "e.g. last week"}
      min_amount: {type: number}
      max_amount: {type: number}
      direction: {enum: [incoming, outgoing]}
  - name: move_between_accounts
    description: Shifts money between the customer's own accounts.
    parameters:
      amount: {type: number, required: true, minimum: 1, maximum: 25000}
      source: {enum: *a}
      target: {enum: *a}
  - name: pay_person
    description: Sends a one-off payment to someone else.
    parameters:
      payee: {type: string, required: true}
      amount: {type: number, required: true, maximum: 10000}
      reference: {type: string, description: "Only if the customer gives one."}
      date: {type: string}
  - name: freeze_card
    description: Blocks a card so nobody can spend on it.
    parameters:
      card: {enum: &c [debit, credit]}
  - name: unfreeze_card
    description: Lifts the block on a card.
    parameters:
      card: {enum: *c}
  - name: order_replacement_card
    description: Posts out a new card.
    parameters:
      card: {enum: *c}
      reason: {enum: [lost, stolen, damaged, expired]}
      express: {type: boolean, default: false}
  - name: find_branch
    description: Locates branches of the bank.
    parameters:
      town: {type: string}
      step_free: {type: boolean}
      open_saturday: {type: boolean}
  - name: send_statements
    description: Emails account statements.
    parameters:
      accounts: {type: array, items: {enum: *a}}
      months: {type: integer, minimum: 1, maximum: 24, description: "How many months back"}
requests:
  plain: |
    What have I got left in the joint account? => get_balance(account="joint")
    Did anything go to Halfords recently => search_transactions(merchant="Halfords")
    pay Oluwaseun 45 with the reference choir subs => pay_person(payee="Oluwaseun", amount=45, reference="choir subs")
    Top up savings with 300 out of checking. => move_between_accounts(amount=300, source="current", target="savings")
    I dropped my debit card somewhere last night, block it => freeze_card(card="debit")
    can you take the block off my credit card => unfreeze_card(card="credit")
    Do you have a branch in Kettering? => find_branch(town="Kettering")
    show payments bigger than 250 => search_transactions(min_amount=250)
    Don't let anyone use my credit card => freeze_card(card="credit")
    my card has expired so send a new one => order_replacement_card(reason="expired")
  bare: |
    How much money do I have at the moment? => get_balance()
    I'd like to go through my transactions. => search_transactions()
    Could you put a stop on my card => freeze_card()
    I need a new card sent out please => order_replacement_card()
    Help me find one of your branches. => find_branch()
    can i get my statements emailed => send_statements()
    Make my card work again, would you? => unfreeze_card()
    Is there a branch I could pop into? => find_branch()
  long: |
    The mortgage broker keeps chasing me for paperwork. Could you email over the last 6 months of statements? => send_statements(months=6)
    Turns out it was in my other coat all along, so you can unblock the debit card. => unfreeze_card(card="debit")
    I'm staying with my sister in Dundee and have a jar of coins to pay in. Where's your branch there? => find_branch(town="Dundee")
    Before I say yes to a weekend away with the lads I had better see what my balance is. => get_balance()
    We had the gutters done on Monday and he did a lovely job. Please send Mick Tierney 120. => pay_person(payee="Mick Tierney", amount=120)
    I'm sure I cancelled that gym, but can you check for any charges from PureGym? => search_transactions(merchant="PureGym")
    The puppy chewed straight through my credit card, so I'm going to need another. => order_replacement_card(card="credit", reason="damaged")
    Bonus came through at last! Stick 800 in savings before I spend it. => move_between_accounts(amount=800, target="savings")
    Something doesn't add up and I can't think why. Let me see my account activity. => search_transactions()
    I just had a very odd phone call from someone pretending to be you. Lock my card to be safe. => freeze_card()
  fragment: |
    savings balance => get_balance(account="savings")
    branches, Swansea => find_branch(town="Swansea")
  heard: |
    um send priyanka thirty two pounds fifty => pay_person(payee="priyanka", amount=32.5)
    frees my debit card please => freeze_card(card="debit")
    whats in my currant account => get_balance(account="current")
    any payments under ten quid to uh greggs => search_transactions(merchant="greggs", max_amount=10)
  implied: |
    A pickpocket got my card and I need another as fast as you can post it => order_replacement_card(reason="stolen", express=True)
    which branch can I get my wheelchair into => find_branch(step_free=True)
  numbers: |
    move two and a half grand from savings to joint => move_between_accounts(amount=2500, source="savings", target="joint")
    a year and a half of statements please => send_statements(months=18)
  time: |
    On the 28th pay Mrs Adeyemi 60 => pay_person(payee="Mrs Adeyemi", amount=60, date="the 28th")
    what money came in last month => search_transactions(period="last month", direction="incoming")
  list: |
    Email statements for savings and the joint one => send_statements(accounts=["savings", "joint"])
  several: |
    freeze both cards, debit and credit => freeze_card(card="debit"); freeze_card(card="credit")
    Give Ana 20 and Tomek 35 then tell me my balance => pay_person(payee="Ana", amount=20); pay_person(payee="Tomek", amount=35); get_balance()
    balances for every account except savings => get_balance(account="current"); get_balance(account="joint")
  correction: |
    pay Gareth 70, sorry, 17 => pay_person(payee="Gareth", amount=17)
  missing: |
    I need to pay Yusuf back => pay_person(payee="Yusuf", amount=...) || 28 => pay_person(payee="Yusuf", amount=28)
    shift some money into the joint account => move_between_accounts(amount=..., target="joint")
  follow_up: |
    find a branch in Truro => find_branch(town="Truro") || one that opens Saturdays => find_branch(town="Truro", open_saturday=True)
  context: |
    block this one @{card: credit} => freeze_card(card="credit")
  near_miss: |
    I'd like to apply for a car loan with you. => none
    Change the PIN on my debit card => none
    what interest rate does the savings account pay => none
    Close the joint account, we've split up. => none
  off_topic: |
    how long do I roast a parsnip => none
  absent: |
    What's the balance of my ISA? => none
    freeze my Oyster card => none
  negated: |
    Don't send Kieran the 50 after all => none
  mention: |
    My dad froze his card twice last year by accident. => none
  out_of_range: |
    email me 60 months of statements => none
