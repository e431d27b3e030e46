language: en
closing: true
tools:
  - name: PublishPost
    description: Posts a status on a social network.
    parameters:
      text: {type: string}
      network: {enum: &n [Chirp, Facebook, Instagram, Mastodon, LinkedIn], x-aliases: {Instagram: [insta]}}
      audience: {enum: [public, friends]}
  - name: ReadFeed
    description: Reads out recent posts by others.
    parameters:
      network: {enum: *n}
      author: {type: string}
  - name: Trending
    description: What people are talking about most.
    parameters:
      region: {type: string}
  - name: ComplainToCompany
    description: Sends a public complaint to a company's account.
    parameters:
      company: {type: string}
      problem: {type: string}
  - name: DirectMessage
    description: Sends a private message.
    parameters:
      person: {type: string, required: true}
      text: {type: string}
  - name: Follow
    description: Subscribes to an account.
    parameters:
      account: {type: string, required: true}
  - name: Unfollow
    description: Stops following an account.
    parameters:
      account: {type: string, required: true}
  - name: MyNotifications
    description: Reactions that the user has received.
    parameters:
      kind: {enum: [likes, comments, mentions, new followers]}
  - name: LocalEvents
    description: Finds things going on in town.
    parameters:
      kind: {type: string}
      town: {type: string}
      when: {type: string}
  - name: VideoCall
    description: Starts a video chat with one or more people.
    parameters:
      people: {type: array, items: {type: string}, required: true}
requests:
  plain: |
    suvi tell brightgas i'm unhappy about the double billing => ComplainToCompany(company="brightgas", problem="double billing")
    has ngozi put anything up on instagram => ReadFeed(network="Instagram", author="ngozi")
    anything on round here tonight => LocalEvents(when="tonight")
    post finally passed my driving test => PublishPost(text="finally passed my driving test")
    what's thandiwe been posting => ReadFeed(author="thandiwe")
    what's everyone on about in brazil => Trending(region="brazil")
    have a go at skyhop airlines about my lost suitcase => ComplainToCompany(company="skyhop airlines", problem="lost suitcase")
    dm carlos are you coming tonight => DirectMessage(person="carlos", text="are you coming tonight")
    start following nasa => Follow(account="nasa")
    Put "Open to new roles" on LinkedIn. => PublishPost(text="Open to new roles", network="LinkedIn")
    Has anyone commented on my stuff? => MyNotifications(kind="comments")
    any street markets in leipzig => LocalEvents(kind="street markets", town="leipzig")
    Unfollow Crypto Kev => Unfollow(account="Crypto Kev")
    get nani on video => VideoCall(people=["nani"])
  bare: |
    suvi read my feed => ReadFeed()
    i want to update my status => PublishPost()
    what's trending => Trending()
    Got any notifications? => MyNotifications()
  long: |
    third time this month i've had it complain to fibrenet about the dropped connection => ComplainToCompany(company="fibrenet", problem="dropped connection")
    my cousins are staying and they're bored what's happening in adelaide this weekend => LocalEvents(town="adelaide", when="this weekend")
    I met a brilliant potter at the fair, Aiko Ceramics, and I'd love to follow her. => Follow(account="Aiko Ceramics")
    I haven't looked at Mastodon in days. Catch me up while I iron. => ReadFeed(network="Mastodon")
    i don't want the whole world seeing so friends only post we're engaged => PublishPost(text="we're engaged", audience="friends")
  fragment: |
    my mentions => MyNotifications(kind="mentions")
    insta feed => ReadFeed(network="Instagram")
    Gigs tomorrow => LocalEvents(kind="Gigs", when="tomorrow")
  heard: |
    suvi put on face book happy diwali everyone => PublishPost(text="happy diwali everyone", network="Facebook")
    um private message to olek => DirectMessage(person="olek")
    what's new on linked in => ReadFeed(network="LinkedIn")
    i want make complaint to parcelgo please => ComplainToCompany(company="parcelgo")
    un follow uh daily horoscope => Unfollow(account="daily horoscope")
  implied: |
    i'm sick of seeing gym bro gary in my feed => Unfollow(account="gym bro gary")
    did anybody heart my photo => MyNotifications(kind="likes")
    Post for anyone to see: stall 14 is open => PublishPost(text="stall 14 is open", audience="public")
  time: |
    is there any comedy on the twenty third of june => LocalEvents(kind="comedy", when="the twenty third of june")
    Events in Cork next Friday? => LocalEvents(town="Cork", when="next Friday")
  list: |
    video chat with femi rosa and dad => VideoCall(people=["femi", "rosa", "dad"])
    Set up a video call, me, Anh and Bartek. => VideoCall(people=["Anh", "Bartek"])
  several: |
    post back in town on chirp and facebook => PublishPost(text="back in town", network="Chirp"); PublishPost(text="back in town", network="Facebook")
    follow tate modern and unfollow meme depot => Follow(account="tate modern"); Unfollow(account="meme depot")
    Check my likes and new followers. => MyNotifications(kind="likes"); MyNotifications(kind="new followers")
    trends in kenya then in ghana => Trending(region="kenya"); Trending(region="ghana")
    Follow Yara and DM her great talk today => Follow(account="Yara"); DirectMessage(person="Yara", text="great talk today")
  correction: |
    post good morning on facebook no on mastodon => PublishPost(text="good morning", network="Mastodon")
  missing: |
    send a dm saying call me => DirectMessage(text="call me", person=...) || to shirin => DirectMessage(person="shirin", text="call me")
    Start a video chat. => VideoCall(people=...)
  follow_up: |
    read me posts by hamid => ReadFeed(author="hamid") || message him congrats => DirectMessage(person="hamid", text="congrats")
    quiz nights in bristol => LocalEvents(kind="quiz nights", town="bristol") || and in bath => LocalEvents(kind="quiz nights", town="bath")
  context: |
    follow whoever wrote this @{post_author: Birds of Oman} => Follow(account="Birds of Oman")
  near_miss: |
    take down my last post => none
    change my profile picture => none
    Reset my Facebook password. => none
    how much to post a parcel to canada => none
  off_topic: |
    timer for eight minutes suvi => none
  absent: |
    post hello all on snapchat => none
    Read my Pinterest feed. => none
  negated: |
    don't post that anywhere => none
  mention: |
    my aunt unfollowed me over politics => none
