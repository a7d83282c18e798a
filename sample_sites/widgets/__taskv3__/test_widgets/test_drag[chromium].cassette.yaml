taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Put Ship first, url: 'http://127.0.0.1:<<port1>>/drag'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/drag
        title="Drag and drop"
        ref=1 link "Widgets" href="/"
        heading "Drag and drop"
        text "Cards to put in order."
        ref=2 draggable "Write"
        ref=3 draggable "Review"
        ref=4 draggable "Ship"
        ref=5 button "Save"
  calls:
  - drag: {selector: ref=4, target: ref=2}
  - click: {selector: ref=5}
  usage: [1452, 20, 0]
- saw:
  - ok drag: {target: draggable "Ship", onto: draggable "Write", place: 1}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, 'order | Ship, Write, Review']
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1530, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: ['POST /drag → 200 order=["Ship", "Write", "Review"]']
      page: |-
        url=http://127.0.0.1:<<port1>>/drag
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "order | Ship, Write, Review"
  probes:
    identity: [new]
turn_count: 3
