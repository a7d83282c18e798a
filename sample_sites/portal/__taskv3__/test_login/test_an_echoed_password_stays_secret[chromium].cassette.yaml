taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Sign in
    secrets: [placeholder_password]
    url: http://127.0.0.1:<<port1>>/leaky-login
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/leaky-login"
      title "Sign in"
      text "Ledger"
      heading "Sign in"
      textbox "Password" type="password" required
      button "Sign in"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '41'}
    call: type
    args: {selector: textbox "Password", text: placeholder_password, press_enter: true}
    result: ok
    facts: {target: textbox "Password"}
  - {call: observe, result: ok}
  - call: get_html
    args: {selector: main}
    result: ok
    facts:
      target: element "Welcome You signed in with placeholder_password. Bookmark this page"
- steps:
  - call: finish
    args: {status: completed, reason: Signed in.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - url "http://127.0.0.1:<<port1>>/leaky-login"
      + url "http://127.0.0.1:<<port1>>/leaky-login?password=placeholder_password"
      @@
      - heading "Sign in"
      - textbox "Password" type="password" required
      - button "Sign in"
      + heading "Welcome"
      + text "You signed in with placeholder_password."
      + link "Bookmark this page" href="/leaky-login?password=placeholder_password"
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1226, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 1}
  - turn: 2
    usage: {input_tokens: 1272, output_tokens: 28}
    probes:
      fingerprint: [same, new]
      identity: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: password}
      effects: {url_moved: true}
  - turn: 3
    usage: {input_tokens: 1414, output_tokens: 16}
turn_count: 3
