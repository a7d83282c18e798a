taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Within how many days must this invoice be paid?
    url: http://127.0.0.1:<<port1>>/invoices/INV-102
    output: integer
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/invoices/INV-102"
      title "INV-102"
      text "Ledger"
      link "Invoices" href="/invoices"
      link "Customers" href="/customers"
      heading "Invoice INV-102"
      text "Customer: Birch Books"
      text "Status: Unpaid"
      text "Amount: $75.50"
      link "Download" href="/invoices/INV-102.csv"
      link "Payment terms" href="/terms"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', section: '41', text: '100'}
    call: click
    args: {selector: link "Payment terms"}
    result: ok
    facts: {target: link "Payment terms", tab: 1, tab_opened: true}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices/INV-102"
      - title "INV-102"
      + url "http://127.0.0.1:<<port1>>/terms"
      + title "Payment terms"
      @@
      - link "Invoices" href="/invoices"
      - link "Customers" href="/customers"
      - heading "Invoice INV-102"
      - text "Customer: Birch Books"
      - text "Status: Unpaid"
      - text "Amount: $75.50"
      - link "Download" href="/invoices/INV-102.csv"
      - link "Payment terms" href="/terms"
      + heading "Payment terms"
      + text "Invoices are due within 30 days."
      + button "Close"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', section: '41', text: '41'}
    call: click
    args: {selector: button "Close"}
    result: ok
    facts: {target: button "Close", tab: 0, tab_closed: true}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: The terms give 30 days., extracted_output: 30}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/terms"
      - title "Payment terms"
      + url "http://127.0.0.1:<<port1>>/invoices/INV-102"
      + title "INV-102"
      @@
      - heading "Payment terms"
      - text "Invoices are due within 30 days."
      - button "Close"
      + link "Invoices" href="/invoices"
      + link "Customers" href="/customers"
      + heading "Invoice INV-102"
      + text "Customer: Birch Books"
      + text "Status: Unpaid"
      + text "Amount: $75.50"
      + link "Download" href="/invoices/INV-102.csv"
      + link "Payment terms" href="/terms"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', section: '41', text: '100'}
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1230, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1310, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 3
    usage: {input_tokens: 1378, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
    - {step: 2, same_as_read: 1}
  - turn: 4
    usage: {input_tokens: 1508, output_tokens: 26}
turn_count: 4
