taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: What do Alder Cafe and Birch Books owe?
    max_iterations: 10
    url: http://127.0.0.1:<<port1>>/customers
- {event: question, name: metadata}
turns:
- steps:
  - page: |-
      url "about:blank"
      title ""
    event: view
    name: observe
  - {event: question, name: plan}
  - call: answer
    args: {title: Unpaid invoices}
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
    event: task
    facts:
      goal: The names ['Alder Cafe', 'Birch Books']
      read_only: true
      output:
        values: [string]
        are_links: boolean
  - call: answer
    args:
      achieved: false
      task_type: loop
      plan: Look up what each owes
      loop_values: The names ['Alder Cafe', 'Birch Books']
- steps:
  - call: finish
    args:
      status: completed
      reason: They are given.
      extracted_output:
        values: [Alder Cafe, Birch Books]
        are_links: false
    result: ok
    facts: {finished: completed}
  - page: same
    event: end
    facts: {status: completed}
  - {event: question, name: loop_task}
- steps:
  - page: same
    event: task
    facts:
      goal: |-
        Look up Alder Cafe
        What is owed
      data: {current_value: Alder Cafe}
      output: {amount: string}
  - call: answer
    args:
      goal: Look up {{ current_value }}
      extract: What is owed
      output:
        type: object
        properties:
          amount: {type: string}
        required: [amount]
- steps:
  - {call: observe, result: ok}
- steps:
  - page: same
    call: type
    args: {selector: textbox "Customer name", text: Alder Cafe, press_enter: true}
    result: ok
    facts: {target: textbox "Customer name"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '32.75'}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/customers"
      + url "http://127.0.0.1:<<port1>>/customers?name=Alder+Cafe"
      @@
      + text "Alder Cafe owes $32.75."
        textbox "Customer name" required
    event: end
    facts: {status: completed}
  - event: task
    facts:
      goal: |-
        Look up Birch Books
        What is owed
      data: {current_value: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/customers?name=Alder+Cafe"
      + url "http://127.0.0.1:<<port1>>/customers"
      @@
      - text "Alder Cafe owes $32.75."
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
  - {event: question, name: completion}
- steps:
  - page: same
    event: end
    facts: {status: completed}
  - call: answer
    args: {achieved: true, reason: Every amount is read.}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 214, output_tokens: 12}
    steps:
    - {step: 1, invalid_fields: 1}
  - turn: 2
    usage: {input_tokens: 976, output_tokens: 40}
  - turn: 3
    usage: {input_tokens: 1362, output_tokens: 34}
  - turn: 4
    usage: {input_tokens: 542, output_tokens: 44}
  - turn: 5
    usage: {input_tokens: 1310, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1, invalid_fields: 1}
  - turn: 6
    usage: {input_tokens: 1368, output_tokens: 24}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
      effects: {url_moved: true}
    - {step: 2, invalid_fields: 1}
  - turn: 7
    usage: {input_tokens: 1470, output_tokens: 24}
  - turn: 8
    usage: {input_tokens: 1320, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, same_as_read: 1, invalid_fields: 1}
  - turn: 9
    usage: {input_tokens: 1378, output_tokens: 24}
    probes:
      fingerprint: [new, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
      effects: {url_moved: true}
    - {step: 2, invalid_fields: 1}
  - turn: 10
    usage: {input_tokens: 1480, output_tokens: 24}
  - turn: 11
    usage: {input_tokens: 410, output_tokens: 20}
turn_count: 11
