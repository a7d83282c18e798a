taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Go to step 4 of the tour
      max_action_steps: 2
      url: http://127.0.0.1:<<port1>>/wizard
  calls:
  - observe: {}
  usage: [1222, 8, 0]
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
  usage: [1266, 14, 0]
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
  usage: [1334, 14, 0]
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
  usage: [1402, 14, 0]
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
  - finish: {status: completed, reason: This is step 4.}
  usage: [1470, 20, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 4 of 10"
        button "Next"
firings: [4 budget extend]
turn_count: 5
