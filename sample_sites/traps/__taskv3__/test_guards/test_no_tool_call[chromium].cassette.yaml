taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [1 no_tool_call nudge]
start:
- event: task
  facts: {goal: 'Is the report ready?', url: 'http://127.0.0.1:<<port1>>/frozen'}
turns:
- say: I would look at the page.
  steps:
  - {event: note, name: no_tool_call}
- steps:
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: No.}
    result: ok
    facts: {finished: completed}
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
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1216, output_tokens: 16}
  - turn: 2
    usage: {input_tokens: 1272, output_tokens: 8}
  - turn: 3
    usage: {input_tokens: 1332, output_tokens: 14}
turn_count: 3
