taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Sign in as grace@example.test with placeholder_password
    data: {email: grace@example.test, status: paid, customer: Cedar Cycles}
    secrets: [placeholder_password]
    url: http://127.0.0.1:<<port1>>/
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/login"
      title "Sign in"
      text "Ledger"
      heading "Sign in"
      textbox "Email" required
      textbox "Password" type="password" required
      button "Sign in"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '41'}
    call: type
    args: {selector: textbox "Email", text: grace@example.test}
    result: ok
    facts: {target: textbox "Email"}
  - page: |-
      @@
      - textbox "Email" required
      + textbox "Email" value="grace@example.test" required
    call: type
    args: {selector: textbox "Password", text: placeholder_password}
    result: ok
    facts: {target: textbox "Password"}
  - page: |-
      @@
      - textbox "Password" type="password" required
      + textbox "Password" type="password" filled required
    call: click
    args: {selector: button "Sign in"}
    result: ok
    facts: {target: button "Sign in"}
- steps:
  - call: finish
    args: {status: completed, reason: Signed in.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/login"
      - title "Sign in"
      + url "http://127.0.0.1:<<port1>>/invoices"
      + title "Invoices"
      @@
      - heading "Sign in"
      - textbox "Email" value="grace@example.test" required
      - textbox "Password" type="password" filled required
      - button "Sign in"
      + link "Invoices" href="/invoices"
      + link "Customers" href="/customers"
      + heading "Invoices"
      + text "Invoice | Customer | Status"
      + link "INV-101" href="/invoices/INV-101"
      + text "Alder Cafe | Paid"
      + link "INV-102" href="/invoices/INV-102"
      + text "Birch Books | Unpaid"
      + link "INV-103" href="/invoices/INV-103"
      + text "Cedar Cycles | Paid"
      + text "Page 1 of 3"
      + link "Next" href="/invoices?page=2"
    effects:
    - kind: request
      subject: POST /login → 303
      fields: {email: grace@example.test, password: placeholder_password}
    findings:
    - kind: layout
      subject: widths
      fields:
        h1: '70'
        header: '100'
        main: '78'
        nav: '70'
        section: '75'
        table: '70'
        text: '100'
    event: end
    facts: {status: completed}
  - event: task
    facts:
      goal: The links of the paid invoices on the first page
      data: {email: grace@example.test, status: paid, customer: Cedar Cycles}
      secrets: [placeholder_password]
      read_only: true
      output:
        values: [string]
        are_links: boolean
- steps:
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: Two are paid.
      extracted_output:
        values: [/invoices/INV-101, /invoices/INV-103]
        are_links: true
    result: ok
    facts: {finished: completed}
  - page: same
    event: end
    facts: {status: completed}
  - event: task
    facts:
      goal: Read the amount of this invoice
      data:
        email: grace@example.test
        status: paid
        customer: Cedar Cycles
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-101
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-101
      output: {amount: string}
- steps:
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '120.00'}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices"
      - title "Invoices"
      + url "http://127.0.0.1:<<port1>>/invoices/INV-101"
      + title "INV-101"
      @@
      - heading "Invoices"
      - text "Invoice | Customer | Status"
      - link "INV-101" href="/invoices/INV-101"
      - text "Alder Cafe | Paid"
      - link "INV-102" href="/invoices/INV-102"
      - text "Birch Books | Unpaid"
      - link "INV-103" href="/invoices/INV-103"
      - text "Cedar Cycles | Paid"
      - text "Page 1 of 3"
      - link "Next" href="/invoices?page=2"
      + heading "Invoice INV-101"
      + text "Customer: Alder Cafe"
      + text "Status: Paid"
      + text "Amount: $120.00"
      + link "Download" href="/invoices/INV-101.csv"
      + link "Payment terms" href="/terms"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', section: '41', text: '100'}
    event: end
    facts: {status: completed}
  - event: task
    facts:
      goal: Read the amount of this invoice
      data:
        email: grace@example.test
        status: paid
        customer: Cedar Cycles
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-103
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-103
      output: {amount: string}
- steps:
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '310.00'}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices/INV-101"
      - title "INV-101"
      + url "http://127.0.0.1:<<port1>>/invoices/INV-103"
      + title "INV-103"
      @@
      - heading "Invoice INV-101"
      - text "Customer: Alder Cafe"
      + heading "Invoice INV-103"
      + text "Customer: Cedar Cycles"
      @@
      - text "Amount: $120.00"
      - link "Download" href="/invoices/INV-101.csv"
      + text "Amount: $310.00"
      + link "Download" href="/invoices/INV-103.csv"
    event: end
    facts: {status: completed}
  - event: task
    facts:
      goal: |-
        Look up Cedar Cycles
        What the customer owes, beside the 2 invoices just read
      data: {email: grace@example.test, status: paid, customer: Cedar Cycles}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices/INV-103"
      - title "INV-103"
      + url "http://127.0.0.1:<<port1>>/customers"
      + title "Customers"
      @@
      - heading "Invoice INV-103"
      - text "Customer: Cedar Cycles"
      - text "Status: Paid"
      - text "Amount: $310.00"
      - link "Download" href="/invoices/INV-103.csv"
      - link "Payment terms" href="/terms"
      + heading "Customers"
      + textbox "Customer name" required
      + button "Look up"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: type
    args: {selector: textbox "Customer name", text: Cedar Cycles, press_enter: true}
    result: ok
    facts: {target: textbox "Customer name"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '199.00'}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/customers"
      + url "http://127.0.0.1:<<port1>>/customers?name=Cedar+Cycles"
      @@
      + text "Cedar Cycles owes $199.00."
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
    usage: {input_tokens: 1278, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 2}
  - turn: 2
    usage: {input_tokens: 1332, output_tokens: 30}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: email, form: /login}
    - step: 2
      targets:
        selector: {name: password, form: /login}
    - step: 3
      targets:
        selector: {form: /login}
      effects: {url_moved: true}
  - turn: 3
    usage: {input_tokens: 1450, output_tokens: 16}
    probes:
      identity: [new]
  - turn: 4
    usage: {input_tokens: 1400, output_tokens: 8}
  - turn: 5
    usage: {input_tokens: 1524, output_tokens: 30}
  - turn: 6
    usage: {input_tokens: 1358, output_tokens: 8}
    probes:
      identity: [new]
  - turn: 7
    usage: {input_tokens: 1438, output_tokens: 24}
  - turn: 8
    usage: {input_tokens: 1358, output_tokens: 8}
    probes:
      identity: [new]
  - turn: 9
    usage: {input_tokens: 1438, output_tokens: 24}
  - turn: 10
    usage: {input_tokens: 1328, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, invalid_fields: 1}
  - turn: 11
    usage: {input_tokens: 1386, output_tokens: 24}
    probes:
      fingerprint: [new, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
      effects: {url_moved: true}
    - {step: 2, invalid_fields: 1}
  - turn: 12
    usage: {input_tokens: 1488, output_tokens: 24}
turn_count: 12
