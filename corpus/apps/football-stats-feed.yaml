language: en
tools:
  - name: standings
    description: League table.
    parameters:
      league: &lg {enum: [EPL, LaLiga, SerieA, Bundesliga, Ligue1, MLS, Eredivisie], x-aliases: {EPL: [Premier League]}, required: true}
      season: &sn {type: integer, minimum: 1990, description: "Year in which the season began."}
  - name: top_players
    description: Leaders of a league by one stat.
    parameters:
      league: *lg
      stat: {enum: [goals, assists, saves, red_cards, tackles], required: true}
      n: {type: integer, maximum: 50}
      season: *sn
  - name: player_stats
    description: Numbers for one footballer.
    parameters:
      player: {type: string, required: true}
      metrics: {type: array, items: {enum: [goals, assists, xG, minutes, shots, fouls]}}
      season: *sn
      per90: {type: boolean}
  - name: result
    description: Score of a team's match on a past date.
    parameters:
      team: {type: string, required: true}
      date: {type: string, format: date, required: true}
  - name: fixtures
    description: A team's upcoming games.
    parameters:
      team: {type: string, required: true}
      count: {type: integer}
      venue: {enum: [home, away]}
  - name: h2h
    description: Past record between two teams.
    parameters:
      team1: {type: string, required: true}
      team2: {type: string, required: true}
      last: {type: integer, description: "Number of meetings."}
  - name: predict
    description: Win probabilities for a match.
    parameters:
      home: {type: string, required: true}
      away: {type: string, required: true}
      without: {type: array, items: {type: string}, description: "Players who will be absent."}
  - name: transfers
    description: Completed signings or sales of a club.
    parameters:
      team: {type: string, required: true}
      direction: {enum: [in, out], required: true}
      min_fee: {type: number, description: "Euros."}
  - name: injuries
    description: Who is unfit at a club.
    parameters:
      team: {type: string, required: true}
  - name: match_events
    description: Minute-by-minute log for a match id.
    parameters:
      match_id: {type: integer, required: true}
      half: {enum: ["1", "2"]}
requests:
  plain: |
    How does the Bundesliga table look? => standings(league="Bundesliga")
    final Serie A positions for 2009/10 => standings(league="SerieA", season=2009)
    top 5 for assists in La Liga => top_players(league="LaLiga", stat="assists", n=5)
    get me Osimhen's numbers => player_stats(player="Osimhen")
    Who have Feyenoord got in their next 4? => fixtures(team="Feyenoord", count=4)
    Celtic against Rangers, last 10 meetings => h2h(team1="Celtic", team2="Rangers", last=10)
    Lens host Marseille, who's likely to win => predict(home="Lens", away="Marseille")
    what are Everton's chances away at Fulham => predict(home="Fulham", away="Everton")
    who did Benfica sell => transfers(team="Benfica", direction="out")
    anyone crocked at Napoli => injuries(team="Napoli")
    play by play for match 884213 => match_events(match_id=884213)
    second half events, game id 70456 => match_events(match_id=70456, half="2")
    I'd like Pedri's 2023 season per 90 => player_stats(player="Pedri", season=2023, per90=True)
    new signings at Inter Miami? => transfers(team="Inter Miami", direction="in")
  long: |
    I was offshore for 3 weeks with no signal and missed everything. Where does everyone stand in the Premier League? => standings(league="EPL")
    My brother's visiting from Accra and I'd love to take him to a game. When are Brentford next playing at home? => fixtures(team="Brentford", venue="home")
    Fantasy deadline's in 20 minutes and I don't want another blank. Tell me who's injured for Newcastle. => injuries(team="Newcastle")
  fragment: |
    MLS saves leaders => top_players(league="MLS", stat="saves")
  heard: |
    show me the bundes league a table => standings(league="Bundesliga")
    um next three for real betis => fixtures(team="real betis", count=3)
  implied: |
    who's leading the golden boot race in the Dutch top flight => top_players(league="Eredivisie", stat="goals")
    when are Lazio next on the road => fixtures(team="Lazio", venue="away")
  numbers: |
    Chelsea buys over 42.5 million euros => transfers(team="Chelsea", direction="in", min_fee=42500000)
    Genk departures worth at least 800k => transfers(team="Genk", direction="out", min_fee=800000)
    last dozen between Boca and River => h2h(team1="Boca", team2="River", last=12)
  time: |
    How did Leicester get on on 2 May 2021? => result(team="Leicester", date="2021-05-02")
    Porto score from October 19th 2024 => result(team="Porto", date="2024-10-19")
  list: |
    goals, xG and shots for Isak => player_stats(player="Isak", metrics=["goals", "xG", "shots"])
    Rodri minutes and fouls in 2022 => player_stats(player="Rodri", metrics=["minutes", "fouls"], season=2022)
    predict Arsenal at home to Spurs with Saka and Rice out => predict(home="Arsenal", away="Spurs", without=["Saka", "Rice"])
    If Kane, Musiala and Neuer all miss it, how do Bayern fare visiting Mainz? => predict(home="Mainz", away="Bayern", without=["Kane", "Musiala", "Neuer"])
    per ninety, what are Kubo's assists and goals => player_stats(player="Kubo", metrics=["assists", "goals"], per90=True)
  several: |
    tables for MLS, Ligue 1 and the Eredivisie => standings(league="MLS"); standings(league="Ligue1"); standings(league="Eredivisie")
    Brighton's ins and outs => transfers(team="Brighton", direction="in"); transfers(team="Brighton", direction="out")
    xG for Salah and for Son => player_stats(player="Salah", metrics=["xG"]); player_stats(player="Son", metrics=["xG"])
    I'm writing the preview for Roma hosting Torino. Get their head to head first. Then the injury list for each side, and finish with a prediction. => h2h(team1="Roma", team2="Torino"); injuries(team="Roma"); injuries(team="Torino"); predict(home="Roma", away="Torino")
    Serie A's top three for tackles and for red cards => top_players(league="SerieA", stat="tackles", n=3); top_players(league="SerieA", stat="red_cards", n=3)
    event logs 55102, 55103, 55117 => match_events(match_id=55102); match_events(match_id=55103); match_events(match_id=55117)
    Ajax results on 2025-03-02 and 2025-03-30 => result(team="Ajax", date="2025-03-02"); result(team="Ajax", date="2025-03-30")
    It's a two-legged tie. Forecast Sevilla at home to PSV, then the return leg. => predict(home="Sevilla", away="PSV"); predict(home="PSV", away="Sevilla")
    Compare how the EPL ended in 2003 and 2015 => standings(league="EPL", season=2003); standings(league="EPL", season=2015)
    Two of us are fighting relegation. Show the next 6 for Getafe. Show the same for Cadiz so I can see who has it easier. => fixtures(team="Getafe", count=6); fixtures(team="Cadiz", count=6)
    who's hurt at Dortmund and who do they play next => injuries(team="Dortmund"); fixtures(team="Dortmund")
    Milan's record against Juventus and against Atalanta => h2h(team1="Milan", team2="Juventus"); h2h(team1="Milan", team2="Atalanta")
  correction: |
    upcoming games for Sheffield United, sorry, Sheffield Wednesday => fixtures(team="Sheffield Wednesday")
  missing: |
    who has the most assists => top_players(league=..., stat="assists") || in Germany => top_players(league="Bundesliga", stat="assists")
    head to head record for Galatasaray => h2h(team1="Galatasaray", team2=...)
  follow_up: |
    Vinicius stats => player_stats(player="Vinicius") || only his goals => player_stats(player="Vinicius", metrics=["goals"])
    who did Lille buy => transfers(team="Lille", direction="in") || and who left => transfers(team="Lille", direction="out")
  context: |
    who's on our treatment table @{my club: Hibernian} => injuries(team="Hibernian")
  near_miss: |
    put a tenner on Fulham to win => none
    two tickets for the next Ajax game => none
    stream the Napoli match => none
    transfer Haaland into my fantasy team => none
  off_topic: |
    what's a good wine with fish => none
  absent: |
    J-League standings => none
    most offsides in La Liga => none
  negated: |
    don't tell me the Liverpool score, I've recorded it => none
  mention: |
    my uncle had a trial with Sunderland => none
  out_of_range: |
    Bundesliga table from 1966 => none
