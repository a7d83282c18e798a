taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [3 settle hold]
start:
- event: task
  facts: {goal: Import the contacts, url: 'http://127.0.0.1:<<port1>>/restless'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/restless"
      title "Import contacts"
      text "Traps"
      heading "Import contacts"
      button "Import"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: click
    args: {selector: button "Import"}
    result: ok
    facts: {target: button "Import"}
- steps:
  - call: finish
    args: {status: completed, reason: The contacts are imported.}
    result: held
    facts: {held: settle}
- steps:
  - call: wait
    args: {selector: .done}
    result: ok
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: The contacts are imported.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
        button "Import"
      + status "All contacts are imported."
    effects:
    - {kind: request, subject: POST /api/restless → 200}
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1214, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1248, output_tokens: 10}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      text: Clicked button "Import".
      early_facts:
        appeared: ['Imported # contacts.']
  - turn: 3
    usage: {input_tokens: 1276, output_tokens: 20}
    probes:
      settled: [false]
  - turn: 4
    usage: {input_tokens: 1334, output_tokens: 14}
    steps:
    - step: 1
      effects: {waited: 10.0}
  - turn: 5
    usage: {input_tokens: 1412, output_tokens: 20}
turn_count: 5
