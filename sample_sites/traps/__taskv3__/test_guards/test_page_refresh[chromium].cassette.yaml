taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings:
- 2 page_refresh reload
- 4 page_refresh reload
- 5 state_revisit shadow
- 6 page_refresh reload
start:
- task: {goal: Save the preferences, url: 'http://127.0.0.1:<<port1>>/stale'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/stale
      title="Preferences"
      use header
      heading "Preferences"
      button "Save"
    widths: form=41, h1=36, header=100, main=78, text=36
    click: {selector: button "Save"}
  then:
  - page: same
    effects:
    - {request: POST /api/stale → 409}
    - dialog: alert
      fields: {message: This page is out of date. Reload it., answered_by: test}
    note page_refresh: {reloaded: true}
- steps:
  - observe: {}
- steps:
  - page: same
    click: {selector: button "Save"}
  then:
  - page: same
    effects:
    - {request: POST /api/stale → 409}
    - dialog: alert
      fields: {message: This page is out of date. Reload it., answered_by: test}
    note page_refresh: {reloaded: true}
- steps:
  - observe: {}
- steps:
  - page: same
    click: {selector: button "Save"}
  then:
  - page: same
    effects:
    - {request: POST /api/stale → 409}
    - dialog: alert
      fields: {message: This page is out of date. Reload it., answered_by: test}
    note page_refresh: {reloaded: true}
- steps:
  - observe: {}
- steps:
  - page: same
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Saved.}
    ok: {finished: completed}
  then:
  - page: |-
      at end
      + status "Saved."
    effects:
    - {request: POST /api/stale → 200}
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1214,8]
  [1244,10]
  [1370,8] i=+ 0:same=1
  [1412,10]
  [1538,8] i=+ 0:same=1
  [1580,10]
  [1706,8] i=+ 0:same=1
  [1748,10] f=-+
  [1772,14]
turn_count: 9
