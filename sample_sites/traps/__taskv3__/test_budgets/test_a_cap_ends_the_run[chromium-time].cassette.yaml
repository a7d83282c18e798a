taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [1 budget final_turn time]
start:
- event: task
  facts:
    goal: Get the sales report
    deadline_seconds: 4
    url: http://127.0.0.1:<<port1>>/frozen
turns:
- steps:
  - {call: observe, result: ok}
  - event: note
    name: final_turn
    facts: {cap: time}
- steps:
  - {call: observe, result: ok}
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
    event: end
    facts: {status: budget_exhausted}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1216, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1302, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
turn_count: 2
