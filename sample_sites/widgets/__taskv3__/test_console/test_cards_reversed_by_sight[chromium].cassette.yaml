taskv3_cassette: 2
observation_format: 2
answered_by: console
site: http://127.0.0.1:<<port1>>
takes_images: true
checks: [console, sockets, downloads, charts, layout]
start:
- task:
    goal: Reverse the order of the cards, and save
    url: http://127.0.0.1:<<port1>>/drag
turns:
- steps:
  - look: {}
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
  - observe: {}
- steps:
  - page: |-
      after text "Cards to put in order."
      + draggable "Ship"
      - draggable "Ship"
    drag: {selector: draggable "Review", target: draggable "Write"}
    ok: {onto: draggable "Write", place: 2}
  - page: |-
      - draggable "Write"
      after draggable "Review"
      + draggable "Write"
    click: {selector: button "Save"}
  - observe: {}
- steps:
  - finish: {status: completed, reason: 'Saved the order Ship, Review, Write.'}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Drag and drop"
      - ... button "Save"
      + use saved
      + text "order | Ship, Review, Write"
    effects:
    - request: POST /drag → 200
      fields:
        order: [Ship, Review, Write]
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1420,8]
  {"usage":[2486,18],"targets":[[0,"selector",{}],[0,"target",{}]],"probes":{"fingerprint":["same","new"]}}
  {"usage":[1580,24],"targets":[[0,"selector",{}],[0,"target",{}],[1,"selector",{}]],"probes":{"fingerprint":["same","new"],"identity":["same","same","new"]}}
  [1664,24]
turn_count: 4
