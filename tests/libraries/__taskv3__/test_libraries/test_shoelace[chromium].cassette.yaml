taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/shoelace.html'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/shoelace.html"
      title "shoelace"
      heading "Ticket"
      textbox "Title"
      combobox "Priority" readonly
      combobox "Languages" value="No options selected" readonly
      textbox "Details" multiline
      checkbox "Notify me"
      button "File ticket"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '45', h1: '45', main: '45', text: '45'}
    call: type
    args: {selector: textbox "Title", text: Printer on fire}
    result: ok
    facts: {target: textbox "Title"}
  - page: |-
      @@
      - textbox "Title"
      + textbox "Title" value="Printer on fire"
    call: select_combobox
    args: {selector: combobox "Priority", value: High}
    result: ok
    facts: {target: combobox "Priority", value: High}
  - page: |-
      @@
      - combobox "Priority" readonly
      + combobox "Priority" value="High" readonly
    call: select_option
    args:
      selector: combobox "Languages"
      labels: [Go, Rust]
    result: ok
    facts:
      target: combobox "Languages"
      value: [Go, Rust]
  - page: |-
      @@
      - combobox "Languages" value="No options selected" readonly
      + combobox "Languages" value="2 options selected" readonly
      + text "Go"
      + button "Remove" within="Go"
      + text "Rust"
      + button "Remove" within="Rust"
    call: type
    args: {selector: textbox "Details", text: Second floor}
    result: ok
    facts: {target: textbox "Details"}
  - page: |-
      @@
      - textbox "Details" multiline
      + textbox "Details" multiline value="Second floor"
    call: click
    args: {selector: checkbox "Notify me"}
    result: ok
    facts: {target: checkbox "Notify me", checked: true}
  - page: |-
      @@
      - checkbox "Notify me"
      + checkbox "Notify me" checked
    call: click
    args: {selector: button "File ticket"}
    result: ok
    facts: {target: button "File ticket"}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
        button "File ticket"
      + status "Ticket filed"
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1454, output_tokens: 64}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: title}
    - step: 2
      targets:
        selector: {}
    - step: 3
      targets:
        selector: {}
    - step: 4
      targets:
        selector: {name: details}
    - step: 5
      targets:
        selector: {name: notify}
    - step: 6
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1618, output_tokens: 14}
turn_count: 3
