taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Change the username to grace, and subscribe
    url: http://127.0.0.1:<<port1>>/locked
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
  - page: same
    call: click
    args: {selector: checkbox "Newsletter"}
    result: ok
    facts: {target: checkbox "Newsletter", checked: true}
  - call: click
    args: {selector: button "Save"}
    result: skipped
    facts: {skipped: batch_failed}
- steps:
  - call: finish
    args: {status: terminated, reason: The username is locked.}
    result: ok
    facts: {finished: terminated}
  - page: |-
      @@
      - checkbox "Newsletter"
      + checkbox "Newsletter" checked
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1222, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1272, output_tokens: 26}
    probes:
      fingerprint: [same, new]
      toggle: [true]
    steps:
    - step: 1
      targets:
        selector: {name: username}
      was_refused: true
      text: textbox "Username" is disabled. Something else must be done first, such as filling a required field.
    - step: 2
      targets:
        selector: {name: newsletter}
    - step: 3
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1394, output_tokens: 20}
turn_count: 3
