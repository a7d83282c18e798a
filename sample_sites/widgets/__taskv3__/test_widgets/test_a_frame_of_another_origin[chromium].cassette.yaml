taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Name the card holder, url: 'http://127.0.0.1:<<port1>>/frame'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/frame"
      title "Frame"
      link "Widgets" href="/"
      heading "Frame"
      text "A field in a document of another origin."
      frame "Card details"
      textbox "Card holder"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: type
    args: {selector: textbox "Card holder", text: Ada Example}
    result: ok
    facts: {target: textbox "Card holder"}
  - page: |-
      @@
      - textbox "Card holder"
      + textbox "Card holder" value="Ada Example"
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
      - title "Frame"
      + title "Saved"
      @@
      - heading "Frame"
      - text "A field in a document of another origin."
      - frame "Card details"
      - textbox "Card holder" value="Ada Example"
      - button "Save"
      + heading "Saved"
      + text "holder | Ada Example"
    effects:
    - kind: request
      subject: POST /frame → 200
      fields: {holder: Ada Example}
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
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1448, output_tokens: 22}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1514, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
