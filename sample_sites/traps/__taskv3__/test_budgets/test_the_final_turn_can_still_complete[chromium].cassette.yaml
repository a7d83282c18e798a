taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Is the report ready?
      max_turns: 1
      url: http://127.0.0.1:<<port1>>/frozen
      output: boolean
  calls:
  - observe: {}
  usage: [1220, 8, 0]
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
  - note final_turn: {cap: turns}
  calls:
  - finish: {status: completed, reason: It is not ready., extracted_output: false}
  usage: [1306, 24, 0]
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
firings: [1 budget final_turn turns]
turn_count: 2
