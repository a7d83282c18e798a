taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Discard the draft, url: 'http://127.0.0.1:<<port1>>/confirm'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/confirm"
      title "JavaScript dialog"
      link "Widgets" href="/"
      heading "JavaScript dialog"
      text "The browser asks before the form is sent."
      button "Discard draft"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: click
    args: {selector: button "Discard draft"}
    result: ok
    facts: {target: button "Discard draft"}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - title "JavaScript dialog"
      + title "Saved"
      @@
      - heading "JavaScript dialog"
      - text "The browser asks before the form is sent."
      - button "Discard draft"
      - button "Save"
      + heading "Saved"
      + text "draft | discarded"
    effects:
    - kind: request
      subject: POST /confirm → 200
      fields: {draft: discarded}
    - kind: dialog
      subject: confirm
      fields: {message: 'Discard the draft?'}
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
    usage: {input_tokens: 1444, output_tokens: 10}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: draft}
  - turn: 3
    usage: {input_tokens: 1500, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
