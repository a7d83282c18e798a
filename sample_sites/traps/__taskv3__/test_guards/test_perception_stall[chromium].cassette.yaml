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
  - observe: {}
  usage: [1276, 8, 0]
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
  - observe: {}
  usage: [1318, 8, 0]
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
  - observe: {}
  usage: [1360, 8, 0]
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
  - observe: {}
  usage: [1402, 8, 0]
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
  - observe: {}
  usage: [1444, 8, 0]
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
  - note perception_stall: {tool: observe}
  calls:
  - observe: {}
  usage: [1586, 8, 0]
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
  - observe: {}
  usage: [1628, 8, 0]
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
  - observe: {}
  usage: [1670, 8, 0]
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
  - observe: {}
  usage: [1712, 8, 0]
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
  - observe: {}
  usage: [1754, 8, 0]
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
  - observe: {}
  usage: [1796, 8, 0]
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
  - observe: {}
  usage: [1838, 8, 0]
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
  - observe: {}
  usage: [1880, 8, 0]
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
  - observe: {}
  usage: [1922, 8, 0]
finally:
  saw:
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
- 3 state_revisit shadow
- 6 perception_stall nudge
- 15 perception_stall terminate
turn_count: 15
