taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings:
- 4 budget refuse no_recent_page_change_evidence
- 4 budget final_turn steps
- 5 budget refuse no_recent_page_change_evidence
start:
- event: task
  facts:
    goal: Get the sales report
    max_action_steps: 2
    url: http://127.0.0.1:<<port1>>/frozen
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/frozen"
      title "Sales report"
      text "Traps"
      heading "Sales report"
      text "Preparing your report."
      button "Retry"
      button "Export"
      button "Print"
      button "Share"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: click
    args: {selector: button "Retry"}
    result: ok
    facts: {target: button "Retry"}
- steps:
  - page: same
    call: click
    args: {selector: button "Export"}
    result: ok
    facts: {target: button "Export"}
- steps:
  - call: click
    args: {selector: button "Print"}
    result: skipped
    facts: {skipped: step_cap}
  - event: note
    name: final_turn
    facts: {cap: steps}
- steps:
  - call: click
    args: {selector: button "Share"}
    result: skipped
    facts: {skipped: step_cap}
  - page: same
    event: end
    facts: {status: budget_exhausted}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1216, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1276, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1306, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1336, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 1396, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
turn_count: 5
