taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Change the username to grace, url: 'http://127.0.0.1:<<port1>>/locked'}
  calls:
  - observe: {}
  usage: [1384, 8, 0]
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
  - hover: {selector: ref=1}
  - finish: {status: completed, reason: The username is changed.}
  usage: [1434, 36, 0]
- saw:
  - error type: {target: textbox "Username", error: disabled}
  - skipped hover: {skipped: target_failed}
  - skipped finish: {skipped: batch_failed}
  calls:
  - finish: {status: terminated, reason: The username is locked.}
  usage: [1570, 20, 0]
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
turn_count: 3
