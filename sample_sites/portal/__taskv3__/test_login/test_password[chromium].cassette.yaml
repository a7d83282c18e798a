taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Sign in
    data: {email: ada@example.test}
    secrets: [placeholder_password]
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
  - finish: {status: completed, reason: Signed in.}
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
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1232,8] 0:invalid=2
  [1286,34] 0.name="email" 0.form="/login" 1.name="password" 1.form=^ 2.form=^ f=-+ i=---+ 2:url_moved
  [1512,16]
turn_count: 3
