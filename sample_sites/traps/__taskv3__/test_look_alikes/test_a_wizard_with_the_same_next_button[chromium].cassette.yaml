taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Take the tour, url: 'http://127.0.0.1:<<port1>>/wizard'}
  calls:
  - observe: {}
  usage: [1214, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 1 of 10"
        ref=1 button "Next"
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1258, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      appeared: [Step 2 of 10]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 2 of 10"
        ref=1 button "Next"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1326, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      appeared: [Step 3 of 10]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 3 of 10"
        ref=1 button "Next"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1394, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      appeared: [Step 4 of 10]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 4 of 10"
        ref=1 button "Next"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1462, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      appeared: [Step 5 of 10]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 5 of 10"
        ref=1 button "Next"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1530, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      appeared: [Step 6 of 10]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 6 of 10"
        ref=1 button "Next"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1598, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      appeared: [Step 7 of 10]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 7 of 10"
        ref=1 button "Next"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1666, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      appeared: [Step 8 of 10]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 8 of 10"
        ref=1 button "Next"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1734, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      appeared: [Step 9 of 10]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 9 of 10"
        ref=1 button "Next"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1802, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      appeared: [Step 10 of 10]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 10 of 10"
        ref=1 button "Next"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1870, 14, 0]
- saw:
  - ok click:
      target: button "Next"
      appeared: [The tour is over.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 10 of 10"
        status "The tour is over."
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: The tour is over.}
  usage: [1942, 20, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /api/wizard → 200]
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 10 of 10"
        status "The tour is over."
turn_count: 12
