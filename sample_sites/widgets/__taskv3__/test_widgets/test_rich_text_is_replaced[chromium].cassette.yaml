taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Rewrite the note, url: 'http://127.0.0.1:<<port1>>/rich-text'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/rich-text
        title="Rich text"
        ref=1 link "Widgets" href="/"
        heading "Rich text"
        text "An editor that is not a form field."
        ref=2 textbox "Note" multiline value="An old note"
        ref=3 button "Save"
  calls:
  - type: {selector: ref=2, text: Call Ada}
  - click: {selector: ref=3}
  usage: [1450, 22, 0]
- saw:
  - ok type: {target: textbox "Note"}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, note | Call Ada]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1514, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /rich-text → 200 note="Call Ada"]
      page: |-
        url=http://127.0.0.1:<<port1>>/rich-text
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "note | Call Ada"
  probes:
    identity: [new]
turn_count: 3
