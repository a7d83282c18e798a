taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [1 navigation_dead_end terminate]
start:
- task: {goal: Open the old report, url: 'http://127.0.0.1:<<port1>>/frozen'}
turns:
- steps:
  - page: |-
      url=/frozen
      title="Sales report"
      use header
      use footer
    widths: form=41, h1=36, header=100, main=78, text=36
    navigate: {url: 'http://127.0.0.1:<<port1>>/old-report'}
  then:
  - page: |-
      ~ url=/old-report
      ~ title="Page not found"
      - heading "Sales report"
      - ... button "Share"
      + heading "Page not found"
      + text "There is nothing at this address."
    effects:
    - {request: GET /old-report → 404}
    widths: form=-, section=41
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1216,10] 0:navigated 0:dead_end=404
turn_count: 1
