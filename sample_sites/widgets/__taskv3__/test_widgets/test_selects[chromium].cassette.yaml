taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Order a pizza, url: 'http://127.0.0.1:<<port1>>/select'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/select"
      title "Selects"
      link "Widgets" href="/"
      heading "Selects"
      text "Single, multiple, and one hidden under a styled box."
      combobox "Size" value="Small" options=["Small", "Medium"]
      listbox "Toppings" options=["Basil", "Olives", "Peppers"]
      text "Thin"
      combobox "Crust" value="Thin" options=["Thin", "Deep"]
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: select_option
    args: {selector: combobox "Size", label: Medium}
    result: ok
    facts: {target: combobox "Size", value: Medium}
  - page: |-
      @@
      - combobox "Size" value="Small" options=["Small", "Medium"]
      + combobox "Size" value="Medium" options=["Small", "Medium"]
    call: select_option
    args:
      selector: listbox "Toppings"
      labels: [Basil, Peppers]
    result: ok
    facts:
      target: listbox "Toppings"
      value: [Basil, Peppers]
  - page: |-
      @@
      - listbox "Toppings" options=["Basil", "Olives", "Peppers"]
      + listbox "Toppings" value=["Basil", "Peppers"] options=["Basil", "Olives", "Peppers"]
    call: select_option
    args: {selector: combobox "Crust", label: Deep}
    result: ok
    facts: {target: combobox "Crust", value: Deep}
  - page: |-
      @@
      - text "Thin"
      - combobox "Crust" value="Thin" options=["Thin", "Deep"]
      + text "Deep"
      + combobox "Crust" value="Deep" options=["Thin", "Deep"]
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
      - title "Selects"
      + title "Saved"
      @@
      - heading "Selects"
      - text "Single, multiple, and one hidden under a styled box."
      - combobox "Size" value="Medium" options=["Small", "Medium"]
      - listbox "Toppings" value=["Basil", "Peppers"] options=["Basil", "Olives", "Peppers"]
      - text "Deep"
      - combobox "Crust" value="Deep" options=["Thin", "Deep"]
      - button "Save"
      + heading "Saved"
      + text "size | m"
      + text "toppings | Basil, Peppers"
      + text "crust | Deep"
    effects:
    - kind: request
      subject: POST /select → 200
      fields:
        crust: Deep
        size: m
        toppings: [Basil, Peppers]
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
    usage: {input_tokens: 1474, output_tokens: 42}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: size}
    - step: 2
      targets:
        selector: {name: toppings}
    - step: 3
      targets:
        selector: {name: crust}
    - step: 4
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1606, output_tokens: 14}
    probes:
      identity: [new]
turn_count: 3
