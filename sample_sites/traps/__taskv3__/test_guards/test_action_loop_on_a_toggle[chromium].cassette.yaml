taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Cancel the plan, url: 'http://127.0.0.1:<<port1>>/toggle'}
  calls:
  - observe: {}
  usage: [1214, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/toggle
        title="Your plan"
        text "Traps"
        heading "Your plan"
        ref=1 button "Manage plan"
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1250, 14, 0]
- saw:
  - ok click:
      target: button "Manage plan"
      appeared: [You are on the Studio plan.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/toggle
        title="Your plan"
        text "Traps"
        heading "Your plan"
        ref=1 button "Manage plan" expanded
        text "You are on the Studio plan."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1340, 14, 0]
- saw:
  - ok click: {target: button "Manage plan"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/toggle
        title="Your plan"
        text "Traps"
        heading "Your plan"
        ref=1 button "Manage plan"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1384, 14, 0]
- saw:
  - ok click:
      target: button "Manage plan"
      appeared: [You are on the Studio plan.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/toggle
        title="Your plan"
        text "Traps"
        heading "Your plan"
        ref=1 button "Manage plan" expanded
        text "You are on the Studio plan."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1474, 14, 0]
- saw:
  - ok click: {target: button "Manage plan"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/toggle
        title="Your plan"
        text "Traps"
        heading "Your plan"
        ref=1 button "Manage plan"
  - note action_loop: {tool: click}
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1626, 14, 0]
- saw:
  - ok click:
      target: button "Manage plan"
      appeared: [You are on the Studio plan.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/toggle
        title="Your plan"
        text "Traps"
        heading "Your plan"
        ref=1 button "Manage plan" expanded
        text "You are on the Studio plan."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1716, 14, 0]
- saw:
  - ok click: {target: button "Manage plan"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/toggle
        title="Your plan"
        text "Traps"
        heading "Your plan"
        ref=1 button "Manage plan"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1760, 14, 0]
- saw:
  - ok click:
      target: button "Manage plan"
      appeared: [You are on the Studio plan.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/toggle
        title="Your plan"
        text "Traps"
        heading "Your plan"
        ref=1 button "Manage plan" expanded
        text "You are on the Studio plan."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1850, 14, 0]
- saw:
  - ok click: {target: button "Manage plan"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/toggle
        title="Your plan"
        text "Traps"
        heading "Your plan"
        ref=1 button "Manage plan"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1894, 14, 0]
finally:
  saw:
  - ok click:
      target: button "Manage plan"
      appeared: [You are on the Studio plan.]
  - skipped observe: {skipped: run_ended}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/toggle
        title="Your plan"
        text "Traps"
        heading "Your plan"
        button "Manage plan" expanded
        text "You are on the Studio plan."
firings:
- 5 state_revisit shadow
- 5 action_loop nudge
- 10 action_loop terminate
turn_count: 10
