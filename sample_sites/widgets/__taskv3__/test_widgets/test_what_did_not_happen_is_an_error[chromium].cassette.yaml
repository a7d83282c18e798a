taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/failures'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/failures
        title="Broken controls"
        ref=1 link "Widgets" href="/"
        heading "Broken controls"
        text "None of these keeps what it is given."
        ref=2 textbox "Coupon"
        ref=3 textbox "Account number" value="1042" readonly
        ref=4 textbox "Referrer" disabled
        ref=5 combobox "Plan" value="Choose"
        ref=6 button "Save"
  calls:
  - type: {selector: ref=2, text: SAVE10}
  usage: [1472, 14, 0]
- saw:
  - error type: {target: textbox "Coupon", error: text_not_held, value: ''}
  calls:
  - type: {selector: ref=3, text: '7'}
  usage: [1534, 14, 0]
- saw:
  - error type: {target: textbox "Account number", error: not_editable}
  calls:
  - type: {selector: ref=4, text: Ada}
  usage: [1582, 14, 0]
- saw:
  - error type: {target: textbox "Referrer", error: disabled}
  calls:
  - select_combobox: {selector: ref=5, value: Weekly}
  usage: [1632, 14, 0]
- saw:
  - error select_combobox:
      target: combobox "Plan"
      error: no_matching_row
      rows: [Monthly, Yearly]
  calls:
  - select_combobox: {selector: ref=5, value: Yearly}
  usage: [1672, 14, 0]
- saw:
  - error select_combobox:
      target: combobox "Plan"
      error: not_committed
      row: Yearly
      value: Choose
  calls:
  - finish: {status: terminated, reason: Nothing holds.}
  usage: [1730, 16, 0]
finally:
  saw:
  - ok finish: {finished: terminated}
  - end:
      status: terminated
      page: |-
        url=http://127.0.0.1:<<port1>>/failures
        title="Broken controls"
        link "Widgets" href="/"
        heading "Broken controls"
        text "None of these keeps what it is given."
        textbox "Coupon"
        textbox "Account number" value="1042" readonly
        textbox "Referrer" disabled
        combobox "Plan" value="Choose"
        button "Save"
turn_count: 7
