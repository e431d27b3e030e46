language: en
tools:
  - name: search_opinions
    description: Full-text search of court decisions on a legal topic.
    parameters:
      topic: {type: string, required: true}
      court: {enum: [supreme, appeals, district, bankruptcy, tax]}
      state: {type: string, pattern: "^[A-Z]{2}$", description: "Postal code of the US state."}
      from_year: {type: integer}
      to_year: {type: integer}
      judge: {type: string}
      limit: {type: integer, minimum: 1, maximum: 100}
  - name: get_opinion
    description: Read the decision in one named case.
    parameters:
      case_name: {type: string, required: true}
      sections: {type: array, items: {enum: [facts, holding, reasoning, dissent, concurrence]}}
  - name: citing_cases
    description: Later decisions that cite a case.
    parameters:
      case_name: {type: string, required: true}
      negative_only: {type: boolean, description: "Only those that criticise or overrule it."}
  - name: get_docket
    description: Filings in a pending matter.
    parameters:
      docket_no: {type: string, required: true}
      filed_after: {type: string, format: date}
  - name: watch_docket
    description: Email people when something new is filed.
    parameters:
      docket_no: {type: string, required: true}
      emails: {type: array, items: {type: string}}
  - name: unwatch_docket
    description: Stop filing alerts.
    parameters:
      docket_no: {type: string, required: true}
  - name: us_code
    description: Text of a federal statute.
    parameters:
      title: {type: integer, minimum: 1, maximum: 54, required: true}
      section: {type: string, required: true}
  - name: limitation_period
    description: How long a claimant has to sue.
    parameters:
      claim: {enum: [contract, personal_injury, defamation, fraud, malpractice], x-aliases: {defamation: [libel, slander]}, required: true}
      state: {type: string, pattern: "^[A-Z]{2}$", required: true}
  - name: count_deadline
    description: Add a number of days to a trigger date.
    parameters:
      start: {type: string, format: date, required: true}
      days: {type: integer, required: true}
      court_days_only: {type: boolean}
requests:
  plain: |
    Find decisions about adverse possession in Oregon => search_opinions(topic="adverse possession", state="OR")
    top 10 appeals rulings on trade dress from 2015 to 2022 => search_opinions(topic="trade dress", court="appeals", from_year=2015, to_year=2022, limit=10)
    what has Judge Okafor written on qualified immunity => search_opinions(topic="qualified immunity", judge="Okafor")
    Pull up Mapp v. Ohio => get_opinion(case_name="Mapp v. Ohio")
    who has cited Daubert v. Merrell Dow => citing_cases(case_name="Daubert v. Merrell Dow")
    what's been filed in 1:24-cv-03817 => get_docket(docket_no="1:24-cv-03817")
    Don't let me miss any new filings in 23-1142 => watch_docket(docket_no="23-1142")
    we settled 2:22-cv-0951, kill the alerts => unwatch_docket(docket_no="2:22-cv-0951")
    Show 42 U.S.C. 1983 => us_code(title=42, section="1983")
    I need section 107 of title 17 => us_code(title=17, section="107")
    how long do you get to sue for fraud in Nevada => limitation_period(claim="fraud", state="NV")
    tax court cases re hobby losses since 2018 => search_opinions(topic="hobby losses", court="tax", from_year=2018)
  long: |
    The partner wants a memo by 5 and I've never touched this area. Get me Delaware decisions on piercing the corporate veil, no more than 15. => search_opinions(topic="piercing the corporate veil", state="DE", limit=15)
    A woman rang this morning who broke her hip in a Georgia supermarket a while ago. Before I call her back, what's the time limit on her claim? => limitation_period(claim="personal_injury", state="GA")
    Opposing counsel leans on Palsgraf v. Long Island Railroad for 6 pages and I haven't read it since law school. Bring it up, would you? => get_opinion(case_name="Palsgraf v. Long Island Railroad")
  fragment: |
    11 USC 362 => us_code(title=11, section="362")
  heard: |
    statute of limitations for uh liable and slander in new york => limitation_period(claim="defamation", state="NY")
    find me twenty cases on wrongful termination => search_opinions(topic="wrongful termination", limit=20)
  implied: |
    has anyone overruled or knocked Lochner v. New York => citing_cases(case_name="Lochner v. New York", negative_only=True)
    what has SCOTUS said on eminent domain => search_opinions(topic="eminent domain", court="supreme")
  numbers: |
    deadline three weeks from 2026-05-04 => count_deadline(start="2026-05-04", days=21)
    half a dozen cases about easements from the 1990s => search_opinions(topic="easements", from_year=1990, to_year=1999, limit=6)
  time: |
    We were served March 12, 2026. When is 30 days up? => count_deadline(start="2026-03-12", days=30)
    count 14 court days from 2 November 2026 => count_deadline(start="2026-11-02", days=14, court_days_only=True)
    entries on 3:25-cr-00218 after Jan 8 2026 => get_docket(docket_no="3:25-cr-00218", filed_after="2026-01-08")
  list: |
    just the facts and holding of Terry v. Ohio => get_opinion(case_name="Terry v. Ohio", sections=["facts", "holding"])
    Kelo v. New London: reasoning, concurrence, dissent => get_opinion(case_name="Kelo v. New London", sections=["reasoning", "concurrence", "dissent"])
    alert mina@lex.example and ray@lex.example to activity in 24-5530 => watch_docket(docket_no="24-5530", emails=["mina@lex.example", "ray@lex.example"])
    I only want the dissent from Plessy v. Ferguson => get_opinion(case_name="Plessy v. Ferguson", sections=["dissent"])
    Track 4:26-bk-1190 and send it to clerk@firm.example, tom@firm.example, uma@firm.example => watch_docket(docket_no="4:26-bk-1190", emails=["clerk@firm.example", "tom@firm.example", "uma@firm.example"])
  several: |
    contract limitation periods for Texas, Ohio and Florida => limitation_period(claim="contract", state="TX"); limitation_period(claim="contract", state="OH"); limitation_period(claim="contract", state="FL")
    Open Katz v. United States and list what cites it => get_opinion(case_name="Katz v. United States"); citing_cases(case_name="Katz v. United States")
    title 28, sections 1331 and 1332 => us_code(title=28, section="1331"); us_code(title=28, section="1332")
    stop following 22-884 and follow 25-310 instead => unwatch_docket(docket_no="22-884"); watch_docket(docket_no="25-310")
    Judgment was entered on June 1, 2026. I need the date 28 days out for the motion. I also need 60 days out for the appeal. => count_deadline(start="2026-06-01", days=28); count_deadline(start="2026-06-01", days=60)
    search noncompete clauses in California and in Massachusetts => search_opinions(topic="noncompete clauses", state="CA"); search_opinions(topic="noncompete clauses", state="MA")
    I've just inherited a file from Priyanka. Show me the docket for 5:25-cv-7761 and put a watch on it. Then get 15 USC 1692e, since that's what it's brought under. => get_docket(docket_no="5:25-cv-7761"); watch_docket(docket_no="5:25-cv-7761"); us_code(title=15, section="1692e")
    holdings of Gideon v. Wainwright and Batson v. Kentucky => get_opinion(case_name="Gideon v. Wainwright", sections=["holding"]); get_opinion(case_name="Batson v. Kentucky", sections=["holding"])
    unwatch 21-77, 21-78 and 21-93 => unwatch_docket(docket_no="21-77"); unwatch_docket(docket_no="21-78"); unwatch_docket(docket_no="21-93")
    In Illinois, what's the window for malpractice? For libel? => limitation_period(claim="malpractice", state="IL"); limitation_period(claim="defamation", state="IL")
    Cite-checking the brief now. Look for bad treatment of Conley v. Gibson. Do the same for Swift v. Tyson. => citing_cases(case_name="Conley v. Gibson", negative_only=True); citing_cases(case_name="Swift v. Tyson", negative_only=True)
    bankruptcy court opinions on student loans, plus the text of 11 U.S.C. § 523 => search_opinions(topic="student loans", court="bankruptcy"); us_code(title=11, section="523")
  correction: |
    I don't want alerts, just show the filings for 26-402 => get_docket(docket_no="26-402")
  missing: |
    time limit for a breach of contract suit => limitation_period(claim="contract", state=...) || Vermont => limitation_period(claim="contract", state="VT")
    when does a 45 day deadline fall => count_deadline(start=..., days=45)
  follow_up: |
    cases on fair use => search_opinions(topic="fair use") || district courts only => search_opinions(topic="fair use", court="district")
    read Marbury v. Madison => get_opinion(case_name="Marbury v. Madison") || what cites it => citing_cases(case_name="Marbury v. Madison")
  context: |
    keep me posted on this matter @{docket: 1:26-cv-00044} => watch_docket(docket_no="1:26-cv-00044")
  near_miss: |
    file our motion to dismiss in 24-5530 => none
    find me a divorce lawyer in Tucson => none
    which dockets am I watching => none
    bill two hours of research to the Henley matter => none
  off_topic: |
    reserve a tennis court for six => none
  absent: |
    limitation period for trespass in Utah => none
    search the military court for desertion rulings => none
  negated: |
    Do not drop the alerts on 23-1142 => none
  mention: |
    my professor clerked on Bush v. Gore => none
  out_of_range: |
    open title 88 section 12 of the US Code => none
