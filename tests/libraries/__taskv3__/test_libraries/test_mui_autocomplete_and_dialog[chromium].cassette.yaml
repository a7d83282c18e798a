taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/mui.html'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/mui.html"
      title "mui"
      heading "Team"
      combobox "Country"
      button "Open"
      button "Invite a member"
    findings:
    - kind: layout
      subject: widths
      fields: {h1: '45', main: '45', text: '45'}
    call: select_combobox
    args: {selector: combobox "Country", value: Niger}
    result: ok
    facts: {target: combobox "Country", value: Niger}
  - page: |-
      @@
      - combobox "Country"
      + combobox "Country" value="Niger"
      + button "Clear"
    call: select_combobox
    args: {selector: combobox "Country", value: Atlantis}
    result: error
    facts:
      target: combobox "Country"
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
    call: click
    args: {selector: button "Invite a member"}
    result: ok
    facts: {target: button "Invite a member"}
- steps:
  - page: |-
      @@
      - combobox "Country" value="Niger"
      - button "Clear"
      - button "Open"
      - button "Invite a member"
      + combobox "Country" value="Niger" covered
      + button "Open" within="Team" covered
      + button "Invite a member" covered
      + dialog "New member" modal
      + heading "New member"
      + textbox "Email"
      + combobox "Role"
      + combobox "Languages"
      + button "Open" within="New member"
      + button "Send invitation"
    call: type
    args: {selector: textbox "Email", text: ada@example.test}
    result: ok
    facts: {target: textbox "Email"}
  - page: |-
      @@
      - textbox "Email"
      + textbox "Email" value="ada@example.test"
    call: select_combobox
    args: {selector: combobox "Role", value: Editor}
    result: ok
    facts: {target: combobox "Role", value: Editor}
  - page: |-
      @@
      - combobox "Role"
      + combobox "Role" value="Editor"
    call: select_combobox
    args: {selector: combobox "Languages", value: Go}
    result: ok
    facts: {target: combobox "Languages", value: Go}
- steps:
  - page: |-
      @@
        combobox "Role" value="Editor"
      + button "Go"
      @@
      + button "Clear"
        button "Open" within="New member"
    call: click
    args: {selector: button "Send invitation"}
    result: ok
    facts: {target: button "Send invitation"}
- steps:
  - call: finish
    args: {status: completed, reason: Done.}
    result: ok
    facts: {finished: completed}
  - page: |-
      @@
      - combobox "Country" value="Niger" covered
      - button "Open" within="Team" covered
      - button "Invite a member" covered
      - dialog "New member" modal
      - heading "New member"
      - textbox "Email" value="ada@example.test"
      - combobox "Role" value="Editor"
      - button "Go"
      - combobox "Languages"
      - button "Clear"
      - button "Open" within="New member"
      - button "Send invitation"
      + combobox "Country" value="Niger"
      + button "Open"
      + button "Invite a member"
      + text "Invited ada@example.test"
    event: end
    facts: {status: completed}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1424, output_tokens: 24}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
      text: 'No row of combobox "Country" matches "Atlantis". It showed: ["Argentina", "Australia", "Austria", "Brazil", "Canada", "Côte d''Ivoire", "Denmark", "Equatorial Guinea", "Finland", "Guinea", "Guinea-Bissau", "Iceland", "India", "Indonesia", "Japan", "Niger", "Nigeria", "Norway", "Portugal", "Sweden"]'
  - turn: 3
    usage: {input_tokens: 1532, output_tokens: 10}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 4
    usage: {input_tokens: 1600, output_tokens: 34}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
    - step: 2
      targets:
        selector: {}
    - step: 3
      targets:
        selector: {}
  - turn: 5
    usage: {input_tokens: 1680, output_tokens: 10}
    probes:
      fingerprint: [same, new]
    steps:
    - step: 1
      targets:
        selector: {}
  - turn: 6
    usage: {input_tokens: 1708, output_tokens: 14}
turn_count: 6
