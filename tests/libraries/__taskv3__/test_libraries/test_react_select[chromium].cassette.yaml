taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/react-select.html'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/react-select.html"
      title "react-select"
      heading "Trip"
      text "Select..."
      combobox "Country"
      text "Select..."
      combobox "City"
      text "Select..."
      combobox "Languages"
      text "Select..."
      combobox "Seat" readonly
      text "Select..."
      combobox "Meal"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '45', main: '45', text: '45'}
    call: select_combobox
    args: {selector: combobox "Country", value: Guinea}
    result: ok
    facts: {target: combobox "Country", value: Guinea}
  - page: |-
      @@
      - text "Select..."
      + text "Guinea"
        combobox "Country"
    call: select_combobox
    args: {selector: combobox "City", value: Bern}
    result: ok
    facts: {target: combobox "City", value: Bern}
  - page: |-
      @@
      - text "Select..."
      + text "Bern"
        combobox "City"
    call: select_combobox
    args: {selector: combobox "Seat", value: Window}
    result: ok
    facts: {target: combobox "Seat", value: Window}
- steps:
  - page: |-
      @@
      - text "Select..."
      + text "Window"
        combobox "Seat" readonly
    call: select_option
    args:
      selector: combobox "Languages"
      labels: [Java, Rust]
    result: ok
    facts:
      target: combobox "Languages"
      value: [Java, Rust]
- steps:
  - page: |-
      @@
      - text "Select..."
      + text "Java"
      + button "Remove Java"
      + text "Rust"
      + button "Remove Rust"
        combobox "Languages"
    call: select_combobox
    args: {selector: combobox "Languages", value: Java}
    result: ok
    facts: {target: combobox "Languages", value: Java}
- steps:
  - page: same
    call: select_combobox
    args: {selector: combobox "Country", value: Atlantis}
    result: error
    facts:
      target: combobox "Country"
      error: no_matching_row
      rows:
      - Argentina
      - Australia
      - Austria
      - Brazil
      - Canada
      - Côte d'Ivoire
      - Denmark
      - Equatorial Guinea
      - Finland
      - Guinea
      - Guinea-Bissau
      - Iceland
      - India
      - Indonesia
      - Japan
      - Niger
      - Nigeria
      - Norway
      - Portugal
      - Sweden
- steps:
  - page: same
    call: select_combobox
    args: {selector: combobox "Meal", value: Fish}
    result: error
    facts: {target: combobox "Meal", error: not_committed, row: Fish, value: ''}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: same
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1454, output_tokens: 34}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
    - step: 3
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1542, output_tokens: 16}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1588, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 1626, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {}
      text: 'No row of combobox "Country" matches "Atlantis". It showed: ["Argentina", "Australia", "Austria", "Brazil", "Canada", "Côte d''Ivoire", "Denmark", "Equatorial Guinea", "Finland", "Guinea", "Guinea-Bissau", "Iceland", "India", "Indonesia", "Japan", "Niger", "Nigeria", "Norway", "Portugal", "Sweden"]'
  - turn: 6
    usage: {input_tokens: 1706, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {}
      text: '"Fish" was clicked, but combobox "Meal" did not take it. Observe to see why, or choose another.'
  - turn: 7
    usage: {input_tokens: 1758, output_tokens: 14}
turn_count: 7
