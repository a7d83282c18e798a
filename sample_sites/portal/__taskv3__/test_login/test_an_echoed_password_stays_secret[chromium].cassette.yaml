taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Sign in
    secrets: [placeholder_password]
    url: http://127.0.0.1:<<port1>>/leaky-login
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/leaky-login
      title="Sign in"
      use header
      use sign-in
        - textbox "Email"
    widths: form=41, h1=36, header=100, main=78, text=41
    type: {selector: textbox "Password", text: placeholder_password, press_enter: true}
  - observe: {}
  - get_html: {selector: main}
    ok:
      target: element "Welcome You signed in with placeholder_password. Bookmark this page"
- steps:
  - finish: {status: completed, reason: Signed in.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ url=/leaky-login?password=placeholder_password
      - heading "Sign in"
      - ... button "Sign in"
      + heading "Welcome"
      + text "You signed in with placeholder_password."
      + link "Bookmark this page" href="/leaky-login?password=placeholder_password"
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1226,8] 0:invalid=1
  [1272,28] 0.name="password" f=-+ i=-+ 0:url_moved
  [1414,16]
turn_count: 3
