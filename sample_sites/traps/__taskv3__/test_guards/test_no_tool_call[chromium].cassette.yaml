taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: 'Is the report ready?', url: 'http://127.0.0.1:<<port1>>/frozen'}
  say: I would look at the page.
  calls: []
  usage: [1216, 16, 0]
- saw:
  - note no_tool_call: {}
  calls:
  - observe: {}
  usage: [1272, 8, 0]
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
  - finish: {status: completed, reason: No.}
  usage: [1332, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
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
firings: [1 no_tool_call nudge]
turn_count: 3
