taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/mui.html'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/mui.html
      title="mui"
      heading "Team"
      combobox "Country"
      button "Open"
      button "Invite a member"
    widths: h1=45, main=45, text=45
    select_combobox: {selector: combobox "Country", value: Niger}
    ok: {value: Niger}
  - page: |-
      ~ combobox "Country" value="Niger"
      + button "Clear"
    select_combobox: {selector: combobox "Country", value: Atlantis}
    error:
      error: no_matching_row
      rows:
      - Argentina
      - Australia
      - Austria
      - Brazil
      - Canada
      - Côte d'Ivoire
      - Denmark
      - Equatorial Guinea
      - Finland
      - Guinea
      - Guinea-Bissau
      - Iceland
      - India
      - Indonesia
      - Japan
      - Niger
      - Nigeria
      - Norway
      - Portugal
      - Sweden
- steps:
  - page: same
    click: {selector: button "Invite a member"}
- steps:
  - page: |-
      ~ combobox "Country" value="Niger" covered
      - button "Clear"
      - ... button "Invite a member"
      + button "Open" within="Team" covered
      + button "Invite a member" covered
      + dialog "New member" modal
      + heading "New member"
      + textbox "Email"
      + combobox "Role"
      + combobox "Languages"
      + button "Open" within="New member"
      + button "Send invitation"
    type: {selector: textbox "Email", text: ada@example.test}
  - page: ~ textbox "Email" value="ada@example.test"
    select_combobox: {selector: combobox "Role", value: Editor}
    ok: {value: Editor}
  - page: ~ combobox "Role" value="Editor"
    select_combobox: {selector: combobox "Languages", value: Go}
    ok: {value: Go}
- steps:
  - page: |-
      after combobox "Role"
      + button "Go"
      after combobox "Languages"
      + button "Clear"
    click: {selector: button "Send invitation"}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: |-
      ~ combobox "Country" value="Niger"
      ~ button "Open"
      ~ button "Invite a member"
      - dialog "New member"
      - ... button "Send invitation"
      + text "Invited ada@example.test"
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1424,24] f=-+ 1:text="No row of combobox \"Country\" matches \"Atlantis\". It showed: [\"Argentina\", \"Australia\", \"Austria\", \"Brazil\", \"Canada\", \"C\u00f4te d'Ivoire\", \"Denmark\", \"Equatorial Guinea\", \"Finland\", \"Guinea\", \"Guinea-Bissau\", \"Iceland\", \"India\", \"Indonesia\", \"Japan\", \"Niger\", \"Nigeria\", \"Norway\", \"Portugal\", \"Sweden\"]"
  [1532,10] f=-+
  [1600,34] f=-+
  [1680,10] f=-+
  [1708,14]
turn_count: 6
