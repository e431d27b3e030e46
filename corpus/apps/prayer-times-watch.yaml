language: en
tools:
  - name: prayer_time
    description: "When a prayer is; the full timetable if none is named."
    parameters:
      prayer: {enum: &p [Fajr, Dhuhr, Asr, Maghrib, Isha], x-aliases: {Dhuhr: [Zuhr]}}
      city: {type: string}
      day: {type: string}
  - name: adhan_on
    description: "Enable the call-to-prayer alert."
    parameters:
      prayers: {type: array, items: {enum: *p}, description: "Omit for all"}
      minutes_before: {type: integer, minimum: 0, maximum: 60}
  - name: adhan_off
    description: "Disable the call-to-prayer alert."
    parameters:
      prayers: {type: array, items: {enum: *p}, description: "Omit for all"}
  - name: mark_prayed
    description: "Tick a prayer in the tracker."
    parameters:
      prayer: {enum: *p, required: true}
      in_congregation: {type: boolean}
  - name: qibla
    description: "Compass towards Mecca."
    parameters: {}
  - name: find_mosque
    description: "Mosques in an area."
    parameters:
      near: {type: string}
      wheelchair_access: {type: boolean}
  - name: recite
    description: "Play Quran recitation."
    parameters:
      surah: {type: string}
      reciter: {type: string}
      from_verse: {type: integer, minimum: 1, maximum: 286}
      to_verse: {type: integer, minimum: 1, maximum: 286}
  - name: tasbih
    description: "Open the dhikr counter."
    parameters:
      phrase: {type: string}
      target: {type: integer, minimum: 1, maximum: 1000}
  - name: hijri_date
    description: "A day's date in the Islamic calendar."
    parameters:
      day: {type: string}
requests:
  plain: |
    what time is asr => prayer_time(prayer="Asr")
    prayer times for bradford => prayer_time(city="bradford")
    i want the adhan for fajr => adhan_on(prayers=["Fajr"])
    i've prayed maghrib => mark_prayed(prayer="Maghrib")
    which way is the qibla => qibla()
    is there a masjid near the convention centre => find_mosque(near="convention centre")
    Play Surah Yasin. => recite(surah="Yasin")
    I'd like to hear Al-Mulk by Mishary Alafasy => recite(surah="Al-Mulk", reciter="Mishary Alafasy")
    count subhanallah for me => tasbih(phrase="subhanallah")
    When's Isha in Kuala Lumpur? => prayer_time(prayer="Isha", city="Kuala Lumpur")
    Mute the Dhuhr alert. => adhan_off(prayers=["Dhuhr"])
    something recited by al husary => recite(reciter="al husary")
  bare: |
    noor show the prayer timetable => prayer_time()
    what's the islamic date => hijri_date()
    Play some Quran. => recite()
    open my counter => tasbih()
    turn the adhan on => adhan_on()
  long: |
    i'm in an exam hall all day and can't have it sounding so switch the adhan off => adhan_off()
    we've just checked in and there's no arrow in the room show me the direction to pray => qibla()
    My father uses a wheelchair now, so find a mosque he can get into around Dearborn. => find_mosque(near="Dearborn", wheelchair_access=True)
    I made it to the masjid just in time and prayed Isha with everyone. Tick it off. => mark_prayed(prayer="Isha", in_congregation=True)
    my daughter is memorising it for class so put on al fatiha => recite(surah="al fatiha")
  fragment: |
    closest mosque => find_mosque()
    zuhr done => mark_prayed(prayer="Dhuhr")
    Hijri date tomorrow => hijri_date(day="tomorrow")
  heard: |
    noor um when is mug rib => prayer_time(prayer="Maghrib")
    kibla please => qibla()
    what time is fajar in in dakar => prayer_time(prayer="Fajr", city="dakar")
    please to play surah uh maryam => recite(surah="maryam")
    tasbeeh for er alhamdulillah => tasbih(phrase="alhamdulillah")
  implied: |
    when is the dawn prayer => prayer_time(prayer="Fajr")
    which way do i lay my mat => qibla()
    Log Asr, I prayed it on my own. => mark_prayed(prayer="Asr", in_congregation=False)
  numbers: |
    astaghfirullah a hundred times => tasbih(phrase="astaghfirullah", target=100)
    the first ten verses of al kahf => recite(surah="al kahf", from_verse=1, to_verse=10)
    Alert me a quarter of an hour before Maghrib. => adhan_on(prayers=["Maghrib"], minutes_before=15)
  time: |
    fajr time next monday => prayer_time(prayer="Fajr", day="next monday")
    what's the twentieth of march in the hijri calendar => hijri_date(day="the twentieth of march")
    Timetable for Sarajevo on 5 July => prayer_time(city="Sarajevo", day="5 July")
  list: |
    no adhan for dhuhr and asr => adhan_off(prayers=["Dhuhr", "Asr"])
    Enable alerts for Fajr, Maghrib and Isha. => adhan_on(prayers=["Fajr", "Maghrib", "Isha"])
  several: |
    tick off dhuhr and asr => mark_prayed(prayer="Dhuhr"); mark_prayed(prayer="Asr")
    isha time and the qibla => prayer_time(prayer="Isha"); qibla()
    Adhan on for Asr but off for Fajr. => adhan_on(prayers=["Asr"]); adhan_off(prayers=["Fajr"])
    play al falaq then an nas => recite(surah="al falaq"); recite(surah="an nas")
  correction: |
    times for cairo no alexandria => prayer_time(city="alexandria")
  missing: |
    mark my prayer as done => mark_prayed(prayer=...) || fajr => mark_prayed(prayer="Fajr")
    Log one I prayed in congregation. => mark_prayed(in_congregation=True, prayer=...)
  follow_up: |
    maghrib in kano => prayer_time(prayer="Maghrib", city="kano") || and isha => prayer_time(prayer="Isha", city="kano")
    Recite Ar-Rahman => recite(surah="Ar-Rahman") || start at verse 26 => recite(surah="Ar-Rahman", from_verse=26)
  context: |
    mosques near where i'm staying @{hotel: Hotel Bellevue} => find_mosque(near="Hotel Bellevue")
  near_miss: |
    work out my zakat => none
    donate twenty pounds to the mosque => none
    Find a halal butcher nearby. => none
    book my umrah flights => none
  off_topic: |
    noor how many steps have i done => none
  absent: |
    mark tahajjud as prayed => none
    Turn on the alert for Witr. => none
  negated: |
    don't turn off the fajr adhan => none
  mention: |
    my grandfather used to give the adhan in our village => none
  out_of_range: |
    set the tasbih target to five thousand => none
