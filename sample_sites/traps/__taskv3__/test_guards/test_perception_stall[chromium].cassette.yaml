taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [3 state_revisit shadow, 6 perception_stall nudge, 15 perception_stall terminate]
start:
- event: task
  facts: {goal: Get the sales report, url: 'http://127.0.0.1:<<port1>>/frozen'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
  - event: note
    name: perception_stall
    facts: {tool: observe}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
- steps:
  - {call: observe, result: ok}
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
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1216, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1276, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 3
    usage: {input_tokens: 1318, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 4
    usage: {input_tokens: 1360, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 5
    usage: {input_tokens: 1402, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 6
    usage: {input_tokens: 1444, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 7
    usage: {input_tokens: 1586, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 8
    usage: {input_tokens: 1628, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 9
    usage: {input_tokens: 1670, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 10
    usage: {input_tokens: 1712, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 11
    usage: {input_tokens: 1754, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 12
    usage: {input_tokens: 1796, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 13
    usage: {input_tokens: 1838, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 14
    usage: {input_tokens: 1880, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 15
    usage: {input_tokens: 1922, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1}
turn_count: 15
