taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Change the username to grace, url: 'http://127.0.0.1:<<port1>>/locked'}
  calls:
  - observe: {}
  usage: [1218, 8, 0]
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
  usage: [1268, 14, 0]
- saw:
  - error type: {target: textbox "Username", error: disabled}
  calls:
  - type: {selector: ref=1, text: Grace}
  usage: [1318, 14, 0]
- saw:
  - error type: {target: textbox "Username", error: disabled}
  calls:
  - type: {selector: ref=1, text: GRACE}
  usage: [1368, 14, 0]
- saw:
  - error type: {target: textbox "Username", error: disabled}
  calls:
  - finish: {status: terminated, reason: The username is locked.}
  usage: [1418, 20, 0]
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
        checkbox "Newsletter"
        button "Save"
firings: [4 target_churn shadow]
turn_count: 5
