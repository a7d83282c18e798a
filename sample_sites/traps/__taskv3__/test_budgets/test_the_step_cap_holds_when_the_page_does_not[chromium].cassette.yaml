taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings:
- 4 budget refuse no_recent_page_change_evidence
- 4 budget final_turn steps
- 5 budget refuse no_recent_page_change_evidence
start:
- task:
    goal: Get the sales report
    max_action_steps: 2
    url: http://127.0.0.1:<<port1>>/frozen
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
  - click: {selector: button "Print"}
    skipped: {target: null, skipped: step_cap}
  then:
  - note final_turn: {cap: steps}
- steps:
  - click: {selector: button "Share"}
    skipped: {target: null, skipped: step_cap}
  then:
  - page: same
    end: {status: budget_exhausted}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1216,8]
  [1276,10]
  [1306,10]
  [1336,10]
  [1396,10]
turn_count: 5
