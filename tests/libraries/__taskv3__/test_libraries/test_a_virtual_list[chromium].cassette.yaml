taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/virtual-list.html'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/virtual-list.html"
      title "virtual-list"
      heading "Meeting"
      combobox "Room" value="Choose"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '45', main: '45', text: '45'}
    call: select_combobox
    args: {selector: combobox "Room", value: Room 873}
    result: ok
    facts: {target: combobox "Room", value: Room 873}
- steps:
  - page: |-
      @@
      - combobox "Room" value="Choose"
      + combobox "Room" value="Room 873"
    call: select_combobox
    args: {selector: combobox "Room", value: Room 2000}
    result: error
    facts:
      target: combobox "Room"
      error: no_matching_row
      rows:
      - Room 200
      - Room 1000
      - Room 20
      - Room 100
      - Room 120
      - Room 201
      - Room 202
      - Room 203
      - Room 204
      - Room 205
      - Room 206
      - Room 207
      - Room 208
      - Room 209
      - Room 210
      - Room 220
      - Room 230
      - Room 240
      - Room 250
      - Room 260
- steps:
  - page: same
    call: select_combobox
    args: {selector: combobox "Room", value: Room 40}
    result: ok
    facts: {target: combobox "Room", value: Room 40}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - combobox "Room" value="Room 873"
      + combobox "Room" value="Room 40"
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1410, output_tokens: 16}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1442, output_tokens: 16}
    steps:
    - step: 1
      targets:
        selector: {}
      text: 'No row of combobox "Room" matches "Room 2000". The closest of its 1000 rows: ["Room 200", "Room 1000", "Room 20", "Room 100", "Room 120", "Room 201", "Room 202", "Room 203", "Room 204", "Room 205", "Room 206", "Room 207", "Room 208", "Room 209", "Room 210", "Room 220", "Room 230", "Room 240", "Room 250", "Room 260"]'
  - turn: 4
    usage: {input_tokens: 1570, output_tokens: 16}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 1602, output_tokens: 14}
turn_count: 5
