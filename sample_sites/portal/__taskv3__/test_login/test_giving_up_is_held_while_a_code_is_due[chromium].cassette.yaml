taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [4 verification hold]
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
  - page: |-
      ~ url=/verify
      ~ title="Verify"
      - heading "Sign in"
      - ... button "Sign in"
      + heading "Is it you?"
      + text "Enter the code from our email."
      + textbox "Code" required
      + button "Verify"
    effects:
    - request: POST /login → 303
      fields: {email: ada@example.test, password: placeholder_password}
    get_verification_code: {}
    error: {error: verification_pending}
- steps:
  - finish: {status: failed, reason: No code came.}
    held: {verification: awaiting, held: verification}
- steps:
  - page: same
    click: {selector: textbox "Code"}
- steps:
  - page: same
    get_verification_code: {}
    ok: {code: placeholder_verification_code}
- steps:
  - page: same
    type: {selector: textbox "Code", text: placeholder_verification_code}
  - page: ~ textbox "Code" value="placeholder_verification_code" required
    click: {selector: button "Verify"}
  - observe: {}
- steps:
  - finish: {status: completed, reason: Signed in.}
    ok: {finished: completed}
  then:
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
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1292,8] 0:invalid=2
  [1346,34] 0.name="email" 0.form="/login" 1.name="password" 1.form=^ 2.form=^ f=-+ i=---+ 2:url_moved 3:invalid=1
  [1478,8] 0:waited=3.0 0:text="No code has arrived yet. Check that the site has sent it, then call again."
  [1520,18]
  [1578,10] 0.name="code"
  [1608,8]
  [1648,24] 0.name=^ f=-+ i=--+ 1:url_moved
  [1848,16]
turn_count: 8
