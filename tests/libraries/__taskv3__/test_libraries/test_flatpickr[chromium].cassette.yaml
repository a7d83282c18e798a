taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/flatpickr.html'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/flatpickr.html
        title="flatpickr"
        heading "Booking"
        ref=1 textbox "Arrival"
        ref=2 textbox "Departure" value="2031-03-10" readonly
  calls:
  - type: {selector: ref=2, text: '2031-03-12'}
  usage: [1418, 14, 0]
- saw:
  - error type: {target: textbox "Departure", error: not_editable}
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1464, 14, 0]
- saw:
  - ok click:
      target: textbox "Departure"
      appeared:
      - flatpickr-prev-month
      - Month
      - Year
      - flatpickr-next-month
      - Sun Mon Tue Wed Thu Fri Sat
      - 23 24 25 26 27 28
      - March 1, 2031
      - March 2, 2031
      - March 3, 2031
      - March 4, 2031
      - March 5, 2031
      - March 6, 2031
      - March 7, 2031
      - March 8, 2031
      - March 9, 2031
      - March 10, 2031
      - March 11, 2031
      - March 12, 2031
      - …
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/flatpickr.html
        title="flatpickr"
        heading "Booking"
        ref=1 textbox "Arrival"
        ref=2 textbox "Departure" value="2031-03-10" readonly
        ref=3 clickable "flatpickr-prev-month"
        ref=4 combobox "Month" value="March" options=["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"]
        ref=5 spinbutton "Year" value="2031"
        ref=6 clickable "flatpickr-next-month"
        text "Sun Mon Tue Wed Thu Fri Sat"
        text "23 24 25 26 27 28"
        ref=7 clickable "March 1, 2031" current
        ref=8 clickable "March 2, 2031"
        ref=9 clickable "March 3, 2031"
        ref=10 clickable "March 4, 2031"
        ref=11 clickable "March 5, 2031"
        ref=12 clickable "March 6, 2031"
        ref=13 clickable "March 7, 2031"
        ref=14 clickable "March 8, 2031"
        ref=15 clickable "March 9, 2031"
        ref=16 clickable "March 10, 2031" selected
        ref=17 clickable "March 11, 2031"
        ref=18 clickable "March 12, 2031"
        ref=19 clickable "March 13, 2031"
        ref=20 clickable "March 14, 2031"
        ref=21 clickable "March 15, 2031"
        ref=22 clickable "March 16, 2031"
        ref=23 clickable "March 17, 2031"
        ref=24 clickable "March 18, 2031"
        ref=25 clickable "March 19, 2031"
        ref=26 clickable "March 20, 2031"
        ref=27 clickable "March 21, 2031"
        ref=28 clickable "March 22, 2031"
        ref=29 clickable "March 23, 2031"
        ref=30 clickable "March 24, 2031"
        ref=31 clickable "March 25, 2031"
        ref=32 clickable "March 26, 2031"
        ref=33 clickable "March 27, 2031"
        ref=34 clickable "March 28, 2031"
        ref=35 clickable "March 29, 2031"
        ref=36 clickable "March 30, 2031"
        ref=37 clickable "March 31, 2031"
        text "1 2 3 4 5"
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=18}
  - type: {selector: ref=1, text: '2031-03-05', press_enter: true}
  usage: [2040, 24, 0]
- saw:
  - ok click: {target: 'clickable "March 12, 2031"'}
  - ok type: {target: textbox "Arrival"}
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [2094, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/flatpickr.html
        title="flatpickr"
        heading "Booking"
        textbox "Arrival" value="2031-03-05"
        textbox "Departure" value="2031-03-12" readonly
turn_count: 5
