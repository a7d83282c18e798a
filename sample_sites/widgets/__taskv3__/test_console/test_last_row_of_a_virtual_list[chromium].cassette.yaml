taskv3_cassette: 1
observation_format: 1
answered_by: console
takes_images: true
turns:
- saw:
  - task:
      goal: Choose the list's very last entry, save, and report the entry
      url: http://127.0.0.1:<<port1>>/virtual-list
      output: string
  calls:
  - observe: {}
  usage: [1430, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/virtual-list
        title="Virtual list"
        ref=1 link "Widgets" href="/"
        heading "Virtual list"
        text "Only the rows in view exist."
        ref=2 combobox "Seat" value="Choose"
        ref=3 button "Save"
  calls:
  - click: {selector: ref=2}
  - observe: {}
  usage: [1490, 14, 0]
- saw:
  - ok click:
      target: combobox "Seat"
      opened:
      - ref=4 listbox ""
      - ref=5 option "Seat 1"
      - ref=6 option "Seat 2"
      - ref=7 option "Seat 3"
      - ref=8 option "Seat 4"
      - ref=9 option "Seat 5"
      - ref=10 option "Seat 6"
      - ref=11 option "Seat 7"
      - ref=12 option "Seat 8"
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/virtual-list
        title="Virtual list"
        ref=1 link "Widgets" href="/"
        heading "Virtual list"
        text "Only the rows in view exist."
        ref=2 combobox "Seat" value="Choose" expanded
        ref=4 listbox ""
        ref=5 option "Seat 1"
        ref=6 option "Seat 2"
        ref=7 option "Seat 3"
        ref=8 option "Seat 4"
        ref=9 option "Seat 5"
        ref=10 option "Seat 6"
        ref=11 option "Seat 7"
        ref=12 option "Seat 8"
        ref=3 button "Save"
  probes:
    fingerprint: [same, new]
  calls:
  - scroll: {direction: down, amount: 100000, selector: ref=4}
  - observe: {}
  usage: [1692, 22, 0]
- saw:
  - ok scroll:
      target: listbox ""
      at_end: true
      opened:
      - ref=13 option "Seat 495"
      - ref=14 option "Seat 496"
      - ref=15 option "Seat 497"
      - ref=16 option "Seat 498"
      - ref=17 option "Seat 499"
      - ref=18 option "Seat 500"
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/virtual-list
        title="Virtual list"
        ref=1 link "Widgets" href="/"
        heading "Virtual list"
        text "Only the rows in view exist."
        ref=2 combobox "Seat" value="Choose" expanded
        ref=4 listbox ""
        ref=13 option "Seat 495"
        ref=14 option "Seat 496"
        ref=15 option "Seat 497"
        ref=16 option "Seat 498"
        ref=17 option "Seat 499"
        ref=18 option "Seat 500"
        ref=3 button "Save"
  calls:
  - click: {selector: ref=18}
  - click: {selector: ref=3}
  - observe: {}
  usage: [1796, 20, 0]
- saw:
  - ok click: {target: option "Seat 500"}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, seat | Seat 500]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/virtual-list
        title="Saved"
        ref=19 link "Widgets" href="/"
        heading "Saved"
        text "seat | Seat 500"
  probes:
    fingerprint: [new, new]
    identity: [same, same, new]
  calls:
  - finish: {status: completed, reason: Saved the last seat., extracted_output: Seat 500}
  usage: [1814, 26, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /virtual-list → 200 seat="Seat 500"]
      page: |-
        url=http://127.0.0.1:<<port1>>/virtual-list
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "seat | Seat 500"
turn_count: 5
