language: en
closing: true
tools:
  - {name: lights.on, description: Switch lights on., parameters: {room: &r {type: string, description: Which room}}}
  - {name: lights.off, description: Switch lights off., parameters: {room: *r}}
  - {name: lights.dim, description: Make lights dimmer., parameters: {room: *r, by_percent: &p {type: integer, description: Size of the change}}}
  - {name: lights.brighten, description: Make lights brighter., parameters: {room: *r, by_percent: *p}}
  - {name: lights.colour, description: Change the light colour., parameters: {room: *r, colour: {type: string}}}
  - {name: podcast.play, description: Play a podcast., parameters: {show: &s {type: string, description: Name of the show}, topic: {type: string, description: What it is about}, episode: {enum: [newest, oldest]}}}
  - {name: podcast.follow, description: Subscribe to a show., parameters: {show: *s}}
  - {name: podcast.unfollow, description: Unsubscribe from a show., parameters: {show: *s}}
  - {name: audiobook.play, description: Play an audiobook., parameters: {title: {type: string}, author: {type: string, description: Who wrote it}, chapter: {type: integer, description: Chapter number}}}
  - {name: sound.mute, description: Mute the speaker., parameters: {}}
  - {name: sound.unmute, description: Restore the sound., parameters: {}}
requests:
  heard: |
    light up the landing => lights.on(room="landing")
    box room lights out => lights.off(room="box room")
    ease the snug lights down => lights.dim(room="snug")
    dimmer by fifteen percent => lights.dim(by_percent=15)
    study lights up thirty percent => lights.brighten(room="study", by_percent=30)
    go amber => lights.colour(colour="amber")
    pale green light in the nursery => lights.colour(room="nursery", colour="pale green")
    different colour for the attic lights => lights.colour(room="attic")
    put on the slow orchard podcast => podcast.play(show="slow orchard")
    a podcast on shipwrecks => podcast.play(topic="shipwrecks")
    podcast lights out london please => podcast.play(show="lights out london")
    subscribe me to kitchen physics => podcast.follow(show="kitchen physics")
    unsub from money moans => podcast.unfollow(show="money moans")
    read me the moonstone => audiobook.play(title="the moonstone")
    any trollope audiobook will do => audiobook.play(author="trollope")
    jane eyre from chapter twelve => audiobook.play(title="jane eyre", chapter=12)
    read wilkie collins armadale => audiobook.play(title="armadale", author="wilkie collins")
    chapter four of my book => audiobook.play(chapter=4)
    mute a sec => sound.mute()
    sound back please => sound.unmute()
  bare: |
    lamps on love => lights.on()
    douse the lights => lights.off()
    touch brighter => lights.brighten()
    swap the light colour => lights.colour()
    podcast me => podcast.play()
    follow this show => podcast.follow()
    unfollow this one => podcast.unfollow()
    audiobook time => audiobook.play()
  implied: |
    these lamps are too glaring => lights.dim()
    lights are too faint to read by => lights.brighten()
    freshest episode of night ferry => podcast.play(show="night ferry", episode="newest")
    very first episode of bad maps => podcast.play(show="bad maps", episode="oldest")
    take tiny histories out of my subscriptions => podcast.unfollow(show="tiny histories")
    left the cellar light burning sort it => lights.off(room="cellar")
    you can come off mute now => sound.unmute()
  several: |
    lights off in porch hall and pantry => lights.off(room="porch"); lights.off(room="hall"); lights.off(room="pantry")
    unmute dim the lamps and read dracula => sound.unmute(); lights.dim(); audiobook.play(title="dracula")
    follow owl hours and unfollow desk lunch => podcast.follow(show="owl hours"); podcast.unfollow(show="desk lunch")
    of den loft and study light all but the loft => lights.on(room="den"); lights.on(room="study")
    snug red hall blue attic pink porch white => lights.colour(room="snug", colour="red"); lights.colour(room="hall", colour="blue"); lights.colour(room="attic", colour="pink"); lights.colour(room="porch", colour="white")
  correction: |
    lights off no just dimmer => lights.dim()
    make it violet actually peach => lights.colour(colour="peach")
    not a podcast an audiobook => audiobook.play()
    dont follow moss talk only play it => podcast.play(show="moss talk")
  follow_up: |
    conservatory lights on => lights.on(room="conservatory") || bit brighter => lights.brighten(room="conservatory")
  near_miss: |
    light the log burner => none
    box room fan off => none
    ease the blinds down => none
    subscribe me to a veg box => none
    read me my texts => none
    when did trollope die => none
    order a spare bulb => none
  off_topic: |
    cosy in here isnt it => none
    whats your star sign => none
    hmm where was i => none
  negated: |
    dont dim anything => none
    never unfollow night ferry => none
    please dont mute => none
  mention: |
    my sister has her own podcast => none
    we did jane eyre at school => none
