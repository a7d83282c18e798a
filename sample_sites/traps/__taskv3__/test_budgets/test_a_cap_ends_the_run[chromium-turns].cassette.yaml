taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [1 budget final_turn turns]
start:
- task:
    goal: Get the sales report
    max_turns: 1
    url: http://127.0.0.1:<<port1>>/frozen
turns:
- steps:
  - observe: {}
  then:
  - note final_turn: {cap: turns}
- steps:
  - observe: {}
  then:
  - page: |-
      url=/frozen
      title="Sales report"
      use header
      use footer
    widths: form=41, h1=36, header=100, main=78, text=36
    end: {status: budget_exhausted}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1216,8]
  [1302,8] 0:same=1
turn_count: 2
