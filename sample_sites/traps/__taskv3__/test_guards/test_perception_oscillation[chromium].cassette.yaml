taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings:
- 8 state_revisit shadow
- 11 action_loop nudge
- 12 action_loop nudge
- 13 action_loop nudge
- 18 perception_oscillation shadow
start:
- event: task
  facts: {goal: Find out how to cancel, url: 'http://127.0.0.1:<<port1>>/tabs'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/tabs"
      title "Help"
      text "Traps"
      heading "Help"
      button "Account"
      button "Billing"
      button "Support"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: click
    args: {selector: button "Account"}
    result: ok
    facts: {target: button "Account"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
        button "Support"
      + status "To cancel, see Billing."
    call: click
    args: {selector: button "Billing"}
    result: ok
    facts: {target: button "Billing"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Billing."
      + status "To cancel, see Support."
    call: click
    args: {selector: button "Support"}
    result: ok
    facts: {target: button "Support"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Support."
      + status "To cancel, see Account."
    call: click
    args: {selector: button "Account"}
    result: ok
    facts: {target: button "Account"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Account."
      + status "To cancel, see Billing."
    call: click
    args: {selector: button "Billing"}
    result: ok
    facts: {target: button "Billing"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Billing."
      + status "To cancel, see Support."
    call: click
    args: {selector: button "Support"}
    result: ok
    facts: {target: button "Support"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Support."
      + status "To cancel, see Account."
    call: click
    args: {selector: button "Account"}
    result: ok
    facts: {target: button "Account"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Account."
      + status "To cancel, see Billing."
    call: click
    args: {selector: button "Billing"}
    result: ok
    facts: {target: button "Billing"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Billing."
      + status "To cancel, see Support."
    call: click
    args: {selector: button "Support"}
    result: ok
    facts: {target: button "Support"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Support."
      + status "To cancel, see Account."
    call: click
    args: {selector: button "Account"}
    result: ok
    facts: {target: button "Account"}
  - {call: observe, result: ok}
  - event: note
    name: action_loop
    facts: {tool: click}
- steps:
  - page: |-
      @@
      - status "To cancel, see Account."
      + status "To cancel, see Billing."
    call: click
    args: {selector: button "Billing"}
    result: ok
    facts: {target: button "Billing"}
  - {call: observe, result: ok}
  - event: note
    name: action_loop
    facts: {tool: click}
- steps:
  - page: |-
      @@
      - status "To cancel, see Billing."
      + status "To cancel, see Support."
    call: click
    args: {selector: button "Support"}
    result: ok
    facts: {target: button "Support"}
  - {call: observe, result: ok}
  - event: note
    name: action_loop
    facts: {tool: click}
- steps:
  - page: |-
      @@
      - status "To cancel, see Support."
      + status "To cancel, see Account."
    call: click
    args: {selector: button "Account"}
    result: ok
    facts: {target: button "Account"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Account."
      + status "To cancel, see Billing."
    call: click
    args: {selector: button "Billing"}
    result: ok
    facts: {target: button "Billing"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Billing."
      + status "To cancel, see Support."
    call: click
    args: {selector: button "Support"}
    result: ok
    facts: {target: button "Support"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Support."
      + status "To cancel, see Account."
    call: click
    args: {selector: button "Account"}
    result: ok
    facts: {target: button "Account"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - status "To cancel, see Account."
      + status "To cancel, see Billing."
    call: click
    args: {selector: button "Billing"}
    result: ok
    facts: {target: button "Billing"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: terminated, reason: The help goes round in a circle.}
    result: ok
    facts: {finished: terminated}
  - page: |-
      @@
      - status "To cancel, see Billing."
      + status "To cancel, see Support."
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1218, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1260, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1338, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1406, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 1474, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 2}
  - turn: 6
    usage: {input_tokens: 1542, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 3}
  - turn: 7
    usage: {input_tokens: 1610, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 4}
  - turn: 8
    usage: {input_tokens: 1678, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 2}
  - turn: 9
    usage: {input_tokens: 1746, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 3}
  - turn: 10
    usage: {input_tokens: 1814, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 4}
  - turn: 11
    usage: {input_tokens: 1882, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 2}
  - turn: 12
    usage: {input_tokens: 2058, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 3}
  - turn: 13
    usage: {input_tokens: 2234, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 4}
  - turn: 14
    usage: {input_tokens: 2410, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 2}
  - turn: 15
    usage: {input_tokens: 2478, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 3}
  - turn: 16
    usage: {input_tokens: 2546, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 4}
  - turn: 17
    usage: {input_tokens: 2614, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 2}
  - turn: 18
    usage: {input_tokens: 2682, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - {step: 2, same_as_read: 3}
  - turn: 19
    usage: {input_tokens: 2750, output_tokens: 26}
turn_count: 19
