language: en
tools:
  - name: Photos.Search
    description: Finds pictures and videos in the library. Every filter is optional.
    parameters:
      people: {type: array, items: {type: string}, description: "Who is in them"}
      subject: {type: string, description: "Thing or animal shown"}
      place: {type: string}
      taken: {type: string, description: "When, as said"}
      since: {type: string, description: "Start of a range"}
      until: {type: string, description: "End of a range"}
      album: {type: string}
      media: {enum: [video, screenshot, selfie, panorama], description: "Omit for ordinary photos"}
      favourites: {type: boolean}
      sharedBy: {type: string}
      order: {enum: [newest, oldest]}
      limit: {type: integer, minimum: 1, maximum: 100}
  - name: Photos.Trash
    description: Deletes the open picture.
    parameters: {}
  - name: Photos.Restore
    description: Brings back the last deleted picture.
    parameters: {}
  - name: Photos.Rotate
    description: Turns the open picture clockwise.
    parameters:
      degrees: {enum: ["90", "180", "270"], default: "90"}
  - name: Photos.Filter
    description: Applies a look to the open picture.
    parameters:
      look: {enum: [mono, sepia, vivid, warm, cool], required: true}
      strength: {type: integer, minimum: 0, maximum: 100}
  - name: Photos.Tag
    description: Names a face in the open picture.
    parameters:
      person: {type: string, required: true}
  - name: Albums.Create
    description: Makes an empty album.
    parameters:
      name: {type: string}
  - name: Albums.Add
    description: Files the open picture in an album.
    parameters:
      album: {type: string, required: true}
  - name: Albums.Slideshow
    description: Plays pictures one after another.
    parameters:
      album: {type: string}
      secondsEach: {type: integer, minimum: 2, maximum: 60}
  - name: Prints.Order
    description: Orders paper copies of the open picture.
    parameters:
      copies: {type: integer, minimum: 1, maximum: 50}
      size: {enum: [4x6, 5x7, 8x10]}
      finish: {enum: [glossy, matte]}
requests:
  plain: |
    show me pictures from marrakesh => Photos.Search(place="marrakesh")
    have i any videos of fireworks => Photos.Search(subject="fireworks", media="video")
    get rid of this one => Photos.Trash()
    make it sepia => Photos.Filter(look="sepia")
    that's auntie folake tag her => Photos.Tag(person="auntie folake")
    new album named first steps => Albums.Create(name="first steps")
    This belongs in Allotment. => Albums.Add(album="Allotment")
    Run the Wedding album as a slideshow => Albums.Slideshow(album="Wedding")
    the photos gustavo shared with me => Photos.Search(sharedBy="gustavo")
    I'd like this printed in matte. => Prints.Order(finish="matte")
    My favourites in the Iceland album, oldest first => Photos.Search(album="Iceland", favourites=True, order="oldest")
  bare: |
    pixa start a slideshow => Albums.Slideshow()
    turn this round => Photos.Rotate()
    Get this one printed. => Prints.Order()
    make me an album => Albums.Create()
  long: |
    oh no i didn't mean to delete that bring it back => Photos.Restore()
    the insurers want proof we owned it so dig out any photos of the piano => Photos.Search(subject="piano")
    Everyone's blinking and my thumb is over the lens. Delete it. => Photos.Trash()
    Gran has an empty frame on her mantelpiece, so order this as a 5x7. => Prints.Order(size="5x7")
    i'm collecting ideas for the builder pop this in the kitchen album => Albums.Add(album="kitchen")
  fragment: |
    selfies in rome => Photos.Search(place="rome", media="selfie")
    undelete => Photos.Restore()
    Vivid filter => Photos.Filter(look="vivid")
  heard: |
    pixa find my screen shots => Photos.Search(media="screenshot")
    um print it mat eight by ten => Prints.Order(size="8x10", finish="matte")
    this face is uh radoslav => Photos.Tag(person="radoslav")
    show to me photo with horses please => Photos.Search(subject="horses")
    put it in in recipes album => Albums.Add(album="recipes")
  implied: |
    it's upside down => Photos.Rotate(degrees="180")
    take all the colour out => Photos.Filter(look="mono")
    Give it that old brown Victorian look. => Photos.Filter(look="sepia")
  numbers: |
    two dozen glossy copies => Prints.Order(copies=24, finish="glossy")
    warm filter at half strength => Photos.Filter(look="warm", strength=50)
    My 5 newest panoramas => Photos.Search(media="panorama", order="newest", limit=5)
  time: |
    photos from last halloween => Photos.Search(taken="last halloween")
    everything between march and july => Photos.Search(since="march", until="july")
    Pictures taken in Busan since 2019 => Photos.Search(place="Busan", since="2019")
  list: |
    ones with both ilse and kwabena => Photos.Search(people=["ilse", "kwabena"])
    Find Dad, Rui and Teresa at the lake. => Photos.Search(people=["Dad", "Rui", "Teresa"], place="lake")
  several: |
    create an album pets and add this to it => Albums.Create(name="pets"); Albums.Add(album="pets")
    tag sami and leena => Photos.Tag(person="sami"); Photos.Tag(person="leena")
    Rotate it 270 and apply the cool look. => Photos.Rotate(degrees="270"); Photos.Filter(look="cool")
    restore that photo and print three => Photos.Restore(); Prints.Order(copies=3)
  correction: |
    pictures of cats no i mean ducks => Photos.Search(subject="ducks")
  missing: |
    stick a filter on it => Photos.Filter(look=...) || warm => Photos.Filter(look="warm")
    Add this to an album. => Albums.Add(album=...)
  follow_up: |
    my photos of hanoi => Photos.Search(place="hanoi") || only videos => Photos.Search(place="hanoi", media="video")
    slideshow of graduation => Albums.Slideshow(album="graduation") || ten seconds a picture => Albums.Slideshow(album="graduation", secondsEach=10)
  context: |
    more pictures from this place @{photo_location: Lake Titicaca} => Photos.Search(place="Lake Titicaca")
  near_miss: |
    crop out the man on the left => none
    take a new picture of me now => none
    Make this my wallpaper. => none
    where have my prints got to in the post => none
  off_topic: |
    pixa ring the bank => none
  absent: |
    use the fisheye filter => none
    Print it at 20x30. => none
  negated: |
    don't delete that one => none
  mention: |
    mum kept all her photos in a shoebox => none
  out_of_range: |
    order three hundred prints of it => none
