language: es
tools:
  - name: ListAddItem
    description: Adds an entry to one of the family's lists.
    parameters: &li
      text: {type: string, required: true}
      list: &l {enum: [súper, farmacia, ferretería, pendientes], description: "Only when the user names the list."}
  - name: ListCheckItem
    description: Ticks an entry off as bought or done.
    parameters: *li
  - name: ListShow
    description: Reads a list out.
    parameters: {list: *l}
  - name: ListClear
    description: Empties a whole list.
    parameters: {list: *l}
  - name: TimerStart
    description: Starts a countdown.
    parameters:
      duration: {type: object, required: true, properties: {hours: {type: integer}, minutes: {type: integer}, seconds: {type: integer}}}
      name: {type: string}
  - name: TimerControl
    description: Acts on an existing countdown.
    parameters:
      op: {enum: [pause, resume, cancel, status], required: true}
      name: {type: string}
  - name: Announce
    description: Says something aloud in the house.
    parameters:
      message: {type: string, required: true}
      where: &r {enum: [cuarto de Ximena, cuarto de los mellizos, sala, cocina, jardín]}
  - name: NightLight
    description: Turns on a child's night light.
    parameters:
      where: *r
      colour: {enum: [yellow, pink, blue, green]}
  - name: SleepSound
    description: Plays a soothing sound.
    parameters:
      sound: {enum: [rain, waves, white noise, lullaby, forest]}
      where: *r
      minutes: {type: integer, minimum: 5, maximum: 120}
  - name: KidsInternet
    description: Allows or blocks a child's wifi.
    parameters:
      child: {enum: [Ximena, Thiago, Gael], required: true}
      allowed: {type: boolean, required: true}
requests:
  plain: |
    Agrégale paltas a la lista del súper => ListAddItem(text="paltas", list="súper")
    Pon en pendientes renovar el brevete => ListAddItem(text="renovar el brevete", list="pendientes")
    Tacha las curitas de la lista de farmacia => ListCheckItem(text="curitas", list="farmacia")
    ¿Qué hay anotado para la ferretería? => ListShow(list="ferretería")
    Vacíame la lista del súper => ListClear(list="súper")
    Cuéntame 15 minutos para la quinua => TimerStart(duration={"minutes": 15}, name="quinua")
    ¿Cuánto falta para el queque? => TimerControl(op="status", name="queque")
    Di en el jardín que entren a bañarse => Announce(message="entren a bañarse", where="jardín")
    Préndeles la lamparita a los mellizos => NightLight(where="cuarto de los mellizos")
    Ponle sonido de lluvia a Ximena en su cuarto => SleepSound(sound="rain", where="cuarto de Ximena")
    Córtale el internet a Thiago => KidsInternet(child="Thiago", allowed=False)
    No tenemos foquitos, apúntalos en ferretería => ListAddItem(text="foquitos", list="ferretería")
    Sírvase pausar el temporizador => TimerControl(op="pause")
  bare: |
    ¿qué dice la lista? => ListShow()
    luz de noche => NightLight()
    pon algún sonido para dormir => SleepSound()
    borra la lista entera => ListClear()
  long: |
    Ya terminó toda la tarea y hasta ordenó su cuarto, devuélvele el wifi a Gael => KidsInternet(child="Gael", allowed=True)
    Pasé por la bodega de la esquina y ya compré el culantro, márcalo nomás => ListCheckItem(text="culantro")
    Estoy ronca de tanto gritar y nadie baja, anuncia la movilidad está afuera => Announce(message="la movilidad está afuera")
    Ximena tuvo una pesadilla y no quiere estar a oscuras, ponle su lucecita en rosado => NightLight(where="cuarto de Ximena", colour="pink")
    Ya saqué la olla del fuego antes de tiempo, cancela el temporizador de los frejoles => TimerControl(op="cancel", name="frejoles")
  fragment: |
    anotar detergente => ListAddItem(text="detergente")
    ruido blanco => SleepSound(sound="white noise")
    Ximena sin wifi => KidsInternet(child="Ximena", allowed=False)
    reanudar temporizador => TimerControl(op="resume")
    leer pendientes => ListShow(list="pendientes")
  heard: |
    este bloquea el guaifai de tiago => KidsInternet(child="Thiago", allowed=False)
    canción de cuna en el cuarto de los meyisos => SleepSound(sound="lullaby", where="cuarto de los mellizos")
    ya pues agrega jarabe para la tos a farmacia => ListAddItem(text="jarabe para la tos", list="farmacia")
    temporizador de eh cuarenta segundos => TimerStart(duration={"seconds": 40})
    avisa en la sala que bajen el volumen => Announce(message="bajen el volumen", where="sala")
  implied: |
    quiero dormirme oyendo el mar => SleepSound(sound="waves")
    Gael está castigado, nada de conectarse => KidsInternet(child="Gael", allowed=False)
    se acabó el sillao => ListAddItem(text="sillao")
  numbers: |
    sonidos del bosque por una hora y media => SleepSound(sound="forest", minutes=90)
    lluvia durante media horita => SleepSound(sound="rain", minutes=30)
  list: |
    dos horas y diez minutos para el pavo => TimerStart(duration={"hours": 2, "minutes": 10}, name="pavo")
    cuenta regresiva de 1 minuto con 20 segundos => TimerStart(duration={"minutes": 1, "seconds": 20})
  several: |
    quítales el internet a todos menos a Ximena => KidsInternet(child="Thiago", allowed=False); KidsInternet(child="Gael", allowed=False)
    choclo y camote para el súper => ListAddItem(text="choclo", list="súper"); ListAddItem(text="camote", list="súper")
    lamparita azul y sonido de olas => NightLight(colour="blue"); SleepSound(sound="waves")
    tacha el arroz y léeme lo que queda => ListCheckItem(text="arroz"); ListShow()
  correction: |
    limpia la lista de farmacia, no, la de ferretería => ListClear(list="ferretería")
  missing: |
    temporizador para la lectura => TimerStart(duration=..., name="lectura") || veinte minutos => TimerStart(duration={"minutes": 20}, name="lectura")
    manda un aviso a la cocina => Announce(message=..., where="cocina")
  follow_up: |
    agrega tarugos a ferretería => ListAddItem(text="tarugos", list="ferretería") || y lija también => ListAddItem(text="lija", list="ferretería")
    ¿cómo va el temporizador del pan? => TimerControl(op="status", name="pan") || páusalo => TimerControl(op="pause", name="pan")
  context: |
    pon acá la luz de noche verde @{room: sala} => NightLight(where="sala", colour="green")
  near_miss: |
    ¿qué páginas visitó Thiago? => none
    mándale la lista del súper a mi esposo => none
    cuéntales un cuento a los mellizos => none
    crea una lista nueva para el viaje => none
  off_topic: |
    ¿a cuánto está el dólar? => none
  absent: |
    córtale el wifi a Mateo => none
    léeme la lista de útiles => none
  negated: |
    no borres la lista de pendientes => none
  mention: |
    de bebé Gael solo dormía con ruido blanco => none
  out_of_range: |
    olas durante nueve horas => none
