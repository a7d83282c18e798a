taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Take the tour, url: 'http://127.0.0.1:<<port1>>/wizard'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/wizard"
      title "Studio tour"
      text "Traps"
      heading "Studio tour"
      text "Step 1 of 10"
      button "Next"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: click
    args: {selector: button "Next"}
    result: ok
    facts: {target: button "Next"}
  - {call: observe, result: ok}
  - page: |-
      @@
      - text "Step 1 of 10"
      + text "Step 2 of 10"
    event: end
    facts: {status: canceled}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1214, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1258, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
turn_count: 2
