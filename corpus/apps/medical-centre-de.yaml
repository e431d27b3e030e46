language: de
tools:
  - name: FindSlots
    description: Lists free appointments without booking one.
    parameters:
      specialty: &s {enum: [general practice, dermatology, ophthalmology, orthopaedics, paediatrics, ENT, gynaecology, dentistry]}
      doctor: {type: string}
      day: {type: string}
      insurance: {enum: [statutory, private]}
  - name: BookVisit
    description: Books an appointment.
    parameters:
      specialty: *s
      doctor: {type: string}
      day: {type: string}
      time: {type: string}
      patient: {type: string, description: "Name, only when booking for someone else."}
      byVideo: {type: boolean}
  - name: MoveVisit
    description: Reschedules an existing appointment.
    parameters:
      oldDay: {type: string}
      newDay: {type: string}
      newTime: {type: string}
  - name: CancelVisit
    description: Calls off an appointment.
    parameters:
      day: {type: string}
      doctor: {type: string}
  - name: MyVisits
    description: Lists the user's booked appointments.
    parameters: {}
  - name: RenewPrescription
    description: Requests a repeat prescription.
    parameters:
      drug: {type: string, required: true}
      strengthMg: {type: number}
      packs: {type: integer, minimum: 1, maximum: 3}
  - name: RequestDocument
    description: Asks the practice for a document.
    parameters:
      kind: {enum: [sick note, referral, lab results, vaccination record], required: true}
      channel: {enum: [post, email, pickup]}
  - name: RunningLate
    description: Tells reception the user will be late.
    parameters:
      minutes: {type: integer}
requests:
  plain: |
    Hätte die Kinderärztin heute noch was frei? Wir sind privat versichert. => FindSlots(specialty="paediatrics", day="heute", insurance="private")
    Meine AU hol ich selber ab, bitte fertig machen => RequestDocument(kind="sick note", channel="pickup")
    geht mein Termin auch erst um 16 Uhr => MoveVisit(newTime="16 Uhr")
    Schreiben Sie mir L-Thyroxin wieder auf, drei Schachteln => RenewPrescription(drug="L-Thyroxin", packs=3)
    Wann hat der Hautarzt was frei? => FindSlots(specialty="dermatology")
    Gibt es bei Dr. Haddad noch Lücken => FindSlots(doctor="Dr. Haddad")
    Buchen Sie mir einen Termin beim Orthopäden => BookVisit(specialty="orthopaedics")
    Melde Leonie beim Kinderarzt an => BookVisit(specialty="paediatrics", patient="Leonie")
    Sag den Termin bei Dr. Winkler ab => CancelVisit(doctor="Dr. Winkler")
    Wann bin ich das nächste Mal dran? => MyVisits()
    Ich brauche ein Folgerezept für Ramipril => RenewPrescription(drug="Ramipril")
    Schickt mir die Blutwerte per Mail => RequestDocument(kind="lab results", channel="email")
    Ich verspäte mich um 10 Minuten => RunningLate(minutes=10)
    freie Frauenarzttermine für Kassenpatienten => FindSlots(specialty="gynaecology", insurance="statutory")
  bare: |
    Termin ausmachen => BookVisit()
    ich muss meinen Termin verlegen => MoveVisit()
    Was ist denn noch frei? => FindSlots()
    komme etwas später => RunningLate()
  long: |
    Guten Tag, ich liege seit vorgestern flach und mein Chef will einen gelben Schein sehen. Bitte mit der Post. => RequestDocument(kind="sick note", channel="post")
    Mir ist beim Abendbrot eine Plombe rausgefallen, tragen Sie mich bitte für morgen ein. => BookVisit(specialty="dentistry", day="morgen")
    Es tut mir leid, ich kann am Donnerstag nicht kommen, streichen Sie den Termin ersatzlos. => CancelVisit(day="Donnerstag")
    Ich hab den Zettel verlegt und weiß nicht mehr, welche Termine ich bei euch habe => MyVisits()
  fragment: |
    Rezept Pantoprazol => RenewPrescription(drug="Pantoprazol")
    Überweisung zum Abholen => RequestDocument(kind="referral", channel="pickup")
    Augenarzt freie Termine => FindSlots(specialty="ophthalmology")
  heard: |
    beim ha en o arzt einen termin buchen => BookVisit(specialty="ENT")
    ähm zwei packungen metformin nachbestellen => RenewPrescription(drug="metformin", packs=2)
    bin so zwanzig minuten zu spät dran => RunningLate(minutes=20)
  implied: |
    Hausarzttermin buchen, aber online mit Kamera => BookVisit(specialty="general practice", byVideo=True)
    Mein Marcumar geht zur Neige => RenewPrescription(drug="Marcumar")
    Die Kita will schriftlich sehen, wogegen geimpft wurde => RequestDocument(kind="vaccination record")
  numbers: |
    Bisoprolol 2,5 mg neu verschreiben => RenewPrescription(drug="Bisoprolol", strengthMg=2.5)
    Rezept für Novalgin, die mit einem halben Gramm => RenewPrescription(drug="Novalgin", strengthMg=500)
    Stau auf der A3, wird eine gute Viertelstunde später => RunningLate(minutes=15)
  time: |
    Verschieb den Termin von Montag auf Mittwoch um 11 Uhr => MoveVisit(oldDay="Montag", newDay="Mittwoch", newTime="11 Uhr")
    Ich nehme den 12. Juni um Viertel vor neun bei Dr. Nguyen => BookVisit(doctor="Dr. Nguyen", day="12. Juni", time="Viertel vor neun")
    Kann ich am Freitag statt am Dienstag kommen? => MoveVisit(oldDay="Dienstag", newDay="Freitag")
  several: |
    Rezepte für Simvastatin und Allopurinol => RenewPrescription(drug="Simvastatin"); RenewPrescription(drug="Allopurinol")
    Den Termin morgen absagen und eine Krankschreibung anfordern => CancelVisit(day="morgen"); RequestDocument(kind="sick note")
    Zahnarzttermine für Ben und Clara buchen => BookVisit(specialty="dentistry", patient="Ben"); BookVisit(specialty="dentistry", patient="Clara")
  correction: |
    nicht absagen, nur auf Samstag umlegen => MoveVisit(newDay="Samstag")
  missing: |
    ich bräuchte ein neues Rezept => RenewPrescription(drug=...) || Salbutamol => RenewPrescription(drug="Salbutamol")
    Können Sie mir eine Unterlage zumailen => RequestDocument(kind=..., channel="email")
  follow_up: |
    Hat Dr. Seidel am Montag Zeit? => FindSlots(doctor="Dr. Seidel", day="Montag") || dann buch 14:30 => BookVisit(doctor="Dr. Seidel", day="Montag", time="14:30")
  context: |
    freie Termine bei meiner Ärztin @{usual_doctor: Dr. Aydın} => FindSlots(doctor="Dr. Aydın")
  near_miss: |
    Darf ich Ramipril mit Alkohol nehmen? => none
    Was kostet eine Zahnreinigung => none
    Buch mir einen Friseurtermin => none
    Wie voll ist das Wartezimmer gerade? => none
  off_topic: |
    nächstes Lied => none
  absent: |
    Termin beim Urologen buchen => none
    Laborwerte bitte per Fax => none
  negated: |
    Den Termin am Freitag nicht verschieben => none
  mention: |
    Meine Nachbarin hat acht Monate auf den Hautarzt gewartet => none
  out_of_range: |
    zehn Packungen Ibuprofen verschreiben => none
