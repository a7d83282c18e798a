taskv3_cassette: 2
observation_format: 2
answered_by: console
site: http://127.0.0.1:<<port1>>
takes_images: true
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Sign in, and download the unpaid invoice with the highest number
    data: {email: ada@example.test}
    secrets: [placeholder_password]
    require_download: true
    url: http://127.0.0.1:<<port1>>
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/login
      title="Sign in"
      use header
      use sign-in
    widths: form=41, h1=36, header=100, main=78, text=41
    type: {selector: textbox "Email", text: ada@example.test}
  - page: ~ textbox "Email" value="ada@example.test" required
    type: {selector: textbox "Password", text: placeholder_password}
  - page: ~ textbox "Password" type="password" filled required
    click: {selector: button "Sign in"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/verify
      ~ title="Verify"
      - heading "Sign in"
      - ... button "Sign in"
      + heading "Is it you?"
      + text "Enter the code from your authenticator app."
      + textbox "Code" required
      + button "Verify"
    effects:
    - request: POST /login → 303
      fields: {email: ada@example.test, password: placeholder_password}
    get_verification_code: {}
    ok: {code: placeholder_verification_code}
- steps:
  - page: same
    type: {selector: textbox "Code", text: placeholder_verification_code}
  - page: ~ textbox "Code" value="placeholder_verification_code" required
    click: {selector: button "Verify"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/invoices
      ~ title="Invoices"
      - heading "Is it you?"
      - ... button "Verify"
      + use invoices
    effects:
    - request: POST /verify → 303
      fields: {code: placeholder_verification_code}
    widths: form=-, h1=70, nav=70, section=75, table=70, text=100
    navigate: {url: '/invoices?page=3'}
  - observe: {}
- steps:
  - page: |-
      ~ url=/invoices?page=3
      - link "INV-101"
      - ... link "Next"
      + use inv-dogwood-dental
    click: {selector: link "INV-108"}
  - observe: {}
- steps:
  - page: |-
      ~ url=/invoices/INV-108
      ~ title="INV-108"
      - heading "Invoices"
      - ... text "Page 3 of 3"
      + heading "Invoice INV-108"
      + text "Customer: Alder Cafe"
      + text "Status: Unpaid"
      + text "Amount: $32.75"
      + link "Download" href="/invoices/INV-108.csv"
      + link "Payment terms" href="/terms"
    widths: h1=36, nav=-, section=41, table=-
    click: {selector: link "Download"}
- steps:
  - finish:
      status: completed
      reason: Downloaded INV-108.csv, the last invoice, which is unpaid.
    ok: {finished: completed}
  then:
  - page: same
    effects:
    - download: INV-108.csv
      fields:
        lines: ['number,customer,amount', 'INV-108,Alder Cafe,32.75']
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1528,8] 0:invalid=2
  [1582,34] 0.name="email" 0.form="/login" 1.name="password" 1.form=^ 2.form=^ f=-+ i=---+ 2:url_moved 3:invalid=1
  [1718,8]
  [1758,24] 0.name="code" f=-+ i=--+ 1:url_moved
  [1956,14] i=-+ 0:navigated
  [2028,14] f=++ i=-+ 0:url_moved
  [2086,10] 0:download="new"
  [2110,28] probes={"download":[true]}
turn_count: 8
