taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: List the unpaid invoices
      read_only: true
      url: http://127.0.0.1:<<port1>>
      output: [string]
  calls:
  - observe: {}
  usage: [1240, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/invoices
        title="Invoices"
        text "Ledger"
        ref=1 link "Invoices" href="/invoices"
        ref=2 link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        ref=3 link "INV-101" href="/invoices/INV-101"
        text "Alder Cafe | Paid"
        ref=4 link "INV-102" href="/invoices/INV-102"
        text "Birch Books | Unpaid"
        ref=5 link "INV-103" href="/invoices/INV-103"
        text "Cedar Cycles | Paid"
        text "Page 1 of 3"
        ref=6 link "Next" href="/invoices?page=2"
  calls:
  - click: {selector: ref=6}
  - observe: {}
  usage: [1364, 14, 0]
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
        ref=7 link "Invoices" href="/invoices"
        ref=8 link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        ref=9 link "INV-104" href="/invoices/INV-104"
        text "Alder Cafe | Paid"
        ref=10 link "INV-105" href="/invoices/INV-105"
        text "Cedar Cycles | Unpaid"
        ref=11 link "INV-106" href="/invoices/INV-106"
        text "Birch Books | Paid"
        ref=12 link "Previous" href="/invoices?page=1"
        text "Page 2 of 3"
        ref=13 link "Next" href="/invoices?page=3"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - click: {selector: ref=13}
  - observe: {}
  usage: [1462, 14, 0]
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
        ref=14 link "Invoices" href="/invoices"
        ref=15 link "Customers" href="/customers"
        heading "Invoices"
        text "Invoice | Customer | Status"
        ref=16 link "INV-107" href="/invoices/INV-107"
        text "Dogwood Dental | Paid"
        ref=17 link "INV-108" href="/invoices/INV-108"
        text "Alder Cafe | Unpaid"
        ref=18 link "Previous" href="/invoices?page=2"
        text "Page 3 of 3"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - finish:
      status: completed
      reason: Three are due.
      extracted_output: [INV-102, INV-105, INV-108]
  usage: [1526, 26, 0]
finally:
  saw:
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
turn_count: 4
