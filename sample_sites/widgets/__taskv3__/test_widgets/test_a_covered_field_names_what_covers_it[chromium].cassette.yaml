taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Save the name, url: 'http://127.0.0.1:<<port1>>/covered'}
  calls:
  - observe: {}
  usage: [1380, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/covered
        title="Covering layer"
        [a dialog covers the rest of the page]
        ref=1 link "Widgets" href="/" covered
        heading "Covering layer"
        text "The form waits behind a consent dialog."
        ref=2 textbox "Name" covered
        dialog "Cookies" modal
        text "This layer covers the form until it is answered."
        ref=3 button "Only necessary cookies"
        ref=4 button "Save" covered
  calls:
  - type: {selector: ref=2, text: Ada}
  usage: [1498, 14, 0]
- saw:
  - error type:
      target: textbox "Name"
      error: covered
      cover: Cookies
      controls: [button "Only necessary cookies"]
  calls:
  - click: {selector: ref=3}
  - type: {selector: ref=2, text: Ada}
  - click: {selector: ref=4}
  usage: [1550, 26, 0]
- saw:
  - ok click: {target: button "Only necessary cookies"}
  - ok type: {target: textbox "Name"}
  - ok click:
      target: button "Save"
      reloaded: true
      appeared: [Saved, name | Ada]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1630, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      requests: [POST /covered → 200 name="Ada"]
      page: |-
        url=http://127.0.0.1:<<port1>>/covered
        title="Saved"
        link "Widgets" href="/"
        heading "Saved"
        text "name | Ada"
  probes:
    identity: [new]
turn_count: 4
