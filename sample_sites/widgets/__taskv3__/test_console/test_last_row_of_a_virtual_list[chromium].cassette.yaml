taskv3_cassette: 3
observation_format: 2
answered_by: console
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Choose the list's very last entry, save, and report the entry
    url: http://127.0.0.1:<<port1>>/virtual-list
    output: string
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/virtual-list"
      title "Virtual list"
      link "Widgets" href="/"
      heading "Virtual list"
      text "Only the rows in view exist."
      combobox "Seat" value="Choose"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: click
    args: {selector: combobox "Seat"}
    result: ok
    facts: {target: combobox "Seat"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - combobox "Seat" value="Choose"
      + combobox "Seat" value="Choose" expanded
      + listbox ""
      + option "Seat 1"
      + option "Seat 2"
      + option "Seat 3"
      + option "Seat 4"
      + option "Seat 5"
      + option "Seat 6"
      + option "Seat 7"
      + option "Seat 8"
    call: scroll
    args: {direction: down, amount: 100000, selector: listbox ""}
    result: ok
    facts: {target: listbox "", at_end: true}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - option "Seat 1"
      - option "Seat 2"
      - option "Seat 3"
      - option "Seat 4"
      - option "Seat 5"
      - option "Seat 6"
      - option "Seat 7"
      - option "Seat 8"
      + option "Seat 495"
      + option "Seat 496"
      + option "Seat 497"
      + option "Seat 498"
      + option "Seat 499"
      + option "Seat 500"
    call: click
    args: {selector: option "Seat 500"}
    result: ok
    facts: {target: option "Seat 500"}
  - page: |-
      @@
      - combobox "Seat" value="Choose" expanded
      - listbox ""
      - option "Seat 495"
      - option "Seat 496"
      - option "Seat 497"
      - option "Seat 498"
      - option "Seat 499"
      - option "Seat 500"
      + combobox "Seat" value="Seat 500"
    call: click
    args: {selector: button "Save"}
    result: ok
    facts: {target: button "Save"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: Saved the last seat., extracted_output: Seat 500}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - title "Virtual list"
      + title "Saved"
      @@
      - heading "Virtual list"
      - text "Only the rows in view exist."
      - combobox "Seat" value="Seat 500"
      - button "Save"
      + heading "Saved"
      + text "seat | Seat 500"
    effects:
    - kind: request
      subject: POST /virtual-list → 200
      fields: {seat: Seat 500}
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', table: '36', text: '100'}
    event: end
    facts: {status: completed}
bookkeeping:
  takes_images: true
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1430, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1490, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1692, output_tokens: 22}
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1796, output_tokens: 20}
    probes:
      fingerprint: [new, new]
      identity: [same, same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 1814, output_tokens: 26}
turn_count: 5
