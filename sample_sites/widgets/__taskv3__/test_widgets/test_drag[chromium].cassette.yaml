taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Put Ship first, url: 'http://127.0.0.1:<<port1>>/drag'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/drag"
      title "Drag and drop"
      link "Widgets" href="/"
      heading "Drag and drop"
      text "Cards to put in order."
      draggable "Write"
      draggable "Review"
      draggable "Ship"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: drag
    args: {selector: draggable "Ship", target: draggable "Write"}
    result: ok
    facts: {target: draggable "Ship", onto: draggable "Write", place: 1}
  - page: |-
      @@
      + draggable "Ship"
        draggable "Write"
      @@
      - draggable "Ship"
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
      - title "Drag and drop"
      + title "Saved"
      @@
      - heading "Drag and drop"
      - text "Cards to put in order."
      - draggable "Ship"
      - draggable "Write"
      - draggable "Review"
      - button "Save"
      + heading "Saved"
      + text "order | Ship, Write, Review"
    effects:
    - kind: request
      subject: POST /drag → 200
      fields:
        order: [Ship, Write, Review]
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
    usage: {input_tokens: 1452, output_tokens: 20}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
        target: {}
    - step: 2
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1530, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
