taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
firings: [4 target_churn shadow]
start:
- event: task
  facts: {goal: Change the username to grace, url: 'http://127.0.0.1:<<port1>>/locked'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/locked"
      title "Your profile"
      text "Traps"
      heading "Your profile"
      textbox "Username" value="ada" disabled
      checkbox "Newsletter"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: type
    args: {selector: textbox "Username", text: grace}
    result: error
    facts: {target: textbox "Username", error: disabled}
- steps:
  - page: same
    call: type
    args: {selector: textbox "Username", text: Grace}
    result: error
    facts: {target: textbox "Username", error: disabled}
- steps:
  - page: same
    call: type
    args: {selector: textbox "Username", text: GRACE}
    result: error
    facts: {target: textbox "Username", error: disabled}
- steps:
  - call: finish
    args: {status: terminated, reason: The username is locked.}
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
    usage: {input_tokens: 1218, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1268, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {name: username}
      was_refused: true
      text: textbox "Username" is disabled. Something else must be done first, such as filling a required field.
  - turn: 3
    usage: {input_tokens: 1318, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {name: username}
      was_refused: true
      text: textbox "Username" is disabled. Something else must be done first, such as filling a required field.
  - turn: 4
    usage: {input_tokens: 1368, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {name: username}
      was_refused: true
      text: textbox "Username" is disabled. Something else must be done first, such as filling a required field.
  - turn: 5
    usage: {input_tokens: 1418, output_tokens: 20}
turn_count: 5
