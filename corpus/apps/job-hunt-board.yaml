language: en
tools:
  - name: search_jobs
    description: "Search open vacancies. All filters are optional; never guess them."
    parameters:
      role: {type: string, description: "e.g. 'welder'"}
      location: {type: string}
      employer: {type: string}
      contract: {enum: [full_time, part_time, temporary, internship, freelance]}
      remote: {type: boolean}
      min_salary: {type: integer, description: "Yearly"}
      posted_within_days: {type: integer, minimum: 1, maximum: 60}
  - name: create_alert
    description: Get notified about future vacancies.
    parameters:
      role: {type: string}
      location: {type: string}
      frequency: {enum: [instant, daily, weekly]}
  - name: delete_alert
    description: Stop a vacancy notification.
    parameters:
      role: {type: string}
  - name: submit_application
    description: Send the user's CV to an employer.
    parameters:
      employer: {type: string, required: true}
      role: {type: string}
      attach_cover_letter: {type: boolean}
  - name: withdraw_application
    description: Pull out of a hiring process.
    parameters:
      employer: {type: string, required: true}
  - name: my_applications
    description: Status of applications already sent.
    parameters:
      employer: {type: string}
      stage: {enum: [pending, interview, offer, rejected]}
  - name: salary_guide
    description: Typical pay for an occupation.
    parameters:
      role: {type: string}
      location: {type: string}
  - name: add_skills
    description: Add skills to the profile.
    parameters:
      skills: {type: array, items: {type: string}, required: true}
  - name: profile_visibility
    description: Whether recruiters can see the profile.
    parameters:
      visible: {type: boolean, required: true}
  - name: book_career_coach
    description: Reserve a session with a careers adviser.
    parameters:
      topic: {enum: [cv_review, mock_interview, negotiation, career_change]}
      date: {type: string}
      time: {type: string}
requests:
  plain: |
    Any forklift driver jobs in Durban? => search_jobs(role="forklift driver", location="Durban")
    is Safaricom hiring => search_jobs(employer="Safaricom")
    Let me know whenever a midwife post comes up. => create_alert(role="midwife")
    no more cashier alerts => delete_alert(role="cashier")
    Kindly send my CV to Brightwater Foods => submit_application(employer="Brightwater Foods")
    pull me out of the running at Kestrel => withdraw_application(employer="Kestrel")
    Have I heard back from Infosys? => my_applications(employer="Infosys")
    What does a paralegal earn in Leeds => salary_guide(role="paralegal", location="Leeds")
    put bookkeeping on my profile => add_skills(skills=["bookkeeping"])
    let recruiters find me => profile_visibility(visible=True)
    apply to Novatek with my cover letter => submit_application(employer="Novatek", attach_cover_letter=True)
  bare: |
    I need a job. => search_jobs()
    What vacancies are going? => search_jobs()
    Set me up with job notifications => create_alert()
    how are my applications doing => my_applications()
    I'd like to talk to a careers adviser. => book_career_coach()
    turn off that alert => delete_alert()
    Can I look at some typical salaries? => salary_guide()
    help me find work please => search_jobs()
  long: |
    The factory is shutting and we all got our letters today. Show me what work there is in Coventry. => search_jobs(location="Coventry")
    My youngest has started school so I have a few hours again. I'm after something part time. => search_jobs(contract="part_time")
    I can't keep checking this thing at my desk. Just send me a weekly roundup of new openings. => create_alert(frequency="weekly")
    I've slept on it and I've nothing to lose. Go ahead and apply to Halden Marine. => submit_application(employer="Halden Marine")
    The second interviewer was so rude that I've gone off them entirely. Withdraw from Optiva. => withdraw_application(employer="Optiva")
    I've sent off so many that I have lost track. Which ones got to interview? => my_applications(stage="interview")
    I suspect the new hire makes more than me. What's the going rate for a data analyst? => salary_guide(role="data analyst")
    Just passed the evening course, very proud of myself. Add AutoCAD to my skills. => add_skills(skills=["AutoCAD"])
    Honestly I feel stuck and my friends are tired of hearing it. Could I get a coaching session? => book_career_coach()
    I start at the hospital on Monday, so you can stop the pharmacist notifications. => delete_alert(role="pharmacist")
  fragment: |
    internships Pune => search_jobs(location="Pune", contract="internship")
    electrician pay => salary_guide(role="electrician")
  heard: |
    uh free lance translator work => search_jobs(role="translator", contract="freelance")
    daily alert for chef jobs in um cork => create_alert(role="chef", location="cork", frequency="daily")
    book a c v review => book_career_coach(topic="cv_review")
    apply for receptionist at er lakeside clinic => submit_application(employer="lakeside clinic", role="receptionist")
  implied: |
    jobs I can do from my kitchen table with no commute => search_jobs(remote=True)
    I don't want any headhunters seeing my page => profile_visibility(visible=False)
    Who turned me down? => my_applications(stage="rejected")
    can a coach help me practise asking for more money => book_career_coach(topic="negotiation")
  numbers: |
    roles paying at least 65k => search_jobs(min_salary=65000)
    nanny ads from the past two weeks => search_jobs(role="nanny", posted_within_days=14)
  time: |
    mock interview on the 9th at 6.30pm please => book_career_coach(topic="mock_interview", date="the 9th", time="6.30pm")
  list: |
    My skills should include Excel, payroll and Swahili => add_skills(skills=["Excel", "payroll", "Swahili"])
  several: |
    Apply to Zenith and to Corvid Labs => submit_application(employer="Zenith"); submit_application(employer="Corvid Labs")
    find surveyor jobs and tell me what they typically make => search_jobs(role="surveyor"); salary_guide(role="surveyor")
    withdraw from Tata and hide my profile => withdraw_application(employer="Tata"); profile_visibility(visible=False)
  correction: |
    teacher vacancies in Abuja, sorry, Ibadan => search_jobs(role="teacher", location="Ibadan")
  missing: |
    I want to apply for the barista job => submit_application(employer=..., role="barista") || Bean There => submit_application(employer="Bean There", role="barista")
    take back one of my applications => withdraw_application(employer=...)
  follow_up: |
    show security guard openings => search_jobs(role="security guard") || alert me about new ones => create_alert(role="security guard")
  context: |
    apply to them @{employer: Mistral Freight} => submit_application(employer="Mistral Freight")
  near_miss: |
    I want to post a vacancy for my bakery => none
    Write my resignation letter. => none
    remove Excel from my skills => none
    Sign me up for unemployment benefit => none
  off_topic: |
    will it hail tonight => none
  absent: |
    make me an hourly alert for driver jobs => none
  negated: |
    Do not send my CV to Optiva => none
  mention: |
    my cousin applied to ninety places before she got one => none
  out_of_range: |
    jobs posted in the last 365 days => none
