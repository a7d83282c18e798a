taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Save the name, url: 'http://127.0.0.1:<<port1>>/covered'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/covered
      title="Covering layer"
      use header
        ~ link "Widgets" href="/" covered
      heading "Covering layer"
      text "The form waits behind a consent dialog."
      textbox "Name" covered
      dialog "Cookies" modal
      text "This layer covers the form until it is answered."
      button "Only necessary cookies"
      use footer
        ~ button "Save" covered
    widths: form=41, h1=36, header=100, main=78, text=100
    type: {selector: textbox "Name", text: Ada}
    error:
      error: covered
      cover: Cookies
      controls: [button "Only necessary cookies"]
- steps:
  - page: same
    click: {selector: button "Only necessary cookies"}
  - page: |-
      ~ link "Widgets" href="/"
      ~ textbox "Name"
      - dialog "Cookies"
      - ... button "Save"
      + use footer
    type: {selector: textbox "Name", text: Ada}
  - page: ~ textbox "Name" value="Ada"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Covering layer"
      - ... button "Save"
      + use saved
      + text "name | Ada"
    effects:
    - request: POST /covered → 200
      fields: {name: Ada}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1498,14] 0.name="name" 0:refused 0:text="textbox \"Name\" is covered by \"Cookies\". Deal with that first. Its controls:\nbutton \"Only necessary cookies\""
  [1550,26] 1.name=^ f=-+
  [1630,14] i=+
turn_count: 4
