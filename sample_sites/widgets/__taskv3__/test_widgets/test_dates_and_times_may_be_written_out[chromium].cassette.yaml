taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Save the time, url: 'http://127.0.0.1:<<port1>>/date'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/date
        title="Date and time"
        ref=1 link "Widgets" href="/"
        heading "Date and time"
        text "The browser's own pickers."
        ref=2 textbox "Day" type="date"
        ref=3 textbox "Time" type="time"
        ref=4 button "Save"
  calls:
  - type: {selector: ref=2, text: 'March 5, 2051'}
  - type: {selector: ref=3, text: '2:30 PM'}
  - click: {selector: ref=4}
  usage: [1448, 36, 0]
- saw:
  - ok type: {target: textbox "Day"}
  - ok type: {target: textbox "Time"}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, day | 2051-03-05, 'time | 14:30']
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1542, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: ['POST /date → 200 day="2051-03-05" time="14:30"']
      page: |-
        url=http://127.0.0.1:<<port1>>/date
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "day | 2051-03-05"
        text "time | 14:30"
  probes:
    identity: [new]
turn_count: 3
