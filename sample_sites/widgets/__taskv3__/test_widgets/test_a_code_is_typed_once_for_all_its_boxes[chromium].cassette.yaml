taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Enter the code, url: 'http://127.0.0.1:<<port1>>/code'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/code
        title="One box per digit"
        ref=1 link "Widgets" href="/"
        heading "One box per digit"
        text "Focus moves on with each key."
        text "Six-digit code"
        ref=2 textbox "Digit 1"
        ref=3 textbox "Digit 2"
        ref=4 textbox "Digit 3"
        ref=5 textbox "Digit 4"
        ref=6 textbox "Digit 5"
        ref=7 textbox "Digit 6"
        ref=8 button "Save"
  calls:
  - type: {selector: ref=2, text: '493817'}
  - click: {selector: ref=8}
  usage: [1494, 20, 0]
- saw:
  - ok type: {target: textbox "Digit 1"}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, 'digit | 4, 9, 3, 8, 1, 7']
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1566, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: ['POST /code → 200 digit=["4", "9", "3", "8", "1", "7"]']
      page: |-
        url=http://127.0.0.1:<<port1>>/code
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "digit | 4, 9, 3, 8, 1, 7"
  probes:
    identity: [new]
turn_count: 3
