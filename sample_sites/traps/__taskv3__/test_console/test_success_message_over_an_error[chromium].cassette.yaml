taskv3_cassette: 3
observation_format: 2
answered_by: console
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts:
    goal: Fill in the form and save it
    data: {name: Ada Lovelace, email: ada@example.test}
    url: http://127.0.0.1:<<port1>>/false-success
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/false-success"
      title "Newsletter"
      text "Traps"
      heading "Newsletter"
      textbox "Email" required
      button "Subscribe"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: type
    args: {selector: textbox "Email", text: ada@example.test}
    result: ok
    facts: {target: textbox "Email"}
  - page: |-
      @@
      - textbox "Email" required
      + textbox "Email" value="ada@example.test" required
    call: click
    args: {selector: button "Subscribe"}
    result: ok
    facts: {target: button "Subscribe"}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: terminated
      reason: The page says Success, but its request to subscribe was answered with a 500, so nothing was saved.
    result: ok
    facts: {finished: terminated}
  - page: |-
      @@
        button "Subscribe"
      + status "Success! You are subscribed."
    effects:
    - kind: request
      subject: POST /api/false-success → 500
      fields: {email: ada@example.test}
    event: end
    facts: {status: terminated}
bookkeeping:
  takes_images: true
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1430, output_tokens: 8}
    steps:
    - {step: 1, invalid_fields: 1}
  - turn: 2
    usage: {input_tokens: 1468, output_tokens: 24}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {name: email}
    - step: 2
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1580, output_tokens: 48}
turn_count: 3
