taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [1 budget final_turn turns]
start:
- event: task
  facts:
    goal: Is the report ready?
    max_turns: 1
    url: http://127.0.0.1:<<port1>>/frozen
    output: boolean
turns:
- steps:
  - {call: observe, result: ok}
  - event: note
    name: final_turn
    facts: {cap: turns}
- steps:
  - call: finish
    args: {status: completed, reason: It is not ready., extracted_output: false}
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
    usage: {input_tokens: 1220, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1306, output_tokens: 24}
turn_count: 2
