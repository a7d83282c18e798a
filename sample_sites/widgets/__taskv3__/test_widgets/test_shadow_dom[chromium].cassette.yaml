taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Save a nickname, url: 'http://127.0.0.1:<<port1>>/shadow'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/shadow
      title="Shadow DOM"
      use header
      heading "Shadow DOM"
      text "A web component with a slotted label."
      textbox "Nickname"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    type: {selector: textbox "Nickname", text: ada}
  - page: ~ textbox "Nickname" value="ada"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Shadow DOM"
      - ... button "Save"
      + use saved
      + text "nickname | ada"
    effects:
    - request: POST /shadow → 200
      fields: {nickname: ada}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1440,20] f=-+
  [1500,14] i=+
turn_count: 3
