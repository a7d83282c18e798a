taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/react.html'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/react.html
      title="react"
      heading "Profile"
      textbox "Name" value="Old name"
      textbox "Voucher"
      textbox "Biography" multiline
      textbox "Born" type="date"
      slider "Volume" value="2" min="0" max="10"
      combobox "Plan" value="Free" options=["Free", "Team"]
      textbox "Nickname"
    widths: form=45, h1=45, main=45, text=45
    type: {selector: textbox "Name", text: Ada Example}
  - page: ~ textbox "Name" value="Ada Example"
    type: {selector: textbox "Voucher", text: spring}
    ok: {altered: true, value: SPRING}
  - page: ~ textbox "Voucher" value="SPRING"
    type:
      selector: textbox "Biography"
      text: |-
        Analyst
        and writer
  - page: ~ textbox "Biography" multiline value="Analyst\nand writer"
    type: {selector: textbox "Born", text: '1985-12-10'}
  - page: ~ textbox "Born" type="date" value="1985-12-10"
    type: {selector: slider "Volume", text: '7'}
  - page: ~ slider "Volume" value="7" min="0" max="10"
    select_option: {selector: combobox "Plan", label: Team}
    ok: {value: Team}
  - page: ~ combobox "Plan" value="Team" ...
    type: {selector: textbox "Nickname", text: ada}
    error: {error: text_not_held, value: ''}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: same
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1464,78] f=-+ 6:text="textbox \"Nickname\" did not keep the text: it holds \"\". Try another format, without the parts that it adds itself, or observe."
  [1676,14]
turn_count: 3
