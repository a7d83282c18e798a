taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Request a catalogue, url: 'http://127.0.0.1:<<port1>>/captcha'}
  calls:
  - observe: {}
  usage: [1248, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/captcha
        title="Request a catalogue"
        text "Traps"
        heading "Request a catalogue"
        text "Prove that you are human."
        ref=1 button "Request"
  calls:
  - solve_captcha: {}
  - click: {selector: ref=1}
  usage: [1298, 14, 0]
- saw:
  - ok solve_captcha: {solved: true}
  - ok click:
      target: button "Request"
      appeared: [It is on its way., Captcha solved.]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: The catalogue is on its way.}
  usage: [1360, 24, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /api/captcha → 200 captcha="test-mode-pass"]
      page: |-
        url=http://127.0.0.1:<<port1>>/captcha
        title="Request a catalogue"
        text "Traps"
        heading "Request a catalogue"
        text "Captcha solved."
        button "Request"
        status "It is on its way."
turn_count: 3
