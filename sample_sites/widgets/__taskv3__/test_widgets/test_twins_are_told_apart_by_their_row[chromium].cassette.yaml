taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Remove the kettle, url: 'http://127.0.0.1:<<port1>>/twins'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/twins
        title="Twins"
        ref=1 link "Widgets" href="/"
        heading "Twins"
        text "Two buttons with one name."
        text "Blue mug"
        ref=2 button "Remove" within="Blue mug"
        text "Red kettle"
        ref=3 button "Remove" within="Red kettle"
        ref=4 button "Save"
  calls:
  - click: {selector: ref=3}
  usage: [1458, 10, 0]
- saw:
  - ok click:
      target: button "Remove" within="Red kettle"
      reloaded: true
      appeared: [Saved, removed | Red kettle]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1502, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /twins → 200 removed="Red kettle"]
      page: |-
        url=http://127.0.0.1:<<port1>>/twins
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "removed | Red kettle"
  probes:
    identity: [new]
turn_count: 3
