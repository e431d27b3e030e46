language: en
tools:
  - name: issues.open
    description: File a new issue.
    parameters:
      title: {type: string, required: true}
      labels: {type: array, items: {type: string}}
      assignee: {type: string}
  - name: issues.close
    description: Close an issue.
    parameters:
      number: &n {type: integer, required: true}
      as: {enum: [completed, duplicate, wontfix]}
  - name: issues.reopen
    description: Reopen a closed issue.
    parameters:
      number: *n
  - name: issues.label
    description: Add labels to an existing issue.
    parameters:
      number: *n
      labels: {type: array, items: {type: string}, required: true}
  - name: issues.search
    description: Find issues by words.
    parameters:
      q: {type: string, required: true}
  - name: pulls.open
    description: Propose merging one branch into another.
    parameters:
      head: {type: string, required: true, description: "Branch with the changes."}
      base: {type: string, required: true}
      draft: {type: boolean}
  - name: pulls.merge
    description: Merge a pull request.
    parameters:
      number: *n
      strategy: {enum: [merge_commit, squash, rebase]}
  - name: pulls.approve
    description: Give a pull request a passing review.
    parameters:
      number: *n
  - name: pulls.requestReview
    description: Ask people to review a pull request.
    parameters:
      number: *n
      reviewers: {type: array, items: {type: string}, required: true}
  - name: branches.create
    description: Start a branch.
    parameters:
      name: {type: string, required: true}
      from: {type: string}
  - name: branches.delete
    description: Remove a branch.
    parameters:
      name: {type: string, required: true}
  - name: branches.protect
    description: Require approvals before merging to a branch.
    parameters:
      name: {type: string, required: true}
      approvals: {type: integer, minimum: 1, maximum: 6, required: true}
  - name: commits.list
    description: History of a branch.
    parameters:
      branch: {type: string}
      author: {type: string}
      since: {type: string, format: date}
  - name: commits.cherryPick
    description: Copy commits onto a branch.
    parameters:
      shas: {type: array, items: {type: string}, required: true}
      onto: {type: string, required: true}
  - name: commits.revert
    description: Undo a commit.
    parameters:
      sha: {type: string, required: true}
  - name: ci.rerun
    description: Run a pipeline again.
    parameters:
      runId: *n
      failedOnly: {type: boolean}
  - name: ci.cancel
    description: Abort a pipeline.
    parameters:
      runId: *n
  - name: ci.setCoverageGate
    description: Fail builds under a test coverage level.
    parameters:
      minimum: {type: number, maximum: 1, required: true, description: "Fraction."}
  - name: releases.publish
    description: Cut a release.
    parameters:
      tag: {type: string, required: true}
      prerelease: {type: boolean}
  - name: milestones.create
    description: Add a milestone.
    parameters:
      title: {type: string, required: true}
      due: {type: string, format: date}
requests:
  plain: |
    File an issue: Export hangs on empty sheets => issues.open(title="Export hangs on empty sheets")
    close issue 1482 as a duplicate => issues.close(number=1482, as="duplicate")
    bug 903 is back, open it up again => issues.reopen(number=903)
    has anyone reported a memory leak => issues.search(q="memory leak")
    PR from feat/dark-mode into develop => pulls.open(head="feat/dark-mode", base="develop")
    squash and merge 2210 => pulls.merge(number=2210, strategy="squash")
    off release/4.2, branch hotfix/tz => branches.create(name="hotfix/tz", from="release/4.2")
    we don't need spike-graphql any more => branches.delete(name="spike-graphql")
    main should need 2 approvals => branches.protect(name="main", approvals=2)
    what has okoro committed to develop => commits.list(branch="develop", author="okoro")
    back out 9f3c2ab => commits.revert(sha="9f3c2ab")
    abort run 77120458 => ci.cancel(runId=77120458)
    fail the build below 82.5% coverage => ci.setCoverageGate(minimum=0.825)
    publish v3.0.0-beta.2 as a prerelease => releases.publish(tag="v3.0.0-beta.2", prerelease=True)
    draft pull request against main for wip/cache => pulls.open(head="wip/cache", base="main", draft=True)
  long: |
    The registry was down for 10 minutes and took my build with it, nothing wrong with the code. Kick run 55031 off again. => ci.rerun(runId=55031)
    I've read all 46 files and tried it locally, and I have no complaints. Put my approval on 1877. => pulls.approve(number=1877)
    We talked it over on Tuesday and we're never going to support that browser. Shut issue 312. => issues.close(number=312, as="wontfix")
  fragment: |
    recent commits => commits.list()
  heard: |
    merge pull request six forty with a re base => pulls.merge(number=640, strategy="rebase")
    search issues for uh login timeout => issues.search(q="login timeout")
  implied: |
    LGTM on 2051 => pulls.approve(number=2051)
    retry just the red jobs in 88410 => ci.rerun(runId=88410, failedOnly=True)
  numbers: |
    coverage gate at nine tenths => ci.setCoverageGate(minimum=0.9)
    reopen eleven hundred and six => issues.reopen(number=1106)
    a couple of sign-offs required on stable => branches.protect(name="stable", approvals=2)
  time: |
    milestone Public Beta, due April 30 2027 => milestones.create(title="Public Beta", due="2027-04-30")
    commits on main since 7 Oct 2026 => commits.list(branch="main", since="2026-10-07")
  list: |
    tag issue 455 with bug, ios and needs-repro => issues.label(number=455, labels=["bug", "ios", "needs-repro"])
    ask zainab, tomasz and lucia to look at PR 1920 => pulls.requestReview(number=1920, reviewers=["zainab", "tomasz", "lucia"])
    cherry-pick a1b2c3d and 77e0f19 to release/5.1 => commits.cherryPick(shas=["a1b2c3d", "77e0f19"], onto="release/5.1")
    New issue "Typo in footer" for hiro, labelled docs and easy => issues.open(title="Typo in footer", labels=["docs", "easy"], assignee="hiro")
    lts needs 04dd8e1, 5c6a990 and be12f47 backported => commits.cherryPick(shas=["04dd8e1", "5c6a990", "be12f47"], onto="lts")
  several: |
    close issues 71, 74 and 90 => issues.close(number=71); issues.close(number=74); issues.close(number=90)
    approve 3002, merge it, and delete fix/null-date => pulls.approve(number=3002); pulls.merge(number=3002); branches.delete(name="fix/null-date")
    open PRs from patch-ssl to both main and lts => pulls.open(head="patch-ssl", base="main"); pulls.open(head="patch-ssl", base="lts")
    That last change broke checkout. Revert c0ffee1. Reopen issue 588 and label it regression. => commits.revert(sha="c0ffee1"); issues.reopen(number=588); issues.label(number=588, labels=["regression"])
    stop pipelines 4101 and 4102, rerun 4099 => ci.cancel(runId=4101); ci.cancel(runId=4102); ci.rerun(runId=4099)
    create release/6 from develop and protect it with 3 approvals => branches.create(name="release/6", from="develop"); branches.protect(name="release/6", approvals=3)
    It's release day. Merge 2750 first, then publish v2.9.0. For the next cycle add a milestone called Autumn Cleanup. => pulls.merge(number=2750); releases.publish(tag="v2.9.0"); milestones.create(title="Autumn Cleanup")
    get devi to review 810 and marc to review 811 => pulls.requestReview(number=810, reviewers=["devi"]); pulls.requestReview(number=811, reviewers=["marc"])
    two tickets please, Add CSV import and Remove jQuery => issues.open(title="Add CSV import"); issues.open(title="Remove jQuery")
    prune the branches tmp1, tmp2, old-ui and test-ci => branches.delete(name="tmp1"); branches.delete(name="tmp2"); branches.delete(name="old-ui"); branches.delete(name="test-ci")
    I'm writing up the sprint. List commits by anouk. List those by felipe too. => commits.list(author="anouk"); commits.list(author="felipe")
    look for issues about flaky tests, then lower the coverage bar to 70 percent => issues.search(q="flaky tests"); ci.setCoverageGate(minimum=0.7)
  correction: |
    don't merge 1333, only approve it => pulls.approve(number=1333)
  missing: |
    raise a PR for chore/deps => pulls.open(head="chore/deps", base=...) || into trunk => pulls.open(head="chore/deps", base="trunk")
    cut a release => releases.publish(tag=...)
  follow_up: |
    revert 3e4f5a6 => commits.revert(sha="3e4f5a6") || and 88bb210 => commits.revert(sha="88bb210")
    label issue 29 security => issues.label(number=29, labels=["security"]) || 34 too => issues.label(number=34, labels=["security"])
  context: |
    squash this in @{pull request: 4471, branch: feat/otp} => pulls.merge(number=4471, strategy="squash")
  near_miss: |
    fork this repository => none
    resolve the conflicts in 2210 for me => none
    how many stars does the project have => none
    rename master to main => none
  off_topic: |
    where's the nearest bank branch => none
  absent: |
    merge 2210 with the octopus strategy => none
    close issue 16 with the reason spam => none
  negated: |
    do not delete release/4.2 => none
  mention: |
    someone force-pushed over main at my last job => none
  out_of_range: |
    require 15 approvals on develop => none
