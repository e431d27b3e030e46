language: de
tools:
  - name: play_music
    description: plays songs from the catalogue
    parameters:
      track: {type: string}
      artist: {type: string}
      album: {type: string}
      genre: {enum: [classical, jazz, rock, hip-hop, folk, electronic, film scores, children's songs]}
      decade: {enum: ["1960", "1970", "1980", "1990", "2000"]}
      mood: {enum: [calm, happy, sad, energetic]}
  - name: play_playlist
    description: plays one of the user's playlists
    parameters:
      name: {type: string, required: true}
      shuffle: {type: boolean}
  - name: play_podcast
    description: plays a podcast
    parameters:
      show: {type: string, required: true}
      episode: {type: integer}
  - name: enqueue
    description: lines a song up for later without interrupting
    parameters:
      track: {type: string, required: true}
      artist: {type: string}
  - name: save_to_playlist
    description: adds the current song to a playlist
    parameters:
      name: {type: string, required: true}
  - name: rate
    description: thumbs up or down for the current song
    parameters:
      liked: {type: boolean, required: true}
  - name: seek
    description: jumps within what is playing
    parameters:
      seconds: {type: integer, required: true, description: "negative goes back"}
  - name: set_speed
    description: playback speed
    parameters:
      factor: {type: number, minimum: 0.5, maximum: 3, required: true}
  - name: sleep_timer
    description: stops playback after a while
    parameters:
      minutes: {type: integer, default: 30}
  - name: now_playing
    description: names the current song and artist
    parameters: {}
requests:
  plain: |
    Spiel Haus am See von Peter Fox => play_music(track="Haus am See", artist="Peter Fox")
    Leg das Album Mensch auf => play_music(album="Mensch")
    Ich hätte Lust auf Filmmusik => play_music(genre="film scores")
    Starte meine Playlist Sonntagmorgen => play_playlist(name="Sonntagmorgen")
    Mach den Podcast Lage der Nation an => play_podcast(show="Lage der Nation")
    Häng Major Tom hinten an die Warteschlange => enqueue(track="Major Tom")
    Speicher das in Laufrunde => save_to_playlist(name="Laufrunde")
    Wer singt das? => now_playing()
    Spul 15 Sekunden zurück => seek(seconds=-15)
    von Fairuz irgendwas bitte => play_music(artist="Fairuz")
    Wenn das hier vorbei ist, bitte Jolene von Dolly Parton => enqueue(track="Jolene", artist="Dolly Parton")
  bare: |
    Musik an => play_music()
    Einschlaftimer => sleep_timer()
    spiel einfach irgendwas => play_music()
  long: |
    Wir stehen seit einer Stunde im Stau und hinten wird gequengelt, mach bitte Kinderlieder an. => play_music(genre="children's songs")
    Das hab ich neulich schon im Café gehört und komme nicht auf den Titel, was ist das? => now_playing()
    Das Lied will ich nicht wieder verlieren, pack es in meine Liste Fundstücke => save_to_playlist(name="Fundstücke")
  fragment: |
    Titel und Interpret? => now_playing()
    Sechziger Folk => play_music(genre="folk", decade="1960")
    eine Minute zurück => seek(seconds=-60)
    Playlist Bügeln => play_playlist(name="Bügeln")
    Achtziger Rock => play_music(genre="rock", decade="1980")
    Daumen hoch => rate(liked=True)
    45 Sekunden vor => seek(seconds=45)
    ruhige Klassik => play_music(genre="classical", mood="calm")
  heard: |
    spiel äh hip hop aus den neunzigern => play_music(genre="hip-hop", decade="1990")
    podcast geschichten aus der geschichte folge dreihundertzwölf => play_podcast(show="geschichten aus der geschichte", episode=312)
    die play list kochen mit freunden => play_playlist(name="kochen mit freunden")
  implied: |
    Der Song gefällt mir überhaupt nicht => rate(liked=False)
    Ich brauch was zum Heulen => play_music(mood="sad")
    Playlist Roadtrip, aber bunt durcheinander => play_playlist(name="Roadtrip", shuffle=True)
    wieder normales Tempo => set_speed(factor=1)
  numbers: |
    auf 1,25-fache Geschwindigkeit => set_speed(factor=1.25)
    zweieinhalb Minuten vorspulen => seek(seconds=150)
    in einer Dreiviertelstunde ausschalten => sleep_timer(minutes=45)
    doppelt so schnell abspielen => set_speed(factor=2)
  several: |
    Liken und zu Sommerhits hinzufügen => rate(liked=True); save_to_playlist(name="Sommerhits")
    Spiel Jazz und hör nach 20 Minuten auf => play_music(genre="jazz"); sleep_timer(minutes=20)
    Reih Atemlos und Griechischer Wein ein => enqueue(track="Atemlos"); enqueue(track="Griechischer Wein")
    Podcast Zeit Verbrechen mit Tempo 1,5 => play_podcast(show="Zeit Verbrechen"); set_speed(factor=1.5)
  correction: |
    Spiel Rammstein, oder nee, lieber Kraftwerk => play_music(artist="Kraftwerk")
    nichts Trauriges, was Fröhliches bitte => play_music(mood="happy")
  missing: |
    Ich will einen Podcast hören => play_podcast(show=...) || Hotel Matze => play_podcast(show="Hotel Matze")
    tu das in eine Playlist => save_to_playlist(name=...)
  follow_up: |
    was von Nina Simone => play_music(artist="Nina Simone") || ihr Album Pastel Blues => play_music(artist="Nina Simone", album="Pastel Blues")
  context: |
    mehr von dieser Band @{current_artist: Bilderbuch} => play_music(artist="Bilderbuch")
  near_miss: |
    Lösch die Playlist Laufrunde => none
    Wann geht Peter Fox auf Tour? => none
    Zeig mir den Songtext => none
    Lad das Album fürs Flugzeug herunter => none
  off_topic: |
    Wie hoch ist die Zugspitze => none
  negated: |
    Bitte nicht vorspulen => none
  mention: |
    In den Siebzigern hat mein Vater selbst Jazz gespielt => none
  out_of_range: |
    fünffache Geschwindigkeit => none
