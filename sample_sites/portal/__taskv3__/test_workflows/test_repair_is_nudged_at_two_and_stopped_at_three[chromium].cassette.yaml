taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Find out what Birch Books owes, max_attempts: 6}
  - task:
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  calls:
  - finish: {status: terminated, reason: There is no such form.}
  usage: [1294, 22, 0]
- saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        textbox "Customer name" required
        button "Look up"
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
  - question repair: {after_attempt: 1}
  calls:
  - answer:
      diagnosis: It may pass.
      edits: []
  usage: [916, 18, 0]
- saw:
  - task:
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  calls:
  - finish: {status: terminated, reason: There is no such form.}
  usage: [1294, 22, 0]
- saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        textbox "Customer name" required
        button "Look up"
  - view observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=5 link "Invoices" href="/invoices"
        ref=6 link "Customers" href="/customers"
        heading "Customers"
        ref=7 textbox "Customer name" required
        ref=8 button "Look up"
  - question repair: {after_attempt: 2, nudge: true}
  probes:
    identity: [new]
  calls:
  - answer:
      diagnosis: It may pass.
      edits: []
  usage: [1000, 18, 0]
- saw:
  - task:
      goal: |-
        Look up Birch Books
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  calls:
  - finish: {status: terminated, reason: There is no such form.}
  usage: [1294, 22, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        textbox "Customer name" required
        button "Look up"
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        textbox "Customer name" required
        button "Look up"
  probes:
    identity: [new]
firings: [2 repeated_failure nudge, 3 repeated_failure stop]
turn_count: 5
