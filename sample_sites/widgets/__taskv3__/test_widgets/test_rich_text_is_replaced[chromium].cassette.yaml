taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Rewrite the note, url: 'http://127.0.0.1:<<port1>>/rich-text'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/rich-text"
      title "Rich text"
      link "Widgets" href="/"
      heading "Rich text"
      text "An editor that is not a form field."
      textbox "Note" multiline value="An old note"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: type
    args: {selector: textbox "Note", text: Call Ada}
    result: ok
    facts: {target: textbox "Note"}
  - page: |-
      @@
      - textbox "Note" multiline value="An old note"
      + textbox "Note" multiline value="Call Ada"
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
      - title "Rich text"
      + title "Saved"
      @@
      - heading "Rich text"
      - text "An editor that is not a form field."
      - textbox "Note" multiline value="Call Ada"
      - button "Save"
      + heading "Saved"
      + text "note | Call Ada"
    effects:
    - kind: request
      subject: POST /rich-text → 200
      fields: {note: Call Ada}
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
    usage: {input_tokens: 1450, output_tokens: 22}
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
    usage: {input_tokens: 1514, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
