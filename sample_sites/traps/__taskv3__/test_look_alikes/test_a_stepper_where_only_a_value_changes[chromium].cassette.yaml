taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Reserve 16 tickets, url: 'http://127.0.0.1:<<port1>>/stepper'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/stepper
      title="Tickets"
      use header
      heading "Tickets"
      textbox "Tickets" value="0" readonly
      button "One more"
      button "Reserve"
    widths: form=41, h1=36, header=100, main=78, text=36
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="1" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="2" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="3" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="4" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="5" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="6" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="7" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="8" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="9" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="10" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="11" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="12" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="13" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="14" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="15" readonly
    click: {selector: button "One more"}
  - observe: {}
- steps:
  - page: ~ textbox "Tickets" value="16" readonly
    click: {selector: button "Reserve"}
- steps:
  - finish: {status: completed, reason: Sixteen tickets are reserved.}
    ok: {finished: completed}
  then:
  - page: |-
      at end
      + status "Reserved 16 tickets."
    effects:
    - request: POST /api/stepper → 200
      fields: {tickets: '16'}
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1214,8]
  [1262,14] f=-+
  [1322,14] f=-+
  [1382,14] f=-+
  [1442,14] f=-+
  [1502,14] f=-+
  [1562,14] f=-+
  [1622,14] f=-+
  [1682,14] f=-+
  [1742,14] f=-+
  [1802,14] f=-+
  [1862,14] f=-+
  [1922,14] f=-+
  [1982,14] f=-+
  [2042,14] f=-+
  [2102,14] f=-+
  [2162,14] f=-+
  [2222,10] f=-+
  [2250,20]
turn_count: 19
