taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Reserve 16 tickets, url: 'http://127.0.0.1:<<port1>>/stepper'}
  calls:
  - observe: {}
  usage: [1214, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="0" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1262, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="1" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1322, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="2" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1382, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="3" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1442, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="4" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1502, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="5" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1562, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="6" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1622, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="7" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1682, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="8" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1742, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="9" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1802, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="10" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1862, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="11" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1922, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="12" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1982, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="13" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [2042, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="14" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [2102, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="15" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [2162, 14, 0]
- saw:
  - ok click: {target: button "One more"}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        ref=1 textbox "Tickets" value="16" readonly
        ref=2 button "One more"
        ref=3 button "Reserve"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=3}
  usage: [2222, 10, 0]
- saw:
  - ok click:
      target: button "Reserve"
      appeared: [Reserved 16 tickets.]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Sixteen tickets are reserved.}
  usage: [2250, 20, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /api/stepper → 200 tickets="16"]
      page: |-
        url=http://127.0.0.1:<<port1>>/stepper
        title="Tickets"
        text "Traps"
        heading "Tickets"
        textbox "Tickets" value="16" readonly
        button "One more"
        button "Reserve"
        status "Reserved 16 tickets."
turn_count: 19
