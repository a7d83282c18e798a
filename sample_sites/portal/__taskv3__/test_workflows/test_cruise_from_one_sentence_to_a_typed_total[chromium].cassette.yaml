taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Sign in and total the unpaid invoices
    data: {email: ada@example.test}
    secrets: [placeholder_password]
    max_iterations: 10
    url: http://127.0.0.1:<<port1>>
    output: {invoices: integer, total: number | string}
- {event: question, name: metadata}
turns:
- steps:
  - page: |-
      url "about:blank"
      title ""
    event: view
    name: observe
  - {event: question, name: plan}
  - call: answer
    args: {title: Unpaid invoices}
- steps:
  - page: |-
      @@
      - url "about:blank"
      - title ""
      + url "http://127.0.0.1:<<port1>>/login"
      + title "Sign in"
      + text "Ledger"
      + heading "Sign in"
      + textbox "Email" required
      + textbox "Password" type="password" required
      + button "Sign in"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '41'}
    event: task
    facts:
      goal: Sign in as ada@example.test with placeholder_password
      data: {email: ada@example.test}
      secrets: [placeholder_password]
  - call: answer
    args:
      achieved: false
      task_type: navigate
      plan: Sign in as ada@example.test with placeholder_password
- steps:
  - {call: observe, result: ok}
- steps:
  - page: same
    call: type
    args: {selector: textbox "Email", text: ada@example.test}
    result: ok
    facts: {target: textbox "Email"}
  - page: |-
      @@
      - textbox "Email" required
      + textbox "Email" value="ada@example.test" required
    call: type
    args: {selector: textbox "Password", text: placeholder_password}
    result: ok
    facts: {target: textbox "Password"}
  - page: |-
      @@
      - textbox "Password" type="password" required
      + textbox "Password" type="password" filled required
    call: click
    args: {selector: button "Sign in"}
    result: ok
    facts: {target: button "Sign in"}
- steps:
  - call: finish
    args: {status: completed, reason: Signed in.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/login"
      - title "Sign in"
      + url "http://127.0.0.1:<<port1>>/invoices"
      + title "Invoices"
      @@
      - heading "Sign in"
      - textbox "Email" value="ada@example.test" required
      - textbox "Password" type="password" filled required
      - button "Sign in"
      + link "Invoices" href="/invoices"
      + link "Customers" href="/customers"
      + heading "Invoices"
      + text "Invoice | Customer | Status"
      + link "INV-101" href="/invoices/INV-101"
      + text "Alder Cafe | Paid"
      + link "INV-102" href="/invoices/INV-102"
      + text "Birch Books | Unpaid"
      + link "INV-103" href="/invoices/INV-103"
      + text "Cedar Cycles | Paid"
      + text "Page 1 of 3"
      + link "Next" href="/invoices?page=2"
    effects:
    - kind: request
      subject: POST /login → 303
      fields: {email: ada@example.test, password: placeholder_password}
    findings:
    - kind: layout
      subject: widths
      fields:
        h1: '70'
        header: '100'
        main: '78'
        nav: '70'
        section: '75'
        table: '70'
        text: '100'
    event: end
    facts: {status: completed}
  - {event: question, name: completion}
- steps:
  - {event: view, name: observe}
  - {event: question, name: plan}
  - call: answer
    args: {achieved: false, reason: More is left to do.}
- steps:
  - page: same
    event: task
    facts:
      goal: The links of the unpaid invoices
      data: {email: ada@example.test}
      secrets: [placeholder_password]
      read_only: true
      output:
        values: [string]
        are_links: boolean
  - call: answer
    args:
      achieved: false
      task_type: loop
      plan: Read the invoice's amount
      loop_values: The links of the unpaid invoices
- steps:
  - {call: observe, result: ok}
- steps:
  - page: same
    call: click
    args: {selector: link "Next"}
    result: ok
    facts: {target: link "Next"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices"
      + url "http://127.0.0.1:<<port1>>/invoices?page=2"
      @@
      - link "INV-101" href="/invoices/INV-101"
      + link "INV-104" href="/invoices/INV-104"
      @@
      - link "INV-102" href="/invoices/INV-102"
      - text "Birch Books | Unpaid"
      - link "INV-103" href="/invoices/INV-103"
      - text "Cedar Cycles | Paid"
      - text "Page 1 of 3"
      - link "Next" href="/invoices?page=2"
      + link "INV-105" href="/invoices/INV-105"
      + text "Cedar Cycles | Unpaid"
      + link "INV-106" href="/invoices/INV-106"
      + text "Birch Books | Paid"
      + link "Previous" href="/invoices?page=1"
      + text "Page 2 of 3"
      + link "Next" href="/invoices?page=3"
    call: click
    args: {selector: link "Next"}
    result: ok
    facts: {target: link "Next"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: All pages are read.
      extracted_output:
        values: [/invoices/INV-102, /invoices/INV-105, /invoices/INV-108]
        are_links: true
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices?page=2"
      + url "http://127.0.0.1:<<port1>>/invoices?page=3"
      @@
      - link "INV-104" href="/invoices/INV-104"
      - text "Alder Cafe | Paid"
      - link "INV-105" href="/invoices/INV-105"
      - text "Cedar Cycles | Unpaid"
      - link "INV-106" href="/invoices/INV-106"
      - text "Birch Books | Paid"
      - link "Previous" href="/invoices?page=1"
      - text "Page 2 of 3"
      - link "Next" href="/invoices?page=3"
      + link "INV-107" href="/invoices/INV-107"
      + text "Dogwood Dental | Paid"
      + link "INV-108" href="/invoices/INV-108"
      + text "Alder Cafe | Unpaid"
      + link "Previous" href="/invoices?page=2"
      + text "Page 3 of 3"
    event: end
    facts: {status: completed}
  - {event: question, name: loop_task}
- steps:
  - page: same
    event: task
    facts:
      goal: Read the amount of this invoice
      data:
        email: ada@example.test
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-102
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-102
      output: {amount: string}
  - call: answer
    args:
      extract: Read the amount of this invoice
      output:
        type: object
        properties:
          amount: {type: string}
        required: [amount]
- steps:
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '75.50'}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices?page=3"
      - title "Invoices"
      + url "http://127.0.0.1:<<port1>>/invoices/INV-102"
      + title "INV-102"
      @@
      - heading "Invoices"
      - text "Invoice | Customer | Status"
      - link "INV-107" href="/invoices/INV-107"
      - text "Dogwood Dental | Paid"
      - link "INV-108" href="/invoices/INV-108"
      - text "Alder Cafe | Unpaid"
      - link "Previous" href="/invoices?page=2"
      - text "Page 3 of 3"
      + heading "Invoice INV-102"
      + text "Customer: Birch Books"
      + text "Status: Unpaid"
      + text "Amount: $75.50"
      + link "Download" href="/invoices/INV-102.csv"
      + link "Payment terms" href="/terms"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '36', header: '100', main: '78', section: '41', text: '100'}
    event: end
    facts: {status: completed}
  - event: task
    facts:
      goal: Read the amount of this invoice
      data:
        email: ada@example.test
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-105
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-105
      output: {amount: string}
- steps:
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '199.00'}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices/INV-102"
      - title "INV-102"
      + url "http://127.0.0.1:<<port1>>/invoices/INV-105"
      + title "INV-105"
      @@
      - heading "Invoice INV-102"
      - text "Customer: Birch Books"
      + heading "Invoice INV-105"
      + text "Customer: Cedar Cycles"
      @@
      - text "Amount: $75.50"
      - link "Download" href="/invoices/INV-102.csv"
      + text "Amount: $199.00"
      + link "Download" href="/invoices/INV-105.csv"
    event: end
    facts: {status: completed}
  - event: task
    facts:
      goal: Read the amount of this invoice
      data:
        email: ada@example.test
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-108
      secrets: [placeholder_password]
      read_only: true
      url: http://127.0.0.1:<<port1>>/invoices/INV-108
      output: {amount: string}
- steps:
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: completed
      reason: It is shown.
      extracted_output: {amount: '32.75'}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/invoices/INV-105"
      - title "INV-105"
      + url "http://127.0.0.1:<<port1>>/invoices/INV-108"
      + title "INV-108"
      @@
      - heading "Invoice INV-105"
      - text "Customer: Cedar Cycles"
      + heading "Invoice INV-108"
      + text "Customer: Alder Cafe"
      @@
      - text "Amount: $199.00"
      - link "Download" href="/invoices/INV-105.csv"
      + text "Amount: $32.75"
      + link "Download" href="/invoices/INV-108.csv"
    event: end
    facts: {status: completed}
  - {event: question, name: completion}
- steps:
  - {event: question, name: compose}
  - call: answer
    args: {achieved: true, reason: Every amount is read.}
- steps:
  - page: same
    event: end
    facts: {status: completed}
  - call: answer
    args:
      output: {invoices: 3, total: '307.25'}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 262, output_tokens: 12}
    steps:
    - {step: 1, invalid_fields: 2}
  - turn: 2
    usage: {input_tokens: 1020, output_tokens: 28}
  - turn: 3
    usage: {input_tokens: 1424, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1, invalid_fields: 2}
  - turn: 4
    usage: {input_tokens: 1478, output_tokens: 30}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: email, form: /login}
    - step: 2
      targets:
        selector: {name: password, form: /login}
    - step: 3
      targets:
        selector: {form: /login}
      effects: {url_moved: true}
  - turn: 5
    usage: {input_tokens: 1596, output_tokens: 16}
    probes:
      identity: [new]
  - turn: 6
    usage: {input_tokens: 382, output_tokens: 22}
  - turn: 7
    usage: {input_tokens: 1100, output_tokens: 38}
  - turn: 8
    usage: {input_tokens: 1548, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 3}
  - turn: 9
    usage: {input_tokens: 1672, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 10
    usage: {input_tokens: 1770, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 11
    usage: {input_tokens: 1834, output_tokens: 34}
  - turn: 12
    usage: {input_tokens: 658, output_tokens: 38}
  - turn: 13
    usage: {input_tokens: 1514, output_tokens: 8}
    probes:
      identity: [new]
  - turn: 14
    usage: {input_tokens: 1594, output_tokens: 24}
  - turn: 15
    usage: {input_tokens: 1514, output_tokens: 8}
    probes:
      identity: [new]
  - turn: 16
    usage: {input_tokens: 1594, output_tokens: 24}
  - turn: 17
    usage: {input_tokens: 1514, output_tokens: 8}
    probes:
      identity: [new]
  - turn: 18
    usage: {input_tokens: 1594, output_tokens: 24}
  - turn: 19
    usage: {input_tokens: 486, output_tokens: 20}
  - turn: 20
    usage: {input_tokens: 444, output_tokens: 16}
turn_count: 20
