taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/failures'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/failures
      title="Broken controls"
      use header
      heading "Broken controls"
      text "None of these keeps what it is given."
      textbox "Coupon"
      textbox "Account number" value="1042" readonly
      textbox "Referrer" disabled
      combobox "Plan" value="Choose"
      use footer
    widths: form=41, h1=36, header=100, main=78, text=100
    type: {selector: textbox "Coupon", text: SAVE10}
    error: {error: text_not_held, value: ''}
- steps:
  - page: same
    type: {selector: textbox "Account number", text: '7'}
    error: {error: not_editable}
- steps:
  - page: same
    type: {selector: textbox "Referrer", text: Ada}
    error: {error: disabled}
- steps:
  - page: same
    select_combobox: {selector: combobox "Plan", value: Weekly}
    error:
      error: no_matching_row
      rows: [Monthly, Yearly]
- steps:
  - page: same
    select_combobox: {selector: combobox "Plan", value: Yearly}
    error: {error: not_committed, row: Yearly, value: Choose}
- steps:
  - finish: {status: terminated, reason: Nothing holds.}
    ok: {finished: terminated}
  then:
  - page: same
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1472,14] 0.name="coupon" 0:text="textbox \"Coupon\" did not keep the text: it holds \"\". Try another format, without the parts that it adds itself, or observe."
  [1534,14] 0.name="account" 0:refused 0:text="textbox \"Account number\" is read-only. If it has a picker, click it and choose there."
  [1582,14] 0.name="referrer" 0:refused 0:text="textbox \"Referrer\" is disabled. Something else must be done first, such as filling a required field."
  [1632,14] 0:text="No row of combobox \"Plan\" matches \"Weekly\". It showed: [\"Monthly\", \"Yearly\"]"
  [1672,14] 0:text="\"Yearly\" was clicked, but combobox \"Plan\" did not take it: it shows \"Choose\". Observe to see why, or choose another."
  [1730,16]
turn_count: 7
