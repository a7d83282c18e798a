taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Remove the kettle, url: 'http://127.0.0.1:<<port1>>/twins'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/twins
      title="Twins"
      use header
      heading "Twins"
      text "Two buttons with one name."
      text "Blue mug"
      button "Remove" within="Blue mug"
      text "Red kettle"
      button "Remove" within="Red kettle"
      use footer
    widths: form=41, h1=36, header=100, main=78, table=36, text=100
    click: {selector: button "Remove" within="Red kettle"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Twins"
      - ... button "Save"
      + use saved
      + text "removed | Red kettle"
    effects:
    - request: POST /twins → 200
      fields: {removed: Red kettle}
    widths: form=-
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1458,10] 0.name="removed" f=-+
  [1502,14] i=+
turn_count: 3
