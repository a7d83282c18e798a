taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Accept the terms, url: 'http://127.0.0.1:<<port1>>/scroller'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/scroller
        title="Inner scroller"
        ref=1 link "Widgets" href="/"
        heading "Inner scroller"
        text "The box unlocks at the end of the terms."
        text "Clause 1 of the terms."
        text "Clause 2 of the terms."
        text "Clause 3 of the terms."
        text "Clause 4 of the terms."
        text "Clause 5 of the terms."
        text "Clause 6 of the terms."
        text "Clause 7 of the terms."
        text "Clause 8 of the terms."
        ref=2 checkbox "I have read the terms" disabled
        ref=3 button "Save"
  calls:
  - scroll: {direction: bottom}
  - click: {selector: ref=2}
  - click: {selector: ref=3}
  usage: [1550, 22, 0]
- saw:
  - ok scroll: {at_end: true}
  - ok click: {target: checkbox "I have read the terms", checked: true}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, agreed | on]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1640, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /scroller → 200 agreed="on"]
      page: |-
        url=http://127.0.0.1:<<port1>>/scroller
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "agreed | on"
  probes:
    identity: [new]
turn_count: 3
