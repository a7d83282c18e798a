taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings:
- 9 page_state_stall nudge
- 10 action_loop nudge
- 11 action_loop nudge
- 12 action_loop nudge
- 13 page_state_stall shadow
- 13 action_loop nudge
start:
- event: task
  facts: {goal: Get the sales report, url: 'http://127.0.0.1:<<port1>>/frozen'}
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
  - page: same
    call: click
    args: {selector: button "Print"}
    result: ok
    facts: {target: button "Print"}
- steps:
  - page: same
    call: click
    args: {selector: button "Share"}
    result: ok
    facts: {target: button "Share"}
- steps:
  - page: same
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
  - page: same
    call: click
    args: {selector: button "Print"}
    result: ok
    facts: {target: button "Print"}
- steps:
  - page: same
    call: click
    args: {selector: button "Share"}
    result: ok
    facts: {target: button "Share"}
  - {event: note, name: page_state_stall}
- steps:
  - page: same
    call: click
    args: {selector: button "Retry"}
    result: ok
    facts: {target: button "Retry"}
  - event: note
    name: action_loop
    facts: {tool: click}
- steps:
  - page: same
    call: click
    args: {selector: button "Export"}
    result: ok
    facts: {target: button "Export"}
  - event: note
    name: action_loop
    facts: {tool: click}
- steps:
  - page: same
    call: click
    args: {selector: button "Print"}
    result: ok
    facts: {target: button "Print"}
  - event: note
    name: action_loop
    facts: {tool: click}
- steps:
  - page: same
    call: click
    args: {selector: button "Share"}
    result: ok
    facts: {target: button "Share"}
  - event: note
    name: action_loop
    facts: {tool: click}
- steps:
  - call: finish
    args: {status: terminated, reason: The page is dead.}
    result: ok
    facts: {finished: terminated}
  - page: same
    event: end
    facts: {status: terminated}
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
    usage: {input_tokens: 1366, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 6
    usage: {input_tokens: 1396, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 7
    usage: {input_tokens: 1426, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 8
    usage: {input_tokens: 1456, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 9
    usage: {input_tokens: 1486, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 10
    usage: {input_tokens: 1614, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 11
    usage: {input_tokens: 1750, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 12
    usage: {input_tokens: 1886, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 13
    usage: {input_tokens: 2022, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 14
    usage: {input_tokens: 2158, output_tokens: 20}
turn_count: 14
