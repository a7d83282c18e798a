taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Reserve 16 tickets, url: 'http://127.0.0.1:<<port1>>/stepper'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/stepper"
      title "Tickets"
      text "Traps"
      heading "Tickets"
      textbox "Tickets" value="0" readonly
      button "One more"
      button "Reserve"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="0" readonly
      + textbox "Tickets" value="1" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="1" readonly
      + textbox "Tickets" value="2" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="2" readonly
      + textbox "Tickets" value="3" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="3" readonly
      + textbox "Tickets" value="4" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="4" readonly
      + textbox "Tickets" value="5" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="5" readonly
      + textbox "Tickets" value="6" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="6" readonly
      + textbox "Tickets" value="7" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="7" readonly
      + textbox "Tickets" value="8" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="8" readonly
      + textbox "Tickets" value="9" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="9" readonly
      + textbox "Tickets" value="10" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="10" readonly
      + textbox "Tickets" value="11" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="11" readonly
      + textbox "Tickets" value="12" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="12" readonly
      + textbox "Tickets" value="13" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="13" readonly
      + textbox "Tickets" value="14" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="14" readonly
      + textbox "Tickets" value="15" readonly
    call: click
    args: {selector: button "One more"}
    result: ok
    facts: {target: button "One more"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Tickets" value="15" readonly
      + textbox "Tickets" value="16" readonly
    call: click
    args: {selector: button "Reserve"}
    result: ok
    facts: {target: button "Reserve"}
- steps:
  - call: finish
    args: {status: completed, reason: Sixteen tickets are reserved.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
        button "Reserve"
      + status "Reserved 16 tickets."
    effects:
    - kind: request
      subject: POST /api/stepper → 200
      fields: {tickets: '16'}
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1214, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1262, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1322, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1382, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 1442, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 6
    usage: {input_tokens: 1502, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 7
    usage: {input_tokens: 1562, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 8
    usage: {input_tokens: 1622, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 9
    usage: {input_tokens: 1682, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 10
    usage: {input_tokens: 1742, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 11
    usage: {input_tokens: 1802, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 12
    usage: {input_tokens: 1862, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 13
    usage: {input_tokens: 1922, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 14
    usage: {input_tokens: 1982, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 15
    usage: {input_tokens: 2042, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 16
    usage: {input_tokens: 2102, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 17
    usage: {input_tokens: 2162, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 18
    usage: {input_tokens: 2222, output_tokens: 10}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 19
    usage: {input_tokens: 2250, output_tokens: 20}
turn_count: 19
