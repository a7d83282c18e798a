taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [5 state_revisit shadow, 5 action_loop nudge, 10 action_loop terminate]
start:
- event: task
  facts: {goal: Cancel the plan, url: 'http://127.0.0.1:<<port1>>/toggle'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/toggle"
      title "Your plan"
      text "Traps"
      heading "Your plan"
      button "Manage plan"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: click
    args: {selector: button "Manage plan"}
    result: ok
    facts: {target: button "Manage plan"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - button "Manage plan"
      + button "Manage plan" expanded
      + text "You are on the Studio plan."
    call: click
    args: {selector: button "Manage plan"}
    result: ok
    facts: {target: button "Manage plan"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - button "Manage plan" expanded
      - text "You are on the Studio plan."
      + button "Manage plan"
    call: click
    args: {selector: button "Manage plan"}
    result: ok
    facts: {target: button "Manage plan"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - button "Manage plan"
      + button "Manage plan" expanded
      + text "You are on the Studio plan."
    call: click
    args: {selector: button "Manage plan"}
    result: ok
    facts: {target: button "Manage plan"}
  - {call: observe, result: ok}
  - event: note
    name: action_loop
    facts: {tool: click}
- steps:
  - page: |-
      @@
      - button "Manage plan" expanded
      - text "You are on the Studio plan."
      + button "Manage plan"
    call: click
    args: {selector: button "Manage plan"}
    result: ok
    facts: {target: button "Manage plan"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - button "Manage plan"
      + button "Manage plan" expanded
      + text "You are on the Studio plan."
    call: click
    args: {selector: button "Manage plan"}
    result: ok
    facts: {target: button "Manage plan"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - button "Manage plan" expanded
      - text "You are on the Studio plan."
      + button "Manage plan"
    call: click
    args: {selector: button "Manage plan"}
    result: ok
    facts: {target: button "Manage plan"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - button "Manage plan"
      + button "Manage plan" expanded
      + text "You are on the Studio plan."
    call: click
    args: {selector: button "Manage plan"}
    result: ok
    facts: {target: button "Manage plan"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - button "Manage plan" expanded
      - text "You are on the Studio plan."
      + button "Manage plan"
    call: click
    args: {selector: button "Manage plan"}
    result: ok
    facts: {target: button "Manage plan"}
  - call: observe
    result: skipped
    facts: {skipped: run_ended}
  - page: |-
      @@
      - button "Manage plan"
      + button "Manage plan" expanded
      + text "You are on the Studio plan."
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1214, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1250, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1340, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 1}
  - turn: 4
    usage: {input_tokens: 1384, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 2}
  - turn: 5
    usage: {input_tokens: 1474, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 1}
  - turn: 6
    usage: {input_tokens: 1626, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 2}
  - turn: 7
    usage: {input_tokens: 1716, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 1}
  - turn: 8
    usage: {input_tokens: 1760, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 2}
  - turn: 9
    usage: {input_tokens: 1850, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 1}
  - turn: 10
    usage: {input_tokens: 1894, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {}
turn_count: 10
