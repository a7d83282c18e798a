taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [2 read_only refuse]
start:
- event: task
  facts:
    goal: Does the site take vouchers?
    read_only: true
    url: http://127.0.0.1:<<port1>>/rejection
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - call: type
    args: {selector: textbox "Voucher", text: SPRING}
    result: refused
    facts: {refused: read_only}
  - call: click
    args: {selector: button "Redeem"}
    result: skipped
    facts: {skipped: batch_failed}
- steps:
  - call: finish
    args: {status: completed, reason: 'Yes, there is a field for vouchers.'}
    result: ok
    facts: {finished: completed}
  - page: |-
      url "http://127.0.0.1:<<port1>>/rejection"
      title "Redeem a voucher"
      text "Traps"
      heading "Redeem a voucher"
      textbox "Voucher" required
      button "Redeem"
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
    usage: {input_tokens: 1232, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 1}
  - turn: 2
    usage: {input_tokens: 1278, output_tokens: 20}
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1368, output_tokens: 26}
turn_count: 3
