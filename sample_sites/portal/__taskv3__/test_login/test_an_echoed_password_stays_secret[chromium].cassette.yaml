taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Sign in
      secrets: [placeholder_password]
      url: http://127.0.0.1:<<port1>>/leaky-login
  calls:
  - observe: {}
  usage: [1226, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/leaky-login
        title="Sign in"
        text "Ledger"
        heading "Sign in"
        ref=1 textbox "Password" type="password" required
        ref=2 button "Sign in"
  calls:
  - type: {selector: ref=1, text: placeholder_password, press_enter: true}
  - observe: {}
  - get_html: {selector: main}
  usage: [1272, 28, 0]
- saw:
  - ok type:
      target: textbox "Password"
      url: http://127.0.0.1:<<port1>>/leaky-login?password=placeholder_password
      appeared: [Welcome, You signed in with placeholder_password.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/leaky-login?password=placeholder_password
        title="Sign in"
        text "Ledger"
        heading "Welcome"
        text "You signed in with placeholder_password."
        ref=3 link "Bookmark this page" href="/leaky-login?password=placeholder_password"
  - ok get_html:
      target: element "Welcome You signed in with placeholder_password. Bookmark this page"
      page: |-
        url=http://127.0.0.1:<<port1>>/leaky-login?password=placeholder_password
        | <main><form class="card narrow"> <h1>Welcome</h1> <p data-password="placeholder_password">You signed in with placeholder_password.</p> <a href="/leaky-login?password=placeholder_password">Bookmark this page</a> </form> </main>
  probes:
    fingerprint: [same, new]
    identity: [same, new]
  calls:
  - finish: {status: completed, reason: Signed in.}
  usage: [1414, 16, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/leaky-login?password=placeholder_password
        title="Sign in"
        text "Ledger"
        heading "Welcome"
        text "You signed in with placeholder_password."
        link "Bookmark this page" href="/leaky-login?password=placeholder_password"
turn_count: 3
