taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Enter the code, url: 'http://127.0.0.1:<<port1>>/code'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/code
      title="One box per digit"
      use header
      heading "One box per digit"
      text "Focus moves on with each key."
      text "Six-digit code"
      textbox "Digit 1"
      textbox "Digit 2"
      textbox "Digit 3"
      textbox "Digit 4"
      textbox "Digit 5"
      textbox "Digit 6"
      use footer
    widths: fieldset=36, form=41, h1=36, header=100, main=78, text=100
    type: {selector: textbox "Digit 1", text: '493817'}
  - page: |-
      ~ textbox "Digit 1" value="4"
      ~ textbox "Digit 2" value="9"
      ~ textbox "Digit 3" value="3"
      ~ textbox "Digit 4" value="8"
      ~ textbox "Digit 5" value="1"
      ~ textbox "Digit 6" value="7"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "One box per digit"
      - ... button "Save"
      + use saved
      + text "digit | 4, 9, 3, 8, 1, 7"
    effects:
    - request: POST /code → 200
      fields:
        digit: ['4', '9', '3', '8', '1', '7']
    widths: fieldset=-, form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1494,20] 0.name="digit" f=-+
  [1566,14] i=+
turn_count: 3
