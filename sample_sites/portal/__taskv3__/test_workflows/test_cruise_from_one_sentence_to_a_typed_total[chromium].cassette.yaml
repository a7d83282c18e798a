taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Sign in and total the unpaid invoices
    data: {email: ada@example.test}
    secrets: [placeholder_password]
    max_iterations: 10
    url: http://127.0.0.1:<<port1>>
    output: {invoices: integer, total: number | string}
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
      task_type: navigate
      plan: Sign in as ada@example.test with placeholder_password
  then:
  - page: |-
      ~ url=/login
      ~ title="Sign in"
      + use header
      + use sign-in
    widths: form=41, h1=36, header=100, main=78, text=41
    task:
      goal: Sign in as ada@example.test with placeholder_password
      data: {email: ada@example.test}
      secrets: [placeholder_password]
- steps:
  - observe: {}
- steps:
  - page: same
    type: {selector: textbox "Email", text: ada@example.test}
  - page: ~ textbox "Email" value="ada@example.test" required
    type: {selector: textbox "Password", text: placeholder_password}
  - page: ~ textbox "Password" type="password" filled required
    click: {selector: button "Sign in"}
- steps:
  - finish: {status: completed, reason: Signed in.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/invoices
      ~ title="Invoices"
      - heading "Sign in"
      - ... button "Sign in"
      + use invoices
    effects:
    - request: POST /login → 303
      fields: {email: ada@example.test, password: placeholder_password}
    widths: form=-, h1=70, nav=70, section=75, table=70, text=100
    end: {status: completed}
  - question completion: {}
- calls:
  - answer: {achieved: false, reason: More is left to do.}
  then:
  - view observe: {}
  - question plan: {}
- calls:
  - answer:
      achieved: false
      task_type: loop
      plan: Read the invoice's amount
      loop_values: The links of the unpaid invoices
  then:
  - page: same
    task:
      goal: The links of the unpaid invoices
      data: {email: ada@example.test}
      secrets: [placeholder_password]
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
      data:
        email: ada@example.test
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-102
      secrets: [placeholder_password]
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
      data:
        email: ada@example.test
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-105
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-105
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '199.00'}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/invoices/INV-105
      ~ title="INV-105"
      - heading "Invoice INV-102"
      - text "Customer: Birch Books"
      + heading "Invoice INV-105"
      + text "Customer: Cedar Cycles"
      - text "Amount: $75.50"
      - link "Download"
      + text "Amount: $199.00"
      + link "Download" href="/invoices/INV-105.csv"
    end: {status: completed}
  - task:
      goal: Read the amount of this invoice
      data:
        email: ada@example.test
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-108
      secrets: [placeholder_password]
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
      - heading "Invoice INV-105"
      - text "Customer: Cedar Cycles"
      + heading "Invoice INV-108"
      + text "Customer: Alder Cafe"
      - text "Amount: $199.00"
      - link "Download"
      + text "Amount: $32.75"
      + link "Download" href="/invoices/INV-108.csv"
    end: {status: completed}
  - question completion: {}
- calls:
  - answer: {achieved: true, reason: Every amount is read.}
  then:
  - question compose: {}
- calls:
  - answer:
      output: {invoices: 3, total: '307.25'}
  then:
  - page: same
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [262,12] 0:invalid=2
  [1020,28]
  [1424,8] 0:invalid=2 0:same=1
  [1478,30] 0.name="email" 0.form="/login" 1.name="password" 1.form=^ 2.form=^ f=-+ 2:url_moved
  [1596,16] i=+
  [382,22]
  [1100,38]
  [1548,8] 0:same=3
  [1672,14] f=-+ i=-+ 0:url_moved
  [1770,14] f=-+ i=-+ 0:url_moved
  [1834,34]
  [658,38]
  [1514,8] i=+
  [1594,24]
  [1514,8] i=+
  [1594,24]
  [1514,8] i=+
  [1594,24]
  [486,20]
  [444,16]
turn_count: 20
