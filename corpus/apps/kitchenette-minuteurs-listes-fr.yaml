language: fr
closing: true
tools:
  - name: start_timer
    description: Start a timer.
    parameters: &d {name: &s {type: string}, hours: &n {type: integer}, minutes: *n, seconds: *n}
  - name: lengthen_timer
    description: Add time.
    parameters: *d
  - name: shorten_timer
    description: Take time off.
    parameters: *d
  - name: hold_timer
    description: Pause or resume a timer.
    parameters: {paused: {type: boolean, required: true}, name: *s}
  - name: cancel_timer
    description: Cancel one timer, or all.
    parameters: {name: *s, all: {type: boolean, description: "Only for every timer."}}
  - name: timer_status
    description: Time left.
    parameters: {name: *s}
  - name: update_list
    description: Add or remove an item.
    parameters: {op: {enum: [add, remove], required: true}, text: {type: string, required: true}, list: {enum: [courses, courses bio, bricolage, à faire]}}
  - name: playback
    description: Control the music.
    parameters: {key: {enum: [play, pause, next, previous], required: true}, speaker: &p {enum: [enceinte, enceinte du balcon, barre de son]}}
  - name: set_volume
    description: Volume to a level.
    parameters: {level: {type: integer, required: true}, speaker: *p}
  - name: adjust_volume
    description: Volume up or down.
    parameters: {way: {enum: [up, down], required: true}, by: *n, speaker: *p}
requests:
  numbers: |
    Lance-moi un minuteur pâte à pain de 2 heures => start_timer(name="pâte à pain", hours=2)
    Décompte cinquante-cinq secondes => start_timer(seconds=55)
    minuteur 1 h 10 min => start_timer(hours=1, minutes=10)
    Il me faut un minuteur de 5 minutes 40 secondes pour les œufs mollets => start_timer(name="œufs mollets", minutes=5, seconds=40)
    compte à rebours, trois quarts d'heure => start_timer(minutes=45)
    une minuterie de 3 heures et 15 secondes => start_timer(hours=3, seconds=15)
    Rajoute 7 minutes au minuteur du gratin => lengthen_timer(name="gratin", minutes=7)
    Retranche 7 minutes au minuteur du gratin => shorten_timer(name="gratin", minutes=7)
    rallonger le minuteur d'une heure => lengthen_timer(hours=1)
    raccourcir le minuteur d'une heure => shorten_timer(hours=1)
    Enlève vingt secondes sur le minuteur thé vert => shorten_timer(name="thé vert", seconds=20)
    2 minutes et 30 secondes de rab sur le minuteur => lengthen_timer(minutes=2, seconds=30)
    Descends la barre de son à 15 => set_volume(level=15, speaker="barre de son")
    Baisse de 15 la barre de son => adjust_volume(way="down", by=15, speaker="barre de son")
    pousse le son jusqu'à soixante-dix => set_volume(level=70)
    quatre crans plus fort => adjust_volume(way="up", by=4)
  plain: |
    Suspends le minuteur pâte à pain => hold_timer(paused=true, name="pâte à pain")
    Fais repartir le minuteur pâte à pain => hold_timer(paused=false, name="pâte à pain")
    Vire le minuteur des œufs mollets => cancel_timer(name="œufs mollets")
    Vire-moi tous les minuteurs => cancel_timer(all=true)
    Tu peux annuler ce minuteur ? => cancel_timer()
    Il en est où, le minuteur pot-au-feu ? => timer_status(name="pot-au-feu")
    Encore combien de minutes avant que ça sonne ? => timer_status()
    Note de la crème de marrons sur la liste de courses => update_list(op="add", text="crème de marrons", list="courses")
    Raye la crème de marrons des courses => update_list(op="remove", text="crème de marrons", list="courses")
    Inscris lait d'amande dans les courses bio => update_list(op="add", text="lait d'amande", list="courses bio")
    Retire les vis à bois de la liste bricolage => update_list(op="remove", text="vis à bois", list="bricolage")
    Mets rappeler le syndic dans les choses à faire => update_list(op="add", text="rappeler le syndic", list="à faire")
    Enlève l'huile d'olive de la liste => update_list(op="remove", text="huile d'olive")
    Suspends la musique sur l'enceinte du balcon => playback(key="pause", speaker="enceinte du balcon")
    Fais repartir la musique => playback(key="play")
    Zappe ce morceau sur l'enceinte => playback(key="next", speaker="enceinte")
    Reviens à la chanson d'avant => playback(key="previous")
  fragment: |
    minuterie sur pause => hold_timer(paused=true)
    reprise du décompte => hold_timer(paused=false)
    temps restant gratin => timer_status(name="gratin")
    sacs poubelle à ajouter => update_list(op="add", text="sacs poubelle")
    le titre d'après => playback(key="next")
    moins fort ici => adjust_volume(way="down")
    enceinte du balcon un poil plus fort => adjust_volume(way="up", speaker="enceinte du balcon")
  heard: |
    euh supprime le minuteur qui s'appelle bain de zoe => cancel_timer(name="bain de zoe")
    ajoute quatre epices aux courses steuplait => update_list(op="add", text="quatre epices", list="courses")
    piste precedente sur la barre de son => playback(key="previous", speaker="barre de son")
  several: |
    Ajoute tofu fumé aux courses bio et retires-en quinoa => update_list(op="add", text="tofu fumé", list="courses bio"); update_list(op="remove", text="quinoa", list="courses bio")
    Musique en pause, et minuteur de 20 minutes => playback(key="pause"); start_timer(minutes=20)
  correction: |
    N'annule pas tous les minuteurs, juste celui du riz => cancel_timer(name="riz")
    Prolonge le minuteur de dix secondes, euh, dix minutes => lengthen_timer(minutes=10)
  missing: |
    J'ai un truc à ajouter à la liste bricolage => update_list(op="add", list="bricolage", text=...) || du papier de verre => update_list(op="add", list="bricolage", text="papier de verre")
  follow_up: |
    Ça sonne quand, le minuteur clafoutis ? => timer_status(name="clafoutis") || retire-lui cinq minutes => shorten_timer(name="clafoutis", minutes=5)
  near_miss: |
    Descends les stores à 15 => none
    Suspends mon abonnement au journal => none
    rallonger ma réservation d'une nuit => none
    Ajoute Camille à mes contacts => none
  absent: |
    Zappe ce morceau sur l'autoradio => none
  negated: |
    Ne raye pas le beurre des courses => none
    touche pas au minuteur du gratin => none
  mention: |
    Dimanche j'avais mis un minuteur de 2 heures pour rien => none
    Paul zappe toujours cette chanson => none
