taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [5 state_revisit shadow, 5 action_loop nudge, 10 action_loop terminate]
start:
- task: {goal: Cancel the plan, url: 'http://127.0.0.1:<<port1>>/toggle'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/toggle
      title="Your plan"
      use header
      heading "Your plan"
      button "Manage plan"
    widths: form=41, h1=36, header=100, main=78, text=36
    click: {selector: button "Manage plan"}
  - observe: {}
- steps:
  - page: |-
      ~ button "Manage plan" expanded
      + text "You are on the Studio plan."
    click: {selector: button "Manage plan"}
  - observe: {}
- steps:
  - page: 'like url=/toggle #1'
    click: {selector: button "Manage plan"}
  - observe: {}
- steps:
  - page: like url=/toggle
    click: {selector: button "Manage plan"}
  - observe: {}
  then:
  - note action_loop: {tool: click}
- steps:
  - page: 'like url=/toggle #1'
    click: {selector: button "Manage plan"}
  - observe: {}
- steps:
  - page: like url=/toggle
    click: {selector: button "Manage plan"}
  - observe: {}
- steps:
  - page: 'like url=/toggle #1'
    click: {selector: button "Manage plan"}
  - observe: {}
- steps:
  - page: like url=/toggle
    click: {selector: button "Manage plan"}
  - observe: {}
- steps:
  - page: 'like url=/toggle #1'
    click: {selector: button "Manage plan"}
  - observe: {}
    skipped: {skipped: run_ended}
  then:
  - page: like url=/toggle
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1214,8]
  [1250,14] f=-+
  [1340,14] f=-+ 1:same=1
  [1384,14] f=-+ 1:same=2
  [1474,14] f=-+ 1:same=1
  [1626,14] f=-+ 1:same=2
  [1716,14] f=-+ 1:same=1
  [1760,14] f=-+ 1:same=2
  [1850,14] f=-+ 1:same=1
  [1894,14]
turn_count: 10
