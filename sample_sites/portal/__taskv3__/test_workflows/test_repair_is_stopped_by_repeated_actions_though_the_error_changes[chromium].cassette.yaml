taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [3 repeated_actions stop]
start:
- task: {goal: Find out what Birch Books owes, max_attempts: 6}
- page: |-
    url=about:blank
    title=""
  task:
    goal: |-
      Look up Birch Books
      What the customer owes
    data: {customer: Birch Books}
    url: http://127.0.0.1:<<port1>>/customers
    output: {amount: string}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      ~ url=/customers
      ~ title="Customers"
      + use header
      + use invoices-customers
      + heading "Customers"
      + textbox "Customer name" required
      + button "Look up"
    widths: form=41, h1=36, header=100, main=78, text=100
    type: {selector: textbox "Customer name", text: Birch Boks, press_enter: true}
  - observe: {}
- steps:
  - finish: {status: terminated, reason: No customer has that name.}
    ok: {finished: terminated}
  then:
  - page: |-
      ~ url=/customers?name=Birch+Boks
      ~ textbox "Customer name" required invalid="No customer has that name"
      + text "No customer has that name"
    end: {status: terminated}
  - view observe: {}
  - question repair: {after_attempt: 1}
- calls:
  - answer:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {goal: 'Search for {{ customer }}'}
  then:
  - page: same
    task:
      goal: |-
        Search for Birch Books
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - page: like url=/customers
    type: {selector: textbox "Customer name", text: Birch Boks, press_enter: true}
  - observe: {}
- steps:
  - finish: {status: terminated, reason: The search finds nobody.}
    ok: {finished: terminated}
  then:
  - page: like url=/customers?name=Birch+Boks
    end: {status: terminated}
  - view observe: {}
  - question repair: {after_attempt: 2}
- calls:
  - answer:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {goal: 'Find {{ customer }}, with care'}
  then:
  - page: same
    task:
      goal: |-
        Find Birch Books, with care
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - page: like url=/customers
    type: {selector: textbox "Customer name", text: Birch Boks, press_enter: true}
  - observe: {}
- steps:
  - finish: {status: terminated, reason: This customer is unknown.}
    ok: {finished: terminated}
  then:
  - page: like url=/customers?name=Birch+Boks
    end: {status: terminated}
  - page: same
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1294,8] 0:invalid=1
  [1352,24] 0.name="name" f=-+ i=-+ 0:url_moved 1:invalid=1
  [1468,22] 2:invalid=1 2:same=2
  [970,44]
  [1294,8] i=+ 0:invalid=1 0:same=1
  [1352,24] 0.name=^ f=++ i=-+ 0:url_moved 1:invalid=1 1:same=2
  [1468,20] 2:invalid=1 2:same=2
  [1002,46]
  [1296,8] i=+ 0:invalid=1 0:same=1
  [1354,24] 0.name=^ f=++ i=-+ 0:url_moved 1:invalid=1 1:same=2
  [1470,20]
turn_count: 11
