taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Accept the terms, url: 'http://127.0.0.1:<<port1>>/scroller'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/scroller
      title="Inner scroller"
      use header
      heading "Inner scroller"
      * text "{1} of the terms."
      | The box unlocks at the end |
      | Clause 1 |
      | Clause 2 |
      | Clause 3 |
      | Clause 4 |
      | Clause 5 |
      | Clause 6 |
      | Clause 7 |
      | Clause 8 |
      checkbox "I have read the terms" disabled
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    scroll: {direction: bottom}
    ok: {at_end: true}
  - page: ~ checkbox "I have read the terms"
    click: {selector: checkbox "I have read the terms"}
    ok: {checked: true}
  - page: ~ checkbox "I have read the terms" checked
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Inner scroller"
      - ... button "Save"
      + use saved
      + text "agreed | on"
    effects:
    - request: POST /scroller → 200
      fields: {agreed: 'on'}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1550,22] 1.name="agreed" f=-+
  [1640,14] i=+
turn_count: 3
