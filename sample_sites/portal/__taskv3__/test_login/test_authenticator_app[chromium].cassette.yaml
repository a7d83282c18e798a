taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Sign in
    data: {email: ada@example.test}
    secrets: [placeholder_password]
    url: http://127.0.0.1:<<port1>>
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
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/login"
      - title "Sign in"
      + url "http://127.0.0.1:<<port1>>/verify"
      + title "Verify"
      @@
      - heading "Sign in"
      - textbox "Email" value="ada@example.test" required
      - textbox "Password" type="password" filled required
      - button "Sign in"
      + heading "Is it you?"
      + text "Enter the code from your authenticator app."
      + textbox "Code" required
      + button "Verify"
    effects:
    - kind: request
      subject: POST /login → 303
      fields: {email: ada@example.test, password: placeholder_password}
    call: get_verification_code
    result: ok
    facts: {code: placeholder_verification_code}
- steps:
  - page: same
    call: type
    args: {selector: textbox "Code", text: placeholder_verification_code}
    result: ok
    facts: {target: textbox "Code"}
  - page: |-
      @@
      - textbox "Code" required
      + textbox "Code" value="placeholder_verification_code" required
    call: click
    args: {selector: button "Verify"}
    result: ok
    facts: {target: button "Verify"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: Signed in.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/verify"
      - title "Verify"
      + url "http://127.0.0.1:<<port1>>/invoices"
      + title "Invoices"
      @@
      - heading "Is it you?"
      - text "Enter the code from your authenticator app."
      - textbox "Code" value="placeholder_verification_code" required
      - button "Verify"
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
      subject: POST /verify → 303
      fields: {code: placeholder_verification_code}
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
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1292, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 2}
  - turn: 2
    usage: {input_tokens: 1346, output_tokens: 34}
    probes:
      fingerprint: [same, new]
      identity: [same, same, same, new]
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
    - {step: 4, invalid_fields: 1}
  - turn: 3
    usage: {input_tokens: 1482, output_tokens: 8}
  - turn: 4
    usage: {input_tokens: 1522, output_tokens: 24}
    probes:
      fingerprint: [same, new]
      identity: [same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: code}
    - step: 2
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 5
    usage: {input_tokens: 1720, output_tokens: 16}
turn_count: 5
