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
  usage: [1268, 8, 0]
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
  usage: [1322, 34, 0]
- saw:
  - ok type: {target: textbox "Email"}
  - ok type: {target: textbox "Password"}
  - ok click:
      target: button "Sign in"
      url: http://127.0.0.1:<<port1>>/verify
      appeared: ['Is it you?', Open the link that we have sent you by email.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/verify
        title="Verify"
        text "Ledger"
        heading "Is it you?"
        text "Open the link that we have sent you by email."
  probes:
    fingerprint: [same, new]
    identity: [same, same, same, new]
  calls:
  - open_verification_link: {}
  - observe: {}
  usage: [1456, 12, 0]
- saw:
  - ok open_verification_link:
      url: http://127.0.0.1:<<port1>>/verify/link?token=placeholder_link_token
      status: 200
      appeared: [You are signed in]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/verify/link?token=placeholder_link_token
        title="Signed in"
        text "Ledger"
        ref=4 link "Invoices" href="/invoices"
        ref=5 link "Customers" href="/customers"
        heading "You are signed in"
  probes:
    identity: [same, new]
  calls:
  - finish: {status: completed, reason: Signed in.}
  usage: [1526, 16, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /login → 303 email="ada@example.test" password="placeholder_password"]
      page: |-
        url=http://127.0.0.1:<<port1>>/verify/link?token=placeholder_link_token
        title="Signed in"
        text "Ledger"
        link "Invoices" href="/invoices"
        link "Customers" href="/customers"
        heading "You are signed in"
turn_count: 4
