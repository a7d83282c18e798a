taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Save the time, url: 'http://127.0.0.1:<<port1>>/date'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/date
      title="Date and time"
      use header
      heading "Date and time"
      text "The browser's own pickers."
      textbox "Day" type="date"
      textbox "Time" type="time"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    type: {selector: textbox "Day", text: 'March 5, 2051'}
  - page: ~ textbox "Day" type="date" value="2051-03-05"
    type: {selector: textbox "Time", text: '2:30 PM'}
  - page: ~ textbox "Time" type="time" value="14:30"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Date and time"
      - ... button "Save"
      + use saved
      + text "day | 2051-03-05"
      + text "time | 14:30"
    effects:
    - request: POST /date → 200
      fields: {day: '2051-03-05', time: '14:30'}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1448,36] 0.name="day" 1.name="time" f=-+
  [1542,14] i=+
turn_count: 3
