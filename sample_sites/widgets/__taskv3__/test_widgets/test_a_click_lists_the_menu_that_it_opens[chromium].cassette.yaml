taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Sort by price, url: 'http://127.0.0.1:<<port1>>/menu'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/menu"
      title "Menu"
      link "Widgets" href="/"
      heading "Menu"
      text "Its items appear on a click."
      button "Sort by"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: click
    args: {selector: button "Sort by"}
    result: ok
    facts: {target: button "Sort by"}
- steps:
  - page: |-
      @@
      - button "Sort by"
      + button "Sort by" expanded
      + menuitem "Newest"
      + menuitem "Cheapest"
    call: click
    args: {selector: menuitem "Cheapest"}
    result: ok
    facts: {target: menuitem "Cheapest"}
  - page: |-
      @@
      - button "Sort by" expanded
      - menuitem "Newest"
      - menuitem "Cheapest"
      + button "Sorted by Cheapest"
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
      - title "Menu"
      + title "Saved"
      @@
      - heading "Menu"
      - text "Its items appear on a click."
      - button "Sorted by Cheapest"
      - button "Save"
      + heading "Saved"
      + text "order | Cheapest"
    effects:
    - kind: request
      subject: POST /menu → 200
      fields: {order: Cheapest}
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
    usage: {input_tokens: 1436, output_tokens: 10}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1472, output_tokens: 16}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1534, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 4
