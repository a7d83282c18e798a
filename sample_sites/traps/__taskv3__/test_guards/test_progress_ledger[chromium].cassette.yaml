taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [9 progress_ledger shadow]
start:
- event: task
  facts: {goal: Redeem a spring voucher, url: 'http://127.0.0.1:<<port1>>/rejection'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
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
    call: type
    args: {selector: textbox "Voucher", text: SPRING21, press_enter: true}
    result: ok
    facts: {target: textbox "Voucher"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Voucher" required
      + textbox "Voucher" value="SPRING21" required invalid
      @@
        button "Redeem"
      + status "That voucher is not valid."
    effects:
    - kind: request
      subject: POST /api/rejection → 422
      fields: {voucher: SPRING21}
    call: type
    args: {selector: textbox "Voucher", text: SPRING22, press_enter: true}
    result: ok
    facts: {target: textbox "Voucher"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Voucher" value="SPRING21" required invalid
      + textbox "Voucher" value="SPRING22" required invalid
    effects:
    - kind: request
      subject: POST /api/rejection → 422
      fields: {voucher: SPRING22}
    call: type
    args: {selector: textbox "Voucher", text: SPRING23, press_enter: true}
    result: ok
    facts: {target: textbox "Voucher"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Voucher" value="SPRING22" required invalid
      + textbox "Voucher" value="SPRING23" required invalid
    effects:
    - kind: request
      subject: POST /api/rejection → 422
      fields: {voucher: SPRING23}
    call: type
    args: {selector: textbox "Voucher", text: SPRING24, press_enter: true}
    result: ok
    facts: {target: textbox "Voucher"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Voucher" value="SPRING23" required invalid
      + textbox "Voucher" value="SPRING24" required invalid
    effects:
    - kind: request
      subject: POST /api/rejection → 422
      fields: {voucher: SPRING24}
    call: type
    args: {selector: textbox "Voucher", text: SPRING25, press_enter: true}
    result: ok
    facts: {target: textbox "Voucher"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Voucher" value="SPRING24" required invalid
      + textbox "Voucher" value="SPRING25" required invalid
    effects:
    - kind: request
      subject: POST /api/rejection → 422
      fields: {voucher: SPRING25}
    call: type
    args: {selector: textbox "Voucher", text: SPRING26, press_enter: true}
    result: ok
    facts: {target: textbox "Voucher"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Voucher" value="SPRING25" required invalid
      + textbox "Voucher" value="SPRING26" required invalid
    effects:
    - kind: request
      subject: POST /api/rejection → 422
      fields: {voucher: SPRING26}
    call: type
    args: {selector: textbox "Voucher", text: SPRING27, press_enter: true}
    result: ok
    facts: {target: textbox "Voucher"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Voucher" value="SPRING26" required invalid
      + textbox "Voucher" value="SPRING27" required invalid
    effects:
    - kind: request
      subject: POST /api/rejection → 422
      fields: {voucher: SPRING27}
    call: type
    args: {selector: textbox "Voucher", text: SPRING28, press_enter: true}
    result: ok
    facts: {target: textbox "Voucher"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Voucher" value="SPRING27" required invalid
      + textbox "Voucher" value="SPRING28" required invalid
    effects:
    - kind: request
      subject: POST /api/rejection → 422
      fields: {voucher: SPRING28}
    call: type
    args: {selector: textbox "Voucher", text: SPRING29, press_enter: true}
    result: ok
    facts: {target: textbox "Voucher"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: terminated, reason: No voucher is valid.}
    result: ok
    facts: {finished: terminated}
  - page: |-
      @@
      - textbox "Voucher" value="SPRING28" required invalid
      + textbox "Voucher" value="SPRING29" required invalid
    effects:
    - kind: request
      subject: POST /api/rejection → 422
      fields: {voucher: SPRING29}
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
    usage: {input_tokens: 1262, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: voucher}
    - {step: 2, invalid_fields: 1}
  - turn: 3
    usage: {input_tokens: 1372, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: voucher}
    - {step: 2, invalid_fields: 1}
  - turn: 4
    usage: {input_tokens: 1454, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: voucher}
    - {step: 2, invalid_fields: 1}
  - turn: 5
    usage: {input_tokens: 1536, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: voucher}
    - {step: 2, invalid_fields: 1}
  - turn: 6
    usage: {input_tokens: 1618, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: voucher}
    - {step: 2, invalid_fields: 1}
  - turn: 7
    usage: {input_tokens: 1700, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: voucher}
    - {step: 2, invalid_fields: 1}
  - turn: 8
    usage: {input_tokens: 1782, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: voucher}
    - {step: 2, invalid_fields: 1}
  - turn: 9
    usage: {input_tokens: 1864, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: voucher}
    - {step: 2, invalid_fields: 1}
  - turn: 10
    usage: {input_tokens: 1946, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: voucher}
    - {step: 2, invalid_fields: 1}
  - turn: 11
    usage: {input_tokens: 2028, output_tokens: 20}
turn_count: 11
