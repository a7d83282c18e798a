taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [3 failure_evidence hold]
start:
- task: {goal: Book a table, url: 'http://127.0.0.1:<<port1>>/late'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/late
      title="Book a table"
      use header
      heading "Book a table"
      button "Book"
    widths: form=41, h1=36, header=100, main=78, text=36
    click: {selector: button "Book"}
- steps:
  - finish: {status: failed, reason: Nothing happened.}
    held: {held: failure_evidence}
- steps:
  - wait: {selector: '[role=status]:not(:empty)'}
    ok: {target: null}
  - observe: {}
- steps:
  - finish: {status: completed, reason: The table is booked.}
    ok: {finished: completed}
  then:
  - page: |-
      at end
      + status "Your table is booked."
    effects:
    - {request: POST /api/late → 200}
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1214,8]
  [1252,10] 0:text="Clicked button \"Book\"." 0:early={"unchanged":true}
  [1282,16]
  [1360,14] 0:waited=10.0
  [1438,20]
turn_count: 5
