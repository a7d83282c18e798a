taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [3 failure_evidence hold]
start:
- event: task
  facts: {goal: Book a table, url: 'http://127.0.0.1:<<port1>>/late'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/late"
      title "Book a table"
      text "Traps"
      heading "Book a table"
      button "Book"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: click
    args: {selector: button "Book"}
    result: ok
    facts: {target: button "Book"}
- steps:
  - call: finish
    args: {status: failed, reason: Nothing happened.}
    result: held
    facts: {held: failure_evidence}
- steps:
  - call: wait
    args: {selector: '[role=status]:not(:empty)'}
    result: ok
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: The table is booked.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
        button "Book"
      + status "Your table is booked."
    effects:
    - {kind: request, subject: POST /api/late → 200}
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1214, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1252, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      text: Clicked button "Book".
      early_facts: {unchanged: true}
  - turn: 3
    usage: {input_tokens: 1282, output_tokens: 16}
  - turn: 4
    usage: {input_tokens: 1360, output_tokens: 14}
    steps:
    - step: 1
      effects: {waited: 10.0}
  - turn: 5
    usage: {input_tokens: 1438, output_tokens: 20}
turn_count: 5
