taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings:
- 2 page_refresh reload
- 4 page_refresh reload
- 5 state_revisit shadow
- 6 page_refresh reload
- 8 page_refresh_exhausted terminate
start:
- event: task
  facts: {goal: Save the preferences, url: 'http://127.0.0.1:<<port1>>/stale'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/stale"
      title "Preferences"
      text "Traps"
      heading "Preferences"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: click
    args: {selector: button "Save"}
    result: ok
    facts: {target: button "Save"}
  - page: same
    effects:
    - {kind: request, subject: POST /api/stale → 409}
    - kind: dialog
      subject: alert
      fields: {message: This page is out of date. Reload it., answered_by: test}
    event: note
    name: page_refresh
    facts: {reloaded: true}
- steps:
  - {call: observe, result: ok}
- steps:
  - page: same
    call: click
    args: {selector: button "Save"}
    result: ok
    facts: {target: button "Save"}
  - page: same
    effects:
    - {kind: request, subject: POST /api/stale → 409}
    - kind: dialog
      subject: alert
      fields: {message: This page is out of date. Reload it., answered_by: test}
    event: note
    name: page_refresh
    facts: {reloaded: true}
- steps:
  - {call: observe, result: ok}
- steps:
  - page: same
    call: click
    args: {selector: button "Save"}
    result: ok
    facts: {target: button "Save"}
  - page: same
    effects:
    - {kind: request, subject: POST /api/stale → 409}
    - kind: dialog
      subject: alert
      fields: {message: This page is out of date. Reload it., answered_by: test}
    event: note
    name: page_refresh
    facts: {reloaded: true}
- steps:
  - {call: observe, result: ok}
- steps:
  - page: same
    call: click
    args: {selector: button "Save"}
    result: ok
    facts: {target: button "Save"}
  - page: same
    effects:
    - {kind: request, subject: POST /api/stale → 409}
    - kind: dialog
      subject: alert
      fields: {message: This page is out of date. Reload it., answered_by: test}
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1214, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1244, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1370, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 4
    usage: {input_tokens: 1412, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 1538, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 6
    usage: {input_tokens: 1580, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 7
    usage: {input_tokens: 1706, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, same_as_read: 1}
  - turn: 8
    usage: {input_tokens: 1748, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
turn_count: 8
