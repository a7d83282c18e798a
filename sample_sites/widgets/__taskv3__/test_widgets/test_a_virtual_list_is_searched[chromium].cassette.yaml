taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Take seat 412, url: 'http://127.0.0.1:<<port1>>/virtual-list'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/virtual-list
      title="Virtual list"
      use header
      heading "Virtual list"
      text "Only the rows in view exist."
      combobox "Seat" value="Choose"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    select_combobox: {selector: combobox "Seat", value: Seat 412}
    ok: {value: Seat 412}
  - page: ~ combobox "Seat" value="Seat 412"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Virtual list"
      - ... button "Save"
      + use saved
      + text "seat | Seat 412"
    effects:
    - request: POST /virtual-list → 200
      fields: {seat: Seat 412}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1440,22] f=-+
  [1508,14] i=+
turn_count: 3
