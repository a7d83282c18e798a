taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Go to Portland in Oregon, url: 'http://127.0.0.1:<<port1>>/combobox'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/combobox
      title="Typeahead"
      use header
      heading "Typeahead"
      text "Rows come late from the server, far from the field in the DOM."
      combobox "City"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    select_combobox: {selector: combobox "City", value: Portland}
    error:
      error: ambiguous_row
      rows: ['Portland, Maine', 'Portland, Oregon']
- steps:
  - page: same
    select_combobox: {selector: combobox "City", value: 'Portland, Oregon'}
    ok: {value: 'Portland, Oregon'}
  - page: ~ combobox "City" value="Portland, Oregon"
    click: {selector: button "Save"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ title="Saved"
      - heading "Typeahead"
      - ... button "Save"
      + use saved
      + text "destination | Portland, Oregon"
    effects:
    - request: POST /combobox → 200
      fields: {destination: 'Portland, Oregon'}
    widths: form=-, table=36
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1384,8]
  [1452,14] 0:text="2 rows of combobox \"City\" match \"Portland\". Name one in full: [\"Portland, Maine\", \"Portland, Oregon\"]"
  [1500,22] f=-+
  [1568,14] i=+
turn_count: 4
