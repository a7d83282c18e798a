taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Discard the draft, url: 'http://127.0.0.1:<<port1>>/confirm'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/confirm
      title="JavaScript dialog"
      use header
      heading "JavaScript dialog"
      text "The browser asks before the form is sent."
      button "Discard draft"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    click: {selector: button "Discard draft"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "JavaScript dialog"
      - ... button "Save"
      + use saved
      + text "draft | discarded"
    effects:
    - request: POST /confirm → 200
      fields: {draft: discarded}
    - dialog: confirm
      fields: {message: 'Discard the draft?'}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1444,10] 0.name="draft" f=-+
  [1500,14] i=+
turn_count: 3
