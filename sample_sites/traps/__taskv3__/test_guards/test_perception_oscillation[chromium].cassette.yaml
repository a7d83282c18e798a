taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings:
- 8 state_revisit shadow
- 11 action_loop nudge
- 12 action_loop nudge
- 13 action_loop nudge
- 18 perception_oscillation shadow
start:
- task: {goal: Find out how to cancel, url: 'http://127.0.0.1:<<port1>>/tabs'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/tabs
      title="Help"
      use header
      heading "Help"
      button "Account"
      button "Billing"
      button "Support"
    widths: form=41, h1=36, header=100, main=78, text=36
    click: {selector: button "Account"}
  - observe: {}
- steps:
  - page: |-
      at end
      + status "To cancel, see Billing."
    click: {selector: button "Billing"}
  - observe: {}
- steps:
  - page: |-
      - status "To cancel, see Billing."
      + status "To cancel, see Support."
    click: {selector: button "Support"}
  - observe: {}
- steps:
  - page: |-
      - status "To cancel, see Support."
      + status "To cancel, see Account."
    click: {selector: button "Account"}
  - observe: {}
- steps:
  - page: 'like url=/tabs #2'
    click: {selector: button "Billing"}
  - observe: {}
- steps:
  - page: 'like url=/tabs #3'
    click: {selector: button "Support"}
  - observe: {}
- steps:
  - page: like url=/tabs
    click: {selector: button "Account"}
  - observe: {}
- steps:
  - page: 'like url=/tabs #2'
    click: {selector: button "Billing"}
  - observe: {}
- steps:
  - page: 'like url=/tabs #3'
    click: {selector: button "Support"}
  - observe: {}
- steps:
  - page: like url=/tabs
    click: {selector: button "Account"}
  - observe: {}
  then:
  - note action_loop: {tool: click}
- steps:
  - page: 'like url=/tabs #2'
    click: {selector: button "Billing"}
  - observe: {}
  then:
  - note action_loop: {tool: click}
- steps:
  - page: 'like url=/tabs #3'
    click: {selector: button "Support"}
  - observe: {}
  then:
  - note action_loop: {tool: click}
- steps:
  - page: like url=/tabs
    click: {selector: button "Account"}
  - observe: {}
- steps:
  - page: 'like url=/tabs #2'
    click: {selector: button "Billing"}
  - observe: {}
- steps:
  - page: 'like url=/tabs #3'
    click: {selector: button "Support"}
  - observe: {}
- steps:
  - page: like url=/tabs
    click: {selector: button "Account"}
  - observe: {}
- steps:
  - page: 'like url=/tabs #2'
    click: {selector: button "Billing"}
  - observe: {}
- steps:
  - finish: {status: terminated, reason: The help goes round in a circle.}
    ok: {finished: terminated}
  then:
  - page: 'like url=/tabs #3'
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1218,8]
  [1260,14] f=-+
  [1338,14] f=-+
  [1406,14] f=-+
  [1474,14] f=-+ 1:same=2
  [1542,14] f=-+ 1:same=3
  [1610,14] f=-+ 1:same=4
  [1678,14] f=-+ 1:same=2
  [1746,14] f=-+ 1:same=3
  [1814,14] f=-+ 1:same=4
  [1882,14] f=-+ 1:same=2
  [2058,14] f=-+ 1:same=3
  [2234,14] f=-+ 1:same=4
  [2410,14] f=-+ 1:same=2
  [2478,14] f=-+ 1:same=3
  [2546,14] f=-+ 1:same=4
  [2614,14] f=-+ 1:same=2
  [2682,14] f=-+ 1:same=3
  [2750,26]
turn_count: 19
