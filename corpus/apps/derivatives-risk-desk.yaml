language: en
tools:
  - name: price_option
    description: Black-Scholes value of a European option.
    parameters:
      right: {enum: [call, put], required: true}
      spot: {type: number, required: true}
      strike: {type: number, required: true}
      years: {type: number, required: true, description: "Time to expiry in years."}
      vol: {type: number, required: true, description: "Annual volatility as a decimal (25% = 0.25)."}
      rate: {type: number, description: "Risk-free rate as a decimal."}
      dividend_yield: {type: number, description: "Decimal."}
  - name: bond_yield
    description: Yield to maturity of a fixed-coupon bond.
    parameters:
      price: {type: number, required: true}
      coupon: {type: number, required: true, description: "Decimal."}
      maturity: {type: string, format: date, required: true}
  - name: fx_rate
    description: Exchange rate for one unit of the base currency.
    parameters:
      base: {type: string, pattern: "^[A-Z]{3}$", required: true}
      quote: {type: string, pattern: "^[A-Z]{3}$", required: true}
      tenor: {enum: [1W, 1M, 3M, 6M, 1Y], description: "Only for forwards."}
  - name: value_at_risk
    description: Likely worst loss of a trading book.
    parameters:
      book: {type: string, required: true}
      confidence: {type: number, minimum: 0.5, maximum: 0.9999}
      horizon_days: {type: integer}
      model: {enum: [historical, parametric, monte_carlo]}
  - name: sharpe_ratio
    description: Risk-adjusted return of a weighted basket.
    parameters:
      tickers: {type: array, items: {type: string}, required: true}
      weights: {type: array, items: {type: number}, description: "Fractions, in the same order."}
requests:
  plain: |
    Price a 1 year call, spot 102, strike 110, 24% vol => price_option(right="call", spot=102, strike=110, years=1, vol=0.24)
    put struck at 45 with the stock on 48.3, vol 0.31, two years, rates 4.2% => price_option(right="put", spot=48.3, strike=45, years=2, vol=0.31, rate=0.042)
    what's the 5200 call worth, index 5075, 0.75 years, vol 16%, 1.4% dividend => price_option(right="call", spot=5075, strike=5200, years=0.75, vol=0.16, dividend_yield=0.014)
    where's EUR/JPY => fx_rate(base="EUR", quote="JPY")
    How many rand to the pound? => fx_rate(base="GBP", quote="ZAR")
    three month forward on US dollar against Mexican peso => fx_rate(base="USD", quote="MXN", tenor="3M")
    VaR for the Rates London book => value_at_risk(book="Rates London")
    99% ten day VaR on EM Credit => value_at_risk(book="EM Credit", confidence=0.99, horizon_days=10)
    run Commodities through the Monte Carlo risk model => value_at_risk(book="Commodities", model="monte_carlo")
    Sharpe of QQQ on its own => sharpe_ratio(tickers=["QQQ"])
    YTM at 97.35, coupon 3.5%, matures 2031-05-15 => bond_yield(price=97.35, coupon=0.035, maturity="2031-05-15")
    one Swiss franc is how much in Indian rupees => fx_rate(base="CHF", quote="INR")
    how much could Macro2 lose over 5 days => value_at_risk(book="Macro2", horizon_days=5)
    need parametric var, 0.975, book is Converts => value_at_risk(book="Converts", confidence=0.975, model="parametric")
    1Y NOK/SEK outright please => fx_rate(base="NOK", quote="SEK", tenor="1Y")
  long: |
    The risk committee sits at 4 and I don't want any surprises. Get me the value at risk of Equity Vol at 95 percent. => value_at_risk(book="Equity Vol", confidence=0.95)
    A client has 2 shipments to pay for in the spring and is nervous. What's the six month forward for euros in Polish zloty? => fx_rate(base="EUR", quote="PLN", tenor="6M")
    The broker's quoting 6.10 and it smells rich to me. It's a one year 80 put, underlying at 84, and I'd use 27 vol. What do you make it? => price_option(right="put", spot=84, strike=80, years=1, vol=0.27)
  fragment: |
    AUDNZD => fx_rate(base="AUD", quote="NZD")
  heard: |
    uh euro against turkish lira one week forward => fx_rate(base="EUR", quote="TRY", tenor="1W")
    historical v a r for the energy book => value_at_risk(book="energy", model="historical")
  implied: |
    where's cable trading => fx_rate(base="GBP", quote="USD")
    at the money call on a 250 stock, a year out, vol 20% => price_option(right="call", spot=250, strike=250, years=1, vol=0.2)
  numbers: |
    nine month put, strike sixty, spot sixty two and a half, vol thirty five percent => price_option(right="put", spot=62.5, strike=60, years=0.75, vol=0.35)
    three week VaR in calendar days for Munis => value_at_risk(book="Munis", horizon_days=21)
    18 month call, 39k spot, 42k strike, 19% vol, rate minus 10 basis points => price_option(right="call", spot=39000, strike=42000, years=1.5, vol=0.19, rate=-0.001)
    Treasury book VaR at ninety nine point nine percent => value_at_risk(book="Treasury", confidence=0.999)
  time: |
    yield on the 4.25% of 7 December 2040 priced at 94.8 => bond_yield(price=94.8, coupon=0.0425, maturity="2040-12-07")
    zero coupon, trading 71.02, redeems Feb 15 2035, what's it yield => bond_yield(price=71.02, coupon=0, maturity="2035-02-15")
  list: |
    Sharpe for 60% SPY and 40% AGG => sharpe_ratio(tickers=["SPY", "AGG"], weights=[0.6, 0.4])
    risk adjusted return of NVDA, ASML, TSM => sharpe_ratio(tickers=["NVDA", "ASML", "TSM"])
    a quarter each in VTI, TLT, GLD and BIL, what's the Sharpe => sharpe_ratio(tickers=["VTI", "TLT", "GLD", "BIL"], weights=[0.25, 0.25, 0.25, 0.25])
    basket KO, PEP, MDLZ weighted 0.5, 0.3, 0.2 => sharpe_ratio(tickers=["KO", "PEP", "MDLZ"], weights=[0.5, 0.3, 0.2])
    Sharpe with XLE at 130% and XLU at -30% => sharpe_ratio(tickers=["XLE", "XLU"], weights=[1.3, -0.3])
  several: |
    both call and put at strike 150, spot 147, six months, 22% vol => price_option(right="call", spot=147, strike=150, years=0.5, vol=0.22); price_option(right="put", spot=147, strike=150, years=0.5, vol=0.22)
    the US dollar in yen, won and baht => fx_rate(base="USD", quote="JPY"); fx_rate(base="USD", quote="KRW"); fx_rate(base="USD", quote="THB")
    VaR of Flow FX under all three models => value_at_risk(book="Flow FX", model="historical"); value_at_risk(book="Flow FX", model="parametric"); value_at_risk(book="Flow FX", model="monte_carlo")
    EURCHF forwards at 1M, 3M and 1Y => fx_rate(base="EUR", quote="CHF", tenor="1M"); fx_rate(base="EUR", quote="CHF", tenor="3M"); fx_rate(base="EUR", quote="CHF", tenor="1Y")
    I'm looking at a call spread. The stock is 73 with vol at 29%, three months to go. Price the 75 strike and the 85. => price_option(right="call", spot=73, strike=75, years=0.25, vol=0.29); price_option(right="call", spot=73, strike=85, years=0.25, vol=0.29)
    The 6% bond due 1 March 2033 is 101.2 bid, 101.9 offered. Yield on each side? => bond_yield(price=101.2, coupon=0.06, maturity="2033-03-01"); bond_yield(price=101.9, coupon=0.06, maturity="2033-03-01")
    compare Sharpe for VOO and BND at 80/20 and at 50/50 => sharpe_ratio(tickers=["VOO", "BND"], weights=[0.8, 0.2]); sharpe_ratio(tickers=["VOO", "BND"], weights=[0.5, 0.5])
    one day VaR for Asia Delta and for Prop3 => value_at_risk(book="Asia Delta", horizon_days=1); value_at_risk(book="Prop3", horizon_days=1)
    I'm doing the morning note. Get USD/BRL first. Then the 99% VaR of Latam Local, and the Sharpe of EWZ with EWW. => fx_rate(base="USD", quote="BRL"); value_at_risk(book="Latam Local", confidence=0.99); sharpe_ratio(tickers=["EWZ", "EWW"])
    CAD to SGD and the reverse => fx_rate(base="CAD", quote="SGD"); fx_rate(base="SGD", quote="CAD")
    I want to see the vega by hand. Take a two year put, spot 30, strike 28. Value it at 40% vol and again at 41%. => price_option(right="put", spot=30, strike=28, years=2, vol=0.4); price_option(right="put", spot=30, strike=28, years=2, vol=0.41)
    yields for a 2% 2029-06-30 at 95.5 and a 5.125% 2044-11-15 at 103 => bond_yield(price=95.5, coupon=0.02, maturity="2029-06-30"); bond_yield(price=103, coupon=0.05125, maturity="2044-11-15")
  correction: |
    euro in Danish, sorry, Swedish krona => fx_rate(base="EUR", quote="SEK")
  missing: |
    value a one year 95 call with spot at 90 => price_option(right="call", spot=90, strike=95, years=1, vol=...) || 33% => price_option(right="call", spot=90, strike=95, years=1, vol=0.33)
    yield of a 7% bond at 88 => bond_yield(price=88, coupon=0.07, maturity=...)
  follow_up: |
    GBP/HKD rate => fx_rate(base="GBP", quote="HKD") || and a month forward => fx_rate(base="GBP", quote="HKD", tenor="1M")
    value at risk, Metals => value_at_risk(book="Metals") || over 20 days => value_at_risk(book="Metals", horizon_days=20)
  context: |
    VaR on my book at 97% @{book: Nordic Power, trader: Sanna} => value_at_risk(book="Nordic Power", confidence=0.97)
  near_miss: |
    buy 50 of the 110 calls => none
    where's NVDA trading right now => none
    wire 2 million euros to the custodian => none
    what's Italy's credit rating => none
  off_topic: |
    call my mother => none
  absent: |
    EUR/USD ten year forward => none
    VaR for Metals using a GARCH model => none
  negated: |
    don't rerun the VaR, the marks are stale => none
  mention: |
    vol went above 80 back in 2008 => none
  out_of_range: |
    VaR of Converts at 20% confidence => none
