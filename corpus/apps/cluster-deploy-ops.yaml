language: en
tools:
  - name: deploy
    description: Roll out a version of a service.
    parameters:
      service: &s {type: string, required: true}
      version: {type: string, required: true}
      env: {enum: [dev, staging, prod], x-aliases: {prod: [production, live]}, required: true}
      canary: {type: number, minimum: 0, maximum: 1, description: "Share of traffic as a fraction; only for a gradual rollout."}
  - name: rollback
    description: Return a service to its previous release.
    parameters:
      service: *s
      env: &e {enum: [dev, staging, prod]}
  - name: scale
    description: Set a fixed number of replicas.
    parameters:
      service: *s
      replicas: {type: integer, minimum: 0, maximum: 200, required: true}
      env: *e
  - name: autoscale
    description: Let the replica count follow CPU load.
    parameters:
      service: *s
      min: {type: integer, required: true}
      max: {type: integer, required: true}
      cpu_target: {type: integer, description: "percent"}
  - name: restart
    description: Recycle a service's pods.
    parameters:
      service: *s
      env: *e
  - name: logs
    description: Read log output.
    parameters:
      service: *s
      lines: {type: integer}
      since_min: {type: integer}
      level: {enum: [debug, info, warn, error]}
      contains: {type: string}
  - name: set_limits
    description: Change a service's resource ceiling.
    parameters:
      service: *s
      limits: {type: object, required: [], properties: {cpu: {type: number, description: "cores"}, memory_mb: {type: integer}}}
  - name: set_env_var
    description: Set a configuration variable.
    parameters:
      service: *s
      key: {type: string, required: true}
      value: {type: string, required: true}
  - name: drain
    description: Move workloads off machines.
    parameters:
      nodes: {type: array, items: {type: string}, required: true}
      force: {type: boolean}
  - name: uncordon
    description: Let a machine take workloads again.
    parameters:
      node: {type: string, required: true}
  - name: silence
    description: Mute an alert for a while.
    parameters:
      alert: {type: string, required: true}
      minutes: {type: integer, required: true}
  - name: health
    description: Overall state of the cluster.
    parameters: {}
requests:
  plain: |
    Ship checkout 2.14.0 to staging => deploy(service="checkout", version="2.14.0", env="staging")
    put v9-rc2 of search-api on production as a 5% canary => deploy(service="search-api", version="v9-rc2", env="prod", canary=0.05)
    undo the last mailer release => rollback(service="mailer")
    I want 12 copies of ingest running in prod => scale(service="ingest", replicas=12, env="prod")
    let thumbnailer float between 2 and 30 pods, aiming for 65% CPU => autoscale(service="thumbnailer", min=2, max=30, cpu_target=65)
    bounce gateway => restart(service="gateway")
    tail 300 lines from cron-runner => logs(service="cron-runner", lines=300)
    grep the auth logs for connection reset => logs(service="auth", contains="connection reset")
    On ledger set POOL_SIZE to 48 => set_env_var(service="ledger", key="POOL_SIZE", value="48")
    worker-07 is patched, put it back in rotation => uncordon(node="worker-07")
    hush DiskAlmostFull for 45 min => silence(alert="DiskAlmostFull", minutes=45)
    is everything green? => health()
    don't page me about HighLatency for the next 20 minutes => silence(alert="HighLatency", minutes=20)
  long: |
    Support has had 40 tickets since we pushed at noon and they all mention the cart. Take basket in production back to what it was. => rollback(service="basket", env="prod")
    The TV ad airs at 8 and last time we fell over. Bring storefront up to 60 replicas, would you? => scale(service="storefront", replicas=60)
    Morning, I've just come on call and the handover note is empty. How's the cluster doing? => health()
  fragment: |
    notifier warnings => logs(service="notifier", level="warn")
  heard: |
    restart payments in stage ing => restart(service="payments", env="staging")
    scale um frontend to sixteen => scale(service="frontend", replicas=16)
  implied: |
    no pods at all for reports in dev => scale(service="reports", replicas=0, env="dev")
    empty gpu-2 even if the pods refuse to leave => drain(nodes=["gpu-2"], force=True)
  numbers: |
    silence CertExpiry for a day and a half => silence(alert="CertExpiry", minutes=2160)
    errors from indexer in the past two hours => logs(service="indexer", since_min=120, level="error")
    send a quarter of live traffic to ranker 3.1 => deploy(service="ranker", version="3.1", env="prod", canary=0.25)
    autoscale chat, at most forty, at least four => autoscale(service="chat", min=4, max=40)
  list: |
    drain worker-03, worker-04 and worker-11 => drain(nodes=["worker-03", "worker-04", "worker-11"])
    Force everything off edge-a and edge-c => drain(nodes=["edge-a", "edge-c"], force=True)
    cap encoder at 3.5 cores and 6144 MB => set_limits(service="encoder", limits={"cpu": 3.5, "memory_mb": 6144})
    sidecar should get half a core max => set_limits(service="sidecar", limits={"cpu": 0.5})
    raise the memory ceiling of cache to 900 megs => set_limits(service="cache", limits={"memory_mb": 900})
  several: |
    deploy profile 1.8.3 everywhere but prod => deploy(service="profile", version="1.8.3", env="dev"); deploy(service="profile", version="1.8.3", env="staging")
    restart auth, session and gateway in dev => restart(service="auth", env="dev"); restart(service="session", env="dev"); restart(service="gateway", env="dev")
    set LOG_FORMAT=json on router and recycle it => set_env_var(service="router", key="LOG_FORMAT", value="json"); restart(service="router")
    We're swapping a disk tonight. Mute NodeDown for 90 minutes first. Then drain db-host-2, and afterwards check the cluster's state. => silence(alert="NodeDown", minutes=90); drain(nodes=["db-host-2"]); health()
    web to 20 replicas, queue to 8, admin to 1 => scale(service="web", replicas=20); scale(service="queue", replicas=8); scale(service="admin", replicas=1)
    roll pricing back and show its last 50 log lines => rollback(service="pricing"); logs(service="pricing", lines=50)
    uncordon n1 and n4 => uncordon(node="n1"); uncordon(node="n4")
    For exporter, TIMEOUT should be 30s and REGION eu-north => set_env_var(service="exporter", key="TIMEOUT", value="30s"); set_env_var(service="exporter", key="REGION", value="eu-north")
    QA signed off on both. Release api 7.2.0 to production in full. Release app-shell 4.0.1 there too, but only to 10 percent. => deploy(service="api", version="7.2.0", env="prod"); deploy(service="app-shell", version="4.0.1", env="prod", canary=0.1)
    an hour of quiet for QueueDepth and SlowQueries => silence(alert="QueueDepth", minutes=60); silence(alert="SlowQueries", minutes=60)
    The ocr service keeps getting killed. Give it 4096 MB. Also have it autoscale from 3 to 9. => set_limits(service="ocr", limits={"memory_mb": 4096}); autoscale(service="ocr", min=3, max=9)
    search billing and invoices logs for req-81f2 => logs(service="billing", contains="req-81f2"); logs(service="invoices", contains="req-81f2")
  correction: |
    deploy feed 5.5 to prod, no no, staging => deploy(service="feed", version="5.5", env="staging")
  missing: |
    push maps to dev => deploy(service="maps", version=..., env="dev") || a41c9e0 => deploy(service="maps", version="a41c9e0", env="dev")
    mute PodCrashLoop => silence(alert="PodCrashLoop", minutes=...)
  follow_up: |
    time for a deploy => deploy(service=..., version=..., env=...) || wallet => deploy(service="wallet", version=..., env=...) || build 0.31.7 => deploy(service="wallet", version="0.31.7", env=...) || to staging => deploy(service="wallet", version="0.31.7", env="staging")
    turn on autoscaling for media => autoscale(service="media", min=..., max=...) || never fewer than 5 => autoscale(service="media", min=5, max=...) || and 25 tops => autoscale(service="media", min=5, max=25)
    logs for scheduler => logs(service="scheduler") || errors only => logs(service="scheduler", level="error") || from the last quarter hour => logs(service="scheduler", level="error", since_min=15)
  context: |
    roll it back here @{service: geo-proxy, env: staging} => rollback(service="geo-proxy", env="staging")
  near_miss: |
    how much did the cluster cost last month => none
    delete the mailer service for good => none
    restart my laptop => none
    what's POOL_SIZE set to on ledger => none
  off_topic: |
    order more coffee beans for the office => none
  absent: |
    deploy checkout 2.14.0 to the uat environment => none
    show trace level logs of auth => none
  negated: |
    it's Friday, do not deploy anything => none
  mention: |
    we used to run 80 replicas of that thing => none
  out_of_range: |
    scale ingest to 5000 pods => none
