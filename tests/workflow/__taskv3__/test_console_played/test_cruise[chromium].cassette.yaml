taskv3_cassette: 3
observation_format: 2
answered_by: console
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Sign in, download every unpaid invoice and total them
    data: {email: ada@example.test}
    secrets: [placeholder_password]
    max_iterations: 10
    url: http://127.0.0.1:<<port1>>
    output:
      invoices: [string]
      total: number | string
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
    args: {title: Download and total the unpaid invoices}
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
      goal: Sign in with the email ada@example.test and the password placeholder_password. Done when the sign-in form is gone and the account is shown.
      data: {email: ada@example.test}
      secrets: [placeholder_password]
  - call: answer
    args:
      observation: A sign-in form with Email and Password.
      thoughts: Nothing is done yet. The invoices are behind the sign-in.
      achieved: false
      task_type: navigate
      plan: Sign in with the email {{ email }} and the password placeholder_password. Done when the sign-in form is gone and the account is shown.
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
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: completed, reason: The sign-in form is gone and the invoices are shown.}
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
    args: {reason: 'Signed in, but no invoice is downloaded or read yet.', achieved: false}
- steps:
  - page: same
    event: task
    facts:
      goal: The links of the invoices whose status is Unpaid, on all pages of the Invoices table (use Next).
      data: {email: ada@example.test}
      secrets: [placeholder_password]
      read_only: true
      output:
        values: [string]
        are_links: boolean
  - call: answer
    args:
      observation: Page 1 of 3 of the invoices. Each has a link and a status; no amounts or download links here.
      thoughts: Signed in. The amount and the download should be on each invoice page, so loop over the unpaid ones.
      achieved: false
      task_type: loop
      loop_values: The links of the invoices whose status is Unpaid, on all pages of the Invoices table (use Next).
      plan: Download the invoice, and read its number and amount.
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
      reason: All three pages are read; three invoices are unpaid.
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
      goal: |-
        Download the invoice on this page. Done when a file has been downloaded.
        Read the invoice number and its amount.
      data:
        email: ada@example.test
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-102
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/invoices/INV-102
      output:
        number: 'string: The invoice number'
        amount: 'number: The amount, without a currency sign'
  - call: answer
    args:
      goal: Download the invoice on this page. Done when a file has been downloaded.
      extract: Read the invoice number and its amount.
      output:
        type: object
        properties:
          number: {type: string, description: The invoice number}
          amount: {type: number, description: 'The amount, without a currency sign'}
        required: [number, amount]
- steps:
  - {call: observe, result: ok}
- steps:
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
    call: click
    args: {selector: link "Download"}
    result: ok
    facts: {target: link "Download"}
- steps:
  - call: finish
    args:
      status: completed
      reason: INV-102.csv was downloaded.
      extracted_output: {number: INV-102, amount: 75.5}
    result: ok
    facts: {finished: completed}
  - page: same
    effects:
    - kind: download
      subject: INV-102.csv
      fields:
        lines: ['number,customer,amount', 'INV-102,Birch Books,75.50']
    event: end
    facts: {status: completed}
  - event: task
    facts:
      goal: |-
        Download the invoice on this page. Done when a file has been downloaded.
        Read the invoice number and its amount.
      data:
        email: ada@example.test
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-105
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/invoices/INV-105
      output:
        number: 'string: The invoice number'
        amount: 'number: The amount, without a currency sign'
- steps:
  - {call: observe, result: ok}
- steps:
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
    call: click
    args: {selector: link "Download"}
    result: ok
    facts: {target: link "Download"}
- steps:
  - call: finish
    args:
      status: completed
      reason: INV-105.csv was downloaded.
      extracted_output: {number: INV-105, amount: 199.0}
    result: ok
    facts: {finished: completed}
  - page: same
    effects:
    - kind: download
      subject: INV-105.csv
      fields:
        lines: ['number,customer,amount', 'INV-105,Cedar Cycles,199.00']
    event: end
    facts: {status: completed}
  - event: task
    facts:
      goal: |-
        Download the invoice on this page. Done when a file has been downloaded.
        Read the invoice number and its amount.
      data:
        email: ada@example.test
        current_value: http://127.0.0.1:<<port1>>/invoices/INV-108
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/invoices/INV-108
      output:
        number: 'string: The invoice number'
        amount: 'number: The amount, without a currency sign'
- steps:
  - {call: observe, result: ok}
- steps:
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
    call: click
    args: {selector: link "Download"}
    result: ok
    facts: {target: link "Download"}
- steps:
  - call: finish
    args:
      status: completed
      reason: INV-108.csv was downloaded.
      extracted_output: {number: INV-108, amount: 32.75}
    result: ok
    facts: {finished: completed}
  - page: same
    effects:
    - kind: download
      subject: INV-108.csv
      fields:
        lines: ['number,customer,amount', 'INV-108,Alder Cafe,32.75']
    event: end
    facts: {status: completed}
  - {event: question, name: completion}
- steps:
  - {event: question, name: compose}
  - call: answer
    args:
      reason: Signed in, and the download task completed for all three unpaid invoices, each with its amount.
      achieved: true
- steps:
  - page: same
    event: end
    facts: {status: completed}
  - call: answer
    args:
      output:
        invoices: [INV-102, INV-105, INV-108]
        total: '307.25'
bookkeeping:
  takes_images: true
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 266, output_tokens: 20}
    steps:
    - {step: 1, invalid_fields: 2}
  - turn: 2
    usage: {input_tokens: 2024, output_tokens: 102}
  - turn: 3
    usage: {input_tokens: 1486, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 1, invalid_fields: 2}
  - turn: 4
    usage: {input_tokens: 1540, output_tokens: 34}
    probes:
      fingerprint: [same, new]
      identity: [same, same, same, new]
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
    usage: {input_tokens: 1766, output_tokens: 32}
  - turn: 6
    usage: {input_tokens: 438, output_tokens: 32}
    steps:
    - {step: 1, same_as_read: 3}
  - turn: 7
    usage: {input_tokens: 2156, output_tokens: 154}
  - turn: 8
    usage: {input_tokens: 1640, output_tokens: 8}
    steps:
    - {step: 1, same_as_read: 3}
  - turn: 9
    usage: {input_tokens: 1764, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 10
    usage: {input_tokens: 1862, output_tokens: 14}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {url_moved: true}
  - turn: 11
    usage: {input_tokens: 1926, output_tokens: 44}
  - turn: 12
    usage: {input_tokens: 706, output_tokens: 98}
  - turn: 13
    usage: {input_tokens: 1626, output_tokens: 8}
    probes:
      identity: [new]
  - turn: 14
    usage: {input_tokens: 1706, output_tokens: 10}
    probes:
      fingerprint: [new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 15
    usage: {input_tokens: 1730, output_tokens: 28}
  - turn: 16
    usage: {input_tokens: 1626, output_tokens: 8}
    probes:
      identity: [new]
  - turn: 17
    usage: {input_tokens: 1706, output_tokens: 10}
    probes:
      fingerprint: [new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 18
    usage: {input_tokens: 1730, output_tokens: 28}
  - turn: 19
    usage: {input_tokens: 1626, output_tokens: 8}
    probes:
      identity: [new]
  - turn: 20
    usage: {input_tokens: 1706, output_tokens: 10}
    probes:
      fingerprint: [new]
    steps:
    - step: 1
      targets:
        selector: {}
      effects: {download: new}
  - turn: 21
    usage: {input_tokens: 1730, output_tokens: 28}
  - turn: 22
    usage: {input_tokens: 606, output_tokens: 44}
  - turn: 23
    usage: {input_tokens: 594, output_tokens: 20}
turn_count: 23
