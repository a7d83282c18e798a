taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Get the sales report
      max_tokens: 100
      url: http://127.0.0.1:<<port1>>/frozen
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
  - note final_turn: {cap: tokens}
  calls:
  - observe: {}
  usage: [1302, 8, 0]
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
      status: budget_exhausted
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
firings: [1 budget final_turn tokens]
turn_count: 2
