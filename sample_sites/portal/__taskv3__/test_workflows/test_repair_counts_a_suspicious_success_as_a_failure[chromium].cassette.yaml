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
  - finish:
      status: completed
      reason: Done.
      extracted_output: {amount: ''}
  usage: [1294, 20, 0]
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
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {extract: The amount in the notice above the form}
  usage: [902, 50, 0]
- saw:
  - task:
      goal: |-
        Look up Birch Books
        The amount in the notice above the form
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  calls:
  - observe: {}
  usage: [1302, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=5 link "Invoices" href="/invoices"
        ref=6 link "Customers" href="/customers"
        heading "Customers"
        ref=7 textbox "Customer name" required
        ref=8 button "Look up"
  probes:
    identity: [new]
  calls:
  - type: {selector: ref=7, text: Birch Books, press_enter: true}
  - observe: {}
  usage: [1360, 24, 0]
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
        ref=9 link "Invoices" href="/invoices"
        ref=10 link "Customers" href="/customers"
        heading "Customers"
        text "Birch Books owes $75.50."
        ref=11 textbox "Customer name" required
        ref=12 button "Look up"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - finish:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '75.50'}
  usage: [1462, 24, 0]
finally:
  saw:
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
turn_count: 5
