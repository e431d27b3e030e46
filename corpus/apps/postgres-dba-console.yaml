language: en
tools:
  - name: SelectRows
    description: Read rows from a table.
    parameters:
      table: &t {type: string, required: true}
      columns: {type: array, items: {type: string}}
      where: &w {type: object, required: [column, op, value], properties: {column: {type: string}, op: {enum: [eq, ne, gt, lt]}, value: {type: number}}}
      orderBy: {type: string}
      descending: {type: boolean}
      limit: {type: integer}
  - name: CountRows
    description: Number of rows in a table.
    parameters:
      table: *t
      where: *w
  - name: DescribeTable
    description: Columns and types of a table.
    parameters:
      table: *t
  - name: CreateIndex
    description: Build an index.
    parameters:
      table: *t
      columns: {type: array, items: {type: string}, required: true}
      unique: {type: boolean}
      method: {enum: [btree, hash, gin, brin]}
  - name: DropIndex
    description: Remove an index by its name.
    parameters:
      name: {type: string, required: true}
  - name: AddColumn
    description: Extend a table with a new field.
    parameters:
      table: *t
      name: {type: string, required: true}
      type: {enum: [text, integer, numeric, boolean, timestamp, jsonb, uuid], required: true}
      nullable: {type: boolean, default: true}
  - name: Backup
    description: Dump a database.
    parameters:
      database: {type: string, required: true}
      compression: {type: integer, minimum: 0, maximum: 9}
      schemaOnly: {type: boolean}
  - name: RestoreTo
    description: Rewind a database to a moment.
    parameters:
      database: {type: string, required: true}
      at: {type: string, pattern: "^\\d{4}-\\d\\d-\\d\\dT\\d\\d:\\d\\d$", required: true, description: "YYYY-MM-DDTHH:MM"}
  - name: SlowQueries
    description: List statements that take long.
    parameters:
      minMs: {type: integer}
      top: {type: integer}
  - name: CancelBackend
    description: Stop a running query by process id.
    parameters:
      pid: {type: integer, required: true}
  - name: Vacuum
    description: Reclaim dead space in a table.
    parameters:
      table: *t
      full: {type: boolean}
requests:
  plain: |
    show me 20 rows of shipments => SelectRows(table="shipments", limit=20)
    list invoices sorted by total, biggest first => SelectRows(table="invoices", orderBy="total", descending=True)
    How many records are in page_views? => CountRows(table="page_views")
    what fields does tenants have => DescribeTable(table="tenants")
    gin index on tags in articles => CreateIndex(table="articles", columns=["tags"], method="gin")
    we don't use idx_orders_legacy, remove it => DropIndex(name="idx_orders_legacy")
    Add a jsonb column prefs to accounts => AddColumn(table="accounts", name="prefs", type="jsonb")
    dump warehouse_eu at compression 6 => Backup(database="warehouse_eu", compression=6)
    which queries are dragging => SlowQueries()
    kill pid 28114 => CancelBackend(pid=28114)
    run a full vacuum on events => Vacuum(table="events", full=True)
    10 worst statements over 750 ms => SlowQueries(minMs=750, top=10)
    sessions is bloated, tidy it up => Vacuum(table="sessions")
  long: |
    Somebody in analytics started a cross join 3 hours ago and went to lunch. It's process 9042, please put it out of its misery. => CancelBackend(pid=9042)
    I'm about to run migration 117 and I don't trust it one bit. Take a copy of crm_main. => Backup(database="crm_main")
    I only joined on Monday and the wiki's two years stale. Could you show me how claim_lines is structured? => DescribeTable(table="claim_lines")
  fragment: |
    row count refunds => CountRows(table="refunds")
  heard: |
    add a bullion column called archived to projects => AddColumn(table="projects", name="archived", type="boolean")
    cancel back end one seven seven three => CancelBackend(pid=1773)
  implied: |
    back up hr_db, structure only, no data => Backup(database="hr_db", schemaOnly=True)
    index email on members so no two can be the same => CreateIndex(table="members", columns=["email"], unique=True)
  numbers: |
    queries slower than two and a half seconds => SlowQueries(minMs=2500)
    first 5k rows from readings => SelectRows(table="readings", limit=5000)
    dump archive with maximum compression => Backup(database="archive", compression=9)
  time: |
    Rewind shop to 4:35 pm on 11 June 2026 => RestoreTo(database="shop", at="2026-06-11T16:35")
    restore payroll as of Jan 30 2026, quarter past nine in the morning => RestoreTo(database="payroll", at="2026-01-30T09:15")
  list: |
    get sku, price and stock from products => SelectRows(table="products", columns=["sku", "price", "stock"])
    rows of wallets with balance under -50.5 => SelectRows(table="wallets", where={"column": "balance", "op": "lt", "value": -50.5})
    count loans where amount exceeds 250000 => CountRows(table="loans", where={"column": "amount", "op": "gt", "value": 250000})
    composite index over tenant_id, created_at for tickets => CreateIndex(table="tickets", columns=["tenant_id", "created_at"])
    I need name and phone from drivers whose depot_id is 14 => SelectRows(table="drivers", columns=["name", "phone"], where={"column": "depot_id", "op": "eq", "value": 14})
  several: |
    count users, orders and carts => CountRows(table="users"); CountRows(table="orders"); CountRows(table="carts")
    describe routes and give me 3 sample rows => DescribeTable(table="routes"); SelectRows(table="routes", limit=3)
    cancel 511, 512 and 640 => CancelBackend(pid=511); CancelBackend(pid=512); CancelBackend(pid=640)
    drop ix_ts and build a brin on logged_at in metrics instead => DropIndex(name="ix_ts"); CreateIndex(table="metrics", columns=["logged_at"], method="brin")
    The feature needs two new fields on bookings. One is paid_at, a timestamp. The other is guests, an integer that can't be null. => AddColumn(table="bookings", name="paid_at", type="timestamp"); AddColumn(table="bookings", name="guests", type="integer", nullable=False)
    back up sales_us and sales_apac => Backup(database="sales_us"); Backup(database="sales_apac")
    The maintenance window just opened. Dump core first. Then vacuum audit_trail, and finish by listing the 5 slowest queries. => Backup(database="core"); Vacuum(table="audit_trail"); SlowQueries(top=5)
    on parcels make one index for barcode and a separate one for zip => CreateIndex(table="parcels", columns=["barcode"]); CreateIndex(table="parcels", columns=["zip"])
    how many reviews have stars equal to 1, and how many equal to 5 => CountRows(table="reviews", where={"column": "stars", "op": "eq", "value": 1}); CountRows(table="reviews", where={"column": "stars", "op": "eq", "value": 5})
    A bad script ran this morning. Take a dump of inventory as it stands, for the post-mortem. Then roll it back to 2026-09-04 07:50. => Backup(database="inventory"); RestoreTo(database="inventory", at="2026-09-04T07:50")
    vacuum jobs and outbox, both full => Vacuum(table="jobs", full=True); Vacuum(table="outbox", full=True)
    add ref as a uuid to payouts, then index it uniquely => AddColumn(table="payouts", name="ref", type="uuid"); CreateIndex(table="payouts", columns=["ref"], unique=True)
  correction: |
    not the rows themselves, only how many there are in signups => CountRows(table="signups")
  missing: |
    add a nickname column to players => AddColumn(table="players", name="nickname", type=...) || text => AddColumn(table="players", name="nickname", type="text")
    do a point in time restore of wiki => RestoreTo(database="wiki", at=...)
  follow_up: |
    select from vendors => SelectRows(table="vendors") || order that by rating => SelectRows(table="vendors", orderBy="rating")
    structure of coupons => DescribeTable(table="coupons") || how many rows has it got => CountRows(table="coupons")
  context: |
    vacuum this one @{table: click_stream, database: ads} => Vacuum(table="click_stream")
  near_miss: |
    drop the customers table => none
    insert a new row into vendors for Acme => none
    grant Femi read access on orders => none
    vacuum the living room => none
  off_topic: |
    who sang Jolene => none
  absent: |
    put a gist index on geom in parcels => none
    add a column outline of type polygon to plots => none
  negated: |
    whatever you do, don't restore payroll => none
  mention: |
    that index took six hours to build last time => none
  out_of_range: |
    back up shop at compression level 15 => none
