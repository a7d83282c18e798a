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
    error: {error: verification_failed, cause: ConnectionError}
- steps:
  - finish: {status: completed, reason: Signed in.}
    held: {verification: failed, held: verification}
- steps:
  - finish: {status: terminated, reason: The code cannot be had.}
    ok: {finished: terminated}
  then:
  - page: same
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1292,8] 0:invalid=2
  [1346,34] 0.name="email" 0.form="/login" 1.name="password" 1.form=^ 2.form=^ f=-+ i=---+ 2:url_moved 3:invalid=1
  [1478,8] 0:text="The code cannot be had (ConnectionError: The mail server is down). Do not guess one: say so and end."
  [1528,16]
  [1606,22]
turn_count: 5
