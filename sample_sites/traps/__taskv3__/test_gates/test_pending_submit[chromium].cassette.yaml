taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Send the message Hello, url: 'http://127.0.0.1:<<port1>>/stuck'}
  calls:
  - observe: {}
  usage: [1216, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stuck
        title="Contact us"
        text "Traps"
        heading "Contact us"
        ref=1 textbox "Message" required
        ref=2 button "Send"
  calls:
  - type: {selector: ref=1, text: Hello}
  - click: {selector: ref=2}
  usage: [1258, 20, 0]
- saw:
  - ok type: {target: textbox "Message"}
  - ok click:
      target: button "Send"
      appeared: [Sending…]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: The message is sent.}
  usage: [1304, 20, 0]
- saw:
  - held finish: {held: pending_submit}
  probes:
    in_flight: [true]
  calls:
  - observe: {}
  usage: [1378, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/stuck
        title="Contact us"
        text "Traps"
        heading "Contact us"
        ref=1 textbox "Message" value="Hello" required
        ref=2 button "Sending…" disabled
  calls:
  - finish: {status: terminated, reason: The form is stuck sending.}
  usage: [1424, 22, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/stuck
        title="Contact us"
        text "Traps"
        heading "Contact us"
        textbox "Message" value="Hello" required
        button "Sending…" disabled
firings: [3 pending_submit hold]
turn_count: 5
