taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [3 settle hold]
start:
- task: {goal: Import the contacts, url: 'http://127.0.0.1:<<port1>>/restless'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/restless
      title="Import contacts"
      use header
      heading "Import contacts"
      button "Import"
    widths: form=41, h1=36, header=100, main=78, text=36
    click: {selector: button "Import"}
- steps:
  - finish: {status: completed, reason: The contacts are imported.}
    held: {held: settle}
- steps:
  - wait: {selector: .done}
    ok: {target: null}
  - observe: {}
- steps:
  - finish: {status: completed, reason: The contacts are imported.}
    ok: {finished: completed}
  then:
  - page: |-
      at end
      + status "All contacts are imported."
    effects:
    - {request: POST /api/restless → 200}
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1214,8]
  [1248,10] f=-+ 0:text="Clicked button \"Import\"." 0:early={"appeared":["Imported # contacts."]}
  [1276,20] probes={"settled":[false]}
  [1334,14] 0:waited=10.0
  [1412,20]
turn_count: 5
