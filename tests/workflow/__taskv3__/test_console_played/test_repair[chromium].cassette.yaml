taskv3_cassette: 3
observation_format: 2
answered_by: console
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Find out what the customer owes, max_attempts: 6}
- event: task
  facts:
    goal: Sign in as ada@example.test with placeholder_password
    data: {email: ada@example.test, customer: Cedar Cycles}
    secrets: [placeholder_password]
    url: http://127.0.0.1:<<port1>>/login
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
    args: {selector: textbox "Email", text: ada@example.test}
    result: ok
    facts: {target: textbox "Email"}
  - page: |-
      @@
      - textbox "Email" required
      + textbox "Email" value="ada@example.test" required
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
    args: {status: completed, reason: The invoices are shown.}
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
      - textbox "Email" value="ada@example.test" required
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
      fields: {email: ada@example.test, password: placeholder_password}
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
      goal: Read what Cedar Cycles owes from the table of customers
      data: {email: ada@example.test, customer: Cedar Cycles}
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/customers
      output: {owes: number}
- steps:
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: terminated
      reason: There is no table of customers, only a look-up form, and this task may not fill it in.
    result: ok
    facts: {finished: terminated}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices"
      - title "Invoices"
      + url "http://127.0.0.1:<<port1>>/customers"
      + title "Customers"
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
        Type Cedar Cycles into Customer name and press Look up. Done when the result is shown.
        Read what Cedar Cycles owes.
      data: {email: ada@example.test, customer: Cedar Cycles}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/customers
      output: {owes: number}
  - call: answer
    args:
      diagnosis: The Customers page has a look-up form instead of a table, and an extraction block cannot fill it in.
      edits:
      - action: change
        label: balance
        block:
          type: task
          goal: Type {{ customer }} into Customer name and press Look up. Done when the result is shown.
          extract: Read what {{ customer }} owes.
- steps:
  - {call: observe, result: ok}
- steps:
  - page: same
    call: type
    args: {selector: textbox "Customer name", text: Cedar Cycles}
    result: ok
    facts: {target: textbox "Customer name"}
  - page: |-
      @@
      - textbox "Customer name" required
      + textbox "Customer name" value="Cedar Cycles" required
    call: click
    args: {selector: button "Look up"}
    result: ok
    facts: {target: button "Look up"}
- steps:
  - call: finish
    args:
      status: completed
      reason: The page says Cedar Cycles owes $199.00.
      extracted_output: {owes: 199.0}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/customers"
      + url "http://127.0.0.1:<<port1>>/customers?name=Cedar+Cycles"
      @@
      - textbox "Customer name" value="Cedar Cycles" required
      + text "Cedar Cycles owes $199.00."
      + textbox "Customer name" required
    event: end
    facts: {status: completed}
  - page: same
    event: end
    facts: {status: completed}
bookkeeping:
  takes_images: true
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1470, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 2}
  - turn: 2
    usage: {input_tokens: 1524, output_tokens: 30}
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
    usage: {input_tokens: 1642, output_tokens: 20}
    probes:
      identity: [new]
  - turn: 4
    usage: {input_tokens: 1526, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, invalid_fields: 1}
  - turn: 5
    usage: {input_tokens: 1584, output_tokens: 48}
    steps:
    - {step: 3, same_as_read: 2, invalid_fields: 1}
  - turn: 6
    usage: {input_tokens: 2038, output_tokens: 112}
  - turn: 7
    usage: {input_tokens: 1534, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, same_as_read: 2, invalid_fields: 1}
  - turn: 8
    usage: {input_tokens: 1592, output_tokens: 22}
    probes:
      fingerprint: [new, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
    - step: 2
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 9
    usage: {input_tokens: 1656, output_tokens: 32}
    probes:
      identity: [new]
turn_count: 9
