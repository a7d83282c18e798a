taskv3_cassette: 2
observation_format: 2
answered_by: console
site: http://127.0.0.1:<<port1>>
takes_images: true
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Sign in, download every unpaid invoice and total them
    data: {email: ada@example.test}
    secrets: [placeholder_password]
    max_iterations: 10
    url: http://127.0.0.1:<<port1>>
    output:
      invoices: [string]
      total: number | string
- question metadata: {}
turns:
- calls:
  - answer: {title: Download and total the unpaid invoices}
  then:
  - page: |-
      url=about:blank
      title=""
    view observe: {}
  - question plan: {}
- calls:
  - answer:
      observation: A sign-in form with Email and Password.
      thoughts: Nothing is done yet. The invoices are behind the sign-in.
      achieved: false
      task_type: navigate
      plan: Sign in with the email {{ email }} and the password placeholder_password. Done when the sign-in form is gone and the account is shown.
  then:
  - page: |-
      ~ url=/login
      ~ title="Sign in"
      + text "Ledger"
      + heading "Sign in"
      + textbox "Email" required
      + textbox "Password" type="password" required
      + button "Sign in"
    widths: form=41, h1=36, header=100, main=78, text=41
    task:
      goal: Sign in with the email ada@example.test and the password placeholder_password. Done when the sign-in form is gone and the account is shown.
      data: {email: ada@example.test}
      secrets: [placeholder_password]
- steps:
  - observe: {}
- steps:
  - page: same
    type: {selector: textbox "Email", text: ada@example.test}
  - page: ~ textbox "Email" value="ada@example.test" required
    type: {selector: textbox "Password", text: placeholder_password}
  - page: ~ textbox "Password" type="password" filled required
    click: {selector: button "Sign in"}
  - observe: {}
- steps:
  - finish: {status: completed, reason: The sign-in form is gone and the invoices are shown.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/invoices
      ~ title="Invoices"
      - heading "Sign in"
      - ... button "Sign in"
      + use invoices
    effects:
    - request: POST /login → 303
      fields: {email: ada@example.test, password: placeholder_password}
    widths: form=-, h1=70, nav=70, section=75, table=70, text=100
    end: {status: completed}
  - question completion: {}
- calls:
  - answer: {reason: 'Signed in, but no invoice is downloaded or read yet.', achieved: false}
  then:
  - view observe: {}
  - question plan: {}
- calls:
  - answer:
      observation: Page 1 of 3 of the invoices. Each has a link and a status; no amounts or download links here.
      thoughts: Signed in. The amount and the download should be on each invoice page, so loop over the unpaid ones.
      achieved: false
      task_type: loop
      loop_values: The links of the invoices whose status is Unpaid, on all pages of the Invoices table (use Next).
      plan: Download the invoice, and read its number and amount.
  then:
  - page: same
    task:
      goal: The links of the invoices whose status is Unpaid, on all pages of the Invoices table (use Next).
      data: {email: ada@example.test}
      secrets: [placeholder_password]
      read_only: true
      output:
        values: [string]
        are_links: boolean
- steps:
  - observe: {}
- steps:
  - page: same
    click: {selector: link "Next"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/invoices?page=2
      - link "INV-101"
      + link "INV-104" href="/invoices/INV-104"
      - link "INV-102"
      - ... link "Next"
      + link "INV-105" href="/invoices/INV-105"
      + text "Cedar Cycles | Unpaid"
      + link "INV-106" href="/invoices/INV-106"
      + text "Birch Books | Paid"
      + link "Previous" href="/invoices?page=1"
      + text "Page 2 of 3"
      + link "Next" href="/invoices?page=3"
    click: {selector: link "Next"}
  - observe: {}
- steps:
  - finish:
      status: completed
      reason: All three pages are read; three invoices are unpaid.
      extracted_output:
        values: [/invoices/INV-102, /invoices/INV-105, /invoices/INV-108]
        are_links: true
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/invoices?page=3
      - link "INV-104"
      - ... link "Next"
      + link "INV-107" href="/invoices/INV-107"
      + text "Dogwood Dental | Paid"
      + link "INV-108" href="/invoices/INV-108"
      + text "Alder Cafe | Unpaid"
      + link "Previous" href="/invoices?page=2"
      + text "Page 3 of 3"
    end: {status: completed}
  - question loop_task: {}
- calls:
  - answer:
      goal: Download the invoice on this page. Done when a file has been downloaded.
      extract: Read the invoice number and its amount.
      output:
        type: object
        properties:
          number: {type: string, description: The invoice number}
          amount: {type: number, description: 'The amount, without a currency sign'}
        required: [number, amount]
  then:
  - page: same
    task:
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
- steps:
  - observe: {}
- steps:
  - page: |-
      ~ url=/invoices/INV-102
      ~ title="INV-102"
      - heading "Invoices"
      - ... text "Page 3 of 3"
      + heading "Invoice INV-102"
      + text "Customer: Birch Books"
      + text "Status: Unpaid"
      + text "Amount: $75.50"
      + link "Download" href="/invoices/INV-102.csv"
      + link "Payment terms" href="/terms"
    widths: h1=36, nav=-, section=41, table=-
    click: {selector: link "Download"}
- steps:
  - finish:
      status: completed
      reason: INV-102.csv was downloaded.
      extracted_output: {number: INV-102, amount: 75.5}
    ok: {finished: completed}
  then:
  - page: same
    effects:
    - download: INV-102.csv
      fields:
        lines: ['number,customer,amount', 'INV-102,Birch Books,75.50']
    end: {status: completed}
  - task:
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
  - observe: {}
- steps:
  - page: |-
      ~ url=/invoices/INV-105
      ~ title="INV-105"
      - heading "Invoice INV-102"
      - text "Customer: Birch Books"
      + heading "Invoice INV-105"
      + text "Customer: Cedar Cycles"
      - text "Amount: $75.50"
      - link "Download"
      + text "Amount: $199.00"
      + link "Download" href="/invoices/INV-105.csv"
    click: {selector: link "Download"}
- steps:
  - finish:
      status: completed
      reason: INV-105.csv was downloaded.
      extracted_output: {number: INV-105, amount: 199.0}
    ok: {finished: completed}
  then:
  - page: same
    effects:
    - download: INV-105.csv
      fields:
        lines: ['number,customer,amount', 'INV-105,Cedar Cycles,199.00']
    end: {status: completed}
  - task:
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
  - observe: {}
- steps:
  - page: |-
      ~ url=/invoices/INV-108
      ~ title="INV-108"
      - heading "Invoice INV-105"
      - text "Customer: Cedar Cycles"
      + heading "Invoice INV-108"
      + text "Customer: Alder Cafe"
      - text "Amount: $199.00"
      - link "Download"
      + text "Amount: $32.75"
      + link "Download" href="/invoices/INV-108.csv"
    click: {selector: link "Download"}
- steps:
  - finish:
      status: completed
      reason: INV-108.csv was downloaded.
      extracted_output: {number: INV-108, amount: 32.75}
    ok: {finished: completed}
  then:
  - page: same
    effects:
    - download: INV-108.csv
      fields:
        lines: ['number,customer,amount', 'INV-108,Alder Cafe,32.75']
    end: {status: completed}
  - question completion: {}
- calls:
  - answer:
      reason: Signed in, and the download task completed for all three unpaid invoices, each with its amount.
      achieved: true
  then:
  - question compose: {}
- calls:
  - answer:
      output:
        invoices: [INV-102, INV-105, INV-108]
        total: '307.25'
  then:
  - page: same
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [266,20] 0:invalid=2
  [2024,102]
  [1486,8] 0:invalid=2 0:same=1
  [1540,34] 0.name="email" 0.form="/login" 1.name="password" 1.form=^ 2.form=^ f=-+ i=---+ 2:url_moved
  [1766,32]
  [438,32] 0:same=3
  [2156,154]
  [1640,8] 0:same=3
  [1764,14] f=-+ i=-+ 0:url_moved
  [1862,14] f=-+ i=-+ 0:url_moved
  [1926,44]
  [706,98]
  [1626,8] i=+
  [1706,10] f=+ 0:download="new"
  [1730,28]
  [1626,8] i=+
  [1706,10] f=+ 0:download="new"
  [1730,28]
  [1626,8] i=+
  [1706,10] f=+ 0:download="new"
  [1730,28]
  [606,44]
  [594,20]
turn_count: 23
