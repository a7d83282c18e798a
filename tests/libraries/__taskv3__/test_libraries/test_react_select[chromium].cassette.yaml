taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/react-select.html'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/react-select.html
      title="react-select"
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
    widths: h1=45, main=45, text=45
    select_combobox: {selector: combobox "Country", value: Guinea}
    ok: {value: Guinea}
  - page: |-
      - text "Select..."
      + text "Guinea"
    select_combobox: {selector: combobox "City", value: Bern}
    ok: {value: Bern}
  - page: |-
      - text "Select..."
      + text "Bern"
    select_combobox: {selector: combobox "Seat", value: Window}
    ok: {value: Window}
- steps:
  - page: |-
      after combobox "Languages"
      - text "Select..."
      + text "Window"
    select_option:
      selector: combobox "Languages"
      labels: [Java, Rust]
    ok:
      value: [Java, Rust]
- steps:
  - page: |-
      - text "Select..."
      + text "Java"
      + button "Remove Java"
      + text "Rust"
      + button "Remove Rust"
    select_combobox: {selector: combobox "Languages", value: Java}
    ok: {value: Java}
- steps:
  - page: same
    select_combobox: {selector: combobox "Country", value: Atlantis}
    error:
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
    select_combobox: {selector: combobox "Meal", value: Fish}
    error: {error: not_committed, row: Fish, value: ''}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: same
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1454,34] f=-+
  [1542,16] f=-+
  [1588,14]
  [1626,14] 0:text="No row of combobox \"Country\" matches \"Atlantis\". It showed: [\"Argentina\", \"Australia\", \"Austria\", \"Brazil\", \"Canada\", \"C\u00f4te d'Ivoire\", \"Denmark\", \"Equatorial Guinea\", \"Finland\", \"Guinea\", \"Guinea-Bissau\", \"Iceland\", \"India\", \"Indonesia\", \"Japan\", \"Niger\", \"Nigeria\", \"Norway\", \"Portugal\", \"Sweden\"]"
  [1706,14] 0:text="\"Fish\" was clicked, but combobox \"Meal\" did not take it. Observe to see why, or choose another."
  [1758,14]
turn_count: 7
