language: en
closing: true
tools:
  - name: summarise
    description: One descriptive statistic of a sample.
    parameters:
      data: {type: array, items: {type: number}, required: true}
      stat: {enum: [mean, median, mode, variance, std_dev, range], x-aliases: {mean: [average]}, required: true}
  - name: ttest_two_sample
    description: Test whether two groups have different means.
    parameters:
      group_a: {type: array, items: {type: number}, required: true}
      group_b: {type: array, items: {type: number}, required: true}
      paired: {type: boolean, default: false}
      alpha: {type: number, minimum: 0, maximum: 1, description: "Significance level as a fraction."}
  - name: ttest_one_sample
    description: Test a sample's mean against a fixed value.
    parameters:
      data: {type: array, items: {type: number}, required: true}
      mu: {type: number, required: true, description: "Hypothesised mean."}
  - name: correlate
    description: Correlation coefficient between two series.
    parameters:
      xs: {type: array, items: {type: number}, required: true}
      ys: {type: array, items: {type: number}, required: true}
      method: {enum: [pearson, spearman, kendall]}
  - name: binom_prob
    description: Probability of exactly k successes in repeated trials.
    parameters:
      trials: {type: integer, required: true}
      successes: {type: integer, required: true}
      p: {type: number, minimum: 0, maximum: 1, required: true, description: "Chance per trial, as a fraction (30% is 0.3)."}
  - name: poisson_prob
    description: Probability of a count of events, given their average rate.
    parameters:
      rate: {type: number, required: true}
      count: {type: integer, required: true}
  - name: z_score
    description: Standardise one observation.
    parameters:
      x: {type: number, required: true}
      mean: {type: number, required: true}
      sd: {type: number, required: true}
  - name: sample_size
    description: How many respondents a survey needs.
    parameters:
      margin: {type: number, required: true, description: "Margin of error as a fraction."}
      confidence: {enum: ["90", "95", "99"], description: "Per cent."}
      population: {type: integer}
requests:
  plain: |
    z score of 131 when the mean is 100 and sd 15 => z_score(x=131, mean=100, sd=15)
    With a spread of 2.4 around an average of -6, how many SDs out is -11.3? => z_score(x=-11.3, mean=-6, sd=2.4)
    Chance of exactly 7 hits in 20 tries at p = 0.35 => binom_prob(trials=20, successes=7, p=0.35)
    poisson, lambda 3.8, probability of seeing 6 => poisson_prob(rate=3.8, count=6)
    We average 12 calls an hour. What are the odds of getting precisely 5? => poisson_prob(rate=12, count=5)
    How many people must I poll for a margin of 0.04? => sample_size(margin=0.04)
    survey size for a town of 48,000, 3% margin, 99% confidence => sample_size(margin=0.03, confidence="99", population=48000)
    whats the median of 8 3 19 4 11 => summarise(data=[8, 3, 19, 4, 11], stat="median")
    Is the mean of 498, 503, 495, 491 really different from 500? => ttest_one_sample(data=[498, 503, 495, 491], mu=500)
    I could do with the variance for 0.2, 0.9, 0.4 => summarise(data=[0.2, 0.9, 0.4], stat="variance")
    she makes 82% of free throws, probability she sinks exactly 9 of 10 => binom_prob(trials=10, successes=9, p=0.82)
    standardise 0.77 against mean 0.5, sigma 0.12 => z_score(x=0.77, mean=0.5, sd=0.12)
    no idea how many questionnaires to collect, I want plus or minus 5 percent => sample_size(margin=0.05)
  long: |
    The supplier admits 4% of their bulbs are duds, and I've just bought a box of 50 for the hall. How likely is it that exactly 3 are dead? => binom_prob(trials=50, successes=3, p=0.04)
    My son came home upset about getting 61 in chemistry. The class averaged 54 with a standard deviation of 8, so show me his z so I can cheer him up. => z_score(x=61, mean=54, sd=8)
    Reviewer 2 is being difficult again. Please test our readings 7.1, 7.4, 6.9, 7.6 against the published 7.0. => ttest_one_sample(data=[7.1, 7.4, 6.9, 7.6], mu=7.0)
  fragment: |
    stdev 14 18 25 => summarise(data=[14, 18, 25], stat="std_dev")
  heard: |
    er the medium of twelve forty and thirty one => summarise(data=[12, 40, 31], stat="median")
    poisson with a rate of two point five chance of zero events => poisson_prob(rate=2.5, count=0)
  implied: |
    which value turns up most in 4, 6, 4, 9, 2, 4 => summarise(data=[4, 6, 4, 9, 2, 4], stat="mode")
    odds of exactly 11 heads from 16 flips of a fair coin => binom_prob(trials=16, successes=11, p=0.5)
  numbers: |
    respondents needed for two and a half percent error among 1.2 million voters => sample_size(margin=0.025, population=1200000)
    one in eight chance each time, forty goes, exactly six wins => binom_prob(trials=40, successes=6, p=0.125)
    z for a salary of 92k, mean 64k, deviation 11.5k => z_score(x=92000, mean=64000, sd=11500)
    average of minus three, a half and seventeen => summarise(data=[-3, 0.5, 17], stat="mean")
  list: |
    t-test control 21, 24, 19, 26 vs treated 28, 31, 27, 30 => ttest_two_sample(group_a=[21, 24, 19, 26], group_b=[28, 31, 27, 30])
    Paired test at the 1% level: before 140, 152, 147, after 133, 149, 138 => ttest_two_sample(group_a=[140, 152, 147], group_b=[133, 149, 138], paired=True, alpha=0.01)
    do heights 160, 172, 181 go together with weights 55, 70, 84 => correlate(xs=[160, 172, 181], ys=[55, 70, 84])
    Spearman for y = [9, 4, 6, 1] against x = [1, 2, 3, 4] => correlate(xs=[1, 2, 3, 4], ys=[9, 4, 6, 1], method="spearman")
    gap between largest and smallest of -4.5, 12, 7.25, -9, 30.1 => summarise(data=[-4.5, 12, 7.25, -9, 30.1], stat="range")
  several: |
    mean, median and standard deviation of 5, 9, 14, 22 => summarise(data=[5, 9, 14, 22], stat="mean"); summarise(data=[5, 9, 14, 22], stat="median"); summarise(data=[5, 9, 14, 22], stat="std_dev")
    With mean 70 and sd 9, standardise 55 and 88 => z_score(x=55, mean=70, sd=9); z_score(x=88, mean=70, sd=9)
    A side scores 1.6 goals a game. Poisson chances for 0, 1, 2 and 3 goals? => poisson_prob(rate=1.6, count=0); poisson_prob(rate=1.6, count=1); poisson_prob(rate=1.6, count=2); poisson_prob(rate=1.6, count=3)
    sample needed for a 2% margin at 90 and at 95 confidence => sample_size(margin=0.02, confidence="90"); sample_size(margin=0.02, confidence="95")
    Pearson and Kendall on 2, 5, 7 versus 11, 13, 20 => correlate(xs=[2, 5, 7], ys=[11, 13, 20], method="pearson"); correlate(xs=[2, 5, 7], ys=[11, 13, 20], method="kendall")
    I weighed seedlings from two trays. The first gave 3.1, 2.8, 3.5 and the second 4.0, 4.4, 3.9. Run a t-test between them, then tell me the average of the second tray. => ttest_two_sample(group_a=[3.1, 2.8, 3.5], group_b=[4.0, 4.4, 3.9]); summarise(data=[4.0, 4.4, 3.9], stat="mean")
    exactly 4 out of 12 when p is 20%, and when it's 45% => binom_prob(trials=12, successes=4, p=0.2); binom_prob(trials=12, successes=4, p=0.45)
    I want to show my students the approximation. Do the binomial for 2 successes in 300 trials with p 0.01. Next to it put the Poisson for 2 events at rate 3. => binom_prob(trials=300, successes=2, p=0.01); poisson_prob(rate=3, count=2)
    test 33, 36, 31 against 30 and then against 35 => ttest_one_sample(data=[33, 36, 31], mu=30); ttest_one_sample(data=[33, 36, 31], mu=35)
    average Monday's 210, 190, 240 and also Tuesday's 175, 260 => summarise(data=[210, 190, 240], stat="mean"); summarise(data=[175, 260], stat="mean")
    Amara got 640 on a test with mean 500, sd 110. Jun got 29 on one with mean 21, sd 5. Get both z scores. => z_score(x=640, mean=500, sd=110); z_score(x=29, mean=21, sd=5)
    size a survey of our 900 staff at 6% error, plus the variance of 3, 3, 5, 1 => sample_size(margin=0.06, population=900); summarise(data=[3, 3, 5, 1], stat="variance")
  correction: |
    not the mean, the median, of 100, 104, 970 => summarise(data=[100, 104, 970], stat="median")
  missing: |
    z score for 48 where the mean's 40 => z_score(x=48, mean=40, sd=...) || sd is 6.5 => z_score(x=48, mean=40, sd=6.5)
    run a one sample t-test on 2.2, 2.9, 2.4 => ttest_one_sample(data=[2.2, 2.9, 2.4], mu=...)
  follow_up: |
    variance of 61, 58, 77 => summarise(data=[61, 58, 77], stat="variance") || and their average => summarise(data=[61, 58, 77], stat="mean")
    binomial, 5 of 30 at 0.1 => binom_prob(trials=30, successes=5, p=0.1) || try 60 trials => binom_prob(trials=60, successes=5, p=0.1)
  context: |
    median of these @{selected: 17 42 23 8} => summarise(data=[17, 42, 23, 8], stat="median")
  near_miss: |
    draw a histogram of 4, 8, 8, 15, 16 => none
    what does a p-value actually mean => none
    send my survey out to 400 respondents => none
    chi-square test on the table 12, 30, 18, 25 => none
  off_topic: |
    is the library open late tonight => none
  absent: |
    kurtosis of 1, 5, 6, 20 => none
    sample size for a 4% margin at 80% confidence => none
  negated: |
    no need to correlate those two columns => none
  mention: |
    last year's poll had a margin of 3 percent => none
  out_of_range: |
    binomial for 3 out of 8 with a 140% chance each => none
