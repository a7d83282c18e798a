taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/react.html'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/react.html
        title="react"
        heading "Profile"
        ref=1 textbox "Name" value="Old name"
        ref=2 textbox "Voucher"
        ref=3 textbox "Biography" multiline
        ref=4 textbox "Born" type="date"
        ref=5 slider "Volume" value="2" min="0" max="10"
        ref=6 combobox "Plan" value="Free" options=["Free", "Team"]
        ref=7 textbox "Nickname"
  calls:
  - type: {selector: ref=1, text: Ada Example}
  - type: {selector: ref=2, text: spring}
  - type:
      selector: ref=3
      text: |-
        Analyst
        and writer
  - type: {selector: ref=4, text: '1985-12-10'}
  - type: {selector: ref=5, text: '7'}
  - select_option: {selector: ref=6, label: Team}
  - type: {selector: ref=7, text: ada}
  usage: [1464, 78, 0]
- saw:
  - ok type: {target: textbox "Name"}
  - ok type: {target: textbox "Voucher", altered: true, value: SPRING}
  - ok type: {target: textbox "Biography"}
  - ok type: {target: textbox "Born"}
  - ok type: {target: slider "Volume"}
  - ok select_option: {target: combobox "Plan", value: Team}
  - error type: {target: textbox "Nickname", error: text_not_held, value: ''}
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1676, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/react.html
        title="react"
        heading "Profile"
        textbox "Name" value="Ada Example"
        textbox "Voucher" value="SPRING"
        textbox "Biography" multiline value="Analyst\nand writer"
        textbox "Born" type="date" value="1985-12-10"
        slider "Volume" value="7" min="0" max="10"
        combobox "Plan" value="Team" options=["Free", "Team"]
        textbox "Nickname"
turn_count: 3
