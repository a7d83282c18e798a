taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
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
  - finish:
      status: completed
      reason: Done.
      extracted_output: {amount: ''}
    ok: {finished: completed}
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
    end: {status: completed}
  - view observe: {}
  - question repair: {after_attempt: 1}
- calls:
  - answer:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {extract: The amount in the notice above the form}
  then:
  - page: same
    task:
      goal: |-
        Look up Birch Books
        The amount in the notice above the form
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - page: same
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
  [1294,20] 2:invalid=1
  [902,50]
  [1302,8] i=+ 0:invalid=1 0:same=1
  [1360,24] 0.name="name" f=-+ i=-+ 0:url_moved 1:invalid=1
  [1462,24]
turn_count: 5
