taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/shoelace.html'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/shoelace.html
      title="shoelace"
      heading "Ticket"
      textbox "Title"
      combobox "Priority" readonly
      combobox "Languages" value="No options selected" readonly
      textbox "Details" multiline
      checkbox "Notify me"
      button "File ticket"
    widths: form=45, h1=45, main=45, text=45
    type: {selector: textbox "Title", text: Printer on fire}
  - page: ~ textbox "Title" value="Printer on fire"
    select_combobox: {selector: combobox "Priority", value: High}
    ok: {value: High}
  - page: ~ combobox "Priority" value="High" readonly
    select_option:
      selector: combobox "Languages"
      labels: [Go, Rust]
    ok:
      value: [Go, Rust]
  - page: |-
      ~ combobox "Languages" value="2 options selected" readonly
      + text "Go"
      + button "Remove" within="Go"
      + text "Rust"
      + button "Remove" within="Rust"
    type: {selector: textbox "Details", text: Second floor}
  - page: ~ textbox "Details" multiline value="Second floor"
    click: {selector: checkbox "Notify me"}
    ok: {checked: true}
  - page: ~ checkbox "Notify me" checked
    click: {selector: button "File ticket"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      at end
      + status "Ticket filed"
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1454,64] 0.name="title" 3.name="details" 4.name="notify" f=-+
  [1618,14]
turn_count: 3
