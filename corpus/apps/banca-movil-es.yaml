language: es
tools:
  - name: getBalance
    description: Current balance.
    parameters:
      account: &a {enum: [nómina, ahorro, conjunta, vacaciones]}
  - name: sendMoney
    description: Pay another person.
    parameters:
      recipient: {type: string, required: true}
      amount: {type: number, minimum: 0.5, maximum: 5000, required: true}
      memo: {type: string, description: "What it is for"}
  - name: requestMoney
    description: Ask another person to pay the user.
    parameters:
      payer: {type: string, required: true}
      amount: {type: number, required: true}
      memo: {type: string}
  - name: moveFunds
    description: Transfer between the user's own accounts.
    parameters:
      amount: {type: number, required: true}
      source: *a
      destination: *a
  - name: freezeCard
    description: Block a card.
    parameters:
      card: &c {enum: [debit, credit, prepaid]}
      reason: {enum: [lost, stolen, fraud]}
  - name: unfreezeCard
    description: Make a blocked card usable again.
    parameters: {card: *c}
  - name: searchTransactions
    description: Look through past charges.
    parameters:
      merchant: {type: string}
      since: {type: string, description: "Start of the period, as said"}
      until: {type: string, description: "End of the period, as said"}
      minAmount: {type: number}
      maxAmount: {type: number}
      account: *a
  - name: findAtm
    description: Find cash machines.
    parameters:
      near: {type: string}
      acceptsDeposits: {type: boolean}
  - name: exchangeRate
    description: Rate between two currencies.
    parameters:
      base: {type: string, pattern: "^[A-Z]{3}$", required: true}
      quote: {type: string, pattern: "^[A-Z]{3}$", required: true}
requests:
  plain: |
    Hazle un Bizum de 22 a Lorena => sendMoney(recipient="Lorena", amount=22)
    ¿Cuánta lana hay en la de nómina? => getBalance(account="nómina")
    Quítale el bloqueo a la de crédito => unfreezeCard(card="credit")
    ¿Me ha pasado ya el recibo Movistar? => searchTransactions(merchant="Movistar")
    Dígame el cambio del dólar canadiense al euro => exchangeRate(base="CAD", quote="EUR")
    ¿Cuánto queda en la conjunta? => getBalance(account="conjunta")
    Mándale 35 a Itziar por la cena => sendMoney(recipient="Itziar", amount=35, memo="cena")
    Pídele 18 euros a Nacho => requestMoney(payer="Nacho", amount=18)
    Pasa 200 de nómina a ahorro => moveFunds(amount=200, source="nómina", destination="ahorro")
    Congele mi tarjeta de crédito, por favor => freezeCard(card="credit")
    reactívame la de débito => unfreezeCard(card="debit")
    Quiero ver los cargos de Iberdrola => searchTransactions(merchant="Iberdrola")
    ¿Hay algún cajero por Lavapiés? => findAtm(near="Lavapiés")
    A cómo está el euro en pesos mexicanos => exchangeRate(base="EUR", quote="MXN")
    mete 80 en vacaciones sacándolos de la conjunta => moveFunds(amount=80, source="conjunta", destination="vacaciones")
    Gastos de más de 150 en la cuenta nómina => searchTransactions(minAmount=150, account="nómina")
  bare: |
    ¿cuánta plata tengo? => getBalance()
    enséñame mis movimientos => searchTransactions()
    bloquear tarjeta => freezeCard()
    necesito un cajero => findAtm()
  long: |
    Anoche me robaron la cartera en el metro y llevaba la de débito, bloquéamela ya => freezeCard(card="debit", reason="stolen")
    Al final no la había perdido, estaba en el abrigo. ¿Me desbloqueas la de prepago? => unfreezeCard(card="prepaid")
    Yo adelanté todo y Wilmer aún no me ha dado lo suyo, reclámale 42 con el concepto gasolina => requestMoney(payer="Wilmer", amount=42, memo="gasolina")
    Buenas tardes, quisiera transferirle 600 a Amparo Ruiz en concepto de alquiler, muchas gracias => sendMoney(recipient="Amparo Ruiz", amount=600, memo="alquiler")
  fragment: |
    saldo ahorro => getBalance(account="ahorro")
    20 para Chema => sendMoney(recipient="Chema", amount=20)
    libra a yen => exchangeRate(base="GBP", quote="JPY")
  heard: |
    este mándale cuarenta y cinco a mi tía lupe => sendMoney(recipient="tía lupe", amount=45)
    cuanto hay en la cuenta de bacaciones => getBalance(account="vacaciones")
    eh búscame lo que pagué en mercadona => searchTransactions(merchant="mercadona")
    cóbrale a rocío doce euros porfa => requestMoney(payer="rocío", amount=12)
  implied: |
    No encuentro mi tarjeta de crédito por ningún lado, que nadie pueda usarla => freezeCard(card="credit", reason="lost")
    ¿en qué cajero puedo ingresar billetes? => findAtm(acceptsDeposits=True)
    me clonaron la de prepago, córtala => freezeCard(card="prepaid", reason="fraud")
  numbers: |
    envía siete con cincuenta a Pol => sendMoney(recipient="Pol", amount=7.5)
    traspasa 1.250 a mi cuenta de ahorro => moveFunds(amount=1250, destination="ahorro")
    pagos entre 9,99 y 30 euros => searchTransactions(minAmount=9.99, maxAmount=30)
  time: |
    movimientos desde marzo hasta junio => searchTransactions(since="marzo", until="junio")
    qué me ha cobrado Glovo desde ayer => searchTransactions(merchant="Glovo", since="ayer")
  several: |
    pide 15 a Bea y otros 15 a Omar => requestMoney(payer="Bea", amount=15); requestMoney(payer="Omar", amount=15)
    bloquea la de débito y la de crédito => freezeCard(card="debit"); freezeCard(card="credit")
    dime el saldo de nómina y busca un cajero cerca de Atocha => getBalance(account="nómina"); findAtm(near="Atocha")
    desbloquea la tarjeta y págale 60 a Germán => unfreezeCard(); sendMoney(recipient="Germán", amount=60)
  correction: |
    gírale 50 a Yesenia, no, mejor 70 => sendMoney(recipient="Yesenia", amount=70)
  missing: |
    hazle una transferencia a Fermín => sendMoney(recipient="Fermín", amount=...) || noventa euros => sendMoney(recipient="Fermín", amount=90)
    mueve dinero de ahorro a la conjunta => moveFunds(amount=..., source="ahorro", destination="conjunta")
  follow_up: |
    cambio de franco suizo a euro => exchangeRate(base="CHF", quote="EUR") || ¿y al revés? => exchangeRate(base="EUR", quote="CHF")
    compras en Zara => searchTransactions(merchant="Zara") || solo las de menos de 40 => searchTransactions(merchant="Zara", maxAmount=40)
  context: |
    devuélvele 25 @{contact: Marisol Peña} => sendMoney(recipient="Marisol Peña", amount=25)
  near_miss: |
    cámbiame el PIN de la tarjeta => none
    anula la transferencia que le hice a Chema => none
    abre una cuenta para mi hija => none
    quiero pedir un préstamo de 3000 => none
  off_topic: |
    receta de salmorejo => none
  absent: |
    saldo de la cuenta de empresa => none
    bloquea mi tarjeta de transporte => none
  negated: |
    no le mandes nada a Pol aún => none
  mention: |
    a mi hermano le bloquearon la tarjeta en Lisboa => none
  out_of_range: |
    envíale 12000 a Ramiro => none
