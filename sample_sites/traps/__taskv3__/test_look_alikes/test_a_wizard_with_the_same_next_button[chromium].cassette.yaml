taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Take the tour, url: 'http://127.0.0.1:<<port1>>/wizard'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/wizard
      title="Studio tour"
      use header
      heading "Studio tour"
      text "Step 1 of 10"
      button "Next"
    widths: form=41, h1=36, header=100, main=78, text=36
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - text "Step 1 of 10"
      + text "Step 2 of 10"
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - text "Step 2 of 10"
      + text "Step 3 of 10"
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - text "Step 3 of 10"
      + text "Step 4 of 10"
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - text "Step 4 of 10"
      + text "Step 5 of 10"
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - text "Step 5 of 10"
      + text "Step 6 of 10"
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - text "Step 6 of 10"
      + text "Step 7 of 10"
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - text "Step 7 of 10"
      + text "Step 8 of 10"
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - text "Step 8 of 10"
      + text "Step 9 of 10"
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - page: |-
      - text "Step 9 of 10"
      + text "Step 10 of 10"
    click: {selector: button "Next"}
  - observe: {}
- steps:
  - finish: {status: completed, reason: The tour is over.}
    ok: {finished: completed}
  then:
  - page: |-
      - button "Next"
      + status "The tour is over."
    effects:
    - {request: POST /api/wizard → 200}
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1214,8]
  [1258,14] f=-+
  [1326,14] f=-+
  [1394,14] f=-+
  [1462,14] f=-+
  [1530,14] f=-+
  [1598,14] f=-+
  [1666,14] f=-+
  [1734,14] f=-+
  [1802,14] f=-+
  [1870,14] f=-+
  [1942,20]
turn_count: 12
