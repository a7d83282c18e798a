taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Take the tour, url: 'http://127.0.0.1:<<port1>>/wizard'}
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
  - page: |-
      @@
      - text "Step 3 of 10"
      + text "Step 4 of 10"
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - text "Step 4 of 10"
      + text "Step 5 of 10"
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - text "Step 5 of 10"
      + text "Step 6 of 10"
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - text "Step 6 of 10"
      + text "Step 7 of 10"
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - text "Step 7 of 10"
      + text "Step 8 of 10"
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - text "Step 8 of 10"
      + text "Step 9 of 10"
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - text "Step 9 of 10"
      + text "Step 10 of 10"
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: The tour is over.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - button "Next"
      + status "The tour is over."
    effects:
    - {kind: request, subject: POST /api/wizard → 200}
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1214, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1258, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1326, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1394, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 1462, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 6
    usage: {input_tokens: 1530, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 7
    usage: {input_tokens: 1598, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 8
    usage: {input_tokens: 1666, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 9
    usage: {input_tokens: 1734, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 10
    usage: {input_tokens: 1802, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 11
    usage: {input_tokens: 1870, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 12
    usage: {input_tokens: 1942, output_tokens: 20}
turn_count: 12
