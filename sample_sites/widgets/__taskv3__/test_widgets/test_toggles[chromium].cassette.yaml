taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Turn both on, url: 'http://127.0.0.1:<<port1>>/toggles'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/toggles"
      title "Toggles"
      link "Widgets" href="/"
      heading "Toggles"
      text "A styled checkbox and a switch."
      checkbox "Newsletter"
      switch "Dark mode"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: click
    args: {selector: checkbox "Newsletter"}
    result: ok
    facts: {target: checkbox "Newsletter", checked: true}
  - page: |-
      @@
      - checkbox "Newsletter"
      + checkbox "Newsletter" checked
    call: click
    args: {selector: switch "Dark mode"}
    result: ok
    facts: {target: switch "Dark mode", checked: true}
  - page: |-
      @@
      - switch "Dark mode"
      + switch "Dark mode" checked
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
      - title "Toggles"
      + title "Saved"
      @@
      - heading "Toggles"
      - text "A styled checkbox and a switch."
      - checkbox "Newsletter" checked
      - switch "Dark mode" checked
      - button "Save"
      + heading "Saved"
      + text "newsletter | on"
      + text "dark_mode | true"
    effects:
    - kind: request
      subject: POST /toggles → 200
      fields: {dark_mode: 'true', newsletter: 'on'}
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
    usage: {input_tokens: 1442, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: newsletter}
    - step: 2
      targets:
        selector: {}
    - step: 3
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1536, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
