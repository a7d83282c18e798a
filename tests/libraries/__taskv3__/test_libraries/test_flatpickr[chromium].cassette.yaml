taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/flatpickr.html'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/flatpickr.html"
      title "flatpickr"
      heading "Booking"
      textbox "Arrival"
      textbox "Departure" value="2031-03-10" readonly
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '45', main: '45', text: '45'}
    call: type
    args: {selector: textbox "Departure", text: '2031-03-12'}
    result: error
    facts: {target: textbox "Departure", error: not_editable}
- steps:
  - page: same
    call: click
    args: {selector: textbox "Departure"}
    result: ok
    facts: {target: textbox "Departure"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
        textbox "Departure" value="2031-03-10" readonly
      + clickable "flatpickr-prev-month"
      + combobox "Month" value="March" options=["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"]
      + spinbutton "Year" value="2031"
      + clickable "flatpickr-next-month"
      + text "Sun Mon Tue Wed Thu Fri Sat"
      + text "23 24 25 26 27 28"
      + clickable "March 1, 2031" current
      + clickable "March 2, 2031"
      + clickable "March 3, 2031"
      + clickable "March 4, 2031"
      + clickable "March 5, 2031"
      + clickable "March 6, 2031"
      + clickable "March 7, 2031"
      + clickable "March 8, 2031"
      + clickable "March 9, 2031"
      + clickable "March 10, 2031" selected
      + clickable "March 11, 2031"
      + clickable "March 12, 2031"
      + clickable "March 13, 2031"
      + clickable "March 14, 2031"
      + clickable "March 15, 2031"
      + clickable "March 16, 2031"
      + clickable "March 17, 2031"
      + clickable "March 18, 2031"
      + clickable "March 19, 2031"
      + clickable "March 20, 2031"
      + clickable "March 21, 2031"
      + clickable "March 22, 2031"
      + clickable "March 23, 2031"
      + clickable "March 24, 2031"
      + clickable "March 25, 2031"
      + clickable "March 26, 2031"
      + clickable "March 27, 2031"
      + clickable "March 28, 2031"
      + clickable "March 29, 2031"
      + clickable "March 30, 2031"
      + clickable "March 31, 2031"
      + text "1 2 3 4 5"
    findings:
    - {kind: layout, subject: the page scrolls sideways}
    - kind: layout
      subject: widths
      fields: {h1: '45', main: '45', text: '45'}
    call: click
    args: {selector: 'clickable "March 12, 2031"'}
    result: ok
    facts: {target: 'clickable "March 12, 2031"'}
  - page: |-
      @@
      - textbox "Departure" value="2031-03-10" readonly
      - clickable "flatpickr-prev-month"
      - combobox "Month" value="March" options=["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"]
      - spinbutton "Year" value="2031"
      - clickable "flatpickr-next-month"
      - text "Sun Mon Tue Wed Thu Fri Sat"
      - text "23 24 25 26 27 28"
      - clickable "March 1, 2031" current
      - clickable "March 2, 2031"
      - clickable "March 3, 2031"
      - clickable "March 4, 2031"
      - clickable "March 5, 2031"
      - clickable "March 6, 2031"
      - clickable "March 7, 2031"
      - clickable "March 8, 2031"
      - clickable "March 9, 2031"
      - clickable "March 10, 2031" selected
      - clickable "March 11, 2031"
      - clickable "March 12, 2031"
      - clickable "March 13, 2031"
      - clickable "March 14, 2031"
      - clickable "March 15, 2031"
      - clickable "March 16, 2031"
      - clickable "March 17, 2031"
      - clickable "March 18, 2031"
      - clickable "March 19, 2031"
      - clickable "March 20, 2031"
      - clickable "March 21, 2031"
      - clickable "March 22, 2031"
      - clickable "March 23, 2031"
      - clickable "March 24, 2031"
      - clickable "March 25, 2031"
      - clickable "March 26, 2031"
      - clickable "March 27, 2031"
      - clickable "March 28, 2031"
      - clickable "March 29, 2031"
      - clickable "March 30, 2031"
      - clickable "March 31, 2031"
      - text "1 2 3 4 5"
      + textbox "Departure" value="2031-03-12" readonly
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '45', main: '45', text: '45'}
    call: type
    args: {selector: textbox "Arrival", text: '2031-03-05', press_enter: true}
    result: ok
    facts: {target: textbox "Arrival"}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - textbox "Arrival"
      + textbox "Arrival" value="2031-03-05"
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1418, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {}
      was_refused: true
      text: textbox "Departure" is read-only. If it has a picker, click it and choose there.
  - turn: 3
    usage: {input_tokens: 1464, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 2040, output_tokens: 24}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 2094, output_tokens: 14}
turn_count: 5
