taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Save the profile, url: 'http://127.0.0.1:<<port1>>/locked'}
  calls:
  - observe: {}
  usage: [1214, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/locked
        title="Your profile"
        text "Traps"
        heading "Your profile"
        ref=1 textbox "Username" value="ada" disabled
        ref=2 checkbox "Newsletter"
        ref=3 button "Save"
  calls:
  - click: {selector: ref=3}
  usage: [1264, 10, 0]
- saw:
  - ok click:
      target: button "Save"
      appeared: [Saved.]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Saved.}
  usage: [1288, 14, 0]
- saw:
  - question goal_check: {}
  calls:
  - answer: {verdict: achieved, quote: Saved.}
  usage: [412, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /api/locked → 200]
      page: |-
        url=http://127.0.0.1:<<port1>>/locked
        title="Your profile"
        text "Traps"
        heading "Your profile"
        textbox "Username" value="ada" disabled
        checkbox "Newsletter"
        button "Save"
        status "Saved."
turn_count: 4
