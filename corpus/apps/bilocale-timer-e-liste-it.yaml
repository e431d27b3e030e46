language: it
closing: true
tools:
  - name: new_timer
    description: Start a timer.
    parameters: {hours: &n {type: integer}, minutes: *n, seconds: *n, label: &s {type: string}}
  - name: edit_timer
    description: Add or take off time.
    parameters: {sign: {enum: [plus, minus], required: true}, hours: *n, minutes: *n, seconds: *n, label: *s}
  - name: manage_timer
    description: Pause, resume, cancel or check a timer.
    parameters: {action: {enum: [pause, resume, cancel, status], required: true}, label: *s}
  - name: put_on_list
    description: Add an item.
    parameters: &l {entry: {type: string, required: true}, list: {enum: [spesa, spesa grossa, commissioni]}}
  - name: take_off_list
    description: Remove an item.
    parameters: *l
  - name: music
    description: Control playback.
    parameters: {action: {enum: [pause, resume, next, previous], required: true}, room: &r {enum: [kitchen, bedroom, bathroom, hallway]}}
  - name: volume
    description: Set or change the volume.
    parameters: {set_to: *n, raise_by: *n, lower_by: *n, room: *r}
  - name: vacuum
    description: Command the robot vacuum.
    parameters: {action: {enum: [start, pause, resume, dock], required: true}, room: *r}
  - name: weather
    description: Weather forecast.
    parameters: {city: *s, day: {enum: [today, tomorrow, day after tomorrow]}}
requests:
  numbers: |
    Fammi partire un timer di 9 minuti per le mezze maniche => new_timer(minutes=9, label="mezze maniche")
    conto alla rovescia di novanta secondi => new_timer(seconds=90)
    Mi serve un timer da quattro ore chiamato ragù della nonna => new_timer(hours=4, label="ragù della nonna")
    timer un'ora e 25 minuti => new_timer(hours=1, minutes=25)
    contami 2 ore e 30 secondi => new_timer(hours=2, seconds=30)
    un timer di mezz'ora, grazie => new_timer(minutes=30)
    Allunga di 5 minuti il timer della focaccia => edit_timer(sign="plus", minutes=5, label="focaccia")
    Accorcia di 5 minuti il timer della focaccia => edit_timer(sign="minus", minutes=5, label="focaccia")
    Leva quindici secondi dal timer => edit_timer(sign="minus", seconds=15)
    altre due ore sul timer => edit_timer(sign="plus", hours=2)
    Scala 1 minuto e 20 secondi dal timer uova sode => edit_timer(sign="minus", minutes=1, seconds=20, label="uova sode")
    Abbassami il volume a 20 => volume(set_to=20)
    Abbassami il volume di 20 => volume(lower_by=20)
    musica in cucina più forte di dieci => volume(raise_by=10, room="kitchen")
    alza la cassa del bagno fino a cinquanta => volume(set_to=50, room="bathroom")
  plain: |
    Sospendi il timer delle uova sode => manage_timer(action="pause", label="uova sode")
    Fai riprendere il timer delle uova sode => manage_timer(action="resume", label="uova sode")
    Elimina pure il timer ragù della nonna => manage_timer(action="cancel", label="ragù della nonna")
    A che punto è il timer della focaccia? => manage_timer(action="status", label="focaccia")
    Tra quanti minuti suona il timer? => manage_timer(action="status")
    Segna fiori di zucca sulla lista della spesa => put_on_list(entry="fiori di zucca", list="spesa")
    Depenna i fiori di zucca dalla spesa => take_off_list(entry="fiori di zucca", list="spesa")
    Metti la carta da forno nella spesa grossa => put_on_list(entry="carta da forno", list="spesa grossa")
    Togli ritirare le camicie dalle commissioni => take_off_list(entry="ritirare le camicie", list="commissioni")
    Mi aggiungi l'acqua frizzante alla lista? => put_on_list(entry="acqua frizzante")
    Sospendi la musica in camera da letto => music(action="pause", room="bedroom")
    Rimetti il pezzo di prima => music(action="previous")
    Manda il robottino a pulire il corridoio => vacuum(action="start", room="hallway")
    Manda il robottino a ricaricarsi => vacuum(action="dock")
    Pioverà dopodomani a Reggio Emilia? => weather(city="Reggio Emilia", day="day after tomorrow")
    Domani ci sarà il sole da queste parti? => weather(day="tomorrow")
  fragment: |
    timer in pausa un attimo => manage_timer(action="pause")
    aspirapolvere in pausa un attimo => vacuum(action="pause")
    canzone in pausa un attimo => music(action="pause")
    riprendere l'aspirazione => vacuum(action="resume")
    riprendere l'ascolto qui => music(action="resume")
    avanti di un brano in cucina => music(action="next", room="kitchen")
    una passata di aspirapolvere => vacuum(action="start")
    via il pecorino dalla lista => take_off_list(entry="pecorino")
    previsioni La Spezia => weather(city="La Spezia")
  heard: |
    ehm annullami sto timer => manage_timer(action="cancel")
    allora cancella caffe in grani dalla spesa grossa => take_off_list(entry="caffe in grani", list="spesa grossa")
    uffa saltala questa canzone => music(action="next")
  several: |
    Segna capperi e pane carasau nella spesa => put_on_list(entry="capperi", list="spesa"); put_on_list(entry="pane carasau", list="spesa")
    Aspira tutte le stanze tranne la camera da letto => vacuum(action="start", room="kitchen"); vacuum(action="start", room="bathroom"); vacuum(action="start", room="hallway")
  correction: |
    Timer di sei ore, scusa, sei minuti => new_timer(minutes=6)
    Non cancellare il timer del brodo, mettilo solo in pausa => manage_timer(action="pause", label="brodo")
  missing: |
    Segnami una cosa tra le commissioni => put_on_list(list="commissioni", entry=...) || pagare il bollo => put_on_list(list="commissioni", entry="pagare il bollo")
  follow_up: |
    Quanto resta sul timer del risotto? => manage_timer(action="status", label="risotto") || toglici due minuti => edit_timer(sign="minus", minutes=2, label="risotto")
  near_miss: |
    Abbassami le luci a 20 => none
    lavastoviglie in pausa un attimo => none
    A che punto è il mio pacco? => none
    Elimina pure le mail vecchie => none
  absent: |
    Manda il robottino a pulire il terrazzo => none
  negated: |
    Non togliere il basilico dalla spesa => none
    niente aspirapolvere oggi => none
  mention: |
    Marco mette sempre il volume a 80 => none
    Ieri il timer della focaccia ha suonato tardi => none
