language: es
closing: true
tools:
  - name: switch_on
    description: Turn something on.
    parameters: &t
      name: {enum: [radio de la cocina, flexo, estufa, estufa del porche, guirnalda], description: "A specific device."}
      area: &r {enum: [cocina, comedor, baño, dormitorio, dormitorio de invitados, porche]}
      floor: &f {enum: [sótano, planta baja, planta alta]}
      category: {enum: [luz, ventilador, enchufe], description: "If no specific device."}
  - name: switch_off
    description: Turn something off.
    parameters: *t
  - name: query_power
    description: Is it on or off?
    parameters: *t
  - name: blinds_move
    description: Open or close blinds.
    parameters: {state: {enum: [open, closed], required: true}, area: *r, floor: *f}
  - name: blinds_position
    description: Set blinds to a percentage.
    parameters: {percent: {type: integer, required: true}, area: *r}
  - name: blinds_query
    description: Report the blinds' state.
    parameters: {area: *r, floor: *f}
  - name: timer_create
    description: Start a timer.
    parameters: {hours: &n {type: integer}, minutes: *n, seconds: *n, title: &s {type: string}}
  - name: timer_change
    description: Add or take off time.
    parameters: {change: {enum: [more, less], required: true}, hours: *n, minutes: *n, seconds: *n, title: *s}
  - name: timer_delete
    description: Cancel a timer.
    parameters: {title: *s}
requests:
  plain: |
    Ponme la radio de la cocina => switch_on(name="radio de la cocina")
    Quita ya la radio de la cocina => switch_off(name="radio de la cocina")
    ¿Sigue puesta la radio de la cocina? => query_power(name="radio de la cocina")
    Dame luz en la cocina => switch_on(area="cocina", category="luz")
    ¿Me enciendes la estufa del porche? => switch_on(name="estufa del porche")
    ¿Me apagas la estufa? => switch_off(name="estufa")
    Desconecta los enchufes del porche => switch_off(area="porche", category="enchufe")
    ¿Nos hemos dejado luces encendidas por el sótano? => query_power(floor="sótano", category="luz")
    Para los ventiladores del piso de arriba => switch_off(floor="planta alta", category="ventilador")
    Prendé el ventilador del cuarto de invitados => switch_on(area="dormitorio de invitados", category="ventilador")
    Déjame el dormitorio con las luces apagadas => switch_off(area="dormitorio", category="luz")
    ¿Me dejé el flexo encendido? => query_power(name="flexo")
    Levanta las persianas del comedor => blinds_move(state="open", area="comedor")
    Echa las persianas del comedor => blinds_move(state="closed", area="comedor")
    ¿Están echadas las persianas del comedor? => blinds_query(area="comedor")
    Bájame la persiana de aquí => blinds_move(state="closed")
    ¿Cómo han quedado las persianas en la planta baja? => blinds_query(floor="planta baja")
    Anula el temporizador del arroz con leche => timer_delete(title="arroz con leche")
    Quita el temporizador, que ya no hace falta => timer_delete()
  fragment: |
    encender guirnalda => switch_on(name="guirnalda")
    apagar guirnalda => switch_off(name="guirnalda")
    todas las luces fuera => switch_off(category="luz")
    ventilador encendido aquí => switch_on(category="ventilador")
    luces planta baja encendidas, porfa => switch_on(floor="planta baja", category="luz")
    todas las persianas arriba => blinds_move(state="open")
    subir persianas planta baja => blinds_move(state="open", floor="planta baja")
    bajar persianas planta alta => blinds_move(state="closed", floor="planta alta")
  numbers: |
    Deja la persiana del baño al 30 por ciento => blinds_position(percent=30, area="baño")
    persianas a media altura => blinds_position(percent=50)
    Cuéntame 14 minutos para las lentejas => timer_create(minutes=14, title="lentejas")
    un temporizador de catorce segundos => timer_create(seconds=14)
    Arranca un temporizador de 5 horas llamado masa madre => timer_create(hours=5, title="masa madre")
    cuenta atrás, una hora y ocho segundos => timer_create(hours=1, seconds=8)
    Échale 6 minutos más al temporizador de las lentejas => timer_change(change="more", minutes=6, title="lentejas")
    Réstale 6 minutos al temporizador de las lentejas => timer_change(change="less", minutes=6, title="lentejas")
    Quítale cuarenta segundos al temporizador => timer_change(change="less", seconds=40)
    alargar la cuenta atrás 2 horas y 10 minutos => timer_change(change="more", hours=2, minutes=10)
    acorta una hora el temporizador masa madre => timer_change(change="less", hours=1, title="masa madre")
  heard: |
    eh apaga el flexo en el dormitorio => switch_off(name="flexo", area="dormitorio")
    oye esta prendida la luz del bano => query_power(area="baño", category="luz")
    pues activa los enchufes del sotano => switch_on(floor="sótano", category="enchufe")
    abreme la persiana del dormitorio de invitados => blinds_move(state="open", area="dormitorio de invitados")
  long: |
    Estoy en el comedor y vienen visitas, enciende las luces del porche => switch_on(area="porche", category="luz")
  several: |
    Apaga las luces de todas las plantas menos el sótano => switch_off(floor="planta baja", category="luz"); switch_off(floor="planta alta", category="luz")
    Enciende el flexo y apaga la guirnalda => switch_on(name="flexo"); switch_off(name="guirnalda")
    cierra persianas en cocina y baño => blinds_move(state="closed", area="cocina"); blinds_move(state="closed", area="baño")
  correction: |
    Apaga la estufa, digo, la estufa del porche => switch_off(name="estufa del porche")
    Temporizador de nueve minutos, no, mejor once => timer_create(minutes=11)
  follow_up: |
    ¿Está apagada la guirnalda? => query_power(name="guirnalda") || pues enciéndela => switch_on(name="guirnalda")
  absent: |
    Enciéndeme el horno de la cocina => none
    Dame luz en el garaje => none
    ¿Me dejé la plancha encendida? => none
  near_miss: |
    Deja el volumen de la radio al 30 por ciento => none
    Echa el cerrojo del porche => none
    Anula la reserva del restaurante => none
  negated: |
    No me apagues el flexo => none
    las persianas no las subas todavía => none
  mention: |
    Anoche mi hermano dejó la estufa encendida => none
