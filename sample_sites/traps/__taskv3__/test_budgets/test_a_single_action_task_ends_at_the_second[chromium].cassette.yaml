taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Press Next
      single_action: true
      max_action_steps: 1
      url: http://127.0.0.1:<<port1>>/wizard
  calls:
  - observe: {}
  usage: [1212, 8, 0]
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
  usage: [1256, 14, 0]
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
  usage: [1324, 14, 0]
finally:
  saw:
  - skipped click: {skipped: step_cap}
  - skipped observe: {skipped: step_cap}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/wizard
        title="Studio tour"
        text "Traps"
        heading "Studio tour"
        text "Step 2 of 10"
        button "Next"
firings: [3 budget refuse cap_too_small]
turn_count: 3
