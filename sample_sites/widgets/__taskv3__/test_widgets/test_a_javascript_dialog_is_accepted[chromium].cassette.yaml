taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Discard the draft, url: 'http://127.0.0.1:<<port1>>/confirm'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/confirm
        title="JavaScript dialog"
        ref=1 link "Widgets" href="/"
        heading "JavaScript dialog"
        text "The browser asks before the form is sent."
        ref=2 button "Discard draft"
        ref=3 button "Save"
  calls:
  - click: {selector: ref=2}
  usage: [1444, 10, 0]
- saw:
  - ok click:
      target: button "Discard draft"
      dialogs:
      - {type: confirm, message: 'Discard the draft?'}
      reloaded: true
      appeared: [Saved, draft | discarded]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1500, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /confirm → 200 draft="discarded"]
      page: |-
        url=http://127.0.0.1:<<port1>>/confirm
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "draft | discarded"
  probes:
    identity: [new]
turn_count: 3
