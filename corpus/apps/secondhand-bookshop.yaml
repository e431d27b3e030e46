language: en
tools:
  - name: findCopies
    description: "Search our second-hand stock for a known book or writer."
    parameters:
      title: {type: string}
      author: {type: string}
      binding: {enum: [hardback, paperback]}
      signed: {type: boolean}
      maxPrice: {type: number}
  - name: suggestReads
    description: "Recommendations for a reader who has no particular book in mind."
    parameters:
      genre: {enum: [crime, fantasy, poetry, biography, travel, cookery, history, romance]}
      similarTo: {type: string, description: "A book they liked"}
      readerAge: {type: integer}
  - name: orderCopy
    description: "Buy a book."
    parameters:
      title: {type: string, required: true}
      copies: {type: integer, minimum: 1, maximum: 12}
      giftFor: {type: string, description: "Recipient's name, only for gifts"}
  - name: offerToSell
    description: "Get our offer for books the customer wants to part with."
    parameters:
      titles: {type: array, items: {type: string}}
      condition: {enum: [like new, good, worn]}
      payout: {enum: [cash, store credit]}
  - name: watchForTitle
    description: "Notify the customer when a book comes into stock."
    parameters:
      title: {type: string, required: true}
  - name: orderProgress
    description: "Dispatch status of a purchase."
    parameters:
      orderId: {type: string}
      placedOn: {type: string}
requests:
  plain: |
    Do you have Rebecca in hardback? => findCopies(title="Rebecca", binding="hardback")
    anything by Ursula Le Guin for under 6 => findCopies(author="Ursula Le Guin", maxPrice=6)
    What should I read if I loved Shantaram? => suggestReads(similarTo="Shantaram")
    I'll take Cold Comfort Farm. => orderCopy(title="Cold Comfort Farm")
    what would you give me for Infinite Jest => offerToSell(titles=["Infinite Jest"])
    Tell me when Stoner comes in => watchForTitle(title="Stoner")
    has order B-2291 been posted => orderProgress(orderId="B-2291")
    ideas for a 9 year old => suggestReads(readerAge=9)
    Buy Matilda as a present for Oona => orderCopy(title="Matilda", giftFor="Oona")
    I'd like to trade some books in for store credit => offerToSell(payout="store credit")
  bare: |
    I need something new to read. => suggestReads()
    Could you check your stock for a book for me? => findCopies()
    I've got books to sell => offerToSell()
    Have you sent my order yet? => orderProgress()
    recommend me a book => suggestReads()
    would you make an offer on my old novels => offerToSell()
    still waiting on my purchase, any news => orderProgress()
    Surprise me with a good read => suggestReads()
  long: |
    I lent mine to someone in 2009 and never saw it again. Have you a copy of Possession? => findCopies(title="Possession")
    My late wife adored her and I'm trying to complete the set. What do you have by Barbara Pym? => findCopies(author="Barbara Pym")
    I haven't finished a book since school and want to get back into it. Where should I start? => suggestReads()
    We've a long ferry crossing ahead of us, and I'd enjoy some fantasy if you can suggest any. => suggestReads(genre="fantasy")
    I've dithered long enough and someone else will nab it. Order Riddley Walker for me. => orderCopy(title="Riddley Walker")
    We're downsizing to a flat with hardly any shelves. Would you buy some of my collection? => offerToSell()
    I know it's out of print and I'm in no hurry. Just ping me if Lolly Willowes ever turns up. => watchForTitle(title="Lolly Willowes")
    Sorry to nag, but it's meant for a birthday. Where has order 7740 got to? => orderProgress(orderId="7740")
    Our reading circle picked it and I've been made quartermaster. We need 8 copies of Gilead. => orderCopy(title="Gilead", copies=8)
    I passed the exam and never want to see it again. I'd like to sell Gray's Anatomy for cash. => offerToSell(titles=["Gray's Anatomy"], payout="cash")
  fragment: |
    Murakami paperbacks => findCopies(author="Murakami", binding="paperback")
    poetry recommendations => suggestReads(genre="poetry")
    stock alert, Kindred => watchForTitle(title="Kindred")
  heard: |
    have you got um dracula in paper back => findCopies(title="dracula", binding="paperback")
    order too copies of emma => orderCopy(title="emma", copies=2)
    something like uh gone girl => suggestReads(similarTo="gone girl")
    i wanna sell moby dick its in good condition => offerToSell(titles=["moby dick"], condition="good")
  implied: |
    Suggest a nice whodunnit => suggestReads(genre="crime")
    any Terry Pratchett with his autograph in => findCopies(author="Terry Pratchett", signed=True)
    selling my Dune, it's dog-eared and the spine's cracked => offerToSell(titles=["Dune"], condition="worn")
    recommend something about a real person's life => suggestReads(genre="biography")
  numbers: |
    look for Persuasion, a fiver at most => findCopies(title="Persuasion", maxPrice=5)
  time: |
    what's happening with the order I placed last Monday => orderProgress(placedOn="last Monday")
  list: |
    Make me an offer on Atonement, Saturday and Solar => offerToSell(titles=["Atonement", "Saturday", "Solar"])
  several: |
    buy Heartburn and alert me when you get Sula => orderCopy(title="Heartburn"); watchForTitle(title="Sula")
    Search for Naipaul and also for Narayan => findCopies(author="Naipaul"); findCopies(author="Narayan")
    some travel suggestions and some cookery ones => suggestReads(genre="travel"); suggestReads(genre="cookery")
  correction: |
    find Ulysses in paperback, no, hardback => findCopies(title="Ulysses", binding="hardback")
  missing: |
    I want to buy a book as a gift for Tariq => orderCopy(title=..., giftFor="Tariq") || Siddhartha => orderCopy(title="Siddhartha", giftFor="Tariq")
    set up a back in stock alert => watchForTitle(title=...)
  follow_up: |
    is Wild Swans in => findCopies(title="Wild Swans") || lovely, I'll buy it => orderCopy(title="Wild Swans")
  context: |
    what else would I like if I liked this @{book: Small Gods} => suggestReads(similarTo="Small Gods")
  near_miss: |
    Can you rebind my grandmother's Bible? => none
    I'd like to sell my old DVDs and a games console => none
    Would you publish my novel? => none
    cancel order B-2291 => none
    read me the first chapter of Rebecca => none
  off_topic: |
    how do I descale an iron => none
  absent: |
    do you have Emma in a spiral binding => none
  negated: |
    don't order Gilead, I found mine => none
  mention: |
    I sold all my textbooks the day I graduated => none
  out_of_range: |
    order 40 copies of Animal Farm => none
