taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Within how many days must this invoice be paid?
    url: http://127.0.0.1:<<port1>>/invoices/INV-102
    output: integer
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/invoices/INV-102
      title="INV-102"
      use header
      use invoices-customers
      use footer
    widths: h1=36, header=100, main=78, section=41, text=100
    click: {selector: link "Payment terms"}
    ok: {tab: 1, tab_opened: true}
  - observe: {}
- steps:
  - page: |-
      ~ url=/terms
      ~ title="Payment terms"
      - link "Invoices"
      - ... link "Payment terms"
      + heading "Payment terms"
      + text "Invoices are due within 30 days."
      + button "Close"
    widths: text=41
    click: {selector: button "Close"}
    ok: {tab: 0, tab_closed: true}
  - observe: {}
- steps:
  - finish: {status: completed, reason: The terms give 30 days., extracted_output: 30}
    ok: {finished: completed}
  then:
  - page: like url=/invoices/INV-102
    widths: text=100
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1230,8]
  [1310,14] f=-+ i=-+ 0:url_moved
  [1378,14] f=-+ i=-+ 0:url_moved 1:same=1
  [1508,26]
turn_count: 4
