taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [0 navigation_dead_end terminate]
start:
- event: task
  facts: {goal: Find out what Birch Books owes, max_attempts: 6}
- page: |-
    url "about:blank"
    title ""
  event: task
  facts:
    goal: Sign in as ada@example.test with placeholder_password
    data: {email: ada@example.test, customer: Birch Books}
    secrets: [placeholder_password]
    url: http://127.0.0.1:<<port1>>/login
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "about:blank"
      - title ""
      + url "http://127.0.0.1:<<port1>>/login"
      + title "Sign in"
      + text "Ledger"
      + heading "Sign in"
      + textbox "Email" required
      + textbox "Password" type="password" required
      + button "Sign in"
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
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {email: ada@example.test, customer: Birch Books}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/clients
      output: {amount: string}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices"
      - title "Invoices"
      + url "http://127.0.0.1:<<port1>>/clients"
      + title "Page not found"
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
      + heading "Page not found"
      + text "There is nothing at this address."
    effects:
    - {kind: request, subject: GET /clients → 404}
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', section: '41', text: '100'}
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
      data: {email: ada@example.test, customer: Birch Books}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  - call: answer
    args:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {url: /customers}
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/clients"
      - title "Page not found"
      + url "http://127.0.0.1:<<port1>>/customers"
      + title "Customers"
      @@
      - heading "Page not found"
      - text "There is nothing at this address."
      + heading "Customers"
      + textbox "Customer name" required
      + button "Look up"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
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
    usage: {input_tokens: 1274, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 2}
  - turn: 2
    usage: {input_tokens: 1328, output_tokens: 30}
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
    usage: {input_tokens: 1446, output_tokens: 16}
    probes:
      identity: [new]
  - turn: 4
    usage: {input_tokens: 1010, output_tokens: 36}
  - turn: 5
    usage: {input_tokens: 1312, output_tokens: 8}
    probes:
      identity: [new]
    steps:
    - {step: 1, invalid_fields: 1}
  - turn: 6
    usage: {input_tokens: 1574, output_tokens: 24}
    probes:
      fingerprint: [new, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: name}
      effects: {url_moved: true}
    - {step: 2, invalid_fields: 1}
  - turn: 7
    usage: {input_tokens: 1676, output_tokens: 24}
turn_count: 7
