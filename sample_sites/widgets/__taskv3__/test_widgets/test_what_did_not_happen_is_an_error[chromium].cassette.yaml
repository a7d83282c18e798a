taskv3_cassette: 3
observation_format: 2
answered_by: scripted
checks: [console, sockets, downloads, charts, layout]
start:
- event: task
  facts: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/failures'}
turns:
- steps:
  - {call: observe, result: ok}
- steps:
  - page: |-
      url "http://127.0.0.1:<<port1>>/failures"
      title "Broken controls"
      link "Widgets" href="/"
      heading "Broken controls"
      text "None of these keeps what it is given."
      textbox "Coupon"
      textbox "Account number" value="1042" readonly
      textbox "Referrer" disabled
      combobox "Plan" value="Choose"
      button "Save"
    findings:
    - kind: layout
      subject: widths
      fields: {form: '41', h1: '36', header: '100', main: '78', text: '100'}
    call: type
    args: {selector: textbox "Coupon", text: SAVE10}
    result: error
    facts: {target: textbox "Coupon", error: text_not_held, value: ''}
- steps:
  - page: same
    call: type
    args: {selector: textbox "Account number", text: '7'}
    result: error
    facts: {target: textbox "Account number", error: not_editable}
- steps:
  - page: same
    call: type
    args: {selector: textbox "Referrer", text: Ada}
    result: error
    facts: {target: textbox "Referrer", error: disabled}
- steps:
  - page: same
    call: select_combobox
    args: {selector: combobox "Plan", value: Weekly}
    result: error
    facts:
      target: combobox "Plan"
      error: no_matching_row
      rows: [Monthly, Yearly]
- steps:
  - page: same
    call: select_combobox
    args: {selector: combobox "Plan", value: Yearly}
    result: error
    facts:
      target: combobox "Plan"
      error: not_committed
      row: Yearly
      value: Choose
- steps:
  - call: finish
    args: {status: terminated, reason: Nothing holds.}
    result: ok
    facts: {finished: terminated}
  - page: same
    event: end
    facts: {status: terminated}
bookkeeping:
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1382, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1472, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {name: coupon}
      text: 'textbox "Coupon" did not keep the text: it holds "". Try another format, without the parts that it adds itself, or observe.'
  - turn: 3
    usage: {input_tokens: 1534, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {name: account}
      was_refused: true
      text: textbox "Account number" is read-only. If it has a picker, click it and choose there.
  - turn: 4
    usage: {input_tokens: 1582, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {name: referrer}
      was_refused: true
      text: textbox "Referrer" is disabled. Something else must be done first, such as filling a required field.
  - turn: 5
    usage: {input_tokens: 1632, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {}
      text: 'No row of combobox "Plan" matches "Weekly". It showed: ["Monthly", "Yearly"]'
  - turn: 6
    usage: {input_tokens: 1672, output_tokens: 14}
    steps:
    - step: 1
      targets:
        selector: {}
      text: '"Yearly" was clicked, but combobox "Plan" did not take it: it shows "Choose". Observe to see why, or choose another.'
  - turn: 7
    usage: {input_tokens: 1730, output_tokens: 16}
turn_count: 7
