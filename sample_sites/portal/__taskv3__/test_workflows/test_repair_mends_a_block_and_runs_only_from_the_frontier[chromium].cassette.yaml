taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [0 navigation_dead_end terminate]
start:
- task: {goal: Find out what Birch Books owes, max_attempts: 6}
- page: |-
    url=about:blank
    title=""
  task:
    goal: Sign in as ada@example.test with placeholder_password
    data: {email: ada@example.test, customer: Birch Books}
    secrets: [placeholder_password]
    url: http://127.0.0.1:<<port1>>/login
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      ~ url=/login
      ~ title="Sign in"
      + use header
      + use sign-in
    widths: form=41, h1=36, header=100, main=78, text=41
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
  - task:
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {email: ada@example.test, customer: Birch Books}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/clients
      output: {amount: string}
  - page: |-
      ~ url=/clients
      ~ title="Page not found"
      - heading "Invoices"
      - ... link "Next"
      + heading "Page not found"
      + text "There is nothing at this address."
    effects:
    - {request: GET /clients → 404}
    widths: h1=36, nav=-, section=41, table=-
    end: {status: terminated}
  - view observe: {}
  - question repair: {after_attempt: 1}
- calls:
  - answer:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {url: /customers}
  then:
  - page: same
    task:
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {email: ada@example.test, customer: Birch Books}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - page: |-
      ~ url=/customers
      ~ title="Customers"
      - heading "Page not found"
      - text "There is nothing at this address."
      + heading "Customers"
      + textbox "Customer name" required
      + button "Look up"
    widths: form=41, section=-
    type: {selector: textbox "Customer name", text: Birch Books, press_enter: true}
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '75.50'}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/customers?name=Birch+Books
      after heading "Customers"
      + text "Birch Books owes $75.50."
    end: {status: completed}
  - page: same
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1274,8] 0:invalid=2
  [1328,30] 0.name="email" 0.form="/login" 1.name="password" 1.form=^ 2.form=^ f=-+ 2:url_moved
  [1446,16] i=+
  [1010,36]
  [1312,8] i=+ 0:invalid=1
  [1574,24] 0.name="name" f=++ i=-+ 0:url_moved 1:invalid=1
  [1676,24]
turn_count: 7
