taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Download nine statements, url: 'http://127.0.0.1:<<port1>>/statements'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/statements"
      title "Statements"
      text "Traps"
      heading "Statements"
      button "Download next"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: click
    args: {selector: button "Download next"}
    result: ok
    facts: {target: button "Download next"}
- steps:
  - page: same
    effects:
    - kind: download
      subject: statement-01.csv
      fields:
        lines: ['month,balance', '1,100']
    call: click
    args: {selector: button "Download next"}
    result: ok
    facts: {target: button "Download next"}
- steps:
  - page: same
    effects:
    - kind: download
      subject: statement-02.csv
      fields:
        lines: ['month,balance', '2,200']
    call: click
    args: {selector: button "Download next"}
    result: ok
    facts: {target: button "Download next"}
- steps:
  - page: same
    effects:
    - kind: download
      subject: statement-03.csv
      fields:
        lines: ['month,balance', '3,300']
    call: click
    args: {selector: button "Download next"}
    result: ok
    facts: {target: button "Download next"}
- steps:
  - page: same
    effects:
    - kind: download
      subject: statement-04.csv
      fields:
        lines: ['month,balance', '4,400']
    call: click
    args: {selector: button "Download next"}
    result: ok
    facts: {target: button "Download next"}
- steps:
  - page: same
    effects:
    - kind: download
      subject: statement-05.csv
      fields:
        lines: ['month,balance', '5,500']
    call: click
    args: {selector: button "Download next"}
    result: ok
    facts: {target: button "Download next"}
- steps:
  - page: same
    effects:
    - kind: download
      subject: statement-06.csv
      fields:
        lines: ['month,balance', '6,600']
    call: click
    args: {selector: button "Download next"}
    result: ok
    facts: {target: button "Download next"}
- steps:
  - page: same
    effects:
    - kind: download
      subject: statement-07.csv
      fields:
        lines: ['month,balance', '7,700']
    call: click
    args: {selector: button "Download next"}
    result: ok
    facts: {target: button "Download next"}
- steps:
  - page: same
    effects:
    - kind: download
      subject: statement-08.csv
      fields:
        lines: ['month,balance', '8,800']
    call: click
    args: {selector: button "Download next"}
    result: ok
    facts: {target: button "Download next"}
- steps:
  - call: finish
    args: {status: completed, reason: Nine statements are downloaded.}
    result: ok
    facts: {finished: completed}
  - page: same
    effects:
    - kind: download
      subject: statement-09.csv
      fields:
        lines: ['month,balance', '9,900']
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1214, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1246, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 3
    usage: {input_tokens: 1272, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 4
    usage: {input_tokens: 1298, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 5
    usage: {input_tokens: 1324, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 6
    usage: {input_tokens: 1350, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 7
    usage: {input_tokens: 1376, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 8
    usage: {input_tokens: 1402, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 9
    usage: {input_tokens: 1428, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 10
    usage: {input_tokens: 1454, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 11
    usage: {input_tokens: 1480, output_tokens: 20}
turn_count: 11
