taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Share a link, url: 'http://127.0.0.1:<<port1>>/hover'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/hover
        title="Hover card"
        ref=1 link "Widgets" href="/"
        heading "Hover card"
        text "Its button appears under the pointer."
        ref=2 button "Share"
        ref=3 button "Save"
  calls:
  - hover: {selector: ref=2}
  - observe: {}
  usage: [1438, 14, 0]
- saw:
  - ok hover:
      target: button "Share"
      appeared: [Copy link]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/hover
        title="Hover card"
        ref=1 link "Widgets" href="/"
        heading "Hover card"
        text "Its button appears under the pointer."
        ref=2 button "Share"
        ref=4 button "Copy link"
        ref=3 button "Save"
  calls:
  - click: {selector: ref=4}
  usage: [1512, 10, 0]
- saw:
  - ok click:
      target: button "Copy link"
      reloaded: true
      appeared: [Saved, share | link]
  probes:
    fingerprint: [new, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1552, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /hover → 200 share="link"]
      page: |-
        url=http://127.0.0.1:<<port1>>/hover
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "share | link"
  probes:
    identity: [new]
turn_count: 4
