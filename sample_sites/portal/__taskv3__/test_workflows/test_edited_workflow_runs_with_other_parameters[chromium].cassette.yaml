taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Sign in as grace@example.test with placeholder_password
    data: {email: grace@example.test, status: paid, customer: Cedar Cycles}
    secrets: [placeholder_password]
    url: http://127.0.0.1:<<port1>>/
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/login
      title="Sign in"
      use header
      use sign-in
    widths: form=41, h1=36, header=100, main=78, text=41
    type: {selector: textbox "Email", text: grace@example.test}
  - page: ~ textbox "Email" value="grace@example.test" required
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
      fields: {email: grace@example.test, password: placeholder_password}
    widths: form=-, h1=70, nav=70, section=75, table=70, text=100
    end: {status: completed}
  - task:
      goal: The links of the paid invoices on the first page
      data: {email: grace@example.test, status: paid, customer: Cedar Cycles}
      secrets: [placeholder_password]
      read_only: true
      output:
        values: [string]
        are_links: boolean
- steps:
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: Two are paid.
      extracted_output:
        values: [/invoices/INV-101, /invoices/INV-103]
        are_links: true
    ok: {finished: completed}
  then:
  - page: same
    end: {status: completed}
  - task:
      goal: Read the amount of this invoice
      data:
        email: grace@example.test
        status: paid
        customer: Cedar Cycles
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-101
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-101
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '120.00'}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/invoices/INV-101
      ~ title="INV-101"
      - heading "Invoices"
      - ... link "Next"
      + heading "Invoice INV-101"
      + text "Customer: Alder Cafe"
      + text "Status: Paid"
      + text "Amount: $120.00"
      + link "Download" href="/invoices/INV-101.csv"
      + link "Payment terms" href="/terms"
    widths: h1=36, nav=-, section=41, table=-
    end: {status: completed}
  - task:
      goal: Read the amount of this invoice
      data:
        email: grace@example.test
        status: paid
        customer: Cedar Cycles
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-103
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-103
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '310.00'}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/invoices/INV-103
      ~ title="INV-103"
      - heading "Invoice INV-101"
      - text "Customer: Alder Cafe"
      + heading "Invoice INV-103"
      + text "Customer: Cedar Cycles"
      - text "Amount: $120.00"
      - link "Download"
      + text "Amount: $310.00"
      + link "Download" href="/invoices/INV-103.csv"
    end: {status: completed}
  - task:
      goal: |-
        Look up Cedar Cycles
        What the customer owes, beside the 2 invoices just read
      data: {email: grace@example.test, status: paid, customer: Cedar Cycles}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - page: |-
      ~ url=/customers
      ~ title="Customers"
      - heading "Invoice INV-103"
      - ... link "Payment terms"
      + heading "Customers"
      + textbox "Customer name" required
      + button "Look up"
    widths: form=41, section=-
    type: {selector: textbox "Customer name", text: Cedar Cycles, press_enter: true}
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '199.00'}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/customers?name=Cedar+Cycles
      after heading "Customers"
      + text "Cedar Cycles owes $199.00."
    end: {status: completed}
  - page: same
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1278,8] 0:invalid=2
  [1332,30] 0.name="email" 0.form="/login" 1.name="password" 1.form=^ 2.form=^ f=-+ 2:url_moved
  [1450,16] i=+
  [1400,8]
  [1524,30]
  [1358,8] i=+
  [1438,24]
  [1358,8] i=+
  [1438,24]
  [1328,8] i=+ 0:invalid=1
  [1386,24] 0.name="name" f=++ i=-+ 0:url_moved 1:invalid=1
  [1488,24]
turn_count: 12
