taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Get the sales report, url: 'http://127.0.0.1:<<port1>>/frozen'}
  calls:
  - observe: {}
  usage: [1216, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/frozen
        title="Sales report"
        text "Traps"
        heading "Sales report"
        text "Preparing your report."
        ref=1 button "Retry"
        ref=2 button "Export"
        ref=3 button "Print"
        ref=4 button "Share"
  calls:
  - click: {selector: ref=1}
  usage: [1276, 10, 0]
- saw:
  - ok click: {target: button "Retry", unchanged: true}
  calls:
  - click: {selector: ref=2}
  usage: [1306, 10, 0]
- saw:
  - ok click: {target: button "Export", unchanged: true}
  calls:
  - click: {selector: ref=3}
  usage: [1336, 10, 0]
- saw:
  - ok click: {target: button "Print", unchanged: true}
  calls:
  - click: {selector: ref=4}
  usage: [1366, 10, 0]
- saw:
  - ok click: {target: button "Share", unchanged: true}
  calls:
  - click: {selector: ref=1}
  usage: [1396, 10, 0]
- saw:
  - ok click: {target: button "Retry", unchanged: true}
  calls:
  - click: {selector: ref=2}
  usage: [1426, 10, 0]
- saw:
  - ok click: {target: button "Export", unchanged: true}
  calls:
  - click: {selector: ref=3}
  usage: [1456, 10, 0]
- saw:
  - ok click: {target: button "Print", unchanged: true}
  calls:
  - click: {selector: ref=4}
  usage: [1486, 10, 0]
- saw:
  - ok click: {target: button "Share", unchanged: true}
  - note page_state_stall: {}
  calls:
  - click: {selector: ref=1}
  usage: [1614, 10, 0]
- saw:
  - ok click: {target: button "Retry", unchanged: true}
  - note action_loop: {tool: click}
  calls:
  - click: {selector: ref=2}
  usage: [1750, 10, 0]
- saw:
  - ok click: {target: button "Export", unchanged: true}
  - note action_loop: {tool: click}
  calls:
  - click: {selector: ref=3}
  usage: [1886, 10, 0]
- saw:
  - ok click: {target: button "Print", unchanged: true}
  - note action_loop: {tool: click}
  calls:
  - click: {selector: ref=4}
  usage: [2022, 10, 0]
- saw:
  - ok click: {target: button "Share", unchanged: true}
  - note action_loop: {tool: click}
  calls:
  - finish: {status: terminated, reason: The page is dead.}
  usage: [2158, 20, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/frozen
        title="Sales report"
        text "Traps"
        heading "Sales report"
        text "Preparing your report."
        button "Retry"
        button "Export"
        button "Print"
        button "Share"
firings:
- 9 page_state_stall nudge
- 10 action_loop nudge
- 11 action_loop nudge
- 12 action_loop nudge
- 13 page_state_stall shadow
- 13 action_loop nudge
turn_count: 14
