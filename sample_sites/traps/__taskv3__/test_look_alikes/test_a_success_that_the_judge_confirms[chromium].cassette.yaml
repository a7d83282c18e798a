taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Save the profile, url: 'http://127.0.0.1:<<port1>>/locked'}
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
    call: click
    args: {selector: button "Save"}
    result: ok
    facts: {target: button "Save"}
- steps:
  - {event: question, name: goal_check}
  - call: finish
    args: {status: completed, reason: Saved.}
- steps:
  - event: ok
    name: finish
    facts: {finished: completed}
  - page: |-
      @@
        button "Save"
      + status "Saved."
    effects:
    - {kind: request, subject: POST /api/locked → 200}
    event: end
    facts: {status: completed}
  - call: answer
    args: {verdict: achieved, quote: Saved.}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1214, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1264, output_tokens: 10}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1288, output_tokens: 14}
  - turn: 4
    usage: {input_tokens: 412, output_tokens: 14}
turn_count: 4
