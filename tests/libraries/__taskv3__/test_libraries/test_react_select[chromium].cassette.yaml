taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/react-select.html'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/react-select.html
        title="react-select"
        heading "Trip"
        text "Select..."
        ref=1 combobox "Country"
        text "Select..."
        ref=2 combobox "City"
        text "Select..."
        ref=3 combobox "Languages"
        text "Select..."
        ref=4 combobox "Seat" readonly
        text "Select..."
        ref=5 combobox "Meal"
  calls:
  - select_combobox: {selector: ref=1, value: Guinea}
  - select_combobox: {selector: ref=2, value: Bern}
  - select_combobox: {selector: ref=4, value: Window}
  usage: [1454, 34, 0]
- saw:
  - ok select_combobox:
      target: combobox "Country"
      value: Guinea
      appeared: [Guinea]
  - ok select_combobox:
      target: combobox "City"
      value: Bern
      appeared: [Bern]
  - ok select_combobox:
      target: combobox "Seat"
      value: Window
      appeared: [Window]
  probes:
    fingerprint: [same, new]
  calls:
  - select_option:
      selector: ref=3
      labels: [Java, Rust]
  usage: [1542, 16, 0]
- saw:
  - ok select_option:
      target: combobox "Languages"
      value: [Java, Rust]
      appeared: [Java, Remove Java, Rust, Remove Rust]
  probes:
    fingerprint: [same, new]
  calls:
  - select_combobox: {selector: ref=3, value: Java}
  usage: [1588, 14, 0]
- saw:
  - ok select_combobox: {target: combobox "Languages", value: Java, unchanged: true}
  calls:
  - select_combobox: {selector: ref=1, value: Atlantis}
  usage: [1626, 14, 0]
- saw:
  - error select_combobox:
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
  calls:
  - select_combobox: {selector: ref=5, value: Fish}
  usage: [1706, 14, 0]
- saw:
  - error select_combobox: {target: combobox "Meal", error: not_committed, row: Fish, value: ''}
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1758, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/react-select.html
        title="react-select"
        heading "Trip"
        text "Guinea"
        combobox "Country"
        text "Bern"
        combobox "City"
        text "Java"
        button "Remove Java"
        text "Rust"
        button "Remove Rust"
        combobox "Languages"
        text "Window"
        combobox "Seat" readonly
        text "Select..."
        combobox "Meal"
turn_count: 7
