taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Save the phone number, url: 'http://127.0.0.1:<<port1>>/masked'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/masked
        title="Masked field"
        ref=1 link "Widgets" href="/"
        heading "Masked field"
        text "It formats key presses and ignores pasted text."
        ref=2 textbox "Phone" placeholder="(555) 010-0000"
        ref=3 button "Save"
  calls:
  - type: {selector: ref=2, text: '5550100199'}
  - click: {selector: ref=3}
  usage: [1448, 20, 0]
- saw:
  - ok type: {target: textbox "Phone", altered: true, value: (555) 010-0199}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, phone | (555) 010-0199]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1524, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /masked → 200 phone="(555) 010-0199"]
      page: |-
        url=http://127.0.0.1:<<port1>>/masked
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "phone | (555) 010-0199"
  probes:
    identity: [new]
turn_count: 3
