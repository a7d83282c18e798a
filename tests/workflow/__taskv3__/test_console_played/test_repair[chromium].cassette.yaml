taskv3_cassette: 1
observation_format: 1
answered_by: console
takes_images: true
turns:
- saw:
  - task: {goal: Find out what the customer owes, max_attempts: 6}
  - task:
      goal: Sign in as ada@example.test with placeholder_password
      data: {email: ada@example.test, customer: Cedar Cycles}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/login
  calls:
  - observe: {}
  usage: [1470, 8, 0]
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
  usage: [1524, 30, 0]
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
  - finish: {status: completed, reason: The invoices are shown.}
  usage: [1642, 20, 0]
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
      goal: Read what Cedar Cycles owes from the table of customers
      data: {email: ada@example.test, customer: Cedar Cycles}
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/customers
      output: {owes: number}
  probes:
    identity: [new]
  calls:
  - observe: {}
  usage: [1526, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=4 link "Invoices" href="/invoices"
        ref=5 link "Customers" href="/customers"
        heading "Customers"
        ref=6 textbox "Customer name" required
        ref=7 button "Look up"
  probes:
    identity: [new]
  calls:
  - finish:
      status: terminated
      reason: There is no table of customers, only a look-up form, and this task may not fill it in.
  usage: [1584, 48, 0]
- saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        textbox "Customer name" required
        button "Look up"
  - view observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=4 link "Invoices" href="/invoices"
        ref=5 link "Customers" href="/customers"
        heading "Customers"
        ref=6 textbox "Customer name" required
        ref=7 button "Look up"
  - question repair: {after_attempt: 1}
  calls:
  - answer:
      diagnosis: The Customers page has a look-up form instead of a table, and an extraction block cannot fill it in.
      edits:
      - action: change
        label: balance
        block:
          type: task
          goal: Type {{ customer }} into Customer name and press Look up. Done when the result is shown.
          extract: Read what {{ customer }} owes.
  usage: [2038, 112, 0]
- saw:
  - task:
      goal: |-
        Type Cedar Cycles into Customer name and press Look up. Done when the result is shown.
        Read what Cedar Cycles owes.
      data: {email: ada@example.test, customer: Cedar Cycles}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/customers
      output: {owes: number}
  calls:
  - observe: {}
  usage: [1534, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=8 link "Invoices" href="/invoices"
        ref=9 link "Customers" href="/customers"
        heading "Customers"
        ref=10 textbox "Customer name" required
        ref=11 button "Look up"
  probes:
    identity: [new]
  calls:
  - type: {selector: ref=10, text: Cedar Cycles}
  - click: {selector: ref=11}
  usage: [1592, 22, 0]
- saw:
  - ok type: {target: textbox "Customer name"}
  - ok click:
      target: button "Look up"
      url: http://127.0.0.1:<<port1>>/customers?name=Cedar+Cycles
      appeared: [Cedar Cycles owes $199.00.]
  probes:
    fingerprint: [new, new]
  calls:
  - finish:
      status: completed
      reason: The page says Cedar Cycles owes $199.00.
      extracted_output: {owes: 199.0}
  usage: [1656, 32, 0]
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
  probes:
    identity: [new]
turn_count: 9
