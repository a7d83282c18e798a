taskv3_cassette: 1
observation_format: 1
answered_by: console
takes_images: true
turns:
- saw:
  - task:
      goal: Fill in every field with a plausible value. Save only if all of them hold it
      url: http://127.0.0.1:<<port1>>/failures
  calls:
  - observe: {}
  usage: [1436, 8, 0]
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
  - type: {selector: ref=2, text: SPRING10}
  - click: {selector: ref=5}
  - observe: {}
  usage: [1526, 24, 0]
- saw:
  - error type: {target: textbox "Coupon", error: text_not_held, value: ''}
  - skipped click: {skipped: batch_failed}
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
  - type: {selector: ref=2, text: '102030'}
  - observe: {}
  usage: [1674, 18, 0]
- saw:
  - error type: {target: textbox "Coupon", error: text_not_held, value: ''}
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
  - finish:
      status: terminated
      reason: Coupon drops whatever is typed, Account number is read-only and Referrer is disabled, so I did not save.
  usage: [1774, 48, 0]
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
firings: [3 state_revisit shadow]
turn_count: 4
