taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Save the profile, url: 'http://127.0.0.1:<<port1>>/locked'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/locked
      title="Your profile"
      use header
      heading "Your profile"
      textbox "Username" value="ada" disabled
      checkbox "Newsletter"
      button "Save"
    widths: form=41, h1=36, header=100, main=78, text=36
    click: {selector: button "Save"}
- calls:
  - finish: {status: completed, reason: Saved.}
  then:
  - question goal_check: {}
- calls:
  - answer: {verdict: achieved, quote: Saved.}
  then:
  - ok finish: {finished: completed}
  - page: |-
      at end
      + status "Saved."
    effects:
    - {request: POST /api/locked → 200}
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1214,8]
  [1264,10] f=-+
  [1288,14]
  [412,14]
turn_count: 4
