taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Save the name, url: 'http://127.0.0.1:<<port1>>/covered'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/covered"
      title "Covering layer"
      link "Widgets" href="/" covered
      heading "Covering layer"
      text "The form waits behind a consent dialog."
      textbox "Name" covered
      dialog "Cookies" modal
      text "This layer covers the form until it is answered."
      button "Only necessary cookies"
      button "Save" covered
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: type
    args: {selector: textbox "Name", text: Ada}
    result: error
    facts:
      target: textbox "Name"
      error: covered
      cover: Cookies
      controls: [button "Only necessary cookies"]
- steps:
  - page: same
    call: click
    args: {selector: button "Only necessary cookies"}
    result: ok
    facts: {target: button "Only necessary cookies"}
  - page: |-
      @@
      - link "Widgets" href="/" covered
      + link "Widgets" href="/"
      @@
      - textbox "Name" covered
      - dialog "Cookies" modal
      - text "This layer covers the form until it is answered."
      - button "Only necessary cookies"
      - button "Save" covered
      + textbox "Name"
      + button "Save"
    call: type
    args: {selector: textbox "Name", text: Ada}
    result: ok
    facts: {target: textbox "Name"}
  - page: |-
      @@
      - textbox "Name"
      + textbox "Name" value="Ada"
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
      - title "Covering layer"
      + title "Saved"
      @@
      - heading "Covering layer"
      - text "The form waits behind a consent dialog."
      - textbox "Name" value="Ada"
      - button "Save"
      + heading "Saved"
      + text "name | Ada"
    effects:
    - kind: request
      subject: POST /covered → 200
      fields: {name: Ada}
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
    usage: {input_tokens: 1498, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {name: name}
      was_refused: true
      text: |-
        textbox "Name" is covered by "Cookies". Deal with that first. Its controls:
        button "Only necessary cookies"
  - turn: 3
    usage: {input_tokens: 1550, output_tokens: 26}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {name: name}
    - step: 3
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1630, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 4
