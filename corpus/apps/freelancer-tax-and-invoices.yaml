language: en
tools:
  - name: create_invoice
    description: "Bill a client."
    parameters:
      client: {type: string, required: true}
      amount: {type: number, required: true}
      work: {type: string, description: "What was done, e.g. 'copy editing'"}
      due_in_days: {type: integer, minimum: 0, maximum: 120, default: 30}
      add_vat: {type: boolean}
  - name: list_invoices
    description: "Invoices already issued."
    parameters:
      client: {type: string}
      state: {enum: [draft, unpaid, overdue, paid]}
  - name: chase_invoice
    description: "Send a payment reminder."
    parameters:
      client: {type: string}
      tone: {enum: [friendly, firm, final warning]}
  - name: mark_paid
    description: "Record that a client has paid."
    parameters:
      client: {type: string, required: true}
      paid_on: {type: string}
  - name: log_expense
    description: "Record a business cost."
    parameters:
      amount: {type: number, required: true}
      vendor: {type: string}
      category: {enum: [travel, meals, equipment, software, training]}
  - name: log_mileage
    description: "Record a business drive."
    parameters:
      miles: {type: number}
      start_place: {type: string}
      end_place: {type: string}
  - name: estimate_tax
    description: "How much tax is owed so far."
    parameters:
      tax_year: {type: integer}
  - name: profit_report
    description: "Income minus costs over a period."
    parameters:
      start: {type: string}
      end: {type: string}
      export_as: {enum: [pdf, csv]}
  - name: call_accountant
    description: "Schedule a call with an accountant."
    parameters:
      date: {type: string}
      time: {type: string}
      about: {type: string}
requests:
  plain: |
    Bill Fernhill Press 850 for proofreading => create_invoice(client="Fernhill Press", amount=850, work="proofreading")
    what have I invoiced Moxie Studio => list_invoices(client="Moxie Studio")
    Send Okada Ltd a firm reminder. => chase_invoice(client="Okada Ltd", tone="firm")
    Brightside has paid => mark_paid(client="Brightside")
    I spent 64 at Ryman, log it => log_expense(amount=64, vendor="Ryman")
    record 38 miles => log_mileage(miles=38)
    What's my tax looking like for 2025? => estimate_tax(tax_year=2025)
    profit report as a pdf => profit_report(export_as="pdf")
    I'd like to ask an accountant about pensions => call_accountant(about="pensions")
    invoice Tandem 1200 plus VAT => create_invoice(client="Tandem", amount=1200, add_vat=True)
    log the drive to Hereford from Ludlow => log_mileage(start_place="Ludlow", end_place="Hereford")
  bare: |
    Show me my invoices. => list_invoices()
    How much tax will I owe? => estimate_tax()
    Am I actually making any profit? => profit_report()
    I need to speak to an accountant => call_accountant()
    can you send out a payment reminder => chase_invoice()
    I've a drive to record => log_mileage()
    what should I be setting aside for the taxman => estimate_tax()
    let me see what I've billed => list_invoices()
  long: |
    The wedding photos are finally delivered and they're thrilled. Invoice Carys Bevan for 1650. => create_invoice(client="Carys Bevan", amount=1650)
    Rent's coming up and my account is looking thin. Which invoices are unpaid? => list_invoices(state="unpaid")
    They're good people and have probably just forgotten, so give Alder & Finch a gentle nudge. => chase_invoice(client="Alder & Finch", tone="friendly")
    Miracles do happen, after only five months. Mark Grayling Media as settled. => mark_paid(client="Grayling Media")
    My old monitor gave up in the middle of a deadline. Put 229 down as equipment. => log_expense(amount=229, category="equipment")
    The client insisted on meeting in person, of course. That's 112 miles to log. => log_mileage(miles=112)
    I got a horrible shock last January and don't want a repeat. Give me a tax estimate. => estimate_tax()
    The letting agent wants proof that I earn something. Can you run a profit and loss? => profit_report()
    A brown envelope came and I don't understand a word of it. Book me a call with the accountant. => call_accountant()
    I've asked three times and I'm done being nice. Send Vantage one last warning. => chase_invoice(client="Vantage", tone="final warning")
  fragment: |
    draft invoices => list_invoices(state="draft")
    expense 12.99 software => log_expense(amount=12.99, category="software")
  heard: |
    invoice um red kite four hundred and fifty => create_invoice(client="red kite", amount=450)
    export my profits as a c s v => profit_report(export_as="csv")
    tax estimate for twenty twenty four => estimate_tax(tax_year=2024)
    chase up er nordvik => chase_invoice(client="nordvik")
  implied: |
    Who's late paying me? => list_invoices(state="overdue")
    train ticket came to 47.80, put it through => log_expense(amount=47.8, category="travel")
    expense the 31 I paid for lunch => log_expense(amount=31, category="meals")
  numbers: |
    bill Juniper 2.4k, due in two weeks => create_invoice(client="Juniper", amount=2400, due_in_days=14)
    log seven and a half miles => log_mileage(miles=7.5)
  time: |
    what did I clear from 6 April to 5 October => profit_report(start="6 April", end="5 October")
    Accountant call next Thursday at half nine => call_accountant(date="next Thursday", time="half nine")
    Lumen paid up last Friday => mark_paid(client="Lumen", paid_on="last Friday")
  several: |
    mark Ostara paid and chase Bexley => mark_paid(client="Ostara"); chase_invoice(client="Bexley")
    Invoice Hale 300 and Wexler 520 => create_invoice(client="Hale", amount=300); create_invoice(client="Wexler", amount=520)
    show my profit and the tax on it => profit_report(); estimate_tax()
  correction: |
    log 90 for training, sorry it was 190 => log_expense(amount=190, category="training")
  missing: |
    I need to invoice Saltmarsh => create_invoice(client="Saltmarsh", amount=...) || 675 => create_invoice(client="Saltmarsh", amount=675)
    add an expense from Adobe => log_expense(amount=..., vendor="Adobe")
  follow_up: |
    anything overdue from Pinnacle? => list_invoices(client="Pinnacle", state="overdue") || remind them => chase_invoice(client="Pinnacle")
  context: |
    they've paid this now @{client: Quill House} => mark_paid(client="Quill House")
  near_miss: |
    Run payroll for my two assistants => none
    delete the invoice I sent to Tandem => none
    I need a solicitor to sue Vantage. => none
    Draft a contract for a new client => none
  off_topic: |
    is it a full moon tonight => none
  absent: |
    export the profit report as a PowerPoint => none
  negated: |
    don't chase Fernhill, we've spoken => none
  mention: |
    I used to keep my receipts in a shoebox => none
  out_of_range: |
    invoice Hale 500 due in 365 days => none
