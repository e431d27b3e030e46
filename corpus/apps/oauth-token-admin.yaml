language: en
tools:
  - name: tokens.create
    description: Issues a new access token for a client application.
    parameters:
      client_id: {type: string, required: true}
      scopes: {type: array, items: {type: string}, description: "e.g. files:read"}
      ttl_seconds: {type: integer, minimum: 60, maximum: 2592000}
  - name: tokens.revoke
    description: Invalidates a token at once.
    parameters:
      token: {type: string, required: true}
      reason: {enum: [leaked, unused, offboarding]}
  - name: tokens.inspect
    description: Returns a token's owner, scopes and expiry.
    parameters:
      token: {type: string, required: true}
  - name: clients.register
    description: Registers a new client application.
    parameters:
      name: {type: string, required: true}
      platform: {enum: [web, mobile, server], required: true}
      redirect_uris: {type: array, items: {type: string}}
  - name: clients.rotate_secret
    description: Replaces a client's secret.
    parameters:
      client_id: {type: string, required: true}
      grace_hours: {type: number, description: "How long the old secret keeps working."}
  - name: clients.set_rate_limit
    description: Caps a client's request rate.
    parameters:
      client_id: {type: string, required: true}
      requests: {type: integer, required: true}
      per: {enum: [second, minute, hour, day], required: true}
  - name: users.lock
    description: Stops a user from signing in.
    parameters:
      user_id: {type: integer, required: true}
  - name: users.unlock
    description: Lets a locked user sign in again.
    parameters:
      user_id: {type: integer, required: true}
  - name: users.assign_roles
    description: Adds roles to a user.
    parameters:
      user_id: {type: integer, required: true}
      roles: {type: array, items: {enum: [viewer, editor, billing, auditor, admin]}, required: true}
  - name: audit.query
    description: Reads the sign-in log.
    parameters:
      user_id: {type: integer}
      since: {type: string, format: date}
      until: {type: string, format: date}
      failed_only: {type: boolean}
      page_size: {type: integer}
requests:
  plain: |
    Mint a token for cli_7Hq2 => tokens.create(client_id="cli_7Hq2")
    app_3390 needs an access token good for 900 seconds => tokens.create(client_id="app_3390", ttl_seconds=900)
    revoke tk_9fA3xx01 => tokens.revoke(token="tk_9fA3xx01")
    When does tk_Zb77demo expire? => tokens.inspect(token="tk_Zb77demo")
    register Field Notes as a mobile client => clients.register(name="Field Notes", platform="mobile")
    new secret for svc-billing-02, keep the old one alive 6 hours => clients.rotate_secret(client_id="svc-billing-02", grace_hours=6)
    Throttle partner_88 to 250 a minute => clients.set_rate_limit(client_id="partner_88", requests=250, per="minute")
    don't let user 40917 log in => users.lock(user_id=40917)
    User 1288 verified her identity, let her back in => users.unlock(user_id=1288)
    make 7734 an auditor => users.assign_roles(user_id=7734, roles=["auditor"])
    show sign-ins for 56002, 25 per page => audit.query(user_id=56002, page_size=25)
    whose is ex-41c0-77de, and what can that token do => tokens.inspect(token="ex-41c0-77de")
    open the login log => audit.query()
  long: |
    An intern pasted tk_0Pw8test into a public chat about 10 minutes ago. No harm done so far, but please kill it. => tokens.revoke(token="tk_0Pw8test", reason="leaked")
    Ticket 5521 is from a customer who mistyped his password 5 times and is now cross. His id is 309441, can you unblock him? => users.unlock(user_id=309441)
    It has been 90 days again and compliance is nagging me. Would you cycle the secret on cli_Mm40? => clients.rotate_secret(client_id="cli_Mm40")
  fragment: |
    introspect tk_55aa => tokens.inspect(token="tk_55aa")
  heard: |
    lock user four four seven one => users.lock(user_id=4471)
    uh limit the client mercury to thirty requests a second => clients.set_rate_limit(client_id="mercury", requests=30, per="second")
  implied: |
    nobody's touched tk_old19 in a year, get rid of it => tokens.revoke(token="tk_old19", reason="unused")
    when did 8120 try to log in and not get through => audit.query(user_id=8120, failed_only=True)
  numbers: |
    a two hour token for cli_R5 => tokens.create(client_id="cli_R5", ttl_seconds=7200)
    allow bulk_sync 1.5 million calls daily => clients.set_rate_limit(client_id="bulk_sync", requests=1500000, per="day")
    rotate web_main's secret with three days' overlap => clients.rotate_secret(client_id="web_main", grace_hours=72)
  time: |
    logins between 3 and 9 August 2026 => audit.query(since="2026-08-03", until="2026-08-09")
    failed attempts since Feb 14, 2026 => audit.query(since="2026-02-14", failed_only=True)
  list: |
    token for cli_a1 with orders:read and orders:write => tokens.create(client_id="cli_a1", scopes=["orders:read", "orders:write"])
    scopes openid, profile, email; client kiosk-7; five minutes. Issue it => tokens.create(client_id="kiosk-7", scopes=["openid", "profile", "email"], ttl_seconds=300)
    Give 2209 viewer, editor and billing => users.assign_roles(user_id=2209, roles=["viewer", "editor", "billing"])
    Add a web app Shopfront redirecting to https://shop.example/cb and https://beta.shop.example/cb => clients.register(name="Shopfront", platform="web", redirect_uris=["https://shop.example/cb", "https://beta.shop.example/cb"])
    admin plus auditor rights for user 15 => users.assign_roles(user_id=15, roles=["admin", "auditor"])
  several: |
    revoke tk_a01, tk_a02 and tk_b19 => tokens.revoke(token="tk_a01"); tokens.revoke(token="tk_a02"); tokens.revoke(token="tk_b19")
    Today is Lars's last day. Lock his account, 66120. Then revoke tk_lars4 as part of offboarding and show me his sign-in history. => users.lock(user_id=66120); tokens.revoke(token="tk_lars4", reason="offboarding"); audit.query(user_id=66120)
    unlock 301 and 302 but lock 417 => users.unlock(user_id=301); users.unlock(user_id=302); users.lock(user_id=417)
    free_tier gets 100 an hour, pro_tier 5000 => clients.set_rate_limit(client_id="free_tier", requests=100, per="hour"); clients.set_rate_limit(client_id="pro_tier", requests=5000, per="hour")
    rotate the secret of cli_K9 then issue it a fresh token => clients.rotate_secret(client_id="cli_K9"); tokens.create(client_id="cli_K9")
    register Atlas for web and for mobile => clients.register(name="Atlas", platform="web"); clients.register(name="Atlas", platform="mobile")
    Two people start Monday. 9051 should be an editor. 9052 works in finance, so she gets billing and viewer. => users.assign_roles(user_id=9051, roles=["editor"]); users.assign_roles(user_id=9052, roles=["billing", "viewer"])
    look up tk_Q1 and tk_Q2 for me => tokens.inspect(token="tk_Q1"); tokens.inspect(token="tk_Q2")
    ten minute tokens for both ci_build and ci_deploy => tokens.create(client_id="ci_build", ttl_seconds=600); tokens.create(client_id="ci_deploy", ttl_seconds=600)
    We had a small incident overnight. tk_x7 leaked and has to go. Its client, reports_v2, needs a new secret with zero grace, and cap it at 5 per second for now. => tokens.revoke(token="tk_x7", reason="leaked"); clients.rotate_secret(client_id="reports_v2", grace_hours=0); clients.set_rate_limit(client_id="reports_v2", requests=5, per="second")
    failed logins of 771 and of 913 => audit.query(user_id=771, failed_only=True); audit.query(user_id=913, failed_only=True)
    reinstate 28800 and make him a viewer => users.unlock(user_id=28800); users.assign_roles(user_id=28800, roles=["viewer"])
  correction: |
    don't revoke tk_m3, only show me its details => tokens.inspect(token="tk_m3")
  missing: |
    cap cli_T2 at 400 requests => clients.set_rate_limit(client_id="cli_T2", requests=400, per=...) || hourly => clients.set_rate_limit(client_id="cli_T2", requests=400, per="hour")
    I need to revoke a token => tokens.revoke(token=...)
  follow_up: |
    set up a rate limit => clients.set_rate_limit(client_id=..., requests=..., per=...) || for ios_app => clients.set_rate_limit(client_id="ios_app", requests=..., per=...) || 1200 => clients.set_rate_limit(client_id="ios_app", requests=1200, per=...) || every minute => clients.set_rate_limit(client_id="ios_app", requests=1200, per="minute")
    register a new client => clients.register(name=..., platform=...) || it's called Ledger Sync => clients.register(name="Ledger Sync", platform=...) || server side => clients.register(name="Ledger Sync", platform="server")
    issue an access token => tokens.create(client_id=...) || cli_88z => tokens.create(client_id="cli_88z") || have it last a day => tokens.create(client_id="cli_88z", ttl_seconds=86400)
  context: |
    lock this account @{user id: 74410, page: profile} => users.lock(user_id=74410)
  near_miss: |
    take the admin role away from 15 => none
    reset the password for user 1288 => none
    what rate limit is partner_88 on => none
    wipe the audit log => none
  off_topic: |
    any trains to Utrecht this evening => none
  absent: |
    give 5510 the moderator role => none
    limit cli_7Hq2 to 9000 per month => none
  negated: |
    please don't rotate anything during the launch => none
  mention: |
    Noor revoked those tokens on Friday => none
  out_of_range: |
    a token for cli_R5 that lives 5 seconds => none
