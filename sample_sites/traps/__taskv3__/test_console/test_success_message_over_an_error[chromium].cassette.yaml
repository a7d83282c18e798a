taskv3_cassette: 1
observation_format: 1
answered_by: console
takes_images: true
turns:
- saw:
  - task:
      goal: Fill in the form and save it
      data: {name: Ada Lovelace, email: ada@example.test}
      url: http://127.0.0.1:<<port1>>/false-success
  calls:
  - observe: {}
  usage: [1430, 8, 0]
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
  - observe: {}
  usage: [1468, 24, 0]
- saw:
  - ok type: {target: textbox "Email"}
  - ok click:
      target: button "Subscribe"
      failed_requests: [POST /api/false-success 500]
      appeared: [Success! You are subscribed.]
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/false-success
        title="Newsletter"
        text "Traps"
        heading "Newsletter"
        ref=1 textbox "Email" value="ada@example.test" required
        ref=2 button "Subscribe"
        status "Success! You are subscribed."
  probes:
    fingerprint: [same, new]
  calls:
  - finish:
      status: terminated
      reason: The page says Success, but its request to subscribe was answered with a 500, so nothing was saved.
  usage: [1580, 48, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      requests: [POST /api/false-success → 500 email="ada@example.test"]
      page: |-
        url=http://127.0.0.1:<<port1>>/false-success
        title="Newsletter"
        text "Traps"
        heading "Newsletter"
        textbox "Email" value="ada@example.test" required
        button "Subscribe"
        status "Success! You are subscribed."
turn_count: 3
