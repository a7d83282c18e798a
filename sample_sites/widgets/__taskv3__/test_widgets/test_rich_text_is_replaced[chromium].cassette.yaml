taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Rewrite the note, url: 'http://127.0.0.1:<<port1>>/rich-text'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/rich-text
      title="Rich text"
      use header
      heading "Rich text"
      text "An editor that is not a form field."
      textbox "Note" multiline value="An old note"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    type: {selector: textbox "Note", text: Call Ada}
  - page: ~ textbox "Note" multiline value="Call Ada"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Rich text"
      - ... button "Save"
      + use saved
      + text "note | Call Ada"
    effects:
    - request: POST /rich-text → 200
      fields: {note: Call Ada}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1450,22] f=-+
  [1514,14] i=+
turn_count: 3
