taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Sort by price, url: 'http://127.0.0.1:<<port1>>/menu'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/menu
        title="Menu"
        ref=1 link "Widgets" href="/"
        heading "Menu"
        text "Its items appear on a click."
        ref=2 button "Sort by"
        ref=3 button "Save"
  calls:
  - click: {selector: ref=2}
  usage: [1436, 10, 0]
- saw:
  - ok click:
      target: button "Sort by"
      opened: [ref=4 menuitem "Newest", ref=5 menuitem "Cheapest"]
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=5}
  - click: {selector: ref=3}
  usage: [1472, 16, 0]
- saw:
  - ok click:
      target: menuitem "Cheapest"
      appeared: [Sorted by Cheapest]
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, order | Cheapest]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1534, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /menu → 200 order="Cheapest"]
      page: |-
        url=http://127.0.0.1:<<port1>>/menu
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "order | Cheapest"
  probes:
    identity: [new]
turn_count: 4
