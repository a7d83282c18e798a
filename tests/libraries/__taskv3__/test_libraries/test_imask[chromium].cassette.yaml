taskv3_cassette: 1
observation_format: 1
answered_by: scripted
turns:
- saw:
  - task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/imask.html'}
  calls:
  - observe: {}
  usage: [1382, 8, 0]
- saw:
  - ok observe:
      page: |-
        url=http://127.0.0.1:<<port1>>/imask.html
        title="imask"
        heading "Payment"
        ref=1 textbox "Phone" value="+1 (___) ___-____"
        ref=2 textbox "Card"
        ref=3 textbox "Expiry" value="__/__"
        ref=4 textbox "Amount"
  calls:
  - type: {selector: ref=1, text: 555 010 0199}
  - type: {selector: ref=2, text: '4242424242424242'}
  - type: {selector: ref=3, text: 12/31}
  - type: {selector: ref=4, text: '1234.5'}
  usage: [1434, 48, 0]
- saw:
  - ok type: {target: textbox "Phone", altered: true, value: +1 (555) 010-0199}
  - ok type: {target: textbox "Card", altered: true, value: 4242 4242 4242 4242}
  - ok type: {target: textbox "Expiry"}
  - ok type: {target: textbox "Amount", altered: true, value: '1,234.5'}
  probes:
    fingerprint: [same, new]
  calls:
  - finish: {status: completed, reason: Done.}
  usage: [1576, 14, 0]
finally:
  saw:
  - ok finish: {finished: completed}
  - end:
      status: completed
      page: |-
        url=http://127.0.0.1:<<port1>>/imask.html
        title="imask"
        heading "Payment"
        textbox "Phone" value="+1 (555) 010-0199"
        textbox "Card" value="4242 4242 4242 4242"
        textbox "Expiry" value="12/31"
        textbox "Amount" value="1,234.5"
turn_count: 3
