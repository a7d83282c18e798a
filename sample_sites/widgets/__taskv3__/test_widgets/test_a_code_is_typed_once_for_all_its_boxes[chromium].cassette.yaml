taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Enter the code, url: 'http://127.0.0.1:<<port1>>/code'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/code"
      title "One box per digit"
      link "Widgets" href="/"
      heading "One box per digit"
      text "Focus moves on with each key."
      text "Six-digit code"
      textbox "Digit 1"
      textbox "Digit 2"
      textbox "Digit 3"
      textbox "Digit 4"
      textbox "Digit 5"
      textbox "Digit 6"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields:
        fieldset: '36'
        form: '41'
        h1: '36'
        header: '100'
        main: '78'
        text: '100'
    call: type
    args: {selector: textbox "Digit 1", text: '493817'}
    result: ok
    facts: {target: textbox "Digit 1"}
  - page: |-
      @@
      - textbox "Digit 1"
      - textbox "Digit 2"
      - textbox "Digit 3"
      - textbox "Digit 4"
      - textbox "Digit 5"
      - textbox "Digit 6"
      + textbox "Digit 1" value="4"
      + textbox "Digit 2" value="9"
      + textbox "Digit 3" value="3"
      + textbox "Digit 4" value="8"
      + textbox "Digit 5" value="1"
      + textbox "Digit 6" value="7"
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
      - title "One box per digit"
      + title "Saved"
      @@
      - heading "One box per digit"
      - text "Focus moves on with each key."
      - text "Six-digit code"
      - textbox "Digit 1" value="4"
      - textbox "Digit 2" value="9"
      - textbox "Digit 3" value="3"
      - textbox "Digit 4" value="8"
      - textbox "Digit 5" value="1"
      - textbox "Digit 6" value="7"
      - button "Save"
      + heading "Saved"
      + text "digit | 4, 9, 3, 8, 1, 7"
    effects:
    - kind: request
      subject: POST /code → 200
      fields:
        digit: ['4', '9', '3', '8', '1', '7']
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
    usage: {input_tokens: 1494, output_tokens: 20}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: digit}
    - step: 2
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1566, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
