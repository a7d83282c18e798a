taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/quill.html'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/quill.html"
      title "quill"
      heading "Release notes"
      button "ql-picker-label"
      button "bold"
      button "italic"
      button "underline"
      button "link"
      button "list: ordered"
      button "list: bullet"
      button "clean"
      textbox "What changed?" multiline value="An old draft\nof two lines"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '45', main: '45', text: '45'}
    call: type
    args:
      selector: textbox "What changed?"
      text: |-
        Faster
        Smaller
    result: ok
    facts: {target: 'textbox "What changed?"'}
  - page: |-
      @@
      - textbox "What changed?" multiline value="An old draft\nof two lines"
      + textbox "What changed?" multiline value="Faster\nSmaller"
    call: type
    args: {selector: 'textbox "What changed?"', text: " too", clear: false}
    result: ok
    facts: {target: 'textbox "What changed?"'}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - textbox "What changed?" multiline value="Faster\nSmaller"
      + textbox "What changed?" multiline value="Faster\nSmaller too"
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1476, output_tokens: 30}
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
    usage: {input_tokens: 1534, output_tokens: 14}
turn_count: 3
