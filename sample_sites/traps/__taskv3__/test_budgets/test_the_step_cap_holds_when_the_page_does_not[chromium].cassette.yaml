taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Get the sales report
      max_action_steps: 2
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
  - skipped click: {skipped: step_cap}
  - note final_turn: {cap: steps}
  calls:
  - click: {selector: ref=4}
  usage: [1396, 10, 0]
finally:
  saw:
  - skipped click: {skipped: step_cap}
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
firings:
- 4 budget refuse no_recent_page_change_evidence
- 4 budget final_turn steps
- 5 budget refuse no_recent_page_change_evidence
turn_count: 5
