taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [4 credential_resubmit refuse, 4 state_revisit shadow]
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
      before textbox "Email"
      + alert "Wrong email or password."
      ~ textbox "Password" type="password" required
    effects:
    - request: POST /login → 401
      fields: {email: ada@example.test, password: placeholder_password}
    type: {selector: textbox "Email", text: ada@example.test}
  - page: same
    type: {selector: textbox "Password", text: placeholder_password}
  - page: ~ textbox "Password" type="password" filled required
    click: {selector: button "Sign in"}
  - observe: {}
- steps:
  - page: 'like url=/login #4'
    effects:
    - request: POST /login → 401
      fields: {email: ada@example.test, password: placeholder_password}
    type: {selector: textbox "Email", text: ada@example.test}
  - type: {selector: textbox "Password", text: placeholder_password}
    refused:
      target: null
      spent: [placeholder_password]
      refused: credential_resubmit
  - click: {selector: button "Sign in"}
    skipped: {target: null, skipped: batch_failed}
  - observe: {}
- steps:
  - finish: {status: terminated, reason: The password is wrong.}
    ok: {finished: terminated}
  then:
  - page: same
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1232,8] 0:invalid=2
  [1286,34] 0.name="email" 0.form="/login" 1.name="password" 1.form=^ 2.form=^ f=-+ i=---+ 3:invalid=1
  [1440,34] 0.name="email" 0.form=^ 1.name="password" 1.form=^ 2.form=^ i=---+ 3:invalid=1 3:same=2
  [1582,34] 0.name="email" 0.form=^ 3:invalid=1 3:same=2
  [1764,20]
turn_count: 5
