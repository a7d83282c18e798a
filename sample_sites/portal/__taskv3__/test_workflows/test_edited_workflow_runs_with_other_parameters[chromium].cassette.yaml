taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Sign in as grace@example.test with placeholder_password
      data: {email: grace@example.test, status: paid, customer: Cedar Cycles}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/
  calls:
  - observe: {}
  usage: [1278, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/login
        title="Sign in"
        text "Ledger"
        heading "Sign in"
        ref=1 textbox "Email" required
        ref=2 textbox "Password" type="password" required
        ref=3 button "Sign in"
  calls:
  - type: {selector: ref=1, text: grace@example.test}
  - type: {selector: ref=2, text: placeholder_password}
  - click: {selector: ref=3}
  usage: [1332, 30, 0]
- saw:
  - ok type: {target: textbox "Email"}
  - ok type: {target: textbox "Password"}
  - ok click:
      target: button "Sign in"
      url: http://127.0.0.1:<<port1>>/invoices
      appeared:
      - Invoices
      - Invoice | Customer | Status
      - Alder Cafe | Paid
      - Birch Books | Unpaid
      - Cedar Cycles | Paid
      - Page 1 of 3
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Signed in.}
  usage: [1450, 16, 0]
- saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /login → 303 email="grace@example.test" password="placeholder_password"]
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices
        title="Invoices"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        link "INV-101" href="/invoices/INV-101"
        text "Alder Cafe | Paid"
        link "INV-102" href="/invoices/INV-102"
        text "Birch Books | Unpaid"
        link "INV-103" href="/invoices/INV-103"
        text "Cedar Cycles | Paid"
        text "Page 1 of 3"
        link "Next" href="/invoices?page=2"
  - task:
      goal: The links of the paid invoices on the first page
      data: {email: grace@example.test, status: paid, customer: Cedar Cycles}
      secrets: [placeholder_password]
      read_only: true
      output:
        values: [string]
        are_links: boolean
  probes:
    identity: [new]
  calls:
  - observe: {}
  usage: [1400, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices
        title="Invoices"
        text "Ledger"
        ref=4 link "Invoices" href="/invoices"
        ref=5 link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        ref=6 link "INV-101" href="/invoices/INV-101"
        text "Alder Cafe | Paid"
        ref=7 link "INV-102" href="/invoices/INV-102"
        text "Birch Books | Unpaid"
        ref=8 link "INV-103" href="/invoices/INV-103"
        text "Cedar Cycles | Paid"
        text "Page 1 of 3"
        ref=9 link "Next" href="/invoices?page=2"
  calls:
  - finish:
      status: completed
      reason: Two are paid.
      extracted_output:
        values: [/invoices/INV-101, /invoices/INV-103]
        are_links: true
  usage: [1524, 30, 0]
- saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices
        title="Invoices"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        link "INV-101" href="/invoices/INV-101"
        text "Alder Cafe | Paid"
        link "INV-102" href="/invoices/INV-102"
        text "Birch Books | Unpaid"
        link "INV-103" href="/invoices/INV-103"
        text "Cedar Cycles | Paid"
        text "Page 1 of 3"
        link "Next" href="/invoices?page=2"
  - task:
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
  calls:
  - observe: {}
  usage: [1358, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-101
        title="INV-101"
        text "Ledger"
        ref=10 link "Invoices" href="/invoices"
        ref=11 link "Customers" href="/customers"
        heading "Invoice INV-101"
        text "Customer: Alder Cafe"
        text "Status: Paid"
        text "Amount: $120.00"
        ref=12 link "Download" href="/invoices/INV-101.csv"
        ref=13 link "Payment terms" href="/terms"
  probes:
    identity: [new]
  calls:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '120.00'}
  usage: [1438, 24, 0]
- saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-101
        title="INV-101"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Invoice INV-101"
        text "Customer: Alder Cafe"
        text "Status: Paid"
        text "Amount: $120.00"
        link "Download" href="/invoices/INV-101.csv"
        link "Payment terms" href="/terms"
  - task:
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
  calls:
  - observe: {}
  usage: [1358, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-103
        title="INV-103"
        text "Ledger"
        ref=14 link "Invoices" href="/invoices"
        ref=15 link "Customers" href="/customers"
        heading "Invoice INV-103"
        text "Customer: Cedar Cycles"
        text "Status: Paid"
        text "Amount: $310.00"
        ref=16 link "Download" href="/invoices/INV-103.csv"
        ref=17 link "Payment terms" href="/terms"
  probes:
    identity: [new]
  calls:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '310.00'}
  usage: [1438, 24, 0]
- saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-103
        title="INV-103"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Invoice INV-103"
        text "Customer: Cedar Cycles"
        text "Status: Paid"
        text "Amount: $310.00"
        link "Download" href="/invoices/INV-103.csv"
        link "Payment terms" href="/terms"
  - task:
      goal: |-
        Look up Cedar Cycles
        What the customer owes, beside the 2 invoices just read
      data: {email: grace@example.test, status: paid, customer: Cedar Cycles}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  calls:
  - observe: {}
  usage: [1328, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=18 link "Invoices" href="/invoices"
        ref=19 link "Customers" href="/customers"
        heading "Customers"
        ref=20 textbox "Customer name" required
        ref=21 button "Look up"
  probes:
    identity: [new]
  calls:
  - type: {selector: ref=20, text: Cedar Cycles, press_enter: true}
  - observe: {}
  usage: [1386, 24, 0]
- saw:
  - ok type:
      target: textbox "Customer name"
      url: http://127.0.0.1:<<port1>>/customers?name=Cedar+Cycles
      appeared: [Cedar Cycles owes $199.00.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Cedar+Cycles
        title="Customers"
        text "Ledger"
        ref=22 link "Invoices" href="/invoices"
        ref=23 link "Customers" href="/customers"
        heading "Customers"
        text "Cedar Cycles owes $199.00."
        ref=24 textbox "Customer name" required
        ref=25 button "Look up"
  probes:
    fingerprint: [new, new]
    identity: [same, new]
  calls:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '199.00'}
  usage: [1488, 24, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Cedar+Cycles
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        text "Cedar Cycles owes $199.00."
        textbox "Customer name" required
        button "Look up"
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Cedar+Cycles
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        text "Cedar Cycles owes $199.00."
        textbox "Customer name" required
        button "Look up"
turn_count: 12
