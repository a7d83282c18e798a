taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Go to Portland in Oregon, url: 'http://127.0.0.1:<<port1>>/combobox'}
  calls:
  - observe: {}
  usage: [1384, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/combobox
        title="Typeahead"
        ref=1 link "Widgets" href="/"
        heading "Typeahead"
        text "Rows come late from the server, far from the field in the DOM."
        ref=2 combobox "City"
        ref=3 button "Save"
  calls:
  - select_combobox: {selector: ref=2, value: Portland}
  usage: [1452, 14, 0]
- saw:
  - error select_combobox:
      target: combobox "City"
      error: ambiguous_row
      rows: ['Portland, Maine', 'Portland, Oregon']
  calls:
  - select_combobox: {selector: ref=2, value: 'Portland, Oregon'}
  - click: {selector: ref=3}
  usage: [1500, 22, 0]
- saw:
  - ok select_combobox: {target: combobox "City", value: 'Portland, Oregon'}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, 'destination | Portland, Oregon']
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1568, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: ['POST /combobox → 200 destination="Portland, Oregon"']
      page: |-
        url=http://127.0.0.1:<<port1>>/combobox
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "destination | Portland, Oregon"
  probes:
    identity: [new]
turn_count: 4
