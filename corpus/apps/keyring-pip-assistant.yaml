language: en
closing: true
tools:
  - {name: torch_on, description: Light the torch., parameters: {}}
  - {name: torch_off, description: Put the torch out., parameters: {}}
  - {name: battery_left, description: Say how much charge remains., parameters: {}}
  - {name: ring_phone, description: Make the lost phone ring., parameters: {}}
  - {name: tell_joke, description: Tell a joke., parameters: {topic: &s {type: string}}}
  - {name: weather, description: The forecast., parameters: {place: *s, day: *s}}
  - {name: headlines, description: Read the news., parameters: {topic: *s, source: *s}}
  - {name: play_music, description: Play music., parameters: {artist: *s, title: *s, genre: *s}}
  - {name: read_texts, description: Read out text messages., parameters: {sender: *s, unread_only: {type: boolean}}}
requests:
  heard: |
    pip torch please => torch_on()
    ok pip kill the flashlight => torch_off()
    hey pip um how much juice you got => battery_left()
    pip buzz my mobile => ring_phone()
    uh pip joke => tell_joke()
    gimme a gag about er penguins pip => tell_joke(topic="penguins")
    pip weather um thanks => weather()
    forecast like for dundee => weather(place="dundee")
    so yeah saturday forecast pip => weather(day="saturday")
    pip pip the news => headlines()
    erm latest from sky news => headlines(source="sky news")
    hey any news on uh rail fares => headlines(topic="rail fares")
    play something pip => play_music()
    ok some um motown => play_music(genre="motown")
    put on yellow by coldplay cheers => play_music(title="yellow", artist="coldplay")
    right pip bit of kate bush => play_music(artist="kate bush")
    texts pip go on => read_texts()
    what did er farida text me => read_texts(sender="farida")
    hiya pip music time => play_music()
    mm battery status mate => battery_left()
  implied: |
    cant see the keyhole its pitch black => torch_on()
    found it dont need the beam now => torch_off()
    are you about to go flat pip => battery_left()
    no idea where i put my phone => ring_phone()
    i could use a laugh pip => tell_joke()
    brolly or no brolly tomorrow => weather(day="tomorrow")
    will i freeze in aviemore => weather(place="aviemore")
    pip whats the world been up to => headlines()
    i miss hearing bowie => play_music(artist="bowie")
    any texts i havent seen yet => read_texts(unread_only=True)
    has owen messaged at all => read_texts(sender="owen")
  several: |
    pip torch off then my texts => torch_off(); read_texts()
  near_miss: |
    pip bluetooth on => none
    how much data have i got left pip => none
    no idea where i parked => none
    pip read my horoscope => none
    um play hangman => none
    text farida im outside => none
    hey pip traffic for dundee => none
    ok pip kettle off => none
    gimme a recipe for er leeks => none
    pip ring the dentist => none
  off_topic: |
    um pip er => none
    hey pip oh never mind => none
  mention: |
    owen told a great joke yesterday => none
