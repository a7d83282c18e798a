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
  then:
  - page: |-
      - text "Step 1 of 10"
      + text "Step 2 of 10"
    end: {status: canceled}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1214,8]
  [1258,14] f=-+
turn_count: 2
