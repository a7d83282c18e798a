taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Turn both on, url: 'http://127.0.0.1:<<port1>>/toggles'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/toggles
      title="Toggles"
      use header
      heading "Toggles"
      text "A styled checkbox and a switch."
      checkbox "Newsletter"
      switch "Dark mode"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    click: {selector: checkbox "Newsletter"}
    ok: {checked: true}
  - page: ~ checkbox "Newsletter" checked
    click: {selector: switch "Dark mode"}
    ok: {checked: true}
  - page: ~ switch "Dark mode" checked
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Toggles"
      - ... button "Save"
      + use saved
      + text "newsletter | on"
      + text "dark_mode | true"
    effects:
    - request: POST /toggles → 200
      fields: {dark_mode: 'true', newsletter: 'on'}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1380,8]
  [1442,22] 0.name="newsletter" f=-+
  [1536,14] i=+
turn_count: 3
