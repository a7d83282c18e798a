taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/select2.html'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/select2.html"
      title "select2"
      heading "Office"
      combobox "Country" value="Choose one"
      combobox "City"
      combobox "Languages"
      searchbox ""
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '45', main: '45', text: '45'}
    call: select_combobox
    args: {selector: combobox "Country", value: cote d'ivoire}
    result: ok
    facts: {target: combobox "Country", value: Côte d'Ivoire}
  - page: |-
      @@
      - combobox "Country" value="Choose one"
      + combobox "Country" value="Côte d'Ivoire"
    call: select_combobox
    args: {selector: combobox "City", value: Oslo}
    result: ok
    facts: {target: combobox "City", value: Oslo}
- steps:
  - page: |-
      @@
      - combobox "City"
      + combobox "City" value="Oslo"
    call: select_option
    args:
      selector: combobox "Languages"
      labels: [Go, Java]
    result: ok
    facts:
      target: combobox "Languages"
      value: [Go, Java]
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - combobox "Languages"
      + combobox "Languages" value="× Go × Java"
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1430, output_tokens: 26}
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
    usage: {input_tokens: 1486, output_tokens: 16}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1518, output_tokens: 14}
turn_count: 4
