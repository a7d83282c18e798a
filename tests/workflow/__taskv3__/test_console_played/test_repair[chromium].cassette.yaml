taskv3_cassette: 2
observation_format: 2
answered_by: console
site: http://127.0.0.1:<<port1>>
takes_images: true
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Find out what the customer owes, max_attempts: 6}
- task:
    goal: Sign in as ada@example.test with placeholder_password
    data: {email: ada@example.test, customer: Cedar Cycles}
    secrets: [placeholder_password]
    url: http://127.0.0.1:<<port1>>/login
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/login
      title="Sign in"
      text "Ledger"
      heading "Sign in"
      textbox "Email" required
      textbox "Password" type="password" required
      button "Sign in"
    widths: form=41, h1=36, header=100, main=78, text=41
    type: {selector: textbox "Email", text: ada@example.test}
  - page: ~ textbox "Email" value="ada@example.test" required
    type: {selector: textbox "Password", text: placeholder_password}
  - page: ~ textbox "Password" type="password" filled required
    click: {selector: button "Sign in"}
- steps:
  - finish: {status: completed, reason: The invoices are shown.}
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
  - task:
      goal: Read what Cedar Cycles owes from the table of customers
      data: {email: ada@example.test, customer: Cedar Cycles}
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/customers
      output: {owes: number}
- steps:
  - observe: {}
- steps:
  - finish:
      status: terminated
      reason: There is no table of customers, only a look-up form, and this task may not fill it in.
    ok: {finished: terminated}
  then:
  - page: |-
      ~ url=/customers
      ~ title="Customers"
      - heading "Invoices"
      - ... link "Next"
      + heading "Customers"
      + textbox "Customer name" required
      + button "Look up"
    widths: form=41, h1=36, nav=-, section=-, table=-
    end: {status: terminated}
  - view observe: {}
  - question repair: {after_attempt: 1}
- calls:
  - answer:
      diagnosis: The Customers page has a look-up form instead of a table, and an extraction block cannot fill it in.
      edits:
      - action: change
        label: balance
        block:
          type: task
          goal: Type {{ customer }} into Customer name and press Look up. Done when the result is shown.
          extract: Read what {{ customer }} owes.
  then:
  - page: same
    task:
      goal: |-
        Type Cedar Cycles into Customer name and press Look up. Done when the result is shown.
        Read what Cedar Cycles owes.
      data: {email: ada@example.test, customer: Cedar Cycles}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/customers
      output: {owes: number}
- steps:
  - observe: {}
- steps:
  - page: same
    type: {selector: textbox "Customer name", text: Cedar Cycles}
  - page: ~ textbox "Customer name" value="Cedar Cycles" required
    click: {selector: button "Look up"}
- steps:
  - finish:
      status: completed
      reason: The page says Cedar Cycles owes $199.00.
      extracted_output: {owes: 199.0}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/customers?name=Cedar+Cycles
      - textbox "Customer name"
      + text "Cedar Cycles owes $199.00."
      + textbox "Customer name" required
    end: {status: completed}
  - page: same
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1470,8] 0:invalid=2
  [1524,30] 0.name="email" 0.form="/login" 1.name="password" 1.form=^ 2.form=^ f=-+ 2:url_moved
  [1642,20] i=+
  [1526,8] i=+ 0:invalid=1
  [1584,48] 2:invalid=1 2:same=2
  [2038,112]
  [1534,8] i=+ 0:invalid=1 0:same=2
  [1592,22] 0.name="name" f=++ 1:url_moved
  [1656,32] i=+
turn_count: 9
