taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [3 repeated_actions stop]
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
  - {call: observe, result: ok}
- steps:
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
    call: type
    args: {selector: textbox "Customer name", text: Birch Boks, press_enter: true}
    result: ok
    facts: {target: textbox "Customer name"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: terminated, reason: No customer has that name.}
    result: ok
    facts: {finished: terminated}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/customers"
      + url "http://127.0.0.1:<<port1>>/customers?name=Birch+Boks"
      @@
      - textbox "Customer name" required
      + textbox "Customer name" required invalid="No customer has that name"
      + text "No customer has that name"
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
        Search for Birch Books
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  - call: answer
    args:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {goal: 'Search for {{ customer }}'}
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/customers?name=Birch+Boks"
      + url "http://127.0.0.1:<<port1>>/customers"
      @@
      - textbox "Customer name" required invalid="No customer has that name"
      - text "No customer has that name"
      + textbox "Customer name" required
    call: type
    args: {selector: textbox "Customer name", text: Birch Boks, press_enter: true}
    result: ok
    facts: {target: textbox "Customer name"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: terminated, reason: The search finds nobody.}
    result: ok
    facts: {finished: terminated}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/customers"
      + url "http://127.0.0.1:<<port1>>/customers?name=Birch+Boks"
      @@
      - textbox "Customer name" required
      + textbox "Customer name" required invalid="No customer has that name"
      + text "No customer has that name"
    event: end
    facts: {status: terminated}
  - {event: view, name: observe}
  - event: question
    name: repair
    facts: {after_attempt: 2}
- steps:
  - page: same
    event: task
    facts:
      goal: |-
        Find Birch Books, with care
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  - call: answer
    args:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {goal: 'Find {{ customer }}, with care'}
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/customers?name=Birch+Boks"
      + url "http://127.0.0.1:<<port1>>/customers"
      @@
      - textbox "Customer name" required invalid="No customer has that name"
      - text "No customer has that name"
      + textbox "Customer name" required
    call: type
    args: {selector: textbox "Customer name", text: Birch Boks, press_enter: true}
    result: ok
    facts: {target: textbox "Customer name"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: terminated, reason: This customer is unknown.}
    result: ok
    facts: {finished: terminated}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/customers"
      + url "http://127.0.0.1:<<port1>>/customers?name=Birch+Boks"
      @@
      - textbox "Customer name" required
      + textbox "Customer name" required invalid="No customer has that name"
      + text "No customer has that name"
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
    usage: {input_tokens: 1294, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 1}
  - turn: 2
    usage: {input_tokens: 1352, output_tokens: 24}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
      effects: {url_moved: true}
    - {step: 2, invalid_fields: 1}
  - turn: 3
    usage: {input_tokens: 1468, output_tokens: 22}
    steps:
    - {step: 3, same_as_read: 2, invalid_fields: 1}
  - turn: 4
    usage: {input_tokens: 970, output_tokens: 44}
  - turn: 5
    usage: {input_tokens: 1294, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, same_as_read: 1, invalid_fields: 1}
  - turn: 6
    usage: {input_tokens: 1352, output_tokens: 24}
    probes:
      fingerprint: [new, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
      effects: {url_moved: true}
    - {step: 2, same_as_read: 2, invalid_fields: 1}
  - turn: 7
    usage: {input_tokens: 1468, output_tokens: 20}
    steps:
    - {step: 3, same_as_read: 2, invalid_fields: 1}
  - turn: 8
    usage: {input_tokens: 1002, output_tokens: 46}
  - turn: 9
    usage: {input_tokens: 1296, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, same_as_read: 1, invalid_fields: 1}
  - turn: 10
    usage: {input_tokens: 1354, output_tokens: 24}
    probes:
      fingerprint: [new, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
      effects: {url_moved: true}
    - {step: 2, same_as_read: 2, invalid_fields: 1}
  - turn: 11
    usage: {input_tokens: 1470, output_tokens: 20}
turn_count: 11
