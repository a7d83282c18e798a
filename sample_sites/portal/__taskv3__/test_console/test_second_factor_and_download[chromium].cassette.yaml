taskv3_cassette: 1
observation_format: 1
answered_by: console
takes_images: true
turns:
- saw:
  - task:
      goal: Sign in, and download the unpaid invoice with the highest number
      data: {email: ada@example.test}
      secrets: [placeholder_password]
      require_download: true
      url: http://127.0.0.1:<<port1>>
  calls:
  - observe: {}
  usage: [1528, 8, 0]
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
  usage: [1582, 34, 0]
- saw:
  - ok type: {target: textbox "Email"}
  - ok type: {target: textbox "Password"}
  - ok click:
      target: button "Sign in"
      url: http://127.0.0.1:<<port1>>/verify
      appeared: ['Is it you?', Enter the code from your authenticator app.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/verify
        title="Verify"
        text "Ledger"
        heading "Is it you?"
        text "Enter the code from your authenticator app."
        ref=4 textbox "Code" required
        ref=5 button "Verify"
  probes:
    fingerprint: [same, new]
    identity: [same, same, same, new]
  calls:
  - get_verification_code: {}
  usage: [1718, 8, 0]
- saw:
  - ok get_verification_code: {code: placeholder_verification_code}
  calls:
  - type: {selector: ref=4, text: placeholder_verification_code}
  - click: {selector: ref=5}
  - observe: {}
  usage: [1758, 24, 0]
- saw:
  - ok type: {target: textbox "Code"}
  - ok click:
      target: button "Verify"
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
        ref=6 link "Invoices" href="/invoices"
        ref=7 link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        ref=8 link "INV-101" href="/invoices/INV-101"
        text "Alder Cafe | Paid"
        ref=9 link "INV-102" href="/invoices/INV-102"
        text "Birch Books | Unpaid"
        ref=10 link "INV-103" href="/invoices/INV-103"
        text "Cedar Cycles | Paid"
        text "Page 1 of 3"
        ref=11 link "Next" href="/invoices?page=2"
  probes:
    fingerprint: [same, new]
    identity: [same, same, new]
  calls:
  - navigate: {url: '/invoices?page=3'}
  - observe: {}
  usage: [1956, 14, 0]
- saw:
  - ok navigate:
      url: http://127.0.0.1:<<port1>>/invoices?page=3
      status: 200
      appeared: [Dogwood Dental | Paid, Alder Cafe | Unpaid, Page 3 of 3]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices?page=3
        title="Invoices"
        text "Ledger"
        ref=12 link "Invoices" href="/invoices"
        ref=13 link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        ref=14 link "INV-107" href="/invoices/INV-107"
        text "Dogwood Dental | Paid"
        ref=15 link "INV-108" href="/invoices/INV-108"
        text "Alder Cafe | Unpaid"
        ref=16 link "Previous" href="/invoices?page=2"
        text "Page 3 of 3"
  probes:
    identity: [same, new]
  calls:
  - click: {selector: ref=15}
  - observe: {}
  usage: [2028, 14, 0]
- saw:
  - ok click:
      target: link "INV-108"
      url: http://127.0.0.1:<<port1>>/invoices/INV-108
      appeared: [Invoice INV-108, 'Customer: Alder Cafe', 'Status: Unpaid', 'Amount: $32.75']
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-108
        title="INV-108"
        text "Ledger"
        ref=17 link "Invoices" href="/invoices"
        ref=18 link "Customers" href="/customers"
        heading "Invoice INV-108"
        text "Customer: Alder Cafe"
        text "Status: Unpaid"
        text "Amount: $32.75"
        ref=19 link "Download" href="/invoices/INV-108.csv"
        ref=20 link "Payment terms" href="/terms"
  probes:
    fingerprint: [new, new]
    identity: [same, new]
  calls:
  - click: {selector: ref=19}
  usage: [2086, 10, 0]
- saw:
  - ok click: {target: link "Download", download: INV-108.csv}
  calls:
  - finish:
      status: completed
      reason: Downloaded INV-108.csv, the last invoice, which is unpaid.
  usage: [2110, 28, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests:
      - POST /login → 303 email="ada@example.test" password="placeholder_password"
      - POST /verify → 303 code="placeholder_verification_code"
      downloads: [INV-108.csv]
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-108
        title="INV-108"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Invoice INV-108"
        text "Customer: Alder Cafe"
        text "Status: Unpaid"
        text "Amount: $32.75"
        link "Download" href="/invoices/INV-108.csv"
        link "Payment terms" href="/terms"
  probes:
    download: [true]
turn_count: 8
