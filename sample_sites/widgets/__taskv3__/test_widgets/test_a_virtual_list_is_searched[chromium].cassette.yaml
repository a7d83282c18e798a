taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Take seat 412, url: 'http://127.0.0.1:<<port1>>/virtual-list'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/virtual-list"
      title "Virtual list"
      link "Widgets" href="/"
      heading "Virtual list"
      text "Only the rows in view exist."
      combobox "Seat" value="Choose"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: select_combobox
    args: {selector: combobox "Seat", value: Seat 412}
    result: ok
    facts: {target: combobox "Seat", value: Seat 412}
  - page: |-
      @@
      - combobox "Seat" value="Choose"
      + combobox "Seat" value="Seat 412"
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
      - title "Virtual list"
      + title "Saved"
      @@
      - heading "Virtual list"
      - text "Only the rows in view exist."
      - combobox "Seat" value="Seat 412"
      - button "Save"
      + heading "Saved"
      + text "seat | Seat 412"
    effects:
    - kind: request
      subject: POST /virtual-list → 200
      fields: {seat: Seat 412}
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
    usage: {input_tokens: 1380, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1440, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1508, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
