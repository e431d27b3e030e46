language: en
tools:
  - name: cells.setNumber
    description: Put a number in one cell.
    parameters:
      cell: &c {type: string, pattern: "^[A-Z]+[0-9]+$", required: true, description: "A1 notation"}
      value: {type: number, required: true}
  - name: cells.setText
    description: Put words in one cell.
    parameters:
      cell: *c
      text: {type: string, required: true}
  - name: cells.fill
    description: Write a series of numbers from a starting cell.
    parameters:
      start: *c
      values: {type: array, items: {type: number}, required: true}
      direction: {enum: [down, across], required: true}
  - name: range.aggregate
    description: Compute a figure over a block of cells.
    parameters:
      range: &r {type: string, pattern: "^[A-Z]+[0-9]+:[A-Z]+[0-9]+$", required: true, description: "e.g. A1:C9"}
      fn: {enum: [SUM, AVERAGE, MIN, MAX, COUNT], required: true}
  - name: range.clear
    description: Empty a block of cells.
    parameters:
      range: *r
  - name: range.numberFormat
    description: Choose how numbers are displayed.
    parameters:
      range: *r
      style: {enum: [currency, percent, date, scientific], required: true}
      decimals: {type: integer, minimum: 0, maximum: 10}
  - name: rows.sort
    description: Order the sheet by a column heading.
    parameters:
      by: {type: string, required: true}
      order: {enum: [asc, desc]}
  - name: rows.delete
    description: Remove rows by number.
    parameters:
      rows: {type: array, items: {type: integer}, required: true}
  - name: sheets.add
    description: Create a tab.
    parameters:
      title: {type: string, required: true}
      headers: {type: array, items: {type: string}}
  - name: sheets.rename
    description: Change a tab's name.
    parameters:
      old: {type: string, required: true}
      new: {type: string, required: true}
  - name: charts.insert
    description: Draw a graph.
    parameters:
      range: *r
      type: {enum: [line, bar, pie, scatter], required: true}
      title: {type: string}
requests:
  plain: |
    Put 1249.95 in D7 => cells.setNumber(cell="D7", value=1249.95)
    b12 should be -340 => cells.setNumber(cell="B12", value=-340)
    type Grand total into A40 => cells.setText(cell="A40", text="Grand total")
    add up C2 through C58 => range.aggregate(range="C2:C58", fn="SUM")
    wipe F1:H20 => range.clear(range="F1:H20")
    show E2:E90 as percentages with 1 decimal => range.numberFormat(range="E2:E90", style="percent", decimals=1)
    Sort on Surname => rows.sort(by="Surname")
    I don't need row 17 => rows.delete(rows=[17])
    new tab named Q3 Costs => sheets.add(title="Q3 Costs")
    Sheet2 ought to be called Payroll => sheets.rename(old="Sheet2", new="Payroll")
    pie chart from A1:B6 titled Where it goes => charts.insert(range="A1:B6", type="pie", title="Where it goes")
    what's the mean of G3 to G33 => range.aggregate(range="G3:G33", fn="AVERAGE")
    use Final as the name for the Draft tab => sheets.rename(old="Draft", new="Final")
  long: |
    The committee meets at 7 and none of them will read a table. Turn A1:D13 into a line graph. => charts.insert(range="A1:D13", type="line")
    I pasted last year's figures in by mistake, all 400 of them. Blank out B2 to E101 so I can start over. => range.clear(range="B2:E101")
    The plumber's invoice 2291 finally came and it's higher than quoted. Change K9 to 876.40. => cells.setNumber(cell="K9", value=876.4)
  fragment: |
    count A2:A500 => range.aggregate(range="A2:A500", fn="COUNT")
  heard: |
    put forty two in cell see nine => cells.setNumber(cell="C9", value=42)
    some of b two to b twenty => range.aggregate(range="B2:B20", fn="SUM")
  implied: |
    order by Score so the best are on top => rows.sort(by="Score", order="desc")
    D2:D44 are prices, make them look like money => range.numberFormat(range="D2:D44", style="currency")
  numbers: |
    three point four million in H2 => cells.setNumber(cell="H2", value=3400000)
    J5 is minus seven eighths => cells.setNumber(cell="J5", value=-0.875)
    delete the twenty-third row => rows.delete(rows=[23])
    enter 6.2e-4 at M14 => cells.setNumber(cell="M14", value=0.00062)
  list: |
    going down from B2 enter 14.5, 16, 13.25, 19 => cells.fill(start="B2", values=[14.5, 16, 13.25, 19], direction="down")
    -5, 0, 5, 10, 15 across the row, beginning in C1 => cells.fill(start="C1", values=[-5, 0, 5, 10, 15], direction="across")
    remove rows 4, 9 and 31 => rows.delete(rows=[4, 9, 31])
    rows 12 to 15 can go => rows.delete(rows=[12, 13, 14, 15])
    Make a Mileage sheet with columns Date, Driver, Start km and End km => sheets.add(title="Mileage", headers=["Date", "Driver", "Start km", "End km"])
  several: |
    lowest, highest and average of D2:D200 => range.aggregate(range="D2:D200", fn="MIN"); range.aggregate(range="D2:D200", fn="MAX"); range.aggregate(range="D2:D200", fn="AVERAGE")
    Rent in A3 and 950 in B3 => cells.setText(cell="A3", text="Rent"); cells.setNumber(cell="B3", value=950)
    add tabs North, South, East and West => sheets.add(title="North"); sheets.add(title="South"); sheets.add(title="East"); sheets.add(title="West")
    This export is a mess. Delete rows 1 and 2. Sort by Invoice No ascending, then format F2:F300 as currency with no decimals. => rows.delete(rows=[1, 2]); rows.sort(by="Invoice No", order="asc"); range.numberFormat(range="F2:F300", style="currency", decimals=0)
    total B2:B13 and C2:C13 => range.aggregate(range="B2:B13", fn="SUM"); range.aggregate(range="C2:C13", fn="SUM")
    zero in E4, E8 and G4 => cells.setNumber(cell="E4", value=0); cells.setNumber(cell="E8", value=0); cells.setNumber(cell="G4", value=0)
    plot A1:B50 as a scatter and as bars => charts.insert(range="A1:B50", type="scatter"); charts.insert(range="A1:B50", type="bar")
    It's a new month. Rename Current to October. Then create a fresh tab called Current. => sheets.rename(old="Current", new="October"); sheets.add(title="Current")
    clear A5:A9 and then fill 2, 4, 8 down from A5 => range.clear(range="A5:A9"); cells.fill(start="A5", values=[2, 4, 8], direction="down")
    dates for A2:A60, scientific for C2:C60 => range.numberFormat(range="A2:A60", style="date"); range.numberFormat(range="C2:C60", style="scientific")
    I've got this week's gauge readings. Label H1 Rainfall. Enter 3.2, 0, 11.8 downward from H2, and tell me the biggest in H2:H4. => cells.setText(cell="H1", text="Rainfall"); cells.fill(start="H2", values=[3.2, 0, 11.8], direction="down"); range.aggregate(range="H2:H4", fn="MAX")
    rename Tab1 to Income and Tab2 to Outgoings => sheets.rename(old="Tab1", new="Income"); sheets.rename(old="Tab2", new="Outgoings")
  correction: |
    75 into F6, sorry, F7 => cells.setNumber(cell="F7", value=75)
  missing: |
    chart B1:C24 => charts.insert(range="B1:C24", type=...) || bars => charts.insert(range="B1:C24", type="bar")
    rename the Misc sheet => sheets.rename(old="Misc", new=...)
  follow_up: |
    sort by Due Date => rows.sort(by="Due Date") || descending though => rows.sort(by="Due Date", order="desc")
    max of L2:L77 => range.aggregate(range="L2:L77", fn="MAX") || and the smallest => range.aggregate(range="L2:L77", fn="MIN")
  context: |
    total these up @{selection: N4:N19, sheet: Budget} => range.aggregate(range="N4:N19", fn="SUM")
  near_miss: |
    share this workbook with Tariq => none
    freeze the top row => none
    delete the Payroll tab => none
    make the headings bold => none
  off_topic: |
    wake me at six tomorrow => none
  absent: |
    waterfall chart of A1:B9 => none
    standard deviation of C2:C58 => none
  negated: |
    don't sort it, the order matters => none
  mention: |
    my predecessor typed every total in by hand => none
  out_of_range: |
    show B2:B9 as percent to 25 decimal places => none
