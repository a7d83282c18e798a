taskv3_cassette: 3
observation_format: 2
answered_by: console
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Sign in, and download the unpaid invoice with the highest number
    data: {email: ada@example.test}
    secrets: [placeholder_password]
    require_download: true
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
    call: navigate
    args: {url: '/invoices?page=3'}
    result: ok
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices"
      + url "http://127.0.0.1:<<port1>>/invoices?page=3"
      @@
      - link "INV-101" href="/invoices/INV-101"
      - text "Alder Cafe | Paid"
      - link "INV-102" href="/invoices/INV-102"
      - text "Birch Books | Unpaid"
      - link "INV-103" href="/invoices/INV-103"
      - text "Cedar Cycles | Paid"
      - text "Page 1 of 3"
      - link "Next" href="/invoices?page=2"
      + link "INV-107" href="/invoices/INV-107"
      + text "Dogwood Dental | Paid"
      + link "INV-108" href="/invoices/INV-108"
      + text "Alder Cafe | Unpaid"
      + link "Previous" href="/invoices?page=2"
      + text "Page 3 of 3"
    call: click
    args: {selector: link "INV-108"}
    result: ok
    facts: {target: link "INV-108"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices?page=3"
      - title "Invoices"
      + url "http://127.0.0.1:<<port1>>/invoices/INV-108"
      + title "INV-108"
      @@
      - heading "Invoices"
      - text "Invoice | Customer | Status"
      - link "INV-107" href="/invoices/INV-107"
      - text "Dogwood Dental | Paid"
      - link "INV-108" href="/invoices/INV-108"
      - text "Alder Cafe | Unpaid"
      - link "Previous" href="/invoices?page=2"
      - text "Page 3 of 3"
      + heading "Invoice INV-108"
      + text "Customer: Alder Cafe"
      + text "Status: Unpaid"
      + text "Amount: $32.75"
      + link "Download" href="/invoices/INV-108.csv"
      + link "Payment terms" href="/terms"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', section: '41', text: '100'}
    call: click
    args: {selector: link "Download"}
    result: ok
    facts: {target: link "Download"}
- steps:
  - call: finish
    args:
      status: completed
      reason: Downloaded INV-108.csv, the last invoice, which is unpaid.
    result: ok
    facts: {finished: completed}
  - page: same
    effects:
    - kind: download
      subject: INV-108.csv
      fields:
        lines: ['number,customer,amount', 'INV-108,Alder Cafe,32.75']
    event: end
    facts: {status: completed}
bookkeeping:
  takes_images: true
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1528, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 2}
  - turn: 2
    usage: {input_tokens: 1582, output_tokens: 34}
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
    usage: {input_tokens: 1718, output_tokens: 8}
  - turn: 4
    usage: {input_tokens: 1758, output_tokens: 24}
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
    usage: {input_tokens: 1956, output_tokens: 14}
    probes:
      identity: [same, new]
    steps:
    - step: 1
      effects: {navigated: true}
  - turn: 6
    usage: {input_tokens: 2028, output_tokens: 14}
    probes:
      fingerprint: [new, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 7
    usage: {input_tokens: 2086, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 8
    usage: {input_tokens: 2110, output_tokens: 28}
    probes:
      download: [true]
turn_count: 8
