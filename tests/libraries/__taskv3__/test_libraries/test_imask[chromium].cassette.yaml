taskv3_cassette: 2
observation_format: 2
answered_by: scripted
site: http://127.0.0.1:<<port1>>
checks: [console, sockets, downloads, charts, layout]
start:
- task: {goal: Fill in the form, url: 'http://127.0.0.1:<<port1>>/imask.html'}
turns:
- steps:
  - observe: {}
- steps:
  - page: |-
      url=/imask.html
      title="imask"
      heading "Payment"
      textbox "Phone" value="+1 (___) ___-____"
      textbox "Card"
      textbox "Expiry" value="__/__"
      textbox "Amount"
    widths: h1=45, main=45, text=45
    type: {selector: textbox "Phone", text: 555 010 0199}
    ok: {altered: true, value: +1 (555) 010-0199}
  - page: ~ textbox "Phone" value="+1 (555) 010-0199"
    type: {selector: textbox "Card", text: '4242424242424242'}
    ok: {altered: true, value: 4242 4242 4242 4242}
  - page: ~ textbox "Card" value="4242 4242 4242 4242"
    type: {selector: textbox "Expiry", text: 12/31}
  - page: ~ textbox "Expiry" value="12/31"
    type: {selector: textbox "Amount", text: '1234.5'}
    ok: {altered: true, value: '1,234.5'}
- steps:
  - finish: {status: completed, reason: Done.}
    ok: {finished: completed}
  then:
  - page: ~ textbox "Amount" value="1,234.5"
    end: {status: completed}
bookkeeping: |-
  noise={"names":{"port1":""}}
  [1382,8]
  [1434,48] f=-+
  [1576,14]
turn_count: 3
