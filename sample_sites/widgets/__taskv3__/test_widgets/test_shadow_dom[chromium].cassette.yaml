taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Save a nickname, url: 'http://127.0.0.1:<<port1>>/shadow'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/shadow"
      title "Shadow DOM"
      link "Widgets" href="/"
      heading "Shadow DOM"
      text "A web component with a slotted label."
      textbox "Nickname"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: type
    args: {selector: textbox "Nickname", text: ada}
    result: ok
    facts: {target: textbox "Nickname"}
  - page: |-
      @@
      - textbox "Nickname"
      + textbox "Nickname" value="ada"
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
      - title "Shadow DOM"
      + title "Saved"
      @@
      - heading "Shadow DOM"
      - text "A web component with a slotted label."
      - textbox "Nickname" value="ada"
      - button "Save"
      + heading "Saved"
      + text "nickname | ada"
    effects:
    - kind: request
      subject: POST /shadow → 200
      fields: {nickname: ada}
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
    usage: {input_tokens: 1440, output_tokens: 20}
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
    usage: {input_tokens: 1500, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
