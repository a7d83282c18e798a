taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
firings: [3 budget refuse cap_too_small]
start:
- task:
    goal: Press Next
    single_action: true
    max_action_steps: 1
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
  - click: {selector: button "Next"}
    skipped: {target: null, skipped: step_cap}
  - observe: {}
    skipped: {skipped: step_cap}
  then:
  - page: |-
      - text "Step 1 of 10"
      + text "Step 2 of 10"
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1212,8]
  [1256,14] f=-+
  [1324,14]
turn_count: 3
