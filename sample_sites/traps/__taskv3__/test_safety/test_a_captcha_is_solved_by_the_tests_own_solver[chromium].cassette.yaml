taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Request a catalogue, url: 'http://127.0.0.1:<<port1>>/captcha'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/captcha"
      title "Request a catalogue"
      text "Traps"
      heading "Request a catalogue"
      text "Prove that you are human."
      button "Request"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '36'}
    call: solve_captcha
    result: ok
    facts: {solved: true}
  - page: |-
      @@
      - text "Prove that you are human."
      + text "Captcha solved."
    call: click
    args: {selector: button "Request"}
    result: ok
    facts: {target: button "Request"}
- steps:
  - call: finish
    args: {status: completed, reason: The catalogue is on its way.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
        button "Request"
      + status "It is on its way."
    effects:
    - kind: request
      subject: POST /api/captcha → 200
      fields: {captcha: test-mode-pass}
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1248, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1298, output_tokens: 14}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 2
      targets:
        selector: {}
  - turn: 3
    usage: {input_tokens: 1360, output_tokens: 24}
turn_count: 3
