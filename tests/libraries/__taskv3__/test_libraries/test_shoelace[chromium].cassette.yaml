taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/shoelace.html'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/shoelace.html
        title="shoelace"
        heading "Ticket"
        ref=1 textbox "Title"
        ref=2 combobox "Priority" readonly
        ref=3 combobox "Languages" value="No options selected" readonly
        ref=4 textbox "Details" multiline
        ref=5 checkbox "Notify me"
        ref=6 button "File ticket"
  calls:
  - type: {selector: ref=1, text: Printer on fire}
  - select_combobox: {selector: ref=2, value: High}
  - select_option:
      selector: ref=3
      labels: [Go, Rust]
  - type: {selector: ref=4, text: Second floor}
  - click: {selector: ref=5}
  - click: {selector: ref=6}
  usage: [1454, 64, 0]
- saw:
  - ok type: {target: textbox "Title"}
  - ok select_combobox: {target: combobox "Priority", value: High}
  - ok select_option:
      target: combobox "Languages"
      value: [Go, Rust]
      appeared: [Go, Remove, Rust]
  - ok type: {target: textbox "Details"}
  - ok click: {target: checkbox "Notify me", checked: true}
  - ok click:
      target: button "File ticket"
      appeared: [Ticket filed]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1618, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/shoelace.html
        title="shoelace"
        heading "Ticket"
        textbox "Title" value="Printer on fire"
        combobox "Priority" value="High" readonly
        combobox "Languages" value="2 options selected" readonly
        text "Go"
        button "Remove" within="Go"
        text "Rust"
        button "Remove" within="Rust"
        textbox "Details" multiline value="Second floor"
        checkbox "Notify me" checked
        button "File ticket"
        status "Ticket filed"
turn_count: 3
