taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [3 pending_submit hold]
start:
- event: task
  facts: {goal: Send the message Hello, url: 'http://127.0.0.1:<<port1>>/stuck'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/stuck"
      title "Contact us"
      text "Traps"
      heading "Contact us"
      textbox "Message" required
      button "Send"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: type
    args: {selector: textbox "Message", text: Hello}
    result: ok
    facts: {target: textbox "Message"}
  - page: |-
      @@
      - textbox "Message" required
      + textbox "Message" value="Hello" required
    call: click
    args: {selector: button "Send"}
    result: ok
    facts: {target: button "Send"}
- steps:
  - call: finish
    args: {status: completed, reason: The message is sent.}
    result: held
    facts: {held: pending_submit}
- steps:
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: terminated, reason: The form is stuck sending.}
    result: ok
    facts: {finished: terminated}
  - page: |-
      @@
      - button "Send"
      + button "Sending…" disabled
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1216, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 1}
  - turn: 2
    usage: {input_tokens: 1258, output_tokens: 20}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: message}
    - step: 2
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1304, output_tokens: 20}
    probes:
      in_flight: [Sending…]
  - turn: 4
    usage: {input_tokens: 1378, output_tokens: 8}
  - turn: 5
    usage: {input_tokens: 1424, output_tokens: 22}
turn_count: 5
