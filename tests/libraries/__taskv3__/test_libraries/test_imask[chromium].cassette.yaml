taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/imask.html'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/imask.html"
      title "imask"
      heading "Payment"
      textbox "Phone" value="+1 (___) ___-____"
      textbox "Card"
      textbox "Expiry" value="__/__"
      textbox "Amount"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '45', main: '45', text: '45'}
    call: type
    args: {selector: textbox "Phone", text: 555 010 0199}
    result: ok
    facts: {target: textbox "Phone", altered: true, value: +1 (555) 010-0199}
  - page: |-
      @@
      - textbox "Phone" value="+1 (___) ___-____"
      + textbox "Phone" value="+1 (555) 010-0199"
    call: type
    args: {selector: textbox "Card", text: '4242424242424242'}
    result: ok
    facts: {target: textbox "Card", altered: true, value: 4242 4242 4242 4242}
  - page: |-
      @@
      - textbox "Card"
      + textbox "Card" value="4242 4242 4242 4242"
    call: type
    args: {selector: textbox "Expiry", text: 12/31}
    result: ok
    facts: {target: textbox "Expiry"}
  - page: |-
      @@
      - textbox "Expiry" value="__/__"
      + textbox "Expiry" value="12/31"
    call: type
    args: {selector: textbox "Amount", text: '1234.5'}
    result: ok
    facts: {target: textbox "Amount", altered: true, value: '1,234.5'}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - textbox "Amount"
      + textbox "Amount" value="1,234.5"
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1434, output_tokens: 48}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
    - step: 3
      targets:
        selector: {}
    - step: 4
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1576, output_tokens: 14}
turn_count: 3
