taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: List the unpaid invoices
    read_only: true
    url: http://127.0.0.1:<<port1>>
    output: [string]
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/invoices
      title="Invoices"
      use header
      use invoices
    widths: h1=70, header=100, main=78, nav=70, section=75, table=70, text=100
    click: {selector: link "Next"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/invoices?page=2
      - link "INV-101"
      + link "INV-104" href="/invoices/INV-104"
      - link "INV-102"
      - ... link "Next"
      + use inv-cedar-cycles
    click: {selector: link "Next"}
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: Three are due.
      extracted_output: [INV-102, INV-105, INV-108]
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/invoices?page=3
      - link "INV-104"
      - ... link "Next"
      + use inv-dogwood-dental
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1240,8]
  [1364,14] f=-+ i=-+ 0:url_moved
  [1462,14] f=-+ i=-+ 0:url_moved
  [1526,26]
turn_count: 4
