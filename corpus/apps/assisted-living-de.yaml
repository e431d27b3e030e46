language: de
tools:
  - name: lamp_on
    description: Use this when the resident wants a lamp lit.
    parameters: &l
      place: {enum: [Wohnstube, Schlafstube, Küche, Korridor, Toilette], description: "Where the lamp is. Omit if not said."}
  - name: lamp_off
    description: Use this when the resident wants a lamp put out.
    parameters: *l
  - name: curtains
    description: Use this to draw the motorised curtains open or shut.
    parameters:
      position: {enum: [open, closed], required: true}
  - name: adjust_bed
    description: Use this to move a part of the care bed.
    parameters:
      part: {enum: [head, legs, whole bed], required: true}
      direction: {enum: [raise, lower], required: true}
  - name: phone_someone
    description: Use this to ring one of the saved contacts.
    parameters:
      contact: {enum: [Tochter Sabine, Sohn Uwe, Enkelin Nele, Pflegedienst, Hausarzt, Hausmeister], required: true}
      video: {type: boolean}
  - name: radio_on
    description: Use this to play the radio.
    parameters:
      station: {type: string}
  - name: radio_off
    description: Use this to silence the radio.
    parameters: {}
  - name: set_wake_call
    description: Use this to wake the resident at a clock time.
    parameters:
      time: {type: string, pattern: "^\\d\\d:\\d\\d$", required: true, description: "24-hour HH:MM"}
      daily: {type: boolean}
  - name: tell_clock
    description: Use this to say the current time or today's date.
    parameters:
      what: {enum: [time, date], required: true}
  - name: buzz_in
    description: Use this to press the door opener for a visitor.
    parameters: {}
requests:
  plain: |
    Machen Sie bitte in der Wohnstube Licht. => lamp_on(place="Wohnstube")
    Lösch das Licht im Korridor => lamp_off(place="Korridor")
    Zieh die Vorhänge zu => curtains(position="closed")
    Das Kopfteil bitte höher stellen => adjust_bed(part="head", direction="raise")
    Ruf meine Tochter an => phone_someone(contact="Tochter Sabine")
    Ich möchte gern MDR Sachsen hören => radio_on(station="MDR Sachsen")
    Stell das Radio ab => radio_off()
    Wie spät haben wir es? => tell_clock(what="time")
    Den Wievielten haben wir heute? => tell_clock(what="date")
    Drück mal auf den Türöffner => buzz_in()
    Verbinde mich mit dem Pflegedienst => phone_someone(contact="Pflegedienst")
  bare: |
    Radio an => radio_on()
    Lampe anknipsen => lamp_on()
    Lampe ausmachen bitte => lamp_off()
  long: |
    Es hat geschellt, das wird das Essen auf Rädern sein. Ich komme so schlecht hoch, mach du doch auf. => buzz_in()
    Der Wasserhahn tropft schon seit Dienstag und keiner ist gekommen, ruf doch noch mal den Hausmeister an. => phone_someone(contact="Hausmeister")
    Ach, ist das ein schöner Morgen. Sei so gut und zieh die Gardinen auf. => curtains(position="open")
    Meine Füße sind wieder so geschwollen, die Schwester sagt, ich soll die Beine hochlegen. Fahr sie mir hoch. => adjust_bed(part="legs", direction="raise")
  fragment: |
    Bett rauf => adjust_bed(part="whole bed", direction="raise")
    Haustür aufdrücken => buzz_in()
    Bayern 1 einschalten => radio_on(station="Bayern 1")
    Videoanruf Sabine => phone_someone(contact="Tochter Sabine", video=True)
    Toilettenlicht an => lamp_on(place="Toilette")
    Fußteil runter => adjust_bed(part="legs", direction="lower")
    Uwe anrufen => phone_someone(contact="Sohn Uwe")
    Uhrzeit => tell_clock(what="time")
    Gardinen zu => curtains(position="closed")
  heard: |
    ja also in der schlaf stube das licht das kann aus => lamp_off(place="Schlafstube")
    den haus arzt bitte den möcht ich sprechen => phone_someone(contact="Hausarzt")
    mach mir mal äh radio paloma an => radio_on(station="radio paloma")
    das ganze bett n stück tiefer => adjust_bed(part="whole bed", direction="lower")
  implied: |
    Ruf Nele an, aber so, dass ich sie sehen kann => phone_someone(contact="Enkelin Nele", video=True)
    Ich kann das Gedudel nicht mehr hören => radio_off()
    In der Küche ist es so duster => lamp_on(place="Küche")
    Die Leute können mir ja alle durchs Fenster reingucken => curtains(position="closed")
  time: |
    Weck mich früh um halb sieben => set_wake_call(time="06:30")
    Jeden Morgen um Viertel vor acht wecken => set_wake_call(time="07:45", daily=True)
    Ich leg mich hin, um drei Uhr nachmittags will ich wieder auf => set_wake_call(time="15:00")
    Wecker auf zehn nach sechs morgens => set_wake_call(time="06:10")
  several: |
    Radio aus und Vorhänge zu => radio_off(); curtains(position="closed")
    Licht im Korridor und auf der Toilette anmachen => lamp_on(place="Korridor"); lamp_on(place="Toilette")
    Kopf runter, Beine rauf => adjust_bed(part="head", direction="lower"); adjust_bed(part="legs", direction="raise")
    sag mir Datum und Uhrzeit => tell_clock(what="date"); tell_clock(what="time")
  correction: |
    Ruf Uwe an, ach nein, der arbeitet, lieber Sabine => phone_someone(contact="Tochter Sabine")
  missing: |
    Ich möchte telefonieren => phone_someone(contact=...) || mit meiner Enkelin => phone_someone(contact="Enkelin Nele")
    Ich will täglich geweckt werden => set_wake_call(time=..., daily=True)
  follow_up: |
    Küchenlampe an => lamp_on(place="Küche") || und wieder aus => lamp_off(place="Küche")
    Spiel WDR 4 => radio_on(station="WDR 4") || lieber Klassik Radio => radio_on(station="Klassik Radio")
  context: |
    ruf da zurück @{missed_call: Pflegedienst} => phone_someone(contact="Pflegedienst")
  near_miss: |
    Mach das Radio lauter => none
    Hat Sabine heute angerufen? => none
    Mach das Fenster auf => none
    Dreh die Heizung in der Wohnstube auf => none
  off_topic: |
    Nebenfluss der Donau mit vier Buchstaben => none
  absent: |
    Ruf den Zahnarzt an => none
    Licht auf dem Balkon anmachen => none
  negated: |
    Mach dem Vertreter nicht auf => none
  mention: |
    Mein Mann hat früher jeden Abend Radio gehört => none
