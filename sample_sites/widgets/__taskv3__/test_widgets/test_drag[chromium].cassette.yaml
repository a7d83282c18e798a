taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Put Ship first, url: 'http://127.0.0.1:<<port1>>/drag'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/drag
      title="Drag and drop"
      use header
      heading "Drag and drop"
      text "Cards to put in order."
      draggable "Write"
      draggable "Review"
      draggable "Ship"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    drag: {selector: draggable "Ship", target: draggable "Write"}
    ok: {onto: draggable "Write", place: 1}
  - page: |-
      after text "Cards to put in order."
      + draggable "Ship"
      - draggable "Ship"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Drag and drop"
      - ... button "Save"
      + use saved
      + text "order | Ship, Write, Review"
    effects:
    - request: POST /drag → 200
      fields:
        order: [Ship, Write, Review]
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  {"usage":[1452,20],"targets":[[0,"selector",{}],[0,"target",{}],[1,"selector",{}]],"probes":{"fingerprint":["same","new"]}}
  [1530,14] i=+
turn_count: 3
