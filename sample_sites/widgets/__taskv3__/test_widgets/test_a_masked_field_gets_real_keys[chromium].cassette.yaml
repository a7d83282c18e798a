taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Save the phone number, url: 'http://127.0.0.1:<<port1>>/masked'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/masked"
      title "Masked field"
      link "Widgets" href="/"
      heading "Masked field"
      text "It formats key presses and ignores pasted text."
      textbox "Phone" placeholder="(555) 010-0000"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: type
    args: {selector: textbox "Phone", text: '5550100199'}
    result: ok
    facts: {target: textbox "Phone", altered: true, value: (555) 010-0199}
  - page: |-
      @@
      - textbox "Phone" placeholder="(555) 010-0000"
      + textbox "Phone" value="(555) 010-0199"
    call: click
    args: {selector: button "Save"}
    result: ok
    facts: {target: button "Save"}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - title "Masked field"
      + title "Saved"
      @@
      - heading "Masked field"
      - text "It formats key presses and ignores pasted text."
      - textbox "Phone" value="(555) 010-0199"
      - button "Save"
      + heading "Saved"
      + text "phone | (555) 010-0199"
    effects:
    - kind: request
      subject: POST /masked → 200
      fields: {phone: (555) 010-0199}
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', table: '36', text: '100'}
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1448, output_tokens: 20}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: phone}
    - step: 2
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1524, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
