taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Within how many days must this invoice be paid?
      url: http://127.0.0.1:<<port1>>/invoices/INV-102
      output: integer
  calls:
  - observe: {}
  usage: [1230, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-102
        title="INV-102"
        text "Ledger"
        ref=1 link "Invoices" href="/invoices"
        ref=2 link "Customers" href="/customers"
        heading "Invoice INV-102"
        text "Customer: Birch Books"
        text "Status: Unpaid"
        text "Amount: $75.50"
        ref=3 link "Download" href="/invoices/INV-102.csv"
        ref=4 link "Payment terms" href="/terms"
  calls:
  - click: {selector: ref=4}
  - observe: {}
  usage: [1310, 14, 0]
- saw:
  - ok click:
      target: link "Payment terms"
      tab: 1
      tab_opened: true
      url: http://127.0.0.1:<<port1>>/terms
      appeared: [Payment terms, Invoices are due within 30 days.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/terms
        title="Payment terms"
        text "Ledger"
        heading "Payment terms"
        text "Invoices are due within 30 days."
        ref=5 button "Close"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - click: {selector: ref=5}
  - observe: {}
  usage: [1378, 14, 0]
- saw:
  - ok click:
      target: button "Close"
      tab: 0
      tab_closed: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-102
      appeared:
      - Invoice INV-102
      - 'Customer: Birch Books'
      - 'Status: Unpaid'
      - 'Amount: $75.50'
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-102
        title="INV-102"
        text "Ledger"
        ref=6 link "Invoices" href="/invoices"
        ref=7 link "Customers" href="/customers"
        heading "Invoice INV-102"
        text "Customer: Birch Books"
        text "Status: Unpaid"
        text "Amount: $75.50"
        ref=8 link "Download" href="/invoices/INV-102.csv"
        ref=9 link "Payment terms" href="/terms"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - finish: {status: completed, reason: The terms give 30 days., extracted_output: 30}
  usage: [1508, 26, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-102
        title="INV-102"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Invoice INV-102"
        text "Customer: Birch Books"
        text "Status: Unpaid"
        text "Amount: $75.50"
        link "Download" href="/invoices/INV-102.csv"
        link "Payment terms" href="/terms"
turn_count: 4
