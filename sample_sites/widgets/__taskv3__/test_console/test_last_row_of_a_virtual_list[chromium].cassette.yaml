taskv3_cassette: 2
observation_format: 2
answered_by: console
site: http://127.0.0.1:<<port1>>
takes_images: true
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Choose the list's very last entry, save, and report the entry
    url: http://127.0.0.1:<<port1>>/virtual-list
    output: string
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
    click: {selector: combobox "Seat"}
  - observe: {}
- steps:
  - page: |-
      ~ combobox "Seat" value="Choose" expanded
      + listbox ""
      + option "Seat 1"
      + option "Seat 2"
      + option "Seat 3"
      + option "Seat 4"
      + option "Seat 5"
      + option "Seat 6"
      + option "Seat 7"
      + option "Seat 8"
    scroll: {direction: down, amount: 100000, selector: listbox ""}
    ok: {at_end: true}
  - observe: {}
- steps:
  - page: |-
      - option "Seat 1"
      - ... option "Seat 8"
      + option "Seat 495"
      + option "Seat 496"
      + option "Seat 497"
      + option "Seat 498"
      + option "Seat 499"
      + option "Seat 500"
    click: {selector: option "Seat 500"}
  - page: |-
      ~ combobox "Seat" value="Seat 500"
      - listbox ""
      - ... option "Seat 500"
    click: {selector: button "Save"}
  - observe: {}
- steps:
  - finish: {status: completed, reason: Saved the last seat., extracted_output: Seat 500}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Virtual list"
      - ... button "Save"
      + use saved
      + text "seat | Seat 500"
    effects:
    - request: POST /virtual-list → 200
      fields: {seat: Seat 500}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1430,8]
  [1490,14] f=-+
  [1692,22]
  [1796,20] f=++ i=--+
  [1814,26]
turn_count: 5
