taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Take seat 412, url: 'http://127.0.0.1:<<port1>>/virtual-list'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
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
  - select_combobox: {selector: ref=2, value: Seat 412}
  - click: {selector: ref=3}
  usage: [1440, 22, 0]
- saw:
  - ok select_combobox: {target: combobox "Seat", value: Seat 412}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, seat | Seat 412]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1508, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /virtual-list → 200 seat="Seat 412"]
      page: |-
        url=http://127.0.0.1:<<port1>>/virtual-list
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "seat | Seat 412"
  probes:
    identity: [new]
turn_count: 3
