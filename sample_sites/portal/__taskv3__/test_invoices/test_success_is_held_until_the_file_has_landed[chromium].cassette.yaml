taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Download this invoice
      require_download: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-102
  calls:
  - observe: {}
  usage: [1236, 8, 0]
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
  - finish: {status: completed, reason: The invoice is downloaded.}
  usage: [1316, 20, 0]
- saw:
  - held finish: {held: download_required}
  calls:
  - click: {selector: ref=3}
  usage: [1396, 10, 0]
- saw:
  - ok click: {target: link "Download", download: INV-102.csv}
  calls:
  - finish: {status: completed, reason: The invoice is downloaded.}
  usage: [1420, 20, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      downloads: [INV-102.csv]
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
  probes:
    download: [true]
firings: [2 download_required hold]
turn_count: 4
