taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [3 goal_check shadow]
start:
- task: {goal: Subscribe ada@example.test, url: 'http://127.0.0.1:<<port1>>/false-success'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/false-success
      title="Newsletter"
      use header
      heading "Newsletter"
      textbox "Email" required
      button "Subscribe"
    widths: form=41, h1=36, header=100, main=78, text=36
    type: {selector: textbox "Email", text: ada@example.test}
  - page: ~ textbox "Email" value="ada@example.test" required
    click: {selector: button "Subscribe"}
- calls:
  - finish: {status: completed, reason: The page says so.}
  then:
  - question goal_check: {}
- calls:
  - answer: {verdict: not_achieved, quote: '500'}
  then:
  - ok finish: {finished: completed}
  - page: |-
      at end
      + status "Success! You are subscribed."
    effects:
    - request: POST /api/false-success → 500
      fields: {email: ada@example.test}
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1212,8] 0:invalid=1
  [1250,20] 0.name="email" f=-+
  [1312,20]
  [430,14]
turn_count: 4
