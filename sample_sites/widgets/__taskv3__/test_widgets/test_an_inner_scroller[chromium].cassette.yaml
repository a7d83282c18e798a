taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Accept the terms, url: 'http://127.0.0.1:<<port1>>/scroller'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/scroller"
      title "Inner scroller"
      link "Widgets" href="/"
      heading "Inner scroller"
      text "The box unlocks at the end of the terms."
      text "Clause 1 of the terms."
      text "Clause 2 of the terms."
      text "Clause 3 of the terms."
      text "Clause 4 of the terms."
      text "Clause 5 of the terms."
      text "Clause 6 of the terms."
      text "Clause 7 of the terms."
      text "Clause 8 of the terms."
      checkbox "I have read the terms" disabled
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: scroll
    args: {direction: bottom}
    result: ok
    facts: {at_end: true}
  - page: |-
      @@
      - checkbox "I have read the terms" disabled
      + checkbox "I have read the terms"
    call: click
    args: {selector: checkbox "I have read the terms"}
    result: ok
    facts: {target: checkbox "I have read the terms", checked: true}
  - page: |-
      @@
      - checkbox "I have read the terms"
      + checkbox "I have read the terms" checked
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
      - title "Inner scroller"
      + title "Saved"
      @@
      - heading "Inner scroller"
      - text "The box unlocks at the end of the terms."
      - text "Clause 1 of the terms."
      - text "Clause 2 of the terms."
      - text "Clause 3 of the terms."
      - text "Clause 4 of the terms."
      - text "Clause 5 of the terms."
      - text "Clause 6 of the terms."
      - text "Clause 7 of the terms."
      - text "Clause 8 of the terms."
      - checkbox "I have read the terms" checked
      - button "Save"
      + heading "Saved"
      + text "agreed | on"
    effects:
    - kind: request
      subject: POST /scroller → 200
      fields: {agreed: 'on'}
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
    usage: {input_tokens: 1550, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 2
      targets:
        selector: {name: agreed}
    - step: 3
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1640, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
