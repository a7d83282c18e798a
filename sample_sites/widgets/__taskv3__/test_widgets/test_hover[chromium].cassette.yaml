taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Share a link, url: 'http://127.0.0.1:<<port1>>/hover'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/hover
      title="Hover card"
      use header
      heading "Hover card"
      text "Its button appears under the pointer."
      button "Share"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    hover: {selector: button "Share"}
  - observe: {}
- steps:
  - page: |-
      after button "Share"
      + button "Copy link"
    findings:
    - layout: button "Save" is under another element
      fields: {unsure: true}
    click: {selector: button "Copy link"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Hover card"
      - ... button "Save"
      + use saved
      + text "share | link"
    effects:
    - request: POST /hover → 200
      fields: {share: link}
    findings: []
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1438,14]
  [1512,10] 0.name="share" f=++
  [1552,14] i=+
turn_count: 4
