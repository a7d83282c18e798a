taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [4 budget extend]
start:
- task:
    goal: Go to step 4 of the tour
    max_action_steps: 2
    url: http://127.0.0.1:<<port1>>/wizard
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
  - finish: {status: completed, reason: This is step 4.}
    ok: {finished: completed}
  then:
  - page: |-
      - text "Step 3 of 10"
      + text "Step 4 of 10"
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1222,8]
  [1266,14] f=-+
  [1334,14] f=-+
  [1402,14] f=-+
  [1470,20]
turn_count: 5
