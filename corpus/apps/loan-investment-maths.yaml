language: en
closing: true
tools:
  - name: loan_payment
    description: Monthly repayment on an amortising loan or mortgage.
    parameters:
      principal: {type: number, required: true}
      annual_rate: &r {type: number, required: true, description: "As a decimal fraction, e.g. 0.05 for 5%."}
      years: {type: number, maximum: 50, required: true}
  - name: future_value
    description: What a sum invested today grows to.
    parameters:
      amount: {type: number, required: true}
      annual_rate: *r
      years: {type: number, required: true}
      compounding: {enum: [daily, monthly, quarterly, annually], description: "Only if the user says so."}
      monthly_deposit: {type: number}
  - name: present_value
    description: What a future sum is worth today.
    parameters:
      amount: {type: number, required: true}
      annual_rate: *r
      years: {type: number, required: true}
  - name: npv
    description: Net present value of a series of cash flows.
    parameters:
      cash_flows: &cf {type: array, items: {type: number}, required: true, description: "In order; outlays negative."}
      discount_rate: *r
  - name: irr
    description: Internal rate of return of a series of cash flows.
    parameters:
      cash_flows: *cf
  - name: cagr
    description: Average yearly growth between two values.
    parameters:
      start_value: {type: number, required: true}
      end_value: {type: number, required: true}
      years: {type: number, required: true}
  - name: depreciate
    description: Write-down schedule for an asset.
    parameters:
      cost: {type: number, required: true}
      life_years: {type: integer, required: true}
      salvage: {type: number}
      method: {enum: [straight_line, declining_balance, sum_of_years]}
  - name: break_even
    description: Units that must be sold to cover costs.
    parameters:
      fixed_costs: {type: number, required: true}
      unit_price: {type: number, required: true}
      unit_cost: {type: number, required: true}
  - name: add_vat
    description: Gross price from a net one.
    parameters:
      net: {type: number, required: true}
      percent: {type: number, required: true, description: "Tax in per cent, e.g. 20."}
requests:
  plain: |
    Monthly cost of a 285,000 mortgage at 4.35% over 25 years? => loan_payment(principal=285000, annual_rate=0.0435, years=25)
    5 year car loan, 7.9 percent, borrowing $18,400 => loan_payment(principal=18400, annual_rate=0.079, years=5)
    what will 6000 become in 12 years at 6% => future_value(amount=6000, annual_rate=0.06, years=12)
    Start with 2,500, add 150 a month, 5.5% for 20 years => future_value(amount=2500, annual_rate=0.055, years=20, monthly_deposit=150)
    What's 90000 due in 8 years worth now, discounting at 3%? => present_value(amount=90000, annual_rate=0.03, years=8)
    revenue went from 410000 to 1320000 in 6 years, annual growth? => cagr(start_value=410000, end_value=1320000, years=6)
    Depreciate a 54,000 lathe across 9 years => depreciate(cost=54000, life_years=9)
    declining balance on a van: 31000 new, 4000 scrap, 7 years => depreciate(cost=31000, life_years=7, salvage=4000, method="declining_balance")
    candles cost me 3.20 and sell for 11, overheads 4800. when do I break even => break_even(fixed_costs=4800, unit_price=11, unit_cost=3.2)
    put 21% VAT on 349.50 => add_vat(net=349.5, percent=21)
    kindly tell gross for 7200 net with 18 percent GST => add_vat(net=7200, percent=18)
    grow 15000 at 0.042 compounded quarterly for 3 years => future_value(amount=15000, annual_rate=0.042, years=3, compounding="quarterly")
    The flat's worth 240000 now and I paid 155000 eleven years ago. Yearly rate? => cagr(start_value=155000, end_value=240000, years=11)
  long: |
    We viewed a lovely 3 bed on Saturday and I can't stop thinking about it. If we borrowed 372,000 for 30 years at 6.125%, what would leave the account each month? => loan_payment(principal=372000, annual_rate=0.06125, years=30)
    My aunt left me a trust that pays out 50,000 when I turn 35, which is 9 years off. Using 4.5%, what's that in today's money? => present_value(amount=50000, annual_rate=0.045, years=9)
    I don't want to lose money on the gig. The hall and band come to 2,100, tickets are 25 and each guest costs us 6 in food, so how many must come? => break_even(fixed_costs=2100, unit_price=25, unit_cost=6)
  fragment: |
    88 plus 19% tax => add_vat(net=88, percent=19)
  heard: |
    repayments on twelve thousand at nine percent for uh four years => loan_payment(principal=12000, annual_rate=0.09, years=4)
    add twenty percent vat to sixty four pounds fifty => add_vat(net=64.5, percent=20)
  implied: |
    write off a 2400 laptop in equal chunks over 3 years => depreciate(cost=2400, life_years=3, method="straight_line")
    interest-free loan of 3600 over 2 years, what per month => loan_payment(principal=3600, annual_rate=0, years=2)
  numbers: |
    payment on 1.4 million at three and three quarter percent over two decades => loan_payment(principal=1400000, annual_rate=0.0375, years=20)
    ten grand for 18 months at 5%, end balance? => future_value(amount=10000, annual_rate=0.05, years=1.5)
    CAGR from 750k to 2.1bn over fifteen years => cagr(start_value=750000, end_value=2100000000, years=15)
    discount a quarter of a million back 6 years at 85 basis points => present_value(amount=250000, annual_rate=0.0085, years=6)
  list: |
    NPV at 8% of -12000, 3500, 4200, 6100 => npv(cash_flows=[-12000, 3500, 4200, 6100], discount_rate=0.08)
    IRR if I put in 50k and get back 14k, 19k and 31k => irr(cash_flows=[-50000, 14000, 19000, 31000])
    We spend 900 now then earn 400 in each of the next three years. NPV with a 10% hurdle? => npv(cash_flows=[-900, 400, 400, 400], discount_rate=0.1)
    internal return on [-7.5, -2, 0, 5.25, 9] => irr(cash_flows=[-7.5, -2, 0, 5.25, 9])
    rate 0.065, flows -300 120 120 95 60, net present value => npv(cash_flows=[-300, 120, 120, 95, 60], discount_rate=0.065)
  several: |
    200000 at 5.2%: payments over 15 years versus 30 => loan_payment(principal=200000, annual_rate=0.052, years=15); loan_payment(principal=200000, annual_rate=0.052, years=30)
    For -8000, 2600, 3300, 4100 get the IRR and the NPV at 7% => irr(cash_flows=[-8000, 2600, 3300, 4100]); npv(cash_flows=[-8000, 2600, 3300, 4100], discount_rate=0.07)
    show 25000 after 10 years at 3, 5 and 8 percent => future_value(amount=25000, annual_rate=0.03, years=10); future_value(amount=25000, annual_rate=0.05, years=10); future_value(amount=25000, annual_rate=0.08, years=10)
    add 23% to each of 45, 129.99 and 610 => add_vat(net=45, percent=23); add_vat(net=129.99, percent=23); add_vat(net=610, percent=23)
    I'm opening a bakery. The oven is 16,000 and should last 8 years, so I need its depreciation. I'm also borrowing 40,000 at 8.5% over 6 years and want the instalment. Lastly, with fixed costs of 5,200, loaves at 4.50 and ingredients of 1.10, where's break-even? => depreciate(cost=16000, life_years=8); loan_payment(principal=40000, annual_rate=0.085, years=6); break_even(fixed_costs=5200, unit_price=4.5, unit_cost=1.1)
    Fund A went 100 to 163 in 5 years and fund B 40 to 77 in 7. Annualise both. => cagr(start_value=100, end_value=163, years=5); cagr(start_value=40, end_value=77, years=7)
    straight line and sum of years schedules for a 72000 asset, life 12 => depreciate(cost=72000, life_years=12, method="straight_line"); depreciate(cost=72000, life_years=12, method="sum_of_years")
    They offered me 30000 in 2 years or 38000 in 6. My discount rate is 5%. Value each of them today. => present_value(amount=30000, annual_rate=0.05, years=2); present_value(amount=38000, annual_rate=0.05, years=6)
    fixed 9000, unit cost 14, break-even at a price of 22 and of 29 => break_even(fixed_costs=9000, unit_price=22, unit_cost=14); break_even(fixed_costs=9000, unit_price=29, unit_cost=14)
    does daily beat annual compounding for 8000 at 4% over 7 years? run both => future_value(amount=8000, annual_rate=0.04, years=7, compounding="daily"); future_value(amount=8000, annual_rate=0.04, years=7, compounding="annually")
    The credit union quotes 6.4% for 3 years and the dealer 4.9% for 5. It's 21,500 either way. What are the two payments? => loan_payment(principal=21500, annual_rate=0.064, years=3); loan_payment(principal=21500, annual_rate=0.049, years=5)
    IRR of -100, 60, 70 and of -250, 90, 220 => irr(cash_flows=[-100, 60, 70]); irr(cash_flows=[-250, 90, 220])
  correction: |
    borrow 9500 for 3 years at 11%, actually they said 10.5 => loan_payment(principal=9500, annual_rate=0.105, years=3)
  missing: |
    NPV of -600, 250, 480 => npv(cash_flows=[-600, 250, 480], discount_rate=...) || use twelve percent => npv(cash_flows=[-600, 250, 480], discount_rate=0.12)
    depreciation table for a 13,000 forklift => depreciate(cost=13000, life_years=...)
  follow_up: |
    what would my mortgage payment be => loan_payment(principal=..., annual_rate=..., years=...) || we'd borrow 310k => loan_payment(principal=310000, annual_rate=..., years=...) || at 5.6% => loan_payment(principal=310000, annual_rate=0.056, years=...) || twenty eight years => loan_payment(principal=310000, annual_rate=0.056, years=28)
    find my break-even point => break_even(fixed_costs=..., unit_price=..., unit_cost=...) || I sell them at 40 and they cost 17 to make => break_even(fixed_costs=..., unit_price=40, unit_cost=17) || overheads are 6900 => break_even(fixed_costs=6900, unit_price=40, unit_cost=17)
    how much will 4000 grow to => future_value(amount=4000, annual_rate=..., years=...) || over 9 years => future_value(amount=4000, annual_rate=..., years=9) || say 7% => future_value(amount=4000, annual_rate=0.07, years=9) || and with 50 a month on top => future_value(amount=4000, annual_rate=0.07, years=9, monthly_deposit=50)
  context: |
    gross up 560 @{local vat: 25%, country: Denmark} => add_vat(net=560, percent=25)
  near_miss: |
    apply for a 20000 loan => none
    which bank has the best savings rate right now => none
    pay this month's mortgage instalment => none
    file my VAT return => none
  off_topic: |
    how long do I roast a chicken => none
  absent: |
    depreciate 60000 over 5 years using MACRS => none
    1000 at 4% for 2 years compounded hourly => none
  negated: |
    don't run the IRR until I have the final figures => none
  mention: |
    my parents paid 15% on their mortgage in 1989 => none
  out_of_range: |
    payments for 400000 at 3% over 99 years => none
