language: nl
tools:
  - name: dial
    description: Call a contact.
    parameters:
      who: {type: string, required: true}
      video: {type: boolean}
  - name: text
    description: Send a short message.
    parameters:
      who: {type: string, required: true}
      body: {type: string, required: true}
  - name: email
    description: Compose an e-mail.
    parameters:
      to: {type: array, items: {type: string}}
      subject: {type: string}
      body: {type: string}
  - name: contact_save
    description: Store a new contact.
    parameters:
      name: {type: string, required: true}
      phone: {type: string}
      company: {type: string}
  - name: reminder
    description: Remind the user of something.
    parameters:
      about: {type: string, required: true}
      day: {type: string}
      time: {type: string}
  - name: calendar_add
    description: Add an appointment.
    parameters:
      title: {type: string, required: true}
      day: {type: string}
      start: {type: string}
      end: {type: string}
      location: {type: string}
  - name: calendar_show
    description: Read the diary.
    parameters:
      day: {type: string}
  - name: setting_on
    description: Enable a phone feature.
    parameters: &f
      feature: {enum: [wifi, bluetooth, torch, hotspot, flight mode, dark mode, silent], required: true}
  - name: setting_off
    description: Disable a phone feature.
    parameters: *f
  - name: screen_brightness
    description: Set display brightness.
    parameters:
      percent: {type: integer, minimum: 0, maximum: 100, required: true}
  - name: weather
    description: Forecast.
    parameters:
      place: {type: string}
      day: {type: string}
  - name: translate
    description: Translate a phrase.
    parameters:
      phrase: {type: string, required: true}
      into: {enum: [English, French, German, Spanish, Italian, Polish, Arabic]}
requests:
  plain: |
    Kun je de huisartsenpost voor me bellen? => dial(who="huisartsenpost")
    Wat is stroopwafel op z'n Duits => translate(phrase="stroopwafel", into="German")
    ben ik tweede pinksterdag nog vrij => calendar_show(day="tweede pinksterdag")
    De stille modus mag er weer af => setting_off(feature="silent")
    Bel Marieke op => dial(who="Marieke")
    App Youssef: ik sta beneden => text(who="Youssef", body="ik sta beneden")
    Mail Gerda met als onderwerp Offerte dakkapel => email(to=["Gerda"], subject="Offerte dakkapel")
    Sla Wim de Groot op met nummer 0612345678 => contact_save(name="Wim de Groot", phone="0612345678")
    Herinner me aan de bibliotheekboeken => reminder(about="bibliotheekboeken")
    Wat heb ik overmorgen? => calendar_show(day="overmorgen")
    Zet de hotspot aan => setting_on(feature="hotspot")
    Haal de vliegtuigstand eraf => setting_off(feature="flight mode")
    Schermhelderheid naar 35 procent => screen_brightness(percent=35)
    Wat voor weer wordt het zondag in Maastricht? => weather(place="Maastricht", day="zondag")
    Hoe zeg je de rekening graag in het Italiaans => translate(phrase="de rekening graag", into="Italian")
    nieuw contact Priya Ramdin van Bouwbedrijf Smit => contact_save(name="Priya Ramdin", company="Bouwbedrijf Smit")
  bare: |
    nieuwe mail => email()
    mijn agenda => calendar_show()
    weerbericht => weather()
  long: |
    Ik heb haar al weken niet gesproken en ze is gisteren geopereerd, bel tante Riet even. => dial(who="tante Riet")
    Laat me vanavond de kliko niet vergeten, vorige keer ging het ook mis => reminder(about="kliko", day="vanavond")
    De voorstelling begint zo en ik wil niet dat hij afgaat, zet mijn telefoon op stil. => setting_on(feature="silent")
    De brug staat weer eens open. Stuur Kees maar: begin vast zonder mij => text(who="Kees", body="begin vast zonder mij")
  fragment: |
    zaklamp uit => setting_off(feature="torch")
    donkere modus aan => setting_on(feature="dark mode")
    papa bellen => dial(who="papa")
    weer Gent => weather(place="Gent")
    schroevendraaier in het Pools => translate(phrase="schroevendraaier", into="Polish")
  heard: |
    eh bloetoet uit zetten => setting_off(feature="bluetooth")
    sms naar anouk gefeliciteerd met je rijbewijs => text(who="anouk", body="gefeliciteerd met je rijbewijs")
    scherm op uhm vijfenzestig => screen_brightness(percent=65)
    wat staat er woensdag in me agenda => calendar_show(day="woensdag")
  implied: |
    Moet ik morgen een regenpak mee? => weather(day="morgen")
    Bel Tjeerd met beeld => dial(who="Tjeerd", video=True)
    schijn even bij, ik zie het sleutelgat niet => setting_on(feature="torch")
  numbers: |
    scherm half zo fel als het maximum => screen_brightness(percent=50)
  time: |
    Plan teamoverleg op maandag van half tien tot elf uur => calendar_add(title="teamoverleg", day="maandag", start="half tien", end="elf uur")
    Zet op 14 juni proefles in Zwembad De Kuil in mijn agenda => calendar_add(title="proefles", day="14 juni", location="Zwembad De Kuil")
    Herinner me vrijdag om kwart voor vijf aan de urenregistratie => reminder(about="urenregistratie", day="vrijdag", time="kwart voor vijf")
  list: |
    Mail aan Bas, Esra en Lieke, tekst: de borrel gaat niet door => email(to=["Bas", "Esra", "Lieke"], body="de borrel gaat niet door")
    schrijf een mailtje naar Hugo en Mei over de notulen => email(to=["Hugo", "Mei"], subject="notulen")
  several: |
    wifi en bluetooth aan => setting_on(feature="wifi"); setting_on(feature="bluetooth")
    Stuur Jip en Roos: eten is om zes uur => text(who="Jip", body="eten is om zes uur"); text(who="Roos", body="eten is om zes uur")
    agenda en weer voor donderdag => calendar_show(day="donderdag"); weather(day="donderdag")
    Vertaal smakelijk eten naar het Frans en het Spaans => translate(phrase="smakelijk eten", into="French"); translate(phrase="smakelijk eten", into="Spanish")
    hotspot uit en scherm op 10 procent => setting_off(feature="hotspot"); screen_brightness(percent=10)
  correction: |
    Bel Johan, nee wacht, Johanna => dial(who="Johanna")
  missing: |
    Stuur Karim een berichtje => text(who="Karim", body=...) || neem jij brood mee => text(who="Karim", body="neem jij brood mee")
    zet voor dinsdag een afspraak in de agenda => calendar_add(title=..., day="dinsdag")
  follow_up: |
    regent het zaterdag in Zwolle => weather(place="Zwolle", day="zaterdag") || en in Assen? => weather(place="Assen", day="zaterdag")
    wifi uitschakelen => setting_off(feature="wifi") || zet maar weer aan => setting_on(feature="wifi")
  context: |
    bel hem terug @{missed_call: Ruud} => dial(who="Ruud")
  near_miss: |
    Lees mijn nieuwe mails voor => none
    Verwijder Wim uit mijn contacten => none
    Luister mijn voicemail af => none
    staat bluetooth eigenlijk aan => none
  off_topic: |
    hoeveel calorieën zitten er in een kroket => none
  absent: |
    Vertaal dankjewel naar het Japans => none
    Zet roaming uit => none
  negated: |
    Stuur Kees nog maar niks => none
  mention: |
    Mijn zus belt elke zondag een uur met mijn moeder => none
  out_of_range: |
    helderheid op 120 procent => none
