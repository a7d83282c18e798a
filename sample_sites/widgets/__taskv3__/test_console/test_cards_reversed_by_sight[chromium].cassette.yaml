taskv3_cassette: 1
observation_format: 1
answered_by: console
takes_images: true
turns:
- saw:
  - task:
      goal: Reverse the order of the cards, and save
      url: http://127.0.0.1:<<port1>>/drag
  calls:
  - look: {}
  usage: [1420, 8, 0]
- saw:
  - ok look:
      page: |-
        url=http://127.0.0.1:<<port1>>/drag
        title="Drag and drop"
        mark=1 link "Widgets" href="/"
        mark=2 draggable "Write"
        mark=3 draggable "Review"
        mark=4 draggable "Ship"
        mark=5 button "Save"
  calls:
  - drag: {selector: mark=4, target: mark=2}
  - observe: {}
  usage: [2486, 18, 0]
- saw:
  - ok drag: {target: draggable "Ship", onto: draggable "Write", place: 1}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/drag
        title="Drag and drop"
        ref=1 link "Widgets" href="/"
        heading "Drag and drop"
        text "Cards to put in order."
        ref=2 draggable "Ship"
        ref=3 draggable "Write"
        ref=4 draggable "Review"
        ref=5 button "Save"
  probes:
    fingerprint: [same, new]
  calls:
  - drag: {selector: ref=4, target: ref=3}
  - click: {selector: ref=5}
  - observe: {}
  usage: [1580, 24, 0]
- saw:
  - ok drag: {target: draggable "Review", onto: draggable "Write", place: 2}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, 'order | Ship, Review, Write']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/drag
        title="Saved"
        ref=6 link "Widgets" href="/"
        heading "Saved"
        text "order | Ship, Review, Write"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - finish: {status: completed, reason: 'Saved the order Ship, Review, Write.'}
  usage: [1664, 24, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: ['POST /drag → 200 order=["Ship", "Review", "Write"]']
      page: |-
        url=http://127.0.0.1:<<port1>>/drag
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "order | Ship, Review, Write"
turn_count: 4
