language: en
tools:
  - name: AddRecord
    description: Creates a DNS record.
    parameters:
      Host: &h {type: string, required: true}
      Type: &t {enum: [A, AAAA, CNAME, MX, TXT], required: true}
      Content: {type: string, required: true}
      Ttl: {type: integer, minimum: 30, maximum: 86400, description: "Seconds."}
      Priority: {type: integer, description: "MX only."}
  - name: DeleteRecord
    description: Removes a DNS record.
    parameters:
      Host: *h
      Type: *t
  - name: ListRecords
    description: Shows the DNS records of a domain.
    parameters:
      Host: *h
      Type: {enum: [A, AAAA, CNAME, MX, TXT]}
  - name: PurgePaths
    description: Evicts particular files from the edge cache.
    parameters:
      Host: *h
      Paths: {type: array, items: {type: string}, required: true}
  - name: PurgeEverything
    description: Empties a site's whole cache.
    parameters:
      Host: *h
  - name: IssueCertificate
    description: Obtains one TLS certificate covering the given names.
    parameters:
      Hosts: {type: array, items: {type: string}, required: true}
  - name: WeightOrigin
    description: Sends a share of traffic to an origin pool.
    parameters:
      Pool: {type: string, required: true}
      Weight: {type: number, minimum: 0, maximum: 1, required: true, description: "Fraction of requests."}
  - name: AddRedirect
    description: Forwards one path to another.
    parameters:
      From: {type: string, required: true}
      To: {type: string, required: true}
      Status: {enum: ["301", "302"], description: "301 is permanent, 302 temporary."}
  - name: TrafficReport
    description: Usage figures for a site.
    parameters:
      Host: *h
      Metric: {enum: [requests, bandwidth, hit_ratio, errors], required: true}
      Day: {type: string, format: date}
requests:
  plain: |
    A record for shop.acme.example pointing to 203.0.113.24 => AddRecord(Host="shop.acme.example", Type="A", Content="203.0.113.24")
    CNAME docs.kiwi.example to pages.host.example, TTL 300 => AddRecord(Host="docs.kiwi.example", Type="CNAME", Content="pages.host.example", Ttl=300)
    add MX mx1.post.example on fjord.example with priority 10 => AddRecord(Host="fjord.example", Type="MX", Content="mx1.post.example", Priority=10)
    drop the TXT on old.lima.example => DeleteRecord(Host="old.lima.example", Type="TXT")
    what DNS have we got for baobab.example => ListRecords(Host="baobab.example")
    flush the lot for news.example => PurgeEverything(Host="news.example")
    purge /css/main.css on tea.example => PurgePaths(Host="tea.example", Paths=["/css/main.css"])
    I need a cert for pay.orca.example => IssueCertificate(Hosts=["pay.orca.example"])
    route 35% to eu-west => WeightOrigin(Pool="eu-west", Weight=0.35)
    forward /jobs to /careers => AddRedirect(From="/jobs", To="/careers")
    People should land on /new-menu when they open /menu, 302 => AddRedirect(From="/menu", To="/new-menu", Status="302")
    cache hit rate for img.zoo.example? => TrafficReport(Host="img.zoo.example", Metric="hit_ratio")
    show only the CNAMEs of delta.example => ListRecords(Host="delta.example", Type="CNAME")
    put site-verify=k29xq in a TXT for mango.example => AddRecord(Host="mango.example", Type="TXT", Content="site-verify=k29xq")
    don't send any traffic to legacy-dc => WeightOrigin(Pool="legacy-dc", Weight=0)
  long: |
    We relaunched at 10 and the boss still sees the old logo on every page. Clear the entire cache for brightside.example. => PurgeEverything(Host="brightside.example")
    We printed 5000 flyers with the wrong link and can't redo them. Make /sumer go to /summer. => AddRedirect(From="/sumer", To="/summer")
    This month's bill is 3 times the usual and I don't know why. How much bandwidth is video.pike.example using? => TrafficReport(Host="video.pike.example", Metric="bandwidth")
  fragment: |
    errors api.fern.example => TrafficReport(Host="api.fern.example", Metric="errors")
  heard: |
    send uh sixty percent to the frankfurt pool => WeightOrigin(Pool="frankfurt", Weight=0.6)
    list the em ex records for otter.example => ListRecords(Host="otter.example", Type="MX")
  implied: |
    /blog has moved to /journal for good => AddRedirect(From="/blog", To="/journal", Status="301")
    give v6.moth.example the IPv6 address 2001:db8::7 => AddRecord(Host="v6.moth.example", Type="AAAA", Content="2001:db8::7")
  numbers: |
    vpn.elm.example A 198.51.100.9, cached for four hours => AddRecord(Host="vpn.elm.example", Type="A", Content="198.51.100.9", Ttl=14400)
    one request in twenty should hit trial-pool => WeightOrigin(Pool="trial-pool", Weight=0.05)
    an eighth of the load onto osaka => WeightOrigin(Pool="osaka", Weight=0.125)
  time: |
    how many requests did deals.example get on Nov 27, 2026 => TrafficReport(Host="deals.example", Metric="requests", Day="2026-11-27")
    errors on 3rd June 2026 for id.crane.example => TrafficReport(Host="id.crane.example", Metric="errors", Day="2026-06-03")
  list: |
    evict /index.html, /app.js and /sw.js from play.example => PurgePaths(Host="play.example", Paths=["/index.html", "/app.js", "/sw.js"])
    On wine.example /prices.pdf and /list.csv are stale => PurgePaths(Host="wine.example", Paths=["/prices.pdf", "/list.csv"])
    one certificate for yak.example and www.yak.example => IssueCertificate(Hosts=["yak.example", "www.yak.example"])
    TLS cert covering a.hub.example, b.hub.example, *.dev.hub.example => IssueCertificate(Hosts=["a.hub.example", "b.hub.example", "*.dev.hub.example"])
    uncache /feed.xml /sitemap.xml /robots.txt /favicon.ico for diary.example => PurgePaths(Host="diary.example", Paths=["/feed.xml", "/sitemap.xml", "/robots.txt", "/favicon.ico"])
  several: |
    blue 90%, green 10% => WeightOrigin(Pool="blue", Weight=0.9); WeightOrigin(Pool="green", Weight=0.1)
    remove the A and AAAA for beta.lynx.example => DeleteRecord(Host="beta.lynx.example", Type="A"); DeleteRecord(Host="beta.lynx.example", Type="AAAA")
    We're changing mail provider for heron.example. Delete its MX. Add in1.mail.example at priority 5 and in2.mail.example at 20. => DeleteRecord(Host="heron.example", Type="MX"); AddRecord(Host="heron.example", Type="MX", Content="in1.mail.example", Priority=5); AddRecord(Host="heron.example", Type="MX", Content="in2.mail.example", Priority=20)
    full purge of one.example and two.example => PurgeEverything(Host="one.example"); PurgeEverything(Host="two.example")
    /help, /faq and /support should all redirect to /answers => AddRedirect(From="/help", To="/answers"); AddRedirect(From="/faq", To="/answers"); AddRedirect(From="/support", To="/answers")
    requests and bandwidth for maps.ibis.example => TrafficReport(Host="maps.ibis.example", Metric="requests"); TrafficReport(Host="maps.ibis.example", Metric="bandwidth")
    The status page goes live today. Make an A record for up.wren.example at 192.0.2.80. It'll need a certificate as well. => AddRecord(Host="up.wren.example", Type="A", Content="192.0.2.80"); IssueCertificate(Hosts=["up.wren.example"])
    list records for plum.example and for pear.example => ListRecords(Host="plum.example"); ListRecords(Host="pear.example")
    separate certs for cat.example and dog.example => IssueCertificate(Hosts=["cat.example"]); IssueCertificate(Hosts=["dog.example"])
    The sale is over on mart.example. Temporarily send /sale to /shop. Then purge /sale from its cache. => AddRedirect(From="/sale", To="/shop", Status="302"); PurgePaths(Host="mart.example", Paths=["/sale"])
    half to virginia, 30 percent to dublin, the rest to mumbai => WeightOrigin(Pool="virginia", Weight=0.5); WeightOrigin(Pool="dublin", Weight=0.3); WeightOrigin(Pool="mumbai", Weight=0.2)
    hit ratio of cdn.fox.example on 2026-08-01 versus 2026-08-08 => TrafficReport(Host="cdn.fox.example", Metric="hit_ratio", Day="2026-08-01"); TrafficReport(Host="cdn.fox.example", Metric="hit_ratio", Day="2026-08-08")
  correction: |
    purge all of art.example, actually only /gallery => PurgePaths(Host="art.example", Paths=["/gallery"])
  missing: |
    create a CNAME for m.seal.example => AddRecord(Host="m.seal.example", Type="CNAME", Content=...) || www.seal.example => AddRecord(Host="m.seal.example", Type="CNAME", Content="www.seal.example")
    set up a redirect from /promo => AddRedirect(From="/promo", To=...)
  follow_up: |
    TXT records on quail.example => ListRecords(Host="quail.example", Type="TXT") || delete that => DeleteRecord(Host="quail.example", Type="TXT")
    sydney gets 15 percent => WeightOrigin(Pool="sydney", Weight=0.15) || up it to 40 => WeightOrigin(Pool="sydney", Weight=0.4)
  context: |
    empty this site's cache @{site: kelp.example} => PurgeEverything(Host="kelp.example")
  near_miss: |
    buy the domain walrus.example => none
    revoke the certificate for yak.example => none
    clear my browser cache => none
    how's the traffic on the ring road => none
  off_topic: |
    start a twenty minute yoga session => none
  absent: |
    add an SRV record on sip.acme.example for voice.acme.example => none
    redirect /a to /b with a 307 => none
  negated: |
    leave the MX alone, don't delete it => none
  mention: |
    it turned out to be DNS, as always => none
  out_of_range: |
    A record t.elm.example to 192.0.2.5 with a TTL of 2 seconds => none
