floors: {Erdgeschoss: 0, Dachgeschoss: 1}
rooms:
  Küche @Erdgeschoss: |
    light Küchenlicht
    switch Kaffeemaschine
    media_player.speaker Küchenradio: playing
    cover.shutter Rollladen Küche
  Wohnzimmer @Erdgeschoss: |
    light Deckenlampe
    light Leselampe: color
    media_player.tv Fernseher: playing
    cover.shutter Rollladen Wohnzimmer
    climate Heizung Wohnzimmer: 20.5
    vacuum Saugroboter: rooms
  Flur @Erdgeschoss: |
    light Flurlicht
    lock Wohnungstür
  Schlafzimmer @Dachgeschoss: |
    light Deckenlampe
    light Nachttischlampe
    fan Ventilator
    cover.window Dachfenster
    climate Heizung Schlafzimmer: 16
  Badezimmer @Dachgeschoss: |
    light Spiegelleuchte
    sensor.humidity Luftfeuchtigkeit Bad: 71, %
  Hof: |
    cover.garage Garagentor: plain
  nowhere: |
    todo Einkaufsliste: Butter
    weather Wetter
    scene Feierabend
tasks:
  de: |
    Schalte das Küchenlicht ein => Küchenlicht=on
    Mach das Licht in der Küche aus => Küchenlicht=off
    Licht im Flur an => Flurlicht=on
    Schalte das Wohnzimmerlicht an => Wohnzimmer/Deckenlampe, Leselampe=on
    Mach die Deckenlampe im Schlafzimmer an => Schlafzimmer/Deckenlampe=on
    Schalte die Deckenlampe aus @Wohnzimmer => Wohnzimmer/Deckenlampe=off
    Schalte die Deckenlampe ein ?? im Schlafzimmer => Schlafzimmer/Deckenlampe=on
    Mach das Licht an @Badezimmer => Spiegelleuchte=on
    Schalte das Licht im Bad aus => Spiegelleuchte=off
    Alle Lichter im Dachgeschoss aus => Schlafzimmer/Deckenlampe, Nachttischlampe, Spiegelleuchte=off
    Mach das Licht im Keller an => nothing
    Stell die Leselampe auf 40 Prozent => Leselampe=40
    Mach die Leselampe rot => Leselampe=red
    Mach die Nachttischlampe dunkler => Nachttischlampe=down
    Schalte bitte die Kaffeemaschine ein => Kaffeemaschine=on
    Ventilator aus => Ventilator=off
    Stell den Ventilator auf 60 Prozent => Ventilator=60
    Öffne den Rollladen in der Küche => Rollladen Küche=open
    Schließe alle Rollläden => Rollladen Küche, Rollladen Wohnzimmer=closed
    Fahr den Rollladen im Wohnzimmer auf 50 Prozent => Rollladen Wohnzimmer=50
    Mach das Dachfenster zu => Dachfenster=closed
    Öffne das Garagentor ?? ja => Garagentor=open
    Schließ die Wohnungstür ab => Wohnungstür=locked
    Entriegle die Wohnungstür ?? ja bitte => Wohnungstür=unlocked
    Stell die Heizung im Schlafzimmer auf 19 Grad => Heizung Schlafzimmer=19
    Heizung auf 22 Grad @Wohnzimmer => Heizung Wohnzimmer=22
    Wie warm ist es im Wohnzimmer? => says=20.5
    Wie hoch ist die Luftfeuchtigkeit im Bad? => says=71
    Pausiere den Fernseher => Fernseher=paused
    Mach das Küchenradio lauter => Küchenradio=up
    Lautstärke auf 20 @Küche => Küchenradio=20
    Nächster Titel @Küche => Küchenradio=next
    Starte den Staubsauger => Saugroboter=cleaning
    Sauge das Wohnzimmer => Saugroboter=Wohnzimmer
    Schick den Saugroboter zur Ladestation => Saugroboter=docked
    Schreib Hefe auf die Einkaufsliste => Einkaufsliste=Hefe
    Stell einen Timer auf eine halbe Stunde @Küche => timers=30 min
    [Eier 6] Brich den Timer ab @Küche => timers=!Eier
    Wie ist das Wetter? => says=Regen
    Wie spät ist es? => says=Uhr
    Aktiviere die Szene Feierabend => Feierabend=run
    [on] Schalte die Kaffeemaschine nicht aus => nothing
    Gestern war das Flurlicht die ganze Nacht an => nothing
