taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/flatpickr.html'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/flatpickr.html
      title="flatpickr"
      heading "Booking"
      textbox "Arrival"
      textbox "Departure" value="2031-03-10" readonly
    widths: h1=45, main=45, text=45
    type: {selector: textbox "Departure", text: '2031-03-12'}
    error: {error: not_editable}
- steps:
  - page: same
    click: {selector: textbox "Departure"}
  - observe: {}
- steps:
  - page: |-
      at end
      + clickable "flatpickr-prev-month"
      + combobox "Month" value="March" options=["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"]
      + spinbutton "Year" value="2031"
      + clickable "flatpickr-next-month"
      + text "Sun Mon Tue Wed Thu Fri Sat"
      + text "23 24 25 26 27 28"
      + clickable "March 1, 2031" current
      * + clickable "March {1}, 2031"
      | 2 |
      | 3 |
      | 4 |
      | 5 |
      | 6 |
      | 7 |
      | 8 |
      | 9 |
      + clickable "March 10, 2031" selected
      * + clickable "March {1}, 2031"
      | 11 |
      | 12 |
      | 13 |
      | 14 |
      | 15 |
      | 16 |
      | 17 |
      | 18 |
      | 19 |
      | 20 |
      | 21 |
      | 22 |
      | 23 |
      | 24 |
      | 25 |
      | 26 |
      | 27 |
      | 28 |
      | 29 |
      | 30 |
      | 31 |
      + text "1 2 3 4 5"
    findings:
    - {layout: the page scrolls sideways}
    click: {selector: 'clickable "March 12, 2031"'}
  - page: |-
      ~ textbox "Departure" value="2031-03-12" readonly
      - clickable "flatpickr-prev-month"
      - ... text "1 2 3 4 5"
    findings: []
    type: {selector: textbox "Arrival", text: '2031-03-05', press_enter: true}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: ~ textbox "Arrival" value="2031-03-05"
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1418,14] 0:refused 0:text="textbox \"Departure\" is read-only. If it has a picker, click it and choose there."
  [1464,14] f=-+
  [2040,24] f=-+
  [2094,14]
turn_count: 5
