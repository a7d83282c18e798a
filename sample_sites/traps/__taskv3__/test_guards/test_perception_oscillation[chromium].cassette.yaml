taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Find out how to cancel, url: 'http://127.0.0.1:<<port1>>/tabs'}
  calls:
  - observe: {}
  usage: [1218, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1260, 14, 0]
- saw:
  - ok click:
      target: button "Account"
      appeared: ['To cancel, see Billing.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Billing."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1338, 14, 0]
- saw:
  - ok click:
      target: button "Billing"
      appeared: ['To cancel, see Support.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Support."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=3}
  - observe: {}
  usage: [1406, 14, 0]
- saw:
  - ok click:
      target: button "Support"
      appeared: ['To cancel, see Account.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Account."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1474, 14, 0]
- saw:
  - ok click:
      target: button "Account"
      appeared: ['To cancel, see Billing.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Billing."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1542, 14, 0]
- saw:
  - ok click:
      target: button "Billing"
      appeared: ['To cancel, see Support.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Support."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=3}
  - observe: {}
  usage: [1610, 14, 0]
- saw:
  - ok click:
      target: button "Support"
      appeared: ['To cancel, see Account.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Account."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1678, 14, 0]
- saw:
  - ok click:
      target: button "Account"
      appeared: ['To cancel, see Billing.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Billing."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1746, 14, 0]
- saw:
  - ok click:
      target: button "Billing"
      appeared: ['To cancel, see Support.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Support."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=3}
  - observe: {}
  usage: [1814, 14, 0]
- saw:
  - ok click:
      target: button "Support"
      appeared: ['To cancel, see Account.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Account."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [1882, 14, 0]
- saw:
  - ok click:
      target: button "Account"
      appeared: ['To cancel, see Billing.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Billing."
  - note action_loop: {tool: click}
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [2058, 14, 0]
- saw:
  - ok click:
      target: button "Billing"
      appeared: ['To cancel, see Support.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Support."
  - note action_loop: {tool: click}
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=3}
  - observe: {}
  usage: [2234, 14, 0]
- saw:
  - ok click:
      target: button "Support"
      appeared: ['To cancel, see Account.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Account."
  - note action_loop: {tool: click}
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [2410, 14, 0]
- saw:
  - ok click:
      target: button "Account"
      appeared: ['To cancel, see Billing.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Billing."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [2478, 14, 0]
- saw:
  - ok click:
      target: button "Billing"
      appeared: ['To cancel, see Support.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Support."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=3}
  - observe: {}
  usage: [2546, 14, 0]
- saw:
  - ok click:
      target: button "Support"
      appeared: ['To cancel, see Account.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Account."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=1}
  - observe: {}
  usage: [2614, 14, 0]
- saw:
  - ok click:
      target: button "Account"
      appeared: ['To cancel, see Billing.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Billing."
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [2682, 14, 0]
- saw:
  - ok click:
      target: button "Billing"
      appeared: ['To cancel, see Support.']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        ref=1 button "Account"
        ref=2 button "Billing"
        ref=3 button "Support"
        status "To cancel, see Support."
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: terminated, reason: The help goes round in a circle.}
  usage: [2750, 26, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/tabs
        title="Help"
        text "Traps"
        heading "Help"
        button "Account"
        button "Billing"
        button "Support"
        status "To cancel, see Support."
firings:
- 8 state_revisit shadow
- 11 action_loop nudge
- 12 action_loop nudge
- 13 action_loop nudge
- 18 perception_oscillation shadow
turn_count: 19
