taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [1 budget final_turn turns]
start:
- task:
    goal: Is the report ready?
    max_turns: 1
    url: http://127.0.0.1:<<port1>>/frozen
    output: boolean
turns:
- steps:
  - observe: {}
  then:
  - note final_turn: {cap: turns}
- steps:
  - finish: {status: completed, reason: It is not ready., extracted_output: false}
    ok: {finished: completed}
  then:
  - page: |-
      url=/frozen
      title="Sales report"
      use header
      use footer
    widths: form=41, h1=36, header=100, main=78, text=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1220,8]
  [1306,24]
turn_count: 2
