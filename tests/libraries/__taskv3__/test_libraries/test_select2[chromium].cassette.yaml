taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/select2.html'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/select2.html
      title="select2"
      heading "Office"
      combobox "Country" value="Choose one"
      combobox "City"
      combobox "Languages"
      searchbox ""
    widths: h1=45, main=45, text=45
    select_combobox: {selector: combobox "Country", value: cote d'ivoire}
    ok: {value: Côte d'Ivoire}
  - page: ~ combobox "Country" value="Côte d'Ivoire"
    select_combobox: {selector: combobox "City", value: Oslo}
    ok: {value: Oslo}
- steps:
  - page: ~ combobox "City" value="Oslo"
    select_option:
      selector: combobox "Languages"
      labels: [Go, Java]
    ok:
      value: [Go, Java]
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: ~ combobox "Languages" value="× Go × Java"
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1430,26] f=-+
  [1486,16] f=-+
  [1518,14]
turn_count: 4
