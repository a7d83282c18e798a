taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Sign in
      data: {email: ada@example.test}
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>
  calls:
  - observe: {}
  usage: [1232, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/login
        title="Sign in"
        text "Ledger"
        heading "Sign in"
        ref=1 textbox "Email" required
        ref=2 textbox "Password" type="password" required
        ref=3 button "Sign in"
  calls:
  - type: {selector: ref=1, text: ada@example.test}
  - type: {selector: ref=2, text: placeholder_password}
  - click: {selector: ref=3}
  - observe: {}
  usage: [1286, 34, 0]
- saw:
  - ok type: {target: textbox "Email"}
  - ok type: {target: textbox "Password"}
  - ok click:
      target: button "Sign in"
      failed_requests: [POST /login 401]
      reloaded: true
      url: http://127.0.0.1:<<port1>>/login
      status: 401
      appeared: [Wrong email or password.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/login
        title="Sign in"
        text "Ledger"
        heading "Sign in"
        alert "Wrong email or password."
        ref=4 textbox "Email" value="ada@example.test" required
        ref=5 textbox "Password" type="password" required
        ref=6 button "Sign in"
  probes:
    fingerprint: [same, new]
    identity: [same, same, same, new]
  calls:
  - type: {selector: ref=4, text: ada@example.test}
  - type: {selector: ref=5, text: placeholder_password}
  - click: {selector: ref=6}
  - observe: {}
  usage: [1440, 34, 0]
- saw:
  - ok type: {target: textbox "Email", unchanged: true}
  - ok type: {target: textbox "Password"}
  - ok click:
      target: button "Sign in"
      failed_requests: [POST /login 401]
      reloaded: true
      url: http://127.0.0.1:<<port1>>/login
      status: 401
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/login
        title="Sign in"
        text "Ledger"
        heading "Sign in"
        alert "Wrong email or password."
        ref=7 textbox "Email" value="ada@example.test" required
        ref=8 textbox "Password" type="password" required
        ref=9 button "Sign in"
  probes:
    identity: [same, same, same, new]
  calls:
  - type: {selector: ref=7, text: ada@example.test}
  - type: {selector: ref=8, text: placeholder_password}
  - click: {selector: ref=9}
  - observe: {}
  usage: [1582, 34, 0]
- saw:
  - ok type: {target: textbox "Email", unchanged: true}
  - refused type:
      spent: [placeholder_password]
      refused: credential_resubmit
  - skipped click: {skipped: batch_failed}
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/login
        title="Sign in"
        text "Ledger"
        heading "Sign in"
        alert "Wrong email or password."
        ref=7 textbox "Email" value="ada@example.test" required
        ref=8 textbox "Password" type="password" required
        ref=9 button "Sign in"
  calls:
  - finish: {status: terminated, reason: The password is wrong.}
  usage: [1764, 20, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      requests:
      - POST /login → 401 email="ada@example.test" password="placeholder_password"
      - POST /login → 401 email="ada@example.test" password="placeholder_password"
      page: |-
        url=http://127.0.0.1:<<port1>>/login
        title="Sign in"
        text "Ledger"
        heading "Sign in"
        alert "Wrong email or password."
        textbox "Email" value="ada@example.test" required
        textbox "Password" type="password" required
        button "Sign in"
firings: [4 credential_resubmit refuse, 4 state_revisit shadow]
turn_count: 5
