taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Sign in as ada@example.test with placeholder_password
      data: {email: ada@example.test}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/
  calls:
  - observe: {}
  usage: [1434, 8, 0]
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
  usage: [1488, 30, 0]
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
  usage: [1606, 16, 0]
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
      goal: The links of the unpaid invoices
      data: {email: ada@example.test}
      secrets: [placeholder_password]
      read_only: true
      output:
        values: [string]
        are_links: boolean
  probes:
    identity: [new]
  calls:
  - observe: {}
  usage: [1548, 8, 0]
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
  - click: {selector: ref=9}
  - observe: {}
  usage: [1672, 14, 0]
- saw:
  - ok click:
      target: link "Next"
      url: http://127.0.0.1:<<port1>>/invoices?page=2
      appeared: [Cedar Cycles | Unpaid, Birch Books | Paid, Page 2 of 3]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices?page=2
        title="Invoices"
        text "Ledger"
        ref=10 link "Invoices" href="/invoices"
        ref=11 link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        ref=12 link "INV-104" href="/invoices/INV-104"
        text "Alder Cafe | Paid"
        ref=13 link "INV-105" href="/invoices/INV-105"
        text "Cedar Cycles | Unpaid"
        ref=14 link "INV-106" href="/invoices/INV-106"
        text "Birch Books | Paid"
        ref=15 link "Previous" href="/invoices?page=1"
        text "Page 2 of 3"
        ref=16 link "Next" href="/invoices?page=3"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - click: {selector: ref=16}
  - observe: {}
  usage: [1770, 14, 0]
- saw:
  - ok click:
      target: link "Next"
      url: http://127.0.0.1:<<port1>>/invoices?page=3
      appeared: [Dogwood Dental | Paid, Alder Cafe | Unpaid, Page 3 of 3]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices?page=3
        title="Invoices"
        text "Ledger"
        ref=17 link "Invoices" href="/invoices"
        ref=18 link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        ref=19 link "INV-107" href="/invoices/INV-107"
        text "Dogwood Dental | Paid"
        ref=20 link "INV-108" href="/invoices/INV-108"
        text "Alder Cafe | Unpaid"
        ref=21 link "Previous" href="/invoices?page=2"
        text "Page 3 of 3"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - finish:
      status: completed
      reason: All pages are read.
      extracted_output:
        values: [/invoices/INV-102, /invoices/INV-105, /invoices/INV-108]
        are_links: true
  usage: [1834, 34, 0]
- saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices?page=3
        title="Invoices"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        link "INV-107" href="/invoices/INV-107"
        text "Dogwood Dental | Paid"
        link "INV-108" href="/invoices/INV-108"
        text "Alder Cafe | Unpaid"
        link "Previous" href="/invoices?page=2"
        text "Page 3 of 3"
  - task:
      goal: Read the amount of this invoice
      data: {email: ada@example.test, current_value: 'http://127.0.0.1:<<port1>>/invoices/INV-102'}
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-102
      output: {amount: string}
  calls:
  - observe: {}
  usage: [1514, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-102
        title="INV-102"
        text "Ledger"
        ref=22 link "Invoices" href="/invoices"
        ref=23 link "Customers" href="/customers"
        heading "Invoice INV-102"
        text "Customer: Birch Books"
        text "Status: Unpaid"
        text "Amount: $75.50"
        ref=24 link "Download" href="/invoices/INV-102.csv"
        ref=25 link "Payment terms" href="/terms"
  probes:
    identity: [new]
  calls:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '75.50'}
  usage: [1594, 24, 0]
- saw:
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
  - task:
      goal: Read the amount of this invoice
      data: {email: ada@example.test, current_value: 'http://127.0.0.1:<<port1>>/invoices/INV-105'}
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-105
      output: {amount: string}
  calls:
  - observe: {}
  usage: [1514, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-105
        title="INV-105"
        text "Ledger"
        ref=26 link "Invoices" href="/invoices"
        ref=27 link "Customers" href="/customers"
        heading "Invoice INV-105"
        text "Customer: Cedar Cycles"
        text "Status: Unpaid"
        text "Amount: $199.00"
        ref=28 link "Download" href="/invoices/INV-105.csv"
        ref=29 link "Payment terms" href="/terms"
  probes:
    identity: [new]
  calls:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '199.00'}
  usage: [1594, 24, 0]
- saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-105
        title="INV-105"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Invoice INV-105"
        text "Customer: Cedar Cycles"
        text "Status: Unpaid"
        text "Amount: $199.00"
        link "Download" href="/invoices/INV-105.csv"
        link "Payment terms" href="/terms"
  - task:
      goal: Read the amount of this invoice
      data: {email: ada@example.test, current_value: 'http://127.0.0.1:<<port1>>/invoices/INV-108'}
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-108
      output: {amount: string}
  calls:
  - observe: {}
  usage: [1514, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices/INV-108
        title="INV-108"
        text "Ledger"
        ref=30 link "Invoices" href="/invoices"
        ref=31 link "Customers" href="/customers"
        heading "Invoice INV-108"
        text "Customer: Alder Cafe"
        text "Status: Unpaid"
        text "Amount: $32.75"
        ref=32 link "Download" href="/invoices/INV-108.csv"
        ref=33 link "Payment terms" href="/terms"
  probes:
    identity: [new]
  calls:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '32.75'}
  usage: [1594, 24, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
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
  - end:
      status: completed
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
turn_count: 13
