taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Read each unpaid amount
    max_iterations: 10
    url: http://127.0.0.1:<<port1>>
- question metadata: {}
turns:
- calls:
  - answer: {title: Unpaid invoices}
  then:
  - page: |-
      url=about:blank
      title=""
    view observe: {}
  - question plan: {}
- calls:
  - answer:
      achieved: false
      task_type: loop
      plan: Read the invoice's amount
      loop_values: The links of the unpaid invoices
  then:
  - page: |-
      ~ url=/invoices
      ~ title="Invoices"
      + use header
      + use invoices
    widths: h1=70, header=100, main=78, nav=70, section=75, table=70, text=100
    task:
      goal: The links of the unpaid invoices
      read_only: true
      output:
        values: [string]
        are_links: boolean
- steps:
  - observe: {}
- steps:
  - page: same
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
      reason: All pages are read.
      extracted_output:
        values: [/invoices/INV-102, /invoices/INV-105, /invoices/INV-108]
        are_links: true
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/invoices?page=3
      - link "INV-104"
      - ... link "Next"
      + use inv-dogwood-dental
    end: {status: completed}
  - question loop_task: {}
- calls:
  - answer:
      extract: Read the amount of this invoice
      output:
        type: object
        properties:
          amount: {type: string}
        required: [amount]
  then:
  - page: same
    task:
      goal: Read the amount of this invoice
      data: {current_value: 'http://127.0.0.1:<<port1>>/invoices/INV-102'}
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-102
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '75.50'}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/invoices/INV-102
      ~ title="INV-102"
      - heading "Invoices"
      - ... text "Page 3 of 3"
      + use footer
    widths: h1=36, nav=-, section=41, table=-
    end: {status: completed}
  - task:
      goal: Read the amount of this invoice
      data: {current_value: 'http://127.0.0.1:<<port1>>/invoices/INV-105'}
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-105
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - finish: {status: terminated, reason: The invoice cannot be shown.}
    ok: {finished: terminated}
  then:
  - page: |-
      ~ url=/invoices/INV-105
      ~ title="Something went wrong"
      - heading "Invoice INV-102"
      - ... link "Payment terms"
      + heading "Something went wrong"
      + text "The invoice cannot be shown."
    effects:
    - {request: GET /invoices/INV-105 → 500}
    end: {status: terminated}
  - task:
      goal: Read the amount of this invoice
      data: {current_value: 'http://127.0.0.1:<<port1>>/invoices/INV-108'}
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-108
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '32.75'}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/invoices/INV-108
      ~ title="INV-108"
      - heading "Something went wrong"
      - text "The invoice cannot be shown."
      + heading "Invoice INV-108"
      + text "Customer: Alder Cafe"
      + text "Status: Unpaid"
      + text "Amount: $32.75"
      + link "Download" href="/invoices/INV-108.csv"
      + link "Payment terms" href="/terms"
    end: {status: completed}
  - question completion: {}
- calls:
  - answer: {achieved: true, reason: Every amount is read.}
  then:
  - page: same
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [206,12]
  [1034,38]
  [1362,8] 0:same=1
  [1486,14] f=-+ i=-+ 0:url_moved
  [1584,14] f=-+ i=-+ 0:url_moved
  [1648,34]
  [602,38]
  [1330,8] i=+
  [1410,24]
  [1330,8] i=+
  [1400,22]
  [1330,8] i=+
  [1614,24]
  [420,20]
turn_count: 14
