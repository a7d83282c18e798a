taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/mui.html'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/mui.html
        title="mui"
        heading "Team"
        ref=1 combobox "Country"
        ref=2 button "Open"
        ref=3 button "Invite a member"
  calls:
  - select_combobox: {selector: ref=1, value: Niger}
  - select_combobox: {selector: ref=1, value: Atlantis}
  usage: [1424, 24, 0]
- saw:
  - ok select_combobox:
      target: combobox "Country"
      value: Niger
      appeared: [Clear]
  - error select_combobox:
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
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=3}
  usage: [1532, 10, 0]
- saw:
  - ok click:
      target: button "Invite a member"
      appeared: [New member]
      opened:
      - ref=4 textbox "Email"
      - ref=5 combobox "Role"
      - ref=6 combobox "Languages"
      - ref=7 button "Open" within="New member"
      - ref=8 button "Send invitation"
  probes:
    fingerprint: [same, new]
  calls:
  - type: {selector: ref=4, text: ada@example.test}
  - select_combobox: {selector: ref=5, value: Editor}
  - select_combobox: {selector: ref=6, value: Go}
  usage: [1600, 34, 0]
- saw:
  - ok type: {target: textbox "Email"}
  - ok select_combobox: {target: combobox "Role", value: Editor}
  - ok select_combobox:
      target: combobox "Languages"
      value: Go
      appeared: [Go, Clear]
  probes:
    fingerprint: [same, new]
  calls:
  - click: {selector: ref=8}
  usage: [1680, 10, 0]
- saw:
  - ok click:
      target: button "Send invitation"
      appeared: [Invited ada@example.test]
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1708, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/mui.html
        title="mui"
        heading "Team"
        combobox "Country" value="Niger"
        button "Open"
        button "Invite a member"
        text "Invited ada@example.test"
turn_count: 6
