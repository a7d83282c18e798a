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
finally:
  saw:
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
  - end:
      status: canceled
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 2 of 10"
        button "Next"
  probes:
    fingerprint: [same, new]
turn_count: 2
