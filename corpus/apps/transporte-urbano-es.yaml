language: es
tools:
  - name: plan_trip
    description: Public transport directions.
    parameters:
      start: {type: string}
      end: {type: string, required: true}
      leave_at: {type: string}
      arrive_by: {type: string}
      modes: {type: array, items: {enum: [bus, metro, tram, train]}}
      accessible: {type: boolean}
  - name: next_arrivals
    description: When the next vehicles reach a stop.
    parameters:
      line: {type: string, description: "e.g. 27, C3"}
      stop: {type: string}
  - name: disruptions
    description: Closures, strikes and delays.
    parameters:
      mode: {enum: [bus, metro, tram, train]}
  - name: card_balance
    description: Credit on the travel card.
    parameters: {}
  - name: card_top_up
    description: Add money to the travel card.
    parameters:
      amount: {type: number, minimum: 2, maximum: 100, required: true}
  - name: buy_pass
    description: Buy tickets or passes.
    parameters:
      kind: {enum: [single, ten trips, day, monthly], required: true}
      quantity: {type: integer}
      concession: {enum: [student, senior, large family]}
  - name: order_taxi
    description: Send for a cab.
    parameters:
      pickup: {type: string}
      dropoff: {type: string}
      passengers: {type: integer, minimum: 1, maximum: 8}
      child_seat: {type: boolean}
  - name: cancel_taxi
    description: Call off the cab.
    parameters: {}
  - name: find_bike
    description: Shared bikes available nearby.
    parameters:
      near: {type: string}
      electric: {type: boolean}
  - name: unlock_bike
    description: Release a shared bike by its number.
    parameters:
      number: {type: integer, required: true}
requests:
  plain: |
    ¿Cómo llego al Mercado Central? => plan_trip(end="Mercado Central")
    Quiero ir a Benimaclet desde Ruzafa => plan_trip(start="Ruzafa", end="Benimaclet")
    ¿Cuánto le falta al 19? => next_arrivals(line="19")
    ¿Qué pasa ahora por la parada de Plaza Elíptica? => next_arrivals(stop="Plaza Elíptica")
    ¿Hay huelga de guaguas? => disruptions(mode="bus")
    ¿Me queda saldo en la tarjeta? => card_balance()
    Recárgame 15 euros => card_top_up(amount=15)
    Sácame el abono mensual de estudiante => buy_pass(kind="monthly", concession="student")
    Mándeme un taxi al Hotel Astoria => order_taxi(pickup="Hotel Astoria")
    Anula el taxi => cancel_taxi()
    ¿Quedan bicis por la Alameda? => find_bike(near="Alameda")
    Desengancha la bici 3082 => unlock_bike(number=3082)
    No sé ir a la Ciudad de la Justicia, guíame => plan_trip(end="Ciudad de la Justicia")
  bare: |
    pídeme un taxi => order_taxi()
    ¿alguna incidencia? => disruptions()
    busco una bici => find_bike()
    próximas llegadas => next_arrivals()
  long: |
    Al final me acerca mi cuñado en su coche, así que el taxi ya no hace falta => cancel_taxi()
    Voy con mi padre en silla de ruedas y no podemos con escaleras, ¿cómo vamos al Hospital La Fe? => plan_trip(end="Hospital La Fe", accessible=True)
    Vienen mis primos de visita y no vamos a parar, cómprame 4 pases de un día => buy_pass(kind="day", quantity=4)
    Llevo veinte minutos en el andén y aquí no aparece nada, ¿le pasa algo al subte? => disruptions(mode="metro")
    Esta mañana me ha pitado el torno en rojo, mírame cuánto llevo en la tarjeta => card_balance()
  fragment: |
    C4 en Nervión => next_arrivals(line="C4", stop="Nervión")
    un sencillo => buy_pass(kind="single")
    taxi para ir al aeropuerto => order_taxi(dropoff="aeropuerto")
    bici eléctrica cerca => find_bike(electric=True)
    averías tranvía => disruptions(mode="tram")
  heard: |
    eh libera la bici cuatrocientos doce => unlock_bike(number=412)
    a ver cómo voy de sants a gracia => plan_trip(start="sants", end="gracia")
    métele veinte pavos a la tarjeta => card_top_up(amount=20)
    un bono de diez viajes pa jubilado => buy_pass(kind="ten trips", concession="senior")
    pues un tasi que somos seis => order_taxi(passengers=6)
  implied: |
    un taxi con sillita para el bebé => order_taxi(child_seat=True)
    una bici de las que no llevan motor => find_bike(electric=False)
    ¿funciona bien hoy el cercanías? => disruptions(mode="train")
  numbers: |
    carga doce con cincuenta => card_top_up(amount=12.5)
    un par de billetes sencillos de familia numerosa => buy_pass(kind="single", quantity=2, concession="large family")
  time: |
    ruta para estar en Mestalla antes de las nueve => plan_trip(end="Mestalla", arrive_by="las nueve")
    cómo ir a Getafe saliendo mañana a las 7:15 => plan_trip(end="Getafe", leave_at="mañana a las 7:15")
  list: |
    a Torrent solo en metro o tranvía => plan_trip(end="Torrent", modes=["metro", "tram"])
    de Palermo a Tigre en colectivo y tren => plan_trip(start="Palermo", end="Tigre", modes=["bus", "train"])
  several: |
    recarga 10 y dime el saldo => card_top_up(amount=10); card_balance()
    ¿cuándo vienen el 32 y el 70? => next_arrivals(line="32"); next_arrivals(line="70")
    cancela el taxi y busca bicis en Colón => cancel_taxi(); find_bike(near="Colón")
    desbloquea las bicis 118 y 240 => unlock_bike(number=118); unlock_bike(number=240)
  correction: |
    que me recoja un taxi en Goya, perdón, en Serrano => order_taxi(pickup="Serrano")
  missing: |
    quiero recargar la tarjeta => card_top_up(amount=...) || con treinta => card_top_up(amount=30)
    calcula una ruta desde Moncloa => plan_trip(start="Moncloa", end=...)
  follow_up: |
    trayecto de Triana a Santa Justa => plan_trip(start="Triana", end="Santa Justa") || ¿y la vuelta? => plan_trip(start="Santa Justa", end="Triana")
  context: |
    ¿cuándo pasa el N2 por esta parada? @{stop: Puerta de Toledo} => next_arrivals(line="N2", stop="Puerta de Toledo")
  near_miss: |
    me dejé el paraguas en el autobús, da parte => none
    ¿por dónde viene mi taxi? => none
    devuélveme el dinero del abono => none
    alquílame un patinete => none
  off_topic: |
    sinónimos de efímero => none
  absent: |
    compra el abono anual => none
    ¿hay retrasos en el ferri? => none
  negated: |
    no pidas taxi, voy andando => none
  mention: |
    antes el billete costaba cien pesetas => none
  out_of_range: |
    recarga 500 euros => none
