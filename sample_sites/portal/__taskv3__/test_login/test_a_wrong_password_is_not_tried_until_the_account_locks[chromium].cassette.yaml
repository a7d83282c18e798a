taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [4 credential_resubmit refuse, 4 state_revisit shadow]
start:
- event: task
  facts:
    goal: Sign in
    data: {email: ada@example.test}
    secrets: [placeholder_password]
    url: http://127.0.0.1:<<port1>>
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/login"
      title "Sign in"
      text "Ledger"
      heading "Sign in"
      textbox "Email" required
      textbox "Password" type="password" required
      button "Sign in"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '41'}
    call: type
    args: {selector: textbox "Email", text: ada@example.test}
    result: ok
    facts: {target: textbox "Email"}
  - page: |-
      @@
      - textbox "Email" required
      + textbox "Email" value="ada@example.test" required
    call: type
    args: {selector: textbox "Password", text: placeholder_password}
    result: ok
    facts: {target: textbox "Password"}
  - page: |-
      @@
      - textbox "Password" type="password" required
      + textbox "Password" type="password" filled required
    call: click
    args: {selector: button "Sign in"}
    result: ok
    facts: {target: button "Sign in"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      + alert "Wrong email or password."
        textbox "Email" value="ada@example.test" required
      @@
      - textbox "Password" type="password" filled required
      + textbox "Password" type="password" required
    effects:
    - kind: request
      subject: POST /login → 401
      fields: {email: ada@example.test, password: placeholder_password}
    call: type
    args: {selector: textbox "Email", text: ada@example.test}
    result: ok
    facts: {target: textbox "Email"}
  - page: same
    call: type
    args: {selector: textbox "Password", text: placeholder_password}
    result: ok
    facts: {target: textbox "Password"}
  - page: |-
      @@
      - textbox "Password" type="password" required
      + textbox "Password" type="password" filled required
    call: click
    args: {selector: button "Sign in"}
    result: ok
    facts: {target: button "Sign in"}
  - {call: observe, result: ok}
- steps:
  - page: |-
      @@
      - textbox "Password" type="password" filled required
      + textbox "Password" type="password" required
    effects:
    - kind: request
      subject: POST /login → 401
      fields: {email: ada@example.test, password: placeholder_password}
    call: type
    args: {selector: textbox "Email", text: ada@example.test}
    result: ok
    facts: {target: textbox "Email"}
  - call: type
    args: {selector: textbox "Password", text: placeholder_password}
    result: refused
    facts:
      spent: [placeholder_password]
      refused: credential_resubmit
  - call: click
    args: {selector: button "Sign in"}
    result: skipped
    facts: {skipped: batch_failed}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args: {status: terminated, reason: The password is wrong.}
    result: ok
    facts: {finished: terminated}
  - page: same
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1232, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 2}
  - turn: 2
    usage: {input_tokens: 1286, output_tokens: 34}
    probes:
      fingerprint: [same, new]
      identity: [same, same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: email, form: /login}
    - step: 2
      targets:
        selector: {name: password, form: /login}
    - step: 3
      targets:
        selector: {form: /login}
    - {step: 4, invalid_fields: 1}
  - turn: 3
    usage: {input_tokens: 1440, output_tokens: 34}
    probes:
      identity: [same, same, same, new]
    steps:
    - step: 1
      targets:
        selector: {name: email, form: /login}
    - step: 2
      targets:
        selector: {name: password, form: /login}
    - step: 3
      targets:
        selector: {form: /login}
    - {step: 4, same_as_read: 2, invalid_fields: 1}
  - turn: 4
    usage: {input_tokens: 1582, output_tokens: 34}
    steps:
    - step: 1
      targets:
        selector: {name: email, form: /login}
    - step: 2
      targets:
        selector: {}
    - step: 3
      targets:
        selector: {}
    - {step: 4, same_as_read: 2, invalid_fields: 1}
  - turn: 5
    usage: {input_tokens: 1764, output_tokens: 20}
turn_count: 5
