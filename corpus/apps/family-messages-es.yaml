language: es
tools:
  - name: Phone.Call
    description: Voice call to a relative.
    parameters:
      contact: &c {enum: &e [Abuela, Javier, Ximena, Iñaki, Jennifer], required: true}
      handsFree: {type: boolean}
  - name: Phone.End
    description: Hang up.
    parameters: {}
  - name: Phone.Volume
    description: Step the call volume.
    parameters:
      step: {enum: [up, down], required: true}
  - name: Chat.Send
    description: Send a written message to a relative.
    parameters:
      contact: *c
      text: {type: string, required: true}
  - name: Chat.Read
    description: Read out a relative's latest messages.
    parameters:
      contact: *c
      count: {type: integer, minimum: 1, maximum: 20}
  - name: Chat.Mute
    description: Silence notifications from a relative.
    parameters:
      contact: *c
      hours: {type: number}
  - name: Chat.Unmute
    description: Turn a relative's notifications back on.
    parameters:
      contact: *c
  - name: Group.Create
    description: Make a group chat.
    parameters:
      members: {type: array, items: {enum: *e}, required: true}
      title: {type: string}
  - name: Location.Share
    description: Share my live location with a relative.
    parameters:
      contact: *c
      minutes: {type: integer, minimum: 5, maximum: 480}
  - name: Gifts.Add
    description: Note one gift idea.
    parameters:
      idea: {type: string, required: true}
      maxPesos: {type: integer}
requests:
  plain: |
    Llama a la abuela => Phone.Call(contact="Abuela")
    Javier me marcó en la mañana, devuélvele la llamada => Phone.Call(contact="Javier")
    escríbele a Ximena no me esperes => Chat.Send(contact="Ximena", text="no me esperes")
    no quiero más avisos de Iñaki, siléncialo => Chat.Mute(contact="Iñaki")
    quítale el silencio a Iñaki => Chat.Unmute(contact="Iñaki")
    ¿qué me escribió Jennifer? => Chat.Read(contact="Jennifer")
    ya cuelga => Phone.End()
    no se oye nada, súbele => Phone.Volume(step="up")
  negated: |
    No llames a la abuela => none
    no cuelgues => none
    mándale a Javier ya llegué, ah no, ya me vio, déjalo => none
    no le compartas mi ubicación a nadie => none
    silencia a Ximena, no, mejor no => none
  mention: |
    llamé a la abuela el domingo => none
    Iñaki tiene silenciado a medio mundo => none
    Jennifer dijo que me escribiría luego => none
    antes teníamos un grupo con todos los primos => none
    a lo mejor Javier viene en Navidad => none
  correction: |
    llama a Javier, digo, a Iñaki => Phone.Call(contact="Iñaki")
    márcale a Ximena, no, mejor escríbele voy saliendo => Chat.Send(contact="Ximena", text="voy saliendo")
    silencia a Jennifer dos horas, no, tres => Chat.Mute(contact="Jennifer", hours=3)
    sube el volumen, perdón, bájalo => Phone.Volume(step="down")
    idea de regalo: bufanda no, guantes => Gifts.Add(idea="guantes")
    léeme los de la abuela, no los de Javier => Chat.Read(contact="Abuela")
  several: |
    silencia a todos menos a la abuela => Chat.Mute(contact="Javier"); Chat.Mute(contact="Ximena"); Chat.Mute(contact="Iñaki"); Chat.Mute(contact="Jennifer")
    mándales feliz año a Javier y a Jennifer => Chat.Send(contact="Javier", text="feliz año"); Chat.Send(contact="Jennifer", text="feliz año")
    apunta de regalo perfume, audífonos y rompecabezas => Gifts.Add(idea="perfume"); Gifts.Add(idea="audífonos"); Gifts.Add(idea="rompecabezas")
    lee lo de Iñaki pero no le contestes => Chat.Read(contact="Iñaki")
    cuelga y llama a Ximena en manos libres => Phone.End(); Phone.Call(contact="Ximena", handsFree=True)
    silencia a Javier y luego vuelve a activarlo => Chat.Mute(contact="Javier"); Chat.Unmute(contact="Javier")
    reactiva los avisos de todos salvo Iñaki y Javier => Chat.Unmute(contact="Abuela"); Chat.Unmute(contact="Ximena"); Chat.Unmute(contact="Jennifer")
    comparte mi ubicación con Ximena y la abuela => Location.Share(contact="Ximena"); Location.Share(contact="Abuela")
    a Jennifer no le marques, a Javier sí => Phone.Call(contact="Javier")
  list: |
    crea un grupo con Javier y Ximena => Group.Create(members=["Javier", "Ximena"])
    grupo llamado Sorpresa con todos menos la abuela => Group.Create(members=["Javier", "Ximena", "Iñaki", "Jennifer"], title="Sorpresa")
    arma un chat con Jennifer, Iñaki y la abuela => Group.Create(members=["Jennifer", "Iñaki", "Abuela"])
    mete a los cinco en un grupo nuevo, Posada => Group.Create(members=["Abuela", "Javier", "Ximena", "Iñaki", "Jennifer"], title="Posada")
    un grupo con todos excepto Ximena y Jennifer => Group.Create(members=["Abuela", "Javier", "Iñaki"])
  numbers: |
    mi ubicación a Javier por dos horas y media => Location.Share(contact="Javier", minutes=150)
    silencia a Ximena noventa minutos => Chat.Mute(contact="Ximena", hours=1.5)
    anota de regalo licuadora, máximo mil quinientos pesos => Gifts.Add(idea="licuadora", maxPesos=1500)
    léeme la última docena de mensajes de Iñaki => Chat.Read(contact="Iñaki", count=12)
    hoy cumple 88, márcale a la abuela => Phone.Call(contact="Abuela")
    que Jennifer vea dónde estoy tres cuartos de hora => Location.Share(contact="Jennifer", minutes=45)
  heard: |
    llama a yénifer => Phone.Call(contact="Jennifer")
    este escríbele a jimena ya voy => Chat.Send(contact="Ximena", text="ya voy")
    lee los mensajes de iñaqui => Chat.Read(contact="Iñaki")
    silencia a jabier ocho horas => Chat.Mute(contact="Javier", hours=8)
  absent: |
    llama a Jaime => none
    escríbele a Jessica hola => none
    márcale al abuelo => none
    silencia a Xiomara => none
  out_of_range: |
    lee los últimos cien mensajes de Javier => none
    comparte mi ubicación con Iñaki durante doce horas => none
  missing: |
    mándale un mensaje a la abuela => Chat.Send(contact="Abuela", text=...) || te quiero mucho => Chat.Send(contact="Abuela", text="te quiero mucho")
    apunta una idea de regalo => Gifts.Add(idea=...)
    haz una llamada => Phone.Call(contact=...) || a Iñaki => Phone.Call(contact="Iñaki")
  follow_up: |
    comunícame con Jennifer => Phone.Call(contact="Jennifer") || más fuerte => Phone.Volume(step="up")
    intenta llamar a Ximena => Phone.Call(contact="Ximena") || otra vez => Phone.Call(contact="Ximena")
    ponle a Javier llego a las ocho => Chat.Send(contact="Javier", text="llego a las ocho") || lo mismo a Iñaki => Chat.Send(contact="Iñaki", text="llego a las ocho")
    mutea a la abuela => Chat.Mute(contact="Abuela") || deshazlo => Chat.Unmute(contact="Abuela")
    ¿hay mensajes de Ximena? => Chat.Read(contact="Ximena") || contéstale de acuerdo => Chat.Send(contact="Ximena", text="de acuerdo")
  context: |
    regrésale la llamada @{missed_call: Iñaki} => Phone.Call(contact="Iñaki")
    responde gracias @{open_chat: Jennifer} => Chat.Send(contact="Jennifer", text="gracias")
  near_miss: |
    borra los mensajes de Javier => none
    ¿dónde está Ximena ahorita? => none
