taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Turn both on, url: 'http://127.0.0.1:<<port1>>/toggles'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/toggles
        title="Toggles"
        ref=1 link "Widgets" href="/"
        heading "Toggles"
        text "A styled checkbox and a switch."
        ref=2 checkbox "Newsletter"
        ref=3 switch "Dark mode"
        ref=4 button "Save"
  calls:
  - click: {selector: ref=2}
  - click: {selector: ref=3}
  - click: {selector: ref=4}
  usage: [1442, 22, 0]
- saw:
  - ok click: {target: checkbox "Newsletter", checked: true}
  - ok click: {target: switch "Dark mode", checked: true}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, newsletter | on, dark_mode | true]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1536, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /toggles → 200 dark_mode="true" newsletter="on"]
      page: |-
        url=http://127.0.0.1:<<port1>>/toggles
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "newsletter | on"
        text "dark_mode | true"
  probes:
    identity: [new]
turn_count: 3
