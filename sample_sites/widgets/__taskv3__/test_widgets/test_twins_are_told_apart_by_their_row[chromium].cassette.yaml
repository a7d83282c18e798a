taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Remove the kettle, url: 'http://127.0.0.1:<<port1>>/twins'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/twins"
      title "Twins"
      link "Widgets" href="/"
      heading "Twins"
      text "Two buttons with one name."
      text "Blue mug"
      button "Remove" within="Blue mug"
      text "Red kettle"
      button "Remove" within="Red kettle"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', table: '36', text: '100'}
    call: click
    args: {selector: button "Remove" within="Red kettle"}
    result: ok
    facts: {target: button "Remove" within="Red kettle"}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - title "Twins"
      + title "Saved"
      @@
      - heading "Twins"
      - text "Two buttons with one name."
      - text "Blue mug"
      - button "Remove" within="Blue mug"
      - text "Red kettle"
      - button "Remove" within="Red kettle"
      - button "Save"
      + heading "Saved"
      + text "removed | Red kettle"
    effects:
    - kind: request
      subject: POST /twins → 200
      fields: {removed: Red kettle}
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
    usage: {input_tokens: 1458, output_tokens: 10}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: removed}
  - turn: 3
    usage: {input_tokens: 1502, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
