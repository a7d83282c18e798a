taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Save a nickname, url: 'http://127.0.0.1:<<port1>>/shadow'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/shadow
        title="Shadow DOM"
        ref=1 link "Widgets" href="/"
        heading "Shadow DOM"
        text "A web component with a slotted label."
        ref=2 textbox "Nickname"
        ref=3 button "Save"
  calls:
  - type: {selector: ref=2, text: ada}
  - click: {selector: ref=3}
  usage: [1440, 20, 0]
- saw:
  - ok type: {target: textbox "Nickname"}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, nickname | ada]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1500, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /shadow → 200 nickname="ada"]
      page: |-
        url=http://127.0.0.1:<<port1>>/shadow
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "nickname | ada"
  probes:
    identity: [new]
turn_count: 3
