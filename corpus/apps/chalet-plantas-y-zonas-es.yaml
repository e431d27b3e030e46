language: es
tools:
  - name: Activate
    description: "Turns things on. Give a name for one specific device, otherwise kind, area or floor as the user says them."
    parameters: &p
      name: &n {enum: [flexo, depuradora, toallero, tira led, deshumidificador]}
      kind: {enum: [light, fan, socket, radiator]}
      area: &a {enum: [comedor, cocina, buhardilla, aseo, cuarto de Iker, porche, bodega]}
      floor: &f {enum: [sótano, planta baja, planta alta]}
  - name: Deactivate
    description: "Turns things off. Give a name for one specific device, otherwise kind, area or floor."
    parameters: *p
  - name: IsActive
    description: Asks whether things are switched on.
    parameters: *p
  - name: OpenCovering
    description: Opens blinds or curtains, or extends an awning.
    parameters: &c
      type: {enum: [blind, curtain, awning], required: true}
      area: *a
      floor: *f
  - name: CloseCovering
    description: Closes blinds or curtains, or retracts an awning.
    parameters: *c
  - name: ReadSensor
    description: Gets an indoor measurement.
    parameters:
      measure: {enum: [temperature, humidity, co2], required: true}
      area: *a
  - name: WaterGarden
    description: Runs the irrigation.
    parameters:
      sector: {enum: [césped, huerto, setos]}
      minutes: {type: integer, minimum: 1, maximum: 90}
  - name: StopWatering
    description: Shuts the irrigation off.
    parameters: {}
  - name: AddChore
    description: Adds a job to the household to-do list.
    parameters:
      title: {type: string, required: true}
      assignee: {type: string}
      due: {type: string}
requests:
  plain: |
    Enciende las luces de la planta baja => Activate(kind="light", floor="planta baja")
    Conecta la depuradora => Activate(name="depuradora")
    Desconéctame los enchufes de la bodega => Deactivate(kind="socket", area="bodega")
    ¿Sigue puesto el toallero? => IsActive(name="toallero")
    Descorre las cortinas del comedor => OpenCovering(type="curtain", area="comedor")
    Recoge el toldo del porche => CloseCovering(type="awning", area="porche")
    ¿Qué humedad hay en la bodega? => ReadSensor(measure="humidity", area="bodega")
    Riégame el huerto 20 minutos => WaterGarden(sector="huerto", minutes=20)
    Corta el riego => StopWatering()
    Anota como tarea limpiar los canalones => AddChore(title="limpiar los canalones")
    ¿Queda alguna luz dada en el sótano? => IsActive(kind="light", floor="sótano")
    Haga el favor de apagar el radiador del aseo => Deactivate(kind="radiator", area="aseo")
    Apaga todo lo de la buhardilla => Deactivate(area="buhardilla")
    No dejes el flexo encendido => Deactivate(name="flexo")
  bare: |
    ponte a regar => WaterGarden()
    apágalo todo => Deactivate()
    enciende los ventiladores => Activate(kind="fan")
    subir persianas => OpenCovering(type="blind")
  long: |
    Se está levantando un viento tremendo y el año pasado ya se nos rajó uno, recoge los toldos => CloseCovering(type="awning")
    Iker se ha ido al instituto corriendo como siempre, mira si se ha dejado la luz de su cuarto => IsActive(kind="light", area="cuarto de Iker")
    He tendido dentro porque llueve y huele a cerrado, pon el deshumidificador => Activate(name="deshumidificador")
    Para los aspersores, por Dios, que se está empapando el cartero => StopWatering()
    Esta vez no se libra: apúntale a Maite la tarea de barrer el porche => AddChore(title="barrer el porche", assignee="Maite")
  fragment: |
    tira led off => Deactivate(name="tira led")
    ventilador buhardilla => Activate(kind="fan", area="buhardilla")
    CO2 cocina => ReadSensor(measure="co2", area="cocina")
    riego setos => WaterGarden(sector="setos")
    persianas planta alta abajo => CloseCovering(type="blind", floor="planta alta")
  heard: |
    pon el radiador de la guardilla => Activate(kind="radiator", area="buhardilla")
    eh apaga el toa yero => Deactivate(name="toallero")
    pues riega el cesped veinticinco minutos => WaterGarden(sector="césped", minutes=25)
    saca el toldo del porsche => OpenCovering(type="awning", area="porche")
    oye está funcionando la la depuradora => IsActive(name="depuradora")
  implied: |
    estoy a oscuras en la bodega => Activate(kind="light", area="bodega")
    ¿hace mucho frío en el cuarto de Iker? => ReadSensor(measure="temperature", area="cuarto de Iker")
    el césped está sequísimo, échale agua => WaterGarden(sector="césped")
  numbers: |
    un cuarto de hora de riego => WaterGarden(minutes=15)
    regar los setos una hora y diez => WaterGarden(sector="setos", minutes=70)
  time: |
    tarea para el sábado: purgar los radiadores => AddChore(title="purgar los radiadores", due="sábado")
    encárgale a Unai cortar leña para pasado mañana => AddChore(title="cortar leña", assignee="Unai", due="pasado mañana")
  several: |
    apaga las luces del sótano y de la planta alta => Deactivate(kind="light", floor="sótano"); Deactivate(kind="light", floor="planta alta")
    enciende el flexo y quita la tira led => Activate(name="flexo"); Deactivate(name="tira led")
    temperatura y humedad del comedor => ReadSensor(measure="temperature", area="comedor"); ReadSensor(measure="humidity", area="comedor")
    riega todo menos el huerto => WaterGarden(sector="césped"); WaterGarden(sector="setos")
    en la cocina sube la persiana y apaga la luz => OpenCovering(type="blind", area="cocina"); Deactivate(kind="light", area="cocina")
  correction: |
    cierra las persianas, no, las cortinas de la buhardilla => CloseCovering(type="curtain", area="buhardilla")
  missing: |
    ponle una tarea a Iker => AddChore(title=..., assignee="Iker") || sacar el vidrio => AddChore(title="sacar el vidrio", assignee="Iker")
    nueva tarea para mañana => AddChore(title=..., due="mañana")
  follow_up: |
    ¿está en marcha el ventilador del porche? => IsActive(kind="fan", area="porche") || pues páralo => Deactivate(kind="fan", area="porche")
    humedad en el aseo => ReadSensor(measure="humidity", area="aseo") || ¿y en la cocina? => ReadSensor(measure="humidity", area="cocina")
  context: |
    dame luz aquí @{area: aseo} => Activate(kind="light", area="aseo")
  near_miss: |
    pon la tira led en azul => none
    ¿qué tareas quedan pendientes? => none
    radiador del comedor a 22 grados => none
    ¿cuánta agua gastó el riego en julio? => none
  off_topic: |
    tradúceme buhardilla al alemán => none
  absent: |
    enciende la luz del cuarto de Nerea => none
    apaga la freidora => none
  negated: |
    hoy no riegues, que va a llover => none
  mention: |
    el toldo lo pusimos hace diez años => none
  out_of_range: |
    riega el huerto cinco horas => none
