language: en
tools:
  - name: switch_course
    description: Change which language is being studied.
    parameters:
      language: {required: true, enum: [Arabic, Amharic, Basque, Bengali, Bulgarian, Cantonese, Catalan, Croatian, Czech, Danish, Dutch, Estonian, Finnish, French, German, Greek, Hawaiian, Hebrew, Hindi, Hungarian, Indonesian, Irish, Italian, Japanese, Korean, Latin, Mandarin, Maori, Norwegian, Persian, Polish, Portuguese, Romanian, Russian, Spanish, Swahili, Swedish, Tagalog, Tamil, Thai, Turkish, Ukrainian, Urdu, Vietnamese, Welsh, Yoruba, Zulu], x-aliases: {Persian: [Farsi], Tagalog: [Filipino]}}
  - name: start_lesson
    description: Teach new material.
    parameters:
      topic: {type: string}
      level: {enum: [beginner, intermediate, advanced]}
  - name: review_cards
    description: Test the learner on saved flashcards.
    parameters:
      deck: {type: string}
      cards: {type: integer, minimum: 5, maximum: 100}
      mistakes_only: {type: boolean}
  - name: add_card
    description: Save a word as a flashcard.
    parameters:
      word: {type: string, required: true}
      meaning: {type: string}
      deck: {type: string}
  - name: how_to_say
    description: Give an English phrase in the course language.
    parameters:
      phrase: {type: string, required: true}
  - name: conjugate
    description: Recite the forms of a verb.
    parameters:
      verb: {type: string, required: true}
      tense: {enum: [present, past, future, conditional, subjunctive]}
  - name: role_play
    description: Practise a spoken conversation.
    parameters:
      scene: {type: string}
  - name: say_again
    description: Repeat the last sentence.
    parameters:
      slowly: {type: boolean}
  - name: my_progress
    description: Points and words learned.
    parameters:
      period: {type: string}
requests:
  plain: |
    i want to do korean now => switch_course(language="Korean")
    teach me about colours => start_lesson(topic="colours")
    test me on my animals deck => review_cards(deck="animals")
    save the word ventana => add_card(word="ventana")
    how do i say the bill please => how_to_say(phrase="the bill please")
    run through the forms of avoir => conjugate(verb="avoir")
    Let's act out a job interview. => role_play(scene="job interview")
    New card: Schmetterling, meaning butterfly => add_card(word="Schmetterling", meaning="butterfly")
    What's essere in the conditional? => conjugate(verb="essere", tense="conditional")
    an advanced lesson on idioms => start_lesson(topic="idioms", level="advanced")
    Swap me over to Farsi => switch_course(language="Persian")
  bare: |
    polly next lesson => start_lesson()
    flashcard time => review_cards()
    Can we just have a chat for practice? => role_play()
    how am i getting on => my_progress()
    once more => say_again()
  long: |
    my girlfriend's family are from ibadan and i'd love to surprise them so change my course to yoruba => switch_course(language="Yoruba")
    i froze up completely last time so can we practise a conversation at the pharmacy => role_play(scene="pharmacy")
    I keep running into sobremesa in my novel. Put it in my Reading deck. => add_card(word="sobremesa", deck="Reading")
    We're eating out tomorrow and I need to be safe: how do I say I am allergic to nuts? => how_to_say(phrase="I am allergic to nuts")
    sorry a lorry went past and i didn't hear a thing repeat that => say_again()
  fragment: |
    tener future => conjugate(verb="tener", tense="future")
    welsh course => switch_course(language="Welsh")
    Word for umbrella? => how_to_say(phrase="umbrella")
  heard: |
    polly switch to tie => switch_course(language="Thai")
    um change language to finish => switch_course(language="Finnish")
    give lesson for uh telling the time => start_lesson(topic="telling the time")
    how it is said good night => how_to_say(phrase="good night")
    role play er ordering coffee => role_play(scene="ordering coffee")
  implied: |
    whoa that was way too fast => say_again(slowly=True)
    drill the ones i keep getting wrong => review_cards(mistakes_only=True)
    Give me a lesson for someone who knows nothing at all. => start_lesson(level="beginner")
  numbers: |
    twenty five cards from kitchen words => review_cards(deck="kitchen words", cards=25)
    Quiz me on a dozen flashcards. => review_cards(cards=12)
  time: |
    how many words did i learn last week => my_progress(period="last week")
    My points for October => my_progress(period="October")
  several: |
    go to italian and start a lesson => switch_course(language="Italian"); start_lesson()
    gehen in the present and the past => conjugate(verb="gehen", tense="present"); conjugate(verb="gehen", tense="past")
    Make cards for kuu and aurinko. => add_card(word="kuu"); add_card(word="aurinko")
    how do you say left and how do you say right => how_to_say(phrase="left"); how_to_say(phrase="right")
    Show my progress, then review Verbs => my_progress(); review_cards(deck="Verbs")
  correction: |
    switch to swedish no norwegian => switch_course(language="Norwegian")
  missing: |
    i fancy a different language => switch_course(language=...) || greek => switch_course(language="Greek")
    Conjugate a verb in the subjunctive. => conjugate(tense="subjunctive", verb=...)
    add a card to travel => add_card(deck="travel", word=...)
  follow_up: |
    conjugate falar => conjugate(verb="falar") || now in the past => conjugate(verb="falar", tense="past")
    What's the phrase for see you soon? => how_to_say(phrase="see you soon") || again, slower => say_again(slowly=True)
  context: |
    make this word a flashcard @{highlighted: gezellig} => add_card(word="gezellig")
  near_miss: |
    delete my food deck => none
    find me a human tutor in town => none
    Book my B2 exam. => none
    reset all my progress => none
  off_topic: |
    polly turn the fan on => none
  absent: |
    switch my course to icelandic => none
    I'd like to study Slovak instead. => none
  negated: |
    don't quiz me right now => none
  mention: |
    i did five years of french at school => none
  out_of_range: |
    review five hundred cards => none
