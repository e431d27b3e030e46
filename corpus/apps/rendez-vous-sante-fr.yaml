language: fr
tools:
  - name: FindPractitioner
    description: Search the directory of health professionals.
    parameters:
      Specialty: {enum: [GP, dentist, dermatologist, eye doctor, physiotherapist, paediatrician, midwife, cardiologist, ENT]}
      Town: {type: string}
      Language: {enum: [English, Arabic, Spanish, Portuguese, German]}
      StepFree: {type: boolean, description: "Wheelchair access"}
      MaxFee: {type: number}
  - name: BookVisit
    description: Make an appointment with a named practitioner.
    parameters:
      Practitioner: &p {type: string, required: true, description: "Name, without title"}
      Day: {type: string}
      Time: {type: string}
      Patient: &w {enum: [Maëlle, Timéo, papi René], description: "A relative; omit for the user."}
      Remote: {type: boolean}
  - name: MoveVisit
    description: Reschedule an appointment.
    parameters:
      CurrentDay: {type: string}
      NewDay: {type: string, required: true}
  - name: CancelVisit
    description: Call off an appointment.
    parameters:
      Practitioner: {type: string, description: "Name, without title"}
      Day: {type: string}
  - name: ListVisits
    description: Upcoming appointments.
    parameters: {Patient: *w}
  - name: WriteToPractice
    description: Send a message to a practitioner.
    parameters:
      Practitioner: *p
      Text: {type: string, required: true}
  - name: RenewPrescription
    description: Ask for a repeat prescription.
    parameters:
      Drug: {type: string, required: true}
      Months: {type: integer, minimum: 1, maximum: 12}
      Patient: *w
  - name: GetDocument
    description: Download a medical document.
    parameters:
      Type: {enum: [lab results, invoice, certificate, vaccination record], required: true}
      Patient: *w
  - name: OnCallPharmacy
    description: Which pharmacy is open out of hours.
    parameters: {Town: {type: string}}
requests:
  plain: |
    Trouve-moi un dermato à Besançon => FindPractitioner(Specialty="dermatologist", Town="Besançon")
    Je cherche un généraliste qui parle arabe => FindPractitioner(Specialty="GP", Language="Arabic")
    Prends rendez-vous chez le docteur Benali pour Timéo => BookVisit(Practitioner="Benali", Patient="Timéo")
    Décalez ma consultation à jeudi => MoveVisit(NewDay="jeudi")
    Décommande le Dr Nguyen => CancelVisit(Practitioner="Nguyen")
    Quels sont les prochains rendez-vous de Maëlle ? => ListVisits(Patient="Maëlle")
    Écris au docteur Kaczmarek que la fièvre est tombée => WriteToPractice(Practitioner="Kaczmarek", Text="la fièvre est tombée")
    Il me faudrait un renouvellement de Levothyrox => RenewPrescription(Drug="Levothyrox")
    Télécharger le carnet de vaccination de Timéo => GetDocument(Type="vaccination record", Patient="Timéo")
    Quelle est la pharmacie de garde à Albi ? => OnCallPharmacy(Town="Albi")
    Une téléconsultation avec madame Diallo, c'est possible ? => BookVisit(Practitioner="Diallo", Remote=True)
    Je n'ai plus de Ventoline, redemandez-en => RenewPrescription(Drug="Ventoline")
    une sage-femme sur Roubaix, tu as ça ? => FindPractitioner(Specialty="midwife", Town="Roubaix")
  bare: |
    j'ai quoi comme rdv => ListVisits()
    annuler mon rendez-vous => CancelVisit()
    pharmacie de garde => OnCallPharmacy()
    chercher un praticien => FindPractitioner()
  long: |
    On vient d'emménager et on ne connaît personne, il nous faudrait un pédiatre du côté de Vannes => FindPractitioner(Specialty="paediatrician", Town="Vannes")
    Ma mutuelle me la réclame pour la troisième fois, pourriez-vous me sortir la facture ? => GetDocument(Type="invoice")
    Désolée, ma voiture est en panne et je ne pourrai pas venir, supprimez le rendez-vous de demain => CancelVisit(Day="demain")
    Papi René arrive au bout de sa boîte, il faut refaire son ordonnance de Kardégic pour 3 mois => RenewPrescription(Drug="Kardégic", Months=3, Patient="papi René")
    Je suis passé au labo lundi à jeun, je peux voir ce qu'a donné la prise de sang ? => GetDocument(Type="lab results")
  fragment: |
    kiné Mulhouse => FindPractitioner(Specialty="physiotherapist", Town="Mulhouse")
    certificat Maëlle => GetDocument(Type="certificate", Patient="Maëlle")
    rdv Dr Lopes => BookVisit(Practitioner="Lopes")
    agenda papi => ListVisits(Patient="papi René")
  heard: |
    euh un o r l à tarbes => FindPractitioner(Specialty="ENT", Town="tarbes")
    rendez vous pour maelle avec le docteur garnier mardi => BookVisit(Practitioner="garnier", Day="mardi", Patient="Maëlle")
    alors renouvelle l'aerius pour six mois => RenewPrescription(Drug="aerius", Months=6)
    les analyses de timéo s'il te plait => GetDocument(Type="lab results", Patient="Timéo")
    dis au docteur roux euh je serai en retard => WriteToPractice(Practitioner="roux", Text="je serai en retard")
  implied: |
    j'ai une carie, chez qui je peux aller ? => FindPractitioner(Specialty="dentist")
    un cardio où l'on peut entrer en fauteuil => FindPractitioner(Specialty="cardiologist", StepFree=True)
    où acheter des médicaments en pleine nuit à Niort => OnCallPharmacy(Town="Niort")
  numbers: |
    un ophtalmo à soixante-quinze euros max => FindPractitioner(Specialty="eye doctor", MaxFee=75)
    un an d'Optilova à renouveler => RenewPrescription(Drug="Optilova", Months=12)
  time: |
    réserve le Dr Haddad lundi prochain à 9 h 15 => BookVisit(Practitioner="Haddad", Day="lundi prochain", Time="9 h 15")
    reporte à vendredi mon rendez-vous de mercredi => MoveVisit(CurrentDay="mercredi", NewDay="vendredi")
    demain à midi et quart en visio avec Perrin => BookVisit(Practitioner="Perrin", Day="demain", Time="midi et quart", Remote=True)
  several: |
    inscris Maëlle et Timéo chez le docteur Sow => BookVisit(Practitioner="Sow", Patient="Maëlle"); BookVisit(Practitioner="Sow", Patient="Timéo")
    sors-moi le certificat et la facture => GetDocument(Type="certificate"); GetDocument(Type="invoice")
    annule Fontaine et cherche un autre dentiste à Dax => CancelVisit(Practitioner="Fontaine"); FindPractitioner(Specialty="dentist", Town="Dax")
    renouvelle la metformine et le ramipril => RenewPrescription(Drug="metformine"); RenewPrescription(Drug="ramipril")
  correction: |
    n'annule pas, déplace-le plutôt à samedi => MoveVisit(NewDay="samedi")
  missing: |
    je dois repousser la consultation de lundi => MoveVisit(CurrentDay="lundi", NewDay=...) || à mardi prochain => MoveVisit(CurrentDay="lundi", NewDay="mardi prochain")
    envoie un mot au Dr Weiss => WriteToPractice(Practitioner="Weiss", Text=...)
  follow_up: |
    des dentistes à Annecy => FindPractitioner(Specialty="dentist", Town="Annecy") || anglophones si possible => FindPractitioner(Specialty="dentist", Town="Annecy", Language="English")
    planning de Timéo => ListVisits(Patient="Timéo") || et le mien ? => ListVisits()
  context: |
    prends-moi un créneau avec elle @{practitioner: Odile Marchand} => BookVisit(Practitioner="Odile Marchand")
  near_miss: |
    quels sont les effets secondaires du Levothyrox => none
    laisse un avis cinq étoiles au docteur Benali => none
    prends rendez-vous au garage pour la vidange => none
    renouvelle mon passeport => none
  off_topic: |
    mets France Inter => none
  absent: |
    trouve un podologue à Brest => none
    les résultats d'analyses de tante Josette => none
  negated: |
    ne déplacez pas mon rendez-vous => none
  mention: |
    ma sœur a attendu huit mois pour un ophtalmo => none
  out_of_range: |
    renouvelle le Doliprane pour trois ans => none
