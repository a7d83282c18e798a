taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Share a link, url: 'http://127.0.0.1:<<port1>>/hover'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/hover"
      title "Hover card"
      link "Widgets" href="/"
      heading "Hover card"
      text "Its button appears under the pointer."
      button "Share"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: hover
    args: {selector: button "Share"}
    result: ok
    facts: {target: button "Share"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      + button "Copy link"
        button "Save"
    findings:
    - kind: layout
      subject: button "Save" is under another element
      fields: {unsure: true}
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: click
    args: {selector: button "Copy link"}
    result: ok
    facts: {target: button "Copy link"}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - title "Hover card"
      + title "Saved"
      @@
      - heading "Hover card"
      - text "Its button appears under the pointer."
      - button "Share"
      - button "Copy link"
      - button "Save"
      + heading "Saved"
      + text "share | link"
    effects:
    - kind: request
      subject: POST /hover → 200
      fields: {share: link}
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
    usage: {input_tokens: 1438, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1512, output_tokens: 10}
    probes:
      fingerprint: [new, new]
    steps:
    - step: 1
      targets:
        selector: {name: share}
  - turn: 4
    usage: {input_tokens: 1552, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 4
