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
  - observe: {}
  usage: [1294, 8, 0]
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
  - type: {selector: ref=3, text: Birch Boks, press_enter: true}
  - observe: {}
  usage: [1352, 24, 0]
- saw:
  - ok type:
      target: textbox "Customer name"
      url: http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
      appeared: [No customer has that name]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
        title="Customers"
        text "Ledger"
        ref=5 link "Invoices" href="/invoices"
        ref=6 link "Customers" href="/customers"
        heading "Customers"
        ref=7 textbox "Customer name" required invalid="No customer has that name"
        text "No customer has that name"
        ref=8 button "Look up"
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - finish: {status: terminated, reason: No customer has that name.}
  usage: [1468, 22, 0]
- saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        textbox "Customer name" required invalid="No customer has that name"
        text "No customer has that name"
        button "Look up"
  - view observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
        title="Customers"
        text "Ledger"
        ref=5 link "Invoices" href="/invoices"
        ref=6 link "Customers" href="/customers"
        heading "Customers"
        ref=7 textbox "Customer name" required invalid="No customer has that name"
        text "No customer has that name"
        ref=8 button "Look up"
  - question repair: {after_attempt: 1}
  calls:
  - answer:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {goal: 'Search for {{ customer }}'}
  usage: [970, 44, 0]
- saw:
  - task:
      goal: |-
        Search for Birch Books
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  calls:
  - observe: {}
  usage: [1294, 8, 0]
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
  - type: {selector: ref=11, text: Birch Boks, press_enter: true}
  - observe: {}
  usage: [1352, 24, 0]
- saw:
  - ok type:
      target: textbox "Customer name"
      url: http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
      appeared: [No customer has that name]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
        title="Customers"
        text "Ledger"
        ref=13 link "Invoices" href="/invoices"
        ref=14 link "Customers" href="/customers"
        heading "Customers"
        ref=15 textbox "Customer name" required invalid="No customer has that name"
        text "No customer has that name"
        ref=16 button "Look up"
  probes:
    fingerprint: [new, new]
    identity: [same, new]
  calls:
  - finish: {status: terminated, reason: The search finds nobody.}
  usage: [1468, 20, 0]
- saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        textbox "Customer name" required invalid="No customer has that name"
        text "No customer has that name"
        button "Look up"
  - view observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
        title="Customers"
        text "Ledger"
        ref=13 link "Invoices" href="/invoices"
        ref=14 link "Customers" href="/customers"
        heading "Customers"
        ref=15 textbox "Customer name" required invalid="No customer has that name"
        text "No customer has that name"
        ref=16 button "Look up"
  - question repair: {after_attempt: 2}
  calls:
  - answer:
      diagnosis: The block balance is at fault.
      edits:
      - action: change
        label: balance
        block: {goal: 'Find {{ customer }}, with care'}
  usage: [1002, 46, 0]
- saw:
  - task:
      goal: |-
        Find Birch Books, with care
        What the customer owes
      data: {customer: Birch Books}
      url: http://127.0.0.1:<<port1>>/customers
      output: {amount: string}
  calls:
  - observe: {}
  usage: [1296, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers
        title="Customers"
        text "Ledger"
        ref=17 link "Invoices" href="/invoices"
        ref=18 link "Customers" href="/customers"
        heading "Customers"
        ref=19 textbox "Customer name" required
        ref=20 button "Look up"
  probes:
    identity: [new]
  calls:
  - type: {selector: ref=19, text: Birch Boks, press_enter: true}
  - observe: {}
  usage: [1354, 24, 0]
- saw:
  - ok type:
      target: textbox "Customer name"
      url: http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
      appeared: [No customer has that name]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
        title="Customers"
        text "Ledger"
        ref=21 link "Invoices" href="/invoices"
        ref=22 link "Customers" href="/customers"
        heading "Customers"
        ref=23 textbox "Customer name" required invalid="No customer has that name"
        text "No customer has that name"
        ref=24 button "Look up"
  probes:
    fingerprint: [new, new]
    identity: [same, new]
  calls:
  - finish: {status: terminated, reason: This customer is unknown.}
  usage: [1470, 20, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        textbox "Customer name" required invalid="No customer has that name"
        text "No customer has that name"
        button "Look up"
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/customers?name=Birch+Boks
        title="Customers"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "Customers"
        textbox "Customer name" required invalid="No customer has that name"
        text "No customer has that name"
        button "Look up"
firings: [3 repeated_actions stop]
turn_count: 11
