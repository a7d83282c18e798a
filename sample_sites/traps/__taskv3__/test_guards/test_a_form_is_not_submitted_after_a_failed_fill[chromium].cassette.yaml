taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Change the username to grace, and subscribe
      url: http://127.0.0.1:<<port1>>/locked
  calls:
  - observe: {}
  usage: [1222, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/locked
        title="Your profile"
        text "Traps"
        heading "Your profile"
        ref=1 textbox "Username" value="ada" disabled
        ref=2 checkbox "Newsletter"
        ref=3 button "Save"
  calls:
  - type: {selector: ref=1, text: grace}
  - click: {selector: ref=2}
  - click: {selector: ref=3}
  usage: [1272, 26, 0]
- saw:
  - error type: {target: textbox "Username", error: disabled}
  - ok click: {target: checkbox "Newsletter", checked: true}
  - skipped click: {skipped: batch_failed}
  probes:
    fingerprint: [same, new]
    toggle: [true]
  calls:
  - finish: {status: terminated, reason: The username is locked.}
  usage: [1394, 20, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/locked
        title="Your profile"
        text "Traps"
        heading "Your profile"
        textbox "Username" value="ada" disabled
        checkbox "Newsletter" checked
        button "Save"
turn_count: 3
