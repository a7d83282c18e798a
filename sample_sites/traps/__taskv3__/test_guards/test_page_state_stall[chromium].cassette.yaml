taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings:
- 9 page_state_stall nudge
- 10 action_loop nudge
- 11 action_loop nudge
- 12 action_loop nudge
- 13 page_state_stall shadow
- 13 action_loop nudge
start:
- task: {goal: Get the sales report, url: 'http://127.0.0.1:<<port1>>/frozen'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/frozen
      title="Sales report"
      use header
      use footer
    widths: form=41, h1=36, header=100, main=78, text=36
    click: {selector: button "Retry"}
- steps:
  - page: same
    click: {selector: button "Export"}
- steps:
  - page: same
    click: {selector: button "Print"}
- steps:
  - page: same
    click: {selector: button "Share"}
- steps:
  - page: same
    click: {selector: button "Retry"}
- steps:
  - page: same
    click: {selector: button "Export"}
- steps:
  - page: same
    click: {selector: button "Print"}
- steps:
  - page: same
    click: {selector: button "Share"}
  then:
  - note page_state_stall: {}
- steps:
  - page: same
    click: {selector: button "Retry"}
  then:
  - note action_loop: {tool: click}
- steps:
  - page: same
    click: {selector: button "Export"}
  then:
  - note action_loop: {tool: click}
- steps:
  - page: same
    click: {selector: button "Print"}
  then:
  - note action_loop: {tool: click}
- steps:
  - page: same
    click: {selector: button "Share"}
  then:
  - note action_loop: {tool: click}
- steps:
  - finish: {status: terminated, reason: The page is dead.}
    ok: {finished: terminated}
  then:
  - page: same
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1216,8]
  [1276,10]
  [1306,10]
  [1336,10]
  [1366,10]
  [1396,10]
  [1426,10]
  [1456,10]
  [1486,10]
  [1614,10]
  [1750,10]
  [1886,10]
  [2022,10]
  [2158,20]
turn_count: 14
