taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [4 budget extend]
start:
- event: task
  facts:
    goal: Go to step 4 of the tour
    max_action_steps: 2
    url: http://127.0.0.1:<<port1>>/wizard
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/wizard"
      title "Studio tour"
      text "Traps"
      heading "Studio tour"
      text "Step 1 of 10"
      button "Next"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - text "Step 1 of 10"
      + text "Step 2 of 10"
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - text "Step 2 of 10"
      + text "Step 3 of 10"
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: This is step 4.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - text "Step 3 of 10"
      + text "Step 4 of 10"
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1222, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1266, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1334, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1402, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 1470, output_tokens: 20}
turn_count: 5
