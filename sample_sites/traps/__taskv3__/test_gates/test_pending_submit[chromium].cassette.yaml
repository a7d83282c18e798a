taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [3 pending_submit hold]
start:
- task: {goal: Send the message Hello, url: 'http://127.0.0.1:<<port1>>/stuck'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/stuck
      title="Contact us"
      use header
      heading "Contact us"
      textbox "Message" required
      button "Send"
    widths: form=41, h1=36, header=100, main=78, text=36
    type: {selector: textbox "Message", text: Hello}
  - page: ~ textbox "Message" value="Hello" required
    click: {selector: button "Send"}
- steps:
  - finish: {status: completed, reason: The message is sent.}
    held: {held: pending_submit}
- steps:
  - observe: {}
- steps:
  - finish: {status: terminated, reason: The form is stuck sending.}
    ok: {finished: terminated}
  then:
  - page: |-
      - button "Send"
      + button "Sending…" disabled
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1216,8] 0:invalid=1
  [1258,20] 0.name="message" f=-+
  [1304,20] probes={"in_flight":["Sending\u2026"]}
  [1378,8]
  [1424,22]
turn_count: 5
