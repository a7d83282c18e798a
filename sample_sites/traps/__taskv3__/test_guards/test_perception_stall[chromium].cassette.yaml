taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [3 state_revisit shadow, 6 perception_stall nudge, 15 perception_stall terminate]
start:
- task: {goal: Get the sales report, url: 'http://127.0.0.1:<<port1>>/frozen'}
turns:
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
  then:
  - note perception_stall: {tool: observe}
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
- steps:
  - observe: {}
  then:
  - page: |-
      url=/frozen
      title="Sales report"
      use header
      use footer
    widths: form=41, h1=36, header=100, main=78, text=36
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1216,8]
  [1276,8] 0:same=1
  [1318,8] 0:same=1
  [1360,8] 0:same=1
  [1402,8] 0:same=1
  [1444,8] 0:same=1
  [1586,8] 0:same=1
  [1628,8] 0:same=1
  [1670,8] 0:same=1
  [1712,8] 0:same=1
  [1754,8] 0:same=1
  [1796,8] 0:same=1
  [1838,8] 0:same=1
  [1880,8] 0:same=1
  [1922,8] 0:same=1
turn_count: 15
