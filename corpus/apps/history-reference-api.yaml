language: en
closing: true
tools:
  - name: getEventDetail
    description: Facts on a named battle, war, treaty or other historical event.
    parameters:
      event: {type: string, required: true}
      aspect: {enum: [date, location, causes, outcome, casualties, participants], required: true}
  - name: getRuler
    description: Who governed a state in a given year.
    parameters:
      state: {type: string, required: true}
      year: {type: integer, maximum: 2025, required: true, description: "Negative for BC."}
  - name: getBiography
    description: Life of a historical person.
    parameters:
      person: {type: string, required: true}
      maxWords: {type: integer, minimum: 20, maximum: 2000}
  - name: buildTimeline
    description: Chronology of a region between two years.
    parameters:
      region: {type: string, required: true}
      startYear: {type: integer, required: true, description: "Negative for BC."}
      endYear: {type: integer, required: true}
      themes: {type: array, items: {enum: [war, trade, religion, science, art, politics]}}
  - name: getFrontPages
    description: Newspaper front pages printed on one day.
    parameters:
      date: {type: string, format: date, required: true}
      city: {type: string}
  - name: adjustForInflation
    description: Value of old money in another year.
    parameters:
      amount: {type: number, required: true}
      currency: {enum: [USD, GBP, FRF, JPY], required: true}
      fromYear: {type: integer, required: true}
      toYear: {type: integer, description: "Omit for today."}
  - name: findContemporaries
    description: Check whether the lives of several people overlapped.
    parameters:
      people: {type: array, items: {type: string}, required: true}
requests:
  plain: |
    When was the Battle of Talas? => getEventDetail(event="Battle of Talas", aspect="date")
    what sparked the Taiping Rebellion => getEventDetail(event="Taiping Rebellion", aspect="causes")
    Who was on the throne of Portugal in 1580? => getRuler(state="Portugal", year=1580)
    in 1324 who ran the Mali Empire => getRuler(state="Mali Empire", year=1324)
    tell me about the life of Hypatia => getBiography(person="Hypatia")
    Toussaint Louverture in under 150 words => getBiography(person="Toussaint Louverture", maxWords=150)
    I'd like a chronology of Korea from 1392 to 1598 => buildTimeline(region="Korea", startYear=1392, endYear=1598)
    What's £40 from 1813 in today's money? => adjustForInflation(amount=40, currency="GBP", fromYear=1813)
    express 1955's 2.75 dollars in 1990 terms => adjustForInflation(amount=2.75, currency="USD", fromYear=1955, toYear=1990)
    which countries took part in the Congress of Vienna => getEventDetail(event="Congress of Vienna", aspect="participants")
    newspapers for 1929-10-30 => getFrontPages(date="1929-10-30")
    I don't know where the Siege of Masada happened => getEventDetail(event="Siege of Masada", aspect="location")
  long: |
    I'm 200 pages into writing a novel and a reader says my monarch is wrong. Could you check who ruled Sweden in 1654? => getRuler(state="Sweden", year=1654)
    We found my great-grandmother's wage book while clearing the attic. She earned 320 francs in 1926, and I'd love to know what that is nowadays. => adjustForInflation(amount=320, currency="FRF", fromYear=1926)
    Dad turns 80 soon and I want to frame something. Find the Glasgow front pages from the day he was born, 9 February 1947. => getFrontPages(date="1947-02-09", city="Glasgow")
  fragment: |
    Ibn Battuta bio => getBiography(person="Ibn Battuta")
  heard: |
    who ruled france in um seventeen fifteen => getRuler(state="france", year=1715)
    timeline of ethiopia eighteen fifty to nineteen oh five => buildTimeline(region="ethiopia", startYear=1850, endYear=1905)
  implied: |
    who won the Battle of Adwa => getEventDetail(event="Battle of Adwa", aspect="outcome")
    how many died in the Crimean War => getEventDetail(event="Crimean War", aspect="casualties")
  numbers: |
    ruler of Macedon in 340 BC => getRuler(state="Macedon", year=-340)
    chronology of Gaul from 58 BCE to AD 70 => buildTimeline(region="Gaul", startYear=-58, endYear=70)
    seven point two million dollars in 1867 is what now => adjustForInflation(amount=7200000, currency="USD", fromYear=1867)
  time: |
    Show me the headlines of July 21st, 1969 => getFrontPages(date="1969-07-21")
    Berlin papers, the tenth of November 1989 => getFrontPages(date="1989-11-10", city="Berlin")
    what was on the front page on Christmas Day 1914 => getFrontPages(date="1914-12-25")
  list: |
    Were Galileo, Shakespeare and Pocahontas alive at the same time? => findContemporaries(people=["Galileo", "Shakespeare", "Pocahontas"])
    could Confucius have met Pythagoras => findContemporaries(people=["Confucius", "Pythagoras"])
    trade and religion in Gujarat, 1400 to 1700 => buildTimeline(region="Gujarat", startYear=1400, endYear=1700, themes=["trade", "religion"])
    Timeline for Tuscany 1300-1550, just art, science and politics => buildTimeline(region="Tuscany", startYear=1300, endYear=1550, themes=["art", "science", "politics"])
    overlap check: Ada Lovelace, Hokusai, Simón Bolívar, Shaka => findContemporaries(people=["Ada Lovelace", "Hokusai", "Simón Bolívar", "Shaka"])
  several: |
    who ruled Spain, England and Russia in 1700 => getRuler(state="Spain", year=1700); getRuler(state="England", year=1700); getRuler(state="Russia", year=1700)
    When and where was the Treaty of Nerchinsk signed? => getEventDetail(event="Treaty of Nerchinsk", aspect="date"); getEventDetail(event="Treaty of Nerchinsk", aspect="location")
    100 word lives of Nzinga and Akbar => getBiography(person="Nzinga", maxWords=100); getBiography(person="Akbar", maxWords=100)
    Egypt's ruler in 1330 BC and in 45 BC => getRuler(state="Egypt", year=-1330); getRuler(state="Egypt", year=-45)
    front pages for 15 and 16 April 1912 => getFrontPages(date="1912-04-15"); getFrontPages(date="1912-04-16")
    I'm teaching a unit on Japan next term. Make a timeline from 1853 to 1912. I also need the causes of the Boshin War, and a biography of Saigo Takamori. => buildTimeline(region="Japan", startYear=1853, endYear=1912); getEventDetail(event="Boshin War", aspect="causes"); getBiography(person="Saigo Takamori")
    what are 500 yen from 1950 and 500 dollars from 1930 worth today => adjustForInflation(amount=500, currency="JPY", fromYear=1950); adjustForInflation(amount=500, currency="USD", fromYear=1930)
    casualties at the Battle of Borodino versus the Battle of Leipzig => getEventDetail(event="Battle of Borodino", aspect="casualties"); getEventDetail(event="Battle of Leipzig", aspect="casualties")
    Side by side chronologies of Peru and Mexico for 1500 to 1600 => buildTimeline(region="Peru", startYear=1500, endYear=1600); buildTimeline(region="Mexico", startYear=1500, endYear=1600)
    There's a dispute from last night's quiz. Did Mozart and Napoleon live at the same time? And who led Prussia in 1790? A round of drinks depends on it. => findContemporaries(people=["Mozart", "Napoleon"]); getRuler(state="Prussia", year=1790)
    how did the Delhi and Karachi papers look on 15 August 1947 => getFrontPages(date="1947-08-15", city="Delhi"); getFrontPages(date="1947-08-15", city="Karachi")
    take 12 pounds from 1900 forward to 1945 and to 1975 => adjustForInflation(amount=12, currency="GBP", fromYear=1900, toYear=1945); adjustForInflation(amount=12, currency="GBP", fromYear=1900, toYear=1975)
  correction: |
    biography of Catherine de Medici, no, make it Marie de Medici => getBiography(person="Marie de Medici")
  missing: |
    who was king of Bohemia back then => getRuler(state="Bohemia", year=...) || 1355 => getRuler(state="Bohemia", year=1355)
    make a timeline of Sicily beginning in 827 => buildTimeline(region="Sicily", startYear=827, endYear=...)
  follow_up: |
    date of the Glorious Revolution => getEventDetail(event="Glorious Revolution", aspect="date") || why did it happen => getEventDetail(event="Glorious Revolution", aspect="causes")
    leader of Cuba in 1955 => getRuler(state="Cuba", year=1955) || ten years later? => getRuler(state="Cuba", year=1965)
  context: |
    how did it end @{open article: War of the Pacific} => getEventDetail(event="War of the Pacific", aspect="outcome")
  near_miss: |
    what will inflation be next year => none
    subscribe me to the Sunday newspaper => none
    book a battlefield tour at Waterloo => none
    clear my search history => none
  off_topic: |
    my printer is jammed again => none
  absent: |
    what are 300 guilders from 1637 worth now => none
    timeline of Brazil 1900 to 1970 with the theme sport => none
  negated: |
    no more biographies of Churchill, please => none
  mention: |
    I wrote my thesis on the Peace of Westphalia => none
  out_of_range: |
    a 50000 word biography of Bismarck => none
