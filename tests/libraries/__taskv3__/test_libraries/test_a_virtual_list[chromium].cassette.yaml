taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/virtual-list.html'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/virtual-list.html
      title="virtual-list"
      heading "Meeting"
      combobox "Room" value="Choose"
    widths: h1=45, main=45, text=45
    select_combobox: {selector: combobox "Room", value: Room 873}
    ok: {value: Room 873}
- steps:
  - page: ~ combobox "Room" value="Room 873"
    select_combobox: {selector: combobox "Room", value: Room 2000}
    error:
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
- steps:
  - page: same
    select_combobox: {selector: combobox "Room", value: Room 40}
    ok: {value: Room 40}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: ~ combobox "Room" value="Room 40"
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1410,16] f=-+
  [1442,16] 0:text="No row of combobox \"Room\" matches \"Room 2000\". The closest of its 1000 rows: [\"Room 200\", \"Room 1000\", \"Room 20\", \"Room 100\", \"Room 120\", \"Room 201\", \"Room 202\", \"Room 203\", \"Room 204\", \"Room 205\", \"Room 206\", \"Room 207\", \"Room 208\", \"Room 209\", \"Room 210\", \"Room 220\", \"Room 230\", \"Room 240\", \"Room 250\", \"Room 260\"]"
  [1570,16] f=-+
  [1602,14]
turn_count: 5
