language: en
tools:
  - name: math.quadratic_roots
    description: Solve ax^2 + bx + c = 0.
    parameters:
      a: {type: number, required: true, description: "Coefficient of x squared."}
      b: {type: number, required: true, description: "Coefficient of x."}
      c: {type: number, required: true, description: "Constant term."}
  - name: math.gcd
    description: Greatest common divisor of some integers.
    parameters:
      numbers: {type: array, items: {type: integer}, required: true}
  - name: math.lcm
    description: Least common multiple of some integers.
    parameters:
      numbers: {type: array, items: {type: integer}, required: true}
  - name: math.factorize
    description: Split an integer into its prime factors.
    parameters:
      value: {type: integer, minimum: 2, required: true}
  - name: calculus.derive
    description: Differentiate an expression.
    parameters:
      expression: {type: string, required: true, description: "As the user wrote it."}
      at: {type: number, description: "Point at which to evaluate the derivative."}
      order: {type: integer, minimum: 1, maximum: 5, default: 1}
  - name: calculus.integrate
    description: Definite integral of an expression.
    parameters:
      expression: {type: string, required: true}
      lower: {type: number, required: true}
      upper: {type: number, required: true}
      method: {enum: [simpson, trapezoid, romberg], description: "Numerical rule, only if named."}
  - name: count.combinations
    description: Ways to choose k of n things when order does not matter.
    parameters:
      n: {type: integer, required: true}
      k: {type: integer, required: true}
  - name: count.permutations
    description: Ways to arrange k of n things when order matters.
    parameters:
      n: {type: integer, required: true}
      k: {type: integer, required: true}
  - name: vector.product
    description: Multiply two vectors.
    parameters:
      u: {type: array, items: {type: number}, required: true}
      v: {type: array, items: {type: number}, required: true}
      kind: {enum: [dot, cross], x-aliases: {dot: [scalar, inner]}, required: true}
requests:
  plain: |
    Solve 3x^2 - 11x - 4 = 0 => math.quadratic_roots(a=3, b=-11, c=-4)
    where does x^2 + 0.5x - 7.5 hit zero => math.quadratic_roots(a=1, b=0.5, c=-7.5)
    My quadratic has c = 9, a = -2 and b = 3. Roots? => math.quadratic_roots(a=-2, b=3, c=9)
    Break 360360 down into primes => math.factorize(value=360360)
    which primes multiply to give 8,051 => math.factorize(value=8051)
    differentiate x^3*ln(x) for me => calculus.derive(expression="x^3*ln(x)")
    I need the second derivative of cos(4x) at 0.25 => calculus.derive(expression="cos(4x)", at=0.25, order=2)
    Integrate exp(-x^2) from -1.5 to 1.5 => calculus.integrate(expression="exp(-x^2)", lower=-1.5, upper=1.5)
    Using Simpson's rule, area under 1/x between 2 and 9 => calculus.integrate(expression="1/x", lower=2, upper=9, method="simpson")
    what's 23 choose 6 => count.combinations(n=23, k=6)
    How many ordered selections of 4 can I make out of 15? => count.permutations(n=15, k=4)
    I don't remember how to find the HCF, do it for 91 and 143 => math.gcd(numbers=[91, 143])
    pls integral of tan(x), upper limit 1.2, lower limit 0.1 => calculus.integrate(expression="tan(x)", lower=0.1, upper=1.2)
  long: |
    My daughter is in year 9 and we've been stuck on question 14 for an hour. It wants the solutions of 5x^2 + 2x - 16 = 0, could you help? => math.quadratic_roots(a=5, b=2, c=-16)
    Our choir has 31 members and the van only seats 7. Out of curiosity, how many different groups could ride in it? => count.combinations(n=31, k=7)
    I got 42 on paper but I don't trust myself, so please work out the derivative of 7x^2 + 1 at 3. => calculus.derive(expression="7x^2 + 1", at=3)
  fragment: |
    lcm 14, 35 => math.lcm(numbers=[14, 35])
  heard: |
    um prime factors of nine hundred and twenty four => math.factorize(value=924)
    quadratic with a two b minus nine and uh c four => math.quadratic_roots(a=2, b=-9, c=4)
  implied: |
    how many ways can gold, silver and bronze go to 11 sprinters => count.permutations(n=11, k=3)
    How steep is sqrt(x+2) where x is 7? => calculus.derive(expression="sqrt(x+2)", at=7)
  numbers: |
    factorise two and a half million => math.factorize(value=2500000)
    integrate x^5 from a quarter to three halves => calculus.integrate(expression="x^5", lower=0.25, upper=1.5)
    combinations of five from two dozen => count.combinations(n=24, k=5)
    solve 4x^2 - 81 = 0 => math.quadratic_roots(a=4, b=0, c=-81)
  list: |
    biggest number that divides 168, 252, 420 and 588 => math.gcd(numbers=[168, 252, 420, 588])
    Smallest number that 6, 10, 15 and 28 all go into? => math.lcm(numbers=[6, 10, 15, 28])
    dot (1.5, -2, 4) with (0, 3, -0.5) => vector.product(u=[1.5, -2, 4], v=[0, 3, -0.5], kind="dot")
    cross product, first vector 2 7 -1, second 5 0 3 => vector.product(u=[2, 7, -1], v=[5, 0, 3], kind="cross")
    I'd like the scalar product of [12, 9] and [-3, 4] => vector.product(u=[12, 9], v=[-3, 4], kind="dot")
  several: |
    Prime factorise 98, 1001 and 7429 => math.factorize(value=98); math.factorize(value=1001); math.factorize(value=7429)
    both the gcd and the lcm of 48 and 180 => math.gcd(numbers=[48, 180]); math.lcm(numbers=[48, 180])
    solve x^2 - 5x + 6 = 0 and 2x^2 + 7x - 15 = 0 => math.quadratic_roots(a=1, b=-5, c=6); math.quadratic_roots(a=2, b=7, c=-15)
    Evaluate the derivative of x*sin(x) at -1, 0 and 2.5 => calculus.derive(expression="x*sin(x)", at=-1); calculus.derive(expression="x*sin(x)", at=0); calculus.derive(expression="x*sin(x)", at=2.5)
    picking 3 from 9: count it with order mattering, then without => count.permutations(n=9, k=3); count.combinations(n=9, k=3)
    I'm comparing numerical rules for a lab report. Integrate ln(1+x) over 0 to 4 with the trapezoid rule. Then repeat the same thing with Romberg. => calculus.integrate(expression="ln(1+x)", lower=0, upper=4, method="trapezoid"); calculus.integrate(expression="ln(1+x)", lower=0, upper=4, method="romberg")
    for (3,1,2) and (4,-4,6) give me dot and cross => vector.product(u=[3, 1, 2], v=[4, -4, 6], kind="dot"); vector.product(u=[3, 1, 2], v=[4, -4, 6], kind="cross")
    Tomorrow's worksheet needs an answer key. Question one is the prime factors of 1764. Question two is 18 choose 4, and the last asks for the LCM of 9, 12 and 20. => math.factorize(value=1764); count.combinations(n=18, k=4); math.lcm(numbers=[9, 12, 20])
    differentiate 2^x, and also integrate it from 1 to 6 => calculus.derive(expression="2^x"); calculus.integrate(expression="2^x", lower=1, upper=6)
    One lottery draws 6 balls from 59, the other 5 from 70. How many tickets are possible in each? => count.combinations(n=59, k=6); count.combinations(n=70, k=5)
    gcd of 77 and 121, and separately of 640 and 96 => math.gcd(numbers=[77, 121]); math.gcd(numbers=[640, 96])
    second and third derivatives of atan(x) please => calculus.derive(expression="atan(x)", order=2); calculus.derive(expression="atan(x)", order=3)
  correction: |
    gcd, sorry I mean lcm, of 22 and 55 => math.lcm(numbers=[22, 55])
  missing: |
    integrate sinh(x) starting at 0 => calculus.integrate(expression="sinh(x)", lower=0, upper=...) || up to 3.2 => calculus.integrate(expression="sinh(x)", lower=0, upper=3.2)
    can you factorise a number for me => math.factorize(value=...)
  follow_up: |
    I have a quadratic to solve => math.quadratic_roots(a=..., b=..., c=...) || a is 6 => math.quadratic_roots(a=6, b=..., c=...) || b is -1 => math.quadratic_roots(a=6, b=-1, c=...) || and the constant's -35 => math.quadratic_roots(a=6, b=-1, c=-35)
    do a definite integral => calculus.integrate(expression=..., lower=..., upper=...) || of x/(1+x) => calculus.integrate(expression="x/(1+x)", lower=..., upper=...) || between 2 and 8 => calculus.integrate(expression="x/(1+x)", lower=2, upper=8)
    count some combinations => count.combinations(n=..., k=...) || there are 40 items => count.combinations(n=40, k=...) || I take 8 => count.combinations(n=40, k=8) || and if I take 9? => count.combinations(n=40, k=9)
  context: |
    differentiate this @{selection: x^4 - 3x} => calculus.derive(expression="x^4 - 3x")
  near_miss: |
    Plot x^2 - 4x + 1 for me => none
    who first proved there are infinitely many primes => none
    invert the matrix [[2, 1], [7, 4]] => none
    explain why the chain rule works => none
  off_topic: |
    book me a maths tutor on Saturday => none
  absent: |
    Kronecker product of (1, 2) and (5, 6) => none
    integrate x^2 from 0 to 3 by Monte Carlo => none
  negated: |
    don't factorise 5040, I want to try it myself => none
  mention: |
    Kofi solved all twelve quadratics before lunch => none
  out_of_range: |
    take the 9th derivative of sin(2x) => none
