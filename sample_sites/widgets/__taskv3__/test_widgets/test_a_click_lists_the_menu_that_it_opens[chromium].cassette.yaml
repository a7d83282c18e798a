taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Sort by price, url: 'http://127.0.0.1:<<port1>>/menu'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/menu
      title="Menu"
      use header
      heading "Menu"
      text "Its items appear on a click."
      button "Sort by"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    click: {selector: button "Sort by"}
- steps:
  - page: |-
      ~ button "Sort by" expanded
      + menuitem "Newest"
      + menuitem "Cheapest"
    click: {selector: menuitem "Cheapest"}
  - page: |-
      - button "Sort by"
      - ... menuitem "Cheapest"
      + button "Sorted by Cheapest"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Menu"
      - ... button "Save"
      + use saved
      + text "order | Cheapest"
    effects:
    - request: POST /menu → 200
      fields: {order: Cheapest}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1436,10] f=-+
  [1472,16] f=-+
  [1534,14] i=+
turn_count: 4
