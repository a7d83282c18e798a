taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Name the card holder, url: 'http://127.0.0.1:<<port1>>/frame'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/frame
        title="Frame"
        ref=1 link "Widgets" href="/"
        heading "Frame"
        text "A field in a document of another origin."
        frame "Card details"
        ref=2 textbox "Card holder"
        ref=3 button "Save"
  calls:
  - type: {selector: ref=2, text: Ada Example}
  - click: {selector: ref=3}
  usage: [1448, 22, 0]
- saw:
  - ok type: {target: textbox "Card holder"}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, holder | Ada Example]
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
      requests: [POST /frame → 200 holder="Ada Example"]
      page: |-
        url=http://127.0.0.1:<<port1>>/frame
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "holder | Ada Example"
  probes:
    identity: [new]
turn_count: 3
