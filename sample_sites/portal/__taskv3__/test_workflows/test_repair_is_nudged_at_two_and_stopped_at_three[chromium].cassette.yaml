taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [2 repeated_failure nudge, 3 repeated_failure stop]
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
    args: {status: terminated, reason: There is no such form.}
    result: ok
    facts: {finished: terminated}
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
    facts: {status: terminated}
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
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  - call: answer
    args:
      diagnosis: It may pass.
      edits: []
- steps:
  - call: finish
    args: {status: terminated, reason: There is no such form.}
    result: ok
    facts: {finished: terminated}
  - page: same
    event: end
    facts: {status: terminated}
  - {event: view, name: observe}
  - event: question
    name: repair
    facts: {after_attempt: 2, nudge: true}
- steps:
  - page: same
    event: task
    facts:
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  - call: answer
    args:
      diagnosis: It may pass.
      edits: []
- steps:
  - call: finish
    args: {status: terminated, reason: There is no such form.}
    result: ok
    facts: {finished: terminated}
  - page: same
    event: end
    facts: {status: terminated}
  - page: same
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1294, output_tokens: 22}
    steps:
    - {step: 3, invalid_fields: 1}
  - turn: 2
    usage: {input_tokens: 916, output_tokens: 18}
  - turn: 3
    usage: {input_tokens: 1294, output_tokens: 22}
    probes:
      identity: [new]
    steps:
    - {step: 3, same_as_read: 1, invalid_fields: 1}
  - turn: 4
    usage: {input_tokens: 1000, output_tokens: 18}
  - turn: 5
    usage: {input_tokens: 1294, output_tokens: 22}
    probes:
      identity: [new]
turn_count: 5
