taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Request a catalogue, url: 'http://127.0.0.1:<<port1>>/captcha'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/captcha
      title="Request a catalogue"
      use header
      heading "Request a catalogue"
      text "Prove that you are human."
      button "Request"
    widths: form=41, h1=36, header=100, main=78, text=36
    solve_captcha: {}
    ok: {solved: true}
  - page: |-
      - text "Prove that you are human."
      + text "Captcha solved."
    click: {selector: button "Request"}
- steps:
  - finish: {status: completed, reason: The catalogue is on its way.}
    ok: {finished: completed}
  then:
  - page: |-
      at end
      + status "It is on its way."
    effects:
    - request: POST /api/captcha → 200
      fields: {captcha: test-mode-pass}
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1248,8]
  [1298,14] f=-+
  [1360,24]
turn_count: 3
