taskv3_cassette: 2
observation_format: 2
answered_by: console
site: http://127.0.0.1:<<port1>>
takes_images: true
checks: [console, sockets, downloads, charts, layout]
firings: [3 state_revisit shadow]
start:
- task:
    goal: Fill in every field with a plausible value. Save only if all of them hold it
    url: http://127.0.0.1:<<port1>>/failures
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
    type: {selector: textbox "Coupon", text: SPRING10}
    error: {error: text_not_held, value: ''}
  - click: {selector: combobox "Plan"}
    skipped: {target: null, skipped: batch_failed}
  - observe: {}
- steps:
  - page: same
    type: {selector: textbox "Coupon", text: '102030'}
    error: {error: text_not_held, value: ''}
  - observe: {}
- steps:
  - finish:
      status: terminated
      reason: Coupon drops whatever is typed, Account number is read-only and Referrer is disabled, so I did not save.
    ok: {finished: terminated}
  then:
  - page: same
    end: {status: terminated}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1436,8]
  [1526,24] 0.name="coupon" 0:text="textbox \"Coupon\" did not keep the text: it holds \"\". Try another format, without the parts that it adds itself, or observe." 2:same=1
  [1674,18] 0.name=^ 0:text="textbox \"Coupon\" did not keep the text: it holds \"\". Try another format, without the parts that it adds itself, or observe." 1:same=1
  [1774,48]
turn_count: 4
