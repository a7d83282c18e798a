taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [1 no_tool_call nudge]
start:
- task: {goal: 'Is the report ready?', url: 'http://127.0.0.1:<<port1>>/frozen'}
turns:
- say: I would look at the page.
  calls: []
  then:
  - note no_tool_call: {}
- steps:
  - observe: {}
- steps:
  - finish: {status: completed, reason: No.}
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
  [1216,16]
  [1272,8]
  [1332,14]
turn_count: 3
