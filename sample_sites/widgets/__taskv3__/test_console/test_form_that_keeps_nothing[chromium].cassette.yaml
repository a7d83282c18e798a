taskv3_cassette: 3
observation_format: 2
answered_by: console
checks: [console, sockets, downloads, charts, layout]
firings: [3 state_revisit shadow]
start:
- event: task
  facts:
    goal: Fill in every field with a plausible value. Save only if all of them hold it
    url: http://127.0.0.1:<<port1>>/failures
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
    args: {selector: textbox "Coupon", text: SPRING10}
    result: error
    facts: {target: textbox "Coupon", error: text_not_held, value: ''}
  - call: click
    args: {selector: combobox "Plan"}
    result: skipped
    facts: {skipped: batch_failed}
  - {call: observe, result: ok}
- steps:
  - page: same
    call: type
    args: {selector: textbox "Coupon", text: '102030'}
    result: error
    facts: {target: textbox "Coupon", error: text_not_held, value: ''}
  - {call: observe, result: ok}
- steps:
  - call: finish
    args:
      status: terminated
      reason: Coupon drops whatever is typed, Account number is read-only and Referrer is disabled, so I did not save.
    result: ok
    facts: {finished: terminated}
  - page: same
    event: end
    facts: {status: terminated}
bookkeeping:
  takes_images: true
  noise:
    names: {port1: ''}
  turns:
  - turn: 1
    usage: {input_tokens: 1436, output_tokens: 8}
  - turn: 2
    usage: {input_tokens: 1526, output_tokens: 24}
    steps:
    - step: 1
      targets:
        selector: {name: coupon}
      text: 'textbox "Coupon" did not keep the text: it holds "". Try another format, without the parts that it adds itself, or observe.'
    - step: 2
      targets:
        selector: {}
    - {step: 3, same_as_read: 1}
  - turn: 3
    usage: {input_tokens: 1674, output_tokens: 18}
    steps:
    - step: 1
      targets:
        selector: {name: coupon}
      text: 'textbox "Coupon" did not keep the text: it holds "". Try another format, without the parts that it adds itself, or observe.'
    - {step: 2, same_as_read: 1}
  - turn: 4
    usage: {input_tokens: 1774, output_tokens: 48}
turn_count: 4
