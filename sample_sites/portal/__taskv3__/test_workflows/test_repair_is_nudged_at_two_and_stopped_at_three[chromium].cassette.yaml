taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [2 repeated_failure nudge, 3 repeated_failure stop]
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
  - finish: {status: terminated, reason: There is no such form.}
    ok: {finished: terminated}
  then:
  - page: |-
      ~ url=/customers
      ~ title="Customers"
      + use header
      + use invoices-customers
      + heading "Customers"
      + textbox "Customer name" required
      + button "Look up"
    widths: form=41, h1=36, header=100, main=78, text=100
    end: {status: terminated}
  - view observe: {}
  - question repair: {after_attempt: 1}
- calls:
  - answer:
      diagnosis: It may pass.
      edits: []
  then:
  - page: same
    task:
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
- steps:
  - finish: {status: terminated, reason: There is no such form.}
    ok: {finished: terminated}
  then:
  - page: same
    end: {status: terminated}
  - view observe: {}
  - question repair: {after_attempt: 2, nudge: true}
- calls:
  - answer:
      diagnosis: It may pass.
      edits: []
  then:
  - page: same
    task:
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
- steps:
  - finish: {status: terminated, reason: There is no such form.}
    ok: {finished: terminated}
  then:
  - page: same
    end: {status: terminated}
  - page: same
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1294,22] 2:invalid=1
  [916,18]
  [1294,22] i=+ 2:invalid=1 2:same=1
  [1000,18]
  [1294,22] i=+
turn_count: 5
