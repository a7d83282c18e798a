taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Go to Portland in Oregon, url: 'http://127.0.0.1:<<port1>>/combobox'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/combobox"
      title "Typeahead"
      link "Widgets" href="/"
      heading "Typeahead"
      text "Rows come late from the server, far from the field in the DOM."
      combobox "City"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: select_combobox
    args: {selector: combobox "City", value: Portland}
    result: error
    facts:
      target: combobox "City"
      error: ambiguous_row
      rows: ['Portland, Maine', 'Portland, Oregon']
- steps:
  - page: same
    call: select_combobox
    args: {selector: combobox "City", value: 'Portland, Oregon'}
    result: ok
    facts: {target: combobox "City", value: 'Portland, Oregon'}
  - page: |-
      @@
      - combobox "City"
      + combobox "City" value="Portland, Oregon"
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
      - title "Typeahead"
      + title "Saved"
      @@
      - heading "Typeahead"
      - text "Rows come late from the server, far from the field in the DOM."
      - combobox "City" value="Portland, Oregon"
      - button "Save"
      + heading "Saved"
      + text "destination | Portland, Oregon"
    effects:
    - kind: request
      subject: POST /combobox → 200
      fields: {destination: 'Portland, Oregon'}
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
    usage: {input_tokens: 1384, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1452, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {}
      text: '2 rows of combobox "City" match "Portland". Name one in full: ["Portland, Maine", "Portland, Oregon"]'
  - turn: 3
    usage: {input_tokens: 1500, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1568, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 4
