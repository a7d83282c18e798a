taskv3_cassette: 3
observation_format: 2
answered_by: console
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Reverse the order of the cards, and save
    url: http://127.0.0.1:<<port1>>/drag
turns:
- steps:
  - {call: look, result: ok}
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
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      + draggable "Ship"
        draggable "Write"
      @@
      - draggable "Ship"
    call: drag
    args: {selector: draggable "Review", target: draggable "Write"}
    result: ok
    facts: {target: draggable "Review", onto: draggable "Write", place: 2}
  - page: |-
      @@
      - draggable "Write"
      @@
      + draggable "Write"
        button "Save"
    call: click
    args: {selector: button "Save"}
    result: ok
    facts: {target: button "Save"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: 'Saved the order Ship, Review, Write.'}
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
      - draggable "Review"
      - draggable "Write"
      - button "Save"
      + heading "Saved"
      + text "order | Ship, Review, Write"
    effects:
    - kind: request
      subject: POST /drag → 200
      fields:
        order: [Ship, Review, Write]
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', table: '36', text: '100'}
    event: end
    facts: {status: completed}
bookkeeping:
  takes_images: true
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1420, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 2486, output_tokens: 18}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
        target: {}
  - turn: 3
    usage: {input_tokens: 1580, output_tokens: 24}
    probes:
      fingerprint: [same, new]
      identity: [same, same, new]
    steps:
    - step: 1
      targets:
        selector: {}
        target: {}
    - step: 2
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1664, output_tokens: 24}
turn_count: 4
