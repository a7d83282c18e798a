taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Name the card holder, url: 'http://127.0.0.1:<<port1>>/frame'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/frame
      title="Frame"
      use header
      heading "Frame"
      text "A field in a document of another origin."
      frame "Card details"
      textbox "Card holder"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    type: {selector: textbox "Card holder", text: Ada Example}
  - page: ~ textbox "Card holder" value="Ada Example"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Frame"
      - ... button "Save"
      + use saved
      + text "holder | Ada Example"
    effects:
    - request: POST /frame → 200
      fields: {holder: Ada Example}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1448,22] f=-+
  [1514,14] i=+
turn_count: 3
