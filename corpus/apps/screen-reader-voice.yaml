language: en
tools:
  - name: ReadScreen
    description: Speaks the contents of the page.
    parameters:
      From: {enum: [top, cursor]}
  - name: StopSpeech
    description: Interrupts speaking.
    parameters: {}
  - name: JumpTo
    description: Moves focus to the next or previous element of a type.
    parameters:
      Element: {enum: [heading, link, button, field, table, image], required: true}
      Backwards: {type: boolean, default: false, description: "Set only to go back."}
  - name: Tap
    description: Activates the control with this label.
    parameters:
      Label: {type: string, required: true}
      Hold: {type: boolean, description: "Long press."}
  - name: TypeText
    description: Enters dictated text.
    parameters:
      Text: {type: string, required: true}
      Field: {type: string}
  - name: FindOnPage
    description: Locates words on the page.
    parameters:
      Words: {type: string, required: true}
  - name: Scroll
    description: Moves the view.
    parameters:
      Direction: {enum: [up, down, left, right], required: true}
      Pages: {type: number}
  - name: SetSpeechRate
    description: Sets an exact speaking speed.
    parameters:
      WordsPerMinute: {type: integer, minimum: 80, maximum: 600, required: true}
  - name: SpeakFaster
    description: Speeds the voice up one step.
    parameters: {}
  - name: SpeakSlower
    description: Slows the voice one step.
    parameters: {}
  - name: DescribeImage
    description: Explains the focused picture.
    parameters:
      Detail: {enum: [brief, full]}
  - name: DisplayAid
    description: Switches a visual aid.
    parameters:
      Aid: {enum: [magnifier, high contrast, inverted colours, bold text], required: true}
      Active: {type: boolean, required: true}
requests:
  plain: |
    read it all from the top => ReadScreen(From="top")
    be quiet a second => StopSpeech()
    go to the next heading => JumpTo(Element="heading")
    press add to basket => Tap(Label="add to basket")
    type see you on saturday => TypeText(Text="see you on saturday")
    does it say refund anywhere on here => FindOnPage(Words="refund")
    Put Okafor in the surname box. => TypeText(Text="Okafor", Field="surname")
    Back to the previous link => JumpTo(Element="link", Backwards=True)
    i need the magnifier => DisplayAid(Aid="magnifier", Active=True)
    Describe this photo in full. => DescribeImage(Detail="full")
    long press on archive => Tap(Label="archive", Hold=True)
    Talk a bit quicker. => SpeakFaster()
    hit the no thanks button => Tap(Label="no thanks")
  bare: |
    vox what's on the screen => ReadScreen()
    what's in the picture => DescribeImage()
    Read this page to me. => ReadScreen()
    move the page down => Scroll(Direction="down")
  long: |
    this cookie thing keeps getting in my way just click reject all => Tap(Label="reject all")
    my daughter's borrowing the phone and she finds it odd so turn off inverted colours => DisplayAid(Aid="inverted colours", Active=False)
    These terms go on for ever and I only care about one part. Find cancellation fee. => FindOnPage(Words="cancellation fee")
    My nephew sent a snap from his trip; I don't need every detail, just briefly what it shows. => DescribeImage(Detail="brief")
    i've heard the first half already so read on from where the cursor is => ReadScreen(From="cursor")
  fragment: |
    next table => JumpTo(Element="table")
    shush => StopSpeech()
    Bold text on => DisplayAid(Aid="bold text", Active=True)
    slower please => SpeakSlower()
  heard: |
    vox scroll write => Scroll(Direction="right")
    um tap on sign in => Tap(Label="sign in")
    hi contrast on please => DisplayAid(Aid="high contrast", Active=True)
    write in the search field uh garden chairs => TypeText(Text="garden chairs", Field="search")
    go next but ton => JumpTo(Element="button")
  implied: |
    you're gabbling i can't keep up => SpeakSlower()
    this voice is dragging => SpeakFaster()
    I don't need everything zoomed in any more. => DisplayAid(Aid="magnifier", Active=False)
  numbers: |
    speak at two hundred and twenty words a minute => SetSpeechRate(WordsPerMinute=220)
    up half a page => Scroll(Direction="up", Pages=0.5)
    Speech rate 340 wpm => SetSpeechRate(WordsPerMinute=340)
    down a couple of pages => Scroll(Direction="down", Pages=2)
  several: |
    type thank you and press send => TypeText(Text="thank you"); Tap(Label="send")
    next image and describe it => JumpTo(Element="image"); DescribeImage()
    Enter Malmö for city and Sweden for country. => TypeText(Text="Malmö", Field="city"); TypeText(Text="Sweden", Field="country")
    magnifier and bold text both off => DisplayAid(Aid="magnifier", Active=False); DisplayAid(Aid="bold text", Active=False)
    Stop talking and look for opening hours => StopSpeech(); FindOnPage(Words="opening hours")
  correction: |
    tap delete no no tap cancel => Tap(Label="cancel")
    Scroll up, I mean down. => Scroll(Direction="down")
  missing: |
    fill in the postcode field => TypeText(Field="postcode", Text=...) || 2611 => TypeText(Text="2611", Field="postcode")
    search this page => FindOnPage(Words=...)
    Set an exact speaking speed. => SetSpeechRate(WordsPerMinute=...)
  follow_up: |
    jump to the next field => JumpTo(Element="field") || no the one before => JumpTo(Element="field", Backwards=True)
    invert the colours => DisplayAid(Aid="inverted colours", Active=True) || ugh switch it back => DisplayAid(Aid="inverted colours", Active=False)
  context: |
    press this one @{focused_control: Continue} => Tap(Label="Continue")
  near_miss: |
    change to a woman's voice => none
    pair my braille display => none
    Translate this page into Polish. => none
    what speed are you talking at => none
  off_topic: |
    vox how cold is it in oslo => none
  absent: |
    jump to the next checkbox => none
    Turn on the greyscale aid. => none
  negated: |
    don't press submit yet => none
  mention: |
    my old reader sounded like a robot => none
  out_of_range: |
    talk at a thousand words per minute => none
