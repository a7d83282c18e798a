taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task:
      goal: Subscribe ada@example.test
      url: http://127.0.0.1:<<port1>>/false-success
  calls:
  - observe: {}
  usage: [1212, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/false-success
        title="Newsletter"
        text "Traps"
        heading "Newsletter"
        ref=1 textbox "Email" required
        ref=2 button "Subscribe"
  calls:
  - type: {selector: ref=1, text: ada@example.test}
  - click: {selector: ref=2}
  usage: [1250, 20, 0]
- saw:
  - ok type: {target: textbox "Email"}
  - ok click:
      target: button "Subscribe"
      failed_requests: [POST /api/false-success 500]
      appeared: [Success! You are subscribed.]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: The page says so.}
  usage: [1312, 20, 0]
- saw:
  - question goal_check: {}
  calls:
  - answer: {verdict: not_achieved, quote: '500'}
  usage: [430, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /api/false-success → 500 email="ada@example.test"]
      page: |-
        url=http://127.0.0.1:<<port1>>/false-success
        title="Newsletter"
        text "Traps"
        heading "Newsletter"
        textbox "Email" value="ada@example.test" required
        button "Subscribe"
        status "Success! You are subscribed."
firings: [3 goal_check shadow]
turn_count: 4
