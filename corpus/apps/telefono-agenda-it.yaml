language: it
tools:
  - name: phone_call
    description: Ring somebody.
    parameters:
      name: {type: string, required: true}
      line: {enum: [mobile, home, work]}
  - name: send_chat
    description: Send an instant message.
    parameters:
      recipient: {type: string, required: true}
      message: {type: string, required: true}
      channel: {enum: [sms, whatsapp, telegram]}
  - name: send_mail
    description: Draft an email.
    parameters:
      recipients: {type: array, items: {type: string}, required: true}
      subject: {type: string}
      cc: {type: array, items: {type: string}}
  - name: event_create
    description: Put something on the calendar.
    parameters:
      title: {type: string, required: true}
      day: {type: string}
      start: {type: string}
      end: {type: string}
      place: {type: string}
      guest: {type: string}
  - name: event_delete
    description: Remove a calendar entry.
    parameters:
      title: {type: string, required: true}
  - name: agenda
    description: What is on the calendar.
    parameters: {day: {type: string}}
  - name: reminder
    description: Nudge the user about a task.
    parameters:
      task: {type: string, required: true}
      when: {type: string}
  - name: ringer
    description: Ringer profile.
    parameters:
      profile: {enum: [ring, vibrate, silent], required: true}
      for_minutes: {type: integer, minimum: 5, maximum: 720}
  - name: contact_save
    description: Add to the address book.
    parameters:
      name: {type: string, required: true}
      number: {type: string}
  - name: translate
    description: Translate a phrase.
    parameters:
      phrase: {type: string, required: true}
      into: {enum: [English, German, French, Chinese, Greek]}
requests:
  plain: |
    Chiamami Loredana sul fisso di casa => phone_call(name="Loredana", line="home")
    Fai uno squillo a Beppe => phone_call(name="Beppe")
    Scrivi a Chiara che butto la pasta => send_chat(recipient="Chiara", message="butto la pasta")
    Su Telegram di' a Youssef non aspettarmi => send_chat(recipient="Youssef", message="non aspettarmi", channel="telegram")
    Prepara una mail per Bonetti con oggetto preventivo infissi => send_mail(recipients=["Bonetti"], subject="preventivo infissi")
    Segnami in agenda un aperitivo con Ilaria => event_create(title="aperitivo", guest="Ilaria")
    Togli il calcetto dal calendario => event_delete(title="calcetto")
    Che impegni ho domani? => agenda(day="domani")
    Non farmi dimenticare di pagare il bollo => reminder(task="pagare il bollo")
    Metti la vibrazione => ringer(profile="vibrate")
    Salva Ettore in rubrica, 3475550182 => contact_save(name="Ettore", number="3475550182")
    Come si dice scontrino in tedesco? => translate(phrase="scontrino", into="German")
    Potrebbe chiamare Santoro in ufficio? => phone_call(name="Santoro", line="work")
  bare: |
    apri i miei impegni => agenda()
    traduci buon appetito => translate(phrase="buon appetito")
    nuovo contatto Wanda => contact_save(name="Wanda")
  long: |
    L'insegnante ha l'influenza e non si recupera, cancellami la lezione di tango => event_delete(title="lezione di tango")
    Sto entrando a teatro e l'ultima volta ho fatto una figuraccia, metti il silenzioso => ringer(profile="silent")
    Sono in una taverna a Naxos e non mi capiscono, traducimi sono allergica alle noci in greco => translate(phrase="sono allergica alle noci", into="Greek")
    Dove sta lei internet non prende, quindi manda un SMS a nonna Pina: passo alle cinque => send_chat(recipient="nonna Pina", message="passo alle cinque", channel="sms")
    Prima di dire di sì a mio fratello voglio capire se sabato sono libero => agenda(day="sabato")
  fragment: |
    Gaia cellulare => phone_call(name="Gaia", line="mobile")
    agenda oggi => agenda(day="oggi")
    promemoria annaffiare il basilico => reminder(task="annaffiare il basilico")
    mail a Rinaldi => send_mail(recipients=["Rinaldi"])
    suoneria attiva => ringer(profile="ring")
  heard: |
    manda un uozzap a marco sono sotto casa => send_chat(recipient="marco", message="sono sotto casa", channel="whatsapp")
    ehm telefona a a maria grazia => phone_call(name="maria grazia")
    cioè ricordami di ritirare le scarpe => reminder(task="ritirare le scarpe")
    elimina l'evento ehm pilates => event_delete(title="pilates")
    in cinese come dico grazie mille => translate(phrase="grazie mille", into="Chinese")
  implied: |
    voglio sentire la voce di Nicoletta => phone_call(name="Nicoletta")
    che il telefono non suoni e non vibri => ringer(profile="silent")
  numbers: |
    muto per un'ora e mezza => ringer(profile="silent", for_minutes=90)
    solo vibrazione per tre quarti d'ora => ringer(profile="vibrate", for_minutes=45)
  time: |
    metti riunione di condominio martedì dalle 18 alle 20 => event_create(title="riunione di condominio", day="martedì", start="18", end="20")
    stasera alle nove ricordami di scongelare il ragù => reminder(task="scongelare il ragù", when="stasera alle nove")
    fissa un pranzo con Ludovico venerdì prossimo a mezzogiorno a Trastevere => event_create(title="pranzo", day="venerdì prossimo", start="mezzogiorno", place="Trastevere", guest="Ludovico")
  list: |
    email a Sara e Dimitri, in copia Colombo => send_mail(recipients=["Sara", "Dimitri"], cc=["Colombo"])
    oggetto ferie agosto, mandala per posta elettronica a Piras, Neri e Hu => send_mail(recipients=["Piras", "Neri", "Hu"], subject="ferie agosto")
  several: |
    scrivi buon anno a Tullio e a Rosa => send_chat(recipient="Tullio", message="buon anno"); send_chat(recipient="Rosa", message="buon anno")
    cosa ho lunedì e giovedì? => agenda(day="lunedì"); agenda(day="giovedì")
    memorizza Amedeo 0655501934 e poi chiamalo => contact_save(name="Amedeo", number="0655501934"); phone_call(name="Amedeo")
    tovagliolo in inglese e in francese => translate(phrase="tovagliolo", into="English"); translate(phrase="tovagliolo", into="French")
  correction: |
    scrivi a Dario, anzi no, telefonagli => phone_call(name="Dario")
  missing: |
    un messaggio per Elettra => send_chat(recipient="Elettra", message=...) || ho le chiavi io => send_chat(recipient="Elettra", message="ho le chiavi io")
    crea un evento per dopodomani => event_create(title=..., day="dopodomani")
  follow_up: |
    chiama Fulvio => phone_call(name="Fulvio") || provalo al lavoro => phone_call(name="Fulvio", line="work")
  context: |
    rispondile va benissimo @{sender: Anna Russo} => send_chat(recipient="Anna Russo", message="va benissimo")
  near_miss: |
    leggimi le ultime mail => none
    elimina Beppe dalla rubrica => none
    chi mi ha chiamato stamattina? => none
    scarica una suoneria nuova => none
  off_topic: |
    accendi il riscaldamento => none
  absent: |
    traduci buonanotte in finlandese => none
    scrivi ciao a Lia su Signal => none
  negated: |
    non chiamare Loredana, dorme => none
  mention: |
    Tullio mi scrive sempre alle tre di notte => none
  out_of_range: |
    silenzioso per 2000 minuti => none
