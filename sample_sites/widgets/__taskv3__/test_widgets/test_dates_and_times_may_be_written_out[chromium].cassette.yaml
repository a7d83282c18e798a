taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Save the time, url: 'http://127.0.0.1:<<port1>>/date'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/date"
      title "Date and time"
      link "Widgets" href="/"
      heading "Date and time"
      text "The browser's own pickers."
      textbox "Day" type="date"
      textbox "Time" type="time"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: type
    args: {selector: textbox "Day", text: 'March 5, 2051'}
    result: ok
    facts: {target: textbox "Day"}
  - page: |-
      @@
      - textbox "Day" type="date"
      + textbox "Day" type="date" value="2051-03-05"
    call: type
    args: {selector: textbox "Time", text: '2:30 PM'}
    result: ok
    facts: {target: textbox "Time"}
  - page: |-
      @@
      - textbox "Time" type="time"
      + textbox "Time" type="time" value="14:30"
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
      - title "Date and time"
      + title "Saved"
      @@
      - heading "Date and time"
      - text "The browser's own pickers."
      - textbox "Day" type="date" value="2051-03-05"
      - textbox "Time" type="time" value="14:30"
      - button "Save"
      + heading "Saved"
      + text "day | 2051-03-05"
      + text "time | 14:30"
    effects:
    - kind: request
      subject: POST /date → 200
      fields: {day: '2051-03-05', time: '14:30'}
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
    usage: {input_tokens: 1380, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1448, output_tokens: 36}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: day}
    - step: 2
      targets:
        selector: {name: time}
    - step: 3
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1542, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
