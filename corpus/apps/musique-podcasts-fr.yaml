language: fr
tools:
  - name: player.play_music
    description: Start music matching whatever the listener specifies.
    parameters:
      track: {type: string}
      artist: {type: string}
      album: {type: string}
      genre: {type: string}
      decade: {enum: ["1960", "1970", "1980", "1990", "2000", "2010"]}
      mood: {enum: [calm, happy, sad, energetic, romantic]}
      live: {type: boolean, description: "Concert recordings"}
      output: &o {enum: [casque, enceinte du salon, voiture, ordi]}
  - name: player.play_playlist
    description: Start one of the listener's playlists.
    parameters:
      playlist: &p {enum: [Footing, Dimanche matin, Route des vacances, Boulot, Berceuses], required: true}
      shuffle: {type: boolean}
      output: *o
  - name: player.play_podcast
    description: Start a podcast.
    parameters:
      show: {type: string, required: true}
      speed: {type: number, minimum: 0.5, maximum: 3}
  - name: podcast.follow
    description: Subscribe to a podcast.
    parameters:
      show: {type: string, required: true}
  - name: playlist.add
    description: Save a track to a playlist.
    parameters: &pt
      playlist: *p
      track: {type: string, description: "Omit for the current one"}
  - name: playlist.remove
    description: Drop a track from a playlist.
    parameters: *pt
  - name: player.repeat
    description: Looping.
    parameters:
      mode: {enum: [track, all, "off"], required: true}
  - name: player.sleep
    description: Stop playing after a while.
    parameters:
      minutes: {type: integer, required: true}
  - name: track.identify
    description: Name what is playing.
    parameters: {}
  - name: track.rate
    description: Like or dislike the current track.
    parameters:
      liked: {type: boolean, required: true}
requests:
  plain: |
    Mets-moi du Angèle => player.play_music(artist="Angèle")
    Joue Foule sentimentale de Souchon => player.play_music(track="Foule sentimentale", artist="Souchon")
    J'écouterais bien l'album Racine carrée => player.play_music(album="Racine carrée")
    De la rumba congolaise sur l'ordi, s'il vous plaît => player.play_music(genre="rumba congolaise", output="ordi")
    Lance ma playlist Footing dans le désordre => player.play_playlist(playlist="Footing", shuffle=True)
    Fais-moi écouter le podcast Transfert => player.play_podcast(show="Transfert")
    Abonne-moi à Affaires sensibles => podcast.follow(show="Affaires sensibles")
    Range ce morceau dans Dimanche matin => playlist.add(playlist="Dimanche matin")
    Vire Macarena de Route des vacances => playlist.remove(playlist="Route des vacances", track="Macarena")
    Passe cette chanson en boucle => player.repeat(mode="track")
    Coupe-toi dans 25 minutes => player.sleep(minutes=25)
    C'est qui qui chante ? => track.identify()
    Mets Ne me quitte pas => player.play_music(track="Ne me quitte pas")
  bare: |
    balance de la zik => player.play_music()
    joue ce que tu veux => player.play_music()
    playlist Boulot => player.play_playlist(playlist="Boulot")
  long: |
    Une collègue m'en parle tous les midis et je ne veux plus rater un épisode, suis Les Pieds sur terre => podcast.follow(show="Les Pieds sur terre")
    La journée a été interminable et j'ai la tête comme une pastèque, mets quelque chose de calme => player.play_music(mood="calm")
    Ça réveille le petit à chaque fois, enlève ce titre de Berceuses => playlist.remove(playlist="Berceuses")
    Je l'ai déjà entendue dans une pub mais impossible de retrouver le nom, c'est quoi cette chanson ? => track.identify()
    On a six heures d'autoroute devant nous, envoie Route des vacances dans la voiture => player.play_playlist(playlist="Route des vacances", output="voiture")
  fragment: |
    zouk années 80 => player.play_music(genre="zouk", decade="1980")
    j'aime => track.rate(liked=True)
    répétition désactivée => player.repeat(mode="off")
    Barbara au casque => player.play_music(artist="Barbara", output="casque")
    podcast Floodcast => player.play_podcast(show="Floodcast")
  heard: |
    euh du rap des années quatre vingt dix => player.play_music(genre="rap", decade="1990")
    ajoute alors on danse à foot ing => playlist.add(playlist="Footing", track="alors on danse")
    mets tiken jah fakoly sur l'en ceinte du salon => player.play_music(artist="tiken jah fakoly", output="enceinte du salon")
    bon répète toute la liste => player.repeat(mode="all")
    des tubes des années septante quoi => player.play_music(decade="1970")
  implied: |
    quelle horreur ce morceau, pouce en bas => track.rate(liked=False)
    Johnny en concert => player.play_music(artist="Johnny", live=True)
    il me faut un son qui donne la pêche pour soulever de la fonte => player.play_music(mood="energetic")
    de la musique pour un dîner en amoureux => player.play_music(mood="romantic")
  numbers: |
    le podcast Code source en vitesse 1,25 => player.play_podcast(show="Code source", speed=1.25)
    arrête la musique dans trois quarts d'heure => player.sleep(minutes=45)
    écouter Passe le plaid deux fois plus vite => player.play_podcast(show="Passe le plaid", speed=2)
  several: |
    like-la et mets-la dans Boulot => track.rate(liked=True); playlist.add(playlist="Boulot")
    lance Berceuses et éteins-toi dans une demi-heure => player.play_playlist(playlist="Berceuses"); player.sleep(minutes=30)
    déplace Aline de Footing vers Dimanche matin => playlist.remove(playlist="Footing", track="Aline"); playlist.add(playlist="Dimanche matin", track="Aline")
    abonne-moi à Vlan et lance-le => podcast.follow(show="Vlan"); player.play_podcast(show="Vlan")
  correction: |
    pas de jazz, plutôt du raï => player.play_music(genre="raï")
  missing: |
    ajoute-la à une playlist => playlist.add(playlist=...) || celle du footing => playlist.add(playlist="Footing")
    mets un podcast => player.play_podcast(show=...)
  follow_up: |
    joue La Javanaise => player.play_music(track="La Javanaise") || la version de Gréco => player.play_music(track="La Javanaise", artist="Gréco")
    démarre Dimanche matin => player.play_playlist(playlist="Dimanche matin") || en aléatoire => player.play_playlist(playlist="Dimanche matin", shuffle=True)
  context: |
    encore des chansons d'elle @{artist: Clara Luciani} => player.play_music(artist="Clara Luciani")
  near_miss: |
    affiche les paroles => none
    désabonne-moi de Transfert => none
    prends deux places pour le concert de Zaz => none
    renomme la playlist Boulot => none
  off_topic: |
    il neige à Grenoble ? => none
  absent: |
    lance ma playlist Anniversaire => none
    envoie du Brel sur l'enceinte de la salle de bain => none
  negated: |
    ne l'ajoute pas à Footing => none
  mention: |
    mon père a vu Piaf à l'Olympia => none
  out_of_range: |
    le podcast Transfert en vitesse 6 => none
