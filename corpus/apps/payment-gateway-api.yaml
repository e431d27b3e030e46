language: en
tools:
  - name: post_charges
    description: Take a one-off payment from a customer.
    parameters:
      customer: &c {type: string, required: true, description: "Customer id."}
      amount: {type: integer, minimum: 1, required: true, description: "In minor units: 12.50 is 1250."}
      currency: {type: string, pattern: "^[a-z]{3}$", required: true, description: "Lower-case ISO 4217."}
      memo: {type: string}
  - name: get_charge
    description: Look up one payment.
    parameters:
      id: {type: string, required: true}
  - name: list_charges
    description: Browse payments.
    parameters:
      customer: {type: string}
      status: {enum: [succeeded, pending, failed, disputed]}
      from: {type: string, format: date}
      to: {type: string, format: date}
      limit: {type: integer, maximum: 100}
  - name: post_refunds
    description: Give money back.
    parameters:
      charge: {type: string, required: true}
      amount: {type: integer, description: "Minor units. Omit to refund everything."}
      reason: {enum: [duplicate, fraudulent, goodwill]}
  - name: post_subscriptions
    description: Start recurring billing.
    parameters:
      customer: *c
      plan: {enum: [starter, team, business], required: true}
      seats: {type: integer}
      trial_days: {type: integer}
  - name: delete_subscription
    description: End recurring billing.
    parameters:
      id: {type: string, required: true}
      immediately: {type: boolean, description: "Otherwise at the end of the period."}
  - name: post_coupons
    description: Create a discount code.
    parameters:
      code: {type: string, required: true}
      percent_off: {type: number, maximum: 100, required: true, description: "0-100"}
      max_uses: {type: integer}
  - name: post_webhooks
    description: Register a URL for event notifications.
    parameters:
      url: {type: string, required: true}
      events: {type: array, required: true, items: {enum: [charge.succeeded, charge.failed, refund.created, dispute.opened, payout.paid]}}
  - name: put_billing_address
    description: Replace a customer's address.
    parameters:
      customer: *c
      address: {type: object, required: [street, city], properties: {street: {type: string}, city: {type: string}, postcode: {type: string}}}
requests:
  plain: |
    Charge cus_8Kd2 49.99 US dollars => post_charges(customer="cus_8Kd2", amount=4999, currency="usd")
    take €120 from cus_Lm01 with the memo Workshop deposit => post_charges(customer="cus_Lm01", amount=12000, currency="eur", memo="Workshop deposit")
    did ch_3PxA9 go through? => get_charge(id="ch_3PxA9")
    last 25 payments by cus_Zz40 => list_charges(customer="cus_Zz40", limit=25)
    refund ch_77Bq in full => post_refunds(charge="ch_77Bq")
    Send back 15.00 of ch_0Ye5 as goodwill => post_refunds(charge="ch_0Ye5", amount=1500, reason="goodwill")
    sign cus_R2d up to team with 18 seats => post_subscriptions(customer="cus_R2d", plan="team", seats=18)
    sub_5Hh1 don't want to continue, cancel it => delete_subscription(id="sub_5Hh1")
    new code WINTER15 for 15% off => post_coupons(code="WINTER15", percent_off=15)
    33.3 percent coupon, THIRDOFF, first 200 people only => post_coupons(code="THIRDOFF", percent_off=33.3, max_uses=200)
    anything still pending? => list_charges(status="pending")
    terminate sub_Qa88 right this second => delete_subscription(id="sub_Qa88", immediately=True)
    show me the transactions => list_charges()
    cus_n9T wishes for business plan => post_subscriptions(customer="cus_n9T", plan="business")
    details on ch_Vv302 pls => get_charge(id="ch_Vv302")
  long: |
    A lady wrote in on ticket 8841 saying she clicked pay twice, and she's right. Reverse the second one, ch_D41x. => post_refunds(charge="ch_D41x", reason="duplicate")
    They kept the van 2 days longer than agreed and have okayed the extra by email. Bill cus_Van7 £86.40. => post_charges(customer="cus_Van7", amount=8640, currency="gbp")
    The bank says our chargeback rate is close to 1%, which worries me. Which payments are in dispute? => list_charges(status="disputed")
  fragment: |
    status ch_19Kk => get_charge(id="ch_19Kk")
  heard: |
    list the last uh fifteen failed payments => list_charges(status="failed", limit=15)
    make a coupon called welcome for ten per cent => post_coupons(code="welcome", percent_off=10)
  implied: |
    ch_F00d was made with a stolen card, return the money => post_refunds(charge="ch_F00d", reason="fraudulent")
    a code PRESSPASS that makes it completely free => post_coupons(code="PRESSPASS", percent_off=100)
  numbers: |
    charge cus_Au5 two thousand three hundred Australian dollars => post_charges(customer="cus_Au5", amount=230000, currency="aud")
    refund seventy five cents on ch_2Ww => post_refunds(charge="ch_2Ww", amount=75)
    starter for cus_Pp3 with three weeks free => post_subscriptions(customer="cus_Pp3", plan="starter", trial_days=21)
  time: |
    payments from 1 to 15 September 2026 => list_charges(from="2026-09-01", to="2026-09-15")
    every declined charge in February 2026 => list_charges(status="failed", from="2026-02-01", to="2026-02-28")
  list: |
    notify https://app.example/hooks of charge.succeeded and charge.failed => post_webhooks(url="https://app.example/hooks", events=["charge.succeeded", "charge.failed"])
    Webhook at https://fin.example/in for new refunds, opened disputes and paid payouts => post_webhooks(url="https://fin.example/in", events=["refund.created", "dispute.opened", "payout.paid"])
    when a dispute opens, ping https://risk.example/d => post_webhooks(url="https://risk.example/d", events=["dispute.opened"])
    cus_Hh6 moved to 14 Kloof Street, Cape Town, 8001 => put_billing_address(customer="cus_Hh6", address={"street": "14 Kloof Street", "city": "Cape Town", "postcode": "8001"})
    billing address for cus_Os1 is Storgata 9 in Lillehammer => put_billing_address(customer="cus_Os1", address={"street": "Storgata 9", "city": "Lillehammer"})
  several: |
    refund ch_a1, ch_a2 and ch_c7 => post_refunds(charge="ch_a1"); post_refunds(charge="ch_a2"); post_refunds(charge="ch_c7")
    20 euros each from cus_E1 and cus_E2 => post_charges(customer="cus_E1", amount=2000, currency="eur"); post_charges(customer="cus_E2", amount=2000, currency="eur")
    This customer is upgrading. End sub_Old3 immediately. Put cus_Gr8 on business with 60 seats, and charge them a 250 USD setup. => delete_subscription(id="sub_Old3", immediately=True); post_subscriptions(customer="cus_Gr8", plan="business", seats=60); post_charges(customer="cus_Gr8", amount=25000, currency="usd")
    coupons BRONZE at 5%, SILVER at 12.5%, GOLD at 20% => post_coupons(code="BRONZE", percent_off=5); post_coupons(code="SILVER", percent_off=12.5); post_coupons(code="GOLD", percent_off=20)
    for cus_Mx2 list the failed ones, then the successful => list_charges(customer="cus_Mx2", status="failed"); list_charges(customer="cus_Mx2", status="succeeded")
    fetch ch_900 and ch_901 => get_charge(id="ch_900"); get_charge(id="ch_901")
    We really let this person down. Refund 32.10 of ch_Sor1. Also make them a single-use 50% code, SORRY50. => post_refunds(charge="ch_Sor1", amount=3210); post_coupons(code="SORRY50", percent_off=50, max_uses=1)
    cancel sub_11a and sub_42z => delete_subscription(id="sub_11a"); delete_subscription(id="sub_42z")
    send payout.paid to https://a.example/p and to https://b.example/p => post_webhooks(url="https://a.example/p", events=["payout.paid"]); post_webhooks(url="https://b.example/p", events=["payout.paid"])
    Two sign-ups came from the webinar. cus_W1 wants starter and cus_W2 wants team. Both get a 30 day trial. => post_subscriptions(customer="cus_W1", plan="starter", trial_days=30); post_subscriptions(customer="cus_W2", plan="team", trial_days=30)
    set cus_Ca4's address to 88 Rue Ontario, Montreal, then retry 64 Canadian dollars => put_billing_address(customer="cus_Ca4", address={"street": "88 Rue Ontario", "city": "Montreal"}); post_charges(customer="cus_Ca4", amount=6400, currency="cad")
    partial refunds: 4.50 on ch_K1, 11 on ch_K2 => post_refunds(charge="ch_K1", amount=450); post_refunds(charge="ch_K2", amount=1100)
  correction: |
    bill cus_Sw2 90 euros, no, Swiss francs => post_charges(customer="cus_Sw2", amount=9000, currency="chf")
  missing: |
    charge cus_Tt0 35.50 => post_charges(customer="cus_Tt0", amount=3550, currency=...) || pounds => post_charges(customer="cus_Tt0", amount=3550, currency="gbp")
    I want a promo code named LAUNCH => post_coupons(code="LAUNCH", percent_off=...)
  follow_up: |
    open ch_Bn54 => get_charge(id="ch_Bn54") || refund it => post_refunds(charge="ch_Bn54")
    charges of cus_Ui8 => list_charges(customer="cus_Ui8") || only five => list_charges(customer="cus_Ui8", limit=5)
  context: |
    give 9.99 of this back @{charge: ch_Cur77, customer: cus_Cur1} => post_refunds(charge="ch_Cur77", amount=999)
  near_miss: |
    what's the card number for cus_8Kd2 => none
    deactivate the WINTER15 code => none
    move our balance to the bank account => none
    how long does my phone take to charge => none
  off_topic: |
    suggest a name for a goldfish => none
  absent: |
    put cus_R2d on the platinum plan => none
    webhook https://app.example/c for customer.deleted => none
  negated: |
    don't refund ch_77Bq until the parcel is back => none
  mention: |
    our old provider took a week to pay out => none
  out_of_range: |
    coupon CRAZY for 130% off => none
