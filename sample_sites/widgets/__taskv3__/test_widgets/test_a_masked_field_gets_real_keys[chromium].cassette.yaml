taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Save the phone number, url: 'http://127.0.0.1:<<port1>>/masked'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/masked
      title="Masked field"
      use header
      heading "Masked field"
      text "It formats key presses and ignores pasted text."
      textbox "Phone" placeholder="(555) 010-0000"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    type: {selector: textbox "Phone", text: '5550100199'}
    ok: {altered: true, value: (555) 010-0199}
  - page: ~ textbox "Phone" value="(555) 010-0199"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Masked field"
      - ... button "Save"
      + use saved
      + text "phone | (555) 010-0199"
    effects:
    - request: POST /masked → 200
      fields: {phone: (555) 010-0199}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1448,20] 0.name="phone" f=-+
  [1524,14] i=+
turn_count: 3
