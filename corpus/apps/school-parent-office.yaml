language: en
tools:
  - name: report_absence
    description: Let the school know a child will be out for the day.
    parameters:
      child: {type: string, description: "First name, if mentioned"}
      date: {type: string}
      reason: {enum: [illness, medical appointment, bereavement, religious observance]}
  - name: report_late
    description: Let the school know a child will arrive late.
    parameters:
      child: {type: string}
      arrival_time: {type: string}
  - name: change_pickup
    description: Say that someone else is collecting, or at another time.
    parameters:
      child: {type: string}
      collected_by: {type: string}
      time: {type: string}
  - name: add_lunch_money
    description: Load the cafeteria account.
    parameters:
      child: {type: string}
      dollars: {type: number, required: true, minimum: 5, maximum: 200}
  - name: lunch_menu
    description: What the cafeteria is serving.
    parameters:
      date: {type: string}
  - name: view_grades
    description: Marks and report cards.
    parameters:
      child: {type: string}
      subject: {enum: &s [math, English, science, history, Spanish, art, music, PE]}
  - name: view_homework
    description: Assignments that are due.
    parameters:
      child: {type: string}
      subject: {enum: *s}
      overdue_only: {type: boolean}
  - name: book_conference
    description: Schedule a parent-teacher meeting.
    parameters:
      teacher: {type: string}
      date: {type: string}
      time: {type: string}
      interpreter: {type: boolean}
  - name: permission_slip
    description: Give or refuse consent for a field trip.
    parameters:
      trip: {type: string, required: true}
      consent: {type: boolean, required: true}
      child: {type: string}
  - name: join_club
    description: Enroll in an after-school club.
    parameters:
      club: {enum: [chess, robotics, drama, soccer, choir], required: true}
      child: {type: string}
requests:
  plain: |
    Mateo won't be in tomorrow => report_absence(child="Mateo", date="tomorrow")
    Aisha is running late. => report_late(child="Aisha")
    Uncle Ray is getting Nia from school => change_pickup(child="Nia", collected_by="Uncle Ray")
    put $25 on Jun's lunch account => add_lunch_money(child="Jun", dollars=25)
    What's the cafeteria serving Friday? => lunch_menu(date="Friday")
    How is Sofia doing in math? => view_grades(child="Sofia", subject="math")
    does Eli have any homework => view_homework(child="Eli")
    I would like meeting with Mr. Okonkwo => book_conference(teacher="Mr. Okonkwo")
    Yes, Priya can go on the aquarium trip => permission_slip(trip="aquarium", consent=True, child="Priya")
    sign Theo up for robotics => join_club(club="robotics", child="Theo")
    I don't give consent for the ski trip => permission_slip(trip="ski", consent=False)
  bare: |
    I need to report an absence. => report_absence()
    We're going to be late => report_late()
    What's for school lunch? => lunch_menu()
    Can I see the report card? => view_grades()
    is there any homework due => view_homework()
    I'd like to sit down with the teacher. => book_conference()
    I have to change who's collecting => change_pickup()
  long: |
    We were up half the night with a bucket, so Kenji is staying home sick. => report_absence(child="Kenji", reason="illness")
    The car wouldn't start and we're waiting on a jump. We should get there by 9:20. => report_late(arrival_time="9:20")
    My shift got extended and I can't leave, so Rosa Alvarez will do pickup. => change_pickup(collected_by="Rosa Alvarez")
    Apparently he's been borrowing from his friends all week. Please load 40 dollars for lunches. => add_lunch_money(dollars=40)
    She's such a picky eater and I need to know whether to pack a sandwich. Show me the menu. => lunch_menu()
    All I ever get out of him is fine. Let me look at Dashiell's marks. => view_grades(child="Dashiell")
    She says there's nothing to do, which I find hard to believe. What's been assigned in science? => view_homework(subject="science")
    Something's been off since winter break and I'm a bit worried. Could you set up a meeting with Ms. Lindqvist? => book_conference(teacher="Ms. Lindqvist")
    I found the form crumpled at the bottom of a backpack. You have my permission for the planetarium. => permission_slip(trip="planetarium", consent=True)
    Her grandfather taught her over the summer and now she beats us all. Enroll Anika in chess. => join_club(club="chess", child="Anika")
  fragment: |
    history grades => view_grades(subject="history")
    Omari absent today => report_absence(child="Omari", date="today")
  heard: |
    uh add fifteen dollars lunch money for zara => add_lunch_money(child="zara", dollars=15)
    put leo in quire => join_club(club="choir", child="leo")
    whats her p e grade => view_grades(subject="PE")
    um hana will be in at ten thirty => report_late(child="hana", arrival_time="ten thirty")
  implied: |
    Yusuf will be out for Eid => report_absence(child="Yusuf", reason="religious observance")
    Which assignments has Cora missed the deadline on? => view_homework(child="Cora", overdue_only=True)
    book teacher meeting, my English not good, I need person to translate => book_conference(interpreter=True)
    Milo wants to act, get him into that club => join_club(club="drama", child="Milo")
  numbers: |
    twelve and a half bucks on the cafeteria card => add_lunch_money(dollars=12.5)
  time: |
    parent conference on March 4 at 4:15 => book_conference(date="March 4", time="4:15")
    I'll be collecting Ivy early, at noon => change_pickup(child="Ivy", time="noon")
  several: |
    Ben and Tess both have the flu and are staying home => report_absence(child="Ben", reason="illness"); report_absence(child="Tess", reason="illness")
    show Spanish grades and Spanish homework => view_grades(subject="Spanish"); view_homework(subject="Spanish")
    lunch money: 20 for Ada, 30 for Sam => add_lunch_money(child="Ada", dollars=20); add_lunch_money(child="Sam", dollars=30)
  correction: |
    Luca's not absent, just late => report_late(child="Luca")
  missing: |
    top up Wren's lunch card => add_lunch_money(child="Wren", dollars=...) || thirty => add_lunch_money(child="Wren", dollars=30)
    I want Idris to join a club => join_club(club=..., child="Idris")
  follow_up: |
    Maya's art grade? => view_grades(child="Maya", subject="art") || and in music => view_grades(child="Maya", subject="music")
  context: |
    she's not coming in Monday @{child: Noelle} => report_absence(child="Noelle", date="Monday")
  near_miss: |
    Where's the school bus right now? => none
    I need to order a new uniform sweater => none
    take Theo out of robotics => none
    Find me a private math tutor. => none
  off_topic: |
    check my tire pressure => none
  absent: |
    sign Ada up for fencing club => none
    what's Sam's Latin grade => none
  negated: |
    Don't mark Eli absent, he's feeling better => none
  mention: |
    I was terrible at history when I was her age => none
  out_of_range: |
    add 900 dollars to the lunch account => none
