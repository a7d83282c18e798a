taskv3_cassette: 2
observation_format: 2
answered_by: nobody
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [0 navigation_dead_end terminate]
start:
- task: {goal: Apply for this job, url: 'http://127.0.0.1:<<port1>>/jobs/glaze-chemist'}
- page: |-
    url=/jobs/glaze-chemist
    title="This posting was removed"
    use header
    heading "This posting was removed"
    text "The position is filled."
  effects:
  - {request: GET /jobs/glaze-chemist → 410}
  widths: h1=36, header=100, main=78, section=41, text=100
  end: {status: terminated}
turns: []
bookkeeping: noise={"names":{"port1":""}}
turn_count: 0
