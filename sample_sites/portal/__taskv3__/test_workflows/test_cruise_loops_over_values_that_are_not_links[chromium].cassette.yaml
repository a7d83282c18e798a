taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: What do Alder Cafe and Birch Books owe?
      max_iterations: 10
      url: http://127.0.0.1:<<port1>>/customers
  - question metadata: {}
  calls:
  - answer: {title: Unpaid invoices}
  usage: [214, 12, 0]
- saw:
  - view observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=1 link "Invoices" href="/invoices"
        ref=2 link "Customers" href="/customers"
        heading "Customers"
        ref=3 textbox "Customer name" required
        ref=4 button "Look up"
  - question plan: {}
  calls:
  - answer:
      achieved: false
      task_type: loop
      plan: Look up what each owes
      loop_values: The names ['Alder Cafe', 'Birch Books']
  usage: [976, 40, 0]
- saw:
  - task:
      goal: The names ['Alder Cafe', 'Birch Books']
      read_only: true
      output:
        values: [string]
        are_links: boolean
  calls:
  - finish:
      status: completed
      reason: They are given.
      extracted_output:
        values: [Alder Cafe, Birch Books]
        are_links: false
  usage: [1362, 34, 0]
- saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        textbox "Customer name" required
        button "Look up"
  - question loop_task: {}
  calls:
  - answer:
      goal: Look up {{ current_value }}
      extract: What is owed
      output:
        type: object
        properties:
          amount: {type: string}
        required: [amount]
  usage: [542, 44, 0]
- saw:
  - task:
      goal: |-
        Look up Alder Cafe
        What is owed
      data: {current_value: Alder Cafe}
      output: {amount: string}
  calls:
  - observe: {}
  usage: [1310, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=1 link "Invoices" href="/invoices"
        ref=2 link "Customers" href="/customers"
        heading "Customers"
        ref=3 textbox "Customer name" required
        ref=4 button "Look up"
  calls:
  - type: {selector: ref=3, text: Alder Cafe, press_enter: true}
  - observe: {}
  usage: [1368, 24, 0]
- saw:
  - ok type:
      target: textbox "Customer name"
      url: http://127.0.0.1:<<port1>>/customers?name=Alder+Cafe
      appeared: [Alder Cafe owes $32.75.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Alder+Cafe
        title="Customers"
        text "Ledger"
        ref=5 link "Invoices" href="/invoices"
        ref=6 link "Customers" href="/customers"
        heading "Customers"
        text "Alder Cafe owes $32.75."
        ref=7 textbox "Customer name" required
        ref=8 button "Look up"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '32.75'}
  usage: [1470, 24, 0]
- saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Alder+Cafe
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        text "Alder Cafe owes $32.75."
        textbox "Customer name" required
        button "Look up"
  - task:
      goal: |-
        Look up Birch Books
        What is owed
      data: {current_value: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  calls:
  - observe: {}
  usage: [1320, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=9 link "Invoices" href="/invoices"
        ref=10 link "Customers" href="/customers"
        heading "Customers"
        ref=11 textbox "Customer name" required
        ref=12 button "Look up"
  probes:
    identity: [new]
  calls:
  - type: {selector: ref=11, text: Birch Books, press_enter: true}
  - observe: {}
  usage: [1378, 24, 0]
- saw:
  - ok type:
      target: textbox "Customer name"
      url: http://127.0.0.1:<<port1>>/customers?name=Birch+Books
      appeared: [Birch Books owes $75.50.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Books
        title="Customers"
        text "Ledger"
        ref=13 link "Invoices" href="/invoices"
        ref=14 link "Customers" href="/customers"
        heading "Customers"
        text "Birch Books owes $75.50."
        ref=15 textbox "Customer name" required
        ref=16 button "Look up"
  probes:
    fingerprint: [new, new]
    identity: [same, new]
  calls:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '75.50'}
  usage: [1480, 24, 0]
- saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Books
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        text "Birch Books owes $75.50."
        textbox "Customer name" required
        button "Look up"
  - question completion: {}
  calls:
  - answer: {achieved: true, reason: Every amount is read.}
  usage: [410, 20, 0]
finally:
  saw:
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Books
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        text "Birch Books owes $75.50."
        textbox "Customer name" required
        button "Look up"
turn_count: 11
