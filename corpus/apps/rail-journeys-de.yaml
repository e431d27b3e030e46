language: de
tools:
  - name: search_connections
    description: Look up train connections. Does not buy anything.
    parameters:
      origin: {type: string}
      destination: {type: string}
      date: {type: string}
      depart_at: {type: string}
      arrive_by: {type: string}
      direct_only: {type: boolean}
      regional_only: {type: boolean}
      with_bicycle: {type: boolean}
  - name: buy_ticket
    description: Purchase a ticket.
    parameters:
      origin: {type: string}
      destination: {type: string, required: true}
      date: {type: string}
      travel_class: {enum: ["1", "2"]}
      travellers: {type: object, properties: {adults: {type: integer}, children: {type: integer}, dogs: {type: integer}}}
      round_trip: {type: boolean}
  - name: cancel_ticket
    description: Cancel a purchased ticket.
    parameters:
      order_code: {type: string, required: true}
  - name: reserve_seat
    description: Reserve a seat on a train.
    parameters:
      train: {type: string}
      position: {enum: [window, aisle, table]}
      zone: {enum: [quiet, family, phone]}
  - name: train_status
    description: Delay and platform of one train.
    parameters:
      train: {type: string, required: true, description: "e.g. ICE 500"}
  - name: departure_board
    description: All upcoming departures at a station.
    parameters:
      station: {type: string}
  - name: claim_compensation
    description: Claim money back for a late arrival.
    parameters:
      delay_minutes: {type: integer, minimum: 60}
      order_code: {type: string}
      payout: {enum: [bank transfer, voucher]}
  - name: my_tickets
    description: Show the tickets the user holds.
    parameters: {}
  - name: report_lost_item
    description: Report something left on a train.
    parameters:
      item: {type: string, required: true}
      train: {type: string}
requests:
  plain: |
    Gibt's heute noch einen Zug nach Cottbus? => search_connections(destination="Cottbus", date="heute")
    Im RE 1 muss noch meine Lesebrille liegen => report_lost_item(item="Lesebrille", train="RE 1")
    im Handybereich würd ich gern sitzen, bitte reservieren => reserve_seat(zone="phone")
    Fällt die S 8 aus? => train_status(train="S 8")
    Wie komme ich von Leipzig nach Rostock? => search_connections(origin="Leipzig", destination="Rostock")
    Nach Basel ab Mannheim, was fährt da => search_connections(origin="Mannheim", destination="Basel")
    Kauf mir eine Fahrkarte nach Ulm, zweite Klasse => buy_ticket(destination="Ulm", travel_class="2")
    Storniere den Auftrag K7PX2M => cancel_ticket(order_code="K7PX2M")
    Reservier einen Fensterplatz im ICE 884 => reserve_seat(train="ICE 884", position="window")
    Ist der RE 5 pünktlich? => train_status(train="RE 5")
    Was fährt als Nächstes in Hamburg-Altona ab? => departure_board(station="Hamburg-Altona")
    Ich möchte die Entschädigung für B44TQ9 als Gutschein => claim_compensation(order_code="B44TQ9", payout="voucher")
    Von welchem Gleis geht der EC 113 => train_status(train="EC 113")
    ich brauchen Ticket von Gießen bis Marburg kaufen => buy_ticket(origin="Gießen", destination="Marburg")
  bare: |
    Verbindung suchen => search_connections()
    Sitzplatz reservieren => reserve_seat()
    Abfahrtstafel => departure_board()
    welche Fahrkarten hab ich => my_tickets()
  long: |
    Ich bin gestern in Fulda ausgestiegen und hab meinen Geigenkasten im ICE 691 liegen lassen. Bitte helft mir. => report_lost_item(item="Geigenkasten", train="ICE 691")
    Die Tagung findet nun doch nicht statt, deshalb brauche ich die Buchung ZR81LD nicht mehr. => cancel_ticket(order_code="ZR81LD")
    Meine Mutter ist 84 und kann nicht gut umsteigen. Gibt es was Durchgehendes von Bielefeld nach Dresden? => search_connections(origin="Bielefeld", destination="Dresden", direct_only=True)
    Der Schaffner kommt gerade, zeig schnell mein Ticket => my_tickets()
  fragment: |
    Köln Aachen Nahverkehr => search_connections(origin="Köln", destination="Aachen", regional_only=True)
    Verspätung IC 2045 => train_status(train="IC 2045")
    Abfahrten Linz Hbf => departure_board(station="Linz Hbf")
    Gangplatz Familienbereich => reserve_seat(position="aisle", zone="family")
  heard: |
    äh einmal erste klasse nach nürnberg buchen => buy_ticket(destination="nürnberg", travel_class="1")
    ich hab meinen regenschirm im zug vergessen => report_lost_item(item="regenschirm")
    züge nach ähm stralsund ab berlin => search_connections(origin="berlin", destination="stralsund")
  implied: |
    Such was nach Passau, mein Rad kommt mit => search_connections(destination="Passau", with_bicycle=True)
    Reservier mir einen Platz, wo keiner quatscht => reserve_seat(zone="quiet")
    Buch Kiel hin und zurück => buy_ticket(destination="Kiel", round_trip=True)
  numbers: |
    Wir waren zweieinhalb Stunden zu spät, ich will Geld zurück => claim_compensation(delay_minutes=150)
    fünfundsiebzig Minuten Verspätung erstatten, aufs Konto => claim_compensation(delay_minutes=75, payout="bank transfer")
  time: |
    Ich muss am Montag bis 9 Uhr in Hannover sein => search_connections(destination="Hannover", date="Montag", arrive_by="9 Uhr")
    morgen um halb fünf los von Freiburg nach Zürich, was gibt es => search_connections(origin="Freiburg", destination="Zürich", date="morgen", depart_at="halb fünf")
  list: |
    Tickets nach Westerland für zwei Erwachsene und drei Kinder kaufen => buy_ticket(destination="Westerland", travellers={"adults": 2, "children": 3})
    Buche für den 2. Mai einen Erwachsenen mit Hund nach Goslar => buy_ticket(destination="Goslar", date="2. Mai", travellers={"adults": 1, "dogs": 1})
  several: |
    Sind ICE 73 und RB 26 im Plan? => train_status(train="ICE 73"); train_status(train="RB 26")
    Storno für HH20WE und dann ein Ticket nach Bonn lösen => cancel_ticket(order_code="HH20WE"); buy_ticket(destination="Bonn")
    Fahrschein nach Jena kaufen und einen Tischplatz dazu => buy_ticket(destination="Jena"); reserve_seat(position="table")
  correction: |
    Verbindungen nach Halle, Verzeihung, nach Hagen => search_connections(destination="Hagen")
  missing: |
    Ich will meine Fahrt stornieren => cancel_ticket(order_code=...) || Q9N3AA => cancel_ticket(order_code="Q9N3AA")
    Fahrkarte ab Würzburg kaufen => buy_ticket(origin="Würzburg", destination=...)
  follow_up: |
    Züge von Mainz nach Koblenz am Samstag => search_connections(origin="Mainz", destination="Koblenz", date="Samstag") || und am Sonntag zurück? => search_connections(origin="Koblenz", destination="Mainz", date="Sonntag")
  context: |
    hat mein Zug Verspätung @{booked_train: RJ 65} => train_status(train="RJ 65")
  near_miss: |
    Buch mir einen Flug nach Lissabon => none
    Kündige meine BahnCard => none
    Was gibt es heute im Bordbistro? => none
    Sind in Kassel Schließfächer frei => none
  off_topic: |
    dimm das Licht ein bisschen => none
  absent: |
    Reservier mir einen Platz im Raucherbereich => none
  negated: |
    K7PX2M bitte doch nicht stornieren => none
  mention: |
    Mein Kollege pendelt täglich von Augsburg nach München => none
  out_of_range: |
    Entschädigung für 20 Minuten Verspätung beantragen => none
