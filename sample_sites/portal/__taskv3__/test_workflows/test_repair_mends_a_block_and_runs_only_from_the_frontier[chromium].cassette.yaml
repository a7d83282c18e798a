taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Find out what Birch Books owes, max_attempts: 6}
  - task:
      goal: Sign in as ada@example.test with placeholder_password
      data: {email: ada@example.test, customer: Birch Books}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/login
  calls:
  - observe: {}
  usage: [1274, 8, 0]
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
  - type: {selector: ref=1, text: ada@example.test}
  - type: {selector: ref=2, text: placeholder_password}
  - click: {selector: ref=3}
  usage: [1328, 30, 0]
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
  usage: [1446, 16, 0]
- saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /login → 303 email="ada@example.test" password="placeholder_password"]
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
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {email: ada@example.test, customer: Birch Books}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/clients
      output: {amount: string}
  - end:
      status: terminated
      requests: [GET /clients → 404]
      page: |-
        url=http://127.0.0.1:<<port1>>/clients
        title="Page not found"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Page not found"
        text "There is nothing at this address."
  - view observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/clients
        title="Page not found"
        text "Ledger"
        ref=4 link "Invoices" href="/invoices"
        ref=5 link "Customers" href="/customers"
        heading "Page not found"
        text "There is nothing at this address."
      failed_requests: [GET /clients 404]
  - question repair: {after_attempt: 1}
  probes:
    identity: [new]
  calls:
  - answer:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {url: /customers}
  usage: [1010, 36, 0]
- saw:
  - task:
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {email: ada@example.test, customer: Birch Books}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  calls:
  - observe: {}
  usage: [1312, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=6 link "Invoices" href="/invoices"
        ref=7 link "Customers" href="/customers"
        heading "Customers"
        ref=8 textbox "Customer name" required
        ref=9 button "Look up"
  probes:
    identity: [new]
  calls:
  - type: {selector: ref=8, text: Birch Books, press_enter: true}
  - observe: {}
  usage: [1574, 24, 0]
- saw:
  - ok type:
      target: textbox "Customer name"
      url: http://127.0.0.1:<<port1>>/customers?name=Birch+Books
      appeared: [Birch Books owes $75.50.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Books
        title="Customers"
        text "Ledger"
        ref=10 link "Invoices" href="/invoices"
        ref=11 link "Customers" href="/customers"
        heading "Customers"
        text "Birch Books owes $75.50."
        ref=12 textbox "Customer name" required
        ref=13 button "Look up"
  probes:
    fingerprint: [new, new]
    identity: [same, new]
  calls:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '75.50'}
  usage: [1676, 24, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Books
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        text "Birch Books owes $75.50."
        textbox "Customer name" required
        button "Look up"
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Books
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        text "Birch Books owes $75.50."
        textbox "Customer name" required
        button "Look up"
firings: [0 navigation_dead_end terminate]
turn_count: 7
