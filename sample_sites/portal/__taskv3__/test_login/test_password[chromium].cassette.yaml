taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Sign in
      data: {email: ada@example.test}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>
  calls:
  - observe: {}
  usage: [1232, 8, 0]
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
  - observe: {}
  usage: [1286, 34, 0]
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
  probes:
    fingerprint: [same, new]
    identity: [same, same, same, new]
  calls:
  - finish: {status: completed, reason: Signed in.}
  usage: [1512, 16, 0]
finally:
  saw:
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
turn_count: 3
