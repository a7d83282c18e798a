taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Find out what Birch Books owes, max_attempts: 6}
- page: |-
    url "about:blank"
    title ""
  event: task
  facts:
    goal: |-
      Look up Birch Books
      What the customer owes
    data: {customer: Birch Books}
    url: http://127.0.0.1:<<port1>>/customers
    output: {amount: string}
turns:
- steps:
  - call: finish
    args:
      status: completed
      reason: Done.
      extracted_output: {amount: ''}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "about:blank"
      - title ""
      + url "http://127.0.0.1:<<port1>>/customers"
      + title "Customers"
      + text "Ledger"
      + link "Invoices" href="/invoices"
      + link "Customers" href="/customers"
      + heading "Customers"
      + textbox "Customer name" required
      + button "Look up"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    event: end
    facts: {status: completed}
  - {event: view, name: observe}
  - event: question
    name: repair
    facts: {after_attempt: 1}
- steps:
  - page: same
    event: task
    facts:
      goal: |-
        Look up Birch Books
        The amount in the notice above the form
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  - call: answer
    args:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {extract: The amount in the notice above the form}
- steps:
  - {call: observe, result: ok}
- steps:
  - page: same
    call: type
    args: {selector: textbox "Customer name", text: Birch Books, press_enter: true}
    result: ok
    facts: {target: textbox "Customer name"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '75.50'}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/customers"
      + url "http://127.0.0.1:<<port1>>/customers?name=Birch+Books"
      @@
      + text "Birch Books owes $75.50."
        textbox "Customer name" required
    event: end
    facts: {status: completed}
  - page: same
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1294, output_tokens: 20}
    steps:
    - {step: 3, invalid_fields: 1}
  - turn: 2
    usage: {input_tokens: 902, output_tokens: 50}
  - turn: 3
    usage: {input_tokens: 1302, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, same_as_read: 1, invalid_fields: 1}
  - turn: 4
    usage: {input_tokens: 1360, output_tokens: 24}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
      effects: {url_moved: true}
    - {step: 2, invalid_fields: 1}
  - turn: 5
    usage: {input_tokens: 1462, output_tokens: 24}
turn_count: 5
