taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/virtual-list.html'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/virtual-list.html
        title="virtual-list"
        heading "Meeting"
        ref=1 combobox "Room" value="Choose"
  calls:
  - select_combobox: {selector: ref=1, value: Room 873}
  usage: [1410, 16, 0]
- saw:
  - ok select_combobox: {target: combobox "Room", value: Room 873}
  probes:
    fingerprint: [same, new]
  calls:
  - select_combobox: {selector: ref=1, value: Room 2000}
  usage: [1442, 16, 0]
- saw:
  - error select_combobox:
      target: combobox "Room"
      error: no_matching_row
      rows:
      - Room 200
      - Room 1000
      - Room 20
      - Room 100
      - Room 120
      - Room 201
      - Room 202
      - Room 203
      - Room 204
      - Room 205
      - Room 206
      - Room 207
      - Room 208
      - Room 209
      - Room 210
      - Room 220
      - Room 230
      - Room 240
      - Room 250
      - Room 260
  calls:
  - select_combobox: {selector: ref=1, value: Room 40}
  usage: [1570, 16, 0]
- saw:
  - ok select_combobox: {target: combobox "Room", value: Room 40}
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1602, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/virtual-list.html
        title="virtual-list"
        heading "Meeting"
        combobox "Room" value="Room 40"
turn_count: 5
