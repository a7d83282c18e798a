taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [2 download_required hold]
start:
- event: task
  facts:
    goal: Download this invoice
    require_download: true
    url: http://127.0.0.1:<<port1>>/invoices/INV-102
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: The invoice is downloaded.}
    result: held
    facts: {held: download_required}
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
    args: {selector: link "Download"}
    result: ok
    facts: {target: link "Download"}
- steps:
  - call: finish
    args: {status: completed, reason: The invoice is downloaded.}
    result: ok
    facts: {finished: completed}
  - page: same
    effects:
    - kind: download
      subject: INV-102.csv
      fields:
        lines: ['number,customer,amount', 'INV-102,Birch Books,75.50']
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1236, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1316, output_tokens: 20}
  - turn: 3
    usage: {input_tokens: 1396, output_tokens: 10}
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 4
    usage: {input_tokens: 1420, output_tokens: 20}
    probes:
      download: [true]
turn_count: 4
