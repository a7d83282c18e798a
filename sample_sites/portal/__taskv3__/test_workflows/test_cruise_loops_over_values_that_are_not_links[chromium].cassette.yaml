taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: What do Alder Cafe and Birch Books owe?
    max_iterations: 10
    url: http://127.0.0.1:<<port1>>/customers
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
      plan: Look up what each owes
      loop_values: The names ['Alder Cafe', 'Birch Books']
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
    task:
      goal: The names ['Alder Cafe', 'Birch Books']
      read_only: true
      output:
        values: [string]
        are_links: boolean
- steps:
  - finish:
      status: completed
      reason: They are given.
      extracted_output:
        values: [Alder Cafe, Birch Books]
        are_links: false
    ok: {finished: completed}
  then:
  - page: same
    end: {status: completed}
  - question loop_task: {}
- calls:
  - answer:
      goal: Look up {{ current_value }}
      extract: What is owed
      output:
        type: object
        properties:
          amount: {type: string}
        required: [amount]
  then:
  - page: same
    task:
      goal: |-
        Look up Alder Cafe
        What is owed
      data: {current_value: Alder Cafe}
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - page: same
    type: {selector: textbox "Customer name", text: Alder Cafe, press_enter: true}
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '32.75'}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/customers?name=Alder+Cafe
      after heading "Customers"
      + text "Alder Cafe owes $32.75."
    end: {status: completed}
  - task:
      goal: |-
        Look up Birch Books
        What is owed
      data: {current_value: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
- steps:
  - observe: {}
- steps:
  - page: like url=/customers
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
  - question completion: {}
- calls:
  - answer: {achieved: true, reason: Every amount is read.}
  then:
  - page: same
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [214,12] 0:invalid=1
  [976,40]
  [1362,34]
  [542,44]
  [1310,8] 0:invalid=1 0:same=1
  [1368,24] 0.name="name" f=-+ i=-+ 0:url_moved 1:invalid=1
  [1470,24]
  [1320,8] i=+ 0:invalid=1 0:same=1
  [1378,24] 0.name=^ f=++ i=-+ 0:url_moved 1:invalid=1
  [1480,24]
  [410,20]
turn_count: 11
